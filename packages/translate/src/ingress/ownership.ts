import type { Collection } from "@fairlead/collections";
import { type Aged, byAge, oldest } from "../precedence.ts";
import { asGuest, combine, type Influence } from "./nginx/neighbours.ts";

/** An Ingress's wish for a host. It is narrow, so that editing an Ingress's paths does not reopen the question. */
export interface HostClaim extends Aged {
  proxy: string;
  host: string;
  shareWith: string[];
  /** An extra host is one that an annotation adds. It gives way to any other claim, and a canary claims nothing. */
  by: "rule" | "tls" | "extra" | "canary";
  secured?: boolean;
  influence?: Influence;
}

export interface HostOwner {
  source: Aged["source"];
  /** The owner's own namespace first. `*` stands for all. */
  sharedWith: string[];
  /** The Ingress whose extra host this is, when no rule names it. */
  addedBy?: Aged["source"];
  /** Undefined unless an Ingress of the host has ingress-nginx's ways. */
  influence?: Influence;
  /** Whether the host has TLS. It is only worked out for an Ingress that waits for that. */
  secured?: boolean;
}

export const isAdmitted = (sharedWith: string[], { source }: Aged) =>
  sharedWith.includes("*") || sharedWith.includes(source.namespace!);

export const ownerKey = (proxy: string, host: string) => `${proxy} ${host}`;

/** A host belongs to the namespace of the oldest Ingress that names it. Only that namespace can share it. */
export function deriveHostOwners(claims: Collection<HostClaim>): Collection<HostOwner> {
  return claims
    .index("hostClaimsByHost", ({ proxy, host }) => [ownerKey(proxy, host)])
    .map("hostOwners", (all): HostOwner | undefined => {
      const extra = (claims: HostClaim[]) => oldest(claims.filter(({ by }) => by === "extra"));
      const { source } = oldest(all.filter(({ by }) => by === "rule" || by === "tls")) ?? extra(all) ?? {};
      if (!source) return undefined;
      const shared = all
        .filter((claim) => claim.shareWith.length > 0 && claim.source.namespace === source.namespace)
        .flatMap(({ shareWith }) => shareWith);
      const sharedWith = [source.namespace!, ...new Set(shared.sort())];

      const admitted = all.filter((claim) => isAdmitted(sharedWith, claim));
      const addedBy = admitted.some(({ by }) => by === "rule") ? undefined : extra(admitted)?.source;
      const influences = admitted
        .filter((claim) => claim.influence)
        .sort(byAge)
        .map((claim) => (claim.source.namespace === source.namespace ? claim.influence! : asGuest(claim.influence!)));
      const influence = influences.length > 0 ? combine(influences) : undefined;
      const secured = influence?.followsTls && admitted.some((claim) => claim.secured && claim.by !== "canary");
      return { source, sharedWith, addedBy, influence, secured };
    });
}
