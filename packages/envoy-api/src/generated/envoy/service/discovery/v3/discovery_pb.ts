// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { ControlPlane, Metadata, Node } from "../../../config/core/v3/base_pb.ts";
import { file_envoy_config_core_v3_base } from "../../../config/core/v3/base_pb.ts";
import type { Any, Duration } from "@bufbuild/protobuf/wkt";
import { file_google_protobuf_any, file_google_protobuf_duration } from "@bufbuild/protobuf/wkt";
import type { Status } from "../../../../google/rpc/status_pb.ts";
import { file_google_rpc_status } from "../../../../google/rpc/status_pb.ts";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_service_discovery_v3_discovery: GenFile = /*@__PURE__*/
  fileDesc("CiplbnZveS9zZXJ2aWNlL2Rpc2NvdmVyeS92My9kaXNjb3ZlcnkucHJvdG8SGmVudm95LnNlcnZpY2UuZGlzY292ZXJ5LnYzIrkBCg9SZXNvdXJjZUxvY2F0b3ISDAoEbmFtZRgBIAEoCRJeChJkeW5hbWljX3BhcmFtZXRlcnMYAiADKAsyQi5lbnZveS5zZXJ2aWNlLmRpc2NvdmVyeS52My5SZXNvdXJjZUxvY2F0b3IuRHluYW1pY1BhcmFtZXRlcnNFbnRyeRo4ChZEeW5hbWljUGFyYW1ldGVyc0VudHJ5EgsKA2tleRgBIAEoCRINCgV2YWx1ZRgCIAEoCToCOAEifAoMUmVzb3VyY2VOYW1lEgwKBG5hbWUYASABKAkSXgodZHluYW1pY19wYXJhbWV0ZXJfY29uc3RyYWludHMYAiABKAsyNy5lbnZveS5zZXJ2aWNlLmRpc2NvdmVyeS52My5EeW5hbWljUGFyYW1ldGVyQ29uc3RyYWludHMiegoNUmVzb3VyY2VFcnJvchI/Cg1yZXNvdXJjZV9uYW1lGAEgASgLMiguZW52b3kuc2VydmljZS5kaXNjb3ZlcnkudjMuUmVzb3VyY2VOYW1lEigKDGVycm9yX2RldGFpbBgCIAEoCzISLmdvb2dsZS5ycGMuU3RhdHVzIogCChBEaXNjb3ZlcnlSZXF1ZXN0EhQKDHZlcnNpb25faW5mbxgBIAEoCRIoCgRub2RlGAIgASgLMhouZW52b3kuY29uZmlnLmNvcmUudjMuTm9kZRIWCg5yZXNvdXJjZV9uYW1lcxgDIAMoCRJGChFyZXNvdXJjZV9sb2NhdG9ycxgHIAMoCzIrLmVudm95LnNlcnZpY2UuZGlzY292ZXJ5LnYzLlJlc291cmNlTG9jYXRvchIQCgh0eXBlX3VybBgEIAEoCRIWCg5yZXNwb25zZV9ub25jZRgFIAEoCRIoCgxlcnJvcl9kZXRhaWwYBiABKAsyEi5nb29nbGUucnBjLlN0YXR1czoAIoQCChFEaXNjb3ZlcnlSZXNwb25zZRIUCgx2ZXJzaW9uX2luZm8YASABKAkSJwoJcmVzb3VyY2VzGAIgAygLMhQuZ29vZ2xlLnByb3RvYnVmLkFueRIOCgZjYW5hcnkYAyABKAgSEAoIdHlwZV91cmwYBCABKAkSDQoFbm9uY2UYBSABKAkSOQoNY29udHJvbF9wbGFuZRgGIAEoCzIiLmVudm95LmNvbmZpZy5jb3JlLnYzLkNvbnRyb2xQbGFuZRJCCg9yZXNvdXJjZV9lcnJvcnMYByADKAsyKS5lbnZveS5zZXJ2aWNlLmRpc2NvdmVyeS52My5SZXNvdXJjZUVycm9yOgAitgQKFURlbHRhRGlzY292ZXJ5UmVxdWVzdBIoCgRub2RlGAEgASgLMhouZW52b3kuY29uZmlnLmNvcmUudjMuTm9kZRIQCgh0eXBlX3VybBgCIAEoCRIgChhyZXNvdXJjZV9uYW1lc19zdWJzY3JpYmUYAyADKAkSIgoacmVzb3VyY2VfbmFtZXNfdW5zdWJzY3JpYmUYBCADKAkSUAobcmVzb3VyY2VfbG9jYXRvcnNfc3Vic2NyaWJlGAggAygLMisuZW52b3kuc2VydmljZS5kaXNjb3ZlcnkudjMuUmVzb3VyY2VMb2NhdG9yElIKHXJlc291cmNlX2xvY2F0b3JzX3Vuc3Vic2NyaWJlGAkgAygLMisuZW52b3kuc2VydmljZS5kaXNjb3ZlcnkudjMuUmVzb3VyY2VMb2NhdG9yEnEKGWluaXRpYWxfcmVzb3VyY2VfdmVyc2lvbnMYBSADKAsyTi5lbnZveS5zZXJ2aWNlLmRpc2NvdmVyeS52My5EZWx0YURpc2NvdmVyeVJlcXVlc3QuSW5pdGlhbFJlc291cmNlVmVyc2lvbnNFbnRyeRIWCg5yZXNwb25zZV9ub25jZRgGIAEoCRIoCgxlcnJvcl9kZXRhaWwYByABKAsyEi5nb29nbGUucnBjLlN0YXR1cxo+ChxJbml0aWFsUmVzb3VyY2VWZXJzaW9uc0VudHJ5EgsKA2tleRgBIAEoCRINCgV2YWx1ZRgCIAEoCToCOAE6ACL1AgoWRGVsdGFEaXNjb3ZlcnlSZXNwb25zZRIbChNzeXN0ZW1fdmVyc2lvbl9pbmZvGAEgASgJEjcKCXJlc291cmNlcxgCIAMoCzIkLmVudm95LnNlcnZpY2UuZGlzY292ZXJ5LnYzLlJlc291cmNlEhAKCHR5cGVfdXJsGAQgASgJEhkKEXJlbW92ZWRfcmVzb3VyY2VzGAYgAygJEkgKFnJlbW92ZWRfcmVzb3VyY2VfbmFtZXMYCCADKAsyKC5lbnZveS5zZXJ2aWNlLmRpc2NvdmVyeS52My5SZXNvdXJjZU5hbWUSDQoFbm9uY2UYBSABKAkSOQoNY29udHJvbF9wbGFuZRgHIAEoCzIiLmVudm95LmNvbmZpZy5jb3JlLnYzLkNvbnRyb2xQbGFuZRJCCg9yZXNvdXJjZV9lcnJvcnMYCSADKAsyKS5lbnZveS5zZXJ2aWNlLmRpc2NvdmVyeS52My5SZXNvdXJjZUVycm9yOgAiswUKG0R5bmFtaWNQYXJhbWV0ZXJDb25zdHJhaW50cxJeCgpjb25zdHJhaW50GAEgASgLMkguZW52b3kuc2VydmljZS5kaXNjb3ZlcnkudjMuRHluYW1pY1BhcmFtZXRlckNvbnN0cmFpbnRzLlNpbmdsZUNvbnN0cmFpbnRIABJgCg5vcl9jb25zdHJhaW50cxgCIAEoCzJGLmVudm95LnNlcnZpY2UuZGlzY292ZXJ5LnYzLkR5bmFtaWNQYXJhbWV0ZXJDb25zdHJhaW50cy5Db25zdHJhaW50TGlzdEgAEmEKD2FuZF9jb25zdHJhaW50cxgDIAEoCzJGLmVudm95LnNlcnZpY2UuZGlzY292ZXJ5LnYzLkR5bmFtaWNQYXJhbWV0ZXJDb25zdHJhaW50cy5Db25zdHJhaW50TGlzdEgAElIKD25vdF9jb25zdHJhaW50cxgEIAEoCzI3LmVudm95LnNlcnZpY2UuZGlzY292ZXJ5LnYzLkR5bmFtaWNQYXJhbWV0ZXJDb25zdHJhaW50c0gAGrIBChBTaW5nbGVDb25zdHJhaW50EgsKA2tleRgBIAEoCRIPCgV2YWx1ZRgCIAEoCUgAEmEKBmV4aXN0cxgDIAEoCzJPLmVudm95LnNlcnZpY2UuZGlzY292ZXJ5LnYzLkR5bmFtaWNQYXJhbWV0ZXJDb25zdHJhaW50cy5TaW5nbGVDb25zdHJhaW50LkV4aXN0c0gAGggKBkV4aXN0c0ITCg9jb25zdHJhaW50X3R5cGUSABpeCg5Db25zdHJhaW50TGlzdBJMCgtjb25zdHJhaW50cxgBIAMoCzI3LmVudm95LnNlcnZpY2UuZGlzY292ZXJ5LnYzLkR5bmFtaWNQYXJhbWV0ZXJDb25zdHJhaW50c0IGCgR0eXBlIu8CCghSZXNvdXJjZRIMCgRuYW1lGAMgASgJEj8KDXJlc291cmNlX25hbWUYCCABKAsyKC5lbnZveS5zZXJ2aWNlLmRpc2NvdmVyeS52My5SZXNvdXJjZU5hbWUSDwoHYWxpYXNlcxgEIAMoCRIPCgd2ZXJzaW9uGAEgASgJEiYKCHJlc291cmNlGAIgASgLMhQuZ29vZ2xlLnByb3RvYnVmLkFueRImCgN0dGwYBiABKAsyGS5nb29nbGUucHJvdG9idWYuRHVyYXRpb24SSAoNY2FjaGVfY29udHJvbBgHIAEoCzIxLmVudm95LnNlcnZpY2UuZGlzY292ZXJ5LnYzLlJlc291cmNlLkNhY2hlQ29udHJvbBIwCghtZXRhZGF0YRgJIAEoCzIeLmVudm95LmNvbmZpZy5jb3JlLnYzLk1ldGFkYXRhGiQKDENhY2hlQ29udHJvbBIUCgxkb19ub3RfY2FjaGUYASABKAg6AGIGcHJvdG8z", [file_envoy_config_core_v3_base, file_google_protobuf_any, file_google_protobuf_duration, file_google_rpc_status]);
