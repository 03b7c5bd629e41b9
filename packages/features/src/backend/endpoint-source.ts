import { z } from "zod";
import { portNumber, resourceName } from "../kubernetes-values.ts";
import { clusterFeature } from "./cluster-feature.ts";

// These choose a cluster's endpoints, and leave the cluster itself as it is.

export const sendTo = clusterFeature({
  schema: z
    .enum(["Endpoints", "ClusterIP"])
    .describe(
      "With `ClusterIP`, Kubernetes or a mesh picks the pod, once for each connection. A headless Service keeps its endpoints. Default: `Endpoints`.",
    ),
});

export const fallback = clusterFeature({
  schema: z
    .strictObject({
      name: resourceName.describe("A Service in the same namespace."),
      port: portNumber.optional().describe("Its port. Default: the first."),
    })
    .describe("Takes the traffic while the target has no ready endpoint, with the target's protocol and TLS."),
});
