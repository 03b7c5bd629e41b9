import { idOf, keyOf, refOf } from "@fairlead/api";
import { type Snapshot, titleOf, valuesOf } from "@fairlead/diagnose";
import type { Spelling, Topic } from "./account.ts";
import { classify } from "./annotations.ts";
import { type Document, grouped } from "./documents.ts";
import { isSound, type Subject, type Subjects } from "./tables.ts";

export interface IngressReport {
  ingress: string;
  class: string;
  converted: boolean;
  objects: string[];
  /** Why it is left out. */
  blockers: string[];
  annotations: ({ key: string } & Spelling)[];
  differences: { topic: Topic; text: string }[];
  /** What was wrong with it already. */
  problems: string[];
}

export interface Report {
  ingresses: IngressReport[];
  notes: string[];
  /** What must be done before the output is applied. */
  obstacles: string[];
}

function reportOnIngress({ ingress, keys, account, main }: Subject, problems: string[]): IngressReport {
  if (main && !isSound(main))
    account.blockers.add(`It is a canary of ${titleOf(main.ingress.source)}, which is left out.`);
  return {
    ingress: keyOf(ingress.source),
    class: ingress.className,
    converted: isSound({ account }),
    objects: [...new Set((main?.account ?? account).objects.map(titleOf))],
    blockers: [...account.blockers],
    annotations: classify(keys, ingress, account),
    differences: Array.from(account.differences, ([text, topic]) => ({ topic, text })),
    problems: [...new Set(problems)].sort(),
  };
}

export function reportOn(
  subjects: Subjects,
  documents: Document[],
  { model, inputs }: Snapshot,
): Omit<Report, "obstacles"> {
  const all = valuesOf(model.problems).flat();
  const problems = new Map(
    grouped(all, ({ object }) => idOf(object)).map((own) => [idOf(own[0]!.object), own.map(({ message }) => message)]),
  );
  const ofClasses = all.filter(({ object }) => object.kind === "IngressClass");
  const replaced = documents.filter(({ kind, metadata }) => inputs.objects[kind].get(keyOf(metadata)));
  return {
    ingresses: Array.from(subjects.values(), (own) =>
      reportOnIngress(own, problems.get(idOf(own.ingress.source)) ?? []),
    ),
    notes: [
      ...ofClasses.map(({ object, message }) => `${titleOf(object)}: ${message}`).sort(),
      ...replaced.map((own) => `${titleOf(refOf(own))} exists already, and applying the output replaces it.`),
    ],
  };
}
