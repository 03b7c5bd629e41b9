// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { Value } from "./value_pb.ts";
import { file_cel_expr_value } from "./value_pb.ts";
import type { Message } from "@bufbuild/protobuf";
export const file_cel_expr_explain: GenFile = /*@__PURE__*/
  fileDesc("ChZjZWwvZXhwci9leHBsYWluLnByb3RvEghjZWwuZXhwciKLAQoHRXhwbGFpbhIfCgZ2YWx1ZXMYASADKAsyDy5jZWwuZXhwci5WYWx1ZRIuCgpleHByX3N0ZXBzGAIgAygLMhouY2VsLmV4cHIuRXhwbGFpbi5FeHByU3RlcBorCghFeHByU3RlcBIKCgJpZBgBIAEoAxITCgt2YWx1ZV9pbmRleBgCIAEoBToCGAFiBnByb3RvMw", [file_cel_expr_value]);
/** @deprecated */
export type Explain = Message<"cel.expr.Explain"> & {
  values: Value[];
  exprSteps: Explain_ExprStep[];
};
/** @deprecated */
export const ExplainSchema: GenMessage<Explain> = /*@__PURE__*/
  messageDesc(file_cel_expr_explain, 0);
/** @deprecated */
export type Explain_ExprStep = Message<"cel.expr.Explain.ExprStep"> & {
  id: bigint;
  valueIndex: number;
};
/** @deprecated */
export const Explain_ExprStepSchema: GenMessage<Explain_ExprStep> = /*@__PURE__*/
  messageDesc(file_cel_expr_explain, 0, 0);
