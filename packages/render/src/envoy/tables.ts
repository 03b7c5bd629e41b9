import type { MessageInitShape } from "@bufbuild/protobuf";
import { type Collection, merge } from "@fairlead/collections";
import { encode, type Resource } from "@fairlead/envoy-api";
import type { VirtualHostSchema } from "@fairlead/envoy-api/envoy/config/route/v3/route_components_pb";
import { ScopedRouteConfigurationSchema } from "@fairlead/envoy-api/envoy/config/route/v3/scoped_route_pb";
import {
  authGuard,
  DEFAULT_RETRY_POLICY,
  fillGuards,
  headerMatcher,
  LISTENER_GUARDS,
  limitCounters,
} from "@fairlead/features";
import {
  ANY_HOST,
  digest,
  disguisedDotSegments,
  disguisedMatches,
  isWildcard,
  portKey,
  type VirtualHost,
} from "@fairlead/translate";
import type { Entry, ProxyResource, RenderContext } from "./context.ts";
import { withoutUnused } from "./filter-list.ts";
import { answer, inheritance, refusal, routesOf } from "./routes.ts";
import { hostScope, LISTENER_HEADER, ON_HIT, OWN_CHAIN, SCOPE_HEADER } from "./scopes.ts";
import { SHARD_SLOT, shardFilter, split } from "./shards.ts";

/** A virtual host as Envoy gets it. When its rules are in shards, it only leads there. */
interface Table extends Omit<VirtualHost, "shadowed"> {
  shards?: { prefix: string; crowded: string[] };
}

interface Scope {
  name: string;
  tables: Table[];
  /** Each table's domain is `*`, as the scope's name has already matched the host. */
  anyDomain?: boolean;
  /** Hostnames that other filter chains serve. */
  misdirected?: string[];
}

function encodeScope({ name, tables, anyDomain, misdirected = [] }: Scope, context: RenderContext): Entry {
  const { proxy } = tables[0]!;
  const clusters = new Set<string>();
  const clusterOf = (backend: string) => {
    const cluster = context.clusterOf(proxy, backend);
    clusters.add(cluster);
    return cluster;
  };

  const virtualHosts = tables.map((table): MessageInitShape<typeof VirtualHostSchema> => {
    const { port, tls, host, listener, guards, inherited, rules, fallsThrough, shards } = table;
    // A connection from before the host asked for client certificates has shown none.
    const entrances = listener.gated ? [listener.hostname] : [listener.hostname, OWN_CHAIN];
    const otherListener = entrances.map((value) => headerMatcher(LISTENER_HEADER, { type: "Exact", value }, true));
    const checks = guards.map((check) => ({ filters: authGuard(check, { clusterOf }, true) }));
    const routeContext = { port, tls, host: isWildcard(host) ? undefined : host, clusterOf };
    const { filterSettings, passOn } = inheritance(inherited, routeContext);
    const routes = [
      ...(tls ? [answer(421, { pathSpecifier: { case: "prefix", value: "/" }, headers: otherListener })] : []),
      ...disguisedDotSegments(rules).map(refusal),
      ...rules.flatMap((rule) => [...routesOf(passOn(rule), routeContext), ...disguisedMatches(rule).map(refusal)]),
      ...(fallsThrough ? [] : [answer(404)]),
    ];
    const counters = limitCounters(rules.flatMap(({ features }) => features.guards ?? []));
    const settings = { ...fillGuards(LISTENER_GUARDS, checks), ...filterSettings, ...counters };
    return {
      name: host,
      domains: [anyDomain ? ANY_HOST : host],
      routes,
      retryPolicy: DEFAULT_RETRY_POLICY,
      // What a shard's routes use is not known before the request gets there.
      typedPerFilterConfig: shards
        ? { ...settings, ...fillGuards([SHARD_SLOT], [{ filters: [shardFilter(shards.prefix, shards.crowded)] }]) }
        : withoutUnused(settings, routes),
    };
  });
  if (misdirected.length > 0) virtualHosts.push({ name: "misdirected", domains: misdirected, routes: [answer(421)] });

  const bytes = encode(ScopedRouteConfigurationSchema, {
    name,
    key: { fragments: [{ type: { case: "stringKey", value: name } }] },
    routeConfiguration: {
      name,
      virtualHosts,
      validateClusters: false,
      ignorePortInHostMatching: true,
      // Else `/admin;x` would get round a rule for `/admin`.
      ignorePathParametersInPathMatching: true,
      requestHeadersToRemove: [SCOPE_HEADER, LISTENER_HEADER],
      typedPerFilterConfig: ON_HIT,
    },
  });
  const handsOver = tables.some(({ host, shards }) => shards || (isWildcard(host) && !anyDomain));
  const resource: Resource = { type: "scope", name, bytes, clusters: [...clusters], handsOver };
  return context.entry(proxy, resource);
}

/** The host's table, and the scopes of its shards if it is split. */
function layOut({ shadowed: _shadowed, ...host }: VirtualHost): { table: Table; shards: Scope[] } {
  const { crowded, shards } = split(host.rules) ?? {};
  if (!crowded || !shards) return { table: host, shards: [] };
  const prefix = `paths/${host.port}/${host.host}/${digest(crowded.join(), 8)}/`;
  return {
    table: { ...host, rules: [], shards: { prefix, crowded } },
    shards: shards.map((rules, hash) => ({
      name: prefix + hash,
      tables: [{ ...host, guards: [], rules }],
      anyDomain: true,
    })),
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

  const layouts = virtualHosts.map("layouts", (host, read, key) => {
    const shared = !host.tls || read.get(withSharedChain, portOf(host)) === true;
    const ownChain = host.tls && !isWildcard(host.host) && read.get(chains, key)?.traffic === "HTTP";
    if (!shared && !ownChain) return undefined;
    const misdirected = ownChain
      ? read.get(ports, portOf(host))?.hostnames.filter((hostname) => hostname !== host.host)
      : undefined;
    return { ...layOut(host), misdirected };
  });

  const ofHosts = layouts.flatMap("hostScopes", ({ table, misdirected }): Entry[] => {
    const { port, host, tls } = table;
    // On a TLS port SNI may have chosen the scope, and the Host is still to be checked.
    const scope = { name: hostScope(port, host), tables: [table], anyDomain: !tls, misdirected };
    return isWildcard(host) ? [] : [encodeScope(scope, context)];
  });

  const ofWildcards = layouts
    .map("wildcardTables", ({ table }) => (isWildcard(table.host) ? table : undefined))
    .index("wildcardTablesByPort", (table) => [portOf(table)])
    .map("wildcardScopes", (tables): Scope => ({ name: hostScope(tables[0]!.port, ANY_HOST), tables }));

  const ofShards = layouts.flatMap("shardScopes", ({ table, shards }) =>
    shards.map((scope): [string, Scope] => [`${table.proxy} ${scope.name}`, scope]),
  );

  return merge("tables", [
    ofHosts,
    merge("otherScopes", [ofWildcards, ofShards]).flatMap("encodedScopes", (scope) => [encodeScope(scope, context)]),
  ]);
}
