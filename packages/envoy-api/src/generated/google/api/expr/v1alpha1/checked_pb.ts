// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenEnum, GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { enumDesc, fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { Constant, Expr, SourceInfo } from "./syntax_pb.ts";
import { file_google_api_expr_v1alpha1_syntax } from "./syntax_pb.ts";
import type { Empty, NullValue } from "@bufbuild/protobuf/wkt";
import { file_google_protobuf_empty, file_google_protobuf_struct } from "@bufbuild/protobuf/wkt";
import type { Message } from "@bufbuild/protobuf";
export const file_google_api_expr_v1alpha1_checked: GenFile = /*@__PURE__*/
  fileDesc("CiZnb29nbGUvYXBpL2V4cHIvdjFhbHBoYTEvY2hlY2tlZC5wcm90bxIYZ29vZ2xlLmFwaS5leHByLnYxYWxwaGExIswDCgtDaGVja2VkRXhwchJOCg1yZWZlcmVuY2VfbWFwGAIgAygLMjcuZ29vZ2xlLmFwaS5leHByLnYxYWxwaGExLkNoZWNrZWRFeHByLlJlZmVyZW5jZU1hcEVudHJ5EkQKCHR5cGVfbWFwGAMgAygLMjIuZ29vZ2xlLmFwaS5leHByLnYxYWxwaGExLkNoZWNrZWRFeHByLlR5cGVNYXBFbnRyeRI5Cgtzb3VyY2VfaW5mbxgFIAEoCzIkLmdvb2dsZS5hcGkuZXhwci52MWFscGhhMS5Tb3VyY2VJbmZvEhQKDGV4cHJfdmVyc2lvbhgGIAEoCRIsCgRleHByGAQgASgLMh4uZ29vZ2xlLmFwaS5leHByLnYxYWxwaGExLkV4cHIaWAoRUmVmZXJlbmNlTWFwRW50cnkSCwoDa2V5GAEgASgDEjIKBXZhbHVlGAIgASgLMiMuZ29vZ2xlLmFwaS5leHByLnYxYWxwaGExLlJlZmVyZW5jZToCOAEaTgoMVHlwZU1hcEVudHJ5EgsKA2tleRgBIAEoAxItCgV2YWx1ZRgCIAEoCzIeLmdvb2dsZS5hcGkuZXhwci52MWFscGhhMS5UeXBlOgI4ASKCCgoEVHlwZRIlCgNkeW4YASABKAsyFi5nb29nbGUucHJvdG9idWYuRW1wdHlIABIqCgRudWxsGAIgASgOMhouZ29vZ2xlLnByb3RvYnVmLk51bGxWYWx1ZUgAEkEKCXByaW1pdGl2ZRgDIAEoDjIsLmdvb2dsZS5hcGkuZXhwci52MWFscGhhMS5UeXBlLlByaW1pdGl2ZVR5cGVIABI/Cgd3cmFwcGVyGAQgASgOMiwuZ29vZ2xlLmFwaS5leHByLnYxYWxwaGExLlR5cGUuUHJpbWl0aXZlVHlwZUgAEkIKCndlbGxfa25vd24YBSABKA4yLC5nb29nbGUuYXBpLmV4cHIudjFhbHBoYTEuVHlwZS5XZWxsS25vd25UeXBlSAASPAoJbGlzdF90eXBlGAYgASgLMicuZ29vZ2xlLmFwaS5leHByLnYxYWxwaGExLlR5cGUuTGlzdFR5cGVIABI6CghtYXBfdHlwZRgHIAEoCzImLmdvb2dsZS5hcGkuZXhwci52MWFscGhhMS5UeXBlLk1hcFR5cGVIABI/CghmdW5jdGlvbhgIIAEoCzIrLmdvb2dsZS5hcGkuZXhwci52MWFscGhhMS5UeXBlLkZ1bmN0aW9uVHlwZUgAEhYKDG1lc3NhZ2VfdHlwZRgJIAEoCUgAEhQKCnR5cGVfcGFyYW0YCiABKAlIABIuCgR0eXBlGAsgASgLMh4uZ29vZ2xlLmFwaS5leHByLnYxYWxwaGExLlR5cGVIABInCgVlcnJvchgMIAEoCzIWLmdvb2dsZS5wcm90b2J1Zi5FbXB0eUgAEkQKDWFic3RyYWN0X3R5cGUYDiABKAsyKy5nb29nbGUuYXBpLmV4cHIudjFhbHBoYTEuVHlwZS5BYnN0cmFjdFR5cGVIABo9CghMaXN0VHlwZRIxCgllbGVtX3R5cGUYASABKAsyHi5nb29nbGUuYXBpLmV4cHIudjFhbHBoYTEuVHlwZRpvCgdNYXBUeXBlEjAKCGtleV90eXBlGAEgASgLMh4uZ29vZ2xlLmFwaS5leHByLnYxYWxwaGExLlR5cGUSMgoKdmFsdWVfdHlwZRgCIAEoCzIeLmdvb2dsZS5hcGkuZXhwci52MWFscGhhMS5UeXBlGnYKDEZ1bmN0aW9uVHlwZRIzCgtyZXN1bHRfdHlwZRgBIAEoCzIeLmdvb2dsZS5hcGkuZXhwci52MWFscGhhMS5UeXBlEjEKCWFyZ190eXBlcxgCIAMoCzIeLmdvb2dsZS5hcGkuZXhwci52MWFscGhhMS5UeXBlGlUKDEFic3RyYWN0VHlwZRIMCgRuYW1lGAEgASgJEjcKD3BhcmFtZXRlcl90eXBlcxgCIAMoCzIeLmdvb2dsZS5hcGkuZXhwci52MWFscGhhMS5UeXBlInMKDVByaW1pdGl2ZVR5cGUSHgoaUFJJTUlUSVZFX1RZUEVfVU5TUEVDSUZJRUQQABIICgRCT09MEAESCQoFSU5UNjQQAhIKCgZVSU5UNjQQAxIKCgZET1VCTEUQBBIKCgZTVFJJTkcQBRIJCgVCWVRFUxAGIlYKDVdlbGxLbm93blR5cGUSHwobV0VMTF9LTk9XTl9UWVBFX1VOU1BFQ0lGSUVEEAASBwoDQU5ZEAESDQoJVElNRVNUQU1QEAISDAoIRFVSQVRJT04QA0ILCgl0eXBlX2tpbmQixgQKBERlY2wSDAoEbmFtZRgBIAEoCRI5CgVpZGVudBgCIAEoCzIoLmdvb2dsZS5hcGkuZXhwci52MWFscGhhMS5EZWNsLklkZW50RGVjbEgAEj8KCGZ1bmN0aW9uGAMgASgLMisuZ29vZ2xlLmFwaS5leHByLnYxYWxwaGExLkRlY2wuRnVuY3Rpb25EZWNsSAAaeQoJSWRlbnREZWNsEiwKBHR5cGUYASABKAsyHi5nb29nbGUuYXBpLmV4cHIudjFhbHBoYTEuVHlwZRIxCgV2YWx1ZRgCIAEoCzIiLmdvb2dsZS5hcGkuZXhwci52MWFscGhhMS5Db25zdGFudBILCgNkb2MYAyABKAkaqwIKDEZ1bmN0aW9uRGVjbBJHCglvdmVybG9hZHMYASADKAsyNC5nb29nbGUuYXBpLmV4cHIudjFhbHBoYTEuRGVjbC5GdW5jdGlvbkRlY2wuT3ZlcmxvYWQSCwoDZG9jGAIgASgJGsQBCghPdmVybG9hZBITCgtvdmVybG9hZF9pZBgBIAEoCRIuCgZwYXJhbXMYAiADKAsyHi5nb29nbGUuYXBpLmV4cHIudjFhbHBoYTEuVHlwZRITCgt0eXBlX3BhcmFtcxgDIAMoCRIzCgtyZXN1bHRfdHlwZRgEIAEoCzIeLmdvb2dsZS5hcGkuZXhwci52MWFscGhhMS5UeXBlEhwKFGlzX2luc3RhbmNlX2Z1bmN0aW9uGAUgASgIEgsKA2RvYxgGIAEoCUILCglkZWNsX2tpbmQiYQoJUmVmZXJlbmNlEgwKBG5hbWUYASABKAkSEwoLb3ZlcmxvYWRfaWQYAyADKAkSMQoFdmFsdWUYBCABKAsyIi5nb29nbGUuYXBpLmV4cHIudjFhbHBoYTEuQ29uc3RhbnRiBnByb3RvMw", [file_google_api_expr_v1alpha1_syntax, file_google_protobuf_empty, file_google_protobuf_struct]);
