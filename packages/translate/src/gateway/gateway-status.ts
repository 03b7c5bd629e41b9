import { type Condition, type DesiredStatus, refOf } from "@fairlead/api";
import { type Collection, merge, type Reader } from "@fairlead/collections";
import { condition, conditionUnless, type Fault, problemsOf, quoted } from "../fault.ts";
import type { ProxyState } from "../inputs.ts";
import type { Certificate } from "../model/listener.ts";
import { faultsOn, refusalsOf } from "../refusals.ts";
import { checkCertificate } from "../tls/certificates.ts";
import type { World } from "../world.ts";
import { type Assignment, unsupportedAddress } from "./addresses.ts";
import type { Gateway } from "./gateways.ts";
import type { ResolvedListener } from "./listener-resolution.ts";
import type { ListenerSet } from "./listener-sets.ts";
import { listenerFaults, listenerStatus, listenersNotValid, listenersOf } from "./listener-status.ts";

interface Sources {
  gateways: Collection<Gateway>;
  listenerSets: Collection<ListenerSet>;
  resolved: Collection<ResolvedListener>;
  certificates: Collection<Certificate>;
  assignments: Collection<Assignment>;
  /** By proxy id. */
  refusedFormats: Collection<Fault>;
  /** By listener id. */
  attachedRoutes: Collection<number>;
}

function unavailable(state: ProxyState | undefined): Fault | undefined {
  if (state?.error && !state.available) return { reason: "NoResources", message: state.error };
  return state?.available ? undefined : { reason: "Pending", message: "No proxy pod is available yet." };
}

/** Conditions that are present only while they hold. */
function notices({ object: { metadata, spec } }: Gateway): Condition[] {
  const frontend = spec.tls?.frontend;
  const modes = [frontend?.default, ...(frontend?.perPort?.map(({ tls }) => tls) ?? [])].map(
    (tls) => tls?.validation?.mode,
  );
  const all = [
    modes.includes("AllowInsecureFallback") &&
      condition(
        "InsecureFrontendValidationMode",
        true,
        "ConfigurationChanged",
        "Clients without a valid certificate are admitted.",
        metadata.generation,
      ),
    spec.defaultScope === "All" &&
      condition(
        "DefaultGateway",
        true,
        "DefaultGateway",
        "Routes that ask for default Gateways attach here.",
        metadata.generation,
      ),
  ];
  return all.filter((notice) => notice !== false);
}

