import type { Pipeline } from "./pipeline.ts";

/** Keeps the last valid value of all that may need a fall-back, until its source goes. Call before the first flush. */
export function rememberGoodValues({ model, inputs }: Pipeline): void {
  model.goodValues.subscribe((changes) => {
    for (const [key, current] of changes) {
      const invalidNow = current !== undefined && current.value === undefined;
      if (!invalidNow) inputs.lastGood.set(key, current?.value);
    }
  });
}
