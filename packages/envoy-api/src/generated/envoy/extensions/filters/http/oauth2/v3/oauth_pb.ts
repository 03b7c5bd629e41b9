// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenEnum, GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { enumDesc, fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { RetryPolicy } from "../../../../../config/core/v3/base_pb.ts";
import { file_envoy_config_core_v3_base } from "../../../../../config/core/v3/base_pb.ts";
import type { HttpUri } from "../../../../../config/core/v3/http_uri_pb.ts";
import { file_envoy_config_core_v3_http_uri } from "../../../../../config/core/v3/http_uri_pb.ts";
import type { HeaderMatcher } from "../../../../../config/route/v3/route_components_pb.ts";
import { file_envoy_config_route_v3_route_components } from "../../../../../config/route/v3/route_components_pb.ts";
import type { SdsSecretConfig } from "../../../../transport_sockets/tls/v3/secret_pb.ts";
import { file_envoy_extensions_transport_sockets_tls_v3_secret } from "../../../../transport_sockets/tls/v3/secret_pb.ts";
import type { PathMatcher } from "../../../../../type/matcher/v3/path_pb.ts";
import { file_envoy_type_matcher_v3_path } from "../../../../../type/matcher/v3/path_pb.ts";
import type { Duration } from "@bufbuild/protobuf/wkt";
import { file_google_protobuf_duration, file_google_protobuf_wrappers } from "@bufbuild/protobuf/wkt";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_extensions_filters_http_oauth2_v3_oauth: GenFile = /*@__PURE__*/
  fileDesc("CjNlbnZveS9leHRlbnNpb25zL2ZpbHRlcnMvaHR0cC9vYXV0aDIvdjMvb2F1dGgucHJvdG8SJ2Vudm95LmV4dGVuc2lvbnMuZmlsdGVycy5odHRwLm9hdXRoMi52MyLBAQoMQ29va2llQ29uZmlnElMKCXNhbWVfc2l0ZRgBIAEoDjI+LmVudm95LmV4dGVuc2lvbnMuZmlsdGVycy5odHRwLm9hdXRoMi52My5Db29raWVDb25maWcuU2FtZVNpdGVCABIOCgRwYXRoGAIgASgJQgASEwoLcGFydGl0aW9uZWQYAyABKAgiNwoIU2FtZVNpdGUSDAoIRElTQUJMRUQQABIKCgZTVFJJQ1QQARIHCgNMQVgQAhIICgROT05FEAMiiAUKDUNvb2tpZUNvbmZpZ3MSWQoaYmVhcmVyX3Rva2VuX2Nvb2tpZV9jb25maWcYASABKAsyNS5lbnZveS5leHRlbnNpb25zLmZpbHRlcnMuaHR0cC5vYXV0aDIudjMuQ29va2llQ29uZmlnElcKGG9hdXRoX2htYWNfY29va2llX2NvbmZpZxgCIAEoCzI1LmVudm95LmV4dGVuc2lvbnMuZmlsdGVycy5odHRwLm9hdXRoMi52My5Db29raWVDb25maWcSWgobb2F1dGhfZXhwaXJlc19jb29raWVfY29uZmlnGAMgASgLMjUuZW52b3kuZXh0ZW5zaW9ucy5maWx0ZXJzLmh0dHAub2F1dGgyLnYzLkNvb2tpZUNvbmZpZxJVChZpZF90b2tlbl9jb29raWVfY29uZmlnGAQgASgLMjUuZW52b3kuZXh0ZW5zaW9ucy5maWx0ZXJzLmh0dHAub2F1dGgyLnYzLkNvb2tpZUNvbmZpZxJaChtyZWZyZXNoX3Rva2VuX2Nvb2tpZV9jb25maWcYBSABKAsyNS5lbnZveS5leHRlbnNpb25zLmZpbHRlcnMuaHR0cC5vYXV0aDIudjMuQ29va2llQ29uZmlnElgKGW9hdXRoX25vbmNlX2Nvb2tpZV9jb25maWcYBiABKAsyNS5lbnZveS5leHRlbnNpb25zLmZpbHRlcnMuaHR0cC5vYXV0aDIudjMuQ29va2llQ29uZmlnEloKG2NvZGVfdmVyaWZpZXJfY29va2llX2NvbmZpZxgHIAEoCzI1LmVudm95LmV4dGVuc2lvbnMuZmlsdGVycy5odHRwLm9hdXRoMi52My5Db29raWVDb25maWcijwQKEU9BdXRoMkNyZWRlbnRpYWxzEhMKCWNsaWVudF9pZBgBIAEoCUIAElAKDHRva2VuX3NlY3JldBgCIAEoCzI6LmVudm95LmV4dGVuc2lvbnMudHJhbnNwb3J0X3NvY2tldHMudGxzLnYzLlNkc1NlY3JldENvbmZpZxJTCgtobWFjX3NlY3JldBgDIAEoCzI6LmVudm95LmV4dGVuc2lvbnMudHJhbnNwb3J0X3NvY2tldHMudGxzLnYzLlNkc1NlY3JldENvbmZpZ0IASAASXAoMY29va2llX25hbWVzGAQgASgLMkYuZW52b3kuZXh0ZW5zaW9ucy5maWx0ZXJzLmh0dHAub2F1dGgyLnYzLk9BdXRoMkNyZWRlbnRpYWxzLkNvb2tpZU5hbWVzEhcKDWNvb2tpZV9kb21haW4YBSABKAlCABqxAQoLQ29va2llTmFtZXMSFgoMYmVhcmVyX3Rva2VuGAEgASgJQgASFAoKb2F1dGhfaG1hYxgCIAEoCUIAEhcKDW9hdXRoX2V4cGlyZXMYAyABKAlCABISCghpZF90b2tlbhgEIAEoCUIAEhcKDXJlZnJlc2hfdG9rZW4YBSABKAlCABIVCgtvYXV0aF9ub25jZRgGIAEoCUIAEhcKDWNvZGVfdmVyaWZpZXIYByABKAlCAEITCg90b2tlbl9mb3JtYXRpb24SACKsAgoTUHJpdmF0ZUtleUp3dENvbmZpZxJqChFzaWduaW5nX2FsZ29yaXRobRgBIAEoDjJNLmVudm95LmV4dGVuc2lvbnMuZmlsdGVycy5odHRwLm9hdXRoMi52My5Qcml2YXRlS2V5Snd0Q29uZmlnLlNpZ25pbmdBbGdvcml0aG1CABI3ChJhc3NlcnRpb25fbGlmZXRpbWUYAiABKAsyGS5nb29nbGUucHJvdG9idWYuRHVyYXRpb25CABIaChJhc3NlcnRpb25fYXVkaWVuY2UYAyABKAkiVAoQU2lnbmluZ0FsZ29yaXRobRIJCgVSUzI1NhAAEgkKBVJTMzg0EAESCQoFUlM1MTIQAhIJCgVFUzI1NhADEgkKBUVTMzg0EAQSCQoFRVM1MTIQBSIpChVPQXV0aDJUb2tlbkZvcndhcmRpbmcSEAoGaGVhZGVyGAEgASgJQgAiSgoVUG9zdExvZ291dFJlZGlyZWN0VXJpEhQKCGRpc2FibGVkGAEgASgIQgBIABIPCgN1cmkYAiABKAlCAEgAQgoKBmNvbmZpZxIAIoIBChNUb2tlbkNvb2tpZUNodW5raW5nEjcKD21heF9jb29raWVfc2l6ZRgBIAEoCzIcLmdvb2dsZS5wcm90b2J1Zi5VSW50MzJWYWx1ZUIAEjIKCm1heF9jaHVua3MYAiABKAsyHC5nb29nbGUucHJvdG9idWYuVUludDMyVmFsdWVCACKwDwoMT0F1dGgyQ29uZmlnEjUKDnRva2VuX2VuZHBvaW50GAEgASgLMh0uZW52b3kuY29uZmlnLmNvcmUudjMuSHR0cFVyaRI3CgxyZXRyeV9wb2xpY3kYEiABKAsyIS5lbnZveS5jb25maWcuY29yZS52My5SZXRyeVBvbGljeRIgChZhdXRob3JpemF0aW9uX2VuZHBvaW50GAIgASgJQgASHAoUZW5kX3Nlc3Npb25fZW5kcG9pbnQYFyABKAkSYAoYcG9zdF9sb2dvdXRfcmVkaXJlY3RfdXJpGCEgASgLMj4uZW52b3kuZXh0ZW5zaW9ucy5maWx0ZXJzLmh0dHAub2F1dGgyLnYzLlBvc3RMb2dvdXRSZWRpcmVjdFVyaRJRCgtjcmVkZW50aWFscxgDIAEoCzI6LmVudm95LmV4dGVuc2lvbnMuZmlsdGVycy5odHRwLm9hdXRoMi52My5PQXV0aDJDcmVkZW50aWFsc0IAEhYKDHJlZGlyZWN0X3VyaRgEIAEoCUIAEkMKFXJlZGlyZWN0X3BhdGhfbWF0Y2hlchgFIAEoCzIiLmVudm95LnR5cGUubWF0Y2hlci52My5QYXRoTWF0Y2hlckIAEjoKDHNpZ25vdXRfcGF0aBgGIAEoCzIiLmVudm95LnR5cGUubWF0Y2hlci52My5QYXRoTWF0Y2hlckIAEhwKFGZvcndhcmRfYmVhcmVyX3Rva2VuGAcgASgIElgKEGZvcndhcmRfaWRfdG9rZW4YHyABKAsyPi5lbnZveS5leHRlbnNpb25zLmZpbHRlcnMuaHR0cC5vYXV0aDIudjMuT0F1dGgyVG9rZW5Gb3J3YXJkaW5nEiUKHXByZXNlcnZlX2F1dGhvcml6YXRpb25faGVhZGVyGBAgASgIEkIKFHBhc3NfdGhyb3VnaF9tYXRjaGVyGAggAygLMiQuZW52b3kuY29uZmlnLnJvdXRlLnYzLkhlYWRlck1hdGNoZXISEwoLYXV0aF9zY29wZXMYCSADKAkSEQoJcmVzb3VyY2VzGAogAygJElMKCWF1dGhfdHlwZRgLIAEoDjI+LmVudm95LmV4dGVuc2lvbnMuZmlsdGVycy5odHRwLm9hdXRoMi52My5PQXV0aDJDb25maWcuQXV0aFR5cGVCABI1ChF1c2VfcmVmcmVzaF90b2tlbhgMIAEoCzIaLmdvb2dsZS5wcm90b2J1Zi5Cb29sVmFsdWUSNQoSZGVmYXVsdF9leHBpcmVzX2luGA0gASgLMhkuZ29vZ2xlLnByb3RvYnVmLkR1cmF0aW9uEkMKFWRlbnlfcmVkaXJlY3RfbWF0Y2hlchgOIAMoCzIkLmVudm95LmNvbmZpZy5yb3V0ZS52My5IZWFkZXJNYXRjaGVyEkMKIGRlZmF1bHRfcmVmcmVzaF90b2tlbl9leHBpcmVzX2luGA8gASgLMhkuZ29vZ2xlLnByb3RvYnVmLkR1cmF0aW9uEiMKG2Rpc2FibGVfaWRfdG9rZW5fc2V0X2Nvb2tpZRgRIAEoCBInCh9kaXNhYmxlX2FjY2Vzc190b2tlbl9zZXRfY29va2llGBMgASgIEigKIGRpc2FibGVfcmVmcmVzaF90b2tlbl9zZXRfY29va2llGBQgASgIEk4KDmNvb2tpZV9jb25maWdzGBUgASgLMjYuZW52b3kuZXh0ZW5zaW9ucy5maWx0ZXJzLmh0dHAub2F1dGgyLnYzLkNvb2tpZUNvbmZpZ3MSEwoLc3RhdF9wcmVmaXgYFiABKAkSOAoVY3NyZl90b2tlbl9leHBpcmVzX2luGBggASgLMhkuZ29vZ2xlLnByb3RvYnVmLkR1cmF0aW9uEkEKHmNvZGVfdmVyaWZpZXJfdG9rZW5fZXhwaXJlc19pbhgZIAEoCzIZLmdvb2dsZS5wcm90b2J1Zi5EdXJhdGlvbhIgChhkaXNhYmxlX3Rva2VuX2VuY3J5cHRpb24YGiABKAgSQgoUYWxsb3dfZmFpbGVkX21hdGNoZXIYGyADKAsyJC5lbnZveS5jb25maWcucm91dGUudjMuSGVhZGVyTWF0Y2hlchIcChRvcmlnaW5hbF9yZXF1ZXN0X3VyaRgcIAEoCRIgChhhbGxvd2VkX3JlZGlyZWN0X2RvbWFpbnMYHSADKAkSMwordXNlX2FjY2Vzc190b2tlbl9leHBpcnlfZm9yX2lkX3Rva2VuX2Nvb2tpZRgeIAEoCBJcChZwcml2YXRlX2tleV9qd3RfY29uZmlnGCAgASgLMjwuZW52b3kuZXh0ZW5zaW9ucy5maWx0ZXJzLmh0dHAub2F1dGgyLnYzLlByaXZhdGVLZXlKd3RDb25maWcSWwoVdG9rZW5fY29va2llX2NodW5raW5nGCIgASgLMjwuZW52b3kuZXh0ZW5zaW9ucy5maWx0ZXJzLmh0dHAub2F1dGgyLnYzLlRva2VuQ29va2llQ2h1bmtpbmciWgoIQXV0aFR5cGUSFAoQVVJMX0VOQ09ERURfQk9EWRAAEg4KCkJBU0lDX0FVVEgQARITCg9UTFNfQ0xJRU5UX0FVVEgQAhITCg9QUklWQVRFX0tFWV9KV1QQAyJZCg5PQXV0aDJQZXJSb3V0ZRJHCgZjb25maWcYASABKAsyNS5lbnZveS5leHRlbnNpb25zLmZpbHRlcnMuaHR0cC5vYXV0aDIudjMuT0F1dGgyQ29uZmlnQgAiTwoGT0F1dGgyEkUKBmNvbmZpZxgBIAEoCzI1LmVudm95LmV4dGVuc2lvbnMuZmlsdGVycy5odHRwLm9hdXRoMi52My5PQXV0aDJDb25maWdiBnByb3RvMw", [file_envoy_config_core_v3_base, file_envoy_config_core_v3_http_uri, file_envoy_config_route_v3_route_components, file_envoy_extensions_transport_sockets_tls_v3_secret, file_envoy_type_matcher_v3_path, file_google_protobuf_duration, file_google_protobuf_wrappers]);
