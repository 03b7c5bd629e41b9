// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenEnum, GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { enumDesc, fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { HeaderMutationRules } from "../../../../../config/common/mutation_rules/v3/mutation_rules_pb.ts";
import { file_envoy_config_common_mutation_rules_v3_mutation_rules } from "../../../../../config/common/mutation_rules/v3/mutation_rules_pb.ts";
import type { HeaderValue, RetryPolicy, RuntimeFeatureFlag, RuntimeFractionalPercent } from "../../../../../config/core/v3/base_pb.ts";
import { file_envoy_config_core_v3_base } from "../../../../../config/core/v3/base_pb.ts";
import type { ApiVersion } from "../../../../../config/core/v3/config_source_pb.ts";
import { file_envoy_config_core_v3_config_source } from "../../../../../config/core/v3/config_source_pb.ts";
import type { GrpcService } from "../../../../../config/core/v3/grpc_service_pb.ts";
import { file_envoy_config_core_v3_grpc_service } from "../../../../../config/core/v3/grpc_service_pb.ts";
import type { HttpUri } from "../../../../../config/core/v3/http_uri_pb.ts";
import { file_envoy_config_core_v3_http_uri } from "../../../../../config/core/v3/http_uri_pb.ts";
import type { MetadataMatcher } from "../../../../../type/matcher/v3/metadata_pb.ts";
import { file_envoy_type_matcher_v3_metadata } from "../../../../../type/matcher/v3/metadata_pb.ts";
import type { ListStringMatcher } from "../../../../../type/matcher/v3/string_pb.ts";
import { file_envoy_type_matcher_v3_string } from "../../../../../type/matcher/v3/string_pb.ts";
import type { HttpStatus } from "../../../../../type/v3/http_status_pb.ts";
import { file_envoy_type_v3_http_status } from "../../../../../type/v3/http_status_pb.ts";
import { file_google_protobuf_struct, file_google_protobuf_wrappers } from "@bufbuild/protobuf/wkt";
import type { JsonObject, Message } from "@bufbuild/protobuf";
export const file_envoy_extensions_filters_http_ext_authz_v3_ext_authz: GenFile = /*@__PURE__*/
  fileDesc("CjplbnZveS9leHRlbnNpb25zL2ZpbHRlcnMvaHR0cC9leHRfYXV0aHovdjMvZXh0X2F1dGh6LnByb3RvEiplbnZveS5leHRlbnNpb25zLmZpbHRlcnMuaHR0cC5leHRfYXV0aHoudjMinQ0KCEV4dEF1dGh6EjkKDGdycGNfc2VydmljZRgBIAEoCzIhLmVudm95LmNvbmZpZy5jb3JlLnYzLkdycGNTZXJ2aWNlSAASTwoMaHR0cF9zZXJ2aWNlGAMgASgLMjcuZW52b3kuZXh0ZW5zaW9ucy5maWx0ZXJzLmh0dHAuZXh0X2F1dGh6LnYzLkh0dHBTZXJ2aWNlSAASQQoVdHJhbnNwb3J0X2FwaV92ZXJzaW9uGAwgASgOMiAuZW52b3kuY29uZmlnLmNvcmUudjMuQXBpVmVyc2lvbkIAEhoKEmZhaWx1cmVfbW9kZV9hbGxvdxgCIAEoCBIlCh1mYWlsdXJlX21vZGVfYWxsb3dfaGVhZGVyX2FkZBgTIAEoCBJVChF3aXRoX3JlcXVlc3RfYm9keRgFIAEoCzI6LmVudm95LmV4dGVuc2lvbnMuZmlsdGVycy5odHRwLmV4dF9hdXRoei52My5CdWZmZXJTZXR0aW5ncxIZChFjbGVhcl9yb3V0ZV9jYWNoZRgGIAEoCBIjChljbGVhcl9yb3V0ZV9jYWNoZV9oZWFkZXJzGCIgAygJQgASMgoPc3RhdHVzX29uX2Vycm9yGAcgASgLMhkuZW52b3kudHlwZS52My5IdHRwU3RhdHVzEhoKEnZhbGlkYXRlX211dGF0aW9ucxgYIAEoCBIjChttZXRhZGF0YV9jb250ZXh0X25hbWVzcGFjZXMYCCADKAkSKQohdHlwZWRfbWV0YWRhdGFfY29udGV4dF9uYW1lc3BhY2VzGBAgAygJEikKIXJvdXRlX21ldGFkYXRhX2NvbnRleHRfbmFtZXNwYWNlcxgVIAMoCRIvCidyb3V0ZV90eXBlZF9tZXRhZGF0YV9jb250ZXh0X25hbWVzcGFjZXMYFiADKAkSRgoOZmlsdGVyX2VuYWJsZWQYCSABKAsyLi5lbnZveS5jb25maWcuY29yZS52My5SdW50aW1lRnJhY3Rpb25hbFBlcmNlbnQSRwoXZmlsdGVyX2VuYWJsZWRfbWV0YWRhdGEYDiABKAsyJi5lbnZveS50eXBlLm1hdGNoZXIudjMuTWV0YWRhdGFNYXRjaGVyEkEKD2RlbnlfYXRfZGlzYWJsZRgLIAEoCzIoLmVudm95LmNvbmZpZy5jb3JlLnYzLlJ1bnRpbWVGZWF0dXJlRmxhZxIgChhpbmNsdWRlX3BlZXJfY2VydGlmaWNhdGUYCiABKAgSEwoLc3RhdF9wcmVmaXgYDSABKAkSJQodYm9vdHN0cmFwX21ldGFkYXRhX2xhYmVsc19rZXkYDyABKAkSQQoPYWxsb3dlZF9oZWFkZXJzGBEgASgLMiguZW52b3kudHlwZS5tYXRjaGVyLnYzLkxpc3RTdHJpbmdNYXRjaGVyEkQKEmRpc2FsbG93ZWRfaGVhZGVycxgZIAEoCzIoLmVudm95LnR5cGUubWF0Y2hlci52My5MaXN0U3RyaW5nTWF0Y2hlchIbChNpbmNsdWRlX3Rsc19zZXNzaW9uGBIgASgIEkEKHWNoYXJnZV9jbHVzdGVyX3Jlc3BvbnNlX3N0YXRzGBQgASgLMhouZ29vZ2xlLnByb3RvYnVmLkJvb2xWYWx1ZRIaChJlbmNvZGVfcmF3X2hlYWRlcnMYFyABKAgSYQodZGVjb2Rlcl9oZWFkZXJfbXV0YXRpb25fcnVsZXMYGiABKAsyOi5lbnZveS5jb25maWcuY29tbW9uLm11dGF0aW9uX3J1bGVzLnYzLkhlYWRlck11dGF0aW9uUnVsZXMSRQohZW5hYmxlX2R5bmFtaWNfbWV0YWRhdGFfaW5nZXN0aW9uGBsgASgLMhouZ29vZ2xlLnByb3RvYnVmLkJvb2xWYWx1ZRIwCg9maWx0ZXJfbWV0YWRhdGEYHCABKAsyFy5nb29nbGUucHJvdG9idWYuU3RydWN0Eh8KF2VtaXRfZmlsdGVyX3N0YXRlX3N0YXRzGB0gASgIEiYKHm1heF9kZW5pZWRfcmVzcG9uc2VfYm9keV9ieXRlcxgeIAEoDRImCh5lbmZvcmNlX3Jlc3BvbnNlX2hlYWRlcl9saW1pdHMYHyABKAgSEwoLc2hhZG93X21vZGUYICABKAgSNAoQZW1pdF9jbGllbnRfc3BhbhghIAEoCzIaLmdvb2dsZS5wcm90b2J1Zi5Cb29sVmFsdWU6AEIKCghzZXJ2aWNlc0oECAQQBVIJdXNlX2FscGhhIoECCg5TaGFkb3dEZWNpc2lvbhJcCgxjaGVja19yZXN1bHQYASABKA4yRi5lbnZveS5leHRlbnNpb25zLmZpbHRlcnMuaHR0cC5leHRfYXV0aHoudjMuU2hhZG93RGVjaXNpb24uQ2hlY2tSZXN1bHQSFQoLc3RhdHVzX2NvZGUYAiABKA1CABI7ChByZXNwb25zZV9oZWFkZXJzGAMgAygLMiEuZW52b3kuY29uZmlnLmNvcmUudjMuSGVhZGVyVmFsdWUiPQoLQ2hlY2tSZXN1bHQSDwoLVU5TUEVDSUZJRUQQABIGCgJPSxABEgoKBkRFTklFRBACEgkKBUVSUk9SEAMiZQoOQnVmZmVyU2V0dGluZ3MSGwoRbWF4X3JlcXVlc3RfYnl0ZXMYASABKA1CABIdChVhbGxvd19wYXJ0aWFsX21lc3NhZ2UYAiABKAgSFQoNcGFja19hc19ieXRlcxgDIAEoCDoAIoMDCgtIdHRwU2VydmljZRIxCgpzZXJ2ZXJfdXJpGAEgASgLMh0uZW52b3kuY29uZmlnLmNvcmUudjMuSHR0cFVyaRITCgtwYXRoX3ByZWZpeBgCIAEoCRIVCg1wYXRoX292ZXJyaWRlGAogASgJEl8KFWF1dGhvcml6YXRpb25fcmVxdWVzdBgHIAEoCzJALmVudm95LmV4dGVuc2lvbnMuZmlsdGVycy5odHRwLmV4dF9hdXRoei52My5BdXRob3JpemF0aW9uUmVxdWVzdBJhChZhdXRob3JpemF0aW9uX3Jlc3BvbnNlGAggASgLMkEuZW52b3kuZXh0ZW5zaW9ucy5maWx0ZXJzLmh0dHAuZXh0X2F1dGh6LnYzLkF1dGhvcml6YXRpb25SZXNwb25zZRI3CgxyZXRyeV9wb2xpY3kYCSABKAsyIS5lbnZveS5jb25maWcuY29yZS52My5SZXRyeVBvbGljeToASgQIAxAESgQIBBAFSgQIBRAGSgQIBhAHIpoBChRBdXRob3JpemF0aW9uUmVxdWVzdBJFCg9hbGxvd2VkX2hlYWRlcnMYASABKAsyKC5lbnZveS50eXBlLm1hdGNoZXIudjMuTGlzdFN0cmluZ01hdGNoZXJCAhgBEjkKDmhlYWRlcnNfdG9fYWRkGAIgAygLMiEuZW52b3kuY29uZmlnLmNvcmUudjMuSGVhZGVyVmFsdWU6ACKrAwoVQXV0aG9yaXphdGlvblJlc3BvbnNlEkoKGGFsbG93ZWRfdXBzdHJlYW1faGVhZGVycxgBIAEoCzIoLmVudm95LnR5cGUubWF0Y2hlci52My5MaXN0U3RyaW5nTWF0Y2hlchJUCiJhbGxvd2VkX3Vwc3RyZWFtX2hlYWRlcnNfdG9fYXBwZW5kGAMgASgLMiguZW52b3kudHlwZS5tYXRjaGVyLnYzLkxpc3RTdHJpbmdNYXRjaGVyEkgKFmFsbG93ZWRfY2xpZW50X2hlYWRlcnMYAiABKAsyKC5lbnZveS50eXBlLm1hdGNoZXIudjMuTGlzdFN0cmluZ01hdGNoZXISUwohYWxsb3dlZF9jbGllbnRfaGVhZGVyc19vbl9zdWNjZXNzGAQgASgLMiguZW52b3kudHlwZS5tYXRjaGVyLnYzLkxpc3RTdHJpbmdNYXRjaGVyEk8KHWR5bmFtaWNfbWV0YWRhdGFfZnJvbV9oZWFkZXJzGAUgASgLMiguZW52b3kudHlwZS5tYXRjaGVyLnYzLkxpc3RTdHJpbmdNYXRjaGVyOgAijQEKEEV4dEF1dGh6UGVyUm91dGUSEgoIZGlzYWJsZWQYASABKAhIABJVCg5jaGVja19zZXR0aW5ncxgCIAEoCzI5LmVudm95LmV4dGVuc2lvbnMuZmlsdGVycy5odHRwLmV4dF9hdXRoei52My5DaGVja1NldHRpbmdzQgBIADoAQgwKCG92ZXJyaWRlEgAikAQKDUNoZWNrU2V0dGluZ3MSbgoSY29udGV4dF9leHRlbnNpb25zGAEgAygLMlAuZW52b3kuZXh0ZW5zaW9ucy5maWx0ZXJzLmh0dHAuZXh0X2F1dGh6LnYzLkNoZWNrU2V0dGluZ3MuQ29udGV4dEV4dGVuc2lvbnNFbnRyeUIAEiYKHmRpc2FibGVfcmVxdWVzdF9ib2R5X2J1ZmZlcmluZxgCIAEoCBJVChF3aXRoX3JlcXVlc3RfYm9keRgDIAEoCzI6LmVudm95LmV4dGVuc2lvbnMuZmlsdGVycy5odHRwLmV4dF9hdXRoei52My5CdWZmZXJTZXR0aW5ncxI5CgxncnBjX3NlcnZpY2UYBCABKAsyIS5lbnZveS5jb25maWcuY29yZS52My5HcnBjU2VydmljZUgAEk8KDGh0dHBfc2VydmljZRgFIAEoCzI3LmVudm95LmV4dGVuc2lvbnMuZmlsdGVycy5odHRwLmV4dF9hdXRoei52My5IdHRwU2VydmljZUgAEjQKEGVtaXRfY2xpZW50X3NwYW4YBiABKAsyGi5nb29nbGUucHJvdG9idWYuQm9vbFZhbHVlGjgKFkNvbnRleHRFeHRlbnNpb25zRW50cnkSCwoDa2V5GAEgASgJEg0KBXZhbHVlGAIgASgJOgI4AToAQhIKEHNlcnZpY2Vfb3ZlcnJpZGViBnByb3RvMw", [file_envoy_config_common_mutation_rules_v3_mutation_rules, file_envoy_config_core_v3_base, file_envoy_config_core_v3_config_source, file_envoy_config_core_v3_grpc_service, file_envoy_config_core_v3_http_uri, file_envoy_type_matcher_v3_metadata, file_envoy_type_matcher_v3_string, file_envoy_type_v3_http_status, file_google_protobuf_struct, file_google_protobuf_wrappers]);
