import type { MessageInitShape } from "@bufbuild/protobuf";
import { type Collection, merge, type Reader } from "@fairlead/collections";
import { encode, pack } from "@fairlead/envoy-api";
import { SocketAddress_Protocol } from "@fairlead/envoy-api/envoy/config/core/v3/address_pb";
import { TypedExtensionConfigSchema } from "@fairlead/envoy-api/envoy/config/core/v3/extension_pb";
import { ListenerSchema } from "@fairlead/envoy-api/envoy/config/listener/v3/listener_pb";
import { TlsInspectorSchema } from "@fairlead/envoy-api/envoy/extensions/filters/listener/tls_inspector/v3/tls_inspector_pb";
import { type Draft, handshakeTimeout, maxStreams, PROXY_PROTOCOL_FILTER } from "@fairlead/features";
import { type Chain, OWN_PORTS, type Port, portKey } from "@fairlead/translate";
import { bindAddress } from "../bind-address.ts";
import { type Choice, chainMatcher, choiceOf } from "./chain-choice.ts";
import { bareManager, connectionManager, type Entrance } from "./connection-manager.ts";
import type { Entry, ProxyResource, RenderContext } from "./context.ts";
import {
  entrancesOf,
  inline,
  managerName,
  plainHttpChains,
  quicChains,
  suitsQuic,
  tcpChains,
} from "./filter-chains.ts";
import { deriveFrontends, type Frontend } from "./frontends.ts";
import { clustersOf } from "./routes.ts";
import { udpProxy } from "./stream-proxies.ts";
import { secretsOf } from "./tls.ts";

type Listener = Draft<MessageInitShape<typeof ListenerSchema>>;

