// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenEnum, GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { enumDesc, fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { RuntimeUInt32 } from "../../core/v3/base_pb.ts";
import { file_envoy_config_core_v3_base } from "../../core/v3/base_pb.ts";
import type { HeaderMatcher } from "../../route/v3/route_components_pb.ts";
import { file_envoy_config_route_v3_route_components } from "../../route/v3/route_components_pb.ts";
import type { AccessLogType } from "../../../data/accesslog/v3/accesslog_pb.ts";
import { file_envoy_data_accesslog_v3_accesslog } from "../../../data/accesslog/v3/accesslog_pb.ts";
import type { MetadataMatcher } from "../../../type/matcher/v3/metadata_pb.ts";
import { file_envoy_type_matcher_v3_metadata } from "../../../type/matcher/v3/metadata_pb.ts";
import type { FractionalPercent } from "../../../type/v3/percent_pb.ts";
import { file_envoy_type_v3_percent } from "../../../type/v3/percent_pb.ts";
import type { Any } from "@bufbuild/protobuf/wkt";
import { file_google_protobuf_any, file_google_protobuf_wrappers } from "@bufbuild/protobuf/wkt";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_config_accesslog_v3_accesslog: GenFile = /*@__PURE__*/
  fileDesc("CillbnZveS9jb25maWcvYWNjZXNzbG9nL3YzL2FjY2Vzc2xvZy5wcm90bxIZZW52b3kuY29uZmlnLmFjY2Vzc2xvZy52MyKiAQoJQWNjZXNzTG9nEgwKBG5hbWUYASABKAkSOgoGZmlsdGVyGAIgASgLMiouZW52b3kuY29uZmlnLmFjY2Vzc2xvZy52My5BY2Nlc3NMb2dGaWx0ZXISLAoMdHlwZWRfY29uZmlnGAQgASgLMhQuZ29vZ2xlLnByb3RvYnVmLkFueUgAOgBCDQoLY29uZmlnX3R5cGVKBAgDEARSBmNvbmZpZyK/BwoPQWNjZXNzTG9nRmlsdGVyEkkKEnN0YXR1c19jb2RlX2ZpbHRlchgBIAEoCzIrLmVudm95LmNvbmZpZy5hY2Nlc3Nsb2cudjMuU3RhdHVzQ29kZUZpbHRlckgAEkQKD2R1cmF0aW9uX2ZpbHRlchgCIAEoCzIpLmVudm95LmNvbmZpZy5hY2Nlc3Nsb2cudjMuRHVyYXRpb25GaWx0ZXJIABJSChdub3RfaGVhbHRoX2NoZWNrX2ZpbHRlchgDIAEoCzIvLmVudm95LmNvbmZpZy5hY2Nlc3Nsb2cudjMuTm90SGVhbHRoQ2hlY2tGaWx0ZXJIABJGChB0cmFjZWFibGVfZmlsdGVyGAQgASgLMiouZW52b3kuY29uZmlnLmFjY2Vzc2xvZy52My5UcmFjZWFibGVGaWx0ZXJIABJCCg5ydW50aW1lX2ZpbHRlchgFIAEoCzIoLmVudm95LmNvbmZpZy5hY2Nlc3Nsb2cudjMuUnVudGltZUZpbHRlckgAEjoKCmFuZF9maWx0ZXIYBiABKAsyJC5lbnZveS5jb25maWcuYWNjZXNzbG9nLnYzLkFuZEZpbHRlckgAEjgKCW9yX2ZpbHRlchgHIAEoCzIjLmVudm95LmNvbmZpZy5hY2Nlc3Nsb2cudjMuT3JGaWx0ZXJIABJACg1oZWFkZXJfZmlsdGVyGAggASgLMicuZW52b3kuY29uZmlnLmFjY2Vzc2xvZy52My5IZWFkZXJGaWx0ZXJIABJNChRyZXNwb25zZV9mbGFnX2ZpbHRlchgJIAEoCzItLmVudm95LmNvbmZpZy5hY2Nlc3Nsb2cudjMuUmVzcG9uc2VGbGFnRmlsdGVySAASSQoSZ3JwY19zdGF0dXNfZmlsdGVyGAogASgLMisuZW52b3kuY29uZmlnLmFjY2Vzc2xvZy52My5HcnBjU3RhdHVzRmlsdGVySAASRgoQZXh0ZW5zaW9uX2ZpbHRlchgLIAEoCzIqLmVudm95LmNvbmZpZy5hY2Nlc3Nsb2cudjMuRXh0ZW5zaW9uRmlsdGVySAASRAoPbWV0YWRhdGFfZmlsdGVyGAwgASgLMikuZW52b3kuY29uZmlnLmFjY2Vzc2xvZy52My5NZXRhZGF0YUZpbHRlckgAEkMKD2xvZ190eXBlX2ZpbHRlchgNIAEoCzIoLmVudm95LmNvbmZpZy5hY2Nlc3Nsb2cudjMuTG9nVHlwZUZpbHRlckgAOgBCFAoQZmlsdGVyX3NwZWNpZmllchIAIq4BChBDb21wYXJpc29uRmlsdGVyEjwKAm9wGAEgASgOMi4uZW52b3kuY29uZmlnLmFjY2Vzc2xvZy52My5Db21wYXJpc29uRmlsdGVyLk9wQgASNAoFdmFsdWUYAiABKAsyIy5lbnZveS5jb25maWcuY29yZS52My5SdW50aW1lVUludDMyQgAiJAoCT3ASBgoCRVEQABIGCgJHRRABEgYKAkxFEAISBgoCTkUQAzoAIlcKEFN0YXR1c0NvZGVGaWx0ZXISQQoKY29tcGFyaXNvbhgBIAEoCzIrLmVudm95LmNvbmZpZy5hY2Nlc3Nsb2cudjMuQ29tcGFyaXNvbkZpbHRlckIAOgAiVQoORHVyYXRpb25GaWx0ZXISQQoKY29tcGFyaXNvbhgBIAEoCzIrLmVudm95LmNvbmZpZy5hY2Nlc3Nsb2cudjMuQ29tcGFyaXNvbkZpbHRlckIAOgAiGAoUTm90SGVhbHRoQ2hlY2tGaWx0ZXI6ACITCg9UcmFjZWFibGVGaWx0ZXI6ACKHAQoNUnVudGltZUZpbHRlchIVCgtydW50aW1lX2tleRgBIAEoCUIAEjkKD3BlcmNlbnRfc2FtcGxlZBgCIAEoCzIgLmVudm95LnR5cGUudjMuRnJhY3Rpb25hbFBlcmNlbnQSIgoadXNlX2luZGVwZW5kZW50X3JhbmRvbW5lc3MYAyABKAg6ACJMCglBbmRGaWx0ZXISPQoHZmlsdGVycxgBIAMoCzIqLmVudm95LmNvbmZpZy5hY2Nlc3Nsb2cudjMuQWNjZXNzTG9nRmlsdGVyQgA6ACJLCghPckZpbHRlchI9CgdmaWx0ZXJzGAIgAygLMiouZW52b3kuY29uZmlnLmFjY2Vzc2xvZy52My5BY2Nlc3NMb2dGaWx0ZXJCADoAIkgKDEhlYWRlckZpbHRlchI2CgZoZWFkZXIYASABKAsyJC5lbnZveS5jb25maWcucm91dGUudjMuSGVhZGVyTWF0Y2hlckIAOgAiJwoSUmVzcG9uc2VGbGFnRmlsdGVyEg8KBWZsYWdzGAEgAygJQgA6ACKoAwoQR3JwY1N0YXR1c0ZpbHRlchJGCghzdGF0dXNlcxgBIAMoDjIyLmVudm95LmNvbmZpZy5hY2Nlc3Nsb2cudjMuR3JwY1N0YXR1c0ZpbHRlci5TdGF0dXNCABIPCgdleGNsdWRlGAIgASgIIrgCCgZTdGF0dXMSBgoCT0sQABIMCghDQU5DRUxFRBABEgsKB1VOS05PV04QAhIUChBJTlZBTElEX0FSR1VNRU5UEAMSFQoRREVBRExJTkVfRVhDRUVERUQQBBINCglOT1RfRk9VTkQQBRISCg5BTFJFQURZX0VYSVNUUxAGEhUKEVBFUk1JU1NJT05fREVOSUVEEAcSFgoSUkVTT1VSQ0VfRVhIQVVTVEVEEAgSFwoTRkFJTEVEX1BSRUNPTkRJVElPThAJEgsKB0FCT1JURUQQChIQCgxPVVRfT0ZfUkFOR0UQCxIRCg1VTklNUExFTUVOVEVEEAwSDAoISU5URVJOQUwQDRIPCgtVTkFWQUlMQUJMRRAOEg0KCURBVEFfTE9TUxAPEhMKD1VOQVVUSEVOVElDQVRFRBAQOgAihwEKDk1ldGFkYXRhRmlsdGVyEjcKB21hdGNoZXIYASABKAsyJi5lbnZveS50eXBlLm1hdGNoZXIudjMuTWV0YWRhdGFNYXRjaGVyEjoKFm1hdGNoX2lmX2tleV9ub3RfZm91bmQYAiABKAsyGi5nb29nbGUucHJvdG9idWYuQm9vbFZhbHVlOgAiWQoNTG9nVHlwZUZpbHRlchI3CgV0eXBlcxgBIAMoDjImLmVudm95LmRhdGEuYWNjZXNzbG9nLnYzLkFjY2Vzc0xvZ1R5cGVCABIPCgdleGNsdWRlGAIgASgIImwKD0V4dGVuc2lvbkZpbHRlchIMCgRuYW1lGAEgASgJEiwKDHR5cGVkX2NvbmZpZxgDIAEoCzIULmdvb2dsZS5wcm90b2J1Zi5BbnlIADoAQg0KC2NvbmZpZ190eXBlSgQIAhADUgZjb25maWdiBnByb3RvMw", [file_envoy_config_core_v3_base, file_envoy_config_route_v3_route_components, file_envoy_data_accesslog_v3_accesslog, file_envoy_type_matcher_v3_metadata, file_envoy_type_v3_percent, file_google_protobuf_any, file_google_protobuf_wrappers]);
