import { createHash } from "node:crypto";
import type { ObjectMeta } from "@fairlead/api";
import { inherited } from "./inherited-metadata.ts";
import type { ConfiguredProxy, ManifestOptions } from "./options.ts";

interface Metadata {
  labels?: Record<string, string>;
  annotations?: Record<string, string>;
}

const LABEL_VALUE = /^[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?$/;

export const digest = (text: string) => createHash("sha256").update(text).digest("hex").slice(0, 10);

/** The text itself where a label can hold it; else what fits of it, and a hash that tells it from others. */
function labelValue(text: string): string {
  if (LABEL_VALUE.test(text)) return text;
  return `${text.replace(/[^A-Za-z0-9_.]+/g, "-").slice(0, 52)}-${digest(text)}`.replace(/^[-_.]+/, "");
}

/** The value of the label `fairlead.dev/controller`, by which a controller finds the objects that it made. */
export function controllerLabel(controllerName: string): string {
  return labelValue(controllerName);
}

/** A workload's selector cannot change, so this holds only what never does. */
export function podSelector(proxy: ConfiguredProxy): Record<string, string> {
  return { "app.kubernetes.io/managed-by": "fairlead", "fairlead.dev/proxy": proxy.name };
}

/** The Gateway's labels and annotations, beaten by those of the settings, beaten by ours. */
export function layeredMetadata(proxy: ConfiguredProxy, options: ManifestOptions, set: Metadata = {}): Metadata {
  const { kind, name } = proxy.owner;
  const ownerLabel = kind === "Gateway" ? "gateway.networking.k8s.io/gateway-name" : "fairlead.dev/ingress-class";
  return {
    labels: {
      "app.kubernetes.io/name": "fairlead-proxy",
      ...inherited(proxy, "labels").kept,
      ...set.labels,
      ...podSelector(proxy),
      "fairlead.dev/controller": controllerLabel(options.controllerName),
      [ownerLabel]: labelValue(name),
    },
    annotations: { ...inherited(proxy, "annotations").kept, ...set.annotations },
  };
}

export function objectMetadata(proxy: ConfiguredProxy, options: ManifestOptions, set?: Metadata): ObjectMeta {
  const { labels, annotations } = layeredMetadata(proxy, options, set);
  const withheld = [...inherited(proxy, "labels").withheld, ...inherited(proxy, "annotations").withheld].sort();
  return {
    name: proxy.name,
    namespace: proxy.namespace,
    labels,
    annotations: { ...annotations, ...(withheld.length > 0 && { "fairlead.dev/withheld-keys": withheld.join(",") }) },
    ownerReferences: [{ ...proxy.owner, controller: true }],
  };
}
