// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenEnum, GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { enumDesc, fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { CidrRange } from "../../core/v3/address_pb.ts";
import { file_envoy_config_core_v3_address } from "../../core/v3/address_pb.ts";
import type { Metadata, TransportSocket } from "../../core/v3/base_pb.ts";
import { file_envoy_config_core_v3_base } from "../../core/v3/base_pb.ts";
import type { ExtensionConfigSource } from "../../core/v3/config_source_pb.ts";
import { file_envoy_config_core_v3_config_source } from "../../core/v3/config_source_pb.ts";
import type { Int32Range } from "../../../type/v3/range_pb.ts";
import { file_envoy_type_v3_range } from "../../../type/v3/range_pb.ts";
import type { Any, Duration } from "@bufbuild/protobuf/wkt";
import { file_google_protobuf_any, file_google_protobuf_duration, file_google_protobuf_wrappers } from "@bufbuild/protobuf/wkt";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_config_listener_v3_listener_components: GenFile = /*@__PURE__*/
  fileDesc("CjJlbnZveS9jb25maWcvbGlzdGVuZXIvdjMvbGlzdGVuZXJfY29tcG9uZW50cy5wcm90bxIYZW52b3kuY29uZmlnLmxpc3RlbmVyLnYzIrQBCgZGaWx0ZXISDgoEbmFtZRgBIAEoCUIAEiwKDHR5cGVkX2NvbmZpZxgEIAEoCzIULmdvb2dsZS5wcm90b2J1Zi5BbnlIABJHChBjb25maWdfZGlzY292ZXJ5GAUgASgLMisuZW52b3kuY29uZmlnLmNvcmUudjMuRXh0ZW5zaW9uQ29uZmlnU291cmNlSAA6AEINCgtjb25maWdfdHlwZUoECAMQBEoECAIQA1IGY29uZmlnIuQEChBGaWx0ZXJDaGFpbk1hdGNoEjgKEGRlc3RpbmF0aW9uX3BvcnQYCCABKAsyHC5nb29nbGUucHJvdG9idWYuVUludDMyVmFsdWVCABI2Cg1wcmVmaXhfcmFuZ2VzGAMgAygLMh8uZW52b3kuY29uZmlnLmNvcmUudjMuQ2lkclJhbmdlEhYKDmFkZHJlc3Nfc3VmZml4GAQgASgJEjAKCnN1ZmZpeF9sZW4YBSABKAsyHC5nb29nbGUucHJvdG9idWYuVUludDMyVmFsdWUSRAobZGlyZWN0X3NvdXJjZV9wcmVmaXhfcmFuZ2VzGA0gAygLMh8uZW52b3kuY29uZmlnLmNvcmUudjMuQ2lkclJhbmdlElYKC3NvdXJjZV90eXBlGAwgASgOMj8uZW52b3kuY29uZmlnLmxpc3RlbmVyLnYzLkZpbHRlckNoYWluTWF0Y2guQ29ubmVjdGlvblNvdXJjZVR5cGVCABI9ChRzb3VyY2VfcHJlZml4X3JhbmdlcxgGIAMoCzIfLmVudm95LmNvbmZpZy5jb3JlLnYzLkNpZHJSYW5nZRIWCgxzb3VyY2VfcG9ydHMYByADKA1CABIUCgxzZXJ2ZXJfbmFtZXMYCyADKAkSGgoSdHJhbnNwb3J0X3Byb3RvY29sGAkgASgJEh0KFWFwcGxpY2F0aW9uX3Byb3RvY29scxgKIAMoCSJGChRDb25uZWN0aW9uU291cmNlVHlwZRIHCgNBTlkQABIXChNTQU1FX0lQX09SX0xPT1BCQUNLEAESDAoIRVhURVJOQUwQAjoASgQIARACIrsDCgtGaWx0ZXJDaGFpbhJGChJmaWx0ZXJfY2hhaW5fbWF0Y2gYASABKAsyKi5lbnZveS5jb25maWcubGlzdGVuZXIudjMuRmlsdGVyQ2hhaW5NYXRjaBIxCgdmaWx0ZXJzGAMgAygLMiAuZW52b3kuY29uZmlnLmxpc3RlbmVyLnYzLkZpbHRlchI3Cg91c2VfcHJveHlfcHJvdG8YBCABKAsyGi5nb29nbGUucHJvdG9idWYuQm9vbFZhbHVlQgIYARIwCghtZXRhZGF0YRgFIAEoCzIeLmVudm95LmNvbmZpZy5jb3JlLnYzLk1ldGFkYXRhEj8KEHRyYW5zcG9ydF9zb2NrZXQYBiABKAsyJS5lbnZveS5jb25maWcuY29yZS52My5UcmFuc3BvcnRTb2NrZXQSQwogdHJhbnNwb3J0X3NvY2tldF9jb25uZWN0X3RpbWVvdXQYCSABKAsyGS5nb29nbGUucHJvdG9idWYuRHVyYXRpb24SDAoEbmFtZRgHIAEoCToASgQIAhADSgQICBAJUgt0bHNfY29udGV4dFIXb25fZGVtYW5kX2NvbmZpZ3VyYXRpb24i5gMKIUxpc3RlbmVyRmlsdGVyQ2hhaW5NYXRjaFByZWRpY2F0ZRJYCghvcl9tYXRjaBgBIAEoCzJELmVudm95LmNvbmZpZy5saXN0ZW5lci52My5MaXN0ZW5lckZpbHRlckNoYWluTWF0Y2hQcmVkaWNhdGUuTWF0Y2hTZXRIABJZCglhbmRfbWF0Y2gYAiABKAsyRC5lbnZveS5jb25maWcubGlzdGVuZXIudjMuTGlzdGVuZXJGaWx0ZXJDaGFpbk1hdGNoUHJlZGljYXRlLk1hdGNoU2V0SAASUAoJbm90X21hdGNoGAMgASgLMjsuZW52b3kuY29uZmlnLmxpc3RlbmVyLnYzLkxpc3RlbmVyRmlsdGVyQ2hhaW5NYXRjaFByZWRpY2F0ZUgAEhUKCWFueV9tYXRjaBgEIAEoCEIASAASOwoWZGVzdGluYXRpb25fcG9ydF9yYW5nZRgFIAEoCzIZLmVudm95LnR5cGUudjMuSW50MzJSYW5nZUgAGloKCE1hdGNoU2V0EkwKBXJ1bGVzGAEgAygLMjsuZW52b3kuY29uZmlnLmxpc3RlbmVyLnYzLkxpc3RlbmVyRmlsdGVyQ2hhaW5NYXRjaFByZWRpY2F0ZUIAOgA6AEIICgRydWxlEgAijAIKDkxpc3RlbmVyRmlsdGVyEg4KBG5hbWUYASABKAlCABIsCgx0eXBlZF9jb25maWcYAyABKAsyFC5nb29nbGUucHJvdG9idWYuQW55SAASRwoQY29uZmlnX2Rpc2NvdmVyeRgFIAEoCzIrLmVudm95LmNvbmZpZy5jb3JlLnYzLkV4dGVuc2lvbkNvbmZpZ1NvdXJjZUgAElQKD2ZpbHRlcl9kaXNhYmxlZBgEIAEoCzI7LmVudm95LmNvbmZpZy5saXN0ZW5lci52My5MaXN0ZW5lckZpbHRlckNoYWluTWF0Y2hQcmVkaWNhdGU6AEINCgtjb25maWdfdHlwZUoECAIQA1IGY29uZmlnYgZwcm90bzM", [file_envoy_config_core_v3_address, file_envoy_config_core_v3_base, file_envoy_config_core_v3_config_source, file_envoy_type_v3_range, file_google_protobuf_any, file_google_protobuf_duration, file_google_protobuf_wrappers]);
