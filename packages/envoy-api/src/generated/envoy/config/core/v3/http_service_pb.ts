// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { HeaderValueOption } from "./base_pb.ts";
import { file_envoy_config_core_v3_base } from "./base_pb.ts";
import type { TypedExtensionConfig } from "./extension_pb.ts";
import { file_envoy_config_core_v3_extension } from "./extension_pb.ts";
import type { HttpUri } from "./http_uri_pb.ts";
import { file_envoy_config_core_v3_http_uri } from "./http_uri_pb.ts";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_config_core_v3_http_service: GenFile = /*@__PURE__*/
  fileDesc("CidlbnZveS9jb25maWcvY29yZS92My9odHRwX3NlcnZpY2UucHJvdG8SFGVudm95LmNvbmZpZy5jb3JlLnYzIskBCgtIdHRwU2VydmljZRIvCghodHRwX3VyaRgBIAEoCzIdLmVudm95LmNvbmZpZy5jb3JlLnYzLkh0dHBVcmkSSQoWcmVxdWVzdF9oZWFkZXJzX3RvX2FkZBgCIAMoCzInLmVudm95LmNvbmZpZy5jb3JlLnYzLkhlYWRlclZhbHVlT3B0aW9uQgASPgoKZm9ybWF0dGVycxgDIAMoCzIqLmVudm95LmNvbmZpZy5jb3JlLnYzLlR5cGVkRXh0ZW5zaW9uQ29uZmlnYgZwcm90bzM", [file_envoy_config_core_v3_base, file_envoy_config_core_v3_extension, file_envoy_config_core_v3_http_uri]);
export type HttpService = Message<"envoy.config.core.v3.HttpService"> & {
  httpUri?: HttpUri | undefined;
  requestHeadersToAdd: HeaderValueOption[];
  formatters: TypedExtensionConfig[];
};
export const HttpServiceSchema: GenMessage<HttpService> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_http_service, 0);
