// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenEnum, GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { enumDesc, fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { Duration, NullValue, Timestamp } from "@bufbuild/protobuf/wkt";
import { file_google_protobuf_duration, file_google_protobuf_struct, file_google_protobuf_timestamp } from "@bufbuild/protobuf/wkt";
import type { Message } from "@bufbuild/protobuf";
export const file_google_api_expr_v1alpha1_syntax: GenFile = /*@__PURE__*/
  fileDesc("CiVnb29nbGUvYXBpL2V4cHIvdjFhbHBoYTEvc3ludGF4LnByb3RvEhhnb29nbGUuYXBpLmV4cHIudjFhbHBoYTEidQoKUGFyc2VkRXhwchIsCgRleHByGAIgASgLMh4uZ29vZ2xlLmFwaS5leHByLnYxYWxwaGExLkV4cHISOQoLc291cmNlX2luZm8YAyABKAsyJC5nb29nbGUuYXBpLmV4cHIudjFhbHBoYTEuU291cmNlSW5mbyKKCwoERXhwchIKCgJpZBgCIAEoAxI4Cgpjb25zdF9leHByGAMgASgLMiIuZ29vZ2xlLmFwaS5leHByLnYxYWxwaGExLkNvbnN0YW50SAASOgoKaWRlbnRfZXhwchgEIAEoCzIkLmdvb2dsZS5hcGkuZXhwci52MWFscGhhMS5FeHByLklkZW50SAASPAoLc2VsZWN0X2V4cHIYBSABKAsyJS5nb29nbGUuYXBpLmV4cHIudjFhbHBoYTEuRXhwci5TZWxlY3RIABI4CgljYWxsX2V4cHIYBiABKAsyIy5nb29nbGUuYXBpLmV4cHIudjFhbHBoYTEuRXhwci5DYWxsSAASPgoJbGlzdF9leHByGAcgASgLMikuZ29vZ2xlLmFwaS5leHByLnYxYWxwaGExLkV4cHIuQ3JlYXRlTGlzdEgAEkIKC3N0cnVjdF9leHByGAggASgLMisuZ29vZ2xlLmFwaS5leHByLnYxYWxwaGExLkV4cHIuQ3JlYXRlU3RydWN0SAASSgoSY29tcHJlaGVuc2lvbl9leHByGAkgASgLMiwuZ29vZ2xlLmFwaS5leHByLnYxYWxwaGExLkV4cHIuQ29tcHJlaGVuc2lvbkgAGhUKBUlkZW50EgwKBG5hbWUYASABKAkaWwoGU2VsZWN0Ei8KB29wZXJhbmQYASABKAsyHi5nb29nbGUuYXBpLmV4cHIudjFhbHBoYTEuRXhwchINCgVmaWVsZBgCIAEoCRIRCgl0ZXN0X29ubHkYAyABKAgadgoEQ2FsbBIuCgZ0YXJnZXQYASABKAsyHi5nb29nbGUuYXBpLmV4cHIudjFhbHBoYTEuRXhwchIQCghmdW5jdGlvbhgCIAEoCRIsCgRhcmdzGAMgAygLMh4uZ29vZ2xlLmFwaS5leHByLnYxYWxwaGExLkV4cHIaWAoKQ3JlYXRlTGlzdBIwCghlbGVtZW50cxgBIAMoCzIeLmdvb2dsZS5hcGkuZXhwci52MWFscGhhMS5FeHByEhgKEG9wdGlvbmFsX2luZGljZXMYAiADKAUamQIKDENyZWF0ZVN0cnVjdBIUCgxtZXNzYWdlX25hbWUYASABKAkSQgoHZW50cmllcxgCIAMoCzIxLmdvb2dsZS5hcGkuZXhwci52MWFscGhhMS5FeHByLkNyZWF0ZVN0cnVjdC5FbnRyeRquAQoFRW50cnkSCgoCaWQYASABKAMSEwoJZmllbGRfa2V5GAIgASgJSAASMQoHbWFwX2tleRgDIAEoCzIeLmdvb2dsZS5hcGkuZXhwci52MWFscGhhMS5FeHBySAASLQoFdmFsdWUYBCABKAsyHi5nb29nbGUuYXBpLmV4cHIudjFhbHBoYTEuRXhwchIWCg5vcHRpb25hbF9lbnRyeRgFIAEoCEIKCghrZXlfa2luZBrIAgoNQ29tcHJlaGVuc2lvbhIQCghpdGVyX3ZhchgBIAEoCRIRCglpdGVyX3ZhcjIYCCABKAkSMgoKaXRlcl9yYW5nZRgCIAEoCzIeLmdvb2dsZS5hcGkuZXhwci52MWFscGhhMS5FeHByEhAKCGFjY3VfdmFyGAMgASgJEjEKCWFjY3VfaW5pdBgEIAEoCzIeLmdvb2dsZS5hcGkuZXhwci52MWFscGhhMS5FeHByEjYKDmxvb3BfY29uZGl0aW9uGAUgASgLMh4uZ29vZ2xlLmFwaS5leHByLnYxYWxwaGExLkV4cHISMQoJbG9vcF9zdGVwGAYgASgLMh4uZ29vZ2xlLmFwaS5leHByLnYxYWxwaGExLkV4cHISLgoGcmVzdWx0GAcgASgLMh4uZ29vZ2xlLmFwaS5leHByLnYxYWxwaGExLkV4cHJCCwoJZXhwcl9raW5kIs0CCghDb25zdGFudBIwCgpudWxsX3ZhbHVlGAEgASgOMhouZ29vZ2xlLnByb3RvYnVmLk51bGxWYWx1ZUgAEhQKCmJvb2xfdmFsdWUYAiABKAhIABIVCgtpbnQ2NF92YWx1ZRgDIAEoA0gAEhYKDHVpbnQ2NF92YWx1ZRgEIAEoBEgAEhYKDGRvdWJsZV92YWx1ZRgFIAEoAUgAEhYKDHN0cmluZ192YWx1ZRgGIAEoCUgAEhUKC2J5dGVzX3ZhbHVlGAcgASgMSAASNwoOZHVyYXRpb25fdmFsdWUYCCABKAsyGS5nb29nbGUucHJvdG9idWYuRHVyYXRpb25CAhgBSAASOQoPdGltZXN0YW1wX3ZhbHVlGAkgASgLMhouZ29vZ2xlLnByb3RvYnVmLlRpbWVzdGFtcEICGAFIAEIPCg1jb25zdGFudF9raW5kIvwFCgpTb3VyY2VJbmZvEhYKDnN5bnRheF92ZXJzaW9uGAEgASgJEhAKCGxvY2F0aW9uGAIgASgJEhQKDGxpbmVfb2Zmc2V0cxgDIAMoBRJGCglwb3NpdGlvbnMYBCADKAsyMy5nb29nbGUuYXBpLmV4cHIudjFhbHBoYTEuU291cmNlSW5mby5Qb3NpdGlvbnNFbnRyeRJJCgttYWNyb19jYWxscxgFIAMoCzI0Lmdvb2dsZS5hcGkuZXhwci52MWFscGhhMS5Tb3VyY2VJbmZvLk1hY3JvQ2FsbHNFbnRyeRJCCgpleHRlbnNpb25zGAYgAygLMi4uZ29vZ2xlLmFwaS5leHByLnYxYWxwaGExLlNvdXJjZUluZm8uRXh0ZW5zaW9uGtECCglFeHRlbnNpb24SCgoCaWQYASABKAkSVQoTYWZmZWN0ZWRfY29tcG9uZW50cxgCIAMoDjI4Lmdvb2dsZS5hcGkuZXhwci52MWFscGhhMS5Tb3VyY2VJbmZvLkV4dGVuc2lvbi5Db21wb25lbnQSRwoHdmVyc2lvbhgDIAEoCzI2Lmdvb2dsZS5hcGkuZXhwci52MWFscGhhMS5Tb3VyY2VJbmZvLkV4dGVuc2lvbi5WZXJzaW9uGicKB1ZlcnNpb24SDQoFbWFqb3IYASABKAMSDQoFbWlub3IYAiABKAMibwoJQ29tcG9uZW50EhkKFUNPTVBPTkVOVF9VTlNQRUNJRklFRBAAEhQKEENPTVBPTkVOVF9QQVJTRVIQARIaChZDT01QT05FTlRfVFlQRV9DSEVDS0VSEAISFQoRQ09NUE9ORU5UX1JVTlRJTUUQAxowCg5Qb3NpdGlvbnNFbnRyeRILCgNrZXkYASABKAMSDQoFdmFsdWUYAiABKAU6AjgBGlEKD01hY3JvQ2FsbHNFbnRyeRILCgNrZXkYASABKAMSLQoFdmFsdWUYAiABKAsyHi5nb29nbGUuYXBpLmV4cHIudjFhbHBoYTEuRXhwcjoCOAEiUAoOU291cmNlUG9zaXRpb24SEAoIbG9jYXRpb24YASABKAkSDgoGb2Zmc2V0GAIgASgFEgwKBGxpbmUYAyABKAUSDgoGY29sdW1uGAQgASgFYgZwcm90bzM", [file_google_protobuf_duration, file_google_protobuf_struct, file_google_protobuf_timestamp]);
