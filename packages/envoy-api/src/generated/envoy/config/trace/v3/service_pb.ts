// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { GrpcService } from "../../core/v3/grpc_service_pb.ts";
import { file_envoy_config_core_v3_grpc_service } from "../../core/v3/grpc_service_pb.ts";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_config_trace_v3_service: GenFile = /*@__PURE__*/
  fileDesc("CiNlbnZveS9jb25maWcvdHJhY2UvdjMvc2VydmljZS5wcm90bxIVZW52b3kuY29uZmlnLnRyYWNlLnYzIlEKElRyYWNlU2VydmljZUNvbmZpZxI5CgxncnBjX3NlcnZpY2UYASABKAsyIS5lbnZveS5jb25maWcuY29yZS52My5HcnBjU2VydmljZUIAOgBiBnByb3RvMw", [file_envoy_config_core_v3_grpc_service]);
export type TraceServiceConfig = Message<"envoy.config.trace.v3.TraceServiceConfig"> & {
  grpcService?: GrpcService | undefined;
};
export const TraceServiceConfigSchema: GenMessage<TraceServiceConfig> = /*@__PURE__*/
  messageDesc(file_envoy_config_trace_v3_service, 0);
