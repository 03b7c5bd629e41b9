import { setTimeout as sleep } from "node:timers/promises";

export const WRITERS = 8;

export const range = (from: number, to: number) => Array.from({ length: Math.max(to - from, 0) }, (_, i) => from + i);

export async function inParallel<T>(items: T[], work: (item: T) => Promise<unknown>): Promise<void> {
  const queue = items.values();
  await Promise.all(
    range(0, WRITERS).map(async () => {
      for (const item of queue) await work(item);
    }),
  );
}

/** Does `step` so many times a second, a bounded number at once, for as long as `work` takes. */
export async function meanwhile<T>(
  perSecond: number,
  step: (count: number) => Promise<unknown>,
  work: () => Promise<T>,
): Promise<{ result: T; achieved: number }> {
  const began = performance.now();
  let count = 0;
  let going = true;
  const stepper = async () => {
    while (going) {
      const turn = count++;
      await sleep(Math.max(0, began + (turn * 1000) / perSecond - performance.now()));
      await step(turn);
    }
  };
  const [result] = await Promise.all([
    work().finally(() => (going = false)),
    ...range(0, Math.ceil(perSecond / 25)).map(stepper),
  ]);
  return { result, achieved: (count * 1000) / (performance.now() - began) };
}