export type AccessLog = Message<"envoy.config.accesslog.v3.AccessLog"> & {
  name: string;
  filter?: AccessLogFilter | undefined;
  configType: {
    value: Any;
    case: "typedConfig";
  } | { case: undefined; value?: undefined };
};
export const AccessLogSchema: GenMessage<AccessLog> = /*@__PURE__*/
  messageDesc(file_envoy_config_accesslog_v3_accesslog, 0);
export type AccessLogFilter = Message<"envoy.config.accesslog.v3.AccessLogFilter"> & {
  filterSpecifier: {
    value: StatusCodeFilter;
    case: "statusCodeFilter";
  } | {
    value: DurationFilter;
    case: "durationFilter";
  } | {
    value: NotHealthCheckFilter;
    case: "notHealthCheckFilter";
  } | {
    value: TraceableFilter;
    case: "traceableFilter";
  } | {
    value: RuntimeFilter;
    case: "runtimeFilter";
  } | {
    value: AndFilter;
    case: "andFilter";
  } | {
    value: OrFilter;
    case: "orFilter";
  } | {
    value: HeaderFilter;
    case: "headerFilter";
  } | {
    value: ResponseFlagFilter;
    case: "responseFlagFilter";
  } | {
    value: GrpcStatusFilter;
    case: "grpcStatusFilter";
  } | {
    value: ExtensionFilter;
    case: "extensionFilter";
  } | {
    value: MetadataFilter;
    case: "metadataFilter";
  } | {
    value: LogTypeFilter;
    case: "logTypeFilter";
  } | { case: undefined; value?: undefined };
};
export const AccessLogFilterSchema: GenMessage<AccessLogFilter> = /*@__PURE__*/
  messageDesc(file_envoy_config_accesslog_v3_accesslog, 1);
