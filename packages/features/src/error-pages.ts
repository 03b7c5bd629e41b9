import type { MessageInitShape } from "@bufbuild/protobuf";
import { pack } from "@fairlead/envoy-api";
import { HeaderValueOption_HeaderAppendAction as Action } from "@fairlead/envoy-api/envoy/config/core/v3/base_pb";
import { CustomResponseSchema } from "@fairlead/envoy-api/envoy/extensions/filters/http/custom_response/v3/custom_response_pb";
import { LocalResponsePolicySchema } from "@fairlead/envoy-api/envoy/extensions/http/custom_response/local_response_policy/v3/local_response_policy_pb";
import { HttpResponseHeaderMatchInputSchema } from "@fairlead/envoy-api/envoy/type/matcher/v3/http_inputs_pb";
import { HttpResponseStatusCodeMatchInputSchema } from "@fairlead/envoy-api/envoy/type/matcher/v3/status_code_input_pb";
import { z } from "zod";
import type { Draft, HttpFilter, RouteContext } from "./feature.ts";
import { OWN_HEADER_PREFIX, slotFeature } from "./guards.ts";
import { headerValue, literalFormat } from "./http-values.ts";
import { luaFilter } from "./lua.ts";
import { regexPredicate } from "./matchers.ts";
import { backendReference, ordinaryHeader } from "./policy/guard-feature.ts";

const page = z
  .strictObject({
    codes: z.array(z.int().min(400).max(599)).min(1).max(200).describe("The statuses whose body it replaces."),
    body: z.string().min(1).max(65_536).optional().describe("The page, sent as it is written."),
    contentType: headerValue.min(1).optional().describe("Of `body`. Default: `text/html; charset=utf-8`."),
    backendRef: backendReference
      .optional()
      .describe(
        "In place of `body`, a backend that is asked `GET /` with `X-Code`, `X-Format` and `X-Original-URI`. Its status and page go to the client. If it gives no text in five seconds, the response stays as it was.",
      ),
    setHeaders: z.record(ordinaryHeader, headerValue).optional().describe("More headers for that backend."),
  })
  .refine(({ body, backendRef }) => !body !== !backendRef, "set one of body and backendRef");

export const errorPagesSpec = z.array(page).max(16);

/** With `backend`, the name to give to `clusterOf` for its `backendRef`. */
export type ErrorPage = z.infer<typeof page> & { backend?: string };

const STATUS = pack(HttpResponseStatusCodeMatchInputSchema, {});
const FETCHED = `${OWN_HEADER_PREFIX}error-page`;

/** What a client needs in order to act on a refusal. Envoy starts the page with no headers, so they are noted first. */
const KEPT_HEADERS = ["allow", "retry-after", "www-authenticate"];
const PAGE_HEADERS = ["content-type", "content-language", "cache-control", "location"];

const luaList = (names: string[]) => `{ "${names.join('", "')}" }`;

// Lua could replace a body only by holding all of it, so it notes the page, and Envoy's own filter sends that.
const SCRIPT = `
local TOLD = { [":authority"] = ":authority", ["x-original-uri"] = ":path", ["x-format"] = "accept",
  ["accept-language"] = "accept-language", ["x-request-id"] = "x-request-id", ["x-forwarded-for"] = "x-forwarded-for" }

local function note(handle, name, value)
  if value then handle:streamInfo():dynamicMetadata():set("error-pages", name, value) end
end

function envoy_on_request(handle)
  if not handle:filterContext():get("servers") then return end
  local question = { [":method"] = "GET", [":path"] = "/" }
  for name, from in pairs(TOLD) do question[name] = handle:headers():get(from) end
  note(handle, "question", question)
end

function envoy_on_response(handle)
  for _, name in ipairs(${luaList(KEPT_HEADERS)}) do note(handle, name, handle:headers():get(name)) end
  local status = handle:headers():get(":status")
  local position = handle:filterContext():get(status)
  if not position then return end

  local server = handle:filterContext():get("servers")[position]
  local question = handle:streamInfo():dynamicMetadata():get("error-pages").question
  for name, value in pairs(server.headers or {}) do question[name] = value end
  question["x-code"] = status
  local answer, body = handle:httpCall(server.cluster, question, "", { timeout_ms = 5000, send_xff = false })
  -- Envoy's own stand-in for an answer lacks this header, and a note would end at a zero byte.
  if not answer["x-envoy-upstream-service-time"] or (body or ""):find("%z") then return end
  for _, name in ipairs(${luaList(PAGE_HEADERS)}) do note(handle, name, answer[name]) end
  note(handle, "body", body)
  handle:headers():replace(":status", answer[":status"])
  handle:headers():replace("${FETCHED}", "yes")
end`;

