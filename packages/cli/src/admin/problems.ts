import type { Collection } from "@fairlead/collections";
import type { Model } from "@fairlead/translate";

/** The most problems, and the most conflicts, in one answer. */
export const LIST_LIMIT = 1000;

/** In the order of the keys, so that every replica gives the same answer. */
function flatten<T>(collection: Collection<T[]>): T[] {
  return [...collection.entries()]
    .filter(([, values]) => values.length > 0)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .flatMap(([, values]) => values);
}

export function listProblems(model: Model) {
  const errorsFirst = flatten(model.problems).sort((a, b) => a.severity.localeCompare(b.severity));
  const conflicts = flatten(model.conflicts);
  return {
    problems: errorsFirst.slice(0, LIST_LIMIT),
    routing: { conflicts: conflicts.slice(0, LIST_LIMIT) },
    limit: LIST_LIMIT,
    total: { problems: errorsFirst.length, conflicts: conflicts.length },
  };
}
