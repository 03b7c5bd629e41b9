import { BlockList, isIP } from "node:net";
import { type ObjectOf, SERVICE_NAME_LABEL } from "@fairlead/api";
import type { Collection } from "@fairlead/collections";
import type { Backend, Endpoint, Endpoints } from "../model/backend.ts";
import { compareText } from "../precedence.ts";
import type { World } from "../world.ts";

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

function readyEndpoints(
  slice: ObjectOf<"EndpointSlice">,
  portName: string,
  protocol: string,
  local: boolean,
): Endpoint[] {
  const port = slice.ports?.find((own) => (own.name ?? "") === portName && (own.protocol ?? "TCP") === protocol)?.port;
  if (!port || port < 0 || port > 65535) return [];
  return (slice.endpoints ?? []).flatMap(({ addresses: [address = ""], conditions, zone }) => {
    const ready = conditions?.ready !== false && !conditions?.terminating;
    const usable = isIP(address) && !address.includes("%") && (local || !isForbiddenAddress(address));
    return ready && usable ? [{ address, port, zone }] : [];
  });
}

export function deriveEndpoints(backends: Collection<Backend>, { inputs, environment }: World): Collection<Endpoints> {
  const slices = inputs.objects.EndpointSlice.index("slicesByService", ({ metadata: { namespace, labels } }) =>
    labels?.[SERVICE_NAME_LABEL] ? [`${namespace}/${labels[SERVICE_NAME_LABEL]}`] : [],
  );
  return backends.map("endpoints", ({ proxy, use, destination, settings }, read) => {
    if (destination?.type !== "Endpoints") return undefined;
    const all = read
      .group(slices, destination.service)
      .flatMap((slice) =>
        readyEndpoints(slice, destination.portName, use.transport === "UDP" ? "UDP" : "TCP", !!environment.local),
      );
    // An endpoint is in two slices while it moves between them.
    const distinct = new Map(all.map((endpoint) => [`${endpoint.address} ${endpoint.port}`, endpoint]));
    const endpoints = [...distinct].sort(([a], [b]) => compareText(a, b)).map(([, endpoint]) => endpoint);
    return { proxy, backend: use.name, endpoints, byZone: settings?.balancing?.preferSameZone };
  });
}
