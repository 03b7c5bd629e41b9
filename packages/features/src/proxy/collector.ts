import { z } from "zod";
import { portNumber, resourceName } from "../kubernetes-values.ts";

/** A Service that takes OTLP over gRPC. */
export const collector = z.strictObject({
  namespace: resourceName.describe("The Service's namespace."),
  name: resourceName.describe("The Service's name. A BackendTLSPolicy on it adds TLS."),
  port: portNumber.describe("Its port for OTLP over gRPC, usually 4317."),
});

export const exportHeaders = z.array(
  z.object({
    name: z
      .string()
      .regex(/^(?!grpc-|(host|te|content-type)$)[-_.a-z0-9]+$/, "must be a name that gRPC metadata can have"),
    // Envoy checks the value as a format but sends it as text, so no spelling of `%` gets through.
    value: z.string().regex(/^[ -$&-~]*$/, "must be printable ASCII without %"),
  }),
);

export function exportTo(cluster: string, headers: z.infer<typeof exportHeaders> = []) {
  return {
    targetSpecifier: { case: "envoyGrpc" as const, value: { clusterName: cluster, authority: "collector" } },
    initialMetadata: headers.map(({ name, value }) => ({ key: name, value })),
  };
}
