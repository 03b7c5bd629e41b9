// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import { file_google_protobuf_wrappers } from "@bufbuild/protobuf/wkt";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_extensions_filters_http_buffer_v3_buffer: GenFile = /*@__PURE__*/
  fileDesc("CjRlbnZveS9leHRlbnNpb25zL2ZpbHRlcnMvaHR0cC9idWZmZXIvdjMvYnVmZmVyLnByb3RvEidlbnZveS5leHRlbnNpb25zLmZpbHRlcnMuaHR0cC5idWZmZXIudjMiSwoGQnVmZmVyEjkKEW1heF9yZXF1ZXN0X2J5dGVzGAEgASgLMhwuZ29vZ2xlLnByb3RvYnVmLlVJbnQzMlZhbHVlQgA6AEoECAIQAyJ7Cg5CdWZmZXJQZXJSb3V0ZRIUCghkaXNhYmxlZBgBIAEoCEIASAASQwoGYnVmZmVyGAIgASgLMi8uZW52b3kuZXh0ZW5zaW9ucy5maWx0ZXJzLmh0dHAuYnVmZmVyLnYzLkJ1ZmZlckIASAA6AEIMCghvdmVycmlkZRIAYgZwcm90bzM", [file_google_protobuf_wrappers]);
export type Buffer = Message<"envoy.extensions.filters.http.buffer.v3.Buffer"> & {
  maxRequestBytes?: number | undefined;
};
export const BufferSchema: GenMessage<Buffer> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_http_buffer_v3_buffer, 0);
export type BufferPerRoute = Message<"envoy.extensions.filters.http.buffer.v3.BufferPerRoute"> & {
  override: {
    value: boolean;
    case: "disabled";
  } | {
    value: Buffer;
    case: "buffer";
  } | { case: undefined; value?: undefined };
};
export const BufferPerRouteSchema: GenMessage<BufferPerRoute> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_http_buffer_v3_buffer, 1);
