import { BlockList, isIP } from "node:net";
import { keyOf, type ObjectOf, SERVICE_NAME_LABEL } from "@fairlead/api";
import type { Collection, Reader } from "@fairlead/collections";
import type { Environment } from "../inputs.ts";
import type { Backend, BackendUse, Endpoint, Endpoints } from "../model/backend.ts";
import { compareText } from "../precedence.ts";
import type { World } from "../world.ts";
import { fallbackOf } from "./service-ports.ts";

/** The proxy itself, and the addresses at which clouds hand out a node's credentials. */
const FORBIDDEN = new BlockList();
for (const subnet of [
  "0.0.0.0/8",
  "127.0.0.0/8",
  "169.254.0.0/16",
  "100.100.100.200/32",
  "::/127",
  "fe80::/10",
  "fd00:ec2::/112",
]) {
  const [address, bits] = subnet.split("/") as [string, string];
  FORBIDDEN.addSubnet(address, Number(bits), isIP(address) === 6 ? "ipv6" : "ipv4");
}

export function isForbiddenAddress(address: string): boolean {
  return FORBIDDEN.check(address, isIP(address) === 6 ? "ipv6" : "ipv4");
}

const isUsable = (address: string, { local }: Environment) =>
  isIP(address) !== 0 && !address.includes("%") && (local !== undefined || !isForbiddenAddress(address));

function readyIn(slice: ObjectOf<"EndpointSlice">, portName: string, protocol: string): Endpoint[] {
  const port = slice.ports?.find((own) => (own.name ?? "") === portName && (own.protocol ?? "TCP") === protocol)?.port;
  if (!port || port < 0 || port > 65535) return [];
  return (slice.endpoints ?? []).flatMap(({ addresses: [address = ""], conditions, zone }) =>
    conditions?.ready !== false && !conditions?.terminating ? [{ address, port, zone }] : [],
  );
}

export function deriveEndpoints(backends: Collection<Backend>, world: World): Collection<Endpoints> {
  const { inputs, environment } = world;
  const slices = inputs.objects.EndpointSlice.index("slicesByService", ({ metadata: { namespace, labels } }) =>
    labels?.[SERVICE_NAME_LABEL] ? [`${namespace}/${labels[SERVICE_NAME_LABEL]}`] : [],
  );

  function readyAt(service: string, portName: string, { transport }: BackendUse, read: Reader): Endpoint[] {
    const all = read
      .group(slices, service)
      .flatMap((slice) => readyIn(slice, portName, transport === "UDP" ? "UDP" : "TCP"))
      .filter(({ address }) => isUsable(address, environment));
    // An endpoint is in two slices while it moves between them.
    const distinct = new Map(all.map((endpoint) => [`${endpoint.address} ${endpoint.port}`, endpoint]));
    return [...distinct].sort(([a], [b]) => compareText(a, b)).map(([, endpoint]) => endpoint);
  }

  return backends.map("endpoints", ({ proxy, use, destination, settings = {} }, read): Endpoints | undefined => {
    if (destination?.type !== "Endpoints") return undefined;
    const { sendTo, fallback, balancing } = settings;
    const head = { proxy, backend: use.name, byZone: balancing?.preferSameZone };
    const endpoints = readyAt(destination.service, destination.portName, use, read);
    if (fallback && endpoints.length === 0) {
      const service = { namespace: use.target.namespace, ...fallback };
      const { value: port } = fallbackOf(service, world, read);
      if (port)
        return { ...head, endpoints: readyAt(keyOf(service), port.name ?? "", use, read), fallback: keyOf(service) };
    }
    const address = sendTo === "ClusterIP" && read.get(inputs.objects.Service, destination.service)?.spec.clusterIP;
    return {
      ...head,
      endpoints: address && isUsable(address, environment) ? [{ address, port: use.port }] : endpoints,
    };
  });
}