export type CookieConfig = Message<"envoy.extensions.filters.http.oauth2.v3.CookieConfig"> & {
  sameSite: CookieConfig_SameSite;
  path: string;
  partitioned: boolean;
};
export const CookieConfigSchema: GenMessage<CookieConfig> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_http_oauth2_v3_oauth, 0);
export enum CookieConfig_SameSite {
  DISABLED = 0,
  STRICT = 1,
  LAX = 2,
  NONE = 3,
}
export const CookieConfig_SameSiteSchema: GenEnum<CookieConfig_SameSite> = /*@__PURE__*/
  enumDesc(file_envoy_extensions_filters_http_oauth2_v3_oauth, 0, 0);
export type CookieConfigs = Message<"envoy.extensions.filters.http.oauth2.v3.CookieConfigs"> & {
  bearerTokenCookieConfig?: CookieConfig | undefined;
  oauthHmacCookieConfig?: CookieConfig | undefined;
  oauthExpiresCookieConfig?: CookieConfig | undefined;
  idTokenCookieConfig?: CookieConfig | undefined;
  refreshTokenCookieConfig?: CookieConfig | undefined;
  oauthNonceCookieConfig?: CookieConfig | undefined;
  codeVerifierCookieConfig?: CookieConfig | undefined;
};
export const CookieConfigsSchema: GenMessage<CookieConfigs> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_http_oauth2_v3_oauth, 1);
export type OAuth2Credentials = Message<"envoy.extensions.filters.http.oauth2.v3.OAuth2Credentials"> & {
  clientId: string;
  tokenSecret?: SdsSecretConfig | undefined;
  tokenFormation: {
    value: SdsSecretConfig;
    case: "hmacSecret";
  } | { case: undefined; value?: undefined };
  cookieNames?: OAuth2Credentials_CookieNames | undefined;
  cookieDomain: string;
};
export const OAuth2CredentialsSchema: GenMessage<OAuth2Credentials> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_http_oauth2_v3_oauth, 2);
export type OAuth2Credentials_CookieNames = Message<"envoy.extensions.filters.http.oauth2.v3.OAuth2Credentials.CookieNames"> & {
  bearerToken: string;
  oauthHmac: string;
  oauthExpires: string;
  idToken: string;
  refreshToken: string;
  oauthNonce: string;
  codeVerifier: string;
};
export const OAuth2Credentials_CookieNamesSchema: GenMessage<OAuth2Credentials_CookieNames> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_http_oauth2_v3_oauth, 2, 0);
export type PrivateKeyJwtConfig = Message<"envoy.extensions.filters.http.oauth2.v3.PrivateKeyJwtConfig"> & {
  signingAlgorithm: PrivateKeyJwtConfig_SigningAlgorithm;
  assertionLifetime?: Duration | undefined;
  assertionAudience: string;
};
export const PrivateKeyJwtConfigSchema: GenMessage<PrivateKeyJwtConfig> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_http_oauth2_v3_oauth, 3);
export enum PrivateKeyJwtConfig_SigningAlgorithm {
  RS256 = 0,
  RS384 = 1,
  RS512 = 2,
  ES256 = 3,
  ES384 = 4,
  ES512 = 5,
}
export const PrivateKeyJwtConfig_SigningAlgorithmSchema: GenEnum<PrivateKeyJwtConfig_SigningAlgorithm> = /*@__PURE__*/
  enumDesc(file_envoy_extensions_filters_http_oauth2_v3_oauth, 3, 0);
