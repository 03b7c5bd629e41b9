// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { Any } from "@bufbuild/protobuf/wkt";
import { file_google_protobuf_any } from "@bufbuild/protobuf/wkt";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_config_trace_v3_http_tracer: GenFile = /*@__PURE__*/
  fileDesc("CidlbnZveS9jb25maWcvdHJhY2UvdjMvaHR0cF90cmFjZXIucHJvdG8SFWVudm95LmNvbmZpZy50cmFjZS52MyKjAQoHVHJhY2luZxIxCgRodHRwGAEgASgLMiMuZW52b3kuY29uZmlnLnRyYWNlLnYzLlRyYWNpbmcuSHR0cBpjCgRIdHRwEg4KBG5hbWUYASABKAlCABIsCgx0eXBlZF9jb25maWcYAyABKAsyFC5nb29nbGUucHJvdG9idWYuQW55SAA6AEINCgtjb25maWdfdHlwZUoECAIQA1IGY29uZmlnOgBiBnByb3RvMw", [file_google_protobuf_any]);
export type Tracing = Message<"envoy.config.trace.v3.Tracing"> & {
  http?: Tracing_Http | undefined;
};
export const TracingSchema: GenMessage<Tracing> = /*@__PURE__*/
  messageDesc(file_envoy_config_trace_v3_http_tracer, 0);
export type Tracing_Http = Message<"envoy.config.trace.v3.Tracing.Http"> & {
  name: string;
  configType: {
    value: Any;
    case: "typedConfig";
  } | { case: undefined; value?: undefined };
};
export const Tracing_HttpSchema: GenMessage<Tracing_Http> = /*@__PURE__*/
  messageDesc(file_envoy_config_trace_v3_http_tracer, 0, 0);
