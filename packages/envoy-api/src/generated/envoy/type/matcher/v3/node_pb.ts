// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { StringMatcher } from "./string_pb.ts";
import { file_envoy_type_matcher_v3_string } from "./string_pb.ts";
import type { StructMatcher } from "./struct_pb.ts";
import { file_envoy_type_matcher_v3_struct } from "./struct_pb.ts";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_type_matcher_v3_node: GenFile = /*@__PURE__*/
  fileDesc("CiBlbnZveS90eXBlL21hdGNoZXIvdjMvbm9kZS5wcm90bxIVZW52b3kudHlwZS5tYXRjaGVyLnYzIoQBCgtOb2RlTWF0Y2hlchI1Cgdub2RlX2lkGAEgASgLMiQuZW52b3kudHlwZS5tYXRjaGVyLnYzLlN0cmluZ01hdGNoZXISPAoObm9kZV9tZXRhZGF0YXMYAiADKAsyJC5lbnZveS50eXBlLm1hdGNoZXIudjMuU3RydWN0TWF0Y2hlcjoAYgZwcm90bzM", [file_envoy_type_matcher_v3_string, file_envoy_type_matcher_v3_struct]);
export type NodeMatcher = Message<"envoy.type.matcher.v3.NodeMatcher"> & {
  nodeId?: StringMatcher | undefined;
  nodeMetadatas: StructMatcher[];
};
export const NodeMatcherSchema: GenMessage<NodeMatcher> = /*@__PURE__*/
  messageDesc(file_envoy_type_matcher_v3_node, 0);
