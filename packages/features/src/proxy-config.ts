import { z } from "zod";
import { amountOf, countOrPercent, quantity, resourceName } from "./kubernetes-values.ts";
import { accessLog } from "./proxy/access-log.ts";
import { clientAddress } from "./proxy/client-address.ts";
import { clientLimits } from "./proxy/client-limits.ts";
import { http3 } from "./proxy/http3.ts";
import { requestHandling } from "./proxy/request-handling.ts";
import { tlsParameters } from "./proxy/tls-parameters.ts";
import { tracing } from "./proxy/tracing.ts";
import { proxyPod } from "./proxy-pod.ts";
import { proxyService } from "./proxy-service.ts";

const objectName = z.strictObject({
  namespace: z.string().describe("The object's namespace."),
  name: z.string().describe("The object's name."),
});

// Any Gateway may set resources, so extended ones, which can hand a pod the node's devices, are left out.
const amounts = z.strictObject({
  cpu: quantity.optional().describe("Cores, such as `500m`."),
  memory: quantity.optional().describe("Bytes, such as `256Mi`."),
  "ephemeral-storage": quantity.optional().describe("Bytes of local disk."),
});

const resources = z
  .strictObject({
    requests: amounts.optional().describe("Default: `50m` of CPU and `64Mi` of memory."),
    limits: amounts.optional().describe("Default: none. Near a memory limit Envoy sheds load to stay alive."),
  })
  .refine(
    ({ requests, limits }) =>
      amounts
        .keyof()
        .options.every((name) => !limits?.[name] || amountOf(requests?.[name] ?? 0) <= amountOf(limits[name])),
    "a request must not exceed its limit",
  );

const utilization = z.int().min(1).optional();

const autoscaling = z
  .strictObject({
    minReplicas: z.int().min(1).optional().describe("Default: 1."),
    maxReplicas: z.int().min(1).describe("The most pods to run."),
    targetCPUUtilization: utilization.describe("Percent of the CPU request. Default: 80, when no target is set."),
    targetMemoryUtilization: utilization.describe("Percent of the memory request."),
  })
  .refine(({ minReplicas = 1, maxReplicas }) => minReplicas <= maxReplicas, "minReplicas must not exceed maxReplicas");

const disruptionBudget = z
  .strictObject({
    minAvailable: countOrPercent.optional().describe("Pods that an eviction must leave, as a count or a percentage."),
    maxUnavailable: countOrPercent.optional().describe("Pods that evictions may take at once. Default: 1."),
  })
  .refine(
    ({ minAvailable, maxUnavailable }) => minAvailable === undefined || maxUnavailable === undefined,
    "set minAvailable or maxUnavailable, not both",
  );

const seconds = z.int().min(0).max(3600).optional();

const drain = z.strictObject({
  delaySeconds: seconds.describe(
    "How long a stopping pod goes on accepting connections, while load balancers learn that it is leaving. Default: 5.",
  ),
  timeoutSeconds: seconds.describe("How long its requests then have to finish. Default: 25."),
});

const ingress = z
  .strictObject({
    gateway: objectName.optional().describe("Serve the class's Ingresses on this Gateway's proxies and address."),
    defaultCertificate: objectName
      .optional()
      .describe("The TLS Secret presented when an Ingress names none, names a missing one, or SNI matches nothing."),
    errorService: objectName
      .optional()
      .describe("The Service whose first port has the pages for `custom-http-errors`, where an Ingress names none."),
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
    compatibility: z
      .enum(["IngressNginx"])
      .optional()
      .describe(
        "Adds ingress-nginx's defaults and path rules, among them shared hosts and unverified TLS to backends.",
      ),
    nginxConfigMap: objectName
      .optional()
      .describe(
        "With `compatibility`: ingress-nginx's ConfigMap, for its global auth, allow lists and other defaults.",
      ),
    shadowClasses: z
      .array(resourceName)
      .optional()
      .describe("Other controllers' classes whose Ingresses are served here too. Nothing is written to them."),
    publishOnShadowed: z
      .boolean()
      .optional()
      .describe(
        "Writes this class's address on those Ingresses. Set it once their controller no longer writes its own.",
      ),
  })
  .refine(({ compatibility, nginxConfigMap }) => compatibility || !nginxConfigMap, "nginxConfigMap needs compatibility")
  .describe("Read only when an IngressClass names this object.");

/** The spec of ProxyConfig and ClusterProxyConfig. It has no defaults, so that an override can tell what was set. */
export const proxyConfigSpec = z.strictObject({
  replicas: z.int().min(0).optional().describe("Unset, the count is left to whoever scales the Deployment."),
  resources: resources
    .optional()
    .describe("Of each Envoy. It runs a worker per core of the CPU limit, or else of the request but at least two."),
  autoscaling: autoscaling.optional().describe("Adds a HorizontalPodAutoscaler, and `replicas` is ignored."),
  workload: z
    .enum(["Deployment", "DaemonSet"])
    .optional()
    .describe("`DaemonSet` runs a pod on each node, and ignores `replicas` and `autoscaling`. Default: `Deployment`."),
  disruptionBudget: disruptionBudget
    .optional()
    .describe("Adds a PodDisruptionBudget. It does not apply to a DaemonSet."),
  drain: drain.optional().describe("How a pod stops."),
  image: z
    .string()
    .regex(/^\S+$/, "must be an image reference")
    .optional()
    .describe("The Envoy image. Default: the one that the controller was installed with."),
  imagePullPolicy: z.enum(["IfNotPresent", "Always", "Never"]).optional().describe("Default: `IfNotPresent`."),
  imagePullSecrets: z
    .array(resourceName)
    .optional()
    .describe("Names of Secrets in the proxy's namespace. Default: those that the controller was installed with."),
  pod: proxyPod.optional().describe("The pods' metadata and placement."),
  service: proxyService.optional().describe("The Service in front of the pods."),
  clientAddress: clientAddress.optional().describe("How the client's address is learnt behind a load balancer."),
  clients: clientLimits.optional().describe("Timeouts and limits for clients. Where it is allowed, `0s` means none."),
  http: requestHandling.optional().describe("What is done with paths and headers."),
  http3: http3.optional().describe("HTTP/3."),
  tls: tlsParameters.optional().describe("The TLS that clients may use over TCP."),
  accessLog: accessLog.optional().describe("Default: JSON on standard output."),
  tracing: tracing.optional().describe("Sends spans by OTLP. An XTelemetryPolicy on a Gateway replaces it."),
  allowOverrides: z
    .array(z.string())
    .optional()
    .describe(
      "Dotted fields, such as `service.type`, that a Gateway may set beyond replicas, resources and autoscaling.",
    ),
  ingress: ingress.optional(),
});

export type ProxyConfigSpec = z.infer<typeof proxyConfigSpec>;
