// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { RuntimeUInt64 } from "../../../../config/core/v3/base_pb.ts";
import { file_envoy_config_core_v3_base } from "../../../../config/core/v3/base_pb.ts";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_extensions_resource_monitors_fixed_heap_v3_fixed_heap: GenFile = /*@__PURE__*/
  fileDesc("CkFlbnZveS9leHRlbnNpb25zL3Jlc291cmNlX21vbml0b3JzL2ZpeGVkX2hlYXAvdjMvZml4ZWRfaGVhcC5wcm90bxIwZW52b3kuZXh0ZW5zaW9ucy5yZXNvdXJjZV9tb25pdG9ycy5maXhlZF9oZWFwLnYzInoKD0ZpeGVkSGVhcENvbmZpZxIbChNtYXhfaGVhcF9zaXplX2J5dGVzGAEgASgEEkgKG21heF9oZWFwX3NpemVfYnl0ZXNfcnVudGltZRgCIAEoCzIjLmVudm95LmNvbmZpZy5jb3JlLnYzLlJ1bnRpbWVVSW50NjQ6AGIGcHJvdG8z", [file_envoy_config_core_v3_base]);
export type FixedHeapConfig = Message<"envoy.extensions.resource_monitors.fixed_heap.v3.FixedHeapConfig"> & {
  maxHeapSizeBytes: bigint;
  maxHeapSizeBytesRuntime?: RuntimeUInt64 | undefined;
};
export const FixedHeapConfigSchema: GenMessage<FixedHeapConfig> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_resource_monitors_fixed_heap_v3_fixed_heap, 0);