export type ParsedExpr = Message<"google.api.expr.v1alpha1.ParsedExpr"> & {
  expr?: Expr | undefined;
  sourceInfo?: SourceInfo | undefined;
};
export const ParsedExprSchema: GenMessage<ParsedExpr> = /*@__PURE__*/
  messageDesc(file_google_api_expr_v1alpha1_syntax, 0);
export type Expr = Message<"google.api.expr.v1alpha1.Expr"> & {
  id: bigint;
  exprKind: {
    value: Constant;
    case: "constExpr";
  } | {
    value: Expr_Ident;
    case: "identExpr";
  } | {
    value: Expr_Select;
    case: "selectExpr";
  } | {
    value: Expr_Call;
    case: "callExpr";
  } | {
    value: Expr_CreateList;
    case: "listExpr";
  } | {
    value: Expr_CreateStruct;
    case: "structExpr";
  } | {
    value: Expr_Comprehension;
    case: "comprehensionExpr";
  } | { case: undefined; value?: undefined };
};
export const ExprSchema: GenMessage<Expr> = /*@__PURE__*/
  messageDesc(file_google_api_expr_v1alpha1_syntax, 1);
export type Expr_Ident = Message<"google.api.expr.v1alpha1.Expr.Ident"> & {
  name: string;
};
export const Expr_IdentSchema: GenMessage<Expr_Ident> = /*@__PURE__*/
  messageDesc(file_google_api_expr_v1alpha1_syntax, 1, 0);
