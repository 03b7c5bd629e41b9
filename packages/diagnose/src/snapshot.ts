import { KINDS, type KindName, keyOf, type ObjectRef, type Status, type WatchedObject } from "@fairlead/api";
import type { Collection, Reader } from "@fairlead/collections";
import type { Inputs, Model } from "@fairlead/translate";

type Sought = Omit<ObjectRef, "name"> & { name?: string };

/** A flushed pipeline, and how much of the world it knows. */
export interface Snapshot {
  model: Model;
  inputs: Inputs;
  now: Date;
  /** Files hold neither statuses nor, as a rule, endpoints. Only the controller knows its flags and last good values. */
  source: "files" | "cluster" | "controller";
  /** The status that the object has in the cluster. */
  statusOf?: (object: ObjectRef) => Status | undefined;
  /** Whether the user may not read an object or, with no name, a kind. Any such object among the inputs is a stand-in. */
  hidden?: (object: Sought) => boolean;
}

/** For the translator's own look-ups, outside the graph. */
export const DIRECT: Reader = {
  get: (collection, key) => collection.get(key),
  group: (index, group) => index.members(group),
};

export function valuesOf<T>(collection: Collection<T>): T[] {
  return Array.from(collection.entries(), ([, value]) => value);
}

export function isKind(kind: string): kind is KindName {
  return Object.hasOwn(KINDS, kind);
}

export function objectsOf({ inputs }: Snapshot, kind: KindName): Collection<WatchedObject> {
  return inputs.objects[kind];
}

export function isHidden({ hidden }: Snapshot, object: Sought): boolean {
  return hidden?.(object) ?? false;
}

/** Whether the objects are files for a cluster, which may hold much that they do not. */
export function isExcerpt({ source, model }: Snapshot): boolean {
  return source === "files" && !model.environment.local;
}

/** As in `HTTPRoute shop/cart`. */
export function titleOf(object: ObjectRef): string {
  return `${object.kind} ${keyOf(object)}`;
}

/** The inverse of `idOf`. */
export function refFrom(id: string): ObjectRef {
  const [kind = "", ...key] = id.split("/");
  return { kind, namespace: key.at(-2), name: key.at(-1) ?? "" };
}
