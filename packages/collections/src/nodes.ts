import { equal } from "./equal.ts";
import type { Graph } from "./graph.ts";
import { Groups } from "./groups.ts";
import { Run, Watchers } from "./reads.ts";
import type { Changes, Collection, Index, Input, Reader } from "./types.ts";

type GroupsOf<T> = (value: T, key: string) => Iterable<string>;
type Transform<T, U> = (value: T, read: Reader, key: string) => U;

/** A step of the graph that holds a value for each key. */
export abstract class Node<T = unknown> {
  readonly rank: number;
  readonly watchers = new Watchers();
  /** The keys that changed in this flush. In the node's first, all that it holds is new, and no list is kept. */
  private changed?: Set<string>;

  constructor(
    readonly graph: Graph,
    readonly name: string,
  ) {
    this.rank = graph.add(this);
  }

  abstract get(key: string): T | undefined;
  abstract keys(): Iterable<string>;
  /** How many things it remembers, to show that deleted objects leave nothing behind. */
  abstract retained(): number;
  /** Catches up with earlier nodes. The first time, all that they hold is new to it. */
  abstract update(first: boolean): void;

  /** The keys that a later node has to look at in its `update`. */
  news(first: boolean): Iterable<string> {
    return first || !this.changed ? this.keys() : this.changed;
  }

  endFlush(): void {
    if (this.changed?.size !== 0) this.changed = new Set();
  }

  protected touch(key: string): void {
    if (!this.changed || this.changed.has(key)) return;
    this.changed.add(key);
    this.watchers.invalidate(key);
  }

  map<U>(name: string, transform: Transform<T, U | undefined>): Collection<U> {
    return new Mapped(this, name, transform);
  }
}

export abstract class Store<T> extends Node<T> implements Collection<T> {
  private readonly values = new Map<string, T>();

  get(key: string): T | undefined {
    return this.values.get(key);
  }

  keys(): Iterable<string> {
    return this.values.keys();
  }

  entries(): Iterable<[string, T]> {
    return this.values.entries();
  }

  retained(): number {
    return this.values.size;
  }

  flatMap<U>(name: string, transform: Transform<T, Iterable<[string, U]>>): Collection<U> {
    return new FlatMapped(this, name, transform);
  }

  index(name: string, groupsOf: GroupsOf<T>): Index<T> {
    return new Grouped(this, name, groupsOf);
  }

  count(name: string, groupsOf: GroupsOf<T>): Collection<number> {
    return new Counted(new Grouped(this, name, groupsOf));
  }

  subscribe(listener: (changes: Changes<T>) => void): () => void {
    return this.graph.afterFlush(() => {
      const changes = new Map<string, T | undefined>();
      for (const key of this.news(false)) changes.set(key, this.get(key));
      if (changes.size > 0) listener(changes);
    });
  }

  /** An equal value stops here. */
  protected put(key: string, value: T | undefined): void {
    if (equal(this.values.get(key), value)) return;
    if (value === undefined) this.values.delete(key);
    else this.values.set(key, value);
    this.touch(key);
  }
}

export class Source<T> extends Store<T> implements Input<T> {
  private readonly pending = new Map<string, T | undefined>();

  set(key: string, value: T | undefined): void {
    if (!this.pending.has(key) && equal(this.get(key), value)) return;
    this.pending.set(key, value);
    this.graph.markDirty();
  }

  update(): void {
    for (const [key, value] of this.pending) this.put(key, value);
    this.pending.clear();
  }
}

export class Merged<T> extends Store<T> {
  constructor(
    graph: Graph,
    name: string,
    private readonly parts: [prefix: string, part: Store<T>][],
  ) {
    super(graph, name);
  }

  update(first: boolean): void {
    for (const [prefix, part] of this.parts) {
      for (const key of part.news(first)) this.put(prefix + key, this.winner(prefix + key));
    }
  }

  private winner(key: string): T | undefined {
    for (const [prefix, part] of this.parts) {
      const value = key.startsWith(prefix) ? part.get(key.slice(prefix.length)) : undefined;
      if (value !== undefined) return value;
    }
    return undefined;
  }
}

