// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { DataSource, HeaderValue, RetryPolicy } from "./base_pb.ts";
import { file_envoy_config_core_v3_base } from "./base_pb.ts";
import type { Any, Duration, Empty } from "@bufbuild/protobuf/wkt";
import { file_google_protobuf_any, file_google_protobuf_duration, file_google_protobuf_empty, file_google_protobuf_struct, file_google_protobuf_wrappers } from "@bufbuild/protobuf/wkt";
import type { JsonObject, Message } from "@bufbuild/protobuf";
export const file_envoy_config_core_v3_grpc_service: GenFile = /*@__PURE__*/
  fileDesc("CidlbnZveS9jb25maWcvY29yZS92My9ncnBjX3NlcnZpY2UucHJvdG8SFGVudm95LmNvbmZpZy5jb3JlLnYzIoEYCgtHcnBjU2VydmljZRJBCgplbnZveV9ncnBjGAEgASgLMisuZW52b3kuY29uZmlnLmNvcmUudjMuR3JwY1NlcnZpY2UuRW52b3lHcnBjSAASQwoLZ29vZ2xlX2dycGMYAiABKAsyLC5lbnZveS5jb25maWcuY29yZS52My5HcnBjU2VydmljZS5Hb29nbGVHcnBjSAASKgoHdGltZW91dBgDIAEoCzIZLmdvb2dsZS5wcm90b2J1Zi5EdXJhdGlvbhI7ChBpbml0aWFsX21ldGFkYXRhGAUgAygLMiEuZW52b3kuY29uZmlnLmNvcmUudjMuSGVhZGVyVmFsdWUSNwoMcmV0cnlfcG9saWN5GAYgASgLMiEuZW52b3kuY29uZmlnLmNvcmUudjMuUmV0cnlQb2xpY3ka0QEKCUVudm95R3JwYxIWCgxjbHVzdGVyX25hbWUYASABKAlCABITCglhdXRob3JpdHkYAiABKAlCABI3CgxyZXRyeV9wb2xpY3kYAyABKAsyIS5lbnZveS5jb25maWcuY29yZS52My5SZXRyeVBvbGljeRJAChptYXhfcmVjZWl2ZV9tZXNzYWdlX2xlbmd0aBgEIAEoCzIcLmdvb2dsZS5wcm90b2J1Zi5VSW50MzJWYWx1ZRIaChJza2lwX2Vudm95X2hlYWRlcnMYBSABKAg6ABrVEwoKR29vZ2xlR3JwYxIUCgp0YXJnZXRfdXJpGAEgASgJQgASXAoTY2hhbm5lbF9jcmVkZW50aWFscxgCIAEoCzI/LmVudm95LmNvbmZpZy5jb3JlLnYzLkdycGNTZXJ2aWNlLkdvb2dsZUdycGMuQ2hhbm5lbENyZWRlbnRpYWxzEjgKGmNoYW5uZWxfY3JlZGVudGlhbHNfcGx1Z2luGAkgAygLMhQuZ29vZ2xlLnByb3RvYnVmLkFueRJWChBjYWxsX2NyZWRlbnRpYWxzGAMgAygLMjwuZW52b3kuY29uZmlnLmNvcmUudjMuR3JwY1NlcnZpY2UuR29vZ2xlR3JwYy5DYWxsQ3JlZGVudGlhbHMSNQoXY2FsbF9jcmVkZW50aWFsc19wbHVnaW4YCiADKAsyFC5nb29nbGUucHJvdG9idWYuQW55EhUKC3N0YXRfcHJlZml4GAQgASgJQgASIAoYY3JlZGVudGlhbHNfZmFjdG9yeV9uYW1lGAUgASgJEicKBmNvbmZpZxgGIAEoCzIXLmdvb2dsZS5wcm90b2J1Zi5TdHJ1Y3QSQwodcGVyX3N0cmVhbV9idWZmZXJfbGltaXRfYnl0ZXMYByABKAsyHC5nb29nbGUucHJvdG9idWYuVUludDMyVmFsdWUSTgoMY2hhbm5lbF9hcmdzGAggASgLMjguZW52b3kuY29uZmlnLmNvcmUudjMuR3JwY1NlcnZpY2UuR29vZ2xlR3JwYy5DaGFubmVsQXJncxq3AQoOU3NsQ3JlZGVudGlhbHMSNAoKcm9vdF9jZXJ0cxgBIAEoCzIgLmVudm95LmNvbmZpZy5jb3JlLnYzLkRhdGFTb3VyY2USNwoLcHJpdmF0ZV9rZXkYAiABKAsyIC5lbnZveS5jb25maWcuY29yZS52My5EYXRhU291cmNlQgASNAoKY2VydF9jaGFpbhgDIAEoCzIgLmVudm95LmNvbmZpZy5jb3JlLnYzLkRhdGFTb3VyY2U6ABoaChZHb29nbGVMb2NhbENyZWRlbnRpYWxzOgAanAIKEkNoYW5uZWxDcmVkZW50aWFscxJWCg9zc2xfY3JlZGVudGlhbHMYASABKAsyOy5lbnZveS5jb25maWcuY29yZS52My5HcnBjU2VydmljZS5Hb29nbGVHcnBjLlNzbENyZWRlbnRpYWxzSAASMAoOZ29vZ2xlX2RlZmF1bHQYAiABKAsyFi5nb29nbGUucHJvdG9idWYuRW1wdHlIABJgChFsb2NhbF9jcmVkZW50aWFscxgDIAEoCzJDLmVudm95LmNvbmZpZy5jb3JlLnYzLkdycGNTZXJ2aWNlLkdvb2dsZUdycGMuR29vZ2xlTG9jYWxDcmVkZW50aWFsc0gAOgBCGAoUY3JlZGVudGlhbF9zcGVjaWZpZXISABqBCQoPQ2FsbENyZWRlbnRpYWxzEhYKDGFjY2Vzc190b2tlbhgBIAEoCUgAEjcKFWdvb2dsZV9jb21wdXRlX2VuZ2luZRgCIAEoCzIWLmdvb2dsZS5wcm90b2J1Zi5FbXB0eUgAEh4KFGdvb2dsZV9yZWZyZXNoX3Rva2VuGAMgASgJSAAShQEKGnNlcnZpY2VfYWNjb3VudF9qd3RfYWNjZXNzGAQgASgLMl8uZW52b3kuY29uZmlnLmNvcmUudjMuR3JwY1NlcnZpY2UuR29vZ2xlR3JwYy5DYWxsQ3JlZGVudGlhbHMuU2VydmljZUFjY291bnRKV1RBY2Nlc3NDcmVkZW50aWFsc0gAEmcKCmdvb2dsZV9pYW0YBSABKAsyUS5lbnZveS5jb25maWcuY29yZS52My5HcnBjU2VydmljZS5Hb29nbGVHcnBjLkNhbGxDcmVkZW50aWFscy5Hb29nbGVJQU1DcmVkZW50aWFsc0gAEnEKC2Zyb21fcGx1Z2luGAYgASgLMlouZW52b3kuY29uZmlnLmNvcmUudjMuR3JwY1NlcnZpY2UuR29vZ2xlR3JwYy5DYWxsQ3JlZGVudGlhbHMuTWV0YWRhdGFDcmVkZW50aWFsc0Zyb21QbHVnaW5IABJeCgtzdHNfc2VydmljZRgHIAEoCzJHLmVudm95LmNvbmZpZy5jb3JlLnYzLkdycGNTZXJ2aWNlLkdvb2dsZUdycGMuQ2FsbENyZWRlbnRpYWxzLlN0c1NlcnZpY2VIABpYCiJTZXJ2aWNlQWNjb3VudEpXVEFjY2Vzc0NyZWRlbnRpYWxzEhAKCGpzb25fa2V5GAEgASgJEh4KFnRva2VuX2xpZmV0aW1lX3NlY29uZHMYAiABKAQ6ABpRChRHb29nbGVJQU1DcmVkZW50aWFscxIbChNhdXRob3JpemF0aW9uX3Rva2VuGAEgASgJEhoKEmF1dGhvcml0eV9zZWxlY3RvchgCIAEoCToAGnoKHU1ldGFkYXRhQ3JlZGVudGlhbHNGcm9tUGx1Z2luEgwKBG5hbWUYASABKAkSLAoMdHlwZWRfY29uZmlnGAMgASgLMhQuZ29vZ2xlLnByb3RvYnVmLkFueUgAOgBCDQoLY29uZmlnX3R5cGVKBAgCEANSBmNvbmZpZxrzAQoKU3RzU2VydmljZRIiChp0b2tlbl9leGNoYW5nZV9zZXJ2aWNlX3VyaRgBIAEoCRIQCghyZXNvdXJjZRgCIAEoCRIQCghhdWRpZW5jZRgDIAEoCRINCgVzY29wZRgEIAEoCRIcChRyZXF1ZXN0ZWRfdG9rZW5fdHlwZRgFIAEoCRIcChJzdWJqZWN0X3Rva2VuX3BhdGgYBiABKAlCABIcChJzdWJqZWN0X3Rva2VuX3R5cGUYByABKAlCABIYChBhY3Rvcl90b2tlbl9wYXRoGAggASgJEhgKEGFjdG9yX3Rva2VuX3R5cGUYCSABKAk6ADoAQhgKFGNyZWRlbnRpYWxfc3BlY2lmaWVyEgAalwIKC0NoYW5uZWxBcmdzElAKBGFyZ3MYASADKAsyQi5lbnZveS5jb25maWcuY29yZS52My5HcnBjU2VydmljZS5Hb29nbGVHcnBjLkNoYW5uZWxBcmdzLkFyZ3NFbnRyeRpJCgVWYWx1ZRIWCgxzdHJpbmdfdmFsdWUYASABKAlIABITCglpbnRfdmFsdWUYAiABKANIAEITCg92YWx1ZV9zcGVjaWZpZXISABprCglBcmdzRW50cnkSCwoDa2V5GAEgASgJEk0KBXZhbHVlGAIgASgLMj4uZW52b3kuY29uZmlnLmNvcmUudjMuR3JwY1NlcnZpY2UuR29vZ2xlR3JwYy5DaGFubmVsQXJncy5WYWx1ZToCOAE6ADoAQhQKEHRhcmdldF9zcGVjaWZpZXISAEoECAQQBWIGcHJvdG8z", [file_envoy_config_core_v3_base, file_google_protobuf_any, file_google_protobuf_duration, file_google_protobuf_empty, file_google_protobuf_struct, file_google_protobuf_wrappers]);
