// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_type_matcher_v3_http_inputs: GenFile = /*@__PURE__*/
  fileDesc("CidlbnZveS90eXBlL21hdGNoZXIvdjMvaHR0cF9pbnB1dHMucHJvdG8SFWVudm95LnR5cGUubWF0Y2hlci52MyI0ChtIdHRwUmVxdWVzdEhlYWRlck1hdGNoSW5wdXQSFQoLaGVhZGVyX25hbWUYASABKAlCACI1ChxIdHRwUmVxdWVzdFRyYWlsZXJNYXRjaElucHV0EhUKC2hlYWRlcl9uYW1lGAEgASgJQgAiNQocSHR0cFJlc3BvbnNlSGVhZGVyTWF0Y2hJbnB1dBIVCgtoZWFkZXJfbmFtZRgBIAEoCUIAIjYKHUh0dHBSZXNwb25zZVRyYWlsZXJNYXRjaElucHV0EhUKC2hlYWRlcl9uYW1lGAEgASgJQgAiOAofSHR0cFJlcXVlc3RRdWVyeVBhcmFtTWF0Y2hJbnB1dBIVCgtxdWVyeV9wYXJhbRgBIAEoCUIAYgZwcm90bzM");
export type HttpRequestHeaderMatchInput = Message<"envoy.type.matcher.v3.HttpRequestHeaderMatchInput"> & {
  headerName: string;
};
export const HttpRequestHeaderMatchInputSchema: GenMessage<HttpRequestHeaderMatchInput> = /*@__PURE__*/
  messageDesc(file_envoy_type_matcher_v3_http_inputs, 0);
export type HttpRequestTrailerMatchInput = Message<"envoy.type.matcher.v3.HttpRequestTrailerMatchInput"> & {
  headerName: string;
};
export const HttpRequestTrailerMatchInputSchema: GenMessage<HttpRequestTrailerMatchInput> = /*@__PURE__*/
  messageDesc(file_envoy_type_matcher_v3_http_inputs, 1);
export type HttpResponseHeaderMatchInput = Message<"envoy.type.matcher.v3.HttpResponseHeaderMatchInput"> & {
  headerName: string;
};
export const HttpResponseHeaderMatchInputSchema: GenMessage<HttpResponseHeaderMatchInput> = /*@__PURE__*/
  messageDesc(file_envoy_type_matcher_v3_http_inputs, 2);
export type HttpResponseTrailerMatchInput = Message<"envoy.type.matcher.v3.HttpResponseTrailerMatchInput"> & {
  headerName: string;
};
export const HttpResponseTrailerMatchInputSchema: GenMessage<HttpResponseTrailerMatchInput> = /*@__PURE__*/
  messageDesc(file_envoy_type_matcher_v3_http_inputs, 3);
export type HttpRequestQueryParamMatchInput = Message<"envoy.type.matcher.v3.HttpRequestQueryParamMatchInput"> & {
  queryParam: string;
};
export const HttpRequestQueryParamMatchInputSchema: GenMessage<HttpRequestQueryParamMatchInput> = /*@__PURE__*/
  messageDesc(file_envoy_type_matcher_v3_http_inputs, 4);
