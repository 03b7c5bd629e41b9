// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { Address } from "../../core/v3/address_pb.ts";
import { file_envoy_config_core_v3_address } from "../../core/v3/address_pb.ts";
import type { Locality, Metadata } from "../../core/v3/base_pb.ts";
import { file_envoy_config_core_v3_base } from "../../core/v3/base_pb.ts";
import type { ConfigSource } from "../../core/v3/config_source_pb.ts";
import { file_envoy_config_core_v3_config_source } from "../../core/v3/config_source_pb.ts";
import type { HealthStatus } from "../../core/v3/health_check_pb.ts";
import { file_envoy_config_core_v3_health_check } from "../../core/v3/health_check_pb.ts";
import { file_google_protobuf_wrappers } from "@bufbuild/protobuf/wkt";
import type { CollectionEntry } from "../../../../xds/core/v3/collection_entry_pb.ts";
import { file_xds_core_v3_collection_entry } from "../../../../xds/core/v3/collection_entry_pb.ts";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_config_endpoint_v3_endpoint_components: GenFile = /*@__PURE__*/
  fileDesc("CjJlbnZveS9jb25maWcvZW5kcG9pbnQvdjMvZW5kcG9pbnRfY29tcG9uZW50cy5wcm90bxIYZW52b3kuY29uZmlnLmVuZHBvaW50LnYzIusDCghFbmRwb2ludBIuCgdhZGRyZXNzGAEgASgLMh0uZW52b3kuY29uZmlnLmNvcmUudjMuQWRkcmVzcxJRChNoZWFsdGhfY2hlY2tfY29uZmlnGAIgASgLMjQuZW52b3kuY29uZmlnLmVuZHBvaW50LnYzLkVuZHBvaW50LkhlYWx0aENoZWNrQ29uZmlnEhAKCGhvc3RuYW1lGAMgASgJElIKFGFkZGl0aW9uYWxfYWRkcmVzc2VzGAQgAygLMjQuZW52b3kuY29uZmlnLmVuZHBvaW50LnYzLkVuZHBvaW50LkFkZGl0aW9uYWxBZGRyZXNzEhoKEm9ic2VydmFiaWxpdHlfbmFtZRgFIAEoCRqSAQoRSGVhbHRoQ2hlY2tDb25maWcSFAoKcG9ydF92YWx1ZRgBIAEoDUIAEhAKCGhvc3RuYW1lGAIgASgJEi4KB2FkZHJlc3MYAyABKAsyHS5lbnZveS5jb25maWcuY29yZS52My5BZGRyZXNzEiMKG2Rpc2FibGVfYWN0aXZlX2hlYWx0aF9jaGVjaxgEIAEoCDoAGkMKEUFkZGl0aW9uYWxBZGRyZXNzEi4KB2FkZHJlc3MYASABKAsyHS5lbnZveS5jb25maWcuY29yZS52My5BZGRyZXNzOgAingIKCkxiRW5kcG9pbnQSNgoIZW5kcG9pbnQYASABKAsyIi5lbnZveS5jb25maWcuZW5kcG9pbnQudjMuRW5kcG9pbnRIABIXCg1lbmRwb2ludF9uYW1lGAUgASgJSAASOQoNaGVhbHRoX3N0YXR1cxgCIAEoDjIiLmVudm95LmNvbmZpZy5jb3JlLnYzLkhlYWx0aFN0YXR1cxIwCghtZXRhZGF0YRgDIAEoCzIeLmVudm95LmNvbmZpZy5jb3JlLnYzLk1ldGFkYXRhEj0KFWxvYWRfYmFsYW5jaW5nX3dlaWdodBgEIAEoCzIcLmdvb2dsZS5wcm90b2J1Zi5VSW50MzJWYWx1ZUIAOgBCEQoPaG9zdF9pZGVudGlmaWVyIkUKFExiRW5kcG9pbnRDb2xsZWN0aW9uEi0KB2VudHJpZXMYASADKAsyHC54ZHMuY29yZS52My5Db2xsZWN0aW9uRW50cnkicgoZTGVkc0NsdXN0ZXJMb2NhbGl0eUNvbmZpZxI3CgtsZWRzX2NvbmZpZxgBIAEoCzIiLmVudm95LmNvbmZpZy5jb3JlLnYzLkNvbmZpZ1NvdXJjZRIcChRsZWRzX2NvbGxlY3Rpb25fbmFtZRgCIAEoCSLYBAoTTG9jYWxpdHlMYkVuZHBvaW50cxIwCghsb2NhbGl0eRgBIAEoCzIeLmVudm95LmNvbmZpZy5jb3JlLnYzLkxvY2FsaXR5EjAKCG1ldGFkYXRhGAkgASgLMh4uZW52b3kuY29uZmlnLmNvcmUudjMuTWV0YWRhdGESOgoMbGJfZW5kcG9pbnRzGAIgAygLMiQuZW52b3kuY29uZmlnLmVuZHBvaW50LnYzLkxiRW5kcG9pbnQSYwoXbG9hZF9iYWxhbmNlcl9lbmRwb2ludHMYByABKAsyPC5lbnZveS5jb25maWcuZW5kcG9pbnQudjMuTG9jYWxpdHlMYkVuZHBvaW50cy5MYkVuZHBvaW50TGlzdEICGAFIABJbChxsZWRzX2NsdXN0ZXJfbG9jYWxpdHlfY29uZmlnGAggASgLMjMuZW52b3kuY29uZmlnLmVuZHBvaW50LnYzLkxlZHNDbHVzdGVyTG9jYWxpdHlDb25maWdIABI9ChVsb2FkX2JhbGFuY2luZ193ZWlnaHQYAyABKAsyHC5nb29nbGUucHJvdG9idWYuVUludDMyVmFsdWVCABISCghwcmlvcml0eRgFIAEoDUIAEi8KCXByb3hpbWl0eRgGIAEoCzIcLmdvb2dsZS5wcm90b2J1Zi5VSW50MzJWYWx1ZRpMCg5MYkVuZHBvaW50TGlzdBI6CgxsYl9lbmRwb2ludHMYASADKAsyJC5lbnZveS5jb25maWcuZW5kcG9pbnQudjMuTGJFbmRwb2ludDoAQgsKCWxiX2NvbmZpZ2IGcHJvdG8z", [file_envoy_config_core_v3_address, file_envoy_config_core_v3_base, file_envoy_config_core_v3_config_source, file_envoy_config_core_v3_health_check, file_google_protobuf_wrappers, file_xds_core_v3_collection_entry]);
