// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_extensions_matching_input_matchers_consistent_hashing_v3_consistent_hashing: GenFile = /*@__PURE__*/
  fileDesc("CldlbnZveS9leHRlbnNpb25zL21hdGNoaW5nL2lucHV0X21hdGNoZXJzL2NvbnNpc3RlbnRfaGFzaGluZy92My9jb25zaXN0ZW50X2hhc2hpbmcucHJvdG8SPmVudm95LmV4dGVuc2lvbnMubWF0Y2hpbmcuaW5wdXRfbWF0Y2hlcnMuY29uc2lzdGVudF9oYXNoaW5nLnYzIkYKEUNvbnNpc3RlbnRIYXNoaW5nEhEKCXRocmVzaG9sZBgBIAEoDRIQCgZtb2R1bG8YAiABKA1CABIMCgRzZWVkGAMgASgEYgZwcm90bzM");
export type ConsistentHashing = Message<"envoy.extensions.matching.input_matchers.consistent_hashing.v3.ConsistentHashing"> & {
  threshold: number;
  modulo: number;
  seed: bigint;
};
export const ConsistentHashingSchema: GenMessage<ConsistentHashing> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_matching_input_matchers_consistent_hashing_v3_consistent_hashing, 0);
