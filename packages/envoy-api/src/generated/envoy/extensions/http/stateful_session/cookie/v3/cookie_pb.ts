// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { Cookie } from "../../../../../type/http/v3/cookie_pb.ts";
import { file_envoy_type_http_v3_cookie } from "../../../../../type/http/v3/cookie_pb.ts";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_extensions_http_stateful_session_cookie_v3_cookie: GenFile = /*@__PURE__*/
  fileDesc("Cj1lbnZveS9leHRlbnNpb25zL2h0dHAvc3RhdGVmdWxfc2Vzc2lvbi9jb29raWUvdjMvY29va2llLnByb3RvEjBlbnZveS5leHRlbnNpb25zLmh0dHAuc3RhdGVmdWxfc2Vzc2lvbi5jb29raWUudjMiRwoXQ29va2llQmFzZWRTZXNzaW9uU3RhdGUSLAoGY29va2llGAEgASgLMhouZW52b3kudHlwZS5odHRwLnYzLkNvb2tpZUIAYgZwcm90bzM", [file_envoy_type_http_v3_cookie]);
export type CookieBasedSessionState = Message<"envoy.extensions.http.stateful_session.cookie.v3.CookieBasedSessionState"> & {
  cookie?: Cookie | undefined;
};
export const CookieBasedSessionStateSchema: GenMessage<CookieBasedSessionState> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_http_stateful_session_cookie_v3_cookie, 0);
