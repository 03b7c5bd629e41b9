import { keyOf, type ObjectOf } from "@fairlead/api";
import type { Collection } from "@fairlead/collections";
import type { Fault } from "../fault.ts";
import { kindOf } from "../grants.ts";
import type { World } from "../world.ts";
import type { Gateway } from "./gateways.ts";
import { labelsNeeded, namespaceRefusal } from "./namespaces.ts";

/** A ListenerSet whose parent we serve. */
export interface ListenerSet {
  object: ObjectOf<"ListenerSet">;
  /** The key of its Gateway. */
  gateway: string;
  /** Why the Gateway does not take it. */
  fault?: Fault;
}

export function deriveListenerSets(gateways: Collection<Gateway>, { inputs }: World): Collection<ListenerSet> {
  return inputs.objects.ListenerSet.map("listenerSets", (object, read): ListenerSet | undefined => {
    const { metadata, spec } = object;
    const key = keyOf({ namespace: spec.parentRef.namespace ?? metadata.namespace, name: spec.parentRef.name });
    const parent = kindOf(spec.parentRef, ["Gateway"]) && read.get(gateways, key)?.object;
    if (!parent) return undefined;
    const allowed = parent.spec.allowedListeners?.namespaces ?? {};
    const refusal = namespaceRefusal(allowed, parent.metadata.namespace, metadata.namespace!, inputs, read);
    if (!refusal) return { object, gateway: key };
    const message = `For ListenerSets, Gateway "${key}" ${refusal}. Its owner can change that in spec.allowedListeners.`;
    const needs = labelsNeeded([allowed], metadata.namespace!);
    return { object, gateway: key, fault: { reason: "NotAllowed", message, path: ["spec", "parentRef"], needs } };
  });
}
