import { idOf } from "@fairlead/api";
import type { Collection } from "@fairlead/collections";
import type { Fault } from "../fault.ts";
import type { Placement } from "../hosts/placement.ts";
import { byAge } from "../precedence.ts";

/** Envoy rebuilds a host's table on each edit and scans it for each request. Each match of a rule counts as one. */
const MOST_RULES_PER_HOST = 20_000;

/** The youngest routes that a host has no room for, by id. */
function overflow(placements: Placement[]): [string, Fault][] {
  if (placements.reduce((sum, { rules }) => sum + rules.length, 0) <= MOST_RULES_PER_HOST) return [];
  const message = `Host "${placements[0]!.host}" has room for ${MOST_RULES_PER_HOST} matches on a listener, and older routes fill it. Remove some, or use another hostname.`;
  const fault = { reason: "TooManyRules", message, path: ["spec", "rules"] };
  let total = 0;
  return placements
    .toSorted((a, b) => byAge(a.rules[0]!, b.rules[0]!))
    .filter(({ rules }) => (total += rules.length) > MOST_RULES_PER_HOST)
    .map(({ rules }) => [idOf(rules[0]!.source), fault]);
}

/** A route that does not fit on one of its hosts is served on none. */
export function limitRules(requested: Collection<Placement>) {
  const crowdedOut = requested
    .index("requestedByHost", ({ listener, host, rules }) => (rules.length > 0 ? [`${listener.id} ${host}`] : []))
    .map("overflows", (all) => {
      const refused = overflow(all);
      return refused.length > 0 ? refused : undefined;
    })
    .flatMap("crowdedOut", (refused) => refused);
  const placements = requested.map("admittedPlacements", (placement, read) => {
    const [rule] = placement.rules;
    return rule && read.get(crowdedOut, idOf(rule.source)) ? undefined : placement;
  });
  return { placements, crowdedOut };
}
