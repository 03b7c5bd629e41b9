import type { MessageInitShape } from "@bufbuild/protobuf";
import { pack } from "@fairlead/envoy-api";
import type {
  HeaderMatcherSchema,
  RateLimit_ActionSchema,
} from "@fairlead/envoy-api/envoy/config/route/v3/route_components_pb";
import { LocalRateLimitSchema } from "@fairlead/envoy-api/envoy/extensions/filters/http/local_ratelimit/v3/local_rate_limit_pb";
import { z } from "zod";
import { duration, millisecondsOf, protoDuration } from "../duration.ts";
import type { HttpFilter } from "../feature.ts";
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

export type RateLimit = z.infer<typeof schema>;

/** Something that Envoy notes of a request, under a key. A request of which it cannot be noted is not counted. */
export interface Trait {
  key: string;
  actionSpecifier: MessageInitShape<typeof RateLimit_ActionSchema>["actionSpecifier"];
}

export function hasHeader(key: string, header: MessageInitShape<typeof HeaderMatcherSchema>): Trait {
  const value = { descriptorKey: key, descriptorValue: "yes", headers: [header] };
  return { key, actionSpecifier: { case: "headerValueMatch", value } };
}

function outside(ranges: string[]): Trait {
  const addressMatcher = { ranges: ranges.map(cidrRange), invertMatch: true };
  const value = { descriptorKey: "limited", descriptorValue: "yes", addressMatcher };
  return { key: "limited", actionSpecifier: { case: "remoteAddressMatch", value } };
}

const ADDRESS: Trait = {
  key: "masked_remote_address",
  // One IPv6 client has a whole /64 to choose from.
  actionSpecifier: { case: "maskedRemoteAddress", value: { v4PrefixMaskLen: 32, v6PrefixMaskLen: 64 } },
};

/** Each way to tell a client. No request has more than one. */
function identities({ header }: RateLimit): Trait[][] {
  if (!header) return [[ADDRESS]];
  const value = { headerName: header, descriptorKey: "header" };
  const absent = hasHeader("absent", { name: header, headerMatchSpecifier: { case: "presentMatch", value: false } });
  return [[{ key: "header", actionSpecifier: { case: "requestHeaders", value } }], [ADDRESS, absent]];
}

/** One filter for limits that have the same status. Each counts the requests that have its traits. */
export function limiter(limits: { limit: RateLimit; traits: Trait[] }[]): HttpFilter {
  const counts = limits.flatMap(({ limit, traits }) => {
    const { requests, per, burst = requests, except = [] } = limit;
    const tokenBucket = { maxTokens: burst, tokensPerFill: requests, fillInterval: protoDuration(per) };
    const counted = except.length > 0 ? [...traits, outside(except)] : traits;
    return identities(limit).map((identity) => ({ traits: [...counted, ...identity], tokenBucket }));
  });
  const typedConfig = pack(LocalRateLimitSchema, {
    statPrefix: "rate_limit",
    status: { code: limits[0]!.limit.status ?? 429 },
    filterEnabled: fraction(1),
    filterEnforced: fraction(1),
    rateLimits: counts.map(({ traits }) => ({ actions: traits.map(({ actionSpecifier }) => ({ actionSpecifier })) })),
    // A key without a value gives each value a bucket of its own.
    descriptors: counts.map(({ traits, tokenBucket }) => ({
      entries: traits.map(({ key }) => ({ key })),
      tokenBucket,
    })),
    maxDynamicDescriptors: MOST_CLIENTS,
    enableRetryAfterHeader: true,
    rateLimitedAsResourceExhausted: true,
  });
  return { name: "rate-limit", typedConfig };
}

export const rateLimit = guardFeature({
  schema,
  stage: ({ header }) => (header ? "accounting" : "admission"),
  instant: true,
  resolve: (limit) => limit,
  filters: (limit) => [[limiter([{ limit, traits: [] }])]],
});
