// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenEnum, GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { enumDesc, fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { Duration, NullValue, Timestamp } from "@bufbuild/protobuf/wkt";
import { file_google_protobuf_duration, file_google_protobuf_struct, file_google_protobuf_timestamp } from "@bufbuild/protobuf/wkt";
import type { Message } from "@bufbuild/protobuf";
export const file_cel_expr_syntax: GenFile = /*@__PURE__*/
  fileDesc("ChVjZWwvZXhwci9zeW50YXgucHJvdG8SCGNlbC5leHByIlUKClBhcnNlZEV4cHISHAoEZXhwchgCIAEoCzIOLmNlbC5leHByLkV4cHISKQoLc291cmNlX2luZm8YAyABKAsyFC5jZWwuZXhwci5Tb3VyY2VJbmZvItoICgRFeHByEgoKAmlkGAIgASgDEigKCmNvbnN0X2V4cHIYAyABKAsyEi5jZWwuZXhwci5Db25zdGFudEgAEioKCmlkZW50X2V4cHIYBCABKAsyFC5jZWwuZXhwci5FeHByLklkZW50SAASLAoLc2VsZWN0X2V4cHIYBSABKAsyFS5jZWwuZXhwci5FeHByLlNlbGVjdEgAEigKCWNhbGxfZXhwchgGIAEoCzITLmNlbC5leHByLkV4cHIuQ2FsbEgAEi4KCWxpc3RfZXhwchgHIAEoCzIZLmNlbC5leHByLkV4cHIuQ3JlYXRlTGlzdEgAEjIKC3N0cnVjdF9leHByGAggASgLMhsuY2VsLmV4cHIuRXhwci5DcmVhdGVTdHJ1Y3RIABI6ChJjb21wcmVoZW5zaW9uX2V4cHIYCSABKAsyHC5jZWwuZXhwci5FeHByLkNvbXByZWhlbnNpb25IABoVCgVJZGVudBIMCgRuYW1lGAEgASgJGksKBlNlbGVjdBIfCgdvcGVyYW5kGAEgASgLMg4uY2VsLmV4cHIuRXhwchINCgVmaWVsZBgCIAEoCRIRCgl0ZXN0X29ubHkYAyABKAgaVgoEQ2FsbBIeCgZ0YXJnZXQYASABKAsyDi5jZWwuZXhwci5FeHByEhAKCGZ1bmN0aW9uGAIgASgJEhwKBGFyZ3MYAyADKAsyDi5jZWwuZXhwci5FeHByGkgKCkNyZWF0ZUxpc3QSIAoIZWxlbWVudHMYASADKAsyDi5jZWwuZXhwci5FeHByEhgKEG9wdGlvbmFsX2luZGljZXMYAiADKAUa6QEKDENyZWF0ZVN0cnVjdBIUCgxtZXNzYWdlX25hbWUYASABKAkSMgoHZW50cmllcxgCIAMoCzIhLmNlbC5leHByLkV4cHIuQ3JlYXRlU3RydWN0LkVudHJ5Go4BCgVFbnRyeRIKCgJpZBgBIAEoAxITCglmaWVsZF9rZXkYAiABKAlIABIhCgdtYXBfa2V5GAMgASgLMg4uY2VsLmV4cHIuRXhwckgAEh0KBXZhbHVlGAQgASgLMg4uY2VsLmV4cHIuRXhwchIWCg5vcHRpb25hbF9lbnRyeRgFIAEoCEIKCghrZXlfa2luZBr4AQoNQ29tcHJlaGVuc2lvbhIQCghpdGVyX3ZhchgBIAEoCRIRCglpdGVyX3ZhcjIYCCABKAkSIgoKaXRlcl9yYW5nZRgCIAEoCzIOLmNlbC5leHByLkV4cHISEAoIYWNjdV92YXIYAyABKAkSIQoJYWNjdV9pbml0GAQgASgLMg4uY2VsLmV4cHIuRXhwchImCg5sb29wX2NvbmRpdGlvbhgFIAEoCzIOLmNlbC5leHByLkV4cHISIQoJbG9vcF9zdGVwGAYgASgLMg4uY2VsLmV4cHIuRXhwchIeCgZyZXN1bHQYByABKAsyDi5jZWwuZXhwci5FeHByQgsKCWV4cHJfa2luZCLNAgoIQ29uc3RhbnQSMAoKbnVsbF92YWx1ZRgBIAEoDjIaLmdvb2dsZS5wcm90b2J1Zi5OdWxsVmFsdWVIABIUCgpib29sX3ZhbHVlGAIgASgISAASFQoLaW50NjRfdmFsdWUYAyABKANIABIWCgx1aW50NjRfdmFsdWUYBCABKARIABIWCgxkb3VibGVfdmFsdWUYBSABKAFIABIWCgxzdHJpbmdfdmFsdWUYBiABKAlIABIVCgtieXRlc192YWx1ZRgHIAEoDEgAEjcKDmR1cmF0aW9uX3ZhbHVlGAggASgLMhkuZ29vZ2xlLnByb3RvYnVmLkR1cmF0aW9uQgIYAUgAEjkKD3RpbWVzdGFtcF92YWx1ZRgJIAEoCzIaLmdvb2dsZS5wcm90b2J1Zi5UaW1lc3RhbXBCAhgBSABCDwoNY29uc3RhbnRfa2luZCKcBQoKU291cmNlSW5mbxIWCg5zeW50YXhfdmVyc2lvbhgBIAEoCRIQCghsb2NhdGlvbhgCIAEoCRIUCgxsaW5lX29mZnNldHMYAyADKAUSNgoJcG9zaXRpb25zGAQgAygLMiMuY2VsLmV4cHIuU291cmNlSW5mby5Qb3NpdGlvbnNFbnRyeRI5CgttYWNyb19jYWxscxgFIAMoCzIkLmNlbC5leHByLlNvdXJjZUluZm8uTWFjcm9DYWxsc0VudHJ5EjIKCmV4dGVuc2lvbnMYBiADKAsyHi5jZWwuZXhwci5Tb3VyY2VJbmZvLkV4dGVuc2lvbhowCg5Qb3NpdGlvbnNFbnRyeRILCgNrZXkYASABKAMSDQoFdmFsdWUYAiABKAU6AjgBGkEKD01hY3JvQ2FsbHNFbnRyeRILCgNrZXkYASABKAMSHQoFdmFsdWUYAiABKAsyDi5jZWwuZXhwci5FeHByOgI4ARqxAgoJRXh0ZW5zaW9uEgoKAmlkGAEgASgJEkUKE2FmZmVjdGVkX2NvbXBvbmVudHMYAiADKA4yKC5jZWwuZXhwci5Tb3VyY2VJbmZvLkV4dGVuc2lvbi5Db21wb25lbnQSNwoHdmVyc2lvbhgDIAEoCzImLmNlbC5leHByLlNvdXJjZUluZm8uRXh0ZW5zaW9uLlZlcnNpb24aJwoHVmVyc2lvbhINCgVtYWpvchgBIAEoAxINCgVtaW5vchgCIAEoAyJvCglDb21wb25lbnQSGQoVQ09NUE9ORU5UX1VOU1BFQ0lGSUVEEAASFAoQQ09NUE9ORU5UX1BBUlNFUhABEhoKFkNPTVBPTkVOVF9UWVBFX0NIRUNLRVIQAhIVChFDT01QT05FTlRfUlVOVElNRRADYgZwcm90bzM", [file_google_protobuf_duration, file_google_protobuf_struct, file_google_protobuf_timestamp]);
