import { idOf, keyOf, type ObjectOf, type ObjectRef, refOf, type WatchedObject } from "@fairlead/api";
import { listed, refFrom, type Snapshot, titleOf, valuesOf } from "@fairlead/diagnose";
import { type Adoption, AdoptionError, adopt } from "@fairlead/migrate";
import { missingIn } from "@fairlead/translate";
import { findingLines } from "../diagnose/check.ts";
import { readFiles, readLiveCluster } from "../diagnose/objects.ts";
import { standIn } from "../diagnose/stand-ins.ts";
import { UsageError } from "../exit.ts";
import { printable } from "../terminal.ts";
import { Translation } from "../translation.ts";
import type { AdoptionOptions } from "./options.ts";

export interface AdoptedReading extends Pick<Adoption, "notes"> {
  snapshot: Snapshot;
  /** The only namespace of interest. */
  namespace?: string;
}

export function wrongCallIfUnfit<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof AdoptionError ? new UsageError(error.message) : error;
  }
}

async function readObjects(options: AdoptionOptions) {
  if (options.filename.length === 0) {
    const { objects, unseen } = await readLiveCluster(options);
    const notes =
      unseen.length > 0
        ? [`You may not read all of these, so what they add is missing: ${unseen.map(({ kind }) => kind).join(", ")}.`]
        : [];
    return { objects, notes, namespace: options.namespace, written: () => true };
  }
  const { objects, catalog } = await readFiles(options);
  const errors = catalog.problems().filter(({ severity }) => severity === "error");
  // An Ingress or a policy that was skipped could be the one that guards a path.
  if (errors.length > 0)
    throw new UsageError(["the files are not valid", ...errors.flatMap(findingLines).map(printable)].join("\n"));
  return { objects, notes: [], written: (object: WatchedObject) => catalog.locate(refOf(object)) !== undefined };
}

/** Files often hold Ingresses alone. Their Services are taken to exist, with the ports that are named by number. */
function assumedServices(objects: WatchedObject[]): ObjectOf<"Service">[] {
  const known = new Set(objects.filter(({ kind }) => kind === "Service").map(({ metadata }) => keyOf(metadata)));
  const assumed = new Map<string, ObjectOf<"Service">>();
  for (const {
    metadata: { namespace },
    spec,
  } of objects.filter((object) => object.kind === "Ingress")) {
    const paths = (spec.rules ?? []).flatMap(({ http }) => http?.paths ?? []);
    for (const { service } of [...paths.map(({ backend }) => backend), spec.defaultBackend ?? {}]) {
      const metadata = { namespace, name: service?.name ?? "" };
      if (!service?.port?.number || known.has(keyOf(metadata))) continue;
      const ports = [...(assumed.get(keyOf(metadata))?.spec.ports ?? []), { port: service.port.number }];
      assumed.set(keyOf(metadata), { kind: "Service", metadata, spec: { ports } });
    }
  }
  return [...assumed.values()];
}

/** The Services that auth URLs name, where those are missing. */
function assumedAuthServers({ model }: Snapshot): WatchedObject[] {
  const rules = valuesOf(model.steps.ingresses).flatMap(({ hosts }) => hosts.flatMap(({ rules }) => rules));
  return rules
    .flatMap(({ features }) => features.guards ?? [])
    .flatMap(({ spec, broken }) => {
      const { kind, namespace, name = "" } = missingIn(broken?.why ?? "") ?? {};
      const { url } = (spec ?? {}) as { url?: string };
      if (kind !== "Service" || !url) return [];
      return [{ kind, metadata: { namespace, name }, spec: { ports: [{ port: Number(new URL(url).port || 80) }] } }];
    });
}

async function assumedSecrets(refs: ObjectRef[], controllerName: string): Promise<WatchedObject[]> {
  if (refs.length === 0) return [];
  const pair = await (await import("../controller/certificates.ts")).createAuthority();
  return refs.map((ref) => standIn(ref, controllerName, pair)!);
}

/** Translates every Ingress, whoever serves it today. */
export async function readIngresses(options: AdoptionOptions): Promise<AdoptedReading> {
  const { objects, notes, namespace, written } = await readObjects(options);
  const { controllerName, controllerNamespace, clusterDomain, allowExternalHostnames } = options;
  const translation = new Translation({
    controllerName,
    namespace: controllerNamespace,
    clusterDomain,
    allowExternalHostnames,
    assumeCertificates: true,
  });
  const { model, inputs, graph } = translation;
  const snapshot: Snapshot = {
    model,
    inputs,
    now: new Date(),
    source: options.filename.length > 0 ? "files" : "cluster",
  };
  const add = (added: WatchedObject[]) => {
    for (const object of added) translation.setObject(object.kind, keyOf(object.metadata), object);
    graph.flush();
  };
  graph.onError = (collection, key, cause) => {
    throw new Error(`${collection} failed on ${key}`, { cause });
  };

  const all = [...objects.byId.values()];
  const ingresses = all.filter((object) => object.kind === "Ingress");
  objects.deliver(translation);
  for (const { metadata } of ingresses) translation.setObject("Ingress", keyOf(metadata), undefined);
  graph.flush();
  const adoption = wrongCallIfUnfit(() =>
    adopt(ingresses, snapshot, written, {
      classes: options.class,
      nginxConfigMap: options.nginxConfigMap,
      gateway: options.gateway,
    }),
  );
  for (const { metadata } of valuesOf(inputs.objects.IngressClass))
    translation.setObject("IngressClass", metadata.name, undefined);
  const services = assumedServices([...all.filter(({ kind }) => kind === "Service"), ...adoption.objects]);
  add([...adoption.objects, ...services]);

  const absent = valuesOf(model.problems)
    .flat()
    .flatMap(({ message }) => missingIn(message) ?? []);
  const secrets = [...new Map(absent.filter(({ kind }) => kind === "Secret").map((ref) => [idOf(ref), ref])).values()];
  const authServers = assumedAuthServers(snapshot);
  add([...(await assumedSecrets(secrets, controllerName)), ...authServers]);

  const certificates = Array.from(model.certificates.entries(), ([key]) => key)
    .filter((key) => !inputs.objects.Secret.get(key))
    .map((key) => refFrom(`Secret/${key}`));
  const assumed = [...[...services, ...authServers].map(refOf), ...secrets, ...certificates]
    .filter((ref) => !namespace || ref.namespace === namespace)
    .map(titleOf)
    .sort();
  const assumption = assumed.length > 0 ? [`These were not found, and are taken to exist: ${listed(assumed)}.`] : [];
  return { snapshot, namespace, notes: [...notes, ...adoption.notes, ...assumption] };
}
