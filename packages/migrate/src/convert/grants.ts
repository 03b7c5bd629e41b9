import { KINDS, type KindName, type ObjectRef } from "@fairlead/api";
import { compareText } from "@fairlead/translate";
import { type Document, document, grouped, labelOf } from "./documents.ts";

/** A reference from an object of the output. */
export interface Reference {
  from: { kind: KindName; namespace: string };
  to: Required<ObjectRef<KindName>>;
}

/** One grant for each object that is reached from another namespace, so that a later run replaces none of an earlier one's. */
export function grantsFor(references: Reference[]): Document[] {
  const crossing = references.filter(({ from, to }) => from.namespace !== to.namespace);
  const titleOf = ({ from, to }: Reference) => [to.namespace, to.kind, to.name, from.namespace, from.kind].join(" ");
  return grouped(crossing, titleOf)
    .map(([first]) => first!)
    .sort((a, b) => compareText(titleOf(a), titleOf(b)))
    .map(({ from, to }) =>
      document(
        {
          kind: "ReferenceGrant",
          namespace: to.namespace,
          name: labelOf(`${to.name}-for-${from.namespace}-${from.kind}`),
        },
        {
          from: [{ group: KINDS[from.kind].group, ...from }],
          to: [{ group: KINDS[to.kind].group, kind: to.kind, name: to.name }],
        },
      ),
    );
}
