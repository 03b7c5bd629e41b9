import type { Collection } from "@fairlead/collections";
import { type BackendSettings, backendPolicySpec, describeIssues } from "@fairlead/features";
import { refusalsOf } from "../refusals.ts";
import type { World } from "../world.ts";
import { policyHead } from "./backend-tls.ts";
import type { ServicePolicy } from "./policies.ts";
import { fallbackOf } from "./service-ports.ts";

export function deriveBackendPolicies(world: World): Collection<ServicePolicy<BackendSettings>> {
  return world.inputs.objects.BackendPolicy.map("backendPolicies", (object, read) => {
    const head = policyHead(object);
    const { data, error } = backendPolicySpec.safeParse(object.spec);
    if (data) {
      const { targetRefs: _, ...value } = data;
      const { fault } = value.fallback ? fallbackOf({ ...head.source, ...value.fallback }, world, read) : {};
      const unresolved = value.fallback && (fault ? [{ ...fault, path: ["spec", "fallback"] }] : []);
      return { ...head, value, unresolved, refusals: refusalsOf(head.source, world, read) };
    }
    // A backend that awaits a PROXY header and gets none would believe one that a client wrote.
    const proxyProtocol = backendPolicySpec.shape.proxyProtocol.safeParse(object.spec.proxyProtocol).data;
    const message = `It is not valid, so the defaults hold: ${describeIssues(error)}.`;
    const path = ["spec", ...(error.issues[0]!.path as string[])];
    return { ...head, value: { proxyProtocol }, rejection: { reason: "Invalid", message, path } };
  });
}
