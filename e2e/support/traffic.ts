import { spawn } from "node:child_process";
import { once } from "node:events";
import { Agent, get, type IncomingMessage } from "node:http";
import { text } from "node:stream/consumers";
import { expect } from "@jest/globals";
import { eventually } from "./cluster.ts";

/** Asks `address` for `url`. Gives the name of the backend that answered, or else the status code. */
export async function ask(
  address: string,
  url: string,
  { agent = false as Agent | false, seconds = 5, auth = "" } = {},
): Promise<string | number> {
  const { host, port, pathname, search } = new URL(url);
  const signal = AbortSignal.timeout(seconds * 1000);
  const response = await new Promise<IncomingMessage>((resolve, reject) =>
    get({ host: address, port, path: pathname + search, headers: { host }, agent, signal, auth }, resolve).on(
      "error",
      reject,
    ),
  );
  const body = await text(response);
  return response.statusCode === 200 ? JSON.parse(body).pod : response.statusCode!;
}

export function untilAnswer(address: string, url: string, answer: string | number) {
  return eventually(async () => expect(await ask(address, url)).toBe(answer));
}

/** Keeps asking, on kept-alive and on fresh connections, while `change` runs. Gives the distinct answers and errors. */
export async function underLoad(address: string, url: string, change: () => Promise<unknown>) {
  const outcomes = new Set();
  const keptAlive = new Agent({ keepAlive: true });
  let running = true;
  const clients = [keptAlive, keptAlive, false as const].map(async (agent) => {
    while (running) outcomes.add(await ask(address, url, { agent }).catch(String));
  });
  try {
    await change();
  } finally {
    running = false;
    await Promise.all(clients);
    keptAlive.destroy();
  }
  return [...outcomes];
}

/** Runs `use` with a local port that `kubectl port-forward` joins to a port of `target`. */
export async function forwarded<T>(
  namespace: string,
  target: string,
  port: number,
  use: (local: number) => Promise<T>,
) {
  const forward = spawn("kubectl", ["port-forward", "-n", namespace, target, `:${port}`]);
  try {
    const ended = once(forward, "exit").then(() => Promise.reject(new Error(`port-forward to ${target} ended`)));
    const [line] = await Promise.race([once(forward.stdout, "data"), ended]);
    return await use(Number(/:(\d+) ->/.exec(line)![1]));
  } finally {
    forward.kill();
  }
}
