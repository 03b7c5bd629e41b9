// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenEnum, GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { enumDesc, fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { Duration, Timestamp } from "@bufbuild/protobuf/wkt";
import { file_google_protobuf_duration, file_google_protobuf_timestamp } from "@bufbuild/protobuf/wkt";
import type { Message as Message$1 } from "@bufbuild/protobuf";
export const file_grpc_binlog_v1_binarylog: GenFile = /*@__PURE__*/
  fileDesc("Ch5ncnBjL2JpbmxvZy92MS9iaW5hcnlsb2cucHJvdG8SEWdycGMuYmluYXJ5bG9nLnYxIr4GCgxHcnBjTG9nRW50cnkSLQoJdGltZXN0YW1wGAEgASgLMhouZ29vZ2xlLnByb3RvYnVmLlRpbWVzdGFtcBIPCgdjYWxsX2lkGAIgASgEEh8KF3NlcXVlbmNlX2lkX3dpdGhpbl9jYWxsGAMgASgEEjcKBHR5cGUYBCABKA4yKS5ncnBjLmJpbmFyeWxvZy52MS5HcnBjTG9nRW50cnkuRXZlbnRUeXBlEjYKBmxvZ2dlchgFIAEoDjImLmdycGMuYmluYXJ5bG9nLnYxLkdycGNMb2dFbnRyeS5Mb2dnZXISOAoNY2xpZW50X2hlYWRlchgGIAEoCzIfLmdycGMuYmluYXJ5bG9nLnYxLkNsaWVudEhlYWRlckgAEjgKDXNlcnZlcl9oZWFkZXIYByABKAsyHy5ncnBjLmJpbmFyeWxvZy52MS5TZXJ2ZXJIZWFkZXJIABItCgdtZXNzYWdlGAggASgLMhouZ3JwYy5iaW5hcnlsb2cudjEuTWVzc2FnZUgAEi0KB3RyYWlsZXIYCSABKAsyGi5ncnBjLmJpbmFyeWxvZy52MS5UcmFpbGVySAASGQoRcGF5bG9hZF90cnVuY2F0ZWQYCiABKAgSKAoEcGVlchgLIAEoCzIaLmdycGMuYmluYXJ5bG9nLnYxLkFkZHJlc3Mi9QEKCUV2ZW50VHlwZRIWChJFVkVOVF9UWVBFX1VOS05PV04QABIcChhFVkVOVF9UWVBFX0NMSUVOVF9IRUFERVIQARIcChhFVkVOVF9UWVBFX1NFUlZFUl9IRUFERVIQAhIdChlFVkVOVF9UWVBFX0NMSUVOVF9NRVNTQUdFEAMSHQoZRVZFTlRfVFlQRV9TRVJWRVJfTUVTU0FHRRAEEiAKHEVWRU5UX1RZUEVfQ0xJRU5UX0hBTEZfQ0xPU0UQBRIdChlFVkVOVF9UWVBFX1NFUlZFUl9UUkFJTEVSEAYSFQoRRVZFTlRfVFlQRV9DQU5DRUwQByJCCgZMb2dnZXISEgoOTE9HR0VSX1VOS05PV04QABIRCg1MT0dHRVJfQ0xJRU5UEAESEQoNTE9HR0VSX1NFUlZFUhACQgkKB3BheWxvYWQikQEKDENsaWVudEhlYWRlchItCghtZXRhZGF0YRgBIAEoCzIbLmdycGMuYmluYXJ5bG9nLnYxLk1ldGFkYXRhEhMKC21ldGhvZF9uYW1lGAIgASgJEhEKCWF1dGhvcml0eRgDIAEoCRIqCgd0aW1lb3V0GAQgASgLMhkuZ29vZ2xlLnByb3RvYnVmLkR1cmF0aW9uIj0KDFNlcnZlckhlYWRlchItCghtZXRhZGF0YRgBIAEoCzIbLmdycGMuYmluYXJ5bG9nLnYxLk1ldGFkYXRhIn0KB1RyYWlsZXISLQoIbWV0YWRhdGEYASABKAsyGy5ncnBjLmJpbmFyeWxvZy52MS5NZXRhZGF0YRITCgtzdGF0dXNfY29kZRgCIAEoDRIWCg5zdGF0dXNfbWVzc2FnZRgDIAEoCRIWCg5zdGF0dXNfZGV0YWlscxgEIAEoDCInCgdNZXNzYWdlEg4KBmxlbmd0aBgBIAEoDRIMCgRkYXRhGAIgASgMIjsKCE1ldGFkYXRhEi8KBWVudHJ5GAEgAygLMiAuZ3JwYy5iaW5hcnlsb2cudjEuTWV0YWRhdGFFbnRyeSIrCg1NZXRhZGF0YUVudHJ5EgsKA2tleRgBIAEoCRINCgV2YWx1ZRgCIAEoDCKhAQoHQWRkcmVzcxItCgR0eXBlGAEgASgOMh8uZ3JwYy5iaW5hcnlsb2cudjEuQWRkcmVzcy5UeXBlEg8KB2FkZHJlc3MYAiABKAkSDwoHaXBfcG9ydBgDIAEoDSJFCgRUeXBlEhAKDFRZUEVfVU5LTk9XThAAEg0KCVRZUEVfSVBWNBABEg0KCVRZUEVfSVBWNhACEg0KCVRZUEVfVU5JWBADYgZwcm90bzM", [file_google_protobuf_duration, file_google_protobuf_timestamp]);
