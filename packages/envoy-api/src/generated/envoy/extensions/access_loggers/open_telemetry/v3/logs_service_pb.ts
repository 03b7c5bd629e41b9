// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { TypedExtensionConfig } from "../../../../config/core/v3/extension_pb.ts";
import { file_envoy_config_core_v3_extension } from "../../../../config/core/v3/extension_pb.ts";
import type { GrpcService } from "../../../../config/core/v3/grpc_service_pb.ts";
import { file_envoy_config_core_v3_grpc_service } from "../../../../config/core/v3/grpc_service_pb.ts";
import type { HttpService } from "../../../../config/core/v3/http_service_pb.ts";
import { file_envoy_config_core_v3_http_service } from "../../../../config/core/v3/http_service_pb.ts";
import type { CommonGrpcAccessLogConfig } from "../../grpc/v3/als_pb.ts";
import { file_envoy_extensions_access_loggers_grpc_v3_als } from "../../grpc/v3/als_pb.ts";
import type { CustomTag } from "../../../../type/tracing/v3/custom_tag_pb.ts";
import { file_envoy_type_tracing_v3_custom_tag } from "../../../../type/tracing/v3/custom_tag_pb.ts";
import type { Duration } from "@bufbuild/protobuf/wkt";
import { file_google_protobuf_duration, file_google_protobuf_wrappers } from "@bufbuild/protobuf/wkt";
import type { AnyValue, KeyValueList } from "../../../../../opentelemetry/proto/common/v1/common_pb.ts";
import { file_opentelemetry_proto_common_v1_common } from "../../../../../opentelemetry/proto/common/v1/common_pb.ts";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_extensions_access_loggers_open_telemetry_v3_logs_service: GenFile = /*@__PURE__*/
  fileDesc("CkRlbnZveS9leHRlbnNpb25zL2FjY2Vzc19sb2dnZXJzL29wZW5fdGVsZW1ldHJ5L3YzL2xvZ3Nfc2VydmljZS5wcm90bxIxZW52b3kuZXh0ZW5zaW9ucy5hY2Nlc3NfbG9nZ2Vycy5vcGVuX3RlbGVtZXRyeS52MyLPBgocT3BlblRlbGVtZXRyeUFjY2Vzc0xvZ0NvbmZpZxJdCg1jb21tb25fY29uZmlnGAEgASgLMkIuZW52b3kuZXh0ZW5zaW9ucy5hY2Nlc3NfbG9nZ2Vycy5ncnBjLnYzLkNvbW1vbkdycGNBY2Nlc3NMb2dDb25maWdCAhgBEjcKDGh0dHBfc2VydmljZRgIIAEoCzIhLmVudm95LmNvbmZpZy5jb3JlLnYzLkh0dHBTZXJ2aWNlEjcKDGdycGNfc2VydmljZRgJIAEoCzIhLmVudm95LmNvbmZpZy5jb3JlLnYzLkdycGNTZXJ2aWNlEh4KFmRpc2FibGVfYnVpbHRpbl9sYWJlbHMYBSABKAgSSAoTcmVzb3VyY2VfYXR0cmlidXRlcxgEIAEoCzIrLm9wZW50ZWxlbWV0cnkucHJvdG8uY29tbW9uLnYxLktleVZhbHVlTGlzdBJGChJyZXNvdXJjZV9kZXRlY3RvcnMYDyADKAsyKi5lbnZveS5jb25maWcuY29yZS52My5UeXBlZEV4dGVuc2lvbkNvbmZpZxI1CgRib2R5GAIgASgLMicub3BlbnRlbGVtZXRyeS5wcm90by5jb21tb24udjEuQW55VmFsdWUSPwoKYXR0cmlidXRlcxgDIAEoCzIrLm9wZW50ZWxlbWV0cnkucHJvdG8uY29tbW9uLnYxLktleVZhbHVlTGlzdBITCgtzdGF0X3ByZWZpeBgGIAEoCRI+Cgpmb3JtYXR0ZXJzGAcgAygLMiouZW52b3kuY29uZmlnLmNvcmUudjMuVHlwZWRFeHRlbnNpb25Db25maWcSEAoIbG9nX25hbWUYCiABKAkSOAoVYnVmZmVyX2ZsdXNoX2ludGVydmFsGAsgASgLMhkuZ29vZ2xlLnByb3RvYnVmLkR1cmF0aW9uEjcKEWJ1ZmZlcl9zaXplX2J5dGVzGAwgASgLMhwuZ29vZ2xlLnByb3RvYnVmLlVJbnQzMlZhbHVlEiMKG2ZpbHRlcl9zdGF0ZV9vYmplY3RzX3RvX2xvZxgNIAMoCRI1CgtjdXN0b21fdGFncxgOIAMoCzIgLmVudm95LnR5cGUudHJhY2luZy52My5DdXN0b21UYWdiBnByb3RvMw", [file_envoy_config_core_v3_extension, file_envoy_config_core_v3_grpc_service, file_envoy_config_core_v3_http_service, file_envoy_extensions_access_loggers_grpc_v3_als, file_envoy_type_tracing_v3_custom_tag, file_google_protobuf_duration, file_google_protobuf_wrappers, file_opentelemetry_proto_common_v1_common]);
export type OpenTelemetryAccessLogConfig = Message<"envoy.extensions.access_loggers.open_telemetry.v3.OpenTelemetryAccessLogConfig"> & {
/** @deprecated */
  commonConfig?: CommonGrpcAccessLogConfig | undefined;
  httpService?: HttpService | undefined;
  grpcService?: GrpcService | undefined;
  disableBuiltinLabels: boolean;
  resourceAttributes?: KeyValueList | undefined;
  resourceDetectors: TypedExtensionConfig[];
  body?: AnyValue | undefined;
  attributes?: KeyValueList | undefined;
  statPrefix: string;
  formatters: TypedExtensionConfig[];
  logName: string;
  bufferFlushInterval?: Duration | undefined;
  bufferSizeBytes?: number | undefined;
  filterStateObjectsToLog: string[];
  customTags: CustomTag[];
};
export const OpenTelemetryAccessLogConfigSchema: GenMessage<OpenTelemetryAccessLogConfig> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_access_loggers_open_telemetry_v3_logs_service, 0);
