// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { TypedExtensionConfig } from "../../../../../config/core/v3/extension_pb.ts";
import { file_envoy_config_core_v3_extension } from "../../../../../config/core/v3/extension_pb.ts";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_extensions_filters_http_stateful_session_v3_stateful_session: GenFile = /*@__PURE__*/
  fileDesc("CkhlbnZveS9leHRlbnNpb25zL2ZpbHRlcnMvaHR0cC9zdGF0ZWZ1bF9zZXNzaW9uL3YzL3N0YXRlZnVsX3Nlc3Npb24ucHJvdG8SMWVudm95LmV4dGVuc2lvbnMuZmlsdGVycy5odHRwLnN0YXRlZnVsX3Nlc3Npb24udjMiqQEKD1N0YXRlZnVsU2Vzc2lvbhJBCg1zZXNzaW9uX3N0YXRlGAEgASgLMiouZW52b3kuY29uZmlnLmNvcmUudjMuVHlwZWRFeHRlbnNpb25Db25maWcSDgoGc3RyaWN0GAIgASgIEhMKC3N0YXRfcHJlZml4GAMgASgJEi4KJnN0YXR1c19vbl9zdHJpY3RfZGVzdGluYXRpb25fbm90X2ZvdW5kGAQgASgNIp0BChdTdGF0ZWZ1bFNlc3Npb25QZXJSb3V0ZRIUCghkaXNhYmxlZBgBIAEoCEIASAASXgoQc3RhdGVmdWxfc2Vzc2lvbhgCIAEoCzJCLmVudm95LmV4dGVuc2lvbnMuZmlsdGVycy5odHRwLnN0YXRlZnVsX3Nlc3Npb24udjMuU3RhdGVmdWxTZXNzaW9uSABCDAoIb3ZlcnJpZGUSAGIGcHJvdG8z", [file_envoy_config_core_v3_extension]);
export type StatefulSession = Message<"envoy.extensions.filters.http.stateful_session.v3.StatefulSession"> & {
  sessionState?: TypedExtensionConfig | undefined;
  strict: boolean;
  statPrefix: string;
  statusOnStrictDestinationNotFound: number;
};
export const StatefulSessionSchema: GenMessage<StatefulSession> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_http_stateful_session_v3_stateful_session, 0);
export type StatefulSessionPerRoute = Message<"envoy.extensions.filters.http.stateful_session.v3.StatefulSessionPerRoute"> & {
  override: {
    value: boolean;
    case: "disabled";
  } | {
    value: StatefulSession;
    case: "statefulSession";
  } | { case: undefined; value?: undefined };
};
export const StatefulSessionPerRouteSchema: GenMessage<StatefulSessionPerRoute> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_http_stateful_session_v3_stateful_session, 1);
