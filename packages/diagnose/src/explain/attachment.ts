import { idOf, keyOf, type ObjectRef } from "@fairlead/api";
import { ANY_HOST, type Claim, hostKey, type Listener, widenings } from "@fairlead/translate";
import type { Finding } from "../findings.ts";
import { titleOf } from "../snapshot.ts";
import { listed } from "../wording.ts";
import { describeListener } from "./listener.ts";
import { currentConditions } from "./live-status.ts";
import type { Suitor } from "./suitors.ts";
import type { Trail } from "./trail.ts";

/** The reasons for which an object's rules are not put on a host. */
const TURNED_AWAY = [
  "NoMatchingParent",
  "NotAllowedByListeners",
  "NoMatchingListenerHostname",
  "HostOwnedByOtherNamespace",
  "InvalidParameters",
];
const MOST_SHOWN = 5;

function listenersOf({ snapshot: { model }, proxy }: Trail, object: ObjectRef): Listener[] {
  const all =
    object.kind === "Ingress"
      ? model.steps.ingresses.get(keyOf(object))?.listeners
      : model.steps.routes.get(idOf(object))?.attachments.flatMap(({ listeners }) => listeners);
  return all?.filter((listener) => listener.proxy === proxy) ?? [];
}

/** Why its parents do not take a suitor. */
export function refusalsOf(trail: Trail, { object, hostname, misspelt }: Suitor): Finding[] {
  const fix = misspelt ? `Did you mean the hostname "${trail.request.host}" in place of "${hostname}"?` : undefined;
  return trail.findings
    .of(object)
    .filter(
      ({ reason, path }) =>
        TURNED_AWAY.includes(reason) || path?.[1] === "parentRefs" || path?.[1] === "ingressClassName",
    )
    .map((finding) => ({
      ...finding,
      message: `${titleOf(object)} is not attached. ${finding.message}`,
      fix: finding.fix ?? fix,
    }));
}

function whyAbsent(trail: Trail, suitor: Suitor, claim: Claim): Finding[] {
  const { object, hostname, misspelt } = suitor;
  const { objects } = trail.snapshot.inputs;
  const refusals = refusalsOf(trail, suitor);
  const refusedSets = (objects.HTTPRoute.get(keyOf(object))?.spec.parentRefs ?? [])
    .filter(({ kind }) => kind === "ListenerSet")
    .flatMap(({ name, namespace = object.namespace }) =>
      trail.findings.of({ kind: "ListenerSet", namespace, name }, ["spec", "parentRef"]),
    );
  if (refusals.length > 0) return [...refusedSets, ...refusals];
  const note = (message: string, fix: string): Finding[] => [
    { object, severity: "warning", reason: "NotHere", message, fix },
  ];
  if (misspelt)
    return note(`${titleOf(object)} is for ${hostname}, not ${trail.request.host}.`, "Is one of them misspelt?");
  const listeners = listenersOf(trail, object);
  if (listeners.some(({ id }) => id === claim.id)) return trail.findings.of(object);
  const { name } = trail.snapshot.model.steps.listeners.get(claim.id)!.listener;
  return note(
    `${titleOf(object)} is attached only to ${listed(listeners.map(describeListener))}, and a request never passes to another listener.`,
    `Attach it to listener "${name}" too, by its parentRefs and that listener's allowedRoutes, or change the URL.`,
  );
}

/** Step 4. `winner` is the object whose rule answers. Gives the findings that may be why none does. */
export function passAttachment(trail: Trail, claim: Claim, suitors: Suitor[], winner?: ObjectRef): Finding[] {
  const { model } = trail.snapshot;
  const { host } = trail.request;
  const attached = widenings(host)
    .flatMap((hostname) => model.steps.hosts.members(hostKey(claim, hostname)))
    .flatMap(({ listener, rules: [rule] }) => (listener.id === claim.id && rule ? [rule.source] : []));
  const ids = new Set([...attached, ...(winner ? [winner] : [])].map(idOf));
  const absent = suitors.filter(({ object }) => !ids.has(idOf(object)));
  // A near spelling or a route for any host is worth a word only when nothing better explains a 404.
  const naming = absent.filter(({ misspelt, hostname }) => !misspelt && hostname !== ANY_HOST);
  const suspects = (winner || attached.length > 0 || naming.length > 0 ? naming : absent).slice(0, MOST_SHOWN);
  const faults = suspects.flatMap((suitor) => (winner ? refusalsOf(trail, suitor) : whyAbsent(trail, suitor, claim)));

  if (winner) {
    const by =
      winner.kind === "Ingress" ? `, by IngressClass ${model.steps.ingresses.get(keyOf(winner))?.className}` : "";
    trail.add("route", "ok", `${titleOf(winner)} is attached to it${by}.`, { object: winner });
  } else if (attached.length > 0) {
    trail.add("route", "ok", `Attached to it for this host: ${listed(attached.map(titleOf))}.`);
  } else if (faults.length === 0) {
    const { listener } = model.steps.listeners.get(claim.id)!;
    trail.add("route", "broken", `No route or Ingress for ${host} is attached to the listener.`, {
      fix:
        listener.kinds.length > 0
          ? `Write a route (${listener.kinds.join(" or ")}) whose parentRefs name ${titleOf(listener.parent)}.`
          : `Write an Ingress of class ${listener.parent.name} for the host.`,
    });
  }
  trail.report("route", faults, !winner);
  for (const object of [...(winner ? [winner] : []), ...suspects.map((suitor) => suitor.object)])
    currentConditions(trail, "route", object);
  return faults;
}
