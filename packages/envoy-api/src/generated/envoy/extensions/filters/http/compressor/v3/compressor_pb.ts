// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { RuntimeFeatureFlag } from "../../../../../config/core/v3/base_pb.ts";
import { file_envoy_config_core_v3_base } from "../../../../../config/core/v3/base_pb.ts";
import type { TypedExtensionConfig } from "../../../../../config/core/v3/extension_pb.ts";
import { file_envoy_config_core_v3_extension } from "../../../../../config/core/v3/extension_pb.ts";
import type { StringMatcher } from "../../../../../type/matcher/v3/string_pb.ts";
import { file_envoy_type_matcher_v3_string } from "../../../../../type/matcher/v3/string_pb.ts";
import { file_google_protobuf_wrappers } from "@bufbuild/protobuf/wkt";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_extensions_filters_http_compressor_v3_compressor: GenFile = /*@__PURE__*/
  fileDesc("CjxlbnZveS9leHRlbnNpb25zL2ZpbHRlcnMvaHR0cC9jb21wcmVzc29yL3YzL2NvbXByZXNzb3IucHJvdG8SK2Vudm95LmV4dGVuc2lvbnMuZmlsdGVycy5odHRwLmNvbXByZXNzb3IudjMi3QkKCkNvbXByZXNzb3ISOAoOY29udGVudF9sZW5ndGgYASABKAsyHC5nb29nbGUucHJvdG9idWYuVUludDMyVmFsdWVCAhgBEhgKDGNvbnRlbnRfdHlwZRgCIAMoCUICGAESIgoWZGlzYWJsZV9vbl9ldGFnX2hlYWRlchgDIAEoCEICGAESKQodcmVtb3ZlX2FjY2VwdF9lbmNvZGluZ19oZWFkZXIYBCABKAhCAhgBEkUKD3J1bnRpbWVfZW5hYmxlZBgFIAEoCzIoLmVudm95LmNvbmZpZy5jb3JlLnYzLlJ1bnRpbWVGZWF0dXJlRmxhZ0ICGAESSAoSY29tcHJlc3Nvcl9saWJyYXJ5GAYgASgLMiouZW52b3kuY29uZmlnLmNvcmUudjMuVHlwZWRFeHRlbnNpb25Db25maWdCABJwChhyZXF1ZXN0X2RpcmVjdGlvbl9jb25maWcYByABKAsyTi5lbnZveS5leHRlbnNpb25zLmZpbHRlcnMuaHR0cC5jb21wcmVzc29yLnYzLkNvbXByZXNzb3IuUmVxdWVzdERpcmVjdGlvbkNvbmZpZxJyChlyZXNwb25zZV9kaXJlY3Rpb25fY29uZmlnGAggASgLMk8uZW52b3kuZXh0ZW5zaW9ucy5maWx0ZXJzLmh0dHAuY29tcHJlc3Nvci52My5Db21wcmVzc29yLlJlc3BvbnNlRGlyZWN0aW9uQ29uZmlnEhQKDGNob29zZV9maXJzdBgJIAEoCBrqAQoVQ29tbW9uRGlyZWN0aW9uQ29uZmlnEjkKB2VuYWJsZWQYASABKAsyKC5lbnZveS5jb25maWcuY29yZS52My5SdW50aW1lRmVhdHVyZUZsYWcSOAoSbWluX2NvbnRlbnRfbGVuZ3RoGAIgASgLMhwuZ29vZ2xlLnByb3RvYnVmLlVJbnQzMlZhbHVlEhgKDGNvbnRlbnRfdHlwZRgDIAMoCUICGAESQgoUY29udGVudF90eXBlX21hdGNoZXIYBCADKAsyJC5lbnZveS50eXBlLm1hdGNoZXIudjMuU3RyaW5nTWF0Y2hlchp+ChZSZXF1ZXN0RGlyZWN0aW9uQ29uZmlnEmQKDWNvbW1vbl9jb25maWcYASABKAsyTS5lbnZveS5leHRlbnNpb25zLmZpbHRlcnMuaHR0cC5jb21wcmVzc29yLnYzLkNvbXByZXNzb3IuQ29tbW9uRGlyZWN0aW9uQ29uZmlnGq8CChdSZXNwb25zZURpcmVjdGlvbkNvbmZpZxJkCg1jb21tb25fY29uZmlnGAEgASgLMk0uZW52b3kuZXh0ZW5zaW9ucy5maWx0ZXJzLmh0dHAuY29tcHJlc3Nvci52My5Db21wcmVzc29yLkNvbW1vbkRpcmVjdGlvbkNvbmZpZxIeChZkaXNhYmxlX29uX2V0YWdfaGVhZGVyGAIgASgIEh8KF3dlYWtlbl9ldGFnX29uX2NvbXByZXNzGAYgASgIEiUKHXJlbW92ZV9hY2NlcHRfZW5jb2RpbmdfaGVhZGVyGAMgASgIEicKHXVuY29tcHJlc3NpYmxlX3Jlc3BvbnNlX2NvZGVzGAQgAygNQgASHQoVc3RhdHVzX2hlYWRlcl9lbmFibGVkGAUgASgIOgAiXwoaUmVzcG9uc2VEaXJlY3Rpb25PdmVycmlkZXMSQQodcmVtb3ZlX2FjY2VwdF9lbmNvZGluZ19oZWFkZXIYASABKAsyGi5nb29nbGUucHJvdG9idWYuQm9vbFZhbHVlIskBChNDb21wcmVzc29yT3ZlcnJpZGVzEmoKGXJlc3BvbnNlX2RpcmVjdGlvbl9jb25maWcYASABKAsyRy5lbnZveS5leHRlbnNpb25zLmZpbHRlcnMuaHR0cC5jb21wcmVzc29yLnYzLlJlc3BvbnNlRGlyZWN0aW9uT3ZlcnJpZGVzEkYKEmNvbXByZXNzb3JfbGlicmFyeRgCIAEoCzIqLmVudm95LmNvbmZpZy5jb3JlLnYzLlR5cGVkRXh0ZW5zaW9uQ29uZmlnIo8BChJDb21wcmVzc29yUGVyUm91dGUSFAoIZGlzYWJsZWQYASABKAhCAEgAElUKCW92ZXJyaWRlcxgCIAEoCzJALmVudm95LmV4dGVuc2lvbnMuZmlsdGVycy5odHRwLmNvbXByZXNzb3IudjMuQ29tcHJlc3Nvck92ZXJyaWRlc0gAQgwKCG92ZXJyaWRlEgBiBnByb3RvMw", [file_envoy_config_core_v3_base, file_envoy_config_core_v3_extension, file_envoy_type_matcher_v3_string, file_google_protobuf_wrappers]);