export type CheckedExpr = Message<"google.api.expr.v1alpha1.CheckedExpr"> & {
  referenceMap: { [key: string]: Reference };
  typeMap: { [key: string]: Type };
  sourceInfo?: SourceInfo | undefined;
  exprVersion: string;
  expr?: Expr | undefined;
};
export const CheckedExprSchema: GenMessage<CheckedExpr> = /*@__PURE__*/
  messageDesc(file_google_api_expr_v1alpha1_checked, 0);
export type Type = Message<"google.api.expr.v1alpha1.Type"> & {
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
  messageDesc(file_google_api_expr_v1alpha1_checked, 1);
export type Type_ListType = Message<"google.api.expr.v1alpha1.Type.ListType"> & {
  elemType?: Type | undefined;
};
export const Type_ListTypeSchema: GenMessage<Type_ListType> = /*@__PURE__*/
  messageDesc(file_google_api_expr_v1alpha1_checked, 1, 0);
export type Type_MapType = Message<"google.api.expr.v1alpha1.Type.MapType"> & {
  keyType?: Type | undefined;
  valueType?: Type | undefined;
};
export const Type_MapTypeSchema: GenMessage<Type_MapType> = /*@__PURE__*/
  messageDesc(file_google_api_expr_v1alpha1_checked, 1, 1);
export type Type_FunctionType = Message<"google.api.expr.v1alpha1.Type.FunctionType"> & {
  resultType?: Type | undefined;
  argTypes: Type[];
};
export const Type_FunctionTypeSchema: GenMessage<Type_FunctionType> = /*@__PURE__*/
  messageDesc(file_google_api_expr_v1alpha1_checked, 1, 2);
export type Type_AbstractType = Message<"google.api.expr.v1alpha1.Type.AbstractType"> & {
  name: string;
  parameterTypes: Type[];
};
export const Type_AbstractTypeSchema: GenMessage<Type_AbstractType> = /*@__PURE__*/
  messageDesc(file_google_api_expr_v1alpha1_checked, 1, 3);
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
  enumDesc(file_google_api_expr_v1alpha1_checked, 1, 0);
export enum Type_WellKnownType {
  WELL_KNOWN_TYPE_UNSPECIFIED = 0,
  ANY = 1,
  TIMESTAMP = 2,
  DURATION = 3,
}
export const Type_WellKnownTypeSchema: GenEnum<Type_WellKnownType> = /*@__PURE__*/
  enumDesc(file_google_api_expr_v1alpha1_checked, 1, 1);
export type Decl = Message<"google.api.expr.v1alpha1.Decl"> & {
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
  messageDesc(file_google_api_expr_v1alpha1_checked, 2);
export type Decl_IdentDecl = Message<"google.api.expr.v1alpha1.Decl.IdentDecl"> & {
  type?: Type | undefined;
  value?: Constant | undefined;
  doc: string;
};
export const Decl_IdentDeclSchema: GenMessage<Decl_IdentDecl> = /*@__PURE__*/
  messageDesc(file_google_api_expr_v1alpha1_checked, 2, 0);
export type Decl_FunctionDecl = Message<"google.api.expr.v1alpha1.Decl.FunctionDecl"> & {
  overloads: Decl_FunctionDecl_Overload[];
  doc: string;
};
export const Decl_FunctionDeclSchema: GenMessage<Decl_FunctionDecl> = /*@__PURE__*/
  messageDesc(file_google_api_expr_v1alpha1_checked, 2, 1);
export type Decl_FunctionDecl_Overload = Message<"google.api.expr.v1alpha1.Decl.FunctionDecl.Overload"> & {
  overloadId: string;
  params: Type[];
  typeParams: string[];
  resultType?: Type | undefined;
  isInstanceFunction: boolean;
  doc: string;
};
export const Decl_FunctionDecl_OverloadSchema: GenMessage<Decl_FunctionDecl_Overload> = /*@__PURE__*/
  messageDesc(file_google_api_expr_v1alpha1_checked, 2, 1, 0);
export type Reference = Message<"google.api.expr.v1alpha1.Reference"> & {
  name: string;
  overloadId: string[];
  value?: Constant | undefined;
};
export const ReferenceSchema: GenMessage<Reference> = /*@__PURE__*/
  messageDesc(file_google_api_expr_v1alpha1_checked, 3);
