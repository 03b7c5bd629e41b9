import type { Collection } from "./types.ts";

/**
 * The entries of several collections. From a list they keep their keys; from a record each gets `<name>/` in front.
 */
export function merge<T>(name: string, parts: Collection<T>[] | Record<string, Collection<T>>): Collection<T> {
  const prefixed = Object.entries(parts).map(([prefix, part]): [string, Collection<T>] => [
    Array.isArray(parts) ? "" : `${prefix}/`,
    part,
  ]);
  return prefixed[0]![1].graph.merge(name, prefixed);
}
