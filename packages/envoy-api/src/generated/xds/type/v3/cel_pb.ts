// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { CheckedExpr } from "../../../google/api/expr/v1alpha1/checked_pb.ts";
import { file_google_api_expr_v1alpha1_checked } from "../../../google/api/expr/v1alpha1/checked_pb.ts";
import type { ParsedExpr } from "../../../google/api/expr/v1alpha1/syntax_pb.ts";
import { file_google_api_expr_v1alpha1_syntax } from "../../../google/api/expr/v1alpha1/syntax_pb.ts";
import type { CheckedExpr as CheckedExpr$1 } from "../../../cel/expr/checked_pb.ts";
import { file_cel_expr_checked } from "../../../cel/expr/checked_pb.ts";
import type { ParsedExpr as ParsedExpr$1 } from "../../../cel/expr/syntax_pb.ts";
import { file_cel_expr_syntax } from "../../../cel/expr/syntax_pb.ts";
import { file_google_protobuf_wrappers } from "@bufbuild/protobuf/wkt";
import type { Message } from "@bufbuild/protobuf";
export const file_xds_type_v3_cel: GenFile = /*@__PURE__*/
  fileDesc("ChV4ZHMvdHlwZS92My9jZWwucHJvdG8SC3hkcy50eXBlLnYzIp4CCg1DZWxFeHByZXNzaW9uEj8KC3BhcnNlZF9leHByGAEgASgLMiQuZ29vZ2xlLmFwaS5leHByLnYxYWxwaGExLlBhcnNlZEV4cHJCAhgBSAASQQoMY2hlY2tlZF9leHByGAIgASgLMiUuZ29vZ2xlLmFwaS5leHByLnYxYWxwaGExLkNoZWNrZWRFeHByQgIYAUgAEi0KD2NlbF9leHByX3BhcnNlZBgDIAEoCzIULmNlbC5leHByLlBhcnNlZEV4cHISLwoQY2VsX2V4cHJfY2hlY2tlZBgEIAEoCzIVLmNlbC5leHByLkNoZWNrZWRFeHByEhcKD2NlbF9leHByX3N0cmluZxgFIAEoCUIQCg5leHByX3NwZWNpZmllciJ7ChBDZWxFeHRyYWN0U3RyaW5nEjIKDGV4cHJfZXh0cmFjdBgBIAEoCzIaLnhkcy50eXBlLnYzLkNlbEV4cHJlc3Npb25CABIzCg1kZWZhdWx0X3ZhbHVlGAIgASgLMhwuZ29vZ2xlLnByb3RvYnVmLlN0cmluZ1ZhbHVlYgZwcm90bzM", [file_google_api_expr_v1alpha1_checked, file_google_api_expr_v1alpha1_syntax, file_cel_expr_checked, file_cel_expr_syntax, file_google_protobuf_wrappers]);
export type CelExpression = Message<"xds.type.v3.CelExpression"> & {
  exprSpecifier: {
/** @deprecated */
    value: ParsedExpr;
    case: "parsedExpr";
  } | {
/** @deprecated */
    value: CheckedExpr;
    case: "checkedExpr";
  } | { case: undefined; value?: undefined };
  celExprParsed?: ParsedExpr$1 | undefined;
  celExprChecked?: CheckedExpr$1 | undefined;
  celExprString: string;
};
export const CelExpressionSchema: GenMessage<CelExpression> = /*@__PURE__*/
  messageDesc(file_xds_type_v3_cel, 0);
export type CelExtractString = Message<"xds.type.v3.CelExtractString"> & {
  exprExtract?: CelExpression | undefined;
  defaultValue?: string | undefined;
};
export const CelExtractStringSchema: GenMessage<CelExtractString> = /*@__PURE__*/
  messageDesc(file_xds_type_v3_cel, 1);
