import type { MessageInitShape } from "@bufbuild/protobuf";
import { idOf } from "@fairlead/api";
import { type Collection, merge } from "@fairlead/collections";
import { encode, pack } from "@fairlead/envoy-api";
import { Cluster_DiscoveryType, ClusterSchema } from "@fairlead/envoy-api/envoy/config/cluster/v3/cluster_pb";
import { ClusterLoadAssignmentSchema } from "@fairlead/envoy-api/envoy/config/endpoint/v3/endpoint_pb";
import { DnsLookupFamily } from "@fairlead/envoy-api/envoy/extensions/clusters/common/dns/v3/dns_pb";
import { DnsClusterSchema } from "@fairlead/envoy-api/envoy/extensions/clusters/dns/v3/dns_cluster_pb";
import { HttpProtocolOptionsSchema } from "@fairlead/envoy-api/envoy/extensions/upstreams/http/v3/http_protocol_options_pb";
import { type Draft, protoDuration } from "@fairlead/features";
import type { Backend, Endpoint } from "@fairlead/translate";
import { ADS, type ProxyResource, type RenderContext } from "./context.ts";
import { clientTls } from "./tls.ts";

type Cluster = Draft<MessageInitShape<typeof ClusterSchema>>;

/** Envoy's own default of 1,024 would refuse requests that a backend could take. */
const UNLIMITED = 2 ** 31 - 1;
const HTTP2 = { initialStreamWindowSize: 65_536, initialConnectionWindowSize: 1_048_576 };
const HTTP_OPTIONS = {
  HTTP2: pack(HttpProtocolOptionsSchema, {
    upstreamProtocolOptions: {
      case: "explicitHttpConfig",
      value: { protocolConfig: { case: "http2ProtocolOptions", value: HTTP2 } },
    },
  }),
  Auto: pack(HttpProtocolOptionsSchema, {
    upstreamProtocolOptions: { case: "autoConfig", value: { http2ProtocolOptions: HTTP2 } },
  }),
};

function assignment(clusterName: string, endpoints: Endpoint[]): MessageInitShape<typeof ClusterLoadAssignmentSchema> {
  const lbEndpoints = endpoints.map(({ address, port }) => {
    const socket = {
      case: "socketAddress" as const,
      value: { address, portSpecifier: { case: "portValue" as const, value: port } },
    };
    return { hostIdentifier: { case: "endpoint" as const, value: { address: { address: socket } } } };
  });
  return { clusterName, endpoints: lbEndpoints.length > 0 ? [{ lbEndpoints }] : [] };
}

function discovery(name: string, { destination }: Backend): Cluster {
  // A broken backend keeps its name and has no endpoint, so that its routes answer 503 and its connections close.
  if (!destination) return { clusterDiscoveryType: { case: "type", value: Cluster_DiscoveryType.STATIC } };
  if (destination.type === "Endpoints") {
    return {
      clusterDiscoveryType: { case: "type", value: Cluster_DiscoveryType.EDS },
      edsClusterConfig: { edsConfig: ADS },
    };
  }
  const typedConfig = pack(DnsClusterSchema, { dnsLookupFamily: DnsLookupFamily.V4_PREFERRED, respectDnsTtl: true });
  return {
    clusterDiscoveryType: { case: "clusterType", value: { name: "envoy.clusters.dns", typedConfig } },
    loadAssignment: assignment(name, [{ address: destination.hostname, port: destination.port }]),
  };
}

function cluster(name: string, backend: Backend, systemRoots: string | undefined): Cluster {
  const { protocol, tls, retryBudget: budget } = backend;
  const retryBudget = budget && {
    budgetPercent: { value: budget.percent },
    budgetInterval: protoDuration(budget.interval),
    minRetryConcurrency: budget.minimum,
  };
  return {
    name,
    ...discovery(name, backend),
    connectTimeout: protoDuration("5s"),
    perConnectionBufferLimitBytes: 32_768,
    circuitBreakers: {
      thresholds: [
        {
          maxConnections: UNLIMITED,
          maxPendingRequests: UNLIMITED,
          maxRequests: UNLIMITED,
          maxRetries: UNLIMITED,
          retryBudget,
        },
      ],
    },
    typedExtensionProtocolOptions:
      protocol === "HTTP2" || protocol === "Auto"
        ? { [HttpProtocolOptionsSchema.typeName]: HTTP_OPTIONS[protocol] }
        : {},
    transportSocket: tls && clientTls(tls, protocol, systemRoots),
  };
}

export function renderClusters(context: RenderContext): Collection<ProxyResource> {
  const clusters = context.model.backends.flatMap("clusterResources", (backend) => {
    const { proxy, use, tls } = backend;
    const name = context.clusterOf(proxy, use.name);
    const bytes = encode(ClusterSchema, cluster(name, backend, context.options.systemRoots));
    const secrets = tls?.clientCertificate ? [tls.clientCertificate] : undefined;
    return [context.entry(proxy, { type: "cluster", name, bytes, secrets, source: idOf(use.target) })];
  });

  const endpoints = context.model.endpoints.flatMap("endpointResources", ({ proxy, backend, endpoints }) => {
    const name = context.clusterOf(proxy, backend);
    return [
      context.entry(proxy, {
        type: "endpoints",
        name,
        bytes: encode(ClusterLoadAssignmentSchema, assignment(name, endpoints)),
      }),
    ];
  });

  return merge("clustersAndEndpoints", [clusters, endpoints]);
}