export type Compressor = Message<"envoy.extensions.filters.http.compressor.v3.Compressor"> & {
/** @deprecated */
  contentLength?: number | undefined;
/** @deprecated */
  contentType: string[];
/** @deprecated */
  disableOnEtagHeader: boolean;
/** @deprecated */
  removeAcceptEncodingHeader: boolean;
/** @deprecated */
  runtimeEnabled?: RuntimeFeatureFlag | undefined;
  compressorLibrary?: TypedExtensionConfig | undefined;
  requestDirectionConfig?: Compressor_RequestDirectionConfig | undefined;
  responseDirectionConfig?: Compressor_ResponseDirectionConfig | undefined;
  chooseFirst: boolean;
};
export const CompressorSchema: GenMessage<Compressor> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_http_compressor_v3_compressor, 0);
export type Compressor_CommonDirectionConfig = Message<"envoy.extensions.filters.http.compressor.v3.Compressor.CommonDirectionConfig"> & {
  enabled?: RuntimeFeatureFlag | undefined;
  minContentLength?: number | undefined;
/** @deprecated */
  contentType: string[];
  contentTypeMatcher: StringMatcher[];
};
export const Compressor_CommonDirectionConfigSchema: GenMessage<Compressor_CommonDirectionConfig> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_http_compressor_v3_compressor, 0, 0);
export type Compressor_RequestDirectionConfig = Message<"envoy.extensions.filters.http.compressor.v3.Compressor.RequestDirectionConfig"> & {
  commonConfig?: Compressor_CommonDirectionConfig | undefined;
};
export const Compressor_RequestDirectionConfigSchema: GenMessage<Compressor_RequestDirectionConfig> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_http_compressor_v3_compressor, 0, 1);
export type Compressor_ResponseDirectionConfig = Message<"envoy.extensions.filters.http.compressor.v3.Compressor.ResponseDirectionConfig"> & {
  commonConfig?: Compressor_CommonDirectionConfig | undefined;
  disableOnEtagHeader: boolean;
  weakenEtagOnCompress: boolean;
  removeAcceptEncodingHeader: boolean;
  uncompressibleResponseCodes: number[];
  statusHeaderEnabled: boolean;
};
export const Compressor_ResponseDirectionConfigSchema: GenMessage<Compressor_ResponseDirectionConfig> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_http_compressor_v3_compressor, 0, 2);
export type ResponseDirectionOverrides = Message<"envoy.extensions.filters.http.compressor.v3.ResponseDirectionOverrides"> & {
  removeAcceptEncodingHeader?: boolean | undefined;
};
export const ResponseDirectionOverridesSchema: GenMessage<ResponseDirectionOverrides> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_http_compressor_v3_compressor, 1);
export type CompressorOverrides = Message<"envoy.extensions.filters.http.compressor.v3.CompressorOverrides"> & {
  responseDirectionConfig?: ResponseDirectionOverrides | undefined;
  compressorLibrary?: TypedExtensionConfig | undefined;
};
export const CompressorOverridesSchema: GenMessage<CompressorOverrides> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_http_compressor_v3_compressor, 2);
export type CompressorPerRoute = Message<"envoy.extensions.filters.http.compressor.v3.CompressorPerRoute"> & {
  override: {
    value: boolean;
    case: "disabled";
  } | {
    value: CompressorOverrides;
    case: "overrides";
  } | { case: undefined; value?: undefined };
};
export const CompressorPerRouteSchema: GenMessage<CompressorPerRoute> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_http_compressor_v3_compressor, 3);
