// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { CelExpression } from "../../../../../../xds/type/v3/cel_pb.ts";
import { file_xds_type_v3_cel } from "../../../../../../xds/type/v3/cel_pb.ts";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_extensions_tracers_opentelemetry_samplers_v3_cel_sampler: GenFile = /*@__PURE__*/
  fileDesc("CkRlbnZveS9leHRlbnNpb25zL3RyYWNlcnMvb3BlbnRlbGVtZXRyeS9zYW1wbGVycy92My9jZWxfc2FtcGxlci5wcm90bxIyZW52b3kuZXh0ZW5zaW9ucy50cmFjZXJzLm9wZW50ZWxlbWV0cnkuc2FtcGxlcnMudjMiRAoQQ0VMU2FtcGxlckNvbmZpZxIwCgpleHByZXNzaW9uGAEgASgLMhoueGRzLnR5cGUudjMuQ2VsRXhwcmVzc2lvbkIAYgZwcm90bzM", [file_xds_type_v3_cel]);
export type CELSamplerConfig = Message<"envoy.extensions.tracers.opentelemetry.samplers.v3.CELSamplerConfig"> & {
  expression?: CelExpression | undefined;
};
export const CELSamplerConfigSchema: GenMessage<CELSamplerConfig> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_tracers_opentelemetry_samplers_v3_cel_sampler, 0);
