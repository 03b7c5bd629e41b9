// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { HttpService } from "../../../../../config/core/v3/http_service_pb.ts";
import { file_envoy_config_core_v3_http_service } from "../../../../../config/core/v3/http_service_pb.ts";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_extensions_tracers_opentelemetry_samplers_v3_dynatrace_sampler: GenFile = /*@__PURE__*/
  fileDesc("CkplbnZveS9leHRlbnNpb25zL3RyYWNlcnMvb3BlbnRlbGVtZXRyeS9zYW1wbGVycy92My9keW5hdHJhY2Vfc2FtcGxlci5wcm90bxIyZW52b3kuZXh0ZW5zaW9ucy50cmFjZXJzLm9wZW50ZWxlbWV0cnkuc2FtcGxlcnMudjMilAEKFkR5bmF0cmFjZVNhbXBsZXJDb25maWcSDgoGdGVuYW50GAEgASgJEhIKCmNsdXN0ZXJfaWQYAiABKAUSNwoMaHR0cF9zZXJ2aWNlGAMgASgLMiEuZW52b3kuY29uZmlnLmNvcmUudjMuSHR0cFNlcnZpY2USHQoVcm9vdF9zcGFuc19wZXJfbWludXRlGAQgASgNYgZwcm90bzM", [file_envoy_config_core_v3_http_service]);
export type DynatraceSamplerConfig = Message<"envoy.extensions.tracers.opentelemetry.samplers.v3.DynatraceSamplerConfig"> & {
  tenant: string;
  clusterId: number;
  httpService?: HttpService | undefined;
  rootSpansPerMinute: number;
};
export const DynatraceSamplerConfigSchema: GenMessage<DynatraceSamplerConfig> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_tracers_opentelemetry_samplers_v3_dynatrace_sampler, 0);
