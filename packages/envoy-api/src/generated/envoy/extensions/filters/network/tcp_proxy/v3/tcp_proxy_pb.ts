// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenEnum, GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { enumDesc, fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { AccessLog } from "../../../../../config/accesslog/v3/accesslog_pb.ts";
import { file_envoy_config_accesslog_v3_accesslog } from "../../../../../config/accesslog/v3/accesslog_pb.ts";
import type { BackoffStrategy } from "../../../../../config/core/v3/backoff_pb.ts";
import { file_envoy_config_core_v3_backoff } from "../../../../../config/core/v3/backoff_pb.ts";
import type { HeaderValueOption, Metadata } from "../../../../../config/core/v3/base_pb.ts";
import { file_envoy_config_core_v3_base } from "../../../../../config/core/v3/base_pb.ts";
import type { ConfigSource } from "../../../../../config/core/v3/config_source_pb.ts";
import { file_envoy_config_core_v3_config_source } from "../../../../../config/core/v3/config_source_pb.ts";
import type { TypedExtensionConfig } from "../../../../../config/core/v3/extension_pb.ts";
import { file_envoy_config_core_v3_extension } from "../../../../../config/core/v3/extension_pb.ts";
import type { TlvEntry } from "../../../../../config/core/v3/proxy_protocol_pb.ts";
import { file_envoy_config_core_v3_proxy_protocol } from "../../../../../config/core/v3/proxy_protocol_pb.ts";
import type { RequestIDExtension } from "../../http_connection_manager/v3/http_connection_manager_pb.ts";
import { file_envoy_extensions_filters_network_http_connection_manager_v3_http_connection_manager } from "../../http_connection_manager/v3/http_connection_manager_pb.ts";
import type { HashPolicy } from "../../../../../type/v3/hash_policy_pb.ts";
import { file_envoy_type_v3_hash_policy } from "../../../../../type/v3/hash_policy_pb.ts";
import type { Percent } from "../../../../../type/v3/percent_pb.ts";
import { file_envoy_type_v3_percent } from "../../../../../type/v3/percent_pb.ts";
import type { Duration } from "@bufbuild/protobuf/wkt";
import { file_google_protobuf_duration, file_google_protobuf_wrappers } from "@bufbuild/protobuf/wkt";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_extensions_filters_network_tcp_proxy_v3_tcp_proxy: GenFile = /*@__PURE__*/
  fileDesc("Cj1lbnZveS9leHRlbnNpb25zL2ZpbHRlcnMvbmV0d29yay90Y3BfcHJveHkvdjMvdGNwX3Byb3h5LnByb3RvEi1lbnZveS5leHRlbnNpb25zLmZpbHRlcnMubmV0d29yay50Y3BfcHJveHkudjMisBQKCFRjcFByb3h5EhUKC3N0YXRfcHJlZml4GAEgASgJQgASEQoHY2x1c3RlchgCIAEoCUgAEmQKEXdlaWdodGVkX2NsdXN0ZXJzGAogASgLMkcuZW52b3kuZXh0ZW5zaW9ucy5maWx0ZXJzLm5ldHdvcmsudGNwX3Byb3h5LnYzLlRjcFByb3h5LldlaWdodGVkQ2x1c3RlckgAElMKCW9uX2RlbWFuZBgOIAEoCzJALmVudm95LmV4dGVuc2lvbnMuZmlsdGVycy5uZXR3b3JrLnRjcF9wcm94eS52My5UY3BQcm94eS5PbkRlbWFuZBI2Cg5tZXRhZGF0YV9tYXRjaBgJIAEoCzIeLmVudm95LmNvbmZpZy5jb3JlLnYzLk1ldGFkYXRhEi8KDGlkbGVfdGltZW91dBgIIAEoCzIZLmdvb2dsZS5wcm90b2J1Zi5EdXJhdGlvbhI6Chdkb3duc3RyZWFtX2lkbGVfdGltZW91dBgDIAEoCzIZLmdvb2dsZS5wcm90b2J1Zi5EdXJhdGlvbhI4ChV1cHN0cmVhbV9pZGxlX3RpbWVvdXQYBCABKAsyGS5nb29nbGUucHJvdG9idWYuRHVyYXRpb24SOAoKYWNjZXNzX2xvZxgFIAMoCzIkLmVudm95LmNvbmZpZy5hY2Nlc3Nsb2cudjMuQWNjZXNzTG9nEjwKFG1heF9jb25uZWN0X2F0dGVtcHRzGAcgASgLMhwuZ29vZ2xlLnByb3RvYnVmLlVJbnQzMlZhbHVlQgASPgoPYmFja29mZl9vcHRpb25zGBIgASgLMiUuZW52b3kuY29uZmlnLmNvcmUudjMuQmFja29mZlN0cmF0ZWd5EjAKC2hhc2hfcG9saWN5GAsgAygLMhkuZW52b3kudHlwZS52My5IYXNoUG9saWN5QgASYQoQdHVubmVsaW5nX2NvbmZpZxgMIAEoCzJHLmVudm95LmV4dGVuc2lvbnMuZmlsdGVycy5uZXR3b3JrLnRjcF9wcm94eS52My5UY3BQcm94eS5UdW5uZWxpbmdDb25maWcSRwoibWF4X2Rvd25zdHJlYW1fY29ubmVjdGlvbl9kdXJhdGlvbhgNIAEoCzIZLmdvb2dsZS5wcm90b2J1Zi5EdXJhdGlvbkIAElQKNG1heF9kb3duc3RyZWFtX2Nvbm5lY3Rpb25fZHVyYXRpb25faml0dGVyX3BlcmNlbnRhZ2UYFCABKAsyFi5lbnZveS50eXBlLnYzLlBlcmNlbnQSQAoZYWNjZXNzX2xvZ19mbHVzaF9pbnRlcnZhbBgPIAEoCzIZLmdvb2dsZS5wcm90b2J1Zi5EdXJhdGlvbkICGAESKQodZmx1c2hfYWNjZXNzX2xvZ19vbl9jb25uZWN0ZWQYECABKAhCAhgBEmcKEmFjY2Vzc19sb2dfb3B0aW9ucxgRIAEoCzJLLmVudm95LmV4dGVuc2lvbnMuZmlsdGVycy5uZXR3b3JrLnRjcF9wcm94eS52My5UY3BQcm94eS5UY3BBY2Nlc3NMb2dPcHRpb25zEjsKE3Byb3h5X3Byb3RvY29sX3RsdnMYEyADKAsyHi5lbnZveS5jb25maWcuY29yZS52My5UbHZFbnRyeRJ1Ch9wcm94eV9wcm90b2NvbF90bHZfbWVyZ2VfcG9saWN5GBcgASgOMkouZW52b3kuZXh0ZW5zaW9ucy5maWx0ZXJzLm5ldHdvcmsudGNwX3Byb3h5LnYzLlByb3h5UHJvdG9jb2xUbHZNZXJnZVBvbGljeUIAEmMKFXVwc3RyZWFtX2Nvbm5lY3RfbW9kZRgVIAEoDjJCLmVudm95LmV4dGVuc2lvbnMuZmlsdGVycy5uZXR3b3JrLnRjcF9wcm94eS52My5VcHN0cmVhbUNvbm5lY3RNb2RlQgASPAoUbWF4X2Vhcmx5X2RhdGFfYnl0ZXMYFiABKAsyHC5nb29nbGUucHJvdG9idWYuVUludDMyVmFsdWVCABI1ChFjaGVja19kcmFpbl9jbG9zZRgYIAEoCzIaLmdvb2dsZS5wcm90b2J1Zi5Cb29sVmFsdWUa6wEKD1dlaWdodGVkQ2x1c3RlchJpCghjbHVzdGVycxgBIAMoCzJVLmVudm95LmV4dGVuc2lvbnMuZmlsdGVycy5uZXR3b3JrLnRjcF9wcm94eS52My5UY3BQcm94eS5XZWlnaHRlZENsdXN0ZXIuQ2x1c3RlcldlaWdodEIAGmsKDUNsdXN0ZXJXZWlnaHQSDgoEbmFtZRgBIAEoCUIAEhAKBndlaWdodBgCIAEoDUIAEjYKDm1ldGFkYXRhX21hdGNoGAMgASgLMh4uZW52b3kuY29uZmlnLmNvcmUudjMuTWV0YWRhdGE6ADoAGsMDCg9UdW5uZWxpbmdDb25maWcSEgoIaG9zdG5hbWUYASABKAlCABIQCgh1c2VfcG9zdBgCIAEoCBJBCg5oZWFkZXJzX3RvX2FkZBgDIAMoCzInLmVudm95LmNvbmZpZy5jb3JlLnYzLkhlYWRlclZhbHVlT3B0aW9uQgASIgoacHJvcGFnYXRlX3Jlc3BvbnNlX2hlYWRlcnMYBCABKAgSEQoJcG9zdF9wYXRoGAUgASgJEiMKG3Byb3BhZ2F0ZV9yZXNwb25zZV90cmFpbGVycxgGIAEoCBJtChRyZXF1ZXN0X2lkX2V4dGVuc2lvbhgHIAEoCzJPLmVudm95LmV4dGVuc2lvbnMuZmlsdGVycy5uZXR3b3JrLmh0dHBfY29ubmVjdGlvbl9tYW5hZ2VyLnYzLlJlcXVlc3RJREV4dGVuc2lvbhIZChFyZXF1ZXN0X2lkX2hlYWRlchgIIAEoCRIfChdyZXF1ZXN0X2lkX21ldGFkYXRhX2tleRgJIAEoCRI+Cgpmb3JtYXR0ZXJzGAogAygLMiouZW52b3kuY29uZmlnLmNvcmUudjMuVHlwZWRFeHRlbnNpb25Db25maWc6ABqLAQoIT25EZW1hbmQSOAoMb2RjZHNfY29uZmlnGAEgASgLMiIuZW52b3kuY29uZmlnLmNvcmUudjMuQ29uZmlnU291cmNlEhkKEXJlc291cmNlc19sb2NhdG9yGAIgASgJEioKB3RpbWVvdXQYAyABKAsyGS5nb29nbGUucHJvdG9idWYuRHVyYXRpb24anwEKE1RjcEFjY2Vzc0xvZ09wdGlvbnMSPgoZYWNjZXNzX2xvZ19mbHVzaF9pbnRlcnZhbBgBIAEoCzIZLmdvb2dsZS5wcm90b2J1Zi5EdXJhdGlvbkIAEiUKHWZsdXNoX2FjY2Vzc19sb2dfb25fY29ubmVjdGVkGAIgASgIEiEKGWZsdXNoX2FjY2Vzc19sb2dfb25fc3RhcnQYAyABKAg6AEIVChFjbHVzdGVyX3NwZWNpZmllchIASgQIBhAHUg1kZXByZWNhdGVkX3YxKl0KE1Vwc3RyZWFtQ29ubmVjdE1vZGUSDQoJSU1NRURJQVRFEAASFgoST05fRE9XTlNUUkVBTV9EQVRBEAESHwobT05fRE9XTlNUUkVBTV9UTFNfSEFORFNIQUtFEAIqdQobUHJveHlQcm90b2NvbFRsdk1lcmdlUG9saWN5EhEKDUFERF9JRl9BQlNFTlQQABImCiJPVkVSV1JJVEVfQllfVFlQRV9JRl9FWElTVFNfT1JfQUREEAESGwoXQVBQRU5EX0lGX0VYSVNUU19PUl9BREQQAmIGcHJvdG8z", [file_envoy_config_accesslog_v3_accesslog, file_envoy_config_core_v3_backoff, file_envoy_config_core_v3_base, file_envoy_config_core_v3_config_source, file_envoy_config_core_v3_extension, file_envoy_config_core_v3_proxy_protocol, file_envoy_extensions_filters_network_http_connection_manager_v3_http_connection_manager, file_envoy_type_v3_hash_policy, file_envoy_type_v3_percent, file_google_protobuf_duration, file_google_protobuf_wrappers]);
