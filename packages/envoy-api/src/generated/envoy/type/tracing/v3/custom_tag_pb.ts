// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenEnum, GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { enumDesc, fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { MetadataKey, MetadataKind } from "../../metadata/v3/metadata_pb.ts";
import { file_envoy_type_metadata_v3_metadata } from "../../metadata/v3/metadata_pb.ts";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_type_tracing_v3_custom_tag: GenFile = /*@__PURE__*/
  fileDesc("CiZlbnZveS90eXBlL3RyYWNpbmcvdjMvY3VzdG9tX3RhZy5wcm90bxIVZW52b3kudHlwZS50cmFjaW5nLnYzIuQFCglDdXN0b21UYWcSDQoDdGFnGAEgASgJQgASOwoHbGl0ZXJhbBgCIAEoCzIoLmVudm95LnR5cGUudHJhY2luZy52My5DdXN0b21UYWcuTGl0ZXJhbEgAEkMKC2Vudmlyb25tZW50GAMgASgLMiwuZW52b3kudHlwZS50cmFjaW5nLnYzLkN1c3RvbVRhZy5FbnZpcm9ubWVudEgAEkEKDnJlcXVlc3RfaGVhZGVyGAQgASgLMicuZW52b3kudHlwZS50cmFjaW5nLnYzLkN1c3RvbVRhZy5IZWFkZXJIABI9CghtZXRhZGF0YRgFIAEoCzIpLmVudm95LnR5cGUudHJhY2luZy52My5DdXN0b21UYWcuTWV0YWRhdGFIABIPCgV2YWx1ZRgGIAEoCUgAEkAKCnZhbHVlX3R5cGUYByABKA4yKi5lbnZveS50eXBlLnRyYWNpbmcudjMuQ3VzdG9tVGFnLlZhbHVlVHlwZUIAGhwKB0xpdGVyYWwSDwoFdmFsdWUYASABKAlCADoAGjYKC0Vudmlyb25tZW50Eg4KBG5hbWUYASABKAlCABIVCg1kZWZhdWx0X3ZhbHVlGAIgASgJOgAaMQoGSGVhZGVyEg4KBG5hbWUYASABKAlCABIVCg1kZWZhdWx0X3ZhbHVlGAIgASgJOgAakgEKCE1ldGFkYXRhEjIKBGtpbmQYASABKAsyJC5lbnZveS50eXBlLm1ldGFkYXRhLnYzLk1ldGFkYXRhS2luZBI5CgxtZXRhZGF0YV9rZXkYAiABKAsyIy5lbnZveS50eXBlLm1ldGFkYXRhLnYzLk1ldGFkYXRhS2V5EhUKDWRlZmF1bHRfdmFsdWUYAyABKAk6ACJHCglWYWx1ZVR5cGUSDwoLVU5TUEVDSUZJRUQQABIKCgZTVFJJTkcQARIHCgNJTlQQAhIKCgZET1VCTEUQAxIICgRCT09MEAQ6AEIICgR0eXBlEgBiBnByb3RvMw", [file_envoy_type_metadata_v3_metadata]);
export type CustomTag = Message<"envoy.type.tracing.v3.CustomTag"> & {
  tag: string;
  type: {
    value: CustomTag_Literal;
    case: "literal";
  } | {
    value: CustomTag_Environment;
    case: "environment";
  } | {
    value: CustomTag_Header;
    case: "requestHeader";
  } | {
    value: CustomTag_Metadata;
    case: "metadata";
  } | {
    value: string;
    case: "value";
  } | { case: undefined; value?: undefined };
  valueType: CustomTag_ValueType;
};
export const CustomTagSchema: GenMessage<CustomTag> = /*@__PURE__*/
  messageDesc(file_envoy_type_tracing_v3_custom_tag, 0);
export type CustomTag_Literal = Message<"envoy.type.tracing.v3.CustomTag.Literal"> & {
  value: string;
};
export const CustomTag_LiteralSchema: GenMessage<CustomTag_Literal> = /*@__PURE__*/
  messageDesc(file_envoy_type_tracing_v3_custom_tag, 0, 0);
export type CustomTag_Environment = Message<"envoy.type.tracing.v3.CustomTag.Environment"> & {
  name: string;
  defaultValue: string;
};
export const CustomTag_EnvironmentSchema: GenMessage<CustomTag_Environment> = /*@__PURE__*/
  messageDesc(file_envoy_type_tracing_v3_custom_tag, 0, 1);
export type CustomTag_Header = Message<"envoy.type.tracing.v3.CustomTag.Header"> & {
  name: string;
  defaultValue: string;
};
export const CustomTag_HeaderSchema: GenMessage<CustomTag_Header> = /*@__PURE__*/
  messageDesc(file_envoy_type_tracing_v3_custom_tag, 0, 2);
export type CustomTag_Metadata = Message<"envoy.type.tracing.v3.CustomTag.Metadata"> & {
  kind?: MetadataKind | undefined;
  metadataKey?: MetadataKey | undefined;
  defaultValue: string;
};
export const CustomTag_MetadataSchema: GenMessage<CustomTag_Metadata> = /*@__PURE__*/
  messageDesc(file_envoy_type_tracing_v3_custom_tag, 0, 3);
export enum CustomTag_ValueType {
  UNSPECIFIED = 0,
  STRING = 1,
  INT = 2,
  DOUBLE = 3,
  BOOL = 4,
}
export const CustomTag_ValueTypeSchema: GenEnum<CustomTag_ValueType> = /*@__PURE__*/
  enumDesc(file_envoy_type_tracing_v3_custom_tag, 0, 0);
