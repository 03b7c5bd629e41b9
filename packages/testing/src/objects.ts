// Builders of objects. An `id` is "name", in the namespace `default`, or "namespace/name".
import { isIPv6 } from "node:net";
import { KINDS, type KindName, SERVICE_NAME_LABEL } from "@fairlead/api";
import type { Backend, BackendOptions } from "./backends.ts";
import type { Certificate } from "./certificates.ts";

export type Fields = Record<string, unknown>;

export function named(id: string): { namespace?: string; name: string } {
  const [name, namespace] = id.split("/").reverse();
  return { namespace, name: name! };
}

/** An object of any kind that Fairlead reads. `fields.metadata` adds to its name. */
export function object(
  kind: KindName,
  id: string,
  { metadata, ...fields }: Fields & { metadata?: Fields } = {},
): Fields {
  const { group, versions } = KINDS[kind];
  const apiVersion = [group, versions[0]].filter(Boolean).join("/");
  return { apiVersion, kind, metadata: { ...named(id), ...metadata }, ...fields };
}

export const namespace = (name: string, labels: Record<string, string> = {}) =>
  object("Namespace", name, { metadata: { labels } });

/** It takes routes from every namespace. `secret` is the id of a certificate to serve. */
export function listener(
  name: string,
  protocol: string,
  port: number,
  { secret, ...fields }: Fields & { secret?: string } = {},
) {
  const tls = secret && { certificateRefs: [named(secret)] };
  return { name, protocol, port, allowedRoutes: { namespaces: { from: "All" } }, tls, ...fields };
}

export const gatewayOf = (id: string, listeners: Fields[], spec: Fields = {}) =>
  object("Gateway", id, { spec: { gatewayClassName: "fairlead", listeners, ...spec } });

/** The Gateway that routes attach to unless told otherwise. By default it has the listener `http` on port 80. */
export const edge = (...listeners: Fields[]) =>
  gatewayOf("edge", listeners.length > 0 ? listeners : [listener("http", "HTTP", 80)]);

/** Lets objects of the kind `from` in `fromNamespace` refer to those of the kind `to` in `namespace`. */
export function grant(
  namespace: string,
  {
    from = "HTTPRoute",
    fromNamespace = "default",
    to = "Service",
  }: { from?: KindName; fromNamespace?: string; to?: KindName } = {},
) {
  return object("ReferenceGrant", `${namespace}/${from}-${fromNamespace}-${to}`.toLowerCase(), {
    spec: {
      from: [{ group: KINDS[from].group, kind: from, namespace: fromNamespace }],
      to: [{ group: KINDS[to].group, kind: to }],
    },
  });
}

export const tlsSecret = (id: string, { cert, key }: Certificate) =>
  object("Secret", id, { type: "kubernetes.io/tls", stringData: { "tls.crt": cert, "tls.key": key } });

export const caSecret = (id: string, { cert }: { cert: string }, crl?: string) =>
  object("Secret", id, { stringData: { "ca.crt": cert, ...(crl && { "ca.crl": crl }) } });

export const caConfigMap = (id: string, { cert }: { cert: string }) =>
  object("ConfigMap", id, { data: { "ca.crt": cert } });

export interface ServiceOptions {
  /** 80 by default, which is also where the builders of routes and Ingresses point. */
  port?: number;
  portName?: string;
  appProtocol?: string;
}

type Endpoint = Pick<Backend, "address" | "port"> & { protocol?: string; conditions?: Record<string, boolean> };

/** A Service, and an EndpointSlice for each of these backends, since each has a port of its own. */
export function serviceOf(
  id: string,
  backends: Endpoint[],
  { port = 80, portName: name, appProtocol }: ServiceOptions = {},
) {
  const protocol = backends[0]?.protocol === "udp" ? "UDP" : "TCP";
  if (backends[0]?.protocol === "h2c") appProtocol ??= "kubernetes.io/h2c";
  const slices = backends.map((backend, index) =>
    object("EndpointSlice", `${id}-${index}`, {
      metadata: { labels: { [SERVICE_NAME_LABEL]: named(id).name } },
      addressType: isIPv6(backend.address) ? "IPv6" : "IPv4",
      ports: [{ name, port: backend.port, protocol }],
      endpoints: [{ addresses: [backend.address], conditions: backend.conditions ?? { ready: true } }],
    }),
  );
  return [object("Service", id, { spec: { ports: [{ name, port, protocol, appProtocol }] } }), ...slices];
}

export interface Backends {
  backend(name: string, options?: BackendOptions): Promise<Backend>;
}

/** A Service with one echo backend of the same name, which the gateway starts when this is first applied. */
export function service(id: string, options: ServiceOptions & BackendOptions = {}) {
  return async (backends: Backends) => serviceOf(id, [await backends.backend(named(id).name, options)], options);
}

export const ingressBackend = (service: string, port: number | string = 80) => ({
  service: { name: service, port: typeof port === "number" ? { number: port } : { name: port } },
});

export interface IngressRule {
  host?: string;
  path?: string;
  pathType?: string;
  service: string;
  port?: number | string;
}

/** An Ingress of the default class. `spec` adds fields such as `tls` and `defaultBackend`. */
export function ingress(
  id: string,
  rules: IngressRule[],
  { annotations, ...spec }: Fields & { annotations?: Fields } = {},
) {
  const written = rules.map(({ host, path = "/", pathType = "Prefix", service, port }) => ({
    host,
    http: { paths: [{ path, pathType, backend: ingressBackend(service, port) }] },
  }));
  return object("Ingress", id, { metadata: { annotations }, spec: { rules: written, ...spec } });
}
