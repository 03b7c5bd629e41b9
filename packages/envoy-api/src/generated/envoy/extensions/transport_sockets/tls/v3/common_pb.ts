// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenEnum, GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { enumDesc, fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { DataSource, WatchedDirectory } from "../../../../config/core/v3/base_pb.ts";
import { file_envoy_config_core_v3_base } from "../../../../config/core/v3/base_pb.ts";
import type { TypedExtensionConfig } from "../../../../config/core/v3/extension_pb.ts";
import { file_envoy_config_core_v3_extension } from "../../../../config/core/v3/extension_pb.ts";
import type { StringMatcher } from "../../../../type/matcher/v3/string_pb.ts";
import { file_envoy_type_matcher_v3_string } from "../../../../type/matcher/v3/string_pb.ts";
import type { Any } from "@bufbuild/protobuf/wkt";
import { file_google_protobuf_any, file_google_protobuf_wrappers } from "@bufbuild/protobuf/wkt";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_extensions_transport_sockets_tls_v3_common: GenFile = /*@__PURE__*/
  fileDesc("CjZlbnZveS9leHRlbnNpb25zL3RyYW5zcG9ydF9zb2NrZXRzL3Rscy92My9jb21tb24ucHJvdG8SKWVudm95LmV4dGVuc2lvbnMudHJhbnNwb3J0X3NvY2tldHMudGxzLnYzIrsECg1UbHNQYXJhbWV0ZXJzEmwKHHRsc19taW5pbXVtX3Byb3RvY29sX3ZlcnNpb24YASABKA4yRC5lbnZveS5leHRlbnNpb25zLnRyYW5zcG9ydF9zb2NrZXRzLnRscy52My5UbHNQYXJhbWV0ZXJzLlRsc1Byb3RvY29sQgASbAocdGxzX21heGltdW1fcHJvdG9jb2xfdmVyc2lvbhgCIAEoDjJELmVudm95LmV4dGVuc2lvbnMudHJhbnNwb3J0X3NvY2tldHMudGxzLnYzLlRsc1BhcmFtZXRlcnMuVGxzUHJvdG9jb2xCABIVCg1jaXBoZXJfc3VpdGVzGAMgAygJEhMKC2VjZGhfY3VydmVzGAQgAygJEhwKFHNpZ25hdHVyZV9hbGdvcml0aG1zGAUgAygJEmgKE2NvbXBsaWFuY2VfcG9saWNpZXMYBiADKA4ySS5lbnZveS5leHRlbnNpb25zLnRyYW5zcG9ydF9zb2NrZXRzLnRscy52My5UbHNQYXJhbWV0ZXJzLkNvbXBsaWFuY2VQb2xpY3lCACJPCgtUbHNQcm90b2NvbBIMCghUTFNfQVVUTxAAEgsKB1RMU3YxXzAQARILCgdUTFN2MV8xEAISCwoHVExTdjFfMhADEgsKB1RMU3YxXzMQBCJHChBDb21wbGlhbmNlUG9saWN5Eg8KC0ZJUFNfMjAyMjA1EAASEAoMQ05TQTJfMjAyNjAzEAESEAoMQ05TQTFfMjAyNjAzEAI6ACKOAQoSUHJpdmF0ZUtleVByb3ZpZGVyEhcKDXByb3ZpZGVyX25hbWUYASABKAlCABIuCgx0eXBlZF9jb25maWcYAyABKAsyFC5nb29nbGUucHJvdG9idWYuQW55QgBIABIQCghmYWxsYmFjaxgEIAEoCDoAQg0KC2NvbmZpZ190eXBlSgQIAhADUgZjb25maWci3wQKDlRsc0NlcnRpZmljYXRlEjsKEWNlcnRpZmljYXRlX2NoYWluGAEgASgLMiAuZW52b3kuY29uZmlnLmNvcmUudjMuRGF0YVNvdXJjZRI3Cgtwcml2YXRlX2tleRgCIAEoCzIgLmVudm95LmNvbmZpZy5jb3JlLnYzLkRhdGFTb3VyY2VCABIyCgZwa2NzMTIYCCABKAsyIC5lbnZveS5jb25maWcuY29yZS52My5EYXRhU291cmNlQgASQQoRd2F0Y2hlZF9kaXJlY3RvcnkYByABKAsyJi5lbnZveS5jb25maWcuY29yZS52My5XYXRjaGVkRGlyZWN0b3J5ElsKFHByaXZhdGVfa2V5X3Byb3ZpZGVyGAYgASgLMj0uZW52b3kuZXh0ZW5zaW9ucy50cmFuc3BvcnRfc29ja2V0cy50bHMudjMuUHJpdmF0ZUtleVByb3ZpZGVyEjQKCHBhc3N3b3JkGAMgASgLMiAuZW52b3kuY29uZmlnLmNvcmUudjMuRGF0YVNvdXJjZUIAEjUKC29jc3Bfc3RhcGxlGAQgASgLMiAuZW52b3kuY29uZmlnLmNvcmUudjMuRGF0YVNvdXJjZRJGChxzaWduZWRfY2VydGlmaWNhdGVfdGltZXN0YW1wGAUgAygLMiAuZW52b3kuY29uZmlnLmNvcmUudjMuRGF0YVNvdXJjZRJMCgp0bHNfcGFyYW1zGAkgASgLMjguZW52b3kuZXh0ZW5zaW9ucy50cmFuc3BvcnRfc29ja2V0cy50bHMudjMuVGxzUGFyYW1ldGVyczoAIkoKFFRsc1Nlc3Npb25UaWNrZXRLZXlzEjAKBGtleXMYASADKAsyIC5lbnZveS5jb25maWcuY29yZS52My5EYXRhU291cmNlQgA6ACJWCiFDZXJ0aWZpY2F0ZVByb3ZpZGVyUGx1Z2luSW5zdGFuY2USFwoNaW5zdGFuY2VfbmFtZRgBIAEoCUIAEhgKEGNlcnRpZmljYXRlX25hbWUYAiABKAkinQIKFVN1YmplY3RBbHROYW1lTWF0Y2hlchJcCghzYW5fdHlwZRgBIAEoDjJILmVudm95LmV4dGVuc2lvbnMudHJhbnNwb3J0X3NvY2tldHMudGxzLnYzLlN1YmplY3RBbHROYW1lTWF0Y2hlci5TYW5UeXBlQgASNwoHbWF0Y2hlchgCIAEoCzIkLmVudm95LnR5cGUubWF0Y2hlci52My5TdHJpbmdNYXRjaGVyQgASCwoDb2lkGAMgASgJImAKB1NhblR5cGUSGAoUU0FOX1RZUEVfVU5TUEVDSUZJRUQQABIJCgVFTUFJTBABEgcKA0ROUxACEgcKA1VSSRADEg4KCklQX0FERFJFU1MQBBIOCgpPVEhFUl9OQU1FEAUi7wkKHENlcnRpZmljYXRlVmFsaWRhdGlvbkNvbnRleHQSNgoKdHJ1c3RlZF9jYRgBIAEoCzIgLmVudm95LmNvbmZpZy5jb3JlLnYzLkRhdGFTb3VyY2VCABJ4CiBjYV9jZXJ0aWZpY2F0ZV9wcm92aWRlcl9pbnN0YW5jZRgNIAEoCzJMLmVudm95LmV4dGVuc2lvbnMudHJhbnNwb3J0X3NvY2tldHMudGxzLnYzLkNlcnRpZmljYXRlUHJvdmlkZXJQbHVnaW5JbnN0YW5jZUIAEnIKEXN5c3RlbV9yb290X2NlcnRzGBEgASgLMlcuZW52b3kuZXh0ZW5zaW9ucy50cmFuc3BvcnRfc29ja2V0cy50bHMudjMuQ2VydGlmaWNhdGVWYWxpZGF0aW9uQ29udGV4dC5TeXN0ZW1Sb290Q2VydHMSQQoRd2F0Y2hlZF9kaXJlY3RvcnkYCyABKAsyJi5lbnZveS5jb25maWcuY29yZS52My5XYXRjaGVkRGlyZWN0b3J5EiEKF3ZlcmlmeV9jZXJ0aWZpY2F0ZV9zcGtpGAMgAygJQgASIQoXdmVyaWZ5X2NlcnRpZmljYXRlX2hhc2gYAiADKAlCABJnCh1tYXRjaF90eXBlZF9zdWJqZWN0X2FsdF9uYW1lcxgPIAMoCzJALmVudm95LmV4dGVuc2lvbnMudHJhbnNwb3J0X3NvY2tldHMudGxzLnYzLlN1YmplY3RBbHROYW1lTWF0Y2hlchJJChdtYXRjaF9zdWJqZWN0X2FsdF9uYW1lcxgJIAMoCzIkLmVudm95LnR5cGUubWF0Y2hlci52My5TdHJpbmdNYXRjaGVyQgIYARJICiRyZXF1aXJlX3NpZ25lZF9jZXJ0aWZpY2F0ZV90aW1lc3RhbXAYBiABKAsyGi5nb29nbGUucHJvdG9idWYuQm9vbFZhbHVlEi0KA2NybBgHIAEoCzIgLmVudm95LmNvbmZpZy5jb3JlLnYzLkRhdGFTb3VyY2USIQoZYWxsb3dfZXhwaXJlZF9jZXJ0aWZpY2F0ZRgIIAEoCBKCAQoYdHJ1c3RfY2hhaW5fdmVyaWZpY2F0aW9uGAogASgOMl4uZW52b3kuZXh0ZW5zaW9ucy50cmFuc3BvcnRfc29ja2V0cy50bHMudjMuQ2VydGlmaWNhdGVWYWxpZGF0aW9uQ29udGV4dC5UcnVzdENoYWluVmVyaWZpY2F0aW9uQgASSwoXY3VzdG9tX3ZhbGlkYXRvcl9jb25maWcYDCABKAsyKi5lbnZveS5jb25maWcuY29yZS52My5UeXBlZEV4dGVuc2lvbkNvbmZpZxIhChlvbmx5X3ZlcmlmeV9sZWFmX2NlcnRfY3JsGA4gASgIEjgKEG1heF92ZXJpZnlfZGVwdGgYECABKAsyHC5nb29nbGUucHJvdG9idWYuVUludDMyVmFsdWVCABIfChdzdXBwcmVzc19jbGllbnRfY2FfbGlzdBgSIAEoCBoRCg9TeXN0ZW1Sb290Q2VydHMiRgoWVHJ1c3RDaGFpblZlcmlmaWNhdGlvbhIWChJWRVJJRllfVFJVU1RfQ0hBSU4QABIUChBBQ0NFUFRfVU5UUlVTVEVEEAE6AEoECAQQBUoECAUQBlIXdmVyaWZ5X3N1YmplY3RfYWx0X25hbWViBnByb3RvMw", [file_envoy_config_core_v3_base, file_envoy_config_core_v3_extension, file_envoy_type_matcher_v3_string, file_google_protobuf_any, file_google_protobuf_wrappers]);
