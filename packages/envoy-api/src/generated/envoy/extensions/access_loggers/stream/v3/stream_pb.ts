// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { SubstitutionFormatString } from "../../../../config/core/v3/substitution_format_string_pb.ts";
import { file_envoy_config_core_v3_substitution_format_string } from "../../../../config/core/v3/substitution_format_string_pb.ts";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_extensions_access_loggers_stream_v3_stream: GenFile = /*@__PURE__*/
  fileDesc("CjZlbnZveS9leHRlbnNpb25zL2FjY2Vzc19sb2dnZXJzL3N0cmVhbS92My9zdHJlYW0ucHJvdG8SKWVudm95LmV4dGVuc2lvbnMuYWNjZXNzX2xvZ2dlcnMuc3RyZWFtLnYzIm4KD1N0ZG91dEFjY2Vzc0xvZxJGCgpsb2dfZm9ybWF0GAEgASgLMi4uZW52b3kuY29uZmlnLmNvcmUudjMuU3Vic3RpdHV0aW9uRm9ybWF0U3RyaW5nQgBIAEITChFhY2Nlc3NfbG9nX2Zvcm1hdCJuCg9TdGRlcnJBY2Nlc3NMb2cSRgoKbG9nX2Zvcm1hdBgBIAEoCzIuLmVudm95LmNvbmZpZy5jb3JlLnYzLlN1YnN0aXR1dGlvbkZvcm1hdFN0cmluZ0IASABCEwoRYWNjZXNzX2xvZ19mb3JtYXRiBnByb3RvMw", [file_envoy_config_core_v3_substitution_format_string]);
export type StdoutAccessLog = Message<"envoy.extensions.access_loggers.stream.v3.StdoutAccessLog"> & {
  accessLogFormat: {
    value: SubstitutionFormatString;
    case: "logFormat";
  } | { case: undefined; value?: undefined };
};
export const StdoutAccessLogSchema: GenMessage<StdoutAccessLog> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_access_loggers_stream_v3_stream, 0);
export type StderrAccessLog = Message<"envoy.extensions.access_loggers.stream.v3.StderrAccessLog"> & {
  accessLogFormat: {
    value: SubstitutionFormatString;
    case: "logFormat";
  } | { case: undefined; value?: undefined };
};
export const StderrAccessLogSchema: GenMessage<StderrAccessLog> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_access_loggers_stream_v3_stream, 1);
