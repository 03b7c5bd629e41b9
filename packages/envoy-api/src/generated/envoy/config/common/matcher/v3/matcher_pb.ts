// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { TypedExtensionConfig } from "../../../core/v3/extension_pb.ts";
import { file_envoy_config_core_v3_extension } from "../../../core/v3/extension_pb.ts";
import type { HeaderMatcher } from "../../../route/v3/route_components_pb.ts";
import { file_envoy_config_route_v3_route_components } from "../../../route/v3/route_components_pb.ts";
import type { StringMatcher } from "../../../../type/matcher/v3/string_pb.ts";
import { file_envoy_type_matcher_v3_string } from "../../../../type/matcher/v3/string_pb.ts";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_config_common_matcher_v3_matcher: GenFile = /*@__PURE__*/
  fileDesc("CixlbnZveS9jb25maWcvY29tbW9uL21hdGNoZXIvdjMvbWF0Y2hlci5wcm90bxIeZW52b3kuY29uZmlnLmNvbW1vbi5tYXRjaGVyLnYzIrMPCgdNYXRjaGVyEksKDG1hdGNoZXJfbGlzdBgBIAEoCzIzLmVudm95LmNvbmZpZy5jb21tb24ubWF0Y2hlci52My5NYXRjaGVyLk1hdGNoZXJMaXN0SAASSwoMbWF0Y2hlcl90cmVlGAIgASgLMjMuZW52b3kuY29uZmlnLmNvbW1vbi5tYXRjaGVyLnYzLk1hdGNoZXIuTWF0Y2hlclRyZWVIABJECgtvbl9ub19tYXRjaBgDIAEoCzIvLmVudm95LmNvbmZpZy5jb21tb24ubWF0Y2hlci52My5NYXRjaGVyLk9uTWF0Y2gaqAEKB09uTWF0Y2gSOgoHbWF0Y2hlchgBIAEoCzInLmVudm95LmNvbmZpZy5jb21tb24ubWF0Y2hlci52My5NYXRjaGVySAASPAoGYWN0aW9uGAIgASgLMiouZW52b3kuY29uZmlnLmNvcmUudjMuVHlwZWRFeHRlbnNpb25Db25maWdIABIVCg1rZWVwX21hdGNoaW5nGAMgASgIQgwKCG9uX21hdGNoEgAa9wcKC01hdGNoZXJMaXN0ElQKCG1hdGNoZXJzGAEgAygLMkAuZW52b3kuY29uZmlnLmNvbW1vbi5tYXRjaGVyLnYzLk1hdGNoZXIuTWF0Y2hlckxpc3QuRmllbGRNYXRjaGVyQgAa5wUKCVByZWRpY2F0ZRJpChBzaW5nbGVfcHJlZGljYXRlGAEgASgLMk0uZW52b3kuY29uZmlnLmNvbW1vbi5tYXRjaGVyLnYzLk1hdGNoZXIuTWF0Y2hlckxpc3QuUHJlZGljYXRlLlNpbmdsZVByZWRpY2F0ZUgAEmEKCm9yX21hdGNoZXIYAiABKAsySy5lbnZveS5jb25maWcuY29tbW9uLm1hdGNoZXIudjMuTWF0Y2hlci5NYXRjaGVyTGlzdC5QcmVkaWNhdGUuUHJlZGljYXRlTGlzdEgAEmIKC2FuZF9tYXRjaGVyGAMgASgLMksuZW52b3kuY29uZmlnLmNvbW1vbi5tYXRjaGVyLnYzLk1hdGNoZXIuTWF0Y2hlckxpc3QuUHJlZGljYXRlLlByZWRpY2F0ZUxpc3RIABJUCgtub3RfbWF0Y2hlchgEIAEoCzI9LmVudm95LmNvbmZpZy5jb21tb24ubWF0Y2hlci52My5NYXRjaGVyLk1hdGNoZXJMaXN0LlByZWRpY2F0ZUgAGtwBCg9TaW5nbGVQcmVkaWNhdGUSOwoFaW5wdXQYASABKAsyKi5lbnZveS5jb25maWcuY29yZS52My5UeXBlZEV4dGVuc2lvbkNvbmZpZ0IAEjsKC3ZhbHVlX21hdGNoGAIgASgLMiQuZW52b3kudHlwZS5tYXRjaGVyLnYzLlN0cmluZ01hdGNoZXJIABJCCgxjdXN0b21fbWF0Y2gYAyABKAsyKi5lbnZveS5jb25maWcuY29yZS52My5UeXBlZEV4dGVuc2lvbkNvbmZpZ0gAQgsKB21hdGNoZXISABpjCg1QcmVkaWNhdGVMaXN0ElIKCXByZWRpY2F0ZRgBIAMoCzI9LmVudm95LmNvbmZpZy5jb21tb24ubWF0Y2hlci52My5NYXRjaGVyLk1hdGNoZXJMaXN0LlByZWRpY2F0ZUIAQg4KCm1hdGNoX3R5cGUSABqnAQoMRmllbGRNYXRjaGVyElIKCXByZWRpY2F0ZRgBIAEoCzI9LmVudm95LmNvbmZpZy5jb21tb24ubWF0Y2hlci52My5NYXRjaGVyLk1hdGNoZXJMaXN0LlByZWRpY2F0ZUIAEkMKCG9uX21hdGNoGAIgASgLMi8uZW52b3kuY29uZmlnLmNvbW1vbi5tYXRjaGVyLnYzLk1hdGNoZXIuT25NYXRjaEIAGpAECgtNYXRjaGVyVHJlZRI7CgVpbnB1dBgBIAEoCzIqLmVudm95LmNvbmZpZy5jb3JlLnYzLlR5cGVkRXh0ZW5zaW9uQ29uZmlnQgASVwoPZXhhY3RfbWF0Y2hfbWFwGAIgASgLMjwuZW52b3kuY29uZmlnLmNvbW1vbi5tYXRjaGVyLnYzLk1hdGNoZXIuTWF0Y2hlclRyZWUuTWF0Y2hNYXBIABJYChBwcmVmaXhfbWF0Y2hfbWFwGAMgASgLMjwuZW52b3kuY29uZmlnLmNvbW1vbi5tYXRjaGVyLnYzLk1hdGNoZXIuTWF0Y2hlclRyZWUuTWF0Y2hNYXBIABJCCgxjdXN0b21fbWF0Y2gYBCABKAsyKi5lbnZveS5jb25maWcuY29yZS52My5UeXBlZEV4dGVuc2lvbkNvbmZpZ0gAGr0BCghNYXRjaE1hcBJUCgNtYXAYASADKAsyRS5lbnZveS5jb25maWcuY29tbW9uLm1hdGNoZXIudjMuTWF0Y2hlci5NYXRjaGVyVHJlZS5NYXRjaE1hcC5NYXBFbnRyeUIAGlsKCE1hcEVudHJ5EgsKA2tleRgBIAEoCRI+CgV2YWx1ZRgCIAEoCzIvLmVudm95LmNvbmZpZy5jb21tb24ubWF0Y2hlci52My5NYXRjaGVyLk9uTWF0Y2g6AjgBQg0KCXRyZWVfdHlwZRIAQhAKDG1hdGNoZXJfdHlwZRIAIoUHCg5NYXRjaFByZWRpY2F0ZRJLCghvcl9tYXRjaBgBIAEoCzI3LmVudm95LmNvbmZpZy5jb21tb24ubWF0Y2hlci52My5NYXRjaFByZWRpY2F0ZS5NYXRjaFNldEgAEkwKCWFuZF9tYXRjaBgCIAEoCzI3LmVudm95LmNvbmZpZy5jb21tb24ubWF0Y2hlci52My5NYXRjaFByZWRpY2F0ZS5NYXRjaFNldEgAEkMKCW5vdF9tYXRjaBgDIAEoCzIuLmVudm95LmNvbmZpZy5jb21tb24ubWF0Y2hlci52My5NYXRjaFByZWRpY2F0ZUgAEhUKCWFueV9tYXRjaBgEIAEoCEIASAASVgoaaHR0cF9yZXF1ZXN0X2hlYWRlcnNfbWF0Y2gYBSABKAsyMC5lbnZveS5jb25maWcuY29tbW9uLm1hdGNoZXIudjMuSHR0cEhlYWRlcnNNYXRjaEgAElcKG2h0dHBfcmVxdWVzdF90cmFpbGVyc19tYXRjaBgGIAEoCzIwLmVudm95LmNvbmZpZy5jb21tb24ubWF0Y2hlci52My5IdHRwSGVhZGVyc01hdGNoSAASVwobaHR0cF9yZXNwb25zZV9oZWFkZXJzX21hdGNoGAcgASgLMjAuZW52b3kuY29uZmlnLmNvbW1vbi5tYXRjaGVyLnYzLkh0dHBIZWFkZXJzTWF0Y2hIABJYChxodHRwX3Jlc3BvbnNlX3RyYWlsZXJzX21hdGNoGAggASgLMjAuZW52b3kuY29uZmlnLmNvbW1vbi5tYXRjaGVyLnYzLkh0dHBIZWFkZXJzTWF0Y2hIABJfCh9odHRwX3JlcXVlc3RfZ2VuZXJpY19ib2R5X21hdGNoGAkgASgLMjQuZW52b3kuY29uZmlnLmNvbW1vbi5tYXRjaGVyLnYzLkh0dHBHZW5lcmljQm9keU1hdGNoSAASYAogaHR0cF9yZXNwb25zZV9nZW5lcmljX2JvZHlfbWF0Y2gYCiABKAsyNC5lbnZveS5jb25maWcuY29tbW9uLm1hdGNoZXIudjMuSHR0cEdlbmVyaWNCb2R5TWF0Y2hIABpLCghNYXRjaFNldBI/CgVydWxlcxgBIAMoCzIuLmVudm95LmNvbmZpZy5jb21tb24ubWF0Y2hlci52My5NYXRjaFByZWRpY2F0ZUIAQggKBHJ1bGUSACJJChBIdHRwSGVhZGVyc01hdGNoEjUKB2hlYWRlcnMYASADKAsyJC5lbnZveS5jb25maWcucm91dGUudjMuSGVhZGVyTWF0Y2hlciLYAQoUSHR0cEdlbmVyaWNCb2R5TWF0Y2gSEwoLYnl0ZXNfbGltaXQYASABKA0SWQoIcGF0dGVybnMYAiADKAsyRS5lbnZveS5jb25maWcuY29tbW9uLm1hdGNoZXIudjMuSHR0cEdlbmVyaWNCb2R5TWF0Y2guR2VuZXJpY1RleHRNYXRjaEIAGlAKEEdlbmVyaWNUZXh0TWF0Y2gSGAoMc3RyaW5nX21hdGNoGAEgASgJQgBIABIYCgxiaW5hcnlfbWF0Y2gYAiABKAxCAEgAQggKBHJ1bGUSAGIGcHJvdG8z", [file_envoy_config_core_v3_extension, file_envoy_config_route_v3_route_components, file_envoy_type_matcher_v3_string]);
