import http from "node:http";
import https from "node:https";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import type { Route } from "./objects.ts";

export interface Entrance {
  address: string;
  http: number;
  https: number;
}

/** Status 0 is no answer at all. */
export interface Answer {
  status: number;
  body: string;
}

const TIMEOUT_MS = 10_000;
const agent = new http.Agent({ keepAlive: true });

function send(client: typeof http | typeof https, options: https.RequestOptions): Promise<Answer> {
  return new Promise<Answer>((resolve, reject) => {
    const request = client.get({ ...options, timeout: TIMEOUT_MS }, (response) => {
      resolve(text(response).then((body) => ({ status: response.statusCode!, body })));
    });
    request.on("error", reject).on("timeout", () => request.destroy());
  }).catch((error: Error) => ({ status: 0, body: error.message }));
}

/** On a kept-alive connection. */
export function get({ address, http: port }: Omit<Entrance, "https">, { host, path }: Pick<Route, "host" | "path">) {
  return send(http, { host: address, port, path, headers: { host }, agent });
}

/** On a new connection, which fails unless `ca` signed the host's certificate. */
export function getSecurely({ address, https: port }: Entrance, { host, path }: Route, ca: string) {
  return send(https, { host: address, port, path, headers: { host }, servername: host, ca, agent: false });
}

/** Polls every millisecond at first. A long wait polls less often, and is still right to 2%. */
export async function until<T>(what: string, attempt: () => Promise<T | false | undefined>, seconds = 180): Promise<T> {
  const began = performance.now();
  for (;;) {
    const result = await attempt();
    if (result) return result;
    const waited = performance.now() - began;
    if (waited > seconds * 1000) throw new Error(`gave up waiting for ${what}`);
    await sleep(Math.max(1, waited / 50));
  }
}
