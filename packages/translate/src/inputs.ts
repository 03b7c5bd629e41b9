import { type InstalledKind, KIND_NAMES, type KindName, type ObjectOf } from "@fairlead/api";
import type { Dataflow, Input } from "@fairlead/collections";
import type { IssuerEndpoints, LogFormat, ProxyConfigSpec } from "@fairlead/features";
import type { Way } from "./model/backend.ts";

/** What the operator decided when starting Fairlead. */
export interface Environment {
  controllerName: string;
  /** The controller's namespace, where an IngressClass's proxies run. */
  namespace: string;
  /** IP addresses or a hostname to publish on Ingresses in place of the proxies' own. */
  statusAddresses?: string[];
  /** The DNS suffix of Services. Default: `cluster.local`. */
  clusterDomain?: string;
  /** Lets tenants send plain-text traffic to hostnames outside the cluster. */
  allowExternalHostnames?: boolean;
  /** Set by commands that only read. They look nothing up, and take it that a look-up would succeed. */
  offline?: boolean;
  /** For tools that need only the names of certificates: each counts as sound, and none is read. */
  assumeCertificates?: boolean;
  /** Set in folder mode, where one Envoy serves every proxy and backends may be on loopback. */
  local?: { httpPort: number; httpsPort: number };
}

/** What the cluster says of a proxy's objects. */
export interface ProxyState {
  /** The load balancer's IP addresses or hostnames. */
  loadBalancer: string[];
  clusterIPs: string[];
  /** Whether at least one pod is available. */
  available: boolean;
  /** Why the objects could not be applied, or why no pod starts. */
  error?: string;
}

/** A value to fall back on when its source turns invalid. */
export type GoodValue =
  | { type: "issuer"; endpoints: IssuerEndpoints }
  | { type: "parameters"; uid?: string; settings: ProxyConfigSpec }
  | { type: "certificate"; chain: string; key: string }
  | { type: "logFormat"; format?: LogFormat; earlier?: LogFormat };

/** Envoy refused what was made from this object. It counts while the object is unchanged. */
export interface Refusal {
  /** `idOf` the object. */
  object: string;
  /** The proxy whose Envoy said so. Undefined in folder mode, where one Envoy serves all. */
  proxy?: string;
  /** `fingerprint` of the object as it was then. */
  fingerprint: string;
  message: string;
}

export interface Inputs {
  /** Each kind's objects, by `keyOf`. */
  objects: { [K in KindName]: Input<ObjectOf<K>> };
  /** By kind. */
  installed: Input<InstalledKind>;
  /** By proxy id. */
  proxyStates: Input<ProxyState>;
  /** The last value of each key of `Model.goodValues`, kept until `Model.goodValues` drops the key. */
  lastGood: Input<GoodValue>;
  /** By `refusalKey`. */
  refusals: Input<Refusal>;
  /** The way to the password verifier, under the key `VERIFIER`. */
  verifier: Input<Way>;
  /** The latest look-up of each of `Model.issuers`. */
  discoveries: Input<{ endpoints?: IssuerEndpoints; error?: string }>;
}

export function createInputs(graph: Dataflow): Inputs {
  return {
    objects: Object.fromEntries(KIND_NAMES.map((kind) => [kind, graph.input(kind)])) as Inputs["objects"],
    installed: graph.input("installed"),
    proxyStates: graph.input("proxyStates"),
    lastGood: graph.input("lastGood"),
    refusals: graph.input("refusals"),
    verifier: graph.input("verifier"),
    discoveries: graph.input("discoveries"),
  };
}