export type GrpcService = Message<"envoy.config.core.v3.GrpcService"> & {
  targetSpecifier: {
    value: GrpcService_EnvoyGrpc;
    case: "envoyGrpc";
  } | {
    value: GrpcService_GoogleGrpc;
    case: "googleGrpc";
  } | { case: undefined; value?: undefined };
  timeout?: Duration | undefined;
  initialMetadata: HeaderValue[];
  retryPolicy?: RetryPolicy | undefined;
};
export const GrpcServiceSchema: GenMessage<GrpcService> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_grpc_service, 0);
export type GrpcService_EnvoyGrpc = Message<"envoy.config.core.v3.GrpcService.EnvoyGrpc"> & {
  clusterName: string;
  authority: string;
  retryPolicy?: RetryPolicy | undefined;
  maxReceiveMessageLength?: number | undefined;
  skipEnvoyHeaders: boolean;
};
export const GrpcService_EnvoyGrpcSchema: GenMessage<GrpcService_EnvoyGrpc> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_grpc_service, 0, 0);
export type GrpcService_GoogleGrpc = Message<"envoy.config.core.v3.GrpcService.GoogleGrpc"> & {
  targetUri: string;
  channelCredentials?: GrpcService_GoogleGrpc_ChannelCredentials | undefined;
  channelCredentialsPlugin: Any[];
  callCredentials: GrpcService_GoogleGrpc_CallCredentials[];
  callCredentialsPlugin: Any[];
  statPrefix: string;
  credentialsFactoryName: string;
  config?: JsonObject | undefined;
  perStreamBufferLimitBytes?: number | undefined;
  channelArgs?: GrpcService_GoogleGrpc_ChannelArgs | undefined;
};
export const GrpcService_GoogleGrpcSchema: GenMessage<GrpcService_GoogleGrpc> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_grpc_service, 0, 1);
export type GrpcService_GoogleGrpc_SslCredentials = Message<"envoy.config.core.v3.GrpcService.GoogleGrpc.SslCredentials"> & {
  rootCerts?: DataSource | undefined;
  privateKey?: DataSource | undefined;
  certChain?: DataSource | undefined;
};
export const GrpcService_GoogleGrpc_SslCredentialsSchema: GenMessage<GrpcService_GoogleGrpc_SslCredentials> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_grpc_service, 0, 1, 0);
export type GrpcService_GoogleGrpc_GoogleLocalCredentials = Message<"envoy.config.core.v3.GrpcService.GoogleGrpc.GoogleLocalCredentials"> & {
};
export const GrpcService_GoogleGrpc_GoogleLocalCredentialsSchema: GenMessage<GrpcService_GoogleGrpc_GoogleLocalCredentials> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_grpc_service, 0, 1, 1);
export type GrpcService_GoogleGrpc_ChannelCredentials = Message<"envoy.config.core.v3.GrpcService.GoogleGrpc.ChannelCredentials"> & {
  credentialSpecifier: {
    value: GrpcService_GoogleGrpc_SslCredentials;
    case: "sslCredentials";
  } | {
    value: Empty;
    case: "googleDefault";
  } | {
    value: GrpcService_GoogleGrpc_GoogleLocalCredentials;
    case: "localCredentials";
  } | { case: undefined; value?: undefined };
};
export const GrpcService_GoogleGrpc_ChannelCredentialsSchema: GenMessage<GrpcService_GoogleGrpc_ChannelCredentials> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_grpc_service, 0, 1, 2);
export type GrpcService_GoogleGrpc_CallCredentials = Message<"envoy.config.core.v3.GrpcService.GoogleGrpc.CallCredentials"> & {
  credentialSpecifier: {
    value: string;
    case: "accessToken";
  } | {
    value: Empty;
    case: "googleComputeEngine";
  } | {
    value: string;
    case: "googleRefreshToken";
  } | {
    value: GrpcService_GoogleGrpc_CallCredentials_ServiceAccountJWTAccessCredentials;
    case: "serviceAccountJwtAccess";
  } | {
    value: GrpcService_GoogleGrpc_CallCredentials_GoogleIAMCredentials;
    case: "googleIam";
  } | {
    value: GrpcService_GoogleGrpc_CallCredentials_MetadataCredentialsFromPlugin;
    case: "fromPlugin";
  } | {
    value: GrpcService_GoogleGrpc_CallCredentials_StsService;
    case: "stsService";
  } | { case: undefined; value?: undefined };
};
export const GrpcService_GoogleGrpc_CallCredentialsSchema: GenMessage<GrpcService_GoogleGrpc_CallCredentials> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_grpc_service, 0, 1, 3);
export type GrpcService_GoogleGrpc_CallCredentials_ServiceAccountJWTAccessCredentials = Message<"envoy.config.core.v3.GrpcService.GoogleGrpc.CallCredentials.ServiceAccountJWTAccessCredentials"> & {
  jsonKey: string;
  tokenLifetimeSeconds: bigint;
};
export const GrpcService_GoogleGrpc_CallCredentials_ServiceAccountJWTAccessCredentialsSchema: GenMessage<GrpcService_GoogleGrpc_CallCredentials_ServiceAccountJWTAccessCredentials> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_grpc_service, 0, 1, 3, 0);
export type GrpcService_GoogleGrpc_CallCredentials_GoogleIAMCredentials = Message<"envoy.config.core.v3.GrpcService.GoogleGrpc.CallCredentials.GoogleIAMCredentials"> & {
  authorizationToken: string;
  authoritySelector: string;
};
export const GrpcService_GoogleGrpc_CallCredentials_GoogleIAMCredentialsSchema: GenMessage<GrpcService_GoogleGrpc_CallCredentials_GoogleIAMCredentials> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_grpc_service, 0, 1, 3, 1);
export type GrpcService_GoogleGrpc_CallCredentials_MetadataCredentialsFromPlugin = Message<"envoy.config.core.v3.GrpcService.GoogleGrpc.CallCredentials.MetadataCredentialsFromPlugin"> & {
  name: string;
  configType: {
    value: Any;
    case: "typedConfig";
  } | { case: undefined; value?: undefined };
};
export const GrpcService_GoogleGrpc_CallCredentials_MetadataCredentialsFromPluginSchema: GenMessage<GrpcService_GoogleGrpc_CallCredentials_MetadataCredentialsFromPlugin> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_grpc_service, 0, 1, 3, 2);
export type GrpcService_GoogleGrpc_CallCredentials_StsService = Message<"envoy.config.core.v3.GrpcService.GoogleGrpc.CallCredentials.StsService"> & {
  tokenExchangeServiceUri: string;
  resource: string;
  audience: string;
  scope: string;
  requestedTokenType: string;
  subjectTokenPath: string;
  subjectTokenType: string;
  actorTokenPath: string;
  actorTokenType: string;
};
export const GrpcService_GoogleGrpc_CallCredentials_StsServiceSchema: GenMessage<GrpcService_GoogleGrpc_CallCredentials_StsService> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_grpc_service, 0, 1, 3, 3);
export type GrpcService_GoogleGrpc_ChannelArgs = Message<"envoy.config.core.v3.GrpcService.GoogleGrpc.ChannelArgs"> & {
  args: { [key: string]: GrpcService_GoogleGrpc_ChannelArgs_Value };
};
export const GrpcService_GoogleGrpc_ChannelArgsSchema: GenMessage<GrpcService_GoogleGrpc_ChannelArgs> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_grpc_service, 0, 1, 4);
export type GrpcService_GoogleGrpc_ChannelArgs_Value = Message<"envoy.config.core.v3.GrpcService.GoogleGrpc.ChannelArgs.Value"> & {
  valueSpecifier: {
    value: string;
    case: "stringValue";
  } | {
    value: bigint;
    case: "intValue";
  } | { case: undefined; value?: undefined };
};
export const GrpcService_GoogleGrpc_ChannelArgs_ValueSchema: GenMessage<GrpcService_GoogleGrpc_ChannelArgs_Value> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_grpc_service, 0, 1, 4, 0);
