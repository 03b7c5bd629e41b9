// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenEnum, GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { enumDesc, fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { Constant, Expr, SourceInfo } from "./syntax_pb.ts";
import { file_cel_expr_syntax } from "./syntax_pb.ts";
import type { Empty, NullValue } from "@bufbuild/protobuf/wkt";
import { file_google_protobuf_empty, file_google_protobuf_struct } from "@bufbuild/protobuf/wkt";
import type { Message } from "@bufbuild/protobuf";
export const file_cel_expr_checked: GenFile = /*@__PURE__*/
  fileDesc("ChZjZWwvZXhwci9jaGVja2VkLnByb3RvEghjZWwuZXhwciLsAgoLQ2hlY2tlZEV4cHISPgoNcmVmZXJlbmNlX21hcBgCIAMoCzInLmNlbC5leHByLkNoZWNrZWRFeHByLlJlZmVyZW5jZU1hcEVudHJ5EjQKCHR5cGVfbWFwGAMgAygLMiIuY2VsLmV4cHIuQ2hlY2tlZEV4cHIuVHlwZU1hcEVudHJ5EikKC3NvdXJjZV9pbmZvGAUgASgLMhQuY2VsLmV4cHIuU291cmNlSW5mbxIUCgxleHByX3ZlcnNpb24YBiABKAkSHAoEZXhwchgEIAEoCzIOLmNlbC5leHByLkV4cHIaSAoRUmVmZXJlbmNlTWFwRW50cnkSCwoDa2V5GAEgASgDEiIKBXZhbHVlGAIgASgLMhMuY2VsLmV4cHIuUmVmZXJlbmNlOgI4ARo+CgxUeXBlTWFwRW50cnkSCwoDa2V5GAEgASgDEh0KBXZhbHVlGAIgASgLMg4uY2VsLmV4cHIuVHlwZToCOAEioggKBFR5cGUSJQoDZHluGAEgASgLMhYuZ29vZ2xlLnByb3RvYnVmLkVtcHR5SAASKgoEbnVsbBgCIAEoDjIaLmdvb2dsZS5wcm90b2J1Zi5OdWxsVmFsdWVIABIxCglwcmltaXRpdmUYAyABKA4yHC5jZWwuZXhwci5UeXBlLlByaW1pdGl2ZVR5cGVIABIvCgd3cmFwcGVyGAQgASgOMhwuY2VsLmV4cHIuVHlwZS5QcmltaXRpdmVUeXBlSAASMgoKd2VsbF9rbm93bhgFIAEoDjIcLmNlbC5leHByLlR5cGUuV2VsbEtub3duVHlwZUgAEiwKCWxpc3RfdHlwZRgGIAEoCzIXLmNlbC5leHByLlR5cGUuTGlzdFR5cGVIABIqCghtYXBfdHlwZRgHIAEoCzIWLmNlbC5leHByLlR5cGUuTWFwVHlwZUgAEi8KCGZ1bmN0aW9uGAggASgLMhsuY2VsLmV4cHIuVHlwZS5GdW5jdGlvblR5cGVIABIWCgxtZXNzYWdlX3R5cGUYCSABKAlIABIUCgp0eXBlX3BhcmFtGAogASgJSAASHgoEdHlwZRgLIAEoCzIOLmNlbC5leHByLlR5cGVIABInCgVlcnJvchgMIAEoCzIWLmdvb2dsZS5wcm90b2J1Zi5FbXB0eUgAEjQKDWFic3RyYWN0X3R5cGUYDiABKAsyGy5jZWwuZXhwci5UeXBlLkFic3RyYWN0VHlwZUgAGi0KCExpc3RUeXBlEiEKCWVsZW1fdHlwZRgBIAEoCzIOLmNlbC5leHByLlR5cGUaTwoHTWFwVHlwZRIgCghrZXlfdHlwZRgBIAEoCzIOLmNlbC5leHByLlR5cGUSIgoKdmFsdWVfdHlwZRgCIAEoCzIOLmNlbC5leHByLlR5cGUaVgoMRnVuY3Rpb25UeXBlEiMKC3Jlc3VsdF90eXBlGAEgASgLMg4uY2VsLmV4cHIuVHlwZRIhCglhcmdfdHlwZXMYAiADKAsyDi5jZWwuZXhwci5UeXBlGkUKDEFic3RyYWN0VHlwZRIMCgRuYW1lGAEgASgJEicKD3BhcmFtZXRlcl90eXBlcxgCIAMoCzIOLmNlbC5leHByLlR5cGUicwoNUHJpbWl0aXZlVHlwZRIeChpQUklNSVRJVkVfVFlQRV9VTlNQRUNJRklFRBAAEggKBEJPT0wQARIJCgVJTlQ2NBACEgoKBlVJTlQ2NBADEgoKBkRPVUJMRRAEEgoKBlNUUklORxAFEgkKBUJZVEVTEAYiVgoNV2VsbEtub3duVHlwZRIfChtXRUxMX0tOT1dOX1RZUEVfVU5TUEVDSUZJRUQQABIHCgNBTlkQARINCglUSU1FU1RBTVAQAhIMCghEVVJBVElPThADQgsKCXR5cGVfa2luZCLWAwoERGVjbBIMCgRuYW1lGAEgASgJEikKBWlkZW50GAIgASgLMhguY2VsLmV4cHIuRGVjbC5JZGVudERlY2xIABIvCghmdW5jdGlvbhgDIAEoCzIbLmNlbC5leHByLkRlY2wuRnVuY3Rpb25EZWNsSAAaWQoJSWRlbnREZWNsEhwKBHR5cGUYASABKAsyDi5jZWwuZXhwci5UeXBlEiEKBXZhbHVlGAIgASgLMhIuY2VsLmV4cHIuQ29uc3RhbnQSCwoDZG9jGAMgASgJGvsBCgxGdW5jdGlvbkRlY2wSNwoJb3ZlcmxvYWRzGAEgAygLMiQuY2VsLmV4cHIuRGVjbC5GdW5jdGlvbkRlY2wuT3ZlcmxvYWQSCwoDZG9jGAIgASgJGqQBCghPdmVybG9hZBITCgtvdmVybG9hZF9pZBgBIAEoCRIeCgZwYXJhbXMYAiADKAsyDi5jZWwuZXhwci5UeXBlEhMKC3R5cGVfcGFyYW1zGAMgAygJEiMKC3Jlc3VsdF90eXBlGAQgASgLMg4uY2VsLmV4cHIuVHlwZRIcChRpc19pbnN0YW5jZV9mdW5jdGlvbhgFIAEoCBILCgNkb2MYBiABKAlCCwoJZGVjbF9raW5kIlEKCVJlZmVyZW5jZRIMCgRuYW1lGAEgASgJEhMKC292ZXJsb2FkX2lkGAMgAygJEiEKBXZhbHVlGAQgASgLMhIuY2VsLmV4cHIuQ29uc3RhbnRiBnByb3RvMw", [file_cel_expr_syntax, file_google_protobuf_empty, file_google_protobuf_struct]);
