// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenEnum, GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { enumDesc, fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { TypedExtensionConfig } from "./extension_pb.ts";
import { file_envoy_config_core_v3_extension } from "./extension_pb.ts";
import type { StringMatcher } from "../../../type/matcher/v3/string_pb.ts";
import { file_envoy_type_matcher_v3_string } from "../../../type/matcher/v3/string_pb.ts";
import type { Percent } from "../../../type/v3/percent_pb.ts";
import { file_envoy_type_v3_percent } from "../../../type/v3/percent_pb.ts";
import type { Duration } from "@bufbuild/protobuf/wkt";
import { file_google_protobuf_duration, file_google_protobuf_wrappers } from "@bufbuild/protobuf/wkt";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_config_core_v3_protocol: GenFile = /*@__PURE__*/
  fileDesc("CiNlbnZveS9jb25maWcvY29yZS92My9wcm90b2NvbC5wcm90bxIUZW52b3kuY29uZmlnLmNvcmUudjMiFgoSVGNwUHJvdG9jb2xPcHRpb25zOgAifwoVUXVpY0tlZXBBbGl2ZVNldHRpbmdzEi8KDG1heF9pbnRlcnZhbBgBIAEoCzIZLmdvb2dsZS5wcm90b2J1Zi5EdXJhdGlvbhI1ChBpbml0aWFsX2ludGVydmFsGAIgASgLMhkuZ29vZ2xlLnByb3RvYnVmLkR1cmF0aW9uQgAiowkKE1F1aWNQcm90b2NvbE9wdGlvbnMSPgoWbWF4X2NvbmN1cnJlbnRfc3RyZWFtcxgBIAEoCzIcLmdvb2dsZS5wcm90b2J1Zi5VSW50MzJWYWx1ZUIAEkIKGmluaXRpYWxfc3RyZWFtX3dpbmRvd19zaXplGAIgASgLMhwuZ29vZ2xlLnByb3RvYnVmLlVJbnQzMlZhbHVlQgASRgoeaW5pdGlhbF9jb25uZWN0aW9uX3dpbmRvd19zaXplGAMgASgLMhwuZ29vZ2xlLnByb3RvYnVmLlVJbnQzMlZhbHVlQgASTgombnVtX3RpbWVvdXRzX3RvX3RyaWdnZXJfcG9ydF9taWdyYXRpb24YBCABKAsyHC5nb29nbGUucHJvdG9idWYuVUludDMyVmFsdWVCABJJChRjb25uZWN0aW9uX2tlZXBhbGl2ZRgFIAEoCzIrLmVudm95LmNvbmZpZy5jb3JlLnYzLlF1aWNLZWVwQWxpdmVTZXR0aW5ncxIaChJjb25uZWN0aW9uX29wdGlvbnMYBiABKAkSIQoZY2xpZW50X2Nvbm5lY3Rpb25fb3B0aW9ucxgHIAEoCRI5ChRpZGxlX25ldHdvcmtfdGltZW91dBgIIAEoCzIZLmdvb2dsZS5wcm90b2J1Zi5EdXJhdGlvbkIAEjcKEW1heF9wYWNrZXRfbGVuZ3RoGAkgASgLMhwuZ29vZ2xlLnByb3RvYnVmLlVJbnQ2NFZhbHVlEkgKFGNsaWVudF9wYWNrZXRfd3JpdGVyGAogASgLMiouZW52b3kuY29uZmlnLmNvcmUudjMuVHlwZWRFeHRlbnNpb25Db25maWcSYwoUY29ubmVjdGlvbl9taWdyYXRpb24YCyABKAsyRS5lbnZveS5jb25maWcuY29yZS52My5RdWljUHJvdG9jb2xPcHRpb25zLkNvbm5lY3Rpb25NaWdyYXRpb25TZXR0aW5ncxI9ChhtZW1vcnlfcmVkdWN0aW9uX3RpbWVvdXQYDCABKAsyGS5nb29nbGUucHJvdG9idWYuRHVyYXRpb25CABIwCgxlbmFibGVfc2NvbmUYDSABKAsyGi5nb29nbGUucHJvdG9idWYuQm9vbFZhbHVlGtECChtDb25uZWN0aW9uTWlncmF0aW9uU2V0dGluZ3MShQEKGG1pZ3JhdGVfaWRsZV9jb25uZWN0aW9ucxgBIAEoCzJjLmVudm95LmNvbmZpZy5jb3JlLnYzLlF1aWNQcm90b2NvbE9wdGlvbnMuQ29ubmVjdGlvbk1pZ3JhdGlvblNldHRpbmdzLk1pZ3JhdGVJZGxlQ29ubmVjdGlvblNldHRpbmdzEkQKH21heF90aW1lX29uX25vbl9kZWZhdWx0X25ldHdvcmsYAiABKAsyGS5nb29nbGUucHJvdG9idWYuRHVyYXRpb25CABpkCh1NaWdyYXRlSWRsZUNvbm5lY3Rpb25TZXR0aW5ncxJDCh5tYXhfaWRsZV90aW1lX2JlZm9yZV9taWdyYXRpb24YASABKAsyGS5nb29nbGUucHJvdG9idWYuRHVyYXRpb25CACJyChtVcHN0cmVhbUh0dHBQcm90b2NvbE9wdGlvbnMSEAoIYXV0b19zbmkYASABKAgSGwoTYXV0b19zYW5fdmFsaWRhdGlvbhgCIAEoCBIiChhvdmVycmlkZV9hdXRvX3NuaV9oZWFkZXIYAyABKAlCADoAIoIDCh5BbHRlcm5hdGVQcm90b2NvbHNDYWNoZU9wdGlvbnMSDgoEbmFtZRgBIAEoCUIAEjMKC21heF9lbnRyaWVzGAIgASgLMhwuZ29vZ2xlLnByb3RvYnVmLlVJbnQzMlZhbHVlQgASSgoWa2V5X3ZhbHVlX3N0b3JlX2NvbmZpZxgDIAEoCzIqLmVudm95LmNvbmZpZy5jb3JlLnYzLlR5cGVkRXh0ZW5zaW9uQ29uZmlnEm8KFHByZXBvcHVsYXRlZF9lbnRyaWVzGAQgAygLMlEuZW52b3kuY29uZmlnLmNvcmUudjMuQWx0ZXJuYXRlUHJvdG9jb2xzQ2FjaGVPcHRpb25zLkFsdGVybmF0ZVByb3RvY29sc0NhY2hlRW50cnkSGgoSY2Fub25pY2FsX3N1ZmZpeGVzGAUgAygJGkIKHEFsdGVybmF0ZVByb3RvY29sc0NhY2hlRW50cnkSEgoIaG9zdG5hbWUYASABKAlCABIOCgRwb3J0GAIgASgNQgAi/AQKE0h0dHBQcm90b2NvbE9wdGlvbnMSLwoMaWRsZV90aW1lb3V0GAEgASgLMhkuZ29vZ2xlLnByb3RvYnVmLkR1cmF0aW9uEjoKF21heF9jb25uZWN0aW9uX2R1cmF0aW9uGAMgASgLMhkuZ29vZ2xlLnByb3RvYnVmLkR1cmF0aW9uEj4KHm1heF9jb25uZWN0aW9uX2R1cmF0aW9uX2ppdHRlchgIIAEoCzIWLmVudm95LnR5cGUudjMuUGVyY2VudBI5ChFtYXhfaGVhZGVyc19jb3VudBgCIAEoCzIcLmdvb2dsZS5wcm90b2J1Zi5VSW50MzJWYWx1ZUIAEj8KF21heF9yZXNwb25zZV9oZWFkZXJzX2tiGAcgASgLMhwuZ29vZ2xlLnByb3RvYnVmLlVJbnQzMlZhbHVlQgASNgoTbWF4X3N0cmVhbV9kdXJhdGlvbhgEIAEoCzIZLmdvb2dsZS5wcm90b2J1Zi5EdXJhdGlvbhJvCh9oZWFkZXJzX3dpdGhfdW5kZXJzY29yZXNfYWN0aW9uGAUgASgOMkYuZW52b3kuY29uZmlnLmNvcmUudjMuSHR0cFByb3RvY29sT3B0aW9ucy5IZWFkZXJzV2l0aFVuZGVyc2NvcmVzQWN0aW9uEkEKG21heF9yZXF1ZXN0c19wZXJfY29ubmVjdGlvbhgGIAEoCzIcLmdvb2dsZS5wcm90b2J1Zi5VSW50MzJWYWx1ZSJOChxIZWFkZXJzV2l0aFVuZGVyc2NvcmVzQWN0aW9uEgkKBUFMTE9XEAASEgoOUkVKRUNUX1JFUVVFU1QQARIPCgtEUk9QX0hFQURFUhACOgAingYKFEh0dHAxUHJvdG9jb2xPcHRpb25zEjYKEmFsbG93X2Fic29sdXRlX3VybBgBIAEoCzIaLmdvb2dsZS5wcm90b2J1Zi5Cb29sVmFsdWUSFgoOYWNjZXB0X2h0dHBfMTAYAiABKAgSIAoYZGVmYXVsdF9ob3N0X2Zvcl9odHRwXzEwGAMgASgJElUKEWhlYWRlcl9rZXlfZm9ybWF0GAQgASgLMjouZW52b3kuY29uZmlnLmNvcmUudjMuSHR0cDFQcm90b2NvbE9wdGlvbnMuSGVhZGVyS2V5Rm9ybWF0EhcKD2VuYWJsZV90cmFpbGVycxgFIAEoCBIcChRhbGxvd19jaHVua2VkX2xlbmd0aBgGIAEoCBJRCi1vdmVycmlkZV9zdHJlYW1fZXJyb3Jfb25faW52YWxpZF9odHRwX21lc3NhZ2UYByABKAsyGi5nb29nbGUucHJvdG9idWYuQm9vbFZhbHVlEiAKGHNlbmRfZnVsbHlfcXVhbGlmaWVkX3VybBgIIAEoCBI4ChB1c2VfYmFsc2FfcGFyc2VyGAkgASgLMhouZ29vZ2xlLnByb3RvYnVmLkJvb2xWYWx1ZUICGAESHgoUYWxsb3dfY3VzdG9tX21ldGhvZHMYCiABKAhCABJEChZpZ25vcmVfaHR0cF8xMV91cGdyYWRlGAsgAygLMiQuZW52b3kudHlwZS5tYXRjaGVyLnYzLlN0cmluZ01hdGNoZXIa7gEKD0hlYWRlcktleUZvcm1hdBJnChFwcm9wZXJfY2FzZV93b3JkcxgBIAEoCzJKLmVudm95LmNvbmZpZy5jb3JlLnYzLkh0dHAxUHJvdG9jb2xPcHRpb25zLkhlYWRlcktleUZvcm1hdC5Qcm9wZXJDYXNlV29yZHNIABJIChJzdGF0ZWZ1bF9mb3JtYXR0ZXIYCCABKAsyKi5lbnZveS5jb25maWcuY29yZS52My5UeXBlZEV4dGVuc2lvbkNvbmZpZ0gAGhMKD1Byb3BlckNhc2VXb3JkczoAOgBCEQoNaGVhZGVyX2Zvcm1hdBIAOgAi4AEKEUtlZXBhbGl2ZVNldHRpbmdzEi0KCGludGVydmFsGAEgASgLMhkuZ29vZ2xlLnByb3RvYnVmLkR1cmF0aW9uQgASLAoHdGltZW91dBgCIAEoCzIZLmdvb2dsZS5wcm90b2J1Zi5EdXJhdGlvbkIAEi8KD2ludGVydmFsX2ppdHRlchgDIAEoCzIWLmVudm95LnR5cGUudjMuUGVyY2VudBI9Chhjb25uZWN0aW9uX2lkbGVfaW50ZXJ2YWwYBCABKAsyGS5nb29nbGUucHJvdG9idWYuRHVyYXRpb25CACKXDAoUSHR0cDJQcm90b2NvbE9wdGlvbnMSNgoQaHBhY2tfdGFibGVfc2l6ZRgBIAEoCzIcLmdvb2dsZS5wcm90b2J1Zi5VSW50MzJWYWx1ZRI+ChZtYXhfY29uY3VycmVudF9zdHJlYW1zGAIgASgLMhwuZ29vZ2xlLnByb3RvYnVmLlVJbnQzMlZhbHVlQgASQgoaaW5pdGlhbF9zdHJlYW1fd2luZG93X3NpemUYAyABKAsyHC5nb29nbGUucHJvdG9idWYuVUludDMyVmFsdWVCABJGCh5pbml0aWFsX2Nvbm5lY3Rpb25fd2luZG93X3NpemUYBCABKAsyHC5nb29nbGUucHJvdG9idWYuVUludDMyVmFsdWVCABIVCg1hbGxvd19jb25uZWN0GAUgASgIEhYKDmFsbG93X21ldGFkYXRhGAYgASgIEjsKE21heF9vdXRib3VuZF9mcmFtZXMYByABKAsyHC5nb29nbGUucHJvdG9idWYuVUludDMyVmFsdWVCABJDChttYXhfb3V0Ym91bmRfY29udHJvbF9mcmFtZXMYCCABKAsyHC5nb29nbGUucHJvdG9idWYuVUludDMyVmFsdWVCABJXCjFtYXhfY29uc2VjdXRpdmVfaW5ib3VuZF9mcmFtZXNfd2l0aF9lbXB0eV9wYXlsb2FkGAkgASgLMhwuZ29vZ2xlLnByb3RvYnVmLlVJbnQzMlZhbHVlEkwKJm1heF9pbmJvdW5kX3ByaW9yaXR5X2ZyYW1lc19wZXJfc3RyZWFtGAogASgLMhwuZ29vZ2xlLnByb3RvYnVmLlVJbnQzMlZhbHVlElwKNG1heF9pbmJvdW5kX3dpbmRvd191cGRhdGVfZnJhbWVzX3Blcl9kYXRhX2ZyYW1lX3NlbnQYCyABKAsyHC5nb29nbGUucHJvdG9idWYuVUludDMyVmFsdWVCABIyCiZzdHJlYW1fZXJyb3Jfb25faW52YWxpZF9odHRwX21lc3NhZ2luZxgMIAEoCEICGAESUQotb3ZlcnJpZGVfc3RyZWFtX2Vycm9yX29uX2ludmFsaWRfaHR0cF9tZXNzYWdlGA4gASgLMhouZ29vZ2xlLnByb3RvYnVmLkJvb2xWYWx1ZRJgChpjdXN0b21fc2V0dGluZ3NfcGFyYW1ldGVycxgNIAMoCzI8LmVudm95LmNvbmZpZy5jb3JlLnYzLkh0dHAyUHJvdG9jb2xPcHRpb25zLlNldHRpbmdzUGFyYW1ldGVyEkUKFGNvbm5lY3Rpb25fa2VlcGFsaXZlGA8gASgLMicuZW52b3kuY29uZmlnLmNvcmUudjMuS2VlcGFsaXZlU2V0dGluZ3MSNwoRdXNlX29naHR0cDJfY29kZWMYECABKAsyGi5nb29nbGUucHJvdG9idWYuQm9vbFZhbHVlQgASNwoRbWF4X21ldGFkYXRhX3NpemUYESABKAsyHC5nb29nbGUucHJvdG9idWYuVUludDY0VmFsdWUSOwoXZW5hYmxlX2h1ZmZtYW5fZW5jb2RpbmcYEiABKAsyGi5nb29nbGUucHJvdG9idWYuQm9vbFZhbHVlEkAKGG1heF9oZWFkZXJfZmllbGRfc2l6ZV9rYhgTIAEoCzIcLmdvb2dsZS5wcm90b2J1Zi5VSW50MzJWYWx1ZUIAEjUKEWRpc2FsbG93X29ic190ZXh0GBQgASgLMhouZ29vZ2xlLnByb3RvYnVmLkJvb2xWYWx1ZRI4ChJzdHJlYW1fcmVzZXRfYnVyc3QYFSABKAsyHC5nb29nbGUucHJvdG9idWYuVUludDY0VmFsdWUSNwoRc3RyZWFtX3Jlc2V0X3JhdGUYFiABKAsyHC5nb29nbGUucHJvdG9idWYuVUludDY0VmFsdWUaeAoRU2V0dGluZ3NQYXJhbWV0ZXISMgoKaWRlbnRpZmllchgBIAEoCzIcLmdvb2dsZS5wcm90b2J1Zi5VSW50MzJWYWx1ZUIAEi0KBXZhbHVlGAIgASgLMhwuZ29vZ2xlLnByb3RvYnVmLlVJbnQzMlZhbHVlQgA6ADoAImMKE0dycGNQcm90b2NvbE9wdGlvbnMSSgoWaHR0cDJfcHJvdG9jb2xfb3B0aW9ucxgBIAEoCzIqLmVudm95LmNvbmZpZy5jb3JlLnYzLkh0dHAyUHJvdG9jb2xPcHRpb25zOgAi8AIKFEh0dHAzUHJvdG9jb2xPcHRpb25zEkgKFXF1aWNfcHJvdG9jb2xfb3B0aW9ucxgBIAEoCzIpLmVudm95LmNvbmZpZy5jb3JlLnYzLlF1aWNQcm90b2NvbE9wdGlvbnMSUQotb3ZlcnJpZGVfc3RyZWFtX2Vycm9yX29uX2ludmFsaWRfaHR0cF9tZXNzYWdlGAIgASgLMhouZ29vZ2xlLnByb3RvYnVmLkJvb2xWYWx1ZRIgChZhbGxvd19leHRlbmRlZF9jb25uZWN0GAUgASgIQgASFgoOYWxsb3dfbWV0YWRhdGEYBiABKAgSFQoNZGlzYWJsZV9xcGFjaxgHIAEoCBIzCitkaXNhYmxlX2Nvbm5lY3Rpb25fZmxvd19jb250cm9sX2Zvcl9zdHJlYW1zGAggASgIEjUKEWRpc2FsbG93X29ic190ZXh0GAkgASgLMhouZ29vZ2xlLnByb3RvYnVmLkJvb2xWYWx1ZSJnChpTY2hlbWVIZWFkZXJUcmFuc2Zvcm1hdGlvbhIfChNzY2hlbWVfdG9fb3ZlcndyaXRlGAEgASgJQgBIABIWCg5tYXRjaF91cHN0cmVhbRgCIAEoCEIQCg50cmFuc2Zvcm1hdGlvbmIGcHJvdG8z", [file_envoy_config_core_v3_extension, file_envoy_type_matcher_v3_string, file_envoy_type_v3_percent, file_google_protobuf_duration, file_google_protobuf_wrappers]);
