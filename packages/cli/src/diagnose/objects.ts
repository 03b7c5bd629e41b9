import {
  type InstalledKind,
  idOf,
  type KindName,
  keyOf,
  type ObjectRef,
  type ObjectSink,
  type Status,
  type WatchedObject,
} from "@fairlead/api";
import type { Unseen } from "@fairlead/kube";
import { type Catalog, FolderSource, PathError } from "@fairlead/kube/folder";
import { UsageError } from "../exit.ts";
import type { SourceOptions } from "./options.ts";

/** All that one reading of files or of a cluster gave. */
export class Objects implements ObjectSink {
  readonly byId = new Map<string, WatchedObject>();
  private readonly installed = new Map<KindName, InstalledKind | undefined>();

  setObject(kind: KindName, key: string, object: WatchedObject | undefined): void {
    if (object) this.byId.set(`${kind}/${key}`, object);
    else this.byId.delete(`${kind}/${key}`);
  }

  setInstalled(kind: KindName, installed: InstalledKind | undefined): void {
    this.installed.set(kind, installed);
  }

  deliver(sink: ObjectSink): void {
    for (const [kind, installed] of this.installed) sink.setInstalled(kind, installed);
    for (const object of this.byId.values()) sink.setObject(object.kind, keyOf(object.metadata), object);
  }
}

export interface Files {
  objects: Objects;
  catalog: Catalog;
}

export interface Cluster {
  objects: Objects;
  /** That of the kubeconfig's context. */
  namespace?: string;
  statusOf: (object: ObjectRef) => Status | undefined;
  unseen: Unseen[];
}

export async function readFiles({ filename, namespace, controllerName }: SourceOptions): Promise<Files> {
  const objects = new Objects();
  const source = new FolderSource(objects, { namespace, controllerName });
  await source.load(filename).catch((error) => {
    throw error instanceof PathError ? new UsageError(error.message) : error;
  });
  return { objects, catalog: source.catalog };
}

export async function readLiveCluster({ kubeconfig, context, namespace }: SourceOptions): Promise<Cluster> {
  const { connect, messageOf, readCluster } = await import("@fairlead/kube");
  const unreadable = (error: unknown): never => {
    throw new UsageError(`cannot read the cluster: ${messageOf(error)}\nTo read files in its place, pass -f.`);
  };
  const client = await connect({ kubeconfig, context }).catch(unreadable);
  const objects = new Objects();
  const statuses = new Map<string, Status>();
  const onStatus = (object: ObjectRef, status: unknown) => statuses.set(idOf(object), status as Status);
  const unseen = await readCluster(client, objects, { namespace, onStatus })
    .catch(unreadable)
    .finally(() => client.close());
  return { objects, unseen, namespace: client.credentials.namespace, statusOf: (object) => statuses.get(idOf(object)) };
}

/** The cluster as it would be once the files are applied. An object keeps its age, by which conflicts are settled. */
export function overlay(cluster: Cluster, files: Files): Objects {
  const objects = new Objects();
  cluster.objects.deliver(objects);
  for (const [id, object] of files.objects.byId) {
    // What files get without writing it down, such as a class, a cluster does not.
    if (!files.catalog.admits(id)) continue;
    const live = cluster.objects.byId.get(id)?.metadata;
    const { name, namespace, annotations } = object.metadata;
    const labels = { ...live?.labels, ...object.metadata.labels };
    objects.byId.set(id, { ...object, metadata: { ...live, name, namespace, annotations, labels } });
  }
  return objects;
}
