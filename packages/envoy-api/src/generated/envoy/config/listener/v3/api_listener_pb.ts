// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { Any } from "@bufbuild/protobuf/wkt";
import { file_google_protobuf_any } from "@bufbuild/protobuf/wkt";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_config_listener_v3_api_listener: GenFile = /*@__PURE__*/
  fileDesc("CitlbnZveS9jb25maWcvbGlzdGVuZXIvdjMvYXBpX2xpc3RlbmVyLnByb3RvEhhlbnZveS5jb25maWcubGlzdGVuZXIudjMiOwoLQXBpTGlzdGVuZXISKgoMYXBpX2xpc3RlbmVyGAEgASgLMhQuZ29vZ2xlLnByb3RvYnVmLkFueToAYgZwcm90bzM", [file_google_protobuf_any]);
export type ApiListener = Message<"envoy.config.listener.v3.ApiListener"> & {
  apiListener?: Any | undefined;
};
export const ApiListenerSchema: GenMessage<ApiListener> = /*@__PURE__*/
  messageDesc(file_envoy_config_listener_v3_api_listener, 0);
