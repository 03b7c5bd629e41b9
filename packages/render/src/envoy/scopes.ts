import type { MessageInitShape } from "@bufbuild/protobuf";
import { pack } from "@fairlead/envoy-api";
import { FilterConfigSchema } from "@fairlead/envoy-api/envoy/config/route/v3/route_components_pb";
import { LuaPerRouteSchema, LuaSchema } from "@fairlead/envoy-api/envoy/extensions/filters/http/lua/v3/lua_pb";
import type { ScopedRoutesSchema } from "@fairlead/envoy-api/envoy/extensions/filters/network/http_connection_manager/v3/http_connection_manager_pb";
import { type HttpFilter, OWN_HEADER_PREFIX } from "@fairlead/features";
import { ADS } from "./context.ts";

// Envoy rebuilds a whole route table on any change to it, so each exact host has a table of its own, in a scope.
// A request's scope is `<port>/<Host>`. When that has no route for it, Lua tries the Host in lower case, and then
// `<port>/*`, which holds the wildcards. A filter chain for one SNI name takes the scope from that name, and needs no
// Lua, which costs memory for each chain. Other scopes' names begin with a word, so no Host can name them.

export const SCOPE_HEADER = `${OWN_HEADER_PREFIX}scope`;
/** The hostname of the listener that SNI chose. */
export const LISTENER_HEADER = `${OWN_HEADER_PREFIX}listener`;
/** In its place where SNI named the very host. Such a connection stays good when another listener takes the host over. */
export const OWN_CHAIN = "_own";

export function hostScope(port: number, host: string): string {
  return `${port}/${host}`;
}

export const SCOPED_ROUTES: MessageInitShape<typeof ScopedRoutesSchema> = {
  name: "hosts",
  scopeKeyBuilder: {
    fragments: [
      {
        type: {
          case: "headerValueExtractor",
          // The first element is the Host without its port.
          value: { name: SCOPE_HEADER, elementSeparator: ":", extractType: { case: "index", value: 0 } },
        },
      },
    ],
  },
  rdsConfigSource: ADS,
  configSpecifier: { case: "scopedRds", value: { scopedRdsConfigSource: ADS } },
};

/** A filter that sends the request to another scope. `body` is Lua that sees `headers` and `scope`. */
export function rescope(name: string, body: string): HttpFilter {
  const value = `function envoy_on_request(handle)
  local headers = handle:headers()
  local scope = headers:get("${SCOPE_HEADER}")
  ${body}
end`;
  return { name, typedConfig: pack(LuaSchema, { defaultSourceCode: { specifier: { case: "inlineString", value } } }) };
}

export const SCOPE_FILTERS = [
  rescope("lower-case", `if scope:lower() ~= scope then headers:replace("${SCOPE_HEADER}", scope:lower()) end`),
  rescope("wildcards", `headers:replace("${SCOPE_HEADER}", scope:match("^[^/]*") .. "/*")`),
];

export const SKIPPED = pack(FilterConfigSchema, { disabled: true });

/** Switches those filters off once a route is found. The second is asked again after the first has changed the scope. */
export const ON_HIT = {
  "lower-case": SKIPPED,
  wildcards: pack(LuaPerRouteSchema, { override: { case: "disabled", value: true } }),
};
