// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { DataSource, RetryPolicy } from "../../../../../config/core/v3/base_pb.ts";
import { file_envoy_config_core_v3_base } from "../../../../../config/core/v3/base_pb.ts";
import type { HttpUri } from "../../../../../config/core/v3/http_uri_pb.ts";
import { file_envoy_config_core_v3_http_uri } from "../../../../../config/core/v3/http_uri_pb.ts";
import type { RouteMatch } from "../../../../../config/route/v3/route_components_pb.ts";
import { file_envoy_config_route_v3_route_components } from "../../../../../config/route/v3/route_components_pb.ts";
import type { StringMatcher } from "../../../../../type/matcher/v3/string_pb.ts";
import { file_envoy_type_matcher_v3_string } from "../../../../../type/matcher/v3/string_pb.ts";
import type { Duration, Empty } from "@bufbuild/protobuf/wkt";
import { file_google_protobuf_duration, file_google_protobuf_empty } from "@bufbuild/protobuf/wkt";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_extensions_filters_http_jwt_authn_v3_config: GenFile = /*@__PURE__*/
  fileDesc("CjdlbnZveS9leHRlbnNpb25zL2ZpbHRlcnMvaHR0cC9qd3RfYXV0aG4vdjMvY29uZmlnLnByb3RvEiplbnZveS5leHRlbnNpb25zLmZpbHRlcnMuaHR0cC5qd3RfYXV0aG4udjMijggKC0p3dFByb3ZpZGVyEg4KBmlzc3VlchgBIAEoCRIRCglhdWRpZW5jZXMYAiADKAkSNgoIc3ViamVjdHMYEyABKAsyJC5lbnZveS50eXBlLm1hdGNoZXIudjMuU3RyaW5nTWF0Y2hlchIaChJyZXF1aXJlX2V4cGlyYXRpb24YFCABKAgSLwoMbWF4X2xpZmV0aW1lGBUgASgLMhkuZ29vZ2xlLnByb3RvYnVmLkR1cmF0aW9uEk0KC3JlbW90ZV9qd2tzGAMgASgLMjYuZW52b3kuZXh0ZW5zaW9ucy5maWx0ZXJzLmh0dHAuand0X2F1dGhuLnYzLlJlbW90ZUp3a3NIABI2Cgpsb2NhbF9qd2tzGAQgASgLMiAuZW52b3kuY29uZmlnLmNvcmUudjMuRGF0YVNvdXJjZUgAEg8KB2ZvcndhcmQYBSABKAgSSwoMZnJvbV9oZWFkZXJzGAYgAygLMjUuZW52b3kuZXh0ZW5zaW9ucy5maWx0ZXJzLmh0dHAuand0X2F1dGhuLnYzLkp3dEhlYWRlchITCgtmcm9tX3BhcmFtcxgHIAMoCRIUCgxmcm9tX2Nvb2tpZXMYDSADKAkSIAoWZm9yd2FyZF9wYXlsb2FkX2hlYWRlchgIIAEoCUIAEiIKGnBhZF9mb3J3YXJkX3BheWxvYWRfaGVhZGVyGAsgASgIEhsKE3BheWxvYWRfaW5fbWV0YWRhdGEYCSABKAkSbwodbm9ybWFsaXplX3BheWxvYWRfaW5fbWV0YWRhdGEYEiABKAsySC5lbnZveS5leHRlbnNpb25zLmZpbHRlcnMuaHR0cC5qd3RfYXV0aG4udjMuSnd0UHJvdmlkZXIuTm9ybWFsaXplUGF5bG9hZBIaChJoZWFkZXJfaW5fbWV0YWRhdGEYDiABKAkSIQoZZmFpbGVkX3N0YXR1c19pbl9tZXRhZGF0YRgQIAEoCRIaChJjbG9ja19za2V3X3NlY29uZHMYCiABKA0SVAoQand0X2NhY2hlX2NvbmZpZxgMIAEoCzI6LmVudm95LmV4dGVuc2lvbnMuZmlsdGVycy5odHRwLmp3dF9hdXRobi52My5Kd3RDYWNoZUNvbmZpZxJWChBjbGFpbV90b19oZWFkZXJzGA8gAygLMjwuZW52b3kuZXh0ZW5zaW9ucy5maWx0ZXJzLmh0dHAuand0X2F1dGhuLnYzLkp3dENsYWltVG9IZWFkZXISGQoRY2xlYXJfcm91dGVfY2FjaGUYESABKAgaMgoQTm9ybWFsaXplUGF5bG9hZBIeChZzcGFjZV9kZWxpbWl0ZWRfY2xhaW1zGAEgAygJOgBCGQoVandrc19zb3VyY2Vfc3BlY2lmaWVyEgAiRAoOSnd0Q2FjaGVDb25maWcSFgoOand0X2NhY2hlX3NpemUYASABKA0SGgoSand0X21heF90b2tlbl9zaXplGAIgASgNIoACCgpSZW1vdGVKd2tzEjEKCGh0dHBfdXJpGAEgASgLMh0uZW52b3kuY29uZmlnLmNvcmUudjMuSHR0cFVyaUIAEjMKDmNhY2hlX2R1cmF0aW9uGAIgASgLMhkuZ29vZ2xlLnByb3RvYnVmLkR1cmF0aW9uQgASTwoLYXN5bmNfZmV0Y2gYAyABKAsyOi5lbnZveS5leHRlbnNpb25zLmZpbHRlcnMuaHR0cC5qd3RfYXV0aG4udjMuSndrc0FzeW5jRmV0Y2gSNwoMcmV0cnlfcG9saWN5GAQgASgLMiEuZW52b3kuY29uZmlnLmNvcmUudjMuUmV0cnlQb2xpY3k6ACJjCg5Kd2tzQXN5bmNGZXRjaBIVCg1mYXN0X2xpc3RlbmVyGAEgASgIEjoKF2ZhaWxlZF9yZWZldGNoX2R1cmF0aW9uGAIgASgLMhkuZ29vZ2xlLnByb3RvYnVmLkR1cmF0aW9uIjUKCUp3dEhlYWRlchIOCgRuYW1lGAEgASgJQgASFgoMdmFsdWVfcHJlZml4GAIgASgJQgA6ACJDChVQcm92aWRlcldpdGhBdWRpZW5jZXMSFQoNcHJvdmlkZXJfbmFtZRgBIAEoCRIRCglhdWRpZW5jZXMYAiADKAk6ACK3BAoOSnd0UmVxdWlyZW1lbnQSFwoNcHJvdmlkZXJfbmFtZRgBIAEoCUgAEmMKFnByb3ZpZGVyX2FuZF9hdWRpZW5jZXMYAiABKAsyQS5lbnZveS5leHRlbnNpb25zLmZpbHRlcnMuaHR0cC5qd3RfYXV0aG4udjMuUHJvdmlkZXJXaXRoQXVkaWVuY2VzSAASWAoMcmVxdWlyZXNfYW55GAMgASgLMkAuZW52b3kuZXh0ZW5zaW9ucy5maWx0ZXJzLmh0dHAuand0X2F1dGhuLnYzLkp3dFJlcXVpcmVtZW50T3JMaXN0SAASWQoMcmVxdWlyZXNfYWxsGAQgASgLMkEuZW52b3kuZXh0ZW5zaW9ucy5maWx0ZXJzLmh0dHAuand0X2F1dGhuLnYzLkp3dFJlcXVpcmVtZW50QW5kTGlzdEgAEjkKF2FsbG93X21pc3Npbmdfb3JfZmFpbGVkGAUgASgLMhYuZ29vZ2xlLnByb3RvYnVmLkVtcHR5SAASLwoNYWxsb3dfbWlzc2luZxgGIAEoCzIWLmdvb2dsZS5wcm90b2J1Zi5FbXB0eUgAEnMKH2V4dHJhY3Rfb25seV93aXRob3V0X3ZhbGlkYXRpb24YByABKAsySC5lbnZveS5leHRlbnNpb25zLmZpbHRlcnMuaHR0cC5qd3RfYXV0aG4udjMuRXh0cmFjdE9ubHlXaXRob3V0VmFsaWRhdGlvbkgAOgBCDwoNcmVxdWlyZXNfdHlwZSJCChxFeHRyYWN0T25seVdpdGhvdXRWYWxpZGF0aW9uEiIKGnZlcmlmaWNhdGlvbl9zdGF0dXNfaGVhZGVyGAEgASgJImwKFEp3dFJlcXVpcmVtZW50T3JMaXN0ElIKDHJlcXVpcmVtZW50cxgBIAMoCzI6LmVudm95LmV4dGVuc2lvbnMuZmlsdGVycy5odHRwLmp3dF9hdXRobi52My5Kd3RSZXF1aXJlbWVudEIAOgAibQoVSnd0UmVxdWlyZW1lbnRBbmRMaXN0ElIKDHJlcXVpcmVtZW50cxgBIAMoCzI6LmVudm95LmV4dGVuc2lvbnMuZmlsdGVycy5odHRwLmp3dF9hdXRobi52My5Kd3RSZXF1aXJlbWVudEIAOgAiyQEKD1JlcXVpcmVtZW50UnVsZRIyCgVtYXRjaBgBIAEoCzIhLmVudm95LmNvbmZpZy5yb3V0ZS52My5Sb3V0ZU1hdGNoQgASTgoIcmVxdWlyZXMYAiABKAsyOi5lbnZveS5leHRlbnNpb25zLmZpbHRlcnMuaHR0cC5qd3RfYXV0aG4udjMuSnd0UmVxdWlyZW1lbnRIABIcChByZXF1aXJlbWVudF9uYW1lGAMgASgJQgBIADoAQhIKEHJlcXVpcmVtZW50X3R5cGUi7QEKD0ZpbHRlclN0YXRlUnVsZRIOCgRuYW1lGAEgASgJQgASWwoIcmVxdWlyZXMYAyADKAsySS5lbnZveS5leHRlbnNpb25zLmZpbHRlcnMuaHR0cC5qd3RfYXV0aG4udjMuRmlsdGVyU3RhdGVSdWxlLlJlcXVpcmVzRW50cnkaawoNUmVxdWlyZXNFbnRyeRILCgNrZXkYASABKAkSSQoFdmFsdWUYAiABKAsyOi5lbnZveS5leHRlbnNpb25zLmZpbHRlcnMuaHR0cC5qd3RfYXV0aG4udjMuSnd0UmVxdWlyZW1lbnQ6AjgBOgAiuQUKEUp3dEF1dGhlbnRpY2F0aW9uEl8KCXByb3ZpZGVycxgBIAMoCzJMLmVudm95LmV4dGVuc2lvbnMuZmlsdGVycy5odHRwLmp3dF9hdXRobi52My5Kd3RBdXRoZW50aWNhdGlvbi5Qcm92aWRlcnNFbnRyeRJKCgVydWxlcxgCIAMoCzI7LmVudm95LmV4dGVuc2lvbnMuZmlsdGVycy5odHRwLmp3dF9hdXRobi52My5SZXF1aXJlbWVudFJ1bGUSVwoSZmlsdGVyX3N0YXRlX3J1bGVzGAMgASgLMjsuZW52b3kuZXh0ZW5zaW9ucy5maWx0ZXJzLmh0dHAuand0X2F1dGhuLnYzLkZpbHRlclN0YXRlUnVsZRIdChVieXBhc3NfY29yc19wcmVmbGlnaHQYBCABKAgSagoPcmVxdWlyZW1lbnRfbWFwGAUgAygLMlEuZW52b3kuZXh0ZW5zaW9ucy5maWx0ZXJzLmh0dHAuand0X2F1dGhuLnYzLkp3dEF1dGhlbnRpY2F0aW9uLlJlcXVpcmVtZW50TWFwRW50cnkSHgoWc3RyaXBfZmFpbHVyZV9yZXNwb25zZRgGIAEoCBITCgtzdGF0X3ByZWZpeBgHIAEoCRppCg5Qcm92aWRlcnNFbnRyeRILCgNrZXkYASABKAkSRgoFdmFsdWUYAiABKAsyNy5lbnZveS5leHRlbnNpb25zLmZpbHRlcnMuaHR0cC5qd3RfYXV0aG4udjMuSnd0UHJvdmlkZXI6AjgBGnEKE1JlcXVpcmVtZW50TWFwRW50cnkSCwoDa2V5GAEgASgJEkkKBXZhbHVlGAIgASgLMjouZW52b3kuZXh0ZW5zaW9ucy5maWx0ZXJzLmh0dHAuand0X2F1dGhuLnYzLkp3dFJlcXVpcmVtZW50OgI4AToAIl8KDlBlclJvdXRlQ29uZmlnEhQKCGRpc2FibGVkGAEgASgIQgBIABIcChByZXF1aXJlbWVudF9uYW1lGAIgASgJQgBIAEIZChVyZXF1aXJlbWVudF9zcGVjaWZpZXISACK5AQoQSnd0Q2xhaW1Ub0hlYWRlchIVCgtoZWFkZXJfbmFtZRgBIAEoCUIAEhIKCmNsYWltX25hbWUYAiABKAkSXAoKY2xhaW1fcGF0aBgDIAMoCzJILmVudm95LmV4dGVuc2lvbnMuZmlsdGVycy5odHRwLmp3dF9hdXRobi52My5Kd3RDbGFpbVRvSGVhZGVyLlBhdGhTZWdtZW50GhwKC1BhdGhTZWdtZW50Eg0KA2tleRgBIAEoCUIAYgZwcm90bzM", [file_envoy_config_core_v3_base, file_envoy_config_core_v3_http_uri, file_envoy_config_route_v3_route_components, file_envoy_type_matcher_v3_string, file_google_protobuf_duration, file_google_protobuf_empty]);
