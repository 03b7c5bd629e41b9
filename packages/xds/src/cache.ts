import { hash } from "node:crypto";
import type { Resource, ResourceType } from "@fairlead/envoy-api";

export interface Versioned {
  /** A hash of the bytes, so that every replica gives the same. */
  version: string;
  resource: Resource;
}

export function versioned(resource: Resource): Versioned {
  return { version: hash("sha256", resource.bytes, "buffer").toString("base64url", 0, 15), resource };
}

/** What one target's proxies should hold. It knows nothing of streams. */
export class Cache {
  readonly #byType = new Map<ResourceType, Map<string, Versioned>>();

  get isEmpty(): boolean {
    return this.#byType.size === 0;
  }

  get(type: ResourceType, name: string): Versioned | undefined {
    return this.#byType.get(type)?.get(name);
  }

  names(type: ResourceType): Iterable<string> {
    return this.#byType.get(type)?.keys() ?? [];
  }

  set(type: ResourceType, name: string, resource: Resource | undefined): void {
    const resources = this.#byType.get(type) ?? new Map<string, Versioned>();
    if (resource) resources.set(name, versioned(resource));
    else resources.delete(name);
    if (resources.size > 0) this.#byType.set(type, resources);
    else this.#byType.delete(type);
  }
}
