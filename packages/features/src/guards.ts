import type { Any } from "@bufbuild/protobuf/wkt";
import { pack } from "@fairlead/envoy-api";
import {
  CompositePerRouteSchema,
  CompositeSchema,
  ExecuteFilterActionSchema,
} from "@fairlead/envoy-api/envoy/extensions/filters/http/composite/v3/composite_pb";
import { HeaderMutationSchema } from "@fairlead/envoy-api/envoy/extensions/filters/http/header_mutation/v3/header_mutation_pb";
import type { HttpFilter } from "./feature.ts";

// A listener holds two empty composite filters, and route tables fill them with whole filters. So guards can be
// stacked in any order, and adding one changes no listener and drains no connection.

/** Headers by which a proxy finds a request's route table. */
export const OWN_HEADER_PREFIX = "x-fairlead-";

export const LISTENER_GUARDS: HttpFilter = { name: "listener-guards", typedConfig: pack(CompositeSchema, {}) };
export const ROUTE_GUARDS: HttpFilter = { name: "route-guards", typedConfig: pack(CompositeSchema, {}) };

/** The per-route or per-host settings that make `slot` run these filters. */
export function fillGuards(slot: HttpFilter, filters: HttpFilter[]): Record<string, Any> {
  if (filters.length === 0) return {};
  const typedConfig = pack(ExecuteFilterActionSchema, { filterChain: { typedConfig: filters } });
  const onNoMatch = { onMatch: { case: "action" as const, value: { name: "guards", typedConfig } } };
  return { [slot.name]: pack(CompositePerRouteSchema, { matcher: { onNoMatch } }) };
}

export function removeRequestHeaders(names: string[]): HttpFilter[] {
  if (names.length === 0) return [];
  const requestMutations = names.map((value) => ({ action: { case: "remove" as const, value } }));
  return [{ name: "remove-headers", typedConfig: pack(HeaderMutationSchema, { mutations: { requestMutations } }) }];
}
