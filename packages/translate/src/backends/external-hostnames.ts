import { isIP } from "node:net";
import { fail, ok, type Result } from "../fault.ts";
import type { Destination } from "../model/backend.ts";
import type { World } from "../world.ts";
import { isForbiddenAddress } from "./endpoints.ts";

/** The key of the Service that a hostname names in the cluster's DNS, if it does. */
export function serviceNamedBy(
  hostname: string,
  { environment: { clusterDomain = "cluster.local" } }: World,
): string | undefined {
  const [, name, namespace, domain = ""] = /^([^.]+)\.([^.]+)\.svc(?:\.(.*?))?\.?$/.exec(hostname) ?? [];
  return name && (domain === "" || domain === clusterDomain) ? `${namespace}/${name}` : undefined;
}

/**
 * A tenant controls what their hostname resolves to, which could be the proxy itself or a node's metadata service.
 * Verified TLS rules those out, since neither can show a certificate.
 */
export function externalHostname(
  hostname: string,
  port: number,
  verified: boolean,
  { environment }: World,
): Result<Destination> {
  if (!environment.local && isIP(hostname) && isForbiddenAddress(hostname)) {
    return fail("RefNotPermitted", `${hostname} is a loopback or link-local address, which no backend may have.`);
  }
  if (verified || environment.local || environment.allowExternalHostnames)
    return ok({ type: "Hostname", hostname, port });
  return fail(
    "RefNotPermitted",
    `The hostname "${hostname}" is reached only over verified TLS. Name a Service as NAME.NAMESPACE.svc, ask for TLS to it, or have the operator set --allow-external-hostnames.`,
  );
}
