// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import { file_google_protobuf_wrappers } from "@bufbuild/protobuf/wkt";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_type_matcher_v3_regex: GenFile = /*@__PURE__*/
  fileDesc("CiFlbnZveS90eXBlL21hdGNoZXIvdjMvcmVnZXgucHJvdG8SFWVudm95LnR5cGUubWF0Y2hlci52MyLEAQoMUmVnZXhNYXRjaGVyEkcKCmdvb2dsZV9yZTIYASABKAsyLS5lbnZveS50eXBlLm1hdGNoZXIudjMuUmVnZXhNYXRjaGVyLkdvb2dsZVJFMkICGAFIABIPCgVyZWdleBgCIAEoCUIAGkkKCUdvb2dsZVJFMhI6ChBtYXhfcHJvZ3JhbV9zaXplGAEgASgLMhwuZ29vZ2xlLnByb3RvYnVmLlVJbnQzMlZhbHVlQgIYAToAOgBCDQoLZW5naW5lX3R5cGUiawoXUmVnZXhNYXRjaEFuZFN1YnN0aXR1dGUSNgoHcGF0dGVybhgBIAEoCzIjLmVudm95LnR5cGUubWF0Y2hlci52My5SZWdleE1hdGNoZXJCABIWCgxzdWJzdGl0dXRpb24YAiABKAlCADoAYgZwcm90bzM", [file_google_protobuf_wrappers]);
export type RegexMatcher = Message<"envoy.type.matcher.v3.RegexMatcher"> & {
  engineType: {
/** @deprecated */
    value: RegexMatcher_GoogleRE2;
    case: "googleRe2";
  } | { case: undefined; value?: undefined };
  regex: string;
};
export const RegexMatcherSchema: GenMessage<RegexMatcher> = /*@__PURE__*/
  messageDesc(file_envoy_type_matcher_v3_regex, 0);
export type RegexMatcher_GoogleRE2 = Message<"envoy.type.matcher.v3.RegexMatcher.GoogleRE2"> & {
/** @deprecated */
  maxProgramSize?: number | undefined;
};
export const RegexMatcher_GoogleRE2Schema: GenMessage<RegexMatcher_GoogleRE2> = /*@__PURE__*/
  messageDesc(file_envoy_type_matcher_v3_regex, 0, 0);
export type RegexMatchAndSubstitute = Message<"envoy.type.matcher.v3.RegexMatchAndSubstitute"> & {
  pattern?: RegexMatcher | undefined;
  substitution: string;
};
export const RegexMatchAndSubstituteSchema: GenMessage<RegexMatchAndSubstitute> = /*@__PURE__*/
  messageDesc(file_envoy_type_matcher_v3_regex, 1);
