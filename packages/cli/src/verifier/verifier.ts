import { once } from "node:events";
import type { IncomingHttpHeaders, Server, ServerOptions } from "node:http";
import type { ListenOptions } from "node:net";
import { MOST_USERS_BYTES, questionIn } from "@fairlead/features/htpasswd";
import { Passwords } from "./passwords.ts";

export const SERVER_OPTIONS = {
  // The users, in base64, and all that Envoy lets a client put in `Authorization`.
  maxHeaderSize: MOST_USERS_BYTES * 2,
  // Longer than Envoy keeps an idle connection, so that it never sends a check into one that is closing.
  keepAliveTimeout: 2 * 3_600_000,
} satisfies ServerOptions;

/** Node writes headers as Latin-1. */
const asUtf8 = (text: string) => Buffer.from(text).toString("latin1");

async function answer(headers: IncomingHttpHeaders, passwords: Passwords): Promise<[number, Record<string, string>]> {
  const { users, realm, userHeader, forwardAuthorization } = questionIn(headers);
  const [, encoded = ""] = /^basic +(\S+)$/i.exec(headers.authorization ?? "") ?? [];
  const [, name = "", password = ""] = /^([^:]+):(.*)$/s.exec(Buffer.from(encoded, "base64").toString()) ?? [];
  const verdict = name ? await passwords.check(users, name, password) : "wrong";
  if (verdict === "busy") return [503, {}];
  if (verdict === "wrong") return [401, { "www-authenticate": `Basic realm="${asUtf8(realm)}"` }];
  return [
    200,
    {
      ...(userHeader && { [userHeader]: asUtf8(name) }),
      ...(!forwardAuthorization && { "x-envoy-auth-headers-to-remove": "authorization" }),
    },
  ];
}

/** Answers Envoy's checks of basic auth. Each check brings the hashes with it. Gives the function that stops it. */
export async function serveVerifier(server: Server, address: ListenOptions): Promise<() => Promise<void>> {
  const passwords = new Passwords();
  server.on("request", (request, response) => {
    answer(request.headers, passwords)
      .then(([status, headers]) => response.writeHead(status, headers).end())
      .catch(() => response.writeHead(400).end());
  });
  await once(server.listen(address), "listening");
  return async () => {
    server.close().closeAllConnections();
    await passwords.close();
  };
}