export type ParsedExpr = Message<"cel.expr.ParsedExpr"> & {
  expr?: Expr | undefined;
  sourceInfo?: SourceInfo | undefined;
};
export const ParsedExprSchema: GenMessage<ParsedExpr> = /*@__PURE__*/
  messageDesc(file_cel_expr_syntax, 0);
export type Expr = Message<"cel.expr.Expr"> & {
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
  messageDesc(file_cel_expr_syntax, 1);
export type Expr_Ident = Message<"cel.expr.Expr.Ident"> & {
  name: string;
};
export const Expr_IdentSchema: GenMessage<Expr_Ident> = /*@__PURE__*/
  messageDesc(file_cel_expr_syntax, 1, 0);
export type Expr_Select = Message<"cel.expr.Expr.Select"> & {
  operand?: Expr | undefined;
  field: string;
  testOnly: boolean;
};
export const Expr_SelectSchema: GenMessage<Expr_Select> = /*@__PURE__*/
  messageDesc(file_cel_expr_syntax, 1, 1);
export type Expr_Call = Message<"cel.expr.Expr.Call"> & {
  target?: Expr | undefined;
  function: string;
  args: Expr[];
};
export const Expr_CallSchema: GenMessage<Expr_Call> = /*@__PURE__*/
  messageDesc(file_cel_expr_syntax, 1, 2);
export type Expr_CreateList = Message<"cel.expr.Expr.CreateList"> & {
  elements: Expr[];
  optionalIndices: number[];
};
export const Expr_CreateListSchema: GenMessage<Expr_CreateList> = /*@__PURE__*/
  messageDesc(file_cel_expr_syntax, 1, 3);
export type Expr_CreateStruct = Message<"cel.expr.Expr.CreateStruct"> & {
  messageName: string;
  entries: Expr_CreateStruct_Entry[];
};
export const Expr_CreateStructSchema: GenMessage<Expr_CreateStruct> = /*@__PURE__*/
  messageDesc(file_cel_expr_syntax, 1, 4);
export type Expr_CreateStruct_Entry = Message<"cel.expr.Expr.CreateStruct.Entry"> & {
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
  messageDesc(file_cel_expr_syntax, 1, 4, 0);
export type Expr_Comprehension = Message<"cel.expr.Expr.Comprehension"> & {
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
  messageDesc(file_cel_expr_syntax, 1, 5);
export type Constant = Message<"cel.expr.Constant"> & {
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
  messageDesc(file_cel_expr_syntax, 2);
export type SourceInfo = Message<"cel.expr.SourceInfo"> & {
  syntaxVersion: string;
  location: string;
  lineOffsets: number[];
  positions: { [key: string]: number };
  macroCalls: { [key: string]: Expr };
  extensions: SourceInfo_Extension[];
};
export const SourceInfoSchema: GenMessage<SourceInfo> = /*@__PURE__*/
  messageDesc(file_cel_expr_syntax, 3);
export type SourceInfo_Extension = Message<"cel.expr.SourceInfo.Extension"> & {
  id: string;
  affectedComponents: SourceInfo_Extension_Component[];
  version?: SourceInfo_Extension_Version | undefined;
};
export const SourceInfo_ExtensionSchema: GenMessage<SourceInfo_Extension> = /*@__PURE__*/
  messageDesc(file_cel_expr_syntax, 3, 0);
export type SourceInfo_Extension_Version = Message<"cel.expr.SourceInfo.Extension.Version"> & {
  major: bigint;
  minor: bigint;
};
export const SourceInfo_Extension_VersionSchema: GenMessage<SourceInfo_Extension_Version> = /*@__PURE__*/
  messageDesc(file_cel_expr_syntax, 3, 0, 0);
export enum SourceInfo_Extension_Component {
  UNSPECIFIED = 0,
  PARSER = 1,
  TYPE_CHECKER = 2,
  RUNTIME = 3,
}
export const SourceInfo_Extension_ComponentSchema: GenEnum<SourceInfo_Extension_Component> = /*@__PURE__*/
  enumDesc(file_cel_expr_syntax, 3, 0, 0);
