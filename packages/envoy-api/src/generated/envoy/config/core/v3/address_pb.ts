// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenEnum, GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { enumDesc, fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { TypedExtensionConfig } from "./extension_pb.ts";
import { file_envoy_config_core_v3_extension } from "./extension_pb.ts";
import type { SocketOption, SocketOptionsOverride } from "./socket_option_pb.ts";
import { file_envoy_config_core_v3_socket_option } from "./socket_option_pb.ts";
import { file_google_protobuf_wrappers } from "@bufbuild/protobuf/wkt";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_config_core_v3_address: GenFile = /*@__PURE__*/
  fileDesc("CiJlbnZveS9jb25maWcvY29yZS92My9hZGRyZXNzLnByb3RvEhRlbnZveS5jb25maWcuY29yZS52MyIoCgRQaXBlEg4KBHBhdGgYASABKAlCABIOCgRtb2RlGAIgASgNQgA6ACJnChRFbnZveUludGVybmFsQWRkcmVzcxIeChRzZXJ2ZXJfbGlzdGVuZXJfbmFtZRgBIAEoCUgAEhMKC2VuZHBvaW50X2lkGAIgASgJQhoKFmFkZHJlc3NfbmFtZV9zcGVjaWZpZXISACKWAgoNU29ja2V0QWRkcmVzcxJACghwcm90b2NvbBgBIAEoDjIsLmVudm95LmNvbmZpZy5jb3JlLnYzLlNvY2tldEFkZHJlc3MuUHJvdG9jb2xCABIRCgdhZGRyZXNzGAIgASgJQgASFgoKcG9ydF92YWx1ZRgDIAEoDUIASAASFAoKbmFtZWRfcG9ydBgEIAEoCUgAEhUKDXJlc29sdmVyX25hbWUYBSABKAkSEwoLaXB2NF9jb21wYXQYBiABKAgSIgoabmV0d29ya19uYW1lc3BhY2VfZmlsZXBhdGgYByABKAkiHAoIUHJvdG9jb2wSBwoDVENQEAASBwoDVURQEAE6AEISCg5wb3J0X3NwZWNpZmllchIAIrgBCgxUY3BLZWVwYWxpdmUSNgoQa2VlcGFsaXZlX3Byb2JlcxgBIAEoCzIcLmdvb2dsZS5wcm90b2J1Zi5VSW50MzJWYWx1ZRI0Cg5rZWVwYWxpdmVfdGltZRgCIAEoCzIcLmdvb2dsZS5wcm90b2J1Zi5VSW50MzJWYWx1ZRI4ChJrZWVwYWxpdmVfaW50ZXJ2YWwYAyABKAsyHC5nb29nbGUucHJvdG9idWYuVUludDMyVmFsdWU6ACKRAQoSRXh0cmFTb3VyY2VBZGRyZXNzEjYKB2FkZHJlc3MYASABKAsyIy5lbnZveS5jb25maWcuY29yZS52My5Tb2NrZXRBZGRyZXNzQgASQwoOc29ja2V0X29wdGlvbnMYAiABKAsyKy5lbnZveS5jb25maWcuY29yZS52My5Tb2NrZXRPcHRpb25zT3ZlcnJpZGUivgMKCkJpbmRDb25maWcSOwoOc291cmNlX2FkZHJlc3MYASABKAsyIy5lbnZveS5jb25maWcuY29yZS52My5Tb2NrZXRBZGRyZXNzEiwKCGZyZWViaW5kGAIgASgLMhouZ29vZ2xlLnByb3RvYnVmLkJvb2xWYWx1ZRI6Cg5zb2NrZXRfb3B0aW9ucxgDIAMoCzIiLmVudm95LmNvbmZpZy5jb3JlLnYzLlNvY2tldE9wdGlvbhJIChZleHRyYV9zb3VyY2VfYWRkcmVzc2VzGAUgAygLMiguZW52b3kuY29uZmlnLmNvcmUudjMuRXh0cmFTb3VyY2VBZGRyZXNzEkwKG2FkZGl0aW9uYWxfc291cmNlX2FkZHJlc3NlcxgEIAMoCzIjLmVudm95LmNvbmZpZy5jb3JlLnYzLlNvY2tldEFkZHJlc3NCAhgBEkoKFmxvY2FsX2FkZHJlc3Nfc2VsZWN0b3IYBiABKAsyKi5lbnZveS5jb25maWcuY29yZS52My5UeXBlZEV4dGVuc2lvbkNvbmZpZxIjCht2YWxpZGF0ZV9uZXR3b3JrX25hbWVzcGFjZXMYByABKAg6ACLRAQoHQWRkcmVzcxI9Cg5zb2NrZXRfYWRkcmVzcxgBIAEoCzIjLmVudm95LmNvbmZpZy5jb3JlLnYzLlNvY2tldEFkZHJlc3NIABIqCgRwaXBlGAIgASgLMhouZW52b3kuY29uZmlnLmNvcmUudjMuUGlwZUgAEkwKFmVudm95X2ludGVybmFsX2FkZHJlc3MYAyABKAsyKi5lbnZveS5jb25maWcuY29yZS52My5FbnZveUludGVybmFsQWRkcmVzc0gAOgBCCwoHYWRkcmVzcxIAIlsKCUNpZHJSYW5nZRIYCg5hZGRyZXNzX3ByZWZpeBgBIAEoCUIAEjIKCnByZWZpeF9sZW4YAiABKAsyHC5nb29nbGUucHJvdG9idWYuVUludDMyVmFsdWVCADoAYgZwcm90bzM", [file_envoy_config_core_v3_extension, file_envoy_config_core_v3_socket_option, file_google_protobuf_wrappers]);
