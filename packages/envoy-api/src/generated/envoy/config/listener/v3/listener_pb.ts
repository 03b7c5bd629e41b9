// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenEnum, GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { enumDesc, fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { AccessLog } from "../../accesslog/v3/accesslog_pb.ts";
import { file_envoy_config_accesslog_v3_accesslog } from "../../accesslog/v3/accesslog_pb.ts";
import type { Address, TcpKeepalive } from "../../core/v3/address_pb.ts";
import { file_envoy_config_core_v3_address } from "../../core/v3/address_pb.ts";
import type { Metadata, TrafficDirection } from "../../core/v3/base_pb.ts";
import { file_envoy_config_core_v3_base } from "../../core/v3/base_pb.ts";
import type { ConfigSource } from "../../core/v3/config_source_pb.ts";
import { file_envoy_config_core_v3_config_source } from "../../core/v3/config_source_pb.ts";
import type { TypedExtensionConfig } from "../../core/v3/extension_pb.ts";
import { file_envoy_config_core_v3_extension } from "../../core/v3/extension_pb.ts";
import type { SocketOption, SocketOptionsOverride } from "../../core/v3/socket_option_pb.ts";
import { file_envoy_config_core_v3_socket_option } from "../../core/v3/socket_option_pb.ts";
import type { ApiListener } from "./api_listener_pb.ts";
import { file_envoy_config_listener_v3_api_listener } from "./api_listener_pb.ts";
import type { FilterChain, ListenerFilter } from "./listener_components_pb.ts";
import { file_envoy_config_listener_v3_listener_components } from "./listener_components_pb.ts";
import type { UdpListenerConfig } from "./udp_listener_config_pb.ts";
import { file_envoy_config_listener_v3_udp_listener_config } from "./udp_listener_config_pb.ts";
import type { StatsMatcher } from "../../metrics/v3/stats_pb.ts";
import { file_envoy_config_metrics_v3_stats } from "../../metrics/v3/stats_pb.ts";
import type { Duration } from "@bufbuild/protobuf/wkt";
import { file_google_protobuf_duration, file_google_protobuf_wrappers } from "@bufbuild/protobuf/wkt";
import type { CollectionEntry } from "../../../../xds/core/v3/collection_entry_pb.ts";
import { file_xds_core_v3_collection_entry } from "../../../../xds/core/v3/collection_entry_pb.ts";
import type { Matcher } from "../../../../xds/type/matcher/v3/matcher_pb.ts";
import { file_xds_type_matcher_v3_matcher } from "../../../../xds/type/matcher/v3/matcher_pb.ts";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_config_listener_v3_listener: GenFile = /*@__PURE__*/
  fileDesc("CidlbnZveS9jb25maWcvbGlzdGVuZXIvdjMvbGlzdGVuZXIucHJvdG8SGGVudm95LmNvbmZpZy5saXN0ZW5lci52MyLDAQoRQWRkaXRpb25hbEFkZHJlc3MSLgoHYWRkcmVzcxgBIAEoCzIdLmVudm95LmNvbmZpZy5jb3JlLnYzLkFkZHJlc3MSQwoOc29ja2V0X29wdGlvbnMYAiABKAsyKy5lbnZveS5jb25maWcuY29yZS52My5Tb2NrZXRPcHRpb25zT3ZlcnJpZGUSOQoNdGNwX2tlZXBhbGl2ZRgDIAEoCzIiLmVudm95LmNvbmZpZy5jb3JlLnYzLlRjcEtlZXBhbGl2ZSJDChJMaXN0ZW5lckNvbGxlY3Rpb24SLQoHZW50cmllcxgBIAMoCzIcLnhkcy5jb3JlLnYzLkNvbGxlY3Rpb25FbnRyeSLYFQoITGlzdGVuZXISDAoEbmFtZRgBIAEoCRIuCgdhZGRyZXNzGAIgASgLMh0uZW52b3kuY29uZmlnLmNvcmUudjMuQWRkcmVzcxJJChRhZGRpdGlvbmFsX2FkZHJlc3NlcxghIAMoCzIrLmVudm95LmNvbmZpZy5saXN0ZW5lci52My5BZGRpdGlvbmFsQWRkcmVzcxITCgtzdGF0X3ByZWZpeBgcIAEoCRI8Cg1zdGF0c19tYXRjaGVyGCcgASgLMiUuZW52b3kuY29uZmlnLm1ldHJpY3MudjMuU3RhdHNNYXRjaGVyEjwKDWZpbHRlcl9jaGFpbnMYAyADKAsyJS5lbnZveS5jb25maWcubGlzdGVuZXIudjMuRmlsdGVyQ2hhaW4SQgoLZmNkc19jb25maWcYJCABKAsyLS5lbnZveS5jb25maWcubGlzdGVuZXIudjMuTGlzdGVuZXIuRmNkc0NvbmZpZxI6ChRmaWx0ZXJfY2hhaW5fbWF0Y2hlchggIAEoCzIcLnhkcy50eXBlLm1hdGNoZXIudjMuTWF0Y2hlchI0ChB1c2Vfb3JpZ2luYWxfZHN0GAQgASgLMhouZ29vZ2xlLnByb3RvYnVmLkJvb2xWYWx1ZRJDChRkZWZhdWx0X2ZpbHRlcl9jaGFpbhgZIAEoCzIlLmVudm95LmNvbmZpZy5saXN0ZW5lci52My5GaWx0ZXJDaGFpbhJJCiFwZXJfY29ubmVjdGlvbl9idWZmZXJfbGltaXRfYnl0ZXMYBSABKAsyHC5nb29nbGUucHJvdG9idWYuVUludDMyVmFsdWVCABJRCixwZXJfY29ubmVjdGlvbl9idWZmZXJfaGlnaF93YXRlcm1hcmtfdGltZW91dBgmIAEoCzIZLmdvb2dsZS5wcm90b2J1Zi5EdXJhdGlvbkIAEjAKCG1ldGFkYXRhGAYgASgLMh4uZW52b3kuY29uZmlnLmNvcmUudjMuTWV0YWRhdGESSgoNZGVwcmVjYXRlZF92MRgHIAEoCzIvLmVudm95LmNvbmZpZy5saXN0ZW5lci52My5MaXN0ZW5lci5EZXByZWNhdGVkVjFCAhgBEkAKCmRyYWluX3R5cGUYCCABKA4yLC5lbnZveS5jb25maWcubGlzdGVuZXIudjMuTGlzdGVuZXIuRHJhaW5UeXBlEkIKEGxpc3RlbmVyX2ZpbHRlcnMYCSADKAsyKC5lbnZveS5jb25maWcubGlzdGVuZXIudjMuTGlzdGVuZXJGaWx0ZXISOwoYbGlzdGVuZXJfZmlsdGVyc190aW1lb3V0GA8gASgLMhkuZ29vZ2xlLnByb3RvYnVmLkR1cmF0aW9uEiwKJGNvbnRpbnVlX29uX2xpc3RlbmVyX2ZpbHRlcnNfdGltZW91dBgRIAEoCBIvCgt0cmFuc3BhcmVudBgKIAEoCzIaLmdvb2dsZS5wcm90b2J1Zi5Cb29sVmFsdWUSLAoIZnJlZWJpbmQYCyABKAsyGi5nb29nbGUucHJvdG9idWYuQm9vbFZhbHVlEjoKDnNvY2tldF9vcHRpb25zGA0gAygLMiIuZW52b3kuY29uZmlnLmNvcmUudjMuU29ja2V0T3B0aW9uEkAKGnRjcF9mYXN0X29wZW5fcXVldWVfbGVuZ3RoGAwgASgLMhwuZ29vZ2xlLnByb3RvYnVmLlVJbnQzMlZhbHVlEkEKEXRyYWZmaWNfZGlyZWN0aW9uGBAgASgOMiYuZW52b3kuY29uZmlnLmNvcmUudjMuVHJhZmZpY0RpcmVjdGlvbhJIChN1ZHBfbGlzdGVuZXJfY29uZmlnGBIgASgLMisuZW52b3kuY29uZmlnLmxpc3RlbmVyLnYzLlVkcExpc3RlbmVyQ29uZmlnEjsKDGFwaV9saXN0ZW5lchgTIAEoCzIlLmVudm95LmNvbmZpZy5saXN0ZW5lci52My5BcGlMaXN0ZW5lchJdChljb25uZWN0aW9uX2JhbGFuY2VfY29uZmlnGBQgASgLMjouZW52b3kuY29uZmlnLmxpc3RlbmVyLnYzLkxpc3RlbmVyLkNvbm5lY3Rpb25CYWxhbmNlQ29uZmlnEhYKCnJldXNlX3BvcnQYFSABKAhCAhgBEjUKEWVuYWJsZV9yZXVzZV9wb3J0GB0gASgLMhouZ29vZ2xlLnByb3RvYnVmLkJvb2xWYWx1ZRI4CgphY2Nlc3NfbG9nGBYgAygLMiQuZW52b3kuY29uZmlnLmFjY2Vzc2xvZy52My5BY2Nlc3NMb2cSNgoQdGNwX2JhY2tsb2dfc2l6ZRgYIAEoCzIcLmdvb2dsZS5wcm90b2J1Zi5VSW50MzJWYWx1ZRJSCiptYXhfY29ubmVjdGlvbnNfdG9fYWNjZXB0X3Blcl9zb2NrZXRfZXZlbnQYIiABKAsyHC5nb29nbGUucHJvdG9idWYuVUludDMyVmFsdWVCABIwCgxiaW5kX3RvX3BvcnQYGiABKAsyGi5nb29nbGUucHJvdG9idWYuQm9vbFZhbHVlElYKEWludGVybmFsX2xpc3RlbmVyGBsgASgLMjkuZW52b3kuY29uZmlnLmxpc3RlbmVyLnYzLkxpc3RlbmVyLkludGVybmFsTGlzdGVuZXJDb25maWdIABIUCgxlbmFibGVfbXB0Y3AYHiABKAgSIAoYaWdub3JlX2dsb2JhbF9jb25uX2xpbWl0GB8gASgIEh8KF2J5cGFzc19vdmVybG9hZF9tYW5hZ2VyGCMgASgIEjkKDXRjcF9rZWVwYWxpdmUYJSABKAsyIi5lbnZveS5jb25maWcuY29yZS52My5UY3BLZWVwYWxpdmUaQgoMRGVwcmVjYXRlZFYxEjAKDGJpbmRfdG9fcG9ydBgBIAEoCzIaLmdvb2dsZS5wcm90b2J1Zi5Cb29sVmFsdWU6ABrsAgoXQ29ubmVjdGlvbkJhbGFuY2VDb25maWcSYAoNZXhhY3RfYmFsYW5jZRgBIAEoCzJHLmVudm95LmNvbmZpZy5saXN0ZW5lci52My5MaXN0ZW5lci5Db25uZWN0aW9uQmFsYW5jZUNvbmZpZy5FeGFjdEJhbGFuY2VIABJECg5leHRlbmRfYmFsYW5jZRgCIAEoCzIqLmVudm95LmNvbmZpZy5jb3JlLnYzLlR5cGVkRXh0ZW5zaW9uQ29uZmlnSAASbQoUY3B1X2xvY2FsaXR5X2JhbGFuY2UYAyABKAsyTS5lbnZveS5jb25maWcubGlzdGVuZXIudjMuTGlzdGVuZXIuQ29ubmVjdGlvbkJhbGFuY2VDb25maWcuQ3B1TG9jYWxpdHlCYWxhbmNlSAAaEAoMRXhhY3RCYWxhbmNlOgAaFAoSQ3B1TG9jYWxpdHlCYWxhbmNlOgBCEAoMYmFsYW5jZV90eXBlEgAaGAoWSW50ZXJuYWxMaXN0ZW5lckNvbmZpZxpVCgpGY2RzQ29uZmlnEgwKBG5hbWUYASABKAkSOQoNY29uZmlnX3NvdXJjZRgCIAEoCzIiLmVudm95LmNvbmZpZy5jb3JlLnYzLkNvbmZpZ1NvdXJjZSIpCglEcmFpblR5cGUSCwoHREVGQVVMVBAAEg8KC01PRElGWV9PTkxZEAE6AEIUChJsaXN0ZW5lcl9zcGVjaWZpZXJKBAgOEA9KBAgXEBhiBnByb3RvMw", [file_envoy_config_accesslog_v3_accesslog, file_envoy_config_core_v3_address, file_envoy_config_core_v3_base, file_envoy_config_core_v3_config_source, file_envoy_config_core_v3_extension, file_envoy_config_core_v3_socket_option, file_envoy_config_listener_v3_api_listener, file_envoy_config_listener_v3_listener_components, file_envoy_config_listener_v3_udp_listener_config, file_envoy_config_metrics_v3_stats, file_google_protobuf_duration, file_google_protobuf_wrappers, file_xds_core_v3_collection_entry, file_xds_type_matcher_v3_matcher]);
