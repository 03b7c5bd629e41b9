// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenEnum, GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { enumDesc, fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { Address } from "../../../config/core/v3/address_pb.ts";
import { file_envoy_config_core_v3_address } from "../../../config/core/v3/address_pb.ts";
import type { Metadata, RequestMethod } from "../../../config/core/v3/base_pb.ts";
import { file_envoy_config_core_v3_base } from "../../../config/core/v3/base_pb.ts";
import type { Any, Duration, Timestamp } from "@bufbuild/protobuf/wkt";
import { file_google_protobuf_any, file_google_protobuf_duration, file_google_protobuf_timestamp, file_google_protobuf_wrappers } from "@bufbuild/protobuf/wkt";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_data_accesslog_v3_accesslog: GenFile = /*@__PURE__*/
  fileDesc("CidlbnZveS9kYXRhL2FjY2Vzc2xvZy92My9hY2Nlc3Nsb2cucHJvdG8SF2Vudm95LmRhdGEuYWNjZXNzbG9nLnYzIqgBChFUQ1BBY2Nlc3NMb2dFbnRyeRJDChFjb21tb25fcHJvcGVydGllcxgBIAEoCzIoLmVudm95LmRhdGEuYWNjZXNzbG9nLnYzLkFjY2Vzc0xvZ0NvbW1vbhJMChVjb25uZWN0aW9uX3Byb3BlcnRpZXMYAiABKAsyLS5lbnZveS5kYXRhLmFjY2Vzc2xvZy52My5Db25uZWN0aW9uUHJvcGVydGllczoAIokDChJIVFRQQWNjZXNzTG9nRW50cnkSQwoRY29tbW9uX3Byb3BlcnRpZXMYASABKAsyKC5lbnZveS5kYXRhLmFjY2Vzc2xvZy52My5BY2Nlc3NMb2dDb21tb24SUQoQcHJvdG9jb2xfdmVyc2lvbhgCIAEoDjI3LmVudm95LmRhdGEuYWNjZXNzbG9nLnYzLkhUVFBBY2Nlc3NMb2dFbnRyeS5IVFRQVmVyc2lvbhI/CgdyZXF1ZXN0GAMgASgLMi4uZW52b3kuZGF0YS5hY2Nlc3Nsb2cudjMuSFRUUFJlcXVlc3RQcm9wZXJ0aWVzEkEKCHJlc3BvbnNlGAQgASgLMi8uZW52b3kuZGF0YS5hY2Nlc3Nsb2cudjMuSFRUUFJlc3BvbnNlUHJvcGVydGllcyJVCgtIVFRQVmVyc2lvbhIYChRQUk9UT0NPTF9VTlNQRUNJRklFRBAAEgoKBkhUVFAxMBABEgoKBkhUVFAxMRACEgkKBUhUVFAyEAMSCQoFSFRUUDMQBDoAIkQKFENvbm5lY3Rpb25Qcm9wZXJ0aWVzEhYKDnJlY2VpdmVkX2J5dGVzGAEgASgEEhIKCnNlbnRfYnl0ZXMYAiABKAQ6ACLlDgoPQWNjZXNzTG9nQ29tbW9uEhUKC3NhbXBsZV9yYXRlGAEgASgBQgASQAoZZG93bnN0cmVhbV9yZW1vdGVfYWRkcmVzcxgCIAEoCzIdLmVudm95LmNvbmZpZy5jb3JlLnYzLkFkZHJlc3MSPwoYZG93bnN0cmVhbV9sb2NhbF9hZGRyZXNzGAMgASgLMh0uZW52b3kuY29uZmlnLmNvcmUudjMuQWRkcmVzcxI+Cg50bHNfcHJvcGVydGllcxgEIAEoCzImLmVudm95LmRhdGEuYWNjZXNzbG9nLnYzLlRMU1Byb3BlcnRpZXMSLgoKc3RhcnRfdGltZRgFIAEoCzIaLmdvb2dsZS5wcm90b2J1Zi5UaW1lc3RhbXASNwoUdGltZV90b19sYXN0X3J4X2J5dGUYBiABKAsyGS5nb29nbGUucHJvdG9idWYuRHVyYXRpb24SQQoedGltZV90b19maXJzdF91cHN0cmVhbV90eF9ieXRlGAcgASgLMhkuZ29vZ2xlLnByb3RvYnVmLkR1cmF0aW9uEkAKHXRpbWVfdG9fbGFzdF91cHN0cmVhbV90eF9ieXRlGAggASgLMhkuZ29vZ2xlLnByb3RvYnVmLkR1cmF0aW9uEkEKHnRpbWVfdG9fZmlyc3RfdXBzdHJlYW1fcnhfYnl0ZRgJIAEoCzIZLmdvb2dsZS5wcm90b2J1Zi5EdXJhdGlvbhJACh10aW1lX3RvX2xhc3RfdXBzdHJlYW1fcnhfYnl0ZRgKIAEoCzIZLmdvb2dsZS5wcm90b2J1Zi5EdXJhdGlvbhJDCiB0aW1lX3RvX2ZpcnN0X2Rvd25zdHJlYW1fdHhfYnl0ZRgLIAEoCzIZLmdvb2dsZS5wcm90b2J1Zi5EdXJhdGlvbhJCCh90aW1lX3RvX2xhc3RfZG93bnN0cmVhbV90eF9ieXRlGAwgASgLMhkuZ29vZ2xlLnByb3RvYnVmLkR1cmF0aW9uEj4KF3Vwc3RyZWFtX3JlbW90ZV9hZGRyZXNzGA0gASgLMh0uZW52b3kuY29uZmlnLmNvcmUudjMuQWRkcmVzcxI9ChZ1cHN0cmVhbV9sb2NhbF9hZGRyZXNzGA4gASgLMh0uZW52b3kuY29uZmlnLmNvcmUudjMuQWRkcmVzcxIYChB1cHN0cmVhbV9jbHVzdGVyGA8gASgJEj4KDnJlc3BvbnNlX2ZsYWdzGBAgASgLMiYuZW52b3kuZGF0YS5hY2Nlc3Nsb2cudjMuUmVzcG9uc2VGbGFncxIwCghtZXRhZGF0YRgRIAEoCzIeLmVudm95LmNvbmZpZy5jb3JlLnYzLk1ldGFkYXRhEikKIXVwc3RyZWFtX3RyYW5zcG9ydF9mYWlsdXJlX3JlYXNvbhgSIAEoCRISCgpyb3V0ZV9uYW1lGBMgASgJEkcKIGRvd25zdHJlYW1fZGlyZWN0X3JlbW90ZV9hZGRyZXNzGBQgASgLMh0uZW52b3kuY29uZmlnLmNvcmUudjMuQWRkcmVzcxJeChRmaWx0ZXJfc3RhdGVfb2JqZWN0cxgVIAMoCzJALmVudm95LmRhdGEuYWNjZXNzbG9nLnYzLkFjY2Vzc0xvZ0NvbW1vbi5GaWx0ZXJTdGF0ZU9iamVjdHNFbnRyeRJNCgtjdXN0b21fdGFncxgWIAMoCzI4LmVudm95LmRhdGEuYWNjZXNzbG9nLnYzLkFjY2Vzc0xvZ0NvbW1vbi5DdXN0b21UYWdzRW50cnkSKwoIZHVyYXRpb24YFyABKAsyGS5nb29nbGUucHJvdG9idWYuRHVyYXRpb24SJgoedXBzdHJlYW1fcmVxdWVzdF9hdHRlbXB0X2NvdW50GBggASgNEiYKHmNvbm5lY3Rpb25fdGVybWluYXRpb25fZGV0YWlscxgZIAEoCRIRCglzdHJlYW1faWQYGiABKAkSIgoWaW50ZXJtZWRpYXRlX2xvZ19lbnRyeRgbIAEoCEICGAESKwojZG93bnN0cmVhbV90cmFuc3BvcnRfZmFpbHVyZV9yZWFzb24YHCABKAkSIgoaZG93bnN0cmVhbV93aXJlX2J5dGVzX3NlbnQYHSABKAQSJgoeZG93bnN0cmVhbV93aXJlX2J5dGVzX3JlY2VpdmVkGB4gASgEEiAKGHVwc3RyZWFtX3dpcmVfYnl0ZXNfc2VudBgfIAEoBBIkChx1cHN0cmVhbV93aXJlX2J5dGVzX3JlY2VpdmVkGCAgASgEEj8KD2FjY2Vzc19sb2dfdHlwZRghIAEoDjImLmVudm95LmRhdGEuYWNjZXNzbG9nLnYzLkFjY2Vzc0xvZ1R5cGUaTwoXRmlsdGVyU3RhdGVPYmplY3RzRW50cnkSCwoDa2V5GAEgASgJEiMKBXZhbHVlGAIgASgLMhQuZ29vZ2xlLnByb3RvYnVmLkFueToCOAEaMQoPQ3VzdG9tVGFnc0VudHJ5EgsKA2tleRgBIAEoCRINCgV2YWx1ZRgCIAEoCToCOAE6ACLUCAoNUmVzcG9uc2VGbGFncxIgChhmYWlsZWRfbG9jYWxfaGVhbHRoY2hlY2sYASABKAgSGwoTbm9faGVhbHRoeV91cHN0cmVhbRgCIAEoCBIgChh1cHN0cmVhbV9yZXF1ZXN0X3RpbWVvdXQYAyABKAgSEwoLbG9jYWxfcmVzZXQYBCABKAgSHQoVdXBzdHJlYW1fcmVtb3RlX3Jlc2V0GAUgASgIEiMKG3Vwc3RyZWFtX2Nvbm5lY3Rpb25fZmFpbHVyZRgGIAEoCBInCh91cHN0cmVhbV9jb25uZWN0aW9uX3Rlcm1pbmF0aW9uGAcgASgIEhkKEXVwc3RyZWFtX292ZXJmbG93GAggASgIEhYKDm5vX3JvdXRlX2ZvdW5kGAkgASgIEhYKDmRlbGF5X2luamVjdGVkGAogASgIEhYKDmZhdWx0X2luamVjdGVkGAsgASgIEhQKDHJhdGVfbGltaXRlZBgMIAEoCBJRChR1bmF1dGhvcml6ZWRfZGV0YWlscxgNIAEoCzIzLmVudm95LmRhdGEuYWNjZXNzbG9nLnYzLlJlc3BvbnNlRmxhZ3MuVW5hdXRob3JpemVkEiAKGHJhdGVfbGltaXRfc2VydmljZV9lcnJvchgOIAEoCBIpCiFkb3duc3RyZWFtX2Nvbm5lY3Rpb25fdGVybWluYXRpb24YDyABKAgSJQoddXBzdHJlYW1fcmV0cnlfbGltaXRfZXhjZWVkZWQYECABKAgSGwoTc3RyZWFtX2lkbGVfdGltZW91dBgRIAEoCBIlCh1pbnZhbGlkX2Vudm95X3JlcXVlc3RfaGVhZGVycxgSIAEoCBIhChlkb3duc3RyZWFtX3Byb3RvY29sX2Vycm9yGBMgASgIEiwKJHVwc3RyZWFtX21heF9zdHJlYW1fZHVyYXRpb25fcmVhY2hlZBgUIAEoCBIiChpyZXNwb25zZV9mcm9tX2NhY2hlX2ZpbHRlchgVIAEoCBIeChZub19maWx0ZXJfY29uZmlnX2ZvdW5kGBYgASgIEhgKEGR1cmF0aW9uX3RpbWVvdXQYFyABKAgSHwoXdXBzdHJlYW1fcHJvdG9jb2xfZXJyb3IYGCABKAgSGAoQbm9fY2x1c3Rlcl9mb3VuZBgZIAEoCBIYChBvdmVybG9hZF9tYW5hZ2VyGBogASgIEh4KFmRuc19yZXNvbHV0aW9uX2ZhaWx1cmUYGyABKAgSHwoXZG93bnN0cmVhbV9yZW1vdGVfcmVzZXQYHCABKAgalAEKDFVuYXV0aG9yaXplZBJKCgZyZWFzb24YASABKA4yOi5lbnZveS5kYXRhLmFjY2Vzc2xvZy52My5SZXNwb25zZUZsYWdzLlVuYXV0aG9yaXplZC5SZWFzb24iNgoGUmVhc29uEhYKElJFQVNPTl9VTlNQRUNJRklFRBAAEhQKEEVYVEVSTkFMX1NFUlZJQ0UQAToAOgAi2QUKDVRMU1Byb3BlcnRpZXMSRgoLdGxzX3ZlcnNpb24YASABKA4yMS5lbnZveS5kYXRhLmFjY2Vzc2xvZy52My5UTFNQcm9wZXJ0aWVzLlRMU1ZlcnNpb24SNgoQdGxzX2NpcGhlcl9zdWl0ZRgCIAEoCzIcLmdvb2dsZS5wcm90b2J1Zi5VSW50MzJWYWx1ZRIYChB0bHNfc25pX2hvc3RuYW1lGAMgASgJEmIKHGxvY2FsX2NlcnRpZmljYXRlX3Byb3BlcnRpZXMYBCABKAsyPC5lbnZveS5kYXRhLmFjY2Vzc2xvZy52My5UTFNQcm9wZXJ0aWVzLkNlcnRpZmljYXRlUHJvcGVydGllcxJhChtwZWVyX2NlcnRpZmljYXRlX3Byb3BlcnRpZXMYBSABKAsyPC5lbnZveS5kYXRhLmFjY2Vzc2xvZy52My5UTFNQcm9wZXJ0aWVzLkNlcnRpZmljYXRlUHJvcGVydGllcxIWCg50bHNfc2Vzc2lvbl9pZBgGIAEoCRIXCg9qYTNfZmluZ2VycHJpbnQYByABKAka2gEKFUNlcnRpZmljYXRlUHJvcGVydGllcxJlChBzdWJqZWN0X2FsdF9uYW1lGAEgAygLMksuZW52b3kuZGF0YS5hY2Nlc3Nsb2cudjMuVExTUHJvcGVydGllcy5DZXJ0aWZpY2F0ZVByb3BlcnRpZXMuU3ViamVjdEFsdE5hbWUSDwoHc3ViamVjdBgCIAEoCRIOCgZpc3N1ZXIYAyABKAkaNwoOU3ViamVjdEFsdE5hbWUSDQoDdXJpGAEgASgJSAASDQoDZG5zGAIgASgJSAA6AEIFCgNzYW46ACJXCgpUTFNWZXJzaW9uEhcKE1ZFUlNJT05fVU5TUEVDSUZJRUQQABIJCgVUTFN2MRABEgsKB1RMU3YxXzEQAhILCgdUTFN2MV8yEAMSCwoHVExTdjFfMxAEOgAiuQQKFUhUVFBSZXF1ZXN0UHJvcGVydGllcxI9Cg5yZXF1ZXN0X21ldGhvZBgBIAEoDjIjLmVudm95LmNvbmZpZy5jb3JlLnYzLlJlcXVlc3RNZXRob2RCABIOCgZzY2hlbWUYAiABKAkSEQoJYXV0aG9yaXR5GAMgASgJEioKBHBvcnQYBCABKAsyHC5nb29nbGUucHJvdG9idWYuVUludDMyVmFsdWUSDAoEcGF0aBgFIAEoCRISCgp1c2VyX2FnZW50GAYgASgJEg8KB3JlZmVyZXIYByABKAkSFQoNZm9yd2FyZGVkX2ZvchgIIAEoCRISCgpyZXF1ZXN0X2lkGAkgASgJEhUKDW9yaWdpbmFsX3BhdGgYCiABKAkSHQoVcmVxdWVzdF9oZWFkZXJzX2J5dGVzGAsgASgEEhoKEnJlcXVlc3RfYm9keV9ieXRlcxgMIAEoBBJbCg9yZXF1ZXN0X2hlYWRlcnMYDSADKAsyQi5lbnZveS5kYXRhLmFjY2Vzc2xvZy52My5IVFRQUmVxdWVzdFByb3BlcnRpZXMuUmVxdWVzdEhlYWRlcnNFbnRyeRIiChp1cHN0cmVhbV9oZWFkZXJfYnl0ZXNfc2VudBgOIAEoBBIoCiBkb3duc3RyZWFtX2hlYWRlcl9ieXRlc19yZWNlaXZlZBgPIAEoBBo1ChNSZXF1ZXN0SGVhZGVyc0VudHJ5EgsKA2tleRgBIAEoCRINCgV2YWx1ZRgCIAEoCToCOAE6ACKsBAoWSFRUUFJlc3BvbnNlUHJvcGVydGllcxIzCg1yZXNwb25zZV9jb2RlGAEgASgLMhwuZ29vZ2xlLnByb3RvYnVmLlVJbnQzMlZhbHVlEh4KFnJlc3BvbnNlX2hlYWRlcnNfYnl0ZXMYAiABKAQSGwoTcmVzcG9uc2VfYm9keV9ieXRlcxgDIAEoBBJeChByZXNwb25zZV9oZWFkZXJzGAQgAygLMkQuZW52b3kuZGF0YS5hY2Nlc3Nsb2cudjMuSFRUUFJlc3BvbnNlUHJvcGVydGllcy5SZXNwb25zZUhlYWRlcnNFbnRyeRJgChFyZXNwb25zZV90cmFpbGVycxgFIAMoCzJFLmVudm95LmRhdGEuYWNjZXNzbG9nLnYzLkhUVFBSZXNwb25zZVByb3BlcnRpZXMuUmVzcG9uc2VUcmFpbGVyc0VudHJ5Eh0KFXJlc3BvbnNlX2NvZGVfZGV0YWlscxgGIAEoCRImCh51cHN0cmVhbV9oZWFkZXJfYnl0ZXNfcmVjZWl2ZWQYByABKAQSJAocZG93bnN0cmVhbV9oZWFkZXJfYnl0ZXNfc2VudBgIIAEoBBo2ChRSZXNwb25zZUhlYWRlcnNFbnRyeRILCgNrZXkYASABKAkSDQoFdmFsdWUYAiABKAk6AjgBGjcKFVJlc3BvbnNlVHJhaWxlcnNFbnRyeRILCgNrZXkYASABKAkSDQoFdmFsdWUYAiABKAk6AjgBOgAq4wIKDUFjY2Vzc0xvZ1R5cGUSCgoGTm90U2V0EAASGAoUVGNwVXBzdHJlYW1Db25uZWN0ZWQQARIPCgtUY3BQZXJpb2RpYxACEhYKElRjcENvbm5lY3Rpb25TdGFydBAOEhQKEFRjcENvbm5lY3Rpb25FbmQQAxITCg9Eb3duc3RyZWFtU3RhcnQQBBIWChJEb3duc3RyZWFtUGVyaW9kaWMQBRIRCg1Eb3duc3RyZWFtRW5kEAYSFQoRVXBzdHJlYW1Qb29sUmVhZHkQBxIUChBVcHN0cmVhbVBlcmlvZGljEAgSDwoLVXBzdHJlYW1FbmQQCRIrCidEb3duc3RyZWFtVHVubmVsU3VjY2Vzc2Z1bGx5RXN0YWJsaXNoZWQQChIeChpVZHBUdW5uZWxVcHN0cmVhbUNvbm5lY3RlZBALEg8KC1VkcFBlcmlvZGljEAwSEQoNVWRwU2Vzc2lvbkVuZBANYgZwcm90bzM", [file_envoy_config_core_v3_address, file_envoy_config_core_v3_base, file_google_protobuf_any, file_google_protobuf_duration, file_google_protobuf_timestamp, file_google_protobuf_wrappers]);