export type JwtProvider = Message<"envoy.extensions.filters.http.jwt_authn.v3.JwtProvider"> & {
  issuer: string;
  audiences: string[];
  subjects?: StringMatcher | undefined;
  requireExpiration: boolean;
  maxLifetime?: Duration | undefined;
  jwksSourceSpecifier: {
    value: RemoteJwks;
    case: "remoteJwks";
  } | {
    value: DataSource;
    case: "localJwks";
  } | { case: undefined; value?: undefined };
  forward: boolean;
  fromHeaders: JwtHeader[];
  fromParams: string[];
  fromCookies: string[];
  forwardPayloadHeader: string;
  padForwardPayloadHeader: boolean;
  payloadInMetadata: string;
  normalizePayloadInMetadata?: JwtProvider_NormalizePayload | undefined;
  headerInMetadata: string;
  failedStatusInMetadata: string;
  clockSkewSeconds: number;
  jwtCacheConfig?: JwtCacheConfig | undefined;
  claimToHeaders: JwtClaimToHeader[];
  clearRouteCache: boolean;
};
export const JwtProviderSchema: GenMessage<JwtProvider> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_http_jwt_authn_v3_config, 0);
export type JwtProvider_NormalizePayload = Message<"envoy.extensions.filters.http.jwt_authn.v3.JwtProvider.NormalizePayload"> & {
  spaceDelimitedClaims: string[];
};
export const JwtProvider_NormalizePayloadSchema: GenMessage<JwtProvider_NormalizePayload> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_http_jwt_authn_v3_config, 0, 0);
export type JwtCacheConfig = Message<"envoy.extensions.filters.http.jwt_authn.v3.JwtCacheConfig"> & {
  jwtCacheSize: number;
  jwtMaxTokenSize: number;
};
export const JwtCacheConfigSchema: GenMessage<JwtCacheConfig> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_http_jwt_authn_v3_config, 1);
export type RemoteJwks = Message<"envoy.extensions.filters.http.jwt_authn.v3.RemoteJwks"> & {
  httpUri?: HttpUri | undefined;
  cacheDuration?: Duration | undefined;
  asyncFetch?: JwksAsyncFetch | undefined;
  retryPolicy?: RetryPolicy | undefined;
};
export const RemoteJwksSchema: GenMessage<RemoteJwks> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_http_jwt_authn_v3_config, 2);
export type JwksAsyncFetch = Message<"envoy.extensions.filters.http.jwt_authn.v3.JwksAsyncFetch"> & {
  fastListener: boolean;
  failedRefetchDuration?: Duration | undefined;
};
export const JwksAsyncFetchSchema: GenMessage<JwksAsyncFetch> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_http_jwt_authn_v3_config, 3);
export type JwtHeader = Message<"envoy.extensions.filters.http.jwt_authn.v3.JwtHeader"> & {
  name: string;
  valuePrefix: string;
};
export const JwtHeaderSchema: GenMessage<JwtHeader> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_http_jwt_authn_v3_config, 4);
export type ProviderWithAudiences = Message<"envoy.extensions.filters.http.jwt_authn.v3.ProviderWithAudiences"> & {
  providerName: string;
  audiences: string[];
};
export const ProviderWithAudiencesSchema: GenMessage<ProviderWithAudiences> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_http_jwt_authn_v3_config, 5);
export type JwtRequirement = Message<"envoy.extensions.filters.http.jwt_authn.v3.JwtRequirement"> & {
  requiresType: {
    value: string;
    case: "providerName";
  } | {
    value: ProviderWithAudiences;
    case: "providerAndAudiences";
  } | {
    value: JwtRequirementOrList;
    case: "requiresAny";
  } | {
    value: JwtRequirementAndList;
    case: "requiresAll";
  } | {
    value: Empty;
    case: "allowMissingOrFailed";
  } | {
    value: Empty;
    case: "allowMissing";
  } | {
    value: ExtractOnlyWithoutValidation;
    case: "extractOnlyWithoutValidation";
  } | { case: undefined; value?: undefined };
};
export const JwtRequirementSchema: GenMessage<JwtRequirement> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_http_jwt_authn_v3_config, 6);
export type ExtractOnlyWithoutValidation = Message<"envoy.extensions.filters.http.jwt_authn.v3.ExtractOnlyWithoutValidation"> & {
  verificationStatusHeader: string;
};
export const ExtractOnlyWithoutValidationSchema: GenMessage<ExtractOnlyWithoutValidation> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_http_jwt_authn_v3_config, 7);
export type JwtRequirementOrList = Message<"envoy.extensions.filters.http.jwt_authn.v3.JwtRequirementOrList"> & {
  requirements: JwtRequirement[];
};
export const JwtRequirementOrListSchema: GenMessage<JwtRequirementOrList> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_http_jwt_authn_v3_config, 8);
export type JwtRequirementAndList = Message<"envoy.extensions.filters.http.jwt_authn.v3.JwtRequirementAndList"> & {
  requirements: JwtRequirement[];
};
export const JwtRequirementAndListSchema: GenMessage<JwtRequirementAndList> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_http_jwt_authn_v3_config, 9);
export type RequirementRule = Message<"envoy.extensions.filters.http.jwt_authn.v3.RequirementRule"> & {
  match?: RouteMatch | undefined;
  requirementType: {
    value: JwtRequirement;
    case: "requires";
  } | {
    value: string;
    case: "requirementName";
  } | { case: undefined; value?: undefined };
};
export const RequirementRuleSchema: GenMessage<RequirementRule> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_http_jwt_authn_v3_config, 10);
export type FilterStateRule = Message<"envoy.extensions.filters.http.jwt_authn.v3.FilterStateRule"> & {
  name: string;
  requires: { [key: string]: JwtRequirement };
};
export const FilterStateRuleSchema: GenMessage<FilterStateRule> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_http_jwt_authn_v3_config, 11);
export type JwtAuthentication = Message<"envoy.extensions.filters.http.jwt_authn.v3.JwtAuthentication"> & {
  providers: { [key: string]: JwtProvider };
  rules: RequirementRule[];
  filterStateRules?: FilterStateRule | undefined;
  bypassCorsPreflight: boolean;
  requirementMap: { [key: string]: JwtRequirement };
  stripFailureResponse: boolean;
  statPrefix: string;
};
export const JwtAuthenticationSchema: GenMessage<JwtAuthentication> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_http_jwt_authn_v3_config, 12);
export type PerRouteConfig = Message<"envoy.extensions.filters.http.jwt_authn.v3.PerRouteConfig"> & {
  requirementSpecifier: {
    value: boolean;
    case: "disabled";
  } | {
    value: string;
    case: "requirementName";
  } | { case: undefined; value?: undefined };
};
export const PerRouteConfigSchema: GenMessage<PerRouteConfig> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_http_jwt_authn_v3_config, 13);
export type JwtClaimToHeader = Message<"envoy.extensions.filters.http.jwt_authn.v3.JwtClaimToHeader"> & {
  headerName: string;
  claimName: string;
  claimPath: JwtClaimToHeader_PathSegment[];
};
export const JwtClaimToHeaderSchema: GenMessage<JwtClaimToHeader> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_http_jwt_authn_v3_config, 14);
export type JwtClaimToHeader_PathSegment = Message<"envoy.extensions.filters.http.jwt_authn.v3.JwtClaimToHeader.PathSegment"> & {
  key: string;
};
export const JwtClaimToHeader_PathSegmentSchema: GenMessage<JwtClaimToHeader_PathSegment> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_http_jwt_authn_v3_config, 14, 0);