export type TcpProxy = Message<"envoy.extensions.filters.network.tcp_proxy.v3.TcpProxy"> & {
  statPrefix: string;
  clusterSpecifier: {
    value: string;
    case: "cluster";
  } | {
    value: TcpProxy_WeightedCluster;
    case: "weightedClusters";
  } | { case: undefined; value?: undefined };
  onDemand?: TcpProxy_OnDemand | undefined;
  metadataMatch?: Metadata | undefined;
  idleTimeout?: Duration | undefined;
  downstreamIdleTimeout?: Duration | undefined;
  upstreamIdleTimeout?: Duration | undefined;
  accessLog: AccessLog[];
  maxConnectAttempts?: number | undefined;
  backoffOptions?: BackoffStrategy | undefined;
  hashPolicy: HashPolicy[];
  tunnelingConfig?: TcpProxy_TunnelingConfig | undefined;
  maxDownstreamConnectionDuration?: Duration | undefined;
  maxDownstreamConnectionDurationJitterPercentage?: Percent | undefined;
/** @deprecated */
  accessLogFlushInterval?: Duration | undefined;
/** @deprecated */
  flushAccessLogOnConnected: boolean;
  accessLogOptions?: TcpProxy_TcpAccessLogOptions | undefined;
  proxyProtocolTlvs: TlvEntry[];
  proxyProtocolTlvMergePolicy: ProxyProtocolTlvMergePolicy;
  upstreamConnectMode: UpstreamConnectMode;
  maxEarlyDataBytes?: number | undefined;
  checkDrainClose?: boolean | undefined;
};
export const TcpProxySchema: GenMessage<TcpProxy> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_network_tcp_proxy_v3_tcp_proxy, 0);
export type TcpProxy_WeightedCluster = Message<"envoy.extensions.filters.network.tcp_proxy.v3.TcpProxy.WeightedCluster"> & {
  clusters: TcpProxy_WeightedCluster_ClusterWeight[];
};
export const TcpProxy_WeightedClusterSchema: GenMessage<TcpProxy_WeightedCluster> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_network_tcp_proxy_v3_tcp_proxy, 0, 0);
export type TcpProxy_WeightedCluster_ClusterWeight = Message<"envoy.extensions.filters.network.tcp_proxy.v3.TcpProxy.WeightedCluster.ClusterWeight"> & {
  name: string;
  weight: number;
  metadataMatch?: Metadata | undefined;
};
export const TcpProxy_WeightedCluster_ClusterWeightSchema: GenMessage<TcpProxy_WeightedCluster_ClusterWeight> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_network_tcp_proxy_v3_tcp_proxy, 0, 0, 0);
export type TcpProxy_TunnelingConfig = Message<"envoy.extensions.filters.network.tcp_proxy.v3.TcpProxy.TunnelingConfig"> & {
  hostname: string;
  usePost: boolean;
  headersToAdd: HeaderValueOption[];
  propagateResponseHeaders: boolean;
  postPath: string;
  propagateResponseTrailers: boolean;
  requestIdExtension?: RequestIDExtension | undefined;
  requestIdHeader: string;
  requestIdMetadataKey: string;
  formatters: TypedExtensionConfig[];
};
export const TcpProxy_TunnelingConfigSchema: GenMessage<TcpProxy_TunnelingConfig> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_network_tcp_proxy_v3_tcp_proxy, 0, 1);
export type TcpProxy_OnDemand = Message<"envoy.extensions.filters.network.tcp_proxy.v3.TcpProxy.OnDemand"> & {
  odcdsConfig?: ConfigSource | undefined;
  resourcesLocator: string;
  timeout?: Duration | undefined;
};
export const TcpProxy_OnDemandSchema: GenMessage<TcpProxy_OnDemand> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_network_tcp_proxy_v3_tcp_proxy, 0, 2);
export type TcpProxy_TcpAccessLogOptions = Message<"envoy.extensions.filters.network.tcp_proxy.v3.TcpProxy.TcpAccessLogOptions"> & {
  accessLogFlushInterval?: Duration | undefined;
  flushAccessLogOnConnected: boolean;
  flushAccessLogOnStart: boolean;
};
export const TcpProxy_TcpAccessLogOptionsSchema: GenMessage<TcpProxy_TcpAccessLogOptions> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_network_tcp_proxy_v3_tcp_proxy, 0, 3);
export enum UpstreamConnectMode {
  IMMEDIATE = 0,
  ON_DOWNSTREAM_DATA = 1,
  ON_DOWNSTREAM_TLS_HANDSHAKE = 2,
}
export const UpstreamConnectModeSchema: GenEnum<UpstreamConnectMode> = /*@__PURE__*/
  enumDesc(file_envoy_extensions_filters_network_tcp_proxy_v3_tcp_proxy, 0);
export enum ProxyProtocolTlvMergePolicy {
  ADD_IF_ABSENT = 0,
  OVERWRITE_BY_TYPE_IF_EXISTS_OR_ADD = 1,
  APPEND_IF_EXISTS_OR_ADD = 2,
}
export const ProxyProtocolTlvMergePolicySchema: GenEnum<ProxyProtocolTlvMergePolicy> = /*@__PURE__*/
  enumDesc(file_envoy_extensions_filters_network_tcp_proxy_v3_tcp_proxy, 1);
