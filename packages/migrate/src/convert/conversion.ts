import { keyOf, refOf } from "@fairlead/api";
import { type Snapshot, titleOf } from "@fairlead/diagnose";
import { BackendPolicies } from "./backends.ts";
import { type Document, grouped, inApplyOrder, Names } from "./documents.ts";
import { ExistingGateway } from "./existing-gateway.ts";
import type { Exposure } from "./exposures.ts";
import { grantsFor } from "./grants.ts";
import { addGateway, type Listeners, type Name } from "./listeners.ts";
import { trafficPolicies } from "./policies.ts";
import { type Report, reportOn } from "./report.ts";
import { routesOf } from "./routes.ts";
import { isSound, keepTable, type Subject, spellTables, subjectsOf } from "./tables.ts";

export interface ConversionOptions {
  /** Only this namespace's Ingresses. */
  namespace?: string;
  gateway?: Name;
  gatewayClass?: string;
}

export interface Conversion {
  documents: Document[];
  report: Report;
}

function addRoutes({ ingress: { source }, account, entries }: Subject, names: Names, output: Listeners): void {
  const routes = routesOf(source, entries, output.parents, names);
  const documents = [...routes.map(({ route }) => route), ...trafficPolicies(routes, source.name, names)];
  output.documents.push(...documents);
  account.objects.unshift(...documents.map(refOf));
  for (const { kind, action } of entries)
    for (const { byPolicy, to } of action.references)
      output.references.push({ from: { kind: byPolicy ? "TrafficPolicy" : kind, namespace: source.namespace! }, to });
}

/** `snapshot` is the translation of what `adopt` gave. */
export function convert(snapshot: Snapshot, { namespace, gateway, gatewayClass }: ConversionOptions = {}): Conversion {
  const subjects = subjectsOf(snapshot, namespace);
  const existing = gateway && new ExistingGateway(gateway, snapshot);
  const backends = new BackendPolicies(snapshot);
  const needs = spellTables(snapshot, subjects, existing).flatMap((table) => keepTable(table, subjects, backends));
  backends.tellBystanders();

  const names = new Names(new Set(subjects.keys()));
  const output: Listeners = { parents: new Map(), documents: backends.documents, references: [] };
  const staying = ({ rules }: Exposure) =>
    rules.flatMap(({ source }) => {
      const subject = subjects.get(keyOf(source));
      return subject && isSound(subject) ? [] : titleOf(source);
    });
  const obstacles = existing?.attach(needs, staying, names, output) ?? [];
  for (const own of existing ? [] : grouped(needs, ({ exposure }) => exposure.className))
    addGateway(own, gatewayClass, snapshot.model, names, output);
  for (const subject of subjects.values()) addRoutes(subject, names, output);

  const documents = inApplyOrder([...output.documents, ...grantsFor(output.references)]);
  const all = [...new Set([...obstacles, ...backends.obstacles])];
  return { documents, report: { ...reportOn(subjects, documents, snapshot), obstacles: all } };
}
