import { type HttpServer, json, type Reply, serveHttp } from "../http.ts";
import type { AdminContext } from "./context.ts";
import { listProblems } from "./problems.ts";

const ROUTES: Record<string, (context: AdminContext, query: URLSearchParams) => Reply | Promise<Reply>> = {
  "/api/v1/problems": ({ pipeline }) => json(listProblems(pipeline.model)),
};

// A web page can point a name of its own at 127.0.0.1, but it cannot choose the Host header. Any port will do, since
// a port-forward picks its own.
const LOOPBACK_HOST = /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/i;

/** The admin API. It shows every tenant's routes, so it listens on loopback only. */
export function startAdmin({ port, ...context }: AdminContext & { port: number }): Promise<HttpServer> {
  return serveHttp({ host: "127.0.0.1", port }, (url, request) => {
    if (!LOOPBACK_HOST.test(request.headers.host ?? "")) {
      return json({ error: "The Host header must be localhost or 127.0.0.1." }, 403);
    }
    const route = ROUTES[url.pathname];
    return route ? route(context, url.searchParams) : json({ error: "No such path.", paths: Object.keys(ROUTES) }, 404);
  });
}