export type TlsParameters = Message<"envoy.extensions.transport_sockets.tls.v3.TlsParameters"> & {
  tlsMinimumProtocolVersion: TlsParameters_TlsProtocol;
  tlsMaximumProtocolVersion: TlsParameters_TlsProtocol;
  cipherSuites: string[];
  ecdhCurves: string[];
  signatureAlgorithms: string[];
  compliancePolicies: TlsParameters_CompliancePolicy[];
};
export const TlsParametersSchema: GenMessage<TlsParameters> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_transport_sockets_tls_v3_common, 0);
export enum TlsParameters_TlsProtocol {
  TLS_AUTO = 0,
  TLSv1_0 = 1,
  TLSv1_1 = 2,
  TLSv1_2 = 3,
  TLSv1_3 = 4,
}
export const TlsParameters_TlsProtocolSchema: GenEnum<TlsParameters_TlsProtocol> = /*@__PURE__*/
  enumDesc(file_envoy_extensions_transport_sockets_tls_v3_common, 0, 0);
export enum TlsParameters_CompliancePolicy {
  FIPS_202205 = 0,
  CNSA2_202603 = 1,
  CNSA1_202603 = 2,
}
export const TlsParameters_CompliancePolicySchema: GenEnum<TlsParameters_CompliancePolicy> = /*@__PURE__*/
  enumDesc(file_envoy_extensions_transport_sockets_tls_v3_common, 0, 1);