/** Runs a transform for each key of its source, and again when the key or anything that the run read changes. */
abstract class Derived<T, Output, U> extends Store<U> {
  private readonly runs = new Map<string, Run>();
  private readonly stale = new Set<string>();

  constructor(
    private readonly source: Node<T>,
    name: string,
    private readonly transform: Transform<T, Output>,
  ) {
    super(source.graph, name);
  }

  protected abstract emit(key: string, output: Output | undefined): void;

  override retained(): number {
    return super.retained() + this.runs.size;
  }

  update(first: boolean): void {
    for (const key of this.source.news(first)) this.stale.add(key);
    if (this.stale.size === 0) return;
    for (const key of this.stale) {
      this.runs.get(key)?.forget();
      this.runs.delete(key);
      const value = this.source.get(key);
      this.emit(key, value === undefined ? undefined : this.run(key, value));
    }
    this.stale.clear();
  }

  private run(key: string, value: T): Output | undefined {
    const run = new Run(key, this.stale);
    const read = <V>(node: Node<V>, wanted: string) => {
      if (node.rank >= this.rank) throw new Error(`${this.name} may not read ${node.name}, which comes after it`);
      if (!this.graph.finished) run.record(node.watchers, wanted);
      return node.get(wanted);
    };
    const reader: Reader = {
      get: <V>(collection: Collection<V>, wanted: string) => read(collection as Store<V>, wanted),
      group: <V>(index: Index<V>, group: string) => read(index as Grouped<V>, group) ?? [],
    };
    const output = this.graph.attempt(this.name, key, () => this.transform(value, reader, key));
    if (run.seal()) this.runs.set(key, run);
    return output;
  }
}

class Mapped<T, U> extends Derived<T, U | undefined, U> {
  protected emit(key: string, output: U | undefined): void {
    this.put(key, output);
  }
}

class FlatMapped<T, U> extends Derived<T, [string, U][], U> {
  /** By entry key, what each source key gave. */
  private readonly offers = new Groups<U>();

  constructor(source: Node<T>, name: string, transform: Transform<T, Iterable<[string, U]>>) {
    super(source, name, (value, read, key) => [...transform(value, read, key)]);
  }

  override retained(): number {
    return super.retained() + this.offers.size;
  }

  protected emit(source: string, output: [string, U][] = []): void {
    const given = new Map<string, U>();
    for (const [key, value] of output) if (!given.has(key)) given.set(key, value);
    this.offers.assign(source, given, (key) => {
      const [first] = this.offers.get(key);
      this.put(key, first?.value);
      // The stored value may be an older, equal one. Holding the same one keeps a single copy alive.
      if (first) first.value = this.get(key)!;
    });
  }
}

class Grouped<T> extends Node<T[]> implements Index<T> {
  private readonly groups = new Groups<T>();

  constructor(
    private readonly source: Store<T>,
    name: string,
    private readonly groupsOf: GroupsOf<T>,
  ) {
    super(source.graph, name);
  }

  get(group: string): T[] | undefined {
    return this.sizeOf(group) ? this.members(group) : undefined;
  }

  sizeOf(group: string): number | undefined {
    return this.groups.get(group).length || undefined;
  }

  members(group: string): T[] {
    return this.groups.get(group).map(({ value }) => value);
  }

  keys(): Iterable<string> {
    return this.groups.names();
  }

  retained(): number {
    return this.groups.size;
  }

  update(first: boolean): void {
    for (const key of this.source.news(first)) {
      const value = this.source.get(key);
      const memberships = new Map<string, T>();
      if (value !== undefined) {
        const groups = this.graph.attempt(this.name, key, () => [...this.groupsOf(value, key)]);
        for (const group of groups ?? []) memberships.set(group, value);
      }
      this.groups.assign(key, memberships, (group) => this.touch(group));
    }
  }
}

class Counted<T> extends Store<number> {
  constructor(private readonly groups: Grouped<T>) {
    super(groups.graph, groups.name);
  }

  update(first: boolean): void {
    for (const group of this.groups.news(first)) this.put(group, this.groups.sizeOf(group));
  }
}
