import type { Reader } from "@fairlead/collections";
import { GUARD_FEATURES, type IssuerEndpoints } from "@fairlead/features";
import { externalHostname } from "../backends/external-hostnames.ts";
import { serverOf } from "../backends/urls.ts";
import { digest } from "../digest.ts";
import { fail, ok, type Result } from "../fault.ts";
import type { GoodValue } from "../inputs.ts";
import { caIn } from "../tls/trust.ts";
import type { World } from "../world.ts";

/** An OpenID Connect provider whose endpoints are to be looked up. */
export interface Issuer {
  url: string;
  /** PEM. Undefined means the system's roots. */
  ca?: string;
}

const issuerKey = ({ url, ca }: Issuer) => digest(JSON.stringify([url, ca]), 32);

/** The controller reaches further than a proxy does, so not even a Service is asked in plain text. */
function refusalOf({ url }: Issuer, world: World) {
  const { hostname, port, secure } = serverOf(url);
  const { fault } = externalHostname(hostname, port, secure, world);
  if (!fault || secure || world.environment.allowExternalHostnames) return fault;
  return {
    ...fault,
    message: `Discovery needs verified TLS. Use an https issuer in place of ${url}, or set endpoints.`,
  };
}

/** The endpoints that were last found, which outlast an outage of the issuer. */
export function endpointsOfIssuer(issuer: Issuer, world: World, read: Reader): Result<IssuerEndpoints> {
  const fault = refusalOf(issuer, world);
  if (fault) return { fault };
  if (world.environment.offline) return ok({ authorization: issuer.url, token: issuer.url });
  const key = issuerKey(issuer);
  const found = read.get(world.inputs.discoveries, key);
  if (found?.endpoints) return ok(found.endpoints);
  const good = read.get(world.inputs.lastGood, `Issuer/${key}`);
  if (good?.type === "issuer") return ok(good.endpoints);
  if (found) return fail("DiscoveryFailed", `Discovery of ${issuer.url} failed, and is tried again: ${found.error}.`);
  return fail("Pending", `Discovery of ${issuer.url} is under way.`);
}

/** The issuers that policies name, by their key in `Inputs.discoveries`. */
export function deriveIssuers(world: World) {
  const issuers = world.inputs.objects.TrafficPolicy.flatMap("issuers", ({ kind, metadata, spec }, read) => {
    const { issuer: url, caConfigMapName } = GUARD_FEATURES.oidc.schema.safeParse(spec?.oidc).data ?? {};
    if (!url) return [];
    const ca = caIn(caConfigMapName, { kind, namespace: metadata.namespace! }, world, read);
    const issuer: Issuer = { url, ca: ca.value };
    return ca.fault || refusalOf(issuer, world) ? [] : [[issuerKey(issuer), issuer] as [string, Issuer]];
  });
  const goodValues = issuers.map("goodIssuers", (_, read, key): { value: GoodValue | undefined } => {
    const endpoints = read.get(world.inputs.discoveries, key)?.endpoints;
    return { value: endpoints && { type: "issuer", endpoints } };
  });
  return { issuers, goodValues };
}
