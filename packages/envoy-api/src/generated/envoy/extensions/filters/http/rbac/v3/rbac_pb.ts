// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { RBAC as RBAC$1 } from "../../../../../config/rbac/v3/rbac_pb.ts";
import { file_envoy_config_rbac_v3_rbac } from "../../../../../config/rbac/v3/rbac_pb.ts";
import type { Matcher } from "../../../../../../xds/type/matcher/v3/matcher_pb.ts";
import { file_xds_type_matcher_v3_matcher } from "../../../../../../xds/type/matcher/v3/matcher_pb.ts";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_extensions_filters_http_rbac_v3_rbac: GenFile = /*@__PURE__*/
  fileDesc("CjBlbnZveS9leHRlbnNpb25zL2ZpbHRlcnMvaHR0cC9yYmFjL3YzL3JiYWMucHJvdG8SJWVudm95LmV4dGVuc2lvbnMuZmlsdGVycy5odHRwLnJiYWMudjMirQIKBFJCQUMSKwoFcnVsZXMYASABKAsyGi5lbnZveS5jb25maWcucmJhYy52My5SQkFDQgASGQoRcnVsZXNfc3RhdF9wcmVmaXgYBiABKAkSLwoHbWF0Y2hlchgEIAEoCzIcLnhkcy50eXBlLm1hdGNoZXIudjMuTWF0Y2hlckIAEjIKDHNoYWRvd19ydWxlcxgCIAEoCzIaLmVudm95LmNvbmZpZy5yYmFjLnYzLlJCQUNCABI2Cg5zaGFkb3dfbWF0Y2hlchgFIAEoCzIcLnhkcy50eXBlLm1hdGNoZXIudjMuTWF0Y2hlckIAEiAKGHNoYWRvd19ydWxlc19zdGF0X3ByZWZpeBgDIAEoCRIcChR0cmFja19wZXJfcnVsZV9zdGF0cxgHIAEoCDoAIlEKDFJCQUNQZXJSb3V0ZRI5CgRyYmFjGAIgASgLMisuZW52b3kuZXh0ZW5zaW9ucy5maWx0ZXJzLmh0dHAucmJhYy52My5SQkFDOgBKBAgBEAJiBnByb3RvMw", [file_envoy_config_rbac_v3_rbac, file_xds_type_matcher_v3_matcher]);
export type RBAC = Message<"envoy.extensions.filters.http.rbac.v3.RBAC"> & {
  rules?: RBAC$1 | undefined;
  rulesStatPrefix: string;
  matcher?: Matcher | undefined;
  shadowRules?: RBAC$1 | undefined;
  shadowMatcher?: Matcher | undefined;
  shadowRulesStatPrefix: string;
  trackPerRuleStats: boolean;
};
export const RBACSchema: GenMessage<RBAC> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_http_rbac_v3_rbac, 0);
export type RBACPerRoute = Message<"envoy.extensions.filters.http.rbac.v3.RBACPerRoute"> & {
  rbac?: RBAC | undefined;
};
export const RBACPerRouteSchema: GenMessage<RBACPerRoute> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_http_rbac_v3_rbac, 1);