export type ExtAuthz = Message<"envoy.extensions.filters.http.ext_authz.v3.ExtAuthz"> & {
  services: {
    value: GrpcService;
    case: "grpcService";
  } | {
    value: HttpService;
    case: "httpService";
  } | { case: undefined; value?: undefined };
  transportApiVersion: ApiVersion;
  failureModeAllow: boolean;
  failureModeAllowHeaderAdd: boolean;
  withRequestBody?: BufferSettings | undefined;
  clearRouteCache: boolean;
  clearRouteCacheHeaders: string[];
  statusOnError?: HttpStatus | undefined;
  validateMutations: boolean;
  metadataContextNamespaces: string[];
  typedMetadataContextNamespaces: string[];
  routeMetadataContextNamespaces: string[];
  routeTypedMetadataContextNamespaces: string[];
  filterEnabled?: RuntimeFractionalPercent | undefined;
  filterEnabledMetadata?: MetadataMatcher | undefined;
  denyAtDisable?: RuntimeFeatureFlag | undefined;
  includePeerCertificate: boolean;
  statPrefix: string;
  bootstrapMetadataLabelsKey: string;
  allowedHeaders?: ListStringMatcher | undefined;
  disallowedHeaders?: ListStringMatcher | undefined;
  includeTlsSession: boolean;
  chargeClusterResponseStats?: boolean | undefined;
  encodeRawHeaders: boolean;
  decoderHeaderMutationRules?: HeaderMutationRules | undefined;
  enableDynamicMetadataIngestion?: boolean | undefined;
  filterMetadata?: JsonObject | undefined;
  emitFilterStateStats: boolean;
  maxDeniedResponseBodyBytes: number;
  enforceResponseHeaderLimits: boolean;
  shadowMode: boolean;
  emitClientSpan?: boolean | undefined;
};
export const ExtAuthzSchema: GenMessage<ExtAuthz> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_http_ext_authz_v3_ext_authz, 0);
export type ShadowDecision = Message<"envoy.extensions.filters.http.ext_authz.v3.ShadowDecision"> & {
  checkResult: ShadowDecision_CheckResult;
  statusCode: number;
  responseHeaders: HeaderValue[];
};
export const ShadowDecisionSchema: GenMessage<ShadowDecision> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_http_ext_authz_v3_ext_authz, 1);
export enum ShadowDecision_CheckResult {
  UNSPECIFIED = 0,
  OK = 1,
  DENIED = 2,
  ERROR = 3,
}
export const ShadowDecision_CheckResultSchema: GenEnum<ShadowDecision_CheckResult> = /*@__PURE__*/
  enumDesc(file_envoy_extensions_filters_http_ext_authz_v3_ext_authz, 1, 0);
