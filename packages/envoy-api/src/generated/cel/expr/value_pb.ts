// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { Any, NullValue } from "@bufbuild/protobuf/wkt";
import { file_google_protobuf_any, file_google_protobuf_struct } from "@bufbuild/protobuf/wkt";
import type { Message } from "@bufbuild/protobuf";
export const file_cel_expr_value: GenFile = /*@__PURE__*/
  fileDesc("ChRjZWwvZXhwci92YWx1ZS5wcm90bxIIY2VsLmV4cHIikAMKBVZhbHVlEjAKCm51bGxfdmFsdWUYASABKA4yGi5nb29nbGUucHJvdG9idWYuTnVsbFZhbHVlSAASFAoKYm9vbF92YWx1ZRgCIAEoCEgAEhUKC2ludDY0X3ZhbHVlGAMgASgDSAASFgoMdWludDY0X3ZhbHVlGAQgASgESAASFgoMZG91YmxlX3ZhbHVlGAUgASgBSAASFgoMc3RyaW5nX3ZhbHVlGAYgASgJSAASFQoLYnl0ZXNfdmFsdWUYByABKAxIABIpCgplbnVtX3ZhbHVlGAkgASgLMhMuY2VsLmV4cHIuRW51bVZhbHVlSAASLAoMb2JqZWN0X3ZhbHVlGAogASgLMhQuZ29vZ2xlLnByb3RvYnVmLkFueUgAEicKCW1hcF92YWx1ZRgLIAEoCzISLmNlbC5leHByLk1hcFZhbHVlSAASKQoKbGlzdF92YWx1ZRgMIAEoCzITLmNlbC5leHByLkxpc3RWYWx1ZUgAEhQKCnR5cGVfdmFsdWUYDyABKAlIAEIGCgRraW5kIigKCUVudW1WYWx1ZRIMCgR0eXBlGAEgASgJEg0KBXZhbHVlGAIgASgFIiwKCUxpc3RWYWx1ZRIfCgZ2YWx1ZXMYASADKAsyDy5jZWwuZXhwci5WYWx1ZSJ8CghNYXBWYWx1ZRIpCgdlbnRyaWVzGAEgAygLMhguY2VsLmV4cHIuTWFwVmFsdWUuRW50cnkaRQoFRW50cnkSHAoDa2V5GAEgASgLMg8uY2VsLmV4cHIuVmFsdWUSHgoFdmFsdWUYAiABKAsyDy5jZWwuZXhwci5WYWx1ZWIGcHJvdG8z", [file_google_protobuf_any, file_google_protobuf_struct]);
export type Value = Message<"cel.expr.Value"> & {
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
  messageDesc(file_cel_expr_value, 0);
export type EnumValue = Message<"cel.expr.EnumValue"> & {
  type: string;
  value: number;
};
export const EnumValueSchema: GenMessage<EnumValue> = /*@__PURE__*/
  messageDesc(file_cel_expr_value, 1);
export type ListValue = Message<"cel.expr.ListValue"> & {
  values: Value[];
};
export const ListValueSchema: GenMessage<ListValue> = /*@__PURE__*/
  messageDesc(file_cel_expr_value, 2);
export type MapValue = Message<"cel.expr.MapValue"> & {
  entries: MapValue_Entry[];
};
export const MapValueSchema: GenMessage<MapValue> = /*@__PURE__*/
  messageDesc(file_cel_expr_value, 3);
export type MapValue_Entry = Message<"cel.expr.MapValue.Entry"> & {
  key?: Value | undefined;
  value?: Value | undefined;
};
export const MapValue_EntrySchema: GenMessage<MapValue_Entry> = /*@__PURE__*/
  messageDesc(file_cel_expr_value, 3, 0);
