import type { Any } from "@bufbuild/protobuf/wkt";
import { pack } from "@fairlead/envoy-api";
import {
  CompositePerRouteSchema,
  CompositeSchema,
  ExecuteFilterActionSchema,
} from "@fairlead/envoy-api/envoy/extensions/filters/http/composite/v3/composite_pb";
import { HeaderMutationSchema } from "@fairlead/envoy-api/envoy/extensions/filters/http/header_mutation/v3/header_mutation_pb";
import { ConfigSchema as SetFilterStateSchema } from "@fairlead/envoy-api/envoy/extensions/filters/http/set_filter_state/v3/set_filter_state_pb";
import { HttpRequestHeaderMatchInputSchema } from "@fairlead/envoy-api/envoy/type/matcher/v3/http_inputs_pb";
import type { z } from "zod";
import type { HttpFilter, RouteContext, RouteFeature, Slot } from "./feature.ts";
import { regexPredicate } from "./matchers.ts";
import { quoteRegex } from "./regex.ts";

// A listener holds empty composite filters, and route tables fill these slots with whole filters. So guards can be
// stacked in any order, and adding one changes no listener and drains no connection.

/** Headers by which a proxy finds a request's route table. */
export const OWN_HEADER_PREFIX = "x-fairlead-";

/** How many ExternalAuth filters a listener can have, and how many more a rule. */
export const MOST_GUARDS = 3;
/** How many slots the policies of a listener have, and how many more those of a rule, together with its filters. */
export const POLICY_SLOTS = 5;

/** The filters of one slot. Only the last may wait for a server: Envoy skips any that follow such a one. */
export type Guard = HttpFilter[];

export function emptySlot(name: string): HttpFilter {
  return { name, typedConfig: pack(CompositeSchema, {}) };
}

const slotsFor = (owner: string, length: number) => Array.from({ length }, (_, n) => emptySlot(`${owner}-guard-${n}`));

export const LISTENER_GUARDS = slotsFor("listener", MOST_GUARDS);
export const HOST_GUARDS = slotsFor("host", POLICY_SLOTS);
export const ROUTE_GUARDS = slotsFor("route", POLICY_SLOTS);

/** Has the route chosen again, by the headers as they are now. */
export const REROUTE: HttpFilter = {
  name: "reroute",
  typedConfig: pack(SetFilterStateSchema, { clearRouteCache: true }),
};

/** Below an exempt path only plain characters count, since a backend may read `..%2F` or `..;` as a way out of it. */
export function exemptPattern(paths: string[]): string {
  const each = paths.map((path) => quoteRegex(path) + (path.endsWith("/") ? "[A-Za-z0-9._~/-]*" : ""));
  return `(${each.join("|")})(\\?.*)?`;
}

function run(filters: HttpFilter[]) {
  // An action must run something, and a change of no header costs least.
  const chain = filters.length > 0 ? filters : [{ name: "nothing", typedConfig: pack(HeaderMutationSchema, {}) }];
  const typedConfig = pack(ExecuteFilterActionSchema, { filterChain: { typedConfig: chain } });
  return { onMatch: { case: "action" as const, value: { name: "guard", typedConfig } } };
}

function slotSettings({ filters, exemptPaths = [], exemptUpgrades, whenExempt = [] }: Slot): Any {
  const exemptions = [
    ...(exemptPaths.length > 0 ? [{ headerName: ":path", regex: exemptPattern(exemptPaths) }] : []),
    ...(exemptUpgrades ? [{ headerName: "upgrade", regex: "(?i)websocket" }] : []),
  ];
  const matchers = exemptions.map(({ headerName, regex }) => ({
    predicate: regexPredicate(pack(HttpRequestHeaderMatchInputSchema, { headerName }), regex),
    onMatch: run(whenExempt),
  }));
  const matcherType = matchers.length > 0 ? { case: "matcherList" as const, value: { matchers } } : undefined;
  return pack(CompositePerRouteSchema, { matcher: { matcherType, onNoMatch: run(filters) } });
}

/** The per-route or per-host settings that make the slots run these guards. */
export function fillGuards(slots: HttpFilter[], contents: Slot[]): Record<string, Any> {
  return Object.fromEntries(contents.map((slot, index) => [slots[index]!.name, slotSettings(slot)]));
}

/** A feature whose filters run in slots of its own. `filtersOf` gives a list for each. */
export function slotFeature<T>(
  names: string[],
  schema: z.ZodType<T>,
  filtersOf: (value: T, context: RouteContext) => HttpFilter[][],
): RouteFeature<T> {
  const slots = names.map(emptySlot);
  return {
    schema,
    filters: slots,
    perHost: true,
    apply(value, route, context) {
      const contents = filtersOf(value, context).map((filters) => ({ filters }));
      Object.assign(route.filterSettings, fillGuards(slots, contents));
    },
  };
}

export function removeRequestHeaders(names: string[]): HttpFilter[] {
  if (names.length === 0) return [];
  const requestMutations = names.map((value) => ({ action: { case: "remove" as const, value } }));
  return [{ name: "remove-headers", typedConfig: pack(HeaderMutationSchema, { mutations: { requestMutations } }) }];
}
