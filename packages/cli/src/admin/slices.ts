import { setImmediate as nextTurn } from "node:timers/promises";

const SLICE_MS = 2;

/** Long work that yields wherever it can be interrupted. The model may change at each such point. */
export type Steps<Result> = Generator<void, Result>;

/** Runs the steps in short slices, between which the controller gets on with route changes. */
export async function inSlices<Result>(steps: Steps<Result>): Promise<Result> {
  for (;;) {
    const end = performance.now() + SLICE_MS;
    do {
      const step = steps.next();
      if (step.done) return step.value;
    } while (performance.now() < end);
    await nextTurn();
  }
}
