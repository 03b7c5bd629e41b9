// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { Value } from "./value_pb.ts";
import { file_google_api_expr_v1alpha1_value } from "./value_pb.ts";
import type { Message } from "@bufbuild/protobuf";
export const file_google_api_expr_v1alpha1_explain: GenFile = /*@__PURE__*/
  fileDesc("CiZnb29nbGUvYXBpL2V4cHIvdjFhbHBoYTEvZXhwbGFpbi5wcm90bxIYZ29vZ2xlLmFwaS5leHByLnYxYWxwaGExIqsBCgdFeHBsYWluEi8KBnZhbHVlcxgBIAMoCzIfLmdvb2dsZS5hcGkuZXhwci52MWFscGhhMS5WYWx1ZRI+CgpleHByX3N0ZXBzGAIgAygLMiouZ29vZ2xlLmFwaS5leHByLnYxYWxwaGExLkV4cGxhaW4uRXhwclN0ZXAaKwoIRXhwclN0ZXASCgoCaWQYASABKAMSEwoLdmFsdWVfaW5kZXgYAiABKAU6AhgBYgZwcm90bzM", [file_google_api_expr_v1alpha1_value]);
/** @deprecated */
export type Explain = Message<"google.api.expr.v1alpha1.Explain"> & {
  values: Value[];
  exprSteps: Explain_ExprStep[];
};
/** @deprecated */
export const ExplainSchema: GenMessage<Explain> = /*@__PURE__*/
  messageDesc(file_google_api_expr_v1alpha1_explain, 0);
/** @deprecated */
export type Explain_ExprStep = Message<"google.api.expr.v1alpha1.Explain.ExprStep"> & {
  id: bigint;
  valueIndex: number;
};
/** @deprecated */
export const Explain_ExprStepSchema: GenMessage<Explain_ExprStep> = /*@__PURE__*/
  messageDesc(file_google_api_expr_v1alpha1_explain, 0, 0);
