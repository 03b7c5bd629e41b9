import type { MessageInitShape } from "@bufbuild/protobuf";
import { pack } from "@fairlead/envoy-api";
import { HeaderValueOption_HeaderAppendAction as Action } from "@fairlead/envoy-api/envoy/config/core/v3/base_pb";
import { HttpProtocolOptions_HeadersWithUnderscoresAction as Underscores } from "@fairlead/envoy-api/envoy/config/core/v3/protocol_pb";
import type { FilterSchema } from "@fairlead/envoy-api/envoy/config/listener/v3/listener_components_pb";
import { RouterSchema } from "@fairlead/envoy-api/envoy/extensions/filters/http/router/v3/router_pb";
import {
  HttpConnectionManager_ForwardClientCertDetails as ClientCertDetails,
  HttpConnectionManagerSchema,
  HttpConnectionManager_PathWithEscapedSlashesAction as EscapedSlashes,
  HttpConnectionManager_ServerHeaderTransformation as ServerHeader,
} from "@fairlead/envoy-api/envoy/extensions/filters/network/http_connection_manager/v3/http_connection_manager_pb";
import { HeaderMutationSchema } from "@fairlead/envoy-api/envoy/extensions/http/early_header_mutation/header_mutation/v3/header_mutation_pb";
import { FEATURE_FILTERS, type HttpFilter, LISTENER_GUARDS, protoDuration, ROUTE_GUARDS } from "@fairlead/features";
import { type Chain, isWildcard } from "@fairlead/translate";
import { ADS } from "./context.ts";
import { answer } from "./routes.ts";
import { LISTENER_HEADER, SCOPE_FILTERS, SCOPE_HEADER, SCOPED_ROUTES, scopeName } from "./scopes.ts";

type NetworkFilter = MessageInitShape<typeof FilterSchema>;

/** What only a proxy may say about a client. Envoy replaces `x-forwarded-proto` by itself. */
const FORWARDING_HEADERS = ["forwarded", "x-forwarded-for", "x-forwarded-host", "x-forwarded-port", "x-real-ip"];

const ROUTER: HttpFilter = { name: "router", typedConfig: pack(RouterSchema, { suppressEnvoyHeaders: true }) };

/** The same for every listener, whatever its routes use: a change to it would drain connections. */
const FILTERS = [LISTENER_GUARDS, ...FEATURE_FILTERS, ROUTE_GUARDS, ROUTER];

function httpFilters(filters: HttpFilter[]) {
  return filters.map(({ name, typedConfig }) => ({
    name,
    configType: { case: "typedConfig" as const, value: typedConfig },
  }));
}

function networkFilter(manager: MessageInitShape<typeof HttpConnectionManagerSchema>): NetworkFilter {
  return { name: "http", configType: { case: "typedConfig", value: pack(HttpConnectionManagerSchema, manager) } };
}

function earlyHeaders(set: Record<string, string>) {
  const mutations = [
    ...FORWARDING_HEADERS.map((value) => ({ action: { case: "remove" as const, value } })),
    ...Object.entries(set).map(([key, value]) => ({
      action: {
        case: "append" as const,
        value: { header: { key, value }, appendAction: Action.OVERWRITE_IF_EXISTS_OR_ADD },
      },
    })),
  ];
  return [{ name: "headers", typedConfig: pack(HeaderMutationSchema, { mutations }) }];
}

/** For a plain HTTP port, or for one of a TLS port's chains. */
export function connectionManager(port: number, chain?: Chain): NetworkFilter {
  const scoped = !chain || isWildcard(chain.serverName);
  const scopeHeaders = {
    [SCOPE_HEADER]: scopeName(port, "%REQ(:AUTHORITY)%"),
    ...(chain && { [LISTENER_HEADER]: chain.listener.hostname }),
  };
  const clientCertificate = chain?.tls?.clientCertificate;
  return networkFilter({
    statPrefix: `port_${port}`,
    routeSpecifier: scoped
      ? { case: "scopedRoutes", value: SCOPED_ROUTES }
      : { case: "rds", value: { configSource: ADS, routeConfigName: scopeName(port, chain.serverName) } },
    httpFilters: httpFilters(scoped ? [...SCOPE_FILTERS, ...FILTERS] : FILTERS),
    earlyHeaderMutationExtensions: earlyHeaders(scoped ? scopeHeaders : {}),
    useRemoteAddress: true,
    normalizePath: true,
    mergeSlashes: true,
    pathWithEscapedSlashesAction: EscapedSlashes.KEEP_UNCHANGED,
    stripTrailingHostDot: true,
    serverHeaderTransformation: ServerHeader.PASS_THROUGH,
    upgradeConfigs: [{ upgradeType: "websocket" }],
    forwardClientCertDetails: clientCertificate ? ClientCertDetails.SANITIZE_SET : ClientCertDetails.SANITIZE,
    setCurrentClientCertDetails: clientCertificate && { subject: true, cert: true, dns: true, uri: true },
    requestHeadersTimeout: protoDuration("60s"),
    streamIdleTimeout: protoDuration("5m"),
    commonHttpProtocolOptions: {
      idleTimeout: protoDuration("1h"),
      headersWithUnderscoresAction: Underscores.DROP_HEADER,
    },
    httpProtocolOptions: { acceptHttp10: true },
    http2ProtocolOptions: {
      maxConcurrentStreams: 100,
      initialStreamWindowSize: 65_536,
      initialConnectionWindowSize: 1_048_576,
    },
  });
}

export function readinessManager(): NetworkFilter {
  return networkFilter({
    statPrefix: "ready",
    routeSpecifier: {
      case: "routeConfig",
      value: { virtualHosts: [{ name: "ready", domains: ["*"], routes: [answer(200)] }] },
    },
    httpFilters: httpFilters([ROUTER]),
  });
}
