import { pack } from "@fairlead/envoy-api";
import { ConnectionLimitSchema } from "@fairlead/envoy-api/envoy/extensions/filters/network/connection_limit/v3/connection_limit_pb";
import { z } from "zod";
import { duration, positiveDuration, protoDuration } from "../duration.ts";
import type { ManagerPart } from "./manager-part.ts";

const count = z.int32().min(1).optional();

export const clientLimits = z.strictObject({
  handshakeTimeout: positiveDuration.optional().describe("For the PROXY header and for TLS. Default: `15s`."),
  headersTimeout: duration.optional().describe("For a request's headers to arrive. Default: `60s`."),
  requestIdleTimeout: duration
    .optional()
    .describe("How long a request may go with no byte moving, unless its route says otherwise. Default: `5m`."),
  idleTimeout: duration
    .optional()
    .describe("How long an HTTP connection may have no request, or a TCP one no bytes. Default: `1h`."),
  maxConnectionAge: positiveDuration
    .optional()
    .describe("An older HTTP connection is closed once its requests end. Default: no limit."),
  maxRequestsPerConnection: count.describe("The client must then reconnect. Default: no limit."),
  maxConcurrentStreams: count.describe("Requests at once on an HTTP/2 or HTTP/3 connection. Default: 100."),
  maxConnections: count.describe(
    "TCP connections to one port of a pod; on a TLS port, to each hostname that has a certificate or route of its own. Further ones are closed. A pod takes 50,000 in all.",
  ),
});

export type ClientLimits = z.infer<typeof clientLimits>;

export const handshakeTimeout = (limits: ClientLimits = {}) => protoDuration(limits.handshakeTimeout ?? "15s");
export const idleTimeout = (limits: ClientLimits = {}) => protoDuration(limits.idleTimeout ?? "1h");
export const maxStreams = (limits: ClientLimits = {}) => limits.maxConcurrentStreams ?? 100;

export function httpLimits(limits: ClientLimits = {}): ManagerPart {
  const { headersTimeout = "60s", requestIdleTimeout = "5m", maxConnectionAge, maxRequestsPerConnection } = limits;
  return {
    requestHeadersTimeout: protoDuration(headersTimeout),
    streamIdleTimeout: protoDuration(requestIdleTimeout),
    commonHttpProtocolOptions: {
      idleTimeout: idleTimeout(limits),
      maxConnectionDuration: maxConnectionAge ? protoDuration(maxConnectionAge) : undefined,
      maxRequestsPerConnection,
    },
    http2ProtocolOptions: {
      maxConcurrentStreams: maxStreams(limits),
      initialStreamWindowSize: 65_536,
      initialConnectionWindowSize: 1_048_576,
    },
  };
}

/** The network filters that go first in a chain. */
export function connectionFilters(port: number, { maxConnections }: ClientLimits = {}) {
  if (!maxConnections) return [];
  const value = pack(ConnectionLimitSchema, { statPrefix: `port_${port}`, maxConnections: BigInt(maxConnections) });
  return [{ name: "connection-limit", configType: { case: "typedConfig" as const, value } }];
}
