import { idOf, type KindName, keyOf, type WatchedObject } from "@fairlead/api";
import { listed, type Snapshot } from "@fairlead/diagnose";
import type { Unseen } from "@fairlead/kube";
import type { Catalog } from "@fairlead/kube/folder";
import { UsageError } from "../exit.ts";
import { Translation } from "../translation.ts";
import { type Cluster, type Objects, overlay, readFiles, readLiveCluster } from "./objects.ts";
import type { ReadingOptions } from "./options.ts";
import { addStandIns } from "./stand-ins.ts";

const LOOPBACK = /^(127\.[\d.]+|::1|localhost\.?)$/;

export interface Reading {
  snapshot: Snapshot;
  /** With `--with-cluster`: the cluster without the files. */
  before?: () => Promise<Snapshot>;
  catalog?: Catalog;
  /** How the objects were read, and what could not be. */
  notes: string[];
}

/** No cluster serves such a backend, so the files that hold one are for `fairlead run`. */
function isOnLoopback(object: WatchedObject): boolean {
  if (object.kind === "Service") return LOOPBACK.test(object.spec.externalName ?? "");
  const endpoints = object.kind === "EndpointSlice" ? (object.endpoints ?? []) : [];
  return endpoints.some(({ addresses }) => addresses.some((address) => LOOPBACK.test(address)));
}

function translationOf(objects: Objects, options: ReadingOptions, local = false): Translation {
  const {
    controllerName,
    controllerNamespace: namespace,
    clusterDomain,
    allowExternalHostnames,
    httpPort,
    httpsPort,
  } = options;
  const environment = { controllerName, namespace, clusterDomain, allowExternalHostnames, offline: true };
  const translation = new Translation({ ...environment, local: local ? { httpPort, httpsPort } : undefined });
  translation.graph.onError = (collection, key, error) =>
    console.error(`internal error in ${collection} on ${key}:`, error);
  objects.deliver(translation);
  return translation;
}

/** `written` are the objects that come from files, of which the cluster's status says nothing. */
async function snapshotOf(
  cluster: Cluster,
  objects: Objects,
  options: ReadingOptions,
  written?: Catalog,
): Promise<Snapshot> {
  const translation = translationOf(objects, options);
  translation.graph.flush();
  const snapshot: Snapshot = {
    model: translation.model,
    inputs: translation.inputs,
    now: new Date(),
    source: "cluster",
    statusOf: (object) => (written?.locate(object) ? undefined : cluster.statusOf(object)),
    hidden: ({ kind, namespace = "", name }) =>
      cluster.unseen.some((unseen) => unseen.kind === kind && !unseen.seenIn.includes(namespace)) &&
      !(name && objects.byId.has(idOf({ kind, namespace, name }))),
  };
  if (cluster.unseen.length === 0) return snapshot;
  await addStandIns(snapshot, (standIns) => {
    for (const object of standIns) translation.setObject(object.kind, keyOf(object.metadata), object);
    translation.graph.flush();
  });
  return snapshot;
}

function describeUnseen(unseen: Unseen[]): string[] {
  const kinds = new Map<string, KindName[]>();
  for (const { kind, seenIn } of unseen) {
    const where = seenIn.length > 0 ? ` outside ${listed(seenIn)}` : "";
    kinds.set(where, [...(kinds.get(where) ?? []), kind]);
  }
  return Array.from(
    kinds,
    ([where, names]) => `Not checked, since you may not read them${where}: ${names.join(", ")}.`,
  );
}

/** A misspelt namespace holds no problem, and would pass for a sound one. */
function requireNamespace({ objects, unseen }: Cluster, name: string): void {
  if (objects.byId.has(idOf({ kind: "Namespace", name })) || unseen.some(({ kind }) => kind === "Namespace")) return;
  throw new UsageError(`the cluster has no namespace "${name}"`);
}

/** Reads the files, the cluster, or the one over the other, and translates them as the controller would. */
export async function read(options: ReadingOptions): Promise<Reading> {
  const hasFiles = options.filename.length > 0;
  if (!hasFiles && (options.withCluster || options.local))
    throw new UsageError(`${options.local ? "--local" : "--with-cluster"} needs files; name them with -f`);

  if (hasFiles && !options.withCluster) {
    const { objects, catalog } = await readFiles(options);
    const local = options.local ?? [...objects.byId.values()].some(isOnLoopback);
    const { model, inputs, graph } = translationOf(objects, options, local);
    graph.finish();
    const notes =
      local && !options.local ? ["A backend is on loopback, so the files are read as by `fairlead run`."] : [];
    return { snapshot: { model, inputs, now: new Date(), source: "files" }, catalog, notes };
  }

  const cluster = await readLiveCluster(options);
  const notes = describeUnseen(cluster.unseen);
  const live = () => snapshotOf(cluster, cluster.objects, options);
  if (!hasFiles) {
    if (options.namespace) requireNamespace(cluster, options.namespace);
    return { snapshot: await live(), notes };
  }
  const files = await readFiles({ ...options, namespace: options.namespace ?? cluster.namespace });
  const snapshot = await snapshotOf(cluster, overlay(cluster, files), options, files.catalog);
  return { snapshot, before: live, catalog: files.catalog, notes };
}
