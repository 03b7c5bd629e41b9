import { createReadStream, readFileSync, statSync } from "node:fs";
import { isAbsolute, relative, resolve } from "node:path";
import type { Readable } from "node:stream";
import type { ObjectSink } from "@fairlead/api";
import type { AdmissionOptions } from "./admission.ts";
import { Catalog } from "./catalog.ts";
import { MAX_FILE_BYTES, Manifest } from "./manifest.ts";
import { Tree } from "./tree.ts";

/** How long a file that looks cut short, or is gone, must stay so before we believe it. */
const SETTLE_MS = 250;
/** `helm template > file` leaves the file empty for as long as the command takes. */
const SETTLE_EMPTY_MS = 2000;

export interface FolderOptions extends AdmissionOptions {
  controllerName?: string;
  /** If given, the files are watched, and this is called after each change has reached the sink. */
  onReload?: (file: string) => void;
}

/** A path given by the user names nothing that can be read. */
export class PathError extends Error {}

const tooLarge = () => new Error(`the file is larger than ${MAX_FILE_BYTES / 2 ** 20} MiB; split it into several`);

/** Undefined if the file is gone. */
function readFile(file: string): Uint8Array | Error | undefined {
  try {
    return statSync(file).size > MAX_FILE_BYTES ? tooLarge() : readFileSync(file);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ENOENT" ? undefined : (error as Error);
  }
}

async function readStream(stream: Readable): Promise<Uint8Array | Error> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    if ((size += chunk.length) > MAX_FILE_BYTES) return tooLarge();
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** One spelling for each path, so that a file named twice is read once. */
function displayed(path: string): string {
  const near = relative(".", path) || ".";
  return near.startsWith("..") || isAbsolute(near) ? resolve(path) : near;
}

/** Objects from YAML and JSON files, as an API server would give them. */
export class FolderSource {
  readonly catalog: Catalog;
  private readonly trees: Tree[] = [];
  /** The text in force, by file. */
  private readonly texts = new Map<string, string>();
  private readonly doubts = new Map<string, NodeJS.Timeout>();
  private loaded = false;

  constructor(
    sink: ObjectSink,
    private readonly options: FolderOptions = {},
  ) {
    this.catalog = new Catalog(sink, options.controllerName);
  }

  /** Delivers everything under these files and folders. `-` is standard input. */
  async load(paths: string[]): Promise<void> {
    const roots: string[] = [];
    for (const path of new Set(paths)) {
      if (path === "-") this.accept("(stdin)", this.parse("(stdin)", await readStream(process.stdin)));
      else if (this.isPipe(path)) this.accept(path, this.parse(path, await readStream(createReadStream(path))));
      else roots.push(displayed(path));
    }
    const listener = {
      found: (file: string) => this.offer(file, this.parse(file, readFile(file))),
      lost: (file: string) => this.offer(file, undefined),
      failed: (path: string, error: Error) => this.offer(path, this.parse(path, error)),
    };
    for (const root of new Set(roots)) this.trees.push(new Tree(root, listener, Boolean(this.options.onReload)));
    this.loaded = true;
  }

  close(): void {
    for (const tree of this.trees) tree.close();
    for (const timer of this.doubts.values()) clearTimeout(timer);
  }

  private isPipe(path: string): boolean {
    try {
      const stats = statSync(path);
      return !stats.isFile() && !stats.isDirectory();
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      throw new PathError(code === "ENOENT" ? `${path}: no such file or folder` : message);
    }
  }

  private parse(file: string, content: Uint8Array | Error | undefined): Manifest | undefined {
    return content && new Manifest(file, content, this.options);
  }

  /** A save is no single step: the file is emptied or moved away, then written in pieces that may each parse. */
  private offer(file: string, manifest: Manifest | undefined): void {
    clearTimeout(this.doubts.get(file));
    this.doubts.delete(file);
    if (!this.loaded || (manifest && this.looksWhole(manifest))) return this.accept(file, manifest);
    const believe = () => {
      this.doubts.delete(file);
      // If we were kept busy, the rest may be written and its event not yet seen.
      const now = statSync(file, { throwIfNoEntry: false })?.isFile() ? this.parse(file, readFile(file)) : manifest;
      if (now?.text === manifest?.text) this.accept(file, now);
      else this.offer(file, now);
    };
    const empty = manifest?.complete && manifest.text === "";
    this.doubts.set(file, setTimeout(believe, empty ? SETTLE_EMPTY_MS : SETTLE_MS));
  }

  private looksWhole({ file, text, entries, problems }: Manifest): boolean {
    const last = this.texts.get(file) ?? "";
    if (text === last && text !== "") return true;
    const ids = new Set(entries.map(({ id }) => id));
    return (
      ["\n", "}", "]"].includes(text.slice(-1)) &&
      text.split("\n").length >= last.split("\n").length &&
      problems.every(({ severity }) => severity !== "error") &&
      this.catalog.idsIn(file).every((id) => ids.has(id))
    );
  }

  private accept(file: string, manifest: Manifest | undefined): void {
    if (manifest?.text && manifest.text === this.texts.get(file)) return;
    if (manifest) this.texts.set(file, manifest.text);
    else this.texts.delete(file);
    this.catalog.update(file, manifest);
    if (this.loaded) this.options.onReload?.(file);
  }
}
