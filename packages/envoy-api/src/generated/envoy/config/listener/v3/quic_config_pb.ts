// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { RuntimeFeatureFlag } from "../../core/v3/base_pb.ts";
import { file_envoy_config_core_v3_base } from "../../core/v3/base_pb.ts";
import type { TypedExtensionConfig } from "../../core/v3/extension_pb.ts";
import { file_envoy_config_core_v3_extension } from "../../core/v3/extension_pb.ts";
import type { QuicProtocolOptions as QuicProtocolOptions$1 } from "../../core/v3/protocol_pb.ts";
import { file_envoy_config_core_v3_protocol } from "../../core/v3/protocol_pb.ts";
import type { SocketCmsgHeaders } from "../../core/v3/socket_cmsg_headers_pb.ts";
import { file_envoy_config_core_v3_socket_cmsg_headers } from "../../core/v3/socket_cmsg_headers_pb.ts";
import type { Duration } from "@bufbuild/protobuf/wkt";
import { file_google_protobuf_duration, file_google_protobuf_wrappers } from "@bufbuild/protobuf/wkt";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_config_listener_v3_quic_config: GenFile = /*@__PURE__*/
  fileDesc("CiplbnZveS9jb25maWcvbGlzdGVuZXIvdjMvcXVpY19jb25maWcucHJvdG8SGGVudm95LmNvbmZpZy5saXN0ZW5lci52MyLbBwoTUXVpY1Byb3RvY29sT3B0aW9ucxJIChVxdWljX3Byb3RvY29sX29wdGlvbnMYASABKAsyKS5lbnZveS5jb25maWcuY29yZS52My5RdWljUHJvdG9jb2xPcHRpb25zEi8KDGlkbGVfdGltZW91dBgCIAEoCzIZLmdvb2dsZS5wcm90b2J1Zi5EdXJhdGlvbhI7ChhjcnlwdG9faGFuZHNoYWtlX3RpbWVvdXQYAyABKAsyGS5nb29nbGUucHJvdG9idWYuRHVyYXRpb24SOQoHZW5hYmxlZBgEIAEoCzIoLmVudm95LmNvbmZpZy5jb3JlLnYzLlJ1bnRpbWVGZWF0dXJlRmxhZxJRCilwYWNrZXRzX3RvX3JlYWRfdG9fY29ubmVjdGlvbl9jb3VudF9yYXRpbxgFIAEoCzIcLmdvb2dsZS5wcm90b2J1Zi5VSW50MzJWYWx1ZUIAEkgKFGNyeXB0b19zdHJlYW1fY29uZmlnGAYgASgLMiouZW52b3kuY29uZmlnLmNvcmUudjMuVHlwZWRFeHRlbnNpb25Db25maWcSRwoTcHJvb2Zfc291cmNlX2NvbmZpZxgHIAEoCzIqLmVudm95LmNvbmZpZy5jb3JlLnYzLlR5cGVkRXh0ZW5zaW9uQ29uZmlnElIKHmNvbm5lY3Rpb25faWRfZ2VuZXJhdG9yX2NvbmZpZxgIIAEoCzIqLmVudm95LmNvbmZpZy5jb3JlLnYzLlR5cGVkRXh0ZW5zaW9uQ29uZmlnElMKH3NlcnZlcl9wcmVmZXJyZWRfYWRkcmVzc19jb25maWcYCSABKAsyKi5lbnZveS5jb25maWcuY29yZS52My5UeXBlZEV4dGVuc2lvbkNvbmZpZxJBCh1zZW5kX2Rpc2FibGVfYWN0aXZlX21pZ3JhdGlvbhgKIAEoCzIaLmdvb2dsZS5wcm90b2J1Zi5Cb29sVmFsdWUSUwofY29ubmVjdGlvbl9kZWJ1Z192aXNpdG9yX2NvbmZpZxgLIAEoCzIqLmVudm95LmNvbmZpZy5jb3JlLnYzLlR5cGVkRXh0ZW5zaW9uQ29uZmlnEkMKEHNhdmVfY21zZ19jb25maWcYDCADKAsyJy5lbnZveS5jb25maWcuY29yZS52My5Tb2NrZXRDbXNnSGVhZGVyc0IAEh4KFnJlamVjdF9uZXdfY29ubmVjdGlvbnMYDSABKAgSQwobbWF4X3Nlc3Npb25zX3Blcl9ldmVudF9sb29wGA4gASgLMhwuZ29vZ2xlLnByb3RvYnVmLlVJbnQzMlZhbHVlQgA6AGIGcHJvdG8z", [file_envoy_config_core_v3_base, file_envoy_config_core_v3_extension, file_envoy_config_core_v3_protocol, file_envoy_config_core_v3_socket_cmsg_headers, file_google_protobuf_duration, file_google_protobuf_wrappers]);
export type QuicProtocolOptions = Message<"envoy.config.listener.v3.QuicProtocolOptions"> & {
  quicProtocolOptions?: QuicProtocolOptions$1 | undefined;
  idleTimeout?: Duration | undefined;
  cryptoHandshakeTimeout?: Duration | undefined;
  enabled?: RuntimeFeatureFlag | undefined;
  packetsToReadToConnectionCountRatio?: number | undefined;
  cryptoStreamConfig?: TypedExtensionConfig | undefined;
  proofSourceConfig?: TypedExtensionConfig | undefined;
  connectionIdGeneratorConfig?: TypedExtensionConfig | undefined;
  serverPreferredAddressConfig?: TypedExtensionConfig | undefined;
  sendDisableActiveMigration?: boolean | undefined;
  connectionDebugVisitorConfig?: TypedExtensionConfig | undefined;
  saveCmsgConfig: SocketCmsgHeaders[];
  rejectNewConnections: boolean;
  maxSessionsPerEventLoop?: number | undefined;
};
export const QuicProtocolOptionsSchema: GenMessage<QuicProtocolOptions> = /*@__PURE__*/
  messageDesc(file_envoy_config_listener_v3_quic_config, 0);
