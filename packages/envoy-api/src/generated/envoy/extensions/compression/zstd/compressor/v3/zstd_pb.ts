// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenEnum, GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { enumDesc, fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { DataSource } from "../../../../../config/core/v3/base_pb.ts";
import { file_envoy_config_core_v3_base } from "../../../../../config/core/v3/base_pb.ts";
import { file_google_protobuf_wrappers } from "@bufbuild/protobuf/wkt";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_extensions_compression_zstd_compressor_v3_zstd: GenFile = /*@__PURE__*/
  fileDesc("CjplbnZveS9leHRlbnNpb25zL2NvbXByZXNzaW9uL3pzdGQvY29tcHJlc3Nvci92My96c3RkLnByb3RvEi9lbnZveS5leHRlbnNpb25zLmNvbXByZXNzaW9uLnpzdGQuY29tcHJlc3Nvci52MyKZAwoEWnN0ZBI3ChFjb21wcmVzc2lvbl9sZXZlbBgBIAEoCzIcLmdvb2dsZS5wcm90b2J1Zi5VSW50MzJWYWx1ZRIXCg9lbmFibGVfY2hlY2tzdW0YAiABKAgSUgoIc3RyYXRlZ3kYAyABKA4yPi5lbnZveS5leHRlbnNpb25zLmNvbXByZXNzaW9uLnpzdGQuY29tcHJlc3Nvci52My5ac3RkLlN0cmF0ZWd5QgASNAoKZGljdGlvbmFyeRgEIAEoCzIgLmVudm95LmNvbmZpZy5jb3JlLnYzLkRhdGFTb3VyY2USMgoKY2h1bmtfc2l6ZRgFIAEoCzIcLmdvb2dsZS5wcm90b2J1Zi5VSW50MzJWYWx1ZUIAIoABCghTdHJhdGVneRILCgdERUZBVUxUEAASCAoERkFTVBABEgkKBURGQVNUEAISCgoGR1JFRURZEAMSCAoETEFaWRAEEgkKBUxBWlkyEAUSCwoHQlRMQVpZMhAGEgkKBUJUT1BUEAcSCwoHQlRVTFRSQRAIEgwKCEJUVUxUUkEyEAliBnByb3RvMw", [file_envoy_config_core_v3_base, file_google_protobuf_wrappers]);
export type Zstd = Message<"envoy.extensions.compression.zstd.compressor.v3.Zstd"> & {
  compressionLevel?: number | undefined;
  enableChecksum: boolean;
  strategy: Zstd_Strategy;
  dictionary?: DataSource | undefined;
  chunkSize?: number | undefined;
};
export const ZstdSchema: GenMessage<Zstd> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_compression_zstd_compressor_v3_zstd, 0);
export enum Zstd_Strategy {
  DEFAULT = 0,
  FAST = 1,
  DFAST = 2,
  GREEDY = 3,
  LAZY = 4,
  LAZY2 = 5,
  BTLAZY2 = 6,
  BTOPT = 7,
  BTULTRA = 8,
  BTULTRA2 = 9,
}
export const Zstd_StrategySchema: GenEnum<Zstd_Strategy> = /*@__PURE__*/
  enumDesc(file_envoy_extensions_compression_zstd_compressor_v3_zstd, 0, 0);
