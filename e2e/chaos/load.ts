import { Agent } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { ask } from "../support/traffic.ts";

const PAUSE_MS = 100;

export interface Target {
  address: string;
  url: string;
  backend: string;
}

/** Asks each target, on a kept-alive connection and on fresh ones, until the signal fires. */
export async function keepLoad(targets: Target[], signal: AbortSignal, onFailure: (failure: string) => void) {
  const keptAlive = new Agent({ keepAlive: true });
  let requests = 0;
  const client = async ({ address, url, backend }: Target, agent: Agent | false) => {
    for (; !signal.aborted; requests++) {
      const answer = await ask(address, url, { agent, seconds: 15 }).catch(String);
      if (answer !== backend) onFailure(`${url} at ${address}, ${agent ? "kept alive" : "fresh"}: ${answer}`);
      await sleep(PAUSE_MS);
    }
  };
  await Promise.all(targets.flatMap((target) => [client(target, keptAlive), client(target, false)]));
  keptAlive.destroy();
  return requests;
}
