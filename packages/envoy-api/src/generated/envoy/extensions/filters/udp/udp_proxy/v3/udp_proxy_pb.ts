// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { AccessLog } from "../../../../../config/accesslog/v3/accesslog_pb.ts";
import { file_envoy_config_accesslog_v3_accesslog } from "../../../../../config/accesslog/v3/accesslog_pb.ts";
import type { BackoffStrategy } from "../../../../../config/core/v3/backoff_pb.ts";
import { file_envoy_config_core_v3_backoff } from "../../../../../config/core/v3/backoff_pb.ts";
import type { HeaderValueOption } from "../../../../../config/core/v3/base_pb.ts";
import { file_envoy_config_core_v3_base } from "../../../../../config/core/v3/base_pb.ts";
import type { ExtensionConfigSource } from "../../../../../config/core/v3/config_source_pb.ts";
import { file_envoy_config_core_v3_config_source } from "../../../../../config/core/v3/config_source_pb.ts";
import type { TypedExtensionConfig } from "../../../../../config/core/v3/extension_pb.ts";
import { file_envoy_config_core_v3_extension } from "../../../../../config/core/v3/extension_pb.ts";
import type { UdpSocketConfig } from "../../../../../config/core/v3/udp_socket_config_pb.ts";
import { file_envoy_config_core_v3_udp_socket_config } from "../../../../../config/core/v3/udp_socket_config_pb.ts";
import type { Any, Duration } from "@bufbuild/protobuf/wkt";
import { file_google_protobuf_any, file_google_protobuf_duration, file_google_protobuf_wrappers } from "@bufbuild/protobuf/wkt";
import type { Matcher } from "../../../../../../xds/type/matcher/v3/matcher_pb.ts";
import { file_xds_type_matcher_v3_matcher } from "../../../../../../xds/type/matcher/v3/matcher_pb.ts";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_extensions_filters_udp_udp_proxy_v3_udp_proxy: GenFile = /*@__PURE__*/
  fileDesc("CjllbnZveS9leHRlbnNpb25zL2ZpbHRlcnMvdWRwL3VkcF9wcm94eS92My91ZHBfcHJveHkucHJvdG8SKWVudm95LmV4dGVuc2lvbnMuZmlsdGVycy51ZHAudWRwX3Byb3h5LnYzIs8QCg5VZHBQcm94eUNvbmZpZxIVCgtzdGF0X3ByZWZpeBgBIAEoCUIAEhUKB2NsdXN0ZXIYAiABKAlCAhgBSAASMQoHbWF0Y2hlchgJIAEoCzIcLnhkcy50eXBlLm1hdGNoZXIudjMuTWF0Y2hlckIASAASLwoMaWRsZV90aW1lb3V0GAMgASgLMhkuZ29vZ2xlLnByb3RvYnVmLkR1cmF0aW9uEhsKE3VzZV9vcmlnaW5hbF9zcmNfaXAYBCABKAgSXQoNaGFzaF9wb2xpY2llcxgFIAMoCzJELmVudm95LmV4dGVuc2lvbnMuZmlsdGVycy51ZHAudWRwX3Byb3h5LnYzLlVkcFByb3h5Q29uZmlnLkhhc2hQb2xpY3lCABJFChZ1cHN0cmVhbV9zb2NrZXRfY29uZmlnGAYgASgLMiUuZW52b3kuY29uZmlnLmNvcmUudjMuVWRwU29ja2V0Q29uZmlnEiUKHXVzZV9wZXJfcGFja2V0X2xvYWRfYmFsYW5jaW5nGAcgASgIEjgKCmFjY2Vzc19sb2cYCCADKAsyJC5lbnZveS5jb25maWcuYWNjZXNzbG9nLnYzLkFjY2Vzc0xvZxI+ChBwcm94eV9hY2Nlc3NfbG9nGAogAygLMiQuZW52b3kuY29uZmlnLmFjY2Vzc2xvZy52My5BY2Nlc3NMb2cSYAoPc2Vzc2lvbl9maWx0ZXJzGAsgAygLMkcuZW52b3kuZXh0ZW5zaW9ucy5maWx0ZXJzLnVkcC51ZHBfcHJveHkudjMuVWRwUHJveHlDb25maWcuU2Vzc2lvbkZpbHRlchJmChB0dW5uZWxpbmdfY29uZmlnGAwgASgLMkwuZW52b3kuZXh0ZW5zaW9ucy5maWx0ZXJzLnVkcC51ZHBfcHJveHkudjMuVWRwUHJveHlDb25maWcuVWRwVHVubmVsaW5nQ29uZmlnEmkKEmFjY2Vzc19sb2dfb3B0aW9ucxgNIAEoCzJNLmVudm95LmV4dGVuc2lvbnMuZmlsdGVycy51ZHAudWRwX3Byb3h5LnYzLlVkcFByb3h5Q29uZmlnLlVkcEFjY2Vzc0xvZ09wdGlvbnMaSgoKSGFzaFBvbGljeRIVCglzb3VyY2VfaXAYASABKAhCAEgAEg8KA2tleRgCIAEoCUIASABCFAoQcG9saWN5X3NwZWNpZmllchIAGqUBCg1TZXNzaW9uRmlsdGVyEg4KBG5hbWUYASABKAlCABIsCgx0eXBlZF9jb25maWcYAiABKAsyFC5nb29nbGUucHJvdG9idWYuQW55SAASRwoQY29uZmlnX2Rpc2NvdmVyeRgDIAEoCzIrLmVudm95LmNvbmZpZy5jb3JlLnYzLkV4dGVuc2lvbkNvbmZpZ1NvdXJjZUgAQg0KC2NvbmZpZ190eXBlGoAHChJVZHBUdW5uZWxpbmdDb25maWcSFAoKcHJveHlfaG9zdBgBIAEoCUIAEjAKCnByb3h5X3BvcnQYAiABKAsyHC5nb29nbGUucHJvdG9idWYuVUludDMyVmFsdWUSFQoLdGFyZ2V0X2hvc3QYAyABKAlCABIdChNkZWZhdWx0X3RhcmdldF9wb3J0GAQgASgNQgASEAoIdXNlX3Bvc3QYBSABKAgSEQoJcG9zdF9wYXRoGAYgASgJEnAKDXJldHJ5X29wdGlvbnMYByABKAsyWS5lbnZveS5leHRlbnNpb25zLmZpbHRlcnMudWRwLnVkcF9wcm94eS52My5VZHBQcm94eUNvbmZpZy5VZHBUdW5uZWxpbmdDb25maWcuUmV0cnlPcHRpb25zEkEKDmhlYWRlcnNfdG9fYWRkGAggAygLMicuZW52b3kuY29uZmlnLmNvcmUudjMuSGVhZGVyVmFsdWVPcHRpb25CABJyCg5idWZmZXJfb3B0aW9ucxgJIAEoCzJaLmVudm95LmV4dGVuc2lvbnMuZmlsdGVycy51ZHAudWRwX3Byb3h5LnYzLlVkcFByb3h5Q29uZmlnLlVkcFR1bm5lbGluZ0NvbmZpZy5CdWZmZXJPcHRpb25zEiIKGnByb3BhZ2F0ZV9yZXNwb25zZV9oZWFkZXJzGAogASgIEiMKG3Byb3BhZ2F0ZV9yZXNwb25zZV90cmFpbGVycxgLIAEoCBI+Cgpmb3JtYXR0ZXJzGAwgAygLMiouZW52b3kuY29uZmlnLmNvcmUudjMuVHlwZWRFeHRlbnNpb25Db25maWcahwEKDUJ1ZmZlck9wdGlvbnMSPAoWbWF4X2J1ZmZlcmVkX2RhdGFncmFtcxgBIAEoCzIcLmdvb2dsZS5wcm90b2J1Zi5VSW50MzJWYWx1ZRI4ChJtYXhfYnVmZmVyZWRfYnl0ZXMYAiABKAsyHC5nb29nbGUucHJvdG9idWYuVUludDY0VmFsdWUaigEKDFJldHJ5T3B0aW9ucxI6ChRtYXhfY29ubmVjdF9hdHRlbXB0cxgBIAEoCzIcLmdvb2dsZS5wcm90b2J1Zi5VSW50MzJWYWx1ZRI+Cg9iYWNrb2ZmX29wdGlvbnMYAiABKAsyJS5lbnZveS5jb25maWcuY29yZS52My5CYWNrb2ZmU3RyYXRlZ3kagwEKE1VkcEFjY2Vzc0xvZ09wdGlvbnMSPgoZYWNjZXNzX2xvZ19mbHVzaF9pbnRlcnZhbBgBIAEoCzIZLmdvb2dsZS5wcm90b2J1Zi5EdXJhdGlvbkIAEiwKJGZsdXNoX2FjY2Vzc19sb2dfb25fdHVubmVsX2Nvbm5lY3RlZBgCIAEoCDoAQhMKD3JvdXRlX3NwZWNpZmllchIAYgZwcm90bzM", [file_envoy_config_accesslog_v3_accesslog, file_envoy_config_core_v3_backoff, file_envoy_config_core_v3_base, file_envoy_config_core_v3_config_source, file_envoy_config_core_v3_extension, file_envoy_config_core_v3_udp_socket_config, file_google_protobuf_any, file_google_protobuf_duration, file_google_protobuf_wrappers, file_xds_type_matcher_v3_matcher]);
