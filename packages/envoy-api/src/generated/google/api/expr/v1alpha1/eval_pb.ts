// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { Value } from "./value_pb.ts";
import { file_google_api_expr_v1alpha1_value } from "./value_pb.ts";
import type { Status } from "../../../rpc/status_pb.ts";
import { file_google_rpc_status } from "../../../rpc/status_pb.ts";
import type { Message } from "@bufbuild/protobuf";
export const file_google_api_expr_v1alpha1_eval: GenFile = /*@__PURE__*/
  fileDesc("CiNnb29nbGUvYXBpL2V4cHIvdjFhbHBoYTEvZXZhbC5wcm90bxIYZ29vZ2xlLmFwaS5leHByLnYxYWxwaGExIqQBCglFdmFsU3RhdGUSMwoGdmFsdWVzGAEgAygLMiMuZ29vZ2xlLmFwaS5leHByLnYxYWxwaGExLkV4cHJWYWx1ZRI7CgdyZXN1bHRzGAMgAygLMiouZ29vZ2xlLmFwaS5leHByLnYxYWxwaGExLkV2YWxTdGF0ZS5SZXN1bHQaJQoGUmVzdWx0EgwKBGV4cHIYASABKAMSDQoFdmFsdWUYAiABKAMiswEKCUV4cHJWYWx1ZRIwCgV2YWx1ZRgBIAEoCzIfLmdvb2dsZS5hcGkuZXhwci52MWFscGhhMS5WYWx1ZUgAEjMKBWVycm9yGAIgASgLMiIuZ29vZ2xlLmFwaS5leHByLnYxYWxwaGExLkVycm9yU2V0SAASNwoHdW5rbm93bhgDIAEoCzIkLmdvb2dsZS5hcGkuZXhwci52MWFscGhhMS5Vbmtub3duU2V0SABCBgoEa2luZCIuCghFcnJvclNldBIiCgZlcnJvcnMYASADKAsyEi5nb29nbGUucnBjLlN0YXR1cyIbCgpVbmtub3duU2V0Eg0KBWV4cHJzGAEgAygDYgZwcm90bzM", [file_google_api_expr_v1alpha1_value, file_google_rpc_status]);
export type EvalState = Message<"google.api.expr.v1alpha1.EvalState"> & {
  values: ExprValue[];
  results: EvalState_Result[];
};
export const EvalStateSchema: GenMessage<EvalState> = /*@__PURE__*/
  messageDesc(file_google_api_expr_v1alpha1_eval, 0);
export type EvalState_Result = Message<"google.api.expr.v1alpha1.EvalState.Result"> & {
  expr: bigint;
  value: bigint;
};
export const EvalState_ResultSchema: GenMessage<EvalState_Result> = /*@__PURE__*/
  messageDesc(file_google_api_expr_v1alpha1_eval, 0, 0);
export type ExprValue = Message<"google.api.expr.v1alpha1.ExprValue"> & {
  kind: {
    value: Value;
    case: "value";
  } | {
    value: ErrorSet;
    case: "error";
  } | {
    value: UnknownSet;
    case: "unknown";
  } | { case: undefined; value?: undefined };
};
export const ExprValueSchema: GenMessage<ExprValue> = /*@__PURE__*/
  messageDesc(file_google_api_expr_v1alpha1_eval, 1);
export type ErrorSet = Message<"google.api.expr.v1alpha1.ErrorSet"> & {
  errors: Status[];
};
export const ErrorSetSchema: GenMessage<ErrorSet> = /*@__PURE__*/
  messageDesc(file_google_api_expr_v1alpha1_eval, 2);
export type UnknownSet = Message<"google.api.expr.v1alpha1.UnknownSet"> & {
  exprs: bigint[];
};
export const UnknownSetSchema: GenMessage<UnknownSet> = /*@__PURE__*/
  messageDesc(file_google_api_expr_v1alpha1_eval, 3);
