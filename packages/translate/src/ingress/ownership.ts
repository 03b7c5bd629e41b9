import type { Collection } from "@fairlead/collections";
import { type Aged, oldest } from "../precedence.ts";

/** An Ingress's wish for a host. It is narrow, so that editing an Ingress's paths does not reopen the question. */
export interface HostClaim extends Aged {
  proxy: string;
  host: string;
  shareWith: string[];
}

export interface HostOwner {
  source: Aged["source"];
  /** The owner's own namespace first. `*` stands for all. */
  sharedWith: string[];
}

export const ownerKey = (proxy: string, host: string) => `${proxy} ${host}`;

/** A host belongs to the namespace of the oldest Ingress that names it. Only that namespace can share it. */
export function deriveHostOwners(claims: Collection<HostClaim>): Collection<HostOwner> {
  return claims
    .index("hostClaimsByHost", ({ proxy, host }) => [ownerKey(proxy, host)])
    .map("hostOwners", (all) => {
      const { source } = oldest(all)!;
      const shared = all.flatMap((claim) => (claim.source.namespace === source.namespace ? claim.shareWith : []));
      return { source, sharedWith: [source.namespace!, ...new Set(shared.sort())] };
    });
}
