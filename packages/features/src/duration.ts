import { z } from "zod";

const MILLISECONDS = { h: 3_600_000, m: 60_000, s: 1000, ms: 1 };

/** A duration as Gateway API writes it. */
export const duration = z
  .string()
  .regex(/^([0-9]{1,5}(h|m|s|ms)){1,4}$/, "must be a duration such as 500ms, 30s or 1h30m");

export const positiveDuration = duration.refine((text) => millisecondsOf(text) > 0, "must be above zero");

export function millisecondsOf(text: string): number {
  let total = 0;
  for (const [, count, unit] of text.matchAll(/(\d+)(ms|h|m|s)/g)) {
    total += Number(count) * MILLISECONDS[unit as keyof typeof MILLISECONDS];
  }
  return total;
}

export function protoDuration(length: string | number): { seconds: bigint; nanos: number } {
  const milliseconds = typeof length === "string" ? millisecondsOf(length) : length;
  return { seconds: BigInt(Math.floor(milliseconds / 1000)), nanos: (milliseconds % 1000) * 1e6 };
}
