import type { MessageInitShape } from "@bufbuild/protobuf";
import type { Any } from "@bufbuild/protobuf/wkt";
import { pack } from "@fairlead/envoy-api";
import type { AccessLogSchema } from "@fairlead/envoy-api/envoy/config/accesslog/v3/accesslog_pb";
import { OpenTelemetryAccessLogConfigSchema } from "@fairlead/envoy-api/envoy/extensions/access_loggers/open_telemetry/v3/logs_service_pb";
import { StdoutAccessLogSchema } from "@fairlead/envoy-api/envoy/extensions/access_loggers/stream/v3/stream_pb";
import { z } from "zod";
import { collector, exportTo } from "./collector.ts";
import { logFormat } from "./log-format.ts";

export const accessLog = z.strictObject({
  stdout: z.boolean().optional().describe("Writes a line for each request or connection. Default: true."),
  fields: z
    .record(z.string().regex(/^[-\w.]{1,64}$/, "must be a field name"), logFormat)
    .optional()
    .describe("More fields for HTTP requests, in Envoy's format. An empty value removes one of the usual fields."),
  text: logFormat.min(1).optional().describe("A line for HTTP requests, in Envoy's format, in place of JSON."),
  collector: collector.optional().describe("Also sends each entry there by OTLP, with the fields as attributes."),
});

export type LogFormat = Pick<z.infer<typeof accessLog>, "fields" | "text">;

/** Where a proxy's entries go. */
export interface LogSinks {
  stdout: boolean;
  otlp?: { cluster: string; serviceName: string };
}

const CONNECTION_FIELDS = {
  time: "%START_TIME%",
  client: "%DOWNSTREAM_REMOTE_ADDRESS_WITHOUT_PORT%",
  service: "%UPSTREAM_CLUSTER%",
  endpoint: "%UPSTREAM_HOST%",
  duration_ms: "%DURATION%",
  bytes_in: "%BYTES_RECEIVED%",
  bytes_out: "%BYTES_SENT%",
  flags: "%RESPONSE_FLAGS%",
};

/** A query string often holds a token. */
export const PATH_WITHOUT_QUERY = "%PATH(NQ:PATH)%";

const REQUEST_FIELDS = {
  ...CONNECTION_FIELDS,
  method: "%REQ(:METHOD)%",
  host: "%REQ(:AUTHORITY)%",
  path: PATH_WITHOUT_QUERY,
  protocol: "%PROTOCOL%",
  status: "%RESPONSE_CODE%",
  details: "%RESPONSE_CODE_DETAILS%",
  route: "%ROUTE_NAME%",
  request_id: "%REQ(X-REQUEST-ID)%",
  user_agent: "%REQ(USER-AGENT):256%",
};

type AccessLog = MessageInitShape<typeof AccessLogSchema>;

const logger = (name: string, value: Any): AccessLog => ({ name, configType: { case: "typedConfig", value } });
const otlpText = (value: string) => ({ value: { case: "stringValue" as const, value } });
const otlpFields = (fields: [string, string][]) => ({
  values: fields.map(([key, value]) => ({ key, value: otlpText(value) })),
});

function loggers({ stdout, otlp }: LogSinks, all: Record<string, string>, text?: string): AccessLog[] {
  const fields = Object.entries(all)
    .filter(([, format]) => format)
    .sort(([a], [b]) => (a < b ? -1 : 1));
  const format = text
    ? {
        case: "textFormatSource" as const,
        value: { specifier: { case: "inlineString" as const, value: `${text.trimEnd()}\n` } },
      }
    : { case: "jsonFormat" as const, value: Object.fromEntries(fields) };
  const toStdout = pack(StdoutAccessLogSchema, { accessLogFormat: { case: "logFormat", value: { format } } });
  const toCollector =
    otlp &&
    pack(OpenTelemetryAccessLogConfigSchema, {
      logName: "access",
      grpcService: exportTo(otlp.cluster),
      disableBuiltinLabels: true,
      resourceAttributes: otlpFields([["service.name", otlp.serviceName]]),
      attributes: otlpFields(fields),
      body: text ? otlpText(text) : undefined,
    });
  return [...(stdout ? [logger("stdout", toStdout)] : []), ...(toCollector ? [logger("otlp", toCollector)] : [])];
}

export function requestLogs(sinks: LogSinks, { fields, text }: LogFormat = {}): AccessLog[] {
  return loggers(sinks, { ...REQUEST_FIELDS, ...fields }, text);
}

/** For TCP and TLS connections and UDP sessions. `route` is the name of their one rule. */
export function connectionLogs(sinks: LogSinks, protocol: string, route: string): AccessLog[] {
  return loggers(sinks, { ...CONNECTION_FIELDS, protocol, route });
}
