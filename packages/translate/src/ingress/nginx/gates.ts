import type { Reader } from "@fairlead/collections";
import { z } from "zod";
import { useOf } from "../../backends/references.ts";
import { type Fault, fail, ok, type Result } from "../../fault.ts";
import { isWildcard } from "../../hostnames.ts";
import type { Gate } from "../../hosts/placement.ts";
import type { Rule } from "../../model/rule.ts";
import { resolveTrust } from "../../tls/trust.ts";
import type { World } from "../../world.ts";
import type { Ingress, IngressHost } from "../ingresses.ts";
import type { NginxOptions } from "../options.ts";
import { FOREIGN_SECRET, flag, localName, text, topic } from "./topic.ts";

const OWN_PROXIES = "on a Gateway's proxies its listeners decide about TLS";

const clientCertificates = topic({
  sets: ["gate"],
  entries: {
    "auth-tls-secret": {
      value: text,
      guards: "host",
      about:
        "Clients of the whole host need a certificate from the `ca.crt` of this Secret, in the Ingress's namespace. Without one the handshake fails, where nginx answered 400. Plain HTTP is redirected. Backends get `ssl-client-verify`, `ssl-client-subject-dn` and `ssl-client-issuer-dn`. Not with a `ca.crl`, a wildcard host, another namespace's host or `ingress.gateway`.",
    },
    "auth-tls-verify-client": {
      value: text.pipe(z.enum(["on", "off"])),
      guards: "host",
      about: "`on` or `off`, and not `optional` or `optional_no_ca`.",
    },
    "auth-tls-pass-certificate-to-upstream": { value: flag, about: "Also sends `ssl-client-cert`." },
  },
  apply(values, { nginx }, context) {
    const { "auth-tls-secret": secret, "auth-tls-pass-certificate-to-upstream": withCertificate = false } = values;
    if (!secret || values["auth-tls-verify-client"] === "off") return undefined;
    if (!context.ownProxies) return ["auth-tls-secret", OWN_PROXIES];
    const secretName = localName(secret, context);
    if (!secretName) return ["auth-tls-secret", FOREIGN_SECRET];
    nginx!.gate = { type: "ClientCertificate", secretName, withCertificate };
    return undefined;
  },
});

const passthrough = topic({
  sets: ["gate"],
  entries: {
    "ssl-passthrough": {
      value: flag,
      guards: "host",
      about:
        "The host's TLS goes to the backend of its first path, and no other annotation applies. It needs no flag. Plain HTTP is redirected. Not with a TrafficPolicy's guards, a wildcard host, another namespace's host or `ingress.gateway`.",
    },
  },
  apply(values, { nginx }, { ownProxies }) {
    if (!values["ssl-passthrough"]) return undefined;
    if (!ownProxies) return ["ssl-passthrough", OWN_PROXIES];
    nginx!.gate = { type: "Passthrough" };
    return undefined;
  },
});

export const GATES = [clientCertificates, passthrough];

/** The CAs that an Ingress's clients are checked against, if it asks for that. */
export function clientCaOf(
  wish: NginxOptions["gate"],
  namespace: string,
  world: World,
  read: Reader,
): Result<string | undefined> {
  if (wish?.type !== "ClientCertificate") return ok(undefined);
  const { secretName: name } = wish;
  if (read.get(world.inputs.objects.Secret, `${namespace}/${name}`)?.data?.["ca.crl"])
    return fail("InvalidAnnotation", `Secret "${name}" has a ca.crl, and revocation lists are not supported.`);
  const where = { from: { kind: "Ingress" as const, namespace }, path: undefined, kindReason: "InvalidKind" };
  const { pem, faults } = resolveTrust([{ group: "", kind: "Secret", name }], where, world, read);
  return faults[0] ? { fault: faults[0] } : ok(pem);
}

/** The gate that an Ingress asks for on one of its hosts, if that host can have it. */
export function gateOf({ nginx, clientCa: ca }: Ingress, { host, field, rules }: IngressHost): Gate | undefined {
  const wish = nginx?.gate;
  if (!wish || !field || isWildcard(host)) return undefined;
  if (wish.type === "ClientCertificate")
    return ca ? { type: wish.type, ca, withCertificate: wish.withCertificate } : undefined;
  const [first] = rules;
  const use = first?.shares[0]?.backend;
  if (!use || first.features.guards?.some(({ source }) => source.kind !== "Ingress")) return undefined;
  return {
    type: wish.type,
    rule: { ...first, features: {}, shares: [{ weight: 1, backend: useOf(use.target, use.port, "Passthrough") }] },
  };
}

/** Why an Ingress that asks for a gate cannot be served behind the one that its host has. */
export function gateFault(
  { nginx, clientCa }: Ingress,
  { host, field }: IngressHost,
  gate: Gate | undefined,
): Fault | undefined {
  const wish = nginx?.gate;
  if (!wish || nginx.closesHost || !field) return undefined;
  if (wish.type === gate?.type && (gate.type === "Passthrough" || gate.ca === clientCa)) return undefined;
  const [name, needs] =
    wish.type === "Passthrough"
      ? ["ssl-passthrough", " It also needs a backend, and no TrafficPolicy's guard."]
      : ["auth-tls-secret", ""];
  const message = `The annotation ${name} cannot be honoured for "${host}", so the paths answer 503. The host must be a plain one that this namespace owns, and no older Ingress may ask for something else.${needs}`;
  return { reason: "InvalidAnnotation", message, path: field };
}

/** A rule of a host that has a gate. Nothing is forwarded in the clear, whatever a forwarding header says. */
export function behind(gate: Gate, rule: Rule, secure: boolean, httpsPort: number): Rule {
  const marked = { ...rule, gate: gate.type };
  if (!secure)
    return {
      ...marked,
      features: { redirect: { scheme: "https", port: httpsPort, status: 308 } },
      shares: [],
      respond: undefined,
    };
  if (gate.type === "Passthrough") return marked;
  return {
    ...marked,
    features: { ...rule.features, clientCertificateHeaders: { withCertificate: gate.withCertificate } },
  };
}
