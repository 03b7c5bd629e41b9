// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { RuntimeFractionalPercent } from "../../../../../config/core/v3/base_pb.ts";
import { file_envoy_config_core_v3_base } from "../../../../../config/core/v3/base_pb.ts";
import type { StringMatcher } from "../../../../../type/matcher/v3/string_pb.ts";
import { file_envoy_type_matcher_v3_string } from "../../../../../type/matcher/v3/string_pb.ts";
import { file_google_protobuf_wrappers } from "@bufbuild/protobuf/wkt";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_extensions_filters_http_cors_v3_cors: GenFile = /*@__PURE__*/
  fileDesc("CjBlbnZveS9leHRlbnNpb25zL2ZpbHRlcnMvaHR0cC9jb3JzL3YzL2NvcnMucHJvdG8SJWVudm95LmV4dGVuc2lvbnMuZmlsdGVycy5odHRwLmNvcnMudjMiCAoEQ29yczoAIvoDCgpDb3JzUG9saWN5EkcKGWFsbG93X29yaWdpbl9zdHJpbmdfbWF0Y2gYASADKAsyJC5lbnZveS50eXBlLm1hdGNoZXIudjMuU3RyaW5nTWF0Y2hlchIVCg1hbGxvd19tZXRob2RzGAIgASgJEhUKDWFsbG93X2hlYWRlcnMYAyABKAkSFgoOZXhwb3NlX2hlYWRlcnMYBCABKAkSDwoHbWF4X2FnZRgFIAEoCRI1ChFhbGxvd19jcmVkZW50aWFscxgGIAEoCzIaLmdvb2dsZS5wcm90b2J1Zi5Cb29sVmFsdWUSRgoOZmlsdGVyX2VuYWJsZWQYByABKAsyLi5lbnZveS5jb25maWcuY29yZS52My5SdW50aW1lRnJhY3Rpb25hbFBlcmNlbnQSRgoOc2hhZG93X2VuYWJsZWQYCCABKAsyLi5lbnZveS5jb25maWcuY29yZS52My5SdW50aW1lRnJhY3Rpb25hbFBlcmNlbnQSQAocYWxsb3dfcHJpdmF0ZV9uZXR3b3JrX2FjY2VzcxgJIAEoCzIaLmdvb2dsZS5wcm90b2J1Zi5Cb29sVmFsdWUSQwofZm9yd2FyZF9ub3RfbWF0Y2hpbmdfcHJlZmxpZ2h0cxgKIAEoCzIaLmdvb2dsZS5wcm90b2J1Zi5Cb29sVmFsdWViBnByb3RvMw", [file_envoy_config_core_v3_base, file_envoy_type_matcher_v3_string, file_google_protobuf_wrappers]);
export type Cors = Message<"envoy.extensions.filters.http.cors.v3.Cors"> & {
};
export const CorsSchema: GenMessage<Cors> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_http_cors_v3_cors, 0);
export type CorsPolicy = Message<"envoy.extensions.filters.http.cors.v3.CorsPolicy"> & {
  allowOriginStringMatch: StringMatcher[];
  allowMethods: string;
  allowHeaders: string;
  exposeHeaders: string;
  maxAge: string;
  allowCredentials?: boolean | undefined;
  filterEnabled?: RuntimeFractionalPercent | undefined;
  shadowEnabled?: RuntimeFractionalPercent | undefined;
  allowPrivateNetworkAccess?: boolean | undefined;
  forwardNotMatchingPreflights?: boolean | undefined;
};
export const CorsPolicySchema: GenMessage<CorsPolicy> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_http_cors_v3_cors, 1);
