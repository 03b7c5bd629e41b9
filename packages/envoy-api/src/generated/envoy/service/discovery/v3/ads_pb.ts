// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage, GenService } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc, serviceDesc } from "@bufbuild/protobuf/codegenv2";
import type { DeltaDiscoveryRequestSchema, DeltaDiscoveryResponseSchema, DiscoveryRequestSchema, DiscoveryResponseSchema } from "./discovery_pb.ts";
import { file_envoy_service_discovery_v3_discovery } from "./discovery_pb.ts";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_service_discovery_v3_ads: GenFile = /*@__PURE__*/
  fileDesc("CiRlbnZveS9zZXJ2aWNlL2Rpc2NvdmVyeS92My9hZHMucHJvdG8SGmVudm95LnNlcnZpY2UuZGlzY292ZXJ5LnYzIgwKCEFkc0R1bW15OgAypgIKGkFnZ3JlZ2F0ZWREaXNjb3ZlcnlTZXJ2aWNlEn4KGVN0cmVhbUFnZ3JlZ2F0ZWRSZXNvdXJjZXMSLC5lbnZveS5zZXJ2aWNlLmRpc2NvdmVyeS52My5EaXNjb3ZlcnlSZXF1ZXN0Gi0uZW52b3kuc2VydmljZS5kaXNjb3ZlcnkudjMuRGlzY292ZXJ5UmVzcG9uc2UiACgBMAEShwEKGERlbHRhQWdncmVnYXRlZFJlc291cmNlcxIxLmVudm95LnNlcnZpY2UuZGlzY292ZXJ5LnYzLkRlbHRhRGlzY292ZXJ5UmVxdWVzdBoyLmVudm95LnNlcnZpY2UuZGlzY292ZXJ5LnYzLkRlbHRhRGlzY292ZXJ5UmVzcG9uc2UiACgBMAFiBnByb3RvMw", [file_envoy_service_discovery_v3_discovery]);
export type AdsDummy = Message<"envoy.service.discovery.v3.AdsDummy"> & {
};
export const AdsDummySchema: GenMessage<AdsDummy> = /*@__PURE__*/
  messageDesc(file_envoy_service_discovery_v3_ads, 0);
export const AggregatedDiscoveryService: GenService<{
  streamAggregatedResources: {
    methodKind: "bidi_streaming";
    input: typeof DiscoveryRequestSchema;
    output: typeof DiscoveryResponseSchema;
  },
  deltaAggregatedResources: {
    methodKind: "bidi_streaming";
    input: typeof DeltaDiscoveryRequestSchema;
    output: typeof DeltaDiscoveryResponseSchema;
  },
}> = /*@__PURE__*/
  serviceDesc(file_envoy_service_discovery_v3_ads, 0);
