import { type DesiredStatus, EXPERIMENTAL_GROUP, idOf, type ObjectOf, refOf } from "@fairlead/api";
import type { Collection, Reader } from "@fairlead/collections";
import { digest } from "../digest.ts";
import { conditionUnless, type Fault, note, problemsOf, type Result } from "../fault.ts";
import type { BackendTls, Destination, SelectorService } from "../model/backend.ts";
import type { Certificate } from "../model/listener.ts";
import { faultsOn, refusalsOf } from "../refusals.ts";
import { checkCertificate, secretKey } from "../tls/certificates.ts";
import type { World } from "../world.ts";
import { resolveValidation } from "./backend-tls.ts";
import { type Persistence, persistenceOf } from "./backend-traffic.ts";
import { externalHostname } from "./external-hostnames.ts";
import { ancestorRef } from "./policies.ts";

export interface XBackend {
  object: ObjectOf<"XBackend">;
  destination?: Destination;
  tls?: BackendTls;
  clientCertificate?: Result<string>;
  sessionPersistence?: Persistence;
  /** Any of them stops its traffic. */
  faults: Fault[];
}

function selectorServiceName({ metadata }: ObjectOf<"XBackend">, { environment }: World): string {
  // Files hold no pods, so there the user writes the EndpointSlices, under the XBackend's own name.
  return environment.local ? metadata.name : `xbackend-${digest(`${metadata.uid} ${environment.controllerName}`)}`;
}

function resolve(object: ObjectOf<"XBackend">, world: World, read: Reader): XBackend {
  const { externalHostname: external, port, protocol, tls: wanted, sessionPersistence } = object.spec;
  const from = { kind: "XBackend" as const, namespace: object.metadata.namespace! };
  const faults: Fault[] = [];
  if (!port.number) faults.push({ reason: "Invalid", message: "It needs port.number.", path: ["spec", "port"] });

  const secure = (wanted?.mode ?? "None") !== "None" || protocol === "WSS";
  const validation =
    wanted?.validation ?? (external && { hostname: external.hostname, wellKnownCACertificates: "System" });
  const verified =
    secure && validation ? resolveValidation(validation, from, ["spec", "tls", "validation"], world, read) : undefined;
  faults.push(...(verified?.unresolved ?? []));
  if (verified?.rejection) faults.push(verified.rejection);
  if (secure && !validation) {
    faults.push({
      reason: "Invalid",
      message: "TLS to selected pods needs tls.validation, to say whom to trust.",
      path: ["spec", "tls"],
    });
  }

  const destination: Destination | undefined = external
    ? note(externalHostname(external.hostname, port.number ?? 0, secure, world), faults, ["spec", "externalHostname"])
    : { type: "Endpoints", service: `${from.namespace}/${selectorServiceName(object, world)}`, portName: "" };
  const ref = wanted?.clientCertificateRef;
  return {
    object,
    destination,
    tls: verified?.value,
    clientCertificate: ref && secretKey(ref, from, "InvalidClientCertificateRef", world, read),
    sessionPersistence: note(persistenceOf(sessionPersistence, idOf(refOf(object))), faults, [
      "spec",
      "sessionPersistence",
    ]),
    faults,
  };
}

export function deriveXBackends(world: World): Collection<XBackend> {
  return world.inputs.objects.XBackend.map("xBackends", (object, read) => resolve(object, world, read));
}

/** `users` lists, by an object's id, the proxies that routes would have send traffic to it. */
export function reportXBackends(
  xBackends: Collection<XBackend>,
  certificates: Collection<Certificate>,
  users: Collection<string[]>,
  world: World,
) {
  const verdicts = xBackends.map("xBackendVerdicts", ({ object, faults, clientCertificate }, read) => {
    const fault =
      clientCertificate &&
      checkCertificate(clientCertificate, "InvalidClientCertificateRef", certificates, undefined, read).fault;
    const refusals = refusalsOf(refOf(object), world, read);
    return {
      object,
      faults: [...faults, ...(fault ? [fault] : []), ...refusals],
      proxies: read.get(users, idOf(refOf(object))),
    };
  });

  const statuses = verdicts.map("xBackendStatuses", ({ object, faults, proxies }): DesiredStatus | undefined => {
    const { generation } = object.metadata;
    const ancestors = proxies?.map((proxy) => ({
      ancestorRef: ancestorRef(proxy),
      controllerName: world.environment.controllerName,
      conditions: [conditionUnless("Accepted", faultsOn(proxy, faults), "The backend is valid.", generation)],
    }));
    return ancestors && { object: refOf(object), status: { ancestors } };
  });

  const selectorServices = verdicts.map("selectorServices", ({ object, proxies }): SelectorService | undefined => {
    const { metadata, spec } = object;
    if (!proxies || !spec.endpointSelector || !spec.port.number) return undefined;
    return {
      owner: {
        apiVersion: `${EXPERIMENTAL_GROUP}/v1alpha1`,
        kind: "XBackend",
        name: metadata.name,
        uid: metadata.uid ?? "",
      },
      namespace: metadata.namespace!,
      name: selectorServiceName(object, world),
      selector: spec.endpointSelector.matchLabels,
      port: spec.port.number,
    };
  });

  return {
    statuses,
    selectorServices,
    problems: verdicts.map("xBackendProblems", ({ object, faults }) => problemsOf(refOf(object), faults)),
  };
}
