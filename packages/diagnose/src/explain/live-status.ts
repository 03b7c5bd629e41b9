import { type Condition, idOf, keyOf, type ObjectRef, type Status } from "@fairlead/api";
import { isKind, objectsOf, titleOf } from "../snapshot.ts";
import type { Link } from "./explanation.ts";
import type { Trail } from "./trail.ts";

/** Those that follow from the objects alone, so that the controller should agree. */
const DERIVED = ["Accepted", "ResolvedRefs"];

export function describeCondition({ type, status, reason, message }: Condition): string {
  return status === "True" ? `${type}=True` : `${type}=${status} (${reason}: ${message})`;
}

/** An object's own conditions or, for a route, those about the Gateway in question. */
function conditionsOf(status: Status | undefined, object: ObjectRef, trail: Trail): Condition[] {
  const parent = status?.parents?.find(
    ({ parentRef: { kind, name, namespace = object.namespace } }) =>
      kind === "ListenerSet" || keyOf({ namespace, name }) === keyOf(trail.gateway),
  );
  return (parent ?? status)?.conditions ?? [];
}

/** Points out a status that is stale or disagrees with this reading, and gives its conditions if they are current. */
export function currentConditions(trail: Trail, link: Link, object: ObjectRef): Condition[] {
  const { snapshot } = trail;
  const live = conditionsOf(snapshot.statusOf?.(object), object, trail);
  const generation = isKind(object.kind) && objectsOf(snapshot, object.kind).get(keyOf(object))?.metadata.generation;
  const stale = live.find(({ observedGeneration }) => observedGeneration && observedGeneration !== generation);
  if (stale) {
    const message = `The status of ${titleOf(object)} is stale: its observedGeneration is ${stale.observedGeneration}, and the object is at ${generation}.`;
    const fix = "The controller has not caught up. If this lasts, see whether its pods run, and read their logs.";
    trail.add(link, "warning", message, { object, fix });
    return [];
  }

  const derived = conditionsOf(snapshot.model.statuses.get(idOf(object))?.status, object, trail);
  const differing = live.filter(
    ({ type, status, observedGeneration }) =>
      observedGeneration && DERIVED.includes(type) && derived.find((own) => own.type === type)?.status !== status,
  );
  if (differing.length > 0) {
    trail.add(
      link,
      "warning",
      `Of ${titleOf(object)} the controller says ${differing.map(describeCondition).join(", ")}.`,
      {
        object,
        details: [
          "Trust that over this reading: its flags, its last good values and what you may not read are not visible here.",
        ],
      },
    );
  }
  return live;
}
