// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { DataSource } from "../../../../../config/core/v3/base_pb.ts";
import { file_envoy_config_core_v3_base } from "../../../../../config/core/v3/base_pb.ts";
import { file_google_protobuf_struct, file_google_protobuf_wrappers } from "@bufbuild/protobuf/wkt";
import type { JsonObject, Message } from "@bufbuild/protobuf";
export const file_envoy_extensions_filters_http_lua_v3_lua: GenFile = /*@__PURE__*/
  fileDesc("Ci5lbnZveS9leHRlbnNpb25zL2ZpbHRlcnMvaHR0cC9sdWEvdjMvbHVhLnByb3RvEiRlbnZveS5leHRlbnNpb25zLmZpbHRlcnMuaHR0cC5sdWEudjMizQMKA0x1YRIXCgtpbmxpbmVfY29kZRgBIAEoCUICGAESUAoMc291cmNlX2NvZGVzGAIgAygLMjouZW52b3kuZXh0ZW5zaW9ucy5maWx0ZXJzLmh0dHAubHVhLnYzLkx1YS5Tb3VyY2VDb2Rlc0VudHJ5Ej0KE2RlZmF1bHRfc291cmNlX2NvZGUYAyABKAsyIC5lbnZveS5jb25maWcuY29yZS52My5EYXRhU291cmNlEhMKC3N0YXRfcHJlZml4GAQgASgJEjUKEWNsZWFyX3JvdXRlX2NhY2hlGAUgASgLMhouZ29vZ2xlLnByb3RvYnVmLkJvb2xWYWx1ZRIvCg5maWx0ZXJfY29udGV4dBgGIAEoCzIXLmdvb2dsZS5wcm90b2J1Zi5TdHJ1Y3QSFwoNcGFja2FnZV9wYXRocxgHIAMoCUIAEhgKDnBhY2thZ2VfY3BhdGhzGAggAygJQgASFAoMc2hhcmVkX3ZtX2lkGAkgASgJGlQKEFNvdXJjZUNvZGVzRW50cnkSCwoDa2V5GAEgASgJEi8KBXZhbHVlGAIgASgLMiAuZW52b3kuY29uZmlnLmNvcmUudjMuRGF0YVNvdXJjZToCOAE6ACL0AQoLTHVhUGVyUm91dGUSFAoIZGlzYWJsZWQYASABKAhCAEgAEhAKBG5hbWUYAiABKAlCAEgAEjcKC3NvdXJjZV9jb2RlGAMgASgLMiAuZW52b3kuY29uZmlnLmNvcmUudjMuRGF0YVNvdXJjZUgAEi8KDmZpbHRlcl9jb250ZXh0GAQgASgLMhcuZ29vZ2xlLnByb3RvYnVmLlN0cnVjdBIXCg1wYWNrYWdlX3BhdGhzGAUgAygJQgASGAoOcGFja2FnZV9jcGF0aHMYBiADKAlCABIUCgxzaGFyZWRfdm1faWQYByABKAlCCgoIb3ZlcnJpZGViBnByb3RvMw", [file_envoy_config_core_v3_base, file_google_protobuf_struct, file_google_protobuf_wrappers]);
export type Lua = Message<"envoy.extensions.filters.http.lua.v3.Lua"> & {
/** @deprecated */
  inlineCode: string;
  sourceCodes: { [key: string]: DataSource };
  defaultSourceCode?: DataSource | undefined;
  statPrefix: string;
  clearRouteCache?: boolean | undefined;
  filterContext?: JsonObject | undefined;
  packagePaths: string[];
  packageCpaths: string[];
  sharedVmId: string;
};
export const LuaSchema: GenMessage<Lua> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_http_lua_v3_lua, 0);
export type LuaPerRoute = Message<"envoy.extensions.filters.http.lua.v3.LuaPerRoute"> & {
  override: {
    value: boolean;
    case: "disabled";
  } | {
    value: string;
    case: "name";
  } | {
    value: DataSource;
    case: "sourceCode";
  } | { case: undefined; value?: undefined };
  filterContext?: JsonObject | undefined;
  packagePaths: string[];
  packageCpaths: string[];
  sharedVmId: string;
};
export const LuaPerRouteSchema: GenMessage<LuaPerRoute> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_http_lua_v3_lua, 1);
