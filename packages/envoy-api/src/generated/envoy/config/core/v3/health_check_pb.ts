// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenEnum, GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { enumDesc, fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { HeaderValueOption, RequestMethod } from "./base_pb.ts";
import { file_envoy_config_core_v3_base } from "./base_pb.ts";
import type { EventServiceConfig } from "./event_service_config_pb.ts";
import { file_envoy_config_core_v3_event_service_config } from "./event_service_config_pb.ts";
import type { TypedExtensionConfig } from "./extension_pb.ts";
import { file_envoy_config_core_v3_extension } from "./extension_pb.ts";
import type { ProxyProtocolConfig } from "./proxy_protocol_pb.ts";
import { file_envoy_config_core_v3_proxy_protocol } from "./proxy_protocol_pb.ts";
import type { StringMatcher } from "../../../type/matcher/v3/string_pb.ts";
import { file_envoy_type_matcher_v3_string } from "../../../type/matcher/v3/string_pb.ts";
import type { CodecClientType } from "../../../type/v3/http_pb.ts";
import { file_envoy_type_v3_http } from "../../../type/v3/http_pb.ts";
import type { Int64Range } from "../../../type/v3/range_pb.ts";
import { file_envoy_type_v3_range } from "../../../type/v3/range_pb.ts";
import type { Any, Duration } from "@bufbuild/protobuf/wkt";
import { file_google_protobuf_any, file_google_protobuf_duration, file_google_protobuf_struct, file_google_protobuf_wrappers } from "@bufbuild/protobuf/wkt";
import type { JsonObject, Message } from "@bufbuild/protobuf";
export const file_envoy_config_core_v3_health_check: GenFile = /*@__PURE__*/
  fileDesc("CidlbnZveS9jb25maWcvY29yZS92My9oZWFsdGhfY2hlY2sucHJvdG8SFGVudm95LmNvbmZpZy5jb3JlLnYzIkkKD0hlYWx0aFN0YXR1c1NldBI2CghzdGF0dXNlcxgBIAMoDjIiLmVudm95LmNvbmZpZy5jb3JlLnYzLkhlYWx0aFN0YXR1c0IAIvUVCgtIZWFsdGhDaGVjaxIMCgRuYW1lGBsgASgJEiwKB3RpbWVvdXQYASABKAsyGS5nb29nbGUucHJvdG9idWYuRHVyYXRpb25CABItCghpbnRlcnZhbBgCIAEoCzIZLmdvb2dsZS5wcm90b2J1Zi5EdXJhdGlvbkIAEjEKDmluaXRpYWxfaml0dGVyGBQgASgLMhkuZ29vZ2xlLnByb3RvYnVmLkR1cmF0aW9uEjIKD2ludGVydmFsX2ppdHRlchgDIAEoCzIZLmdvb2dsZS5wcm90b2J1Zi5EdXJhdGlvbhIfChdpbnRlcnZhbF9qaXR0ZXJfcGVyY2VudBgSIAEoDRI7ChN1bmhlYWx0aHlfdGhyZXNob2xkGAQgASgLMhwuZ29vZ2xlLnByb3RvYnVmLlVJbnQzMlZhbHVlQgASOQoRaGVhbHRoeV90aHJlc2hvbGQYBSABKAsyHC5nb29nbGUucHJvdG9idWYuVUludDMyVmFsdWVCABIuCghhbHRfcG9ydBgGIAEoCzIcLmdvb2dsZS5wcm90b2J1Zi5VSW50MzJWYWx1ZRI0ChByZXVzZV9jb25uZWN0aW9uGAcgASgLMhouZ29vZ2xlLnByb3RvYnVmLkJvb2xWYWx1ZRJOChFodHRwX2hlYWx0aF9jaGVjaxgIIAEoCzIxLmVudm95LmNvbmZpZy5jb3JlLnYzLkhlYWx0aENoZWNrLkh0dHBIZWFsdGhDaGVja0gAEkwKEHRjcF9oZWFsdGhfY2hlY2sYCSABKAsyMC5lbnZveS5jb25maWcuY29yZS52My5IZWFsdGhDaGVjay5UY3BIZWFsdGhDaGVja0gAEk4KEWdycGNfaGVhbHRoX2NoZWNrGAsgASgLMjEuZW52b3kuY29uZmlnLmNvcmUudjMuSGVhbHRoQ2hlY2suR3JwY0hlYWx0aENoZWNrSAASUgoTY3VzdG9tX2hlYWx0aF9jaGVjaxgNIAEoCzIzLmVudm95LmNvbmZpZy5jb3JlLnYzLkhlYWx0aENoZWNrLkN1c3RvbUhlYWx0aENoZWNrSAASOAoTbm9fdHJhZmZpY19pbnRlcnZhbBgMIAEoCzIZLmdvb2dsZS5wcm90b2J1Zi5EdXJhdGlvbkIAEkAKG25vX3RyYWZmaWNfaGVhbHRoeV9pbnRlcnZhbBgYIAEoCzIZLmdvb2dsZS5wcm90b2J1Zi5EdXJhdGlvbkIAEjcKEnVuaGVhbHRoeV9pbnRlcnZhbBgOIAEoCzIZLmdvb2dsZS5wcm90b2J1Zi5EdXJhdGlvbkIAEjwKF3VuaGVhbHRoeV9lZGdlX2ludGVydmFsGA8gASgLMhkuZ29vZ2xlLnByb3RvYnVmLkR1cmF0aW9uQgASOgoVaGVhbHRoeV9lZGdlX2ludGVydmFsGBAgASgLMhkuZ29vZ2xlLnByb3RvYnVmLkR1cmF0aW9uQgASGgoOZXZlbnRfbG9nX3BhdGgYESABKAlCAhgBEkAKDGV2ZW50X2xvZ2dlchgZIAMoCzIqLmVudm95LmNvbmZpZy5jb3JlLnYzLlR5cGVkRXh0ZW5zaW9uQ29uZmlnEj8KDWV2ZW50X3NlcnZpY2UYFiABKAsyKC5lbnZveS5jb25maWcuY29yZS52My5FdmVudFNlcnZpY2VDb25maWcSKAogYWx3YXlzX2xvZ19oZWFsdGhfY2hlY2tfZmFpbHVyZXMYEyABKAgSJwofYWx3YXlzX2xvZ19oZWFsdGhfY2hlY2tfc3VjY2VzcxgaIAEoCBJBCgt0bHNfb3B0aW9ucxgVIAEoCzIsLmVudm95LmNvbmZpZy5jb3JlLnYzLkhlYWx0aENoZWNrLlRsc09wdGlvbnMSQAofdHJhbnNwb3J0X3NvY2tldF9tYXRjaF9jcml0ZXJpYRgXIAEoCzIXLmdvb2dsZS5wcm90b2J1Zi5TdHJ1Y3QaPAoHUGF5bG9hZBIQCgR0ZXh0GAEgASgJQgBIABIQCgZiaW5hcnkYAiABKAxIADoAQgsKB3BheWxvYWQSABq7BQoPSHR0cEhlYWx0aENoZWNrEg4KBGhvc3QYASABKAlCABIOCgRwYXRoGAIgASgJQgASNwoEc2VuZBgDIAEoCzIpLmVudm95LmNvbmZpZy5jb3JlLnYzLkhlYWx0aENoZWNrLlBheWxvYWQSOgoHcmVjZWl2ZRgEIAMoCzIpLmVudm95LmNvbmZpZy5jb3JlLnYzLkhlYWx0aENoZWNrLlBheWxvYWQSPAoUcmVzcG9uc2VfYnVmZmVyX3NpemUYDiABKAsyHC5nb29nbGUucHJvdG9idWYuVUludDY0VmFsdWVCABJJChZyZXF1ZXN0X2hlYWRlcnNfdG9fYWRkGAYgAygLMicuZW52b3kuY29uZmlnLmNvcmUudjMuSGVhZGVyVmFsdWVPcHRpb25CABIjChlyZXF1ZXN0X2hlYWRlcnNfdG9fcmVtb3ZlGAggAygJQgASNAoRZXhwZWN0ZWRfc3RhdHVzZXMYCSADKAsyGS5lbnZveS50eXBlLnYzLkludDY0UmFuZ2USNQoScmV0cmlhYmxlX3N0YXR1c2VzGAwgAygLMhkuZW52b3kudHlwZS52My5JbnQ2NFJhbmdlEjsKEWNvZGVjX2NsaWVudF90eXBlGAogASgOMh4uZW52b3kudHlwZS52My5Db2RlY0NsaWVudFR5cGVCABIZChF1c2VfYWxwbl9wcm90b2NvbBgPIAEoCBJCChRzZXJ2aWNlX25hbWVfbWF0Y2hlchgLIAEoCzIkLmVudm95LnR5cGUubWF0Y2hlci52My5TdHJpbmdNYXRjaGVyEjUKBm1ldGhvZBgNIAEoDjIjLmVudm95LmNvbmZpZy5jb3JlLnYzLlJlcXVlc3RNZXRob2RCADoASgQIBRAGSgQIBxAIUgxzZXJ2aWNlX25hbWVSCXVzZV9odHRwMhrRAQoOVGNwSGVhbHRoQ2hlY2sSNwoEc2VuZBgBIAEoCzIpLmVudm95LmNvbmZpZy5jb3JlLnYzLkhlYWx0aENoZWNrLlBheWxvYWQSOgoHcmVjZWl2ZRgCIAMoCzIpLmVudm95LmNvbmZpZy5jb3JlLnYzLkhlYWx0aENoZWNrLlBheWxvYWQSSAoVcHJveHlfcHJvdG9jb2xfY29uZmlnGAMgASgLMikuZW52b3kuY29uZmlnLmNvcmUudjMuUHJveHlQcm90b2NvbENvbmZpZzoAGiEKEFJlZGlzSGVhbHRoQ2hlY2sSCwoDa2V5GAEgASgJOgAagwEKD0dycGNIZWFsdGhDaGVjaxIUCgxzZXJ2aWNlX25hbWUYASABKAkSEwoJYXV0aG9yaXR5GAIgASgJQgASQwoQaW5pdGlhbF9tZXRhZGF0YRgDIAMoCzInLmVudm95LmNvbmZpZy5jb3JlLnYzLkhlYWRlclZhbHVlT3B0aW9uQgA6ABpwChFDdXN0b21IZWFsdGhDaGVjaxIOCgRuYW1lGAEgASgJQgASLAoMdHlwZWRfY29uZmlnGAMgASgLMhQuZ29vZ2xlLnByb3RvYnVmLkFueUgAOgBCDQoLY29uZmlnX3R5cGVKBAgCEANSBmNvbmZpZxomCgpUbHNPcHRpb25zEhYKDmFscG5fcHJvdG9jb2xzGAEgAygJOgA6AEISCg5oZWFsdGhfY2hlY2tlchIASgQIChALKmAKDEhlYWx0aFN0YXR1cxILCgdVTktOT1dOEAASCwoHSEVBTFRIWRABEg0KCVVOSEVBTFRIWRACEgwKCERSQUlOSU5HEAMSCwoHVElNRU9VVBAEEgwKCERFR1JBREVEEAViBnByb3RvMw", [file_envoy_config_core_v3_base, file_envoy_config_core_v3_event_service_config, file_envoy_config_core_v3_extension, file_envoy_config_core_v3_proxy_protocol, file_envoy_type_matcher_v3_string, file_envoy_type_v3_http, file_envoy_type_v3_range, file_google_protobuf_any, file_google_protobuf_duration, file_google_protobuf_struct, file_google_protobuf_wrappers]);
