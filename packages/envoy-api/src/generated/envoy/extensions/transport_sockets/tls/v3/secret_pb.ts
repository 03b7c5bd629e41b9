// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { DataSource } from "../../../../config/core/v3/base_pb.ts";
import { file_envoy_config_core_v3_base } from "../../../../config/core/v3/base_pb.ts";
import type { ConfigSource } from "../../../../config/core/v3/config_source_pb.ts";
import { file_envoy_config_core_v3_config_source } from "../../../../config/core/v3/config_source_pb.ts";
import type { CertificateValidationContext, TlsCertificate, TlsSessionTicketKeys } from "./common_pb.ts";
import { file_envoy_extensions_transport_sockets_tls_v3_common } from "./common_pb.ts";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_extensions_transport_sockets_tls_v3_secret: GenFile = /*@__PURE__*/
  fileDesc("CjZlbnZveS9leHRlbnNpb25zL3RyYW5zcG9ydF9zb2NrZXRzL3Rscy92My9zZWNyZXQucHJvdG8SKWVudm95LmV4dGVuc2lvbnMudHJhbnNwb3J0X3NvY2tldHMudGxzLnYzIvEBCg1HZW5lcmljU2VjcmV0EjIKBnNlY3JldBgBIAEoCzIgLmVudm95LmNvbmZpZy5jb3JlLnYzLkRhdGFTb3VyY2VCABJYCgdzZWNyZXRzGAIgAygLMkUuZW52b3kuZXh0ZW5zaW9ucy50cmFuc3BvcnRfc29ja2V0cy50bHMudjMuR2VuZXJpY1NlY3JldC5TZWNyZXRzRW50cnlCABpQCgxTZWNyZXRzRW50cnkSCwoDa2V5GAEgASgJEi8KBXZhbHVlGAIgASgLMiAuZW52b3kuY29uZmlnLmNvcmUudjMuRGF0YVNvdXJjZToCOAE6ACJbCg9TZHNTZWNyZXRDb25maWcSDgoEbmFtZRgBIAEoCUIAEjYKCnNkc19jb25maWcYAiABKAsyIi5lbnZveS5jb25maWcuY29yZS52My5Db25maWdTb3VyY2U6ACKRAwoGU2VjcmV0EgwKBG5hbWUYASABKAkSVAoPdGxzX2NlcnRpZmljYXRlGAIgASgLMjkuZW52b3kuZXh0ZW5zaW9ucy50cmFuc3BvcnRfc29ja2V0cy50bHMudjMuVGxzQ2VydGlmaWNhdGVIABJeChNzZXNzaW9uX3RpY2tldF9rZXlzGAMgASgLMj8uZW52b3kuZXh0ZW5zaW9ucy50cmFuc3BvcnRfc29ja2V0cy50bHMudjMuVGxzU2Vzc2lvblRpY2tldEtleXNIABJlChJ2YWxpZGF0aW9uX2NvbnRleHQYBCABKAsyRy5lbnZveS5leHRlbnNpb25zLnRyYW5zcG9ydF9zb2NrZXRzLnRscy52My5DZXJ0aWZpY2F0ZVZhbGlkYXRpb25Db250ZXh0SAASUgoOZ2VuZXJpY19zZWNyZXQYBSABKAsyOC5lbnZveS5leHRlbnNpb25zLnRyYW5zcG9ydF9zb2NrZXRzLnRscy52My5HZW5lcmljU2VjcmV0SAA6AEIGCgR0eXBlYgZwcm90bzM", [file_envoy_config_core_v3_base, file_envoy_config_core_v3_config_source, file_envoy_extensions_transport_sockets_tls_v3_common]);
export type GenericSecret = Message<"envoy.extensions.transport_sockets.tls.v3.GenericSecret"> & {
  secret?: DataSource | undefined;
  secrets: { [key: string]: DataSource };
};
export const GenericSecretSchema: GenMessage<GenericSecret> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_transport_sockets_tls_v3_secret, 0);
export type SdsSecretConfig = Message<"envoy.extensions.transport_sockets.tls.v3.SdsSecretConfig"> & {
  name: string;
  sdsConfig?: ConfigSource | undefined;
};
export const SdsSecretConfigSchema: GenMessage<SdsSecretConfig> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_transport_sockets_tls_v3_secret, 1);
export type Secret = Message<"envoy.extensions.transport_sockets.tls.v3.Secret"> & {
  name: string;
  type: {
    value: TlsCertificate;
    case: "tlsCertificate";
  } | {
    value: TlsSessionTicketKeys;
    case: "sessionTicketKeys";
  } | {
    value: CertificateValidationContext;
    case: "validationContext";
  } | {
    value: GenericSecret;
    case: "genericSecret";
  } | { case: undefined; value?: undefined };
};
export const SecretSchema: GenMessage<Secret> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_transport_sockets_tls_v3_secret, 2);