export type TcpProtocolOptions = Message<"envoy.config.core.v3.TcpProtocolOptions"> & {
};
export const TcpProtocolOptionsSchema: GenMessage<TcpProtocolOptions> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_protocol, 0);
export type QuicKeepAliveSettings = Message<"envoy.config.core.v3.QuicKeepAliveSettings"> & {
  maxInterval?: Duration | undefined;
  initialInterval?: Duration | undefined;
};
export const QuicKeepAliveSettingsSchema: GenMessage<QuicKeepAliveSettings> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_protocol, 1);
export type QuicProtocolOptions = Message<"envoy.config.core.v3.QuicProtocolOptions"> & {
  maxConcurrentStreams?: number | undefined;
  initialStreamWindowSize?: number | undefined;
  initialConnectionWindowSize?: number | undefined;
  numTimeoutsToTriggerPortMigration?: number | undefined;
  connectionKeepalive?: QuicKeepAliveSettings | undefined;
  connectionOptions: string;
  clientConnectionOptions: string;
  idleNetworkTimeout?: Duration | undefined;
  maxPacketLength?: bigint | undefined;
  clientPacketWriter?: TypedExtensionConfig | undefined;
  connectionMigration?: QuicProtocolOptions_ConnectionMigrationSettings | undefined;
  memoryReductionTimeout?: Duration | undefined;
  enableScone?: boolean | undefined;
};
export const QuicProtocolOptionsSchema: GenMessage<QuicProtocolOptions> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_protocol, 2);
export type QuicProtocolOptions_ConnectionMigrationSettings = Message<"envoy.config.core.v3.QuicProtocolOptions.ConnectionMigrationSettings"> & {
  migrateIdleConnections?: QuicProtocolOptions_ConnectionMigrationSettings_MigrateIdleConnectionSettings | undefined;
  maxTimeOnNonDefaultNetwork?: Duration | undefined;
};
export const QuicProtocolOptions_ConnectionMigrationSettingsSchema: GenMessage<QuicProtocolOptions_ConnectionMigrationSettings> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_protocol, 2, 0);
export type QuicProtocolOptions_ConnectionMigrationSettings_MigrateIdleConnectionSettings = Message<"envoy.config.core.v3.QuicProtocolOptions.ConnectionMigrationSettings.MigrateIdleConnectionSettings"> & {
  maxIdleTimeBeforeMigration?: Duration | undefined;
};
export const QuicProtocolOptions_ConnectionMigrationSettings_MigrateIdleConnectionSettingsSchema: GenMessage<QuicProtocolOptions_ConnectionMigrationSettings_MigrateIdleConnectionSettings> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_protocol, 2, 0, 0);
export type UpstreamHttpProtocolOptions = Message<"envoy.config.core.v3.UpstreamHttpProtocolOptions"> & {
  autoSni: boolean;
  autoSanValidation: boolean;
  overrideAutoSniHeader: string;
};
export const UpstreamHttpProtocolOptionsSchema: GenMessage<UpstreamHttpProtocolOptions> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_protocol, 3);
export type AlternateProtocolsCacheOptions = Message<"envoy.config.core.v3.AlternateProtocolsCacheOptions"> & {
  name: string;
  maxEntries?: number | undefined;
  keyValueStoreConfig?: TypedExtensionConfig | undefined;
  prepopulatedEntries: AlternateProtocolsCacheOptions_AlternateProtocolsCacheEntry[];
  canonicalSuffixes: string[];
};
export const AlternateProtocolsCacheOptionsSchema: GenMessage<AlternateProtocolsCacheOptions> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_protocol, 4);
export type AlternateProtocolsCacheOptions_AlternateProtocolsCacheEntry = Message<"envoy.config.core.v3.AlternateProtocolsCacheOptions.AlternateProtocolsCacheEntry"> & {
  hostname: string;
  port: number;
};
export const AlternateProtocolsCacheOptions_AlternateProtocolsCacheEntrySchema: GenMessage<AlternateProtocolsCacheOptions_AlternateProtocolsCacheEntry> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_protocol, 4, 0);
export type HttpProtocolOptions = Message<"envoy.config.core.v3.HttpProtocolOptions"> & {
  idleTimeout?: Duration | undefined;
  maxConnectionDuration?: Duration | undefined;
  maxConnectionDurationJitter?: Percent | undefined;
  maxHeadersCount?: number | undefined;
  maxResponseHeadersKb?: number | undefined;
  maxStreamDuration?: Duration | undefined;
  headersWithUnderscoresAction: HttpProtocolOptions_HeadersWithUnderscoresAction;
  maxRequestsPerConnection?: number | undefined;
};
export const HttpProtocolOptionsSchema: GenMessage<HttpProtocolOptions> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_protocol, 5);
export enum HttpProtocolOptions_HeadersWithUnderscoresAction {
  ALLOW = 0,
  REJECT_REQUEST = 1,
  DROP_HEADER = 2,
}
export const HttpProtocolOptions_HeadersWithUnderscoresActionSchema: GenEnum<HttpProtocolOptions_HeadersWithUnderscoresAction> = /*@__PURE__*/
  enumDesc(file_envoy_config_core_v3_protocol, 5, 0);
