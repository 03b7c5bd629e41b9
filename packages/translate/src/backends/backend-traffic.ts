import { idOf, type XBackendTrafficPolicySpec } from "@fairlead/api";
import type { Collection } from "@fairlead/collections";
import { featureFault, type RouteFeatures } from "@fairlead/features";
import { digest } from "../digest.ts";
import { fail, ok, type Result } from "../fault.ts";
import type { Backend } from "../model/backend.ts";
import type { World } from "../world.ts";
import { policyHead } from "./backend-tls.ts";
import type { ServicePolicy } from "./policies.ts";

export type Persistence = RouteFeatures["sessionPersistence"];

export interface BackendTraffic {
  retryBudget?: Backend["retryBudget"];
  sessionPersistence?: Persistence;
}

/** The shape that CRDs before v1.7 gave the same settings. */
interface OlderPersistence {
  sessionName?: string;
}

/** `owner` is whatever holds the setting. It gives the cookie a name of its own when none was chosen. */
export function persistenceOf(
  spec: (XBackendTrafficPolicySpec["sessionPersistence"] & OlderPersistence) | undefined,
  owner: string,
): Result<Persistence> {
  if (!spec) return ok(undefined);
  const { type = "Cookie", cookie, header, sessionName, absoluteTimeout } = spec;
  const name = (type === "Header" ? header : cookie)?.name ?? sessionName ?? `session-${digest(owner)}`;
  const value = { type, name, path: cookie?.path, lifetime: absoluteTimeout };
  const fault = featureFault("sessionPersistence", value);
  return fault ? fail("UnsupportedValue", `sessionPersistence is not valid: ${fault}.`) : ok(value);
}

export function deriveBackendTrafficPolicies({ inputs }: World): Collection<ServicePolicy<BackendTraffic>> {
  return inputs.objects.XBackendTrafficPolicy.map("backendTrafficPolicies", (object) => {
    const head = policyHead(object);
    const { retryConstraint: retry, sessionPersistence } = object.spec;
    const persistence = persistenceOf(sessionPersistence, idOf(head.source));
    if (persistence.fault) return { ...head, value: undefined, rejection: { ...persistence.fault, reason: "Invalid" } };
    const retryBudget = retry && {
      percent: retry.budget?.percent ?? 20,
      interval: retry.budget?.interval ?? "10s",
      minimum: retry.minRetryRate?.count ?? 10,
    };
    return { ...head, value: { retryBudget, sessionPersistence: persistence.value } };
  });
}