export type TCPAccessLogEntry = Message<"envoy.data.accesslog.v3.TCPAccessLogEntry"> & {
  commonProperties?: AccessLogCommon | undefined;
  connectionProperties?: ConnectionProperties | undefined;
};
export const TCPAccessLogEntrySchema: GenMessage<TCPAccessLogEntry> = /*@__PURE__*/
  messageDesc(file_envoy_data_accesslog_v3_accesslog, 0);
export type HTTPAccessLogEntry = Message<"envoy.data.accesslog.v3.HTTPAccessLogEntry"> & {
  commonProperties?: AccessLogCommon | undefined;
  protocolVersion: HTTPAccessLogEntry_HTTPVersion;
  request?: HTTPRequestProperties | undefined;
  response?: HTTPResponseProperties | undefined;
};
export const HTTPAccessLogEntrySchema: GenMessage<HTTPAccessLogEntry> = /*@__PURE__*/
  messageDesc(file_envoy_data_accesslog_v3_accesslog, 1);
export enum HTTPAccessLogEntry_HTTPVersion {
  PROTOCOL_UNSPECIFIED = 0,
  HTTP10 = 1,
  HTTP11 = 2,
  HTTP2 = 3,
  HTTP3 = 4,
}
export const HTTPAccessLogEntry_HTTPVersionSchema: GenEnum<HTTPAccessLogEntry_HTTPVersion> = /*@__PURE__*/
  enumDesc(file_envoy_data_accesslog_v3_accesslog, 1, 0);
