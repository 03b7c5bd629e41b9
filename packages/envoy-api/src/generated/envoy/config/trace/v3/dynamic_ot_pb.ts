// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import { file_google_protobuf_struct } from "@bufbuild/protobuf/wkt";
import type { JsonObject, Message } from "@bufbuild/protobuf";
export const file_envoy_config_trace_v3_dynamic_ot: GenFile = /*@__PURE__*/
  fileDesc("CiZlbnZveS9jb25maWcvdHJhY2UvdjMvZHluYW1pY19vdC5wcm90bxIVZW52b3kuY29uZmlnLnRyYWNlLnYzIlUKD0R5bmFtaWNPdENvbmZpZxITCgdsaWJyYXJ5GAEgASgJQgIYARIrCgZjb25maWcYAiABKAsyFy5nb29nbGUucHJvdG9idWYuU3RydWN0QgIYAToAYgZwcm90bzM", [file_google_protobuf_struct]);
export type DynamicOtConfig = Message<"envoy.config.trace.v3.DynamicOtConfig"> & {
/** @deprecated */
  library: string;
/** @deprecated */
  config?: JsonObject | undefined;
};
export const DynamicOtConfigSchema: GenMessage<DynamicOtConfig> = /*@__PURE__*/
  messageDesc(file_envoy_config_trace_v3_dynamic_ot, 0);
