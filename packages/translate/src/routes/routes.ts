import { type DesiredStatus, idOf, refOf } from "@fairlead/api";
import { merge } from "@fairlead/collections";
import type { BackendWorld } from "../backends/references.ts";
import { condition, conditionUnless, type Fault, messagesOf, problemsOf } from "../fault.ts";
import { intersect, specificity } from "../hostnames.ts";
import { type Placement, placed } from "../hosts/placement.ts";
import { type Attachment, attachRoute, hostnamesOf, type Parents } from "./attachment.ts";
import { type RouteObject, type TranslatedRoute, translateRoute } from "./rules.ts";

/** A route that names a parent of ours, or one that does not exist. */
export interface Route {
  object: RouteObject;
  attachments: Attachment[];
  absent: Fault[];
}

function statusOf(
  { object, attachments }: Route,
  { unresolved, dropped, void: nothingLeft }: TranslatedRoute,
  controllerName: string,
): DesiredStatus {
  const { generation } = object.metadata;
  const parents = attachments.map(({ parentRef, fault }) => {
    const conditions = [
      conditionUnless("Accepted", fault ? [fault] : nothingLeft ? dropped : [], "The route is attached.", generation),
      conditionUnless("ResolvedRefs", unresolved, "All references resolve.", generation),
    ];
    if (!fault && !nothingLeft && dropped.length > 0) {
      conditions.push(condition("PartiallyInvalid", true, "UnsupportedValue", messagesOf(dropped), generation));
    }
    return { parentRef, controllerName, conditions };
  });
  return { object: refOf(object), status: { parents } };
}

export function deriveRoutes(parents: Parents, world: BackendWorld) {
  const { HTTPRoute, GRPCRoute, TLSRoute, TCPRoute, UDPRoute } = world.inputs.objects;
  const objects = merge<RouteObject>("routeObjects", { HTTPRoute, GRPCRoute, TLSRoute, TCPRoute, UDPRoute });

  const routes = objects.map("routes", (object, read): Route | undefined => {
    const { attachments, absent } = attachRoute(object, parents, world, read);
    return attachments.length + absent.length > 0 ? { object, attachments, absent } : undefined;
  });

  const translated = routes.map("translatedRoutes", ({ object }, read) => translateRoute(object, world, read));

  const placements = routes.flatMap("routePlacements", function* ({ object, attachments }, read, id): Iterable<
    [string, Placement]
  > {
    const hostnames = hostnamesOf(object).toSorted((a, b) => specificity(b) - specificity(a));
    for (const listener of attachments.flatMap(({ listeners }) => listeners)) {
      // A backend is not the same one when the client's own TLS passes through to it.
      const own = listener.passthrough ? translateRoute(object, world, read, true) : read.get(translated, id);
      for (const named of hostnames) {
        const host = intersect(named, listener.hostname);
        if (host && own) yield placed(idOf(refOf(object)), { listener, host, named, rules: own.rules, uses: own.uses });
      }
    }
  });

  const attachedRoutes = routes
    .map("acceptingListeners", ({ attachments }, read, id) =>
      read.get(translated, id)?.void
        ? undefined
        : attachments.flatMap(({ listeners }) => listeners.map((listener) => listener.id)),
    )
    .count("attachedRoutes", (listeners) => listeners);

  const statuses = translated.map("routeStatuses", (own, read, id) => {
    const route = read.get(routes, id)!;
    return route.attachments.length > 0 ? statusOf(route, own, world.environment.controllerName) : undefined;
  });

  const problems = translated.map("routeProblems", ({ unresolved, dropped }, read, id) => {
    const { object, attachments, absent } = read.get(routes, id)!;
    return problemsOf(refOf(object), [...attachments.map(({ fault }) => fault), ...dropped, ...unresolved], absent);
  });

  return { routes, translated, placements, attachedRoutes, statuses, problems };
}