export type Matcher = Message<"envoy.config.common.matcher.v3.Matcher"> & {
  matcherType: {
    value: Matcher_MatcherList;
    case: "matcherList";
  } | {
    value: Matcher_MatcherTree;
    case: "matcherTree";
  } | { case: undefined; value?: undefined };
  onNoMatch?: Matcher_OnMatch | undefined;
};
export const MatcherSchema: GenMessage<Matcher> = /*@__PURE__*/
  messageDesc(file_envoy_config_common_matcher_v3_matcher, 0);
export type Matcher_OnMatch = Message<"envoy.config.common.matcher.v3.Matcher.OnMatch"> & {
  onMatch: {
    value: Matcher;
    case: "matcher";
  } | {
    value: TypedExtensionConfig;
    case: "action";
  } | { case: undefined; value?: undefined };
  keepMatching: boolean;
};
export const Matcher_OnMatchSchema: GenMessage<Matcher_OnMatch> = /*@__PURE__*/
  messageDesc(file_envoy_config_common_matcher_v3_matcher, 0, 0);
export type Matcher_MatcherList = Message<"envoy.config.common.matcher.v3.Matcher.MatcherList"> & {
  matchers: Matcher_MatcherList_FieldMatcher[];
};
export const Matcher_MatcherListSchema: GenMessage<Matcher_MatcherList> = /*@__PURE__*/
  messageDesc(file_envoy_config_common_matcher_v3_matcher, 0, 1);
