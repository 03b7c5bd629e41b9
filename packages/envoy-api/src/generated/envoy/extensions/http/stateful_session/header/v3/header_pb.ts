// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_extensions_http_stateful_session_header_v3_header: GenFile = /*@__PURE__*/
  fileDesc("Cj1lbnZveS9leHRlbnNpb25zL2h0dHAvc3RhdGVmdWxfc2Vzc2lvbi9oZWFkZXIvdjMvaGVhZGVyLnByb3RvEjBlbnZveS5leHRlbnNpb25zLmh0dHAuc3RhdGVmdWxfc2Vzc2lvbi5oZWFkZXIudjMiKQoXSGVhZGVyQmFzZWRTZXNzaW9uU3RhdGUSDgoEbmFtZRgBIAEoCUIAYgZwcm90bzM");
export type HeaderBasedSessionState = Message<"envoy.extensions.http.stateful_session.header.v3.HeaderBasedSessionState"> & {
  name: string;
};
export const HeaderBasedSessionStateSchema: GenMessage<HeaderBasedSessionState> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_http_stateful_session_header_v3_header, 0);
