// What may be shown of Envoy's configuration. Whatever is not named here is hidden, so a new filter starts out safe.
import { createRegistry } from "@bufbuild/protobuf";
import { FilterConfigSchema } from "@fairlead/envoy-api/envoy/config/route/v3/route_components_pb";
import { DnsClusterSchema } from "@fairlead/envoy-api/envoy/extensions/clusters/dns/v3/dns_cluster_pb";
import {
  CompositePerRouteSchema,
  CompositeSchema,
  ExecuteFilterActionSchema,
} from "@fairlead/envoy-api/envoy/extensions/filters/http/composite/v3/composite_pb";
import { CorsPolicySchema, CorsSchema } from "@fairlead/envoy-api/envoy/extensions/filters/http/cors/v3/cors_pb";
import { ExtAuthzSchema } from "@fairlead/envoy-api/envoy/extensions/filters/http/ext_authz/v3/ext_authz_pb";
import { LuaPerRouteSchema, LuaSchema } from "@fairlead/envoy-api/envoy/extensions/filters/http/lua/v3/lua_pb";
import { RouterSchema } from "@fairlead/envoy-api/envoy/extensions/filters/http/router/v3/router_pb";
import { TlsInspectorSchema } from "@fairlead/envoy-api/envoy/extensions/filters/listener/tls_inspector/v3/tls_inspector_pb";
import { HttpConnectionManagerSchema } from "@fairlead/envoy-api/envoy/extensions/filters/network/http_connection_manager/v3/http_connection_manager_pb";
import { TcpProxySchema } from "@fairlead/envoy-api/envoy/extensions/filters/network/tcp_proxy/v3/tcp_proxy_pb";
import { RouteSchema as UdpRouteSchema } from "@fairlead/envoy-api/envoy/extensions/filters/udp/udp_proxy/v3/route_pb";
import { UdpProxyConfigSchema } from "@fairlead/envoy-api/envoy/extensions/filters/udp/udp_proxy/v3/udp_proxy_pb";
import { HeaderMutationSchema } from "@fairlead/envoy-api/envoy/extensions/http/early_header_mutation/header_mutation/v3/header_mutation_pb";
import {
  DownstreamTlsContextSchema,
  UpstreamTlsContextSchema,
} from "@fairlead/envoy-api/envoy/extensions/transport_sockets/tls/v3/tls_pb";
import { HttpProtocolOptionsSchema } from "@fairlead/envoy-api/envoy/extensions/upstreams/http/v3/http_protocol_options_pb";

/** The types of `typed_config` that are opened. Of any other, only the type is shown. */
export const OPEN_TYPES = createRegistry(
  CompositePerRouteSchema,
  CompositeSchema,
  CorsPolicySchema,
  CorsSchema,
  DnsClusterSchema,
  DownstreamTlsContextSchema,
  ExecuteFilterActionSchema,
  ExtAuthzSchema,
  FilterConfigSchema,
  HeaderMutationSchema,
  HttpConnectionManagerSchema,
  HttpProtocolOptionsSchema,
  LuaPerRouteSchema,
  LuaSchema,
  RouterSchema,
  TcpProxySchema,
  TlsInspectorSchema,
  UdpProxyConfigSchema,
  UdpRouteSchema,
  UpstreamTlsContextSchema,
);

const HEADER_REMOVALS = ["request_headers_to_remove", "response_headers_to_remove"];
const MANAGER = "envoy.extensions.filters.network.http_connection_manager.v3";
const TLS = "envoy.extensions.transport_sockets.tls.v3";

