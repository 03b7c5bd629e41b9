import type { Collection } from "@fairlead/collections";
import type { Guest } from "../hosts/placement.ts";
import type { BackendUse } from "../model/backend.ts";
import type { Listener } from "../model/listener.ts";
import type { Rule } from "../model/rule.ts";
import { oldest } from "../precedence.ts";

/** A default backend that could take every request that nothing else on a listener does. */
export interface CatchAll {
  listener: Listener;
  ingress: Guest;
  rule: Rule;
  uses: BackendUse[];
  /** Whether its Ingress has no rules, and so exists for just this. */
  dedicated: boolean;
}

/** By listener id. */
export function chooseCatchAlls(candidates: Collection<CatchAll>): Collection<CatchAll> {
  return candidates
    .index("catchAllsByListener", ({ listener }) => [listener.id])
    .map("catchAlls", (all) => {
      const dedicated = all.filter((candidate) => candidate.dedicated);
      const rule = oldest((dedicated.length > 0 ? dedicated : all).map((candidate) => candidate.rule));
      return all.find((candidate) => candidate.rule === rule);
    });
}
