import type { Reader } from "@fairlead/collections";
import { digest } from "../digest.ts";
import { fail, missing, ok, type Result } from "../fault.ts";
import type { BackendUse, Destination } from "../model/backend.ts";
import type { World } from "../world.ts";
import { externalHostname, serviceNamedBy } from "./external-hostnames.ts";
import { endpointsOf, useOf } from "./references.ts";

function locate(hostname: string, port: number, secure: boolean, world: World, read: Reader): Result<Destination> {
  const key = serviceNamedBy(hostname, world);
  if (key) {
    const [namespace = "", name = ""] = key.split("/");
    const target = { kind: "Service" as const, namespace, name };
    const service = read.get(world.inputs.objects.Service, key);
    if (service && service.spec.type !== "ExternalName") return endpointsOf(service, useOf(target, port, "HTTP"));
    if (!service && !secure) return fail("BackendNotFound", missing(target));
  }
  return externalHostname(hostname, port, secure, world);
}

export function serverOf(url: string): { hostname: string; port: number; secure: boolean } {
  const { protocol, hostname, port } = new URL(url);
  const secure = protocol === "https:";
  return { hostname: hostname.replace(/^\[|[\].]$/g, ""), port: Number(port || (secure ? 443 : 80)), secure };
}

/** The server of an HTTP or HTTPS URL that `owner` gives. Without a `ca` the system's roots are trusted. */
export function urlUse(
  { url, ca, owner }: { url: string; ca?: string; owner: BackendUse["target"] },
  world: World,
  read: Reader,
): Result<BackendUse> {
  const { hostname, port, secure } = serverOf(url);
  const { value: destination, fault } = locate(hostname, port, secure, world, read);
  if (fault) return { fault };
  const tls = secure ? { sni: hostname, names: [{ type: "Hostname" as const, value: hostname }], ca } : undefined;
  const name = [owner.namespace, owner.name, port, "url", digest(JSON.stringify([owner.kind, destination, tls]))].join(
    "/",
  );
  return ok({ name, target: owner, port, transport: "HTTP", way: { destination, tls } });
}
