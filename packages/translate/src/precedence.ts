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
  return a < b ? -1 : Number(a > b);
}

/** The older first, then by `namespace/name`: a total order, so no conflict is settled by arrival. */
export function byAge(a: Aged, b: Aged): number {
  return (
    compareText(a.created, b.created) ||
    compareText(keyOf(a.source), keyOf(b.source)) ||
    compareText(a.source.kind, b.source.kind)
  );
}

export function oldest<T extends Aged>(candidates: T[]): T | undefined {
  return candidates.reduce<T | undefined>((best, next) => (best && byAge(best, next) <= 0 ? best : next), undefined);
}

const PATH_RANKS = { Exact: 3, Regex: 2, Prefix: 1 };

export function rankOf({ path, method, headers = [], query = [] }: Match): number[] {
  return [PATH_RANKS[path.type], path.value.length, method ? 1 : 0, headers.length, query.length];
}

/** Rules of one object that tie keep their order, since sorting is stable. */
export function byPrecedence(a: Rule, b: Rule): number {
  for (let i = 0; i < a.rank.length; i++) if (a.rank[i] !== b.rank[i]) return b.rank[i]! - a.rank[i]!;
  return byAge(a, b);
}
