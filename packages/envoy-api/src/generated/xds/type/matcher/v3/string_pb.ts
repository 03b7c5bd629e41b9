// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { TypedExtensionConfig } from "../../../core/v3/extension_pb.ts";
import { file_xds_core_v3_extension } from "../../../core/v3/extension_pb.ts";
import type { RegexMatcher } from "./regex_pb.ts";
import { file_xds_type_matcher_v3_regex } from "./regex_pb.ts";
import type { Message } from "@bufbuild/protobuf";
export const file_xds_type_matcher_v3_string: GenFile = /*@__PURE__*/
  fileDesc("CiB4ZHMvdHlwZS9tYXRjaGVyL3YzL3N0cmluZy5wcm90bxITeGRzLnR5cGUubWF0Y2hlci52MyL2AQoNU3RyaW5nTWF0Y2hlchIPCgVleGFjdBgBIAEoCUgAEhIKBnByZWZpeBgCIAEoCUIASAASEgoGc3VmZml4GAMgASgJQgBIABI5CgpzYWZlX3JlZ2V4GAUgASgLMiEueGRzLnR5cGUubWF0Y2hlci52My5SZWdleE1hdGNoZXJCAEgAEhQKCGNvbnRhaW5zGAcgASgJQgBIABIzCgZjdXN0b20YCCABKAsyIS54ZHMuY29yZS52My5UeXBlZEV4dGVuc2lvbkNvbmZpZ0gAEhMKC2lnbm9yZV9jYXNlGAYgASgIQhEKDW1hdGNoX3BhdHRlcm4SACJLChFMaXN0U3RyaW5nTWF0Y2hlchI2CghwYXR0ZXJucxgBIAMoCzIiLnhkcy50eXBlLm1hdGNoZXIudjMuU3RyaW5nTWF0Y2hlckIAYgZwcm90bzM", [file_xds_core_v3_extension, file_xds_type_matcher_v3_regex]);
export type StringMatcher = Message<"xds.type.matcher.v3.StringMatcher"> & {
  matchPattern: {
    value: string;
    case: "exact";
  } | {
    value: string;
    case: "prefix";
  } | {
    value: string;
    case: "suffix";
  } | {
    value: RegexMatcher;
    case: "safeRegex";
  } | {
    value: string;
    case: "contains";
  } | {
    value: TypedExtensionConfig;
    case: "custom";
  } | { case: undefined; value?: undefined };
  ignoreCase: boolean;
};
export const StringMatcherSchema: GenMessage<StringMatcher> = /*@__PURE__*/
  messageDesc(file_xds_type_matcher_v3_string, 0);
export type ListStringMatcher = Message<"xds.type.matcher.v3.ListStringMatcher"> & {
  patterns: StringMatcher[];
};
export const ListStringMatcherSchema: GenMessage<ListStringMatcher> = /*@__PURE__*/
  messageDesc(file_xds_type_matcher_v3_string, 1);
