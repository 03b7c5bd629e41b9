import { idOf, type OwnerReference } from "@fairlead/api";
import type { LiveObject } from "../client/client.ts";
import { manages, pathOf, type Resource } from "../client/resources.ts";
import { type Cluster, Reflector } from "../watch/reflector.ts";

/** The kinds that make up a proxy, each after those that it refers to. */
export const PARTS = {
  ServiceAccount: { group: "", version: "v1", plural: "serviceaccounts" },
  ConfigMap: { group: "", version: "v1", plural: "configmaps" },
  Service: { group: "", version: "v1", plural: "services" },
  Deployment: { group: "apps", version: "v1", plural: "deployments" },
  DaemonSet: { group: "apps", version: "v1", plural: "daemonsets" },
  HorizontalPodAutoscaler: { group: "autoscaling", version: "v2", plural: "horizontalpodautoscalers" },
  PodDisruptionBudget: { group: "policy", version: "v1", plural: "poddisruptionbudgets" },
} satisfies Record<string, Resource>;

export type PartKind = keyof typeof PARTS;
export const PART_KINDS = Object.keys(PARTS) as PartKind[];

/** One live object of a proxy. */
export interface Part extends LiveObject {
  kind: PartKind;
  owner?: OwnerReference;
  /** Whether we set `spec.replicas` and nobody has scaled it since. */
  holdsReplicas: boolean;
}

export function partOf(kind: PartKind, object: LiveObject, manager: string): Part {
  return {
    ...object,
    kind,
    metadata: { ...object.metadata, managedFields: undefined },
    owner: object.metadata.ownerReferences?.find(({ controller }) => controller),
    holdsReplicas: manages(object, manager, "spec", "replicas"),
  };
}

/** The id of the proxy that an object belongs to: `idOf` its owner. */
export function proxyIdOf({ owner, metadata }: Part): string | undefined {
  return owner && idOf({ ...owner, namespace: owner.kind === "IngressClass" ? undefined : metadata.namespace });
}

/** The live objects that carry our label, by the proxy that owns them. */
export class Inventory {
  private readonly parts = new Map<string, Part>();
  private readonly byProxy = new Map<string, Map<string, Part>>();

  constructor(
    private readonly cluster: Cluster,
    private readonly onChange: (proxyId: string) => void,
  ) {}

  /** Resolves once every kind has been listed. */
  async start(labelSelector: string): Promise<void> {
    const { namespaces = [undefined], client } = this.cluster;
    const watch = (kind: PartKind, namespace?: string) =>
      new Reflector(this.cluster, {
        path: pathOf(PARTS[kind], { namespace }),
        labelSelector,
        project: (object) => partOf(kind, object, client.manager),
        onChange: (key, part) => this.set(`${kind}/${key}`, part),
      }).synced;
    await Promise.all(PART_KINDS.flatMap((kind) => namespaces.map((namespace) => watch(kind, namespace))));
  }

  get(kind: PartKind, { namespace, name }: { namespace?: string; name: string }): Part | undefined {
    return this.parts.get(idOf({ kind, namespace, name }));
  }

  partsOf(proxyId: string): Part[] {
    return [...(this.byProxy.get(proxyId)?.values() ?? [])];
  }

  proxyIds(): Iterable<string> {
    return this.byProxy.keys();
  }

  private set(id: string, part: Part | undefined): void {
    const [before, after] = [this.parts.get(id), part].map((each) => each && proxyIdOf(each));
    if (part) this.parts.set(id, part);
    else this.parts.delete(id);
    if (before) {
      const siblings = this.byProxy.get(before);
      siblings?.delete(id);
      if (siblings?.size === 0) this.byProxy.delete(before);
    }
    if (after && part) this.byProxy.set(after, (this.byProxy.get(after) ?? new Map<string, Part>()).set(id, part));
    for (const proxyId of new Set([before, after])) if (proxyId) this.onChange(proxyId);
  }
}
