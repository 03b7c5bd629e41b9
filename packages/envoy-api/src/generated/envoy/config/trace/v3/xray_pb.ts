// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { SocketAddress } from "../../core/v3/address_pb.ts";
import { file_envoy_config_core_v3_address } from "../../core/v3/address_pb.ts";
import type { DataSource } from "../../core/v3/base_pb.ts";
import { file_envoy_config_core_v3_base } from "../../core/v3/base_pb.ts";
import { file_google_protobuf_struct } from "@bufbuild/protobuf/wkt";
import type { JsonObject, Message } from "@bufbuild/protobuf";
export const file_envoy_config_trace_v3_xray: GenFile = /*@__PURE__*/
  fileDesc("CiBlbnZveS9jb25maWcvdHJhY2UvdjMveHJheS5wcm90bxIVZW52b3kuY29uZmlnLnRyYWNlLnYzIrYCCgpYUmF5Q29uZmlnEjwKD2RhZW1vbl9lbmRwb2ludBgBIAEoCzIjLmVudm95LmNvbmZpZy5jb3JlLnYzLlNvY2tldEFkZHJlc3MSFgoMc2VnbWVudF9uYW1lGAIgASgJQgASQAoWc2FtcGxpbmdfcnVsZV9tYW5pZmVzdBgDIAEoCzIgLmVudm95LmNvbmZpZy5jb3JlLnYzLkRhdGFTb3VyY2USRwoOc2VnbWVudF9maWVsZHMYBCABKAsyLy5lbnZveS5jb25maWcudHJhY2UudjMuWFJheUNvbmZpZy5TZWdtZW50RmllbGRzGkUKDVNlZ21lbnRGaWVsZHMSDgoGb3JpZ2luGAEgASgJEiQKA2F3cxgCIAEoCzIXLmdvb2dsZS5wcm90b2J1Zi5TdHJ1Y3Q6AGIGcHJvdG8z", [file_envoy_config_core_v3_address, file_envoy_config_core_v3_base, file_google_protobuf_struct]);
export type XRayConfig = Message<"envoy.config.trace.v3.XRayConfig"> & {
  daemonEndpoint?: SocketAddress | undefined;
  segmentName: string;
  samplingRuleManifest?: DataSource | undefined;
  segmentFields?: XRayConfig_SegmentFields | undefined;
};
export const XRayConfigSchema: GenMessage<XRayConfig> = /*@__PURE__*/
  messageDesc(file_envoy_config_trace_v3_xray, 0);
export type XRayConfig_SegmentFields = Message<"envoy.config.trace.v3.XRayConfig.SegmentFields"> & {
  origin: string;
  aws?: JsonObject | undefined;
};
export const XRayConfig_SegmentFieldsSchema: GenMessage<XRayConfig_SegmentFields> = /*@__PURE__*/
  messageDesc(file_envoy_config_trace_v3_xray, 0, 0);
