import type { MessageInitShape } from "@bufbuild/protobuf";
import { pack } from "@fairlead/envoy-api";
import type { RetryPolicySchema } from "@fairlead/envoy-api/envoy/config/route/v3/route_components_pb";
import { PreviousHostsPredicateSchema } from "@fairlead/envoy-api/envoy/extensions/retry/host/previous_hosts/v3/previous_hosts_pb";
import { z } from "zod";
import { duration, millisecondsOf, protoDuration } from "./duration.ts";
import { routeFeature } from "./feature.ts";
import { headerName } from "./http-values.ts";
import { headerMatcher } from "./matchers.ts";

export const RETRY_CONDITIONS = [
  "connect-failure",
  "refused-stream",
  "reset-before-request",
  "reset",
  "gateway-error",
  "5xx",
  "cancelled",
  "deadline-exceeded",
  "internal",
  "resource-exhausted",
  "unavailable",
] as const;

const schema = z.strictObject({
  attempts: z
    .int()
    .min(0)
    .max(2 ** 31 - 1)
    .optional()
    .describe("Tries after the first. 0 turns retries off. Default: 1."),
  codes: z.array(z.int().min(400).max(599)).optional().describe("Status codes that are retried."),
  on: z
    .array(z.enum(RETRY_CONDITIONS))
    .optional()
    .describe("Other failures that are retried. Default: `connect-failure`, `refused-stream` and `reset`."),
  methods: z.array(headerName).min(1).optional().describe("The only methods that are retried. Default: all."),
  backoff: duration.optional().describe("The base of the jittered, growing wait between tries. Default: `25ms`."),
});

const ELSEWHERE = [
  {
    name: "previous-hosts",
    configType: { case: "typedConfig" as const, value: pack(PreviousHostsPredicateSchema, {}) },
  },
];

function retryPolicy(value: z.infer<typeof schema>): MessageInitShape<typeof RetryPolicySchema> {
  const { attempts = 1, codes = [], on = ["connect-failure", "refused-stream", "reset"], backoff } = value;
  return {
    retryOn: [...on, ...(codes.length > 0 ? ["retriable-status-codes"] : [])].join(","),
    numRetries: attempts,
    retriableStatusCodes: codes,
    retriableRequestHeaders: value.methods?.map((method) => headerMatcher(":method", { type: "Exact", value: method })),
    retryBackOff: backoff ? { baseInterval: protoDuration(Math.max(1, millisecondsOf(backoff))) } : undefined,
    retryHostPredicate: ELSEWHERE,
    hostSelectionRetryMaxAttempts: 3n,
  };
}

/** For rules that say nothing of retries: only requests that no backend has seen, which is safe for any method. */
export const DEFAULT_RETRY_POLICY = retryPolicy({
  attempts: 2,
  on: ["connect-failure", "refused-stream", "reset-before-request"],
});

export const retries = routeFeature({
  schema,
  apply(value, { forward }) {
    forward.retryPolicy = retryPolicy(value);
  },
});
