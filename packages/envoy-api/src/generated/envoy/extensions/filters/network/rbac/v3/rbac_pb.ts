// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenEnum, GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { enumDesc, fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { RBAC as RBAC$1 } from "../../../../../config/rbac/v3/rbac_pb.ts";
import { file_envoy_config_rbac_v3_rbac } from "../../../../../config/rbac/v3/rbac_pb.ts";
import type { Duration } from "@bufbuild/protobuf/wkt";
import { file_google_protobuf_duration } from "@bufbuild/protobuf/wkt";
import type { Matcher } from "../../../../../../xds/type/matcher/v3/matcher_pb.ts";
import { file_xds_type_matcher_v3_matcher } from "../../../../../../xds/type/matcher/v3/matcher_pb.ts";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_extensions_filters_network_rbac_v3_rbac: GenFile = /*@__PURE__*/
  fileDesc("CjNlbnZveS9leHRlbnNpb25zL2ZpbHRlcnMvbmV0d29yay9yYmFjL3YzL3JiYWMucHJvdG8SKGVudm95LmV4dGVuc2lvbnMuZmlsdGVycy5uZXR3b3JrLnJiYWMudjMi0wMKBFJCQUMSKwoFcnVsZXMYASABKAsyGi5lbnZveS5jb25maWcucmJhYy52My5SQkFDQgASLwoHbWF0Y2hlchgGIAEoCzIcLnhkcy50eXBlLm1hdGNoZXIudjMuTWF0Y2hlckIAEjIKDHNoYWRvd19ydWxlcxgCIAEoCzIaLmVudm95LmNvbmZpZy5yYmFjLnYzLlJCQUNCABI2Cg5zaGFkb3dfbWF0Y2hlchgHIAEoCzIcLnhkcy50eXBlLm1hdGNoZXIudjMuTWF0Y2hlckIAEiAKGHNoYWRvd19ydWxlc19zdGF0X3ByZWZpeBgFIAEoCRIVCgtzdGF0X3ByZWZpeBgDIAEoCUIAElgKEGVuZm9yY2VtZW50X3R5cGUYBCABKA4yPi5lbnZveS5leHRlbnNpb25zLmZpbHRlcnMubmV0d29yay5yYmFjLnYzLlJCQUMuRW5mb3JjZW1lbnRUeXBlEi0KCmRlbGF5X2RlbnkYCCABKAsyGS5nb29nbGUucHJvdG9idWYuRHVyYXRpb24iPQoPRW5mb3JjZW1lbnRUeXBlEhoKFk9ORV9USU1FX09OX0ZJUlNUX0JZVEUQABIOCgpDT05USU5VT1VTEAE6AGIGcHJvdG8z", [file_envoy_config_rbac_v3_rbac, file_google_protobuf_duration, file_xds_type_matcher_v3_matcher]);
export type RBAC = Message<"envoy.extensions.filters.network.rbac.v3.RBAC"> & {
  rules?: RBAC$1 | undefined;
  matcher?: Matcher | undefined;
  shadowRules?: RBAC$1 | undefined;
  shadowMatcher?: Matcher | undefined;
  shadowRulesStatPrefix: string;
  statPrefix: string;
  enforcementType: RBAC_EnforcementType;
  delayDeny?: Duration | undefined;
};
export const RBACSchema: GenMessage<RBAC> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_network_rbac_v3_rbac, 0);
export enum RBAC_EnforcementType {
  ONE_TIME_ON_FIRST_BYTE = 0,
  CONTINUOUS = 1,
}
export const RBAC_EnforcementTypeSchema: GenEnum<RBAC_EnforcementType> = /*@__PURE__*/
  enumDesc(file_envoy_extensions_filters_network_rbac_v3_rbac, 0, 0);