export type Pipe = Message<"envoy.config.core.v3.Pipe"> & {
  path: string;
  mode: number;
};
export const PipeSchema: GenMessage<Pipe> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_address, 0);
export type EnvoyInternalAddress = Message<"envoy.config.core.v3.EnvoyInternalAddress"> & {
  addressNameSpecifier: {
    value: string;
    case: "serverListenerName";
  } | { case: undefined; value?: undefined };
  endpointId: string;
};
export const EnvoyInternalAddressSchema: GenMessage<EnvoyInternalAddress> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_address, 1);
export type SocketAddress = Message<"envoy.config.core.v3.SocketAddress"> & {
  protocol: SocketAddress_Protocol;
  address: string;
  portSpecifier: {
    value: number;
    case: "portValue";
  } | {
    value: string;
    case: "namedPort";
  } | { case: undefined; value?: undefined };
  resolverName: string;
  ipv4Compat: boolean;
  networkNamespaceFilepath: string;
};
export const SocketAddressSchema: GenMessage<SocketAddress> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_address, 2);
export enum SocketAddress_Protocol {
  TCP = 0,
  UDP = 1,
}
export const SocketAddress_ProtocolSchema: GenEnum<SocketAddress_Protocol> = /*@__PURE__*/
  enumDesc(file_envoy_config_core_v3_address, 2, 0);
export type TcpKeepalive = Message<"envoy.config.core.v3.TcpKeepalive"> & {
  keepaliveProbes?: number | undefined;
  keepaliveTime?: number | undefined;
  keepaliveInterval?: number | undefined;
};
export const TcpKeepaliveSchema: GenMessage<TcpKeepalive> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_address, 3);
export type ExtraSourceAddress = Message<"envoy.config.core.v3.ExtraSourceAddress"> & {
  address?: SocketAddress | undefined;
  socketOptions?: SocketOptionsOverride | undefined;
};
export const ExtraSourceAddressSchema: GenMessage<ExtraSourceAddress> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_address, 4);
export type BindConfig = Message<"envoy.config.core.v3.BindConfig"> & {
  sourceAddress?: SocketAddress | undefined;
  freebind?: boolean | undefined;
  socketOptions: SocketOption[];
  extraSourceAddresses: ExtraSourceAddress[];
/** @deprecated */
  additionalSourceAddresses: SocketAddress[];
  localAddressSelector?: TypedExtensionConfig | undefined;
  validateNetworkNamespaces: boolean;
};
export const BindConfigSchema: GenMessage<BindConfig> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_address, 5);
export type Address = Message<"envoy.config.core.v3.Address"> & {
  address: {
    value: SocketAddress;
    case: "socketAddress";
  } | {
    value: Pipe;
    case: "pipe";
  } | {
    value: EnvoyInternalAddress;
    case: "envoyInternalAddress";
  } | { case: undefined; value?: undefined };
};
export const AddressSchema: GenMessage<Address> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_address, 6);
export type CidrRange = Message<"envoy.config.core.v3.CidrRange"> & {
  addressPrefix: string;
  prefixLen?: number | undefined;
};
export const CidrRangeSchema: GenMessage<CidrRange> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_address, 7);
