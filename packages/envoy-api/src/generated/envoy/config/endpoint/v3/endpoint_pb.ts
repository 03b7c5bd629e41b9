// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { Endpoint, LocalityLbEndpoints } from "./endpoint_components_pb.ts";
import { file_envoy_config_endpoint_v3_endpoint_components } from "./endpoint_components_pb.ts";
import type { FractionalPercent } from "../../../type/v3/percent_pb.ts";
import { file_envoy_type_v3_percent } from "../../../type/v3/percent_pb.ts";
import type { Duration } from "@bufbuild/protobuf/wkt";
import { file_google_protobuf_duration, file_google_protobuf_wrappers } from "@bufbuild/protobuf/wkt";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_config_endpoint_v3_endpoint: GenFile = /*@__PURE__*/
  fileDesc("CidlbnZveS9jb25maWcvZW5kcG9pbnQvdjMvZW5kcG9pbnQucHJvdG8SGGVudm95LmNvbmZpZy5lbmRwb2ludC52MyKDBgoVQ2x1c3RlckxvYWRBc3NpZ25tZW50EhYKDGNsdXN0ZXJfbmFtZRgBIAEoCUIAEkAKCWVuZHBvaW50cxgCIAMoCzItLmVudm95LmNvbmZpZy5lbmRwb2ludC52My5Mb2NhbGl0eUxiRW5kcG9pbnRzElwKD25hbWVkX2VuZHBvaW50cxgFIAMoCzJDLmVudm95LmNvbmZpZy5lbmRwb2ludC52My5DbHVzdGVyTG9hZEFzc2lnbm1lbnQuTmFtZWRFbmRwb2ludHNFbnRyeRJGCgZwb2xpY3kYBCABKAsyNi5lbnZveS5jb25maWcuZW5kcG9pbnQudjMuQ2x1c3RlckxvYWRBc3NpZ25tZW50LlBvbGljeRqMAwoGUG9saWN5ElsKDmRyb3Bfb3ZlcmxvYWRzGAIgAygLMkMuZW52b3kuY29uZmlnLmVuZHBvaW50LnYzLkNsdXN0ZXJMb2FkQXNzaWdubWVudC5Qb2xpY3kuRHJvcE92ZXJsb2FkEj8KF292ZXJwcm92aXNpb25pbmdfZmFjdG9yGAMgASgLMhwuZ29vZ2xlLnByb3RvYnVmLlVJbnQzMlZhbHVlQgASOQoUZW5kcG9pbnRfc3RhbGVfYWZ0ZXIYBCABKAsyGS5nb29nbGUucHJvdG9idWYuRHVyYXRpb25CABIgChh3ZWlnaHRlZF9wcmlvcml0eV9oZWFsdGgYBiABKAgaXwoMRHJvcE92ZXJsb2FkEhIKCGNhdGVnb3J5GAEgASgJQgASOQoPZHJvcF9wZXJjZW50YWdlGAIgASgLMiAuZW52b3kudHlwZS52My5GcmFjdGlvbmFsUGVyY2VudDoAOgBKBAgBEAJKBAgFEAZSGGRpc2FibGVfb3ZlcnByb3Zpc2lvbmluZxpZChNOYW1lZEVuZHBvaW50c0VudHJ5EgsKA2tleRgBIAEoCRIxCgV2YWx1ZRgCIAEoCzIiLmVudm95LmNvbmZpZy5lbmRwb2ludC52My5FbmRwb2ludDoCOAE6AGIGcHJvdG8z", [file_envoy_config_endpoint_v3_endpoint_components, file_envoy_type_v3_percent, file_google_protobuf_duration, file_google_protobuf_wrappers]);
export type ClusterLoadAssignment = Message<"envoy.config.endpoint.v3.ClusterLoadAssignment"> & {
  clusterName: string;
  endpoints: LocalityLbEndpoints[];
  namedEndpoints: { [key: string]: Endpoint };
  policy?: ClusterLoadAssignment_Policy | undefined;
};
export const ClusterLoadAssignmentSchema: GenMessage<ClusterLoadAssignment> = /*@__PURE__*/
  messageDesc(file_envoy_config_endpoint_v3_endpoint, 0);
export type ClusterLoadAssignment_Policy = Message<"envoy.config.endpoint.v3.ClusterLoadAssignment.Policy"> & {
  dropOverloads: ClusterLoadAssignment_Policy_DropOverload[];
  overprovisioningFactor?: number | undefined;
  endpointStaleAfter?: Duration | undefined;
  weightedPriorityHealth: boolean;
};
export const ClusterLoadAssignment_PolicySchema: GenMessage<ClusterLoadAssignment_Policy> = /*@__PURE__*/
  messageDesc(file_envoy_config_endpoint_v3_endpoint, 0, 0);
export type ClusterLoadAssignment_Policy_DropOverload = Message<"envoy.config.endpoint.v3.ClusterLoadAssignment.Policy.DropOverload"> & {
  category: string;
  dropPercentage?: FractionalPercent | undefined;
};
export const ClusterLoadAssignment_Policy_DropOverloadSchema: GenMessage<ClusterLoadAssignment_Policy_DropOverload> = /*@__PURE__*/
  messageDesc(file_envoy_config_endpoint_v3_endpoint, 0, 0, 0);
