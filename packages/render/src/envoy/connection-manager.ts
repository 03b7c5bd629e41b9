import type { Any } from "@bufbuild/protobuf/wkt";
import { pack } from "@fairlead/envoy-api";
import { HeaderValueOption_HeaderAppendAction as Action } from "@fairlead/envoy-api/envoy/config/core/v3/base_pb";
import { HttpProtocolOptions_HeadersWithUnderscoresAction as Underscores } from "@fairlead/envoy-api/envoy/config/core/v3/protocol_pb";
import { RouterSchema } from "@fairlead/envoy-api/envoy/extensions/filters/http/router/v3/router_pb";
import {
  HttpConnectionManager_ForwardClientCertDetails as ClientCertDetails,
  HttpConnectionManagerSchema,
  HttpConnectionManager_PathWithEscapedSlashesAction as EscapedSlashes,
  HttpConnectionManager_ServerHeaderTransformation as ServerHeader,
} from "@fairlead/envoy-api/envoy/extensions/filters/network/http_connection_manager/v3/http_connection_manager_pb";
import { HeaderMutationSchema } from "@fairlead/envoy-api/envoy/extensions/http/early_header_mutation/header_mutation/v3/header_mutation_pb";
import { type HttpFilter, protoDuration } from "@fairlead/features";
import { IDLE_FILTERS } from "./filter-list.ts";
import { answer } from "./routes.ts";
import { LISTENER_HEADER, SCOPE_FILTERS, SCOPE_HEADER, SCOPED_ROUTES, hostScope } from "./scopes.ts";

/** What only a proxy may say about a client. Envoy replaces `x-forwarded-proto` by itself. */
const FORWARDING_HEADERS = ["forwarded", "x-forwarded-for", "x-forwarded-host", "x-forwarded-port", "x-real-ip"];

const ROUTER: HttpFilter = { name: "router", typedConfig: pack(RouterSchema, { suppressEnvoyHeaders: true }) };

const FILTERS = [...IDLE_FILTERS, ROUTER];

function httpFilters(filters: HttpFilter[]) {
  return filters.map(({ name, typedConfig }) => ({
    name,
    configType: { case: "typedConfig" as const, value: typedConfig },
  }));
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

/** How requests on some connections find their scope. Filter chains that agree on this share one connection manager. */
export interface Entrance {
  port: number;
  /** On a TLS port, the hostname of the listener that SNI chose. */
  listener?: string;
  /** SNI names one host, and so the scope. */
  bySni?: boolean;
  /** Not where a certificate is optional: Envoy would describe an unverified one just as it does a verified one. */
  verifiesClients?: boolean;
}

export function connectionManager({ port, listener, bySni, verifiesClients }: Entrance): Any {
  const scope = hostScope(port, bySni ? "%REQUESTED_SERVER_NAME%" : "%REQ(:AUTHORITY)%");
  return pack(HttpConnectionManagerSchema, {
    statPrefix: `port_${port}`,
    routeSpecifier: { case: "scopedRoutes", value: SCOPED_ROUTES },
    httpFilters: httpFilters(bySni ? FILTERS : [...SCOPE_FILTERS, ...FILTERS]),
    earlyHeaderMutationExtensions: earlyHeaders({
      [SCOPE_HEADER]: scope,
      ...(listener && { [LISTENER_HEADER]: listener }),
    }),
    useRemoteAddress: true,
    normalizePath: true,
    mergeSlashes: true,
    pathWithEscapedSlashesAction: EscapedSlashes.KEEP_UNCHANGED,
    stripTrailingHostDot: true,
    serverHeaderTransformation: ServerHeader.PASS_THROUGH,
    upgradeConfigs: [{ upgradeType: "websocket" }],
    forwardClientCertDetails: verifiesClients ? ClientCertDetails.SANITIZE_SET : ClientCertDetails.SANITIZE,
    setCurrentClientCertDetails: verifiesClients ? { subject: true, cert: true, dns: true, uri: true } : undefined,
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

/** For the listeners that carry no user's traffic. Without routes it answers 200. */
export function bareManager(statPrefix: string, scoped: boolean): Any {
  const virtualHosts = [{ name: statPrefix, domains: ["*"], routes: [answer(200)] }];
  return pack(HttpConnectionManagerSchema, {
    statPrefix,
    routeSpecifier: scoped
      ? { case: "scopedRoutes", value: SCOPED_ROUTES }
      : { case: "routeConfig", value: { virtualHosts } },
    httpFilters: httpFilters([ROUTER]),
  });
}
