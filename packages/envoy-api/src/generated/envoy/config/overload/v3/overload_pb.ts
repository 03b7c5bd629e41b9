// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenEnum, GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { enumDesc, fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { Percent } from "../../../type/v3/percent_pb.ts";
import { file_envoy_type_v3_percent } from "../../../type/v3/percent_pb.ts";
import type { Any, Duration } from "@bufbuild/protobuf/wkt";
import { file_google_protobuf_any, file_google_protobuf_duration, file_google_protobuf_wrappers } from "@bufbuild/protobuf/wkt";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_config_overload_v3_overload: GenFile = /*@__PURE__*/
  fileDesc("CidlbnZveS9jb25maWcvb3ZlcmxvYWQvdjMvb3ZlcmxvYWQucHJvdG8SGGVudm95LmNvbmZpZy5vdmVybG9hZC52MyJuCg9SZXNvdXJjZU1vbml0b3ISDgoEbmFtZRgBIAEoCUIAEiwKDHR5cGVkX2NvbmZpZxgDIAEoCzIULmdvb2dsZS5wcm90b2J1Zi5BbnlIADoAQg0KC2NvbmZpZ190eXBlSgQIAhADUgZjb25maWciJQoQVGhyZXNob2xkVHJpZ2dlchIPCgV2YWx1ZRgBIAEoAUIAOgAiTAoNU2NhbGVkVHJpZ2dlchIbChFzY2FsaW5nX3RocmVzaG9sZBgBIAEoAUIAEh4KFHNhdHVyYXRpb25fdGhyZXNob2xkGAIgASgBQgAiqgEKB1RyaWdnZXISDgoEbmFtZRgBIAEoCUIAEj8KCXRocmVzaG9sZBgCIAEoCzIqLmVudm95LmNvbmZpZy5vdmVybG9hZC52My5UaHJlc2hvbGRUcmlnZ2VySAASOQoGc2NhbGVkGAMgASgLMicuZW52b3kuY29uZmlnLm92ZXJsb2FkLnYzLlNjYWxlZFRyaWdnZXJIADoAQhEKDXRyaWdnZXJfb25lb2YSACKoBAofU2NhbGVUaW1lcnNPdmVybG9hZEFjdGlvbkNvbmZpZxJjChN0aW1lcl9zY2FsZV9mYWN0b3JzGAEgAygLMkQuZW52b3kuY29uZmlnLm92ZXJsb2FkLnYzLlNjYWxlVGltZXJzT3ZlcmxvYWRBY3Rpb25Db25maWcuU2NhbGVUaW1lckIAGtYBCgpTY2FsZVRpbWVyElQKBXRpbWVyGAEgASgOMkMuZW52b3kuY29uZmlnLm92ZXJsb2FkLnYzLlNjYWxlVGltZXJzT3ZlcmxvYWRBY3Rpb25Db25maWcuVGltZXJUeXBlQgASMAoLbWluX3RpbWVvdXQYAiABKAsyGS5nb29nbGUucHJvdG9idWYuRHVyYXRpb25IABIrCgltaW5fc2NhbGUYAyABKAsyFi5lbnZveS50eXBlLnYzLlBlcmNlbnRIAEITCg9vdmVybG9hZF9hZGp1c3QSACLGAQoJVGltZXJUeXBlEg8KC1VOU1BFQ0lGSUVEEAASIwofSFRUUF9ET1dOU1RSRUFNX0NPTk5FQ1RJT05fSURMRRABEh8KG0hUVFBfRE9XTlNUUkVBTV9TVFJFQU1fSURMRRACEhwKGFRSQU5TUE9SVF9TT0NLRVRfQ09OTkVDVBADEiIKHkhUVFBfRE9XTlNUUkVBTV9DT05ORUNUSU9OX01BWBAEEiAKHEhUVFBfRE9XTlNUUkVBTV9TVFJFQU1fRkxVU0gQBSKHAQoQU2hyaW5rSGVhcENvbmZpZxIzCg50aW1lcl9pbnRlcnZhbBgBIAEoCzIZLmdvb2dsZS5wcm90b2J1Zi5EdXJhdGlvbkIAEj4KGG1heF91bmZyZWVkX21lbW9yeV9ieXRlcxgCIAEoCzIcLmdvb2dsZS5wcm90b2J1Zi5VSW50NjRWYWx1ZSKFAQoOT3ZlcmxvYWRBY3Rpb24SDgoEbmFtZRgBIAEoCUIAEjUKCHRyaWdnZXJzGAIgAygLMiEuZW52b3kuY29uZmlnLm92ZXJsb2FkLnYzLlRyaWdnZXJCABIqCgx0eXBlZF9jb25maWcYAyABKAsyFC5nb29nbGUucHJvdG9idWYuQW55OgAiVgoNTG9hZFNoZWRQb2ludBIOCgRuYW1lGAEgASgJQgASNQoIdHJpZ2dlcnMYAiADKAsyIS5lbnZveS5jb25maWcub3ZlcmxvYWQudjMuVHJpZ2dlckIAIkYKE0J1ZmZlckZhY3RvcnlDb25maWcSLwolbWluaW11bV9hY2NvdW50X3RvX3RyYWNrX3Bvd2VyX29mX3R3bxgBIAEoDUIAItsCCg9PdmVybG9hZE1hbmFnZXISMwoQcmVmcmVzaF9pbnRlcnZhbBgBIAEoCzIZLmdvb2dsZS5wcm90b2J1Zi5EdXJhdGlvbhJGChFyZXNvdXJjZV9tb25pdG9ycxgCIAMoCzIpLmVudm95LmNvbmZpZy5vdmVybG9hZC52My5SZXNvdXJjZU1vbml0b3JCABI5CgdhY3Rpb25zGAMgAygLMiguZW52b3kuY29uZmlnLm92ZXJsb2FkLnYzLk92ZXJsb2FkQWN0aW9uEkAKD2xvYWRzaGVkX3BvaW50cxgFIAMoCzInLmVudm95LmNvbmZpZy5vdmVybG9hZC52My5Mb2FkU2hlZFBvaW50EkwKFWJ1ZmZlcl9mYWN0b3J5X2NvbmZpZxgEIAEoCzItLmVudm95LmNvbmZpZy5vdmVybG9hZC52My5CdWZmZXJGYWN0b3J5Q29uZmlnOgBiBnByb3RvMw", [file_envoy_type_v3_percent, file_google_protobuf_any, file_google_protobuf_duration, file_google_protobuf_wrappers]);
