// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import { file_google_protobuf_wrappers } from "@bufbuild/protobuf/wkt";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_config_core_v3_udp_socket_config: GenFile = /*@__PURE__*/
  fileDesc("CixlbnZveS9jb25maWcvY29yZS92My91ZHBfc29ja2V0X2NvbmZpZy5wcm90bxIUZW52b3kuY29uZmlnLmNvcmUudjMifwoPVWRwU29ja2V0Q29uZmlnEjwKFG1heF9yeF9kYXRhZ3JhbV9zaXplGAEgASgLMhwuZ29vZ2xlLnByb3RvYnVmLlVJbnQ2NFZhbHVlQgASLgoKcHJlZmVyX2dybxgCIAEoCzIaLmdvb2dsZS5wcm90b2J1Zi5Cb29sVmFsdWViBnByb3RvMw", [file_google_protobuf_wrappers]);
export type UdpSocketConfig = Message<"envoy.config.core.v3.UdpSocketConfig"> & {
  maxRxDatagramSize?: bigint | undefined;
  preferGro?: boolean | undefined;
};
export const UdpSocketConfigSchema: GenMessage<UdpSocketConfig> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_udp_socket_config, 0);