export type OAuth2TokenForwarding = Message<"envoy.extensions.filters.http.oauth2.v3.OAuth2TokenForwarding"> & {
  header: string;
};
export const OAuth2TokenForwardingSchema: GenMessage<OAuth2TokenForwarding> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_http_oauth2_v3_oauth, 4);
export type PostLogoutRedirectUri = Message<"envoy.extensions.filters.http.oauth2.v3.PostLogoutRedirectUri"> & {
  config: {
    value: boolean;
    case: "disabled";
  } | {
    value: string;
    case: "uri";
  } | { case: undefined; value?: undefined };
};
export const PostLogoutRedirectUriSchema: GenMessage<PostLogoutRedirectUri> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_http_oauth2_v3_oauth, 5);
export type TokenCookieChunking = Message<"envoy.extensions.filters.http.oauth2.v3.TokenCookieChunking"> & {
  maxCookieSize?: number | undefined;
  maxChunks?: number | undefined;
};
export const TokenCookieChunkingSchema: GenMessage<TokenCookieChunking> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_http_oauth2_v3_oauth, 6);
export type OAuth2Config = Message<"envoy.extensions.filters.http.oauth2.v3.OAuth2Config"> & {
  tokenEndpoint?: HttpUri | undefined;
  retryPolicy?: RetryPolicy | undefined;
  authorizationEndpoint: string;
  endSessionEndpoint: string;
  postLogoutRedirectUri?: PostLogoutRedirectUri | undefined;
  credentials?: OAuth2Credentials | undefined;
  redirectUri: string;
  redirectPathMatcher?: PathMatcher | undefined;
  signoutPath?: PathMatcher | undefined;
  forwardBearerToken: boolean;
  forwardIdToken?: OAuth2TokenForwarding | undefined;
  preserveAuthorizationHeader: boolean;
  passThroughMatcher: HeaderMatcher[];
  authScopes: string[];
  resources: string[];
  authType: OAuth2Config_AuthType;
  useRefreshToken?: boolean | undefined;
  defaultExpiresIn?: Duration | undefined;
  denyRedirectMatcher: HeaderMatcher[];
  defaultRefreshTokenExpiresIn?: Duration | undefined;
  disableIdTokenSetCookie: boolean;
  disableAccessTokenSetCookie: boolean;
  disableRefreshTokenSetCookie: boolean;
  cookieConfigs?: CookieConfigs | undefined;
  statPrefix: string;
  csrfTokenExpiresIn?: Duration | undefined;
  codeVerifierTokenExpiresIn?: Duration | undefined;
  disableTokenEncryption: boolean;
  allowFailedMatcher: HeaderMatcher[];
  originalRequestUri: string;
  allowedRedirectDomains: string[];
  useAccessTokenExpiryForIdTokenCookie: boolean;
  privateKeyJwtConfig?: PrivateKeyJwtConfig | undefined;
  tokenCookieChunking?: TokenCookieChunking | undefined;
};
export const OAuth2ConfigSchema: GenMessage<OAuth2Config> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_http_oauth2_v3_oauth, 7);
export enum OAuth2Config_AuthType {
  URL_ENCODED_BODY = 0,
  BASIC_AUTH = 1,
  TLS_CLIENT_AUTH = 2,
  PRIVATE_KEY_JWT = 3,
}
export const OAuth2Config_AuthTypeSchema: GenEnum<OAuth2Config_AuthType> = /*@__PURE__*/
  enumDesc(file_envoy_extensions_filters_http_oauth2_v3_oauth, 7, 0);
export type OAuth2PerRoute = Message<"envoy.extensions.filters.http.oauth2.v3.OAuth2PerRoute"> & {
  config?: OAuth2Config | undefined;
};
export const OAuth2PerRouteSchema: GenMessage<OAuth2PerRoute> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_http_oauth2_v3_oauth, 8);
export type OAuth2 = Message<"envoy.extensions.filters.http.oauth2.v3.OAuth2"> & {
  config?: OAuth2Config | undefined;
};
export const OAuth2Schema: GenMessage<OAuth2> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_http_oauth2_v3_oauth, 9);