export type ResourceLocator = Message<"envoy.service.discovery.v3.ResourceLocator"> & {
  name: string;
  dynamicParameters: { [key: string]: string };
};
export const ResourceLocatorSchema: GenMessage<ResourceLocator> = /*@__PURE__*/
  messageDesc(file_envoy_service_discovery_v3_discovery, 0);
export type ResourceName = Message<"envoy.service.discovery.v3.ResourceName"> & {
  name: string;
  dynamicParameterConstraints?: DynamicParameterConstraints | undefined;
};
export const ResourceNameSchema: GenMessage<ResourceName> = /*@__PURE__*/
  messageDesc(file_envoy_service_discovery_v3_discovery, 1);
export type ResourceError = Message<"envoy.service.discovery.v3.ResourceError"> & {
  resourceName?: ResourceName | undefined;
  errorDetail?: Status | undefined;
};
export const ResourceErrorSchema: GenMessage<ResourceError> = /*@__PURE__*/
  messageDesc(file_envoy_service_discovery_v3_discovery, 2);
export type DiscoveryRequest = Message<"envoy.service.discovery.v3.DiscoveryRequest"> & {
  versionInfo: string;
  node?: Node | undefined;
  resourceNames: string[];
  resourceLocators: ResourceLocator[];
  typeUrl: string;
  responseNonce: string;
  errorDetail?: Status | undefined;
};
export const DiscoveryRequestSchema: GenMessage<DiscoveryRequest> = /*@__PURE__*/
  messageDesc(file_envoy_service_discovery_v3_discovery, 3);
