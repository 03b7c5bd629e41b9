import { type FSWatcher, lstatSync, readdirSync, type Stats, statSync, watch } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";

/** The kubelet updates a mounted ConfigMap by pointing this link at a new folder. */
const CONFIG_MAP_LINK = "..data";

/** Hidden names cover editors' locks and swap files, and a ConfigMap's own folders. */
const isSkipped = (name: string) => name.startsWith(".") || name === "node_modules";
const isManifest = (name: string) => /\.(ya?ml|json)$/i.test(name);
const isAbsence = (error: unknown) => ["ENOENT", "ENOTDIR"].includes((error as NodeJS.ErrnoException).code ?? "");

export interface TreeListener {
  /** The file is new, or may have changed. */
  found(file: string): void;
  lost(file: string): void;
  failed(path: string, error: Error): void;
}

interface Node {
  path: string;
  parent?: Node;
  /** Device and inode, to notice a link that leads back to a folder above. */
  identity?: string;
  children: Map<string, Node>;
  watcher?: FSWatcher;
  reported?: boolean;
}

/** Finds the manifests under a path and, if asked, watches them. An event costs only the entry that it names. */
export class Tree {
  private readonly root: Node;
  private readonly pending = new Set<Node>();
  private readonly outer?: FSWatcher;

  constructor(
    path: string,
    private readonly listener: TreeListener,
    private readonly watching: boolean,
  ) {
    this.root = { path, children: new Map() };
    // The path itself may be replaced, which only its folder sees.
    const own = basename(resolve(path));
    this.outer = this.watch(dirname(resolve(path)), ["EACCES"], (name) => {
      if (name === own || name === CONFIG_MAP_LINK) this.schedule(this.root);
    });
    this.visit(this.root);
  }

  close(): void {
    const release = (node: Node) => {
      node.watcher?.close();
      node.children.forEach(release);
    };
    release(this.root);
    this.outer?.close();
    this.pending.clear();
  }

  private watch(path: string, tolerated: string[], onEvent: (name: string | null) => void): FSWatcher | undefined {
    if (!this.watching) return undefined;
    try {
      return watch(path, (_event, name) => onEvent(name)).on("error", () => onEvent(null));
    } catch (error) {
      if (tolerated.includes((error as NodeJS.ErrnoException).code ?? "")) return undefined;
      throw error;
    }
  }

  private schedule(node: Node): void {
    if (this.pending.size === 0) {
      setImmediate(() => {
        for (const waiting of this.pending) this.visit(waiting);
        this.pending.clear();
      });
    }
    this.pending.add(node);
  }

  private visit(node: Node): void {
    const previous = node.watcher;
    node.watcher = undefined;
    try {
      const stats = statSync(node.path);
      if (stats.isDirectory()) this.visitFolder(node, stats);
      else if (stats.isFile() && (!node.parent || isManifest(node.path))) this.visitFile(node);
      else this.forget(node);
    } catch (error) {
      if (isAbsence(error)) {
        this.forget(node);
      } else {
        node.reported = true;
        this.listener.failed(node.path, error as Error);
      }
    }
    previous?.close();
  }

  private visitFile(node: Node): void {
    // A link's target, or a file mounted on its own, changes with no event in the folder that we watch.
    if (!node.parent || lstatSync(node.path).isSymbolicLink()) {
      node.watcher = this.watch(node.path, [], () => this.schedule(node));
    }
    node.reported = true;
    this.listener.found(node.path);
  }

  private visitFolder(node: Node, { dev, ino }: Stats): void {
    node.identity = `${dev}/${ino}`;
    for (let above = node.parent; above; above = above.parent) {
      if (above.identity === node.identity) return this.forget(node);
    }
    node.watcher = this.watch(node.path, [], (name) => {
      if (name === null || name === CONFIG_MAP_LINK) this.schedule(node);
      else if (!isSkipped(name)) this.schedule(this.childOf(node, name));
    });
    const names = readdirSync(node.path).filter((name) => !isSkipped(name));
    this.retract(node);
    for (const name of new Set([...names.sort(), ...node.children.keys()])) this.visit(this.childOf(node, name));
  }

  private childOf(parent: Node, name: string): Node {
    const child = parent.children.get(name) ?? { path: join(parent.path, name), parent, children: new Map() };
    parent.children.set(name, child);
    return child;
  }

  private retract(node: Node): void {
    if (node.reported) this.listener.lost(node.path);
    node.reported = false;
  }

  private forget(node: Node): void {
    node.watcher?.close();
    this.pending.delete(node);
    for (const child of node.children.values()) this.forget(child);
    node.parent?.children.delete(basename(node.path));
    this.retract(node);
  }
}
