// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenEnum, GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { enumDesc, fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { RateLimitUnit } from "../../../../type/v3/ratelimit_unit_pb.ts";
import { file_envoy_type_v3_ratelimit_unit } from "../../../../type/v3/ratelimit_unit_pb.ts";
import type { TokenBucket } from "../../../../type/v3/token_bucket_pb.ts";
import { file_envoy_type_v3_token_bucket } from "../../../../type/v3/token_bucket_pb.ts";
import { file_google_protobuf_wrappers } from "@bufbuild/protobuf/wkt";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_extensions_common_ratelimit_v3_ratelimit: GenFile = /*@__PURE__*/
  fileDesc("CjRlbnZveS9leHRlbnNpb25zL2NvbW1vbi9yYXRlbGltaXQvdjMvcmF0ZWxpbWl0LnByb3RvEiRlbnZveS5leHRlbnNpb25zLmNvbW1vbi5yYXRlbGltaXQudjMi1wMKE1JhdGVMaW1pdERlc2NyaXB0b3ISUgoHZW50cmllcxgBIAMoCzI/LmVudm95LmV4dGVuc2lvbnMuY29tbW9uLnJhdGVsaW1pdC52My5SYXRlTGltaXREZXNjcmlwdG9yLkVudHJ5QgASWgoFbGltaXQYAiABKAsySy5lbnZveS5leHRlbnNpb25zLmNvbW1vbi5yYXRlbGltaXQudjMuUmF0ZUxpbWl0RGVzY3JpcHRvci5SYXRlTGltaXRPdmVycmlkZRIxCgtoaXRzX2FkZGVuZBgDIAEoCzIcLmdvb2dsZS5wcm90b2J1Zi5VSW50NjRWYWx1ZRIYChBpc19uZWdhdGl2ZV9oaXRzGAQgASgIGikKBUVudHJ5Eg0KA2tleRgBIAEoCUIAEg8KBXZhbHVlGAIgASgJQgA6ABqVAQoRUmF0ZUxpbWl0T3ZlcnJpZGUSGQoRcmVxdWVzdHNfcGVyX3VuaXQYASABKA0SLAoEdW5pdBgCIAEoDjIcLmVudm95LnR5cGUudjMuUmF0ZUxpbWl0VW5pdEIAEjcKD3VuaXRfbXVsdGlwbGllchgDIAEoCzIcLmdvb2dsZS5wcm90b2J1Zi5VSW50MzJWYWx1ZUIAOgAitwEKGExvY2FsUmF0ZUxpbWl0RGVzY3JpcHRvchJSCgdlbnRyaWVzGAEgAygLMj8uZW52b3kuZXh0ZW5zaW9ucy5jb21tb24ucmF0ZWxpbWl0LnYzLlJhdGVMaW1pdERlc2NyaXB0b3IuRW50cnlCABIyCgx0b2tlbl9idWNrZXQYAiABKAsyGi5lbnZveS50eXBlLnYzLlRva2VuQnVja2V0QgASEwoLc2hhZG93X21vZGUYAyABKAgiFwoVTG9jYWxDbHVzdGVyUmF0ZUxpbWl0KjwKG1hSYXRlTGltaXRIZWFkZXJzUkZDVmVyc2lvbhIHCgNPRkYQABIUChBEUkFGVF9WRVJTSU9OXzAzEAEqPAoTVmhSYXRlTGltaXRzT3B0aW9ucxIMCghPVkVSUklERRAAEgsKB0lOQ0xVREUQARIKCgZJR05PUkUQAmIGcHJvdG8z", [file_envoy_type_v3_ratelimit_unit, file_envoy_type_v3_token_bucket, file_google_protobuf_wrappers]);
export type RateLimitDescriptor = Message<"envoy.extensions.common.ratelimit.v3.RateLimitDescriptor"> & {
  entries: RateLimitDescriptor_Entry[];
  limit?: RateLimitDescriptor_RateLimitOverride | undefined;
  hitsAddend?: bigint | undefined;
  isNegativeHits: boolean;
};
export const RateLimitDescriptorSchema: GenMessage<RateLimitDescriptor> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_common_ratelimit_v3_ratelimit, 0);
export type RateLimitDescriptor_Entry = Message<"envoy.extensions.common.ratelimit.v3.RateLimitDescriptor.Entry"> & {
  key: string;
  value: string;
};
export const RateLimitDescriptor_EntrySchema: GenMessage<RateLimitDescriptor_Entry> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_common_ratelimit_v3_ratelimit, 0, 0);
export type RateLimitDescriptor_RateLimitOverride = Message<"envoy.extensions.common.ratelimit.v3.RateLimitDescriptor.RateLimitOverride"> & {
  requestsPerUnit: number;
  unit: RateLimitUnit;
  unitMultiplier?: number | undefined;
};
export const RateLimitDescriptor_RateLimitOverrideSchema: GenMessage<RateLimitDescriptor_RateLimitOverride> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_common_ratelimit_v3_ratelimit, 0, 1);
export type LocalRateLimitDescriptor = Message<"envoy.extensions.common.ratelimit.v3.LocalRateLimitDescriptor"> & {
  entries: RateLimitDescriptor_Entry[];
  tokenBucket?: TokenBucket | undefined;
  shadowMode: boolean;
};
export const LocalRateLimitDescriptorSchema: GenMessage<LocalRateLimitDescriptor> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_common_ratelimit_v3_ratelimit, 1);
export type LocalClusterRateLimit = Message<"envoy.extensions.common.ratelimit.v3.LocalClusterRateLimit"> & {
};
export const LocalClusterRateLimitSchema: GenMessage<LocalClusterRateLimit> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_common_ratelimit_v3_ratelimit, 2);
export enum XRateLimitHeadersRFCVersion {
  OFF = 0,
  DRAFT_VERSION_03 = 1,
}
export const XRateLimitHeadersRFCVersionSchema: GenEnum<XRateLimitHeadersRFCVersion> = /*@__PURE__*/
  enumDesc(file_envoy_extensions_common_ratelimit_v3_ratelimit, 0);
export enum VhRateLimitsOptions {
  OVERRIDE = 0,
  INCLUDE = 1,
  IGNORE = 2,
}
export const VhRateLimitsOptionsSchema: GenEnum<VhRateLimitsOptions> = /*@__PURE__*/
  enumDesc(file_envoy_extensions_common_ratelimit_v3_ratelimit, 1);
