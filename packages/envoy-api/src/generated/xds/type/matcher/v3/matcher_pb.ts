// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { TypedExtensionConfig } from "../../../core/v3/extension_pb.ts";
import { file_xds_core_v3_extension } from "../../../core/v3/extension_pb.ts";
import type { StringMatcher } from "./string_pb.ts";
import { file_xds_type_matcher_v3_string } from "./string_pb.ts";
import type { Message } from "@bufbuild/protobuf";
export const file_xds_type_matcher_v3_matcher: GenFile = /*@__PURE__*/
  fileDesc("CiF4ZHMvdHlwZS9tYXRjaGVyL3YzL21hdGNoZXIucHJvdG8SE3hkcy50eXBlLm1hdGNoZXIudjMi0g0KB01hdGNoZXISQAoMbWF0Y2hlcl9saXN0GAEgASgLMigueGRzLnR5cGUubWF0Y2hlci52My5NYXRjaGVyLk1hdGNoZXJMaXN0SAASQAoMbWF0Y2hlcl90cmVlGAIgASgLMigueGRzLnR5cGUubWF0Y2hlci52My5NYXRjaGVyLk1hdGNoZXJUcmVlSAASOQoLb25fbm9fbWF0Y2gYAyABKAsyJC54ZHMudHlwZS5tYXRjaGVyLnYzLk1hdGNoZXIuT25NYXRjaBqUAQoHT25NYXRjaBIvCgdtYXRjaGVyGAEgASgLMhwueGRzLnR5cGUubWF0Y2hlci52My5NYXRjaGVySAASMwoGYWN0aW9uGAIgASgLMiEueGRzLmNvcmUudjMuVHlwZWRFeHRlbnNpb25Db25maWdIABIVCg1rZWVwX21hdGNoaW5nGAMgASgIQgwKCG9uX21hdGNoEgAaiwcKC01hdGNoZXJMaXN0EkkKCG1hdGNoZXJzGAEgAygLMjUueGRzLnR5cGUubWF0Y2hlci52My5NYXRjaGVyLk1hdGNoZXJMaXN0LkZpZWxkTWF0Y2hlckIAGpwFCglQcmVkaWNhdGUSXgoQc2luZ2xlX3ByZWRpY2F0ZRgBIAEoCzJCLnhkcy50eXBlLm1hdGNoZXIudjMuTWF0Y2hlci5NYXRjaGVyTGlzdC5QcmVkaWNhdGUuU2luZ2xlUHJlZGljYXRlSAASVgoKb3JfbWF0Y2hlchgCIAEoCzJALnhkcy50eXBlLm1hdGNoZXIudjMuTWF0Y2hlci5NYXRjaGVyTGlzdC5QcmVkaWNhdGUuUHJlZGljYXRlTGlzdEgAElcKC2FuZF9tYXRjaGVyGAMgASgLMkAueGRzLnR5cGUubWF0Y2hlci52My5NYXRjaGVyLk1hdGNoZXJMaXN0LlByZWRpY2F0ZS5QcmVkaWNhdGVMaXN0SAASSQoLbm90X21hdGNoZXIYBCABKAsyMi54ZHMudHlwZS5tYXRjaGVyLnYzLk1hdGNoZXIuTWF0Y2hlckxpc3QuUHJlZGljYXRlSAAayAEKD1NpbmdsZVByZWRpY2F0ZRIyCgVpbnB1dBgBIAEoCzIhLnhkcy5jb3JlLnYzLlR5cGVkRXh0ZW5zaW9uQ29uZmlnQgASOQoLdmFsdWVfbWF0Y2gYAiABKAsyIi54ZHMudHlwZS5tYXRjaGVyLnYzLlN0cmluZ01hdGNoZXJIABI5CgxjdXN0b21fbWF0Y2gYAyABKAsyIS54ZHMuY29yZS52My5UeXBlZEV4dGVuc2lvbkNvbmZpZ0gAQgsKB21hdGNoZXISABpYCg1QcmVkaWNhdGVMaXN0EkcKCXByZWRpY2F0ZRgBIAMoCzIyLnhkcy50eXBlLm1hdGNoZXIudjMuTWF0Y2hlci5NYXRjaGVyTGlzdC5QcmVkaWNhdGVCAEIOCgptYXRjaF90eXBlEgAakQEKDEZpZWxkTWF0Y2hlchJHCglwcmVkaWNhdGUYASABKAsyMi54ZHMudHlwZS5tYXRjaGVyLnYzLk1hdGNoZXIuTWF0Y2hlckxpc3QuUHJlZGljYXRlQgASOAoIb25fbWF0Y2gYAiABKAsyJC54ZHMudHlwZS5tYXRjaGVyLnYzLk1hdGNoZXIuT25NYXRjaEIAGtIDCgtNYXRjaGVyVHJlZRIyCgVpbnB1dBgBIAEoCzIhLnhkcy5jb3JlLnYzLlR5cGVkRXh0ZW5zaW9uQ29uZmlnQgASTAoPZXhhY3RfbWF0Y2hfbWFwGAIgASgLMjEueGRzLnR5cGUubWF0Y2hlci52My5NYXRjaGVyLk1hdGNoZXJUcmVlLk1hdGNoTWFwSAASTQoQcHJlZml4X21hdGNoX21hcBgDIAEoCzIxLnhkcy50eXBlLm1hdGNoZXIudjMuTWF0Y2hlci5NYXRjaGVyVHJlZS5NYXRjaE1hcEgAEjkKDGN1c3RvbV9tYXRjaBgEIAEoCzIhLnhkcy5jb3JlLnYzLlR5cGVkRXh0ZW5zaW9uQ29uZmlnSAAapwEKCE1hdGNoTWFwEkkKA21hcBgBIAMoCzI6Lnhkcy50eXBlLm1hdGNoZXIudjMuTWF0Y2hlci5NYXRjaGVyVHJlZS5NYXRjaE1hcC5NYXBFbnRyeUIAGlAKCE1hcEVudHJ5EgsKA2tleRgBIAEoCRIzCgV2YWx1ZRgCIAEoCzIkLnhkcy50eXBlLm1hdGNoZXIudjMuTWF0Y2hlci5Pbk1hdGNoOgI4AUINCgl0cmVlX3R5cGUSAEIOCgxtYXRjaGVyX3R5cGViBnByb3RvMw", [file_xds_core_v3_extension, file_xds_type_matcher_v3_string]);
