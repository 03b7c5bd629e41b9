import type { Problem } from "@fairlead/api";
import { tolerate } from "../client/client.ts";
import { pathOf } from "../client/resources.ts";
import { digest } from "../digest.ts";
import type { Cluster } from "../watch/reflector.ts";
import { WorkQueue } from "../work-queue.ts";

const EVENTS = { group: "", version: "v1", plural: "events" };
const MESSAGE_LIMIT = 1024;

/** An Ingress has no conditions, so each of its problems becomes an Event. The name makes a second write impossible. */
export class IngressEvents {
  private readonly groups = new Map<string, { problems: Problem[]; written: Set<string> }>();
  private readonly queue: WorkQueue;

  constructor(
    private readonly cluster: Cluster,
    private readonly uidOf: (ingress: Problem["object"]) => string | undefined,
  ) {
    // Objects that are applied together arrive one by one, and what mends itself at once needs no Event.
    const delayMs = 1000;
    const work = this.write.bind(this);
    this.queue = new WorkQueue({ task: "write an Event", concurrency: 2, delayMs, log: cluster.log, work });
  }

  /** Writes until the signal fires. */
  run(signal: AbortSignal): void {
    this.queue.run(signal, this.groups.keys());
  }

  /** Replaces one group of problems, which may concern any kind. */
  set(group: string, all: Problem[] = []): void {
    const problems = all.filter(({ object }) => object.kind === "Ingress");
    if (problems.length === 0) return void this.groups.delete(group);
    // Changed in place, since a write that is under way will note its Events there.
    const known = this.groups.get(group);
    if (known) known.problems = problems;
    else this.groups.set(group, { problems, written: new Set() });
    this.queue.add(group);
  }

  private async write(key: string, signal: AbortSignal): Promise<void> {
    const group = this.groups.get(key);
    if (!group) return;
    const written = new Set<string>();
    for (const { object, reason, message } of group.problems) {
      const uid = this.uidOf(object);
      if (!uid) continue;
      const name = `${object.name.slice(0, 200).replace(/[.-]+$/, "")}.${digest([uid, reason, message])}`;
      written.add(name);
      if (group.written.has(name)) continue;
      const now = new Date().toISOString();
      const event = {
        metadata: { name },
        involvedObject: { apiVersion: "networking.k8s.io/v1", ...object, uid },
        type: "Warning",
        reason,
        message: message.slice(0, MESSAGE_LIMIT),
        source: { component: "fairlead" },
        firstTimestamp: now,
        lastTimestamp: now,
        count: 1,
      };
      const path = pathOf(EVENTS, { namespace: object.namespace });
      await this.cluster.client.create(path, event, { signal }).catch(tolerate(409));
    }
    group.written = written;
  }
}
