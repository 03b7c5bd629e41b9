// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { DownstreamTlsContext, UpstreamTlsContext } from "../../tls/v3/tls_pb.ts";
import { file_envoy_extensions_transport_sockets_tls_v3_tls } from "../../tls/v3/tls_pb.ts";
import { file_google_protobuf_wrappers } from "@bufbuild/protobuf/wkt";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_extensions_transport_sockets_quic_v3_quic_transport: GenFile = /*@__PURE__*/
  fileDesc("Cj9lbnZveS9leHRlbnNpb25zL3RyYW5zcG9ydF9zb2NrZXRzL3F1aWMvdjMvcXVpY190cmFuc3BvcnQucHJvdG8SKmVudm95LmV4dGVuc2lvbnMudHJhbnNwb3J0X3NvY2tldHMucXVpYy52MyLqAQoXUXVpY0Rvd25zdHJlYW1UcmFuc3BvcnQSYQoWZG93bnN0cmVhbV90bHNfY29udGV4dBgBIAEoCzI/LmVudm95LmV4dGVuc2lvbnMudHJhbnNwb3J0X3NvY2tldHMudGxzLnYzLkRvd25zdHJlYW1UbHNDb250ZXh0QgASNQoRZW5hYmxlX2Vhcmx5X2RhdGEYAiABKAsyGi5nb29nbGUucHJvdG9idWYuQm9vbFZhbHVlEjUKEWVuYWJsZV9yZXN1bXB0aW9uGAMgASgLMhouZ29vZ2xlLnByb3RvYnVmLkJvb2xWYWx1ZSJ2ChVRdWljVXBzdHJlYW1UcmFuc3BvcnQSXQoUdXBzdHJlYW1fdGxzX2NvbnRleHQYASABKAsyPS5lbnZveS5leHRlbnNpb25zLnRyYW5zcG9ydF9zb2NrZXRzLnRscy52My5VcHN0cmVhbVRsc0NvbnRleHRCAGIGcHJvdG8z", [file_envoy_extensions_transport_sockets_tls_v3_tls, file_google_protobuf_wrappers]);
export type QuicDownstreamTransport = Message<"envoy.extensions.transport_sockets.quic.v3.QuicDownstreamTransport"> & {
  downstreamTlsContext?: DownstreamTlsContext | undefined;
  enableEarlyData?: boolean | undefined;
  enableResumption?: boolean | undefined;
};
export const QuicDownstreamTransportSchema: GenMessage<QuicDownstreamTransport> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_transport_sockets_quic_v3_quic_transport, 0);
export type QuicUpstreamTransport = Message<"envoy.extensions.transport_sockets.quic.v3.QuicUpstreamTransport"> & {
  upstreamTlsContext?: UpstreamTlsContext | undefined;
};
export const QuicUpstreamTransportSchema: GenMessage<QuicUpstreamTransport> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_transport_sockets_quic_v3_quic_transport, 1);
