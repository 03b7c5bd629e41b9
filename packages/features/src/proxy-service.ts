import { z } from "zod";
import { annotations, labels, portNumber, qualifiedName } from "./kubernetes-values.ts";

const nodePort = z.strictObject({
  port: portNumber.describe("A listener's port."),
  nodePort: portNumber.describe("The port that it has on every node."),
});

export const proxyService = z.strictObject({
  type: z.enum(["LoadBalancer", "NodePort", "ClusterIP"]).optional().describe("Default: `LoadBalancer`."),
  labels: labels.optional().describe("Added to the Service. They beat a Gateway's `infrastructure.labels`."),
  annotations: annotations
    .optional()
    .describe("Added to the Service. They beat a Gateway's `infrastructure.annotations`."),
  loadBalancerClass: qualifiedName
    .optional()
    .describe("The load balancer implementation. Kubernetes does not let it change on an existing Service."),
  loadBalancerSourceRanges: z
    .array(z.string().refine((range) => z.union([z.cidrv4(), z.cidrv6()]).safeParse(range).success, "must be a CIDR"))
    .optional()
    .describe("The client CIDRs that the load balancer admits. Default: all."),
  externalTrafficPolicy: z
    .enum(["Cluster", "Local"])
    .optional()
    .describe("`Local` keeps the client's address, and uses only nodes that run a proxy. Default: `Cluster`."),
  nodePorts: z
    .array(nodePort)
    .optional()
    .describe("Fixed node ports; Kubernetes picks the rest. A node port serves only one Service in a cluster."),
  ipFamilyPolicy: z
    .enum(["SingleStack", "PreferDualStack", "RequireDualStack"])
    .optional()
    .describe("Default: `SingleStack`."),
  ipFamilies: z
    .array(z.enum(["IPv4", "IPv6"]))
    .max(2)
    .optional()
    .describe("The Service's families, the primary one first. Default: the cluster's."),
});
