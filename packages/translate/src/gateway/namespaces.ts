import { selects } from "@fairlead/api";
import type { Reader } from "@fairlead/collections";
import type { Fault } from "../fault.ts";
import type { Inputs } from "../inputs.ts";
import type { AllowedNamespaces } from "../model/listener.ts";

/** Why an object in `namespace` may not attach to something in `home`, as the end of a sentence. */
export function namespaceRefusal(
  { from, selector }: AllowedNamespaces,
  home: string | undefined,
  namespace: string,
  inputs: Inputs,
  read: Reader,
): string | undefined {
  if (from === "All") return undefined;
  if (from === "Same") return namespace === home ? undefined : `admits only its own namespace, "${home}"`;
  if (from !== "Selector" || !selector) return "admits no namespace";
  if (selects(selector, read.get(inputs.objects.Namespace, namespace)?.metadata.labels)) return undefined;
  const terms = [
    ...Object.entries(selector.matchLabels ?? {}).map(([key, value]) => `${key}=${value}`),
    ...(selector.matchExpressions ?? []).map(
      ({ key, operator, values }) => `${key} ${operator}${values ? ` (${values.join(", ")})` : ""}`,
    ),
  ];
  return `admits only namespaces with the labels ${terms.join(", ")}, which "${namespace}" lacks`;
}

/** The labels with which the first of these that has a selector would admit a namespace that all refuse. */
export function labelsNeeded(refusing: AllowedNamespaces[], namespace: string): Fault["needs"] {
  const selector = refusing.find(({ from }) => from === "Selector")?.selector;
  return selector && { labels: { namespace, selector } };
}
