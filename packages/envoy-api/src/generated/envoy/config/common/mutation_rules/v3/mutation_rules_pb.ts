// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { HeaderValueOption } from "../../../core/v3/base_pb.ts";
import { file_envoy_config_core_v3_base } from "../../../core/v3/base_pb.ts";
import type { RegexMatcher } from "../../../../type/matcher/v3/regex_pb.ts";
import { file_envoy_type_matcher_v3_regex } from "../../../../type/matcher/v3/regex_pb.ts";
import type { StringMatcher } from "../../../../type/matcher/v3/string_pb.ts";
import { file_envoy_type_matcher_v3_string } from "../../../../type/matcher/v3/string_pb.ts";
import { file_google_protobuf_wrappers } from "@bufbuild/protobuf/wkt";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_config_common_mutation_rules_v3_mutation_rules: GenFile = /*@__PURE__*/
  fileDesc("CjplbnZveS9jb25maWcvY29tbW9uL211dGF0aW9uX3J1bGVzL3YzL211dGF0aW9uX3J1bGVzLnByb3RvEiVlbnZveS5jb25maWcuY29tbW9uLm11dGF0aW9uX3J1bGVzLnYzIpwDChNIZWFkZXJNdXRhdGlvblJ1bGVzEjUKEWFsbG93X2FsbF9yb3V0aW5nGAEgASgLMhouZ29vZ2xlLnByb3RvYnVmLkJvb2xWYWx1ZRIvCgthbGxvd19lbnZveRgCIAEoCzIaLmdvb2dsZS5wcm90b2J1Zi5Cb29sVmFsdWUSMwoPZGlzYWxsb3dfc3lzdGVtGAMgASgLMhouZ29vZ2xlLnByb3RvYnVmLkJvb2xWYWx1ZRIwCgxkaXNhbGxvd19hbGwYBCABKAsyGi5nb29nbGUucHJvdG9idWYuQm9vbFZhbHVlEj0KEGFsbG93X2V4cHJlc3Npb24YBSABKAsyIy5lbnZveS50eXBlLm1hdGNoZXIudjMuUmVnZXhNYXRjaGVyEkAKE2Rpc2FsbG93X2V4cHJlc3Npb24YBiABKAsyIy5lbnZveS50eXBlLm1hdGNoZXIudjMuUmVnZXhNYXRjaGVyEjUKEWRpc2FsbG93X2lzX2Vycm9yGAcgASgLMhouZ29vZ2xlLnByb3RvYnVmLkJvb2xWYWx1ZSKZAgoOSGVhZGVyTXV0YXRpb24SEgoGcmVtb3ZlGAEgASgJQgBIABI5CgZhcHBlbmQYAiABKAsyJy5lbnZveS5jb25maWcuY29yZS52My5IZWFkZXJWYWx1ZU9wdGlvbkgAEl4KD3JlbW92ZV9vbl9tYXRjaBgDIAEoCzJDLmVudm95LmNvbmZpZy5jb21tb24ubXV0YXRpb25fcnVsZXMudjMuSGVhZGVyTXV0YXRpb24uUmVtb3ZlT25NYXRjaEgAGkwKDVJlbW92ZU9uTWF0Y2gSOwoLa2V5X21hdGNoZXIYASABKAsyJC5lbnZveS50eXBlLm1hdGNoZXIudjMuU3RyaW5nTWF0Y2hlckIAQgoKBmFjdGlvbhIAYgZwcm90bzM", [file_envoy_config_core_v3_base, file_envoy_type_matcher_v3_regex, file_envoy_type_matcher_v3_string, file_google_protobuf_wrappers]);
export type HeaderMutationRules = Message<"envoy.config.common.mutation_rules.v3.HeaderMutationRules"> & {
  allowAllRouting?: boolean | undefined;
  allowEnvoy?: boolean | undefined;
  disallowSystem?: boolean | undefined;
  disallowAll?: boolean | undefined;
  allowExpression?: RegexMatcher | undefined;
  disallowExpression?: RegexMatcher | undefined;
  disallowIsError?: boolean | undefined;
};
export const HeaderMutationRulesSchema: GenMessage<HeaderMutationRules> = /*@__PURE__*/
  messageDesc(file_envoy_config_common_mutation_rules_v3_mutation_rules, 0);
export type HeaderMutation = Message<"envoy.config.common.mutation_rules.v3.HeaderMutation"> & {
  action: {
    value: string;
    case: "remove";
  } | {
    value: HeaderValueOption;
    case: "append";
  } | {
    value: HeaderMutation_RemoveOnMatch;
    case: "removeOnMatch";
  } | { case: undefined; value?: undefined };
};
export const HeaderMutationSchema: GenMessage<HeaderMutation> = /*@__PURE__*/
  messageDesc(file_envoy_config_common_mutation_rules_v3_mutation_rules, 1);
export type HeaderMutation_RemoveOnMatch = Message<"envoy.config.common.mutation_rules.v3.HeaderMutation.RemoveOnMatch"> & {
  keyMatcher?: StringMatcher | undefined;
};
export const HeaderMutation_RemoveOnMatchSchema: GenMessage<HeaderMutation_RemoveOnMatch> = /*@__PURE__*/
  messageDesc(file_envoy_config_common_mutation_rules_v3_mutation_rules, 1, 0);
