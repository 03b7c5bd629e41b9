// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { ValueMatcher } from "./value_pb.ts";
import { file_envoy_type_matcher_v3_value } from "./value_pb.ts";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_type_matcher_v3_metadata: GenFile = /*@__PURE__*/
  fileDesc("CiRlbnZveS90eXBlL21hdGNoZXIvdjMvbWV0YWRhdGEucHJvdG8SFWVudm95LnR5cGUubWF0Y2hlci52MyLeAQoPTWV0YWRhdGFNYXRjaGVyEhAKBmZpbHRlchgBIAEoCUIAEkIKBHBhdGgYAiADKAsyMi5lbnZveS50eXBlLm1hdGNoZXIudjMuTWV0YWRhdGFNYXRjaGVyLlBhdGhTZWdtZW50QgASNAoFdmFsdWUYAyABKAsyIy5lbnZveS50eXBlLm1hdGNoZXIudjMuVmFsdWVNYXRjaGVyQgASDgoGaW52ZXJ0GAQgASgIGi0KC1BhdGhTZWdtZW50Eg8KA2tleRgBIAEoCUIASAA6AEILCgdzZWdtZW50EgA6AGIGcHJvdG8z", [file_envoy_type_matcher_v3_value]);
export type MetadataMatcher = Message<"envoy.type.matcher.v3.MetadataMatcher"> & {
  filter: string;
  path: MetadataMatcher_PathSegment[];
  value?: ValueMatcher | undefined;
  invert: boolean;
};
export const MetadataMatcherSchema: GenMessage<MetadataMatcher> = /*@__PURE__*/
  messageDesc(file_envoy_type_matcher_v3_metadata, 0);
export type MetadataMatcher_PathSegment = Message<"envoy.type.matcher.v3.MetadataMatcher.PathSegment"> & {
  segment: {
    value: string;
    case: "key";
  } | { case: undefined; value?: undefined };
};
export const MetadataMatcher_PathSegmentSchema: GenMessage<MetadataMatcher_PathSegment> = /*@__PURE__*/
  messageDesc(file_envoy_type_matcher_v3_metadata, 0, 0);
