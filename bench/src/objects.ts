import { KINDS, type KindName } from "@fairlead/api";
import type { Certificate } from "@fairlead/testing";

/** On all that the benchmark makes, so that it removes nothing else. */
export const LABEL = "fairlead.dev/bench";
export const HOME = "fairlead-bench";
export const GATEWAY = "bench";

export interface Id {
  name: string;
  namespace?: string;
}

export interface Manifest {
  kind: KindName;
  metadata: Id & { labels: Record<string, string> };
}

export interface Route {
  id: Id;
  host: string;
  path: string;
  service: string;
}

export function object(kind: KindName, id: Id, fields: object = {}, labels: Record<string, string> = {}): Manifest {
  const { group, versions } = KINDS[kind];
  const type = { apiVersion: group ? `${group}/${versions[0]}` : "v1", kind };
  return { ...type, metadata: { ...id, labels: { [LABEL]: "", ...labels } }, ...fields };
}

export const atHome = (name: string): Id => ({ name, namespace: HOME });

// Requests go straight to endpoints, so kube-proxy is spared thousands of rules.
export const UNPROXIED = "service.kubernetes.io/service-proxy-name";

export const service = (id: Id) =>
  object("Service", id, { spec: { ports: [{ name: "web", port: 80 }] } }, { [UNPROXIED]: "none" });

export function slice(id: Id, address: string, port: number) {
  const fields = {
    addressType: "IPv4",
    ports: [{ name: "web", port }],
    endpoints: [{ addresses: [address], conditions: { ready: true } }],
  };
  return object("EndpointSlice", id, fields, { [UNPROXIED]: "none", "kubernetes.io/service-name": id.name });
}

export function secret(id: Id, { cert, key }: Certificate) {
  return object("Secret", id, { type: "kubernetes.io/tls", data: { "tls.crt": btoa(cert), "tls.key": btoa(key) } });
}

export function gateway(id: Id, gatewayClassName: string, port: number, more: object = {}) {
  const listeners = [{ name: "http", port, protocol: "HTTP", allowedRoutes: { namespaces: { from: "All" } } }];
  return object("Gateway", id, { spec: { gatewayClassName, listeners, ...more } });
}

/** An HTTPS listener for one host, with the certificate in the Secret of the same name. */
export function listenerSet({ id, host }: Route, port: number) {
  const tls = { certificateRefs: [{ name: id.name }] };
  const listeners = [{ name: "https", hostname: host, port, protocol: "HTTPS", tls }];
  return object("ListenerSet", id, { spec: { parentRef: atHome(GATEWAY), listeners } });
}

export function httpRoute({ id, host, path, service }: Route, parent: object = atHome(GATEWAY)) {
  const rule = { matches: [{ path: { type: "PathPrefix", value: path } }], backendRefs: [{ name: service, port: 80 }] };
  return object("HTTPRoute", id, { spec: { parentRefs: [parent], hostnames: [host], rules: [rule] } });
}

export function ingress({ id, host, path, service }: Route, ingressClassName: string, secure = false) {
  const paths = [{ path, pathType: "Prefix", backend: { service: { name: service, port: { number: 80 } } } }];
  const tls = secure ? [{ hosts: [host], secretName: id.name }] : undefined;
  return object("Ingress", id, { spec: { ingressClassName, tls, rules: [{ host, http: { paths } }] } });
}

export const trustedCa = (id: Id, pem: string) => object("ConfigMap", id, { data: { "ca.crt": pem } });

/** TLS to the Service of the same name, verified by the ConfigMap of the same name. */
export function backendTls(id: Id, hostname: string) {
  const named = (kind: string) => [{ group: "", kind, name: id.name }];
  const validation = { hostname, caCertificateRefs: named("ConfigMap") };
  return object("BackendTLSPolicy", id, { spec: { targetRefs: named("Service"), validation } });
}