export type ConnectionProperties = Message<"envoy.data.accesslog.v3.ConnectionProperties"> & {
  receivedBytes: bigint;
  sentBytes: bigint;
};
export const ConnectionPropertiesSchema: GenMessage<ConnectionProperties> = /*@__PURE__*/
  messageDesc(file_envoy_data_accesslog_v3_accesslog, 2);
export type AccessLogCommon = Message<"envoy.data.accesslog.v3.AccessLogCommon"> & {
  sampleRate: number;
  downstreamRemoteAddress?: Address | undefined;
  downstreamLocalAddress?: Address | undefined;
  tlsProperties?: TLSProperties | undefined;
  startTime?: Timestamp | undefined;
  timeToLastRxByte?: Duration | undefined;
  timeToFirstUpstreamTxByte?: Duration | undefined;
  timeToLastUpstreamTxByte?: Duration | undefined;
  timeToFirstUpstreamRxByte?: Duration | undefined;
  timeToLastUpstreamRxByte?: Duration | undefined;
  timeToFirstDownstreamTxByte?: Duration | undefined;
  timeToLastDownstreamTxByte?: Duration | undefined;
  upstreamRemoteAddress?: Address | undefined;
  upstreamLocalAddress?: Address | undefined;
  upstreamCluster: string;
  responseFlags?: ResponseFlags | undefined;
  metadata?: Metadata | undefined;
  upstreamTransportFailureReason: string;
  routeName: string;
  downstreamDirectRemoteAddress?: Address | undefined;
  filterStateObjects: { [key: string]: Any };
  customTags: { [key: string]: string };
  duration?: Duration | undefined;
  upstreamRequestAttemptCount: number;
  connectionTerminationDetails: string;
  streamId: string;
/** @deprecated */
  intermediateLogEntry: boolean;
  downstreamTransportFailureReason: string;
  downstreamWireBytesSent: bigint;
  downstreamWireBytesReceived: bigint;
  upstreamWireBytesSent: bigint;
  upstreamWireBytesReceived: bigint;
  accessLogType: AccessLogType;
};
export const AccessLogCommonSchema: GenMessage<AccessLogCommon> = /*@__PURE__*/
  messageDesc(file_envoy_data_accesslog_v3_accesslog, 3);
