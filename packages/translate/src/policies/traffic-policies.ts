import { idOf, keyOf, type ObjectOf, type ObjectRef } from "@fairlead/api";
import type { Collection, Index, Reader } from "@fairlead/collections";
import {
  describeIssues,
  exemptPaths,
  policyTargets,
  SETTING_SCHEMAS,
  type SettingName,
  type Settings,
} from "@fairlead/features";
import type { z } from "zod";
import type { BackendWorld } from "../backends/references.ts";
import { type Fault, fail, missing, ok, type Result } from "../fault.ts";
import { kindOf, unknownKind } from "../grants.ts";
import { type Aged, createdOf } from "../precedence.ts";
import { References } from "../routes/references.ts";
import { type ResolvedGuards, resolveGuards } from "./guards.ts";

export interface PolicyTarget {
  object: Required<ObjectRef<z.infer<typeof policyTargets>[number]["kind"]>>;
  sectionName?: string;
  path: Fault["path"];
}

export interface TrafficPolicy extends Aged, ResolvedGuards {
  source: Required<ObjectRef<"TrafficPolicy">>;
  generation?: number;
  targets: PolicyTarget[];
  settings: Settings;
}

export interface PolicyWorld extends BackendWorld {
  /** By `keyOf`. */
  policies: Collection<TrafficPolicy>;
  /** By `idOf` the object that they target. */
  policiesByTarget: Index<TrafficPolicy>;
}

/** Each field is checked by itself, so that a bad one leaves the others in force. */
function translatePolicy(object: ObjectOf<"TrafficPolicy">, world: BackendWorld, read: Reader): TrafficPolicy {
  const { kind, metadata, spec = {} } = object;
  const source = { kind, namespace: metadata.namespace!, name: metadata.name };
  const invalid: Fault[] = [];
  function field<T>(name: string, schema: z.ZodType<T>): T | undefined {
    const { data, error } = schema.optional().safeParse(spec[name]);
    const message = error && `${name} is not valid, and is left out: ${describeIssues(error)}.`;
    if (message) invalid.push({ reason: "Invalid", message, path: ["spec", name] });
    return data;
  }

  const targets = (field("targetRefs", policyTargets) ?? []).map((ref, index): PolicyTarget => {
    const path = ["spec", "targetRefs", index];
    // The kind alone says what is meant, and a guard is better applied than dropped.
    if (!kindOf(ref, [ref.kind])) invalid.push({ reason: "Invalid", message: unknownKind(ref, [ref.kind]), path });
    return { object: { ...source, kind: ref.kind, name: ref.name }, sectionName: ref.sectionName, path };
  });
  const written = Object.entries<z.ZodType>(SETTING_SCHEMAS).flatMap(([name, schema]) => {
    const value = field(name, schema);
    return value ? [[name as SettingName, value]] : [];
  });
  const settings: Settings = Object.fromEntries(written);
  const references = new References(source, world, read);
  settings.errorPages &&= settings.errorPages.map((page, index) => ({
    ...page,
    backend: page.backendRef && references.backend(page.backendRef, ["spec", "errorPages", index])?.name,
  }));
  const about = { source, exemptPaths: field("exemptPaths", exemptPaths) ?? [], brokenStatus: 500 };
  const resolved = resolveGuards(spec, about, world, read);
  return {
    guards: resolved.guards,
    uses: [...resolved.uses, ...references.uses],
    unresolved: [...resolved.unresolved, ...references.faults],
    source,
    created: createdOf(metadata),
    generation: metadata.generation,
    targets,
    settings,
    invalid: [...invalid, ...resolved.invalid],
  };
}

export function withPolicies(world: BackendWorld): PolicyWorld {
  const policies = world.inputs.objects.TrafficPolicy.map("policies", (object, read) =>
    translatePolicy(object, world, read),
  );
  const policiesByTarget = policies.index("policiesByTarget", ({ targets }) => [
    ...new Set(targets.map(({ object }) => idOf(object))),
  ]);
  return { ...world, policies, policiesByTarget };
}

/** For each section of an object, or for the object as a whole, the policies that target it. */
export function policiesOn(id: string, world: PolicyWorld, read: Reader) {
  const all = read.group(world.policiesByTarget, id);
  return (section?: string): TrafficPolicy[] =>
    all.filter(({ targets }) =>
      targets.some(({ object, sectionName }) => idOf(object) === id && sectionName === section),
    );
}

/** Finds the policies that the ExtensionRef filters of a namespace name. */
export function policiesIn(namespace: string, world: PolicyWorld, read: Reader) {
  return (name: string): Result<TrafficPolicy> => {
    const policy = read.get(world.policies, keyOf({ namespace, name }));
    return policy ? ok(policy) : fail("PolicyNotFound", missing({ kind: "TrafficPolicy", namespace, name }));
  };
}
