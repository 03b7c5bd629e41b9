import type { Collection } from "@fairlead/collections";
import { digest } from "../digest.ts";

/**
 * The first of each group, by a total order. Every Ingress may be a candidate, so they meet in 256 heats and then
 * in a final: a change then looks at one heat and the finalists, and not at all of them.
 */
export function elect<T>(
  name: string,
  candidates: Collection<T>,
  groupOf: (candidate: T) => string,
  compare: (a: T, b: T) => number,
): Collection<T> {
  const first = (all: T[]) => all.reduce((best, next) => (compare(best, next) <= 0 ? best : next));
  return candidates
    .index(`${name}ByHeat`, (candidate, key) => [`${groupOf(candidate)} ${digest(key, 2)}`])
    .map(`${name}Finalists`, first)
    .index(`${name}ByFinal`, (candidate) => [groupOf(candidate)])
    .map(name, first);
}
