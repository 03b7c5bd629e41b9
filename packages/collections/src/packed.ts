/** A list that mostly has one item, which then stands for it: an array costs more memory than the item's place in a map. */
export type Packed<T> = T | T[];

export function packed<T>(items: T[]): Packed<T> {
  return items.length === 1 ? items[0]! : items;
}

export function listOf<T>(items: Packed<T> | undefined): T[] {
  if (items === undefined) return [];
  return Array.isArray(items) ? items : [items];
}
