import { idOf, keyOf, KINDS, type KindName, type KubeObject, type ObjectRef } from "@fairlead/api";
import { compareText, digest } from "@fairlead/translate";

export type Document = KubeObject & { kind: KindName; spec: object };

/** Applied in this order, no route is ever without its guards, and no listener takes a host before its routes exist. */
const ORDER: KindName[] = [
  "ClusterProxyConfig",
  "GatewayClass",
  "ReferenceGrant",
  "BackendTLSPolicy",
  "BackendPolicy",
  "TrafficPolicy",
  "HTTPRoute",
  "GRPCRoute",
  "TLSRoute",
  "Gateway",
  "ListenerSet",
];
const LONGEST_NAME = 63;

export function document({ kind, namespace, name }: ObjectRef<KindName>, spec: object): Document {
  const { group, versions } = KINDS[kind];
  // Every release of Gateway API serves grants at their older version.
  const version = kind === "ReferenceGrant" ? "v1beta1" : versions[0];
  return { apiVersion: `${group}/${version}`, kind, metadata: { name, namespace }, spec };
}

export function inApplyOrder(documents: Document[]): Document[] {
  return documents.toSorted(
    (a, b) =>
      ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind) ||
      compareText(a.metadata.namespace ?? "", b.metadata.namespace ?? "") ||
      compareText(a.metadata.name, b.metadata.name),
  );
}

/** A DNS label that stays distinct where the text has to be cut. */
export function labelOf(text: string): string {
  const label = text
    .toLowerCase()
    .replace("*", "wildcard")
    .replace(/[^a-z0-9]+/g, "-")
    .replace(/^-|-$/g, "");
  return label.length > LONGEST_NAME ? `${label.slice(0, LONGEST_NAME - 9)}-${digest(text, 8)}` : label;
}

/** Gives out names that are distinct within a scope, which is a kind and a namespace. */
export class Names {
  private readonly taken = new Set<string>();

  /** `reserved` holds each Ingress's `namespace/name`, which only its own objects may bear. */
  constructor(private readonly reserved = new Set<string>()) {}

  claim({ kind, namespace, name: wanted }: ObjectRef, ingress?: string): string {
    for (let count = 1; ; count++) {
      const name = labelOf(count > 1 ? `${wanted}-${count}` : wanted);
      const id = idOf({ kind, namespace, name });
      if (this.taken.has(id) || (ingress && name !== ingress && this.reserved.has(keyOf({ namespace, name }))))
        continue;
      this.taken.add(id);
      return name;
    }
  }
}

export function chunked<T>(items: T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}

export function grouped<T>(items: Iterable<T>, keyOf: (item: T) => string): T[][] {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)!.push(item);
  }
  return [...groups.values()];
}
