import type { Any } from "@bufbuild/protobuf/wkt";
import { idOf } from "@fairlead/api";
import { RateLimit_Action_MetaData_Source as Source } from "@fairlead/envoy-api/envoy/config/route/v3/route_components_pb";
import type { Route } from "../feature.ts";
import { emptySlot, exemptPattern, fillGuards } from "../guards.ts";
import { headerMatcher } from "../matchers.ts";
import type { PolicyGuard } from "./policy-guards.ts";
import { hasHeader, limiter, type RateLimit, type Trait } from "./rate-limit.ts";

// A filter on a route would count that route alone, and a rule makes a route of each match. So the rate limits of
// rules are counted by their host, and each route is marked with those that apply to it.

const MARKS = "fairlead.limits";

/** Limits by address come before a rule's guards, to shield them. Those by a header come after, as guards set it. */
export const LIMIT_SLOTS = { admission: emptySlot("address-limits"), accounting: emptySlot("header-limits") };

export const isCounted = ({ feature, broken }: PolicyGuard) => feature === "rateLimit" && !broken;

function markOf({ source, value }: PolicyGuard): string {
  const { requests, per } = value as RateLimit;
  return `${idOf(source)} ${requests}/${per}`;
}

export function limitMarks(guards: PolicyGuard[] = []): Route["metadata"] {
  const marks = guards.filter(isCounted).map((guard) => [markOf(guard), "yes"]);
  return marks.length > 0 ? { filterMetadata: { [MARKS]: Object.fromEntries(marks) } } : undefined;
}

function markedRoute(guard: PolicyGuard): Trait {
  const key = markOf(guard);
  const metadataKey = { key: MARKS, path: [{ segment: { case: "key" as const, value: key } }] };
  const value = { descriptorKey: key, metadataKey, source: Source.ROUTE_ENTRY };
  return { key, actionSpecifier: { case: "metadata", value } };
}

function anyRoute(guard: PolicyGuard): Trait {
  const key = `listener ${markOf(guard)}`;
  return { key, actionSpecifier: { case: "genericKey", value: { descriptorKey: key, descriptorValue: "yes" } } };
}

function traitsOf(guard: PolicyGuard, reach: Trait): Trait[] {
  if (guard.exemptPaths.length === 0) return [reach];
  const exempt = { type: "Regex" as const, value: exemptPattern(guard.exemptPaths) };
  return [reach, hasHeader("guarded", headerMatcher(":path", exempt, true))];
}

/** A host's filter settings, for the guards of all its rules, and for the limits of its listener that wait for those. */
export function limitCounters(guards: PolicyGuard[], ofListener: PolicyGuard[]): Record<string, Any> {
  const distinct = new Map(guards.filter(isCounted).map((guard) => [markOf(guard), guard]));
  const all = [
    ...ofListener.map((guard) => ({ guard, reach: anyRoute(guard) })),
    ...Array.from(distinct.values(), (guard) => ({ guard, reach: markedRoute(guard) })),
  ];
  const settings = Object.entries(LIMIT_SLOTS).map(([stage, slot]) => {
    const limits = all
      .filter(({ guard }) => guard.stage === stage)
      .map(({ guard, reach }) => ({ limit: guard.value as RateLimit, traits: traitsOf(guard, reach) }));
    const statuses = new Set(limits.map(({ limit }) => limit.status));
    const filters = [...statuses].map((status) => limiter(limits.filter(({ limit }) => limit.status === status)));
    return fillGuards([slot], filters.length > 0 ? [{ filters }] : []);
  });
  return Object.assign({}, ...settings);
}
