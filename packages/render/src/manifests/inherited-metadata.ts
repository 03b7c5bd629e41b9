import type { ConfiguredProxy } from "./options.ts";

type Field = "labels" | "annotations";

/** Matches the keys whose prefix is one of these domains or lies beneath one. */
const under = (...domains: string[]) => new RegExp(`(^|\\.)(${domains.join("|").replaceAll(".", "\\.")})/`);

/** Ours, or the mark by which a deployment tool would claim the object and then prune it. */
const RESERVED = [
  under("fairlead.dev", "argocd.argoproj.io", "toolkit.fluxcd.io", "helm.sh", "applyset.kubernetes.io"),
  /^app\.kubernetes\.io\/instance$/,
  /^kubectl\.kubernetes\.io\/last-applied-configuration$/,
];

/** These loosen a pod's sandbox, inject containers, attach networks or devices, or grant a cloud identity. */
const PRIVILEGED = [
  under("security.alpha.kubernetes.io", "security.beta.kubernetes.io", "openshift.io", "cdi.k8s.io", "nri.io"),
  /^(io\.kubernetes\.|io\.katacontainers\.|io\.containerd\.|dev\.gvisor\.|run\.oci\.)/,
  under("cni.cncf.io", "multus-cni.io", "cni.projectcalico.org", "k8s.ovn.org", "vpc.amazonaws.com"),
  under("istio.io", "linkerd.io", "kuma.io", "dapr.io", "hashicorp.com", "opentelemetry.io", "gke-gcsfuse"),
  under("iam.amazonaws.com", "eks.amazonaws.com", "iam.gke.io", "azure.workload.identity"),
  /^aadpodidbinding$/,
];

/** These steer a load balancer, or publish a Service by other means. */
const EXPOSING = [
  /load-?balancer|metallb|kube-vip|cilium/i,
  under("service.beta.kubernetes.io", "service.alpha.kubernetes.io", "service.kubernetes.io", "k8s.aws"),
  under("cloud.google.com", "gke.io", "azure.com", "oraclecloud.com", "alibabacloud.com", "tailscale.com"),
];

/**
 * The labels or annotations of a Gateway's `infrastructure` that its objects get, and the keys that they do not.
 * A class that lets Gateways set the same thing through a ProxyConfig lets them set it here too.
 */
export function inherited(proxy: ConfiguredProxy, field: Field): { kept: Record<string, string>; withheld: string[] } {
  const { allowOverrides = [], service = {} } = proxy.settings;
  const allows = (part: string) => allowOverrides.includes(part) || allowOverrides.includes(`${part}.${field}`);
  const { type = "LoadBalancer", labels, annotations, loadBalancerClass, loadBalancerSourceRanges } = service;
  // Where the class says nothing of who can reach the Service, a Gateway has no limit to lift.
  const confined = type !== "LoadBalancer" || (labels ?? annotations ?? loadBalancerClass ?? loadBalancerSourceRanges);
  const barred = [
    ...RESERVED,
    ...(allows("pod") ? [] : PRIVILEGED),
    ...(confined && !allows("service") ? EXPOSING : []),
  ];
  const withheld = Object.keys(proxy[field]).filter((key) => barred.some((pattern) => pattern.test(key)));
  const kept = Object.entries(proxy[field]).filter(([key]) => !withheld.includes(key));
  return { kept: Object.fromEntries(kept), withheld };
}