export type Expr_Select = Message<"google.api.expr.v1alpha1.Expr.Select"> & {
  operand?: Expr | undefined;
  field: string;
  testOnly: boolean;
};
export const Expr_SelectSchema: GenMessage<Expr_Select> = /*@__PURE__*/
  messageDesc(file_google_api_expr_v1alpha1_syntax, 1, 1);
export type Expr_Call = Message<"google.api.expr.v1alpha1.Expr.Call"> & {
  target?: Expr | undefined;
  function: string;
  args: Expr[];
};
export const Expr_CallSchema: GenMessage<Expr_Call> = /*@__PURE__*/
  messageDesc(file_google_api_expr_v1alpha1_syntax, 1, 2);
export type Expr_CreateList = Message<"google.api.expr.v1alpha1.Expr.CreateList"> & {
  elements: Expr[];
  optionalIndices: number[];
};
export const Expr_CreateListSchema: GenMessage<Expr_CreateList> = /*@__PURE__*/
  messageDesc(file_google_api_expr_v1alpha1_syntax, 1, 3);
export type Expr_CreateStruct = Message<"google.api.expr.v1alpha1.Expr.CreateStruct"> & {
  messageName: string;
  entries: Expr_CreateStruct_Entry[];
};
export const Expr_CreateStructSchema: GenMessage<Expr_CreateStruct> = /*@__PURE__*/
  messageDesc(file_google_api_expr_v1alpha1_syntax, 1, 4);
