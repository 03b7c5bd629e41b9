// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { Any } from "@bufbuild/protobuf/wkt";
import { file_google_protobuf_any } from "@bufbuild/protobuf/wkt";
import type { ResourceName } from "./resource_name_pb.ts";
import { file_xds_core_v3_resource_name } from "./resource_name_pb.ts";
import type { Message } from "@bufbuild/protobuf";
export const file_xds_core_v3_resource: GenFile = /*@__PURE__*/
  fileDesc("Chp4ZHMvY29yZS92My9yZXNvdXJjZS5wcm90bxILeGRzLmNvcmUudjMibAoIUmVzb3VyY2USJwoEbmFtZRgBIAEoCzIZLnhkcy5jb3JlLnYzLlJlc291cmNlTmFtZRIPCgd2ZXJzaW9uGAIgASgJEiYKCHJlc291cmNlGAMgASgLMhQuZ29vZ2xlLnByb3RvYnVmLkFueWIGcHJvdG8z", [file_google_protobuf_any, file_xds_core_v3_resource_name]);
export type Resource = Message<"xds.core.v3.Resource"> & {
  name?: ResourceName | undefined;
  version: string;
  resource?: Any | undefined;
};
export const ResourceSchema: GenMessage<Resource> = /*@__PURE__*/
  messageDesc(file_xds_core_v3_resource, 0);
