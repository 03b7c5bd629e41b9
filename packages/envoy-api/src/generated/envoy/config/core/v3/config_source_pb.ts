// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenEnum, GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { enumDesc, fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { WatchedDirectory } from "./base_pb.ts";
import { file_envoy_config_core_v3_base } from "./base_pb.ts";
import type { TypedExtensionConfig } from "./extension_pb.ts";
import { file_envoy_config_core_v3_extension } from "./extension_pb.ts";
import type { GrpcService } from "./grpc_service_pb.ts";
import { file_envoy_config_core_v3_grpc_service } from "./grpc_service_pb.ts";
import type { Any, Duration } from "@bufbuild/protobuf/wkt";
import { file_google_protobuf_any, file_google_protobuf_duration, file_google_protobuf_wrappers } from "@bufbuild/protobuf/wkt";
import type { Authority } from "../../../../xds/core/v3/authority_pb.ts";
import { file_xds_core_v3_authority } from "../../../../xds/core/v3/authority_pb.ts";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_config_core_v3_config_source: GenFile = /*@__PURE__*/
  fileDesc("CihlbnZveS9jb25maWcvY29yZS92My9jb25maWdfc291cmNlLnByb3RvEhRlbnZveS5jb25maWcuY29yZS52MyKWBQoPQXBpQ29uZmlnU291cmNlEkEKCGFwaV90eXBlGAEgASgOMi0uZW52b3kuY29uZmlnLmNvcmUudjMuQXBpQ29uZmlnU291cmNlLkFwaVR5cGVCABJBChV0cmFuc3BvcnRfYXBpX3ZlcnNpb24YCCABKA4yIC5lbnZveS5jb25maWcuY29yZS52My5BcGlWZXJzaW9uQgASFQoNY2x1c3Rlcl9uYW1lcxgCIAMoCRI4Cg1ncnBjX3NlcnZpY2VzGAQgAygLMiEuZW52b3kuY29uZmlnLmNvcmUudjMuR3JwY1NlcnZpY2USMAoNcmVmcmVzaF9kZWxheRgDIAEoCzIZLmdvb2dsZS5wcm90b2J1Zi5EdXJhdGlvbhI0Cg9yZXF1ZXN0X3RpbWVvdXQYBSABKAsyGS5nb29nbGUucHJvdG9idWYuRHVyYXRpb25CABJEChNyYXRlX2xpbWl0X3NldHRpbmdzGAYgASgLMicuZW52b3kuY29uZmlnLmNvcmUudjMuUmF0ZUxpbWl0U2V0dGluZ3MSJgoec2V0X25vZGVfb25fZmlyc3RfbWVzc2FnZV9vbmx5GAcgASgIEkUKEWNvbmZpZ192YWxpZGF0b3JzGAkgAygLMiouZW52b3kuY29uZmlnLmNvcmUudjMuVHlwZWRFeHRlbnNpb25Db25maWcijAEKB0FwaVR5cGUSLQolREVQUkVDQVRFRF9BTkRfVU5BVkFJTEFCTEVfRE9fTk9UX1VTRRAAGgIIARIICgRSRVNUEAESCAoER1JQQxACEg4KCkRFTFRBX0dSUEMQAxITCg9BR0dSRUdBVEVEX0dSUEMQBRIZChVBR0dSRUdBVEVEX0RFTFRBX0dSUEMQBjoAIhoKFkFnZ3JlZ2F0ZWRDb25maWdTb3VyY2U6ACJXChBTZWxmQ29uZmlnU291cmNlEkEKFXRyYW5zcG9ydF9hcGlfdmVyc2lvbhgBIAEoDjIgLmVudm95LmNvbmZpZy5jb3JlLnYzLkFwaVZlcnNpb25CADoAInoKEVJhdGVMaW1pdFNldHRpbmdzEjAKCm1heF90b2tlbnMYASABKAsyHC5nb29nbGUucHJvdG9idWYuVUludDMyVmFsdWUSMQoJZmlsbF9yYXRlGAIgASgLMhwuZ29vZ2xlLnByb3RvYnVmLkRvdWJsZVZhbHVlQgA6ACKZAQoQUGF0aENvbmZpZ1NvdXJjZRIOCgRwYXRoGAEgASgJQgASQQoRd2F0Y2hlZF9kaXJlY3RvcnkYAiABKAsyJi5lbnZveS5jb25maWcuY29yZS52My5XYXRjaGVkRGlyZWN0b3J5EjIKDXBvbGxfaW50ZXJ2YWwYAyABKAsyGS5nb29nbGUucHJvdG9idWYuRHVyYXRpb25CACLpAwoMQ29uZmlnU291cmNlEisKC2F1dGhvcml0aWVzGAcgAygLMhYueGRzLmNvcmUudjMuQXV0aG9yaXR5EhIKBHBhdGgYASABKAlCAhgBSAASRAoScGF0aF9jb25maWdfc291cmNlGAggASgLMiYuZW52b3kuY29uZmlnLmNvcmUudjMuUGF0aENvbmZpZ1NvdXJjZUgAEkIKEWFwaV9jb25maWdfc291cmNlGAIgASgLMiUuZW52b3kuY29uZmlnLmNvcmUudjMuQXBpQ29uZmlnU291cmNlSAASOwoDYWRzGAMgASgLMiwuZW52b3kuY29uZmlnLmNvcmUudjMuQWdncmVnYXRlZENvbmZpZ1NvdXJjZUgAEjYKBHNlbGYYBSABKAsyJi5lbnZveS5jb25maWcuY29yZS52My5TZWxmQ29uZmlnU291cmNlSAASOAoVaW5pdGlhbF9mZXRjaF90aW1lb3V0GAQgASgLMhkuZ29vZ2xlLnByb3RvYnVmLkR1cmF0aW9uEkAKFHJlc291cmNlX2FwaV92ZXJzaW9uGAYgASgOMiAuZW52b3kuY29uZmlnLmNvcmUudjMuQXBpVmVyc2lvbkIAOgBCGwoXY29uZmlnX3NvdXJjZV9zcGVjaWZpZXISACLFAQoVRXh0ZW5zaW9uQ29uZmlnU291cmNlEjsKDWNvbmZpZ19zb3VyY2UYASABKAsyIi5lbnZveS5jb25maWcuY29yZS52My5Db25maWdTb3VyY2VCABIsCg5kZWZhdWx0X2NvbmZpZxgCIAEoCzIULmdvb2dsZS5wcm90b2J1Zi5BbnkSLAokYXBwbHlfZGVmYXVsdF9jb25maWdfd2l0aG91dF93YXJtaW5nGAMgASgIEhMKCXR5cGVfdXJscxgEIAMoCUIAKioKCkFwaVZlcnNpb24SCAoEQVVUTxAAEgoKAlYyEAEaAggBEgYKAlYzEAJiBnByb3RvMw", [file_envoy_config_core_v3_base, file_envoy_config_core_v3_extension, file_envoy_config_core_v3_grpc_service, file_google_protobuf_any, file_google_protobuf_duration, file_google_protobuf_wrappers, file_xds_core_v3_authority]);
