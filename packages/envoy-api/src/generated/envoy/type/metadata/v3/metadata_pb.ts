// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_type_metadata_v3_metadata: GenFile = /*@__PURE__*/
  fileDesc("CiVlbnZveS90eXBlL21ldGFkYXRhL3YzL21ldGFkYXRhLnByb3RvEhZlbnZveS50eXBlLm1ldGFkYXRhLnYzIp8BCgtNZXRhZGF0YUtleRINCgNrZXkYASABKAlCABI/CgRwYXRoGAIgAygLMi8uZW52b3kudHlwZS5tZXRhZGF0YS52My5NZXRhZGF0YUtleS5QYXRoU2VnbWVudEIAGj4KC1BhdGhTZWdtZW50Eg8KA2tleRgBIAEoCUIASAASDwoFaW5kZXgYAiABKA1IADoAQgsKB3NlZ21lbnQSADoAIsMCCgxNZXRhZGF0YUtpbmQSPwoHcmVxdWVzdBgBIAEoCzIsLmVudm95LnR5cGUubWV0YWRhdGEudjMuTWV0YWRhdGFLaW5kLlJlcXVlc3RIABI7CgVyb3V0ZRgCIAEoCzIqLmVudm95LnR5cGUubWV0YWRhdGEudjMuTWV0YWRhdGFLaW5kLlJvdXRlSAASPwoHY2x1c3RlchgDIAEoCzIsLmVudm95LnR5cGUubWV0YWRhdGEudjMuTWV0YWRhdGFLaW5kLkNsdXN0ZXJIABI5CgRob3N0GAQgASgLMikuZW52b3kudHlwZS5tZXRhZGF0YS52My5NZXRhZGF0YUtpbmQuSG9zdEgAGgsKB1JlcXVlc3Q6ABoJCgVSb3V0ZToAGgsKB0NsdXN0ZXI6ABoICgRIb3N0OgA6AEIICgRraW5kEgBiBnByb3RvMw");
export type MetadataKey = Message<"envoy.type.metadata.v3.MetadataKey"> & {
  key: string;
  path: MetadataKey_PathSegment[];
};
export const MetadataKeySchema: GenMessage<MetadataKey> = /*@__PURE__*/
  messageDesc(file_envoy_type_metadata_v3_metadata, 0);
export type MetadataKey_PathSegment = Message<"envoy.type.metadata.v3.MetadataKey.PathSegment"> & {
  segment: {
    value: string;
    case: "key";
  } | {
    value: number;
    case: "index";
  } | { case: undefined; value?: undefined };
};
export const MetadataKey_PathSegmentSchema: GenMessage<MetadataKey_PathSegment> = /*@__PURE__*/
  messageDesc(file_envoy_type_metadata_v3_metadata, 0, 0);
export type MetadataKind = Message<"envoy.type.metadata.v3.MetadataKind"> & {
  kind: {
    value: MetadataKind_Request;
    case: "request";
  } | {
    value: MetadataKind_Route;
    case: "route";
  } | {
    value: MetadataKind_Cluster;
    case: "cluster";
  } | {
    value: MetadataKind_Host;
    case: "host";
  } | { case: undefined; value?: undefined };
};
export const MetadataKindSchema: GenMessage<MetadataKind> = /*@__PURE__*/
  messageDesc(file_envoy_type_metadata_v3_metadata, 1);
export type MetadataKind_Request = Message<"envoy.type.metadata.v3.MetadataKind.Request"> & {
};
export const MetadataKind_RequestSchema: GenMessage<MetadataKind_Request> = /*@__PURE__*/
  messageDesc(file_envoy_type_metadata_v3_metadata, 1, 0);
export type MetadataKind_Route = Message<"envoy.type.metadata.v3.MetadataKind.Route"> & {
};
export const MetadataKind_RouteSchema: GenMessage<MetadataKind_Route> = /*@__PURE__*/
  messageDesc(file_envoy_type_metadata_v3_metadata, 1, 1);
export type MetadataKind_Cluster = Message<"envoy.type.metadata.v3.MetadataKind.Cluster"> & {
};
export const MetadataKind_ClusterSchema: GenMessage<MetadataKind_Cluster> = /*@__PURE__*/
  messageDesc(file_envoy_type_metadata_v3_metadata, 1, 2);
export type MetadataKind_Host = Message<"envoy.type.metadata.v3.MetadataKind.Host"> & {
};
export const MetadataKind_HostSchema: GenMessage<MetadataKind_Host> = /*@__PURE__*/
  messageDesc(file_envoy_type_metadata_v3_metadata, 1, 3);
