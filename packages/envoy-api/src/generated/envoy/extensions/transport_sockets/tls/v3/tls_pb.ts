// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenEnum, GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { enumDesc, fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { CidrRange } from "../../../../config/core/v3/address_pb.ts";
import { file_envoy_config_core_v3_address } from "../../../../config/core/v3/address_pb.ts";
import type { TypedExtensionConfig } from "../../../../config/core/v3/extension_pb.ts";
import { file_envoy_config_core_v3_extension } from "../../../../config/core/v3/extension_pb.ts";
import type { CertificateProviderPluginInstance, CertificateValidationContext, TlsCertificate, TlsParameters, TlsSessionTicketKeys } from "./common_pb.ts";
import { file_envoy_extensions_transport_sockets_tls_v3_common } from "./common_pb.ts";
import type { SdsSecretConfig } from "./secret_pb.ts";
import { file_envoy_extensions_transport_sockets_tls_v3_secret } from "./secret_pb.ts";
import type { Duration } from "@bufbuild/protobuf/wkt";
import { file_google_protobuf_duration, file_google_protobuf_wrappers } from "@bufbuild/protobuf/wkt";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_extensions_transport_sockets_tls_v3_tls: GenFile = /*@__PURE__*/
  fileDesc("CjNlbnZveS9leHRlbnNpb25zL3RyYW5zcG9ydF9zb2NrZXRzL3Rscy92My90bHMucHJvdG8SKWVudm95LmV4dGVuc2lvbnMudHJhbnNwb3J0X3NvY2tldHMudGxzLnYzIsoCChJVcHN0cmVhbVRsc0NvbnRleHQSVwoSY29tbW9uX3Rsc19jb250ZXh0GAEgASgLMjsuZW52b3kuZXh0ZW5zaW9ucy50cmFuc3BvcnRfc29ja2V0cy50bHMudjMuQ29tbW9uVGxzQ29udGV4dBINCgNzbmkYAiABKAlCABIVCg1hdXRvX2hvc3Rfc25pGAYgASgIEh8KF2F1dG9fc25pX3Nhbl92YWxpZGF0aW9uGAcgASgIEhsKE2FsbG93X3JlbmVnb3RpYXRpb24YAyABKAgSNgoQbWF4X3Nlc3Npb25fa2V5cxgEIAEoCzIcLmdvb2dsZS5wcm90b2J1Zi5VSW50MzJWYWx1ZRI9ChVlbmZvcmNlX3JzYV9rZXlfdXNhZ2UYBSABKAsyGi5nb29nbGUucHJvdG9idWYuQm9vbFZhbHVlQgIYAToAIoIHChREb3duc3RyZWFtVGxzQ29udGV4dBJXChJjb21tb25fdGxzX2NvbnRleHQYASABKAsyOy5lbnZveS5leHRlbnNpb25zLnRyYW5zcG9ydF9zb2NrZXRzLnRscy52My5Db21tb25UbHNDb250ZXh0Ej4KGnJlcXVpcmVfY2xpZW50X2NlcnRpZmljYXRlGAIgASgLMhouZ29vZ2xlLnByb3RvYnVmLkJvb2xWYWx1ZRIvCgtyZXF1aXJlX3NuaRgDIAEoCzIaLmdvb2dsZS5wcm90b2J1Zi5Cb29sVmFsdWUSXgoTc2Vzc2lvbl90aWNrZXRfa2V5cxgEIAEoCzI/LmVudm95LmV4dGVuc2lvbnMudHJhbnNwb3J0X3NvY2tldHMudGxzLnYzLlRsc1Nlc3Npb25UaWNrZXRLZXlzSAASawolc2Vzc2lvbl90aWNrZXRfa2V5c19zZHNfc2VjcmV0X2NvbmZpZxgFIAEoCzI6LmVudm95LmV4dGVuc2lvbnMudHJhbnNwb3J0X3NvY2tldHMudGxzLnYzLlNkc1NlY3JldENvbmZpZ0gAEi4KJGRpc2FibGVfc3RhdGVsZXNzX3Nlc3Npb25fcmVzdW1wdGlvbhgHIAEoCEgAEisKI2Rpc2FibGVfc3RhdGVmdWxfc2Vzc2lvbl9yZXN1bXB0aW9uGAogASgIEjQKD3Nlc3Npb25fdGltZW91dBgGIAEoCzIZLmdvb2dsZS5wcm90b2J1Zi5EdXJhdGlvbkIAEm4KEm9jc3Bfc3RhcGxlX3BvbGljeRgIIAEoDjJQLmVudm95LmV4dGVuc2lvbnMudHJhbnNwb3J0X3NvY2tldHMudGxzLnYzLkRvd25zdHJlYW1UbHNDb250ZXh0Lk9jc3BTdGFwbGVQb2xpY3lCABJDCh9mdWxsX3NjYW5fY2VydHNfb25fc25pX21pc21hdGNoGAkgASgLMhouZ29vZ2xlLnByb3RvYnVmLkJvb2xWYWx1ZRIdChVwcmVmZXJfY2xpZW50X2NpcGhlcnMYCyABKAgiTgoQT2NzcFN0YXBsZVBvbGljeRIUChBMRU5JRU5UX1NUQVBMSU5HEAASEwoPU1RSSUNUX1NUQVBMSU5HEAESDwoLTVVTVF9TVEFQTEUQAjoAQhoKGHNlc3Npb25fdGlja2V0X2tleXNfdHlwZSKYAQoJVGxzS2V5TG9nEg4KBHBhdGgYASABKAlCABI8ChNsb2NhbF9hZGRyZXNzX3JhbmdlGAIgAygLMh8uZW52b3kuY29uZmlnLmNvcmUudjMuQ2lkclJhbmdlEj0KFHJlbW90ZV9hZGRyZXNzX3JhbmdlGAMgAygLMh8uZW52b3kuY29uZmlnLmNvcmUudjMuQ2lkclJhbmdlIrkSChBDb21tb25UbHNDb250ZXh0EkwKCnRsc19wYXJhbXMYASABKAsyOC5lbnZveS5leHRlbnNpb25zLnRyYW5zcG9ydF9zb2NrZXRzLnRscy52My5UbHNQYXJhbWV0ZXJzElMKEHRsc19jZXJ0aWZpY2F0ZXMYAiADKAsyOS5lbnZveS5leHRlbnNpb25zLnRyYW5zcG9ydF9zb2NrZXRzLnRscy52My5UbHNDZXJ0aWZpY2F0ZRJmCiJ0bHNfY2VydGlmaWNhdGVfc2RzX3NlY3JldF9jb25maWdzGAYgAygLMjouZW52b3kuZXh0ZW5zaW9ucy50cmFuc3BvcnRfc29ja2V0cy50bHMudjMuU2RzU2VjcmV0Q29uZmlnEncKIXRsc19jZXJ0aWZpY2F0ZV9wcm92aWRlcl9pbnN0YW5jZRgOIAEoCzJMLmVudm95LmV4dGVuc2lvbnMudHJhbnNwb3J0X3NvY2tldHMudGxzLnYzLkNlcnRpZmljYXRlUHJvdmlkZXJQbHVnaW5JbnN0YW5jZRJTCh9jdXN0b21fdGxzX2NlcnRpZmljYXRlX3NlbGVjdG9yGBAgASgLMiouZW52b3kuY29uZmlnLmNvcmUudjMuVHlwZWRFeHRlbnNpb25Db25maWcSgQEKJHRsc19jZXJ0aWZpY2F0ZV9jZXJ0aWZpY2F0ZV9wcm92aWRlchgJIAEoCzJPLmVudm95LmV4dGVuc2lvbnMudHJhbnNwb3J0X3NvY2tldHMudGxzLnYzLkNvbW1vblRsc0NvbnRleHQuQ2VydGlmaWNhdGVQcm92aWRlckICGAESkgEKLXRsc19jZXJ0aWZpY2F0ZV9jZXJ0aWZpY2F0ZV9wcm92aWRlcl9pbnN0YW5jZRgLIAEoCzJXLmVudm95LmV4dGVuc2lvbnMudHJhbnNwb3J0X3NvY2tldHMudGxzLnYzLkNvbW1vblRsc0NvbnRleHQuQ2VydGlmaWNhdGVQcm92aWRlckluc3RhbmNlQgIYARJlChJ2YWxpZGF0aW9uX2NvbnRleHQYAyABKAsyRy5lbnZveS5leHRlbnNpb25zLnRyYW5zcG9ydF9zb2NrZXRzLnRscy52My5DZXJ0aWZpY2F0ZVZhbGlkYXRpb25Db250ZXh0SAASagokdmFsaWRhdGlvbl9jb250ZXh0X3Nkc19zZWNyZXRfY29uZmlnGAcgASgLMjouZW52b3kuZXh0ZW5zaW9ucy50cmFuc3BvcnRfc29ja2V0cy50bHMudjMuU2RzU2VjcmV0Q29uZmlnSAAShwEKG2NvbWJpbmVkX3ZhbGlkYXRpb25fY29udGV4dBgIIAEoCzJgLmVudm95LmV4dGVuc2lvbnMudHJhbnNwb3J0X3NvY2tldHMudGxzLnYzLkNvbW1vblRsc0NvbnRleHQuQ29tYmluZWRDZXJ0aWZpY2F0ZVZhbGlkYXRpb25Db250ZXh0SAAShgEKJ3ZhbGlkYXRpb25fY29udGV4dF9jZXJ0aWZpY2F0ZV9wcm92aWRlchgKIAEoCzJPLmVudm95LmV4dGVuc2lvbnMudHJhbnNwb3J0X3NvY2tldHMudGxzLnYzLkNvbW1vblRsc0NvbnRleHQuQ2VydGlmaWNhdGVQcm92aWRlckICGAFIABKXAQowdmFsaWRhdGlvbl9jb250ZXh0X2NlcnRpZmljYXRlX3Byb3ZpZGVyX2luc3RhbmNlGAwgASgLMlcuZW52b3kuZXh0ZW5zaW9ucy50cmFuc3BvcnRfc29ja2V0cy50bHMudjMuQ29tbW9uVGxzQ29udGV4dC5DZXJ0aWZpY2F0ZVByb3ZpZGVySW5zdGFuY2VCAhgBSAASFgoOYWxwbl9wcm90b2NvbHMYBCADKAkSRQoRY3VzdG9tX2hhbmRzaGFrZXIYDSABKAsyKi5lbnZveS5jb25maWcuY29yZS52My5UeXBlZEV4dGVuc2lvbkNvbmZpZxJFCgdrZXlfbG9nGA8gASgLMjQuZW52b3kuZXh0ZW5zaW9ucy50cmFuc3BvcnRfc29ja2V0cy50bHMudjMuVGxzS2V5TG9nGnUKE0NlcnRpZmljYXRlUHJvdmlkZXISDgoEbmFtZRgBIAEoCUIAEkIKDHR5cGVkX2NvbmZpZxgCIAEoCzIqLmVudm95LmNvbmZpZy5jb3JlLnYzLlR5cGVkRXh0ZW5zaW9uQ29uZmlnSABCCgoGY29uZmlnEgAaTgobQ2VydGlmaWNhdGVQcm92aWRlckluc3RhbmNlEhUKDWluc3RhbmNlX25hbWUYASABKAkSGAoQY2VydGlmaWNhdGVfbmFtZRgCIAEoCRqiBAokQ29tYmluZWRDZXJ0aWZpY2F0ZVZhbGlkYXRpb25Db250ZXh0Em0KGmRlZmF1bHRfdmFsaWRhdGlvbl9jb250ZXh0GAEgASgLMkcuZW52b3kuZXh0ZW5zaW9ucy50cmFuc3BvcnRfc29ja2V0cy50bHMudjMuQ2VydGlmaWNhdGVWYWxpZGF0aW9uQ29udGV4dEIAEmoKJHZhbGlkYXRpb25fY29udGV4dF9zZHNfc2VjcmV0X2NvbmZpZxgCIAEoCzI6LmVudm95LmV4dGVuc2lvbnMudHJhbnNwb3J0X3NvY2tldHMudGxzLnYzLlNkc1NlY3JldENvbmZpZ0IAEoQBCid2YWxpZGF0aW9uX2NvbnRleHRfY2VydGlmaWNhdGVfcHJvdmlkZXIYAyABKAsyTy5lbnZveS5leHRlbnNpb25zLnRyYW5zcG9ydF9zb2NrZXRzLnRscy52My5Db21tb25UbHNDb250ZXh0LkNlcnRpZmljYXRlUHJvdmlkZXJCAhgBEpUBCjB2YWxpZGF0aW9uX2NvbnRleHRfY2VydGlmaWNhdGVfcHJvdmlkZXJfaW5zdGFuY2UYBCABKAsyVy5lbnZveS5leHRlbnNpb25zLnRyYW5zcG9ydF9zb2NrZXRzLnRscy52My5Db21tb25UbHNDb250ZXh0LkNlcnRpZmljYXRlUHJvdmlkZXJJbnN0YW5jZUICGAE6ADoAQhkKF3ZhbGlkYXRpb25fY29udGV4dF90eXBlSgQIBRAGYgZwcm90bzM", [file_envoy_config_core_v3_address, file_envoy_config_core_v3_extension, file_envoy_extensions_transport_sockets_tls_v3_common, file_envoy_extensions_transport_sockets_tls_v3_secret, file_google_protobuf_duration, file_google_protobuf_wrappers]);
