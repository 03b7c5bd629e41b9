import { keyOf, type Problem } from "@fairlead/api";
import type { Collection, Index } from "@fairlead/collections";
import { gateRefusal } from "../hosts/gates.ts";
import { type Placement, siteOf } from "../hosts/placement.ts";
import { type Claim, hostKey } from "../model/listener.ts";

/** Tells each Ingress whose host cannot have its gate on a Gateway's listener. */
export function deriveGateProblems(
  placements: Collection<Placement>,
  hosts: Index<Placement>,
  claims: Collection<Claim>,
) {
  return placements.flatMap("gateProblems", ({ listener, host, ingress }, read): [string, Problem[]][] => {
    const obstacle = ingress?.gate && siteOf(read.group(hosts, hostKey(listener, host)), claims, read)?.obstacle;
    if (!obstacle) return [];
    const problem: Problem = {
      object: ingress.source,
      severity: "error",
      reason: "InvalidAnnotation",
      message: gateRefusal(host, obstacle),
      path: ["metadata", "annotations"],
    };
    return [[`${keyOf(ingress.source)} ${host}`, [problem]]];
  });
}
