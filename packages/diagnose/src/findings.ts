import { idOf, KINDS, type KindName, keyOf, type ObjectRef, type Problem } from "@fairlead/api";
import { missing, missingIn } from "@fairlead/translate";
import { isExcerpt, isHidden, isKind, objectsOf, type Snapshot, titleOf, valuesOf } from "./snapshot.ts";
import { probablyMeant } from "./wording.ts";

/** A problem as the user is told it. `unknown` means that it depends on something they may not read. */
export interface Finding extends Omit<Problem, "severity" | "needs"> {
  severity: Problem["severity"] | "unknown";
  /** What to change, where more can be said than the message does. It may have several lines. */
  fix?: string;
  /** The object that it refers to and that may not be read. */
  unread?: ObjectRef;
}

/** Gives undefined for a thing that was looked at and is sound. */
export type Search = Iterable<Finding | undefined>;

/** Each suggestion compares a name with all others, which for thousands of broken references would take seconds. */
const MOST_SUGGESTIONS = 200;

type Needs = NonNullable<Problem["needs"]>;

export function cannotRead(object: ObjectRef): string {
  return `You may not read ${titleOf(object)}, so it was not checked.`;
}

function grantFor({ from, to }: NonNullable<Needs["grant"]>): string {
  return `Have the owner of namespace "${to.namespace}" apply:
apiVersion: ${KINDS.ReferenceGrant.group}/v1beta1
kind: ReferenceGrant
metadata: {name: "${from.namespace}-${from.kind.toLowerCase()}s-to-${to.name}", namespace: "${to.namespace}"}
spec:
  from: [{group: "${KINDS[from.kind].group}", kind: ${from.kind}, namespace: "${from.namespace}"}]
  to: [{group: "${KINDS[to.kind].group}", kind: ${to.kind}, name: ${JSON.stringify(to.name)}}]`;
}

/** The translator's problems, with what is needed to mend them, and without blaming what could not be seen. */
export class Findings {
  private readonly problems = new Map<string, Problem[]>();
  private readonly directories = new Map<KindName, Directory>();
  private suggestions = 0;

  constructor(private readonly snapshot: Snapshot) {
    for (const problem of valuesOf(snapshot.model.problems).flat())
      append(this.problems, idOf(problem.object), problem);
  }

  *all(): Search {
    for (const problem of [...this.problems.values()].flat()) yield this.judge(problem);
  }

  /** Those of an object, or of one of its fields. */
  of(object: ObjectRef, field: Problem["path"] = []): Finding[] {
    return (this.problems.get(idOf(object)) ?? [])
      .filter(({ path }) => field.every((step, index) => path?.[index] === step))
      .map((problem) => this.judge(problem));
  }

  /** For a reference that the translator passes over, since what it names could belong to another controller. */
  absent(object: ObjectRef, path: Problem["path"], target: ObjectRef): Finding {
    return this.judge({
      object,
      path,
      severity: "warning",
      reason: `${target.kind}NotFound`,
      message: missing(target),
    });
  }

  judge({ needs = {}, ...problem }: Problem): Finding {
    const { snapshot } = this;
    const unknown = (message: string): Finding => ({ ...problem, severity: "unknown", reason: "NotVisible", message });

    if (needs.grant) {
      const { to } = needs.grant;
      return isHidden(snapshot, { kind: "ReferenceGrant", namespace: to.namespace })
        ? unknown(
            `You may not read ReferenceGrants in "${to.namespace}", so its use of ${titleOf(to)} was not checked.`,
          )
        : { ...problem, fix: grantFor(needs.grant) };
    }

    const absent = missingIn(problem.message);
    if (absent) {
      if (isHidden(snapshot, absent)) return { ...unknown(cannotRead(absent)), unread: absent };
      const fix = this.respell(absent);
      if (!isExcerpt(snapshot) || problem.severity === "error") return { ...problem, fix };
      const message = `${titleOf(absent)} is not in the files, so what depends on it was not checked.`;
      return { ...problem, message, fix: fix ?? "Add it with another -f, or pass --with-cluster." };
    }

    if (needs.labels) {
      const { namespace, selector } = needs.labels;
      if (isHidden(snapshot, { kind: "Namespace", name: namespace }))
        return unknown(`You may not read the labels of namespace "${namespace}", on which its attachment depends.`);
      const labels = [
        ...Object.entries(selector.matchLabels ?? {}).map(([key, value]) => `${key}=${value}`),
        ...(selector.matchExpressions ?? []).map(({ key, operator, values }) =>
          operator === "In" || operator === "Exists" ? `${key}=${values?.[0] ?? "true"}` : `${key}-`,
        ),
      ];
      return { ...problem, fix: `kubectl label --overwrite namespace ${namespace} ${labels.join(" ")}` };
    }

    return snapshot.source !== "controller" && problem.message.includes("--allow-external-hostnames")
      ? { ...problem, fix: "The controller's flags cannot be seen from here. If it has that one, pass it here too." }
      : problem;
  }

  private respell(absent: ObjectRef): string | undefined {
    const { kind, namespace, name } = absent;
    if (!isKind(kind) || ++this.suggestions > MOST_SUGGESTIONS) return undefined;
    const { byNamespace, byName } = this.directoryOf(kind);
    const meant = probablyMeant(name, byNamespace.get(namespace ?? "") ?? []);
    if (meant) return `Did you mean ${kind} "${meant}"?`;
    const [elsewhere, ...more] = byName.get(name) ?? [];
    return elsewhere && more.length === 0
      ? `Did you mean ${kind} ${keyOf({ namespace: elsewhere, name })}, which is in another namespace?`
      : undefined;
  }

  private directoryOf(kind: KindName): Directory {
    if (!this.directories.has(kind)) {
      const directory: Directory = { byNamespace: new Map(), byName: new Map() };
      for (const { metadata } of valuesOf(objectsOf(this.snapshot, kind))) {
        append(directory.byNamespace, metadata.namespace ?? "", metadata.name);
        append(directory.byName, metadata.name, metadata.namespace ?? "");
      }
      this.directories.set(kind, directory);
    }
    return this.directories.get(kind)!;
  }
}

/** The names of one kind's objects, and their namespaces. */
interface Directory {
  byNamespace: Map<string, string[]>;
  byName: Map<string, string[]>;
}

function append<T>(groups: Map<string, T[]>, key: string, value: T): void {
  if (groups.has(key)) groups.get(key)!.push(value);
  else groups.set(key, [value]);
}
