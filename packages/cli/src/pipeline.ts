import type { InstalledKind, KindName, ObjectSink, WatchedObject } from "@fairlead/api";
import { type Collection, Graph, type Input } from "@fairlead/collections";
import { type ProxyResource, type RenderOptions, renderEnvoy } from "@fairlead/render";
import { createInputs, type Environment, type Inputs, type Model, translate } from "@fairlead/translate";

/** Objects in; model, statuses and Envoy resources out. The cluster and the folder both run this. */
export class Pipeline implements ObjectSink {
  readonly graph = new Graph();
  readonly inputs: Inputs = createInputs(this.graph);
  readonly model: Model;
  readonly resources: Collection<ProxyResource>;

  constructor(environment: Environment, options: RenderOptions) {
    this.model = translate(this.inputs, environment);
    this.resources = renderEnvoy(this.model, options);
  }

  setObject(kind: KindName, key: string, object: WatchedObject | undefined): void {
    (this.inputs.objects[kind] as Input<WatchedObject>).set(key, object);
  }

  setInstalled(kind: KindName, installed: InstalledKind | undefined): void {
    this.inputs.installed.set(kind, installed);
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
