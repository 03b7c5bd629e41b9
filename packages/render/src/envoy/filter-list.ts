import type { Any } from "@bufbuild/protobuf/wkt";
import { pack } from "@fairlead/envoy-api";
import { FilterChainConfigSchema } from "@fairlead/envoy-api/envoy/extensions/filters/http/filter_chain/v3/filter_chain_pb";
import {
  FEATURE_FILTERS,
  HOST_GUARDS,
  LIMIT_SLOTS,
  LISTENER_GUARDS,
  ROUTE_GUARDS,
  ROUTE_PAGE_SLOT,
  type Route,
} from "@fairlead/features";
import { SKIPPED } from "./scopes.ts";
import { SHARD_SLOT } from "./shards.ts";

/** The same for every listener, whatever its routes use: a change to it would drain connections. */
const IDLE_FILTERS = [
  ...LISTENER_GUARDS,
  SHARD_SLOT,
  ...FEATURE_FILTERS,
  ...HOST_GUARDS,
  ROUTE_PAGE_SLOT,
  LIMIT_SLOTS.admission,
  ...ROUTE_GUARDS,
  LIMIT_SLOTS.accounting,
];

/** They are installed as one, so that the many hosts that use none can switch them off with one small entry. */
export const OPTIONAL_FILTERS = {
  name: "optional",
  typedConfig: pack(FilterChainConfigSchema, { defaultFilterChain: { filters: IDLE_FILTERS } }),
};

/**
 * A virtual host's filter settings, with each filter that none of its routes uses switched off, which spares a request
 * their cost. Envoy decides that from a request's first lookup. When that finds no route every filter runs, so a
 * guard is never skipped.
 */
export function withoutUnused(settings: Record<string, Any>, routes: Route[]): Record<string, Any> {
  const used = new Set(routes.flatMap(({ typedPerFilterConfig = {} }) => Object.keys(typedPerFilterConfig)));
  if (used.size + Object.keys(settings).length === 0) return { [OPTIONAL_FILTERS.name]: SKIPPED };
  const unused = IDLE_FILTERS.filter(({ name }) => !used.has(name));
  return { ...Object.fromEntries(unused.map(({ name }) => [name, SKIPPED])), ...settings };
}
