// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenEnum, GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { enumDesc, fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { Address } from "./address_pb.ts";
import { file_envoy_config_core_v3_address } from "./address_pb.ts";
import type { BackoffStrategy } from "./backoff_pb.ts";
import { file_envoy_config_core_v3_backoff } from "./backoff_pb.ts";
import type { HttpUri } from "./http_uri_pb.ts";
import { file_envoy_config_core_v3_http_uri } from "./http_uri_pb.ts";
import type { FractionalPercent, Percent } from "../../../type/v3/percent_pb.ts";
import { file_envoy_type_v3_percent } from "../../../type/v3/percent_pb.ts";
import type { SemanticVersion } from "../../../type/v3/semantic_version_pb.ts";
import { file_envoy_type_v3_semantic_version } from "../../../type/v3/semantic_version_pb.ts";
import type { Any, Value } from "@bufbuild/protobuf/wkt";
import { file_google_protobuf_any, file_google_protobuf_struct, file_google_protobuf_wrappers } from "@bufbuild/protobuf/wkt";
import type { ContextParams } from "../../../../xds/core/v3/context_params_pb.ts";
import { file_xds_core_v3_context_params } from "../../../../xds/core/v3/context_params_pb.ts";
import type { JsonObject, Message } from "@bufbuild/protobuf";
export const file_envoy_config_core_v3_base: GenFile = /*@__PURE__*/
  fileDesc("Ch9lbnZveS9jb25maWcvY29yZS92My9iYXNlLnByb3RvEhRlbnZveS5jb25maWcuY29yZS52MyI8CghMb2NhbGl0eRIOCgZyZWdpb24YASABKAkSDAoEem9uZRgCIAEoCRIQCghzdWJfem9uZRgDIAEoCToAImwKDEJ1aWxkVmVyc2lvbhIvCgd2ZXJzaW9uGAEgASgLMh4uZW52b3kudHlwZS52My5TZW1hbnRpY1ZlcnNpb24SKQoIbWV0YWRhdGEYAiABKAsyFy5nb29nbGUucHJvdG9idWYuU3RydWN0OgAipAEKCUV4dGVuc2lvbhIMCgRuYW1lGAEgASgJEhAKCGNhdGVnb3J5GAIgASgJEhsKD3R5cGVfZGVzY3JpcHRvchgDIAEoCUICGAESMwoHdmVyc2lvbhgEIAEoCzIiLmVudm95LmNvbmZpZy5jb3JlLnYzLkJ1aWxkVmVyc2lvbhIQCghkaXNhYmxlZBgFIAEoCBIRCgl0eXBlX3VybHMYBiADKAk6ACLkBAoETm9kZRIKCgJpZBgBIAEoCRIPCgdjbHVzdGVyGAIgASgJEikKCG1ldGFkYXRhGAMgASgLMhcuZ29vZ2xlLnByb3RvYnVmLlN0cnVjdBJNChJkeW5hbWljX3BhcmFtZXRlcnMYDCADKAsyMS5lbnZveS5jb25maWcuY29yZS52My5Ob2RlLkR5bmFtaWNQYXJhbWV0ZXJzRW50cnkSMAoIbG9jYWxpdHkYBCABKAsyHi5lbnZveS5jb25maWcuY29yZS52My5Mb2NhbGl0eRIXCg91c2VyX2FnZW50X25hbWUYBiABKAkSHAoSdXNlcl9hZ2VudF92ZXJzaW9uGAcgASgJSAASRgoYdXNlcl9hZ2VudF9idWlsZF92ZXJzaW9uGAggASgLMiIuZW52b3kuY29uZmlnLmNvcmUudjMuQnVpbGRWZXJzaW9uSAASMwoKZXh0ZW5zaW9ucxgJIAMoCzIfLmVudm95LmNvbmZpZy5jb3JlLnYzLkV4dGVuc2lvbhIXCg9jbGllbnRfZmVhdHVyZXMYCiADKAkSPgoTbGlzdGVuaW5nX2FkZHJlc3NlcxgLIAMoCzIdLmVudm95LmNvbmZpZy5jb3JlLnYzLkFkZHJlc3NCAhgBGlQKFkR5bmFtaWNQYXJhbWV0ZXJzRW50cnkSCwoDa2V5GAEgASgJEikKBXZhbHVlGAIgASgLMhoueGRzLmNvcmUudjMuQ29udGV4dFBhcmFtczoCOAE6AEIZChd1c2VyX2FnZW50X3ZlcnNpb25fdHlwZUoECAUQBlINYnVpbGRfdmVyc2lvbiLXAgoITWV0YWRhdGESTQoPZmlsdGVyX21ldGFkYXRhGAEgAygLMjIuZW52b3kuY29uZmlnLmNvcmUudjMuTWV0YWRhdGEuRmlsdGVyTWV0YWRhdGFFbnRyeUIAElgKFXR5cGVkX2ZpbHRlcl9tZXRhZGF0YRgCIAMoCzI3LmVudm95LmNvbmZpZy5jb3JlLnYzLk1ldGFkYXRhLlR5cGVkRmlsdGVyTWV0YWRhdGFFbnRyeUIAGk4KE0ZpbHRlck1ldGFkYXRhRW50cnkSCwoDa2V5GAEgASgJEiYKBXZhbHVlGAIgASgLMhcuZ29vZ2xlLnByb3RvYnVmLlN0cnVjdDoCOAEaUAoYVHlwZWRGaWx0ZXJNZXRhZGF0YUVudHJ5EgsKA2tleRgBIAEoCRIjCgV2YWx1ZRgCIAEoCzIULmdvb2dsZS5wcm90b2J1Zi5Bbnk6AjgBOgAiPQoNUnVudGltZVVJbnQzMhIVCg1kZWZhdWx0X3ZhbHVlGAIgASgNEhMKC3J1bnRpbWVfa2V5GAMgASgJOgAiOwoNUnVudGltZVVJbnQ2NBIVCg1kZWZhdWx0X3ZhbHVlGAIgASgEEhMKC3J1bnRpbWVfa2V5GAMgASgJIlQKDlJ1bnRpbWVQZXJjZW50Ei0KDWRlZmF1bHRfdmFsdWUYASABKAsyFi5lbnZveS50eXBlLnYzLlBlcmNlbnQSEwoLcnVudGltZV9rZXkYAiABKAkiPQoNUnVudGltZURvdWJsZRIVCg1kZWZhdWx0X3ZhbHVlGAEgASgBEhMKC3J1bnRpbWVfa2V5GAIgASgJOgAiYAoSUnVudGltZUZlYXR1cmVGbGFnEjMKDWRlZmF1bHRfdmFsdWUYASABKAsyGi5nb29nbGUucHJvdG9idWYuQm9vbFZhbHVlQgASEwoLcnVudGltZV9rZXkYAiABKAk6ACIuCghLZXlWYWx1ZRIPCgNrZXkYASABKAlCAhgBEhEKBXZhbHVlGAIgASgMQgIYASJECgxLZXlWYWx1ZVBhaXISDQoDa2V5GAEgASgJQgASJQoFdmFsdWUYAiABKAsyFi5nb29nbGUucHJvdG9idWYuVmFsdWUixQIKDktleVZhbHVlQXBwZW5kEjIKBnJlY29yZBgDIAEoCzIiLmVudm95LmNvbmZpZy5jb3JlLnYzLktleVZhbHVlUGFpchIxCgVlbnRyeRgBIAEoCzIeLmVudm95LmNvbmZpZy5jb3JlLnYzLktleVZhbHVlQgIYARJLCgZhY3Rpb24YAiABKA4yOS5lbnZveS5jb25maWcuY29yZS52My5LZXlWYWx1ZUFwcGVuZC5LZXlWYWx1ZUFwcGVuZEFjdGlvbkIAIn8KFEtleVZhbHVlQXBwZW5kQWN0aW9uEhsKF0FQUEVORF9JRl9FWElTVFNfT1JfQUREEAASEQoNQUREX0lGX0FCU0VOVBABEh4KGk9WRVJXUklURV9JRl9FWElTVFNfT1JfQUREEAISFwoTT1ZFUldSSVRFX0lGX0VYSVNUUxADIloKEEtleVZhbHVlTXV0YXRpb24SNAoGYXBwZW5kGAEgASgLMiQuZW52b3kuY29uZmlnLmNvcmUudjMuS2V5VmFsdWVBcHBlbmQSEAoGcmVtb3ZlGAIgASgJQgAiLgoOUXVlcnlQYXJhbWV0ZXISDQoDa2V5GAEgASgJQgASDQoFdmFsdWUYAiABKAkiRAoLSGVhZGVyVmFsdWUSDQoDa2V5GAEgASgJQgASDwoFdmFsdWUYAiABKAlCABITCglyYXdfdmFsdWUYAyABKAxCADoAIugCChFIZWFkZXJWYWx1ZU9wdGlvbhIzCgZoZWFkZXIYASABKAsyIS5lbnZveS5jb25maWcuY29yZS52My5IZWFkZXJWYWx1ZUIAEi4KBmFwcGVuZBgCIAEoCzIaLmdvb2dsZS5wcm90b2J1Zi5Cb29sVmFsdWVCAhgBElMKDWFwcGVuZF9hY3Rpb24YAyABKA4yOi5lbnZveS5jb25maWcuY29yZS52My5IZWFkZXJWYWx1ZU9wdGlvbi5IZWFkZXJBcHBlbmRBY3Rpb25CABIYChBrZWVwX2VtcHR5X3ZhbHVlGAQgASgIIn0KEkhlYWRlckFwcGVuZEFjdGlvbhIbChdBUFBFTkRfSUZfRVhJU1RTX09SX0FERBAAEhEKDUFERF9JRl9BQlNFTlQQARIeChpPVkVSV1JJVEVfSUZfRVhJU1RTX09SX0FERBACEhcKE09WRVJXUklURV9JRl9FWElTVFMQAzoAIkEKCUhlYWRlck1hcBIyCgdoZWFkZXJzGAEgAygLMiEuZW52b3kuY29uZmlnLmNvcmUudjMuSGVhZGVyVmFsdWU6ACI4ChBXYXRjaGVkRGlyZWN0b3J5Eg4KBHBhdGgYASABKAlCABIUCgx3YXRjaF9tb2RpZnkYAiABKAgiyQEKCkRhdGFTb3VyY2USFAoIZmlsZW5hbWUYASABKAlCAEgAEhYKDGlubGluZV9ieXRlcxgCIAEoDEgAEhcKDWlubGluZV9zdHJpbmcYAyABKAlIABIgChRlbnZpcm9ubWVudF92YXJpYWJsZRgEIAEoCUIASAASQQoRd2F0Y2hlZF9kaXJlY3RvcnkYBSABKAsyJi5lbnZveS5jb25maWcuY29yZS52My5XYXRjaGVkRGlyZWN0b3J5OgBCDQoJc3BlY2lmaWVyEgAingQKC1JldHJ5UG9saWN5Ej0KDnJldHJ5X2JhY2tfb2ZmGAEgASgLMiUuZW52b3kuY29uZmlnLmNvcmUudjMuQmFja29mZlN0cmF0ZWd5EjMKC251bV9yZXRyaWVzGAIgASgLMhwuZ29vZ2xlLnByb3RvYnVmLlVJbnQzMlZhbHVlQgASEAoIcmV0cnlfb24YAyABKAkSRwoOcmV0cnlfcHJpb3JpdHkYBCABKAsyLy5lbnZveS5jb25maWcuY29yZS52My5SZXRyeVBvbGljeS5SZXRyeVByaW9yaXR5ElIKFHJldHJ5X2hvc3RfcHJlZGljYXRlGAUgAygLMjQuZW52b3kuY29uZmlnLmNvcmUudjMuUmV0cnlQb2xpY3kuUmV0cnlIb3N0UHJlZGljYXRlEikKIWhvc3Rfc2VsZWN0aW9uX3JldHJ5X21heF9hdHRlbXB0cxgGIAEoAxpcCg1SZXRyeVByaW9yaXR5Eg4KBG5hbWUYASABKAlCABIsCgx0eXBlZF9jb25maWcYAiABKAsyFC5nb29nbGUucHJvdG9idWYuQW55SABCDQoLY29uZmlnX3R5cGUaYQoSUmV0cnlIb3N0UHJlZGljYXRlEg4KBG5hbWUYASABKAlCABIsCgx0eXBlZF9jb25maWcYAiABKAsyFC5nb29nbGUucHJvdG9idWYuQW55SABCDQoLY29uZmlnX3R5cGU6ACKSAQoQUmVtb3RlRGF0YVNvdXJjZRIxCghodHRwX3VyaRgBIAEoCzIdLmVudm95LmNvbmZpZy5jb3JlLnYzLkh0dHBVcmlCABIQCgZzaGEyNTYYAiABKAlCABI3CgxyZXRyeV9wb2xpY3kYAyABKAsyIS5lbnZveS5jb25maWcuY29yZS52My5SZXRyeVBvbGljeToAIo8BCg9Bc3luY0RhdGFTb3VyY2USMQoFbG9jYWwYASABKAsyIC5lbnZveS5jb25maWcuY29yZS52My5EYXRhU291cmNlSAASOAoGcmVtb3RlGAIgASgLMiYuZW52b3kuY29uZmlnLmNvcmUudjMuUmVtb3RlRGF0YVNvdXJjZUgAOgBCDQoJc3BlY2lmaWVyEgAibgoPVHJhbnNwb3J0U29ja2V0Eg4KBG5hbWUYASABKAlCABIsCgx0eXBlZF9jb25maWcYAyABKAsyFC5nb29nbGUucHJvdG9idWYuQW55SAA6AEINCgtjb25maWdfdHlwZUoECAIQA1IGY29uZmlnImwKGFJ1bnRpbWVGcmFjdGlvbmFsUGVyY2VudBI5Cg1kZWZhdWx0X3ZhbHVlGAEgASgLMiAuZW52b3kudHlwZS52My5GcmFjdGlvbmFsUGVyY2VudEIAEhMKC3J1bnRpbWVfa2V5GAIgASgJOgAiJAoMQ29udHJvbFBsYW5lEhIKCmlkZW50aWZpZXIYASABKAk6ACooCg9Sb3V0aW5nUHJpb3JpdHkSCwoHREVGQVVMVBAAEggKBEhJR0gQASqJAQoNUmVxdWVzdE1ldGhvZBIWChJNRVRIT0RfVU5TUEVDSUZJRUQQABIHCgNHRVQQARIICgRIRUFEEAISCAoEUE9TVBADEgcKA1BVVBAEEgoKBkRFTEVURRAFEgsKB0NPTk5FQ1QQBhILCgdPUFRJT05TEAcSCQoFVFJBQ0UQCBIJCgVQQVRDSBAJKj4KEFRyYWZmaWNEaXJlY3Rpb24SDwoLVU5TUEVDSUZJRUQQABILCgdJTkJPVU5EEAESDAoIT1VUQk9VTkQQAmIGcHJvdG8z", [file_envoy_config_core_v3_address, file_envoy_config_core_v3_backoff, file_envoy_config_core_v3_http_uri, file_envoy_type_v3_percent, file_envoy_type_v3_semantic_version, file_google_protobuf_any, file_google_protobuf_struct, file_google_protobuf_wrappers, file_xds_core_v3_context_params]);
