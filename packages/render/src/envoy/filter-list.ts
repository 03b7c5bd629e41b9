import type { Any } from "@bufbuild/protobuf/wkt";
import {
  FEATURE_FILTERS,
  HOST_GUARDS,
  LIMIT_SLOTS,
  LISTENER_GUARDS,
  ROUTE_GUARDS,
  type Route,
} from "@fairlead/features";
import { SKIPPED } from "./scopes.ts";
import { SHARD_SLOT } from "./shards.ts";

/** The same for every listener, whatever its routes use: a change to it would drain connections. */
export const IDLE_FILTERS = [
  ...LISTENER_GUARDS,
  SHARD_SLOT,
  ...FEATURE_FILTERS,
  ...HOST_GUARDS,
  LIMIT_SLOTS.admission,
  ...ROUTE_GUARDS,
  LIMIT_SLOTS.accounting,
];

/**
 * A virtual host's filter settings, with each filter that none of its routes uses switched off, which spares a request
 * their cost. Envoy decides that from a request's first lookup. When that finds no route every filter runs, so a
 * guard is never skipped.
 */
export function withoutUnused(settings: Record<string, Any>, routes: Route[]): Record<string, Any> {
  const used = new Set(routes.flatMap(({ typedPerFilterConfig = {} }) => Object.keys(typedPerFilterConfig)));
  const unused = IDLE_FILTERS.filter(({ name }) => !used.has(name));
  return { ...Object.fromEntries(unused.map(({ name }) => [name, SKIPPED])), ...settings };
}
