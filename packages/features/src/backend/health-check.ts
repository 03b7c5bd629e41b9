import type { MessageInitShape } from "@bufbuild/protobuf";
import type { HealthCheckSchema } from "@fairlead/envoy-api/envoy/config/core/v3/health_check_pb";
import { CodecClientType } from "@fairlead/envoy-api/envoy/type/v3/http_pb";
import { z } from "zod";
import { duration, millisecondsOf, positiveDuration, protoDuration } from "../duration.ts";
import { hostname } from "../http-values.ts";
import { type ClusterContext, clusterFeature } from "./cluster-feature.ts";

const http = z.strictObject({
  path: z
    .string()
    .max(1024)
    .regex(/^\/[!"$-~]*$/, "must start with / and hold no space, # or character beyond ASCII")
    .describe("The path to GET."),
  host: hostname.optional().describe("Default: `<service>.<namespace>.svc`."),
  statuses: z.array(z.int().min(200).max(599)).optional().describe("The healthy answers. Default: any 2xx."),
});

const grpc = z.strictObject({
  service: z.string().max(256).optional().describe("The service to ask about. Default: the whole server."),
});

const threshold = z.int().min(1).max(100).optional();

const schema = z
  .strictObject({
    http: http.optional().describe("Checks by an HTTP request."),
    grpc: grpc.optional().describe("Checks by `grpc.health.v1`. The port must speak HTTP/2."),
    // The proxy is shared, and a new pod is not ready until every check has had its first answer.
    interval: duration
      .refine((text) => millisecondsOf(text) >= 250, "must be at least 250ms")
      .optional()
      .describe("At least `250ms`. Default: `5s`."),
    timeout: positiveDuration
      .refine((text) => millisecondsOf(text) <= 5000, "must be at most 5s")
      .optional()
      .describe("At most `5s`. Default: `1s`."),
    unhealthyAfter: threshold.describe(
      "Timeouts or failed connections in a row. A bad answer counts at once. Default: 3.",
    ),
    healthyAfter: threshold.describe("Passes in a row that bring an endpoint back. Default: 1."),
  })
  .refine(({ http, grpc }) => !(http && grpc), "set http or grpc, not both")
  .describe("Each proxy pod checks each endpoint. With neither `http` nor `grpc` it only connects.");

function checker(
  { http, grpc }: z.infer<typeof schema>,
  { speaks, hostname }: ClusterContext,
): MessageInitShape<typeof HealthCheckSchema>["healthChecker"] {
  if (grpc && speaks === "HTTP2")
    return { case: "grpcHealthCheck", value: { serviceName: grpc.service, authority: hostname } };
  if (!http || speaks === "Opaque") return { case: "tcpHealthCheck", value: {} };
  const ranges = http.statuses?.length ? http.statuses.map((status) => [status, status + 1]) : [[200, 300]];
  return {
    case: "httpHealthCheck",
    value: {
      path: http.path,
      host: http.host ?? hostname,
      expectedStatuses: ranges.map(([start, end]) => ({ start: BigInt(start!), end: BigInt(end!) })),
      codecClientType: speaks === "HTTP2" ? CodecClientType.HTTP2 : CodecClientType.HTTP1,
    },
  };
}

export const healthCheck = clusterFeature({
  schema,
  apply(value, { cluster }, context) {
    if (context.speaks === "UDP") return;
    const { interval = "5s", timeout = "1s", unhealthyAfter = 3, healthyAfter = 1 } = value;
    cluster.healthChecks = [
      {
        healthChecker: checker(value, context),
        interval: protoDuration(interval),
        noTrafficInterval: protoDuration(interval),
        timeout: protoDuration(timeout),
        unhealthyThreshold: unhealthyAfter,
        healthyThreshold: healthyAfter,
      },
    ];
    // Else a pod that Kubernetes has withdrawn would get traffic for as long as it passes.
    cluster.ignoreHealthOnHostRemoval = true;
  },
});
