import { hostKey, isWildcard, type Model, type Placement, widenings } from "@fairlead/translate";
import { certificateAt, isFor, lifetimeFault, notFor, type ServedCertificate } from "../certificates.ts";
import type { Finding, Search } from "../findings.ts";
import type { Snapshot } from "../snapshot.ts";

type Certificates = Map<string, ServedCertificate | undefined>;

function uncovered(
  { listener, host, rules, ingress }: Placement,
  certificates: Certificates,
  model: Model,
): Finding | undefined {
  const secure = listener.protocol === "HTTPS" || listener.protocol === "TLS";
  // A wildcard may be meant for just the names that the certificate lists.
  if (!secure || isWildcard(host) || (ingress && !ingress.certificate)) return undefined;
  const chain = widenings(host)
    .map((name) => model.chains.get(hostKey(listener, name)))
    .find(Boolean);
  const keys = chain?.listener.id === listener.id ? (chain.tls?.certificates ?? []) : [];
  const served = keys.map((key) => certificates.get(key));
  if (!served[0] || served.some((certificate) => !certificate || isFor(certificate, host))) return undefined;
  const resolved = model.steps.listeners.get(listener.id)!;
  const blamed = ingress
    ? { object: ingress.source, path: ["spec", "tls"] }
    : rules[0] && host !== resolved.listener.hostname
      ? { object: rules[0].source, path: ["spec", "hostnames"] }
      : { object: resolved.listener.parent, path: resolved.path };
  return { ...blamed, severity: "warning", reason: "CertificateNotForHost", message: notFor(served[0], host) };
}

/** Certificates at the end of their life, and hosts that are served with one that is not for them. */
export function* certificateFindings(snapshot: Snapshot): Search {
  const { model, now } = snapshot;
  const certificates: Certificates = new Map();
  for (const [key] of model.certificates.entries()) {
    const certificate = certificateAt(snapshot, key);
    certificates.set(key, certificate);
    const fault = certificate && lifetimeFault(certificate, now);
    yield fault && { object: certificate.secret, ...fault };
  }
  for (const [, placement] of model.steps.placements.entries()) yield uncovered(placement, certificates, model);
}
