import type { Collection } from "@fairlead/collections";
import type { Guest } from "../hosts/placement.ts";
import type { BackendUse } from "../model/backend.ts";
import type { Listener } from "../model/listener.ts";
import type { Rule } from "../model/rule.ts";
import { byAge } from "../precedence.ts";
import { elect } from "./election.ts";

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
  return elect(
    "catchAlls",
    candidates,
    ({ listener }) => listener.id,
    (a, b) => Number(b.dedicated) - Number(a.dedicated) || byAge(a.rule, b.rule),
  );
}
