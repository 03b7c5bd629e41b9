import type { MessageInitShape } from "@bufbuild/protobuf";
import type { Any } from "@bufbuild/protobuf/wkt";
import type { HeaderValueOptionSchema } from "@fairlead/envoy-api/envoy/config/core/v3/base_pb";
import type {
  RedirectActionSchema,
  RouteActionSchema,
  RouteMatchSchema,
  RouteSchema,
} from "@fairlead/envoy-api/envoy/config/route/v3/route_components_pb";
import type { z } from "zod";

/** The plain-object form of a message, which a feature may edit. */
export type Draft<T> = Exclude<T, { $typeName: string }>;

export type Route = MessageInitShape<typeof RouteSchema>;
export type RouteMatch = Draft<MessageInitShape<typeof RouteMatchSchema>>;
export type Redirect = Draft<MessageInitShape<typeof RedirectActionSchema>>;

export interface HeaderEdits {
  add: (Draft<MessageInitShape<typeof HeaderValueOptionSchema>> & { header: { key: string } })[];
  remove: string[];
}

export interface HttpFilter {
  name: string;
  typedConfig: Any;
}

/** What runs in one of a listener's slots. */
export interface Slot {
  filters: HttpFilter[];
  /** For these paths `whenExempt` runs instead. */
  exemptPaths?: string[];
  /** And for WebSockets. */
  exemptUpgrades?: boolean;
  whenExempt?: HttpFilter[];
}

/** One Envoy route in the making. Each feature of a rule edits it in turn. */
export interface RouteDraft {
  readonly match: RouteMatch;
  /** How to forward, unless `redirect` is set. */
  readonly forward: Draft<MessageInitShape<typeof RouteActionSchema>>;
  redirect?: Redirect;
  readonly requestHeaders: HeaderEdits;
  readonly responseHeaders: HeaderEdits;
  /** Settings for filters that every listener has, by their name. */
  readonly filterSettings: Record<string, Any>;
  /** Filters that run for this route alone, in order. */
  readonly guards: Slot[];
  /** Narrower routes that are tried first. */
  readonly before: Route[];
}

export interface RouteContext {
  /** The listener's port. */
  port: number;
  /** Whether the listener ends TLS. */
  tls: boolean;
  /** The host, when the route is served for only one. */
  host?: string;
  /** The prefix that the rule matches, if it matches by prefix. */
  prefix?: string;
  clusterOf: (backend: string) => string;
}

/** Something that a rule can do to a request, however it was spelt: as a filter, a policy or an annotation. */
export interface RouteFeature<T> {
  /** Accepts only what Envoy accepts. */
  schema: z.ZodType<T>;
  /** Filters that every listener holds, idle until a route has settings for them. */
  filters?: HttpFilter[];
  /** Whether it only sets `filterSettings`, which a host can hold once for all routes that have none of their own. */
  perHost?: boolean;
  apply(value: T, route: RouteDraft, context: RouteContext): void;
}

export function routeFeature<T>(feature: RouteFeature<T>): RouteFeature<T> {
  return feature;
}
