import type { Collection, Reader } from "@fairlead/collections";
import { widenings } from "../hostnames.ts";
import type { BackendUse } from "../model/backend.ts";
import { type Claim, hostKey, type Listener } from "../model/listener.ts";
import type { Rule } from "../model/rule.ts";
import type { Aged } from "../precedence.ts";

export type Place = Pick<Listener, "id" | "proxy" | "port" | "protocol">;

/** What one object puts on one hostname of one listener. Routes and Ingresses meet here. */
export interface Placement {
  listener: Place;
  /** Where the object's hostname and the listener's intersect. */
  host: string;
  /** The object's own hostname, by which its rules rank. */
  named: string;
  rules: Rule[];
  uses: BackendUse[];
  ingress?: Aged & {
    /** Whether a rule names the host, and not only `tls`. */
    routes: boolean;
    defaultRule?: Rule;
    certificate?: string;
    /** The namespaces that the host's owner admits, or `*`. */
    sharedWith: string[];
  };
}

export function placed(owner: string, placement: Placement): [string, Placement] {
  return [`${placement.listener.id} ${placement.host} ${owner}`, placement];
}

export function sharesWith({ ingress }: Placement, namespace: string | undefined): boolean {
  return ingress?.sharedWith.some((allowed) => allowed === "*" || allowed === namespace) ?? false;
}

/** A request picks the listener with the narrowest hostname that covers its own, and never falls to another. */
export function ownerOf(
  port: Omit<Place, "id">,
  host: string,
  claims: Collection<Claim>,
  read: Reader,
): Claim | undefined {
  for (const hostname of widenings(host)) {
    const claim = read.get(claims, hostKey(port, hostname));
    if (claim) return claim;
  }
  return undefined;
}