export type CheckedExpr = Message<"cel.expr.CheckedExpr"> & {
  referenceMap: { [key: string]: Reference };
  typeMap: { [key: string]: Type };
  sourceInfo?: SourceInfo | undefined;
  exprVersion: string;
  expr?: Expr | undefined;
};
export const CheckedExprSchema: GenMessage<CheckedExpr> = /*@__PURE__*/
  messageDesc(file_cel_expr_checked, 0);
export type Type = Message<"cel.expr.Type"> & {
  typeKind: {
    value: Empty;
    case: "dyn";
  } | {
    value: NullValue;
    case: "null";
  } | {
    value: Type_PrimitiveType;
    case: "primitive";
  } | {
    value: Type_PrimitiveType;
    case: "wrapper";
  } | {
    value: Type_WellKnownType;
    case: "wellKnown";
  } | {
    value: Type_ListType;
    case: "listType";
  } | {
    value: Type_MapType;
    case: "mapType";
  } | {
    value: Type_FunctionType;
    case: "function";
  } | {
    value: string;
    case: "messageType";
  } | {
    value: string;
    case: "typeParam";
  } | {
    value: Type;
    case: "type";
  } | {
    value: Empty;
    case: "error";
  } | {
    value: Type_AbstractType;
    case: "abstractType";
  } | { case: undefined; value?: undefined };
};
export const TypeSchema: GenMessage<Type> = /*@__PURE__*/
  messageDesc(file_cel_expr_checked, 1);
