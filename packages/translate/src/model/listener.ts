import type { LabelSelector, ObjectRef } from "@fairlead/api";
import type { AuthCheck, RouteFeatures } from "@fairlead/features";
import type { Fault } from "../fault.ts";
import type { BackendUse } from "./backend.ts";

export type RouteKind = "HTTPRoute" | "GRPCRoute" | "TLSRoute" | "TCPRoute" | "UDPRoute";

export interface AllowedNamespaces {
  from?: string;
  selector?: LabelSelector;
}

/** What a route needs to know of a listener to attach to it. */
export interface Listener {
  /** `<id of the parent>#<name>`. */
  id: string;
  /** A Gateway, ListenerSet or IngressClass. */
  parent: ObjectRef;
  name: string;
  proxy: string;
  port: number;
  protocol: string;
  /** `*` when it has none. */
  hostname: string;
  passthrough: boolean;
  kinds: RouteKind[];
  namespaces: AllowedNamespaces;
}

/** `IfShown` refuses a bad certificate but not the lack of one. `Optional` refuses no client. */
export const CLIENT_MODES = ["Required", "IfShown", "Optional"] as const;

/** What a TLS handshake asks of the client. */
export interface ClientCheck {
  mode: (typeof CLIENT_MODES)[number];
  /** In place of the port's CAs: PEM from the Secret of this key, and how many CAs may stand between. */
  own?: { secret: string; ca: string; crl?: string; depth?: number };
}

/** The one listener that owns a hostname on a port. It owns it even while it cannot serve, so no request falls past it. */
export interface Claim extends Pick<Listener, "id" | "proxy" | "port" | "protocol" | "hostname" | "passthrough"> {
  serving: boolean;
  /** Keys of `Model.certificates`. */
  certificates: string[];
  clientCheck?: ClientCheck;
  /** Checks that come before routing. When one of them is broken, every request is refused. */
  guards: AuthCheck[] | "broken";
  /** From its policies: guards that come before any rule's, and settings for rules that have none of their own. */
  inherited: RouteFeatures;
  uses: BackendUse[];
}

/** A port of a proxy. */
export interface Port {
  proxy: string;
  port: number;
  /** `TLS` stands for HTTPS and TLS listeners, which can share a port. */
  protocol: "HTTP" | "TLS" | "TCP" | "UDP";
  /** Its listeners' hostnames. `*` alone when one has none, or when there are too many to list for each. */
  hostnames: string[];
}

export interface Certificate {
  /** What is served: the Secret's own pair or, beside a `fault`, its last good one. */
  pair?: { chain: string; key: string };
  fault?: string;
  /** A proxy that refused the pair does without it. */
  refusals?: Fault[];
}

/** The CAs that a port's clients are checked against. */
export interface ClientTrust {
  proxy: string;
  port: number;
  pem: string;
}

/** The key of a port, in `Model.ports`. */
export function portKey(proxy: string, port: number, protocol: string): string {
  return `${proxy} ${protocol === "UDP" ? "udp" : "tcp"}${port}`;
}

/** The key of a hostname on a port, in `Model.claims`, `Model.virtualHosts` and `Model.chains`. */
export function hostKey(
  { proxy, port, protocol }: { proxy: string; port: number; protocol: string },
  host: string,
): string {
  return `${portKey(proxy, port, protocol)} ${host}`;
}
