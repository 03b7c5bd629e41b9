import { keyOf } from "@fairlead/api";
import { equal } from "@fairlead/collections";
import { z } from "zod";
import { useOf } from "../../backends/references.ts";
import type { Fault } from "../../fault.ts";
import { isWildcard } from "../../hostnames.ts";
import type { Gate } from "../../hosts/placement.ts";
import type { ClientCheck } from "../../model/listener.ts";
import type { Rule } from "../../model/rule.ts";
import { ANY_PATH } from "../../routes/matches.ts";
import type { Ingress, IngressHost } from "../ingresses.ts";
import { count, FOREIGN_SECRET, flag, localName, text, topic } from "./topic.ts";

const MODES = { on: "Required", optional: "IfShown", optional_no_ca: "Optional" } as const;

const clientCertificates = topic({
  sets: ["clientCheck", "clientCertificateHeaders"],
  entries: {
    "auth-tls-secret": {
      value: text,
      guards: "host",
      about:
        "Clients of the whole host need a certificate from the `ca.crt` of this Secret, in the Ingress's namespace, and not in its `ca.crl`. Without one the handshake fails, where nginx answered 400. Plain HTTP is redirected. Backends and the auth server get `ssl-client-verify`, `ssl-client-subject-dn` and `ssl-client-issuer-dn`. Not on a wildcard host, a listener that checks clients itself or, without `compatibility`, another namespace's host.",
    },
    "auth-tls-verify-client": {
      value: text.pipe(z.enum(["on", "off", "optional", "optional_no_ca"])),
      guards: "host",
      about:
        "`optional` also admits clients with no certificate, and `optional_no_ca` all clients, even a revoked one, which nginx refused. With those, and with `off`, `ssl-client-verify` says `SUCCESS`, `NONE` or `FAILED:not trusted`.",
    },
    "auth-tls-verify-depth": {
      value: count.refine((depth) => depth < 100, "must be below 100"),
      guards: "host",
      about:
        "How many CAs may stand between the client's certificate and the nearest one in `ca.crt`, where nginx counted up to the root. Default: 1.",
    },
    "auth-tls-pass-certificate-to-upstream": { value: flag, about: "Also sends `ssl-client-cert`." },
  },
  apply(values, { nginx }, context) {
    const { "auth-tls-secret": secret, "auth-tls-verify-client": verify = "on" } = values;
    if (!secret) return undefined;
    if (verify === "off") return void (nginx!.describesClients = true);
    const name = localName(secret, context);
    if (!name) return ["auth-tls-secret", FOREIGN_SECRET];
    const depth = values["auth-tls-verify-depth"] || 1;
    nginx!.gate = {
      type: "ClientCertificate",
      wish: { secret: { namespace: context.namespace, name }, mode: MODES[verify], depth },
      withCertificate: values["auth-tls-pass-certificate-to-upstream"] ?? false,
    };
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
        "The host's TLS goes to the backend of `/`, or else of its first path, and no other annotation applies. It needs no flag. Plain HTTP is redirected. Not where `auth-tls-secret` could not be, nor under a TrafficPolicy's guards.",
    },
  },
  apply(values, { nginx }) {
    if (values["ssl-passthrough"]) nginx!.gate = { type: "Passthrough" };
  },
});

export const GATES = [clientCertificates, passthrough];

/** The gate that an Ingress asks for on one of its hosts, if that host can have it. */
export function gateOf(
  { nginx, clientCheck: check, source, created }: Ingress,
  { host, field, rules }: IngressHost,
): Gate | undefined {
  const wish = nginx?.gate;
  if (!wish || !field || isWildcard(host)) return undefined;
  if (wish.type === "ClientCertificate")
    return check && { type: wish.type, source, created, check, withCertificate: wish.withCertificate };
  const first = rules.find(({ match }) => match.path.value === "/") ?? rules[0];
  const use = first?.shares[0]?.backend;
  if (!use || first.features.guards) return undefined;
  return {
    type: wish.type,
    source,
    created,
    rule: {
      ...first,
      match: { path: ANY_PATH },
      written: undefined,
      features: {},
      shares: [{ weight: 1, backend: useOf(use.target, use.port, "Passthrough") }],
    },
  };
}

/** Two Secrets may hold the same CAs. */
const demands = ({ mode, own }: ClientCheck) => ({ mode, ...own, secret: undefined });

function whyNoGate(ingress: Ingress, entry: IngressHost, gate: Gate | undefined): string {
  if (isWildcard(entry.host)) return "it is not a plain hostname";
  if (!gateOf(ingress, entry)) return "it needs a backend, and can be under no TrafficPolicy's guard";
  return gate
    ? `Ingress "${keyOf(gate.source)}" asks for something else, and comes first`
    : "the host belongs to another namespace";
}

/** Why an Ingress that asks for a gate cannot be served behind the one that its host has. */
export function gateFault(ingress: Ingress, entry: IngressHost, gate: Gate | undefined): Fault | undefined {
  const { nginx, clientCheck } = ingress;
  const wish = nginx?.gate;
  if (!wish || nginx.closesHost || !entry.field) return undefined;
  const isMet =
    wish.type === gate?.type && (gate.type === "Passthrough" || equal(demands(gate.check), demands(clientCheck!)));
  if (isMet) return undefined;
  const name = wish.type === "Passthrough" ? "ssl-passthrough" : "auth-tls-secret";
  const message = `The annotation ${name} cannot be honoured for "${entry.host}", since ${whyNoGate(ingress, entry, gate)}. The paths answer 503.`;
  return { reason: "InvalidAnnotation", message, path: entry.field };
}

/** A rule of a host that has a gate. What all must pass is not got round in the clear, whatever a forwarding header says. */
export function behind(gate: Gate, rule: Rule, secure: boolean, httpsPort: number): Rule {
  if (!secure && (gate.type === "Passthrough" || gate.check.mode === "Required")) {
    const redirect = { scheme: "https" as const, port: httpsPort, status: 308 as const };
    return { ...rule, features: { redirect }, shares: [], respond: undefined };
  }
  if (gate.type === "Passthrough") return rule;
  const clientCertificateHeaders = gate.withCertificate ? { withCertificate: true } : {};
  return { ...rule, features: { ...rule.features, clientCertificateHeaders } };
}