export type DiscoveryResponse = Message<"envoy.service.discovery.v3.DiscoveryResponse"> & {
  versionInfo: string;
  resources: Any[];
  canary: boolean;
  typeUrl: string;
  nonce: string;
  controlPlane?: ControlPlane | undefined;
  resourceErrors: ResourceError[];
};
export const DiscoveryResponseSchema: GenMessage<DiscoveryResponse> = /*@__PURE__*/
  messageDesc(file_envoy_service_discovery_v3_discovery, 4);
export type DeltaDiscoveryRequest = Message<"envoy.service.discovery.v3.DeltaDiscoveryRequest"> & {
  node?: Node | undefined;
  typeUrl: string;
  resourceNamesSubscribe: string[];
  resourceNamesUnsubscribe: string[];
  resourceLocatorsSubscribe: ResourceLocator[];
  resourceLocatorsUnsubscribe: ResourceLocator[];
  initialResourceVersions: { [key: string]: string };
  responseNonce: string;
  errorDetail?: Status | undefined;
};
export const DeltaDiscoveryRequestSchema: GenMessage<DeltaDiscoveryRequest> = /*@__PURE__*/
  messageDesc(file_envoy_service_discovery_v3_discovery, 5);
export type DeltaDiscoveryResponse = Message<"envoy.service.discovery.v3.DeltaDiscoveryResponse"> & {
  systemVersionInfo: string;
  resources: Resource[];
  typeUrl: string;
  removedResources: string[];
  removedResourceNames: ResourceName[];
  nonce: string;
  controlPlane?: ControlPlane | undefined;
  resourceErrors: ResourceError[];
};
export const DeltaDiscoveryResponseSchema: GenMessage<DeltaDiscoveryResponse> = /*@__PURE__*/
  messageDesc(file_envoy_service_discovery_v3_discovery, 6);
