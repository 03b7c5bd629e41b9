import { idOf, keyOf, type ObjectRef } from "@fairlead/api";
import type { Finding, Snapshot } from "@fairlead/diagnose";
import type { Proxy } from "@fairlead/translate";
import type { GatewaySummary, Health, ListenerSummary } from "./answers.ts";
import { broken, healthOf, SOUND } from "./health.ts";
import type { Steps } from "./slices.ts";

export type FindingsById = Map<string, Finding[]>;

export function ownerOf({ owner: { kind, name }, namespace }: Proxy): ObjectRef {
  return { kind, namespace: kind === "Gateway" ? namespace : undefined, name };
}

export function addressesOf({ inputs }: Snapshot, { id }: Proxy): string[] {
  const { loadBalancer = [], clusterIPs = [] } = inputs.proxyStates.get(id) ?? {};
  return loadBalancer.length > 0 ? loadBalancer : clusterIPs;
}

function describeGateway(snapshot: Snapshot, proxy: Proxy, findings: FindingsById): GatewaySummary {
  const { model, inputs } = snapshot;
  const object = ownerOf(proxy);
  const gateway = object.kind === "Gateway" ? model.steps.gateways.get(keyOf(object)) : undefined;
  const ownClass = gateway ? { kind: "GatewayClass", name: gateway.object.spec.gatewayClassName } : object;
  const classHealth = gateway?.orphaned ? broken(gateway.orphaned.message) : healthOf(findings.get(idOf(ownClass)));

  const programmed = model.statuses.get(proxy.id)?.status.conditions?.find(({ type }) => type === "Programmed");
  const serving = programmed ? programmed.status === "True" : inputs.proxyStates.get(proxy.id)?.available;
  const note = findings.get(proxy.id)?.[0]?.message;
  const health: Health = !serving
    ? broken(programmed?.message ?? note ?? "No proxy pod is available.")
    : note
      ? { state: "warning", note }
      : SOUND;
  const addresses = addressesOf(snapshot, proxy);
  return { id: proxy.id, object, class: { object: ownClass, ...classHealth }, addresses, listeners: [], ...health };
}

/** By id. Their listeners' routes are still to be counted. */
export function* surveyGateways(snapshot: Snapshot, findings: FindingsById) {
  const gateways = new Map<string, GatewaySummary>();
  for (const [id, proxy] of snapshot.model.proxies.entries()) {
    gateways.set(id, describeGateway(snapshot, proxy, findings));
    yield;
  }
  return { gateways, listeners: yield* surveyListeners(snapshot, gateways) };
}

function* surveyListeners(
  { model }: Snapshot,
  gateways: Map<string, GatewaySummary>,
): Steps<Map<string, ListenerSummary>> {
  const listeners = new Map<string, ListenerSummary>();
  for (const [, { listener, serving, rejection, unresolved }] of model.steps.listeners.entries()) {
    const { id, name, protocol, port, hostname, proxy } = listener;
    const note = (rejection ?? unresolved[0])?.message;
    const state = !serving ? "broken" : note ? "warning" : "ok";
    listeners.set(id, { id, name, protocol, port, hostname, state, note, routes: { ok: 0, warning: 0, broken: 0 } });
    gateways.get(proxy)?.listeners.push(listeners.get(id)!);
    yield;
  }
  return listeners;
}
