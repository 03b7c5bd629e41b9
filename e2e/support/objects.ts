import { release } from "./release.ts";

const GATEWAY_API = "gateway.networking.k8s.io/v1";

/** Settings for proxies that take little room and stop at once. */
export const SMALL = { resources: { requests: { cpu: "5m" } }, drain: { delaySeconds: 0, timeoutSeconds: 1 } };

/** A Deployment and a Service on port 80. Its answers name it in the field `pod`. */
export function backend(name: string, replicas = 1) {
  const labels = { app: name };
  const echo = {
    name: "echo",
    image: "registry.k8s.io/gateway-api/conformance/echo-basic:v0.2.0",
    env: [{ name: "POD_NAME", value: name }],
    readinessProbe: { tcpSocket: { port: 3000 }, periodSeconds: 1 },
    // The echo server exits at once on SIGTERM, before any proxy could learn that it is leaving.
    lifecycle: { preStop: { sleep: { seconds: 3 } } },
    securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: ["ALL"] } },
  };
  const securityContext = { runAsNonRoot: true, runAsUser: 65532, seccompProfile: { type: "RuntimeDefault" } };
  const template = { metadata: { labels }, spec: { securityContext, containers: [echo] } };
  return [
    {
      apiVersion: "apps/v1",
      kind: "Deployment",
      metadata: { name },
      spec: { replicas, selector: { matchLabels: labels }, template },
    },
    {
      apiVersion: "v1",
      kind: "Service",
      metadata: { name },
      spec: { selector: labels, ports: [{ port: 80, targetPort: 3000 }] },
    },
  ];
}

export function proxyConfig(name: string, spec: object, kind = "ProxyConfig") {
  return { apiVersion: "fairlead.dev/v1alpha1", kind, metadata: { name }, spec };
}

export const clusterProxyConfig = (name: string, spec: object) => proxyConfig(name, spec, "ClusterProxyConfig");

export function gatewayClass(name: string, spec: object = {}) {
  return {
    apiVersion: GATEWAY_API,
    kind: "GatewayClass",
    metadata: { name },
    spec: { controllerName: release.controllerName, ...spec },
  };
}

/** A GatewayClass of small proxies, and its ClusterProxyConfig of the same name. */
export function flavour(name: string, settings: object = {}) {
  return [
    clusterProxyConfig(name, { ...SMALL, ...settings }),
    gatewayClass(name, { parametersRef: { group: "fairlead.dev", kind: "ClusterProxyConfig", name } }),
  ];
}

export function gateway(name: string, gatewayClassName: string, ports = [80]) {
  const listeners = ports.map((port) => ({ name: `http-${port}`, port, protocol: "HTTP" }));
  return { apiVersion: GATEWAY_API, kind: "Gateway", metadata: { name }, spec: { gatewayClassName, listeners } };
}

/** Sends `NAME.test` to a backend. */
export function route(name: string, gateways: string[], service: string) {
  const spec = {
    parentRefs: gateways.map((name) => ({ name })),
    hostnames: [`${name}.test`],
    rules: [{ backendRefs: [{ name: service, port: 80 }] }],
  };
  return { apiVersion: GATEWAY_API, kind: "HTTPRoute", metadata: { name }, spec };
}

export function ingressClass(name: string, parameters: object, annotations = {}) {
  const spec = { controller: release.controllerName, parameters: { apiGroup: "fairlead.dev", ...parameters } };
  return { apiVersion: "networking.k8s.io/v1", kind: "IngressClass", metadata: { name, annotations }, spec };
}

export function ingress(
  name: string,
  ingressClassName: string | undefined,
  service: string,
  { host = `${name}.test`, path = "/" } = {},
) {
  const paths = [{ path, pathType: "Prefix", backend: { service: { name: service, port: { number: 80 } } } }];
  const spec = { ingressClassName, rules: [{ host, http: { paths } }] };
  return { apiVersion: "networking.k8s.io/v1", kind: "Ingress", metadata: { name }, spec };
}