export type Type_ListType = Message<"cel.expr.Type.ListType"> & {
  elemType?: Type | undefined;
};
export const Type_ListTypeSchema: GenMessage<Type_ListType> = /*@__PURE__*/
  messageDesc(file_cel_expr_checked, 1, 0);
export type Type_MapType = Message<"cel.expr.Type.MapType"> & {
  keyType?: Type | undefined;
  valueType?: Type | undefined;
};
export const Type_MapTypeSchema: GenMessage<Type_MapType> = /*@__PURE__*/
  messageDesc(file_cel_expr_checked, 1, 1);
export type Type_FunctionType = Message<"cel.expr.Type.FunctionType"> & {
  resultType?: Type | undefined;
  argTypes: Type[];
};
export const Type_FunctionTypeSchema: GenMessage<Type_FunctionType> = /*@__PURE__*/
  messageDesc(file_cel_expr_checked, 1, 2);
export type Type_AbstractType = Message<"cel.expr.Type.AbstractType"> & {
  name: string;
  parameterTypes: Type[];
};
export const Type_AbstractTypeSchema: GenMessage<Type_AbstractType> = /*@__PURE__*/
  messageDesc(file_cel_expr_checked, 1, 3);
export enum Type_PrimitiveType {
  PRIMITIVE_TYPE_UNSPECIFIED = 0,
  BOOL = 1,
  INT64 = 2,
  UINT64 = 3,
  DOUBLE = 4,
  STRING = 5,
  BYTES = 6,
}
export const Type_PrimitiveTypeSchema: GenEnum<Type_PrimitiveType> = /*@__PURE__*/
  enumDesc(file_cel_expr_checked, 1, 0);
export enum Type_WellKnownType {
  WELL_KNOWN_TYPE_UNSPECIFIED = 0,
  ANY = 1,
  TIMESTAMP = 2,
  DURATION = 3,
}
export const Type_WellKnownTypeSchema: GenEnum<Type_WellKnownType> = /*@__PURE__*/
  enumDesc(file_cel_expr_checked, 1, 1);
export type Decl = Message<"cel.expr.Decl"> & {
  name: string;
  declKind: {
    value: Decl_IdentDecl;
    case: "ident";
  } | {
    value: Decl_FunctionDecl;
    case: "function";
  } | { case: undefined; value?: undefined };
};
export const DeclSchema: GenMessage<Decl> = /*@__PURE__*/
  messageDesc(file_cel_expr_checked, 2);
export type Decl_IdentDecl = Message<"cel.expr.Decl.IdentDecl"> & {
  type?: Type | undefined;
  value?: Constant | undefined;
  doc: string;
};
export const Decl_IdentDeclSchema: GenMessage<Decl_IdentDecl> = /*@__PURE__*/
  messageDesc(file_cel_expr_checked, 2, 0);
export type Decl_FunctionDecl = Message<"cel.expr.Decl.FunctionDecl"> & {
  overloads: Decl_FunctionDecl_Overload[];
  doc: string;
};
export const Decl_FunctionDeclSchema: GenMessage<Decl_FunctionDecl> = /*@__PURE__*/
  messageDesc(file_cel_expr_checked, 2, 1);
export type Decl_FunctionDecl_Overload = Message<"cel.expr.Decl.FunctionDecl.Overload"> & {
  overloadId: string;
  params: Type[];
  typeParams: string[];
  resultType?: Type | undefined;
  isInstanceFunction: boolean;
  doc: string;
};
export const Decl_FunctionDecl_OverloadSchema: GenMessage<Decl_FunctionDecl_Overload> = /*@__PURE__*/
  messageDesc(file_cel_expr_checked, 2, 1, 0);
export type Reference = Message<"cel.expr.Reference"> & {
  name: string;
  overloadId: string[];
  value?: Constant | undefined;
};
export const ReferenceSchema: GenMessage<Reference> = /*@__PURE__*/
  messageDesc(file_cel_expr_checked, 3);
