import type { ObjectRef } from "@fairlead/api";
import type { AuthCheck, RouteFeatures, TextMatch } from "@fairlead/features";
import type { BackendUse } from "./backend.ts";
import type { ClientCheck } from "./listener.ts";

export interface Match {
  /** A prefix matches whole segments, and ends in no slash unless it is the root. */
  path: TextMatch;
  method?: string;
  /** Names are in lower case. */
  headers?: (TextMatch & { name: string })[];
  query?: (TextMatch & { name: string })[];
}

/** A backend's share of a rule's traffic. */
export interface Share {
  /** Above 0. */
  weight: number;
  /** Undefined when the reference is broken: this share is then refused. */
  backend: BackendUse | undefined;
  /** Applied after the rule's own. */
  features?: RouteFeatures;
}

/** One match of a route's rule, or one path of an Ingress. */
export interface Rule {
  source: ObjectRef;
  created: string;
  /** The field that it came from, such as `["spec", "rules", 0]`. */
  field: (string | number)[];
  name?: string;
  match: Match;
  /** How specific the match is, the weightiest criterion first. Higher wins. */
  rank: number[];
  /** An Ingress's path as it is written, when it is matched as ingress-nginx would. */
  written?: { path: string; exact: boolean };
  /** A redirect or a page that comes with an annotation or another path. It gives way without complaint. */
  implied?: boolean;
  /** The canary Ingress that takes part in it. */
  canary?: ObjectRef;
  features: RouteFeatures;
  /** For each setting that a TrafficPolicy supplies, the policy's key. */
  origins?: Record<string, string>;
  /** With none, and no redirect, the rule answers 500. */
  shares: Share[];
  /** A fixed answer, in place of features and shares. */
  respond?: { status: number; why: string };
}

/** The status for a share whose backend is broken. A gRPC client reads 503 as UNAVAILABLE. */
export function brokenStatus({ source }: Rule): 500 | 503 {
  return source.kind === "GRPCRoute" ? 503 : 500;
}

export interface RouteConflict {
  proxy: string;
  host: string;
  path: string;
  winner: ObjectRef;
  loser: ObjectRef;
}

/** A host with more rules than this never falls through, so that its table can be split by path. */
export const LARGE_HOST = 200;

export interface HostListener {
  id: string;
  hostname: string;
  /** It asks more of TLS connections than the rest of its port does. */
  gated?: boolean;
}

/** What a port does with HTTP requests for one host, a wildcard, or `*`. */
export interface VirtualHost {
  proxy: string;
  port: number;
  tls: boolean;
  host: string;
  /** The listener that owns the host. On a connection that SNI gave to another, the answer is 421. */
  listener: HostListener;
  guards: AuthCheck[];
  /** From the listener's policies. */
  inherited: RouteFeatures;
  /** The first that matches wins. */
  rules: Rule[];
  /** Whether a request that matches no rule goes on to the nearest wildcard's virtual host. If not, it gets 404. */
  fallsThrough: boolean;
  /** Rules that an equal match hides. They are not among `rules`. */
  shadowed: { host: string; winner: Rule; loser: Rule }[];
}

/** What a port does with connections for one SNI name, a wildcard, or `*`. Ports without TLS have only `*`. */
export interface Chain {
  proxy: string;
  port: number;
  protocol: string;
  serverName: string;
  listener: HostListener;
  /** Set when TLS ends here. */
  tls?: { certificates: string[]; clientCheck?: ClientCheck };
  /** HTTP is routed by virtual hosts; other traffic follows one rule, and without one it is refused. */
  traffic: "HTTP" | Rule | undefined;
}
