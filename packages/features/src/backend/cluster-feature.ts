import type { MessageInitShape } from "@bufbuild/protobuf";
import type { ClusterSchema } from "@fairlead/envoy-api/envoy/config/cluster/v3/cluster_pb";
import type { CircuitBreakers_ThresholdsSchema } from "@fairlead/envoy-api/envoy/config/cluster/v3/circuit_breaker_pb";
import type { HttpProtocolOptionsSchema } from "@fairlead/envoy-api/envoy/extensions/upstreams/http/v3/http_protocol_options_pb";
import type { z } from "zod";
import type { Draft } from "../feature.ts";

export type Cluster = Draft<MessageInitShape<typeof ClusterSchema>>;

/** One Envoy cluster in the making. Each feature of a backend edits it in turn. */
export interface ClusterDraft {
  readonly cluster: Cluster;
  readonly http: Draft<MessageInitShape<typeof HttpProtocolOptionsSchema>>;
  readonly limits: Draft<MessageInitShape<typeof CircuitBreakers_ThresholdsSchema>>;
}

export interface ClusterContext {
  /** What the proxy says to the backend. `Opaque` is the client's own TLS. */
  speaks: "HTTP1" | "HTTP2" | "TCP" | "Opaque" | "UDP";
  /** A name that the backend knows itself by. */
  hostname: string;
}

/** Something about how a backend is reached, however it was spelt: as a policy or an annotation. */
export interface ClusterFeature<T> {
  /** Accepts only what Envoy accepts. */
  schema: z.ZodType<T>;
  apply?(value: T, draft: ClusterDraft, context: ClusterContext): void;
}

export function clusterFeature<T>(feature: ClusterFeature<T>): ClusterFeature<T> {
  return feature;
}
