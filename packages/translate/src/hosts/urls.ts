import type { Collection } from "@fairlead/collections";
import type { Claim } from "../model/listener.ts";
import { ownerOf, type Placement } from "./placement.ts";

/** The URLs at which each placement can be reached. */
export function deriveUrls(
  placements: Collection<Placement>,
  claims: Collection<Claim>,
  wanted: boolean,
): Collection<string[]> {
  return placements.map("urls", ({ listener, host, rules }, read) => {
    const claim = wanted && rules.length > 0 ? ownerOf(listener, host, claims, read) : undefined;
    if (claim?.id !== listener.id || !claim.serving) return undefined;
    const origin = `${listener.protocol.toLowerCase()}://${host}:${listener.port}`;
    return listener.protocol.startsWith("HTTP")
      ? [...new Set(rules.map(({ match }) => origin + match.path.value))]
      : [origin];
  });
}
