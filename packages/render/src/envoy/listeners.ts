import type { MessageInitShape } from "@bufbuild/protobuf";
import { type Collection, merge } from "@fairlead/collections";
import { encode, pack } from "@fairlead/envoy-api";
import { SocketAddress_Protocol } from "@fairlead/envoy-api/envoy/config/core/v3/address_pb";
import { ListenerSchema } from "@fairlead/envoy-api/envoy/config/listener/v3/listener_pb";
import { TlsInspectorSchema } from "@fairlead/envoy-api/envoy/extensions/filters/listener/tls_inspector/v3/tls_inspector_pb";
import { type Draft, protoDuration } from "@fairlead/features";
import { ANY_HOST, type Chain, OWN_PORTS, type Port, portKey } from "@fairlead/translate";
import { bindAddress } from "../bind-address.ts";
import { connectionManager, readinessManager } from "./connection-manager.ts";
import type { Entry, ProxyResource, RenderContext } from "./context.ts";
import { clustersOf } from "./routes.ts";
import { tcpProxy, udpProxy } from "./stream-proxies.ts";
import { secretsOf, serverTls } from "./tls.ts";

type Listener = Draft<MessageInitShape<typeof ListenerSchema>>;

/** A part of a listener. Encoded messages merge when joined, so each chain is encoded once, by itself. */
interface Part {
  port: string;
  bytes: Uint8Array;
  clusters: string[];
  secrets: string[];
}

const TLS_INSPECTOR = {
  name: "tls-inspector",
  configType: { case: "typedConfig" as const, value: pack(TlsInspectorSchema, {}) },
};

function addressOf(address: string, port: number, protocol = SocketAddress_Protocol.TCP): Listener["address"] {
  const value = {
    address,
    protocol,
    portSpecifier: { case: "portValue" as const, value: port },
    ipv4Compat: address === "::",
  };
  return { address: { case: "socketAddress", value } };
}

function partOf(chain: Chain, context: RenderContext): Part {
  const { proxy, port, protocol, serverName, traffic } = chain;
  const clusters =
    typeof traffic === "object" ? clustersOf(traffic.shares, (backend) => context.clusterOf(proxy, backend)) : [];
  const filterChain = {
    name: serverName,
    filterChainMatch: { serverNames: serverName === ANY_HOST ? [] : [serverName] },
    // A chain with no filter closes its connections.
    filters:
      traffic === "HTTP" ? [connectionManager(port, chain)] : clusters.length > 0 ? [tcpProxy(port, clusters)] : [],
    transportSocket: serverTls(chain),
    transportSocketConnectTimeout: chain.tls && protoDuration("15s"),
  };
  return {
    port: portKey(proxy, port, protocol),
    bytes: encode(
      ListenerSchema,
      protocol === "UDP" ? { listenerFilters: [udpProxy(port, clusters)] } : { filterChains: [filterChain] },
    ),
    clusters: clusters.map(({ name }) => name),
    secrets: secretsOf(chain),
  };
}

function ownPart({ port, protocol }: Port): Listener {
  if (protocol === "UDP") return {};
  return {
    perConnectionBufferLimitBytes: 32_768,
    listenerFilters: protocol === "TLS" ? [TLS_INSPECTOR] : [],
    filterChains: protocol === "HTTP" ? [{ name: ANY_HOST, filters: [connectionManager(port)] }] : [],
  };
}

export function renderListeners(context: RenderContext): Collection<ProxyResource> {
  const { ports, chains, proxies, environment } = context.model;
  const parts = chains
    .map("listenerParts", (chain) => partOf(chain, context))
    .index("partsByPort", ({ port }) => [port]);

  const ofPorts = ports.flatMap("portListeners", (own, read, key): Entry[] => {
    const proxy = read.get(proxies, own.proxy)!;
    const udp = own.protocol === "UDP";
    const { containerPort } = proxy.ports.find(
      ({ port, protocol }) => port === own.port && (protocol === "UDP") === udp,
    )!;
    // The name outlasts a change of protocol, so that the listener is replaced in place.
    const name = `${udp ? "udp" : "tcp"}-${own.port}`;
    const bind = environment.local ? context.options.bind : bindAddress(proxy.settings, context.options.bind);
    const address = addressOf(bind, containerPort, udp ? SocketAddress_Protocol.UDP : SocketAddress_Protocol.TCP);
    const members = read.group(parts, key);
    const bytes = Buffer.concat([
      encode(ListenerSchema, { name, address, statPrefix: name, ...ownPart(own) }),
      ...members.map((part) => part.bytes),
    ]);
    const all = (field: "clusters" | "secrets") => [...new Set(members.flatMap((part) => part[field]))];
    return [
      context.entry(proxy.id, {
        type: "listener",
        name,
        bytes,
        clusters: all("clusters"),
        secrets: all("secrets"),
        source: proxy.id,
      }),
    ];
  });

  const readiness = proxies.flatMap("readinessListeners", ({ id, settings }): Entry[] => {
    if (environment.local) return [];
    const name = "fairlead-ready";
    const address = addressOf(bindAddress(settings, context.options.bind), OWN_PORTS.ready);
    const bytes = encode(ListenerSchema, {
      name,
      address,
      statPrefix: name,
      filterChains: [{ filters: [readinessManager()] }],
    });
    return [context.entry(id, { type: "listener", name, bytes, last: true })];
  });

  return merge("listenerResources", [ofPorts, readiness]);
}
