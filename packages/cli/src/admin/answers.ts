// What /api/v1 answers. The web page is written against these types.
import type { ObjectRef } from "@fairlead/api";
import type { Finding } from "@fairlead/diagnose";
import type { Match, RouteConflict } from "@fairlead/translate";

export type { ObjectRef } from "@fairlead/api";
export type { Explanation, Journey } from "@fairlead/diagnose";

export type State = "ok" | "warning" | "broken";

/** A link of the chain. `note` says what is wrong with it. */
export interface Health {
  state: State;
  note?: string;
}

export type RouteCounts = Record<State, number>;

export interface Page<Item> {
  /** How many match, on all pages. */
  total: number;
  offset: number;
  limit: number;
  items: Item[];
}

/** What is wrong with an object or, in folder mode, with a file. */
export type Problem = Omit<Finding, "object"> & { object?: ObjectRef; location?: { file: string; line?: number } };

export interface Problems {
  problems: Problem[];
  routing: { conflicts: RouteConflict[] };
  offset: number;
  limit: number;
  total: { problems: number; conflicts: number };
}

export interface Overview {
  controllerName: string;
  mode: "cluster" | "folder";
  errors: number;
  warnings: number;
  gateways: number;
  routes: RouteCounts;
}

export interface ListenerSummary extends Health {
  id: string;
  name: string;
  protocol: string;
  port: number;
  hostname: string;
  routes: RouteCounts;
}

/** A Gateway, or an IngressClass that has proxies of its own. */
export interface GatewaySummary extends Health {
  id: string;
  object: ObjectRef;
  class: Health & { object: ObjectRef };
  addresses: string[];
  listeners: ListenerSummary[];
}

/** A route's link to one listener or, without `listener`, to a parent that does not take it. */
export interface Parent extends Health {
  /** The id of the Gateway, or of whatever else the route names. */
  gateway: string;
  listener?: string;
}

/** `state` is that of the reference. */
export interface BackendSummary extends Health {
  object: ObjectRef;
  port?: number | string;
  /** How many are ready. Absent for a hostname, and for a backend that no proxy uses. */
  endpoints?: number;
  hostname?: string;
}

/** A route or an Ingress. */
export interface RouteSummary extends Health {
  id: string;
  object: ObjectRef;
  hostnames: string[];
  paths: string[];
  parents: Parent[];
  backends: BackendSummary[];
}

export interface ShownFeature {
  name: string;
  settings: unknown;
}

export interface RuleSummary {
  field: (string | number)[];
  path: Match["path"];
  method?: string;
  /** The names of what it matches on. */
  headers: string[];
  query: string[];
  backends: { object?: ObjectRef; port?: number; weight: number; features: ShownFeature[] }[];
  features: ShownFeature[];
  respond?: { status: number; why: string };
}

export interface RouteDetail extends RouteSummary {
  problems: Finding[];
  /** Those that a listener holds. */
  rules: RuleSummary[];
}

export interface ProxyPod {
  name: string;
  /** `unknown` when it may be connected to a replica that did not answer. */
  config: "current" | "updating" | "disconnected" | "unknown";
  connectedAt?: string;
  /** The controller pod that serves it. */
  replica?: string;
}

export interface ProxySummary {
  id: string;
  object: ObjectRef;
  /** Its Deployment or DaemonSet. */
  workload: { namespace: string; name: string };
  addresses: string[];
  error?: string;
  /** The ids of the objects that were set aside because Envoy refused them. */
  refused: string[];
  pods: ProxyPod[];
}

export interface Proxies {
  proxies: ProxySummary[];
  /** Why pods may be missing from the answer. */
  caveats: string[];
}
