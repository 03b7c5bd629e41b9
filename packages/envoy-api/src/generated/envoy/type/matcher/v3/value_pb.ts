// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { DoubleMatcher } from "./number_pb.ts";
import { file_envoy_type_matcher_v3_number } from "./number_pb.ts";
import type { StringMatcher } from "./string_pb.ts";
import { file_envoy_type_matcher_v3_string } from "./string_pb.ts";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_type_matcher_v3_value: GenFile = /*@__PURE__*/
  fileDesc("CiFlbnZveS90eXBlL21hdGNoZXIvdjMvdmFsdWUucHJvdG8SFWVudm95LnR5cGUubWF0Y2hlci52MyKSAwoMVmFsdWVNYXRjaGVyEkMKCm51bGxfbWF0Y2gYASABKAsyLS5lbnZveS50eXBlLm1hdGNoZXIudjMuVmFsdWVNYXRjaGVyLk51bGxNYXRjaEgAEjwKDGRvdWJsZV9tYXRjaBgCIAEoCzIkLmVudm95LnR5cGUubWF0Y2hlci52My5Eb3VibGVNYXRjaGVySAASPAoMc3RyaW5nX21hdGNoGAMgASgLMiQuZW52b3kudHlwZS5tYXRjaGVyLnYzLlN0cmluZ01hdGNoZXJIABIUCgpib29sX21hdGNoGAQgASgISAASFwoNcHJlc2VudF9tYXRjaBgFIAEoCEgAEjgKCmxpc3RfbWF0Y2gYBiABKAsyIi5lbnZveS50eXBlLm1hdGNoZXIudjMuTGlzdE1hdGNoZXJIABI0Cghvcl9tYXRjaBgHIAEoCzIgLmVudm95LnR5cGUubWF0Y2hlci52My5Pck1hdGNoZXJIABoNCglOdWxsTWF0Y2g6ADoAQhEKDW1hdGNoX3BhdHRlcm4SACJZCgtMaXN0TWF0Y2hlchI1CgZvbmVfb2YYASABKAsyIy5lbnZveS50eXBlLm1hdGNoZXIudjMuVmFsdWVNYXRjaGVySAA6AEIRCg1tYXRjaF9wYXR0ZXJuEgAiSgoJT3JNYXRjaGVyEj0KDnZhbHVlX21hdGNoZXJzGAEgAygLMiMuZW52b3kudHlwZS5tYXRjaGVyLnYzLlZhbHVlTWF0Y2hlckIAYgZwcm90bzM", [file_envoy_type_matcher_v3_number, file_envoy_type_matcher_v3_string]);
export type ValueMatcher = Message<"envoy.type.matcher.v3.ValueMatcher"> & {
  matchPattern: {
    value: ValueMatcher_NullMatch;
    case: "nullMatch";
  } | {
    value: DoubleMatcher;
    case: "doubleMatch";
  } | {
    value: StringMatcher;
    case: "stringMatch";
  } | {
    value: boolean;
    case: "boolMatch";
  } | {
    value: boolean;
    case: "presentMatch";
  } | {
    value: ListMatcher;
    case: "listMatch";
  } | {
    value: OrMatcher;
    case: "orMatch";
  } | { case: undefined; value?: undefined };
};
export const ValueMatcherSchema: GenMessage<ValueMatcher> = /*@__PURE__*/
  messageDesc(file_envoy_type_matcher_v3_value, 0);
export type ValueMatcher_NullMatch = Message<"envoy.type.matcher.v3.ValueMatcher.NullMatch"> & {
};
export const ValueMatcher_NullMatchSchema: GenMessage<ValueMatcher_NullMatch> = /*@__PURE__*/
  messageDesc(file_envoy_type_matcher_v3_value, 0, 0);
export type ListMatcher = Message<"envoy.type.matcher.v3.ListMatcher"> & {
  matchPattern: {
    value: ValueMatcher;
    case: "oneOf";
  } | { case: undefined; value?: undefined };
};
export const ListMatcherSchema: GenMessage<ListMatcher> = /*@__PURE__*/
  messageDesc(file_envoy_type_matcher_v3_value, 1);
export type OrMatcher = Message<"envoy.type.matcher.v3.OrMatcher"> & {
  valueMatchers: ValueMatcher[];
};
export const OrMatcherSchema: GenMessage<OrMatcher> = /*@__PURE__*/
  messageDesc(file_envoy_type_matcher_v3_value, 2);