export type AdditionalAddress = Message<"envoy.config.listener.v3.AdditionalAddress"> & {
  address?: Address | undefined;
  socketOptions?: SocketOptionsOverride | undefined;
  tcpKeepalive?: TcpKeepalive | undefined;
};
export const AdditionalAddressSchema: GenMessage<AdditionalAddress> = /*@__PURE__*/
  messageDesc(file_envoy_config_listener_v3_listener, 0);
export type ListenerCollection = Message<"envoy.config.listener.v3.ListenerCollection"> & {
  entries: CollectionEntry[];
};
export const ListenerCollectionSchema: GenMessage<ListenerCollection> = /*@__PURE__*/
  messageDesc(file_envoy_config_listener_v3_listener, 1);
export type Listener = Message<"envoy.config.listener.v3.Listener"> & {
  name: string;
  address?: Address | undefined;
  additionalAddresses: AdditionalAddress[];
  statPrefix: string;
  statsMatcher?: StatsMatcher | undefined;
  filterChains: FilterChain[];
  fcdsConfig?: Listener_FcdsConfig | undefined;
  filterChainMatcher?: Matcher | undefined;
  useOriginalDst?: boolean | undefined;
  defaultFilterChain?: FilterChain | undefined;
  perConnectionBufferLimitBytes?: number | undefined;
  perConnectionBufferHighWatermarkTimeout?: Duration | undefined;
  metadata?: Metadata | undefined;
/** @deprecated */
  deprecatedV1?: Listener_DeprecatedV1 | undefined;
  drainType: Listener_DrainType;
  listenerFilters: ListenerFilter[];
  listenerFiltersTimeout?: Duration | undefined;
  continueOnListenerFiltersTimeout: boolean;
  transparent?: boolean | undefined;
  freebind?: boolean | undefined;
  socketOptions: SocketOption[];
  tcpFastOpenQueueLength?: number | undefined;
  trafficDirection: TrafficDirection;
  udpListenerConfig?: UdpListenerConfig | undefined;
  apiListener?: ApiListener | undefined;
  connectionBalanceConfig?: Listener_ConnectionBalanceConfig | undefined;
/** @deprecated */
  reusePort: boolean;
  enableReusePort?: boolean | undefined;
  accessLog: AccessLog[];
  tcpBacklogSize?: number | undefined;
  maxConnectionsToAcceptPerSocketEvent?: number | undefined;
  bindToPort?: boolean | undefined;
  listenerSpecifier: {
    value: Listener_InternalListenerConfig;
    case: "internalListener";
  } | { case: undefined; value?: undefined };
  enableMptcp: boolean;
  ignoreGlobalConnLimit: boolean;
  bypassOverloadManager: boolean;
  tcpKeepalive?: TcpKeepalive | undefined;
};
export const ListenerSchema: GenMessage<Listener> = /*@__PURE__*/
  messageDesc(file_envoy_config_listener_v3_listener, 2);
