// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenEnum, GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { enumDesc, fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { FractionalPercent } from "../../../../../type/v3/percent_pb.ts";
import { file_envoy_type_v3_percent } from "../../../../../type/v3/percent_pb.ts";
import type { Duration } from "@bufbuild/protobuf/wkt";
import { file_google_protobuf_duration } from "@bufbuild/protobuf/wkt";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_extensions_filters_common_fault_v3_fault: GenFile = /*@__PURE__*/
  fileDesc("CjRlbnZveS9leHRlbnNpb25zL2ZpbHRlcnMvY29tbW9uL2ZhdWx0L3YzL2ZhdWx0LnByb3RvEihlbnZveS5leHRlbnNpb25zLmZpbHRlcnMuY29tbW9uLmZhdWx0LnYzIqwCCgpGYXVsdERlbGF5EjIKC2ZpeGVkX2RlbGF5GAMgASgLMhkuZ29vZ2xlLnByb3RvYnVmLkR1cmF0aW9uQgBIABJYCgxoZWFkZXJfZGVsYXkYBSABKAsyQC5lbnZveS5leHRlbnNpb25zLmZpbHRlcnMuY29tbW9uLmZhdWx0LnYzLkZhdWx0RGVsYXkuSGVhZGVyRGVsYXlIABI0CgpwZXJjZW50YWdlGAQgASgLMiAuZW52b3kudHlwZS52My5GcmFjdGlvbmFsUGVyY2VudBoPCgtIZWFkZXJEZWxheToAIhsKDkZhdWx0RGVsYXlUeXBlEgkKBUZJWEVEEAA6AEIYChRmYXVsdF9kZWxheV9zZWNpZmllchIASgQIAhADSgQIARACUgR0eXBlIskCCg5GYXVsdFJhdGVMaW1pdBJaCgtmaXhlZF9saW1pdBgBIAEoCzJDLmVudm95LmV4dGVuc2lvbnMuZmlsdGVycy5jb21tb24uZmF1bHQudjMuRmF1bHRSYXRlTGltaXQuRml4ZWRMaW1pdEgAElwKDGhlYWRlcl9saW1pdBgDIAEoCzJELmVudm95LmV4dGVuc2lvbnMuZmlsdGVycy5jb21tb24uZmF1bHQudjMuRmF1bHRSYXRlTGltaXQuSGVhZGVyTGltaXRIABI0CgpwZXJjZW50YWdlGAIgASgLMiAuZW52b3kudHlwZS52My5GcmFjdGlvbmFsUGVyY2VudBokCgpGaXhlZExpbWl0EhQKCmxpbWl0X2ticHMYASABKARCADoAGg8KC0hlYWRlckxpbWl0OgA6AEIOCgpsaW1pdF90eXBlEgBiBnByb3RvMw", [file_envoy_type_v3_percent, file_google_protobuf_duration]);
export type FaultDelay = Message<"envoy.extensions.filters.common.fault.v3.FaultDelay"> & {
  faultDelaySecifier: {
    value: Duration;
    case: "fixedDelay";
  } | {
    value: FaultDelay_HeaderDelay;
    case: "headerDelay";
  } | { case: undefined; value?: undefined };
  percentage?: FractionalPercent | undefined;
};
export const FaultDelaySchema: GenMessage<FaultDelay> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_common_fault_v3_fault, 0);
export type FaultDelay_HeaderDelay = Message<"envoy.extensions.filters.common.fault.v3.FaultDelay.HeaderDelay"> & {
};
export const FaultDelay_HeaderDelaySchema: GenMessage<FaultDelay_HeaderDelay> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_common_fault_v3_fault, 0, 0);
export enum FaultDelay_FaultDelayType {
  FIXED = 0,
}
export const FaultDelay_FaultDelayTypeSchema: GenEnum<FaultDelay_FaultDelayType> = /*@__PURE__*/
  enumDesc(file_envoy_extensions_filters_common_fault_v3_fault, 0, 0);
export type FaultRateLimit = Message<"envoy.extensions.filters.common.fault.v3.FaultRateLimit"> & {
  limitType: {
    value: FaultRateLimit_FixedLimit;
    case: "fixedLimit";
  } | {
    value: FaultRateLimit_HeaderLimit;
    case: "headerLimit";
  } | { case: undefined; value?: undefined };
  percentage?: FractionalPercent | undefined;
};
export const FaultRateLimitSchema: GenMessage<FaultRateLimit> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_common_fault_v3_fault, 1);
export type FaultRateLimit_FixedLimit = Message<"envoy.extensions.filters.common.fault.v3.FaultRateLimit.FixedLimit"> & {
  limitKbps: bigint;
};
export const FaultRateLimit_FixedLimitSchema: GenMessage<FaultRateLimit_FixedLimit> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_common_fault_v3_fault, 1, 0);
export type FaultRateLimit_HeaderLimit = Message<"envoy.extensions.filters.common.fault.v3.FaultRateLimit.HeaderLimit"> & {
};
export const FaultRateLimit_HeaderLimitSchema: GenMessage<FaultRateLimit_HeaderLimit> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_common_fault_v3_fault, 1, 1);
