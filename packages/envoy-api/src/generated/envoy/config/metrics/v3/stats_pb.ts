// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { Address } from "../../core/v3/address_pb.ts";
import { file_envoy_config_core_v3_address } from "../../core/v3/address_pb.ts";
import type { ListStringMatcher, StringMatcher } from "../../../type/matcher/v3/string_pb.ts";
import { file_envoy_type_matcher_v3_string } from "../../../type/matcher/v3/string_pb.ts";
import type { Any } from "@bufbuild/protobuf/wkt";
import { file_google_protobuf_any, file_google_protobuf_wrappers } from "@bufbuild/protobuf/wkt";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_config_metrics_v3_stats: GenFile = /*@__PURE__*/
  fileDesc("CiNlbnZveS9jb25maWcvbWV0cmljcy92My9zdGF0cy5wcm90bxIXZW52b3kuY29uZmlnLm1ldHJpY3MudjMiZgoJU3RhdHNTaW5rEgwKBG5hbWUYASABKAkSLAoMdHlwZWRfY29uZmlnGAMgASgLMhQuZ29vZ2xlLnByb3RvYnVmLkFueUgAOgBCDQoLY29uZmlnX3R5cGVKBAgCEANSBmNvbmZpZyLYAgoLU3RhdHNDb25maWcSOQoKc3RhdHNfdGFncxgBIAMoCzIlLmVudm95LmNvbmZpZy5tZXRyaWNzLnYzLlRhZ1NwZWNpZmllchI4ChR1c2VfYWxsX2RlZmF1bHRfdGFncxgCIAEoCzIaLmdvb2dsZS5wcm90b2J1Zi5Cb29sVmFsdWUSPAoNc3RhdHNfbWF0Y2hlchgDIAEoCzIlLmVudm95LmNvbmZpZy5tZXRyaWNzLnYzLlN0YXRzTWF0Y2hlchJTChloaXN0b2dyYW1fYnVja2V0X3NldHRpbmdzGAQgAygLMjAuZW52b3kuY29uZmlnLm1ldHJpY3MudjMuSGlzdG9ncmFtQnVja2V0U2V0dGluZ3MSPwobYWxsb3dfZGVmYXVsdF90YWdfb3ZlcnJpZGVzGAUgASgLMhouZ29vZ2xlLnByb3RvYnVmLkJvb2xWYWx1ZToAIsEBCgxTdGF0c01hdGNoZXISFAoKcmVqZWN0X2FsbBgBIAEoCEgAEkIKDmV4Y2x1c2lvbl9saXN0GAIgASgLMiguZW52b3kudHlwZS5tYXRjaGVyLnYzLkxpc3RTdHJpbmdNYXRjaGVySAASQgoOaW5jbHVzaW9uX2xpc3QYAyABKAsyKC5lbnZveS50eXBlLm1hdGNoZXIudjMuTGlzdFN0cmluZ01hdGNoZXJIADoAQhEKDXN0YXRzX21hdGNoZXISACJZCgxUYWdTcGVjaWZpZXISEAoIdGFnX25hbWUYASABKAkSEQoFcmVnZXgYAiABKAlCAEgAEhUKC2ZpeGVkX3ZhbHVlGAMgASgJSAA6AEILCgl0YWdfdmFsdWUikQEKF0hpc3RvZ3JhbUJ1Y2tldFNldHRpbmdzEjUKBW1hdGNoGAEgASgLMiQuZW52b3kudHlwZS5tYXRjaGVyLnYzLlN0cmluZ01hdGNoZXJCABIRCgdidWNrZXRzGAIgAygBQgASLAoEYmlucxgDIAEoCzIcLmdvb2dsZS5wcm90b2J1Zi5VSW50MzJWYWx1ZUIAIrEBCgpTdGF0c2RTaW5rEjAKB2FkZHJlc3MYASABKAsyHS5lbnZveS5jb25maWcuY29yZS52My5BZGRyZXNzSAASGgoQdGNwX2NsdXN0ZXJfbmFtZRgCIAEoCUgAEg4KBnByZWZpeBgDIAEoCRItCiVzY2FsZV9oaXN0b2dyYW1fdW5pdHNfdG9fbWlsbGlzZWNvbmRzGAQgASgIOgBCFAoQc3RhdHNkX3NwZWNpZmllchIAIuIBCg1Eb2dTdGF0c2RTaW5rEjAKB2FkZHJlc3MYASABKAsyHS5lbnZveS5jb25maWcuY29yZS52My5BZGRyZXNzSAASDgoGcHJlZml4GAMgASgJEj4KFm1heF9ieXRlc19wZXJfZGF0YWdyYW0YBCABKAsyHC5nb29nbGUucHJvdG9idWYuVUludDY0VmFsdWVCABItCiVzY2FsZV9oaXN0b2dyYW1fdW5pdHNfdG9fbWlsbGlzZWNvbmRzGAUgASgIOgBCGAoUZG9nX3N0YXRzZF9zcGVjaWZpZXISAEoECAIQAyIkCgtIeXN0cml4U2luaxITCgtudW1fYnVja2V0cxgBIAEoAzoAYgZwcm90bzM", [file_envoy_config_core_v3_address, file_envoy_type_matcher_v3_string, file_google_protobuf_any, file_google_protobuf_wrappers]);
