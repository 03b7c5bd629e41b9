import { backendPolicySpec, proxyConfigSpec, trafficPolicySpec } from "@fairlead/features";
import { z } from "zod";

export interface OwnKind {
  kind: string;
  plural: string;
  scope: "Namespaced" | "Cluster";
  description: string;
  spec: z.ZodType;
  /** The shape of the status subresource, for a kind that has one. */
  status?: z.ZodType;
  labels?: Record<string, string>;
}

export const OWN_VERSION = "v1alpha1";

const condition = z.object({
  type: z.string(),
  status: z.enum(["True", "False", "Unknown"]),
  reason: z.string(),
  message: z.string(),
  lastTransitionTime: z.string(),
  observedGeneration: z.int().optional(),
});

const ancestorRef = z
  .object({ group: z.string(), kind: z.string(), namespace: z.string(), sectionName: z.string() })
  .partial()
  .extend({ name: z.string() });

/** Gateway API's status of a policy. */
const policyStatus = z.object({
  ancestors: z.array(z.object({ ancestorRef, controllerName: z.string(), conditions: z.array(condition) })).optional(),
});

/** Fairlead's custom kinds. Each gets a CRD; kinds with the same spec share a reference page. */
export const OWN_KINDS: OwnKind[] = [
  {
    kind: "ProxyConfig",
    plural: "proxyconfigs",
    scope: "Namespaced",
    description: "ProxyConfig shapes the Envoy proxies of the GatewayClass, IngressClass or Gateway that names it.",
    spec: proxyConfigSpec,
  },
  {
    kind: "ClusterProxyConfig",
    plural: "clusterproxyconfigs",
    scope: "Cluster",
    description: "ClusterProxyConfig is a ProxyConfig that belongs to no namespace. Only a class can name it.",
    spec: proxyConfigSpec,
  },
  {
    kind: "TrafficPolicy",
    plural: "trafficpolicies",
    scope: "Namespaced",
    description: "TrafficPolicy guards, limits and shapes the requests of a Gateway, listener, route, rule or Ingress.",
    spec: trafficPolicySpec,
    status: policyStatus,
    labels: { "gateway.networking.k8s.io/policy": "Inherited" },
  },
  {
    kind: "BackendPolicy",
    plural: "backendpolicies",
    scope: "Namespaced",
    description: "BackendPolicy says how the proxies balance, check and protect a Service or one of its ports.",
    spec: backendPolicySpec,
    status: policyStatus,
    labels: { "gateway.networking.k8s.io/policy": "Direct" },
  },
];

export interface StructuralSchema {
  type?: string;
  description?: string;
  enum?: unknown[];
  required?: string[];
  properties?: Record<string, StructuralSchema>;
  additionalProperties?: StructuralSchema;
  items?: StructuralSchema;
  [keyword: string]: unknown;
}

type JsonSchema = z.core.JSONSchema.JSONSchema;

/** A zod schema in the subset of OpenAPI that a CRD takes. */
export function structuralSchema(schema: z.ZodType): StructuralSchema {
  return structural(z.toJSONSchema(schema, { target: "openapi-3.0", io: "input" }));
}

function structural(schema: JsonSchema): StructuralSchema {
  const { anyOf, properties, additionalProperties, items, propertyNames: _, ...rest } = schema;
  const result: StructuralSchema = { ...rest, type: rest.type as string | undefined };
  if (anyOf) {
    if (anyOf.map(({ type }) => type).join() !== "integer,string")
      throw new Error(`A CRD can hold no union but an integer or a string: ${JSON.stringify(anyOf)}`);
    return { ...result, "x-kubernetes-int-or-string": true, pattern: anyOf[1]!.pattern };
  }
  // Kubernetes' own counts are 32 bits wide.
  if (rest.maximum === Number.MAX_SAFE_INTEGER) result.maximum = 2 ** 31 - 1;
  if (rest.minimum === Number.MIN_SAFE_INTEGER) result.minimum = -(2 ** 31);
  if (items) result.items = structural(items as JsonSchema);
  if (typeof additionalProperties === "object") result.additionalProperties = structural(additionalProperties);
  if (properties)
    result.properties = Object.fromEntries(
      Object.entries(properties).map(([name, field]) => [name, structural(field as JsonSchema)]),
    );
  return result;
}
