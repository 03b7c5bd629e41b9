import { refOf } from "@fairlead/api";
import { classNamedBy, isDefaultClass } from "@fairlead/translate";
import type { Findings, Search } from "../findings.ts";
import { isExcerpt, isHidden, type Snapshot, valuesOf } from "../snapshot.ts";

/** Gateways and Ingresses whose class does not exist, and which no controller will therefore serve. */
export function* unclassed({ inputs: { objects }, model }: Snapshot, findings: Findings): Search {
  for (const [key, object] of objects.Gateway.entries()) {
    const name = object.spec.gatewayClassName;
    if (!objects.GatewayClass.get(name) && !model.steps.gateways.get(key))
      yield findings.absent(refOf(object), ["spec", "gatewayClassName"], { kind: "GatewayClass", name });
  }
  for (const [key, object] of objects.Ingress.entries()) {
    const name = object.spec.ingressClassName;
    if (name && !objects.IngressClass.get(name) && !model.steps.ingresses.get(key))
      yield findings.absent(refOf(object), ["spec", "ingressClassName"], { kind: "IngressClass", name });
  }
}

/** Ingresses that name no class where none is the default. Files that are meant for a cluster cannot tell. */
export function* classless(snapshot: Snapshot): Search {
  const { Ingress, IngressClass } = snapshot.inputs.objects;
  if (isExcerpt(snapshot) || isHidden(snapshot, { kind: "IngressClass" })) return;
  if (valuesOf(IngressClass).some(isDefaultClass)) return;
  const message = "It names no class, and no IngressClass is the default, so Fairlead does not serve it.";
  for (const object of valuesOf(Ingress))
    yield classNamedBy(object)
      ? undefined
      : { object: refOf(object), severity: "warning", reason: "NoClass", message, fix: "Set spec.ingressClassName." };
}

/** Backends with no ready endpoint. Files that are meant for a cluster cannot tell. */
export function* idleBackends(snapshot: Snapshot): Search {
  const { model } = snapshot;
  if (isExcerpt(snapshot)) return;
  for (const [key, { endpoints }] of model.endpoints.entries()) {
    const { target: object, port } = model.backends.get(key)!.use;
    const idle = endpoints.length === 0 && !isHidden(snapshot, { kind: "EndpointSlice", namespace: object.namespace });
    const message = `It has no ready endpoint${port ? ` on port ${port}` : ""}, so what is routed to it fails.`;
    yield idle ? { object, severity: "warning", reason: "NoEndpoints", message } : undefined;
  }
}
