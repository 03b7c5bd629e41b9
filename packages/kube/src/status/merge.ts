import { type Condition, OWN_CONDITION_TYPES, type ParentReference, type Status } from "@fairlead/api";
import { canonical } from "../digest.ts";
import type { Schema } from "../schema.ts";
import { conform } from "./conform.ts";

export interface MergeContext {
  controllerName: string;
  now: string;
  schema?: Schema;
  /** Whether the Ingress address that is there now is one that we wrote. */
  ownsAddress?: boolean;
}

type StampedCondition = Condition & { lastTransitionTime?: string };

interface Entry {
  conditions?: StampedCondition[];
}

/** What is there keeps its place and what is new goes last, so that a list's limit never costs another's entry. */
function mergeList<T>(
  live: T[] | undefined,
  desired: T[] | undefined,
  keyOf: (item: T) => string,
  isForeign: (item: T) => boolean,
  merge: (wanted: T, current?: T) => T,
): T[] {
  const pending = new Map(desired?.map((item) => [keyOf(item), item]));
  const kept = (live ?? []).flatMap((current) => {
    const wanted = pending.get(keyOf(current));
    pending.delete(keyOf(current));
    if (wanted) return [merge(wanted, current)];
    return isForeign(current) ? [current] : [];
  });
  return [...kept, ...[...pending.values()].map((wanted) => merge(wanted))];
}

function mergeConditions(wanted: Entry, current: Entry | undefined, now: string): StampedCondition[] {
  return mergeList(
    current?.conditions,
    wanted.conditions,
    ({ type }) => type,
    ({ type }) => !OWN_CONDITION_TYPES.includes(type),
    (condition, before) => ({
      ...condition,
      lastTransitionTime: before?.status === condition.status ? before.lastTransitionTime : now,
    }),
  );
}

function merge(live: Status, desired: Status, { controllerName, now, ownsAddress }: MergeContext): Status {
  const mergeEntry = <T extends Entry>(wanted: T, current?: T): T => ({
    ...wanted,
    conditions: mergeConditions(wanted, current, now),
  });
  const mergeShared = <T extends Entry & { controllerName: string }>(
    current: T[] | undefined,
    wanted: T[] | undefined,
    refOf: (entry: T) => ParentReference,
  ) =>
    (current ?? wanted) &&
    mergeList(
      current,
      wanted,
      (entry) => `${entry.controllerName} ${canonical(refOf(entry))}`,
      (entry) => entry.controllerName !== controllerName,
      mergeEntry,
    );

  const merged: Status = {
    ...live,
    parents: mergeShared(live.parents, desired.parents, (entry) => entry.parentRef),
    ancestors: mergeShared(live.ancestors, desired.ancestors, (entry) => entry.ancestorRef),
  };
  if (desired.loadBalancer?.ingress.length) merged.loadBalancer = desired.loadBalancer;
  else if (ownsAddress) merged.loadBalancer = { ingress: [] };
  if (!desired.conditions) return merged;

  // An object with conditions of its own has one controller, and that is us.
  return {
    ...merged,
    conditions: mergeConditions(desired, live, now),
    listeners: mergeList(
      live.listeners,
      desired.listeners,
      ({ name }) => name,
      () => false,
      mergeEntry,
    ),
    addresses: desired.addresses,
    supportedFeatures: desired.supportedFeatures,
    attachedListenerSets: desired.attachedListenerSets,
  };
}

/** The merge patch that brings our share of a status up to date, or undefined when it is. */
export function statusPatch(live: Status, desired: Status | undefined, context: MergeContext): object | undefined {
  const { schema } = context;
  const merged = conform(merge(live, desired ? conform(desired, schema) : {}, context), schema);
  const fields = Object.keys({ ...live, ...merged }) as (keyof Status)[];
  const differing = fields.filter((field) => canonical({ is: live[field] }) !== canonical({ is: merged[field] }));
  if (differing.length > 0) return Object.fromEntries(differing.map((field) => [field, merged[field] ?? null]));
}