export type Listener_DeprecatedV1 = Message<"envoy.config.listener.v3.Listener.DeprecatedV1"> & {
  bindToPort?: boolean | undefined;
};
export const Listener_DeprecatedV1Schema: GenMessage<Listener_DeprecatedV1> = /*@__PURE__*/
  messageDesc(file_envoy_config_listener_v3_listener, 2, 0);
export type Listener_ConnectionBalanceConfig = Message<"envoy.config.listener.v3.Listener.ConnectionBalanceConfig"> & {
  balanceType: {
    value: Listener_ConnectionBalanceConfig_ExactBalance;
    case: "exactBalance";
  } | {
    value: TypedExtensionConfig;
    case: "extendBalance";
  } | {
    value: Listener_ConnectionBalanceConfig_CpuLocalityBalance;
    case: "cpuLocalityBalance";
  } | { case: undefined; value?: undefined };
};
export const Listener_ConnectionBalanceConfigSchema: GenMessage<Listener_ConnectionBalanceConfig> = /*@__PURE__*/
  messageDesc(file_envoy_config_listener_v3_listener, 2, 1);
export type Listener_ConnectionBalanceConfig_ExactBalance = Message<"envoy.config.listener.v3.Listener.ConnectionBalanceConfig.ExactBalance"> & {
};
export const Listener_ConnectionBalanceConfig_ExactBalanceSchema: GenMessage<Listener_ConnectionBalanceConfig_ExactBalance> = /*@__PURE__*/
  messageDesc(file_envoy_config_listener_v3_listener, 2, 1, 0);
