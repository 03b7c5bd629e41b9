import { keyOf, type ObjectRef } from "@fairlead/api";
import { type Snapshot, titleOf } from "@fairlead/diagnose";
import type { Ingress } from "@fairlead/translate";
import type { Account, Spelling, Topic } from "./account.ts";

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

export function reportOn(ingress: Ingress, account: Account, problems: string[], { inputs }: Snapshot): IngressReport {
  const { annotations = {} } = inputs.objects.Ingress.get(keyOf(ingress.source))!.metadata;
  return {
    ingress: keyOf(ingress.source),
    class: ingress.className,
    converted: account.blockers.size === 0,
    objects: [...new Set(account.objects.map((ref: ObjectRef) => titleOf(ref)))],
    blockers: [...account.blockers],
    annotations: Object.keys(annotations)
      .sort()
      .map((key) => ({ key, kind: "none", as: "" })),
    differences: Array.from(account.differences, ([text, topic]) => ({ topic, text })),
    problems,
  };
}
