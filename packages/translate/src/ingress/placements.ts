import { type Collection, merge, type Reader } from "@fairlead/collections";
import type { Fault } from "../fault.ts";
import { ANY_HOST, isWildcard } from "../hostnames.ts";
import { type Guest, type PlacedIngress, type Placement, placed } from "../hosts/placement.ts";
import { byAge } from "../precedence.ts";
import { ANNOTATION_PREFIX } from "./annotations.ts";
import { type CatchAll, chooseCatchAlls } from "./default-backends.ts";
import { elect } from "./election.ts";
import type { Ingress, ServedHost } from "./ingresses.ts";
import { deriveHostOwners, type HostClaim, type HostOwner, ownerKey } from "./ownership.ts";
import { oneLabel } from "./rules.ts";

type IngressPlacement = Placement & { ingress: PlacedIngress };

/** A wildcard under `tls` alone brings a certificate and claims nothing: many tenants hold copies of one. */
function claimsHost({ host, field }: ServedHost): boolean {
  return field !== undefined || !isWildcard(host);
}

function guestOf({ source, created, operator, sharedClass }: Ingress): Guest {
  return { source, created, operator, sharedClass };
}

function shuts({ sharedWith }: HostOwner, { source }: Ingress): boolean {
  return !sharedWith.includes("*") && !sharedWith.includes(source.namespace!);
}

function hostPlacements(ingress: Ingress, entry: ServedHost, { sharedWith }: HostOwner): Placement[] {
  const { host: named, field, certificate, places } = entry;
  const narrowed = isWildcard(named) && named !== ANY_HOST;
  const rules = narrowed ? entry.rules.map((rule) => oneLabel(rule, named)) : entry.rules;
  const defaultRule = named === ANY_HOST ? undefined : ingress.defaultRule;
  const about = { ...guestOf(ingress), routes: field !== undefined, defaultRule, certificate, sharedWith };
  return places.map((place) => ({ ...place, named, rules, uses: ingress.uses, ingress: about }));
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
  const owners = deriveHostOwners(
    ingresses.flatMap("hostClaims", ({ source, created, proxy = "", hosts, shareWith }, _, key) =>
      hosts
        .filter(claimsHost)
        .map(({ host }): [string, HostClaim] => [`${key} ${host}`, { source, created, proxy, host, shareWith }]),
    ),
  );
  const ownerOf = ({ proxy }: Ingress, { host }: ServedHost, read: Reader) => read.get(owners, ownerKey(proxy!, host));

  const ofHosts = ingresses.flatMap("ingressHosts", (ingress, read, key) =>
    ingress.hosts.filter(claimsHost).flatMap((entry) => {
      const owner = ownerOf(ingress, entry, read)!;
      const own = shuts(owner, ingress) ? [] : hostPlacements(ingress, entry, owner);
      return own.map((placement) => placed(`Ingress/${key} ${entry.host}`, placement));
    }),
  );

  const offers = ingresses.flatMap("wildcardCertificateOffers", (ingress, read, key) =>
    ingress.hosts.flatMap((entry) => {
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
    const { listeners, defaultRule: rule, hasRules, uses } = ingress;
    if (!rule) return [];
    const candidate = { ingress: guestOf(ingress), rule, uses, dedicated: !hasRules };
    return listeners.map((listener): [string, CatchAll] => [`${listener.id} ${key}`, { ...candidate, listener }]);
  });

  return {
    placements: merge<Placement>("ingressPlacements", [ofHosts, ofCertificates]),
    catchAlls: chooseCatchAlls(candidates),
    /** A fault for each host that the Ingress names and another namespace owns. */
    foreignHosts: (ingress: Ingress, read: Reader): Fault[] =>
      ingress.hosts.filter(claimsHost).flatMap((entry) => {
        const owner = ownerOf(ingress, entry, read)!;
        return shuts(owner, ingress) ? [foreignHost(ingress, entry, owner)] : [];
      }),
  };
}
