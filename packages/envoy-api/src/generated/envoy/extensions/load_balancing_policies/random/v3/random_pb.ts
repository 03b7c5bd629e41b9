// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { LocalityLbConfig } from "../../common/v3/common_pb.ts";
import { file_envoy_extensions_load_balancing_policies_common_v3_common } from "../../common/v3/common_pb.ts";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_extensions_load_balancing_policies_random_v3_random: GenFile = /*@__PURE__*/
  fileDesc("Cj9lbnZveS9leHRlbnNpb25zL2xvYWRfYmFsYW5jaW5nX3BvbGljaWVzL3JhbmRvbS92My9yYW5kb20ucHJvdG8SMmVudm95LmV4dGVuc2lvbnMubG9hZF9iYWxhbmNpbmdfcG9saWNpZXMucmFuZG9tLnYzImoKBlJhbmRvbRJgChJsb2NhbGl0eV9sYl9jb25maWcYASABKAsyRC5lbnZveS5leHRlbnNpb25zLmxvYWRfYmFsYW5jaW5nX3BvbGljaWVzLmNvbW1vbi52My5Mb2NhbGl0eUxiQ29uZmlnYgZwcm90bzM", [file_envoy_extensions_load_balancing_policies_common_v3_common]);
export type Random = Message<"envoy.extensions.load_balancing_policies.random.v3.Random"> & {
  localityLbConfig?: LocalityLbConfig | undefined;
};
export const RandomSchema: GenMessage<Random> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_load_balancing_policies_random_v3_random, 0);
