// Parts of a bootstrap, in Envoy's JSON form.

export const ADMIN_CLUSTER = "fairlead-admin";

export function typed(type: string, config: object) {
  return { "@type": `type.googleapis.com/envoy.extensions.${type}`, ...config };
}

export function extension(name: string, type: string, config: object = {}) {
  return { name, typed_config: typed(type, config) };
}

export function socketAddress(bind: string, port: number) {
  return { socket_address: { address: bind, port_value: port, ipv4_compat: bind === "::" } };
}

export function ownListener(purpose: string, address: object, filters: object[], route: object) {
  const name = `fairlead-${purpose}`;
  const manager = extension(
    "envoy.filters.network.http_connection_manager",
    "filters.network.http_connection_manager.v3.HttpConnectionManager",
    {
      stat_prefix: name,
      request_headers_timeout: "10s",
      stream_idle_timeout: "0s",
      common_http_protocol_options: { idle_timeout: "120s" },
      route_config: { virtual_hosts: [{ name, domains: ["*"], routes: [route] }] },
      http_filters: [...filters, extension("envoy.filters.http.router", "filters.http.router.v3.Router")],
    },
  );
  return {
    name,
    address,
    per_connection_buffer_limit_bytes: 32_768,
    // An overloaded proxy must still be seen and drained.
    bypass_overload_manager: true,
    filter_chains: [{ filters: [manager] }],
  };
}

export function cluster(name: string, address: object) {
  return {
    name,
    connect_timeout: "5s",
    load_assignment: { cluster_name: name, endpoints: [{ lb_endpoints: [{ endpoint: { address } }] }] },
  };
}

export function pipeCluster(name: string, path: string) {
  return cluster(name, { pipe: { path } });
}