export type StatsSink = Message<"envoy.config.metrics.v3.StatsSink"> & {
  name: string;
  configType: {
    value: Any;
    case: "typedConfig";
  } | { case: undefined; value?: undefined };
};
export const StatsSinkSchema: GenMessage<StatsSink> = /*@__PURE__*/
  messageDesc(file_envoy_config_metrics_v3_stats, 0);
export type StatsConfig = Message<"envoy.config.metrics.v3.StatsConfig"> & {
  statsTags: TagSpecifier[];
  useAllDefaultTags?: boolean | undefined;
  statsMatcher?: StatsMatcher | undefined;
  histogramBucketSettings: HistogramBucketSettings[];
  allowDefaultTagOverrides?: boolean | undefined;
};
export const StatsConfigSchema: GenMessage<StatsConfig> = /*@__PURE__*/
  messageDesc(file_envoy_config_metrics_v3_stats, 1);
export type StatsMatcher = Message<"envoy.config.metrics.v3.StatsMatcher"> & {
  statsMatcher: {
    value: boolean;
    case: "rejectAll";
  } | {
    value: ListStringMatcher;
    case: "exclusionList";
  } | {
    value: ListStringMatcher;
    case: "inclusionList";
  } | { case: undefined; value?: undefined };
};
export const StatsMatcherSchema: GenMessage<StatsMatcher> = /*@__PURE__*/
  messageDesc(file_envoy_config_metrics_v3_stats, 2);
export type TagSpecifier = Message<"envoy.config.metrics.v3.TagSpecifier"> & {
  tagName: string;
  tagValue: {
    value: string;
    case: "regex";
  } | {
    value: string;
    case: "fixedValue";
  } | { case: undefined; value?: undefined };
};
export const TagSpecifierSchema: GenMessage<TagSpecifier> = /*@__PURE__*/
  messageDesc(file_envoy_config_metrics_v3_stats, 3);
export type HistogramBucketSettings = Message<"envoy.config.metrics.v3.HistogramBucketSettings"> & {
  match?: StringMatcher | undefined;
  buckets: number[];
  bins?: number | undefined;
};
export const HistogramBucketSettingsSchema: GenMessage<HistogramBucketSettings> = /*@__PURE__*/
  messageDesc(file_envoy_config_metrics_v3_stats, 4);
export type StatsdSink = Message<"envoy.config.metrics.v3.StatsdSink"> & {
  statsdSpecifier: {
    value: Address;
    case: "address";
  } | {
    value: string;
    case: "tcpClusterName";
  } | { case: undefined; value?: undefined };
  prefix: string;
  scaleHistogramUnitsToMilliseconds: boolean;
};
export const StatsdSinkSchema: GenMessage<StatsdSink> = /*@__PURE__*/
  messageDesc(file_envoy_config_metrics_v3_stats, 5);
export type DogStatsdSink = Message<"envoy.config.metrics.v3.DogStatsdSink"> & {
  dogStatsdSpecifier: {
    value: Address;
    case: "address";
  } | { case: undefined; value?: undefined };
  prefix: string;
  maxBytesPerDatagram?: bigint | undefined;
  scaleHistogramUnitsToMilliseconds: boolean;
};
export const DogStatsdSinkSchema: GenMessage<DogStatsdSink> = /*@__PURE__*/
  messageDesc(file_envoy_config_metrics_v3_stats, 6);
export type HystrixSink = Message<"envoy.config.metrics.v3.HystrixSink"> & {
  numBuckets: bigint;
};
export const HystrixSinkSchema: GenMessage<HystrixSink> = /*@__PURE__*/
  messageDesc(file_envoy_config_metrics_v3_stats, 7);
