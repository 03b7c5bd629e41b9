import type { Registry } from "prom-client";
import { type HttpServer, type Reply, serveHttp } from "../http.ts";

/** Liveness asks only whether the process answers: a restart would not bring back an API server that is away. */
export function startHealth(port: number, isReady: () => boolean, registry: Registry): Promise<HttpServer> {
  return serveHttp({ port }, async ({ pathname }): Promise<Reply> => {
    switch (pathname) {
      case "/healthz":
        return { body: "ok\n" };
      case "/readyz":
        return isReady() ? { body: "ok\n" } : { status: 503, body: "not serving xDS\n" };
      case "/metrics":
        return { type: registry.contentType, body: await registry.metrics() };
      default:
        return { status: 404, body: "Try /healthz, /readyz or /metrics.\n" };
    }
  });
}
