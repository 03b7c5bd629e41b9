// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { CidrRange } from "../../../core/v3/cidr_pb.ts";
import { file_xds_core_v3_cidr } from "../../../core/v3/cidr_pb.ts";
import type { Matcher_OnMatch } from "./matcher_pb.ts";
import { file_xds_type_matcher_v3_matcher } from "./matcher_pb.ts";
import type { Message } from "@bufbuild/protobuf";
export const file_xds_type_matcher_v3_ip: GenFile = /*@__PURE__*/
  fileDesc("Chx4ZHMvdHlwZS9tYXRjaGVyL3YzL2lwLnByb3RvEhN4ZHMudHlwZS5tYXRjaGVyLnYzItoBCglJUE1hdGNoZXISRQoOcmFuZ2VfbWF0Y2hlcnMYASADKAsyLS54ZHMudHlwZS5tYXRjaGVyLnYzLklQTWF0Y2hlci5JUFJhbmdlTWF0Y2hlchqFAQoOSVBSYW5nZU1hdGNoZXISKAoGcmFuZ2VzGAEgAygLMhYueGRzLmNvcmUudjMuQ2lkclJhbmdlQgASNgoIb25fbWF0Y2gYAiABKAsyJC54ZHMudHlwZS5tYXRjaGVyLnYzLk1hdGNoZXIuT25NYXRjaBIRCglleGNsdXNpdmUYAyABKAhiBnByb3RvMw", [file_xds_core_v3_cidr, file_xds_type_matcher_v3_matcher]);
export type IPMatcher = Message<"xds.type.matcher.v3.IPMatcher"> & {
  rangeMatchers: IPMatcher_IPRangeMatcher[];
};
export const IPMatcherSchema: GenMessage<IPMatcher> = /*@__PURE__*/
  messageDesc(file_xds_type_matcher_v3_ip, 0);
export type IPMatcher_IPRangeMatcher = Message<"xds.type.matcher.v3.IPMatcher.IPRangeMatcher"> & {
  ranges: CidrRange[];
  onMatch?: Matcher_OnMatch | undefined;
  exclusive: boolean;
};
export const IPMatcher_IPRangeMatcherSchema: GenMessage<IPMatcher_IPRangeMatcher> = /*@__PURE__*/
  messageDesc(file_xds_type_matcher_v3_ip, 0, 0);
