import type * as Spec from "./generated/gateway-api.ts";
import type { EndpointSliceFields, IngressClassSpec, IngressSpec, ServiceSpec } from "./kubernetes.ts";
import type { ObjectMeta } from "./meta.ts";

export const GATEWAY_GROUP = "gateway.networking.k8s.io";
export const EXPERIMENTAL_GROUP = "gateway.networking.x-k8s.io";
export const FAIRLEAD_GROUP = "fairlead.dev";
export const DEFAULT_CONTROLLER_NAME = "fairlead.dev/gateway-controller";

interface Fields {
  Namespace: object;
  Service: { spec: ServiceSpec };
  EndpointSlice: EndpointSliceFields;
  /** Values are base64, as the API server gives them. */
  Secret: { type?: string; data?: Record<string, string> };
  ConfigMap: { data?: Record<string, string> };
  ClusterTrustBundle: { spec: { trustBundle: string } };
  IngressClass: { spec: IngressClassSpec };
  Ingress: { spec: IngressSpec };
  GatewayClass: { spec: Spec.GatewayClassSpec };
  Gateway: { spec: Spec.GatewaySpec };
  ListenerSet: { spec: Spec.ListenerSetSpec };
  HTTPRoute: { spec: Spec.HTTPRouteSpec };
  GRPCRoute: { spec: Spec.GRPCRouteSpec };
  TLSRoute: { spec: Spec.TLSRouteSpec };
  TCPRoute: { spec: Spec.TCPRouteSpec };
  UDPRoute: { spec: Spec.UDPRouteSpec };
  ReferenceGrant: { spec: Spec.ReferenceGrantSpec };
  BackendTLSPolicy: { spec: Spec.BackendTLSPolicySpec };
  XBackend: { spec: Spec.XBackendSpec };
  XBackendTrafficPolicy: { spec: Spec.XBackendTrafficPolicySpec };
  XTelemetryPolicy: { spec: Spec.XTelemetryPolicySpec };
  BackendPolicy: { spec: Pick<Spec.BackendTLSPolicySpec, "targetRefs"> & Record<string, unknown> };
  ProxyConfig: { spec?: unknown };
  ClusterProxyConfig: { spec?: unknown };
  TrafficPolicy: { spec?: Record<string, unknown> };
}

export type KindName = keyof Fields;

/** An object as the pipeline sees it: see `essentials`. */
export type ObjectOf<K extends KindName> = K extends KindName ? { kind: K; metadata: ObjectMeta } & Fields[K] : never;
export type WatchedObject = ObjectOf<KindName>;

export interface Kind {
  group: string;
  /** The versions that Fairlead can read, the preferred one first. */
  versions: string[];
  plural: string;
  namespaced: boolean;
  /** Whether a cluster may lack it. */
  optional: boolean;
}

const builtIn = (group: string, plural: string, namespaced = true): Kind => ({
  group,
  versions: ["v1"],
  plural,
  namespaced,
  optional: false,
});

const optional = (group: string, plural: string, versions: string[], namespaced = true): Kind => ({
  group,
  versions,
  plural,
  namespaced,
  optional: true,
});

export const KINDS: Record<KindName, Kind> = {
  Namespace: builtIn("", "namespaces", false),
  Service: builtIn("", "services"),
  EndpointSlice: builtIn("discovery.k8s.io", "endpointslices"),
  Secret: builtIn("", "secrets"),
  ConfigMap: builtIn("", "configmaps"),
  ClusterTrustBundle: optional("certificates.k8s.io", "clustertrustbundles", ["v1", "v1beta1"], false),
  IngressClass: builtIn("networking.k8s.io", "ingressclasses", false),
  Ingress: builtIn("networking.k8s.io", "ingresses"),
  GatewayClass: optional(GATEWAY_GROUP, "gatewayclasses", ["v1", "v1beta1"], false),
  Gateway: optional(GATEWAY_GROUP, "gateways", ["v1", "v1beta1"]),
  ListenerSet: optional(GATEWAY_GROUP, "listenersets", ["v1"]),
  HTTPRoute: optional(GATEWAY_GROUP, "httproutes", ["v1", "v1beta1"]),
  GRPCRoute: optional(GATEWAY_GROUP, "grpcroutes", ["v1"]),
  TLSRoute: optional(GATEWAY_GROUP, "tlsroutes", ["v1", "v1alpha3", "v1alpha2"]),
  TCPRoute: optional(GATEWAY_GROUP, "tcproutes", ["v1", "v1alpha2"]),
  UDPRoute: optional(GATEWAY_GROUP, "udproutes", ["v1", "v1alpha2"]),
  ReferenceGrant: optional(GATEWAY_GROUP, "referencegrants", ["v1", "v1beta1"]),
  BackendTLSPolicy: optional(GATEWAY_GROUP, "backendtlspolicies", ["v1", "v1alpha3"]),
  XBackend: optional(EXPERIMENTAL_GROUP, "xbackends", ["v1alpha1"]),
  XBackendTrafficPolicy: optional(EXPERIMENTAL_GROUP, "xbackendtrafficpolicies", ["v1alpha1"]),
  XTelemetryPolicy: optional(EXPERIMENTAL_GROUP, "xtelemetrypolicies", ["v1alpha1"]),
  BackendPolicy: optional(FAIRLEAD_GROUP, "backendpolicies", ["v1alpha1"]),
  ProxyConfig: optional(FAIRLEAD_GROUP, "proxyconfigs", ["v1alpha1"]),
  ClusterProxyConfig: optional(FAIRLEAD_GROUP, "clusterproxyconfigs", ["v1alpha1"], false),
  TrafficPolicy: optional(FAIRLEAD_GROUP, "trafficpolicies", ["v1alpha1"]),
};

export const KIND_NAMES = Object.keys(KINDS) as KindName[];

/** What a source found of a kind's definition. A kind that is not installed has none. */
export interface InstalledKind {
  version: string;
  /** Every field of a custom kind's `spec`, dotted and without list indexes: `rules.retry.codes`. */
  fields: string[];
}
