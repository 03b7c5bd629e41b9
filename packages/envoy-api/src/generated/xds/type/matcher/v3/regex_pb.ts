// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { Message } from "@bufbuild/protobuf";
export const file_xds_type_matcher_v3_regex: GenFile = /*@__PURE__*/
  fileDesc("Ch94ZHMvdHlwZS9tYXRjaGVyL3YzL3JlZ2V4LnByb3RvEhN4ZHMudHlwZS5tYXRjaGVyLnYzIoIBCgxSZWdleE1hdGNoZXISQwoKZ29vZ2xlX3JlMhgBIAEoCzIrLnhkcy50eXBlLm1hdGNoZXIudjMuUmVnZXhNYXRjaGVyLkdvb2dsZVJFMkIASAASDwoFcmVnZXgYAiABKAlCABoLCglHb29nbGVSRTJCDwoLZW5naW5lX3R5cGUSAGIGcHJvdG8z");
export type RegexMatcher = Message<"xds.type.matcher.v3.RegexMatcher"> & {
  engineType: {
    value: RegexMatcher_GoogleRE2;
    case: "googleRe2";
  } | { case: undefined; value?: undefined };
  regex: string;
};
export const RegexMatcherSchema: GenMessage<RegexMatcher> = /*@__PURE__*/
  messageDesc(file_xds_type_matcher_v3_regex, 0);
export type RegexMatcher_GoogleRE2 = Message<"xds.type.matcher.v3.RegexMatcher.GoogleRE2"> & {
};
export const RegexMatcher_GoogleRE2Schema: GenMessage<RegexMatcher_GoogleRE2> = /*@__PURE__*/
  messageDesc(file_xds_type_matcher_v3_regex, 0, 0);
