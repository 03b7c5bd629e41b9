import { idOf } from "@fairlead/api";
import { type Collection, merge, type Reader } from "@fairlead/collections";
import type { Fault } from "../fault.ts";
import { ANY_HOST, isWildcard } from "../hostnames.ts";
import { type Gate, type Guest, type Place, type PlacedIngress, type Placement, placed } from "../hosts/placement.ts";
import type { BackendUse } from "../model/backend.ts";
import type { Rule } from "../model/rule.ts";
import { byAge } from "../precedence.ts";
import { ANNOTATION_PREFIX } from "./annotations.ts";
import { inTheClear } from "./backends.ts";
import { type CatchAll, chooseCatchAlls } from "./default-backends.ts";
import { elect } from "./election.ts";
import type { Ingress, ServedHost } from "./ingresses.ts";
import { behind } from "./nginx/gates.ts";
import { influenced, influenceFaults, influenceOf, isChallenge } from "./nginx/neighbours.ts";
import { withHeader } from "./nginx/paths.ts";
import { deriveHostOwners, type HostClaim, type HostOwner, isAdmitted, ownerKey } from "./ownership.ts";
import { oneLabel } from "./rules.ts";

type IngressPlacement = Placement & { ingress: PlacedIngress };

/** A wildcard under `tls` alone brings a certificate and claims nothing: many tenants hold copies of one. */
function claimsHost({ host, field }: ServedHost): boolean {
  return field !== undefined || !isWildcard(host);
}

function guestOf({ source, created, operator, sharedClass }: Ingress): Guest {
  return { source, created, operator, sharedClass };
}

function shuts({ sharedWith }: HostOwner, ingress: Ingress): boolean {
  return !isAdmitted(sharedWith, ingress);
}

/** A canary's hosts and certificates count for nothing: it only joins its main Ingress's rules. */
const ownHosts = ({ hosts, nginx }: Ingress) => (nginx?.canary ? [] : hosts);

function claimsOf(ingress: Ingress, key: string): [string, HostClaim][] {
  const { source, created, proxy = "", hosts, extraHosts, shareWith, nginx } = ingress;
  const claim = { source, created, proxy, shareWith };
  return [
    ...hosts.filter(claimsHost).map((entry): [string, HostClaim] => {
      const { host, field, secured } = entry;
      const by = nginx?.canary ? "canary" : field ? "rule" : "tls";
      return [`${key} ${host}`, { ...claim, host, by, secured, influence: influenceOf(ingress, entry) }];
    }),
    ...extraHosts.map(({ host }): [string, HostClaim] => [`${key} ${host} extra`, { ...claim, host, by: "extra" }]),
  ];
}

function withHsts(rule: Rule, value: string): Rule {
  const responseHeaders = withHeader(rule.features.responseHeaders, "Strict-Transport-Security", value);
  return { ...rule, features: { ...rule.features, responseHeaders } };
}

function onListener(rule: Rule, { backendProtocol }: Ingress, { protocol }: Place): Rule {
  return backendProtocol === "AUTO_HTTP" && protocol === "HTTP" ? inTheClear(rule) : rule;
}

/** The Ingress's own, and those that a canary, a gate or a listener has added to these rules. */
function usesOf({ uses }: Ingress, rules: (Rule | undefined)[]): BackendUse[] {
  const shares = rules.flatMap((rule) => rule?.shares ?? []);
  const all = new Set([...uses, ...shares.flatMap(({ backend }) => backend ?? [])]);
  return all.size > uses.length ? [...all] : uses;
}

type SettledHost = ServedHost & { gate?: Gate; defaultRule?: Rule };

function hostPlacements(ingress: Ingress, entry: SettledHost, { sharedWith }: HostOwner): Placement[] {
  const { host: named, field, certificate, places, gate } = entry;
  const { hsts, httpsPort } = ingress;
  const narrowed = isWildcard(named) && named !== ANY_HOST;
  const rules = narrowed ? entry.rules.map((rule) => oneLabel(rule, named)) : entry.rules;
  const defaultRule = named === ANY_HOST ? undefined : entry.defaultRule;
  const about = { ...guestOf(ingress), routes: field !== undefined, certificate, sharedWith, gate };
  return places.map((place) => {
    const secure = place.listener.protocol === "HTTPS";
    const served = (written: Rule) => {
      const rule = onListener(written, ingress, place.listener);
      const gated = gate && (secure || !isChallenge(rule)) ? behind(gate, rule, secure, httpsPort) : rule;
      return hsts && secure ? withHsts(gated, hsts) : gated;
    };
    const own = rules.map(served);
    const last = defaultRule && served(defaultRule);
    const uses = usesOf(ingress, [...own, last, gate?.type === "Passthrough" ? gate.rule : undefined]);
    return { ...place, named, rules: own, uses, ingress: { ...about, defaultRule: last } };
  });
}

function certificatePlacements(ingress: Ingress, { host: named, certificate, places }: ServedHost): IngressPlacement[] {
  const sharedWith = [ingress.source.namespace!, ...ingress.shareWith];
  const about = { ...guestOf(ingress), routes: false, certificate, sharedWith };
  return places
    .filter(({ listener }) => certificate && listener.protocol === "HTTPS")
    .map((place) => ({ ...place, named, rules: [], uses: [], ingress: about }));
}

