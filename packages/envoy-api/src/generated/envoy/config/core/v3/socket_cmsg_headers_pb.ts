// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import { file_google_protobuf_wrappers } from "@bufbuild/protobuf/wkt";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_config_core_v3_socket_cmsg_headers: GenFile = /*@__PURE__*/
  fileDesc("Ci5lbnZveS9jb25maWcvY29yZS92My9zb2NrZXRfY21zZ19oZWFkZXJzLnByb3RvEhRlbnZveS5jb25maWcuY29yZS52MyKDAQoRU29ja2V0Q21zZ0hlYWRlcnMSKwoFbGV2ZWwYASABKAsyHC5nb29nbGUucHJvdG9idWYuVUludDMyVmFsdWUSKgoEdHlwZRgCIAEoCzIcLmdvb2dsZS5wcm90b2J1Zi5VSW50MzJWYWx1ZRIVCg1leHBlY3RlZF9zaXplGAMgASgNYgZwcm90bzM", [file_google_protobuf_wrappers]);
export type SocketCmsgHeaders = Message<"envoy.config.core.v3.SocketCmsgHeaders"> & {
  level?: number | undefined;
  type?: number | undefined;
  expectedSize: number;
};
export const SocketCmsgHeadersSchema: GenMessage<SocketCmsgHeaders> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_socket_cmsg_headers, 0);