export type Filter = Message<"envoy.config.listener.v3.Filter"> & {
  name: string;
  configType: {
    value: Any;
    case: "typedConfig";
  } | {
    value: ExtensionConfigSource;
    case: "configDiscovery";
  } | { case: undefined; value?: undefined };
};
export const FilterSchema: GenMessage<Filter> = /*@__PURE__*/
  messageDesc(file_envoy_config_listener_v3_listener_components, 0);
export type FilterChainMatch = Message<"envoy.config.listener.v3.FilterChainMatch"> & {
  destinationPort?: number | undefined;
  prefixRanges: CidrRange[];
  addressSuffix: string;
  suffixLen?: number | undefined;
  directSourcePrefixRanges: CidrRange[];
  sourceType: FilterChainMatch_ConnectionSourceType;
  sourcePrefixRanges: CidrRange[];
  sourcePorts: number[];
  serverNames: string[];
  transportProtocol: string;
  applicationProtocols: string[];
};
export const FilterChainMatchSchema: GenMessage<FilterChainMatch> = /*@__PURE__*/
  messageDesc(file_envoy_config_listener_v3_listener_components, 1);
export enum FilterChainMatch_ConnectionSourceType {
  ANY = 0,
  SAME_IP_OR_LOOPBACK = 1,
  EXTERNAL = 2,
}
export const FilterChainMatch_ConnectionSourceTypeSchema: GenEnum<FilterChainMatch_ConnectionSourceType> = /*@__PURE__*/
  enumDesc(file_envoy_config_listener_v3_listener_components, 1, 0);