/** The fields whose text and map keys are shown, at any depth short of the next `typed_config`. */
export const PUBLIC_FIELDS: Record<string, string[]> = {
  "envoy.config.cluster.v3.Cluster": ["name", "typed_extension_protocol_options"],
  "envoy.config.cluster.v3.Cluster.CustomClusterType": ["name"],
  "envoy.config.common.mutation_rules.v3.HeaderMutation": ["remove"],
  "envoy.config.core.v3.DataSource": ["filename"],
  "envoy.config.core.v3.ExtensionConfigSource": ["type_urls"],
  "envoy.config.core.v3.GrpcService.EnvoyGrpc": ["cluster_name"],
  "envoy.config.core.v3.HeaderValue": ["key"],
  "envoy.config.core.v3.HttpUri": ["cluster"],
  "envoy.config.core.v3.Locality": ["region", "zone"],
  "envoy.config.core.v3.Pipe": ["path"],
  "envoy.config.core.v3.SocketAddress": ["address"],
  "envoy.config.core.v3.TransportSocket": ["name"],
  "envoy.config.core.v3.TypedExtensionConfig": ["name"],
  "envoy.config.endpoint.v3.ClusterLoadAssignment": ["cluster_name"],
  "envoy.config.listener.v3.Filter": ["name"],
  "envoy.config.listener.v3.FilterChain": ["name"],
  "envoy.config.listener.v3.FilterChainMatch": ["server_names"],
  "envoy.config.listener.v3.Listener": ["name", "stat_prefix"],
  "envoy.config.listener.v3.ListenerFilter": ["name"],
  "envoy.config.route.v3.HeaderMatcher": ["name"],
  "envoy.config.route.v3.QueryParameterMatcher": ["name"],
  "envoy.config.route.v3.RedirectAction": [
    "scheme_redirect",
    "host_redirect",
    "path_redirect",
    "prefix_rewrite",
    "regex_rewrite",
  ],
  "envoy.config.route.v3.RetryPolicy": ["retry_on"],
  "envoy.config.route.v3.RetryPolicy.RetryHostPredicate": ["name"],
  "envoy.config.route.v3.Route": ["name", "typed_per_filter_config", ...HEADER_REMOVALS],
  "envoy.config.route.v3.RouteAction": ["cluster", "host_rewrite_literal", "prefix_rewrite", "regex_rewrite"],
  "envoy.config.route.v3.RouteAction.RequestMirrorPolicy": ["cluster"],
  "envoy.config.route.v3.RouteConfiguration": ["name", "typed_per_filter_config", ...HEADER_REMOVALS],
  "envoy.config.route.v3.RouteMatch": ["path", "prefix", "path_separated_prefix", "safe_regex"],
  "envoy.config.route.v3.ScopedRouteConfiguration": ["name", "key"],
  "envoy.config.route.v3.VirtualHost": ["name", "domains", "typed_per_filter_config", ...HEADER_REMOVALS],
  "envoy.config.route.v3.WeightedCluster.ClusterWeight": ["name"],
  "envoy.extensions.filters.http.cors.v3.CorsPolicy": [
    "allow_origin_string_match",
    "allow_methods",
    "allow_headers",
    "expose_headers",
    "max_age",
  ],
  [`${MANAGER}.HttpConnectionManager`]: ["stat_prefix"],
  [`${MANAGER}.HttpConnectionManager.UpgradeConfig`]: ["upgrade_type"],
  [`${MANAGER}.HttpFilter`]: ["name"],
  [`${MANAGER}.ScopedRoutes`]: ["name", "scope_key_builder"],
  "envoy.extensions.filters.network.tcp_proxy.v3.TcpProxy": ["stat_prefix", "cluster"],
  "envoy.extensions.filters.network.tcp_proxy.v3.TcpProxy.WeightedCluster.ClusterWeight": ["name"],
  "envoy.extensions.filters.udp.udp_proxy.v3.Route": ["cluster"],
  "envoy.extensions.filters.udp.udp_proxy.v3.UdpProxyConfig": ["stat_prefix"],
  [`${TLS}.CertificateValidationContext`]: ["match_typed_subject_alt_names"],
  [`${TLS}.CommonTlsContext`]: ["alpn_protocols", "tls_params"],
  [`${TLS}.SdsSecretConfig`]: ["name"],
  [`${TLS}.UpstreamTlsContext`]: ["sni"],
  "xds.core.v3.TypedExtensionConfig": ["name"],
};
