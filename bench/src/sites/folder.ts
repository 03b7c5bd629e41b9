import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync } from "node:fs";
import { rename, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { freePort } from "@fairlead/testing";
import type { Manifest } from "../objects.ts";
import type { Site } from "./site.ts";

const OBJECTS_PER_FILE = 1000;

/** A folder, and `fairlead run` on it from the first time that its entrance is asked for. */
export class FolderSite implements Site {
  readonly backendAddress = "127.0.0.1";
  private readonly root = mkdtempSync(join(tmpdir(), "fairlead-bench-"));
  private readonly folder = join(this.root, "objects");
  private child?: ChildProcess;
  private batches = 0;

  private constructor(
    private readonly command: string,
    readonly ports: Site["ports"],
  ) {
    mkdirSync(this.folder);
  }

  static async open(command: string): Promise<FolderSite> {
    return new FolderSite(command, { http: await freePort(), https: await freePort() });
  }

  create(object: Manifest) {
    return this.write(this.fileOf(object), [object]);
  }

  update(object: Manifest) {
    return this.create(object);
  }

  remove(object: Manifest) {
    return rm(this.fileOf(object));
  }

  async load(objects: Manifest[]) {
    for (let at = 0; at < objects.length; at += OBJECTS_PER_FILE) {
      await this.write(join(this.folder, `batch-${this.batches++}.json`), objects.slice(at, at + OBJECTS_PER_FILE));
    }
  }

  async entrance() {
    this.child ??= spawn(process.execPath, [this.command, "run", this.folder], {
      stdio: ["ignore", "ignore", "inherit"],
    });
    return { address: this.backendAddress, ...this.ports };
  }

  async processes() {
    const controller = this.child!.pid!;
    // Envoy is the first child.
    return { controller, proxy: parseInt(readFileSync(`/proc/${controller}/task/${controller}/children`, "utf8")) };
  }

  async close() {
    if (this.child?.kill()) await once(this.child, "exit");
    await rm(this.root, { recursive: true });
  }

  private fileOf({ kind, metadata }: Manifest): string {
    return join(this.folder, `${kind}-${metadata.namespace}-${metadata.name}.json`);
  }

  /** In one step, as an editor saves. */
  private async write(file: string, items: Manifest[]): Promise<void> {
    const draft = join(this.root, `draft-${this.batches++}`);
    await writeFile(draft, JSON.stringify({ apiVersion: "v1", kind: "List", items }));
    await rename(draft, file);
  }
}
