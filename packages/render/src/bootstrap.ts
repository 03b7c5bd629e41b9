import { isIP } from "node:net";
import { OWN_PORTS, type Proxy } from "@fairlead/translate";
import { type DrainOptions, drainResources } from "./drain.ts";
import {
  ADMIN_CLUSTER,
  cluster,
  extension,
  ownListener,
  pipeCluster,
  socketAddress,
  typed,
} from "./static-resources.ts";

export interface PodBootstrapOptions extends DrainOptions {
  proxy: Proxy;
  xds: { host: string; port: number };
  /** The files of `podSecretFiles` must lie in the same folder. */
  caFile: string;
  tokenFile: string;
  memoryLimitBytes?: number;
}

const XDS_CLUSTER = "fairlead-xds";
const ZONE_CLUSTER = "fairlead-zone";
const MAX_CONNECTIONS = 50_000;
const MAX_REGEX_PROGRAM_SIZE = 32_768;

// A cluster has some hundred statistics, which are most of its memory.
const KEPT_STAT_PREFIXES = [
  "server.",
  "listener_manager.",
  "cluster_manager.",
  "control_plane.",
  "overload.",
  `cluster.${XDS_CLUSTER}.`,
];
const KEPT_STAT_SUFFIXES = [
  ...["total", "active", "time", "1xx", "2xx", "3xx", "4xx", "5xx"].flatMap((stat) => [
    `.upstream_rq_${stat}`,
    `.downstream_rq_${stat}`,
  ]),
  ...["rq_timeout", "rq_retry", "rq_pending_overflow", "cx_active", "cx_connect_fail"].map((s) => `.upstream_${s}`),
  ".downstream_cx_total",
  ".downstream_cx_active",
  ".downstream_cx_tx_bytes_buffered",
  ".membership_healthy",
  ".membership_total",
  ".ejections_active",
  ".limited_connections",
  ".ssl.connection_error",
];

// A cluster's statistics are named `<namespace>/<service>/<port>`. The first group is cut out, the second is the label.
const BACKEND_LABELS = {
  backend_namespace: String.raw`^cluster\.(([^./]+)/)[^./]+/\d+\.`,
  backend_service: String.raw`^cluster\.[^./]+/(([^./]+)/)\d+\.`,
  backend_port: String.raw`^cluster\.[^./]+/[^./]+/((\d+))\.`,
};

/**
 * For `--config-yaml`, where a pod's zone can be filled in. Envoy prefers its own zone only if it has a local cluster
 * there, so it gets one, which is never used.
 */
export function zoneOverlay(zone: string): string {
  const locality = { zone };
  const { load_assignment, ...own } = pipeCluster(ZONE_CLUSTER, "/dev/null");
  const endpoints = load_assignment.endpoints.map((group) => ({ ...group, locality }));
  return JSON.stringify({
    node: { locality },
    cluster_manager: { local_cluster_name: ZONE_CLUSTER },
    static_resources: { clusters: [{ ...own, load_assignment: { ...load_assignment, endpoints } }] },
  });
}

/** The bootstrap of an Envoy beside `fairlead run`, as JSON. */
export function localBootstrap({ xdsSocket, adminSocket }: { xdsSocket: string; adminSocket: string }): string {
  return json({
    ...common("local", adminSocket),
    static_resources: { clusters: [{ ...pipeCluster(XDS_CLUSTER, xdsSocket), ...grpcProtocol([]) }] },
  });
}

/** The bootstrap of a proxy pod, as JSON. */
export function podBootstrap(options: PodBootstrapOptions): string {
  const drain = drainResources(options);
  return json({
    ...common(options.proxy.id, options.adminSocket, options.memoryLimitBytes),
    static_resources: {
      clusters: [controllerCluster(options), pipeCluster(ADMIN_CLUSTER, options.adminSocket), ...drain.clusters],
      listeners: [metricsListener(options.bind), ...drain.listeners],
    },
  });
}

/** Files by name, to mount beside `caFile`. Envoy watches a token or a CA only when an SDS file names it. */
export function podSecretFiles({ caFile, tokenFile }: { caFile: string; tokenFile: string }): Record<string, string> {
  const file = (secret: object) => json({ resources: [typed("transport_sockets.tls.v3.Secret", secret)] });
  return {
    "sds-ca.json": file({ name: "ca", validation_context: { trusted_ca: { filename: caFile } } }),
    "sds-token.json": file({ name: "token", generic_secret: { secret: { filename: tokenFile } } }),
  };
}