export type HealthStatusSet = Message<"envoy.config.core.v3.HealthStatusSet"> & {
  statuses: HealthStatus[];
};
export const HealthStatusSetSchema: GenMessage<HealthStatusSet> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_health_check, 0);
export type HealthCheck = Message<"envoy.config.core.v3.HealthCheck"> & {
  name: string;
  timeout?: Duration | undefined;
  interval?: Duration | undefined;
  initialJitter?: Duration | undefined;
  intervalJitter?: Duration | undefined;
  intervalJitterPercent: number;
  unhealthyThreshold?: number | undefined;
  healthyThreshold?: number | undefined;
  altPort?: number | undefined;
  reuseConnection?: boolean | undefined;
  healthChecker: {
    value: HealthCheck_HttpHealthCheck;
    case: "httpHealthCheck";
  } | {
    value: HealthCheck_TcpHealthCheck;
    case: "tcpHealthCheck";
  } | {
    value: HealthCheck_GrpcHealthCheck;
    case: "grpcHealthCheck";
  } | {
    value: HealthCheck_CustomHealthCheck;
    case: "customHealthCheck";
  } | { case: undefined; value?: undefined };
  noTrafficInterval?: Duration | undefined;
  noTrafficHealthyInterval?: Duration | undefined;
  unhealthyInterval?: Duration | undefined;
  unhealthyEdgeInterval?: Duration | undefined;
  healthyEdgeInterval?: Duration | undefined;
/** @deprecated */
  eventLogPath: string;
  eventLogger: TypedExtensionConfig[];
  eventService?: EventServiceConfig | undefined;
  alwaysLogHealthCheckFailures: boolean;
  alwaysLogHealthCheckSuccess: boolean;
  tlsOptions?: HealthCheck_TlsOptions | undefined;
  transportSocketMatchCriteria?: JsonObject | undefined;
};
export const HealthCheckSchema: GenMessage<HealthCheck> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_health_check, 1);
export type HealthCheck_Payload = Message<"envoy.config.core.v3.HealthCheck.Payload"> & {
  payload: {
    value: string;
    case: "text";
  } | {
    value: Uint8Array;
    case: "binary";
  } | { case: undefined; value?: undefined };
};
export const HealthCheck_PayloadSchema: GenMessage<HealthCheck_Payload> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_health_check, 1, 0);
export type HealthCheck_HttpHealthCheck = Message<"envoy.config.core.v3.HealthCheck.HttpHealthCheck"> & {
  host: string;
  path: string;
  send?: HealthCheck_Payload | undefined;
  receive: HealthCheck_Payload[];
  responseBufferSize?: bigint | undefined;
  requestHeadersToAdd: HeaderValueOption[];
  requestHeadersToRemove: string[];
  expectedStatuses: Int64Range[];
  retriableStatuses: Int64Range[];
  codecClientType: CodecClientType;
  useAlpnProtocol: boolean;
  serviceNameMatcher?: StringMatcher | undefined;
  method: RequestMethod;
};
export const HealthCheck_HttpHealthCheckSchema: GenMessage<HealthCheck_HttpHealthCheck> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_health_check, 1, 1);
export type HealthCheck_TcpHealthCheck = Message<"envoy.config.core.v3.HealthCheck.TcpHealthCheck"> & {
  send?: HealthCheck_Payload | undefined;
  receive: HealthCheck_Payload[];
  proxyProtocolConfig?: ProxyProtocolConfig | undefined;
};
export const HealthCheck_TcpHealthCheckSchema: GenMessage<HealthCheck_TcpHealthCheck> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_health_check, 1, 2);
export type HealthCheck_RedisHealthCheck = Message<"envoy.config.core.v3.HealthCheck.RedisHealthCheck"> & {
  key: string;
};
export const HealthCheck_RedisHealthCheckSchema: GenMessage<HealthCheck_RedisHealthCheck> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_health_check, 1, 3);
export type HealthCheck_GrpcHealthCheck = Message<"envoy.config.core.v3.HealthCheck.GrpcHealthCheck"> & {
  serviceName: string;
  authority: string;
  initialMetadata: HeaderValueOption[];
};
export const HealthCheck_GrpcHealthCheckSchema: GenMessage<HealthCheck_GrpcHealthCheck> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_health_check, 1, 4);
export type HealthCheck_CustomHealthCheck = Message<"envoy.config.core.v3.HealthCheck.CustomHealthCheck"> & {
  name: string;
  configType: {
    value: Any;
    case: "typedConfig";
  } | { case: undefined; value?: undefined };
};
export const HealthCheck_CustomHealthCheckSchema: GenMessage<HealthCheck_CustomHealthCheck> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_health_check, 1, 5);
export type HealthCheck_TlsOptions = Message<"envoy.config.core.v3.HealthCheck.TlsOptions"> & {
  alpnProtocols: string[];
};
export const HealthCheck_TlsOptionsSchema: GenMessage<HealthCheck_TlsOptions> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_health_check, 1, 6);
export enum HealthStatus {
  UNKNOWN = 0,
  HEALTHY = 1,
  UNHEALTHY = 2,
  DRAINING = 3,
  TIMEOUT = 4,
  DEGRADED = 5,
}
export const HealthStatusSchema: GenEnum<HealthStatus> = /*@__PURE__*/
  enumDesc(file_envoy_config_core_v3_health_check, 0);