export type Locality = Message<"envoy.config.core.v3.Locality"> & {
  region: string;
  zone: string;
  subZone: string;
};
export const LocalitySchema: GenMessage<Locality> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_base, 0);
export type BuildVersion = Message<"envoy.config.core.v3.BuildVersion"> & {
  version?: SemanticVersion | undefined;
  metadata?: JsonObject | undefined;
};
export const BuildVersionSchema: GenMessage<BuildVersion> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_base, 1);
export type Extension = Message<"envoy.config.core.v3.Extension"> & {
  name: string;
  category: string;
/** @deprecated */
  typeDescriptor: string;
  version?: BuildVersion | undefined;
  disabled: boolean;
  typeUrls: string[];
};
export const ExtensionSchema: GenMessage<Extension> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_base, 2);
export type Node = Message<"envoy.config.core.v3.Node"> & {
  id: string;
  cluster: string;
  metadata?: JsonObject | undefined;
  dynamicParameters: { [key: string]: ContextParams };
  locality?: Locality | undefined;
  userAgentName: string;
  userAgentVersionType: {
    value: string;
    case: "userAgentVersion";
  } | {
    value: BuildVersion;
    case: "userAgentBuildVersion";
  } | { case: undefined; value?: undefined };
  extensions: Extension[];
  clientFeatures: string[];
/** @deprecated */
  listeningAddresses: Address[];
};
export const NodeSchema: GenMessage<Node> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_base, 3);
export type Metadata = Message<"envoy.config.core.v3.Metadata"> & {
  filterMetadata: { [key: string]: JsonObject };
  typedFilterMetadata: { [key: string]: Any };
};
export const MetadataSchema: GenMessage<Metadata> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_base, 4);
export type RuntimeUInt32 = Message<"envoy.config.core.v3.RuntimeUInt32"> & {
  defaultValue: number;
  runtimeKey: string;
};
export const RuntimeUInt32Schema: GenMessage<RuntimeUInt32> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_base, 5);
export type RuntimeUInt64 = Message<"envoy.config.core.v3.RuntimeUInt64"> & {
  defaultValue: bigint;
  runtimeKey: string;
};
export const RuntimeUInt64Schema: GenMessage<RuntimeUInt64> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_base, 6);
export type RuntimePercent = Message<"envoy.config.core.v3.RuntimePercent"> & {
  defaultValue?: Percent | undefined;
  runtimeKey: string;
};
export const RuntimePercentSchema: GenMessage<RuntimePercent> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_base, 7);
export type RuntimeDouble = Message<"envoy.config.core.v3.RuntimeDouble"> & {
  defaultValue: number;
  runtimeKey: string;
};
export const RuntimeDoubleSchema: GenMessage<RuntimeDouble> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_base, 8);
export type RuntimeFeatureFlag = Message<"envoy.config.core.v3.RuntimeFeatureFlag"> & {
  defaultValue?: boolean | undefined;
  runtimeKey: string;
};
export const RuntimeFeatureFlagSchema: GenMessage<RuntimeFeatureFlag> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_base, 9);
export type KeyValue = Message<"envoy.config.core.v3.KeyValue"> & {
/** @deprecated */
  key: string;
/** @deprecated */
  value: Uint8Array;
};
export const KeyValueSchema: GenMessage<KeyValue> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_base, 10);
export type KeyValuePair = Message<"envoy.config.core.v3.KeyValuePair"> & {
  key: string;
  value?: Value | undefined;
};
export const KeyValuePairSchema: GenMessage<KeyValuePair> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_base, 11);
export type KeyValueAppend = Message<"envoy.config.core.v3.KeyValueAppend"> & {
  record?: KeyValuePair | undefined;
/** @deprecated */
  entry?: KeyValue | undefined;
  action: KeyValueAppend_KeyValueAppendAction;
};
export const KeyValueAppendSchema: GenMessage<KeyValueAppend> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_base, 12);
export enum KeyValueAppend_KeyValueAppendAction {
  APPEND_IF_EXISTS_OR_ADD = 0,
  ADD_IF_ABSENT = 1,
  OVERWRITE_IF_EXISTS_OR_ADD = 2,
  OVERWRITE_IF_EXISTS = 3,
}
export const KeyValueAppend_KeyValueAppendActionSchema: GenEnum<KeyValueAppend_KeyValueAppendAction> = /*@__PURE__*/
  enumDesc(file_envoy_config_core_v3_base, 12, 0);
