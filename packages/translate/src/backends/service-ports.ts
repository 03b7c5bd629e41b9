import { keyOf, type ServicePort } from "@fairlead/api";
import type { Reader } from "@fairlead/collections";
import { fail, missing, ok, type Result } from "../fault.ts";
import type { World } from "../world.ts";

/** A Service's port of this number or, where none is given, its first. */
export function servicePort(
  { namespace, name, port }: { namespace: string; name: string; port?: number },
  { inputs }: World,
  read: Reader,
): Result<ServicePort> {
  const service = read.get(inputs.objects.Service, keyOf({ namespace, name }));
  if (!service) return fail("BackendNotFound", missing({ kind: "Service", namespace, name }));
  const found = service.spec.ports?.find((own) => port === undefined || own.port === port);
  return found
    ? ok(found)
    : fail("BackendNotFound", `Service "${namespace}/${name}" has no port${port ? ` ${port}` : ""}.`);
}

/** The port of a Service whose endpoints are to stand in for another's. */
export function fallbackOf(
  service: Parameters<typeof servicePort>[0],
  world: World,
  read: Reader,
): Result<ServicePort> {
  return read.get(world.inputs.objects.Service, keyOf(service))?.spec.type === "ExternalName"
    ? fail("BackendNotUsable", `Service "${service.name}" is an ExternalName, so it has no endpoints to fall back on.`)
    : servicePort(service, world, read);
}