export type Matcher_MatcherList_Predicate = Message<"envoy.config.common.matcher.v3.Matcher.MatcherList.Predicate"> & {
  matchType: {
    value: Matcher_MatcherList_Predicate_SinglePredicate;
    case: "singlePredicate";
  } | {
    value: Matcher_MatcherList_Predicate_PredicateList;
    case: "orMatcher";
  } | {
    value: Matcher_MatcherList_Predicate_PredicateList;
    case: "andMatcher";
  } | {
    value: Matcher_MatcherList_Predicate;
    case: "notMatcher";
  } | { case: undefined; value?: undefined };
};
export const Matcher_MatcherList_PredicateSchema: GenMessage<Matcher_MatcherList_Predicate> = /*@__PURE__*/
  messageDesc(file_envoy_config_common_matcher_v3_matcher, 0, 1, 0);
export type Matcher_MatcherList_Predicate_SinglePredicate = Message<"envoy.config.common.matcher.v3.Matcher.MatcherList.Predicate.SinglePredicate"> & {
  input?: TypedExtensionConfig | undefined;
  matcher: {
    value: StringMatcher;
    case: "valueMatch";
  } | {
    value: TypedExtensionConfig;
    case: "customMatch";
  } | { case: undefined; value?: undefined };
};
export const Matcher_MatcherList_Predicate_SinglePredicateSchema: GenMessage<Matcher_MatcherList_Predicate_SinglePredicate> = /*@__PURE__*/
  messageDesc(file_envoy_config_common_matcher_v3_matcher, 0, 1, 0, 0);