export function deriveGatewayStatuses(sources: Sources, world: World) {
  const { gateways, listenerSets, resolved, certificates, assignments, attachedRoutes } = sources;

  const attachedSets = listenerSets
    .map("servingListenerSets", ({ object, gateway }, read) =>
      listenersOf(object, resolved, read).some(({ serving }) => serving) ? gateway : undefined,
    )
    .count("attachedListenerSets", (gateway) => [gateway]);

  // Everything but `attachedRoutes`, which changes with each new route.
  const verdicts = gateways.map("gatewayVerdicts", (gateway, read, key) => {
    const { id, object, clientCertificate } = gateway;
    const listeners = listenersOf(object, resolved, read);
    const sets = read.get(attachedSets, key) ?? 0;
    const notValid = listenersNotValid(listeners);
    const invalid = gateway.fault ?? unsupportedAddress(object.spec.addresses) ?? read.get(sources.refusedFormats, id);
    const rejection = invalid ?? (sets === 0 && listeners.every((own) => own.rejection) ? notValid : undefined);
    const idle = sets === 0 && !listeners.some(({ serving }) => serving) ? notValid : undefined;
    const [refusal] = refusalsOf(refOf(object), world, read);
    const broken = rejection ?? idle ?? refusal;
    const state = read.get(world.inputs.proxyStates, id);
    const assignment = read.get(assignments, id)!;
    const blocked = state?.error && !state.available ? unavailable(state) : undefined;
    const unprogrammed = broken
      ? { ...broken, reason: "Invalid" }
      : (blocked ?? assignment.fault ?? unavailable(state));
    const certificateFault =
      clientCertificate &&
      checkCertificate(clientCertificate, "InvalidClientCertificateRef", certificates, id, read).fault;
    const unapplied = state?.error ? { reason: "NoResources", message: state.error } : undefined;
    return {
      gateway,
      listeners,
      sets,
      notValid,
      invalid,
      rejection,
      refusal,
      assignment,
      unprogrammed,
      certificateFault,
      unapplied,
    };
  });

  const listenerStatuses = (listeners: ResolvedListener[], generation: number | undefined, read: Reader) =>
    listeners.map((own) => listenerStatus(own, read.get(attachedRoutes, own.listener.id) ?? 0, generation));

  const ofGateways = verdicts.map("gatewayStatuses", (verdict, read): DesiredStatus => {
    const { gateway, listeners, rejection, notValid, assignment } = verdict;
    const { generation } = gateway.object.metadata;
    const fields = read.get(world.inputs.installed, "Gateway")?.fields ?? [];
    const unresolved = listeners.filter((own) => own.unresolved.length > 0).map(({ listener }) => listener.name);
    const listenersFault =
      unresolved.length > 0
        ? { reason: "ListenersNotResolved", message: `Listeners with broken references: ${quoted(unresolved)}.` }
        : undefined;
    const remark = rejection ?? notValid;
    const assigned = assignment.fault
      ? assignment.addresses.length > 0
        ? "PartiallyAssigned"
        : "NotAssigned"
      : "AddressesAssigned";
    const programmed = `The proxies serve it.${verdict.unapplied ? ` But: ${verdict.unapplied.message}` : ""}`;
    return {
      object: refOf(gateway.object),
      status: {
        addresses: assignment.addresses.map((address) =>
          fields.includes("addresses.routability") ? address : { ...address, routability: undefined },
        ),
        conditions: [
          condition(
            "Accepted",
            !rejection,
            remark?.reason ?? "Accepted",
            (remark ?? gateway.orphaned)?.message ?? "The Gateway is valid.",
            generation,
          ),
          conditionUnless("Programmed", [verdict.unprogrammed], programmed, generation),
          conditionUnless(
            "ResolvedRefs",
            [verdict.certificateFault, listenersFault],
            "All references resolve.",
            generation,
          ),
          condition(
            "AddressesAssigned",
            !assignment.fault,
            assigned,
            assignment.fault?.message ?? "It has its addresses.",
            generation,
          ),
          ...notices(gateway),
        ],
        listeners: listenerStatuses(listeners, generation, read),
        attachedListenerSets: fields.includes("allowedListeners") ? verdict.sets : undefined,
      },
    };
  });

  const parentFaults = verdicts.map("parentFaults", ({ invalid, unprogrammed }) => ({ invalid, unprogrammed }));

  const setRefusals = listenerSets.map("listenerSetRefusals", ({ object, gateway }, read) =>
    faultsOn(`Gateway/${gateway}`, refusalsOf(refOf(object), world, read)).at(0),
  );

  const ofSets = listenerSets.map("listenerSetStatuses", ({ object, gateway, fault }, read, key): DesiredStatus => {
    const { generation } = object.metadata;
    const listeners = listenersOf(object, resolved, read);
    const parent = read.get(parentFaults, gateway);
    const about = (reason: string, own: Fault | undefined) =>
      own && { reason, message: `Gateway "${gateway}": ${own.message}` };
    const notValid = listenersNotValid(listeners);
    const rejection =
      fault ??
      about("ParentNotAccepted", parent?.invalid) ??
      (listeners.some(({ serving }) => serving) ? undefined : notValid);
    const remark = rejection ?? notValid;
    const refusal = read.get(setRefusals, key);
    return {
      object: refOf(object),
      status: {
        conditions: [
          condition(
            "Accepted",
            !rejection,
            remark?.reason ?? "Accepted",
            remark?.message ?? "The Gateway takes its listeners.",
            generation,
          ),
          conditionUnless(
            "Programmed",
            [rejection ?? (refusal && { ...refusal, reason: "Invalid" }) ?? about("Pending", parent?.unprogrammed)],
            "The proxies serve it.",
            generation,
          ),
        ],
        listeners: listenerStatuses(listeners, generation, read),
      },
    };
  });

  const problems = merge("gatewayProblems", {
    Gateway: verdicts.map(
      "ownGatewayProblems",
      ({ gateway, listeners, invalid, refusal, certificateFault, unapplied, assignment }) =>
        problemsOf(
          refOf(gateway.object),
          [
            invalid,
            refusal,
            certificateFault && { ...certificateFault, path: ["spec", "tls", "backend"] },
            unapplied,
            ...listeners.flatMap(listenerFaults),
          ],
          // Waiting for a load balancer is no fault of the object.
          [gateway.orphaned, assignment.fault?.path && !invalid ? assignment.fault : undefined],
        ),
    ),
    ListenerSet: listenerSets.map("listenerSetProblems", ({ object, fault }, read, key) =>
      problemsOf(refOf(object), [
        fault,
        read.get(setRefusals, key),
        ...listenersOf(object, resolved, read).flatMap(listenerFaults),
      ]),
    ),
  });

  return { statuses: merge("parentStatuses", { Gateway: ofGateways, ListenerSet: ofSets }), problems };
}
