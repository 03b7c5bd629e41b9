import type { MessageInitShape } from "@bufbuild/protobuf";
import { idOf } from "@fairlead/api";
import { type Collection, merge } from "@fairlead/collections";
import { encode, pack } from "@fairlead/envoy-api";
import { Cluster_DiscoveryType, ClusterSchema } from "@fairlead/envoy-api/envoy/config/cluster/v3/cluster_pb";
import { ClusterLoadAssignmentSchema } from "@fairlead/envoy-api/envoy/config/endpoint/v3/endpoint_pb";
import { DnsLookupFamily } from "@fairlead/envoy-api/envoy/extensions/clusters/common/dns/v3/dns_pb";
import { DnsClusterSchema } from "@fairlead/envoy-api/envoy/extensions/clusters/dns/v3/dns_cluster_pb";
import { HttpProtocolOptionsSchema } from "@fairlead/envoy-api/envoy/extensions/upstreams/http/v3/http_protocol_options_pb";
import {
  applyBackendSettings,
  type Cluster,
  type ClusterContext,
  type ClusterDraft,
  protoDuration,
} from "@fairlead/features";
import type { Backend, Endpoint } from "@fairlead/translate";
import { ADS, type ProxyResource, type RenderContext } from "./context.ts";
import { clientTls } from "./tls.ts";

/** Envoy's own default of 1,024 would refuse requests that a backend could take. */
const UNLIMITED = 2 ** 31 - 1;
const HTTP2 = { initialStreamWindowSize: 65_536, initialConnectionWindowSize: 1_048_576 };
const PROTOCOLS: Record<Backend["protocol"], ClusterDraft["http"]["upstreamProtocolOptions"]> = {
  HTTP1: { case: "explicitHttpConfig", value: { protocolConfig: { case: "httpProtocolOptions", value: {} } } },
  HTTP2: { case: "explicitHttpConfig", value: { protocolConfig: { case: "http2ProtocolOptions", value: HTTP2 } } },
  Auto: { case: "autoConfig", value: { http2ProtocolOptions: HTTP2 } },
  Raw: undefined,
};

function lbEndpoint({ address, port }: Endpoint) {
  const socket = {
    case: "socketAddress" as const,
    value: { address, portSpecifier: { case: "portValue" as const, value: port } },
  };
  return { hostIdentifier: { case: "endpoint" as const, value: { address: { address: socket } } } };
}

function assignment(
  clusterName: string,
  endpoints: Endpoint[],
  byZone = false,
): MessageInitShape<typeof ClusterLoadAssignmentSchema> {
  const zoneOf = ({ zone }: Endpoint) => (byZone ? zone : undefined);
  const groups = [...new Set(endpoints.map(zoneOf))].map((zone) => ({
    locality: zone ? { zone } : undefined,
    lbEndpoints: endpoints.filter((endpoint) => zoneOf(endpoint) === zone).map(lbEndpoint),
  }));
  return { clusterName, endpoints: groups };
}

function discovery(name: string, { destination }: Backend): Cluster {
  // A broken backend keeps its name and has no endpoint, so that its routes answer 503 and its connections close.
  if (!destination) return { clusterDiscoveryType: { case: "type", value: Cluster_DiscoveryType.STATIC } };
  if (destination.type === "Socket") {
    const address = { address: { case: "pipe" as const, value: { path: destination.path } } };
    const lbEndpoints = [{ hostIdentifier: { case: "endpoint" as const, value: { address } } }];
    return {
      clusterDiscoveryType: { case: "type", value: Cluster_DiscoveryType.STATIC },
      loadAssignment: { clusterName: name, endpoints: [{ lbEndpoints }] },
    };
  }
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

function contextOf({ use: { target, transport }, protocol, destination }: Backend): ClusterContext {
  const http = protocol === "HTTP2" ? "HTTP2" : "HTTP1";
  return {
    speaks: ({ HTTP: http, HTTP2: http, TCP: "TCP", Passthrough: "Opaque", UDP: "UDP" } as const)[transport],
    hostname: destination?.type === "Hostname" ? destination.hostname : `${target.name}.${target.namespace}.svc`,
  };
}

function cluster(name: string, backend: Backend, systemRoots: string | undefined): Cluster {
  const { use, protocol, tls, retryBudget: budget, settings = {} } = backend;
  const draft: ClusterDraft = {
    cluster: {
      name,
      // What logs and metrics call it, whichever way it is reached. A dot would end the name in a metric.
      altStatName: `${use.target.namespace}/${use.target.name.replaceAll(".", "_")}/${use.port}`,
      ...discovery(name, backend),
      connectTimeout: protoDuration("5s"),
      perConnectionBufferLimitBytes: 32_768,
      transportSocket: tls && clientTls(tls, protocol, systemRoots),
      // With under half of the endpoints healthy, Envoy would use the others too.
      commonLbConfig: { healthyPanicThreshold: { value: 0 } },
    },
    http: { upstreamProtocolOptions: PROTOCOLS[protocol] },
    limits: {
      maxConnections: UNLIMITED,
      maxPendingRequests: UNLIMITED,
      maxRequests: UNLIMITED,
      maxRetries: UNLIMITED,
      retryBudget: budget && {
        budgetPercent: { value: budget.percent },
        budgetInterval: protoDuration(budget.interval),
        minRetryConcurrency: budget.minimum,
      },
    },
  };
  applyBackendSettings(settings, draft, contextOf(backend));
  return {
    ...draft.cluster,
    circuitBreakers: { thresholds: [draft.limits] },
    typedExtensionProtocolOptions:
      protocol === "Raw" ? {} : { [HttpProtocolOptionsSchema.typeName]: pack(HttpProtocolOptionsSchema, draft.http) },
  };
}

export function renderClusters(context: RenderContext): Collection<ProxyResource> {
  const clusters = context.model.backends.flatMap("clusterResources", (backend) => {
    const { proxy, use, tls } = backend;
    const name = context.clusterOf(proxy, use.name);
    const bytes = encode(ClusterSchema, cluster(name, backend, context.options.systemRoots));
    const secrets = tls?.clientCertificate ? [tls.clientCertificate] : undefined;
    return [
      context.entry(proxy, { type: "cluster", name, bytes, secrets, source: idOf(backend.policy ?? use.target) }),
    ];
  });

  const endpoints = context.model.endpoints.flatMap("endpointResources", ({ proxy, backend, endpoints, byZone }) => {
    const name = context.clusterOf(proxy, backend);
    return [
      context.entry(proxy, {
        type: "endpoints",
        name,
        bytes: encode(ClusterLoadAssignmentSchema, assignment(name, endpoints, byZone)),
      }),
    ];
  });

  return merge("clustersAndEndpoints", [clusters, endpoints]);
}
