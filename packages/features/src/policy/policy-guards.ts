import type { ObjectRef } from "@fairlead/api";
import { z } from "zod";
import { faultFilter } from "../faults.ts";
import { routeFeature, type Slot } from "../feature.ts";
import { exemptPattern, type Guard, removeRequestHeaders } from "../guards.ts";
import { luaFilter } from "../lua.ts";
import { apiKey } from "./api-key.ts";
import { authServer } from "./auth-server.ts";
import { basicAuth } from "./basic-auth.ts";
import { bodyLimit } from "./body-limit.ts";
import { concurrencyLimit } from "./concurrency-limit.ts";
import { type GuardContext, type GuardFeature, guardFeature, STAGES, type Stage } from "./guard-feature.ts";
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

/** Stands for a field that may be a misspelt guard. It is always broken. */
const unknownField = guardFeature({
  schema: z.never(),
  stage: () => "admission",
  resolve: () => undefined,
  filters: () => [],
});

export function guardFeatureOf(name: PolicyGuard["feature"]): GuardFeature<unknown, unknown> {
  return name === "unknownField" ? unknownField : GUARD_FEATURES[name];
}

/** One guard of a policy, with its references followed. */
export interface PolicyGuard {
  feature: GuardName | "unknownField";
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

/** The headers in which a guard names the client, in lower case. Behind it, none of them is the client's own. */
export function identityHeadersOf({ feature, spec }: PolicyGuard): string[] {
  const names = spec === undefined ? [] : (guardFeatureOf(feature).identityHeaders?.(spec) ?? []);
  return names.map((name) => name.toLowerCase());
}

const REFUSAL = `function envoy_on_request(handle)
  handle:respond({ [":status"] = handle:filterContext():get("status") }, "A guard of this route is not set up correctly.")
end`;

/** Envoy goes on past a script that fails, so a filter that cannot fail stands behind the one that gives the cause. */
function refusal(status: number): Guard {
  return [luaFilter("broken-guard", REFUSAL, { status: String(status) }), faultFilter({ abort: { status } })];
}

/** Guards that follow each other share a slot when they exempt the same requests and none of them has to wait. */
export function slotsOf(guards: PolicyGuard[], context: GuardContext): Slot[] {
  const slots: Required<Slot>[] = [];
  let open: Required<Slot> | undefined;
  let { vouched = [] } = context;
  for (const guard of guards) {
    const { feature: name, value, exemptPaths, broken } = guard;
    const feature = guardFeatureOf(name);
    const exemptUpgrades = !broken && feature.exemptUpgrades === true;
    const forged = identityHeadersOf(guard).filter((header) => !vouched.includes(header));
    const removal = removeRequestHeaders(forged);
    vouched = [...vouched, ...forged];
    const parts = broken ? [refusal(broken.status)] : feature.filters(value, { ...context, vouched });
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
