import { exec } from "node:child_process";
import { promisify } from "node:util";
import fc from "fast-check";
import { eventually, kubectl } from "../support/cluster.ts";
import { release } from "../support/release.ts";
import { proxyOf, type Sandbox } from "../support/sandbox.ts";
import type { Step } from "./edits.ts";

const kill = (...which: string[]) =>
  release.kubectl.run("delete", "pod", ...which, "--force", "--grace-period=0", "--ignore-not-found");

async function killLeader() {
  const { holderIdentity } = (await release.kubectl.get("lease", release.name)).spec;
  if (holderIdentity) await kill(holderIdentity);
}

export async function rollProxies(sandbox: Sandbox, gateway: string) {
  const [{ metadata }] = await sandbox.list("deployment", proxyOf(gateway));
  await sandbox.restart(metadata.name);
}

/** Rounds that each hold every fault once, so that a short run misses none. */
export function faultRounds(sandbox: Sandbox, command: string | undefined): fc.Arbitrary<Step[]> {
  const faults: Step[] = [
    { title: "kill the leader", run: killLeader },
    { title: "kill every controller pod", run: () => kill("--selector", release.podSelector) },
    { title: "roll the proxies", run: () => rollProxies(sandbox, "rolled") },
  ];
  if (command) {
    const run = async () => {
      await promisify(exec)(command);
      await eventually(() => kubectl("get", "--raw", "/readyz"), 120);
    };
    faults.push({ title: "run CHAOS_FAULT", run });
  }
  return fc.shuffledSubarray(faults, { minLength: faults.length });
}
