import { keyOf, type Problem } from "@fairlead/api";
import type { Collection, Index, Reader } from "@fairlead/collections";
import { ANY_HOST, isWildcard } from "../hostnames.ts";
import { type Claim, hostKey } from "../model/listener.ts";
import type { Rule } from "../model/rule.ts";
import { type Aged, oldest } from "../precedence.ts";
import { type Guest, type PlacedIngress, type Placement, type Site, siteOf } from "./placement.ts";
import type { Wildcards } from "./wildcards.ts";

/** The Ingress or route whose namespace has a host. */
export interface Holder extends Aged {
  /** The namespaces that it admits, its own among them, or `*`. */
  sharedWith: string[];
}

/** An Ingress that has a certificate for a host. */
export interface Supplier extends Guest {
  key: string;
  /** The hostname that it has it for. */
  named: string;
}

/**
 * Whose a host is on its listener. Ingresses that name one host have settled that among themselves already. This is
 * about what reaches it in other ways: wildcards, rules with no host, `tls` alone, and the catch-all.
 */
export interface Tenancy {
  holder?: Holder;
  supplier?: Supplier;
}

export function admits(holder: Holder | undefined, { source, operator, sharedClass }: Guest): boolean {
  if (!holder || operator) return true;
  // A route has no way to share its host, so the Ingress's class decides.
  if (sharedClass && holder.source.kind !== "Ingress") return true;
  return holder.sharedWith.includes("*") || holder.sharedWith.includes(source.namespace!);
}

/** The routes that name the host itself. */
export function namingRoutes({ host, members }: Site): Placement[] {
  return members.filter(({ ingress, named, rules }) => !ingress && named === host && rules.length > 0);
}

/** The Ingresses that name the host itself, by a rule or under `tls`. */
export function namingIngresses({ host, members }: Site): Placement[] {
  return host === ANY_HOST ? [] : members.filter(({ ingress, named }) => ingress && named === host);
}

function oldestHolder(placements: Placement[]): Holder | undefined {
  const first = oldest<PlacedIngress | Rule>(placements.map(({ ingress, rules }) => ingress ?? rules[0]!));
  if (!first) return undefined;
  const { source, created } = first;
  return { source, created, sharedWith: "sharedWith" in first ? first.sharedWith : [source.namespace!] };
}

function holderOf(site: Site, wildcards: Wildcards, read: Reader): Holder | undefined {
  if (site.host === ANY_HOST) return undefined;
  const ingresses = namingIngresses(site);
  const byRule = ingresses.filter(({ ingress }) => ingress!.routes);
  if (byRule.length > 0) return oldestHolder(byRule);
  // Naming a host under `tls` alone takes it from nothing older that serves it.
  const routes = namingRoutes(site);
  const serving = routes.length > 0 ? routes : wildcards.ingresses(site, read);
  return oldestHolder(serving.concat(ingresses));
}

function supplierOf({ claim, members }: Site, holder: Holder | undefined): Supplier | undefined {
  const offers = members.flatMap(({ ingress, named }) => {
    // A certificate for no host in particular never displaces the listener's.
    if (!ingress?.certificate || (named === ANY_HOST && claim.certificates.length > 0)) return [];
    const { source, created, operator, sharedClass, certificate } = ingress;
    return admits(holder, ingress) ? [{ source, created, operator, sharedClass, named, ...certificate }] : [];
  });
  const best = oldest(offers.filter(({ standIn }) => !standIn)) ?? oldest(offers);
  // For want of its own Secret, an Ingress does not take the listener's certificate from another namespace's route.
  const isForeignRoute = ({ ingress, rules }: Placement) =>
    !ingress && rules.some(({ source }) => source.namespace !== best?.source.namespace);
  return best?.standIn && claim.certificates.length > 0 && members.some(isForeignRoute) ? undefined : best;
}

/** By `hostKey`, for the hosts of HTTP and HTTPS listeners. */
export function deriveTenancies(
  placements: Collection<Placement>,
  hosts: Index<Placement>,
  claims: Collection<Claim>,
  wildcards: Wildcards,
) {
  const tenancies = hosts.map("tenancies", (all, read): Tenancy | undefined => {
    const site = siteOf(all, claims, read);
    if (!site?.claim.protocol.startsWith("HTTP") || site.members.length === 0) return undefined;
    const holder = holderOf(site, wildcards, read);
    return { holder, supplier: site.claim.protocol === "HTTPS" ? supplierOf(site, holder) : undefined };
  });

  const problems = placements.flatMap("tenancyProblems", ({ listener, host, named, ingress }, read) => {
    if (!ingress || ingress.routes || isWildcard(named)) return [];
    const holder = read.get(tenancies, hostKey(listener, host))?.holder;
    if (!holder || admits(holder, ingress)) return [];
    const problem: Problem = {
      object: ingress.source,
      severity: "error",
      reason: "HostOwnedByOtherNamespace",
      message: `The host "${host}" is served by the older ${holder.source.kind} "${keyOf(holder.source)}", and this Ingress names it only under tls, so its certificate is left out. Move it to that namespace, or have the class set ingress.hostOwnership: Shared.`,
      path: ["spec", "tls"],
    };
    return [[`${keyOf(ingress.source)} ${host}`, [problem]] as [string, Problem[]]];
  });

  return { tenancies, problems };
}