export type ComparisonFilter = Message<"envoy.config.accesslog.v3.ComparisonFilter"> & {
  op: ComparisonFilter_Op;
  value?: RuntimeUInt32 | undefined;
};
export const ComparisonFilterSchema: GenMessage<ComparisonFilter> = /*@__PURE__*/
  messageDesc(file_envoy_config_accesslog_v3_accesslog, 2);
export enum ComparisonFilter_Op {
  EQ = 0,
  GE = 1,
  LE = 2,
  NE = 3,
}
export const ComparisonFilter_OpSchema: GenEnum<ComparisonFilter_Op> = /*@__PURE__*/
  enumDesc(file_envoy_config_accesslog_v3_accesslog, 2, 0);
export type StatusCodeFilter = Message<"envoy.config.accesslog.v3.StatusCodeFilter"> & {
  comparison?: ComparisonFilter | undefined;
};
export const StatusCodeFilterSchema: GenMessage<StatusCodeFilter> = /*@__PURE__*/
  messageDesc(file_envoy_config_accesslog_v3_accesslog, 3);
export type DurationFilter = Message<"envoy.config.accesslog.v3.DurationFilter"> & {
  comparison?: ComparisonFilter | undefined;
};
export const DurationFilterSchema: GenMessage<DurationFilter> = /*@__PURE__*/
  messageDesc(file_envoy_config_accesslog_v3_accesslog, 4);
export type NotHealthCheckFilter = Message<"envoy.config.accesslog.v3.NotHealthCheckFilter"> & {
};
export const NotHealthCheckFilterSchema: GenMessage<NotHealthCheckFilter> = /*@__PURE__*/
  messageDesc(file_envoy_config_accesslog_v3_accesslog, 5);
