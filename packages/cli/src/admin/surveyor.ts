import type { Snapshot } from "@fairlead/diagnose";
import type { Graph } from "@fairlead/collections";
import { inSlices } from "./slices.ts";
import { type Survey, survey } from "./survey.ts";

/** After a survey comes a rest of this many times its length, so that looking takes a bounded share of the CPU. */
const REST_FACTOR = 9;
/** On a busy machine a survey mostly waits its turn, and that must not freeze the page. */
const LONGEST_REST_MS = 5000;
/** A survey is let go after this, and time alone can make it wrong: certificates expire. */
const KEEP_MS = 60_000;

/** Surveys the model when asked, once for all who ask. It holds and follows nothing while nobody does. */
export class Surveyor {
  private held?: { result: Promise<Survey>; outdated: boolean; restsUntil: number; release(): void };

  constructor(
    private readonly graph: Graph,
    private readonly snapshot: () => Snapshot,
  ) {}

  current(): Promise<Survey> {
    if (this.held?.outdated && performance.now() >= this.held.restsUntil) this.held.release();
    this.held ??= this.begin();
    return this.held.result;
  }

  private begin() {
    const began = performance.now();
    const unsubscribe = this.graph.afterFlush(() => (held.outdated = true));
    const release = () => {
      unsubscribe();
      clearTimeout(expiry);
      this.held = undefined;
    };
    const expiry = setTimeout(release, KEEP_MS).unref();
    const result = inSlices(survey(this.snapshot())).finally(() => {
      held.restsUntil = performance.now() + Math.min((performance.now() - began) * REST_FACTOR, LONGEST_REST_MS);
    });
    const held = { result, outdated: false, restsUntil: Infinity, release };
    return held;
  }
}
