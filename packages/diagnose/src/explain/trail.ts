import { idOf, type ObjectRef } from "@fairlead/api";
import type { Finding, Findings } from "../findings.ts";
import type { Snapshot } from "../snapshot.ts";
import type { Journey, Link, Outcome, Step } from "./explanation.ts";
import type { Request } from "./request.ts";

export const REFUSED: Outcome = { type: "refuse", summary: "The connection is refused or closed." };
export const UNKNOWN: Outcome = { type: "unknown", summary: "It cannot be told from what can be seen here." };

export const answer = (status: number, why: string): Outcome => ({
  type: "respond",
  status,
  summary: `${status}: ${why}`,
});

/** A journey while it is being walked. */
export class Trail implements Pick<Journey, "addresses" | "steps" | "features" | "certificate"> {
  readonly steps: Step[] = [];
  readonly features: Journey["features"] = [];
  /** The guards on the way so far, whose verdicts cannot be told. */
  readonly guards: { title: string; authenticates: boolean }[] = [];
  addresses: string[] = [];
  certificate: Journey["certificate"];
  /** The id of the Gateway or IngressClass, as the model has it. */
  readonly proxy: string;

  constructor(
    readonly snapshot: Snapshot,
    readonly findings: Findings,
    readonly request: Request,
    readonly gateway: ObjectRef,
  ) {
    this.proxy = idOf(gateway);
  }

  add(link: Link, verdict: Step["verdict"], message: string, rest?: Partial<Step>): void {
    this.steps.push({ link, verdict, message, ...rest });
  }

  /** Adds a step for each finding. `fatal` ones are what stops this request. */
  report(link: Link, findings: Finding[], fatal: boolean): void {
    for (const { severity, message, object, path, fix } of findings) {
      const verdict = severity === "unknown" ? severity : fatal ? "broken" : "warning";
      this.add(link, verdict, message, { object, path, fix });
    }
  }

  /** Reports what stops the request. If any of that is in doubt, so is the outcome. */
  stop(link: Link, findings: Finding[], outcome: Outcome): Outcome {
    this.report(link, findings, true);
    return findings.some(({ severity }) => severity === "unknown") ? UNKNOWN : outcome;
  }
}
