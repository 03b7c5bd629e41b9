// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenEnum, GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { enumDesc, fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { ConsistentHashingLbConfig, LocalityLbConfig_LocalityWeightedLbConfig } from "../../common/v3/common_pb.ts";
import { file_envoy_extensions_load_balancing_policies_common_v3_common } from "../../common/v3/common_pb.ts";
import { file_google_protobuf_wrappers } from "@bufbuild/protobuf/wkt";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_extensions_load_balancing_policies_ring_hash_v3_ring_hash: GenFile = /*@__PURE__*/
  fileDesc("CkVlbnZveS9leHRlbnNpb25zL2xvYWRfYmFsYW5jaW5nX3BvbGljaWVzL3JpbmdfaGFzaC92My9yaW5nX2hhc2gucHJvdG8SNWVudm95LmV4dGVuc2lvbnMubG9hZF9iYWxhbmNpbmdfcG9saWNpZXMucmluZ19oYXNoLnYzIogFCghSaW5nSGFzaBJlCg1oYXNoX2Z1bmN0aW9uGAEgASgOMkwuZW52b3kuZXh0ZW5zaW9ucy5sb2FkX2JhbGFuY2luZ19wb2xpY2llcy5yaW5nX2hhc2gudjMuUmluZ0hhc2guSGFzaEZ1bmN0aW9uQgASOQoRbWluaW11bV9yaW5nX3NpemUYAiABKAsyHC5nb29nbGUucHJvdG9idWYuVUludDY0VmFsdWVCABI5ChFtYXhpbXVtX3Jpbmdfc2l6ZRgDIAEoCzIcLmdvb2dsZS5wcm90b2J1Zi5VSW50NjRWYWx1ZUIAEiQKGHVzZV9ob3N0bmFtZV9mb3JfaGFzaGluZxgEIAEoCEICGAESPQoTaGFzaF9iYWxhbmNlX2ZhY3RvchgFIAEoCzIcLmdvb2dsZS5wcm90b2J1Zi5VSW50MzJWYWx1ZUICGAEScwocY29uc2lzdGVudF9oYXNoaW5nX2xiX2NvbmZpZxgGIAEoCzJNLmVudm95LmV4dGVuc2lvbnMubG9hZF9iYWxhbmNpbmdfcG9saWNpZXMuY29tbW9uLnYzLkNvbnNpc3RlbnRIYXNoaW5nTGJDb25maWcSggEKG2xvY2FsaXR5X3dlaWdodGVkX2xiX2NvbmZpZxgHIAEoCzJdLmVudm95LmV4dGVuc2lvbnMubG9hZF9iYWxhbmNpbmdfcG9saWNpZXMuY29tbW9uLnYzLkxvY2FsaXR5TGJDb25maWcuTG9jYWxpdHlXZWlnaHRlZExiQ29uZmlnIkAKDEhhc2hGdW5jdGlvbhIQCgxERUZBVUxUX0hBU0gQABILCgdYWF9IQVNIEAESEQoNTVVSTVVSX0hBU0hfMhACYgZwcm90bzM", [file_envoy_extensions_load_balancing_policies_common_v3_common, file_google_protobuf_wrappers]);
export type RingHash = Message<"envoy.extensions.load_balancing_policies.ring_hash.v3.RingHash"> & {
  hashFunction: RingHash_HashFunction;
  minimumRingSize?: bigint | undefined;
  maximumRingSize?: bigint | undefined;
/** @deprecated */
  useHostnameForHashing: boolean;
/** @deprecated */
  hashBalanceFactor?: number | undefined;
  consistentHashingLbConfig?: ConsistentHashingLbConfig | undefined;
  localityWeightedLbConfig?: LocalityLbConfig_LocalityWeightedLbConfig | undefined;
};
export const RingHashSchema: GenMessage<RingHash> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_load_balancing_policies_ring_hash_v3_ring_hash, 0);
export enum RingHash_HashFunction {
  DEFAULT_HASH = 0,
  XX_HASH = 1,
  MURMUR_HASH_2 = 2,
}
export const RingHash_HashFunctionSchema: GenEnum<RingHash_HashFunction> = /*@__PURE__*/
  enumDesc(file_envoy_extensions_load_balancing_policies_ring_hash_v3_ring_hash, 0, 0);