export type ApiConfigSource = Message<"envoy.config.core.v3.ApiConfigSource"> & {
  apiType: ApiConfigSource_ApiType;
  transportApiVersion: ApiVersion;
  clusterNames: string[];
  grpcServices: GrpcService[];
  refreshDelay?: Duration | undefined;
  requestTimeout?: Duration | undefined;
  rateLimitSettings?: RateLimitSettings | undefined;
  setNodeOnFirstMessageOnly: boolean;
  configValidators: TypedExtensionConfig[];
};
export const ApiConfigSourceSchema: GenMessage<ApiConfigSource> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_config_source, 0);
export enum ApiConfigSource_ApiType {
/** @deprecated */
  DEPRECATED_AND_UNAVAILABLE_DO_NOT_USE = 0,
  REST = 1,
  GRPC = 2,
  DELTA_GRPC = 3,
  AGGREGATED_GRPC = 5,
  AGGREGATED_DELTA_GRPC = 6,
}
export const ApiConfigSource_ApiTypeSchema: GenEnum<ApiConfigSource_ApiType> = /*@__PURE__*/
  enumDesc(file_envoy_config_core_v3_config_source, 0, 0);
export type AggregatedConfigSource = Message<"envoy.config.core.v3.AggregatedConfigSource"> & {
};
export const AggregatedConfigSourceSchema: GenMessage<AggregatedConfigSource> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_config_source, 1);
export type SelfConfigSource = Message<"envoy.config.core.v3.SelfConfigSource"> & {
  transportApiVersion: ApiVersion;
};
export const SelfConfigSourceSchema: GenMessage<SelfConfigSource> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_config_source, 2);
export type RateLimitSettings = Message<"envoy.config.core.v3.RateLimitSettings"> & {
  maxTokens?: number | undefined;
  fillRate?: number | undefined;
};
export const RateLimitSettingsSchema: GenMessage<RateLimitSettings> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_config_source, 3);
export type PathConfigSource = Message<"envoy.config.core.v3.PathConfigSource"> & {
  path: string;
  watchedDirectory?: WatchedDirectory | undefined;
  pollInterval?: Duration | undefined;
};
export const PathConfigSourceSchema: GenMessage<PathConfigSource> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_config_source, 4);
export type ConfigSource = Message<"envoy.config.core.v3.ConfigSource"> & {
  authorities: Authority[];
  configSourceSpecifier: {
/** @deprecated */
    value: string;
    case: "path";
  } | {
    value: PathConfigSource;
    case: "pathConfigSource";
  } | {
    value: ApiConfigSource;
    case: "apiConfigSource";
  } | {
    value: AggregatedConfigSource;
    case: "ads";
  } | {
    value: SelfConfigSource;
    case: "self";
  } | { case: undefined; value?: undefined };
  initialFetchTimeout?: Duration | undefined;
  resourceApiVersion: ApiVersion;
};
export const ConfigSourceSchema: GenMessage<ConfigSource> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_config_source, 5);
export type ExtensionConfigSource = Message<"envoy.config.core.v3.ExtensionConfigSource"> & {
  configSource?: ConfigSource | undefined;
  defaultConfig?: Any | undefined;
  applyDefaultConfigWithoutWarming: boolean;
  typeUrls: string[];
};
export const ExtensionConfigSourceSchema: GenMessage<ExtensionConfigSource> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_config_source, 6);
export enum ApiVersion {
  AUTO = 0,
/** @deprecated */
  V2 = 1,
  V3 = 2,
}
export const ApiVersionSchema: GenEnum<ApiVersion> = /*@__PURE__*/
  enumDesc(file_envoy_config_core_v3_config_source, 0);
