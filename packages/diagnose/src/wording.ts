import { distance } from "fastest-levenshtein";

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function listed(items: string[], most = 5): string {
  const distinct = [...new Set(items)];
  return distinct.slice(0, most).join(", ") + (distinct.length > most ? ` and ${distinct.length - most} more` : "");
}

/** Whether one could be a slip of the fingers for the other. */
export function resembles(a: string, b: string): boolean {
  const slips = a.length > 5 ? 2 : 1;
  return a !== b && Math.abs(a.length - b.length) <= slips && distance(a, b) <= slips;
}

export function probablyMeant(written: string, names: string[]): string | undefined {
  return names
    .filter((name) => resembles(written, name))
    .sort((a, b) => distance(written, a) - distance(written, b) || a.localeCompare(b))[0];
}
