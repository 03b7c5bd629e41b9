// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { Address } from "./address_pb.ts";
import { file_envoy_config_core_v3_address } from "./address_pb.ts";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_config_core_v3_resolver: GenFile = /*@__PURE__*/
  fileDesc("CiNlbnZveS9jb25maWcvY29yZS92My9yZXNvbHZlci5wcm90bxIUZW52b3kuY29uZmlnLmNvcmUudjMiVwoSRG5zUmVzb2x2ZXJPcHRpb25zEh8KF3VzZV90Y3BfZm9yX2Ruc19sb29rdXBzGAEgASgIEiAKGG5vX2RlZmF1bHRfc2VhcmNoX2RvbWFpbhgCIAEoCCKRAQoTRG5zUmVzb2x1dGlvbkNvbmZpZxIyCglyZXNvbHZlcnMYASADKAsyHS5lbnZveS5jb25maWcuY29yZS52My5BZGRyZXNzQgASRgoUZG5zX3Jlc29sdmVyX29wdGlvbnMYAiABKAsyKC5lbnZveS5jb25maWcuY29yZS52My5EbnNSZXNvbHZlck9wdGlvbnNiBnByb3RvMw", [file_envoy_config_core_v3_address]);
export type DnsResolverOptions = Message<"envoy.config.core.v3.DnsResolverOptions"> & {
  useTcpForDnsLookups: boolean;
  noDefaultSearchDomain: boolean;
};
export const DnsResolverOptionsSchema: GenMessage<DnsResolverOptions> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_resolver, 0);
export type DnsResolutionConfig = Message<"envoy.config.core.v3.DnsResolutionConfig"> & {
  resolvers: Address[];
  dnsResolverOptions?: DnsResolverOptions | undefined;
};
export const DnsResolutionConfigSchema: GenMessage<DnsResolutionConfig> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_resolver, 1);
