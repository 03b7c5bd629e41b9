import type { Any } from "@bufbuild/protobuf/wkt";
import { pack } from "@fairlead/envoy-api";
import {
  CompositePerRouteSchema,
  CompositeSchema,
  ExecuteFilterActionSchema,
} from "@fairlead/envoy-api/envoy/extensions/filters/http/composite/v3/composite_pb";
import { HeaderMutationSchema } from "@fairlead/envoy-api/envoy/extensions/filters/http/header_mutation/v3/header_mutation_pb";
import { ConfigSchema as SetFilterStateSchema } from "@fairlead/envoy-api/envoy/extensions/filters/http/set_filter_state/v3/set_filter_state_pb";
import type { HttpFilter } from "./feature.ts";

// A listener holds empty composite filters, and route tables fill these slots with whole filters. So guards can be
// stacked in any order, and adding one changes no listener and drains no connection.

/** Headers by which a proxy finds a request's route table. */
export const OWN_HEADER_PREFIX = "x-fairlead-";

/** How many guards a listener can have, and how many more a rule. Each request passes every slot, filled or not. */
export const MOST_GUARDS = 3;

/** The filters of one slot. Only the last may wait for a server: Envoy skips any that follow such a one. */
export type Guard = HttpFilter[];

export function emptySlot(name: string): HttpFilter {
  return { name, typedConfig: pack(CompositeSchema, {}) };
}

const slotsFor = (owner: string) => Array.from({ length: MOST_GUARDS }, (_, n) => emptySlot(`${owner}-guard-${n}`));

export const LISTENER_GUARDS = slotsFor("listener");
export const ROUTE_GUARDS = slotsFor("route");

/** Has the route chosen again, by the headers as they are now. */
export const REROUTE: HttpFilter = {
  name: "reroute",
  typedConfig: pack(SetFilterStateSchema, { clearRouteCache: true }),
};

/** The per-route or per-host settings that make the slots run these guards. */
export function fillGuards(slots: HttpFilter[], guards: Guard[]): Record<string, Any> {
  const settings = guards.map((filters, index) => {
    const typedConfig = pack(ExecuteFilterActionSchema, { filterChain: { typedConfig: filters } });
    const onNoMatch = { onMatch: { case: "action" as const, value: { name: "guard", typedConfig } } };
    return [slots[index]!.name, pack(CompositePerRouteSchema, { matcher: { onNoMatch } })];
  });
  return Object.fromEntries(settings);
}

export function removeRequestHeaders(names: string[]): HttpFilter[] {
  if (names.length === 0) return [];
  const requestMutations = names.map((value) => ({ action: { case: "remove" as const, value } }));
  return [{ name: "remove-headers", typedConfig: pack(HeaderMutationSchema, { mutations: { requestMutations } }) }];
}
