// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { GrpcService } from "./grpc_service_pb.ts";
import { file_envoy_config_core_v3_grpc_service } from "./grpc_service_pb.ts";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_config_core_v3_event_service_config: GenFile = /*@__PURE__*/
  fileDesc("Ci9lbnZveS9jb25maWcvY29yZS92My9ldmVudF9zZXJ2aWNlX2NvbmZpZy5wcm90bxIUZW52b3kuY29uZmlnLmNvcmUudjMibgoSRXZlbnRTZXJ2aWNlQ29uZmlnEjkKDGdycGNfc2VydmljZRgBIAEoCzIhLmVudm95LmNvbmZpZy5jb3JlLnYzLkdycGNTZXJ2aWNlSAA6AEIbChdjb25maWdfc291cmNlX3NwZWNpZmllchIAYgZwcm90bzM", [file_envoy_config_core_v3_grpc_service]);
export type EventServiceConfig = Message<"envoy.config.core.v3.EventServiceConfig"> & {
  configSourceSpecifier: {
    value: GrpcService;
    case: "grpcService";
  } | { case: undefined; value?: undefined };
};
export const EventServiceConfigSchema: GenMessage<EventServiceConfig> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_event_service_config, 0);