export type ResponseFlags = Message<"envoy.data.accesslog.v3.ResponseFlags"> & {
  failedLocalHealthcheck: boolean;
  noHealthyUpstream: boolean;
  upstreamRequestTimeout: boolean;
  localReset: boolean;
  upstreamRemoteReset: boolean;
  upstreamConnectionFailure: boolean;
  upstreamConnectionTermination: boolean;
  upstreamOverflow: boolean;
  noRouteFound: boolean;
  delayInjected: boolean;
  faultInjected: boolean;
  rateLimited: boolean;
  unauthorizedDetails?: ResponseFlags_Unauthorized | undefined;
  rateLimitServiceError: boolean;
  downstreamConnectionTermination: boolean;
  upstreamRetryLimitExceeded: boolean;
  streamIdleTimeout: boolean;
  invalidEnvoyRequestHeaders: boolean;
  downstreamProtocolError: boolean;
  upstreamMaxStreamDurationReached: boolean;
  responseFromCacheFilter: boolean;
  noFilterConfigFound: boolean;
  durationTimeout: boolean;
  upstreamProtocolError: boolean;
  noClusterFound: boolean;
  overloadManager: boolean;
  dnsResolutionFailure: boolean;
  downstreamRemoteReset: boolean;
};
export const ResponseFlagsSchema: GenMessage<ResponseFlags> = /*@__PURE__*/
  messageDesc(file_envoy_data_accesslog_v3_accesslog, 4);
