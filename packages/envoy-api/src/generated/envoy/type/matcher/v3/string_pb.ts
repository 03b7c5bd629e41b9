// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { RegexMatcher } from "./regex_pb.ts";
import { file_envoy_type_matcher_v3_regex } from "./regex_pb.ts";
import type { TypedExtensionConfig } from "../../../../xds/core/v3/extension_pb.ts";
import { file_xds_core_v3_extension } from "../../../../xds/core/v3/extension_pb.ts";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_type_matcher_v3_string: GenFile = /*@__PURE__*/
  fileDesc("CiJlbnZveS90eXBlL21hdGNoZXIvdjMvc3RyaW5nLnByb3RvEhVlbnZveS50eXBlLm1hdGNoZXIudjMihwIKDVN0cmluZ01hdGNoZXISDwoFZXhhY3QYASABKAlIABISCgZwcmVmaXgYAiABKAlCAEgAEhIKBnN1ZmZpeBgDIAEoCUIASAASOwoKc2FmZV9yZWdleBgFIAEoCzIjLmVudm95LnR5cGUubWF0Y2hlci52My5SZWdleE1hdGNoZXJCAEgAEhQKCGNvbnRhaW5zGAcgASgJQgBIABIzCgZjdXN0b20YCCABKAsyIS54ZHMuY29yZS52My5UeXBlZEV4dGVuc2lvbkNvbmZpZ0gAEhMKC2lnbm9yZV9jYXNlGAYgASgIOgBCEQoNbWF0Y2hfcGF0dGVybhIASgQIBBAFUgVyZWdleCJPChFMaXN0U3RyaW5nTWF0Y2hlchI4CghwYXR0ZXJucxgBIAMoCzIkLmVudm95LnR5cGUubWF0Y2hlci52My5TdHJpbmdNYXRjaGVyQgA6AGIGcHJvdG8z", [file_envoy_type_matcher_v3_regex, file_xds_core_v3_extension]);
export type StringMatcher = Message<"envoy.type.matcher.v3.StringMatcher"> & {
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
  messageDesc(file_envoy_type_matcher_v3_string, 0);
export type ListStringMatcher = Message<"envoy.type.matcher.v3.ListStringMatcher"> & {
  patterns: StringMatcher[];
};
export const ListStringMatcherSchema: GenMessage<ListStringMatcher> = /*@__PURE__*/
  messageDesc(file_envoy_type_matcher_v3_string, 1);
