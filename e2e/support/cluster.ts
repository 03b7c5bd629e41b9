import { execFile } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";

async function run(program: string, args: string[], input?: string): Promise<string> {
  const running = promisify(execFile)(program, args, { maxBuffer: 2 ** 26 });
  running.child.stdin!.end(input);
  return (await running).stdout;
}

export const helm = (...args: string[]) => run("helm", args);
export const kubectl = (...args: string[]) => run("kubectl", args);

/** kubectl in one namespace, with any further flags such as `--as`. */
export class Kubectl {
  private readonly flags: string[];

  constructor(
    readonly namespace: string,
    ...flags: string[]
  ) {
    this.flags = ["--namespace", namespace, ...flags];
  }

  run(...args: string[]) {
    return kubectl(...this.flags, ...args);
  }

  apply(...objects: object[]) {
    const list = JSON.stringify({ apiVersion: "v1", kind: "List", items: objects });
    return run("kubectl", [...this.flags, "apply", "-f", "-"], list);
  }

  async get(kind: string, name: string) {
    return JSON.parse(await this.run("get", kind, name, "-o", "json"));
  }

  async list(kinds: string, selector = "") {
    return JSON.parse(await this.run("get", kinds, "--selector", selector, "-o", "json")).items;
  }

  patch(kind: string, name: string, change: object) {
    return this.run("patch", kind, name, "--type", "merge", "--patch", JSON.stringify(change));
  }

  /** The identity and restart count of each pod that is not on its way out. */
  async pods(selector: string) {
    return (await this.list("pods", selector))
      .filter(({ metadata }) => !metadata.deletionTimestamp)
      .map(({ metadata, status }) => ({ uid: metadata.uid, restarts: status.containerStatuses?.[0].restartCount }));
  }

  /** Replaces a Deployment's pods, and waits until the old ones are gone. */
  async restart(deployment: string) {
    const { matchLabels } = (await this.get("deployment", deployment)).spec.selector;
    const selector = Object.entries<string>(matchLabels).map(([key, value]) => `${key}=${value}`);
    const old = (await this.list("pods", selector.join())).map(({ metadata }) => `pod/${metadata.name}`);
    await this.run("rollout", "restart", `deployment/${deployment}`);
    await this.run("rollout", "status", `deployment/${deployment}`, "--timeout=60s");
    await this.run("wait", "--for=delete", ...old, "--timeout=60s");
  }
}

/** Retries `check` until it stops throwing, and gives its result, or at the deadline its last error. */
export async function eventually<T>(check: () => Promise<T>, seconds = 45): Promise<T> {
  const deadline = Date.now() + seconds * 1000;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(250);
    }
  }
}
