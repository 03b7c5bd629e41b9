import { z } from "zod";
import { millisecondsOf, positiveDuration, protoDuration } from "../duration.ts";
import { clusterFeature } from "./cluster-feature.ts";

export const outlierEjection = clusterFeature({
  schema: z
    .strictObject({
      consecutiveErrors: z
        .int32()
        .min(1)
        .optional()
        .describe("5xx answers or failed connections in a row. Default: 5."),
      duration: positiveDuration
        .optional()
        .describe("How long it then gets no traffic. Repeats last longer, up to ten times this. Default: `30s`."),
      maxPercent: z.int().min(1).max(100).optional().describe("The most endpoints to leave out at once. Default: 50."),
    })
    .describe("Leaves out for a while an endpoint that keeps failing real requests."),
  apply({ consecutiveErrors = 5, duration = "30s", maxPercent = 50 }, { cluster }) {
    cluster.outlierDetection = {
      consecutive5xx: consecutiveErrors,
      interval: protoDuration("1s"),
      baseEjectionTime: protoDuration(duration),
      maxEjectionTime: protoDuration(millisecondsOf(duration) * 10),
      maxEjectionPercent: maxPercent,
      // Envoy would also eject by statistics, which nobody asked for.
      enforcingSuccessRate: 0,
      // A health check can pass while real requests fail.
      successfulActiveHealthCheckUnejectHost: false,
    };
  },
});
