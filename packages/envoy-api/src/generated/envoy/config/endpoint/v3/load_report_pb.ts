// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { Address } from "../../core/v3/address_pb.ts";
import { file_envoy_config_core_v3_address } from "../../core/v3/address_pb.ts";
import type { Locality } from "../../core/v3/base_pb.ts";
import { file_envoy_config_core_v3_base } from "../../core/v3/base_pb.ts";
import type { Duration } from "@bufbuild/protobuf/wkt";
import { file_google_protobuf_duration, file_google_protobuf_struct } from "@bufbuild/protobuf/wkt";
import type { JsonObject, Message } from "@bufbuild/protobuf";
export const file_envoy_config_endpoint_v3_load_report: GenFile = /*@__PURE__*/
  fileDesc("CiplbnZveS9jb25maWcvZW5kcG9pbnQvdjMvbG9hZF9yZXBvcnQucHJvdG8SGGVudm95LmNvbmZpZy5lbmRwb2ludC52MyLpBQoVVXBzdHJlYW1Mb2NhbGl0eVN0YXRzEjAKCGxvY2FsaXR5GAEgASgLMh4uZW52b3kuY29uZmlnLmNvcmUudjMuTG9jYWxpdHkSIQoZdG90YWxfc3VjY2Vzc2Z1bF9yZXF1ZXN0cxgCIAEoBBIiChp0b3RhbF9yZXF1ZXN0c19pbl9wcm9ncmVzcxgDIAEoBBIcChR0b3RhbF9lcnJvcl9yZXF1ZXN0cxgEIAEoBBIdChV0b3RhbF9pc3N1ZWRfcmVxdWVzdHMYCCABKAQSIgoYdG90YWxfYWN0aXZlX2Nvbm5lY3Rpb25zGAkgASgEQgASHwoVdG90YWxfbmV3X2Nvbm5lY3Rpb25zGAogASgEQgASIAoWdG90YWxfZmFpbF9jb25uZWN0aW9ucxgLIAEoBEIAElEKD2NwdV91dGlsaXphdGlvbhgMIAEoCzI4LmVudm95LmNvbmZpZy5lbmRwb2ludC52My5Vbm5hbWVkRW5kcG9pbnRMb2FkTWV0cmljU3RhdHMSUQoPbWVtX3V0aWxpemF0aW9uGA0gASgLMjguZW52b3kuY29uZmlnLmVuZHBvaW50LnYzLlVubmFtZWRFbmRwb2ludExvYWRNZXRyaWNTdGF0cxJZChdhcHBsaWNhdGlvbl91dGlsaXphdGlvbhgOIAEoCzI4LmVudm95LmNvbmZpZy5lbmRwb2ludC52My5Vbm5hbWVkRW5kcG9pbnRMb2FkTWV0cmljU3RhdHMSTAoRbG9hZF9tZXRyaWNfc3RhdHMYBSADKAsyMS5lbnZveS5jb25maWcuZW5kcG9pbnQudjMuRW5kcG9pbnRMb2FkTWV0cmljU3RhdHMSUAoXdXBzdHJlYW1fZW5kcG9pbnRfc3RhdHMYByADKAsyLy5lbnZveS5jb25maWcuZW5kcG9pbnQudjMuVXBzdHJlYW1FbmRwb2ludFN0YXRzEhAKCHByaW9yaXR5GAYgASgNOgAixgIKFVVwc3RyZWFtRW5kcG9pbnRTdGF0cxIuCgdhZGRyZXNzGAEgASgLMh0uZW52b3kuY29uZmlnLmNvcmUudjMuQWRkcmVzcxIpCghtZXRhZGF0YRgGIAEoCzIXLmdvb2dsZS5wcm90b2J1Zi5TdHJ1Y3QSIQoZdG90YWxfc3VjY2Vzc2Z1bF9yZXF1ZXN0cxgCIAEoBBIiChp0b3RhbF9yZXF1ZXN0c19pbl9wcm9ncmVzcxgDIAEoBBIcChR0b3RhbF9lcnJvcl9yZXF1ZXN0cxgEIAEoBBIdChV0b3RhbF9pc3N1ZWRfcmVxdWVzdHMYByABKAQSTAoRbG9hZF9tZXRyaWNfc3RhdHMYBSADKAsyMS5lbnZveS5jb25maWcuZW5kcG9pbnQudjMuRW5kcG9pbnRMb2FkTWV0cmljU3RhdHM6ACJ3ChdFbmRwb2ludExvYWRNZXRyaWNTdGF0cxITCgttZXRyaWNfbmFtZRgBIAEoCRIpCiFudW1fcmVxdWVzdHNfZmluaXNoZWRfd2l0aF9tZXRyaWMYAiABKAQSGgoSdG90YWxfbWV0cmljX3ZhbHVlGAMgASgBOgAiZwoeVW5uYW1lZEVuZHBvaW50TG9hZE1ldHJpY1N0YXRzEikKIW51bV9yZXF1ZXN0c19maW5pc2hlZF93aXRoX21ldHJpYxgBIAEoBBIaChJ0b3RhbF9tZXRyaWNfdmFsdWUYAiABKAEihQMKDENsdXN0ZXJTdGF0cxIWCgxjbHVzdGVyX25hbWUYASABKAlCABIcChRjbHVzdGVyX3NlcnZpY2VfbmFtZRgGIAEoCRJSChd1cHN0cmVhbV9sb2NhbGl0eV9zdGF0cxgCIAMoCzIvLmVudm95LmNvbmZpZy5lbmRwb2ludC52My5VcHN0cmVhbUxvY2FsaXR5U3RhdHNCABIeChZ0b3RhbF9kcm9wcGVkX3JlcXVlc3RzGAMgASgEElAKEGRyb3BwZWRfcmVxdWVzdHMYBSADKAsyNi5lbnZveS5jb25maWcuZW5kcG9pbnQudjMuQ2x1c3RlclN0YXRzLkRyb3BwZWRSZXF1ZXN0cxI3ChRsb2FkX3JlcG9ydF9pbnRlcnZhbBgEIAEoCzIZLmdvb2dsZS5wcm90b2J1Zi5EdXJhdGlvbho+Cg9Ecm9wcGVkUmVxdWVzdHMSEgoIY2F0ZWdvcnkYASABKAlCABIVCg1kcm9wcGVkX2NvdW50GAIgASgEOgA6AGIGcHJvdG8z", [file_envoy_config_core_v3_address, file_envoy_config_core_v3_base, file_google_protobuf_duration, file_google_protobuf_struct]);
