import { idOf } from "@fairlead/api";
import type { Collection } from "@fairlead/collections";
import type { Fault } from "../fault.ts";
import { ANY_HOST, widenings } from "../hostnames.ts";
import { describeListener, type Listener, type Port, portKey } from "../model/listener.ts";
import { byAge, oldest } from "../precedence.ts";
import type { World } from "../world.ts";
import type { DeclaredListener } from "./listeners.ts";

/** A Gateway holds no more by itself. Past this, a list of them for each host would grow as their square. */
const MOST_HOSTNAMES_LISTED = 64;

/** How a listener fares among the others on its port. */
export interface Standing {
  conflict?: Fault;
  /** Whether it owns its hostname. Of listeners that clash over one, the first keeps it from a wider listener. */
  owns: boolean;
  /** Another TLS listener's hostname covers its own, or the reverse. */
  overlaps?: boolean;
}

const family = ({ protocol }: Listener) => (protocol === "HTTPS" ? "TLS" : protocol) as Port["protocol"];

function conflictWith(own: Listener, other: Listener): Fault {
  const rival = describeListener(other.id);
  return family(own) === family(other)
    ? {
        reason: "HostnameConflict",
        message: `Listener "${own.name}" has the same port and hostname as ${rival}. Give one of them another.`,
      }
    : {
        reason: "ProtocolConflict",
        message: `Listener "${own.name}" cannot serve ${own.protocol} on port ${own.port}, where ${rival} has ${other.protocol}. Give one of them another port.`,
      };
}

/** The Gateway's own listeners come first, then each ListenerSet's by age. Within one object a clash has no winner. */
function settle(declared: DeclaredListener[]): { port?: Port; standings: [string, Standing][] } {
  const ordered = declared.toSorted(
    (a, b) => Number(a.source.kind === "ListenerSet") - Number(b.source.kind === "ListenerSet") || byAge(a, b),
  );
  const byParent = new Map<string, Listener[]>();
  for (const { source, listener } of ordered)
    byParent.set(idOf(source), [...(byParent.get(idOf(source)) ?? []), listener]);

  const owners = new Map<string, Listener>();
  const conflicts = new Map<string, Fault>();
  let first: Listener | undefined;
  for (const siblings of byParent.values()) {
    for (const listener of siblings) {
      const alien = (first ? [first] : siblings).find((other) => family(other) !== family(listener));
      const twin =
        owners.get(listener.hostname) ??
        siblings.find((other) => other !== listener && other.hostname === listener.hostname);
      const rival = alien ?? twin;
      if (rival) conflicts.set(listener.id, conflictWith(listener, rival));
      if (!alien && !owners.has(listener.hostname)) owners.set(listener.hostname, listener);
    }
    first ??= owners.values().next().value;
  }

  const overlapping = new Set<string>();
  for (const hostname of first && family(first) === "TLS" ? owners.keys() : []) {
    for (const wider of widenings(hostname).slice(1)) if (owners.has(wider)) overlapping.add(hostname).add(wider);
  }
  const listed = owners.size <= MOST_HOSTNAMES_LISTED && !owners.has(ANY_HOST);
  return {
    port: first && {
      proxy: first.proxy,
      port: first.port,
      protocol: family(first),
      hostnames: listed ? [...owners.keys()].sort() : [ANY_HOST],
      opener: idOf(first.parent),
    },
    standings: ordered.map(({ listener: { id, hostname } }) => {
      const owns = owners.get(hostname)?.id === id;
      return [id, { conflict: conflicts.get(id), owns, overlaps: owns && overlapping.has(hostname) }];
    }),
  };
}

/** In folder mode all proxies share one machine's ports, and each port goes to the oldest that asks for it. */
export function shareMachinePorts(
  declared: Collection<DeclaredListener>,
  { environment }: World,
): Collection<DeclaredListener> {
  if (!environment.local) return declared;
  const machinePort = ({ port, protocol }: Listener) => portKey("", port, protocol);
  const holders = declared
    .index("listenersByMachinePort", ({ listener, rejection }) => (rejection ? [] : [machinePort(listener)]))
    .map("portHolders", (all) => {
      const gateways = all.filter(({ source }) => source.kind !== "IngressClass");
      return oldest(gateways.length > 0 ? gateways : all)?.listener.proxy;
    });
  return declared.map("listenersOnMachine", (own, read) => {
    const { name, port, proxy } = own.listener;
    const holder = read.get(holders, machinePort(own.listener));
    if (own.rejection || holder === proxy) return own;
    const advice =
      own.source.kind === "IngressClass"
        ? "Give Ingresses another with --http-port or --https-port."
        : "Give one of them another port.";
    const message = `Listener "${name}" cannot have port ${port} on this machine, since ${holder} has it. ${advice}`;
    return { ...own, rejection: { reason: "PortUnavailable", message } };
  });
}

export function settlePorts(declared: Collection<DeclaredListener>) {
  const settled = declared
    .index("listenersByPort", ({ listener: { proxy, port, protocol }, rejection }) =>
      rejection ? [] : [portKey(proxy, port, protocol)],
    )
    .map("settledPorts", settle);
  return {
    ports: settled.map("ports", ({ port }) => port),
    standings: settled.flatMap("standings", ({ standings }) => standings),
  };
}
