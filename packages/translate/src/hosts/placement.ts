import type { Collection, Index, Reader } from "@fairlead/collections";
import { widenings } from "../hostnames.ts";
import type { BackendUse } from "../model/backend.ts";
import { type Claim, type ClientCheck, hostKey, type Listener } from "../model/listener.ts";
import type { HostListener, Rule } from "../model/rule.ts";
import type { Aged } from "../precedence.ts";
import { gateObstacle, shut } from "./gates.ts";

export type Place = Pick<Listener, "id" | "proxy" | "port" | "protocol">;

/** An Ingress, as far as its right to a host that is not its own goes. */
export interface Guest extends Aged {
  /** Whether it is in the controller's namespace, where no tenant writes. */
  operator: boolean;
  /** Whether its class has `hostOwnership: Shared`. */
  sharedClass: boolean;
}

/** What a host's TLS connections must go through. The host then answers on no other connection. */
export type Gate = Aged &
  ({ type: "ClientCertificate"; check: ClientCheck; withCertificate: boolean } | { type: "Passthrough"; rule: Rule });

export interface PlacedIngress extends Guest {
  gate?: Gate;
  /** Whether a rule names the host, and not only `tls`. */
  routes: boolean;
  defaultRule?: Rule;
  /** With `standIn`, it is the class's default, for want of the Ingress's own. */
  certificate?: { key: string; standIn: boolean };
  /** The namespaces that the host's owner admits, or `*`. */
  sharedWith: string[];
}

/** What one object puts on one hostname of one listener. Routes and Ingresses meet here. */
export interface Placement {
  listener: Place;
  /** Where the object's hostname and the listener's intersect. */
  host: string;
  /** The object's own hostname, by which its rules rank. */
  named: string;
  rules: Rule[];
  uses: BackendUse[];
  ingress?: PlacedIngress;
}

/** The key puts a host's placements in the order of their age, which leaves a sort of their rules little to do. */
export function placed(owner: string, placement: Placement): [string, Placement] {
  const { listener, host, ingress, rules } = placement;
  return [`${listener.id} ${host} ${(ingress ?? rules[0])?.created ?? ""} ${owner}`, placement];
}

export function indexHosts(placements: Collection<Placement>): Index<Placement> {
  return placements.index("hosts", ({ listener, host }) => [hostKey(listener, host)]);
}

/** A request picks the listener with the narrowest hostname that covers its own, and never falls to another. */
export function ownerOf<T = Claim>(
  port: Omit<Place, "id">,
  host: string,
  claims: Collection<T>,
  read: Reader,
): T | undefined {
  for (const hostname of widenings(host)) {
    const claim = read.get(claims, hostKey(port, hostname));
    if (claim) return claim;
  }
  return undefined;
}

/** One host of one port: the listener that owns it, and what is placed there. */
export interface Site {
  host: string;
  claim: Claim;
  members: Placement[];
  /** Why it has no gate, though its Ingresses ask for one. */
  obstacle?: string;
}

/** `all` is a group of `indexHosts`. What other listeners of the port hold for the host is never reached. */
export function siteOf(all: Placement[], claims: Collection<Claim>, read: Reader): Site | undefined {
  const { listener, host } = all[0]!;
  const claim = ownerOf(listener, host, claims, read);
  if (!claim) return undefined;
  const members = all.filter((placement) => placement.listener.id === claim.id);
  const obstacle = gateObstacle(claim, members);
  return { host, claim, members: obstacle ? members.map((member) => shut(member, obstacle)) : members, obstacle };
}

export function gateAt({ members }: Site): Gate | undefined {
  return members.find(({ ingress }) => ingress?.gate)?.ingress?.gate;
}

/** A host with a gate is a listener to itself, so that a connection made for another name gets 421 there. */
export function listenerAt(site: Site): HostListener {
  const { id, hostname, clientCheck } = site.claim;
  if (gateAt(site)) return { id, hostname: site.host, gated: true };
  return clientCheck?.own ? { id, hostname, gated: true } : { id, hostname };
}

/** The wildcards above a host that belong to the same listener, the narrowest first. */
export function widerHosts({ host, claim }: Site): string[] {
  const all = widenings(host);
  return all.slice(1, all.indexOf(claim.hostname) + 1);
}
