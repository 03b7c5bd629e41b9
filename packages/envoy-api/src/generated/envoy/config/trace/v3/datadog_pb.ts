// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { Duration } from "@bufbuild/protobuf/wkt";
import { file_google_protobuf_duration } from "@bufbuild/protobuf/wkt";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_config_trace_v3_datadog: GenFile = /*@__PURE__*/
  fileDesc("CiNlbnZveS9jb25maWcvdHJhY2UvdjMvZGF0YWRvZy5wcm90bxIVZW52b3kuY29uZmlnLnRyYWNlLnYzIkoKE0RhdGFkb2dSZW1vdGVDb25maWcSMwoQcG9sbGluZ19pbnRlcnZhbBgBIAEoCzIZLmdvb2dsZS5wcm90b2J1Zi5EdXJhdGlvbiKlAQoNRGF0YWRvZ0NvbmZpZxIbChFjb2xsZWN0b3JfY2x1c3RlchgBIAEoCUIAEhYKDHNlcnZpY2VfbmFtZRgCIAEoCUIAEhoKEmNvbGxlY3Rvcl9ob3N0bmFtZRgDIAEoCRJBCg1yZW1vdGVfY29uZmlnGAQgASgLMiouZW52b3kuY29uZmlnLnRyYWNlLnYzLkRhdGFkb2dSZW1vdGVDb25maWc6AGIGcHJvdG8z", [file_google_protobuf_duration]);
export type DatadogRemoteConfig = Message<"envoy.config.trace.v3.DatadogRemoteConfig"> & {
  pollingInterval?: Duration | undefined;
};
export const DatadogRemoteConfigSchema: GenMessage<DatadogRemoteConfig> = /*@__PURE__*/
  messageDesc(file_envoy_config_trace_v3_datadog, 0);
export type DatadogConfig = Message<"envoy.config.trace.v3.DatadogConfig"> & {
  collectorCluster: string;
  serviceName: string;
  collectorHostname: string;
  remoteConfig?: DatadogRemoteConfig | undefined;
};
export const DatadogConfigSchema: GenMessage<DatadogConfig> = /*@__PURE__*/
  messageDesc(file_envoy_config_trace_v3_datadog, 1);
