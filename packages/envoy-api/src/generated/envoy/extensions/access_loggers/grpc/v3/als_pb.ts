// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { RetryPolicy } from "../../../../config/core/v3/base_pb.ts";
import { file_envoy_config_core_v3_base } from "../../../../config/core/v3/base_pb.ts";
import type { ApiVersion } from "../../../../config/core/v3/config_source_pb.ts";
import { file_envoy_config_core_v3_config_source } from "../../../../config/core/v3/config_source_pb.ts";
import type { GrpcService } from "../../../../config/core/v3/grpc_service_pb.ts";
import { file_envoy_config_core_v3_grpc_service } from "../../../../config/core/v3/grpc_service_pb.ts";
import type { CustomTag } from "../../../../type/tracing/v3/custom_tag_pb.ts";
import { file_envoy_type_tracing_v3_custom_tag } from "../../../../type/tracing/v3/custom_tag_pb.ts";
import type { Duration } from "@bufbuild/protobuf/wkt";
import { file_google_protobuf_duration, file_google_protobuf_wrappers } from "@bufbuild/protobuf/wkt";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_extensions_access_loggers_grpc_v3_als: GenFile = /*@__PURE__*/
  fileDesc("CjFlbnZveS9leHRlbnNpb25zL2FjY2Vzc19sb2dnZXJzL2dycGMvdjMvYWxzLnByb3RvEidlbnZveS5leHRlbnNpb25zLmFjY2Vzc19sb2dnZXJzLmdycGMudjMi/AEKF0h0dHBHcnBjQWNjZXNzTG9nQ29uZmlnElsKDWNvbW1vbl9jb25maWcYASABKAsyQi5lbnZveS5leHRlbnNpb25zLmFjY2Vzc19sb2dnZXJzLmdycGMudjMuQ29tbW9uR3JwY0FjY2Vzc0xvZ0NvbmZpZ0IAEikKIWFkZGl0aW9uYWxfcmVxdWVzdF9oZWFkZXJzX3RvX2xvZxgCIAMoCRIqCiJhZGRpdGlvbmFsX3Jlc3BvbnNlX2hlYWRlcnNfdG9fbG9nGAMgAygJEisKI2FkZGl0aW9uYWxfcmVzcG9uc2VfdHJhaWxlcnNfdG9fbG9nGAQgAygJOgAidwoWVGNwR3JwY0FjY2Vzc0xvZ0NvbmZpZxJbCg1jb21tb25fY29uZmlnGAEgASgLMkIuZW52b3kuZXh0ZW5zaW9ucy5hY2Nlc3NfbG9nZ2Vycy5ncnBjLnYzLkNvbW1vbkdycGNBY2Nlc3NMb2dDb25maWdCADoAIsUDChlDb21tb25HcnBjQWNjZXNzTG9nQ29uZmlnEhIKCGxvZ19uYW1lGAEgASgJQgASOQoMZ3JwY19zZXJ2aWNlGAIgASgLMiEuZW52b3kuY29uZmlnLmNvcmUudjMuR3JwY1NlcnZpY2VCABJBChV0cmFuc3BvcnRfYXBpX3ZlcnNpb24YBiABKA4yIC5lbnZveS5jb25maWcuY29yZS52My5BcGlWZXJzaW9uQgASOgoVYnVmZmVyX2ZsdXNoX2ludGVydmFsGAMgASgLMhkuZ29vZ2xlLnByb3RvYnVmLkR1cmF0aW9uQgASNwoRYnVmZmVyX3NpemVfYnl0ZXMYBCABKAsyHC5nb29nbGUucHJvdG9idWYuVUludDMyVmFsdWUSIwobZmlsdGVyX3N0YXRlX29iamVjdHNfdG9fbG9nGAUgAygJEkMKGGdycGNfc3RyZWFtX3JldHJ5X3BvbGljeRgHIAEoCzIhLmVudm95LmNvbmZpZy5jb3JlLnYzLlJldHJ5UG9saWN5EjUKC2N1c3RvbV90YWdzGAggAygLMiAuZW52b3kudHlwZS50cmFjaW5nLnYzLkN1c3RvbVRhZzoAYgZwcm90bzM", [file_envoy_config_core_v3_base, file_envoy_config_core_v3_config_source, file_envoy_config_core_v3_grpc_service, file_envoy_type_tracing_v3_custom_tag, file_google_protobuf_duration, file_google_protobuf_wrappers]);
export type HttpGrpcAccessLogConfig = Message<"envoy.extensions.access_loggers.grpc.v3.HttpGrpcAccessLogConfig"> & {
  commonConfig?: CommonGrpcAccessLogConfig | undefined;
  additionalRequestHeadersToLog: string[];
  additionalResponseHeadersToLog: string[];
  additionalResponseTrailersToLog: string[];
};
export const HttpGrpcAccessLogConfigSchema: GenMessage<HttpGrpcAccessLogConfig> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_access_loggers_grpc_v3_als, 0);
export type TcpGrpcAccessLogConfig = Message<"envoy.extensions.access_loggers.grpc.v3.TcpGrpcAccessLogConfig"> & {
  commonConfig?: CommonGrpcAccessLogConfig | undefined;
};
export const TcpGrpcAccessLogConfigSchema: GenMessage<TcpGrpcAccessLogConfig> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_access_loggers_grpc_v3_als, 1);
export type CommonGrpcAccessLogConfig = Message<"envoy.extensions.access_loggers.grpc.v3.CommonGrpcAccessLogConfig"> & {
  logName: string;
  grpcService?: GrpcService | undefined;
  transportApiVersion: ApiVersion;
  bufferFlushInterval?: Duration | undefined;
  bufferSizeBytes?: number | undefined;
  filterStateObjectsToLog: string[];
  grpcStreamRetryPolicy?: RetryPolicy | undefined;
  customTags: CustomTag[];
};
export const CommonGrpcAccessLogConfigSchema: GenMessage<CommonGrpcAccessLogConfig> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_access_loggers_grpc_v3_als, 2);
