// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { Any, NullValue } from "@bufbuild/protobuf/wkt";
import { file_google_protobuf_any, file_google_protobuf_struct } from "@bufbuild/protobuf/wkt";
import type { Message } from "@bufbuild/protobuf";
export const file_google_api_expr_v1alpha1_value: GenFile = /*@__PURE__*/
  fileDesc("CiRnb29nbGUvYXBpL2V4cHIvdjFhbHBoYTEvdmFsdWUucHJvdG8SGGdvb2dsZS5hcGkuZXhwci52MWFscGhhMSLAAwoFVmFsdWUSMAoKbnVsbF92YWx1ZRgBIAEoDjIaLmdvb2dsZS5wcm90b2J1Zi5OdWxsVmFsdWVIABIUCgpib29sX3ZhbHVlGAIgASgISAASFQoLaW50NjRfdmFsdWUYAyABKANIABIWCgx1aW50NjRfdmFsdWUYBCABKARIABIWCgxkb3VibGVfdmFsdWUYBSABKAFIABIWCgxzdHJpbmdfdmFsdWUYBiABKAlIABIVCgtieXRlc192YWx1ZRgHIAEoDEgAEjkKCmVudW1fdmFsdWUYCSABKAsyIy5nb29nbGUuYXBpLmV4cHIudjFhbHBoYTEuRW51bVZhbHVlSAASLAoMb2JqZWN0X3ZhbHVlGAogASgLMhQuZ29vZ2xlLnByb3RvYnVmLkFueUgAEjcKCW1hcF92YWx1ZRgLIAEoCzIiLmdvb2dsZS5hcGkuZXhwci52MWFscGhhMS5NYXBWYWx1ZUgAEjkKCmxpc3RfdmFsdWUYDCABKAsyIy5nb29nbGUuYXBpLmV4cHIudjFhbHBoYTEuTGlzdFZhbHVlSAASFAoKdHlwZV92YWx1ZRgPIAEoCUgAQgYKBGtpbmQiKAoJRW51bVZhbHVlEgwKBHR5cGUYASABKAkSDQoFdmFsdWUYAiABKAUiPAoJTGlzdFZhbHVlEi8KBnZhbHVlcxgBIAMoCzIfLmdvb2dsZS5hcGkuZXhwci52MWFscGhhMS5WYWx1ZSKsAQoITWFwVmFsdWUSOQoHZW50cmllcxgBIAMoCzIoLmdvb2dsZS5hcGkuZXhwci52MWFscGhhMS5NYXBWYWx1ZS5FbnRyeRplCgVFbnRyeRIsCgNrZXkYASABKAsyHy5nb29nbGUuYXBpLmV4cHIudjFhbHBoYTEuVmFsdWUSLgoFdmFsdWUYAiABKAsyHy5nb29nbGUuYXBpLmV4cHIudjFhbHBoYTEuVmFsdWViBnByb3RvMw", [file_google_protobuf_any, file_google_protobuf_struct]);
export type Value = Message<"google.api.expr.v1alpha1.Value"> & {
  kind: {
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
    value: EnumValue;
    case: "enumValue";
  } | {
    value: Any;
    case: "objectValue";
  } | {
    value: MapValue;
    case: "mapValue";
  } | {
    value: ListValue;
    case: "listValue";
  } | {
    value: string;
    case: "typeValue";
  } | { case: undefined; value?: undefined };
};
export const ValueSchema: GenMessage<Value> = /*@__PURE__*/
  messageDesc(file_google_api_expr_v1alpha1_value, 0);
export type EnumValue = Message<"google.api.expr.v1alpha1.EnumValue"> & {
  type: string;
  value: number;
};
export const EnumValueSchema: GenMessage<EnumValue> = /*@__PURE__*/
  messageDesc(file_google_api_expr_v1alpha1_value, 1);
export type ListValue = Message<"google.api.expr.v1alpha1.ListValue"> & {
  values: Value[];
};
export const ListValueSchema: GenMessage<ListValue> = /*@__PURE__*/
  messageDesc(file_google_api_expr_v1alpha1_value, 2);
export type MapValue = Message<"google.api.expr.v1alpha1.MapValue"> & {
  entries: MapValue_Entry[];
};
export const MapValueSchema: GenMessage<MapValue> = /*@__PURE__*/
  messageDesc(file_google_api_expr_v1alpha1_value, 3);
export type MapValue_Entry = Message<"google.api.expr.v1alpha1.MapValue.Entry"> & {
  key?: Value | undefined;
  value?: Value | undefined;
};
export const MapValue_EntrySchema: GenMessage<MapValue_Entry> = /*@__PURE__*/
  messageDesc(file_google_api_expr_v1alpha1_value, 3, 0);
