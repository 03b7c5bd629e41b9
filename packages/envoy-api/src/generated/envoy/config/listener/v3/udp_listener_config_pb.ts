// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { TypedExtensionConfig } from "../../core/v3/extension_pb.ts";
import { file_envoy_config_core_v3_extension } from "../../core/v3/extension_pb.ts";
import type { UdpSocketConfig } from "../../core/v3/udp_socket_config_pb.ts";
import { file_envoy_config_core_v3_udp_socket_config } from "../../core/v3/udp_socket_config_pb.ts";
import type { QuicProtocolOptions } from "./quic_config_pb.ts";
import { file_envoy_config_listener_v3_quic_config } from "./quic_config_pb.ts";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_config_listener_v3_udp_listener_config: GenFile = /*@__PURE__*/
  fileDesc("CjJlbnZveS9jb25maWcvbGlzdGVuZXIvdjMvdWRwX2xpc3RlbmVyX2NvbmZpZy5wcm90bxIYZW52b3kuY29uZmlnLmxpc3RlbmVyLnYzIp4CChFVZHBMaXN0ZW5lckNvbmZpZxJHChhkb3duc3RyZWFtX3NvY2tldF9jb25maWcYBSABKAsyJS5lbnZveS5jb25maWcuY29yZS52My5VZHBTb2NrZXRDb25maWcSQwoMcXVpY19vcHRpb25zGAcgASgLMi0uZW52b3kuY29uZmlnLmxpc3RlbmVyLnYzLlF1aWNQcm90b2NvbE9wdGlvbnMSUwofdWRwX3BhY2tldF9wYWNrZXRfd3JpdGVyX2NvbmZpZxgIIAEoCzIqLmVudm95LmNvbmZpZy5jb3JlLnYzLlR5cGVkRXh0ZW5zaW9uQ29uZmlnOgBKBAgBEAJKBAgCEANKBAgDEARKBAgEEAVKBAgGEAdSBmNvbmZpZyIeChpBY3RpdmVSYXdVZHBMaXN0ZW5lckNvbmZpZzoAYgZwcm90bzM", [file_envoy_config_core_v3_extension, file_envoy_config_core_v3_udp_socket_config, file_envoy_config_listener_v3_quic_config]);
export type UdpListenerConfig = Message<"envoy.config.listener.v3.UdpListenerConfig"> & {
  downstreamSocketConfig?: UdpSocketConfig | undefined;
  quicOptions?: QuicProtocolOptions | undefined;
  udpPacketPacketWriterConfig?: TypedExtensionConfig | undefined;
};
export const UdpListenerConfigSchema: GenMessage<UdpListenerConfig> = /*@__PURE__*/
  messageDesc(file_envoy_config_listener_v3_udp_listener_config, 0);
export type ActiveRawUdpListenerConfig = Message<"envoy.config.listener.v3.ActiveRawUdpListenerConfig"> & {
};
export const ActiveRawUdpListenerConfigSchema: GenMessage<ActiveRawUdpListenerConfig> = /*@__PURE__*/
  messageDesc(file_envoy_config_listener_v3_udp_listener_config, 1);
