import { createHash } from "node:crypto";
import { HOME, type Route } from "./objects.ts";

/** `hosts`: a host for each route. `paths`: all on one host. `spread`: a host each, over many namespaces. */
export type Shape = "hosts" | "paths" | "spread";

export const NAMESPACES = 500;

// Most of a real site lies under a few prefixes, and some routes lie under others.
const ROOTS = ["/api/v1", "/api/v1", "/api/v1", "/api/v2", "/api", "/docs/en", "/static", "/shop", "", ""];
const WORDS = (
  "users orders items carts search reports billing invoices teams projects files images events admin settings " +
  "accounts catalog reviews payments shipping stock prices offers messages exports jobs tokens groups help status"
).split(" ");

export const spreadNamespace = (index: number) => `${HOME}-${index % NAMESPACES}`;

/** Routes by number, each with a Service of its own name. The same seed gives the same routes. */
export class Workload {
  private readonly paths = new Set<string>();
  private readonly pathsInOrder: string[] = [];

  constructor(private readonly seed: string) {}

  route(shape: Shape, index: number): Route {
    const name = `app-${index}`;
    const id = { name, namespace: shape === "spread" ? spreadNamespace(index) : HOME };
    if (shape === "paths") return { id, host: "www.bench.test", path: this.path(index), service: name };
    const [word = 0, zone = 0] = this.dice(`host ${index}`);
    return { id, host: `${WORDS[word % WORDS.length]}-${index}.z${zone % 20}.bench.test`, path: "/", service: name };
  }

  /** Distinct paths, of one to five segments. */
  private path(index: number): string {
    for (let attempt = 0; this.pathsInOrder.length <= index; attempt++) {
      const [root = 0, depth = 0, ...words] = this.dice(`path ${this.paths.size} ${attempt}`);
      const segments = words.slice(0, 1 + (depth % 3)).map((word) => `/${WORDS[word % WORDS.length]}`);
      const path = ROOTS[root % ROOTS.length] + segments.join("");
      if (this.paths.has(path)) continue;
      this.paths.add(path);
      this.pathsInOrder.push(path);
      attempt = -1;
    }
    return this.pathsInOrder[index]!;
  }

  private dice(purpose: string): Buffer {
    return createHash("sha256").update(`${this.seed} ${purpose}`).digest();
  }
}
