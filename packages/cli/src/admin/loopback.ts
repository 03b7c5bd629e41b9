import { type HttpServer, json, type Reply, serveHttp } from "../http.ts";
import { obstacleTo } from "../run/ports.ts";

export const ADMIN_PORT = 8082;

/** The usual port, or 0 for any free one if that is taken. */
export const usualPort = async () => ((await obstacleTo("127.0.0.1", ADMIN_PORT, "TCP")) ? 0 : ADMIN_PORT);

// A web page can point a name of its own at 127.0.0.1, but it cannot choose the Host header. Any port will do, since
// a port-forward picks its own.
const LOOPBACK_HOST = /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/i;

const POLICY = [
  "default-src 'none'",
  ...["script", "style", "img", "connect"].map((kind) => `${kind}-src 'self'`),
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  "require-trusted-types-for 'script'",
  "trusted-types 'none'",
];

const HEADERS = {
  "cache-control": "no-store",
  "content-security-policy": POLICY.join("; "),
  "cross-origin-resource-policy": "same-origin",
  "referrer-policy": "no-referrer",
};

/** A server for what shows every tenant's routes: it answers this machine only, and no other site's pages. */
export function serveOnLoopback(port: number, answer: (url: URL) => Promise<Reply>): Promise<HttpServer> {
  return serveHttp({ host: "127.0.0.1", port }, async (url, request) =>
    LOOPBACK_HOST.test(request.headers.host ?? "")
      ? { ...(await answer(url)), headers: HEADERS }
      : json({ error: "The Host header must be localhost or 127.0.0.1." }, 403),
  );
}