export type Matcher_MatcherList_Predicate_PredicateList = Message<"envoy.config.common.matcher.v3.Matcher.MatcherList.Predicate.PredicateList"> & {
  predicate: Matcher_MatcherList_Predicate[];
};
export const Matcher_MatcherList_Predicate_PredicateListSchema: GenMessage<Matcher_MatcherList_Predicate_PredicateList> = /*@__PURE__*/
  messageDesc(file_envoy_config_common_matcher_v3_matcher, 0, 1, 0, 1);
export type Matcher_MatcherList_FieldMatcher = Message<"envoy.config.common.matcher.v3.Matcher.MatcherList.FieldMatcher"> & {
  predicate?: Matcher_MatcherList_Predicate | undefined;
  onMatch?: Matcher_OnMatch | undefined;
};
export const Matcher_MatcherList_FieldMatcherSchema: GenMessage<Matcher_MatcherList_FieldMatcher> = /*@__PURE__*/
  messageDesc(file_envoy_config_common_matcher_v3_matcher, 0, 1, 1);
export type Matcher_MatcherTree = Message<"envoy.config.common.matcher.v3.Matcher.MatcherTree"> & {
  input?: TypedExtensionConfig | undefined;
  treeType: {
    value: Matcher_MatcherTree_MatchMap;
    case: "exactMatchMap";
  } | {
    value: Matcher_MatcherTree_MatchMap;
    case: "prefixMatchMap";
  } | {
    value: TypedExtensionConfig;
    case: "customMatch";
  } | { case: undefined; value?: undefined };
};
export const Matcher_MatcherTreeSchema: GenMessage<Matcher_MatcherTree> = /*@__PURE__*/
  messageDesc(file_envoy_config_common_matcher_v3_matcher, 0, 2);