function common(id: string, adminSocket: string, memoryLimitBytes?: number) {
  // Without the timeout of zero, Envoy would start with no configuration after 15 seconds.
  const fromAds = { ads: {}, resource_api_version: "V3", initial_fetch_timeout: "0s" };
  const retry_policy = { retry_back_off: { base_interval: "0.1s", max_interval: "2s" } };
  return {
    node: { id, cluster: id },
    admin: { address: { pipe: { path: adminSocket, mode: 0o600 } } },
    dynamic_resources: {
      ads_config: {
        api_type: "DELTA_GRPC",
        transport_api_version: "V3",
        set_node_on_first_message_only: true,
        grpc_services: [{ envoy_grpc: { cluster_name: XDS_CLUSTER, retry_policy } }],
      },
      cds_config: fromAds,
      lds_config: fromAds,
    },
    cluster_manager: { enable_deferred_cluster_creation: true },
    // Else the memory that a large update needed only in passing is never given back.
    memory_allocator_manager: { bytes_to_release: 32 * 2 ** 20, memory_release_interval: "1s" },
    deferred_stat_options: { enable_deferred_creation_stats: true },
    stats_config: {
      stats_tags: Object.entries(BACKEND_LABELS).map(([tag_name, regex]) => ({ tag_name, regex })),
      // Each backend that has had a request has histograms, which start with room for 100 bins and grow as needed.
      histogram_bucket_settings: [{ match: { prefix: "cluster." }, bins: 8 }],
      stats_matcher: {
        inclusion_list: {
          patterns: [
            ...KEPT_STAT_PREFIXES.map((prefix) => ({ prefix })),
            ...KEPT_STAT_SUFFIXES.map((suffix) => ({ suffix })),
          ],
        },
      },
    },
    layered_runtime: {
      layers: [{ name: "fairlead", static_layer: { "re2.max_program_size.error_level": MAX_REGEX_PROGRAM_SIZE } }],
    },
    overload_manager: overloadManager(memoryLimitBytes),
  };
}

function overloadManager(memoryLimitBytes: number | undefined) {
  const connections = extension(
    "envoy.resource_monitors.global_downstream_max_connections",
    "resource_monitors.downstream_connections.v3.DownstreamConnectionsConfig",
    { max_active_downstream_connections: MAX_CONNECTIONS },
  );
  if (memoryLimitBytes === undefined) return { resource_monitors: [connections] };

  // The rest of the limit is for Envoy's code, its stacks and the kernel's socket buffers.
  const heap = extension("envoy.resource_monitors.fixed_heap", "resource_monitors.fixed_heap.v3.FixedHeapConfig", {
    max_heap_size_bytes: Math.floor(memoryLimitBytes * 0.85),
  });
  const action = (name: string, value: number) => ({
    name: `envoy.overload_actions.${name}`,
    triggers: [{ name: heap.name, threshold: { value } }],
  });
  return {
    refresh_interval: "0.25s",
    resource_monitors: [connections, heap],
    actions: [action("shrink_heap", 0.9), action("stop_accepting_requests", 0.98)],
  };
}

function controllerCluster({ xds: { host, port }, caFile }: PodBootstrapOptions) {
  const fromFile = (name: string) => ({
    name,
    sds_config: { path_config_source: { path: caFile.replace(/[^/]*$/, `sds-${name}.json`) } },
  });
  const token = extension(
    "envoy.filters.http.credential_injector",
    "filters.http.credential_injector.v3.CredentialInjector",
    {
      credential: extension("envoy.http.injected_credentials.generic", "http.injected_credentials.generic.v3.Generic", {
        credential: fromFile("token"),
        header_value_prefix: "Bearer ",
      }),
    },
  );
  const codec = extension("envoy.filters.http.upstream_codec", "filters.http.upstream_codec.v3.UpstreamCodec");
  return {
    ...cluster(XDS_CLUSTER, { socket_address: { address: host, port_value: port } }),
    ...grpcProtocol([token, codec]),
    cluster_type: extension("envoy.clusters.dns", "clusters.dns.v3.DnsCluster", {
      dns_lookup_family: "ALL",
      all_addresses_in_single_endpoint: true,
      dns_refresh_rate: "30s",
      dns_failure_refresh_rate: { base_interval: "0.5s", max_interval: "5s" },
    }),
    transport_socket: extension("envoy.transport_sockets.tls", "transport_sockets.tls.v3.UpstreamTlsContext", {
      sni: isIP(host) ? undefined : host,
      common_tls_context: {
        alpn_protocols: ["h2"],
        tls_params: { tls_maximum_protocol_version: "TLSv1_3" },
        combined_validation_context: {
          default_validation_context: {
            match_typed_subject_alt_names: [{ san_type: isIP(host) ? "IP_ADDRESS" : "DNS", matcher: { exact: host } }],
          },
          validation_context_sds_secret_config: fromFile("ca"),
        },
      },
    }),
  };
}

function grpcProtocol(filters: object[]) {
  const options = typed("upstreams.http.v3.HttpProtocolOptions", {
    explicit_http_config: { http2_protocol_options: { connection_keepalive: { interval: "15s", timeout: "15s" } } },
    http_filters: filters,
  });
  return { typed_extension_protocol_options: { "envoy.extensions.upstreams.http.v3.HttpProtocolOptions": options } };
}

function metricsListener(bind: string) {
  return ownListener("metrics", socketAddress(bind, OWN_PORTS.metrics), [], {
    match: { path: "/stats/prometheus", headers: [{ name: ":method", string_match: { exact: "GET" } }] },
    route: { cluster: ADMIN_CLUSTER },
  });
}

function json(value: object): string {
  return `${JSON.stringify(value, undefined, 2)}\n`;
}
