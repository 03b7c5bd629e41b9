import type { ObjectRef } from "@fairlead/api";
import type { ServedCertificate } from "../certificates.ts";

export interface Question {
  /** Its scheme is http, https, grpc, grpcs, tls, tcp or udp. With none, http is meant. */
  url: string;
  method?: string;
  /** Each as `Name: value`. */
  headers?: string[];
}

export type Link = "class" | "gateway" | "listener" | "route" | "rule" | "backend" | "certificate";

/** What was found at one link of the chain. A link may have several steps. */
export interface Step {
  link: Link;
  /** `unknown` when it depends on something that cannot be seen. */
  verdict: "ok" | "warning" | "unknown" | "broken";
  message: string;
  object?: ObjectRef;
  /** The field of `object` that is meant. */
  path?: (string | number)[];
  details?: string[];
  /** What to change. It may have several lines. */
  fix?: string;
}

export interface Destination {
  weight: number;
  percent: number;
  /** Absent when the reference is broken. */
  backend?: ObjectRef;
  port?: number;
  /** Set when this share reaches no backend: the proxy's answer, or `closed` for a connection. */
  failure?: number | "closed";
}

export type Outcome = {
  summary: string;
  /** It holds only if all of these admit the request, which is not predicted. */
  guards?: string[];
} & (
  | { type: "forward"; destinations: Destination[] }
  | { type: "redirect"; status: number; location: string }
  | { type: "respond"; status: number }
  // No proxy takes the connection, or it closes it.
  | { type: "refuse" }
  | { type: "unknown" }
);

export interface AppliedFeature {
  name: string;
  /** With anything that may be a credential left out. */
  settings: unknown;
  /** In words, such as `HTTPRoute shop/cart spec.rules[0]`. */
  from: string;
}

/** The request's way through one Gateway, or through an IngressClass's own proxies, up to the first broken link. */
export interface Journey {
  /** Absent when no Gateway comes into question. */
  gateway?: ObjectRef;
  addresses: string[];
  steps: Step[];
  outcome: Outcome;
  features: AppliedFeature[];
  certificate?: ServedCertificate;
  /** Whether every such request reaches a backend, or gets an answer that was asked for, such as a redirect. */
  reaches: boolean;
}

export interface Explanation {
  /** As in `GET http://shop.test/cart`, without credentials. */
  request: string;
  /** At least one. Those that reach come first. */
  journeys: Journey[];
  /** Whether any journey does. */
  reaches: boolean;
}
