import {
  essentials,
  KIND_NAMES,
  KINDS,
  type KindName,
  keyOf,
  type ObjectRef,
  type ObjectSink,
  refOf,
} from "@fairlead/api";
import { hasStatus, type KubeClient, type LiveObject, tolerate } from "../client/client.ts";
import { pathOf } from "../client/resources.ts";
import { discover, discoverByApi } from "./discovery.ts";
import { list } from "./list.ts";
import { selectionOf } from "./selection.ts";

/** Objects that the user may not list. */
export interface Unseen {
  kind: KindName;
  /** The namespaces in which the kind could be read all the same. It is unknown in all others. */
  seenIn: string[];
  /** The namespaces that were tried and refused. */
  refusedIn: string[];
}

/**
 * Delivers, once, all that the user may read. A kind that is refused across the cluster is tried in each namespace;
 * when those cannot be listed either, in `namespace` and that of the context.
 */
export async function readCluster(
  client: KubeClient,
  sink: ObjectSink,
  { namespace, onStatus }: { namespace?: string; onStatus?: (object: ObjectRef, status: unknown) => void } = {},
): Promise<Unseen[]> {
  /** The keys delivered, or undefined when refused. */
  const read = async (kind: KindName, version: string, within?: string) => {
    const keys: string[] = [];
    const deliver = (object: LiveObject) => {
      keys.push(keyOf(object.metadata));
      sink.setObject(kind, keyOf(object.metadata), essentials(kind, object));
      if (object.status) onStatus?.(refOf({ kind, metadata: object.metadata }), object.status);
    };
    return list(client, selectionOf(kind, version, within), deliver).then(() => keys, tolerate(403));
  };
  const listed = await read("Namespace", "v1");
  const namespaces = listed ?? [...new Set([namespace, client.credentials.namespace ?? "default"])];
  // A namespace's own users may often read it, though they may not list any.
  for (const name of listed ? [] : namespaces) {
    const own =
      name && (await client.get(pathOf({ ...KINDS.Namespace, version: "v1" }, { name })).catch(tolerate(403, 404)));
    if (own) sink.setObject("Namespace", name, essentials("Namespace", own));
  }

  const readKind = async (kind: KindName): Promise<Unseen[]> => {
    const served = await discover(client, kind).catch((error: unknown) => {
      if (!hasStatus(error, 403)) throw error;
      return discoverByApi(client, kind);
    });
    if (!served) return [];
    sink.setInstalled(kind, { version: served.version, fields: served.fields });
    if (kind === "Namespace" ? listed : await read(kind, served.version)) return [];
    const unseen: Unseen = { kind, seenIn: [], refusedIn: [] };
    if (!KINDS[kind].namespaced) return [unseen];
    for (const within of namespaces) {
      if (within) ((await read(kind, served.version, within)) ? unseen.seenIn : unseen.refusedIn).push(within);
    }
    return listed && unseen.refusedIn.length === 0 ? [] : [unseen];
  };
  return (await Promise.all(KIND_NAMES.map(readKind))).flat();
}
