import { once } from "node:events";
import { connect } from "node:tls";
import { gateway } from "./objects.ts";

/** A Gateway with HTTP on port 80, and HTTPS on 443 for each `NAME.test`, with the Secret `NAME`. */
export function tlsGateway(name: string, gatewayClassName: string, secrets: string[], ports = [80]) {
  const plain = gateway(name, gatewayClassName, ports);
  const secure = secrets.map((name) => ({
    name,
    port: 443,
    protocol: "HTTPS",
    hostname: `${name}.test`,
    tls: { certificateRefs: [{ name }] },
  }));
  return { ...plain, spec: { ...plain.spec, listeners: [...plain.spec.listeners, ...secure] } };
}

export function tlsSecret(name: string, { cert, key }: { cert: string; key: string }) {
  const data = { "tls.crt": btoa(cert), "tls.key": btoa(key) };
  return { apiVersion: "v1", kind: "Secret", metadata: { name }, type: "kubernetes.io/tls", data };
}

/** The fingerprint of the certificate that `address` presents for a name. */
export async function presented(address: string, servername: string): Promise<string> {
  const socket = connect({ host: address, port: 443, servername, rejectUnauthorized: false });
  try {
    await once(socket, "secureConnect", { signal: AbortSignal.timeout(5000) });
    return socket.getPeerCertificate().fingerprint256;
  } finally {
    socket.destroy();
  }
}
