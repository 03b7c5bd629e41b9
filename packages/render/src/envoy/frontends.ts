import type { Collection } from "@fairlead/collections";
import { encode, type Resource } from "@fairlead/envoy-api";
import { ListenerSchema } from "@fairlead/envoy-api/envoy/config/listener/v3/listener_pb";
import { type LogFormat, type LogSinks, type ProxyConfigSpec, requestLogs, type Tracing } from "@fairlead/features";
import type { RenderContext } from "./context.ts";

/** What all of a proxy's listeners have in common. Its size and its ports are left out, so they touch no chain. */
export interface Frontend extends Pick<ProxyConfigSpec, "clientAddress" | "clients" | "http" | "http3" | "tls"> {
  sinks: LogSinks;
  format?: LogFormat;
  tracing?: { settings: Tracing; cluster: string };
  /** The clusters of its collectors. */
  collectors: string[];
  suspect?: Resource["suspect"];
}

/** By proxy id. */
export function deriveFrontends(context: RenderContext): Collection<Frontend> {
  const { proxies, telemetry } = context.model;
  return proxies.map("frontends", ({ id, settings }, read): Frontend => {
    const { clientAddress, clients, http, http3, tls } = settings ?? {};
    const { log, tracing: traced } = read.get(telemetry, id)!;
    const { stdout, collector, serviceName, format, author } = log;
    const sinks = { stdout, otlp: collector && { cluster: context.clusterOf(id, collector.name), serviceName } };
    const tracing = traced && { settings: traced, cluster: context.clusterOf(id, traced.collector.name) };
    const collectors = [sinks.otlp?.cluster, tracing?.cluster].filter((name) => name !== undefined);
    const suspect = author
      ? { source: author, listenerPart: encode(ListenerSchema, { accessLog: requestLogs(sinks, format) }) }
      : undefined;
    return { clientAddress, clients, http, http3, tls, sinks, format, tracing, collectors, suspect };
  });
}
