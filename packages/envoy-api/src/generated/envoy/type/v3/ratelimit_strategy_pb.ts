// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenEnum, GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { enumDesc, fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { RateLimitUnit } from "./ratelimit_unit_pb.ts";
import { file_envoy_type_v3_ratelimit_unit } from "./ratelimit_unit_pb.ts";
import type { TokenBucket } from "./token_bucket_pb.ts";
import { file_envoy_type_v3_token_bucket } from "./token_bucket_pb.ts";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_type_v3_ratelimit_strategy: GenFile = /*@__PURE__*/
  fileDesc("CiZlbnZveS90eXBlL3YzL3JhdGVsaW1pdF9zdHJhdGVneS5wcm90bxINZW52b3kudHlwZS52MyKLAwoRUmF0ZUxpbWl0U3RyYXRlZ3kSRgoMYmxhbmtldF9ydWxlGAEgASgOMiwuZW52b3kudHlwZS52My5SYXRlTGltaXRTdHJhdGVneS5CbGFua2V0UnVsZUIASAASVgoWcmVxdWVzdHNfcGVyX3RpbWVfdW5pdBgCIAEoCzI0LmVudm95LnR5cGUudjMuUmF0ZUxpbWl0U3RyYXRlZ3kuUmVxdWVzdHNQZXJUaW1lVW5pdEgAEjIKDHRva2VuX2J1Y2tldBgDIAEoCzIaLmVudm95LnR5cGUudjMuVG9rZW5CdWNrZXRIABpoChNSZXF1ZXN0c1BlclRpbWVVbml0Eh4KFnJlcXVlc3RzX3Blcl90aW1lX3VuaXQYASABKAQSMQoJdGltZV91bml0GAIgASgOMhwuZW52b3kudHlwZS52My5SYXRlTGltaXRVbml0QgAiKgoLQmxhbmtldFJ1bGUSDQoJQUxMT1dfQUxMEAASDAoIREVOWV9BTEwQAUIMCghzdHJhdGVneRIAYgZwcm90bzM", [file_envoy_type_v3_ratelimit_unit, file_envoy_type_v3_token_bucket]);
export type RateLimitStrategy = Message<"envoy.type.v3.RateLimitStrategy"> & {
  strategy: {
    value: RateLimitStrategy_BlanketRule;
    case: "blanketRule";
  } | {
    value: RateLimitStrategy_RequestsPerTimeUnit;
    case: "requestsPerTimeUnit";
  } | {
    value: TokenBucket;
    case: "tokenBucket";
  } | { case: undefined; value?: undefined };
};
export const RateLimitStrategySchema: GenMessage<RateLimitStrategy> = /*@__PURE__*/
  messageDesc(file_envoy_type_v3_ratelimit_strategy, 0);
export type RateLimitStrategy_RequestsPerTimeUnit = Message<"envoy.type.v3.RateLimitStrategy.RequestsPerTimeUnit"> & {
  requestsPerTimeUnit: bigint;
  timeUnit: RateLimitUnit;
};
export const RateLimitStrategy_RequestsPerTimeUnitSchema: GenMessage<RateLimitStrategy_RequestsPerTimeUnit> = /*@__PURE__*/
  messageDesc(file_envoy_type_v3_ratelimit_strategy, 0, 0);
export enum RateLimitStrategy_BlanketRule {
  ALLOW_ALL = 0,
  DENY_ALL = 1,
}
export const RateLimitStrategy_BlanketRuleSchema: GenEnum<RateLimitStrategy_BlanketRule> = /*@__PURE__*/
  enumDesc(file_envoy_type_v3_ratelimit_strategy, 0, 0);
