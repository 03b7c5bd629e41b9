import { GATEWAY_GROUP, type GatewaySpec, idOf, type ObjectOf, refOf } from "@fairlead/api";
import type { Reader } from "@fairlead/collections";
import { type Fault, quoted, type Result } from "../fault.ts";
import { ANY_HOST } from "../hostnames.ts";
import type { Listener, RouteKind } from "../model/listener.ts";
import { type Aged, createdOf } from "../precedence.ts";
import { secretKey } from "../tls/certificates.ts";
import type { ClientWish } from "../tls/client-checks.ts";
import type { World } from "../world.ts";
import type { Gateway } from "./gateways.ts";
import { clientWishOf } from "./listener-options.ts";

type ListenerSpec = GatewaySpec["listeners"][number];
type Frontend = NonNullable<NonNullable<GatewaySpec["tls"]>["frontend"]>;

const KINDS_BY_PROTOCOL = new Map<string, RouteKind[]>([
  ["HTTP", ["HTTPRoute", "GRPCRoute"]],
  ["HTTPS", ["HTTPRoute", "GRPCRoute"]],
  ["TLS", ["TLSRoute"]],
  ["TCP", ["TCPRoute"]],
  ["UDP", ["UDPRoute"]],
]);

/** A listener as it was written, before it meets the others on its port. */
export interface DeclaredListener extends Aged {
  listener: Listener;
  path: Fault["path"];
  /** Why it can never be served. */
  rejection?: Fault;
  kindsFault?: Fault;
  /** Undefined when it ends no TLS. */
  certificates?: Result<string>[];
  /** Whether it serves with no certificate of its own, for Ingresses that bring theirs. */
  certificatesOptional?: boolean;
  clientValidation?: Frontend["default"]["validation"] & { namespace: string };
  /** From its `tls.options`. */
  clientWish?: Result<ClientWish>;
  filters?: NonNullable<ListenerSpec["filters"]>["requests"];
}

function routeKinds({ name, protocol, allowedRoutes }: ListenerSpec): Pick<Listener, "kinds"> & { fault?: Fault } {
  const possible = KINDS_BY_PROTOCOL.get(protocol) ?? [];
  const asked = allowedRoutes?.kinds?.map(({ group = GATEWAY_GROUP, kind }) =>
    group === GATEWAY_GROUP ? kind : `${kind}.${group}`,
  );
  if (!asked?.length) return { kinds: possible };
  const kinds = [...new Set(asked)].filter((kind): kind is RouteKind => possible.includes(kind as RouteKind));
  const others = asked.filter((kind) => !possible.includes(kind as RouteKind));
  if (others.length === 0) return { kinds };
  const message = `Listener "${name}" cannot serve ${quoted(others)} over ${protocol}. Remove that from allowedRoutes.kinds.`;
  return { kinds, fault: { reason: "InvalidRouteKinds", message } };
}

function rejectionOf({ name, protocol }: ListenerSpec): Fault | undefined {
  if (KINDS_BY_PROTOCOL.has(protocol)) return undefined;
  const message = `Listener "${name}" has the protocol "${protocol}". Use one of ${quoted(KINDS_BY_PROTOCOL.keys())}.`;
  return { reason: "UnsupportedProtocol", message };
}

/** The listeners that a Gateway, or one of its ListenerSets, declares. */
export function declareListeners(
  parent: ObjectOf<"Gateway" | "ListenerSet">,
  gateway: Gateway,
  world: World,
  read: Reader,
): [string, DeclaredListener][] {
  const source = refOf(parent);
  const from = { kind: parent.kind, namespace: parent.metadata.namespace! };
  const frontend = gateway.object.spec.tls?.frontend;
  return parent.spec.listeners.map((spec: ListenerSpec, index) => {
    const { name, port, protocol, tls } = spec;
    const id = `${idOf(source)}#${name}`;
    const { kinds, fault: kindsFault } = routeKinds(spec);
    const passthrough = protocol === "TLS" && tls?.mode === "Passthrough";
    const terminates = protocol === "HTTPS" || (protocol === "TLS" && !passthrough);
    const { validation } = frontend?.perPort?.find((entry) => entry.port === port)?.tls ?? frontend?.default ?? {};
    const listener: Listener = {
      id,
      parent: source,
      name,
      proxy: gateway.id,
      port,
      protocol,
      hostname: spec.hostname ?? ANY_HOST,
      passthrough,
      kinds,
      namespaces: { from: "Same", ...spec.allowedRoutes?.namespaces },
    };
    const declared: DeclaredListener = {
      listener,
      source,
      created: createdOf(parent.metadata),
      path: ["spec", "listeners", index],
      rejection: rejectionOf(spec),
      kindsFault,
      certificates: terminates
        ? (tls?.certificateRefs ?? []).map((ref) => secretKey(ref, from, "InvalidCertificateRef", world, read))
        : undefined,
      clientValidation:
        protocol === "HTTPS" && validation
          ? { ...validation, namespace: gateway.object.metadata.namespace! }
          : undefined,
      clientWish: clientWishOf(tls?.options ?? {}, from.namespace),
      filters: spec.filters?.requests,
    };
    return [id, declared];
  });
}