export type UpstreamTlsContext = Message<"envoy.extensions.transport_sockets.tls.v3.UpstreamTlsContext"> & {
  commonTlsContext?: CommonTlsContext | undefined;
  sni: string;
  autoHostSni: boolean;
  autoSniSanValidation: boolean;
  allowRenegotiation: boolean;
  maxSessionKeys?: number | undefined;
/** @deprecated */
  enforceRsaKeyUsage?: boolean | undefined;
};
export const UpstreamTlsContextSchema: GenMessage<UpstreamTlsContext> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_transport_sockets_tls_v3_tls, 0);
export type DownstreamTlsContext = Message<"envoy.extensions.transport_sockets.tls.v3.DownstreamTlsContext"> & {
  commonTlsContext?: CommonTlsContext | undefined;
  requireClientCertificate?: boolean | undefined;
  requireSni?: boolean | undefined;
  sessionTicketKeysType: {
    value: TlsSessionTicketKeys;
    case: "sessionTicketKeys";
  } | {
    value: SdsSecretConfig;
    case: "sessionTicketKeysSdsSecretConfig";
  } | {
    value: boolean;
    case: "disableStatelessSessionResumption";
  } | { case: undefined; value?: undefined };
  disableStatefulSessionResumption: boolean;
  sessionTimeout?: Duration | undefined;
  ocspStaplePolicy: DownstreamTlsContext_OcspStaplePolicy;
  fullScanCertsOnSniMismatch?: boolean | undefined;
  preferClientCiphers: boolean;
};
export const DownstreamTlsContextSchema: GenMessage<DownstreamTlsContext> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_transport_sockets_tls_v3_tls, 1);
export enum DownstreamTlsContext_OcspStaplePolicy {
  LENIENT_STAPLING = 0,
  STRICT_STAPLING = 1,
  MUST_STAPLE = 2,
}
export const DownstreamTlsContext_OcspStaplePolicySchema: GenEnum<DownstreamTlsContext_OcspStaplePolicy> = /*@__PURE__*/
  enumDesc(file_envoy_extensions_transport_sockets_tls_v3_tls, 1, 0);
