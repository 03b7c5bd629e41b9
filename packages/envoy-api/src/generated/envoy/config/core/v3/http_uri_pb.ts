// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { Duration } from "@bufbuild/protobuf/wkt";
import { file_google_protobuf_duration } from "@bufbuild/protobuf/wkt";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_config_core_v3_http_uri: GenFile = /*@__PURE__*/
  fileDesc("CiNlbnZveS9jb25maWcvY29yZS92My9odHRwX3VyaS5wcm90bxIUZW52b3kuY29uZmlnLmNvcmUudjMidQoHSHR0cFVyaRINCgN1cmkYASABKAlCABITCgdjbHVzdGVyGAIgASgJQgBIABIsCgd0aW1lb3V0GAMgASgLMhkuZ29vZ2xlLnByb3RvYnVmLkR1cmF0aW9uQgA6AEIWChJodHRwX3Vwc3RyZWFtX3R5cGUSAGIGcHJvdG8z", [file_google_protobuf_duration]);
export type HttpUri = Message<"envoy.config.core.v3.HttpUri"> & {
  uri: string;
  httpUpstreamType: {
    value: string;
    case: "cluster";
  } | { case: undefined; value?: undefined };
  timeout?: Duration | undefined;
};
export const HttpUriSchema: GenMessage<HttpUri> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_http_uri, 0);