/** A part of a listener. Encoded messages merge when joined, so each chain is encoded once, by itself. */
interface Part {
  port: string;
  bytes: Uint8Array;
  clusters: string[];
  secrets: string[];
  choice?: Choice;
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

const quicKey = (proxy: string, port: number) => `${proxy} quic${port}`;

function partOf(chain: Chain, frontend: Frontend, context: RenderContext): Part {
  const { proxy, port, protocol, traffic } = chain;
  const clusters =
    typeof traffic === "object" ? clustersOf(traffic.shares, (backend) => context.clusterOf(proxy, backend)) : [];
  const filterChains = protocol === "UDP" ? undefined : tcpChains(chain, clusters, frontend);
  const fields = filterChains ? { filterChains } : { listenerFilters: [udpProxy(chain, clusters, frontend)] };
  return {
    port: portKey(proxy, port, protocol),
    bytes: encode(ListenerSchema, fields),
    clusters: clusters.map(({ name }) => name),
    secrets: secretsOf(chain),
    choice: filterChains && choiceOf(chain.serverName, filterChains),
  };
}

function quicPart(chain: Chain, frontend: Frontend): Part {
  const bytes = encode(ListenerSchema, { filterChains: quicChains(chain, frontend) });
  return { port: quicKey(chain.proxy, chain.port), bytes, clusters: [], secrets: secretsOf(chain) };
}

function ownPart({ port, protocol }: Port, frontend: Frontend, members: Part[]): Listener {
  if (protocol === "UDP") return {};
  return {
    perConnectionBufferLimitBytes: 32_768,
    listenerFilters: [
      ...(frontend.clientAddress?.proxyProtocol ? [PROXY_PROTOCOL_FILTER] : []),
      ...(protocol === "TLS" ? [TLS_INSPECTOR] : []),
    ],
    listenerFiltersTimeout: handshakeTimeout(frontend.clients),
    filterChains: protocol === "HTTP" ? plainHttpChains(port, frontend) : [],
    filterChainMatcher:
      protocol === "TLS"
        ? chainMatcher(
            members.map(({ choice }) => choice!),
            frontend,
          )
        : undefined,
  };
}

function ownQuicPart({ clients }: Frontend): Listener {
  const quicOptions = {
    quicProtocolOptions: { maxConcurrentStreams: maxStreams(clients) },
    cryptoHandshakeTimeout: handshakeTimeout(clients),
  };
  return { perConnectionBufferLimitBytes: 32_768, udpListenerConfig: { quicOptions } };
}

export function renderListeners(context: RenderContext): Collection<ProxyResource> {
  const { ports, chains, proxies, environment } = context.model;
  const frontends = deriveFrontends(context);
  const quicPorts = proxies.flatMap("quicPorts", ({ id, ports }) =>
    ports.flatMap(({ port, quic }): [string, true][] => (quic ? [[quicKey(id, port), true]] : [])),
  );
  const hasQuic = (chain: Chain, read: Reader) =>
    suitsQuic(chain) && read.get(quicPorts, quicKey(chain.proxy, chain.port));

  const parts = merge("listenerParts", {
    own: chains.map("chainParts", (chain, read) => partOf(chain, read.get(frontends, chain.proxy)!, context)),
    quic: chains.map("quicParts", (chain, read) =>
      hasQuic(chain, read) ? quicPart(chain, read.get(frontends, chain.proxy)!) : undefined,
    ),
  }).index("partsByPort", ({ port }) => [port]);

  const ofPorts = ports.flatMap("portListeners", (own, read, key): Entry[] => {
    const proxy = read.get(proxies, own.proxy)!;
    const frontend = read.get(frontends, own.proxy)!;
    const udp = own.protocol === "UDP";
    const { containerPort } = proxy.ports.find(
      ({ port, protocol }) => port === own.port && (protocol === "UDP") === udp,
    )!;
    const bind = environment.local ? context.options.bind : bindAddress(proxy.settings, context.options.bind);
    const listener = (transport: "tcp" | "udp" | "quic", fields: Listener, members: Part[]) => {
      // The name outlasts a change of protocol, so that the listener is replaced in place.
      const name = `${transport}-${own.port}`;
      const address = addressOf(bind, containerPort, SocketAddress_Protocol[transport === "tcp" ? "TCP" : "UDP"]);
      const head = encode(ListenerSchema, { name, address, statPrefix: name, ...fields });
      const all = (field: "clusters" | "secrets") => [...new Set(members.flatMap((part) => part[field]))];
      return context.entry(proxy.id, {
        type: "listener",
        name,
        bytes: Buffer.concat([head, ...members.map((part) => part.bytes)]),
        clusters: [...all("clusters"), ...frontend.collectors],
        secrets: all("secrets"),
        source: own.opener,
        suspect: frontend.suspect,
      });
    };
    const members = read.group(parts, key);
    const overQuic = udp ? [] : read.group(parts, quicKey(own.proxy, own.port));
    return [
      listener(udp ? "udp" : "tcp", ownPart(own, frontend, members), members),
      ...(overQuic.length > 0 ? [listener("quic", ownQuicPart(frontend), overQuic)] : []),
    ];
  });

  const managers = chains
    .flatMap("entrances", (chain, read) =>
      entrancesOf(chain, read.get(frontends, chain.proxy)!, hasQuic(chain, read) ? "offered" : undefined).map(
        (entrance): [string, Entrance & { proxy: string }] => [
          `${chain.proxy} ${managerName(entrance)}`,
          { ...entrance, proxy: chain.proxy },
        ],
      ),
    )
    .flatMap("managers", (entrance, read) => {
      const name = managerName(entrance);
      const frontend = read.get(frontends, entrance.proxy)!;
      const { collectors: clusters, suspect } = frontend;
      const bytes = encode(TypedExtensionConfigSchema, { name, typedConfig: connectionManager(entrance, frontend) });
      return [
        context.entry(entrance.proxy, { type: "extension", name, bytes, clusters, source: entrance.proxy, suspect }),
      ];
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
      // Envoy would bind a Unix socket regardless. This address is reserved for documentation, so no listener has it.
      address: addressOf("192.0.2.1", 1),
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
