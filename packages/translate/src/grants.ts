import { KINDS, type KindName, type ObjectOf, type ObjectRef } from "@fairlead/api";
import type { Index, Reader } from "@fairlead/collections";
import { fail, ok, type Result } from "./fault.ts";
import type { Inputs } from "./inputs.ts";

export type Grants = Index<ObjectOf<"ReferenceGrant">>;
export type Referrer = Pick<Required<ObjectRef<KindName>>, "kind" | "namespace">;
type Target<Kind extends KindName> = Required<ObjectRef<Kind>>;

export function indexGrants(inputs: Inputs): Grants {
  return inputs.objects.ReferenceGrant.index("grants", ({ metadata, spec }) =>
    spec.from.map(({ group, kind, namespace }) => `${metadata.namespace} ${group} ${kind} ${namespace}`),
  );
}

/** The target, if `from` may refer to it. The answer is the same whether or not the target exists. */
export function granted<Kind extends KindName>(
  from: Referrer,
  to: Target<Kind>,
  grants: Grants,
  read: Reader,
): Result<Target<Kind>> {
  if (from.namespace === to.namespace) return ok(to);
  const permitted = read
    .group(grants, `${to.namespace} ${KINDS[from.kind].group} ${from.kind} ${from.namespace}`)
    .flatMap(({ spec }) => spec.to)
    .some(
      ({ group, kind, name }) => group === KINDS[to.kind].group && kind === to.kind && (name ?? to.name) === to.name,
    );
  if (permitted) return ok(to);
  return fail(
    "RefNotPermitted",
    `${to.kind} "${to.name}" is in namespace "${to.namespace}", where no ReferenceGrant lets a ${from.kind} from "${from.namespace}" refer to it. Add one there.`,
    { grant: { from: { kind: from.kind, namespace: from.namespace }, to } },
  );
}

/** Which of these kinds a reference names, if any. */
export function kindOf<Kind extends KindName>(ref: { group?: string; kind?: string }, kinds: Kind[]): Kind | undefined {
  return kinds.find(
    (kind) => (ref.kind ?? kinds[0]) === kind && (ref.group ?? KINDS[kinds[0]!].group) === KINDS[kind].group,
  );
}

export function unknownKind(ref: { group?: string; kind?: string }, kinds: KindName[]): string {
  const known = kinds.map((kind) => `${kind} (group "${KINDS[kind].group}")`).join(" or ");
  return `Kind "${ref.kind}" of group "${ref.group ?? ""}" is not supported here. Use ${known}.`;
}