export type DynamicParameterConstraints = Message<"envoy.service.discovery.v3.DynamicParameterConstraints"> & {
  type: {
    value: DynamicParameterConstraints_SingleConstraint;
    case: "constraint";
  } | {
    value: DynamicParameterConstraints_ConstraintList;
    case: "orConstraints";
  } | {
    value: DynamicParameterConstraints_ConstraintList;
    case: "andConstraints";
  } | {
    value: DynamicParameterConstraints;
    case: "notConstraints";
  } | { case: undefined; value?: undefined };
};
export const DynamicParameterConstraintsSchema: GenMessage<DynamicParameterConstraints> = /*@__PURE__*/
  messageDesc(file_envoy_service_discovery_v3_discovery, 7);
export type DynamicParameterConstraints_SingleConstraint = Message<"envoy.service.discovery.v3.DynamicParameterConstraints.SingleConstraint"> & {
  key: string;
  constraintType: {
    value: string;
    case: "value";
  } | {
    value: DynamicParameterConstraints_SingleConstraint_Exists;
    case: "exists";
  } | { case: undefined; value?: undefined };
};
export const DynamicParameterConstraints_SingleConstraintSchema: GenMessage<DynamicParameterConstraints_SingleConstraint> = /*@__PURE__*/
  messageDesc(file_envoy_service_discovery_v3_discovery, 7, 0);
export type DynamicParameterConstraints_SingleConstraint_Exists = Message<"envoy.service.discovery.v3.DynamicParameterConstraints.SingleConstraint.Exists"> & {
};
export const DynamicParameterConstraints_SingleConstraint_ExistsSchema: GenMessage<DynamicParameterConstraints_SingleConstraint_Exists> = /*@__PURE__*/
  messageDesc(file_envoy_service_discovery_v3_discovery, 7, 0, 0);
export type DynamicParameterConstraints_ConstraintList = Message<"envoy.service.discovery.v3.DynamicParameterConstraints.ConstraintList"> & {
  constraints: DynamicParameterConstraints[];
};
export const DynamicParameterConstraints_ConstraintListSchema: GenMessage<DynamicParameterConstraints_ConstraintList> = /*@__PURE__*/
  messageDesc(file_envoy_service_discovery_v3_discovery, 7, 1);
export type Resource = Message<"envoy.service.discovery.v3.Resource"> & {
  name: string;
  resourceName?: ResourceName | undefined;
  aliases: string[];
  version: string;
  resource?: Any | undefined;
  ttl?: Duration | undefined;
  cacheControl?: Resource_CacheControl | undefined;
  metadata?: Metadata | undefined;
};
export const ResourceSchema: GenMessage<Resource> = /*@__PURE__*/
  messageDesc(file_envoy_service_discovery_v3_discovery, 8);
export type Resource_CacheControl = Message<"envoy.service.discovery.v3.Resource.CacheControl"> & {
  doNotCache: boolean;
};
export const Resource_CacheControlSchema: GenMessage<Resource_CacheControl> = /*@__PURE__*/
  messageDesc(file_envoy_service_discovery_v3_discovery, 8, 0);
