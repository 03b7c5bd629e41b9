import { keyOf, type ObjectMeta, type ObjectRef } from "@fairlead/api";
import type { Match, Rule } from "./model/rule.ts";

/** An object as far as its age goes. */
export interface Aged {
  source: ObjectRef;
  created: string;
}

/** An object in a file may have no timestamp. It is then younger than any that has been applied. */
export function createdOf({ creationTimestamp }: ObjectMeta): string {
  return creationTimestamp ?? "~";
}

export function compareText(a: string, b: string): number {
  return a === b ? 0 : a < b ? -1 : 1;
}

/** As `namespace/name` sorts. Joining them for each comparison would be most of the cost of a sort. */
function compareNames(a: ObjectRef, b: ObjectRef): number {
  return a.namespace === b.namespace ? compareText(a.name, b.name) : compareText(keyOf(a), keyOf(b));
}

/** The older first, then by `namespace/name`: a total order, so no conflict is settled by arrival. */
export function byAge(a: Aged, b: Aged): number {
  return (
    compareText(a.created, b.created) || compareNames(a.source, b.source) || compareText(a.source.kind, b.source.kind)
  );
}

export function oldest<T extends Aged>(candidates: T[]): T | undefined {
  return candidates.reduce<T | undefined>((best, next) => (best && byAge(best, next) <= 0 ? best : next), undefined);
}

const PATH_RANKS = { Exact: 3, Regex: 2, Prefix: 1 };

export function rankOf({ path, method, headers = [], query = [] }: Match): number[] {
  return [PATH_RANKS[path.type], path.value.length, method ? 1 : 0, headers.length, query.length];
}

export function byRank({ rank: a }: Rule, { rank: b }: Rule): number {
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return b[i]! - a[i]!;
  return 0;
}

/** Rules of one object that tie keep their order, since sorting is stable. */
export function byPrecedence(a: Rule, b: Rule): number {
  return byRank(a, b) || byAge(a, b);
}
