import type { Condition, ObjectRef, Problem } from "@fairlead/api";

/** What is wrong, as a value. The message names the cause and what would mend it. */
export interface Fault {
  reason: string;
  message: string;
  path?: (string | number)[];
  needs?: Problem["needs"];
  /** The one proxy on which it holds. Undefined means all. */
  proxy?: string;
}

export type Result<T> = { value: T; fault?: undefined } | { value?: undefined; fault: Fault };

export function ok<T>(value: T): Result<T> {
  return { value };
}

export function fail(reason: string, message: string, needs?: Fault["needs"]): { fault: Fault } {
  return { fault: { reason, message, needs } };
}

/** Notes a result's fault with the field that it is about, and gives its value. */
export function note<T>(result: Result<T>, faults: Fault[], path: Fault["path"]): T | undefined {
  if (result.fault) faults.push({ ...result.fault, path });
  return result.value;
}

/** As in `Service "cart" does not exist in namespace "shop"`. */
export function missing({ kind, namespace, name }: ObjectRef): string {
  return `${kind} "${name}" does not exist${namespace ? ` in namespace "${namespace}"` : ""}. Create it, or correct the name.`;
}

/** The object that a message calls `missing`, however deep in other messages that is quoted. */
export function missingIn(message: string): ObjectRef | undefined {
  const [, kind, name, namespace] = /(\w+) "([^"]*)" does not exist(?: in namespace "([^"]*)")?\./.exec(message) ?? [];
  return kind && name ? { kind, namespace, name } : undefined;
}

export function quoted(names: Iterable<string | number>, most = 10): string {
  const all = [...new Set(names)].map((name) => (typeof name === "string" ? `"${name}"` : name));
  return all.slice(0, most).join(", ") + (all.length > most ? ` and ${all.length - most} more` : "");
}

/** The API server refuses a longer one. */
const MESSAGE_LIMIT = 32_768;

export function condition(
  type: string,
  holds: boolean,
  reason: string,
  message: string,
  generation?: number,
): Condition {
  const status = holds ? "True" : "False";
  return { type, status, reason, message: message.slice(0, MESSAGE_LIMIT), observedGeneration: generation };
}

export function messagesOf(faults: Fault[]): string {
  return [...new Set(faults.map(({ message }) => message))].join(" ");
}

/** True, with its own type as the reason, unless there are faults. */
export function conditionUnless(
  type: string,
  faults: (Fault | undefined)[],
  message: string,
  generation?: number,
): Condition {
  const found = faults.filter((fault) => fault !== undefined);
  return found[0]
    ? condition(type, false, found[0].reason, messagesOf(found), generation)
    : condition(type, true, type, message, generation);
}

/** Undefined rather than empty, so that a sound object takes no room among the problems. */
export function problemsOf(
  object: ObjectRef,
  errors: (Fault | undefined)[],
  warnings: (Fault | undefined)[] = [],
): Problem[] | undefined {
  const problems = [
    ...errors.flatMap((fault): Problem[] => (fault ? [{ object, severity: "error", ...fault }] : [])),
    ...warnings.flatMap((fault): Problem[] => (fault ? [{ object, severity: "warning", ...fault }] : [])),
  ];
  return problems.length > 0 ? problems : undefined;
}
