// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { DataSource } from "./base_pb.ts";
import { file_envoy_config_core_v3_base } from "./base_pb.ts";
import type { TypedExtensionConfig } from "./extension_pb.ts";
import { file_envoy_config_core_v3_extension } from "./extension_pb.ts";
import { file_google_protobuf_struct } from "@bufbuild/protobuf/wkt";
import type { JsonObject, Message } from "@bufbuild/protobuf";
export const file_envoy_config_core_v3_substitution_format_string: GenFile = /*@__PURE__*/
  fileDesc("CjVlbnZveS9jb25maWcvY29yZS92My9zdWJzdGl0dXRpb25fZm9ybWF0X3N0cmluZy5wcm90bxIUZW52b3kuY29uZmlnLmNvcmUudjMiMAoRSnNvbkZvcm1hdE9wdGlvbnMSGwoPc29ydF9wcm9wZXJ0aWVzGAEgASgIQgIYASLsAgoYU3Vic3RpdHV0aW9uRm9ybWF0U3RyaW5nEhkKC3RleHRfZm9ybWF0GAEgASgJQgIYAUgAEjAKC2pzb25fZm9ybWF0GAIgASgLMhcuZ29vZ2xlLnByb3RvYnVmLlN0cnVjdEIASAASPgoSdGV4dF9mb3JtYXRfc291cmNlGAUgASgLMiAuZW52b3kuY29uZmlnLmNvcmUudjMuRGF0YVNvdXJjZUgAEhkKEW9taXRfZW1wdHlfdmFsdWVzGAMgASgIEhYKDGNvbnRlbnRfdHlwZRgEIAEoCUIAEj4KCmZvcm1hdHRlcnMYBiADKAsyKi5lbnZveS5jb25maWcuY29yZS52My5UeXBlZEV4dGVuc2lvbkNvbmZpZxJEChNqc29uX2Zvcm1hdF9vcHRpb25zGAcgASgLMicuZW52b3kuY29uZmlnLmNvcmUudjMuSnNvbkZvcm1hdE9wdGlvbnNCCgoGZm9ybWF0EgBiBnByb3RvMw", [file_envoy_config_core_v3_base, file_envoy_config_core_v3_extension, file_google_protobuf_struct]);
export type JsonFormatOptions = Message<"envoy.config.core.v3.JsonFormatOptions"> & {
/** @deprecated */
  sortProperties: boolean;
};
export const JsonFormatOptionsSchema: GenMessage<JsonFormatOptions> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_substitution_format_string, 0);
export type SubstitutionFormatString = Message<"envoy.config.core.v3.SubstitutionFormatString"> & {
  format: {
/** @deprecated */
    value: string;
    case: "textFormat";
  } | {
    value: JsonObject;
    case: "jsonFormat";
  } | {
    value: DataSource;
    case: "textFormatSource";
  } | { case: undefined; value?: undefined };
  omitEmptyValues: boolean;
  contentType: string;
  formatters: TypedExtensionConfig[];
  jsonFormatOptions?: JsonFormatOptions | undefined;
};
export const SubstitutionFormatStringSchema: GenMessage<SubstitutionFormatString> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_substitution_format_string, 1);