/** A real certificate before a stand-in; then the operator's, which is good for every tenant's hosts; then the oldest. */
function byCertificate({ ingress: a }: IngressPlacement, { ingress: b }: IngressPlacement): number {
  return (
    Number(a.certificate!.standIn) - Number(b.certificate!.standIn) ||
    Number(b.operator) - Number(a.operator) ||
    byAge(a, b)
  );
}

function foreignHost({ source }: Ingress, { host, field }: ServedHost, owner: HostOwner): Fault {
  const what = host === ANY_HOST ? "Rules with no host belong" : `The host "${host}" belongs`;
  const message = `${what} to namespace "${owner.source.namespace}", whose Ingress "${owner.source.name}" is the oldest to name that, so this Ingress's part is left out. To share it, the owner adds the annotation ${ANNOTATION_PREFIX}share-hosts-with: "${source.namespace}", or the class sets ingress.hostOwnership: Shared.`;
  return { reason: "HostOwnedByOtherNamespace", message, path: field ?? ["spec", "tls"] };
}

/** What Ingresses put on their listeners, once it is settled whose each host is. */
export function placeIngresses(ingresses: Collection<Ingress>) {
  const owners = deriveHostOwners(ingresses.flatMap("hostClaims", (ingress, _, key) => claimsOf(ingress, key)));
  const ownerOf = ({ proxy }: Ingress, { host }: { host: string }, read: Reader) =>
    read.get(owners, ownerKey(proxy!, host));

  const ofHosts = ingresses.flatMap("ingressHosts", (ingress, read, key) => {
    const place = (entry: SettledHost, owner: HostOwner, origin: string) =>
      hostPlacements(ingress, entry, owner).map((placement) => placed(`Ingress/${key} ${origin}`, placement));
    const placeExtra = (extra: SettledHost, adder: Ingress["source"], origin: string) => {
      const owner = ownerOf(ingress, extra, read)!;
      return owner.addedBy && idOf(owner.addedBy) === idOf(adder) ? place(extra, owner, origin) : [];
    };
    const named = ownHosts(ingress)
      .filter(claimsHost)
      .flatMap((entry) => {
        const owner = ownerOf(ingress, entry, read)!;
        if (shuts(owner, ingress)) return [];
        const { influence, secured = false } = owner;
        if (!influence) return place({ ...entry, defaultRule: ingress.defaultRule }, owner, entry.host);
        const own = { ...entry, ...influenced(ingress, entry, influence, secured), gate: influence.gate };
        // Every Ingress of the host goes on its aliases, or a guarded path would there fall to an open one.
        const onAliases = (influence.aliases ?? []).flatMap(({ source, ...alias }) => {
          const { certificate } = ingress.extraHosts.find(({ host }) => host === alias.host) ?? {};
          return placeExtra({ ...own, ...alias, certificate }, source, `${entry.host} alias`);
        });
        return [...place(own, owner, entry.host), ...onAliases];
      });
    const redirecting = ingress.extraHosts.filter(({ aliasOf }) => !aliasOf);
    return [...named, ...redirecting.flatMap((extra) => placeExtra(extra, ingress.source, "extra"))];
  });

  const offers = ingresses.flatMap("wildcardCertificateOffers", (ingress, read, key) =>
    ownHosts(ingress).flatMap((entry) => {
      if (claimsHost(entry)) return [];
      const owner = ownerOf(ingress, entry, read);
      const own = owner && shuts(owner, ingress) ? [] : certificatePlacements(ingress, entry);
      return own.map((offer): [string, IngressPlacement] => [`${offer.listener.id} ${entry.host} ${key}`, offer]);
    }),
  );
  const ofCertificates = elect(
    "wildcardCertificates",
    offers,
    ({ listener, named }) => `${listener.id} ${named}`,
    byCertificate,
  );

  const candidates = ingresses.flatMap("catchAllCandidates", (ingress, _, key) => {
    const { listeners, defaultRule, hasRules } = ingress;
    // Other hosts have no gate to put before it.
    if (!defaultRule || ingress.nginx?.canary || ingress.nginx?.gate) return [];
    return listeners.map((listener): [string, CatchAll] => {
      const rule = onListener(defaultRule, ingress, listener);
      const uses = usesOf(ingress, [rule]);
      return [`${listener.id} ${key}`, { ingress: guestOf(ingress), rule, uses, dedicated: !hasRules, listener }];
    });
  });

  return {
    placements: merge<Placement>("ingressPlacements", [ofHosts, ofCertificates]),
    catchAlls: chooseCatchAlls(candidates),
    /** A fault for each host that the Ingress names and another namespace owns, and for what its neighbours on the others undo. */
    foreignHosts: (ingress: Ingress, read: Reader): Fault[] =>
      ownHosts(ingress)
        .filter(claimsHost)
        .flatMap((entry) => {
          const owner = ownerOf(ingress, entry, read)!;
          return shuts(owner, ingress)
            ? foreignHost(ingress, entry, owner)
            : influenceFaults(ingress, entry, owner.influence);
        }),
  };
}
