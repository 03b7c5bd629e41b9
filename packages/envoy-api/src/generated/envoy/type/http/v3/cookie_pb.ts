// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { Duration } from "@bufbuild/protobuf/wkt";
import { file_google_protobuf_duration } from "@bufbuild/protobuf/wkt";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_type_http_v3_cookie: GenFile = /*@__PURE__*/
  fileDesc("Ch9lbnZveS90eXBlL2h0dHAvdjMvY29va2llLnByb3RvEhJlbnZveS50eXBlLmh0dHAudjMiiQEKBkNvb2tpZRIOCgRuYW1lGAEgASgJQgASKAoDdHRsGAIgASgLMhkuZ29vZ2xlLnByb3RvYnVmLkR1cmF0aW9uQgASDAoEcGF0aBgDIAEoCRI3CgphdHRyaWJ1dGVzGAQgAygLMiMuZW52b3kudHlwZS5odHRwLnYzLkNvb2tpZUF0dHJpYnV0ZSIyCg9Db29raWVBdHRyaWJ1dGUSDgoEbmFtZRgBIAEoCUIAEg8KBXZhbHVlGAIgASgJQgBiBnByb3RvMw", [file_google_protobuf_duration]);
export type Cookie = Message<"envoy.type.http.v3.Cookie"> & {
  name: string;
  ttl?: Duration | undefined;
  path: string;
  attributes: CookieAttribute[];
};
export const CookieSchema: GenMessage<Cookie> = /*@__PURE__*/
  messageDesc(file_envoy_type_http_v3_cookie, 0);
export type CookieAttribute = Message<"envoy.type.http.v3.CookieAttribute"> & {
  name: string;
  value: string;
};
export const CookieAttributeSchema: GenMessage<CookieAttribute> = /*@__PURE__*/
  messageDesc(file_envoy_type_http_v3_cookie, 1);
