// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_type_v3_semantic_version: GenFile = /*@__PURE__*/
  fileDesc("CiRlbnZveS90eXBlL3YzL3NlbWFudGljX3ZlcnNpb24ucHJvdG8SDWVudm95LnR5cGUudjMiTgoPU2VtYW50aWNWZXJzaW9uEhQKDG1ham9yX251bWJlchgBIAEoDRIUCgxtaW5vcl9udW1iZXIYAiABKA0SDQoFcGF0Y2gYAyABKA06AGIGcHJvdG8z");
export type SemanticVersion = Message<"envoy.type.v3.SemanticVersion"> & {
  majorNumber: number;
  minorNumber: number;
  patch: number;
};
export const SemanticVersionSchema: GenMessage<SemanticVersion> = /*@__PURE__*/
  messageDesc(file_envoy_type_v3_semantic_version, 0);
