import { GATEWAY_GROUP, idOf, keyOf, type ObjectRef, type ParentReference } from "@fairlead/api";
import type { Collection, Index, Reader } from "@fairlead/collections";
import { type Fault, missing, quoted } from "../fault.ts";
import { labelsNeeded, namespaceRefusal } from "../gateway/namespaces.ts";
import { kindOf } from "../grants.ts";
import { ANY_HOST, intersect } from "../hostnames.ts";
import type { Listener } from "../model/listener.ts";
import type { World } from "../world.ts";
import type { RouteObject } from "./rules.ts";

export interface Parents {
  /** The Gateways and ListenerSets that we serve, by id. */
  served: Collection<{ ref: ObjectRef; isDefault: boolean }>;
  /** One group, `default`. */
  defaults: Index<{ ref: ObjectRef }>;
  listeners: Collection<Listener>;
  listenersByParent: Index<Listener>;
}

/** What one parent makes of a route: the listeners that take it, or why none does. */
export interface Attachment {
  parentRef: ParentReference;
  listeners: Listener[];
  fault?: Fault;
}

export function hostnamesOf(route: RouteObject): string[] {
  return "hostnames" in route.spec && route.spec.hostnames?.length ? route.spec.hostnames : [ANY_HOST];
}

/** Why a listener does not take a route, for reasons other than its hostnames. */
function refusalBy(listener: Listener, route: RouteObject, { inputs }: World, read: Reader): string | undefined {
  if (!listener.kinds.includes(route.kind))
    return `takes no ${route.kind}${listener.kinds.length > 0 ? `, only ${listener.kinds.join(" and ")}` : ""}`;
  return namespaceRefusal(listener.namespaces, listener.parent.namespace, route.metadata.namespace!, inputs, read);
}

function attach(
  route: RouteObject,
  parentRef: ParentReference,
  parent: ObjectRef,
  parents: Parents,
  world: World,
  read: Reader,
): Attachment {
  const { sectionName, port } = parentRef;
  const title = `${parent.kind} "${keyOf(parent)}"`;
  const refuse = (reason: string, message: string, needs?: Fault["needs"]) => ({
    parentRef,
    listeners: [],
    fault: { reason, message, needs },
  });
  const all = () => read.group(parents.listenersByParent, idOf(parent));

  const named = sectionName ? [read.get(parents.listeners, `${idOf(parent)}#${sectionName}`) ?? []].flat() : all();
  const chosen = named.filter((listener) => (port ?? listener.port) === listener.port);
  if (chosen.length === 0) {
    const wanted = `${sectionName ? ` named "${sectionName}"` : ""}${port ? ` on port ${port}` : ""}`;
    const offered = all().map(({ name, port }) => `${name}:${port}`);
    return refuse(
      "NoMatchingParent",
      `${title} has no listener${wanted}. Its listeners: ${quoted(offered) || "none that are attached"}.`,
    );
  }

  const refusals = chosen.map((listener) => refusalBy(listener, route, world, read));
  const allowed = chosen.filter((_, index) => !refusals[index]);
  if (allowed.length === 0) {
    const reasons = chosen.slice(0, 5).map(({ name }, index) => `listener "${name}" ${refusals[index]}`);
    return refuse(
      "NotAllowedByListeners",
      `On ${title}, ${reasons.join("; ")}. Meet that, or have its owner widen allowedRoutes.`,
      labelsNeeded(
        chosen.flatMap(({ kinds, namespaces }) => (kinds.includes(route.kind) ? namespaces : [])),
        route.metadata.namespace!,
      ),
    );
  }

  const hostnames = hostnamesOf(route);
  const listeners = allowed.filter((listener) => hostnames.some((hostname) => intersect(hostname, listener.hostname)));
  if (listeners.length > 0) return { parentRef, listeners };
  return refuse(
    "NoMatchingListenerHostname",
    `The route's hostnames (${quoted(hostnames)}) are outside those that ${title} offers it (${quoted(allowed.map(({ hostname }) => hostname))}). Use a hostname that one of those covers.`,
  );
}

/** An attachment for each parent that is ours, and a warning for each that nobody can serve. */
export function attachRoute(
  route: RouteObject,
  parents: Parents,
  world: World,
  read: Reader,
): { attachments: Attachment[]; absent: Fault[] } {
  const attachments: Attachment[] = [];
  const absent: Fault[] = [];
  const named = new Set<string>();
  for (const [index, ref] of (route.spec.parentRefs ?? []).entries()) {
    const kind = kindOf(ref, ["Gateway", "ListenerSet"]);
    if (!kind) continue;
    const parent = { kind, namespace: ref.namespace ?? route.metadata.namespace, name: ref.name };
    const path = ["spec", "parentRefs", index];
    named.add(idOf(parent));
    if (read.get(parents.served, idOf(parent))) {
      const { fault, ...attachment } = attach(route, ref, parent, parents, world, read);
      attachments.push({ ...attachment, fault: fault && { ...fault, path } });
    } else if (!read.get<object>(world.inputs.objects[kind], keyOf(parent))) {
      absent.push({ reason: "ParentNotFound", message: missing(parent), path });
    }
  }
  for (const { ref } of route.spec.useDefaultGateways === "All" ? read.group(parents.defaults, "default") : []) {
    const attachment = named.has(idOf(ref))
      ? undefined
      : attach(route, { group: GATEWAY_GROUP, ...ref }, ref, parents, world, read);
    // A default Gateway that does not take the route was never asked to by name, so that is no fault.
    if (attachment && !attachment.fault) attachments.push(attachment);
  }
  return { attachments, absent };
}
