import { setTimeout } from "node:timers/promises";
import { ApiError } from "./client/client.ts";

const FIRST_MS = 200;
const LONGEST_MS = 20_000;

/** How long to wait after so many failures in a row: doubling, with jitter, and no less than the server asked for. */
export function backoff(failures: number, error?: unknown): number {
  const wait = Math.min(FIRST_MS * 2 ** (failures - 1), LONGEST_MS) * (0.5 + Math.random() / 2);
  return Math.max(wait, error instanceof ApiError ? error.retryAfterMs : 0);
}

/** Waits, but no longer than until the signal fires. */
export function pause(milliseconds: number, signal: AbortSignal): Promise<void> {
  return setTimeout(milliseconds, undefined, { signal }).catch(() => {});
}

/** Tries until it works. Only the signal makes it throw. */
export async function persist<T>(
  attempt: () => Promise<T>,
  signal: AbortSignal,
  onError: (error: unknown) => void,
): Promise<T> {
  for (let failures = 1; ; failures++) {
    signal.throwIfAborted();
    try {
      return await attempt();
    } catch (error) {
      if (!signal.aborted) onError(error);
      await pause(backoff(failures, error), signal);
    }
  }
}
