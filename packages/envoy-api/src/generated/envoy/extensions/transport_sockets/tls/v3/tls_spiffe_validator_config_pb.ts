// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { DataSource } from "../../../../config/core/v3/base_pb.ts";
import { file_envoy_config_core_v3_base } from "../../../../config/core/v3/base_pb.ts";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_extensions_transport_sockets_tls_v3_tls_spiffe_validator_config: GenFile = /*@__PURE__*/
  fileDesc("CktlbnZveS9leHRlbnNpb25zL3RyYW5zcG9ydF9zb2NrZXRzL3Rscy92My90bHNfc3BpZmZlX3ZhbGlkYXRvcl9jb25maWcucHJvdG8SKWVudm95LmV4dGVuc2lvbnMudHJhbnNwb3J0X3NvY2tldHMudGxzLnYzIrUCChlTUElGRkVDZXJ0VmFsaWRhdG9yQ29uZmlnEmkKDXRydXN0X2RvbWFpbnMYASADKAsyUC5lbnZveS5leHRlbnNpb25zLnRyYW5zcG9ydF9zb2NrZXRzLnRscy52My5TUElGRkVDZXJ0VmFsaWRhdG9yQ29uZmlnLlRydXN0RG9tYWluQgASNwoNdHJ1c3RfYnVuZGxlcxgCIAEoCzIgLmVudm95LmNvbmZpZy5jb3JlLnYzLkRhdGFTb3VyY2UadAoLVHJ1c3REb21haW4SDgoEbmFtZRgBIAEoCUIAEjYKDHRydXN0X2J1bmRsZRgCIAEoCzIgLmVudm95LmNvbmZpZy5jb3JlLnYzLkRhdGFTb3VyY2USHQoVd29ya2xvYWRfdHJ1c3RfZG9tYWluGAMgASgJYgZwcm90bzM", [file_envoy_config_core_v3_base]);
export type SPIFFECertValidatorConfig = Message<"envoy.extensions.transport_sockets.tls.v3.SPIFFECertValidatorConfig"> & {
  trustDomains: SPIFFECertValidatorConfig_TrustDomain[];
  trustBundles?: DataSource | undefined;
};
export const SPIFFECertValidatorConfigSchema: GenMessage<SPIFFECertValidatorConfig> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_transport_sockets_tls_v3_tls_spiffe_validator_config, 0);
export type SPIFFECertValidatorConfig_TrustDomain = Message<"envoy.extensions.transport_sockets.tls.v3.SPIFFECertValidatorConfig.TrustDomain"> & {
  name: string;
  trustBundle?: DataSource | undefined;
  workloadTrustDomain: string;
};
export const SPIFFECertValidatorConfig_TrustDomainSchema: GenMessage<SPIFFECertValidatorConfig_TrustDomain> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_transport_sockets_tls_v3_tls_spiffe_validator_config, 0, 0);
