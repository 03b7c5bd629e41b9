import { keyOf } from "@fairlead/api";
import type { Collection, Reader } from "@fairlead/collections";
import { messagesOf, type Result } from "../fault.ts";
import type { Backend, BackendTls, BackendUse } from "../model/backend.ts";
import type { Certificate } from "../model/listener.ts";
import { faultsOn, refusalsOf } from "../refusals.ts";
import { checkCertificate } from "../tls/certificates.ts";
import { policyFor } from "./policies.ts";
import { type BackendWorld, destinationOf, portOf, serviceTls } from "./references.ts";
import { VERIFIER, wayToVerifier } from "./verifier.ts";

export interface ProxyUse {
  proxy: string;
  use: BackendUse;
}

/** How a backend's own objects say it is to be reached. */
interface Connection extends Pick<Backend, "tls" | "retryBudget" | "settings" | "policy" | "fault"> {
  http?: "HTTP2" | "Auto";
  clientCertificate?: Result<string>;
}

const HTTP2_APP_PROTOCOLS = ["kubernetes.io/h2c", "h2c", "h2", "http2", "grpc"];

function connectToService({ proxy, use }: ProxyUse, world: BackendWorld, read: Reader): Connection {
  const service = read.get(world.inputs.objects.Service, keyOf(use.target))!;
  const port = portOf(service, use);
  const { policy, secure } = serviceTls(use, port, world, read);
  if (policy?.rejection) {
    return {
      fault: `BackendTLSPolicy "${keyOf(policy.source)}" is broken: ${messagesOf([...(policy.unresolved ?? []), policy.rejection])}`,
    };
  }
  const { type, externalName = "" } = service.spec;
  const usualName =
    type === "ExternalName" ? externalName.replace(/\.$/, "") : `${use.target.name}.${use.target.namespace}.svc`;
  const { hostname = usualName, clientCertificate, ca, unverified } = use.tls ?? {};
  const usual: BackendTls = { sni: hostname, names: [{ type: "Hostname", value: hostname }], ca, unverified };
  const tuning = policyFor(world.backendPolicies, use.target, port?.name, read);
  const inForce = faultsOn(proxy, tuning?.refusals ?? []).length === 0 ? tuning : undefined;
  return {
    settings: inForce?.value,
    policy: inForce?.source,
    http: HTTP2_APP_PROTOCOLS.includes(port?.appProtocol?.toLowerCase() ?? "") ? "HTTP2" : undefined,
    tls: secure ? (policy?.value ?? usual) : undefined,
    clientCertificate: clientCertificate ? { value: clientCertificate } : undefined,
    retryBudget: policyFor(world.backendTrafficPolicies, use.target, undefined, read)?.value?.retryBudget,
  };
}

function connectToXBackend({ use }: ProxyUse, world: BackendWorld, read: Reader): Connection {
  const { object, tls, clientCertificate } = read.get(world.xBackends, keyOf(use.target))!;
  const { protocol = "" } = object.spec;
  const negotiated = protocol === "HTTP" && tls ? "Auto" : undefined;
  return {
    http: ["HTTP2", "H2C", "GRPC"].includes(protocol) ? "HTTP2" : negotiated,
    tls,
    clientCertificate,
  };
}

/** `clientCertificates` holds, by proxy id, the Secret that a Gateway shows to its backends. */
export function deriveBackends(
  uses: Collection<ProxyUse>,
  clientCertificates: Collection<Result<string>>,
  certificates: Collection<Certificate>,
  world: BackendWorld,
): Collection<Backend> {
  return uses.map("backends", ({ proxy, use }, read): Backend => {
    const broken = (fault: string): Backend => ({ proxy, use, fault, protocol: "Raw" });
    const [refusal] = faultsOn(proxy, refusalsOf(use.target, world, read));
    if (refusal) return broken(refusal.message);
    const way = use.name === VERIFIER ? wayToVerifier(world, read) : use.way;
    if (way) return { proxy, use, protocol: "HTTP1", ...way };
    const destination = destinationOf(use, world, read);
    if (destination.fault) return broken(destination.fault.message);
    const connection = (use.target.kind === "Service" ? connectToService : connectToXBackend)(
      { proxy, use },
      world,
      read,
    );
    if (connection.fault) return broken(connection.fault);

    const identity = connection.tls && (connection.clientCertificate ?? read.get(clientCertificates, proxy));
    const shown = identity && checkCertificate(identity, "InvalidClientCertificateRef", certificates, proxy, read);
    if (shown?.fault && !shown.key) return broken(`The client certificate is broken: ${shown.fault.message}`);
    const protocols = {
      HTTP: connection.http ?? "HTTP1",
      HTTP2: "HTTP2",
      TCP: "Raw",
      Passthrough: "Raw",
      UDP: "Raw",
    } as const;
    return {
      proxy,
      use,
      destination: destination.value,
      protocol: protocols[use.transport],
      tls: connection.tls && { ...connection.tls, clientCertificate: shown?.key },
      retryBudget: connection.retryBudget,
      settings: use.settings ? { ...connection.settings, ...use.settings } : connection.settings,
      policy: connection.policy,
    };
  });
}
