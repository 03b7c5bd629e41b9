// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile } from "@bufbuild/protobuf/codegenv2";
import { fileDesc } from "@bufbuild/protobuf/codegenv2";
import { file_envoy_extensions_transport_sockets_tls_v3_common } from "./common_pb.ts";
import { file_envoy_extensions_transport_sockets_tls_v3_secret } from "./secret_pb.ts";
import { file_envoy_extensions_transport_sockets_tls_v3_tls } from "./tls_pb.ts";
export const file_envoy_extensions_transport_sockets_tls_v3_cert: GenFile = /*@__PURE__*/
  fileDesc("CjRlbnZveS9leHRlbnNpb25zL3RyYW5zcG9ydF9zb2NrZXRzL3Rscy92My9jZXJ0LnByb3RvEillbnZveS5leHRlbnNpb25zLnRyYW5zcG9ydF9zb2NrZXRzLnRscy52M1AAUAFQAmIGcHJvdG8z", [file_envoy_extensions_transport_sockets_tls_v3_common, file_envoy_extensions_transport_sockets_tls_v3_secret, file_envoy_extensions_transport_sockets_tls_v3_tls]);
