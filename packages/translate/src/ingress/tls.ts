import { keyOf, type ObjectOf } from "@fairlead/api";
import type { Collection, Reader } from "@fairlead/collections";
import { type Fault, ok } from "../fault.ts";
import { ANY_HOST, coversOneLabel } from "../hostnames.ts";
import type { PlacedIngress } from "../hosts/placement.ts";
import type { Certificate } from "../model/listener.ts";
import { checkCertificate } from "../tls/certificates.ts";
import type { ClassSettings } from "./classes.ts";
import { NGINX_PREFIX } from "./nginx/topic.ts";

export type HostCertificate = PlacedIngress["certificate"];

export function secretsOf({ metadata, spec }: ObjectOf<"Ingress">): (string | undefined)[] {
  return (spec.tls ?? []).map(({ secretName }) => (secretName ? `${metadata.namespace}/${secretName}` : undefined));
}

/** The Secret that may hold a certificate to show to backends. */
export function clientSecretOf(
  { metadata }: ObjectOf<"Ingress">,
  { defaultAnnotations }: ClassSettings,
): string | undefined {
  const key = `${NGINX_PREFIX}proxy-ssl-secret`;
  const name = (metadata.annotations?.[key]?.trim() || defaultAnnotations?.[key]?.trim())?.split("/").at(-1);
  return name && `${metadata.namespace}/${name}`;
}

/** The certificate, if there is one to serve, for each host that `spec.tls` names or covers. */
export function certificatesOf(
  object: ObjectOf<"Ingress">,
  ruleHosts: string[],
  { defaultCertificate, proxy }: ClassSettings,
  certificates: Collection<Certificate>,
  faults: Fault[],
  read: Reader,
): Map<string, HostCertificate> {
  const check = (key: string) => checkCertificate(ok(key), "InvalidCertificateRef", certificates, proxy, read);
  const entries = secretsOf(object).map((secret, index) => {
    const { key, fault } = secret ? check(secret) : { key: undefined, fault: undefined };
    if (fault) faults.push({ ...fault, path: ["spec", "tls", index] });
    return { hosts: object.spec.tls![index]!.hosts ?? [], certificate: key };
  });

  const byHost = new Map<string, string | undefined>();
  const assign = (host: string, certificate: string | undefined) => byHost.set(host, byHost.get(host) ?? certificate);
  for (const { hosts, certificate } of entries) for (const host of hosts) assign(host, certificate);
  for (const host of ruleHosts.length > 0 ? ruleHosts : [ANY_HOST]) {
    // An entry that lists no hosts is for all that the rules name.
    const covering =
      entries.find(({ hosts }) => hosts.some((listed) => coversOneLabel(listed, host))) ??
      entries.find(({ hosts }) => hosts.length === 0);
    if (covering) assign(host, covering.certificate);
  }

  const orDefault = (own: string | undefined): HostCertificate => {
    const key = own ?? (defaultCertificate && check(keyOf(defaultCertificate)).key);
    return key ? { key, standIn: !own } : undefined;
  };
  return new Map(Array.from(byHost, ([host, own]) => [host, orDefault(own)]));
}
