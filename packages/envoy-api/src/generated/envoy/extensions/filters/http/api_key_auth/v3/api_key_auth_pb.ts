// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_extensions_filters_http_api_key_auth_v3_api_key_auth: GenFile = /*@__PURE__*/
  fileDesc("CkBlbnZveS9leHRlbnNpb25zL2ZpbHRlcnMvaHR0cC9hcGlfa2V5X2F1dGgvdjMvYXBpX2tleV9hdXRoLnByb3RvEi1lbnZveS5leHRlbnNpb25zLmZpbHRlcnMuaHR0cC5hcGlfa2V5X2F1dGgudjMi/AEKCkFwaUtleUF1dGgSUAoLY3JlZGVudGlhbHMYASADKAsyOS5lbnZveS5leHRlbnNpb25zLmZpbHRlcnMuaHR0cC5hcGlfa2V5X2F1dGgudjMuQ3JlZGVudGlhbEIAEk0KC2tleV9zb3VyY2VzGAIgAygLMjguZW52b3kuZXh0ZW5zaW9ucy5maWx0ZXJzLmh0dHAuYXBpX2tleV9hdXRoLnYzLktleVNvdXJjZRJNCgpmb3J3YXJkaW5nGAMgASgLMjkuZW52b3kuZXh0ZW5zaW9ucy5maWx0ZXJzLmh0dHAuYXBpX2tleV9hdXRoLnYzLkZvcndhcmRpbmcinQIKEkFwaUtleUF1dGhQZXJSb3V0ZRJQCgtjcmVkZW50aWFscxgBIAMoCzI5LmVudm95LmV4dGVuc2lvbnMuZmlsdGVycy5odHRwLmFwaV9rZXlfYXV0aC52My5DcmVkZW50aWFsQgASTQoLa2V5X3NvdXJjZXMYAiADKAsyOC5lbnZveS5leHRlbnNpb25zLmZpbHRlcnMuaHR0cC5hcGlfa2V5X2F1dGgudjMuS2V5U291cmNlEhcKD2FsbG93ZWRfY2xpZW50cxgDIAMoCRJNCgpmb3J3YXJkaW5nGAQgASgLMjkuZW52b3kuZXh0ZW5zaW9ucy5maWx0ZXJzLmh0dHAuYXBpX2tleV9hdXRoLnYzLkZvcndhcmRpbmciLQoKQ3JlZGVudGlhbBINCgNrZXkYASABKAlCABIQCgZjbGllbnQYAiABKAlCACJACglLZXlTb3VyY2USEAoGaGVhZGVyGAEgASgJQgASDwoFcXVlcnkYAiABKAlCABIQCgZjb29raWUYAyABKAlCACI4CgpGb3J3YXJkaW5nEhAKBmhlYWRlchgBIAEoCUIAEhgKEGhpZGVfY3JlZGVudGlhbHMYAiABKAhiBnByb3RvMw");
export type ApiKeyAuth = Message<"envoy.extensions.filters.http.api_key_auth.v3.ApiKeyAuth"> & {
  credentials: Credential[];
  keySources: KeySource[];
  forwarding?: Forwarding | undefined;
};
export const ApiKeyAuthSchema: GenMessage<ApiKeyAuth> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_http_api_key_auth_v3_api_key_auth, 0);
export type ApiKeyAuthPerRoute = Message<"envoy.extensions.filters.http.api_key_auth.v3.ApiKeyAuthPerRoute"> & {
  credentials: Credential[];
  keySources: KeySource[];
  allowedClients: string[];
  forwarding?: Forwarding | undefined;
};
export const ApiKeyAuthPerRouteSchema: GenMessage<ApiKeyAuthPerRoute> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_http_api_key_auth_v3_api_key_auth, 1);
export type Credential = Message<"envoy.extensions.filters.http.api_key_auth.v3.Credential"> & {
  key: string;
  client: string;
};
export const CredentialSchema: GenMessage<Credential> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_http_api_key_auth_v3_api_key_auth, 2);
export type KeySource = Message<"envoy.extensions.filters.http.api_key_auth.v3.KeySource"> & {
  header: string;
  query: string;
  cookie: string;
};
export const KeySourceSchema: GenMessage<KeySource> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_http_api_key_auth_v3_api_key_auth, 3);
export type Forwarding = Message<"envoy.extensions.filters.http.api_key_auth.v3.Forwarding"> & {
  header: string;
  hideCredentials: boolean;
};
export const ForwardingSchema: GenMessage<Forwarding> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_http_api_key_auth_v3_api_key_auth, 4);
