// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { CelExpression } from "../../v3/cel_pb.ts";
import { file_xds_type_v3_cel } from "../../v3/cel_pb.ts";
import type { Message } from "@bufbuild/protobuf";
export const file_xds_type_matcher_v3_cel: GenFile = /*@__PURE__*/
  fileDesc("Ch14ZHMvdHlwZS9tYXRjaGVyL3YzL2NlbC5wcm90bxITeGRzLnR5cGUubWF0Y2hlci52MyJTCgpDZWxNYXRjaGVyEjAKCmV4cHJfbWF0Y2gYASABKAsyGi54ZHMudHlwZS52My5DZWxFeHByZXNzaW9uQgASEwoLZGVzY3JpcHRpb24YAiABKAliBnByb3RvMw", [file_xds_type_v3_cel]);
export type CelMatcher = Message<"xds.type.matcher.v3.CelMatcher"> & {
  exprMatch?: CelExpression | undefined;
  description: string;
};
export const CelMatcherSchema: GenMessage<CelMatcher> = /*@__PURE__*/
  messageDesc(file_xds_type_matcher_v3_cel, 0);
