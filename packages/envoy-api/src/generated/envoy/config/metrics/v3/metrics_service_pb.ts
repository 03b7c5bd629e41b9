// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenEnum, GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { enumDesc, fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { ApiVersion } from "../../core/v3/config_source_pb.ts";
import { file_envoy_config_core_v3_config_source } from "../../core/v3/config_source_pb.ts";
import type { GrpcService } from "../../core/v3/grpc_service_pb.ts";
import { file_envoy_config_core_v3_grpc_service } from "../../core/v3/grpc_service_pb.ts";
import { file_google_protobuf_wrappers } from "@bufbuild/protobuf/wkt";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_config_metrics_v3_metrics_service: GenFile = /*@__PURE__*/
  fileDesc("Ci1lbnZveS9jb25maWcvbWV0cmljcy92My9tZXRyaWNzX3NlcnZpY2UucHJvdG8SF2Vudm95LmNvbmZpZy5tZXRyaWNzLnYzItMCChRNZXRyaWNzU2VydmljZUNvbmZpZxI5CgxncnBjX3NlcnZpY2UYASABKAsyIS5lbnZveS5jb25maWcuY29yZS52My5HcnBjU2VydmljZUIAEkEKFXRyYW5zcG9ydF9hcGlfdmVyc2lvbhgDIAEoDjIgLmVudm95LmNvbmZpZy5jb3JlLnYzLkFwaVZlcnNpb25CABI9ChlyZXBvcnRfY291bnRlcnNfYXNfZGVsdGFzGAIgASgLMhouZ29vZ2xlLnByb3RvYnVmLkJvb2xWYWx1ZRIbChNlbWl0X3RhZ3NfYXNfbGFiZWxzGAQgASgIEkkKE2hpc3RvZ3JhbV9lbWl0X21vZGUYBSABKA4yKi5lbnZveS5jb25maWcubWV0cmljcy52My5IaXN0b2dyYW1FbWl0TW9kZUIAEhQKCmJhdGNoX3NpemUYBiABKA1CADoAKkoKEUhpc3RvZ3JhbUVtaXRNb2RlEhkKFVNVTU1BUllfQU5EX0hJU1RPR1JBTRAAEgsKB1NVTU1BUlkQARINCglISVNUT0dSQU0QAmIGcHJvdG8z", [file_envoy_config_core_v3_config_source, file_envoy_config_core_v3_grpc_service, file_google_protobuf_wrappers]);
export type MetricsServiceConfig = Message<"envoy.config.metrics.v3.MetricsServiceConfig"> & {
  grpcService?: GrpcService | undefined;
  transportApiVersion: ApiVersion;
  reportCountersAsDeltas?: boolean | undefined;
  emitTagsAsLabels: boolean;
  histogramEmitMode: HistogramEmitMode;
  batchSize: number;
};
export const MetricsServiceConfigSchema: GenMessage<MetricsServiceConfig> = /*@__PURE__*/
  messageDesc(file_envoy_config_metrics_v3_metrics_service, 0);
export enum HistogramEmitMode {
  SUMMARY_AND_HISTOGRAM = 0,
  SUMMARY = 1,
  HISTOGRAM = 2,
}
export const HistogramEmitModeSchema: GenEnum<HistogramEmitMode> = /*@__PURE__*/
  enumDesc(file_envoy_config_metrics_v3_metrics_service, 0);
