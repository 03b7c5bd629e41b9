import { pack } from "@fairlead/envoy-api";
import { HeaderValueOption_HeaderAppendAction as Action } from "@fairlead/envoy-api/envoy/config/core/v3/base_pb";
import { CustomResponseSchema } from "@fairlead/envoy-api/envoy/extensions/filters/http/custom_response/v3/custom_response_pb";
import { LuaSchema } from "@fairlead/envoy-api/envoy/extensions/filters/http/lua/v3/lua_pb";
import { LocalResponsePolicySchema } from "@fairlead/envoy-api/envoy/extensions/http/custom_response/local_response_policy/v3/local_response_policy_pb";
import { HttpResponseStatusCodeMatchInputSchema } from "@fairlead/envoy-api/envoy/type/matcher/v3/status_code_input_pb";
import { z } from "zod";
import { slotFeature } from "./guards.ts";
import { headerValue, literalFormat } from "./http-values.ts";
import { regexPredicate } from "./matchers.ts";

const page = z.strictObject({
  codes: z.array(z.int().min(400).max(599)).min(1).max(200).describe("The statuses whose body it replaces."),
  body: z.string().min(1).max(65_536).describe("The page, sent as it is written."),
  contentType: headerValue.min(1).optional().describe("Default: `text/html; charset=utf-8`."),
});

const STATUS = pack(HttpResponseStatusCodeMatchInputSchema, {});

/** What a client needs in order to act on a refusal. Envoy starts the page with no headers, so they are noted first. */
const KEPT_HEADERS = ["allow", "retry-after", "www-authenticate"];

const SCRIPT = `function envoy_on_response(handle)
  for _, name in ipairs({ "${KEPT_HEADERS.join('", "')}" }) do
    local value = handle:headers():get(name)
    if value then handle:streamInfo():dynamicMetadata():set("error-pages", name, value) end
  end
end`;

const NOTE_HEADERS = pack(LuaSchema, {
  defaultSourceCode: { specifier: { case: "inlineString", value: SCRIPT } },
  sharedVmId: "error-pages",
});

function matcherOf({ codes, body, contentType = "text/html; charset=utf-8" }: z.infer<typeof page>) {
  const headers = [
    { key: "content-type", value: literalFormat(contentType) },
    ...KEPT_HEADERS.map((key) => ({ key, value: `%DYNAMIC_METADATA(error-pages:${key})%` })),
  ];
  const typedConfig = pack(LocalResponsePolicySchema, {
    body: { specifier: { case: "inlineString", value: body } },
    responseHeadersToAdd: headers.map((header) => ({ header, appendAction: Action.OVERWRITE_IF_EXISTS_OR_ADD })),
  });
  return {
    predicate: regexPredicate(STATUS, codes.join("|")),
    onMatch: { onMatch: { case: "action" as const, value: { name: "page", typedConfig } } },
  };
}

export const errorPages = slotFeature("error-pages", z.array(page).max(16), (pages) => {
  if (pages.length === 0) return [];
  const matcherType = { case: "matcherList" as const, value: { matchers: pages.map(matcherOf) } };
  // A response passes them from last to first.
  return [
    { name: "error-pages", typedConfig: pack(CustomResponseSchema, { customResponseMatcher: { matcherType } }) },
    { name: "note-headers", typedConfig: NOTE_HEADERS },
  ];
});
