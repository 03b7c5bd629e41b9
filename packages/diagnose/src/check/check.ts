import { idOf } from "@fairlead/api";
import { type Finding, Findings } from "../findings.ts";
import type { Snapshot } from "../snapshot.ts";
import { certificateFindings } from "./certificates.ts";
import { deadRules } from "./dead-rules.ts";
import { idleBackends, unclassed } from "./loose-ends.ts";

const SEVERITIES = ["error", "warning", "unknown"];

/** Equal for findings that say the same of one object, wherever in it they point. */
export const identityOf = ({ object, reason, message }: Finding) => `${idOf(object)} ${reason} ${message}`;

/** Everything that is wrong, the gravest first. */
export function check(snapshot: Snapshot): Finding[] {
  const findings = new Findings(snapshot);
  const all = [
    ...findings.all(),
    ...unclassed(snapshot, findings),
    ...deadRules(snapshot),
    ...certificateFindings(snapshot),
    ...idleBackends(snapshot),
  ];
  const distinct = new Map(all.map((finding) => [`${identityOf(finding)} ${finding.path?.join()}`, finding]));
  return [...distinct]
    .sort(([a, x], [b, y]) => SEVERITIES.indexOf(x.severity) - SEVERITIES.indexOf(y.severity) || (a < b ? -1 : 1))
    .map(([, finding]) => finding);
}
