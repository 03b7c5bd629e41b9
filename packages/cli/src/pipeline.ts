import type { Collection } from "@fairlead/collections";
import { type ProxyResource, type RenderOptions, renderEnvoy } from "@fairlead/render";
import type { Environment } from "@fairlead/translate";
import { Translation } from "./translation.ts";

/** Objects in; model, statuses and Envoy resources out. The cluster and the folder both run this. */
export class Pipeline extends Translation {
  readonly resources: Collection<ProxyResource>;

  constructor(environment: Environment, options: RenderOptions) {
    super(environment);
    this.resources = renderEnvoy(this.model, options);
  }

  /**
   * Call once the source has delivered everything. From then on each change is flushed as soon as the events that
   * are already waiting have been read.
   */
  start(): void {
    this.graph.onDirty = () => setImmediate(() => this.graph.flush());
    this.graph.flush();
  }
}
