import { messageOf } from "@fairlead/kube";
import type { Reply } from "../http.ts";
import { isReady, type Pod } from "./pods.ts";
import type { Tunnel } from "./tunnel.ts";

export type ReplicaAnswer = { replica: string } & ({ body: string } | { error: string });

/** The controller's pods, as they come and go. */
export class Replicas {
  private readonly tunnels = new Map<string, Promise<Tunnel>>();
  /** One replica answers for all while it can, so that the page does not flit between two views. */
  private preferred?: string;

  constructor(
    private readonly list: () => Promise<Pod[]>,
    private readonly open: (pod: string) => Promise<Tunnel>,
  ) {}

  /** The answer of the first replica that gives one. */
  async askOne(path: string): Promise<Reply> {
    const rank = (pod: Pod) => (pod.metadata.name === this.preferred ? 0 : isReady(pod) ? 1 : 2);
    const failures = [];
    for (const { metadata } of (await this.running()).sort((a, b) => rank(a) - rank(b))) {
      try {
        const reply = await this.ask(metadata.name, path);
        this.preferred = metadata.name;
        return reply;
      } catch (error) {
        failures.push(`${metadata.name}: ${messageOf(error)}`);
      }
    }
    throw new Error(failures[0] ? `No controller pod answers. ${failures[0]}` : "No controller pod is running.");
  }

  async askAll(path: string): Promise<ReplicaAnswer[]> {
    const answers = (await this.running()).map(async ({ metadata: { name: replica } }) => {
      try {
        const { status, body } = await this.ask(replica, path);
        return status === 200 ? { replica, body } : { replica, error: `status ${status}` };
      } catch (error) {
        return { replica, error: messageOf(error) };
      }
    });
    return Promise.all(answers);
  }

  private async ask(pod: string, path: string) {
    if (!this.tunnels.has(pod)) this.tunnels.set(pod, this.open(pod));
    return (await this.tunnels.get(pod)!).get(path);
  }

  private async running(): Promise<Pod[]> {
    const pods = (await this.list()).filter(({ status }) => status?.phase === "Running");
    for (const [name, tunnel] of this.tunnels) {
      if (pods.some(({ metadata }) => metadata.name === name)) continue;
      this.tunnels.delete(name);
      (await tunnel).close();
    }
    return pods;
  }
}
