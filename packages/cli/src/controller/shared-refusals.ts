import { CONFIG_MAPS, digest, pathOf, Reflector, tolerate, WorkQueue } from "@fairlead/kube";
import { fingerprint, type Inputs, type Refusal, refusalKey } from "@fairlead/translate";
import { z } from "zod";
import { objectById } from "../serve.ts";
import { type Home, OWN_LABELS, parseLeniently } from "./home.ts";

// Together these keep the ConfigMap under its limit of 1 MiB. A refusal past them holds on the replica that saw it.
const MOST_ENTRIES = 500;
const LONGEST_MESSAGE = 1000;
const PRUNE_MS = 30_000;

const entrySchema = z.object({ object: z.string(), proxy: z.string(), fingerprint: z.string(), message: z.string() });

function refusalsIn(data: Record<string, string> = {}): Map<string, Refusal> {
  const entries = Object.values(data).flatMap((text) => entrySchema.safeParse(parseLeniently(text)).data ?? []);
  return new Map(entries.map((refusal) => [refusalKey(refusal), refusal]));
}

/** Envoy's refusals, in a ConfigMap that the replica who sees one writes and that all read. */
export class SharedRefusals {
  private recorded = new Map<string, Refusal>();
  private readonly unrecorded = new Map<string, Refusal>();
  private resourceVersion?: string;
  private readonly queue: WorkQueue;
  private readonly name: string;

  constructor(
    private readonly home: Home,
    private readonly inputs: Inputs,
  ) {
    this.name = `${home.name}-refusals`;
    const work = this.write.bind(this);
    this.queue = new WorkQueue({ task: "record Envoy's refusals", concurrency: 1, log: home.cluster.log, work });
  }

  /** Resolves once the recorded refusals are in the pipeline. */
  load(): Promise<void> {
    const { cluster, namespace } = this.home;
    this.queue.run(cluster.signal, []);
    return new Reflector(cluster, {
      path: pathOf(CONFIG_MAPS, { namespace }),
      fieldSelector: `metadata.name=${this.name}`,
      project: (configMap) => configMap,
      onChange: (_, configMap) => {
        const before = this.recorded;
        this.recorded = refusalsIn(configMap?.data);
        this.resourceVersion = configMap?.metadata.resourceVersion;
        for (const id of [...before.keys(), ...this.recorded.keys()]) {
          if (this.unrecorded.get(id)?.fingerprint === this.recorded.get(id)?.fingerprint) this.unrecorded.delete(id);
          this.inputs.refusals.set(id, this.unrecorded.get(id) ?? this.recorded.get(id));
        }
        if (this.unrecorded.size > 0) this.queue.add(this.name);
      },
    }).synced;
  }

  record(refusal: Refusal): void {
    this.unrecorded.set(refusalKey(refusal), refusal);
    this.queue.add(this.name);
  }

  /** From now on, drops the refusals of objects that have changed or gone, and of proxies that have gone. Call once every object is in. */
  prune(): void {
    setInterval(() => this.queue.add(this.name), PRUNE_MS).unref();
  }

  private holds(refusal: Refusal): boolean {
    const [object, owner] = [refusal.object, refusal.proxy ?? ""].map((id) => objectById({ inputs: this.inputs }, id));
    return owner !== undefined && object !== undefined && fingerprint(object) === refusal.fingerprint;
  }

  private async write(name: string, signal: AbortSignal): Promise<void> {
    const { cluster, namespace } = this.home;
    for (const [id, refusal] of this.unrecorded) {
      if (this.holds(refusal)) continue;
      this.unrecorded.delete(id);
      this.inputs.refusals.set(id, this.recorded.get(id));
    }
    const stale = [...this.recorded].filter(([, refusal]) => !this.holds(refusal));
    const fresh = [...this.unrecorded].slice(0, Math.max(0, MOST_ENTRIES - this.recorded.size + stale.length));
    const data: Record<string, string | null> = {};
    for (const [id] of stale) data[digest(id)] = null;
    for (const [id, refusal] of fresh) {
      data[digest(id)] = JSON.stringify({ ...refusal, message: refusal.message.slice(0, LONGEST_MESSAGE) });
    }
    if (Object.keys(data).length === 0) return;
    const { resourceVersion } = this;
    const body = { metadata: { name, labels: OWN_LABELS, resourceVersion }, data };
    const written = resourceVersion
      ? cluster.client.patch(pathOf(CONFIG_MAPS, { namespace, name }), body, { signal })
      : cluster.client.create(pathOf(CONFIG_MAPS, { namespace }), body, { signal });
    // After a conflict the watch brings the other replica's write, and we go again.
    await written.catch(tolerate(409));
  }
}
