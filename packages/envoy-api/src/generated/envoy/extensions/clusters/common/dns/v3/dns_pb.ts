// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenEnum, GenFile } from "@bufbuild/protobuf/codegenv2";
import { enumDesc, fileDesc } from "@bufbuild/protobuf/codegenv2";
export const file_envoy_extensions_clusters_common_dns_v3_dns: GenFile = /*@__PURE__*/
  fileDesc("CjFlbnZveS9leHRlbnNpb25zL2NsdXN0ZXJzL2NvbW1vbi9kbnMvdjMvZG5zLnByb3RvEidlbnZveS5leHRlbnNpb25zLmNsdXN0ZXJzLmNvbW1vbi5kbnMudjMqYQoPRG5zTG9va3VwRmFtaWx5Eg8KC1VOU1BFQ0lGSUVEEAASCAoEQVVUTxABEgsKB1Y0X09OTFkQAhILCgdWNl9PTkxZEAMSEAoMVjRfUFJFRkVSUkVEEAQSBwoDQUxMEAViBnByb3RvMw");
export enum DnsLookupFamily {
  UNSPECIFIED = 0,
  AUTO = 1,
  V4_ONLY = 2,
  V6_ONLY = 3,
  V4_PREFERRED = 4,
  ALL = 5,
}
export const DnsLookupFamilySchema: GenEnum<DnsLookupFamily> = /*@__PURE__*/
  enumDesc(file_envoy_extensions_clusters_common_dns_v3_dns, 0);