export type PrivateKeyProvider = Message<"envoy.extensions.transport_sockets.tls.v3.PrivateKeyProvider"> & {
  providerName: string;
  configType: {
    value: Any;
    case: "typedConfig";
  } | { case: undefined; value?: undefined };
  fallback: boolean;
};
export const PrivateKeyProviderSchema: GenMessage<PrivateKeyProvider> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_transport_sockets_tls_v3_common, 1);
export type TlsCertificate = Message<"envoy.extensions.transport_sockets.tls.v3.TlsCertificate"> & {
  certificateChain?: DataSource | undefined;
  privateKey?: DataSource | undefined;
  pkcs12?: DataSource | undefined;
  watchedDirectory?: WatchedDirectory | undefined;
  privateKeyProvider?: PrivateKeyProvider | undefined;
  password?: DataSource | undefined;
  ocspStaple?: DataSource | undefined;
  signedCertificateTimestamp: DataSource[];
  tlsParams?: TlsParameters | undefined;
};
export const TlsCertificateSchema: GenMessage<TlsCertificate> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_transport_sockets_tls_v3_common, 2);
export type TlsSessionTicketKeys = Message<"envoy.extensions.transport_sockets.tls.v3.TlsSessionTicketKeys"> & {
  keys: DataSource[];
};
export const TlsSessionTicketKeysSchema: GenMessage<TlsSessionTicketKeys> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_transport_sockets_tls_v3_common, 3);
export type CertificateProviderPluginInstance = Message<"envoy.extensions.transport_sockets.tls.v3.CertificateProviderPluginInstance"> & {
  instanceName: string;
  certificateName: string;
};
export const CertificateProviderPluginInstanceSchema: GenMessage<CertificateProviderPluginInstance> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_transport_sockets_tls_v3_common, 4);
export type SubjectAltNameMatcher = Message<"envoy.extensions.transport_sockets.tls.v3.SubjectAltNameMatcher"> & {
  sanType: SubjectAltNameMatcher_SanType;
  matcher?: StringMatcher | undefined;
  oid: string;
};
export const SubjectAltNameMatcherSchema: GenMessage<SubjectAltNameMatcher> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_transport_sockets_tls_v3_common, 5);
export enum SubjectAltNameMatcher_SanType {
  SAN_TYPE_UNSPECIFIED = 0,
  EMAIL = 1,
  DNS = 2,
  URI = 3,
  IP_ADDRESS = 4,
  OTHER_NAME = 5,
}
export const SubjectAltNameMatcher_SanTypeSchema: GenEnum<SubjectAltNameMatcher_SanType> = /*@__PURE__*/
  enumDesc(file_envoy_extensions_transport_sockets_tls_v3_common, 5, 0);
