import { type DesiredStatus, idOf, refOf } from "@fairlead/api";
import { merge } from "@fairlead/collections";
import { condition, conditionUnless, type Fault, messagesOf, problemsOf } from "../fault.ts";
import { intersect, specificity } from "../hostnames.ts";
import { type Placement, placed } from "../hosts/placement.ts";
import type { PolicyWorld } from "../policies/traffic-policies.ts";
import { faultsOn, refusalsOf } from "../refusals.ts";
import { type Attachment, attachRoute, hostnamesOf, type Parents } from "./attachment.ts";
import { limitRules } from "./rule-limit.ts";
import { type RouteObject, type TranslatedRoute, translateRoute } from "./rules.ts";
import { quarantined } from "./unmatchable.ts";

/** A route that names a parent of ours, or one that does not exist. */
export interface Route {
  object: RouteObject;
  attachments: Attachment[];
  absent: Fault[];
  refusals: Fault[];
}

type Verdict = Pick<TranslatedRoute, "unresolved" | "dropped" | "void">;

function statusOf(
  { object, attachments, refusals }: Route,
  { unresolved, dropped, void: nothingLeft }: Verdict,
  controllerName: string,
): DesiredStatus {
  const { generation } = object.metadata;
  const parents = attachments.map(({ parentRef, fault, listeners }) => {
    const proxy = listeners[0]?.proxy;
    const rejections = fault ? [fault] : [...faultsOn(proxy, refusals), ...(nothingLeft ? dropped : [])];
    const conditions = [
      conditionUnless("Accepted", rejections, "The route is attached.", generation),
      conditionUnless("ResolvedRefs", faultsOn(proxy, unresolved), "All references resolve.", generation),
    ];
    if (rejections.length === 0 && dropped.length > 0) {
      conditions.push(condition("PartiallyInvalid", true, "UnsupportedValue", messagesOf(dropped), generation));
    }
    return { parentRef, controllerName, conditions };
  });
  return { object: refOf(object), status: { parents } };
}

export function deriveRoutes(parents: Parents, world: PolicyWorld) {
  const { HTTPRoute, GRPCRoute, TLSRoute, TCPRoute, UDPRoute } = world.inputs.objects;
  const objects = merge<RouteObject>("routeObjects", { HTTPRoute, GRPCRoute, TLSRoute, TCPRoute, UDPRoute });

  const routes = objects.map("routes", (object, read): Route | undefined => {
    const { attachments, absent } = attachRoute(object, parents, world, read);
    if (attachments.length + absent.length === 0) return undefined;
    return { object, attachments, absent, refusals: refusalsOf(refOf(object), world, read) };
  });

  const translated = routes.map("translatedRoutes", ({ object }, read) => translateRoute(object, world, read));

  const requested = routes.flatMap("routePlacements", function* ({ object, attachments, refusals }, read, id): Iterable<
    [string, Placement]
  > {
    const hostnames = hostnamesOf(object).toSorted((a, b) => specificity(b) - specificity(a));
    for (const listener of attachments.flatMap(({ listeners }) => listeners)) {
      // A backend is not the same one when the client's own TLS passes through to it.
      const own = listener.passthrough ? translateRoute(object, world, read, true) : read.get(translated, id);
      if (!own) continue;
      const [refusal] = faultsOn(listener.proxy, refusals);
      const rules = refusal ? quarantined(own.rules, refusal) : own.rules;
      for (const named of hostnames) {
        const host = intersect(named, listener.hostname);
        if (host) yield placed(idOf(refOf(object)), { listener, host, named, rules, uses: own.uses });
      }
    }
  });

  const { placements, crowdedOut } = limitRules(requested);
  const verdicts = translated.map("routeVerdicts", ({ unresolved, dropped, void: nothingLeft }, read, id): Verdict => {
    const fault = read.get(crowdedOut, id);
    return fault ? { unresolved, dropped: [fault], void: true } : { unresolved, dropped, void: nothingLeft };
  });

  const attachedRoutes = routes
    .map("acceptingListeners", ({ attachments, refusals }, read, id) =>
      read.get(verdicts, id)?.void
        ? undefined
        : attachments
            .flatMap(({ listeners }) => listeners)
            .filter(({ proxy }) => faultsOn(proxy, refusals).length === 0)
            .map(({ id }) => id),
    )
    .count("attachedRoutes", (listeners) => listeners);

  const statuses = verdicts.map("routeStatuses", (own, read, id) => {
    const route = read.get(routes, id)!;
    return route.attachments.length > 0 ? statusOf(route, own, world.environment.controllerName) : undefined;
  });

  const problems = verdicts.map("routeProblems", ({ unresolved, dropped }, read, id) => {
    const { object, attachments, absent, refusals } = read.get(routes, id)!;
    return problemsOf(
      refOf(object),
      [...attachments.map(({ fault }) => fault), ...refusals, ...dropped, ...unresolved],
      absent,
    );
  });

  return { routes, translated, placements, attachedRoutes, statuses, problems };
}
