import { GATEWAY_GROUP, idOf, type ListenerStatus, type ObjectOf, refOf } from "@fairlead/api";
import type { Collection, Reader } from "@fairlead/collections";
import { condition, conditionUnless, type Fault, messagesOf, quoted } from "../fault.ts";
import type { ResolvedListener } from "./listener-resolution.ts";

export function listenersOf(
  parent: ObjectOf<"Gateway" | "ListenerSet">,
  resolved: Collection<ResolvedListener>,
  read: Reader,
): ResolvedListener[] {
  return parent.spec.listeners.flatMap(({ name }) => read.get(resolved, `${idOf(refOf(parent))}#${name}`) ?? []);
}

/** Names the listeners that do not serve, if there are any. */
export function listenersNotValid(listeners: ResolvedListener[]): Fault | undefined {
  const names = (serving: boolean) =>
    listeners.filter((own) => own.serving === serving).map(({ listener }) => listener.name);
  if (names(false).length === 0) return undefined;
  const rest = names(true).length > 0 ? ` Serving: ${quoted(names(true))}.` : "";
  return {
    reason: "ListenersNotValid",
    message: `Listeners that cannot serve: ${quoted(names(false))}. Their own conditions say why.${rest}`,
  };
}

export function listenerFaults({ rejection, unresolved, path }: ResolvedListener): Fault[] {
  return [...(rejection ? [rejection] : []), ...unresolved].map((fault) => ({ ...fault, path: fault.path ?? path }));
}

export function listenerStatus(
  own: ResolvedListener,
  attachedRoutes: number,
  generation: number | undefined,
): ListenerStatus {
  const { listener, rejection, conflict, unresolved, serving, overlaps } = own;
  const unserved = serving ? undefined : (conflict ?? { reason: "Invalid", message: messagesOf(listenerFaults(own)) });
  const conditions = [
    conditionUnless("Accepted", [rejection], "The listener is valid.", generation),
    conditionUnless("Programmed", [unserved], "The listener is in the proxies' configuration.", generation),
    conditionUnless("ResolvedRefs", unresolved, "All references resolve.", generation),
    condition(
      "Conflicted",
      conflict !== undefined,
      conflict?.reason ?? "NoConflicts",
      conflict?.message ?? "No other listener clashes with it.",
      generation,
    ),
  ];
  if (overlaps) {
    const message =
      "Its hostname overlaps another listener's on this port. A request on the other's connection gets 421.";
    conditions.push(condition("OverlappingTLSConfig", true, "OverlappingHostnames", message, generation));
  }
  const supportedKinds = listener.kinds.map((kind) => ({ group: GATEWAY_GROUP, kind }));
  return { name: listener.name, supportedKinds, attachedRoutes, conditions };
}
