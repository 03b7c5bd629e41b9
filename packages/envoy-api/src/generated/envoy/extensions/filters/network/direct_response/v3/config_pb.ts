// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { DataSource } from "../../../../../config/core/v3/base_pb.ts";
import { file_envoy_config_core_v3_base } from "../../../../../config/core/v3/base_pb.ts";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_extensions_filters_network_direct_response_v3_config: GenFile = /*@__PURE__*/
  fileDesc("CkBlbnZveS9leHRlbnNpb25zL2ZpbHRlcnMvbmV0d29yay9kaXJlY3RfcmVzcG9uc2UvdjMvY29uZmlnLnByb3RvEjNlbnZveS5leHRlbnNpb25zLmZpbHRlcnMubmV0d29yay5kaXJlY3RfcmVzcG9uc2UudjMiPgoGQ29uZmlnEjIKCHJlc3BvbnNlGAEgASgLMiAuZW52b3kuY29uZmlnLmNvcmUudjMuRGF0YVNvdXJjZToAYgZwcm90bzM", [file_envoy_config_core_v3_base]);
export type Config = Message<"envoy.extensions.filters.network.direct_response.v3.Config"> & {
  response?: DataSource | undefined;
};
export const ConfigSchema: GenMessage<Config> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_network_direct_response_v3_config, 0);
