import { pack } from "@fairlead/envoy-api";
import { OpenTelemetryConfigSchema } from "@fairlead/envoy-api/envoy/config/trace/v3/opentelemetry_pb";
import { z } from "zod";
import { literalFormat } from "../http-values.ts";
import { PATH_WITHOUT_QUERY } from "./access-log.ts";
import { collector, type exportHeaders, exportTo } from "./collector.ts";
import type { ManagerPart } from "./manager-part.ts";
import { type Sampling, sampler } from "./sampling.ts";

export const tracing = z.strictObject({
  collector: collector.describe("Where spans go."),
  samplingPercent: z
    .number()
    .min(0)
    .max(100)
    .optional()
    .describe("Of the requests that have no `traceparent`. Default: 100."),
  followParent: z
    .boolean()
    .optional()
    .describe("A request's `traceparent` decides whether it is sampled, so any client can. Default: true."),
  serviceName: z.string().min(1).max(253).optional().describe("Default: `<name>.<namespace>` of the proxy's Service."),
  attributes: z.record(z.string().min(1), z.string().min(1)).optional().describe("Fixed attributes for every span."),
});

const URL_WITHOUT_QUERY = `%REQ(X-FORWARDED-PROTO)%://%REQ(:AUTHORITY)%${PATH_WITHOUT_QUERY}`;

/** The attributes of OpenTelemetry's conventions that a span can be given. */
export const STANDARD_ATTRIBUTES = new Map(
  Object.entries({
    "client.address": "%DOWNSTREAM_REMOTE_ADDRESS_WITHOUT_PORT%",
    "http.request.body.size": "%BYTES_RECEIVED%",
    "http.request.method": "%REQ(:METHOD)%",
    "http.response.body.size": "%BYTES_SENT%",
    "http.response.status_code": "%RESPONSE_CODE%",
    "http.route": "%ROUTE_NAME%",
    "network.peer.address": "%DOWNSTREAM_DIRECT_REMOTE_ADDRESS_WITHOUT_PORT%",
    "server.address": "%REQ(:AUTHORITY)%",
    "url.path": PATH_WITHOUT_QUERY,
    "url.query": "%QUERY_PARAMS(ORIG)%",
    "url.scheme": "%REQ(X-FORWARDED-PROTO)%",
    "user_agent.original": "%REQ(USER-AGENT)%",
  }),
);

export interface SpanAttribute {
  name: string;
  from: "Literal" | "Header" | "Attribute";
  /** The text, the header's name, or a key of `STANDARD_ATTRIBUTES`. */
  value: string;
}

/** How a proxy traces, whether a ProxyConfig or an XTelemetryPolicy asked for it. */
export interface Tracing {
  sampling: Sampling;
  serviceName: string;
  spanName?: string;
  attributes: SpanAttribute[];
  headers?: z.infer<typeof exportHeaders>;
}

const formatted = (tag: string, value: string) => ({ tag, type: { case: "value" as const, value } });

function tagOf({ name: tag, from, value }: SpanAttribute) {
  if (from === "Attribute") return formatted(tag, STANDARD_ATTRIBUTES.get(value)!);
  return from === "Header"
    ? { tag, type: { case: "requestHeader" as const, value: { name: value } } }
    : { tag, type: { case: "literal" as const, value: { value } } };
}

export function traceRequests(settings: Tracing, cluster: string): ManagerPart {
  const { sampling, serviceName, spanName, attributes, headers } = settings;
  const value = pack(OpenTelemetryConfigSchema, {
    grpcService: exportTo(cluster, headers),
    serviceName,
    sampler: sampler(sampling),
  });
  return {
    tracing: {
      provider: { name: "otlp", configType: { case: "typedConfig", value } },
      operation: spanName ? literalFormat(spanName) : "%REQ(:METHOD)%",
      customTags: [
        ...attributes.map(tagOf),
        formatted("http.url", URL_WITHOUT_QUERY),
        formatted("fairlead.route", "%ROUTE_NAME%"),
      ],
    },
  };
}
