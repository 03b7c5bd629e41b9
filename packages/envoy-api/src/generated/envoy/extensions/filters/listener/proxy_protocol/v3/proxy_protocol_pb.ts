// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenEnum, GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { enumDesc, fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { ProxyProtocolConfig_Version, ProxyProtocolPassThroughTLVs } from "../../../../../config/core/v3/proxy_protocol_pb.ts";
import { file_envoy_config_core_v3_proxy_protocol } from "../../../../../config/core/v3/proxy_protocol_pb.ts";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_extensions_filters_listener_proxy_protocol_v3_proxy_protocol: GenFile = /*@__PURE__*/
  fileDesc("CkhlbnZveS9leHRlbnNpb25zL2ZpbHRlcnMvbGlzdGVuZXIvcHJveHlfcHJvdG9jb2wvdjMvcHJveHlfcHJvdG9jb2wucHJvdG8SM2Vudm95LmV4dGVuc2lvbnMuZmlsdGVycy5saXN0ZW5lci5wcm94eV9wcm90b2NvbC52MyL4BgoNUHJveHlQcm90b2NvbBJWCgVydWxlcxgBIAMoCzJHLmVudm95LmV4dGVuc2lvbnMuZmlsdGVycy5saXN0ZW5lci5wcm94eV9wcm90b2NvbC52My5Qcm94eVByb3RvY29sLlJ1bGUSLQolYWxsb3dfcmVxdWVzdHNfd2l0aG91dF9wcm94eV9wcm90b2NvbBgCIAEoCBJNChFwYXNzX3Rocm91Z2hfdGx2cxgDIAEoCzIyLmVudm95LmNvbmZpZy5jb3JlLnYzLlByb3h5UHJvdG9jb2xQYXNzVGhyb3VnaFRMVnMSTgoTZGlzYWxsb3dlZF92ZXJzaW9ucxgEIAMoDjIxLmVudm95LmNvbmZpZy5jb3JlLnYzLlByb3h5UHJvdG9jb2xDb25maWcuVmVyc2lvbhITCgtzdGF0X3ByZWZpeBgFIAEoCRJkCgx0bHZfbG9jYXRpb24YBiABKA4yTi5lbnZveS5leHRlbnNpb25zLmZpbHRlcnMubGlzdGVuZXIucHJveHlfcHJvdG9jb2wudjMuUHJveHlQcm90b2NvbC5UbHZMb2NhdGlvbhqGAgoMS2V5VmFsdWVQYWlyEhoKEm1ldGFkYXRhX25hbWVzcGFjZRgBIAEoCRINCgNrZXkYAiABKAlCABKCAQoVdmFsdWVfc3RyaW5nX2VuY29kaW5nGAMgASgOMmMuZW52b3kuZXh0ZW5zaW9ucy5maWx0ZXJzLmxpc3RlbmVyLnByb3h5X3Byb3RvY29sLnYzLlByb3h5UHJvdG9jb2wuS2V5VmFsdWVQYWlyLlZhbHVlU3RyaW5nRW5jb2RpbmciRgoTVmFsdWVTdHJpbmdFbmNvZGluZxIPCgtVTlNQRUNJRklFRBAAEhIKDlNBTklUSVpFRF9VVEY4EAESCgoGQkFTRTY0EAIagwEKBFJ1bGUSEgoIdGx2X3R5cGUYASABKA1CABJnCg5vbl90bHZfcHJlc2VudBgCIAEoCzJPLmVudm95LmV4dGVuc2lvbnMuZmlsdGVycy5saXN0ZW5lci5wcm94eV9wcm90b2NvbC52My5Qcm94eVByb3RvY29sLktleVZhbHVlUGFpciI1CgtUbHZMb2NhdGlvbhIUChBEWU5BTUlDX01FVEFEQVRBEAASEAoMRklMVEVSX1NUQVRFEAE6AGIGcHJvdG8z", [file_envoy_config_core_v3_proxy_protocol]);
export type ProxyProtocol = Message<"envoy.extensions.filters.listener.proxy_protocol.v3.ProxyProtocol"> & {
  rules: ProxyProtocol_Rule[];
  allowRequestsWithoutProxyProtocol: boolean;
  passThroughTlvs?: ProxyProtocolPassThroughTLVs | undefined;
  disallowedVersions: ProxyProtocolConfig_Version[];
  statPrefix: string;
  tlvLocation: ProxyProtocol_TlvLocation;
};
export const ProxyProtocolSchema: GenMessage<ProxyProtocol> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_listener_proxy_protocol_v3_proxy_protocol, 0);
export type ProxyProtocol_KeyValuePair = Message<"envoy.extensions.filters.listener.proxy_protocol.v3.ProxyProtocol.KeyValuePair"> & {
  metadataNamespace: string;
  key: string;
  valueStringEncoding: ProxyProtocol_KeyValuePair_ValueStringEncoding;
};
export const ProxyProtocol_KeyValuePairSchema: GenMessage<ProxyProtocol_KeyValuePair> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_listener_proxy_protocol_v3_proxy_protocol, 0, 0);
export enum ProxyProtocol_KeyValuePair_ValueStringEncoding {
  UNSPECIFIED = 0,
  SANITIZED_UTF8 = 1,
  BASE64 = 2,
}
export const ProxyProtocol_KeyValuePair_ValueStringEncodingSchema: GenEnum<ProxyProtocol_KeyValuePair_ValueStringEncoding> = /*@__PURE__*/
  enumDesc(file_envoy_extensions_filters_listener_proxy_protocol_v3_proxy_protocol, 0, 0, 0);
export type ProxyProtocol_Rule = Message<"envoy.extensions.filters.listener.proxy_protocol.v3.ProxyProtocol.Rule"> & {
  tlvType: number;
  onTlvPresent?: ProxyProtocol_KeyValuePair | undefined;
};
export const ProxyProtocol_RuleSchema: GenMessage<ProxyProtocol_Rule> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_listener_proxy_protocol_v3_proxy_protocol, 0, 1);
export enum ProxyProtocol_TlvLocation {
  DYNAMIC_METADATA = 0,
  FILTER_STATE = 1,
}
export const ProxyProtocol_TlvLocationSchema: GenEnum<ProxyProtocol_TlvLocation> = /*@__PURE__*/
  enumDesc(file_envoy_extensions_filters_listener_proxy_protocol_v3_proxy_protocol, 0, 0);
