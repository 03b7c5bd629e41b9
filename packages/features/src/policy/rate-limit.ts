import type { MessageInitShape } from "@bufbuild/protobuf";
import { pack } from "@fairlead/envoy-api";
import type { RateLimit_ActionSchema } from "@fairlead/envoy-api/envoy/config/route/v3/route_components_pb";
import { LocalRateLimitSchema } from "@fairlead/envoy-api/envoy/extensions/filters/http/local_ratelimit/v3/local_rate_limit_pb";
import { z } from "zod";
import { duration, millisecondsOf, protoDuration } from "../duration.ts";
import { headerName } from "../http-values.ts";
import { fraction } from "../matchers.ts";
import { addressRanges, cidrRange } from "./address-ranges.ts";
import { guardFeature } from "./guard-feature.ts";

/** Beyond these, the client that was seen longest ago is forgotten. */
const MOST_CLIENTS = 10_000;

const count = z
  .int()
  .min(1)
  .max(2 ** 31 - 1);

const schema = z
  .strictObject({
    requests: count.describe("How many requests a client may send in each period."),
    per: duration.refine((text) => millisecondsOf(text) >= 50, "must be 50ms or more").describe("The period."),
    burst: count.optional().describe("How many it may send at once. Default: `requests`."),
    header: headerName
      .optional()
      .describe("Tells clients apart by this header, after authentication. Default, and without it: by address."),
    except: addressRanges.optional().describe("Addresses and ranges that are not limited."),
    status: z.literal([429, 503]).optional().describe("The answer beyond the limit. Default: 429."),
  })
  .describe("Answers 429 with `Retry-After` to a client that sends too much. Each proxy pod counts by itself.");

type Action = MessageInitShape<typeof RateLimit_ActionSchema>;

/** Each way to tell a client: what Envoy notes of the request, and the keys that it notes them under. */
function clientKeys({
  header,
  except = [],
}: z.infer<typeof schema>): [key: string, action: Action["actionSpecifier"]][][] {
  const addressMatcher = { ranges: except.map(cidrRange), invertMatch: true };
  const limited: ReturnType<typeof clientKeys>[number] =
    except.length > 0
      ? [
          [
            "limited",
            { case: "remoteAddressMatch", value: { descriptorKey: "limited", descriptorValue: "yes", addressMatcher } },
          ],
        ]
      : [];
  // One IPv6 client has a whole /64 to choose from.
  const byAddress: typeof limited = [
    ...limited,
    ["masked_remote_address", { case: "maskedRemoteAddress", value: { v4PrefixMaskLen: 32, v6PrefixMaskLen: 64 } }],
  ];
  if (!header) return [byAddress];
  const headers = [{ name: header, headerMatchSpecifier: { case: "presentMatch" as const, value: false } }];
  return [
    [...limited, ["header", { case: "requestHeaders", value: { headerName: header, descriptorKey: "header" } }]],
    [
      ...byAddress,
      ["absent", { case: "headerValueMatch", value: { descriptorKey: "absent", descriptorValue: "yes", headers } }],
    ],
  ];
}

export const rateLimit = guardFeature({
  schema,
  stage: ({ header }) => (header ? "accounting" : "admission"),
  instant: true,
  resolve: (spec) => spec,
  filters(spec) {
    const { requests, per, burst = requests, status = 429 } = spec;
    const tokenBucket = { maxTokens: burst, tokensPerFill: requests, fillInterval: protoDuration(per) };
    const ways = clientKeys(spec);
    const typedConfig = pack(LocalRateLimitSchema, {
      statPrefix: "rate_limit",
      status: { code: status },
      filterEnabled: fraction(1),
      filterEnforced: fraction(1),
      rateLimits: ways.map((keys) => ({ actions: keys.map(([, actionSpecifier]) => ({ actionSpecifier })) })),
      // A key without a value gives each value a bucket of its own.
      descriptors: ways.map((keys) => ({ entries: keys.map(([key]) => ({ key })), tokenBucket })),
      maxDynamicDescriptors: MOST_CLIENTS,
      enableRetryAfterHeader: true,
      rateLimitedAsResourceExhausted: true,
    });
    return [[{ name: "rate-limit", typedConfig }]];
  },
});
