import { X509Certificate } from "node:crypto";
import { isIP } from "node:net";
import type { ObjectRef } from "@fairlead/api";
import { coversOneLabel } from "@fairlead/translate";
import { isHidden, refFrom, type Snapshot, titleOf } from "./snapshot.ts";
import { counted, listed } from "./wording.ts";

const DAY_MS = 86_400_000;
/** ACME clients renew with a month to spare, so a certificate this close to its end is not being renewed. */
const SOON_DAYS = 14;

/** The public facts of a certificate that is served. */
export interface ServedCertificate {
  secret: ObjectRef;
  names: string[];
  notBefore: string;
  notAfter: string;
  /** SHA-256. */
  fingerprint: string;
}

export const secretAt = (key: string): ObjectRef => refFrom(`Secret/${key}`);

/** By its key in `Model.certificates`. Undefined if it cannot be served, or may not be read. */
export function certificateAt(snapshot: Snapshot, key: string): ServedCertificate | undefined {
  const secret = secretAt(key);
  const chain = snapshot.model.certificates.get(key)?.pair?.chain;
  if (!chain || isHidden(snapshot, secret)) return undefined;
  const { subjectAltName = "", validFrom, validTo, fingerprint256 } = new X509Certificate(chain);
  return {
    secret,
    names: Array.from(subjectAltName.matchAll(/(?:^|, )(?:DNS|IP Address):([^,"]+)/g), ([, name]) =>
      name!.toLowerCase(),
    ),
    notBefore: new Date(validFrom).toISOString(),
    notAfter: new Date(validTo).toISOString(),
    fingerprint: fingerprint256,
  };
}

export function isFor({ names }: ServedCertificate, host: string): boolean {
  return isIP(host) ? names.includes(host) : names.some((name) => coversOneLabel(name, host));
}

export function describeNames({ names }: ServedCertificate): string {
  return listed(names) || "no name";
}

export function notFor(certificate: ServedCertificate, host: string): string {
  return `The certificate in ${titleOf(certificate.secret)} does not cover ${host}, so clients will refuse it. It is for ${describeNames(certificate)}.`;
}

export function lifetimeFault({ secret, notBefore, notAfter }: ServedCertificate, now: Date) {
  const fault = (severity: "error" | "warning", reason: string, what: string) => ({
    severity,
    reason,
    message: `The certificate in ${titleOf(secret)} ${what}.`,
  });
  const days = (Date.parse(notAfter) - now.getTime()) / DAY_MS;
  const end = notAfter.slice(0, 10);
  if (days < 0) return fault("error", "CertificateExpired", `expired on ${end}. Renew it`);
  if (Date.parse(notBefore) > now.getTime())
    return fault("warning", "CertificateNotYetValid", `is not valid until ${notBefore}`);
  return days < SOON_DAYS
    ? fault("warning", "CertificateExpiring", `expires in ${counted(Math.ceil(days), "day")}, on ${end}. Renew it`)
    : undefined;
}
