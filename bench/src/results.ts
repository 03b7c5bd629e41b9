import { existsSync, readFileSync, writeFileSync } from "node:fs";

/** Times are in milliseconds and memory in megabytes, unless a name says otherwise. */
export type Figure = Record<string, number | undefined>;

export interface Contender {
  date: string;
  machine: string;
  figures: Record<string, Figure>;
}

export type Results = Record<string, Contender>;

/** A figure's name, such as `new route, HTTPRoute hosts, 5000, endpoint churn`. */
export const nameOf = (...parts: (string | number | undefined)[]) =>
  parts.filter((part) => part !== undefined).join(", ");

export function percentile(values: number[], percent: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1]!;
}

export const rounded = (value: number) => (value >= 100 ? Math.round(value) : Number(value.toPrecision(3)));

export const readResults = (file: string): Results => (existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : {});

/** Adds to what earlier runs left in the file. A figure of the same contender and name is replaced. */
export function mergeInto(file: string, name: string, run: Contender): void {
  const results = readResults(file);
  results[name] = { ...run, figures: { ...results[name]?.figures, ...run.figures } };
  const json = JSON.stringify(results, (_, value) => (typeof value === "number" ? rounded(value) : value), 2);
  writeFileSync(file, `${json}\n`);
}
