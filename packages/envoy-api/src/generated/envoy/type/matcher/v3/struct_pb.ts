// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { ValueMatcher } from "./value_pb.ts";
import { file_envoy_type_matcher_v3_value } from "./value_pb.ts";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_type_matcher_v3_struct: GenFile = /*@__PURE__*/
  fileDesc("CiJlbnZveS90eXBlL21hdGNoZXIvdjMvc3RydWN0LnByb3RvEhVlbnZveS50eXBlLm1hdGNoZXIudjMiuAEKDVN0cnVjdE1hdGNoZXISQAoEcGF0aBgCIAMoCzIwLmVudm95LnR5cGUubWF0Y2hlci52My5TdHJ1Y3RNYXRjaGVyLlBhdGhTZWdtZW50QgASNAoFdmFsdWUYAyABKAsyIy5lbnZveS50eXBlLm1hdGNoZXIudjMuVmFsdWVNYXRjaGVyQgAaLQoLUGF0aFNlZ21lbnQSDwoDa2V5GAEgASgJQgBIADoAQgsKB3NlZ21lbnQSADoAYgZwcm90bzM", [file_envoy_type_matcher_v3_value]);
export type StructMatcher = Message<"envoy.type.matcher.v3.StructMatcher"> & {
  path: StructMatcher_PathSegment[];
  value?: ValueMatcher | undefined;
};
export const StructMatcherSchema: GenMessage<StructMatcher> = /*@__PURE__*/
  messageDesc(file_envoy_type_matcher_v3_struct, 0);
export type StructMatcher_PathSegment = Message<"envoy.type.matcher.v3.StructMatcher.PathSegment"> & {
  segment: {
    value: string;
    case: "key";
  } | { case: undefined; value?: undefined };
};
export const StructMatcher_PathSegmentSchema: GenMessage<StructMatcher_PathSegment> = /*@__PURE__*/
  messageDesc(file_envoy_type_matcher_v3_struct, 0, 0);
