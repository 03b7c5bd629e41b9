/** Where `key` is, or belongs, in a sorted list. */
function position(keys: string[], key: string): number {
  let low = 0;
  let high = keys.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (keys[middle]! < key) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Sets of keys, each kept in order so that no result depends on which came first. */
export class SortedGroups {
  private readonly groups = new Map<string, string[]>();

  get size(): number {
    return this.groups.size;
  }

  keys(): Iterable<string> {
    return this.groups.keys();
  }

  get(group: string): readonly string[] | undefined {
    return this.groups.get(group);
  }

  add(group: string, key: string): void {
    const keys = this.groups.get(group);
    if (!keys) return void this.groups.set(group, [key]);
    const at = position(keys, key);
    if (keys[at] !== key) keys.splice(at, 0, key);
  }

  remove(group: string, key: string): void {
    const keys = this.groups.get(group) ?? [];
    const at = position(keys, key);
    if (keys[at] === key) keys.splice(at, 1);
    if (keys.length === 0) this.groups.delete(group);
  }
}

/** Follows which groups each key is in. */
export class Membership {
  readonly members = new SortedGroups();
  private readonly groups = new Map<string, string[]>();

  constructor(private readonly groupsOf: (key: string) => string[]) {}

  get size(): number {
    return this.members.size + this.groups.size;
  }

  /** Returns the groups that these keys were in, or are in now. */
  update(keys: Iterable<string>): Set<string> {
    const touched = new Set<string>();
    for (const key of keys) {
      const groups = this.groupsOf(key);
      for (const group of this.groups.get(key) ?? []) {
        if (!groups.includes(group)) this.members.remove(group, key);
        touched.add(group);
      }
      for (const group of groups) {
        this.members.add(group, key);
        touched.add(group);
      }
      if (groups.length > 0) this.groups.set(key, groups);
      else this.groups.delete(key);
    }
    return touched;
  }
}