export type ResourceMonitor = Message<"envoy.config.overload.v3.ResourceMonitor"> & {
  name: string;
  configType: {
    value: Any;
    case: "typedConfig";
  } | { case: undefined; value?: undefined };
};
export const ResourceMonitorSchema: GenMessage<ResourceMonitor> = /*@__PURE__*/
  messageDesc(file_envoy_config_overload_v3_overload, 0);
export type ThresholdTrigger = Message<"envoy.config.overload.v3.ThresholdTrigger"> & {
  value: number;
};
export const ThresholdTriggerSchema: GenMessage<ThresholdTrigger> = /*@__PURE__*/
  messageDesc(file_envoy_config_overload_v3_overload, 1);
export type ScaledTrigger = Message<"envoy.config.overload.v3.ScaledTrigger"> & {
  scalingThreshold: number;
  saturationThreshold: number;
};
export const ScaledTriggerSchema: GenMessage<ScaledTrigger> = /*@__PURE__*/
  messageDesc(file_envoy_config_overload_v3_overload, 2);
export type Trigger = Message<"envoy.config.overload.v3.Trigger"> & {
  name: string;
  triggerOneof: {
    value: ThresholdTrigger;
    case: "threshold";
  } | {
    value: ScaledTrigger;
    case: "scaled";
  } | { case: undefined; value?: undefined };
};
export const TriggerSchema: GenMessage<Trigger> = /*@__PURE__*/
  messageDesc(file_envoy_config_overload_v3_overload, 3);
