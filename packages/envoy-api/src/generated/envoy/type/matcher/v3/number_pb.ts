// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { DoubleRange } from "../../v3/range_pb.ts";
import { file_envoy_type_v3_range } from "../../v3/range_pb.ts";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_type_matcher_v3_number: GenFile = /*@__PURE__*/
  fileDesc("CiJlbnZveS90eXBlL21hdGNoZXIvdjMvbnVtYmVyLnByb3RvEhVlbnZveS50eXBlLm1hdGNoZXIudjMiYgoNRG91YmxlTWF0Y2hlchIrCgVyYW5nZRgBIAEoCzIaLmVudm95LnR5cGUudjMuRG91YmxlUmFuZ2VIABIPCgVleGFjdBgCIAEoAUgAOgBCEQoNbWF0Y2hfcGF0dGVybhIAYgZwcm90bzM", [file_envoy_type_v3_range]);
export type DoubleMatcher = Message<"envoy.type.matcher.v3.DoubleMatcher"> & {
  matchPattern: {
    value: DoubleRange;
    case: "range";
  } | {
    value: number;
    case: "exact";
  } | { case: undefined; value?: undefined };
};
export const DoubleMatcherSchema: GenMessage<DoubleMatcher> = /*@__PURE__*/
  messageDesc(file_envoy_type_matcher_v3_number, 0);
