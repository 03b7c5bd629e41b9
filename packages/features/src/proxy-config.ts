import { z } from "zod";

const objectName = z.strictObject({ namespace: z.string(), name: z.string() });

const ingress = z
  .strictObject({
    gateway: objectName.optional().describe("Serve the class's Ingresses on this Gateway's proxies and address."),
    defaultCertificate: objectName
      .optional()
      .describe("The TLS Secret presented when an Ingress names none, names a missing one, or SNI matches nothing."),
    defaultAnnotations: z
      .record(z.string(), z.string())
      .optional()
      .describe("Annotations that every Ingress of the class has unless it sets them itself."),
    hostOwnership: z
      .enum(["Namespace", "Shared"])
      .optional()
      .describe(
        "`Namespace` (the default): a host belongs to the namespace of the oldest Ingress that names it. `Shared`: any namespace may add paths to any host.",
      ),
  })
  .describe("Read only when an IngressClass names this object.");

/** The spec of ProxyConfig and ClusterProxyConfig. It has no defaults, so that an override can tell what was set. */
export const proxyConfigSpec = z.strictObject({
  replicas: z.int().min(0).optional().describe("Unset, the count is left to whoever scales the Deployment."),
  service: z
    .strictObject({
      type: z.enum(["LoadBalancer", "NodePort", "ClusterIP"]).optional().describe("Default: `LoadBalancer`."),
    })
    .optional(),
  allowOverrides: z
    .array(z.string())
    .optional()
    .describe(
      "Dotted fields, such as `service.type`, that a Gateway may set beyond replicas, resources and autoscaling.",
    ),
  ingress: ingress.optional(),
});

export type ProxyConfigSpec = z.infer<typeof proxyConfigSpec>;
