import { idOf, KINDS, type KindName, type KubeObject, type ObjectRef, type ObjectSink } from "@fairlead/api";
import { Catalog, Manifest } from "@fairlead/kube/folder";

const FIRST_TIMESTAMP = Date.UTC(2020, 0, 1);

export type Written = KubeObject & { kind: KindName; spec?: unknown };

/** Builders become plain data. */
export const written = (object: object): Written => JSON.parse(JSON.stringify(object));

export function refTo({ kind, metadata: { namespace = "default", name } }: Written): ObjectRef<KindName> {
  return { kind, namespace: KINDS[kind].namespaced ? namespace : undefined, name };
}

/** Stands where the API server does: it validates and defaults objects, and gives them an age and a generation. */
export class Store {
  private readonly catalog: Catalog;
  private readonly objects = new Map<string, Written>();
  private created = 0;

  constructor(sink: ObjectSink) {
    this.catalog = new Catalog(sink);
  }

  /** Throws, and changes nothing, if any object breaks its schema. */
  apply(objects: Written[], lenient: boolean): void {
    const admitted = objects.map((object) => {
      const id = idOf(refTo(object));
      const stamped = this.stamp(object, this.objects.get(id));
      const manifest = new Manifest(id, Buffer.from(JSON.stringify(stamped)), { lenient });
      if (manifest.problems.length > 0)
        throw new Error(`${id}: ${manifest.problems.map(({ message }) => message).join("; ")}`);
      return { id, stamped, manifest };
    });
    for (const { id, stamped, manifest } of admitted) {
      this.objects.set(id, stamped);
      this.catalog.update(id, manifest);
    }
  }

  delete(objects: Written[]): void {
    for (const object of objects) {
      const id = idOf(refTo(object));
      if (!this.objects.delete(id)) throw new Error(`${id} does not exist`);
      this.catalog.update(id, undefined);
    }
  }

  clear(): void {
    this.delete([...this.objects.values()]);
  }

  private stamp(object: Written, last: Written | undefined): Written {
    const {
      uid = `uid-${++this.created}`,
      creationTimestamp = new Date(FIRST_TIMESTAMP + this.created * 1000).toISOString().replace(".000", ""),
      generation = 0,
    } = last?.metadata ?? {};
    const changed = !last || JSON.stringify(last.spec) !== JSON.stringify(object.spec);
    return {
      ...object,
      metadata: { uid, creationTimestamp, generation: generation + Number(changed), ...object.metadata },
    };
  }
}
