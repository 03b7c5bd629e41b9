import { equal } from "@fairlead/collections";
import { digest, type LiveObject, pathOf, Reflector, SECRETS, WorkQueue } from "@fairlead/kube";
import type { GoodValue } from "@fairlead/translate";
import type { Pipeline } from "../pipeline.ts";
import { fromBase64, type Home, OWN_LABELS, parseLeniently, toBase64 } from "./home.ts";

const SAVED_BY = "fairlead.dev/saved-by";

interface Saved {
  key: string;
  value: GoodValue;
  uid?: string;
}

function savedIn({ data, metadata }: LiveObject): Saved | undefined {
  const value = parseLeniently(fromBase64(data?.value)) as GoodValue | undefined;
  return value && { key: fromBase64(data?.key), value, uid: metadata.uid };
}

/** Keeps last good values in Secrets, one each, so that every replica and a fresh start fall back alike. */
export class SavedValues {
  /** By the Secret's name. */
  private readonly saved = new Map<string, Saved>();
  private readonly queue: WorkQueue;
  private term = AbortSignal.abort();
  private flushed = false;

  constructor(
    private readonly home: Home,
    private readonly pipeline: Pick<Pipeline, "inputs" | "model">,
  ) {
    const work = this.save.bind(this);
    this.queue = new WorkQueue({ task: "save a last good value", concurrency: 4, log: home.cluster.log, work });
    pipeline.model.goodValues.subscribe((changes) => {
      for (const key of changes.keys()) this.changed(key);
    });
  }

  /** Resolves once the saved values are in the pipeline. Call before its first flush. */
  load(): Promise<void> {
    return new Reflector(this.home.cluster, {
      path: pathOf(SECRETS, { namespace: this.home.namespace }),
      labelSelector: `${SAVED_BY}=${this.home.name}`,
      project: savedIn,
      onChange: (path, saved) => {
        const name = path.slice(path.indexOf("/") + 1);
        const key = (saved ?? this.saved.get(name))?.key;
        if (saved) this.saved.set(name, saved);
        else this.saved.delete(name);
        if (key === undefined) return;
        if (this.flushed) this.changed(key);
        else this.pipeline.inputs.lastGood.set(key, saved?.value);
      },
    }).synced;
  }

  /** Forgets the values whose source went while no controller ran. Call after the first flush. */
  forgetAbsent(): void {
    const { inputs, model } = this.pipeline;
    this.flushed = true;
    for (const { key } of this.saved.values()) if (!model.goodValues.get(key)) inputs.lastGood.set(key, undefined);
  }

  /** Writes until the signal fires. */
  run(term: AbortSignal): void {
    this.term = term;
    const current = [...this.pipeline.model.goodValues.entries()].map(([key]) => key);
    this.queue.run(term, new Set([...current, ...[...this.saved.values()].map(({ key }) => key)]));
  }

  private nameOf(key: string): string {
    return `${this.home.name}-good-${digest(key)}`;
  }

  /** While a value is invalid, the leader's memory decides what to fall back on, and the others follow its Secret. */
  private changed(key: string): void {
    const { inputs, model } = this.pipeline;
    const current = model.goodValues.get(key);
    if (current && !current.value && (this.term.aborted || !inputs.lastGood.get(key))) {
      const saved = this.saved.get(this.nameOf(key));
      if (saved) inputs.lastGood.set(key, saved.value);
    }
    this.queue.add(key);
  }

  private toSave(key: string): GoodValue | undefined {
    const current = this.pipeline.model.goodValues.get(key);
    if (!current) return undefined;
    if (!current.value) return this.pipeline.inputs.lastGood.get(key);
    // A private key is copied only for as long as its own Secret is broken.
    return current.value.type === "certificate" ? undefined : current.value;
  }

  private async save(key: string, signal: AbortSignal): Promise<void> {
    const { cluster, namespace } = this.home;
    const name = this.nameOf(key);
    const path = pathOf(SECRETS, { namespace, name });
    const saved = this.saved.get(name);
    const value = this.toSave(key);
    if (!value) return saved && cluster.client.delete(path, saved.uid, { signal });
    const text = JSON.stringify(value);
    if (equal(JSON.parse(text), saved?.value)) return;
    const secret = {
      apiVersion: "v1",
      kind: "Secret",
      metadata: { name, labels: { ...OWN_LABELS, [SAVED_BY]: this.home.name } },
      type: "fairlead.dev/last-good",
      data: { key: toBase64(key), value: toBase64(text) },
    };
    await cluster.client.apply(path, secret, { signal });
  }
}
