// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { RuntimeFractionalPercent } from "../../../../../config/core/v3/base_pb.ts";
import { file_envoy_config_core_v3_base } from "../../../../../config/core/v3/base_pb.ts";
import type { ExtensionConfigSource } from "../../../../../config/core/v3/config_source_pb.ts";
import { file_envoy_config_core_v3_config_source } from "../../../../../config/core/v3/config_source_pb.ts";
import type { TypedExtensionConfig } from "../../../../../config/core/v3/extension_pb.ts";
import { file_envoy_config_core_v3_extension } from "../../../../../config/core/v3/extension_pb.ts";
import type { Matcher } from "../../../../../../xds/type/matcher/v3/matcher_pb.ts";
import { file_xds_type_matcher_v3_matcher } from "../../../../../../xds/type/matcher/v3/matcher_pb.ts";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_extensions_filters_http_composite_v3_composite: GenFile = /*@__PURE__*/
  fileDesc("CjplbnZveS9leHRlbnNpb25zL2ZpbHRlcnMvaHR0cC9jb21wb3NpdGUvdjMvY29tcG9zaXRlLnByb3RvEiplbnZveS5leHRlbnNpb25zLmZpbHRlcnMuaHR0cC5jb21wb3NpdGUudjMipQIKCUNvbXBvc2l0ZRJpChNuYW1lZF9maWx0ZXJfY2hhaW5zGAEgAygLMkwuZW52b3kuZXh0ZW5zaW9ucy5maWx0ZXJzLmh0dHAuY29tcG9zaXRlLnYzLkNvbXBvc2l0ZS5OYW1lZEZpbHRlckNoYWluc0VudHJ5Ei0KB21hdGNoZXIYAiABKAsyHC54ZHMudHlwZS5tYXRjaGVyLnYzLk1hdGNoZXIafgoWTmFtZWRGaWx0ZXJDaGFpbnNFbnRyeRILCgNrZXkYASABKAkSUwoFdmFsdWUYAiABKAsyRC5lbnZveS5leHRlbnNpb25zLmZpbHRlcnMuaHR0cC5jb21wb3NpdGUudjMuRmlsdGVyQ2hhaW5Db25maWd1cmF0aW9uOgI4ASJEChFDb21wb3NpdGVQZXJSb3V0ZRIvCgdtYXRjaGVyGAEgASgLMhwueGRzLnR5cGUubWF0Y2hlci52My5NYXRjaGVyQgAiXAoYRmlsdGVyQ2hhaW5Db25maWd1cmF0aW9uEkAKDHR5cGVkX2NvbmZpZxgBIAMoCzIqLmVudm95LmNvbmZpZy5jb3JlLnYzLlR5cGVkRXh0ZW5zaW9uQ29uZmlnImYKDUR5bmFtaWNDb25maWcSDgoEbmFtZRgBIAEoCUIAEkUKEGNvbmZpZ19kaXNjb3ZlcnkYAiABKAsyKy5lbnZveS5jb25maWcuY29yZS52My5FeHRlbnNpb25Db25maWdTb3VyY2Ui7QIKE0V4ZWN1dGVGaWx0ZXJBY3Rpb24SQgoMdHlwZWRfY29uZmlnGAEgASgLMiouZW52b3kuY29uZmlnLmNvcmUudjMuVHlwZWRFeHRlbnNpb25Db25maWdCABJTCg5keW5hbWljX2NvbmZpZxgCIAEoCzI5LmVudm95LmV4dGVuc2lvbnMuZmlsdGVycy5odHRwLmNvbXBvc2l0ZS52My5EeW5hbWljQ29uZmlnQgASWgoMZmlsdGVyX2NoYWluGAQgASgLMkQuZW52b3kuZXh0ZW5zaW9ucy5maWx0ZXJzLmh0dHAuY29tcG9zaXRlLnYzLkZpbHRlckNoYWluQ29uZmlndXJhdGlvbhIZChFmaWx0ZXJfY2hhaW5fbmFtZRgFIAEoCRJGCg5zYW1wbGVfcGVyY2VudBgDIAEoCzIuLmVudm95LmNvbmZpZy5jb3JlLnYzLlJ1bnRpbWVGcmFjdGlvbmFsUGVyY2VudGIGcHJvdG8z", [file_envoy_config_core_v3_base, file_envoy_config_core_v3_config_source, file_envoy_config_core_v3_extension, file_xds_type_matcher_v3_matcher]);
export type Composite = Message<"envoy.extensions.filters.http.composite.v3.Composite"> & {
  namedFilterChains: { [key: string]: FilterChainConfiguration };
  matcher?: Matcher | undefined;
};
export const CompositeSchema: GenMessage<Composite> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_http_composite_v3_composite, 0);
export type CompositePerRoute = Message<"envoy.extensions.filters.http.composite.v3.CompositePerRoute"> & {
  matcher?: Matcher | undefined;
};
export const CompositePerRouteSchema: GenMessage<CompositePerRoute> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_http_composite_v3_composite, 1);
export type FilterChainConfiguration = Message<"envoy.extensions.filters.http.composite.v3.FilterChainConfiguration"> & {
  typedConfig: TypedExtensionConfig[];
};
export const FilterChainConfigurationSchema: GenMessage<FilterChainConfiguration> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_http_composite_v3_composite, 2);
export type DynamicConfig = Message<"envoy.extensions.filters.http.composite.v3.DynamicConfig"> & {
  name: string;
  configDiscovery?: ExtensionConfigSource | undefined;
};
export const DynamicConfigSchema: GenMessage<DynamicConfig> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_http_composite_v3_composite, 3);
export type ExecuteFilterAction = Message<"envoy.extensions.filters.http.composite.v3.ExecuteFilterAction"> & {
  typedConfig?: TypedExtensionConfig | undefined;
  dynamicConfig?: DynamicConfig | undefined;
  filterChain?: FilterChainConfiguration | undefined;
  filterChainName: string;
  samplePercent?: RuntimeFractionalPercent | undefined;
};
export const ExecuteFilterActionSchema: GenMessage<ExecuteFilterAction> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_http_composite_v3_composite, 4);
