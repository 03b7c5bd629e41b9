// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenEnum, GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { enumDesc, fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { DataSource } from "../../core/v3/base_pb.ts";
import { file_envoy_config_core_v3_base } from "../../core/v3/base_pb.ts";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_config_trace_v3_lightstep: GenFile = /*@__PURE__*/
  fileDesc("CiVlbnZveS9jb25maWcvdHJhY2UvdjMvbGlnaHRzdGVwLnByb3RvEhVlbnZveS5jb25maWcudHJhY2UudjMipAIKD0xpZ2h0c3RlcENvbmZpZxIbChFjb2xsZWN0b3JfY2x1c3RlchgBIAEoCUIAEh0KEWFjY2Vzc190b2tlbl9maWxlGAIgASgJQgIYARI2CgxhY2Nlc3NfdG9rZW4YBCABKAsyIC5lbnZveS5jb25maWcuY29yZS52My5EYXRhU291cmNlElMKEXByb3BhZ2F0aW9uX21vZGVzGAMgAygOMjYuZW52b3kuY29uZmlnLnRyYWNlLnYzLkxpZ2h0c3RlcENvbmZpZy5Qcm9wYWdhdGlvbk1vZGVCACJGCg9Qcm9wYWdhdGlvbk1vZGUSCQoFRU5WT1kQABINCglMSUdIVFNURVAQARIGCgJCMxACEhEKDVRSQUNFX0NPTlRFWFQQAzoAYgZwcm90bzM", [file_envoy_config_core_v3_base]);
export type LightstepConfig = Message<"envoy.config.trace.v3.LightstepConfig"> & {
  collectorCluster: string;
/** @deprecated */
  accessTokenFile: string;
  accessToken?: DataSource | undefined;
  propagationModes: LightstepConfig_PropagationMode[];
};
export const LightstepConfigSchema: GenMessage<LightstepConfig> = /*@__PURE__*/
  messageDesc(file_envoy_config_trace_v3_lightstep, 0);
export enum LightstepConfig_PropagationMode {
  ENVOY = 0,
  LIGHTSTEP = 1,
  B3 = 2,
  TRACE_CONTEXT = 3,
}
export const LightstepConfig_PropagationModeSchema: GenEnum<LightstepConfig_PropagationMode> = /*@__PURE__*/
  enumDesc(file_envoy_config_trace_v3_lightstep, 0, 0);
