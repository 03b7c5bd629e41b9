import type { MessageInitShape } from "@bufbuild/protobuf";
import { type Collection, merge } from "@fairlead/collections";
import { encode, type Resource } from "@fairlead/envoy-api";
import type { VirtualHostSchema } from "@fairlead/envoy-api/envoy/config/route/v3/route_components_pb";
import { RouteConfigurationSchema } from "@fairlead/envoy-api/envoy/config/route/v3/route_pb";
import { ScopedRouteConfigurationSchema } from "@fairlead/envoy-api/envoy/config/route/v3/scoped_route_pb";
import {
  authFilters,
  DEFAULT_RETRY_POLICY,
  type Draft,
  fillGuards,
  headerMatcher,
  LISTENER_GUARDS,
} from "@fairlead/features";
import { ANY_HOST, isWildcard, portKey, type VirtualHost } from "@fairlead/translate";
import type { Entry, ProxyResource, RenderContext } from "./context.ts";
import { answer, routesOf } from "./routes.ts";
import { LISTENER_HEADER, ON_HIT, SCOPE_HEADER, scopeName } from "./scopes.ts";

type EnvoyHost = MessageInitShape<typeof VirtualHostSchema>;

const TABLE: Draft<MessageInitShape<typeof RouteConfigurationSchema>> = {
  validateClusters: false,
  ignorePortInHostMatching: true,
  // Else `/admin;x` would get round a rule for `/admin`.
  ignorePathParametersInPathMatching: true,
};

/** Builds the virtual hosts of one table, and notes the clusters that they use. */
class TableBuilder {
  private readonly used = new Set<string>();

  constructor(private readonly context: RenderContext) {}

  get clusters(): string[] {
    return [...this.used];
  }

  /** `shared` when connections for other listeners can reach the table too. */
  host({ proxy, port, tls, host, listener, guards, rules, fallsThrough }: VirtualHost, shared: boolean): EnvoyHost {
    const clusterOf = (backend: string) => {
      const cluster = this.context.clusterOf(proxy, backend);
      this.used.add(cluster);
      return cluster;
    };
    const otherListener = headerMatcher(LISTENER_HEADER, { type: "Exact", value: listener.hostname }, true);
    const table = { port, host: isWildcard(host) ? undefined : host, clusterOf };
    return {
      name: host,
      // A scope has already matched an exact host, and Envoy finds `*` fastest.
      domains: [shared && !isWildcard(host) ? ANY_HOST : host],
      routes: [
        ...(tls && shared
          ? [answer(421, { pathSpecifier: { case: "prefix", value: "/" }, headers: [otherListener] })]
          : []),
        ...rules.flatMap((rule) => routesOf(rule, table)),
        ...(fallsThrough ? [] : [answer(404)]),
      ],
      retryPolicy: DEFAULT_RETRY_POLICY,
      typedPerFilterConfig: fillGuards(
        LISTENER_GUARDS,
        guards.flatMap((check) => authFilters(check, { clusterOf }, true)),
      ),
    };
  }
}

function scope(name: string, hosts: VirtualHost[], context: RenderContext): Resource {
  const builder = new TableBuilder(context);
  const virtualHosts = hosts.map((host) => builder.host(host, true));
  const bytes = encode(ScopedRouteConfigurationSchema, {
    name,
    key: { fragments: [{ type: { case: "stringKey", value: name } }] },
    routeConfiguration: {
      ...TABLE,
      name,
      requestHeadersToRemove: [SCOPE_HEADER, LISTENER_HEADER],
      typedPerFilterConfig: ON_HIT,
      virtualHosts,
    },
  });
  return { type: "scope", name, bytes, clusters: builder.clusters };
}

/** The table of a filter chain for one SNI name. It needs no scopes, and so no Lua, which costs memory for each chain. */
function chainTable(own: VirtualHost, hostnames: string[], context: RenderContext): Resource {
  const name = scopeName(own.port, own.host);
  const builder = new TableBuilder(context);
  const others = hostnames.filter((hostname) => hostname !== own.host);
  const virtualHosts = [
    builder.host(own, false),
    ...(others.length > 0 ? [{ name: "misdirected", domains: others, routes: [answer(421)] }] : []),
  ];
  return {
    type: "routes",
    name,
    bytes: encode(RouteConfigurationSchema, { ...TABLE, name, virtualHosts }),
    clusters: builder.clusters,
  };
}

export function renderTables(context: RenderContext): Collection<ProxyResource> {
  const { virtualHosts, chains, ports } = context.model;
  const portOf = ({ proxy, port }: { proxy: string; port: number }) => portKey(proxy, port, "TCP");
  const withSharedChain = chains
    .count("sharedChainCounts", (chain) =>
      chain.traffic === "HTTP" && isWildcard(chain.serverName) ? [portOf(chain)] : [],
    )
    .map("withSharedChain", () => true);

  const exact = virtualHosts.flatMap("hostScopes", (host, read): Entry[] => {
    if (isWildcard(host.host) || (host.tls && !read.get(withSharedChain, portOf(host)))) return [];
    // No shared chain belongs to an exact listener, so all that gets here for one is misdirected.
    const reachable = host.tls && !isWildcard(host.listener.hostname) ? { ...host, rules: [], guards: [] } : host;
    return [context.entry(host.proxy, scope(scopeName(host.port, host.host), [reachable], context))];
  });

  const wildcards = virtualHosts
    .index("wildcardHostsByPort", (host) => (isWildcard(host.host) ? [portOf(host)] : []))
    .map("wildcardHosts", (hosts, read, port) =>
      !hosts[0]!.tls || read.get(withSharedChain, port) ? hosts : undefined,
    )
    .flatMap("wildcardScopes", (hosts) => [
      context.entry(hosts[0]!.proxy, scope(scopeName(hosts[0]!.port, ANY_HOST), hosts, context)),
    ]);

  const ofChains = chains.flatMap("chainTables", (chain, read, key): Entry[] => {
    const own = chain.traffic === "HTTP" && !isWildcard(chain.serverName) ? read.get(virtualHosts, key) : undefined;
    return own
      ? [context.entry(own.proxy, chainTable(own, read.get(ports, portOf(chain))?.hostnames ?? [], context))]
      : [];
  });

  return merge("tables", [exact, wildcards, ofChains]);
}
