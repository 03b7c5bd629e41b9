import { isDeepStrictEqual } from "node:util";
import {
  DEFAULT_CONTROLLER_NAME,
  idOf,
  KIND_NAMES,
  type KindName,
  keyOf,
  type ObjectRef,
  type ObjectSink,
  type WatchedObject,
} from "@fairlead/api";
import { installedKind } from "./definitions.ts";
import type { Entry, FileProblem, Location, Manifest } from "./manifest.ts";
import type { Path } from "./validation.ts";

const CLASS_NAME = "fairlead";
const DEFAULT_CLASS = "ingressclass.kubernetes.io/is-default-class";

interface Definition extends Entry {
  file: string;
}

export const formatLocation = ({ file, line }: Location): string => (line ? `${file}:${line}` : file);

/** Joins the objects of many files, adds those that a cluster would have unasked, and gives them to a sink. */
export class Catalog {
  private readonly files = new Map<string, Definition[]>();
  /** By object id, in the order of their files' names. The first valid one counts. */
  private readonly definitions = new Map<string, Definition[]>();
  private readonly fileProblems = new Map<string, FileProblem[]>();
  private readonly duplicated = new Set<string>();
  /** How many definitions each namespace holds. */
  private readonly populations = new Map<string, number>();
  private readonly defaultClasses = new Set<string>();

  constructor(
    private readonly sink: ObjectSink,
    private readonly controllerName = DEFAULT_CONTROLLER_NAME,
  ) {
    for (const kind of KIND_NAMES) sink.setInstalled(kind, installedKind(kind));
    this.publish({ kind: "GatewayClass", name: CLASS_NAME });
    this.publish({ kind: "IngressClass", name: CLASS_NAME });
  }

  /** Undefined removes the file. What the manifest fails to define keeps its last good value. */
  update(file: string, manifest: Manifest | undefined): void {
    const before = this.files.get(file) ?? [];
    const after: Definition[] = (manifest?.entries ?? []).map((entry) => ({
      ...entry,
      file,
      object: entry.object ?? this.definitions.get(entry.id)?.find((last) => last.file === file)?.object,
    }));
    if (manifest?.complete === false) {
      const ids = new Set(after.map(({ id }) => id));
      for (const kept of before) if (!ids.has(kept.id)) after.push(kept);
    }

    for (const definition of before) this.remove(definition);
    for (const definition of after) this.add(definition);
    if (manifest) this.files.set(file, after);
    else this.files.delete(file);
    if (manifest?.problems.length) this.fileProblems.set(file, manifest.problems);
    else this.fileProblems.delete(file);

    const touched = new Map([...before, ...after].map(({ id, ref }) => [id, ref]));
    const namespaces = new Set([...touched.values()].map(({ namespace }) => namespace));
    for (const ref of touched.values()) this.publish(ref);
    for (const name of namespaces) if (name) this.publish({ kind: "Namespace", name });
  }

  isEmpty(): boolean {
    return this.definitions.size === 0 && this.fileProblems.size === 0;
  }

  /** The ids of the objects that a file defines. */
  idsIn(file: string): string[] {
    return (this.files.get(file) ?? []).map(({ id }) => id);
  }

  /** Whether a file defines the object in a way that an API server would take. */
  admits(id: string): boolean {
    return this.winner(id)?.object !== undefined;
  }

  /** Where an object, or one of its fields, is written. Undefined if no file defines it. */
  locate(object: ObjectRef, path?: Path): Location | undefined {
    return this.winner(idOf(object))?.locate(path);
  }

  /** What is wrong with the files themselves: syntax, schemas and duplicates. */
  problems(): FileProblem[] {
    return [...[...this.fileProblems.values()].flat(), ...[...this.duplicated].flatMap((id) => this.duplicatesOf(id))];
  }

  private duplicatesOf(id: string): FileProblem[] {
    const winner = this.winner(id)!;
    const message = `also defined at ${formatLocation(winner.locate())}, which is the one in use; remove or rename one`;
    return this.definitions
      .get(id)!
      .filter((definition) => definition !== winner)
      .map(({ ref, object, locate }) => ({
        object: ref,
        severity: isDeepStrictEqual(object, winner.object) ? "warning" : "error",
        reason: "Duplicate",
        message,
        location: locate(),
      }));
  }

  private winner(id: string): Definition | undefined {
    const all = this.definitions.get(id);
    return all?.find(({ object }) => object) ?? all?.[0];
  }

  private add(definition: Definition): void {
    const all = this.definitions.get(definition.id) ?? [];
    all.splice(all.findLastIndex(({ file }) => file <= definition.file) + 1, 0, definition);
    this.record(definition, all, +1);
  }

  private remove(definition: Definition): void {
    const all = this.definitions.get(definition.id)!;
    all.splice(all.indexOf(definition), 1);
    this.record(definition, all, -1);
  }

  private record({ id, ref: { namespace } }: Definition, all: Definition[], change: number): void {
    if (all.length > 0) this.definitions.set(id, all);
    else this.definitions.delete(id);
    if (all.length > 1) this.duplicated.add(id);
    else this.duplicated.delete(id);
    if (!namespace) return;
    const population = (this.populations.get(namespace) ?? 0) + change;
    if (population > 0) this.populations.set(namespace, population);
    else this.populations.delete(namespace);
  }

  private publish(ref: ObjectRef<KindName>): void {
    const winner = this.winner(idOf(ref));
    const object = winner?.object ?? winner?.standIn ?? this.implied(ref);
    this.sink.setObject(ref.kind, keyOf(ref), object);
    if (ref.kind !== "IngressClass" || ref.name === CLASS_NAME) return;
    if (object?.metadata.annotations?.[DEFAULT_CLASS] === "true") this.defaultClasses.add(ref.name);
    else this.defaultClasses.delete(ref.name);
    this.publish({ kind: "IngressClass", name: CLASS_NAME });
  }

  private implied({ kind, name }: ObjectRef<KindName>): WatchedObject | undefined {
    if (kind === "Namespace" && this.populations.has(name)) {
      return { kind, metadata: { name, labels: { "kubernetes.io/metadata.name": name } } };
    }
    if (kind === "GatewayClass" && name === CLASS_NAME) {
      return { kind, metadata: { name }, spec: { controllerName: this.controllerName } };
    }
    if (kind === "IngressClass" && name === CLASS_NAME) {
      const annotations = this.defaultClasses.size === 0 ? { [DEFAULT_CLASS]: "true" } : undefined;
      return { kind, metadata: { name, annotations }, spec: { controller: this.controllerName } };
    }
    return undefined;
  }
}
