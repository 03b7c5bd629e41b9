// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { HeaderValueOption, RuntimeFractionalPercent } from "../../../../../config/core/v3/base_pb.ts";
import { file_envoy_config_core_v3_base } from "../../../../../config/core/v3/base_pb.ts";
import type { RateLimit } from "../../../../../config/route/v3/route_components_pb.ts";
import { file_envoy_config_route_v3_route_components } from "../../../../../config/route/v3/route_components_pb.ts";
import type { LocalClusterRateLimit, LocalRateLimitDescriptor, VhRateLimitsOptions, XRateLimitHeadersRFCVersion } from "../../../../common/ratelimit/v3/ratelimit_pb.ts";
import { file_envoy_extensions_common_ratelimit_v3_ratelimit } from "../../../../common/ratelimit/v3/ratelimit_pb.ts";
import type { HttpStatus } from "../../../../../type/v3/http_status_pb.ts";
import { file_envoy_type_v3_http_status } from "../../../../../type/v3/http_status_pb.ts";
import type { TokenBucket } from "../../../../../type/v3/token_bucket_pb.ts";
import { file_envoy_type_v3_token_bucket } from "../../../../../type/v3/token_bucket_pb.ts";
import { file_google_protobuf_wrappers } from "@bufbuild/protobuf/wkt";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_extensions_filters_http_local_ratelimit_v3_local_rate_limit: GenFile = /*@__PURE__*/
  fileDesc("CkdlbnZveS9leHRlbnNpb25zL2ZpbHRlcnMvaHR0cC9sb2NhbF9yYXRlbGltaXQvdjMvbG9jYWxfcmF0ZV9saW1pdC5wcm90bxIwZW52b3kuZXh0ZW5zaW9ucy5maWx0ZXJzLmh0dHAubG9jYWxfcmF0ZWxpbWl0LnYzIoUJCg5Mb2NhbFJhdGVMaW1pdBIVCgtzdGF0X3ByZWZpeBgBIAEoCUIAEikKBnN0YXR1cxgCIAEoCzIZLmVudm95LnR5cGUudjMuSHR0cFN0YXR1cxIwCgx0b2tlbl9idWNrZXQYAyABKAsyGi5lbnZveS50eXBlLnYzLlRva2VuQnVja2V0EkYKDmZpbHRlcl9lbmFibGVkGAQgASgLMi4uZW52b3kuY29uZmlnLmNvcmUudjMuUnVudGltZUZyYWN0aW9uYWxQZXJjZW50EkcKD2ZpbHRlcl9lbmZvcmNlZBgFIAEoCzIuLmVudm95LmNvbmZpZy5jb3JlLnYzLlJ1bnRpbWVGcmFjdGlvbmFsUGVyY2VudBJbCihyZXF1ZXN0X2hlYWRlcnNfdG9fYWRkX3doZW5fbm90X2VuZm9yY2VkGAogAygLMicuZW52b3kuY29uZmlnLmNvcmUudjMuSGVhZGVyVmFsdWVPcHRpb25CABJKChdyZXNwb25zZV9oZWFkZXJzX3RvX2FkZBgGIAMoCzInLmVudm95LmNvbmZpZy5jb3JlLnYzLkhlYWRlclZhbHVlT3B0aW9uQgASUwoLZGVzY3JpcHRvcnMYCCADKAsyPi5lbnZveS5leHRlbnNpb25zLmNvbW1vbi5yYXRlbGltaXQudjMuTG9jYWxSYXRlTGltaXREZXNjcmlwdG9yEg8KBXN0YWdlGAkgASgNQgASMgoqbG9jYWxfcmF0ZV9saW1pdF9wZXJfZG93bnN0cmVhbV9jb25uZWN0aW9uGAsgASgIEl0KGGxvY2FsX2NsdXN0ZXJfcmF0ZV9saW1pdBgQIAEoCzI7LmVudm95LmV4dGVuc2lvbnMuY29tbW9uLnJhdGVsaW1pdC52My5Mb2NhbENsdXN0ZXJSYXRlTGltaXQSZwoaZW5hYmxlX3hfcmF0ZWxpbWl0X2hlYWRlcnMYDCABKA4yQS5lbnZveS5leHRlbnNpb25zLmNvbW1vbi5yYXRlbGltaXQudjMuWFJhdGVMaW1pdEhlYWRlcnNSRkNWZXJzaW9uQgASUwoOdmhfcmF0ZV9saW1pdHMYDSABKA4yOS5lbnZveS5leHRlbnNpb25zLmNvbW1vbi5yYXRlbGltaXQudjMuVmhSYXRlTGltaXRzT3B0aW9uc0IAEkcKI2Fsd2F5c19jb25zdW1lX2RlZmF1bHRfdG9rZW5fYnVja2V0GA4gASgLMhouZ29vZ2xlLnByb3RvYnVmLkJvb2xWYWx1ZRIqCiJyYXRlX2xpbWl0ZWRfYXNfcmVzb3VyY2VfZXhoYXVzdGVkGA8gASgIEjUKC3JhdGVfbGltaXRzGBEgAygLMiAuZW52b3kuY29uZmlnLnJvdXRlLnYzLlJhdGVMaW1pdBI/ChdtYXhfZHluYW1pY19kZXNjcmlwdG9ycxgSIAEoCzIcLmdvb2dsZS5wcm90b2J1Zi5VSW50MzJWYWx1ZUIAEiEKGWVuYWJsZV9yZXRyeV9hZnRlcl9oZWFkZXIYEyABKAhiBnByb3RvMw", [file_envoy_config_core_v3_base, file_envoy_config_route_v3_route_components, file_envoy_extensions_common_ratelimit_v3_ratelimit, file_envoy_type_v3_http_status, file_envoy_type_v3_token_bucket, file_google_protobuf_wrappers]);
export type LocalRateLimit = Message<"envoy.extensions.filters.http.local_ratelimit.v3.LocalRateLimit"> & {
  statPrefix: string;
  status?: HttpStatus | undefined;
  tokenBucket?: TokenBucket | undefined;
  filterEnabled?: RuntimeFractionalPercent | undefined;
  filterEnforced?: RuntimeFractionalPercent | undefined;
  requestHeadersToAddWhenNotEnforced: HeaderValueOption[];
  responseHeadersToAdd: HeaderValueOption[];
  descriptors: LocalRateLimitDescriptor[];
  stage: number;
  localRateLimitPerDownstreamConnection: boolean;
  localClusterRateLimit?: LocalClusterRateLimit | undefined;
  enableXRatelimitHeaders: XRateLimitHeadersRFCVersion;
  vhRateLimits: VhRateLimitsOptions;
  alwaysConsumeDefaultTokenBucket?: boolean | undefined;
  rateLimitedAsResourceExhausted: boolean;
  rateLimits: RateLimit[];
  maxDynamicDescriptors?: number | undefined;
  enableRetryAfterHeader: boolean;
};
export const LocalRateLimitSchema: GenMessage<LocalRateLimit> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_http_local_ratelimit_v3_local_rate_limit, 0);
