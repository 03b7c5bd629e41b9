import type { Any } from "@bufbuild/protobuf/wkt";
import { encode, pack } from "@fairlead/envoy-api";
import { HeaderValueOption_HeaderAppendAction as Action } from "@fairlead/envoy-api/envoy/config/core/v3/base_pb";
import { RouterSchema } from "@fairlead/envoy-api/envoy/extensions/filters/http/router/v3/router_pb";
import {
  HttpConnectionManager_CodecType as Codec,
  HttpConnectionManager_ForwardClientCertDetails as ClientCertDetails,
  HttpConnectionManagerSchema,
  HttpConnectionManager_ServerHeaderTransformation as ServerHeader,
} from "@fairlead/envoy-api/envoy/extensions/filters/network/http_connection_manager/v3/http_connection_manager_pb";
import { HeaderMutationSchema } from "@fairlead/envoy-api/envoy/extensions/http/early_header_mutation/header_mutation/v3/header_mutation_pb";
import {
  altSvcFilter,
  FROM_CLIENTS,
  fromProxies,
  handleRequests,
  httpLimits,
  type ManagerPart,
  requestLogs,
  traceRequests,
  type HttpFilter,
} from "@fairlead/features";
import type { Frontend } from "./frontends.ts";
import { OPTIONAL_FILTERS } from "./filter-list.ts";
import { answer } from "./routes.ts";
import { LISTENER_HEADER, SCOPE_FILTERS, SCOPE_HEADER, SCOPED_ROUTES, hostScope } from "./scopes.ts";

const ROUTER: HttpFilter = { name: "router", typedConfig: pack(RouterSchema, { suppressEnvoyHeaders: true }) };

function httpFilters(filters: HttpFilter[]) {
  return filters.map(({ name, typedConfig }) => ({
    name,
    configType: { case: "typedConfig" as const, value: typedConfig },
  }));
}

function earlyHeaders(set: Record<string, string>) {
  const mutations = Object.entries(set).map(([key, value]) => ({
    action: {
      case: "append" as const,
      value: { header: { key, value }, appendAction: Action.OVERWRITE_IF_EXISTS_OR_ADD },
    },
  }));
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
  /** The peer is one of the trusted proxies. */
  trusted?: boolean;
  /** Whether the port also serves HTTP/3, and whether these are those connections. */
  http3?: "offered" | "spoken";
}

export function connectionManager(entrance: Entrance, frontend: Frontend): Any {
  const { port, listener, bySni, verifiesClients, trusted, http3 } = entrance;
  const { clientAddress, tracing } = frontend;
  const scope = hostScope(port, bySni ? "%REQUESTED_SERVER_NAME%" : "%REQ(:AUTHORITY)%");
  const own = pack(HttpConnectionManagerSchema, {
    codecType: http3 === "spoken" ? Codec.HTTP3 : Codec.AUTO,
    statPrefix: `port_${port}`,
    routeSpecifier: { case: "scopedRoutes", value: SCOPED_ROUTES },
    httpFilters: httpFilters([
      ...(http3 ? [altSvcFilter(port, frontend.http3)] : []),
      ...(bySni ? [] : SCOPE_FILTERS),
      OPTIONAL_FILTERS,
      ROUTER,
    ]),
    earlyHeaderMutationExtensions: earlyHeaders({
      [SCOPE_HEADER]: scope,
      ...(listener && { [LISTENER_HEADER]: listener }),
    }),
    stripTrailingHostDot: true,
    serverHeaderTransformation: ServerHeader.PASS_THROUGH,
    upgradeConfigs: [{ upgradeType: "websocket" }],
    forwardClientCertDetails: verifiesClients ? ClientCertDetails.SANITIZE_SET : ClientCertDetails.SANITIZE,
    setCurrentClientCertDetails: verifiesClients ? { subject: true, cert: true, dns: true, uri: true } : undefined,
    httpProtocolOptions: { acceptHttp10: true },
    accessLog: requestLogs(frontend.sinks, frontend.format),
  });
  const parts: ManagerPart[] = [
    trusted ? fromProxies(clientAddress!.trustedProxies!) : FROM_CLIENTS,
    httpLimits(frontend.clients),
    handleRequests(frontend.http),
    tracing ? traceRequests(tracing.settings, tracing.cluster) : {},
  ];
  // Encoded messages merge when joined.
  return {
    ...own,
    value: Buffer.concat([own.value, ...parts.map((part) => encode(HttpConnectionManagerSchema, part))]),
  };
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
