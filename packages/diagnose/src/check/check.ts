import { idOf } from "@fairlead/api";
import { type Finding, Findings } from "../findings.ts";
import type { Snapshot } from "../snapshot.ts";
import { blockedChallenges } from "./acme.ts";
import { certificateFindings } from "./certificates.ts";
import { deadRules } from "./dead-rules.ts";
import { classless, idleBackends, unclassed } from "./loose-ends.ts";

const SEVERITIES = ["error", "warning", "unknown"];

/** Equal for findings that say the same of one object, wherever in it they point. */
export const identityOf = ({ object, reason, message }: Finding) => `${idOf(object)} ${reason} ${message}`;

/** As `check`, but it yields after each thing that it looks at, so that a controller can flush in between. */
export function* checkInSteps(snapshot: Snapshot): Generator<void, Finding[]> {
  const findings = new Findings(snapshot);
  const distinct = new Map<string, Finding>();
  for (const search of [
    findings.all(),
    unclassed(snapshot, findings),
    classless(snapshot),
    deadRules(snapshot),
    certificateFindings(snapshot),
    idleBackends(snapshot),
    blockedChallenges(snapshot),
  ]) {
    for (const found of search) {
      if (found) distinct.set(`${identityOf(found)} ${found.path?.join()}`, found);
      yield;
    }
  }
  return [...distinct]
    .sort(([a, x], [b, y]) => SEVERITIES.indexOf(x.severity) - SEVERITIES.indexOf(y.severity) || (a < b ? -1 : 1))
    .map(([, finding]) => finding);
}

/** Everything that is wrong, the gravest first. */
export function check(snapshot: Snapshot): Finding[] {
  const steps = checkInSteps(snapshot);
  let step = steps.next();
  while (!step.done) step = steps.next();
  return step.value;
}
