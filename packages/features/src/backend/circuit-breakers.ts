import { z } from "zod";
import { clusterFeature } from "./cluster-feature.ts";

const limit = (least: number) => z.int32().min(least).optional();

export const circuitBreakers = clusterFeature({
  schema: z
    .strictObject({
      maxConnections: limit(1).describe("Open connections. Further HTTP requests wait for one."),
      maxPendingRequests: limit(1).describe("Requests that wait for a connection. Further ones get 503."),
      maxRequests: limit(1).describe("Requests under way. Further ones get 503."),
      maxRetries: limit(0).describe("Retries under way. A retry budget takes its place."),
    })
    .describe("The most that each proxy pod asks of the backend at once. Default: no limits."),
  apply(value, { limits }) {
    for (const name of ["maxConnections", "maxPendingRequests", "maxRequests", "maxRetries"] as const)
      limits[name] = value[name] ?? limits[name];
  },
});
