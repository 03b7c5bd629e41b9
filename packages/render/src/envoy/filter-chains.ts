import type { MessageInitShape } from "@bufbuild/protobuf";
import type { Any } from "@bufbuild/protobuf/wkt";
import type { FilterChainSchema } from "@fairlead/envoy-api/envoy/config/listener/v3/listener_components_pb";
import { HttpConnectionManagerSchema } from "@fairlead/envoy-api/envoy/extensions/filters/network/http_connection_manager/v3/http_connection_manager_pb";
import { connectionFilters, handshakeTimeout, peersIn } from "@fairlead/features";
import { ANY_HOST, type Chain, isWildcard } from "@fairlead/translate";
import { connectionManager, type Entrance } from "./connection-manager.ts";
import { ADS } from "./context.ts";
import type { Frontend } from "./frontends.ts";
import { tcpProxy, type WeightedCluster } from "./stream-proxies.ts";
import { quicTls, serverTls } from "./tls.ts";
import { OWN_CHAIN } from "./scopes.ts";

type FilterChain = MessageInitShape<typeof FilterChainSchema>;

export const inline = (value: Any) => ({ name: "http", configType: { case: "typedConfig" as const, value } });

/** Trusted proxies get a chain of their own. */
function withTrusted(entrance: Entrance, { clientAddress }: Frontend): Entrance[] {
  return clientAddress?.trustedProxies?.length ? [entrance, { ...entrance, trusted: true }] : [entrance];
}

function matchOf(serverName: string, { clientAddress }: Frontend, trusted = false): FilterChain["filterChainMatch"] {
  return {
    serverNames: serverName === ANY_HOST ? [] : [serverName],
    sourcePrefixRanges: trusted ? peersIn(clientAddress!.trustedProxies!) : [],
  };
}

/** Envoy's QUIC cannot ask for a client's certificate. */
export const suitsQuic = ({ traffic, tls }: Chain) => traffic === "HTTP" && tls !== undefined && !tls.clientCheck;

export function entrancesOf(chain: Chain, frontend: Frontend, http3: Entrance["http3"]): Entrance[] {
  const { port, serverName, listener, tls, traffic } = chain;
  if (traffic !== "HTTP") return [];
  const entrance = {
    port,
    listener: isWildcard(serverName) || listener.gated ? listener.hostname : OWN_CHAIN,
    bySni: !isWildcard(serverName),
    verifiesClients: tls?.clientCheck && tls.clientCheck.mode !== "Optional",
    http3: suitsQuic(chain) ? http3 : undefined,
  };
  return withTrusted(entrance, frontend);
}

export function managerName({ port, listener, bySni, verifiesClients, trusted }: Entrance): string {
  const variants = [bySni && "sni", verifiesClients && "mutual", trusted && "trusted"];
  return ["http", port, listener, ...variants].filter(Boolean).join("/");
}

/** Envoy goes over every chain whenever one is added, so they are kept small: the manager comes by ECDS. */
function byDiscovery(entrance: Entrance) {
  const value = { configSource: ADS, typeUrls: [`type.googleapis.com/${HttpConnectionManagerSchema.typeName}`] };
  return { name: managerName(entrance), configType: { case: "configDiscovery" as const, value } };
}

export function plainHttpChains(port: number, frontend: Frontend): FilterChain[] {
  return withTrusted({ port }, frontend).map((entrance) => ({
    filterChainMatch: matchOf(ANY_HOST, frontend, entrance.trusted),
    filters: [...connectionFilters(port, frontend.clients), inline(connectionManager(entrance, frontend))],
  }));
}

/** They have no match of their own: `chainMatcher` picks one by its name. */
export function tcpChains(chain: Chain, clusters: WeightedCluster[], frontend: Frontend) {
  const ending = (last: NonNullable<FilterChain["filters"]>[number] | undefined, trusted?: boolean) => ({
    name: trusted ? `${chain.serverName}/trusted` : chain.serverName,
    // A chain with no filter closes its connections.
    filters: last ? [...connectionFilters(chain.port, frontend.clients), last] : [],
    transportSocket: serverTls(chain, frontend.tls),
    transportSocketConnectTimeout: chain.tls && handshakeTimeout(frontend.clients),
  });
  return chain.traffic === "HTTP"
    ? entrancesOf(chain, frontend, undefined).map((entrance) => ending(byDiscovery(entrance), entrance.trusted))
    : [ending(clusters.length > 0 ? tcpProxy(chain, clusters, frontend) : undefined)];
}

/** Envoy takes no manager by ECDS on a QUIC listener. */
export function quicChains(chain: Chain, frontend: Frontend): FilterChain[] {
  return entrancesOf(chain, frontend, "spoken").map((entrance) => ({
    filterChainMatch: matchOf(chain.serverName, frontend, entrance.trusted),
    filters: [inline(connectionManager(entrance, frontend))],
    transportSocket: quicTls(chain.tls!.certificates),
  }));
}
