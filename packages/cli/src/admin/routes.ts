import { idOf, keyOf, type ObjectRef, refOf } from "@fairlead/api";
import type { Finding, Snapshot } from "@fairlead/diagnose";
import type { BackendSummary, GatewaySummary, Health, ListenerSummary, RouteSummary } from "./answers.ts";
import { type Declaration, declaredByIngress, declaredByRoute, type Field } from "./declarations.ts";
import type { FindingsById } from "./gateways.ts";
import { broken, gravest, healthOf, SOUND } from "./health.ts";
import type { Steps } from "./slices.ts";

type Reach = Health & Pick<BackendSummary, "endpoints" | "hostname">;

export interface Surroundings {
  findings: FindingsById;
  gateways: Map<string, GatewaySummary>;
  listeners: Map<string, ListenerSummary>;
}

const backendKey = (object: ObjectRef, port: BackendSummary["port"]) => `${idOf(object)} ${port ?? 0}`;

function* surveyBackends({ model }: Snapshot): Steps<Map<string, Reach>> {
  const reaches = new Map<string, Reach>();
  for (const [key, { proxy, use, destination, fault }] of model.backends.entries()) {
    const hostname = destination?.type === "Hostname" ? destination.hostname : undefined;
    const endpoints = model.endpoints.get(key)?.endpoints.length;
    const reach = fault ? broken(fault) : { ...SOUND, endpoints, hostname };
    reaches.set(`${proxy} ${backendKey(use.target, use.port)}`, reach);
    yield;
  }
  return reaches;
}

const about = (field: Field) => (finding: Finding) =>
  finding.severity === "error" && field.every((step, index) => finding.path?.[index] === step);

function summarise(
  object: ObjectRef,
  { hostnames, paths, parents, backends: references }: Declaration,
  { findings, gateways, listeners }: Surroundings,
  reaches: Map<string, Reach>,
): RouteSummary {
  const id = idOf(object);
  const own = findings.get(id) ?? [];
  const byKey = new Map<string, BackendSummary>();
  for (const { field, ...reference } of references) {
    const key = backendKey(reference.object, reference.port);
    const fault = own.find(about(field));
    const all = parents.flatMap(({ gateway }) => reaches.get(`${gateway} ${key}`) ?? []);
    if (fault) byKey.set(key, { ...reference, ...broken(fault.message) });
    else if (!byKey.has(key)) byKey.set(key, { ...reference, ...all[0], ...gravest(all) });
  }
  const backends = [...byKey.values()];
  const idle = backends.filter(({ endpoints }) => endpoints === 0);
  const upstream = parents.flatMap(({ gateway, listener = "" }) => [listeners.get(listener), gateways.get(gateway)]);
  const health = gravest([
    healthOf(own),
    ...parents,
    ...backends,
    ...idle.map((backend) => broken(`${backend.object.kind} "${keyOf(backend.object)}" has no ready endpoint.`)),
    ...upstream.flatMap((link) => (link?.state === "broken" ? link : [])),
  ]);
  return { id, object, ...health, hostnames: [...new Set(hostnames)], paths: [...new Set(paths)], parents, backends };
}

/** Calls back with each route and Ingress that is ours, or that names a parent or class that does not exist. */
export function* surveyRoutes(
  snapshot: Snapshot,
  around: Surroundings,
  add: (route: RouteSummary) => void,
): Steps<void> {
  const { model, inputs } = snapshot;
  const reaches = yield* surveyBackends(snapshot);
  for (const [, route] of model.steps.routes.entries()) {
    add(summarise(refOf(route.object), declaredByRoute(route, snapshot), around, reaches));
    yield;
  }
  for (const [key, ingress] of inputs.objects.Ingress.entries()) {
    const findings = around.findings.get(idOf(refOf(ingress)));
    if (findings || model.steps.ingresses.get(key))
      add(summarise(refOf(ingress), declaredByIngress(ingress, snapshot, findings ?? []), around, reaches));
    yield;
  }
}
