// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { ContextParams } from "./context_params_pb.ts";
import { file_xds_core_v3_context_params } from "./context_params_pb.ts";
import type { Message } from "@bufbuild/protobuf";
export const file_xds_core_v3_resource_name: GenFile = /*@__PURE__*/
  fileDesc("Ch94ZHMvY29yZS92My9yZXNvdXJjZV9uYW1lLnByb3RvEgt4ZHMuY29yZS52MyJzCgxSZXNvdXJjZU5hbWUSCgoCaWQYASABKAkSEQoJYXV0aG9yaXR5GAIgASgJEhcKDXJlc291cmNlX3R5cGUYAyABKAlCABIrCgdjb250ZXh0GAQgASgLMhoueGRzLmNvcmUudjMuQ29udGV4dFBhcmFtc2IGcHJvdG8z", [file_xds_core_v3_context_params]);
export type ResourceName = Message<"xds.core.v3.ResourceName"> & {
  id: string;
  authority: string;
  resourceType: string;
  context?: ContextParams | undefined;
};
export const ResourceNameSchema: GenMessage<ResourceName> = /*@__PURE__*/
  messageDesc(file_xds_core_v3_resource_name, 0);
