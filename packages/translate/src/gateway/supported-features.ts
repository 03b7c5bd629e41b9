import type { KindName } from "@fairlead/api";
import type { Reader } from "@fairlead/collections";
import type { Inputs } from "../inputs.ts";

/** Each feature that works, under the kind and then the field of `spec` that a cluster needs for it. */
const FEATURES: Partial<Record<KindName, Record<string, string[]>>> = {
  Gateway: {
    "": [
      "Gateway",
      "GatewayAddressEmpty",
      "GatewayHTTPListenerIsolation",
      "GatewayHTTPSListenerDetectMisdirectedRequests",
      "GatewayPort8080",
      "GatewayRouteHostnameIntersectionPrecedence",
      "GatewayStaticAddresses",
    ],
    infrastructure: ["GatewayInfrastructure"],
    "addresses.routability": ["GatewayAddressRoutability", "GatewayAddressRoutabilityCluster"],
    "listeners.filters": ["GatewayListenerFilters"],
    "tls.backend": ["GatewayBackendClientCertificate"],
    "tls.frontend": [
      "GatewayFrontendClientCertificateValidation",
      "GatewayFrontendClientCertificateValidationInsecureFallback",
    ],
  },
  ListenerSet: { "": ["ListenerSet"] },
  ReferenceGrant: { "": ["ReferenceGrant"] },
  HTTPRoute: {
    "": [
      "HTTPRoute",
      "HTTPRouteBackendProtocolH2C",
      "HTTPRouteBackendProtocolWebSocket",
      "HTTPRouteBackendRequestHeaderModification",
      "HTTPRouteBackendURLRewrite",
      "HTTPRouteDestinationPortMatching",
      "HTTPRouteHostRewrite",
      "HTTPRouteMethodMatching",
      "HTTPRouteParentRefPort",
      "HTTPRoutePathRedirect",
      "HTTPRoutePathRewrite",
      "HTTPRoutePortRedirect",
      "HTTPRouteQueryParamMatching",
      "HTTPRouteRequestMirror",
      "HTTPRouteRequestMultipleMirrors",
      "HTTPRouteResponseHeaderModification",
      "HTTPRouteSchemeRedirect",
    ],
    "rules.name": ["HTTPRouteNamedRouteRule"],
    "rules.timeouts": ["HTTPRouteBackendTimeout", "HTTPRouteRequestTimeout"],
    "rules.retry": ["HTTPRouteRetryCodes", "HTTPRouteRetryConnectionError"],
    "rules.filters.cors": ["HTTPRouteCORS"],
    "rules.filters.requestMirror.percent": ["HTTPRouteRequestPercentageMirror"],
    "rules.filters.requestRedirect.statusCode=303": ["HTTPRoute303RedirectStatusCode"],
    "rules.filters.requestRedirect.statusCode=307": ["HTTPRoute307RedirectStatusCode"],
    "rules.filters.requestRedirect.statusCode=308": ["HTTPRoute308RedirectStatusCode"],
  },
  GRPCRoute: {
    "": ["GRPCRoute", "GRPCRouteRequestHeaderModifier"],
    "rules.name": ["GRPCRouteNamedRouteRule"],
  },
  TLSRoute: { "": ["TLSRoute", "TLSRouteModeMixed", "TLSRouteModeTerminate"] },
  TCPRoute: { "": ["TCPRoute"] },
  UDPRoute: { "": ["UDPRoute"] },
  BackendTLSPolicy: { "": ["BackendTLSPolicy"], "validation.subjectAltNames": ["BackendTLSPolicySANValidation"] },
  ClusterTrustBundle: { "": ["ClusterTrustBundle"] },
};

export function supportedFeatures(inputs: Inputs, read: Reader): { name: string }[] {
  return Object.entries(FEATURES)
    .flatMap(([kind, byField]) => {
      const installed = read.get(inputs.installed, kind);
      if (!installed) return [];
      return Object.entries(byField).flatMap(([field, names]) =>
        !field || installed.fields.includes(field) ? names : [],
      );
    })
    .sort()
    .map((name) => ({ name }));
}
