import type { Resource } from "@fairlead/envoy-api";
import { protoDuration } from "@fairlead/features";
import { digest, type Model } from "@fairlead/translate";

/** In folder mode one Envoy serves every proxy, under this name. */
export const LOCAL_TARGET = "local";

export interface RenderOptions {
  /** The address that listeners bind. */
  bind: string;
  /** The file of the system's CAs, as Envoy sees it. */
  systemRoots?: string;
}

export interface ProxyResource extends Resource {
  /** The Envoys that get it: a proxy's id, or `LOCAL_TARGET`. */
  target: string;
}

export type Entry = [key: string, resource: ProxyResource];

/** Envoy never goes on without what it asked for: a proxy with half its config would answer wrongly. */
export const ADS = {
  configSourceSpecifier: { case: "ads" as const, value: {} },
  initialFetchTimeout: protoDuration(0),
};

export class RenderContext {
  private readonly local: boolean;

  constructor(
    readonly model: Model,
    readonly options: RenderOptions,
  ) {
    this.local = model.environment.local !== undefined;
  }

  targetOf(proxy: string): string {
    return this.local ? LOCAL_TARGET : proxy;
  }

  entry(proxy: string, resource: Resource): Entry {
    const target = this.targetOf(proxy);
    return [`${target} ${resource.type} ${resource.name}`, { ...resource, target }];
  }

  /** Proxies that share an Envoy may reach one backend differently, each with its own client certificate. */
  clusterOf(proxy: string, backend: string): string {
    return this.local ? `${backend}/${digest(proxy, 6)}` : backend;
  }
}
