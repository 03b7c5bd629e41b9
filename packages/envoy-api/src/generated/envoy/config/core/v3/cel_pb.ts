// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_config_core_v3_cel: GenFile = /*@__PURE__*/
  fileDesc("Ch5lbnZveS9jb25maWcvY29yZS92My9jZWwucHJvdG8SFGVudm95LmNvbmZpZy5jb3JlLnYzInYKE0NlbEV4cHJlc3Npb25Db25maWcSIAoYZW5hYmxlX3N0cmluZ19jb252ZXJzaW9uGAEgASgIEhwKFGVuYWJsZV9zdHJpbmdfY29uY2F0GAIgASgIEh8KF2VuYWJsZV9zdHJpbmdfZnVuY3Rpb25zGAMgASgIYgZwcm90bzM");
export type CelExpressionConfig = Message<"envoy.config.core.v3.CelExpressionConfig"> & {
  enableStringConversion: boolean;
  enableStringConcat: boolean;
  enableStringFunctions: boolean;
};
export const CelExpressionConfigSchema: GenMessage<CelExpressionConfig> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_cel, 0);
