// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { ExtensionConfigSource } from "../../core/v3/config_source_pb.ts";
import { file_envoy_config_core_v3_config_source } from "../../core/v3/config_source_pb.ts";
import type { Any } from "@bufbuild/protobuf/wkt";
import { file_google_protobuf_any } from "@bufbuild/protobuf/wkt";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_config_cluster_v3_filter: GenFile = /*@__PURE__*/
  fileDesc("CiRlbnZveS9jb25maWcvY2x1c3Rlci92My9maWx0ZXIucHJvdG8SF2Vudm95LmNvbmZpZy5jbHVzdGVyLnYzIo0BCgZGaWx0ZXISDgoEbmFtZRgBIAEoCUIAEioKDHR5cGVkX2NvbmZpZxgCIAEoCzIULmdvb2dsZS5wcm90b2J1Zi5BbnkSRQoQY29uZmlnX2Rpc2NvdmVyeRgDIAEoCzIrLmVudm95LmNvbmZpZy5jb3JlLnYzLkV4dGVuc2lvbkNvbmZpZ1NvdXJjZToAYgZwcm90bzM", [file_envoy_config_core_v3_config_source, file_google_protobuf_any]);
export type Filter = Message<"envoy.config.cluster.v3.Filter"> & {
  name: string;
  typedConfig?: Any | undefined;
  configDiscovery?: ExtensionConfigSource | undefined;
};
export const FilterSchema: GenMessage<Filter> = /*@__PURE__*/
  messageDesc(file_envoy_config_cluster_v3_filter, 0);