export type Matcher_MatcherTree_MatchMap = Message<"envoy.config.common.matcher.v3.Matcher.MatcherTree.MatchMap"> & {
  map: { [key: string]: Matcher_OnMatch };
};
export const Matcher_MatcherTree_MatchMapSchema: GenMessage<Matcher_MatcherTree_MatchMap> = /*@__PURE__*/
  messageDesc(file_envoy_config_common_matcher_v3_matcher, 0, 2, 0);
export type MatchPredicate = Message<"envoy.config.common.matcher.v3.MatchPredicate"> & {
  rule: {
    value: MatchPredicate_MatchSet;
    case: "orMatch";
  } | {
    value: MatchPredicate_MatchSet;
    case: "andMatch";
  } | {
    value: MatchPredicate;
    case: "notMatch";
  } | {
    value: boolean;
    case: "anyMatch";
  } | {
    value: HttpHeadersMatch;
    case: "httpRequestHeadersMatch";
  } | {
    value: HttpHeadersMatch;
    case: "httpRequestTrailersMatch";
  } | {
    value: HttpHeadersMatch;
    case: "httpResponseHeadersMatch";
  } | {
    value: HttpHeadersMatch;
    case: "httpResponseTrailersMatch";
  } | {
    value: HttpGenericBodyMatch;
    case: "httpRequestGenericBodyMatch";
  } | {
    value: HttpGenericBodyMatch;
    case: "httpResponseGenericBodyMatch";
  } | { case: undefined; value?: undefined };
};
export const MatchPredicateSchema: GenMessage<MatchPredicate> = /*@__PURE__*/
  messageDesc(file_envoy_config_common_matcher_v3_matcher, 1);
export type MatchPredicate_MatchSet = Message<"envoy.config.common.matcher.v3.MatchPredicate.MatchSet"> & {
  rules: MatchPredicate[];
};
export const MatchPredicate_MatchSetSchema: GenMessage<MatchPredicate_MatchSet> = /*@__PURE__*/
  messageDesc(file_envoy_config_common_matcher_v3_matcher, 1, 0);
export type HttpHeadersMatch = Message<"envoy.config.common.matcher.v3.HttpHeadersMatch"> & {
  headers: HeaderMatcher[];
};
export const HttpHeadersMatchSchema: GenMessage<HttpHeadersMatch> = /*@__PURE__*/
  messageDesc(file_envoy_config_common_matcher_v3_matcher, 2);
export type HttpGenericBodyMatch = Message<"envoy.config.common.matcher.v3.HttpGenericBodyMatch"> & {
  bytesLimit: number;
  patterns: HttpGenericBodyMatch_GenericTextMatch[];
};
export const HttpGenericBodyMatchSchema: GenMessage<HttpGenericBodyMatch> = /*@__PURE__*/
  messageDesc(file_envoy_config_common_matcher_v3_matcher, 3);
export type HttpGenericBodyMatch_GenericTextMatch = Message<"envoy.config.common.matcher.v3.HttpGenericBodyMatch.GenericTextMatch"> & {
  rule: {
    value: string;
    case: "stringMatch";
  } | {
    value: Uint8Array;
    case: "binaryMatch";
  } | { case: undefined; value?: undefined };
};
export const HttpGenericBodyMatch_GenericTextMatchSchema: GenMessage<HttpGenericBodyMatch_GenericTextMatch> = /*@__PURE__*/
  messageDesc(file_envoy_config_common_matcher_v3_matcher, 3, 0);