export type FilterChain = Message<"envoy.config.listener.v3.FilterChain"> & {
  filterChainMatch?: FilterChainMatch | undefined;
  filters: Filter[];
/** @deprecated */
  useProxyProto?: boolean | undefined;
  metadata?: Metadata | undefined;
  transportSocket?: TransportSocket | undefined;
  transportSocketConnectTimeout?: Duration | undefined;
  name: string;
};
export const FilterChainSchema: GenMessage<FilterChain> = /*@__PURE__*/
  messageDesc(file_envoy_config_listener_v3_listener_components, 2);
export type ListenerFilterChainMatchPredicate = Message<"envoy.config.listener.v3.ListenerFilterChainMatchPredicate"> & {
  rule: {
    value: ListenerFilterChainMatchPredicate_MatchSet;
    case: "orMatch";
  } | {
    value: ListenerFilterChainMatchPredicate_MatchSet;
    case: "andMatch";
  } | {
    value: ListenerFilterChainMatchPredicate;
    case: "notMatch";
  } | {
    value: boolean;
    case: "anyMatch";
  } | {
    value: Int32Range;
    case: "destinationPortRange";
  } | { case: undefined; value?: undefined };
};
export const ListenerFilterChainMatchPredicateSchema: GenMessage<ListenerFilterChainMatchPredicate> = /*@__PURE__*/
  messageDesc(file_envoy_config_listener_v3_listener_components, 3);
export type ListenerFilterChainMatchPredicate_MatchSet = Message<"envoy.config.listener.v3.ListenerFilterChainMatchPredicate.MatchSet"> & {
  rules: ListenerFilterChainMatchPredicate[];
};
export const ListenerFilterChainMatchPredicate_MatchSetSchema: GenMessage<ListenerFilterChainMatchPredicate_MatchSet> = /*@__PURE__*/
  messageDesc(file_envoy_config_listener_v3_listener_components, 3, 0);
export type ListenerFilter = Message<"envoy.config.listener.v3.ListenerFilter"> & {
  name: string;
  configType: {
    value: Any;
    case: "typedConfig";
  } | {
    value: ExtensionConfigSource;
    case: "configDiscovery";
  } | { case: undefined; value?: undefined };
  filterDisabled?: ListenerFilterChainMatchPredicate | undefined;
};
export const ListenerFilterSchema: GenMessage<ListenerFilter> = /*@__PURE__*/
  messageDesc(file_envoy_config_listener_v3_listener_components, 4);
