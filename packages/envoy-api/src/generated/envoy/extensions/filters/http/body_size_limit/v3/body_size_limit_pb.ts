// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import { file_google_protobuf_wrappers } from "@bufbuild/protobuf/wkt";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_extensions_filters_http_body_size_limit_v3_body_size_limit: GenFile = /*@__PURE__*/
  fileDesc("CkZlbnZveS9leHRlbnNpb25zL2ZpbHRlcnMvaHR0cC9ib2R5X3NpemVfbGltaXQvdjMvYm9keV9zaXplX2xpbWl0LnByb3RvEjBlbnZveS5leHRlbnNpb25zLmZpbHRlcnMuaHR0cC5ib2R5X3NpemVfbGltaXQudjMiSgoNQm9keVNpemVMaW1pdBI5ChFtYXhfcmVxdWVzdF9ieXRlcxgBIAEoCzIcLmdvb2dsZS5wcm90b2J1Zi5VSW50NjRWYWx1ZUIAYgZwcm90bzM", [file_google_protobuf_wrappers]);
export type BodySizeLimit = Message<"envoy.extensions.filters.http.body_size_limit.v3.BodySizeLimit"> & {
  maxRequestBytes?: bigint | undefined;
};
export const BodySizeLimitSchema: GenMessage<BodySizeLimit> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_http_body_size_limit_v3_body_size_limit, 0);
