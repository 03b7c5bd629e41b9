import type { InstalledKind, KindName, ObjectSink, WatchedObject } from "@fairlead/api";
import { Graph, type Input } from "@fairlead/collections";
import { createInputs, type Environment, type Inputs, type Model, translate } from "@fairlead/translate";

/** Objects in; model and statuses out. */
export class Translation implements ObjectSink {
  readonly graph = new Graph();
  readonly inputs: Inputs = createInputs(this.graph);
  readonly model: Model;

  constructor(environment: Environment) {
    this.model = translate(this.inputs, environment);
  }

  setObject(kind: KindName, key: string, object: WatchedObject | undefined): void {
    (this.inputs.objects[kind] as Input<WatchedObject>).set(key, object);
  }

  setInstalled(kind: KindName, installed: InstalledKind | undefined): void {
    this.inputs.installed.set(kind, installed);
  }
}
