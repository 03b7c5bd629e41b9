// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { HeaderMatcher } from "../../../../../config/route/v3/route_components_pb.ts";
import { file_envoy_config_route_v3_route_components } from "../../../../../config/route/v3/route_components_pb.ts";
import type { FaultDelay, FaultRateLimit } from "../../../common/fault/v3/fault_pb.ts";
import { file_envoy_extensions_filters_common_fault_v3_fault } from "../../../common/fault/v3/fault_pb.ts";
import type { FractionalPercent } from "../../../../../type/v3/percent_pb.ts";
import { file_envoy_type_v3_percent } from "../../../../../type/v3/percent_pb.ts";
import { file_google_protobuf_struct, file_google_protobuf_wrappers } from "@bufbuild/protobuf/wkt";
import type { JsonObject, Message } from "@bufbuild/protobuf";
export const file_envoy_extensions_filters_http_fault_v3_fault: GenFile = /*@__PURE__*/
  fileDesc("CjJlbnZveS9leHRlbnNpb25zL2ZpbHRlcnMvaHR0cC9mYXVsdC92My9mYXVsdC5wcm90bxImZW52b3kuZXh0ZW5zaW9ucy5maWx0ZXJzLmh0dHAuZmF1bHQudjMiigIKCkZhdWx0QWJvcnQSFwoLaHR0cF9zdGF0dXMYAiABKA1CAEgAEhUKC2dycGNfc3RhdHVzGAUgASgNSAASVgoMaGVhZGVyX2Fib3J0GAQgASgLMj4uZW52b3kuZXh0ZW5zaW9ucy5maWx0ZXJzLmh0dHAuZmF1bHQudjMuRmF1bHRBYm9ydC5IZWFkZXJBYm9ydEgAEjQKCnBlcmNlbnRhZ2UYAyABKAsyIC5lbnZveS50eXBlLnYzLkZyYWN0aW9uYWxQZXJjZW50EhUKDXJlc3BvbnNlX2JvZHkYBiABKAkaDwoLSGVhZGVyQWJvcnQ6ADoAQg4KCmVycm9yX3R5cGUSAEoECAEQAiLgBQoJSFRUUEZhdWx0EkMKBWRlbGF5GAEgASgLMjQuZW52b3kuZXh0ZW5zaW9ucy5maWx0ZXJzLmNvbW1vbi5mYXVsdC52My5GYXVsdERlbGF5EkEKBWFib3J0GAIgASgLMjIuZW52b3kuZXh0ZW5zaW9ucy5maWx0ZXJzLmh0dHAuZmF1bHQudjMuRmF1bHRBYm9ydBIYChB1cHN0cmVhbV9jbHVzdGVyGAMgASgJEjUKB2hlYWRlcnMYBCADKAsyJC5lbnZveS5jb25maWcucm91dGUudjMuSGVhZGVyTWF0Y2hlchIYChBkb3duc3RyZWFtX25vZGVzGAUgAygJEjcKEW1heF9hY3RpdmVfZmF1bHRzGAYgASgLMhwuZ29vZ2xlLnByb3RvYnVmLlVJbnQzMlZhbHVlElUKE3Jlc3BvbnNlX3JhdGVfbGltaXQYByABKAsyOC5lbnZveS5leHRlbnNpb25zLmZpbHRlcnMuY29tbW9uLmZhdWx0LnYzLkZhdWx0UmF0ZUxpbWl0Eh0KFWRlbGF5X3BlcmNlbnRfcnVudGltZRgIIAEoCRIdChVhYm9ydF9wZXJjZW50X3J1bnRpbWUYCSABKAkSHgoWZGVsYXlfZHVyYXRpb25fcnVudGltZRgKIAEoCRIhChlhYm9ydF9odHRwX3N0YXR1c19ydW50aW1lGAsgASgJEiEKGW1heF9hY3RpdmVfZmF1bHRzX3J1bnRpbWUYDCABKAkSKwojcmVzcG9uc2VfcmF0ZV9saW1pdF9wZXJjZW50X3J1bnRpbWUYDSABKAkSIQoZYWJvcnRfZ3JwY19zdGF0dXNfcnVudGltZRgOIAEoCRIoCiBkaXNhYmxlX2Rvd25zdHJlYW1fY2x1c3Rlcl9zdGF0cxgPIAEoCBIwCg9maWx0ZXJfbWV0YWRhdGEYECABKAsyFy5nb29nbGUucHJvdG9idWYuU3RydWN0OgBiBnByb3RvMw", [file_envoy_config_route_v3_route_components, file_envoy_extensions_filters_common_fault_v3_fault, file_envoy_type_v3_percent, file_google_protobuf_struct, file_google_protobuf_wrappers]);
export type FaultAbort = Message<"envoy.extensions.filters.http.fault.v3.FaultAbort"> & {
  errorType: {
    value: number;
    case: "httpStatus";
  } | {
    value: number;
    case: "grpcStatus";
  } | {
    value: FaultAbort_HeaderAbort;
    case: "headerAbort";
  } | { case: undefined; value?: undefined };
  percentage?: FractionalPercent | undefined;
  responseBody: string;
};
export const FaultAbortSchema: GenMessage<FaultAbort> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_http_fault_v3_fault, 0);
export type FaultAbort_HeaderAbort = Message<"envoy.extensions.filters.http.fault.v3.FaultAbort.HeaderAbort"> & {
};
export const FaultAbort_HeaderAbortSchema: GenMessage<FaultAbort_HeaderAbort> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_http_fault_v3_fault, 0, 0);
export type HTTPFault = Message<"envoy.extensions.filters.http.fault.v3.HTTPFault"> & {
  delay?: FaultDelay | undefined;
  abort?: FaultAbort | undefined;
  upstreamCluster: string;
  headers: HeaderMatcher[];
  downstreamNodes: string[];
  maxActiveFaults?: number | undefined;
  responseRateLimit?: FaultRateLimit | undefined;
  delayPercentRuntime: string;
  abortPercentRuntime: string;
  delayDurationRuntime: string;
  abortHttpStatusRuntime: string;
  maxActiveFaultsRuntime: string;
  responseRateLimitPercentRuntime: string;
  abortGrpcStatusRuntime: string;
  disableDownstreamClusterStats: boolean;
  filterMetadata?: JsonObject | undefined;
};
export const HTTPFaultSchema: GenMessage<HTTPFault> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_http_fault_v3_fault, 1);
