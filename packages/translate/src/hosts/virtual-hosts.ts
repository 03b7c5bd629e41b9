import type { Collection, Index, Reader } from "@fairlead/collections";
import { isWildcard } from "../hostnames.ts";
import type { CatchAll } from "../ingress/default-backends.ts";
import { oneLabel } from "../ingress/rules.ts";
import { type Claim, hostKey } from "../model/listener.ts";
import { type Chain, LARGE_HOST, type Rule, type VirtualHost } from "../model/rule.ts";
import { oldest } from "../precedence.ts";
import { ANY_PATH } from "../routes/matches.ts";
import { closed } from "../routes/unmatchable.ts";
import { listenerAt, type Placement, type Site, siteOf } from "./placement.ts";
import { inTurn, ordered, type Table } from "./rule-order.ts";
import { admits, type Holder, namingIngresses, namingRoutes, type Tenancy } from "./tenancy.ts";
import type { Wildcards } from "./wildcards.ts";

interface Sources {
  hosts: Index<Placement>;
  claims: Collection<Claim>;
  chains: Collection<Chain>;
  tenancies: Collection<Tenancy>;
  wildcards: Wildcards;
  /** By listener id. */
  catchAlls: Collection<CatchAll>;
}

/** A rule that no object wrote. */
function fixedAnswer({ id }: Claim, status: number, why: string): Rule {
  return {
    source: { kind: "Listener", name: id },
    created: "",
    field: [],
    match: { path: ANY_PATH },
    rank: [],
    ...closed(why, status),
  };
}

const hasRule = ({ ingress }: Placement) => ingress?.routes;
const only = (rule: Rule | undefined): Table => ({ rules: rule ? [rule] : [], shadowed: [] });

function defaultOf(placements: Placement[]): Rule | undefined {
  const all = placements.filter(({ ingress }) => ingress?.defaultRule).map(({ ingress }) => ingress!.defaultRule!);
  return oldest(all.filter(({ implied }) => !implied)) ?? oldest(all);
}

function routesFor(site: Site, { wildcards }: Sources, read: Reader): Placement[] {
  return [...site.members.filter(({ ingress }) => !ingress), ...wildcards.routes(site, read)];
}

function holderOf({ claim, host }: Site, { tenancies }: Sources, read: Reader): Holder | undefined {
  return read.get(tenancies, hostKey(claim, host))?.holder;
}

function catchAllFor({ claim }: Site, holder: Holder | undefined, { catchAlls }: Sources, read: Reader) {
  const catchAll = read.get(catchAlls, claim.id);
  return catchAll && admits(holder, catchAll.ingress) ? catchAll.rule : undefined;
}

/** Every rule that can answer for an exact host, so that its table needs no other. */
function exactTable(site: Site, sources: Sources, read: Reader): Table {
  const holder = holderOf(site, sources, read);
  const admitted = (placements: Placement[]) => placements.filter(({ ingress }) => admits(holder, ingress!));
  const own = admitted(namingIngresses(site));
  // An Ingress with a rule for the host itself leaves none of it to a wildcard's.
  const wildcard = own.some(hasRule) ? [] : admitted(sources.wildcards.ingresses(site, read));
  const named = own.some(hasRule) || wildcard.length > 0 || namingRoutes(site).length > 0;
  return inTurn(
    ordered([...routesFor(site, sources, read), ...own, ...wildcard]),
    ordered(named ? [] : admitted(sources.wildcards.hostless(site, read))),
    only(defaultOf(own) ?? defaultOf(wildcard) ?? catchAllFor(site, holder, sources, read)),
  );
}

/** The rules for the hosts under a wildcard, or under `*`, that have no table of their own. */
function wildcardTable(site: Site, sources: Sources, read: Reader): Table {
  const own = namingIngresses(site).filter(hasRule);
  const lastResort = () =>
    defaultOf(own) ??
    catchAllFor(site, holderOf(site, sources, read), sources, read) ??
    fixedAnswer(site.claim, 404, `No rule for ${site.host} matches.`);
  return inTurn(
    ordered([...routesFor(site, sources, read), ...own]),
    // An Ingress's wildcard names the hosts one label down, which end here. Deeper ones go on.
    only(own.length > 0 ? oneLabel(lastResort(), site.host) : undefined),
    ordered(sources.wildcards.hostless(site, read)),
    only(catchAllFor(site, undefined, sources, read)),
  );
}

/**
 * Whether a host can hold just its own rules and leave the rest to the wildcard's table, so that an edit of that table
 * does not touch it. Most can. It cannot where it must get less than other hosts do, or has no way to that table.
 */
function canFallThrough(site: Site, { wildcards, catchAlls, chains }: Sources, read: Reader): boolean {
  const { host, claim, members } = site;
  return (
    !isWildcard(host) &&
    isWildcard(claim.hostname) &&
    claim.guards.length === 0 &&
    members.reduce((sum, { rules }) => sum + rules.length, 0) <= LARGE_HOST &&
    !defaultOf(members) &&
    !wildcards.anyIngress(site, read) &&
    !read.get(catchAlls, claim.id) &&
    !(claim.protocol === "HTTPS" && read.get(chains, hostKey(claim, host)))
  );
}

export function deriveVirtualHosts(sources: Sources): Collection<VirtualHost> {
  return sources.hosts.map("virtualHosts", (all, read): VirtualHost | undefined => {
    const site = siteOf(all, sources.claims, read);
    if (!site || site.members.length === 0) return undefined;
    const { host, claim, members } = site;
    const { proxy, port, protocol, hostname, guards, inherited } = claim;
    if (protocol === "TCP" || protocol === "UDP") return undefined;

    const place = { proxy, port, tls: protocol !== "HTTP", host, listener: listenerAt(site) };
    const empty = { ...place, guards: [], inherited: {}, rules: [], shadowed: [], fallsThrough: false };
    // Even a listener that serves no HTTP has a virtual host, which keeps its hostname from a wider listener.
    if (!claim.serving || protocol === "TLS") return host === hostname ? empty : undefined;
    if (guards === "broken")
      return { ...empty, rules: [fixedAnswer(claim, 500, "A filter of the listener is broken.")] };
    if (canFallThrough(site, sources, read)) return { ...empty, inherited, ...ordered(members), fallsThrough: true };
    return { ...empty, guards, inherited, ...(isWildcard(host) ? wildcardTable : exactTable)(site, sources, read) };
  });
}
