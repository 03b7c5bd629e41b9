import { OWN_PORTS } from "@fairlead/translate";
import { ADMIN_CLUSTER, extension, ownListener, pipeCluster, socketAddress } from "./static-resources.ts";

/** What `preStop.httpGet` must send to the drain port: this path, and the drain secret in this header. */
export const DRAIN_PATH = "/drain";
export const DRAIN_HEADER = "x-fairlead-drain";

export interface DrainOptions {
  bind: string;
  adminSocket: string;
  drainSecret: string;
  /** The pod serves for the delay, and then until it is idle, but no longer than the timeout. */
  drain: { delaySeconds: number; timeoutSeconds: number };
}

const CLOCK_CLUSTER = "fairlead-clock";

/** Users' traffic. A backend's cluster has a slash in its name, and counts each TCP connection as a request. */
const TRAFFIC = String.raw`^(http\.port_.*downstream|cluster\..*/.*upstream)_(rq_active|rq_total|cx_tx_bytes_buffered)$`;

/** The pod is idle when nothing is in flight, and nothing has come for a second. */
function script({ delaySeconds, timeoutSeconds }: DrainOptions["drain"]): string {
  return `function envoy_on_request(handle)
  local function call(cluster, method, path)
    local _, body = handle:httpCall(cluster, {[":method"] = method, [":path"] = path, [":authority"] = "self"}, "", 5000)
    return body or ""
  end
  call("${ADMIN_CLUSTER}", "POST", "/healthcheck/fail")
  call("${ADMIN_CLUSTER}", "POST", "/drain_listeners?graceful&skip_exit")
  local started, before = handle:timestamp(), nil
  local function seconds() return (handle:timestamp() - started) / 1000 end
  while seconds() < ${delaySeconds + timeoutSeconds} do
    local traffic = call("${ADMIN_CLUSTER}", "GET", "/stats?filter=${encodeURIComponent(TRAFFIC)}")
    local busy = traffic ~= before or traffic:find("active: [1-9]") or traffic:find("buffered: [1-9]")
    if not busy and seconds() >= ${delaySeconds} then return end
    before = traffic
    call("${CLOCK_CLUSTER}", "GET", "/")
  end
end`;
}

/** A listener that tells keep-alive clients to reconnect elsewhere, then holds the kubelet's request, which puts off SIGTERM. */
export function drainResources({ bind, adminSocket, drainSecret, drain }: DrainOptions) {
  const guard = extension("envoy.filters.http.rbac", "filters.http.rbac.v3.RBAC", {
    rules: {
      policies: {
        kubelet: {
          permissions: [{ url_path: { path: { exact: DRAIN_PATH } } }],
          principals: [{ header: { name: DRAIN_HEADER, string_match: { exact: drainSecret } } }],
        },
      },
    },
  });
  const hold = extension("envoy.filters.http.lua", "filters.http.lua.v3.Lua", {
    default_source_code: { inline_string: script(drain) },
  });
  // Lua cannot sleep, so it calls a listener that answers after a second.
  const second = extension("envoy.filters.http.fault", "filters.http.fault.v3.HTTPFault", {
    delay: { fixed_delay: "1s", percentage: { numerator: 100 } },
  });
  const clockSocket = `${adminSocket}.clock`;
  const answer = (path: string) => ({ match: { path }, direct_response: { status: 200 } });
  return {
    clusters: [pipeCluster(CLOCK_CLUSTER, clockSocket)],
    listeners: [
      ownListener("drain", socketAddress(bind, OWN_PORTS.drain), [guard, hold], answer(DRAIN_PATH)),
      ownListener("clock", { pipe: { path: clockSocket, mode: 0o600 } }, [second], answer("/")),
    ],
  };
}