export type Matcher = Message<"xds.type.matcher.v3.Matcher"> & {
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
  messageDesc(file_xds_type_matcher_v3_matcher, 0);
export type Matcher_OnMatch = Message<"xds.type.matcher.v3.Matcher.OnMatch"> & {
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
  messageDesc(file_xds_type_matcher_v3_matcher, 0, 0);
export type Matcher_MatcherList = Message<"xds.type.matcher.v3.Matcher.MatcherList"> & {
  matchers: Matcher_MatcherList_FieldMatcher[];
};
export const Matcher_MatcherListSchema: GenMessage<Matcher_MatcherList> = /*@__PURE__*/
  messageDesc(file_xds_type_matcher_v3_matcher, 0, 1);
export type Matcher_MatcherList_Predicate = Message<"xds.type.matcher.v3.Matcher.MatcherList.Predicate"> & {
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
  messageDesc(file_xds_type_matcher_v3_matcher, 0, 1, 0);
export type Matcher_MatcherList_Predicate_SinglePredicate = Message<"xds.type.matcher.v3.Matcher.MatcherList.Predicate.SinglePredicate"> & {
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
  messageDesc(file_xds_type_matcher_v3_matcher, 0, 1, 0, 0);
export type Matcher_MatcherList_Predicate_PredicateList = Message<"xds.type.matcher.v3.Matcher.MatcherList.Predicate.PredicateList"> & {
  predicate: Matcher_MatcherList_Predicate[];
};
export const Matcher_MatcherList_Predicate_PredicateListSchema: GenMessage<Matcher_MatcherList_Predicate_PredicateList> = /*@__PURE__*/
  messageDesc(file_xds_type_matcher_v3_matcher, 0, 1, 0, 1);
export type Matcher_MatcherList_FieldMatcher = Message<"xds.type.matcher.v3.Matcher.MatcherList.FieldMatcher"> & {
  predicate?: Matcher_MatcherList_Predicate | undefined;
  onMatch?: Matcher_OnMatch | undefined;
};
export const Matcher_MatcherList_FieldMatcherSchema: GenMessage<Matcher_MatcherList_FieldMatcher> = /*@__PURE__*/
  messageDesc(file_xds_type_matcher_v3_matcher, 0, 1, 1);
export type Matcher_MatcherTree = Message<"xds.type.matcher.v3.Matcher.MatcherTree"> & {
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
  messageDesc(file_xds_type_matcher_v3_matcher, 0, 2);
export type Matcher_MatcherTree_MatchMap = Message<"xds.type.matcher.v3.Matcher.MatcherTree.MatchMap"> & {
  map: { [key: string]: Matcher_OnMatch };
};
export const Matcher_MatcherTree_MatchMapSchema: GenMessage<Matcher_MatcherTree_MatchMap> = /*@__PURE__*/
  messageDesc(file_xds_type_matcher_v3_matcher, 0, 2, 0);
