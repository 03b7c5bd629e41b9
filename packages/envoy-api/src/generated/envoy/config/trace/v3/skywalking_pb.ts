// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { GrpcService } from "../../core/v3/grpc_service_pb.ts";
import { file_envoy_config_core_v3_grpc_service } from "../../core/v3/grpc_service_pb.ts";
import { file_google_protobuf_wrappers } from "@bufbuild/protobuf/wkt";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_config_trace_v3_skywalking: GenFile = /*@__PURE__*/
  fileDesc("CiZlbnZveS9jb25maWcvdHJhY2UvdjMvc2t5d2Fsa2luZy5wcm90bxIVZW52b3kuY29uZmlnLnRyYWNlLnYzIokBChBTa3lXYWxraW5nQ29uZmlnEjkKDGdycGNfc2VydmljZRgBIAEoCzIhLmVudm95LmNvbmZpZy5jb3JlLnYzLkdycGNTZXJ2aWNlQgASOgoNY2xpZW50X2NvbmZpZxgCIAEoCzIjLmVudm95LmNvbmZpZy50cmFjZS52My5DbGllbnRDb25maWcipwEKDENsaWVudENvbmZpZxIUCgxzZXJ2aWNlX25hbWUYASABKAkSFQoNaW5zdGFuY2VfbmFtZRgCIAEoCRIZCg1iYWNrZW5kX3Rva2VuGAMgASgJQgBIABI0Cg5tYXhfY2FjaGVfc2l6ZRgEIAEoCzIcLmdvb2dsZS5wcm90b2J1Zi5VSW50MzJWYWx1ZUIZChdiYWNrZW5kX3Rva2VuX3NwZWNpZmllcmIGcHJvdG8z", [file_envoy_config_core_v3_grpc_service, file_google_protobuf_wrappers]);
export type SkyWalkingConfig = Message<"envoy.config.trace.v3.SkyWalkingConfig"> & {
  grpcService?: GrpcService | undefined;
  clientConfig?: ClientConfig | undefined;
};
export const SkyWalkingConfigSchema: GenMessage<SkyWalkingConfig> = /*@__PURE__*/
  messageDesc(file_envoy_config_trace_v3_skywalking, 0);
export type ClientConfig = Message<"envoy.config.trace.v3.ClientConfig"> & {
  serviceName: string;
  instanceName: string;
  backendTokenSpecifier: {
    value: string;
    case: "backendToken";
  } | { case: undefined; value?: undefined };
  maxCacheSize?: number | undefined;
};
export const ClientConfigSchema: GenMessage<ClientConfig> = /*@__PURE__*/
  messageDesc(file_envoy_config_trace_v3_skywalking, 1);
