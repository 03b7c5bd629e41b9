import { keyOf } from "@fairlead/api";
import { type Snapshot, valuesOf } from "@fairlead/diagnose";
import { ANY_HOST, byAge, compareText, type Ingress, type Rule } from "@fairlead/translate";
import { Account } from "./account.ts";
import { foreignGuards } from "./annotations.ts";
import type { BackendPolicies } from "./backends.ts";
import { closing, entriesOf, type Placed } from "./entries.ts";
import type { ExistingGateway } from "./existing-gateway.ts";
import { type Exposure, exposuresOf } from "./exposures.ts";
import type { Need } from "./listeners.ts";
import { restate } from "./paths.ts";
import type { Entry } from "./routes.ts";

/** An Ingress that is to be converted. */
export interface Subject {
  ingress: Ingress;
  /** Of its annotations. */
  keys: string[];
  account: Account;
  entries: Entry[];
  /** Of a canary: the Ingress whose routes hold its share. */
  main?: Subject;
}

export type Subjects = Map<string, Subject>;

interface Table {
  exposure: Exposure;
  placed: Placed[];
}

export const isSound = ({ account }: { account: Account }) => account.blockers.size === 0;

export function subjectsOf({ model, inputs }: Snapshot, namespace?: string): Subjects {
  const chosen = [...model.steps.ingresses.entries()].filter(
    ([, { source }]) => !namespace || source.namespace === namespace,
  );
  return new Map(
    chosen
      .sort(([a], [b]) => compareText(a, b))
      .map(([key, ingress]) => {
        const keys = Object.keys(inputs.objects.Ingress.get(key)!.metadata.annotations ?? {});
        const account = new Account();
        if (ingress.listeners.length === 0) account.blockers.add("Its class cannot be served.");
        for (const guard of foreignGuards(keys, ingress))
          account.blockers.add(
            `${guard} may guard access. If it does not, or is replaced, name it in fairlead.dev/ignore-annotations.`,
          );
        return [key, { ingress, keys, account, entries: [] }];
      }),
  );
}

/** All rules are spelt before any is kept, since one that cannot be keeps its whole Ingress out. */
export function spellTables(snapshot: Snapshot, subjects: Subjects, existing?: ExistingGateway): Table[] {
  const exposures = exposuresOf(snapshot);
  const secured = new Set(
    exposures.flatMap(({ className, host, protocol }) => (protocol !== "HTTP" ? `${className} ${host}` : [])),
  );
  const proxied = valuesOf(snapshot.model.steps.ingressClasses).filter(
    ({ settings }) => settings?.clientAddress?.trustedProxies?.length,
  );

  for (const { ingress, account } of existing ? [] : subjects.values()) {
    const idle = ingress.hosts.filter(
      ({ host, certificate }) => certificate && host !== ANY_HOST && !secured.has(`${ingress.className} ${host}`),
    );
    for (const { host } of idle)
      account.differs(
        "unserved",
        `For ${host}, HTTPS connections to names that no rule serves are closed, where they got 404.`,
      );
  }

  for (const { ingress, account } of subjects.values()) {
    const unsecured = ingress.hosts.find(({ host, field }) => field && !secured.has(`${ingress.className} ${host}`));
    if (ingress.clientCheck && unsecured)
      account.lacks(
        "clientCheck",
        `${unsecured.host} asks for client certificates, and has no certificate of its own.`,
      );
  }

  return exposures.map((exposure) => {
    const { className, host } = exposure;
    const offloaded =
      !secured.has(`${className} ${host}`) ||
      proxied.some(({ object }) => object.metadata.name === className) ||
      existing?.proxied === true;
    const displaced = existing?.hazard(exposure);
    const placed = restate(exposure.rules).flatMap(({ rule, differences, hazard = displaced }): Placed[] => {
      const subject = subjects.get(keyOf(rule.source));
      if (!subject) return [];
      const { account, ingress } = subject;
      if (rule.respond?.status === 404) {
        account.differs("unserved", `On ${host}, paths that match nothing no longer get the error page.`);
        return [];
      }
      if (hazard) account.blockers.add(hazard);
      for (const [topic, text] of differences) account.differs(topic, text);
      if (rule.canary) subjects.get(keyOf(rule.canary))!.main = subject;
      return [
        {
          rule,
          account,
          entries: entriesOf(rule, exposure, { account, offloaded, grpc: ingress.backendProtocol?.startsWith("GRPC") }),
        },
      ];
    });
    return { exposure, placed };
  });
}

const isDefault = ({ field }: Rule) => Number(field[1] === "defaultBackend");

/** Gives each Ingress its entries on one listener, and says whether that listener is needed. */
export function keepTable({ exposure, placed }: Table, subjects: Subjects, backends: BackendPolicies): Need[] {
  const kept = placed.flatMap((own, index) => {
    const { rule, account } = own;
    const entries = isSound(own) ? own.entries : closing(own, placed.slice(index + 1).filter(isSound), exposure);
    subjects.get(keyOf(rule.source))!.entries.push(...entries);
    const forwarding = entries.find(({ action }) => action.fields.backendRefs);
    if (forwarding) for (const { backend } of rule.shares) backends.add(backend!, forwarding, account);
    return entries.length > 0 ? [rule] : [];
  });
  const namespaces = kept
    .sort((a, b) => isDefault(a) - isDefault(b) || byAge(a, b))
    .map(({ source }) => source.namespace!);
  return kept.length > 0 ? [{ exposure, namespaces }] : [];
}
