// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { TypedExtensionConfig } from "../../../../../config/core/v3/extension_pb.ts";
import { file_envoy_config_core_v3_extension } from "../../../../../config/core/v3/extension_pb.ts";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_extensions_filters_http_credential_injector_v3_credential_injector: GenFile = /*@__PURE__*/
  fileDesc("Ck5lbnZveS9leHRlbnNpb25zL2ZpbHRlcnMvaHR0cC9jcmVkZW50aWFsX2luamVjdG9yL3YzL2NyZWRlbnRpYWxfaW5qZWN0b3IucHJvdG8SNGVudm95LmV4dGVuc2lvbnMuZmlsdGVycy5odHRwLmNyZWRlbnRpYWxfaW5qZWN0b3IudjMikwEKEkNyZWRlbnRpYWxJbmplY3RvchIRCglvdmVyd3JpdGUYASABKAgSKAogYWxsb3dfcmVxdWVzdF93aXRob3V0X2NyZWRlbnRpYWwYAiABKAgSQAoKY3JlZGVudGlhbBgDIAEoCzIqLmVudm95LmNvbmZpZy5jb3JlLnYzLlR5cGVkRXh0ZW5zaW9uQ29uZmlnQgBiBnByb3RvMw", [file_envoy_config_core_v3_extension]);
export type CredentialInjector = Message<"envoy.extensions.filters.http.credential_injector.v3.CredentialInjector"> & {
  overwrite: boolean;
  allowRequestWithoutCredential: boolean;
  credential?: TypedExtensionConfig | undefined;
};
export const CredentialInjectorSchema: GenMessage<CredentialInjector> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_http_credential_injector_v3_credential_injector, 0);
