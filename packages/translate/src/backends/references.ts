import { keyOf, type ObjectOf, type ServicePort } from "@fairlead/api";
import type { Collection, Index, Reader } from "@fairlead/collections";
import type { BackendSettings } from "@fairlead/features";
import { digest } from "../digest.ts";
import { fail, messagesOf, missing, ok, quoted, type Result } from "../fault.ts";
import type { BackendTls, BackendUse, Destination, Transport } from "../model/backend.ts";
import type { World } from "../world.ts";
import type { BackendTraffic } from "./backend-traffic.ts";
import { externalHostname, serviceNamedBy } from "./external-hostnames.ts";
import { policyFor, type ServicePolicy } from "./policies.ts";
import type { XBackend } from "./x-backends.ts";

export interface BackendWorld extends World {
  tlsPolicies: Index<ServicePolicy<BackendTls>>;
  backendTrafficPolicies: Index<ServicePolicy<BackendTraffic>>;
  backendPolicies: Index<ServicePolicy<BackendSettings>>;
  xBackends: Collection<XBackend>;
}

const TLS_APP_PROTOCOLS = ["https", "kubernetes.io/wss"];

export function useOf(target: BackendUse["target"], port: number, transport: Transport, secure?: boolean): BackendUse {
  const variants = [
    target.kind === "XBackend" && "x",
    transport !== "HTTP" && transport.toLowerCase(),
    secure && "tls",
  ];
  const name = [target.namespace, target.name, port, ...variants.filter(Boolean)].join("/");
  return { name, target, port, transport, secure };
}

/** The same use with settings of its own, which must have passed `backendSettings`. It shares no connections with the plain one. */
export function withSettings(use: BackendUse, settings: BackendSettings): BackendUse {
  const text = JSON.stringify(settings);
  return text === "{}" ? use : { ...use, name: `${use.name}/${digest(text)}`, settings: JSON.parse(text) };
}

export function portOf({ spec }: ObjectOf<"Service">, { port, transport }: BackendUse): ServicePort | undefined {
  return spec.ports?.find(
    (own) => own.port === port && (own.protocol ?? "TCP") === (transport === "UDP" ? "UDP" : "TCP"),
  );
}

/** The policy that sets TLS for a Service's port, and whether there is TLS at all. */
export function serviceTls(use: BackendUse, port: ServicePort | undefined, world: BackendWorld, read: Reader) {
  if (use.transport === "UDP" || use.transport === "Passthrough") return { secure: false };
  const policy = policyFor(world.tlsPolicies, use.target, port?.name, read);
  const declared = use.transport !== "TCP" && TLS_APP_PROTOCOLS.includes(port?.appProtocol?.toLowerCase() ?? "");
  return { policy, secure: policy !== undefined || use.secure === true || declared };
}

export function endpointsOf(service: ObjectOf<"Service">, use: BackendUse): Result<Destination> {
  const port = portOf(service, use);
  if (port) return ok({ type: "Endpoints", service: keyOf(service.metadata), portName: port.name ?? "" });
  const ports = service.spec.ports?.map(({ port, protocol = "TCP" }) => `${port}/${protocol}`) ?? [];
  const wanted = `${use.port}/${use.transport === "UDP" ? "UDP" : "TCP"}`;
  return fail(
    "BackendNotFound",
    `Service "${keyOf(service.metadata)}" has no port ${wanted}. Its ports: ${quoted(ports) || "none"}.`,
  );
}

/** Where a use's traffic goes. A route's status and the proxy's config both come from this. */
export function destinationOf(use: BackendUse, world: BackendWorld, read: Reader): Result<Destination> {
  const { target } = use;
  if (target.kind === "XBackend") {
    const backend = read.get(world.xBackends, keyOf(target));
    if (!backend) return fail("BackendNotFound", missing(target));
    if (backend.tls && (use.transport === "UDP" || use.transport === "Passthrough")) {
      return fail(
        "UnsupportedProtocol",
        `XBackend "${keyOf(target)}" asks for TLS, which cannot be added to this route's traffic.`,
      );
    }
    if (backend.destination && backend.faults.length === 0) return ok(backend.destination);
    return fail("BackendNotUsable", `XBackend "${keyOf(target)}" is not valid: ${messagesOf(backend.faults)}`);
  }

  const service = read.get(world.inputs.objects.Service, keyOf(target));
  if (!service) return fail("BackendNotFound", missing(target));
  const { type, externalName = "" } = service.spec;
  if (type !== "ExternalName") return endpointsOf(service, use);
  const aliasKey = serviceNamedBy(externalName, world);
  const alias = aliasKey ? read.get(world.inputs.objects.Service, aliasKey) : undefined;
  if (alias && alias.spec.type !== "ExternalName") return endpointsOf(alias, use);
  const { policy, secure } = serviceTls(use, portOf(service, use), world, read);
  return externalHostname(externalName, use.port, policy !== undefined || (secure && !use.tls?.unverified), world);
}