export type TlsKeyLog = Message<"envoy.extensions.transport_sockets.tls.v3.TlsKeyLog"> & {
  path: string;
  localAddressRange: CidrRange[];
  remoteAddressRange: CidrRange[];
};
export const TlsKeyLogSchema: GenMessage<TlsKeyLog> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_transport_sockets_tls_v3_tls, 2);
export type CommonTlsContext = Message<"envoy.extensions.transport_sockets.tls.v3.CommonTlsContext"> & {
  tlsParams?: TlsParameters | undefined;
  tlsCertificates: TlsCertificate[];
  tlsCertificateSdsSecretConfigs: SdsSecretConfig[];
  tlsCertificateProviderInstance?: CertificateProviderPluginInstance | undefined;
  customTlsCertificateSelector?: TypedExtensionConfig | undefined;
/** @deprecated */
  tlsCertificateCertificateProvider?: CommonTlsContext_CertificateProvider | undefined;
/** @deprecated */
  tlsCertificateCertificateProviderInstance?: CommonTlsContext_CertificateProviderInstance | undefined;
  validationContextType: {
    value: CertificateValidationContext;
    case: "validationContext";
  } | {
    value: SdsSecretConfig;
    case: "validationContextSdsSecretConfig";
  } | {
    value: CommonTlsContext_CombinedCertificateValidationContext;
    case: "combinedValidationContext";
  } | {
/** @deprecated */
    value: CommonTlsContext_CertificateProvider;
    case: "validationContextCertificateProvider";
  } | {
/** @deprecated */
    value: CommonTlsContext_CertificateProviderInstance;
    case: "validationContextCertificateProviderInstance";
  } | { case: undefined; value?: undefined };
  alpnProtocols: string[];
  customHandshaker?: TypedExtensionConfig | undefined;
  keyLog?: TlsKeyLog | undefined;
};
export const CommonTlsContextSchema: GenMessage<CommonTlsContext> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_transport_sockets_tls_v3_tls, 3);
export type CommonTlsContext_CertificateProvider = Message<"envoy.extensions.transport_sockets.tls.v3.CommonTlsContext.CertificateProvider"> & {
  name: string;
  config: {
    value: TypedExtensionConfig;
    case: "typedConfig";
  } | { case: undefined; value?: undefined };
};
export const CommonTlsContext_CertificateProviderSchema: GenMessage<CommonTlsContext_CertificateProvider> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_transport_sockets_tls_v3_tls, 3, 0);
export type CommonTlsContext_CertificateProviderInstance = Message<"envoy.extensions.transport_sockets.tls.v3.CommonTlsContext.CertificateProviderInstance"> & {
  instanceName: string;
  certificateName: string;
};
export const CommonTlsContext_CertificateProviderInstanceSchema: GenMessage<CommonTlsContext_CertificateProviderInstance> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_transport_sockets_tls_v3_tls, 3, 1);
export type CommonTlsContext_CombinedCertificateValidationContext = Message<"envoy.extensions.transport_sockets.tls.v3.CommonTlsContext.CombinedCertificateValidationContext"> & {
  defaultValidationContext?: CertificateValidationContext | undefined;
  validationContextSdsSecretConfig?: SdsSecretConfig | undefined;
/** @deprecated */
  validationContextCertificateProvider?: CommonTlsContext_CertificateProvider | undefined;
/** @deprecated */
  validationContextCertificateProviderInstance?: CommonTlsContext_CertificateProviderInstance | undefined;
};
export const CommonTlsContext_CombinedCertificateValidationContextSchema: GenMessage<CommonTlsContext_CombinedCertificateValidationContext> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_transport_sockets_tls_v3_tls, 3, 2);
