import { idOf, type ObjectOf, refOf } from "@fairlead/api";
import type { Collection, Reader } from "@fairlead/collections";
import type { ProxyConfigSpec } from "@fairlead/features";
import { type Fault, fail, type Result } from "../fault.ts";
import { lastGoodParameters, orLastGood, override, type Parameters, readParameters } from "../parameters.ts";
import { secretKey } from "../tls/certificates.ts";
import type { World } from "../world.ts";
import type { GatewayClass } from "./classes.ts";

/** A Gateway that we serve. */
export interface Gateway extends Parameters {
  id: string;
  object: ObjectOf<"Gateway">;
  /** Set when its class is gone and its proxies serve on. */
  orphaned?: Fault;
  /** The Secret that it shows to backends. */
  clientCertificate?: Result<string>;
}

function parametersOf(
  { metadata, spec }: ObjectOf<"Gateway">,
  { parameters }: GatewayClass,
  world: World,
  read: Reader,
): Result<ProxyConfigSpec> {
  if (parameters.fault) {
    const message = `The parameters of GatewayClass "${spec.gatewayClassName}" are invalid: ${parameters.fault.message}`;
    return fail("InvalidParameters", message);
  }
  const ref = spec.infrastructure?.parametersRef;
  if (!ref) return parameters;
  const namespace = ref.kind === "ClusterProxyConfig" ? undefined : metadata.namespace;
  const own = readParameters({ ...ref, namespace }, world.inputs, read);
  const merged = own.fault ? own : override(parameters.value, own.value, spec.gatewayClassName);
  return merged.fault ? { fault: { ...merged.fault, path: ["spec", "infrastructure", "parametersRef"] } } : merged;
}

export function deriveGateways(classes: Collection<GatewayClass>, world: World): Collection<Gateway> {
  const { inputs } = world;
  return inputs.objects.Gateway.map("gateways", (object, read): Gateway | undefined => {
    const { metadata, spec } = object;
    const owner = { id: idOf(refOf(object)), uid: metadata.uid };
    const ref = spec.tls?.backend?.clientCertificateRef;
    const from = { kind: "Gateway" as const, namespace: metadata.namespace! };
    const gateway = {
      id: owner.id,
      object,
      clientCertificate: ref && secretKey(ref, from, "InvalidClientCertificateRef", world, read),
    };

    const ownClass = read.get(classes, spec.gatewayClassName);
    if (ownClass)
      return { ...gateway, ...orLastGood(parametersOf(object, ownClass, world, read), owner, inputs, read) };
    if (read.get(inputs.objects.GatewayClass, spec.gatewayClassName)) return undefined;

    const settings = lastGoodParameters(owner, inputs, read);
    const message = `GatewayClass "${spec.gatewayClassName}" does not exist. Create it, or correct the name. Until then the proxies keep serving with the parameters that they had.`;
    return (
      settings && {
        ...gateway,
        settings,
        orphaned: { reason: "GatewayClassNotFound", message, path: ["spec", "gatewayClassName"] },
      }
    );
  });
}
