// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { ConsistentHashingLbConfig, LocalityLbConfig_LocalityWeightedLbConfig } from "../../common/v3/common_pb.ts";
import { file_envoy_extensions_load_balancing_policies_common_v3_common } from "../../common/v3/common_pb.ts";
import { file_google_protobuf_wrappers } from "@bufbuild/protobuf/wkt";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_extensions_load_balancing_policies_maglev_v3_maglev: GenFile = /*@__PURE__*/
  fileDesc("Cj9lbnZveS9leHRlbnNpb25zL2xvYWRfYmFsYW5jaW5nX3BvbGljaWVzL21hZ2xldi92My9tYWdsZXYucHJvdG8SMmVudm95LmV4dGVuc2lvbnMubG9hZF9iYWxhbmNpbmdfcG9saWNpZXMubWFnbGV2LnYzIrYCCgZNYWdsZXYSMgoKdGFibGVfc2l6ZRgBIAEoCzIcLmdvb2dsZS5wcm90b2J1Zi5VSW50NjRWYWx1ZUIAEnMKHGNvbnNpc3RlbnRfaGFzaGluZ19sYl9jb25maWcYAiABKAsyTS5lbnZveS5leHRlbnNpb25zLmxvYWRfYmFsYW5jaW5nX3BvbGljaWVzLmNvbW1vbi52My5Db25zaXN0ZW50SGFzaGluZ0xiQ29uZmlnEoIBChtsb2NhbGl0eV93ZWlnaHRlZF9sYl9jb25maWcYAyABKAsyXS5lbnZveS5leHRlbnNpb25zLmxvYWRfYmFsYW5jaW5nX3BvbGljaWVzLmNvbW1vbi52My5Mb2NhbGl0eUxiQ29uZmlnLkxvY2FsaXR5V2VpZ2h0ZWRMYkNvbmZpZ2IGcHJvdG8z", [file_envoy_extensions_load_balancing_policies_common_v3_common, file_google_protobuf_wrappers]);
export type Maglev = Message<"envoy.extensions.load_balancing_policies.maglev.v3.Maglev"> & {
  tableSize?: bigint | undefined;
  consistentHashingLbConfig?: ConsistentHashingLbConfig | undefined;
  localityWeightedLbConfig?: LocalityLbConfig_LocalityWeightedLbConfig | undefined;
};
export const MaglevSchema: GenMessage<Maglev> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_load_balancing_policies_maglev_v3_maglev, 0);
