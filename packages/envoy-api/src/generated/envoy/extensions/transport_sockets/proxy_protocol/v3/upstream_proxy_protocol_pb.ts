// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { TransportSocket } from "../../../../config/core/v3/base_pb.ts";
import { file_envoy_config_core_v3_base } from "../../../../config/core/v3/base_pb.ts";
import type { ProxyProtocolConfig } from "../../../../config/core/v3/proxy_protocol_pb.ts";
import { file_envoy_config_core_v3_proxy_protocol } from "../../../../config/core/v3/proxy_protocol_pb.ts";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_extensions_transport_sockets_proxy_protocol_v3_upstream_proxy_protocol: GenFile = /*@__PURE__*/
  fileDesc("ClJlbnZveS9leHRlbnNpb25zL3RyYW5zcG9ydF9zb2NrZXRzL3Byb3h5X3Byb3RvY29sL3YzL3Vwc3RyZWFtX3Byb3h5X3Byb3RvY29sLnByb3RvEjRlbnZveS5leHRlbnNpb25zLnRyYW5zcG9ydF9zb2NrZXRzLnByb3h5X3Byb3RvY29sLnYzItoBCh5Qcm94eVByb3RvY29sVXBzdHJlYW1UcmFuc3BvcnQSOQoGY29uZmlnGAEgASgLMikuZW52b3kuY29uZmlnLmNvcmUudjMuUHJveHlQcm90b2NvbENvbmZpZxJBChB0cmFuc3BvcnRfc29ja2V0GAIgASgLMiUuZW52b3kuY29uZmlnLmNvcmUudjMuVHJhbnNwb3J0U29ja2V0QgASIQoZYWxsb3dfdW5zcGVjaWZpZWRfYWRkcmVzcxgDIAEoCBIXCg90bHZfYXNfcG9vbF9rZXkYBCABKAhiBnByb3RvMw", [file_envoy_config_core_v3_base, file_envoy_config_core_v3_proxy_protocol]);
export type ProxyProtocolUpstreamTransport = Message<"envoy.extensions.transport_sockets.proxy_protocol.v3.ProxyProtocolUpstreamTransport"> & {
  config?: ProxyProtocolConfig | undefined;
  transportSocket?: TransportSocket | undefined;
  allowUnspecifiedAddress: boolean;
  tlvAsPoolKey: boolean;
};
export const ProxyProtocolUpstreamTransportSchema: GenMessage<ProxyProtocolUpstreamTransport> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_transport_sockets_proxy_protocol_v3_upstream_proxy_protocol, 0);
