import type { JsonObject } from "@bufbuild/protobuf";
import { pack } from "@fairlead/envoy-api";
import { LuaSchema } from "@fairlead/envoy-api/envoy/extensions/filters/http/lua/v3/lua_pb";
import type { HttpFilter } from "./feature.ts";

/**
 * A fixed script with its settings, so that users' text reaches it as data and never as code. Filters of one name
 * share an interpreter on each worker, and none of them has the route chosen again.
 */
export function luaFilter(name: string, script: string, settings: JsonObject): HttpFilter {
  const typedConfig = pack(LuaSchema, {
    defaultSourceCode: { specifier: { case: "inlineString", value: script } },
    filterContext: settings,
    sharedVmId: name,
    clearRouteCache: false,
  });
  return { name, typedConfig };
}
