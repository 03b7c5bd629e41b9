import { listOf, type Packed, packed } from "./packed.ts";

interface Member<T> {
  key: string;
  value: T;
}

/** Where `key` is, or belongs, in a sorted list. */
function position(members: Member<unknown>[], key: string): number {
  let low = 0;
  let high = members.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (members[middle]!.key < key) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The values that keys have put into groups. A group is in the order of its keys, whichever came first. */
export class Groups<T> {
  private readonly members = new Map<string, Packed<Member<T>>>();
  private readonly groupsOfKeys = new Map<string, Packed<string>>();

  get size(): number {
    return this.members.size + this.groupsOfKeys.size;
  }

  names(): Iterable<string> {
    return this.members.keys();
  }

  get(group: string): readonly Member<T>[] {
    return listOf(this.members.get(group));
  }

  /** Replaces all that a key has put in, and calls back with each group that it was in or is in now. */
  assign(key: string, values: Map<string, T>, onTouched: (group: string) => void): void {
    for (const group of listOf(this.groupsOfKeys.get(key))) {
      if (values.has(group)) continue;
      this.remove(group, key);
      onTouched(group);
    }
    for (const [group, value] of values) {
      this.add(group, { key, value });
      onTouched(group);
    }
    if (values.size > 0) this.groupsOfKeys.set(key, packed([...values.keys()]));
    else this.groupsOfKeys.delete(key);
  }

  private add(group: string, member: Member<T>): void {
    const members = listOf(this.members.get(group));
    const at = position(members, member.key);
    members.splice(at, members[at]?.key === member.key ? 1 : 0, member);
    this.members.set(group, packed(members));
  }

  private remove(group: string, key: string): void {
    const members = listOf(this.members.get(group));
    members.splice(position(members, key), 1);
    if (members.length === 0) this.members.delete(group);
  }
}
