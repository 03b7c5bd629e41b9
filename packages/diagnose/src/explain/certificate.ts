import type { Chain } from "@fairlead/translate";
import { certificateAt, describeNames, isFor, lifetimeFault, notFor, secretAt } from "../certificates.ts";
import { cannotRead } from "../findings.ts";
import { titleOf } from "../snapshot.ts";
import type { Outcome } from "./explanation.ts";
import type { Suitor } from "./suitors.ts";
import { REFUSED, type Trail } from "./trail.ts";

/** Step 7, for a listener that leaves certificates to its Ingresses and has none for this host. */
export function missCertificate(trail: Trail, suitors: Suitor[]): Outcome {
  const naming = suitors.filter(({ misspelt }) => !misspelt);
  const faults = naming.flatMap(({ object }) => trail.findings.of(object, ["spec", "tls"]));
  if (faults.length > 0) return trail.stop("certificate", faults, REFUSED);
  trail.add("certificate", "broken", `There is no certificate for ${trail.request.serverName}.`, {
    object: naming[0]?.object,
    fix: "List the host and a Secret under spec.tls of its Ingress, or give the class an ingress.defaultCertificate.",
  });
  return REFUSED;
}

/** Step 7. A certificate that clients will refuse is a warning, since the proxy serves those that do not. */
export function passCertificate(trail: Trail, { tls }: Chain): void {
  if (!tls) return;
  const { snapshot, request } = trail;
  if (tls.clientCheck?.mode === "Required") {
    const cas = tls.clientCheck.own ? titleOf(secretAt(tls.clientCheck.own.secret)) : "the Gateway's tls.frontend";
    trail.add("certificate", "warning", `Only clients that show a certificate from the CAs of ${cas} are admitted.`);
  }
  const candidates = tls.certificates.flatMap((key) => certificateAt(snapshot, key) ?? []);
  const covering = candidates.find((candidate) => isFor(candidate, request.serverName));
  const unseen = tls.certificates.find((key) => !certificateAt(snapshot, key));
  if (unseen && !covering) return trail.add("certificate", "unknown", cannotRead(secretAt(unseen)));

  const certificate = (trail.certificate = covering ?? candidates[0]!);
  const { secret: object, notAfter } = certificate;
  const faults = [
    ...(covering ? [] : [notFor(certificate, request.serverName)]),
    ...[lifetimeFault(certificate, snapshot.now)?.message ?? []].flat(),
  ];
  const message = `${titleOf(object)} is presented, for ${describeNames(certificate)}, valid until ${notAfter.slice(0, 10)}.`;
  trail.add("certificate", faults.length > 0 ? "warning" : "ok", message, { object, details: faults });
}
