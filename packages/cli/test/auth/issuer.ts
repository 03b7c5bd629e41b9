import { generateKeyPairSync, sign } from "node:crypto";
import { once } from "node:events";
import * as http from "node:http";
import * as https from "node:https";
import { text } from "node:stream/consumers";
import { type Certificate, freePort } from "@fairlead/testing";

const encoded = (value: object) => Buffer.from(JSON.stringify(value)).toString("base64url");

export function signingKey(alg: "ES256" | "RS256" | "EdDSA" = "ES256") {
  const { publicKey, privateKey } = {
    ES256: () => generateKeyPairSync("ec", { namedCurve: "P-256" }),
    RS256: () => generateKeyPairSync("rsa", { modulusLength: 2048 }),
    EdDSA: () => generateKeyPairSync("ed25519"),
  }[alg]();
  return {
    jwks: { keys: [{ ...publicKey.export({ format: "jwk" }), alg }] },
    sign(claims: object) {
      const signed = `${encoded({ alg })}.${encoded({ exp: Math.floor(Date.now() / 1000) + 3600, ...claims })}`;
      const key = { key: privateKey, dsaEncoding: "ieee-p1363" as const };
      return `${signed}.${sign(alg === "EdDSA" ? null : "sha256", Buffer.from(signed), key).toString("base64url")}`;
    },
  };
}

export const DISCOVERY = "/.well-known/openid-configuration";

/** A server of fixed answers, with an issuer's metadata to begin with. An answer is JSON, or a status. */
export async function startIssuer(certificate?: Certificate) {
  const port = await freePort();
  const url = certificate ? `https://localhost:${port}` : `http://127.0.0.1:${port}`;
  const metadata = { issuer: url, authorization_endpoint: `${url}/login`, token_endpoint: `${url}/token` };
  const answers: Record<string, object | number> = { [DISCOVERY]: metadata };
  const asked: { path: string; authorization?: string; body: URLSearchParams }[] = [];
  const server = certificate ? https.createServer(certificate) : http.createServer();
  server.on("request", async (request, response) => {
    const { url: path = "", headers } = request;
    asked.push({ path, authorization: headers.authorization, body: new URLSearchParams(await text(request)) });
    const answer = answers[path] ?? 404;
    if (typeof answer === "number") response.writeHead(answer, { location: "/elsewhere" }).end();
    else response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(answer));
  });
  const start = () => once(server.listen(port, "127.0.0.1"), "listening");
  await start();
  return { url, port, metadata, answers, asked, start, stop: () => server.close().closeAllConnections() };
}

export type Issuer = Awaited<ReturnType<typeof startIssuer>>;
