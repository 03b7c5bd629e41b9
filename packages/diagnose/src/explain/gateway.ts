import { keyOf, type ObjectRef } from "@fairlead/api";
import { cannotRead } from "../findings.ts";
import { isExcerpt, isHidden, titleOf } from "../snapshot.ts";
import type { Link, Outcome } from "./explanation.ts";
import { currentConditions, describeCondition } from "./live-status.ts";
import type { Suitor } from "./suitors.ts";
import { REFUSED, type Trail, UNKNOWN } from "./trail.ts";

const UNSERVED: Outcome = { type: "refuse", summary: "No proxy of Fairlead's takes the request." };

function stopAtAbsent(trail: Trail, link: Link, absent: ObjectRef, user: ObjectRef, path: string[]): Outcome {
  return trail.stop(link, [trail.findings.absent(user, path, absent)], isExcerpt(trail.snapshot) ? UNKNOWN : UNSERVED);
}

/** Steps 1 and 2. Each gives an outcome if the request goes no further. */
export function passGateway(trail: Trail, suitors: Suitor[]): Outcome | undefined {
  const { gateway, snapshot } = trail;
  const { objects } = snapshot.inputs;
  if (gateway.kind === "IngressClass") return passIngressClass(trail, suitors);

  const object = objects.Gateway.get(keyOf(gateway));
  if (!object) {
    const referrer = suitors[0]!.object;
    const outcome = stopAtAbsent(trail, "gateway", gateway, referrer, ["spec", "parentRefs"]);
    currentConditions(trail, "route", referrer);
    return outcome;
  }
  const ownClass = { kind: "GatewayClass", name: object.spec.gatewayClassName };
  const controller = objects.GatewayClass.get(ownClass.name)?.spec.controllerName;
  const orphaned = snapshot.model.steps.gateways.get(keyOf(gateway))?.orphaned;
  if (orphaned) trail.add("class", "warning", orphaned.message, { object: gateway });
  const stopped = orphaned ? undefined : passClass(trail, ownClass, controller, gateway, ["spec", "gatewayClassName"]);
  return stopped ?? passParameters(trail, snapshot.model.proxies.get(trail.proxy)?.settings) ?? passProxies(trail);
}

function passClass(trail: Trail, ownClass: ObjectRef, controller: string | undefined, user: ObjectRef, path: string[]) {
  const { snapshot, findings } = trail;
  const ours = snapshot.model.environment.controllerName;
  if (!controller) return stopAtAbsent(trail, "class", ownClass, user, path);
  if (controller !== ours) {
    trail.add("class", "broken", `${titleOf(ownClass)} belongs to the controller ${controller}, not to ${ours}.`, {
      object: ownClass,
      fix: `Give ${titleOf(user)} a class of Fairlead's. If Fairlead runs under that name, pass it as --controller-name.`,
    });
    return UNSERVED;
  }
  const faults = findings.of(ownClass);
  if (isHidden(snapshot, ownClass))
    trail.add("class", "unknown", `${cannotRead(ownClass)} It is taken to be Fairlead's.`);
  else if (faults.length === 0)
    trail.add("class", "ok", `${titleOf(ownClass)} is accepted by ${ours}.`, { object: ownClass });
  trail.report("class", faults, false);
  currentConditions(trail, "class", ownClass);
  return undefined;
}

function passIngressClass(trail: Trail, suitors: Suitor[]): Outcome | undefined {
  const { gateway: ownClass, snapshot } = trail;
  const user = suitors[0]?.object ?? ownClass;
  if (!ownClass.name) {
    trail.add("class", "broken", `${titleOf(user)} names no class, and no class of Fairlead's is the default.`, {
      object: user,
      fix: "Set spec.ingressClassName.",
    });
    return UNSERVED;
  }
  const controller = snapshot.inputs.objects.IngressClass.get(ownClass.name)?.spec.controller;
  const stopped =
    passClass(trail, ownClass, controller, user, ["spec", "ingressClassName"]) ??
    passParameters(trail, snapshot.model.proxies.get(trail.proxy)?.settings);
  if (stopped) return stopped;
  const published = suitors.flatMap(({ object }) => snapshot.statusOf?.(object)?.loadBalancer?.ingress ?? []);
  trail.addresses = [...new Set(published.flatMap(({ ip, hostname }) => ip ?? hostname ?? []))];
  const own = "The class has proxies of its own";
  if (trail.addresses.length > 0) trail.add("gateway", "ok", `${own}, at ${trail.addresses.join(", ")}.`);
  else if (snapshot.source === "files") trail.add("gateway", "ok", `${own}.`);
  else trail.add("gateway", "warning", `${own}, and no Ingress for this host shows their address.`);
  return undefined;
}

function passParameters(trail: Trail, settings: object | undefined): Outcome | undefined {
  const { gateway, snapshot, findings } = trail;
  const faults = findings.of(gateway).filter(({ path }) => path?.[1] !== "listeners");
  if (settings || (snapshot.model.environment.local && gateway.kind === "Gateway")) {
    if (gateway.kind === "Gateway") trail.report("gateway", faults, false);
    return undefined;
  }
  if (gateway.kind === "Gateway") trail.report("gateway", faults, snapshot.source !== "cluster");
  if (snapshot.source !== "cluster") {
    if (gateway.kind !== "Gateway")
      trail.add("gateway", "broken", "The class has no proxies until its parameters are valid.");
    return UNSERVED;
  }
  const message = "If the parameters were ever valid, the proxies serve on with those. Only the controller knows them.";
  trail.add("gateway", "unknown", message);
  return gateway.kind === "Gateway" ? undefined : UNKNOWN;
}

function passProxies(trail: Trail): Outcome | undefined {
  const { gateway: object, snapshot } = trail;
  const title = titleOf(object);
  const status = snapshot.statusOf?.(object);
  if (!status) {
    const rest = snapshot.model.environment.local
      ? ""
      : " Files do not say whether it is programmed, or at what address.";
    trail.add("gateway", "ok", `${title} is accepted.${rest}`, { object });
    return undefined;
  }
  trail.addresses = status.addresses?.map(({ value }) => value) ?? [];
  const programmed = currentConditions(trail, "gateway", object).find(({ type }) => type === "Programmed");
  if (programmed?.status === "True") {
    trail.add("gateway", "ok", `${title} is accepted and programmed, at ${trail.addresses.join(", ")}.`, { object });
  } else if (programmed?.status === "Unknown") {
    trail.add("gateway", "broken", `No controller has taken up ${title}: ${describeCondition(programmed)}.`, {
      object,
      fix: "See whether Fairlead's pods run, and whether they watch this namespace.",
    });
    return UNSERVED;
  } else if (programmed) {
    // A listener's own step says more of `Invalid`, and a port-forward needs no address.
    const down = programmed.reason === "Pending" || programmed.reason === "NoResources";
    trail.add("gateway", down ? "broken" : "warning", `${title} has ${describeCondition(programmed)}.`, { object });
    if (down) return REFUSED;
  }
  return undefined;
}
