// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { Matcher } from "../../../../../../xds/type/matcher/v3/matcher_pb.ts";
import { file_xds_type_matcher_v3_matcher } from "../../../../../../xds/type/matcher/v3/matcher_pb.ts";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_extensions_filters_http_custom_response_v3_custom_response: GenFile = /*@__PURE__*/
  fileDesc("CkZlbnZveS9leHRlbnNpb25zL2ZpbHRlcnMvaHR0cC9jdXN0b21fcmVzcG9uc2UvdjMvY3VzdG9tX3Jlc3BvbnNlLnByb3RvEjBlbnZveS5leHRlbnNpb25zLmZpbHRlcnMuaHR0cC5jdXN0b21fcmVzcG9uc2UudjMiTwoOQ3VzdG9tUmVzcG9uc2USPQoXY3VzdG9tX3Jlc3BvbnNlX21hdGNoZXIYASABKAsyHC54ZHMudHlwZS5tYXRjaGVyLnYzLk1hdGNoZXJiBnByb3RvMw", [file_xds_type_matcher_v3_matcher]);
export type CustomResponse = Message<"envoy.extensions.filters.http.custom_response.v3.CustomResponse"> & {
  customResponseMatcher?: Matcher | undefined;
};
export const CustomResponseSchema: GenMessage<CustomResponse> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_http_custom_response_v3_custom_response, 0);