export type CertificateValidationContext = Message<"envoy.extensions.transport_sockets.tls.v3.CertificateValidationContext"> & {
  trustedCa?: DataSource | undefined;
  caCertificateProviderInstance?: CertificateProviderPluginInstance | undefined;
  systemRootCerts?: CertificateValidationContext_SystemRootCerts | undefined;
  watchedDirectory?: WatchedDirectory | undefined;
  verifyCertificateSpki: string[];
  verifyCertificateHash: string[];
  matchTypedSubjectAltNames: SubjectAltNameMatcher[];
/** @deprecated */
  matchSubjectAltNames: StringMatcher[];
  requireSignedCertificateTimestamp?: boolean | undefined;
  crl?: DataSource | undefined;
  allowExpiredCertificate: boolean;
  trustChainVerification: CertificateValidationContext_TrustChainVerification;
  customValidatorConfig?: TypedExtensionConfig | undefined;
  onlyVerifyLeafCertCrl: boolean;
  maxVerifyDepth?: number | undefined;
  suppressClientCaList: boolean;
};
export const CertificateValidationContextSchema: GenMessage<CertificateValidationContext> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_transport_sockets_tls_v3_common, 6);
export type CertificateValidationContext_SystemRootCerts = Message<"envoy.extensions.transport_sockets.tls.v3.CertificateValidationContext.SystemRootCerts"> & {
};
export const CertificateValidationContext_SystemRootCertsSchema: GenMessage<CertificateValidationContext_SystemRootCerts> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_transport_sockets_tls_v3_common, 6, 0);
export enum CertificateValidationContext_TrustChainVerification {
  VERIFY_TRUST_CHAIN = 0,
  ACCEPT_UNTRUSTED = 1,
}
export const CertificateValidationContext_TrustChainVerificationSchema: GenEnum<CertificateValidationContext_TrustChainVerification> = /*@__PURE__*/
  enumDesc(file_envoy_extensions_transport_sockets_tls_v3_common, 6, 0);
