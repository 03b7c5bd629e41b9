import { idOf, keyOf, refOf } from "@fairlead/api";
import { type Snapshot, titleOf, valuesOf } from "@fairlead/diagnose";
import { byAge, type Ingress } from "@fairlead/translate";
import type { AdoptedClass } from "../adoption.ts";
import { Account } from "./account.ts";
import { BackendPolicies } from "./backends.ts";
import { type Document, grouped, inApplyOrder, Names } from "./documents.ts";
import { closing, entriesOf, notePrecedence, type Placed } from "./entries.ts";
import { ExistingGateway } from "./existing-gateway.ts";
import { type Exposure, exposuresOf } from "./exposures.ts";
import { grantsFor } from "./grants.ts";
import { addGateway, type Listeners, type Name, type Need } from "./listeners.ts";
import { trafficPolicies } from "./policies.ts";
import { type Report, reportOn } from "./report.ts";
import { type Entry, routesOf } from "./routes.ts";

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

interface Subject {
  ingress: Ingress;
  account: Account;
  entries: Entry[];
}

const isSound = ({ account }: { account: Account }) => account.blockers.size === 0;

/** `snapshot` is the translation of what `adopt` gave. */
export function convert(snapshot: Snapshot, classes: AdoptedClass[], options: ConversionOptions = {}): Conversion {
  const { model, inputs } = snapshot;
  const subjects = new Map(
    valuesOf(model.steps.ingresses)
      .filter(({ source }) => !options.namespace || source.namespace === options.namespace)
      .sort((a, b) => byAge({ ...a, created: "" }, { ...b, created: "" }))
      .map((ingress): [string, Subject] => [keyOf(ingress.source), { ingress, account: new Account(), entries: [] }]),
  );
  const existing = options.gateway && new ExistingGateway(options.gateway, snapshot);
  const exposures = exposuresOf(snapshot);
  const secured = new Set(
    exposures.flatMap(({ className, host, protocol }) => (protocol === "HTTPS" ? `${className} ${host}` : [])),
  );
  const settingsOf = new Map(classes.map(({ name, settings }) => [name, settings]));

  // All rules are spelt before any is placed, since one that cannot be keeps its whole Ingress out.
  const tables = exposures.map((exposure) => {
    const { className, host } = exposure;
    const offloaded =
      !secured.has(`${className} ${host}`) || Boolean(settingsOf.get(className)?.clientAddress?.trustedProxies?.length);
    const hazard = existing?.hazard(exposure);
    const placed = exposure.rules.flatMap((rule): Placed[] => {
      const { account, ingress } = subjects.get(keyOf(rule.source)) ?? {};
      if (!account || !ingress) return [];
      if (hazard) account.blockers.add(hazard);
      return [{ rule, account, entries: entriesOf(rule, exposure, { account, offloaded, grpc: ingress.grpc }) }];
    });
    return { exposure, placed };
  });

  const backends = new BackendPolicies(snapshot);
  const needs = tables.flatMap(({ exposure, placed }): Need[] => {
    const sound = placed.filter(isSound);
    notePrecedence(sound, exposure);
    const kept = placed.flatMap((own, index) => {
      const entries = isSound(own) ? own.entries : closing(own, placed.slice(index + 1).filter(isSound), exposure);
      subjects.get(keyOf(own.rule.source))!.entries.push(...entries);
      return entries.length > 0 ? [own.rule] : [];
    });
    for (const { rule, account, entries } of sound) {
      for (const { backend } of rule.shares) {
        const reached = model.backends.get(`IngressClass/${exposure.className} ${backend!.name}`);
        const served = entries.find(({ purpose }) => purpose !== "redirect");
        if (reached && served) backends.add(reached, served.kind === "GRPCRoute", account);
      }
    }
    const isDefault = ({ field }: Placed["rule"]) => Number(field[1] === "defaultBackend");
    const namespaces = kept
      .sort((a, b) => isDefault(a) - isDefault(b) || byAge(a, b))
      .map(({ source }) => source.namespace!);
    return kept.length > 0 ? [{ exposure, namespaces }] : [];
  });

  const names = new Names(new Set(subjects.keys()));
  const output: Listeners = { parents: new Map(), documents: backends.documents, references: [] };
  const staying = ({ rules }: Exposure) =>
    rules
      .filter(({ source }) => !subjects.get(keyOf(source))?.entries.some(({ purpose }) => purpose !== "closed"))
      .map(({ source }) => titleOf(source));
  const obstacles = existing?.attach(needs, staying, names, output) ?? [];
  const { controllerName, namespace } = model.environment;
  for (const own of existing ? [] : grouped(needs, ({ exposure }) => exposure.className)) {
    const adopted = classes.find(({ name }) => name === own[0]!.exposure.className)!;
    addGateway(adopted, own, { gatewayClass: options.gatewayClass, controllerName, namespace }, names, output);
  }

  for (const {
    ingress: { source },
    account,
    entries,
  } of subjects.values()) {
    const routes = routesOf(source, entries, output.parents, names);
    const documents = [...routes.map(({ route }) => route), ...trafficPolicies(routes, source.name, names)];
    output.documents.push(...documents);
    account.objects.unshift(...documents.map(refOf));
    for (const { kind, action } of entries)
      output.references.push(...action.references.map((to) => ({ from: { kind, namespace: source.namespace! }, to })));
  }

  const documents = inApplyOrder([...output.documents, ...grantsFor(output.references)]);
  const replaced = documents
    .filter(({ kind, metadata }) => inputs.objects[kind].get(keyOf(metadata)))
    .map((own) => titleOf(refOf(own)));
  const problems = new Map(
    grouped(valuesOf(model.problems).flat(), ({ object }) => idOf(object)).map((own) => [idOf(own[0]!.object), own]),
  );
  const ingresses = Array.from(subjects.values(), ({ ingress, account }) =>
    reportOn(
      ingress,
      account,
      [...new Set(problems.get(idOf(ingress.source))?.map(({ message }) => message))].sort(),
      snapshot,
    ),
  );
  return {
    documents,
    report: {
      ingresses,
      obstacles,
      notes: replaced.map((title) => `${title} exists already, and applying the output replaces it.`),
    },
  };
}