export type ResponseFlags_Unauthorized = Message<"envoy.data.accesslog.v3.ResponseFlags.Unauthorized"> & {
  reason: ResponseFlags_Unauthorized_Reason;
};
export const ResponseFlags_UnauthorizedSchema: GenMessage<ResponseFlags_Unauthorized> = /*@__PURE__*/
  messageDesc(file_envoy_data_accesslog_v3_accesslog, 4, 0);
export enum ResponseFlags_Unauthorized_Reason {
  REASON_UNSPECIFIED = 0,
  EXTERNAL_SERVICE = 1,
}
export const ResponseFlags_Unauthorized_ReasonSchema: GenEnum<ResponseFlags_Unauthorized_Reason> = /*@__PURE__*/
  enumDesc(file_envoy_data_accesslog_v3_accesslog, 4, 0, 0);
export type TLSProperties = Message<"envoy.data.accesslog.v3.TLSProperties"> & {
  tlsVersion: TLSProperties_TLSVersion;
  tlsCipherSuite?: number | undefined;
  tlsSniHostname: string;
  localCertificateProperties?: TLSProperties_CertificateProperties | undefined;
  peerCertificateProperties?: TLSProperties_CertificateProperties | undefined;
  tlsSessionId: string;
  ja3Fingerprint: string;
};
export const TLSPropertiesSchema: GenMessage<TLSProperties> = /*@__PURE__*/
  messageDesc(file_envoy_data_accesslog_v3_accesslog, 5);