export type GrpcLogEntry = Message$1<"grpc.binarylog.v1.GrpcLogEntry"> & {
  timestamp?: Timestamp | undefined;
  callId: bigint;
  sequenceIdWithinCall: bigint;
  type: GrpcLogEntry_EventType;
  logger: GrpcLogEntry_Logger;
  payload: {
    value: ClientHeader;
    case: "clientHeader";
  } | {
    value: ServerHeader;
    case: "serverHeader";
  } | {
    value: Message;
    case: "message";
  } | {
    value: Trailer;
    case: "trailer";
  } | { case: undefined; value?: undefined };
  payloadTruncated: boolean;
  peer?: Address | undefined;
};
export const GrpcLogEntrySchema: GenMessage<GrpcLogEntry> = /*@__PURE__*/
  messageDesc(file_grpc_binlog_v1_binarylog, 0);
export enum GrpcLogEntry_EventType {
  UNKNOWN = 0,
  CLIENT_HEADER = 1,
  SERVER_HEADER = 2,
  CLIENT_MESSAGE = 3,
  SERVER_MESSAGE = 4,
  CLIENT_HALF_CLOSE = 5,
  SERVER_TRAILER = 6,
  CANCEL = 7,
}
export const GrpcLogEntry_EventTypeSchema: GenEnum<GrpcLogEntry_EventType> = /*@__PURE__*/
  enumDesc(file_grpc_binlog_v1_binarylog, 0, 0);
export enum GrpcLogEntry_Logger {
  UNKNOWN = 0,
  CLIENT = 1,
  SERVER = 2,
}
export const GrpcLogEntry_LoggerSchema: GenEnum<GrpcLogEntry_Logger> = /*@__PURE__*/
  enumDesc(file_grpc_binlog_v1_binarylog, 0, 1);
export type ClientHeader = Message$1<"grpc.binarylog.v1.ClientHeader"> & {
  metadata?: Metadata | undefined;
  methodName: string;
  authority: string;
  timeout?: Duration | undefined;
};
export const ClientHeaderSchema: GenMessage<ClientHeader> = /*@__PURE__*/
  messageDesc(file_grpc_binlog_v1_binarylog, 1);
export type ServerHeader = Message$1<"grpc.binarylog.v1.ServerHeader"> & {
  metadata?: Metadata | undefined;
};
export const ServerHeaderSchema: GenMessage<ServerHeader> = /*@__PURE__*/
  messageDesc(file_grpc_binlog_v1_binarylog, 2);
export type Trailer = Message$1<"grpc.binarylog.v1.Trailer"> & {
  metadata?: Metadata | undefined;
  statusCode: number;
  statusMessage: string;
  statusDetails: Uint8Array;
};
export const TrailerSchema: GenMessage<Trailer> = /*@__PURE__*/
  messageDesc(file_grpc_binlog_v1_binarylog, 3);
export type Message = Message$1<"grpc.binarylog.v1.Message"> & {
  length: number;
  data: Uint8Array;
};
export const MessageSchema: GenMessage<Message> = /*@__PURE__*/
  messageDesc(file_grpc_binlog_v1_binarylog, 4);
export type Metadata = Message$1<"grpc.binarylog.v1.Metadata"> & {
  entry: MetadataEntry[];
};
export const MetadataSchema: GenMessage<Metadata> = /*@__PURE__*/
  messageDesc(file_grpc_binlog_v1_binarylog, 5);
export type MetadataEntry = Message$1<"grpc.binarylog.v1.MetadataEntry"> & {
  key: string;
  value: Uint8Array;
};
export const MetadataEntrySchema: GenMessage<MetadataEntry> = /*@__PURE__*/
  messageDesc(file_grpc_binlog_v1_binarylog, 6);
export type Address = Message$1<"grpc.binarylog.v1.Address"> & {
  type: Address_Type;
  address: string;
  ipPort: number;
};
export const AddressSchema: GenMessage<Address> = /*@__PURE__*/
  messageDesc(file_grpc_binlog_v1_binarylog, 7);
export enum Address_Type {
  UNKNOWN = 0,
  IPV4 = 1,
  IPV6 = 2,
  UNIX = 3,
}
export const Address_TypeSchema: GenEnum<Address_Type> = /*@__PURE__*/
  enumDesc(file_grpc_binlog_v1_binarylog, 7, 0);