export type KeyValueMutation = Message<"envoy.config.core.v3.KeyValueMutation"> & {
  append?: KeyValueAppend | undefined;
  remove: string;
};
export const KeyValueMutationSchema: GenMessage<KeyValueMutation> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_base, 13);
export type QueryParameter = Message<"envoy.config.core.v3.QueryParameter"> & {
  key: string;
  value: string;
};
export const QueryParameterSchema: GenMessage<QueryParameter> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_base, 14);
export type HeaderValue = Message<"envoy.config.core.v3.HeaderValue"> & {
  key: string;
  value: string;
  rawValue: Uint8Array;
};
export const HeaderValueSchema: GenMessage<HeaderValue> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_base, 15);
export type HeaderValueOption = Message<"envoy.config.core.v3.HeaderValueOption"> & {
  header?: HeaderValue | undefined;
/** @deprecated */
  append?: boolean | undefined;
  appendAction: HeaderValueOption_HeaderAppendAction;
  keepEmptyValue: boolean;
};
export const HeaderValueOptionSchema: GenMessage<HeaderValueOption> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_base, 16);
export enum HeaderValueOption_HeaderAppendAction {
  APPEND_IF_EXISTS_OR_ADD = 0,
  ADD_IF_ABSENT = 1,
  OVERWRITE_IF_EXISTS_OR_ADD = 2,
  OVERWRITE_IF_EXISTS = 3,
}
export const HeaderValueOption_HeaderAppendActionSchema: GenEnum<HeaderValueOption_HeaderAppendAction> = /*@__PURE__*/
  enumDesc(file_envoy_config_core_v3_base, 16, 0);
