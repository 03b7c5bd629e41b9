import { type IngressBackend, keyOf } from "@fairlead/api";
import type { Reader } from "@fairlead/collections";
import type { BackendSettings } from "@fairlead/features";
import { type BackendWorld, portOf, serviceTls, useOf, withSettings } from "../backends/references.ts";
import { digest } from "../digest.ts";
import { type Fault, fail, missing, ok, quoted, type Result } from "../fault.ts";
import type { BackendUse } from "../model/backend.ts";
import type { Rule } from "../model/rule.ts";
import { resolveTrust } from "../tls/trust.ts";
import type { World } from "../world.ts";
import { type IngressOptions, usesTls } from "./options.ts";

/** How an Ingress's annotations say that its Services are reached. */
export interface BackendManner extends Pick<BackendUse, "transport" | "secure" | "tls"> {
  settings?: BackendSettings;
}

export function inManner(
  { target, port }: Pick<BackendUse, "target" | "port">,
  { transport, secure, tls, settings = {} }: BackendManner,
): BackendUse {
  const use = useOf(target, port, transport, secure);
  return withSettings(tls ? { ...use, name: `${use.name}/${digest(JSON.stringify(tls))}`, tls } : use, settings);
}

/** For `AUTO_HTTP`, whose rules are made for TLS: the same on a listener that has none. */
export function inTheClear(rule: Rule): Rule {
  const plain = (use: BackendUse) => inManner(use, { transport: use.transport, settings: use.settings });
  return {
    ...rule,
    shares: rule.shares.map((share) => ({ ...share, backend: share.backend && plain(share.backend) })),
  };
}

export function mannerOf(
  options: IngressOptions,
  namespace: string,
  world: World,
  read: Reader,
): Result<BackendManner> {
  const { backendProtocol: protocol = "HTTP", backendPolicy: settings, backendTls } = options;
  const manner: BackendManner = {
    transport: protocol.includes("HTTP") ? "HTTP" : "HTTP2",
    secure: usesTls(options) || undefined,
    settings,
  };
  if (!backendTls) return ok(manner);
  const { secretName: name, ...tls } = backendTls;
  if (!name) return ok({ ...manner, tls });

  const key = `${namespace}/${name}`;
  const secret = read.get(world.inputs.objects.Secret, key);
  const path = ["metadata", "annotations"];
  if (!secret)
    return { fault: { reason: "SecretNotFound", message: missing({ kind: "Secret", namespace, name }), path } };
  const where = { from: { kind: "Ingress" as const, namespace }, path, kindReason: "InvalidKind" };
  const trust = tls.unverified ? undefined : resolveTrust([{ group: "", kind: "Secret", name }], where, world, read);
  if (trust?.faults[0]) return { fault: trust.faults[0] };
  return ok({
    ...manner,
    tls: {
      ...tls,
      ca: trust?.pem,
      caSecret: trust && name,
      clientCertificate: secret.data?.["tls.crt"] ? key : undefined,
    },
  });
}

export function portNumber(
  { name, port }: NonNullable<IngressBackend["service"]>,
  namespace: string,
  { inputs }: World,
  read: Reader,
): Result<number> {
  if (!port?.name)
    return port?.number ? ok(port.number) : fail("BackendNotFound", `The reference to Service "${name}" needs a port.`);
  const service = read.get(inputs.objects.Service, `${namespace}/${name}`);
  if (!service) return fail("BackendNotFound", missing({ kind: "Service", namespace, name }));
  const number = service.spec.ports?.find((own) => own.name === port.name)?.port;
  const names = quoted(service.spec.ports?.flatMap((own) => own.name ?? []) ?? []) || "none";
  return number
    ? ok(number)
    : fail("BackendNotFound", `Service "${name}" has no port named "${port.name}". Its named ports: ${names}.`);
}

export function isUnverified(use: BackendUse, world: BackendWorld, read: Reader): boolean {
  const service = use.tls?.unverified && read.get(world.inputs.objects.Service, keyOf(use.target));
  return service ? !serviceTls(use, portOf(service, use), world, read).policy : false;
}

export function unverifiedBackend({ target, port }: BackendUse, path: Fault["path"]): Fault {
  const message = `The certificate of Service "${target.name}" on port ${port} is not verified, as in ingress-nginx. Attach a BackendTLSPolicy, or set proxy-ssl-secret and proxy-ssl-verify.`;
  return { reason: "UnverifiedBackend", message, path };
}
