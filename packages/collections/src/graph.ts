import { Merged, type Node, Source, type Store } from "./nodes.ts";
import type { Collection, Dataflow, Input } from "./types.ts";

/** Collections in the order they were made. Each reads only earlier ones, so a flush is one pass. */
export class Graph implements Dataflow {
  /** How many transforms have run so far. */
  transforms = 0;
  /** Called on the first change since the last flush. */
  onDirty?: () => void;
  /** Called when a transform throws, which leaves its own key without output. */
  onError?: (collection: string, key: string, error: unknown) => void;

  /** Set by `finish`. */
  finished = false;

  private readonly nodes: Node[] = [];
  private readonly listeners = new Set<() => void>();
  /** How many of the nodes have been through a flush. */
  private primed = 0;
  private dirty = false;

  input<T>(name: string): Input<T> {
    return new Source(this, name);
  }

  merge<T>(name: string, parts: [prefix: string, part: Collection<T>][]): Collection<T> {
    return new Merged(this, name, parts as [string, Store<T>][]);
  }

  /** Brings every collection up to date and tells subscribers, until they set no further input. */
  flush(): void {
    while (this.dirty || this.primed < this.nodes.length) {
      this.dirty = false;
      for (const node of this.nodes) node.update(node.rank >= this.primed);
      this.primed = this.nodes.length;
      try {
        for (const listener of this.listeners) listener();
      } finally {
        for (const node of this.nodes) if (node.rank < this.primed) node.endFlush();
      }
    }
  }

  /** A last flush. It is quicker, since it need not record what transforms read. */
  finish(): void {
    this.finished = true;
    this.flush();
  }

  /** How many values, memberships and recorded reads the graph holds. */
  retained(): number {
    return this.nodes.reduce((sum, node) => sum + node.retained() + node.watchers.size, 0);
  }

  // The rest is for the graph's own nodes.

  add(node: Node): number {
    return this.nodes.push(node) - 1;
  }

  markDirty(): void {
    if (this.finished) throw new Error("a finished graph takes no further input");
    if (this.dirty) return;
    this.dirty = true;
    this.onDirty?.();
  }

  afterFlush(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  attempt<T>(collection: string, key: string, transform: () => T): T | undefined {
    this.transforms++;
    try {
      return transform();
    } catch (error) {
      this.onError?.(collection, key, error);
      return undefined;
    }
  }
}