export type TLSProperties_CertificateProperties = Message<"envoy.data.accesslog.v3.TLSProperties.CertificateProperties"> & {
  subjectAltName: TLSProperties_CertificateProperties_SubjectAltName[];
  subject: string;
  issuer: string;
};
export const TLSProperties_CertificatePropertiesSchema: GenMessage<TLSProperties_CertificateProperties> = /*@__PURE__*/
  messageDesc(file_envoy_data_accesslog_v3_accesslog, 5, 0);
export type TLSProperties_CertificateProperties_SubjectAltName = Message<"envoy.data.accesslog.v3.TLSProperties.CertificateProperties.SubjectAltName"> & {
  san: {
    value: string;
    case: "uri";
  } | {
    value: string;
    case: "dns";
  } | { case: undefined; value?: undefined };
};
export const TLSProperties_CertificateProperties_SubjectAltNameSchema: GenMessage<TLSProperties_CertificateProperties_SubjectAltName> = /*@__PURE__*/
  messageDesc(file_envoy_data_accesslog_v3_accesslog, 5, 0, 0);
export enum TLSProperties_TLSVersion {
  VERSION_UNSPECIFIED = 0,
  TLSv1 = 1,
  TLSv1_1 = 2,
  TLSv1_2 = 3,
  TLSv1_3 = 4,
}
export const TLSProperties_TLSVersionSchema: GenEnum<TLSProperties_TLSVersion> = /*@__PURE__*/
  enumDesc(file_envoy_data_accesslog_v3_accesslog, 5, 0);
