// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_type_matcher_v3_status_code_input: GenFile = /*@__PURE__*/
  fileDesc("Ci1lbnZveS90eXBlL21hdGNoZXIvdjMvc3RhdHVzX2NvZGVfaW5wdXQucHJvdG8SFWVudm95LnR5cGUubWF0Y2hlci52MyIiCiBIdHRwUmVzcG9uc2VTdGF0dXNDb2RlTWF0Y2hJbnB1dCInCiVIdHRwUmVzcG9uc2VTdGF0dXNDb2RlQ2xhc3NNYXRjaElucHV0IiIKIEh0dHBSZXNwb25zZUxvY2FsUmVwbHlNYXRjaElucHV0YgZwcm90bzM");
export type HttpResponseStatusCodeMatchInput = Message<"envoy.type.matcher.v3.HttpResponseStatusCodeMatchInput"> & {
};
export const HttpResponseStatusCodeMatchInputSchema: GenMessage<HttpResponseStatusCodeMatchInput> = /*@__PURE__*/
  messageDesc(file_envoy_type_matcher_v3_status_code_input, 0);
export type HttpResponseStatusCodeClassMatchInput = Message<"envoy.type.matcher.v3.HttpResponseStatusCodeClassMatchInput"> & {
};
export const HttpResponseStatusCodeClassMatchInputSchema: GenMessage<HttpResponseStatusCodeClassMatchInput> = /*@__PURE__*/
  messageDesc(file_envoy_type_matcher_v3_status_code_input, 1);
export type HttpResponseLocalReplyMatchInput = Message<"envoy.type.matcher.v3.HttpResponseLocalReplyMatchInput"> & {
};
export const HttpResponseLocalReplyMatchInputSchema: GenMessage<HttpResponseLocalReplyMatchInput> = /*@__PURE__*/
  messageDesc(file_envoy_type_matcher_v3_status_code_input, 2);
