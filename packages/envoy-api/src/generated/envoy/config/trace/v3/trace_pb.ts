// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile } from "@bufbuild/protobuf/codegenv2";
import { fileDesc } from "@bufbuild/protobuf/codegenv2";
import { file_envoy_config_trace_v3_datadog } from "./datadog_pb.ts";
import { file_envoy_config_trace_v3_dynamic_ot } from "./dynamic_ot_pb.ts";
import { file_envoy_config_trace_v3_http_tracer } from "./http_tracer_pb.ts";
import { file_envoy_config_trace_v3_lightstep } from "./lightstep_pb.ts";
import { file_envoy_config_trace_v3_opentelemetry } from "./opentelemetry_pb.ts";
import { file_envoy_config_trace_v3_service } from "./service_pb.ts";
import { file_envoy_config_trace_v3_zipkin } from "./zipkin_pb.ts";
export const file_envoy_config_trace_v3_trace: GenFile = /*@__PURE__*/
  fileDesc("CiFlbnZveS9jb25maWcvdHJhY2UvdjMvdHJhY2UucHJvdG8SFWVudm95LmNvbmZpZy50cmFjZS52M1AAUAFQAlADUARQBVAGYgZwcm90bzM", [file_envoy_config_trace_v3_datadog, file_envoy_config_trace_v3_dynamic_ot, file_envoy_config_trace_v3_http_tracer, file_envoy_config_trace_v3_lightstep, file_envoy_config_trace_v3_opentelemetry, file_envoy_config_trace_v3_service, file_envoy_config_trace_v3_zipkin]);
