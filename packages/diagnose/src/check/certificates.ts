import { hostKey, isWildcard, widenings } from "@fairlead/translate";
import { certificateAt, isFor, lifetimeFault, notFor } from "../certificates.ts";
import type { Finding } from "../findings.ts";
import { type Snapshot, valuesOf } from "../snapshot.ts";

/** Certificates at the end of their life, and hosts that are served with one that is not for them. */
export function certificateFindings(snapshot: Snapshot): Finding[] {
  const { model, now } = snapshot;
  const certificates = new Map(
    Array.from(model.certificates.entries(), ([key]) => [key, certificateAt(snapshot, key)]),
  );

  const expiring = [...certificates.values()].flatMap((certificate): Finding[] => {
    const fault = certificate && lifetimeFault(certificate, now);
    return fault ? [{ object: certificate.secret, ...fault }] : [];
  });

  const uncovered = valuesOf(model.steps.placements).flatMap(({ listener, host, rules, ingress }): Finding[] => {
    const secure = listener.protocol === "HTTPS" || listener.protocol === "TLS";
    // A wildcard may be meant for just the names that the certificate lists.
    if (!secure || isWildcard(host) || (ingress && !ingress.certificate)) return [];
    const chain = widenings(host)
      .map((name) => model.chains.get(hostKey(listener, name)))
      .find(Boolean);
    const served =
      chain?.listener.id === listener.id ? (chain.tls?.certificates ?? []).map((key) => certificates.get(key)) : [];
    if (!served[0] || served.some((certificate) => !certificate || isFor(certificate, host))) return [];
    const resolved = model.steps.listeners.get(listener.id)!;
    const blamed = ingress
      ? { object: ingress.source, path: ["spec", "tls"] }
      : rules[0] && host !== resolved.listener.hostname
        ? { object: rules[0].source, path: ["spec", "hostnames"] }
        : { object: resolved.listener.parent, path: resolved.path };
    return [{ ...blamed, severity: "warning", reason: "CertificateNotForHost", message: notFor(served[0], host) }];
  });

  return [...expiring, ...uncovered];
}
