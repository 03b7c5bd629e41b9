import { idOf, keyOf } from "@fairlead/api";
import { checkInSteps, type Finding, type Snapshot } from "@fairlead/diagnose";
import type { RouteConflict } from "@fairlead/translate";
import type { GatewaySummary, Overview, RouteCounts, RouteSummary } from "./answers.ts";
import { type FindingsById, surveyGateways } from "./gateways.ts";
import { STATES } from "./health.ts";
import { surveyRoutes } from "./routes.ts";
import type { Steps } from "./slices.ts";

/** All that takes a walk over the whole model, in an order that every replica agrees on. */
export interface Survey {
  overview: Omit<Overview, "errors" | "warnings">;
  findings: Finding[];
  findingsById: FindingsById;
  conflicts: RouteConflict[];
  gateways: GatewaySummary[];
  /** The broken ones first, each with the text that a search looks in. */
  routes: { route: RouteSummary; text: string }[];
}

/** It begins with the name, by which routes are sorted. */
function textOf({ id, object, hostnames, paths, parents, backends }: RouteSummary): string {
  const links = [...parents.map(({ gateway }) => gateway), ...backends.map((backend) => keyOf(backend.object))];
  return [keyOf(object), id, ...hostnames, ...paths, ...links].join(" ").toLowerCase();
}

export const ascending = (a: string, b: string) => (a < b ? -1 : 1);

export function* survey(snapshot: Snapshot): Steps<Survey> {
  const findings = yield* checkInSteps(snapshot);
  const findingsById: FindingsById = new Map();
  for (const finding of findings) {
    const id = idOf(finding.object);
    findingsById.set(id, [...(findingsById.get(id) ?? []), finding]);
    yield;
  }

  const { gateways, listeners } = yield* surveyGateways(snapshot, findingsById);
  // A Gateway can be sound and still serve nothing, for want of a pod or an address.
  for (const { id, object, state, note: message = "" } of gateways.values()) {
    if (state === "broken" && !findingsById.has(id))
      findings.push({ object, severity: "warning", reason: "NotProgrammed", message });
  }

  const routes: Survey["routes"] = [];
  const counts: RouteCounts = { ok: 0, warning: 0, broken: 0 };
  yield* surveyRoutes(snapshot, { findings: findingsById, gateways, listeners }, (route) => {
    routes.push({ route, text: textOf(route) });
    counts[route.state]++;
    for (const id of new Set(route.parents.map(({ listener = "" }) => listener))) {
      const listener = listeners.get(id);
      if (listener) listener.routes[route.state]++;
    }
  });
  routes.sort((a, b) => ascending(a.text, b.text));
  yield;

  const { environment, conflicts } = snapshot.model;
  for (const gateway of gateways.values()) gateway.listeners.sort((a, b) => a.port - b.port || ascending(a.id, b.id));
  return {
    overview: {
      controllerName: environment.controllerName,
      mode: environment.local ? "folder" : "cluster",
      gateways: gateways.size,
      routes: counts,
    },
    findings,
    findingsById,
    conflicts: [...conflicts.entries()]
      .filter(([, each]) => each.length > 0)
      .sort(([a], [b]) => ascending(a, b))
      .flatMap(([, each]) => each),
    gateways: [...gateways.values()].sort((a, b) => ascending(a.id, b.id)),
    routes: STATES.flatMap((state) => routes.filter(({ route }) => route.state === state)),
  };
}
