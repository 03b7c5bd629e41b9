import { idOf, refOf, type WatchedObject } from "@fairlead/api";
import type { Reader } from "@fairlead/collections";
import { digest } from "./digest.ts";
import type { Fault } from "./fault.ts";
import type { Inputs } from "./inputs.ts";

/** Changes with any edit, also for kinds that have no generation. */
export function fingerprint(object: WatchedObject): string {
  return digest(JSON.stringify(object), 20);
}

/** Envoy's refusal of this object, unless it has been edited since. */
export function refusalOf(object: WatchedObject, inputs: Inputs, read: Reader): Fault | undefined {
  const refusal = read.get(inputs.refusals, idOf(refOf(object)));
  if (!refusal || refusal.fingerprint !== fingerprint(object)) return undefined;
  return {
    reason: "RefusedByProxy",
    message: `Envoy refused this ${object.kind}: ${refusal.message}. An edit tries it again.`,
  };
}