export type Expr_CreateStruct_Entry = Message<"google.api.expr.v1alpha1.Expr.CreateStruct.Entry"> & {
  id: bigint;
  keyKind: {
    value: string;
    case: "fieldKey";
  } | {
    value: Expr;
    case: "mapKey";
  } | { case: undefined; value?: undefined };
  value?: Expr | undefined;
  optionalEntry: boolean;
};
export const Expr_CreateStruct_EntrySchema: GenMessage<Expr_CreateStruct_Entry> = /*@__PURE__*/
  messageDesc(file_google_api_expr_v1alpha1_syntax, 1, 4, 0);
export type Expr_Comprehension = Message<"google.api.expr.v1alpha1.Expr.Comprehension"> & {
  iterVar: string;
  iterVar2: string;
  iterRange?: Expr | undefined;
  accuVar: string;
  accuInit?: Expr | undefined;
  loopCondition?: Expr | undefined;
  loopStep?: Expr | undefined;
  result?: Expr | undefined;
};
export const Expr_ComprehensionSchema: GenMessage<Expr_Comprehension> = /*@__PURE__*/
  messageDesc(file_google_api_expr_v1alpha1_syntax, 1, 5);
export type Constant = Message<"google.api.expr.v1alpha1.Constant"> & {
  constantKind: {
    value: NullValue;
    case: "nullValue";
  } | {
    value: boolean;
    case: "boolValue";
  } | {
    value: bigint;
    case: "int64Value";
  } | {
    value: bigint;
    case: "uint64Value";
  } | {
    value: number;
    case: "doubleValue";
  } | {
    value: string;
    case: "stringValue";
  } | {
    value: Uint8Array;
    case: "bytesValue";
  } | {
/** @deprecated */
    value: Duration;
    case: "durationValue";
  } | {
/** @deprecated */
    value: Timestamp;
    case: "timestampValue";
  } | { case: undefined; value?: undefined };
};
export const ConstantSchema: GenMessage<Constant> = /*@__PURE__*/
  messageDesc(file_google_api_expr_v1alpha1_syntax, 2);
export type SourceInfo = Message<"google.api.expr.v1alpha1.SourceInfo"> & {
  syntaxVersion: string;
  location: string;
  lineOffsets: number[];
  positions: { [key: string]: number };
  macroCalls: { [key: string]: Expr };
  extensions: SourceInfo_Extension[];
};
export const SourceInfoSchema: GenMessage<SourceInfo> = /*@__PURE__*/
  messageDesc(file_google_api_expr_v1alpha1_syntax, 3);
export type SourceInfo_Extension = Message<"google.api.expr.v1alpha1.SourceInfo.Extension"> & {
  id: string;
  affectedComponents: SourceInfo_Extension_Component[];
  version?: SourceInfo_Extension_Version | undefined;
};
export const SourceInfo_ExtensionSchema: GenMessage<SourceInfo_Extension> = /*@__PURE__*/
  messageDesc(file_google_api_expr_v1alpha1_syntax, 3, 0);
export type SourceInfo_Extension_Version = Message<"google.api.expr.v1alpha1.SourceInfo.Extension.Version"> & {
  major: bigint;
  minor: bigint;
};
export const SourceInfo_Extension_VersionSchema: GenMessage<SourceInfo_Extension_Version> = /*@__PURE__*/
  messageDesc(file_google_api_expr_v1alpha1_syntax, 3, 0, 0);
export enum SourceInfo_Extension_Component {
  UNSPECIFIED = 0,
  PARSER = 1,
  TYPE_CHECKER = 2,
  RUNTIME = 3,
}
export const SourceInfo_Extension_ComponentSchema: GenEnum<SourceInfo_Extension_Component> = /*@__PURE__*/
  enumDesc(file_google_api_expr_v1alpha1_syntax, 3, 0, 0);
export type SourcePosition = Message<"google.api.expr.v1alpha1.SourcePosition"> & {
  location: string;
  offset: number;
  line: number;
  column: number;
};
export const SourcePositionSchema: GenMessage<SourcePosition> = /*@__PURE__*/
  messageDesc(file_google_api_expr_v1alpha1_syntax, 4);
