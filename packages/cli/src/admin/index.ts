import type { HttpServer, Reply } from "../http.ts";
import type { AdminContext } from "./context.ts";
import { serveOnLoopback } from "./loopback.ts";
import { pageFile } from "./page.ts";

/** The admin API and the dashboard. The API's code is loaded by the first request for it. */
export function startAdmin({ port, ...context }: AdminContext & { port: number }): Promise<HttpServer> {
  let api: Promise<(url: URL) => Promise<Reply>> | undefined;
  return serveOnLoopback(port, async (url) => {
    if (!url.pathname.startsWith("/api")) return pageFile(url.pathname);
    api ??= import("./api.ts").then(({ createApi }) => createApi(context));
    return (await api)(url);
  });
}
