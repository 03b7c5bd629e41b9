import { keyOf, refOf } from "@fairlead/api";
import type { Finding, Findings } from "../findings.ts";
import { isHidden, type Snapshot, valuesOf } from "../snapshot.ts";

/** Gateways and Ingresses whose class does not exist, and which no controller will therefore serve. */
export function unclassed({ inputs: { objects }, model }: Snapshot, findings: Findings): Finding[] {
  const gateways = valuesOf(objects.Gateway).flatMap((object) => {
    const name = object.spec.gatewayClassName;
    return objects.GatewayClass.get(name) || model.steps.gateways.get(keyOf(object.metadata))
      ? []
      : findings.absent(refOf(object), ["spec", "gatewayClassName"], { kind: "GatewayClass", name });
  });
  const ingresses = valuesOf(objects.Ingress).flatMap((object) => {
    const name = object.spec.ingressClassName;
    return !name || objects.IngressClass.get(name) || model.steps.ingresses.get(keyOf(object.metadata))
      ? []
      : findings.absent(refOf(object), ["spec", "ingressClassName"], { kind: "IngressClass", name });
  });
  return [...gateways, ...ingresses];
}

/** Backends with no ready endpoint. Files that are meant for a cluster cannot tell. */
export function idleBackends(snapshot: Snapshot): Finding[] {
  const { model, source } = snapshot;
  if (source === "files" && !model.environment.local) return [];
  return [...model.endpoints.entries()].flatMap(([key, { endpoints }]): Finding[] => {
    const { target: object, port } = model.backends.get(key)!.use;
    if (endpoints.length > 0 || isHidden(snapshot, { kind: "EndpointSlice", namespace: object.namespace })) return [];
    const message = `It has no ready endpoint${port ? ` on port ${port}` : ""}, so what is routed to it fails.`;
    return [{ object, severity: "warning", reason: "NoEndpoints", message }];
  });
}