export type BufferSettings = Message<"envoy.extensions.filters.http.ext_authz.v3.BufferSettings"> & {
  maxRequestBytes: number;
  allowPartialMessage: boolean;
  packAsBytes: boolean;
};
export const BufferSettingsSchema: GenMessage<BufferSettings> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_http_ext_authz_v3_ext_authz, 2);
export type HttpService = Message<"envoy.extensions.filters.http.ext_authz.v3.HttpService"> & {
  serverUri?: HttpUri | undefined;
  pathPrefix: string;
  pathOverride: string;
  authorizationRequest?: AuthorizationRequest | undefined;
  authorizationResponse?: AuthorizationResponse | undefined;
  retryPolicy?: RetryPolicy | undefined;
};
export const HttpServiceSchema: GenMessage<HttpService> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_http_ext_authz_v3_ext_authz, 3);
export type AuthorizationRequest = Message<"envoy.extensions.filters.http.ext_authz.v3.AuthorizationRequest"> & {
/** @deprecated */
  allowedHeaders?: ListStringMatcher | undefined;
  headersToAdd: HeaderValue[];
};
export const AuthorizationRequestSchema: GenMessage<AuthorizationRequest> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_http_ext_authz_v3_ext_authz, 4);
export type AuthorizationResponse = Message<"envoy.extensions.filters.http.ext_authz.v3.AuthorizationResponse"> & {
  allowedUpstreamHeaders?: ListStringMatcher | undefined;
  allowedUpstreamHeadersToAppend?: ListStringMatcher | undefined;
  allowedClientHeaders?: ListStringMatcher | undefined;
  allowedClientHeadersOnSuccess?: ListStringMatcher | undefined;
  dynamicMetadataFromHeaders?: ListStringMatcher | undefined;
};
export const AuthorizationResponseSchema: GenMessage<AuthorizationResponse> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_http_ext_authz_v3_ext_authz, 5);
export type ExtAuthzPerRoute = Message<"envoy.extensions.filters.http.ext_authz.v3.ExtAuthzPerRoute"> & {
  override: {
    value: boolean;
    case: "disabled";
  } | {
    value: CheckSettings;
    case: "checkSettings";
  } | { case: undefined; value?: undefined };
};
export const ExtAuthzPerRouteSchema: GenMessage<ExtAuthzPerRoute> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_http_ext_authz_v3_ext_authz, 6);
export type CheckSettings = Message<"envoy.extensions.filters.http.ext_authz.v3.CheckSettings"> & {
  contextExtensions: { [key: string]: string };
  disableRequestBodyBuffering: boolean;
  withRequestBody?: BufferSettings | undefined;
  serviceOverride: {
    value: GrpcService;
    case: "grpcService";
  } | {
    value: HttpService;
    case: "httpService";
  } | { case: undefined; value?: undefined };
  emitClientSpan?: boolean | undefined;
};
export const CheckSettingsSchema: GenMessage<CheckSettings> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_http_ext_authz_v3_ext_authz, 7);
