// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenEnum, GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { enumDesc, fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { HttpService } from "../../core/v3/http_service_pb.ts";
import { file_envoy_config_core_v3_http_service } from "../../core/v3/http_service_pb.ts";
import { file_google_protobuf_wrappers } from "@bufbuild/protobuf/wkt";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_config_trace_v3_zipkin: GenFile = /*@__PURE__*/
  fileDesc("CiJlbnZveS9jb25maWcvdHJhY2UvdjMvemlwa2luLnByb3RvEhVlbnZveS5jb25maWcudHJhY2UudjMipAUKDFppcGtpbkNvbmZpZxIZChFjb2xsZWN0b3JfY2x1c3RlchgBIAEoCRIaChJjb2xsZWN0b3JfZW5kcG9pbnQYAiABKAkSFwoPdHJhY2VfaWRfMTI4Yml0GAMgASgIEjcKE3NoYXJlZF9zcGFuX2NvbnRleHQYBCABKAsyGi5nb29nbGUucHJvdG9idWYuQm9vbFZhbHVlEmAKGmNvbGxlY3Rvcl9lbmRwb2ludF92ZXJzaW9uGAUgASgOMjwuZW52b3kuY29uZmlnLnRyYWNlLnYzLlppcGtpbkNvbmZpZy5Db2xsZWN0b3JFbmRwb2ludFZlcnNpb24SGgoSY29sbGVjdG9yX2hvc3RuYW1lGAYgASgJEiMKF3NwbGl0X3NwYW5zX2Zvcl9yZXF1ZXN0GAcgASgIQgIYARJUChR0cmFjZV9jb250ZXh0X29wdGlvbhgIIAEoDjI2LmVudm95LmNvbmZpZy50cmFjZS52My5aaXBraW5Db25maWcuVHJhY2VDb250ZXh0T3B0aW9uEjwKEWNvbGxlY3Rvcl9zZXJ2aWNlGAkgASgLMiEuZW52b3kuY29uZmlnLmNvcmUudjMuSHR0cFNlcnZpY2USGwoTdGltZXN0YW1wX3RyYWNlX2lkcxgKIAEoCCJBChJUcmFjZUNvbnRleHRPcHRpb24SCgoGVVNFX0IzEAASHwobVVNFX0IzX1dJVEhfVzNDX1BST1BBR0FUSU9OEAEicgoYQ29sbGVjdG9yRW5kcG9pbnRWZXJzaW9uEi0KJURFUFJFQ0FURURfQU5EX1VOQVZBSUxBQkxFX0RPX05PVF9VU0UQABoCCAESDQoJSFRUUF9KU09OEAESDgoKSFRUUF9QUk9UTxACEggKBEdSUEMQAzoAYgZwcm90bzM", [file_envoy_config_core_v3_http_service, file_google_protobuf_wrappers]);
export type ZipkinConfig = Message<"envoy.config.trace.v3.ZipkinConfig"> & {
  collectorCluster: string;
  collectorEndpoint: string;
  traceId128bit: boolean;
  sharedSpanContext?: boolean | undefined;
  collectorEndpointVersion: ZipkinConfig_CollectorEndpointVersion;
  collectorHostname: string;
/** @deprecated */
  splitSpansForRequest: boolean;
  traceContextOption: ZipkinConfig_TraceContextOption;
  collectorService?: HttpService | undefined;
  timestampTraceIds: boolean;
};
export const ZipkinConfigSchema: GenMessage<ZipkinConfig> = /*@__PURE__*/
  messageDesc(file_envoy_config_trace_v3_zipkin, 0);
export enum ZipkinConfig_TraceContextOption {
  USE_B3 = 0,
  USE_B3_WITH_W3C_PROPAGATION = 1,
}
export const ZipkinConfig_TraceContextOptionSchema: GenEnum<ZipkinConfig_TraceContextOption> = /*@__PURE__*/
  enumDesc(file_envoy_config_trace_v3_zipkin, 0, 0);
export enum ZipkinConfig_CollectorEndpointVersion {
/** @deprecated */
  DEPRECATED_AND_UNAVAILABLE_DO_NOT_USE = 0,
  HTTP_JSON = 1,
  HTTP_PROTO = 2,
  GRPC = 3,
}
export const ZipkinConfig_CollectorEndpointVersionSchema: GenEnum<ZipkinConfig_CollectorEndpointVersion> = /*@__PURE__*/
  enumDesc(file_envoy_config_trace_v3_zipkin, 0, 1);
