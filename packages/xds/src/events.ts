import type { ResourceType } from "@fairlead/envoy-api";

/** Envoy refused this resource when it was sent alone. */
export interface Refusal {
  type: ResourceType;
  name: string;
  /** The id of the object at fault, where one can be named. */
  source?: string;
  /** Safe to show. */
  message: string;
}

export type StreamEvent =
  | { event: "pushed"; type: ResourceType; resources: number; removed: number; bytes: number }
  | { event: "acked" | "nacked"; type: ResourceType; elapsedMs: number }
  | ({ event: "refused" } & Refusal);

/** For logs and metrics. No event holds a token or the content of a resource. */
export type XdsEvent =
  | ({ target: string; pod?: string; peer: string } & (StreamEvent | { event: "connected" | "disconnected" }))
  | { event: "unauthenticated"; peer: string }
  | { event: "unidentified"; peer: string; error: unknown };
