import type { OwnerReference } from "@fairlead/api";
import type { ProxyConfigSpec } from "@fairlead/features";

/** Container ports of Fairlead's own. A listener on one of them gets another container port. */
export const OWN_PORTS = { metrics: 19001, ready: 19002, drain: 19003 };

export interface ProxyPort {
  port: number;
  containerPort: number;
  protocol: "TCP" | "UDP";
  /** It serves HTTP/3 for the TCP port of the same number. */
  quic?: boolean;
}

/** The Envoy pods of one Gateway or IngressClass. */
export interface Proxy {
  /** `idOf` its owner. */
  id: string;
  owner: OwnerReference;
  namespace: string;
  /** The name of its Deployment, Service, ServiceAccount and ConfigMap: a DNS label. */
  name: string;
  /** From the Gateway's `infrastructure`. */
  labels: Record<string, string>;
  annotations: Record<string, string>;
  /** The class's and the Gateway's parameters, merged. Undefined when they never were valid: leave all as it is. */
  settings: ProxyConfigSpec | undefined;
  /** Empty when no listener is valid, and then the Service keeps the ports that it has. */
  ports: ProxyPort[];
  /** The address that the Gateway asks its load balancer for. */
  loadBalancerIP?: string;
}
