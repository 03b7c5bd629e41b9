// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_type_v3_hash_policy: GenFile = /*@__PURE__*/
  fileDesc("Ch9lbnZveS90eXBlL3YzL2hhc2hfcG9saWN5LnByb3RvEg1lbnZveS50eXBlLnYzIsgBCgpIYXNoUG9saWN5EjcKCXNvdXJjZV9pcBgBIAEoCzIiLmVudm95LnR5cGUudjMuSGFzaFBvbGljeS5Tb3VyY2VJcEgAEj0KDGZpbHRlcl9zdGF0ZRgCIAEoCzIlLmVudm95LnR5cGUudjMuSGFzaFBvbGljeS5GaWx0ZXJTdGF0ZUgAGgwKCFNvdXJjZUlwOgAaHAoLRmlsdGVyU3RhdGUSDQoDa2V5GAEgASgJQgA6AEIUChBwb2xpY3lfc3BlY2lmaWVyEgBiBnByb3RvMw");
export type HashPolicy = Message<"envoy.type.v3.HashPolicy"> & {
  policySpecifier: {
    value: HashPolicy_SourceIp;
    case: "sourceIp";
  } | {
    value: HashPolicy_FilterState;
    case: "filterState";
  } | { case: undefined; value?: undefined };
};
export const HashPolicySchema: GenMessage<HashPolicy> = /*@__PURE__*/
  messageDesc(file_envoy_type_v3_hash_policy, 0);
export type HashPolicy_SourceIp = Message<"envoy.type.v3.HashPolicy.SourceIp"> & {
};
export const HashPolicy_SourceIpSchema: GenMessage<HashPolicy_SourceIp> = /*@__PURE__*/
  messageDesc(file_envoy_type_v3_hash_policy, 0, 0);
export type HashPolicy_FilterState = Message<"envoy.type.v3.HashPolicy.FilterState"> & {
  key: string;
};
export const HashPolicy_FilterStateSchema: GenMessage<HashPolicy_FilterState> = /*@__PURE__*/
  messageDesc(file_envoy_type_v3_hash_policy, 0, 1);
