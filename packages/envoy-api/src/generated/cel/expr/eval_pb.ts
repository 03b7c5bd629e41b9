// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { Any } from "@bufbuild/protobuf/wkt";
import { file_google_protobuf_any } from "@bufbuild/protobuf/wkt";
import type { Value } from "./value_pb.ts";
import { file_cel_expr_value } from "./value_pb.ts";
import type { Message } from "@bufbuild/protobuf";
export const file_cel_expr_eval: GenFile = /*@__PURE__*/
  fileDesc("ChNjZWwvZXhwci9ldmFsLnByb3RvEghjZWwuZXhwciKEAQoJRXZhbFN0YXRlEiMKBnZhbHVlcxgBIAMoCzITLmNlbC5leHByLkV4cHJWYWx1ZRIrCgdyZXN1bHRzGAMgAygLMhouY2VsLmV4cHIuRXZhbFN0YXRlLlJlc3VsdBolCgZSZXN1bHQSDAoEZXhwchgBIAEoAxINCgV2YWx1ZRgCIAEoAyKDAQoJRXhwclZhbHVlEiAKBXZhbHVlGAEgASgLMg8uY2VsLmV4cHIuVmFsdWVIABIjCgVlcnJvchgCIAEoCzISLmNlbC5leHByLkVycm9yU2V0SAASJwoHdW5rbm93bhgDIAEoCzIULmNlbC5leHByLlVua25vd25TZXRIAEIGCgRraW5kIiwKCEVycm9yU2V0EiAKBmVycm9ycxgBIAMoCzIQLmNlbC5leHByLlN0YXR1cyJOCgZTdGF0dXMSDAoEY29kZRgBIAEoBRIPCgdtZXNzYWdlGAIgASgJEiUKB2RldGFpbHMYAyADKAsyFC5nb29nbGUucHJvdG9idWYuQW55IhsKClVua25vd25TZXQSDQoFZXhwcnMYASADKANiBnByb3RvMw", [file_google_protobuf_any, file_cel_expr_value]);
export type EvalState = Message<"cel.expr.EvalState"> & {
  values: ExprValue[];
  results: EvalState_Result[];
};
export const EvalStateSchema: GenMessage<EvalState> = /*@__PURE__*/
  messageDesc(file_cel_expr_eval, 0);
export type EvalState_Result = Message<"cel.expr.EvalState.Result"> & {
  expr: bigint;
  value: bigint;
};
export const EvalState_ResultSchema: GenMessage<EvalState_Result> = /*@__PURE__*/
  messageDesc(file_cel_expr_eval, 0, 0);
export type ExprValue = Message<"cel.expr.ExprValue"> & {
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
  messageDesc(file_cel_expr_eval, 1);
export type ErrorSet = Message<"cel.expr.ErrorSet"> & {
  errors: Status[];
};
export const ErrorSetSchema: GenMessage<ErrorSet> = /*@__PURE__*/
  messageDesc(file_cel_expr_eval, 2);
export type Status = Message<"cel.expr.Status"> & {
  code: number;
  message: string;
  details: Any[];
};
export const StatusSchema: GenMessage<Status> = /*@__PURE__*/
  messageDesc(file_cel_expr_eval, 3);
export type UnknownSet = Message<"cel.expr.UnknownSet"> & {
  exprs: bigint[];
};
export const UnknownSetSchema: GenMessage<UnknownSet> = /*@__PURE__*/
  messageDesc(file_cel_expr_eval, 4);
