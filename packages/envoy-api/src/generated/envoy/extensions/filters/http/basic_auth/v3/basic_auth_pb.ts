// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { DataSource } from "../../../../../config/core/v3/base_pb.ts";
import { file_envoy_config_core_v3_base } from "../../../../../config/core/v3/base_pb.ts";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_extensions_filters_http_basic_auth_v3_basic_auth: GenFile = /*@__PURE__*/
  fileDesc("CjxlbnZveS9leHRlbnNpb25zL2ZpbHRlcnMvaHR0cC9iYXNpY19hdXRoL3YzL2Jhc2ljX2F1dGgucHJvdG8SK2Vudm95LmV4dGVuc2lvbnMuZmlsdGVycy5odHRwLmJhc2ljX2F1dGgudjMiyQEKCUJhc2ljQXV0aBIxCgV1c2VycxgBIAEoCzIgLmVudm95LmNvbmZpZy5jb3JlLnYzLkRhdGFTb3VyY2VCABIhChdmb3J3YXJkX3VzZXJuYW1lX2hlYWRlchgCIAEoCUIAEh8KFWF1dGhlbnRpY2F0aW9uX2hlYWRlchgDIAEoCUIAEhUKDWFsbG93X21pc3NpbmcYBCABKAgSHQoVZW1pdF9keW5hbWljX21ldGFkYXRhGAUgASgIEg8KBXJlYWxtGAYgASgJQgAiVwoRQmFzaWNBdXRoUGVyUm91dGUSMQoFdXNlcnMYASABKAsyIC5lbnZveS5jb25maWcuY29yZS52My5EYXRhU291cmNlQgASDwoFcmVhbG0YAiABKAlCAGIGcHJvdG8z", [file_envoy_config_core_v3_base]);
export type BasicAuth = Message<"envoy.extensions.filters.http.basic_auth.v3.BasicAuth"> & {
  users?: DataSource | undefined;
  forwardUsernameHeader: string;
  authenticationHeader: string;
  allowMissing: boolean;
  emitDynamicMetadata: boolean;
  realm: string;
};
export const BasicAuthSchema: GenMessage<BasicAuth> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_http_basic_auth_v3_basic_auth, 0);
export type BasicAuthPerRoute = Message<"envoy.extensions.filters.http.basic_auth.v3.BasicAuthPerRoute"> & {
  users?: DataSource | undefined;
  realm: string;
};
export const BasicAuthPerRouteSchema: GenMessage<BasicAuthPerRoute> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_http_basic_auth_v3_basic_auth, 1);