export type Endpoint = Message<"envoy.config.endpoint.v3.Endpoint"> & {
  address?: Address | undefined;
  healthCheckConfig?: Endpoint_HealthCheckConfig | undefined;
  hostname: string;
  additionalAddresses: Endpoint_AdditionalAddress[];
  observabilityName: string;
};
export const EndpointSchema: GenMessage<Endpoint> = /*@__PURE__*/
  messageDesc(file_envoy_config_endpoint_v3_endpoint_components, 0);
export type Endpoint_HealthCheckConfig = Message<"envoy.config.endpoint.v3.Endpoint.HealthCheckConfig"> & {
  portValue: number;
  hostname: string;
  address?: Address | undefined;
  disableActiveHealthCheck: boolean;
};
export const Endpoint_HealthCheckConfigSchema: GenMessage<Endpoint_HealthCheckConfig> = /*@__PURE__*/
  messageDesc(file_envoy_config_endpoint_v3_endpoint_components, 0, 0);
export type Endpoint_AdditionalAddress = Message<"envoy.config.endpoint.v3.Endpoint.AdditionalAddress"> & {
  address?: Address | undefined;
};
export const Endpoint_AdditionalAddressSchema: GenMessage<Endpoint_AdditionalAddress> = /*@__PURE__*/
  messageDesc(file_envoy_config_endpoint_v3_endpoint_components, 0, 1);
export type LbEndpoint = Message<"envoy.config.endpoint.v3.LbEndpoint"> & {
  hostIdentifier: {
    value: Endpoint;
    case: "endpoint";
  } | {
    value: string;
    case: "endpointName";
  } | { case: undefined; value?: undefined };
  healthStatus: HealthStatus;
  metadata?: Metadata | undefined;
  loadBalancingWeight?: number | undefined;
};
export const LbEndpointSchema: GenMessage<LbEndpoint> = /*@__PURE__*/
  messageDesc(file_envoy_config_endpoint_v3_endpoint_components, 1);
export type LbEndpointCollection = Message<"envoy.config.endpoint.v3.LbEndpointCollection"> & {
  entries: CollectionEntry[];
};
export const LbEndpointCollectionSchema: GenMessage<LbEndpointCollection> = /*@__PURE__*/
  messageDesc(file_envoy_config_endpoint_v3_endpoint_components, 2);
export type LedsClusterLocalityConfig = Message<"envoy.config.endpoint.v3.LedsClusterLocalityConfig"> & {
  ledsConfig?: ConfigSource | undefined;
  ledsCollectionName: string;
};
export const LedsClusterLocalityConfigSchema: GenMessage<LedsClusterLocalityConfig> = /*@__PURE__*/
  messageDesc(file_envoy_config_endpoint_v3_endpoint_components, 3);
export type LocalityLbEndpoints = Message<"envoy.config.endpoint.v3.LocalityLbEndpoints"> & {
  locality?: Locality | undefined;
  metadata?: Metadata | undefined;
  lbEndpoints: LbEndpoint[];
  lbConfig: {
/** @deprecated */
    value: LocalityLbEndpoints_LbEndpointList;
    case: "loadBalancerEndpoints";
  } | {
    value: LedsClusterLocalityConfig;
    case: "ledsClusterLocalityConfig";
  } | { case: undefined; value?: undefined };
  loadBalancingWeight?: number | undefined;
  priority: number;
  proximity?: number | undefined;
};
export const LocalityLbEndpointsSchema: GenMessage<LocalityLbEndpoints> = /*@__PURE__*/
  messageDesc(file_envoy_config_endpoint_v3_endpoint_components, 4);
export type LocalityLbEndpoints_LbEndpointList = Message<"envoy.config.endpoint.v3.LocalityLbEndpoints.LbEndpointList"> & {
  lbEndpoints: LbEndpoint[];
};
export const LocalityLbEndpoints_LbEndpointListSchema: GenMessage<LocalityLbEndpoints_LbEndpointList> = /*@__PURE__*/
  messageDesc(file_envoy_config_endpoint_v3_endpoint_components, 4, 0);
