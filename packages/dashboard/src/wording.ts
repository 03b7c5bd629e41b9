import type { BackendSummary, ObjectRef } from "@fairlead/cli/answers";

export const number = (count: number) => count.toLocaleString("en");
export const counted = (count: number, noun: string) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;

export const keyOf = ({ namespace, name }: ObjectRef) => (namespace ? `${namespace}/${name}` : name);
export const idOf = (object: ObjectRef) => `${object.kind}/${keyOf(object)}`;

/** What is left of an id without its kind. */
export const keyIn = (id: string) => id.slice(id.indexOf("/") + 1);

export const isRoute = ({ kind }: ObjectRef) => kind === "Ingress" || kind.endsWith("Route");

/** As in `spec.rules[0].backendRefs[1]`. */
export const fieldOf = (path: (string | number)[]) =>
  path.map((step, index) => (typeof step === "number" ? `[${step}]` : index > 0 ? `.${step}` : step)).join("");

export const withPort = (name: string, port?: number | string) => (port ? `${name}:${port}` : name);

export function reachOf({ endpoints, hostname }: BackendSummary): string | undefined {
  return endpoints === undefined ? hostname : `${number(endpoints)} ready`;
}

export function firstFew(items: string[], most = 2): string {
  return items.slice(0, most).join(", ") + (items.length > most ? ` +${number(items.length - most)}` : "");
}
