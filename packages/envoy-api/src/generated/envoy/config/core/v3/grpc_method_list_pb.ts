// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_config_core_v3_grpc_method_list: GenFile = /*@__PURE__*/
  fileDesc("CitlbnZveS9jb25maWcvY29yZS92My9ncnBjX21ldGhvZF9saXN0LnByb3RvEhRlbnZveS5jb25maWcuY29yZS52MyKHAQoOR3JwY01ldGhvZExpc3QSPgoIc2VydmljZXMYASADKAsyLC5lbnZveS5jb25maWcuY29yZS52My5HcnBjTWV0aG9kTGlzdC5TZXJ2aWNlGjMKB1NlcnZpY2USDgoEbmFtZRgBIAEoCUIAEhYKDG1ldGhvZF9uYW1lcxgCIAMoCUIAOgA6AGIGcHJvdG8z");
export type GrpcMethodList = Message<"envoy.config.core.v3.GrpcMethodList"> & {
  services: GrpcMethodList_Service[];
};
export const GrpcMethodListSchema: GenMessage<GrpcMethodList> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_grpc_method_list, 0);
export type GrpcMethodList_Service = Message<"envoy.config.core.v3.GrpcMethodList.Service"> & {
  name: string;
  methodNames: string[];
};
export const GrpcMethodList_ServiceSchema: GenMessage<GrpcMethodList_Service> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_grpc_method_list, 0, 0);