export type Http1ProtocolOptions = Message<"envoy.config.core.v3.Http1ProtocolOptions"> & {
  allowAbsoluteUrl?: boolean | undefined;
  acceptHttp10: boolean;
  defaultHostForHttp10: string;
  headerKeyFormat?: Http1ProtocolOptions_HeaderKeyFormat | undefined;
  enableTrailers: boolean;
  allowChunkedLength: boolean;
  overrideStreamErrorOnInvalidHttpMessage?: boolean | undefined;
  sendFullyQualifiedUrl: boolean;
/** @deprecated */
  useBalsaParser?: boolean | undefined;
  allowCustomMethods: boolean;
  ignoreHttp11Upgrade: StringMatcher[];
};
export const Http1ProtocolOptionsSchema: GenMessage<Http1ProtocolOptions> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_protocol, 6);
export type Http1ProtocolOptions_HeaderKeyFormat = Message<"envoy.config.core.v3.Http1ProtocolOptions.HeaderKeyFormat"> & {
  headerFormat: {
    value: Http1ProtocolOptions_HeaderKeyFormat_ProperCaseWords;
    case: "properCaseWords";
  } | {
    value: TypedExtensionConfig;
    case: "statefulFormatter";
  } | { case: undefined; value?: undefined };
};
export const Http1ProtocolOptions_HeaderKeyFormatSchema: GenMessage<Http1ProtocolOptions_HeaderKeyFormat> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_protocol, 6, 0);
export type Http1ProtocolOptions_HeaderKeyFormat_ProperCaseWords = Message<"envoy.config.core.v3.Http1ProtocolOptions.HeaderKeyFormat.ProperCaseWords"> & {
};
export const Http1ProtocolOptions_HeaderKeyFormat_ProperCaseWordsSchema: GenMessage<Http1ProtocolOptions_HeaderKeyFormat_ProperCaseWords> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_protocol, 6, 0, 0);
export type KeepaliveSettings = Message<"envoy.config.core.v3.KeepaliveSettings"> & {
  interval?: Duration | undefined;
  timeout?: Duration | undefined;
  intervalJitter?: Percent | undefined;
  connectionIdleInterval?: Duration | undefined;
};
export const KeepaliveSettingsSchema: GenMessage<KeepaliveSettings> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_protocol, 7);
export type Http2ProtocolOptions = Message<"envoy.config.core.v3.Http2ProtocolOptions"> & {
  hpackTableSize?: number | undefined;
  maxConcurrentStreams?: number | undefined;
  initialStreamWindowSize?: number | undefined;
  initialConnectionWindowSize?: number | undefined;
  allowConnect: boolean;
  allowMetadata: boolean;
  maxOutboundFrames?: number | undefined;
  maxOutboundControlFrames?: number | undefined;
  maxConsecutiveInboundFramesWithEmptyPayload?: number | undefined;
  maxInboundPriorityFramesPerStream?: number | undefined;
  maxInboundWindowUpdateFramesPerDataFrameSent?: number | undefined;
/** @deprecated */
  streamErrorOnInvalidHttpMessaging: boolean;
  overrideStreamErrorOnInvalidHttpMessage?: boolean | undefined;
  customSettingsParameters: Http2ProtocolOptions_SettingsParameter[];
  connectionKeepalive?: KeepaliveSettings | undefined;
  useOghttp2Codec?: boolean | undefined;
  maxMetadataSize?: bigint | undefined;
  enableHuffmanEncoding?: boolean | undefined;
  maxHeaderFieldSizeKb?: number | undefined;
  disallowObsText?: boolean | undefined;
  streamResetBurst?: bigint | undefined;
  streamResetRate?: bigint | undefined;
};
export const Http2ProtocolOptionsSchema: GenMessage<Http2ProtocolOptions> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_protocol, 8);
export type Http2ProtocolOptions_SettingsParameter = Message<"envoy.config.core.v3.Http2ProtocolOptions.SettingsParameter"> & {
  identifier?: number | undefined;
  value?: number | undefined;
};
export const Http2ProtocolOptions_SettingsParameterSchema: GenMessage<Http2ProtocolOptions_SettingsParameter> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_protocol, 8, 0);
export type GrpcProtocolOptions = Message<"envoy.config.core.v3.GrpcProtocolOptions"> & {
  http2ProtocolOptions?: Http2ProtocolOptions | undefined;
};
export const GrpcProtocolOptionsSchema: GenMessage<GrpcProtocolOptions> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_protocol, 9);
export type Http3ProtocolOptions = Message<"envoy.config.core.v3.Http3ProtocolOptions"> & {
  quicProtocolOptions?: QuicProtocolOptions | undefined;
  overrideStreamErrorOnInvalidHttpMessage?: boolean | undefined;
  allowExtendedConnect: boolean;
  allowMetadata: boolean;
  disableQpack: boolean;
  disableConnectionFlowControlForStreams: boolean;
  disallowObsText?: boolean | undefined;
};
export const Http3ProtocolOptionsSchema: GenMessage<Http3ProtocolOptions> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_protocol, 10);
export type SchemeHeaderTransformation = Message<"envoy.config.core.v3.SchemeHeaderTransformation"> & {
  transformation: {
    value: string;
    case: "schemeToOverwrite";
  } | { case: undefined; value?: undefined };
  matchUpstream: boolean;
};
export const SchemeHeaderTransformationSchema: GenMessage<SchemeHeaderTransformation> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_protocol, 11);
