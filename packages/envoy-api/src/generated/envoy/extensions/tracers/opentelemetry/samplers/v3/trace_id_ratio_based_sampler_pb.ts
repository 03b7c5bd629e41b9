// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { FractionalPercent } from "../../../../../type/v3/percent_pb.ts";
import { file_envoy_type_v3_percent } from "../../../../../type/v3/percent_pb.ts";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_extensions_tracers_opentelemetry_samplers_v3_trace_id_ratio_based_sampler: GenFile = /*@__PURE__*/
  fileDesc("ClVlbnZveS9leHRlbnNpb25zL3RyYWNlcnMvb3BlbnRlbGVtZXRyeS9zYW1wbGVycy92My90cmFjZV9pZF9yYXRpb19iYXNlZF9zYW1wbGVyLnByb3RvEjJlbnZveS5leHRlbnNpb25zLnRyYWNlcnMub3BlbnRlbGVtZXRyeS5zYW1wbGVycy52MyJfCh5UcmFjZUlkUmF0aW9CYXNlZFNhbXBsZXJDb25maWcSPQoTc2FtcGxpbmdfcGVyY2VudGFnZRgBIAEoCzIgLmVudm95LnR5cGUudjMuRnJhY3Rpb25hbFBlcmNlbnRiBnByb3RvMw", [file_envoy_type_v3_percent]);
export type TraceIdRatioBasedSamplerConfig = Message<"envoy.extensions.tracers.opentelemetry.samplers.v3.TraceIdRatioBasedSamplerConfig"> & {
  samplingPercentage?: FractionalPercent | undefined;
};
export const TraceIdRatioBasedSamplerConfigSchema: GenMessage<TraceIdRatioBasedSamplerConfig> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_tracers_opentelemetry_samplers_v3_trace_id_ratio_based_sampler, 0);
