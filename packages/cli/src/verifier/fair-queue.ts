/** How many may wait: for one user, for one file of users, and in all. */
const MOST = { user: 4, file: 32, all: 512 };

/** Takes the first entry, and puts it last unless `isSpent`. */
function rotate<Lane, Item>(lanes: Map<string, Lane>, take: (lane: Lane) => Item, isSpent: (lane: Lane) => boolean) {
  for (const [key, lane] of lanes) {
    const item = take(lane);
    lanes.delete(key);
    if (!isSpent(lane)) lanes.set(key, lane);
    return item;
  }
  return undefined;
}

/** A bounded queue in which files take turns, and so do the users of each: a flood delays little but its own target. */
export class FairQueue<T> {
  private readonly files = new Map<string, Map<string, T[]>>();
  private size = 0;

  /** False when there is no room. */
  add(file: string, user: string, item: T): boolean {
    const users = this.files.get(file) ?? new Map<string, T[]>();
    const own = users.get(user) ?? [];
    const ofFile = [...users.values()].flat().length;
    if (own.length >= MOST.user || ofFile >= MOST.file || this.size >= MOST.all) return false;
    this.files.set(file, users.set(user, [...own, item]));
    this.size++;
    return true;
  }

  take(): T | undefined {
    if (this.size > 0) this.size--;
    const takeFrom = (users: Map<string, T[]>) =>
      rotate(
        users,
        (items) => items.shift(),
        (items) => items.length === 0,
      );
    return rotate(this.files, takeFrom, (users) => users.size === 0);
  }
}
