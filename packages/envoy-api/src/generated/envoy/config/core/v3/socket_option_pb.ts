// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenEnum, GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { enumDesc, fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_config_core_v3_socket_option: GenFile = /*@__PURE__*/
  fileDesc("CihlbnZveS9jb25maWcvY29yZS92My9zb2NrZXRfb3B0aW9uLnByb3RvEhRlbnZveS5jb25maWcuY29yZS52MyKoBQoMU29ja2V0T3B0aW9uEhMKC2Rlc2NyaXB0aW9uGAEgASgJEg0KBWxldmVsGAIgASgDEgwKBG5hbWUYAyABKAMSEwoJaW50X3ZhbHVlGAQgASgDSAASEwoJYnVmX3ZhbHVlGAUgASgMSAASPwoFc3RhdGUYBiABKA4yLi5lbnZveS5jb25maWcuY29yZS52My5Tb2NrZXRPcHRpb24uU29ja2V0U3RhdGVCABI7CgR0eXBlGAcgASgLMi0uZW52b3kuY29uZmlnLmNvcmUudjMuU29ja2V0T3B0aW9uLlNvY2tldFR5cGUSRgoKaXBfdmVyc2lvbhgIIAEoDjIyLmVudm95LmNvbmZpZy5jb3JlLnYzLlNvY2tldE9wdGlvbi5Tb2NrZXRJcFZlcnNpb24asgEKClNvY2tldFR5cGUSRAoGc3RyZWFtGAEgASgLMjQuZW52b3kuY29uZmlnLmNvcmUudjMuU29ja2V0T3B0aW9uLlNvY2tldFR5cGUuU3RyZWFtEkgKCGRhdGFncmFtGAIgASgLMjYuZW52b3kuY29uZmlnLmNvcmUudjMuU29ja2V0T3B0aW9uLlNvY2tldFR5cGUuRGF0YWdyYW0aCAoGU3RyZWFtGgoKCERhdGFncmFtIkYKC1NvY2tldFN0YXRlEhEKDVNUQVRFX1BSRUJJTkQQABIPCgtTVEFURV9CT1VORBABEhMKD1NUQVRFX0xJU1RFTklORxACImwKD1NvY2tldElwVmVyc2lvbhIhCh1TT0NLRVRfSVBfVkVSU0lPTl9VTlNQRUNJRklFRBAAEhoKFlNPQ0tFVF9JUF9WRVJTSU9OX0lQVjQQARIaChZTT0NLRVRfSVBfVkVSU0lPTl9JUFY2EAI6AEIJCgV2YWx1ZRIAIlMKFVNvY2tldE9wdGlvbnNPdmVycmlkZRI6Cg5zb2NrZXRfb3B0aW9ucxgBIAMoCzIiLmVudm95LmNvbmZpZy5jb3JlLnYzLlNvY2tldE9wdGlvbmIGcHJvdG8z");
export type SocketOption = Message<"envoy.config.core.v3.SocketOption"> & {
  description: string;
  level: bigint;
  name: bigint;
  value: {
    value: bigint;
    case: "intValue";
  } | {
    value: Uint8Array;
    case: "bufValue";
  } | { case: undefined; value?: undefined };
  state: SocketOption_SocketState;
  type?: SocketOption_SocketType | undefined;
  ipVersion: SocketOption_SocketIpVersion;
};
export const SocketOptionSchema: GenMessage<SocketOption> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_socket_option, 0);
export type SocketOption_SocketType = Message<"envoy.config.core.v3.SocketOption.SocketType"> & {
  stream?: SocketOption_SocketType_Stream | undefined;
  datagram?: SocketOption_SocketType_Datagram | undefined;
};
export const SocketOption_SocketTypeSchema: GenMessage<SocketOption_SocketType> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_socket_option, 0, 0);
export type SocketOption_SocketType_Stream = Message<"envoy.config.core.v3.SocketOption.SocketType.Stream"> & {
};
export const SocketOption_SocketType_StreamSchema: GenMessage<SocketOption_SocketType_Stream> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_socket_option, 0, 0, 0);
export type SocketOption_SocketType_Datagram = Message<"envoy.config.core.v3.SocketOption.SocketType.Datagram"> & {
};
export const SocketOption_SocketType_DatagramSchema: GenMessage<SocketOption_SocketType_Datagram> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_socket_option, 0, 0, 1);
export enum SocketOption_SocketState {
  STATE_PREBIND = 0,
  STATE_BOUND = 1,
  STATE_LISTENING = 2,
}
export const SocketOption_SocketStateSchema: GenEnum<SocketOption_SocketState> = /*@__PURE__*/
  enumDesc(file_envoy_config_core_v3_socket_option, 0, 0);
export enum SocketOption_SocketIpVersion {
  UNSPECIFIED = 0,
  IPV4 = 1,
  IPV6 = 2,
}
export const SocketOption_SocketIpVersionSchema: GenEnum<SocketOption_SocketIpVersion> = /*@__PURE__*/
  enumDesc(file_envoy_config_core_v3_socket_option, 0, 1);
export type SocketOptionsOverride = Message<"envoy.config.core.v3.SocketOptionsOverride"> & {
  socketOptions: SocketOption[];
};
export const SocketOptionsOverrideSchema: GenMessage<SocketOptionsOverride> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_socket_option, 1);