export type HTTPRequestProperties = Message<"envoy.data.accesslog.v3.HTTPRequestProperties"> & {
  requestMethod: RequestMethod;
  scheme: string;
  authority: string;
  port?: number | undefined;
  path: string;
  userAgent: string;
  referer: string;
  forwardedFor: string;
  requestId: string;
  originalPath: string;
  requestHeadersBytes: bigint;
  requestBodyBytes: bigint;
  requestHeaders: { [key: string]: string };
  upstreamHeaderBytesSent: bigint;
  downstreamHeaderBytesReceived: bigint;
};
export const HTTPRequestPropertiesSchema: GenMessage<HTTPRequestProperties> = /*@__PURE__*/
  messageDesc(file_envoy_data_accesslog_v3_accesslog, 6);
export type HTTPResponseProperties = Message<"envoy.data.accesslog.v3.HTTPResponseProperties"> & {
  responseCode?: number | undefined;
  responseHeadersBytes: bigint;
  responseBodyBytes: bigint;
  responseHeaders: { [key: string]: string };
  responseTrailers: { [key: string]: string };
  responseCodeDetails: string;
  upstreamHeaderBytesReceived: bigint;
  downstreamHeaderBytesSent: bigint;
};
export const HTTPResponsePropertiesSchema: GenMessage<HTTPResponseProperties> = /*@__PURE__*/
  messageDesc(file_envoy_data_accesslog_v3_accesslog, 7);
export enum AccessLogType {
  NotSet = 0,
  TcpUpstreamConnected = 1,
  TcpPeriodic = 2,
  TcpConnectionStart = 14,
  TcpConnectionEnd = 3,
  DownstreamStart = 4,
  DownstreamPeriodic = 5,
  DownstreamEnd = 6,
  UpstreamPoolReady = 7,
  UpstreamPeriodic = 8,
  UpstreamEnd = 9,
  DownstreamTunnelSuccessfullyEstablished = 10,
  UdpTunnelUpstreamConnected = 11,
  UdpPeriodic = 12,
  UdpSessionEnd = 13,
}
export const AccessLogTypeSchema: GenEnum<AccessLogType> = /*@__PURE__*/
  enumDesc(file_envoy_data_accesslog_v3_accesslog, 0);
