import { keyOf, type Problem } from "@fairlead/api";
import type { Collection, Index, Reader } from "@fairlead/collections";
import { gateRefusal } from "../hosts/gates.ts";
import { type Placement, siteOf } from "../hosts/placement.ts";
import { type Claim, hostKey } from "../model/listener.ts";
import type { Chain } from "../model/rule.ts";

interface Sources {
  hosts: Index<Placement>;
  claims: Collection<Claim>;
  chains: Collection<Chain>;
}

function gateTrouble({ listener, host }: Placement, { hosts, claims, chains }: Sources, read: Reader) {
  const key = hostKey(listener, host);
  const obstacle = siteOf(read.group(hosts, key), claims, read)?.obstacle;
  if (obstacle) return gateRefusal(host, obstacle);
  if (listener.protocol === "HTTP" || read.get(chains, key)?.traffic) return undefined;
  return `"${host}" asks for client certificates, and has no certificate of its own to show. List it under spec.tls.`;
}

/** Tells each Ingress whose host cannot have the gate that it asks for. */
export function deriveGateProblems(placements: Collection<Placement>, sources: Sources) {
  return placements.flatMap("gateProblems", (placement, read): [string, Problem[]][] => {
    const { host, ingress } = placement;
    const message = ingress?.gate && gateTrouble(placement, sources, read);
    if (!message) return [];
    const path = ["metadata", "annotations"];
    const problem: Problem = { object: ingress.source, severity: "error", reason: "InvalidAnnotation", message, path };
    return [[`${keyOf(ingress.source)} ${host}`, [problem]]];
  });
}