export type ScaleTimersOverloadActionConfig = Message<"envoy.config.overload.v3.ScaleTimersOverloadActionConfig"> & {
  timerScaleFactors: ScaleTimersOverloadActionConfig_ScaleTimer[];
};
export const ScaleTimersOverloadActionConfigSchema: GenMessage<ScaleTimersOverloadActionConfig> = /*@__PURE__*/
  messageDesc(file_envoy_config_overload_v3_overload, 4);
export type ScaleTimersOverloadActionConfig_ScaleTimer = Message<"envoy.config.overload.v3.ScaleTimersOverloadActionConfig.ScaleTimer"> & {
  timer: ScaleTimersOverloadActionConfig_TimerType;
  overloadAdjust: {
    value: Duration;
    case: "minTimeout";
  } | {
    value: Percent;
    case: "minScale";
  } | { case: undefined; value?: undefined };
};
export const ScaleTimersOverloadActionConfig_ScaleTimerSchema: GenMessage<ScaleTimersOverloadActionConfig_ScaleTimer> = /*@__PURE__*/
  messageDesc(file_envoy_config_overload_v3_overload, 4, 0);
export enum ScaleTimersOverloadActionConfig_TimerType {
  UNSPECIFIED = 0,
  HTTP_DOWNSTREAM_CONNECTION_IDLE = 1,
  HTTP_DOWNSTREAM_STREAM_IDLE = 2,
  TRANSPORT_SOCKET_CONNECT = 3,
  HTTP_DOWNSTREAM_CONNECTION_MAX = 4,
  HTTP_DOWNSTREAM_STREAM_FLUSH = 5,
}
export const ScaleTimersOverloadActionConfig_TimerTypeSchema: GenEnum<ScaleTimersOverloadActionConfig_TimerType> = /*@__PURE__*/
  enumDesc(file_envoy_config_overload_v3_overload, 4, 0);
export type ShrinkHeapConfig = Message<"envoy.config.overload.v3.ShrinkHeapConfig"> & {
  timerInterval?: Duration | undefined;
  maxUnfreedMemoryBytes?: bigint | undefined;
};
export const ShrinkHeapConfigSchema: GenMessage<ShrinkHeapConfig> = /*@__PURE__*/
  messageDesc(file_envoy_config_overload_v3_overload, 5);
export type OverloadAction = Message<"envoy.config.overload.v3.OverloadAction"> & {
  name: string;
  triggers: Trigger[];
  typedConfig?: Any | undefined;
};
export const OverloadActionSchema: GenMessage<OverloadAction> = /*@__PURE__*/
  messageDesc(file_envoy_config_overload_v3_overload, 6);
export type LoadShedPoint = Message<"envoy.config.overload.v3.LoadShedPoint"> & {
  name: string;
  triggers: Trigger[];
};
export const LoadShedPointSchema: GenMessage<LoadShedPoint> = /*@__PURE__*/
  messageDesc(file_envoy_config_overload_v3_overload, 7);
export type BufferFactoryConfig = Message<"envoy.config.overload.v3.BufferFactoryConfig"> & {
  minimumAccountToTrackPowerOfTwo: number;
};
export const BufferFactoryConfigSchema: GenMessage<BufferFactoryConfig> = /*@__PURE__*/
  messageDesc(file_envoy_config_overload_v3_overload, 8);
export type OverloadManager = Message<"envoy.config.overload.v3.OverloadManager"> & {
  refreshInterval?: Duration | undefined;
  resourceMonitors: ResourceMonitor[];
  actions: OverloadAction[];
  loadshedPoints: LoadShedPoint[];
  bufferFactoryConfig?: BufferFactoryConfig | undefined;
};
export const OverloadManagerSchema: GenMessage<OverloadManager> = /*@__PURE__*/
  messageDesc(file_envoy_config_overload_v3_overload, 9);
