import type { KindName, ObjectRef, OwnerReference } from "@fairlead/api";
import type { BackendSettings } from "@fairlead/features";

/** `HTTP` leaves the version to the backend's own declaration. `Passthrough` carries the client's TLS. */
export type Transport = "HTTP" | "HTTP2" | "TCP" | "Passthrough" | "UDP";

/** A way in which something sends traffic to a backend. Equal uses share connections, whichever route they are from. */
export interface BackendUse {
  /** Made from the other fields. */
  name: string;
  /** A Service or an XBackend; with `way`, the object that gave the address. */
  target: Required<ObjectRef<KindName>>;
  port: number;
  transport: Transport;
  /** The user asked for TLS even if no policy does. */
  secure?: boolean;
  /** How that TLS differs from the usual. A BackendTLSPolicy replaces it. */
  tls?: Pick<BackendTls, "ca" | "clientCertificate" | "unverified"> & { hostname?: string; caSecret?: string };
  /** Each replaces the same setting of the target's BackendPolicy. */
  settings?: BackendSettings;
  way?: Way;
}

/** Where a server is and how to trust it, when no Service or XBackend says so. */
export interface Way {
  destination: Destination;
  tls?: BackendTls;
}

export interface BackendTls {
  sni: string;
  /** One of them must be in the certificate. */
  names: { type: "Hostname" | "URI"; value: string }[];
  /** PEM. Undefined means the system's roots. */
  ca?: string;
  /** A key of `Model.certificates`. */
  clientCertificate?: string;
  /** Any certificate will do. Only a class that stands in for ingress-nginx can ask for it. */
  unverified?: boolean;
}

export type Destination =
  | { type: "Endpoints" /** `namespace/name` */; service: string; portName: string }
  | { type: "Hostname"; hostname: string; port: number }
  | { type: "Socket"; path: string };

/** A backend as one proxy reaches it. */
export interface Backend {
  proxy: string;
  use: BackendUse;
  /** Undefined when it is broken, and `fault` says why. Nothing is then sent to it. */
  destination?: Destination;
  fault?: string;
  /** `Auto` is whichever HTTP version TLS negotiates. */
  protocol: "HTTP1" | "HTTP2" | "Auto" | "Raw";
  tls?: BackendTls;
  retryBudget?: { percent: number; interval: string; minimum: number };
  settings?: BackendSettings;
  /** The BackendPolicy that is in force. */
  policy?: ObjectRef;
}

export interface Endpoint {
  address: string;
  port: number;
  zone?: string;
}

/** The ready endpoints of a backend. */
export interface Endpoints {
  proxy: string;
  backend: string;
  endpoints: Endpoint[];
  /** The key of the Service that they belong to, if the backend's own has none. */
  fallback?: string;
  /** The proxy is to know their zones. */
  byZone?: boolean;
}

/** A headless Service that lets Kubernetes find the pods of an XBackend. */
export interface SelectorService {
  owner: OwnerReference;
  namespace: string;
  name: string;
  selector: Record<string, string>;
  port: number;
}
