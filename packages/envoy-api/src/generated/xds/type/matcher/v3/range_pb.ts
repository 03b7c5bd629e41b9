// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { DoubleRange, Int32Range, Int64Range } from "../../v3/range_pb.ts";
import { file_xds_type_v3_range } from "../../v3/range_pb.ts";
import type { Matcher_OnMatch } from "./matcher_pb.ts";
import { file_xds_type_matcher_v3_matcher } from "./matcher_pb.ts";
import type { Message } from "@bufbuild/protobuf";
export const file_xds_type_matcher_v3_range: GenFile = /*@__PURE__*/
  fileDesc("Ch94ZHMvdHlwZS9tYXRjaGVyL3YzL3JhbmdlLnByb3RvEhN4ZHMudHlwZS5tYXRjaGVyLnYzItMBChFJbnQ2NFJhbmdlTWF0Y2hlchJLCg5yYW5nZV9tYXRjaGVycxgBIAMoCzIzLnhkcy50eXBlLm1hdGNoZXIudjMuSW50NjRSYW5nZU1hdGNoZXIuUmFuZ2VNYXRjaGVyGnEKDFJhbmdlTWF0Y2hlchIpCgZyYW5nZXMYASADKAsyFy54ZHMudHlwZS52My5JbnQ2NFJhbmdlQgASNgoIb25fbWF0Y2gYAiABKAsyJC54ZHMudHlwZS5tYXRjaGVyLnYzLk1hdGNoZXIuT25NYXRjaCLTAQoRSW50MzJSYW5nZU1hdGNoZXISSwoOcmFuZ2VfbWF0Y2hlcnMYASADKAsyMy54ZHMudHlwZS5tYXRjaGVyLnYzLkludDMyUmFuZ2VNYXRjaGVyLlJhbmdlTWF0Y2hlchpxCgxSYW5nZU1hdGNoZXISKQoGcmFuZ2VzGAEgAygLMhcueGRzLnR5cGUudjMuSW50MzJSYW5nZUIAEjYKCG9uX21hdGNoGAIgASgLMiQueGRzLnR5cGUubWF0Y2hlci52My5NYXRjaGVyLk9uTWF0Y2gi1gEKEkRvdWJsZVJhbmdlTWF0Y2hlchJMCg5yYW5nZV9tYXRjaGVycxgBIAMoCzI0Lnhkcy50eXBlLm1hdGNoZXIudjMuRG91YmxlUmFuZ2VNYXRjaGVyLlJhbmdlTWF0Y2hlchpyCgxSYW5nZU1hdGNoZXISKgoGcmFuZ2VzGAEgAygLMhgueGRzLnR5cGUudjMuRG91YmxlUmFuZ2VCABI2Cghvbl9tYXRjaBgCIAEoCzIkLnhkcy50eXBlLm1hdGNoZXIudjMuTWF0Y2hlci5Pbk1hdGNoYgZwcm90bzM", [file_xds_type_v3_range, file_xds_type_matcher_v3_matcher]);
export type Int64RangeMatcher = Message<"xds.type.matcher.v3.Int64RangeMatcher"> & {
  rangeMatchers: Int64RangeMatcher_RangeMatcher[];
};
export const Int64RangeMatcherSchema: GenMessage<Int64RangeMatcher> = /*@__PURE__*/
  messageDesc(file_xds_type_matcher_v3_range, 0);
export type Int64RangeMatcher_RangeMatcher = Message<"xds.type.matcher.v3.Int64RangeMatcher.RangeMatcher"> & {
  ranges: Int64Range[];
  onMatch?: Matcher_OnMatch | undefined;
};
export const Int64RangeMatcher_RangeMatcherSchema: GenMessage<Int64RangeMatcher_RangeMatcher> = /*@__PURE__*/
  messageDesc(file_xds_type_matcher_v3_range, 0, 0);
export type Int32RangeMatcher = Message<"xds.type.matcher.v3.Int32RangeMatcher"> & {
  rangeMatchers: Int32RangeMatcher_RangeMatcher[];
};
export const Int32RangeMatcherSchema: GenMessage<Int32RangeMatcher> = /*@__PURE__*/
  messageDesc(file_xds_type_matcher_v3_range, 1);
export type Int32RangeMatcher_RangeMatcher = Message<"xds.type.matcher.v3.Int32RangeMatcher.RangeMatcher"> & {
  ranges: Int32Range[];
  onMatch?: Matcher_OnMatch | undefined;
};
export const Int32RangeMatcher_RangeMatcherSchema: GenMessage<Int32RangeMatcher_RangeMatcher> = /*@__PURE__*/
  messageDesc(file_xds_type_matcher_v3_range, 1, 0);
export type DoubleRangeMatcher = Message<"xds.type.matcher.v3.DoubleRangeMatcher"> & {
  rangeMatchers: DoubleRangeMatcher_RangeMatcher[];
};
export const DoubleRangeMatcherSchema: GenMessage<DoubleRangeMatcher> = /*@__PURE__*/
  messageDesc(file_xds_type_matcher_v3_range, 2);
export type DoubleRangeMatcher_RangeMatcher = Message<"xds.type.matcher.v3.DoubleRangeMatcher.RangeMatcher"> & {
  ranges: DoubleRange[];
  onMatch?: Matcher_OnMatch | undefined;
};
export const DoubleRangeMatcher_RangeMatcherSchema: GenMessage<DoubleRangeMatcher_RangeMatcher> = /*@__PURE__*/
  messageDesc(file_xds_type_matcher_v3_range, 2, 0);