export type HeaderMap = Message<"envoy.config.core.v3.HeaderMap"> & {
  headers: HeaderValue[];
};
export const HeaderMapSchema: GenMessage<HeaderMap> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_base, 17);
export type WatchedDirectory = Message<"envoy.config.core.v3.WatchedDirectory"> & {
  path: string;
  watchModify: boolean;
};
export const WatchedDirectorySchema: GenMessage<WatchedDirectory> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_base, 18);
export type DataSource = Message<"envoy.config.core.v3.DataSource"> & {
  specifier: {
    value: string;
    case: "filename";
  } | {
    value: Uint8Array;
    case: "inlineBytes";
  } | {
    value: string;
    case: "inlineString";
  } | {
    value: string;
    case: "environmentVariable";
  } | { case: undefined; value?: undefined };
  watchedDirectory?: WatchedDirectory | undefined;
};
export const DataSourceSchema: GenMessage<DataSource> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_base, 19);
export type RetryPolicy = Message<"envoy.config.core.v3.RetryPolicy"> & {
  retryBackOff?: BackoffStrategy | undefined;
  numRetries?: number | undefined;
  retryOn: string;
  retryPriority?: RetryPolicy_RetryPriority | undefined;
  retryHostPredicate: RetryPolicy_RetryHostPredicate[];
  hostSelectionRetryMaxAttempts: bigint;
};
export const RetryPolicySchema: GenMessage<RetryPolicy> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_base, 20);
export type RetryPolicy_RetryPriority = Message<"envoy.config.core.v3.RetryPolicy.RetryPriority"> & {
  name: string;
  configType: {
    value: Any;
    case: "typedConfig";
  } | { case: undefined; value?: undefined };
};
export const RetryPolicy_RetryPrioritySchema: GenMessage<RetryPolicy_RetryPriority> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_base, 20, 0);
export type RetryPolicy_RetryHostPredicate = Message<"envoy.config.core.v3.RetryPolicy.RetryHostPredicate"> & {
  name: string;
  configType: {
    value: Any;
    case: "typedConfig";
  } | { case: undefined; value?: undefined };
};
export const RetryPolicy_RetryHostPredicateSchema: GenMessage<RetryPolicy_RetryHostPredicate> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_base, 20, 1);
export type RemoteDataSource = Message<"envoy.config.core.v3.RemoteDataSource"> & {
  httpUri?: HttpUri | undefined;
  sha256: string;
  retryPolicy?: RetryPolicy | undefined;
};
export const RemoteDataSourceSchema: GenMessage<RemoteDataSource> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_base, 21);
export type AsyncDataSource = Message<"envoy.config.core.v3.AsyncDataSource"> & {
  specifier: {
    value: DataSource;
    case: "local";
  } | {
    value: RemoteDataSource;
    case: "remote";
  } | { case: undefined; value?: undefined };
};
export const AsyncDataSourceSchema: GenMessage<AsyncDataSource> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_base, 22);
export type TransportSocket = Message<"envoy.config.core.v3.TransportSocket"> & {
  name: string;
  configType: {
    value: Any;
    case: "typedConfig";
  } | { case: undefined; value?: undefined };
};
export const TransportSocketSchema: GenMessage<TransportSocket> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_base, 23);
export type RuntimeFractionalPercent = Message<"envoy.config.core.v3.RuntimeFractionalPercent"> & {
  defaultValue?: FractionalPercent | undefined;
  runtimeKey: string;
};
export const RuntimeFractionalPercentSchema: GenMessage<RuntimeFractionalPercent> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_base, 24);
export type ControlPlane = Message<"envoy.config.core.v3.ControlPlane"> & {
  identifier: string;
};
export const ControlPlaneSchema: GenMessage<ControlPlane> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_base, 25);
export enum RoutingPriority {
  DEFAULT = 0,
  HIGH = 1,
}
export const RoutingPrioritySchema: GenEnum<RoutingPriority> = /*@__PURE__*/
  enumDesc(file_envoy_config_core_v3_base, 0);
export enum RequestMethod {
  METHOD_UNSPECIFIED = 0,
  GET = 1,
  HEAD = 2,
  POST = 3,
  PUT = 4,
  DELETE = 5,
  CONNECT = 6,
  OPTIONS = 7,
  TRACE = 8,
  PATCH = 9,
}
export const RequestMethodSchema: GenEnum<RequestMethod> = /*@__PURE__*/
  enumDesc(file_envoy_config_core_v3_base, 1);
export enum TrafficDirection {
  UNSPECIFIED = 0,
  INBOUND = 1,
  OUTBOUND = 2,
}
export const TrafficDirectionSchema: GenEnum<TrafficDirection> = /*@__PURE__*/
  enumDesc(file_envoy_config_core_v3_base, 2);
