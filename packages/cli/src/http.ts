import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";

export interface Reply {
  status?: number;
  type?: string;
  headers?: Record<string, string>;
  body: string;
}

export interface HttpServer {
  port: number;
  close(): Promise<void>;
}

export const json = (value: unknown, status = 200): Reply => ({
  status,
  type: "application/json",
  body: `${JSON.stringify(value)}\n`,
});

/** A server that only answers GET. Without a host it listens on every address. */
export async function serveHttp(
  address: { host?: string; port: number },
  answer: (url: URL, request: IncomingMessage) => Reply | Promise<Reply>,
): Promise<HttpServer> {
  const reply = async (request: IncomingMessage): Promise<Reply> => {
    const url = URL.parse(`http://localhost${request.url}`);
    if (!url) return json({ error: "The path is not valid." }, 400);
    if (request.method !== "GET" && request.method !== "HEAD") return json({ error: "Only GET is served." }, 405);
    return answer(url, request);
  };
  const server = createServer((request, response) => {
    void reply(request)
      .catch((error: Error) => json({ error: error.message }, 500))
      .then(({ status = 200, type = "text/plain", headers, body }) => {
        response.writeHead(status, { ...headers, "content-type": type, "x-content-type-options": "nosniff" }).end(body);
      });
  });
  await once(server.listen(address), "listening");
  return {
    port: (server.address() as AddressInfo).port,
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
