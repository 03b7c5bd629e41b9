import { idOf, type KindName, keyOf, type ObjectRef, type WatchedObject } from "@fairlead/api";
import type { Collection, Reader } from "@fairlead/collections";
import { digest } from "./digest.ts";
import type { Fault } from "./fault.ts";
import type { Refusal } from "./inputs.ts";
import type { World } from "./world.ts";

/** Changes with any edit, also for kinds that have no generation. */
export function fingerprint(object: WatchedObject): string {
  return digest(JSON.stringify(object), 20);
}

/** The key in `Inputs.refusals`. */
export function refusalKey({ object, proxy }: Refusal): string {
  return proxy ? `${object} ${proxy}` : object;
}

/**
 * Envoy's refusals of this object, unless it has been edited since. Whoever owns a Gateway can make its proxy say
 * anything, so each fault holds only on the proxy that reported it.
 */
export function refusalsOf(ref: ObjectRef<KindName>, { refusals, inputs }: World, read: Reader): Fault[] {
  return read.group(refusals, idOf(ref)).flatMap(({ proxy, fingerprint: refused, message }) => {
    const object = read.get(inputs.objects[ref.kind] as Collection<WatchedObject>, keyOf(ref));
    if (!object || fingerprint(object) !== refused) return [];
    const text = `Envoy refused ${ref.kind} "${keyOf(ref)}": ${message}. An edit tries it again.`;
    return [{ reason: "RefusedByProxy", message: text, proxy }];
  });
}

/** The faults that hold on one proxy. */
export function faultsOn(proxy: string | undefined, faults: Fault[]): Fault[] {
  return faults.filter((fault) => fault.proxy === undefined || fault.proxy === proxy);
}
