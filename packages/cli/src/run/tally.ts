import type { Collection } from "@fairlead/collections";

/** The distinct items in a collection's lists, and which of them came or went since one last asked. */
export class Tally<T> {
  private readonly lists = new Map<string, T[]>();
  private readonly counts = new Map<string, number>();
  private readonly touched = new Map<string, { item: T; existed: boolean }>();

  constructor(private readonly identify: (item: T) => string) {}

  get size(): number {
    return this.counts.size;
  }

  follow<V>(collection: Collection<V>, itemsOf: (value: V) => T[]): this {
    collection.subscribe((changes) => {
      for (const [key, value] of changes) this.set(key, value === undefined ? [] : itemsOf(value));
    });
    return this;
  }

  set(key: string, items: T[]): void {
    for (const item of this.lists.get(key) ?? []) this.count(item, -1);
    for (const item of items) this.count(item, +1);
    if (items.length > 0) this.lists.set(key, items);
    else this.lists.delete(key);
  }

  takeChanges(): { came: T[]; went: T[] } {
    const changed = [...this.touched]
      .filter(([id, { existed }]) => existed !== this.counts.has(id))
      .map(([, one]) => one);
    this.touched.clear();
    return {
      came: changed.filter(({ existed }) => !existed).map(({ item }) => item),
      went: changed.filter(({ existed }) => existed).map(({ item }) => item),
    };
  }

  private count(item: T, change: number): void {
    const id = this.identify(item);
    if (!this.touched.has(id)) this.touched.set(id, { item, existed: this.counts.has(id) });
    const count = (this.counts.get(id) ?? 0) + change;
    if (count > 0) this.counts.set(id, count);
    else this.counts.delete(id);
  }
}
