/** The only way for a transform to see other collections. Each read is recorded, absent keys too. */
export interface Reader {
  get<T>(collection: Collection<T>, key: string): T | undefined;
  /** The members of one group, in the order of their keys. */
  group<T>(index: Index<T>, group: string): T[];
}

/** The new value of each key that changed in a flush; undefined where it went. */
export type Changes<T> = ReadonlyMap<string, T | undefined>;

/** Values by key. Values are plain data and are never changed in place. */
export interface Collection<T> {
  readonly name: string;
  readonly graph: Dataflow;
  /** For code outside the graph. A transform uses its `Reader`. */
  get(key: string): T | undefined;
  /** For code outside the graph. */
  entries(): Iterable<[string, T]>;
  /** At most one value for each key. */
  map<U>(name: string, transform: (value: T, read: Reader, key: string) => U | undefined): Collection<U>;
  /** Any entries for each key. When several keys give the same entry key, the first of them in order wins. */
  flatMap<U>(name: string, transform: (value: T, read: Reader, key: string) => Iterable<[string, U]>): Collection<U>;
  index(name: string, groupsOf: (value: T, key: string) => Iterable<string>): Index<T>;
  /** The size of each group that has members. */
  count(name: string, groupsOf: (value: T, key: string) => Iterable<string>): Collection<number>;
  /** Calls back after each flush that changed something. Listeners run in the order they subscribed. */
  subscribe(listener: (changes: Changes<T>) => void): () => void;
}

export interface Input<T> extends Collection<T> {
  /** Takes effect at the next flush. Undefined deletes. */
  set(key: string, value: T | undefined): void;
}

export interface Index<T> {
  /** For code outside the graph. */
  members(group: string): T[];
  /** At most one value for each group that has members. */
  map<U>(name: string, transform: (members: T[], read: Reader, group: string) => U | undefined): Collection<U>;
}

export interface Dataflow {
  input<T>(name: string): Input<T>;
  /** The entries of several collections, each under a prefix. Where keys clash, the first collection wins. */
  merge<T>(name: string, parts: [prefix: string, part: Collection<T>][]): Collection<T>;
}
