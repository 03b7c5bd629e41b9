import { encode, pack } from "@fairlead/envoy-api";
import { Cluster_DiscoveryType, ClusterSchema } from "@fairlead/envoy-api/envoy/config/cluster/v3/cluster_pb";
import { TypedExtensionConfigSchema } from "@fairlead/envoy-api/envoy/config/core/v3/extension_pb";
import { ClusterLoadAssignmentSchema } from "@fairlead/envoy-api/envoy/config/endpoint/v3/endpoint_pb";
import { ListenerSchema } from "@fairlead/envoy-api/envoy/config/listener/v3/listener_pb";
import { ScopedRouteConfigurationSchema } from "@fairlead/envoy-api/envoy/config/route/v3/scoped_route_pb";
import { LuaSchema } from "@fairlead/envoy-api/envoy/extensions/filters/http/lua/v3/lua_pb";
import { RouterSchema } from "@fairlead/envoy-api/envoy/extensions/filters/http/router/v3/router_pb";
import { HttpConnectionManagerSchema } from "@fairlead/envoy-api/envoy/extensions/filters/network/http_connection_manager/v3/http_connection_manager_pb";
import { SecretSchema } from "@fairlead/envoy-api/envoy/extensions/transport_sockets/tls/v3/secret_pb";
import { DownstreamTlsContextSchema } from "@fairlead/envoy-api/envoy/extensions/transport_sockets/tls/v3/tls_pb";

const ads = { configSourceSpecifier: { case: "ads", value: {} }, initialFetchTimeout: {} };
const typed = (name, schema, init) => ({ name, configType: { case: "typedConfig", value: pack(schema, init) } });
const text = (value) => ({ specifier: { case: "inlineString", value } });
const address = (port, host = "127.0.0.1") => ({
  address: { case: "socketAddress", value: { address: host, portSpecifier: { case: "portValue", value: port } } },
});

export function cluster(name, settings = {}) {
  const bytes = encode(ClusterSchema, {
    name,
    clusterDiscoveryType: { case: "type", value: Cluster_DiscoveryType.EDS },
    edsClusterConfig: { edsConfig: ads },
    ...settings,
  });
  return { type: "cluster", name, bytes };
}

const assignment = (name, port, host) => ({
  clusterName: name,
  endpoints: [{ lbEndpoints: [{ hostIdentifier: { case: "endpoint", value: { address: address(port, host) } } }] }],
});

export function endpoints(name, port, host) {
  return { type: "endpoints", name, bytes: encode(ClusterLoadAssignmentSchema, assignment(name, port, host)) };
}

export const backend = (name, port, settings) => [cluster(name, settings), endpoints(name, port)];

export const staticCluster = (name, port) =>
  cluster(name, {
    clusterDiscoveryType: { case: "type", value: Cluster_DiscoveryType.STATIC },
    edsClusterConfig: undefined,
    loadAssignment: assignment(name, port),
  });

/** A route `to` a cluster, or one that answers with `body`. */
function route({ name = "", to, body, regex }) {
  return {
    name,
    match: { pathSpecifier: regex ? { case: "safeRegex", value: { regex } } : { case: "prefix", value: "/" } },
    action: to
      ? { case: "route", value: { clusterSpecifier: { case: "cluster", value: to } } }
      : { case: "directResponse", value: { status: 200, body: text(body ?? "ok") } },
  };
}

const table = (name, rules) => ({
  name,
  validateClusters: false,
  virtualHosts: [{ name: "all", domains: ["*"], routes: rules.map(route) }],
});

const clustersOf = (rules) => rules.flatMap(({ to }) => to ?? []);

export function scope(host, ...rules) {
  const bytes = encode(ScopedRouteConfigurationSchema, {
    name: host,
    key: { fragments: [{ type: { case: "stringKey", value: host } }] },
    routeConfiguration: table(host, rules),
  });
  return { type: "scope", name: host, bytes, clusters: clustersOf(rules), handsOver: host.endsWith("/*") };
}

export function secret(name, { cert, key }) {
  const value = { certificateChain: text(cert), privateKey: text(key) };
  return { type: "secret", name, bytes: encode(SecretSchema, { name, type: { case: "tlsCertificate", value } }) };
}

export function lua(name, code) {
  const typedConfig = pack(LuaSchema, { defaultSourceCode: text(code) });
  return { type: "extension", name, bytes: encode(TypedExtensionConfigSchema, { name, typedConfig }) };
}

const hostAsKey = { name: ":authority", elementSeparator: ":", extractType: { case: "index", value: 0 } };
const scopedRoutes = {
  name: "scopes",
  scopeKeyBuilder: { fragments: [{ type: { case: "headerValueExtractor", value: hostAsKey } }] },
  rdsConfigSource: ads,
  configSpecifier: { case: "scopedRds", value: { scopedRdsConfigSource: ads } },
};

/** Routes by scopes, unless it is given `inline` rules. */
export function listener(name, port, { inline, certificate, extension } = {}) {
  const routeSpecifier = inline
    ? { case: "routeConfig", value: table(name, inline) }
    : { case: "scopedRoutes", value: scopedRoutes };
  const discovery = { configSource: ads, typeUrls: [`type.googleapis.com/${LuaSchema.typeName}`] };
  const httpFilters = [
    ...(extension ? [{ name: extension, configType: { case: "configDiscovery", value: discovery } }] : []),
    typed("router", RouterSchema, {}),
  ];
  const commonTlsContext = { tlsCertificateSdsSecretConfigs: [{ name: certificate, sdsConfig: ads }] };
  const chain = {
    filters: [typed("http", HttpConnectionManagerSchema, { statPrefix: name, routeSpecifier, httpFilters })],
    transportSocket: certificate && typed("tls", DownstreamTlsContextSchema, { commonTlsContext }),
  };
  const bytes = encode(ListenerSchema, { name, address: address(port), filterChains: [chain] });
  return { type: "listener", name, bytes, clusters: clustersOf(inline ?? []), keepsScopes: !inline };
}

export const readiness = (port) => ({ ...listener("ready", port, { inline: [{}] }), last: true });

export const without = (...resources) => resources.flat().map(({ type, name }) => ({ type, name }));

/** One flush. What `without` gives is removed. */
export function apply(server, target, ...resources) {
  server.update(
    resources.flat().map((r) => ({ target, type: r.type, name: r.name, resource: r.bytes ? r : undefined })),
  );
}
