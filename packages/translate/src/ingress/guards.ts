import type { ObjectRef } from "@fairlead/api";
import type { Reader } from "@fairlead/collections";
import type { GuardSpecs, PolicyGuard } from "@fairlead/features";
import type { BackendWorld } from "../backends/references.ts";
import { isWildcard } from "../hostnames.ts";
import { resolveGuards } from "../policies/guards.ts";
import type { References } from "../routes/references.ts";
import { onHost } from "./nginx/access.ts";

/** The guards that annotations put on a host's paths. An ACME challenge's path is spared authentication. */
export function guardsOn(
  { host, challenge }: { host: string; challenge: boolean },
  all: GuardSpecs[],
  source: Required<ObjectRef<"Ingress">>,
  references: References,
  world: BackendWorld,
  read: Reader,
): PolicyGuard[] {
  return all.flatMap((specs) => {
    const { externalAuth: server, basicAuth } = specs;
    if (challenge && (server || basicAuth)) return [];
    const filled = server ? { externalAuth: { ...server, url: onHost(server.url!, host) } } : specs;
    const { guards, uses, invalid, unresolved } = resolveGuards(
      filled,
      { source, exemptPaths: [], brokenStatus: 503 },
      world,
      read,
    );
    for (const use of uses) references.keep(use);
    const message = `auth-url cannot ask $host for "${host}", which is no one server. Name the server.`;
    const hostless = server && isWildcard(host) && filled.externalAuth!.url !== server.url;
    for (const fault of hostless ? [{ reason: "InvalidAnnotation", message }] : [...invalid, ...unresolved])
      if (!references.faults.some((known) => known.message === fault.message))
        references.faults.push({ ...fault, path: ["metadata", "annotations"] });
    return guards;
  });
}
