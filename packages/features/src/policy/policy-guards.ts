import type { ObjectRef } from "@fairlead/api";
import { z } from "zod";
import { faultFilter } from "../faults.ts";
import { routeFeature, type Slot } from "../feature.ts";
import { exemptPattern, removeRequestHeaders } from "../guards.ts";
import { apiKey } from "./api-key.ts";
import { authServer } from "./auth-server.ts";
import { basicAuth } from "./basic-auth.ts";
import { bodyLimit } from "./body-limit.ts";
import { concurrencyLimit } from "./concurrency-limit.ts";
import { type GuardContext, type GuardFeature, STAGES, type Stage } from "./guard-feature.ts";
import { ipAccess } from "./ip-access.ts";
import { jwt } from "./jwt.ts";
import { oidc } from "./oidc.ts";
import { rateLimit } from "./rate-limit.ts";
import { isCounted } from "./rule-limits.ts";

/** Every guard that a policy can hold. Within a stage they run in this order. */
export const GUARD_FEATURES = {
  bodyLimit,
  ipAccess,
  rateLimit,
  concurrencyLimit,
  apiKey,
  basicAuth,
  oidc,
  jwt,
  externalAuth: authServer,
};

export type GuardName = keyof typeof GUARD_FEATURES;
export type GuardSpecs = { [Name in GuardName]?: z.infer<(typeof GUARD_FEATURES)[Name]["schema"]> };

export const guardFeatureOf = (name: GuardName): GuardFeature<unknown, unknown> => GUARD_FEATURES[name];

/** One guard of a policy, with its references followed. */
export interface PolicyGuard {
  feature: GuardName;
  /** What asked for it. */
  source: ObjectRef;
  /** As it was written. Undefined when that is not valid. */
  spec?: unknown;
  stage: Stage;
  exemptPaths: string[];
  /** It may hold secrets: never show it. */
  value?: unknown;
  /** The answer to all that it guards. */
  broken?: { status: number; why: string };
}

export function inRunningOrder(guards: PolicyGuard[]): PolicyGuard[] {
  return guards.toSorted((a, b) => STAGES.indexOf(a.stage) - STAGES.indexOf(b.stage));
}

/** Guards that follow each other share a slot when they exempt the same requests and none of them has to wait. */
export function slotsOf(guards: PolicyGuard[], context: GuardContext): Slot[] {
  const slots: Required<Slot>[] = [];
  let open: Required<Slot> | undefined;
  for (const { feature: name, spec, value, exemptPaths, broken } of guards) {
    const feature = guardFeatureOf(name);
    const exemptUpgrades = !broken && feature.exemptUpgrades === true;
    const removal = removeRequestHeaders(spec === undefined ? [] : (feature.identityHeaders?.(spec) ?? []));
    const parts = broken ? [[faultFilter({ abort: { status: broken.status } })]] : feature.filters(value, context);
    for (const [index, filters] of parts.entries()) {
      if (open?.exemptPaths.join(" ") !== exemptPaths.join(" ") || open.exemptUpgrades !== exemptUpgrades) {
        open = { filters: [], exemptPaths, exemptUpgrades, whenExempt: [] };
        slots.push(open);
      }
      const first = index === 0 ? removal : [];
      open.filters.push(...first, ...filters);
      open.whenExempt.push(...first);
      if (!broken && !feature.instant) open = undefined;
    }
  }
  return slots;
}

export const guards = routeFeature({
  schema: z.custom<PolicyGuard[]>(),
  apply(value, route, context) {
    route.guards.push(
      ...slotsOf(
        value.filter((guard) => !isCounted(guard)),
        context,
      ),
    );
  },
});

export function exempts({ exemptPaths }: PolicyGuard, path: string): boolean {
  return exemptPaths.length > 0 && new RegExp(`^${exemptPattern(exemptPaths)}$`).test(path);
}