function fetcher(pages: ErrorPage[], { clusterOf }: RouteContext): HttpFilter {
  const served = pages.filter(({ backend }) => backend);
  const servers = served.map(({ backend, setHeaders = {} }) => ({
    cluster: clusterOf(backend!),
    headers: Object.fromEntries(Object.entries(setHeaders).map(([name, value]) => [name.toLowerCase(), value])),
  }));
  // The first page that lists a status has it. Lua counts from 1.
  const positions = served.flatMap((own, index) =>
    own.codes
      .filter((code) => pages.find(({ codes }) => codes.includes(code)) === own)
      .map((code) => [code, index + 1]),
  );
  return luaFilter("fetch-page", SCRIPT, served.length > 0 ? { servers, ...Object.fromEntries(positions) } : {});
}

const noted = (name: string) => `%DYNAMIC_METADATA(error-pages:${name})%`;
const asNoted = (key: string) => ({ key, value: noted(key) });

function sending(
  content: Draft<MessageInitShape<typeof LocalResponsePolicySchema>>,
  headers: { key: string; value: string }[],
) {
  const responseHeadersToAdd = [...headers, ...KEPT_HEADERS.map(asNoted)].map((header) => ({
    header,
    appendAction: Action.OVERWRITE_IF_EXISTS_OR_ADD,
  }));
  const typedConfig = pack(LocalResponsePolicySchema, { ...content, responseHeadersToAdd });
  return { onMatch: { case: "action" as const, value: { name: "page", typedConfig } } };
}

const FETCHED_PAGE = {
  predicate: regexPredicate(pack(HttpResponseHeaderMatchInputSchema, { headerName: FETCHED }), "yes"),
  onMatch: sending(
    {
      bodyFormat: {
        format: { case: "textFormatSource", value: { specifier: { case: "inlineString", value: noted("body") } } },
        omitEmptyValues: true,
      },
    },
    PAGE_HEADERS.map(asNoted),
  ),
};

function fixedPage({ codes, body, contentType = "text/html; charset=utf-8" }: ErrorPage) {
  return {
    predicate: regexPredicate(STATUS, codes.join("|")),
    onMatch: sending({ body: { specifier: { case: "inlineString", value: body! } } }, [
      { key: "content-type", value: literalFormat(contentType) },
    ]),
  };
}

function sender(pages: ErrorPage[]): HttpFilter {
  const matchers = [
    ...(pages.some(({ backend }) => backend) ? [FETCHED_PAGE] : []),
    ...pages.filter(({ body }) => body).map(fixedPage),
  ];
  const matcherType = { case: "matcherList" as const, value: { matchers } };
  return { name: "send-page", typedConfig: pack(CustomResponseSchema, { customResponseMatcher: { matcherType } }) };
}

// A response passes the slots from last to first. The fetcher waits, so it cannot share one.
export const errorPages = slotFeature(["error-pages", "error-fetch"], z.custom<ErrorPage[]>(), (all, context) => {
  const pages = all.filter(({ body, backend }) => body ?? backend);
  return pages.length > 0 ? [[sender(pages)], [fetcher(pages, context)]] : [[], []];
});
