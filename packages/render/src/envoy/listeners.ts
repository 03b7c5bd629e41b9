import type { MessageInitShape } from "@bufbuild/protobuf";
import type { Any } from "@bufbuild/protobuf/wkt";
import { type Collection, merge } from "@fairlead/collections";
import { encode, pack } from "@fairlead/envoy-api";
import { SocketAddress_Protocol } from "@fairlead/envoy-api/envoy/config/core/v3/address_pb";
import { TypedExtensionConfigSchema } from "@fairlead/envoy-api/envoy/config/core/v3/extension_pb";
import { ListenerSchema } from "@fairlead/envoy-api/envoy/config/listener/v3/listener_pb";
import { TlsInspectorSchema } from "@fairlead/envoy-api/envoy/extensions/filters/listener/tls_inspector/v3/tls_inspector_pb";
import { HttpConnectionManagerSchema } from "@fairlead/envoy-api/envoy/extensions/filters/network/http_connection_manager/v3/http_connection_manager_pb";
import { type Draft, protoDuration } from "@fairlead/features";
import { ANY_HOST, type Chain, isWildcard, OWN_PORTS, type Port, portKey } from "@fairlead/translate";
import { bindAddress } from "../bind-address.ts";
import { bareManager, connectionManager, type Entrance } from "./connection-manager.ts";
import { ADS, type Entry, type ProxyResource, type RenderContext } from "./context.ts";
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

function entranceOf({ port, serverName, listener, tls }: Chain): Entrance {
  return {
    port,
    listener: listener.hostname,
    bySni: !isWildcard(serverName),
    verifiesClients: tls?.clientCertificate === "Required",
  };
}

function managerName({ port, listener, bySni, verifiesClients }: Entrance): string {
  return ["http", port, listener, bySni && "sni", verifiesClients && "mutual"].filter(Boolean).join("/");
}

const inline = (value: Any) => ({ name: "http", configType: { case: "typedConfig" as const, value } });

/** Envoy goes over every chain whenever one is added, so they are kept small: the manager comes by ECDS. */
function byDiscovery(entrance: Entrance) {
  const value = { configSource: ADS, typeUrls: [`type.googleapis.com/${HttpConnectionManagerSchema.typeName}`] };
  return { name: managerName(entrance), configType: { case: "configDiscovery" as const, value } };
}

function partOf(chain: Chain, context: RenderContext): Part {
  const { proxy, port, protocol, serverName, traffic } = chain;
  const clusters =
    typeof traffic === "object" ? clustersOf(traffic.shares, (backend) => context.clusterOf(proxy, backend)) : [];
  const filterChain = {
    filterChainMatch: { serverNames: serverName === ANY_HOST ? [] : [serverName] },
    // A chain with no filter closes its connections.
    filters:
      traffic === "HTTP" ? [byDiscovery(entranceOf(chain))] : clusters.length > 0 ? [tcpProxy(port, clusters)] : [],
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
    filterChains: protocol === "HTTP" ? [{ name: ANY_HOST, filters: [inline(connectionManager({ port }))] }] : [],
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

  const managers = chains
    .flatMap("entrances", (chain): [string, Entrance & { proxy: string }][] => {
      const entrance = entranceOf(chain);
      return chain.traffic === "HTTP"
        ? [[`${chain.proxy} ${managerName(entrance)}`, { ...entrance, proxy: chain.proxy }]]
        : [];
    })
    .flatMap("managers", (entrance) => {
      const name = managerName(entrance);
      const bytes = encode(TypedExtensionConfigSchema, { name, typedConfig: connectionManager(entrance) });
      return [context.entry(entrance.proxy, { type: "extension", name, bytes, source: entrance.proxy })];
    });

  const own = proxies.flatMap("ownListeners", ({ id, settings }): Entry[] => {
    const listener = (name: string, scoped: boolean, fields: Listener) => {
      const bytes = encode(ListenerSchema, {
        name,
        statPrefix: name,
        filterChains: [{ filters: [inline(bareManager(name, scoped))] }],
        ...fields,
      });
      return { type: "listener" as const, name, bytes };
    };
    // Envoy forgets its scopes with the last listener that uses them. This one binds nothing, and stays.
    const keeper = listener("fairlead-scopes", true, {
      address: { address: { case: "pipe", value: { path: "/fairlead-scopes" } } },
      bindToPort: false,
    });
    const ready = listener("fairlead-ready", false, {
      address: addressOf(bindAddress(settings, context.options.bind), OWN_PORTS.ready),
    });
    return [
      context.entry(id, { ...keeper, keepsScopes: true }),
      ...(environment.local ? [] : [context.entry(id, { ...ready, last: true })]),
    ];
  });

  return merge("listenerResources", [own, ofPorts, managers]);
}
