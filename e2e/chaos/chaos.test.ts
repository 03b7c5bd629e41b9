import { randomInt } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { type Certificate, createAuthority } from "@fairlead/testing/certificates";
import { beforeAll, expect, test } from "@jest/globals";
import fc from "fast-check";
import { eventually } from "../support/cluster.ts";
import { envoyConfig } from "../support/envoy-config.ts";
import { backend, flavour } from "../support/objects.ts";
import { release } from "../support/release.ts";
import { gatewayAddress, proxyOf, Sandbox } from "../support/sandbox.ts";
import { tlsGateway, tlsSecret } from "../support/tls.ts";
import { ask, untilAnswer } from "../support/traffic.ts";
import { edits, GATEWAYS, routeWith, rule, type Step } from "./edits.ts";
import { faultRounds, rollProxies } from "./faults.ts";
import { keepLoad, type Target } from "./load.ts";

const seed = Number(process.env.CHAOS_SEED ?? randomInt(2 ** 31));
const seconds = Number(process.env.CHAOS_SECONDS ?? 600);
if (!Number.isInteger(seed) || !(seconds > 0)) throw new Error("CHAOS_SEED and CHAOS_SECONDS must be numbers.");

const EDIT_PAUSE_MS = 700;
const FAULT_PAUSE_MS = 8000;
/** An unused cluster leaves Envoy after two sweeps, 15 seconds apart. */
const REMOVAL_MS = 35_000;
const LIMIT_MS = 600_000;

const sandbox = new Sandbox("chaos");
const gatewayClass = sandbox.unique("small");
const pairs: Certificate[] = [];
const targets: Target[] = [];

const note = (text: string) => process.stderr.write(`${new Date().toISOString().slice(11, 23)} ${text}\n`);

/** A step is tried again while another fault keeps the API server away. */
async function perform(steps: Step[], pauseMs: number, signal: AbortSignal) {
  for (const step of steps) {
    if (signal.aborted) return;
    note(step.title);
    await eventually(() => step.run(), 120);
    await sleep(pauseMs);
  }
}

/** Kubernetes' own parts can take minutes to follow a restarted API server. A new backend's answer shows that they do. */
async function settle() {
  await sandbox.apply(...backend("last"), routeWith("last", "last.test", [rule("/", "last")]));
  for (const { address } of targets)
    await eventually(async () => expect(await ask(address, "http://last.test/")).toBe("last"), 180);
  await release.kubectl.run("rollout", "status", `deployment/${release.name}`, "--timeout=120s");
  await sleep(REMOVAL_MS);
}

function configs() {
  return Promise.all(
    GATEWAYS.map(async (name) => {
      const pods = await sandbox.list("pods", proxyOf(name));
      return envoyConfig(sandbox, pods.find(({ metadata }) => !metadata.deletionTimestamp).metadata.name);
    }),
  );
}

beforeAll(async () => {
  const authority = await createAuthority();
  pairs.push(await authority.issue("secure.test"), await authority.issue("secure.test"));
  await sandbox.apply(
    ...flavour(gatewayClass, { drain: { delaySeconds: 5, timeoutSeconds: 1 } }),
    ...["one", "two", "restless"].flatMap((name) => backend(name)),
    tlsSecret("secure", pairs[0]!),
    ...GATEWAYS.map((name) => tlsGateway(name, gatewayClass, ["secure"])),
    routeWith("alone", "alone.test", [rule("/", "one")]),
    routeWith("shared", "shared.test", [rule("/steady", "two")]),
  );
  for (const name of GATEWAYS) {
    const address = await gatewayAddress(sandbox, name);
    targets.push({ address, url: "http://alone.test/", backend: "one" });
    targets.push({ address, url: "http://shared.test/steady", backend: "two" });
  }
  for (const { address, url, backend } of targets) await untilAnswer(address, url, backend);
});

test(
  `${seconds} seconds of edits and faults with CHAOS_SEED=${seed} fail or misroute no request`,
  async () => {
    const plan = { seed, numRuns: Math.ceil((seconds * 1000) / EDIT_PAUSE_MS) };
    const timeUp = AbortSignal.timeout(seconds * 1000);
    const done = new AbortController();
    const failures: string[] = [];
    const load = keepLoad(targets, done.signal, (failure) => failures.push(failure) && note(`FAILED ${failure}`));
    await Promise.all([
      perform(fc.sample(edits(sandbox, gatewayClass, pairs), plan), EDIT_PAUSE_MS, timeUp),
      perform(fc.sample(faultRounds(sandbox, process.env.CHAOS_FAULT), plan).flat(), FAULT_PAUSE_MS, timeUp),
    ])
      .then(settle)
      .finally(() => done.abort());
    note(`${await load} requests, ${failures.length} failed`);
    expect(failures).toEqual([]);
  },
  seconds * 1000 + LIMIT_MS,
);

test(
  "afterwards Envoy's configuration equals that of a fresh start",
  async () => {
    const survived = await configs();
    await release.kubectl.restart(release.name);
    await Promise.all(GATEWAYS.map((name) => rollProxies(sandbox, name)));
    const fresh = await configs();
    note(`Comparing ${fresh.flatMap((config) => Object.keys(config)).length} resources`);
    for (const config of fresh) expect(JSON.stringify(config)).toContain("alone.test");
    expect(survived).toEqual(fresh);
  },
  LIMIT_MS,
);
