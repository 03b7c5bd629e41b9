import { CLIENT_DESCRIBED } from "../client-certificate-headers.ts";
import type { HttpFilter } from "../feature.ts";
import { luaFilter } from "../lua.ts";

// Envoy's own auth filter admits only on 200 and cannot send a client to sign in, so servers that were written for
// nginx's auth_request or Traefik's ForwardAuth are asked from Lua.

export interface ForwardAuth {
  cluster: string;
  method: string;
  authority: string;
  path: string;
  timeoutMs: number;
  /** The client's headers that the server sees. */
  sent: string[];
  /** Headers to send as well. */
  added: Record<string, string>;
  /** The server's headers that the backend gets. */
  copied: string[];
  /** Where a client goes after a 401, or nothing. */
  signIn: string;
}

// Envoy lets a request pass when a script throws, so only the last line of `check` admits one.
const SCRIPT = `
local function joined(value) return type(value) == "table" and table.concat(value, ", ") or value end
local function escaped(text)
  return (text:gsub("[^%w._~-]", function(c) return string.format("%%%02X", c:byte()) end))
end

local OF_THIS_HOP = { connection = true, upgrade = true, expect = true, te = true,
  ["content-length"] = true, ["transfer-encoding"] = true }
local function copy_all(headers, question)
  for name in pairs(headers) do
    local ours = name:find("^:") or name:find("^x%-envoy%-") or name:find("^x%-fairlead%-")
    if not (ours or OF_THIS_HOP[name]) then question[name] = true end
  end
  for name in pairs(question) do question[name] = headers:get(name) end
end

local function check(handle)
  local config, headers = handle:filterContext(), handle:headers()
  local facts = {
    scheme = headers:get("x-forwarded-proto"), host = headers:get(":authority"),
    uri = headers:get(":path"), method = headers:get(":method"),
  }
  facts.url = facts.scheme .. "://" .. facts.host .. facts.uri
  facts.escapedUri, facts.escapedUrl = escaped(facts.uri), escaped(facts.url)
  local function filled(text) return (text:gsub("{(%a+)}", facts)) end

  local question = {}
  for _, name in ipairs(config:get("sent") or {}) do
    if name ~= "*" then question[name] = headers:get(name) else copy_all(headers, question) end
  end
  if not handle:streamInfo():dynamicMetadata():get("${CLIENT_DESCRIBED}") then
    for name in pairs(question) do if name:lower():find("^ssl%-client%-") then question[name] = nil end end
  end
  for name, value in pairs(config:get("added")) do question[name] = filled(value) end
  question["x-forwarded-for"] = headers:get("x-forwarded-for")
  question[":method"], question[":authority"] = config:get("method"), config:get("authority")
  question[":path"] = filled(config:get("path"))
  local answer = handle:httpCall(config:get("cluster"), question, "",
    { timeout_ms = config:get("timeoutMs"), return_duplicate_headers = true, send_xff = false })

  -- What was fetched before the wait may no longer be used.
  config, headers = handle:filterContext(), handle:headers()
  local status = tonumber(joined(answer[":status"]))
  if status == 401 and config:get("signIn") ~= "" then
    return { [":status"] = "302", location = filled(config:get("signIn")), ["set-cookie"] = answer["set-cookie"] }
  elseif status >= 300 and status < 500 then
    return { [":status"] = tostring(status), location = answer["location"], ["set-cookie"] = answer["set-cookie"],
      ["www-authenticate"] = answer["www-authenticate"] }
  elseif status < 200 or status >= 500 then
    return { [":status"] = "503" }
  end
  for _, name in ipairs(config:get("copied") or {}) do
    if answer[name] then headers:replace(name, joined(answer[name])) else headers:remove(name) end
  end
  if answer["set-cookie"] then
    handle:streamInfo():dynamicMetadata():set("forward-auth", "cookies", answer["set-cookie"])
  end
  return "admitted"
end

function envoy_on_request(handle)
  local finished, verdict = pcall(check, handle)
  if verdict ~= "admitted" then handle:respond(finished and verdict or { [":status"] = "503" }, "") end
end

function envoy_on_response(handle)
  local metadata = handle:streamInfo():dynamicMetadata()
  local cookies = (metadata:get("forward-auth") or {}).cookies or {}
  for _, cookie in ipairs(type(cookies) == "table" and cookies or { cookies }) do
    if cookie ~= "" then handle:headers():add("set-cookie", cookie) end
  end
  metadata:set("forward-auth", "cookies", "")
end`;

export function forwardAuthFilter(settings: ForwardAuth): HttpFilter {
  return luaFilter("forward-auth", SCRIPT, { ...settings });
}
