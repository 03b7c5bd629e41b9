import { pack } from "@fairlead/envoy-api";
import { RBACSchema } from "@fairlead/envoy-api/envoy/extensions/filters/http/rbac/v3/rbac_pb";
import { z } from "zod";
import type { HttpFilter } from "../feature.ts";
import { luaFilter } from "../lua.ts";
import { addressRanges } from "./address-ranges.ts";
import { guardFeature } from "./guard-feature.ts";
import { rulesFor, within } from "./ip-access.ts";

// Envoy counts open requests only by backend, so Lua counts them by client. It is not told of a request that is
// broken off. But a request's coroutine lives as long as the request, so the garbage collector can tell.
const SCRIPT = `
local WEAK_VALUES = { __mode = "v" }
-- A client's open requests, by number. Each keeps that table alive through table_of.
local by_client, table_of = setmetatable({}, WEAK_VALUES), setmetatable({}, { __mode = "k" })
local count, collected_at = 0, 0

local function is_full(open, limit)
  for _ in pairs(open) do limit = limit - 1 end
  return limit <= 0
end

local function client_of(handle)
  return handle:filterContext():get("owner") .. " " .. handle:streamInfo():downstreamRemoteAddress():gsub(":%d+$", "")
end

function envoy_on_request(handle)
  local config, metadata = handle:filterContext(), handle:streamInfo():dynamicMetadata()
  local exceptions = metadata:get("envoy.filters.http.rbac") or {}
  if config:get("hasExceptions") and exceptions.unlimited_shadow_engine_result == "allowed" then return end

  local client, limit = client_of(handle), config:get("requests")
  local open = by_client[client] or setmetatable({}, WEAK_VALUES)
  -- Only now and then, or a client that floods would cost a collection for each request.
  if is_full(open, limit) and math.abs(handle:timestamp() - collected_at) > 100 then
    collectgarbage()
    collected_at = handle:timestamp()
  end
  if is_full(open, limit) then return handle:respond({ [":status"] = config:get("status") }, "") end

  count = count + 1
  local request = coroutine.running()
  by_client[client], open[count], table_of[request] = open, request, open
  metadata:set("concurrency-limit", client, count)
end

function envoy_on_response(handle)
  local client = client_of(handle)
  local number = (handle:streamInfo():dynamicMetadata():get("concurrency-limit") or {})[client]
  if not number then return end
  for _ in handle:bodyChunks() do end
  by_client[client][number] = nil
end`;

/** It refuses nothing, and notes whether the client is among these. */
function exceptionsFilter(except: string[]): HttpFilter {
  const typedConfig = pack(RBACSchema, { shadowRules: rulesFor(within(except)), shadowRulesStatPrefix: "unlimited_" });
  return { name: "concurrency-exceptions", typedConfig };
}

export const concurrencyLimit = guardFeature({
  schema: z
    .strictObject({
      requests: z
        .int()
        .min(1)
        .max(10_000)
        .describe("How many requests one address may have open, WebSockets included."),
      except: addressRanges.optional().describe("Addresses and ranges that are not limited."),
      status: z.literal([429, 503]).optional().describe("The answer beyond the limit. Default: 429."),
    })
    .describe(
      "Answers 429 to a client that has too many requests open. Each worker thread of each proxy pod counts by itself.",
    ),
  stage: () => "admission",
  instant: true,
  resolve: (limit, { owner }) => ({ ...limit, owner }),
  filters({ owner, requests, except = [], status = 429 }) {
    const hasExceptions = except.length > 0;
    const counter = luaFilter("concurrency-limit", SCRIPT, { owner, requests, hasExceptions, status: String(status) });
    return [hasExceptions ? [exceptionsFilter(except), counter] : [counter]];
  },
});
