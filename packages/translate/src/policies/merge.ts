import { keyOf } from "@fairlead/api";
import {
  inherit,
  inRunningOrder,
  POLICY_SLOTS,
  type PolicyGuard,
  type RouteFeatures,
  settingNames,
  slotsOf,
} from "@fairlead/features";
import type { BackendUse } from "../model/backend.ts";
import { byAge } from "../precedence.ts";
import { titleOf } from "./guards.ts";
import type { TrafficPolicy } from "./traffic-policies.ts";

/** What became of a policy on one listener or rule. */
export interface Outcome {
  /** `keyOf` the policy. */
  policy: string;
  /** The names of its settings that count there. */
  inForce: string[];
  /** Sentences on its settings that give way to more specific ones. */
  overridden: string[];
  conflicts: string[];
}

export interface Merged {
  features: RouteFeatures;
  uses: BackendUse[];
  outcomes: Outcome[];
}

/** By the name of each setting that a policy supplies, that policy's key. */
export function originsOf(outcomes: Outcome[]): Record<string, string> | undefined {
  const origins = outcomes.flatMap(({ policy, inForce }) => inForce.map((name) => [name, policy]));
  return origins.length > 0 ? Object.fromEntries(origins) : undefined;
}

/** A listener or a rule, before any policy. */
export interface Subject {
  title: string;
  features: RouteFeatures;
  /** The slots that its own filters need. */
  slotsTaken?: number;
}

const refusing = (guard: PolicyGuard, why: string): PolicyGuard => ({
  ...guard,
  value: undefined,
  broken: { status: 500, why },
});

/** A policy's guards. Two ways to authenticate of one kind, on one target, would compete for the same credentials. */
function guardsBeside(older: TrafficPolicy[], policy: TrafficPolicy, title: string, conflicts: string[]) {
  return policy.guards.map((guard) => {
    const rival = older.find(({ guards }) => guards.some(({ feature }) => feature === guard.feature));
    if (!rival || guard.stage !== "authentication") return guard;
    const why = `${titleOf(rival.source)} is older and also sets ${guard.feature} on ${title}, which answers 500 until one of them is removed.`;
    conflicts.push(why);
    return refusing(guard, why);
  });
}

function settingsOf(levels: TrafficPolicy[][], subject: Subject, outcomes: Map<TrafficPolicy, Outcome>): RouteFeatures {
  let { features } = subject;
  const holders = new Map<string, TrafficPolicy | undefined>(settingNames(features).map((name) => [name, undefined]));
  for (const level of levels.toReversed()) {
    for (const policy of level) {
      const { inForce, overridden, conflicts } = outcomes.get(policy)!;
      for (const name of settingNames(policy.settings)) {
        const holder = holders.get(name);
        if (!holders.has(name)) {
          holders.set(name, policy);
          inForce.push(name);
        } else if (holder && level.includes(holder)) {
          conflicts.push(`${titleOf(holder.source)} is older and also sets ${name} on ${subject.title}. Remove one.`);
        } else
          overridden.push(
            `On ${subject.title}, ${name} comes from ${holder ? titleOf(holder.source) : "its own fields"}.`,
          );
      }
      features = inherit(features, policy.settings);
    }
  }
  return features;
}

/**
 * `all` holds the policies of each target that covers the subject, the widest first.
 * Guards add up. A setting comes from the subject itself, or else from the narrowest target.
 */
export function mergePolicies(all: TrafficPolicy[][], subject: Subject): Merged {
  if (all.every(({ length }) => length === 0) && !subject.features.guards)
    return { features: subject.features, uses: [], outcomes: [] };
  // A policy that names several of those targets counts once, at the narrowest.
  const levels = all.map((level, index) =>
    [...new Set(level)]
      .filter(
        (one) =>
          !all
            .slice(index + 1)
            .flat()
            .includes(one),
      )
      .sort(byAge),
  );
  const policies = levels.flat();
  const outcomes = new Map(
    policies.map((policy): [TrafficPolicy, Outcome] => [
      policy,
      { policy: keyOf(policy.source), inForce: [], overridden: [], conflicts: [] },
    ]),
  );

  const ofPolicies = levels.flatMap((level) =>
    level.flatMap((policy, index) =>
      guardsBeside(level.slice(0, index), policy, subject.title, outcomes.get(policy)!.conflicts),
    ),
  );
  let guards = inRunningOrder([...ofPolicies, ...(subject.features.guards ?? [])]);
  const steps = slotsOf(guards, { clusterOf: (name) => name }).length + (subject.slotsTaken ?? 0);
  if (steps > POLICY_SLOTS) {
    const why = `The guards on ${subject.title} take ${steps} steps, and a proxy has room for ${POLICY_SLOTS}, so it answers 500. Remove some, or give them the same exemptPaths.`;
    for (const policy of policies) if (policy.guards.length > 0) outcomes.get(policy)!.conflicts.push(why);
    guards = [{ ...refusing(guards.at(-1)!, why), exemptPaths: [] }];
  }

  const features = settingsOf(levels, subject, outcomes);
  return {
    features: guards.length > 0 ? { ...features, guards } : features,
    uses: policies.flatMap(({ uses }) => uses),
    outcomes: [...outcomes.values()],
  };
}
