import type { MessageInitShape } from "@bufbuild/protobuf";
import { pack } from "@fairlead/envoy-api";
import type {
  FilterSchema,
  ListenerFilterSchema,
} from "@fairlead/envoy-api/envoy/config/listener/v3/listener_components_pb";
import { TcpProxySchema } from "@fairlead/envoy-api/envoy/extensions/filters/network/tcp_proxy/v3/tcp_proxy_pb";
import { RouteSchema } from "@fairlead/envoy-api/envoy/extensions/filters/udp/udp_proxy/v3/route_pb";
import { UdpProxyConfigSchema } from "@fairlead/envoy-api/envoy/extensions/filters/udp/udp_proxy/v3/udp_proxy_pb";
import { SourcePortInputSchema } from "@fairlead/envoy-api/envoy/extensions/matching/common_inputs/network/v3/network_inputs_pb";
import { ConsistentHashingSchema } from "@fairlead/envoy-api/envoy/extensions/matching/input_matchers/consistent_hashing/v3/consistent_hashing_pb";
import type { Matcher_MatcherList_FieldMatcherSchema } from "@fairlead/envoy-api/xds/type/matcher/v3/matcher_pb";
import { connectionLogs, idleTimeout, literalFormat } from "@fairlead/features";
import type { Chain } from "@fairlead/translate";
import type { Frontend } from "./frontends.ts";
import { BROKEN_CLUSTER, nameOf } from "./routes.ts";

export type WeightedCluster = { name: string; weight: number };

function logsOf({ protocol, traffic }: Chain, { sinks }: Frontend) {
  return connectionLogs(sinks, protocol, literalFormat((typeof traffic === "object" && nameOf(traffic)) || ""));
}

export function tcpProxy(
  chain: Chain,
  clusters: WeightedCluster[],
  frontend: Frontend,
): MessageInitShape<typeof FilterSchema> {
  const value = pack(TcpProxySchema, {
    statPrefix: `port_${chain.port}`,
    maxConnectAttempts: 3,
    idleTimeout: idleTimeout(frontend.clients),
    accessLog: logsOf(chain, frontend),
    // Only a backend that balances by hash reads it.
    hashPolicy: [{ policySpecifier: { case: "sourceIp", value: {} } }],
    clusterSpecifier:
      clusters.length === 1
        ? { case: "cluster", value: clusters[0]!.name }
        : { case: "weightedClusters", value: { clusters } },
  });
  return { name: "tcp", configType: { case: "typedConfig", value } };
}

const toCluster = (cluster: string) => ({
  onMatch: { case: "action" as const, value: { name: "route", typedConfig: pack(RouteSchema, { cluster }) } },
});

/** Envoy's UDP proxy has no weights, so each backend gets its share of the hashes of the client's port. */
export function udpProxy(
  chain: Chain,
  clusters: WeightedCluster[],
  frontend: Frontend,
): MessageInitShape<typeof ListenerFilterSchema> {
  const modulo = clusters.reduce((sum, { weight }) => sum + weight, 0);
  let threshold = modulo;
  const matchers = clusters
    .slice(0, -1)
    .map(({ name, weight }): MessageInitShape<typeof Matcher_MatcherList_FieldMatcherSchema> => {
      threshold -= weight;
      const input = { name: "source-port", typedConfig: pack(SourcePortInputSchema, {}) };
      const share = { name: "share", typedConfig: pack(ConsistentHashingSchema, { threshold, modulo }) };
      return {
        predicate: {
          matchType: { case: "singlePredicate", value: { input, matcher: { case: "customMatch", value: share } } },
        },
        onMatch: toCluster(name),
      };
    });
  const value = pack(UdpProxyConfigSchema, {
    statPrefix: `port_${chain.port}`,
    accessLog: logsOf(chain, frontend),
    hashPolicies: [{ policySpecifier: { case: "sourceIp", value: true } }],
    routeSpecifier: {
      case: "matcher",
      value: {
        matcherType: matchers.length > 0 ? { case: "matcherList", value: { matchers } } : undefined,
        onNoMatch: toCluster(clusters.at(-1)?.name ?? BROKEN_CLUSTER),
      },
    },
  });
  return { name: "udp", configType: { case: "typedConfig", value } };
}
