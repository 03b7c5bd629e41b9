// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_extensions_matching_common_inputs_network_v3_network_inputs: GenFile = /*@__PURE__*/
  fileDesc("CkdlbnZveS9leHRlbnNpb25zL21hdGNoaW5nL2NvbW1vbl9pbnB1dHMvbmV0d29yay92My9uZXR3b3JrX2lucHV0cy5wcm90bxIyZW52b3kuZXh0ZW5zaW9ucy5tYXRjaGluZy5jb21tb25faW5wdXRzLm5ldHdvcmsudjMiFAoSRGVzdGluYXRpb25JUElucHV0IhYKFERlc3RpbmF0aW9uUG9ydElucHV0Ig8KDVNvdXJjZUlQSW5wdXQiEQoPU291cmNlUG9ydElucHV0IhUKE0RpcmVjdFNvdXJjZUlQSW5wdXQiEQoPU291cmNlVHlwZUlucHV0IhEKD1NlcnZlck5hbWVJbnB1dCIYChZUcmFuc3BvcnRQcm90b2NvbElucHV0IhoKGEFwcGxpY2F0aW9uUHJvdG9jb2xJbnB1dCIwChBGaWx0ZXJTdGF0ZUlucHV0Eg0KA2tleRgBIAEoCUIAEg0KBWZpZWxkGAIgASgJIrsBChREeW5hbWljTWV0YWRhdGFJbnB1dBIQCgZmaWx0ZXIYASABKAlCABJkCgRwYXRoGAIgAygLMlQuZW52b3kuZXh0ZW5zaW9ucy5tYXRjaGluZy5jb21tb25faW5wdXRzLm5ldHdvcmsudjMuRHluYW1pY01ldGFkYXRhSW5wdXQuUGF0aFNlZ21lbnRCABorCgtQYXRoU2VnbWVudBIPCgNrZXkYASABKAlCAEgAQgsKB3NlZ21lbnQSACIXChVOZXR3b3JrTmFtZXNwYWNlSW5wdXRiBnByb3RvMw");
export type DestinationIPInput = Message<"envoy.extensions.matching.common_inputs.network.v3.DestinationIPInput"> & {
};
export const DestinationIPInputSchema: GenMessage<DestinationIPInput> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_matching_common_inputs_network_v3_network_inputs, 0);
export type DestinationPortInput = Message<"envoy.extensions.matching.common_inputs.network.v3.DestinationPortInput"> & {
};
export const DestinationPortInputSchema: GenMessage<DestinationPortInput> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_matching_common_inputs_network_v3_network_inputs, 1);
export type SourceIPInput = Message<"envoy.extensions.matching.common_inputs.network.v3.SourceIPInput"> & {
};
export const SourceIPInputSchema: GenMessage<SourceIPInput> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_matching_common_inputs_network_v3_network_inputs, 2);
export type SourcePortInput = Message<"envoy.extensions.matching.common_inputs.network.v3.SourcePortInput"> & {
};
export const SourcePortInputSchema: GenMessage<SourcePortInput> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_matching_common_inputs_network_v3_network_inputs, 3);
export type DirectSourceIPInput = Message<"envoy.extensions.matching.common_inputs.network.v3.DirectSourceIPInput"> & {
};
export const DirectSourceIPInputSchema: GenMessage<DirectSourceIPInput> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_matching_common_inputs_network_v3_network_inputs, 4);
export type SourceTypeInput = Message<"envoy.extensions.matching.common_inputs.network.v3.SourceTypeInput"> & {
};
export const SourceTypeInputSchema: GenMessage<SourceTypeInput> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_matching_common_inputs_network_v3_network_inputs, 5);
export type ServerNameInput = Message<"envoy.extensions.matching.common_inputs.network.v3.ServerNameInput"> & {
};
export const ServerNameInputSchema: GenMessage<ServerNameInput> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_matching_common_inputs_network_v3_network_inputs, 6);
export type TransportProtocolInput = Message<"envoy.extensions.matching.common_inputs.network.v3.TransportProtocolInput"> & {
};
export const TransportProtocolInputSchema: GenMessage<TransportProtocolInput> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_matching_common_inputs_network_v3_network_inputs, 7);
export type ApplicationProtocolInput = Message<"envoy.extensions.matching.common_inputs.network.v3.ApplicationProtocolInput"> & {
};
export const ApplicationProtocolInputSchema: GenMessage<ApplicationProtocolInput> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_matching_common_inputs_network_v3_network_inputs, 8);
export type FilterStateInput = Message<"envoy.extensions.matching.common_inputs.network.v3.FilterStateInput"> & {
  key: string;
  field: string;
};
export const FilterStateInputSchema: GenMessage<FilterStateInput> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_matching_common_inputs_network_v3_network_inputs, 9);
export type DynamicMetadataInput = Message<"envoy.extensions.matching.common_inputs.network.v3.DynamicMetadataInput"> & {
  filter: string;
  path: DynamicMetadataInput_PathSegment[];
};
export const DynamicMetadataInputSchema: GenMessage<DynamicMetadataInput> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_matching_common_inputs_network_v3_network_inputs, 10);
export type DynamicMetadataInput_PathSegment = Message<"envoy.extensions.matching.common_inputs.network.v3.DynamicMetadataInput.PathSegment"> & {
  segment: {
    value: string;
    case: "key";
  } | { case: undefined; value?: undefined };
};
export const DynamicMetadataInput_PathSegmentSchema: GenMessage<DynamicMetadataInput_PathSegment> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_matching_common_inputs_network_v3_network_inputs, 10, 0);
export type NetworkNamespaceInput = Message<"envoy.extensions.matching.common_inputs.network.v3.NetworkNamespaceInput"> & {
};
export const NetworkNamespaceInputSchema: GenMessage<NetworkNamespaceInput> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_matching_common_inputs_network_v3_network_inputs, 11);