export type Listener_ConnectionBalanceConfig_CpuLocalityBalance = Message<"envoy.config.listener.v3.Listener.ConnectionBalanceConfig.CpuLocalityBalance"> & {
};
export const Listener_ConnectionBalanceConfig_CpuLocalityBalanceSchema: GenMessage<Listener_ConnectionBalanceConfig_CpuLocalityBalance> = /*@__PURE__*/
  messageDesc(file_envoy_config_listener_v3_listener, 2, 1, 1);
export type Listener_InternalListenerConfig = Message<"envoy.config.listener.v3.Listener.InternalListenerConfig"> & {
};
export const Listener_InternalListenerConfigSchema: GenMessage<Listener_InternalListenerConfig> = /*@__PURE__*/
  messageDesc(file_envoy_config_listener_v3_listener, 2, 2);
export type Listener_FcdsConfig = Message<"envoy.config.listener.v3.Listener.FcdsConfig"> & {
  name: string;
  configSource?: ConfigSource | undefined;
};
export const Listener_FcdsConfigSchema: GenMessage<Listener_FcdsConfig> = /*@__PURE__*/
  messageDesc(file_envoy_config_listener_v3_listener, 2, 3);
export enum Listener_DrainType {
  DEFAULT = 0,
  MODIFY_ONLY = 1,
}
export const Listener_DrainTypeSchema: GenEnum<Listener_DrainType> = /*@__PURE__*/
  enumDesc(file_envoy_config_listener_v3_listener, 2, 0);