export type UdpProxyConfig = Message<"envoy.extensions.filters.udp.udp_proxy.v3.UdpProxyConfig"> & {
  statPrefix: string;
  routeSpecifier: {
/** @deprecated */
    value: string;
    case: "cluster";
  } | {
    value: Matcher;
    case: "matcher";
  } | { case: undefined; value?: undefined };
  idleTimeout?: Duration | undefined;
  useOriginalSrcIp: boolean;
  hashPolicies: UdpProxyConfig_HashPolicy[];
  upstreamSocketConfig?: UdpSocketConfig | undefined;
  usePerPacketLoadBalancing: boolean;
  accessLog: AccessLog[];
  proxyAccessLog: AccessLog[];
  sessionFilters: UdpProxyConfig_SessionFilter[];
  tunnelingConfig?: UdpProxyConfig_UdpTunnelingConfig | undefined;
  accessLogOptions?: UdpProxyConfig_UdpAccessLogOptions | undefined;
};
export const UdpProxyConfigSchema: GenMessage<UdpProxyConfig> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_udp_udp_proxy_v3_udp_proxy, 0);
export type UdpProxyConfig_HashPolicy = Message<"envoy.extensions.filters.udp.udp_proxy.v3.UdpProxyConfig.HashPolicy"> & {
  policySpecifier: {
    value: boolean;
    case: "sourceIp";
  } | {
    value: string;
    case: "key";
  } | { case: undefined; value?: undefined };
};
export const UdpProxyConfig_HashPolicySchema: GenMessage<UdpProxyConfig_HashPolicy> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_udp_udp_proxy_v3_udp_proxy, 0, 0);
export type UdpProxyConfig_SessionFilter = Message<"envoy.extensions.filters.udp.udp_proxy.v3.UdpProxyConfig.SessionFilter"> & {
  name: string;
  configType: {
    value: Any;
    case: "typedConfig";
  } | {
    value: ExtensionConfigSource;
    case: "configDiscovery";
  } | { case: undefined; value?: undefined };
};
export const UdpProxyConfig_SessionFilterSchema: GenMessage<UdpProxyConfig_SessionFilter> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_udp_udp_proxy_v3_udp_proxy, 0, 1);
export type UdpProxyConfig_UdpTunnelingConfig = Message<"envoy.extensions.filters.udp.udp_proxy.v3.UdpProxyConfig.UdpTunnelingConfig"> & {
  proxyHost: string;
  proxyPort?: number | undefined;
  targetHost: string;
  defaultTargetPort: number;
  usePost: boolean;
  postPath: string;
  retryOptions?: UdpProxyConfig_UdpTunnelingConfig_RetryOptions | undefined;
  headersToAdd: HeaderValueOption[];
  bufferOptions?: UdpProxyConfig_UdpTunnelingConfig_BufferOptions | undefined;
  propagateResponseHeaders: boolean;
  propagateResponseTrailers: boolean;
  formatters: TypedExtensionConfig[];
};
export const UdpProxyConfig_UdpTunnelingConfigSchema: GenMessage<UdpProxyConfig_UdpTunnelingConfig> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_udp_udp_proxy_v3_udp_proxy, 0, 2);
export type UdpProxyConfig_UdpTunnelingConfig_BufferOptions = Message<"envoy.extensions.filters.udp.udp_proxy.v3.UdpProxyConfig.UdpTunnelingConfig.BufferOptions"> & {
  maxBufferedDatagrams?: number | undefined;
  maxBufferedBytes?: bigint | undefined;
};
export const UdpProxyConfig_UdpTunnelingConfig_BufferOptionsSchema: GenMessage<UdpProxyConfig_UdpTunnelingConfig_BufferOptions> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_udp_udp_proxy_v3_udp_proxy, 0, 2, 0);
export type UdpProxyConfig_UdpTunnelingConfig_RetryOptions = Message<"envoy.extensions.filters.udp.udp_proxy.v3.UdpProxyConfig.UdpTunnelingConfig.RetryOptions"> & {
  maxConnectAttempts?: number | undefined;
  backoffOptions?: BackoffStrategy | undefined;
};
export const UdpProxyConfig_UdpTunnelingConfig_RetryOptionsSchema: GenMessage<UdpProxyConfig_UdpTunnelingConfig_RetryOptions> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_udp_udp_proxy_v3_udp_proxy, 0, 2, 1);
export type UdpProxyConfig_UdpAccessLogOptions = Message<"envoy.extensions.filters.udp.udp_proxy.v3.UdpProxyConfig.UdpAccessLogOptions"> & {
  accessLogFlushInterval?: Duration | undefined;
  flushAccessLogOnTunnelConnected: boolean;
};
export const UdpProxyConfig_UdpAccessLogOptionsSchema: GenMessage<UdpProxyConfig_UdpAccessLogOptions> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_udp_udp_proxy_v3_udp_proxy, 0, 3);
