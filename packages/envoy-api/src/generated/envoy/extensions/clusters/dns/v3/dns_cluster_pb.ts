// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { TypedExtensionConfig } from "../../../../config/core/v3/extension_pb.ts";
import { file_envoy_config_core_v3_extension } from "../../../../config/core/v3/extension_pb.ts";
import type { DnsLookupFamily } from "../../common/dns/v3/dns_pb.ts";
import { file_envoy_extensions_clusters_common_dns_v3_dns } from "../../common/dns/v3/dns_pb.ts";
import type { Duration } from "@bufbuild/protobuf/wkt";
import { file_google_protobuf_duration } from "@bufbuild/protobuf/wkt";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_extensions_clusters_dns_v3_dns_cluster: GenFile = /*@__PURE__*/
  fileDesc("CjJlbnZveS9leHRlbnNpb25zL2NsdXN0ZXJzL2Rucy92My9kbnNfY2x1c3Rlci5wcm90bxIgZW52b3kuZXh0ZW5zaW9ucy5jbHVzdGVycy5kbnMudjMi6AQKCkRuc0NsdXN0ZXISNQoQZG5zX3JlZnJlc2hfcmF0ZRgDIAEoCzIZLmdvb2dsZS5wcm90b2J1Zi5EdXJhdGlvbkIAEloKGGRuc19mYWlsdXJlX3JlZnJlc2hfcmF0ZRgEIAEoCzI4LmVudm95LmV4dGVuc2lvbnMuY2x1c3RlcnMuZG5zLnYzLkRuc0NsdXN0ZXIuUmVmcmVzaFJhdGUSFwoPcmVzcGVjdF9kbnNfdHRsGAUgASgIEi8KCmRuc19qaXR0ZXIYBiABKAsyGS5nb29nbGUucHJvdG9idWYuRHVyYXRpb25CABJNChl0eXBlZF9kbnNfcmVzb2x2ZXJfY29uZmlnGAcgASgLMiouZW52b3kuY29uZmlnLmNvcmUudjMuVHlwZWRFeHRlbnNpb25Db25maWcSUwoRZG5zX2xvb2t1cF9mYW1pbHkYCCABKA4yOC5lbnZveS5leHRlbnNpb25zLmNsdXN0ZXJzLmNvbW1vbi5kbnMudjMuRG5zTG9va3VwRmFtaWx5EigKIGFsbF9hZGRyZXNzZXNfaW5fc2luZ2xlX2VuZHBvaW50GAkgASgIEjkKFGRuc19taW5fcmVmcmVzaF9yYXRlGAogASgLMhkuZ29vZ2xlLnByb3RvYnVmLkR1cmF0aW9uQgAadAoLUmVmcmVzaFJhdGUSMgoNYmFzZV9pbnRlcnZhbBgBIAEoCzIZLmdvb2dsZS5wcm90b2J1Zi5EdXJhdGlvbkIAEjEKDG1heF9pbnRlcnZhbBgCIAEoCzIZLmdvb2dsZS5wcm90b2J1Zi5EdXJhdGlvbkIAYgZwcm90bzM", [file_envoy_config_core_v3_extension, file_envoy_extensions_clusters_common_dns_v3_dns, file_google_protobuf_duration]);
export type DnsCluster = Message<"envoy.extensions.clusters.dns.v3.DnsCluster"> & {
  dnsRefreshRate?: Duration | undefined;
  dnsFailureRefreshRate?: DnsCluster_RefreshRate | undefined;
  respectDnsTtl: boolean;
  dnsJitter?: Duration | undefined;
  typedDnsResolverConfig?: TypedExtensionConfig | undefined;
  dnsLookupFamily: DnsLookupFamily;
  allAddressesInSingleEndpoint: boolean;
  dnsMinRefreshRate?: Duration | undefined;
};
export const DnsClusterSchema: GenMessage<DnsCluster> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_clusters_dns_v3_dns_cluster, 0);
export type DnsCluster_RefreshRate = Message<"envoy.extensions.clusters.dns.v3.DnsCluster.RefreshRate"> & {
  baseInterval?: Duration | undefined;
  maxInterval?: Duration | undefined;
};
export const DnsCluster_RefreshRateSchema: GenMessage<DnsCluster_RefreshRate> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_clusters_dns_v3_dns_cluster, 0, 0);