export type UpstreamLocalityStats = Message<"envoy.config.endpoint.v3.UpstreamLocalityStats"> & {
  locality?: Locality | undefined;
  totalSuccessfulRequests: bigint;
  totalRequestsInProgress: bigint;
  totalErrorRequests: bigint;
  totalIssuedRequests: bigint;
  totalActiveConnections: bigint;
  totalNewConnections: bigint;
  totalFailConnections: bigint;
  cpuUtilization?: UnnamedEndpointLoadMetricStats | undefined;
  memUtilization?: UnnamedEndpointLoadMetricStats | undefined;
  applicationUtilization?: UnnamedEndpointLoadMetricStats | undefined;
  loadMetricStats: EndpointLoadMetricStats[];
  upstreamEndpointStats: UpstreamEndpointStats[];
  priority: number;
};
export const UpstreamLocalityStatsSchema: GenMessage<UpstreamLocalityStats> = /*@__PURE__*/
  messageDesc(file_envoy_config_endpoint_v3_load_report, 0);
export type UpstreamEndpointStats = Message<"envoy.config.endpoint.v3.UpstreamEndpointStats"> & {
  address?: Address | undefined;
  metadata?: JsonObject | undefined;
  totalSuccessfulRequests: bigint;
  totalRequestsInProgress: bigint;
  totalErrorRequests: bigint;
  totalIssuedRequests: bigint;
  loadMetricStats: EndpointLoadMetricStats[];
};
export const UpstreamEndpointStatsSchema: GenMessage<UpstreamEndpointStats> = /*@__PURE__*/
  messageDesc(file_envoy_config_endpoint_v3_load_report, 1);
export type EndpointLoadMetricStats = Message<"envoy.config.endpoint.v3.EndpointLoadMetricStats"> & {
  metricName: string;
  numRequestsFinishedWithMetric: bigint;
  totalMetricValue: number;
};
export const EndpointLoadMetricStatsSchema: GenMessage<EndpointLoadMetricStats> = /*@__PURE__*/
  messageDesc(file_envoy_config_endpoint_v3_load_report, 2);
export type UnnamedEndpointLoadMetricStats = Message<"envoy.config.endpoint.v3.UnnamedEndpointLoadMetricStats"> & {
  numRequestsFinishedWithMetric: bigint;
  totalMetricValue: number;
};
export const UnnamedEndpointLoadMetricStatsSchema: GenMessage<UnnamedEndpointLoadMetricStats> = /*@__PURE__*/
  messageDesc(file_envoy_config_endpoint_v3_load_report, 3);
export type ClusterStats = Message<"envoy.config.endpoint.v3.ClusterStats"> & {
  clusterName: string;
  clusterServiceName: string;
  upstreamLocalityStats: UpstreamLocalityStats[];
  totalDroppedRequests: bigint;
  droppedRequests: ClusterStats_DroppedRequests[];
  loadReportInterval?: Duration | undefined;
};
export const ClusterStatsSchema: GenMessage<ClusterStats> = /*@__PURE__*/
  messageDesc(file_envoy_config_endpoint_v3_load_report, 4);
export type ClusterStats_DroppedRequests = Message<"envoy.config.endpoint.v3.ClusterStats.DroppedRequests"> & {
  category: string;
  droppedCount: bigint;
};
export const ClusterStats_DroppedRequestsSchema: GenMessage<ClusterStats_DroppedRequests> = /*@__PURE__*/
  messageDesc(file_envoy_config_endpoint_v3_load_report, 4, 0);
