import { isUtf8 } from "node:buffer";
import {
  formatPath,
  idOf,
  type KindName,
  type ObjectRef,
  type Problem,
  SERVICE_NAME_LABEL,
  type WatchedObject,
} from "@fairlead/api";
import { CORE_SCHEMA, loadAll, mergeTag, YAMLException } from "js-yaml";
import { type AdmissionOptions, admit } from "./admission.ts";
import { Lines } from "./lines.ts";
import type { Path } from "./validation.ts";

export const MAX_FILE_BYTES = 64 * 2 ** 20;
const MAX_DEPTH = 100;
/** Aliases may make a file this many times as large, plus a megabyte. */
const MAX_GROWTH = 10;

const YAML_SCHEMA = CORE_SCHEMA.withTags(mergeTag);

export interface Location {
  file: string;
  /** Absent where the file as a whole is meant. */
  line?: number;
}

export type FileProblem = Omit<Problem, "object"> & { object?: ObjectRef; location: Location };

export interface Entry {
  id: string;
  ref: ObjectRef<KindName>;
  /** Absent when it is invalid. */
  object?: WatchedObject;
  locate: (path?: Path) => Location;
}

const isMap = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Whether the value, with its aliases written out, fits in so many characters. An alias may also hold itself. */
function fits(root: unknown, room: number): boolean {
  const visit = (value: unknown, depth: number): boolean => {
    room -= typeof value === "string" ? value.length + 1 : 1;
    if (room < 0 || depth > MAX_DEPTH) return false;
    if (typeof value !== "object" || value === null) return true;
    return Object.entries(value).every(([key, child]) => visit(key, depth) && visit(child, depth + 1));
  };
  return visit(root, 0);
}

/** The objects of one YAML or JSON file, and what is wrong with them. */
export class Manifest {
  readonly entries: Entry[] = [];
  readonly problems: FileProblem[] = [];
  /** False when the file may define objects that could not be made out. */
  complete = true;
  text = "";
  /** As large as the objects themselves and wanted only while problems are being reported, so held weakly. */
  private lines?: WeakRef<Lines>;

  /** `content` is the file's bytes, or why they cannot be had. */
  constructor(
    readonly file: string,
    content: Uint8Array | Error,
    private readonly options: AdmissionOptions = {},
  ) {
    for (const [index, document] of this.parse(content).entries()) this.read(document, [index]);
  }

  private parse(content: Uint8Array | Error): unknown[] {
    if (!("byteLength" in content)) return this.unreadable(content.message);
    if (!isUtf8(content)) return this.unreadable("the file is not UTF-8 text; save it as UTF-8");
    this.text = new TextDecoder().decode(content);
    try {
      const documents = loadAll(this.text, { schema: YAML_SCHEMA, maxDepth: MAX_DEPTH, maxTotalMergeKeys: 1_000_000 });
      if (!this.text.includes("&") || fits(documents, this.text.length * MAX_GROWTH + 2 ** 20)) return documents;
      return this.unreadable(`YAML aliases make the file more than ${MAX_GROWTH} times as large; write the values out`);
    } catch (error) {
      if (!(error instanceof YAMLException)) throw error;
      const template = error.reason.includes("complex keys") ? this.text.indexOf("{{") : -1;
      if (template >= 0)
        return this.unreadable(
          "not valid YAML or JSON: {{ starts a template; render it first, as with helm template",
          this.text.slice(0, template).split("\n").length,
        );
      // The parser quotes an unknown alias or tag, which may be a password that starts with * or !.
      const reason = error.reason.replace(/(alias|tag)\b.*/s, "$1");
      return this.unreadable(`not valid YAML or JSON: ${reason}`, error.mark && error.mark.line + 1);
    }
  }

  private unreadable(message: string, line?: number): [] {
    this.complete = false;
    this.problems.push({ severity: "error", reason: "Unreadable", message, location: { file: this.file, line } });
    return [];
  }

  private read(document: unknown, at: Path): void {
    if (document === null) return;
    if (Array.isArray(document)) return document.forEach((item, index) => this.read(item, [...at, index]));
    if (!isMap(document)) {
      this.unreadable("expected an object with apiVersion and kind, but found plain text", this.locate(at).line);
    } else if (!["apiVersion", "kind", "metadata"].some((field) => field in document)) {
      const message = "skipped: this is not a Kubernetes object, since it has no apiVersion and kind";
      this.problems.push({ severity: "warning", reason: "NotAnObject", message, location: this.locate(at) });
    } else if (typeof document.kind === "string" && document.kind.endsWith("List") && Array.isArray(document.items)) {
      // The items of a typed list, such as a ServiceList, may leave out their own type.
      const type =
        document.kind === "List" ? {} : { apiVersion: document.apiVersion, kind: document.kind.slice(0, -4) };
      document.items.forEach((item, index) =>
        this.read(isMap(item) ? { ...type, ...item } : item, [...at, "items", index]),
      );
    } else {
      this.readObject(document, at);
    }
  }

  private readObject(document: Record<string, unknown>, at: Path): void {
    const admission = admit(document, this.options);
    if (!admission) return;
    const { ref, object, faults } = admission;
    const locate = (path: Path = []) => this.locate([...at, ...path]);
    if (ref) this.entries.push({ id: idOf(ref), ref, object, locate });
    else this.complete = false;
    if (object?.kind === "EndpointSlice" && !object.metadata.labels?.[SERVICE_NAME_LABEL]) {
      const message = `it belongs to no Service; give it the label ${SERVICE_NAME_LABEL}`;
      this.problems.push({ object: ref, severity: "warning", reason: "NoService", message, location: locate() });
    }
    for (const { path, message } of faults) {
      const described = path.length > 0 ? `${formatPath(path)}: ${message}` : message;
      this.problems.push({
        object: ref,
        severity: "error",
        reason: "Invalid",
        message: described,
        path,
        location: locate(path),
      });
    }
  }

  private locate(path: Path): Location {
    const lines = this.lines?.deref() ?? new Lines(this.text);
    this.lines = new WeakRef(lines);
    return { file: this.file, line: lines.of(path) };
  }
}
