import type { Collection, Dataflow, Index, Input, Reader } from "@fairlead/collections";

type Entries<T> = [string, T][];
type GroupsOf<T> = (value: T, key: string) => Iterable<string>;

const read: Reader = {
  get: (collection, key) => collection.get(key),
  group: (index, group) => index.members(group),
};

/** The first entry for each key, in the order of the keys. */
function firstOfEach<T>(entries: Entries<T>): Map<string, T> {
  return new Map([...new Map(entries.toReversed())].sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** Computed once, in full, from all that its source holds. */
class NaiveCollection<T> implements Input<T> {
  private readonly given: Entries<T> = [];
  private computed?: Map<string, T>;

  constructor(
    readonly graph: NaiveDataflow,
    readonly name: string,
    private readonly compute = (): Entries<T> => this.given,
  ) {}

  private get values(): Map<string, T> {
    return (this.computed ??= firstOfEach(this.compute()));
  }

  set(key: string, value: T | undefined): void {
    if (value !== undefined) this.given.push([key, value]);
  }

  get(key: string): T | undefined {
    return this.values.get(key);
  }

  entries(): Entries<T> {
    return [...this.values];
  }

  flatMap<U>(
    name: string,
    transform: (value: T, read: Reader, key: string) => Iterable<[string, U]>,
  ): NaiveCollection<U> {
    return new NaiveCollection(this.graph, name, () =>
      this.entries().flatMap(([key, value]) => [...transform(value, read, key)]),
    );
  }

  map<U>(name: string, transform: (value: T, read: Reader, key: string) => U | undefined): NaiveCollection<U> {
    return this.flatMap(name, (value, _, key): Entries<U> => {
      const output = transform(value, read, key);
      return output === undefined ? [] : [[key, output]];
    });
  }

  index(name: string, groupsOf: GroupsOf<T>): Index<T> {
    const members = (group: string) =>
      this.entries().flatMap(([key, value]) => ([...groupsOf(value, key)].includes(group) ? [value] : []));
    const groups = this.flatMap(name, (value, _, key) =>
      Array.from(groupsOf(value, key), (group): [string, T[]] => [group, members(group)]),
    );
    return { members, map: (name, transform) => groups.map(name, transform) };
  }

  count(name: string, groupsOf: GroupsOf<T>): Collection<number> {
    return this.index(name, groupsOf).map(name, (members) => members.length);
  }

  subscribe(): never {
    throw new Error("a naive collection never changes");
  }
}

/** The meaning of the collections, with nothing incremental about it. Set the inputs, read the outputs, throw it away. */
export class NaiveDataflow implements Dataflow {
  input<T>(name: string): Input<T> {
    return new NaiveCollection(this, name);
  }

  merge<T>(name: string, parts: [prefix: string, part: Collection<T>][]): Collection<T> {
    return new NaiveCollection(this, name, () =>
      parts.flatMap(([prefix, part]) =>
        Array.from(part.entries(), ([key, value]): [string, T] => [prefix + key, value]),
      ),
    );
  }
}
