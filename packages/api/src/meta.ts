export interface OwnerReference {
  apiVersion: string;
  kind: string;
  name: string;
  uid: string;
  controller?: boolean;
}

export interface ObjectMeta {
  name: string;
  namespace?: string;
  uid?: string;
  resourceVersion?: string;
  generation?: number;
  creationTimestamp?: string;
  labels?: Record<string, string>;
  annotations?: Record<string, string>;
  ownerReferences?: OwnerReference[];
}

export interface KubeObject {
  apiVersion: string;
  kind: string;
  metadata: ObjectMeta;
}

export interface ObjectRef<Kind extends string = string> {
  kind: Kind;
  namespace?: string;
  name: string;
}

export interface LabelSelector {
  matchLabels?: Record<string, string>;
  matchExpressions?: { key: string; operator: string; values?: string[] }[];
}

/** An object's key among those of its kind: `namespace/name`, or `name` when cluster-scoped. */
export function keyOf({ namespace, name }: { namespace?: string; name: string }): string {
  return namespace ? `${namespace}/${name}` : name;
}

/** An object's key among all objects, such as `HTTPRoute/shop/cart`. */
export function idOf(ref: ObjectRef): string {
  return `${ref.kind}/${keyOf(ref)}`;
}

export function refOf<Kind extends string>({ kind, metadata }: { kind: Kind; metadata: ObjectMeta }): ObjectRef<Kind> {
  return { kind, namespace: metadata.namespace, name: metadata.name };
}

export function selects(selector: LabelSelector, labels: Record<string, string> = {}): boolean {
  const valueOf = (key: string) => (Object.hasOwn(labels, key) ? labels[key] : undefined);
  return (
    Object.entries(selector.matchLabels ?? {}).every(([key, value]) => valueOf(key) === value) &&
    (selector.matchExpressions ?? []).every(({ key, operator, values = [] }) => {
      const value = valueOf(key);
      if (operator === "Exists" || operator === "DoesNotExist")
        return (value !== undefined) === (operator === "Exists");
      const listed = value !== undefined && values.includes(value);
      return operator === "In" ? listed : operator === "NotIn" && !listed;
    })
  );
}
