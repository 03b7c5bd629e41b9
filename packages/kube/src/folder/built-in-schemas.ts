// Kubernetes' own kinds have no CRD. These schemas check the fields that Fairlead reads, and know the others by name.
import type { KindName } from "@fairlead/api";
import { LABEL, SUBDOMAIN } from "./names.ts";
import type { Rule, Schema } from "./schema.ts";

const text = { type: "string" };
const flag = { type: "boolean" };
const label = { type: "string", maxLength: 63, pattern: `^${LABEL}$` };
const subdomain = { type: "string", maxLength: 253, pattern: `^${SUBDOMAIN}$` };
const host = { type: "string", maxLength: 253, pattern: `^((\\*\\.)?${SUBDOMAIN})?$` };
const port = { type: "integer", minimum: 1, maximum: 65535 };
const protocol = { enum: ["TCP", "UDP", "SCTP"], default: "TCP" };

const listOf = (items: Schema, more?: Schema): Schema => ({ type: "array", items, ...more });
const mapOf = (values: Schema): Schema => ({ type: "object", additionalProperties: values });
const unread = (names: string) => Object.fromEntries(names.split(" ").map((name) => [name, {}]));

function fields(properties: Record<string, Schema>, required: string[] = [], rules?: Rule[]): Schema {
  return { type: "object", properties, required, additionalProperties: false, rules };
}

const exactlyOne = (first: string, second: string): Rule => ({
  rule: `has(self.${first}) != has(self.${second})`,
  message: `give either ${first} or ${second}`,
});

export function metadataSchema(kind: KindName): Schema {
  const names: Partial<Record<KindName, Schema>> = { Namespace: label, Service: label, ClusterTrustBundle: text };
  return fields({
    name: names[kind] ?? subdomain,
    namespace: label,
    uid: text,
    generation: { type: "integer" },
    creationTimestamp: { type: "string", pattern: "^\\d{4}-\\d\\d-\\d\\dT" },
    labels: mapOf(text),
    annotations: mapOf(text),
    ...unread("generateName resourceVersion selfLink finalizers ownerReferences managedFields"),
    ...unread("deletionTimestamp deletionGracePeriodSeconds"),
  });
}

const servicePort = fields({ name: text, port, protocol, appProtocol: text, ...unread("targetPort nodePort") }, [
  "port",
]);

const serviceSpec = fields(
  {
    type: { enum: ["ClusterIP", "NodePort", "LoadBalancer", "ExternalName"], default: "ClusterIP" },
    externalName: { type: "string", pattern: `^${SUBDOMAIN}\\.?$` },
    ports: listOf(servicePort, { allOf: [{ uniqueBy: ["name"] }, { uniqueBy: ["port", "protocol"] }] }),
    clusterIP: text,
    ...unread("selector clusterIPs externalIPs ipFamilies ipFamilyPolicy publishNotReadyAddresses"),
    ...unread("sessionAffinity sessionAffinityConfig externalTrafficPolicy internalTrafficPolicy trafficDistribution"),
    ...unread("loadBalancerIP loadBalancerClass loadBalancerSourceRanges allocateLoadBalancerNodePorts"),
    ...unread("healthCheckNodePort"),
  },
  [],
  [{ rule: "self.type != 'ExternalName' || has(self.externalName)", message: "type ExternalName needs externalName" }],
);

const endpoint = fields(
  {
    addresses: listOf(text, { minItems: 1, maxItems: 100 }),
    conditions: fields({ ready: flag, serving: flag, terminating: flag }),
    zone: text,
    ...unread("hostname nodeName targetRef hints deprecatedTopology"),
  },
  ["addresses"],
);

const addressesOfType = (addressType: string): Schema => ({
  if: { properties: { addressType: { not: { const: addressType } } } },
  else: {
    properties: {
      endpoints: { items: { properties: { addresses: { items: { format: addressType.toLowerCase() } } } } },
    },
  },
});

const slicePort = fields({ name: { type: "string", default: "" }, port, protocol, appProtocol: text });

const typedReference = { apiGroup: text, kind: text, name: text };

const ingressBackend = fields(
  {
    service: fields({ name: label, port: fields({ name: text, number: port }, [], [exactlyOne("name", "number")]) }, [
      "name",
      "port",
    ]),
    resource: fields(typedReference, ["kind", "name"]),
  },
  [],
  [exactlyOne("service", "resource")],
);

const ingressPath = fields(
  { path: text, pathType: { enum: ["Exact", "Prefix", "ImplementationSpecific"] }, backend: ingressBackend },
  ["pathType", "backend"],
  [
    {
      rule: "has(self.path) && self.path != '' ? self.path.startsWith('/') : self.pathType == 'ImplementationSpecific'",
      message: "path must start with /",
    },
    {
      rule: "self.pathType == 'ImplementationSpecific' || !has(self.path) || !self.path.matches('//|%2[fF]|/[.][.]?(/|$)')",
      message: "path must hold no //, %2F, or segment that is . or ..",
    },
  ],
);

const ingressRule = fields({
  host: { ...host, rules: [{ rule: "!isIP(self)", message: "must be a DNS name, not an IP address" }] },
  http: fields({ paths: listOf(ingressPath, { minItems: 1 }) }, ["paths"]),
});

const ingressSpec = fields(
  {
    ingressClassName: subdomain,
    defaultBackend: ingressBackend,
    tls: listOf(fields({ hosts: listOf(host), secretName: text })),
    rules: listOf(ingressRule),
  },
  [],
  [
    {
      rule: "has(self.defaultBackend) || has(self.rules) && size(self.rules) > 0",
      message: "give defaultBackend or rules",
    },
  ],
);

const classParameters = fields(
  { ...typedReference, namespace: label, scope: { enum: ["Cluster", "Namespace"], default: "Cluster" } },
  ["kind", "name"],
  [
    {
      rule: "has(self.__namespace__) == (self.scope == 'Namespace')",
      message: "give a namespace with scope Namespace, and none with scope Cluster",
    },
  ],
);

const base64 = mapOf({ type: "string", format: "byte" });

export const BUILT_IN_SCHEMAS: Partial<Record<KindName, Schema>> = {
  Namespace: fields({ spec: fields(unread("finalizers")) }),
  Service: fields({ spec: serviceSpec }, ["spec"]),
  EndpointSlice: {
    ...fields(
      {
        addressType: { enum: ["IPv4", "IPv6", "FQDN"] },
        ports: listOf(slicePort, { uniqueBy: ["name"] }),
        endpoints: listOf(endpoint, { maxItems: 1000 }),
      },
      ["addressType"],
    ),
    allOf: [addressesOfType("IPv4"), addressesOfType("IPv6")],
  },
  Secret: fields(
    { type: { type: "string", default: "Opaque" }, data: base64, stringData: mapOf(text), immutable: flag },
    [],
    [
      {
        rule: `self.type != 'kubernetes.io/tls' || ['tls.crt', 'tls.key'].all(key,
          has(self.data) && key in self.data || has(self.stringData) && key in self.stringData)`,
        message: "type kubernetes.io/tls needs the keys tls.crt and tls.key",
      },
    ],
  ),
  ConfigMap: fields({ data: mapOf(text), binaryData: base64, immutable: flag }),
  ClusterTrustBundle: fields({ spec: fields({ signerName: text, trustBundle: text }, ["trustBundle"]) }, ["spec"]),
  IngressClass: fields({ spec: fields({ controller: text, parameters: classParameters }, ["controller"]) }, ["spec"]),
  Ingress: fields({ spec: ingressSpec }, ["spec"]),
};
