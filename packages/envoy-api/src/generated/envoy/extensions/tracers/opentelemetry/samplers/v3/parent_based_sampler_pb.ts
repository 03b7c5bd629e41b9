// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { TypedExtensionConfig } from "../../../../../config/core/v3/extension_pb.ts";
import { file_envoy_config_core_v3_extension } from "../../../../../config/core/v3/extension_pb.ts";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_extensions_tracers_opentelemetry_samplers_v3_parent_based_sampler: GenFile = /*@__PURE__*/
  fileDesc("Ck1lbnZveS9leHRlbnNpb25zL3RyYWNlcnMvb3BlbnRlbGVtZXRyeS9zYW1wbGVycy92My9wYXJlbnRfYmFzZWRfc2FtcGxlci5wcm90bxIyZW52b3kuZXh0ZW5zaW9ucy50cmFjZXJzLm9wZW50ZWxlbWV0cnkuc2FtcGxlcnMudjMiXwoYUGFyZW50QmFzZWRTYW1wbGVyQ29uZmlnEkMKD3dyYXBwZWRfc2FtcGxlchgBIAEoCzIqLmVudm95LmNvbmZpZy5jb3JlLnYzLlR5cGVkRXh0ZW5zaW9uQ29uZmlnYgZwcm90bzM", [file_envoy_config_core_v3_extension]);
export type ParentBasedSamplerConfig = Message<"envoy.extensions.tracers.opentelemetry.samplers.v3.ParentBasedSamplerConfig"> & {
  wrappedSampler?: TypedExtensionConfig | undefined;
};
export const ParentBasedSamplerConfigSchema: GenMessage<ParentBasedSamplerConfig> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_tracers_opentelemetry_samplers_v3_parent_based_sampler, 0);
