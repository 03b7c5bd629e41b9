// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { TypedExtensionConfig } from "../../../../../config/core/v3/extension_pb.ts";
import { file_envoy_config_core_v3_extension } from "../../../../../config/core/v3/extension_pb.ts";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_extensions_filters_http_filter_chain_v3_filter_chain: GenFile = /*@__PURE__*/
  fileDesc("CkBlbnZveS9leHRlbnNpb25zL2ZpbHRlcnMvaHR0cC9maWx0ZXJfY2hhaW4vdjMvZmlsdGVyX2NoYWluLnByb3RvEi1lbnZveS5leHRlbnNpb25zLmZpbHRlcnMuaHR0cC5maWx0ZXJfY2hhaW4udjMibQoRRmlsdGVyQ2hhaW5Db25maWcSWAoUZGVmYXVsdF9maWx0ZXJfY2hhaW4YASABKAsyOi5lbnZveS5leHRlbnNpb25zLmZpbHRlcnMuaHR0cC5maWx0ZXJfY2hhaW4udjMuRmlsdGVyQ2hhaW4ibwoZRmlsdGVyQ2hhaW5Db25maWdQZXJSb3V0ZRJSCgxmaWx0ZXJfY2hhaW4YASABKAsyOi5lbnZveS5leHRlbnNpb25zLmZpbHRlcnMuaHR0cC5maWx0ZXJfY2hhaW4udjMuRmlsdGVyQ2hhaW5CACJMCgtGaWx0ZXJDaGFpbhI9CgdmaWx0ZXJzGAEgAygLMiouZW52b3kuY29uZmlnLmNvcmUudjMuVHlwZWRFeHRlbnNpb25Db25maWdCAGIGcHJvdG8z", [file_envoy_config_core_v3_extension]);
export type FilterChainConfig = Message<"envoy.extensions.filters.http.filter_chain.v3.FilterChainConfig"> & {
  defaultFilterChain?: FilterChain | undefined;
};
export const FilterChainConfigSchema: GenMessage<FilterChainConfig> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_http_filter_chain_v3_filter_chain, 0);
export type FilterChainConfigPerRoute = Message<"envoy.extensions.filters.http.filter_chain.v3.FilterChainConfigPerRoute"> & {
  filterChain?: FilterChain | undefined;
};
export const FilterChainConfigPerRouteSchema: GenMessage<FilterChainConfigPerRoute> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_http_filter_chain_v3_filter_chain, 1);
export type FilterChain = Message<"envoy.extensions.filters.http.filter_chain.v3.FilterChain"> & {
  filters: TypedExtensionConfig[];
};
export const FilterChainSchema: GenMessage<FilterChain> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_http_filter_chain_v3_filter_chain, 2);
