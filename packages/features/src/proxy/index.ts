export { connectionLogs, type LogFormat, type LogSinks, requestLogs } from "./access-log.ts";
export { FROM_CLIENTS, fromProxies, peersIn, PROXY_PROTOCOL_FILTER } from "./client-address.ts";
export { connectionFilters, handshakeTimeout, httpLimits, idleTimeout, maxStreams } from "./client-limits.ts";
export { exportHeaders } from "./collector.ts";
export { altSvcFilter } from "./http3.ts";
export type { ManagerPart } from "./manager-part.ts";
export { handleRequests } from "./request-handling.ts";
export { tlsParams } from "./tls-parameters.ts";
export { type SpanAttribute, STANDARD_ATTRIBUTES, type Tracing, traceRequests } from "./tracing.ts";
