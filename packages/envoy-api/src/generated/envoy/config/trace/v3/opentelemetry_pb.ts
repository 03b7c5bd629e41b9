// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { TypedExtensionConfig } from "../../core/v3/extension_pb.ts";
import { file_envoy_config_core_v3_extension } from "../../core/v3/extension_pb.ts";
import type { GrpcService } from "../../core/v3/grpc_service_pb.ts";
import { file_envoy_config_core_v3_grpc_service } from "../../core/v3/grpc_service_pb.ts";
import type { HttpService } from "../../core/v3/http_service_pb.ts";
import { file_envoy_config_core_v3_http_service } from "../../core/v3/http_service_pb.ts";
import { file_google_protobuf_wrappers } from "@bufbuild/protobuf/wkt";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_config_trace_v3_opentelemetry: GenFile = /*@__PURE__*/
  fileDesc("CillbnZveS9jb25maWcvdHJhY2UvdjMvb3BlbnRlbGVtZXRyeS5wcm90bxIVZW52b3kuY29uZmlnLnRyYWNlLnYzIu8EChNPcGVuVGVsZW1ldHJ5Q29uZmlnEjkKDGdycGNfc2VydmljZRgBIAEoCzIhLmVudm95LmNvbmZpZy5jb3JlLnYzLkdycGNTZXJ2aWNlQgASOQoMaHR0cF9zZXJ2aWNlGAMgASgLMiEuZW52b3kuY29uZmlnLmNvcmUudjMuSHR0cFNlcnZpY2VCABI+CghleHBvcnRlchgKIAEoCzIqLmVudm95LmNvbmZpZy5jb3JlLnYzLlR5cGVkRXh0ZW5zaW9uQ29uZmlnQgASFAoMc2VydmljZV9uYW1lGAIgASgJEkYKEnJlc291cmNlX2RldGVjdG9ycxgEIAMoCzIqLmVudm95LmNvbmZpZy5jb3JlLnYzLlR5cGVkRXh0ZW5zaW9uQ29uZmlnEjsKB3NhbXBsZXIYBSABKAsyKi5lbnZveS5jb25maWcuY29yZS52My5UeXBlZEV4dGVuc2lvbkNvbmZpZxI0Cg5tYXhfY2FjaGVfc2l6ZRgGIAEoCzIcLmdvb2dsZS5wcm90b2J1Zi5VSW50MzJWYWx1ZRJJCiVzZXRfdGVsZW1ldHJ5X3Nka19yZXNvdXJjZV9hdHRyaWJ1dGVzGAcgASgLMhouZ29vZ2xlLnByb3RvYnVmLkJvb2xWYWx1ZRJHCiNzZXRfc2VydmljZV9uYW1lX3Jlc291cmNlX2F0dHJpYnV0ZRgIIAEoCzIaLmdvb2dsZS5wcm90b2J1Zi5Cb29sVmFsdWUSPQoZc2V0X2luc3RydW1lbnRhdGlvbl9zY29wZRgJIAEoCzIaLmdvb2dsZS5wcm90b2J1Zi5Cb29sVmFsdWViBnByb3RvMw", [file_envoy_config_core_v3_extension, file_envoy_config_core_v3_grpc_service, file_envoy_config_core_v3_http_service, file_google_protobuf_wrappers]);
export type OpenTelemetryConfig = Message<"envoy.config.trace.v3.OpenTelemetryConfig"> & {
  grpcService?: GrpcService | undefined;
  httpService?: HttpService | undefined;
  exporter?: TypedExtensionConfig | undefined;
  serviceName: string;
  resourceDetectors: TypedExtensionConfig[];
  sampler?: TypedExtensionConfig | undefined;
  maxCacheSize?: number | undefined;
  setTelemetrySdkResourceAttributes?: boolean | undefined;
  setServiceNameResourceAttribute?: boolean | undefined;
  setInstrumentationScope?: boolean | undefined;
};
export const OpenTelemetryConfigSchema: GenMessage<OpenTelemetryConfig> = /*@__PURE__*/
  messageDesc(file_envoy_config_trace_v3_opentelemetry, 0);
