import type { BackendTLSPolicySpec, ObjectOf, ObjectRef } from "@fairlead/api";
import type { Collection, Reader } from "@fairlead/collections";
import type { Fault } from "../fault.ts";
import type { Referrer } from "../grants.ts";
import type { BackendTls } from "../model/backend.ts";
import { createdOf } from "../precedence.ts";
import { resolveTrust } from "../tls/trust.ts";
import type { World } from "../world.ts";
import type { ServicePolicy } from "./policies.ts";

/** How to verify a backend. Without a CA there is no value: we never skip verification. */
export function resolveValidation(
  validation: BackendTLSPolicySpec["validation"],
  from: Referrer,
  path: string[],
  world: World,
  read: Reader,
): { value: BackendTls | undefined; rejection?: Fault; unresolved: Fault[] } {
  const { hostname, subjectAltNames = [], caCertificateRefs = [], wellKnownCACertificates: wellKnown } = validation;
  const where = { from, path: [...path, "caCertificateRefs"], kindReason: "InvalidKind" };
  const { pem, faults: unresolved } = resolveTrust(caCertificateRefs, where, world, read);
  const reject = (reason: string, message: string) => ({
    value: undefined,
    rejection: { reason, message, path },
    unresolved,
  });
  if (wellKnown && wellKnown !== "System")
    return reject("Invalid", `wellKnownCACertificates is "${wellKnown}". Only "System" is known.`);
  if (!pem && (!wellKnown || caCertificateRefs.length > 0)) {
    return reject("NoValidCACertificate", "It names no valid CA, so no traffic is sent to the backend.");
  }
  const names = subjectAltNames.map(({ type, hostname, uri }) => ({
    type,
    value: (type === "URI" ? uri : hostname) ?? "",
  }));
  return {
    value: {
      sni: hostname,
      names: names.length > 0 ? names : [{ type: "Hostname", value: hostname }],
      ca: pem || undefined,
    },
    unresolved,
  };
}

export function policyHead<
  Kind extends "BackendTLSPolicy" | "XBackendTrafficPolicy" | "BackendPolicy" | "XTelemetryPolicy",
>({ kind, metadata, spec }: ObjectOf<Kind>) {
  const source: Required<ObjectRef<typeof kind>> = { kind, namespace: metadata.namespace!, name: metadata.name };
  return { source, created: createdOf(metadata), generation: metadata.generation, targetRefs: spec.targetRefs };
}

export function deriveTlsPolicies(world: World): Collection<ServicePolicy<BackendTls>> {
  return world.inputs.objects.BackendTLSPolicy.map("tlsPolicies", (object, read) => {
    const head = policyHead(object);
    return { ...head, ...resolveValidation(object.spec.validation, head.source, ["spec", "validation"], world, read) };
  });
}
