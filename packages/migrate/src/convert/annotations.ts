import { backendSettings, GUARD_FEATURES, SETTING_SCHEMAS } from "@fairlead/features";
import type { Ingress } from "@fairlead/translate";
import type { Account, Spelling } from "./account.ts";

type Use = Ingress["annotations"][number];

/** Of other controllers' annotations nothing is known but their names. */
const FOREIGN_GUARD =
  /auth|(allow|white|deny|black|block)-?list|source-range|inbound-cidrs|security-groups|middleware|plugins|waf|modsec|snippet|jwt|oidc|basic|client-c|mtls|tls\.options|access-control/i;
const ACCESS = ["ipAccess", "basicAuth", "externalAuth"];

const BUILT_IN: Record<string, string> = {
  match: "the route's matches",
  hosts: "listeners and hostnames",
  shares: "weights and header matches",
  shareHostsWith: "the listeners' allowedRoutes",
};

const ELSEWHERE: [RegExp, Spelling][] = [
  [/^kubernetes\.io\/ingress\.class$/, { kind: "standard", as: "the route's parentRefs" }],
  [
    /^cert-manager\.io\/|^kubernetes\.io\/tls-acme$/,
    { kind: "none", as: "cert-manager renews the certificate only while the Ingress exists. Write a Certificate." },
  ],
  [/^external-dns\./, { kind: "none", as: "If external-dns needs it, put it on the route." }],
  [/^(meta\.helm\.sh|argocd\.argoproj\.io)\//, { kind: "none", as: "It belongs to the tool that made the Ingress." }],
];

function spellingOf({ key, class: standing, sets, note }: Use, account: Account): Spelling {
  if (standing !== "honoured")
    return { kind: "none", as: standing === "harmless" ? `Nothing is lost. ${note}` : (note ?? "It is not known.") };
  const names = sets.map((name) => (name === "timeouts" && !/request|per-try/.test(key) ? "timeouts.idle" : name));
  const spelt = names.flatMap(
    (name) =>
      account.spellings.get(name) ?? (name in BUILT_IN ? { kind: "standard" as const, as: BUILT_IN[name]! } : []),
  );
  const weakest = (["none", "policy", "standard"] as const).find((kind) => spelt.some((own) => own.kind === kind));
  if (weakest)
    return {
      kind: weakest,
      as: spelt
        .filter(({ kind }) => weakest !== "none" || kind === weakest)
        .map(({ as }) => as)
        .join(", and "),
    };
  if (sets.includes("ignoreAnnotations")) return { kind: "none", as: "Routes have no annotations to ignore." };
  const ofPolicy = sets.some((name) =>
    [GUARD_FEATURES, SETTING_SCHEMAS, backendSettings.shape].some((fields) => name in fields),
  );
  return {
    kind: ofPolicy ? "policy" : "standard",
    as: account.blockers.size > 0 ? "once the Ingress can be converted" : "with this value, none is needed",
  };
}

/** Those that the translator does not read, and that may be all that keeps strangers out. */
export function foreignGuards(keys: string[], { annotations, ignoreAnnotations = [] }: Ingress): string[] {
  const isForeign = (key: string) =>
    !annotations.some((use) => use.key === key) && !ELSEWHERE.some(([pattern]) => pattern.test(key));
  return keys.filter((key) => isForeign(key) && FOREIGN_GUARD.test(key) && !ignoreAnnotations.includes(key));
}

/** Every annotation of the Ingress, and those of its class that decide who gets in. */
export function classify(keys: string[], { annotations }: Ingress, account: Account): ({ key: string } & Spelling)[] {
  const inherited = annotations.filter(
    (use) => use.inherited && (use.closes || use.sets.some((name) => ACCESS.includes(name))),
  );
  const own = keys.toSorted().map((key) => {
    const use = annotations.find((one) => one.key === key && !one.inherited);
    const other = ELSEWHERE.find(([pattern]) => pattern.test(key))?.[1] ?? {
      kind: "none" as const,
      as: "Fairlead does not read it.",
    };
    return { key, ...(use ? spellingOf(use, account) : other) };
  });
  return [...own, ...inherited.map((use) => ({ key: `${use.key} (from its class)`, ...spellingOf(use, account) }))];
}