export type TraceableFilter = Message<"envoy.config.accesslog.v3.TraceableFilter"> & {
};
export const TraceableFilterSchema: GenMessage<TraceableFilter> = /*@__PURE__*/
  messageDesc(file_envoy_config_accesslog_v3_accesslog, 6);
export type RuntimeFilter = Message<"envoy.config.accesslog.v3.RuntimeFilter"> & {
  runtimeKey: string;
  percentSampled?: FractionalPercent | undefined;
  useIndependentRandomness: boolean;
};
export const RuntimeFilterSchema: GenMessage<RuntimeFilter> = /*@__PURE__*/
  messageDesc(file_envoy_config_accesslog_v3_accesslog, 7);
export type AndFilter = Message<"envoy.config.accesslog.v3.AndFilter"> & {
  filters: AccessLogFilter[];
};
export const AndFilterSchema: GenMessage<AndFilter> = /*@__PURE__*/
  messageDesc(file_envoy_config_accesslog_v3_accesslog, 8);
export type OrFilter = Message<"envoy.config.accesslog.v3.OrFilter"> & {
  filters: AccessLogFilter[];
};
export const OrFilterSchema: GenMessage<OrFilter> = /*@__PURE__*/
  messageDesc(file_envoy_config_accesslog_v3_accesslog, 9);
export type HeaderFilter = Message<"envoy.config.accesslog.v3.HeaderFilter"> & {
  header?: HeaderMatcher | undefined;
};
export const HeaderFilterSchema: GenMessage<HeaderFilter> = /*@__PURE__*/
  messageDesc(file_envoy_config_accesslog_v3_accesslog, 10);
export type ResponseFlagFilter = Message<"envoy.config.accesslog.v3.ResponseFlagFilter"> & {
  flags: string[];
};
export const ResponseFlagFilterSchema: GenMessage<ResponseFlagFilter> = /*@__PURE__*/
  messageDesc(file_envoy_config_accesslog_v3_accesslog, 11);
export type GrpcStatusFilter = Message<"envoy.config.accesslog.v3.GrpcStatusFilter"> & {
  statuses: GrpcStatusFilter_Status[];
  exclude: boolean;
};
export const GrpcStatusFilterSchema: GenMessage<GrpcStatusFilter> = /*@__PURE__*/
  messageDesc(file_envoy_config_accesslog_v3_accesslog, 12);
export enum GrpcStatusFilter_Status {
  OK = 0,
  CANCELED = 1,
  UNKNOWN = 2,
  INVALID_ARGUMENT = 3,
  DEADLINE_EXCEEDED = 4,
  NOT_FOUND = 5,
  ALREADY_EXISTS = 6,
  PERMISSION_DENIED = 7,
  RESOURCE_EXHAUSTED = 8,
  FAILED_PRECONDITION = 9,
  ABORTED = 10,
  OUT_OF_RANGE = 11,
  UNIMPLEMENTED = 12,
  INTERNAL = 13,
  UNAVAILABLE = 14,
  DATA_LOSS = 15,
  UNAUTHENTICATED = 16,
}
export const GrpcStatusFilter_StatusSchema: GenEnum<GrpcStatusFilter_Status> = /*@__PURE__*/
  enumDesc(file_envoy_config_accesslog_v3_accesslog, 12, 0);
export type MetadataFilter = Message<"envoy.config.accesslog.v3.MetadataFilter"> & {
  matcher?: MetadataMatcher | undefined;
  matchIfKeyNotFound?: boolean | undefined;
};
export const MetadataFilterSchema: GenMessage<MetadataFilter> = /*@__PURE__*/
  messageDesc(file_envoy_config_accesslog_v3_accesslog, 13);
export type LogTypeFilter = Message<"envoy.config.accesslog.v3.LogTypeFilter"> & {
  types: AccessLogType[];
  exclude: boolean;
};
export const LogTypeFilterSchema: GenMessage<LogTypeFilter> = /*@__PURE__*/
  messageDesc(file_envoy_config_accesslog_v3_accesslog, 14);
export type ExtensionFilter = Message<"envoy.config.accesslog.v3.ExtensionFilter"> & {
  name: string;
  configType: {
    value: Any;
    case: "typedConfig";
  } | { case: undefined; value?: undefined };
};
export const ExtensionFilterSchema: GenMessage<ExtensionFilter> = /*@__PURE__*/
  messageDesc(file_envoy_config_accesslog_v3_accesslog, 15);
