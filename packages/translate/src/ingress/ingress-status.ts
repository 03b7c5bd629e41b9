import { isIP } from "node:net";
import { type DesiredStatus, keyOf, type ObjectRef, refOf } from "@fairlead/api";
import { type Collection, type Index, merge, type Reader } from "@fairlead/collections";
import { type Fault, missing, ok, problemsOf } from "../fault.ts";
import type { Assignment } from "../gateway/addresses.ts";
import type { Gateway } from "../gateway/gateways.ts";
import type { ResolvedListener } from "../gateway/listener-resolution.ts";
import type { Placement } from "../hosts/placement.ts";
import type { Certificate } from "../model/listener.ts";
import { checkCertificate } from "../tls/certificates.ts";
import type { World } from "../world.ts";
import type { IngressClass } from "./classes.ts";
import type { Ingress } from "./ingresses.ts";
import { idleCanaries } from "./nginx/canaries.ts";
import { missedSettings, unmetClientAddress } from "./nginx/compatibility.ts";

interface Sources {
  classes: Collection<IngressClass>;
  ingresses: Collection<Ingress>;
  foreignHosts(ingress: Ingress, read: Reader): Fault[];
  hosts: Index<Placement>;
  gateways: Collection<Gateway>;
  resolvedByParent: Index<ResolvedListener>;
  certificates: Collection<Certificate>;
  assignments: Collection<Assignment>;
}

export function deriveIngressStatuses(sources: Sources, { environment, inputs }: World) {
  const published = sources.assignments.map("ingressAddresses", ({ addresses }) =>
    (environment.statusAddresses?.length ? environment.statusAddresses : addresses.map(({ value }) => value)).map(
      (value) => (isIP(value) ? { ip: value } : { hostname: value }),
    ),
  );

  const statuses = sources.ingresses.map(
    "ingressStatuses",
    ({ source, proxy, listeners, published: wanted }, read): DesiredStatus | undefined => {
      const ingress = wanted && listeners.length > 0 ? read.get(published, proxy!) : undefined;
      return ingress?.length
        ? { object: source as ObjectRef<"Ingress">, status: { loadBalancer: { ingress } } }
        : undefined;
    },
  );

  const ofClasses = sources.classes.map("ingressClassProblems", ({ id, object, fault, settings }, read) => {
    const { gateway, defaultCertificate } = settings?.ingress ?? {};
    const error = read.get(inputs.proxyStates, id)?.error;
    const faults = [
      fault,
      gateway && !read.get(sources.gateways, keyOf(gateway))
        ? {
            reason: "InvalidParameters",
            message: `ingress.gateway names no Gateway of ours: ${missing({ kind: "Gateway", ...gateway })}`,
          }
        : undefined,
      gateway && unmetClientAddress(settings!, read.get(sources.gateways, keyOf(gateway))?.settings),
      defaultCertificate &&
        checkCertificate(ok(keyOf(defaultCertificate)), "InvalidCertificateRef", sources.certificates, id, read).fault,
      ...read.group(sources.resolvedByParent, id).map(({ rejection }) => rejection),
      error ? { reason: "NoResources", message: error } : undefined,
    ];
    return problemsOf(
      refOf(object),
      faults.map((own) => own && { ...own, path: ["spec", "parameters"] }),
      [missedSettings(settings, inputs, read)],
    );
  });

  const ofIngresses = sources.ingresses.map("ownIngressProblems", (ingress, read) =>
    problemsOf(
      ingress.source,
      [...ingress.faults, ...sources.foreignHosts(ingress, read), ...idleCanaries(ingress, sources.hosts, read)],
      ingress.warnings,
    ),
  );

  return { statuses, problems: merge("ingressProblems", { IngressClass: ofClasses, Ingress: ofIngresses }) };
}
