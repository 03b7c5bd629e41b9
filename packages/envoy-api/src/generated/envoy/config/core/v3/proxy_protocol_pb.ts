// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenEnum, GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { enumDesc, fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { SubstitutionFormatString } from "./substitution_format_string_pb.ts";
import { file_envoy_config_core_v3_substitution_format_string } from "./substitution_format_string_pb.ts";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_config_core_v3_proxy_protocol: GenFile = /*@__PURE__*/
  fileDesc("CillbnZveS9jb25maWcvY29yZS92My9wcm94eV9wcm90b2NvbC5wcm90bxIUZW52b3kuY29uZmlnLmNvcmUudjMivwEKHFByb3h5UHJvdG9jb2xQYXNzVGhyb3VnaFRMVnMSWAoKbWF0Y2hfdHlwZRgBIAEoDjJELmVudm95LmNvbmZpZy5jb3JlLnYzLlByb3h5UHJvdG9jb2xQYXNzVGhyb3VnaFRMVnMuUGFzc1RMVnNNYXRjaFR5cGUSEgoIdGx2X3R5cGUYAiADKA1CACIxChFQYXNzVExWc01hdGNoVHlwZRIPCgtJTkNMVURFX0FMTBAAEgsKB0lOQ0xVREUQASJwCghUbHZFbnRyeRIOCgR0eXBlGAEgASgNQgASDQoFdmFsdWUYAiABKAwSRQoNZm9ybWF0X3N0cmluZxgDIAEoCzIuLmVudm95LmNvbmZpZy5jb3JlLnYzLlN1YnN0aXR1dGlvbkZvcm1hdFN0cmluZyL3AQoTUHJveHlQcm90b2NvbENvbmZpZxJCCgd2ZXJzaW9uGAEgASgOMjEuZW52b3kuY29uZmlnLmNvcmUudjMuUHJveHlQcm90b2NvbENvbmZpZy5WZXJzaW9uEk0KEXBhc3NfdGhyb3VnaF90bHZzGAIgASgLMjIuZW52b3kuY29uZmlnLmNvcmUudjMuUHJveHlQcm90b2NvbFBhc3NUaHJvdWdoVExWcxIyCgphZGRlZF90bHZzGAMgAygLMh4uZW52b3kuY29uZmlnLmNvcmUudjMuVGx2RW50cnkiGQoHVmVyc2lvbhIGCgJWMRAAEgYKAlYyEAEiQwoNUGVySG9zdENvbmZpZxIyCgphZGRlZF90bHZzGAEgAygLMh4uZW52b3kuY29uZmlnLmNvcmUudjMuVGx2RW50cnliBnByb3RvMw", [file_envoy_config_core_v3_substitution_format_string]);
export type ProxyProtocolPassThroughTLVs = Message<"envoy.config.core.v3.ProxyProtocolPassThroughTLVs"> & {
  matchType: ProxyProtocolPassThroughTLVs_PassTLVsMatchType;
  tlvType: number[];
};
export const ProxyProtocolPassThroughTLVsSchema: GenMessage<ProxyProtocolPassThroughTLVs> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_proxy_protocol, 0);
export enum ProxyProtocolPassThroughTLVs_PassTLVsMatchType {
  INCLUDE_ALL = 0,
  INCLUDE = 1,
}
export const ProxyProtocolPassThroughTLVs_PassTLVsMatchTypeSchema: GenEnum<ProxyProtocolPassThroughTLVs_PassTLVsMatchType> = /*@__PURE__*/
  enumDesc(file_envoy_config_core_v3_proxy_protocol, 0, 0);
export type TlvEntry = Message<"envoy.config.core.v3.TlvEntry"> & {
  type: number;
  value: Uint8Array;
  formatString?: SubstitutionFormatString | undefined;
};
export const TlvEntrySchema: GenMessage<TlvEntry> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_proxy_protocol, 1);
export type ProxyProtocolConfig = Message<"envoy.config.core.v3.ProxyProtocolConfig"> & {
  version: ProxyProtocolConfig_Version;
  passThroughTlvs?: ProxyProtocolPassThroughTLVs | undefined;
  addedTlvs: TlvEntry[];
};
export const ProxyProtocolConfigSchema: GenMessage<ProxyProtocolConfig> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_proxy_protocol, 2);
export enum ProxyProtocolConfig_Version {
  V1 = 0,
  V2 = 1,
}
export const ProxyProtocolConfig_VersionSchema: GenEnum<ProxyProtocolConfig_Version> = /*@__PURE__*/
  enumDesc(file_envoy_config_core_v3_proxy_protocol, 2, 0);
export type PerHostConfig = Message<"envoy.config.core.v3.PerHostConfig"> & {
  addedTlvs: TlvEntry[];
};
export const PerHostConfigSchema: GenMessage<PerHostConfig> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_proxy_protocol, 3);
