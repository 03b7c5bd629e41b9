// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenEnum, GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { enumDesc, fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import { file_google_protobuf_wrappers } from "@bufbuild/protobuf/wkt";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_extensions_compression_gzip_compressor_v3_gzip: GenFile = /*@__PURE__*/
  fileDesc("CjplbnZveS9leHRlbnNpb25zL2NvbXByZXNzaW9uL2d6aXAvY29tcHJlc3Nvci92My9nemlwLnByb3RvEi9lbnZveS5leHRlbnNpb25zLmNvbXByZXNzaW9uLmd6aXAuY29tcHJlc3Nvci52MyKPBgoER3ppcBI0CgxtZW1vcnlfbGV2ZWwYASABKAsyHC5nb29nbGUucHJvdG9idWYuVUludDMyVmFsdWVCABJjChFjb21wcmVzc2lvbl9sZXZlbBgCIAEoDjJGLmVudm95LmV4dGVuc2lvbnMuY29tcHJlc3Npb24uZ3ppcC5jb21wcmVzc29yLnYzLkd6aXAuQ29tcHJlc3Npb25MZXZlbEIAEmkKFGNvbXByZXNzaW9uX3N0cmF0ZWd5GAMgASgOMkkuZW52b3kuZXh0ZW5zaW9ucy5jb21wcmVzc2lvbi5nemlwLmNvbXByZXNzb3IudjMuR3ppcC5Db21wcmVzc2lvblN0cmF0ZWd5QgASMwoLd2luZG93X2JpdHMYBCABKAsyHC5nb29nbGUucHJvdG9idWYuVUludDMyVmFsdWVCABIyCgpjaHVua19zaXplGAUgASgLMhwuZ29vZ2xlLnByb3RvYnVmLlVJbnQzMlZhbHVlQgAiXwoTQ29tcHJlc3Npb25TdHJhdGVneRIUChBERUZBVUxUX1NUUkFURUdZEAASDAoIRklMVEVSRUQQARIQCgxIVUZGTUFOX09OTFkQAhIHCgNSTEUQAxIJCgVGSVhFRBAEIrYCChBDb21wcmVzc2lvbkxldmVsEhcKE0RFRkFVTFRfQ09NUFJFU1NJT04QABIOCgpCRVNUX1NQRUVEEAESFwoTQ09NUFJFU1NJT05fTEVWRUxfMRABEhcKE0NPTVBSRVNTSU9OX0xFVkVMXzIQAhIXChNDT01QUkVTU0lPTl9MRVZFTF8zEAMSFwoTQ09NUFJFU1NJT05fTEVWRUxfNBAEEhcKE0NPTVBSRVNTSU9OX0xFVkVMXzUQBRIXChNDT01QUkVTU0lPTl9MRVZFTF82EAYSFwoTQ09NUFJFU1NJT05fTEVWRUxfNxAHEhcKE0NPTVBSRVNTSU9OX0xFVkVMXzgQCBIXChNDT01QUkVTU0lPTl9MRVZFTF85EAkSFAoQQkVTVF9DT01QUkVTU0lPThAJGgIQAWIGcHJvdG8z", [file_google_protobuf_wrappers]);
export type Gzip = Message<"envoy.extensions.compression.gzip.compressor.v3.Gzip"> & {
  memoryLevel?: number | undefined;
  compressionLevel: Gzip_CompressionLevel;
  compressionStrategy: Gzip_CompressionStrategy;
  windowBits?: number | undefined;
  chunkSize?: number | undefined;
};
export const GzipSchema: GenMessage<Gzip> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_compression_gzip_compressor_v3_gzip, 0);
export enum Gzip_CompressionStrategy {
  DEFAULT_STRATEGY = 0,
  FILTERED = 1,
  HUFFMAN_ONLY = 2,
  RLE = 3,
  FIXED = 4,
}
export const Gzip_CompressionStrategySchema: GenEnum<Gzip_CompressionStrategy> = /*@__PURE__*/
  enumDesc(file_envoy_extensions_compression_gzip_compressor_v3_gzip, 0, 0);
export enum Gzip_CompressionLevel {
  DEFAULT_COMPRESSION = 0,
  BEST_SPEED = 1,
  COMPRESSION_LEVEL_1 = 1,
  COMPRESSION_LEVEL_2 = 2,
  COMPRESSION_LEVEL_3 = 3,
  COMPRESSION_LEVEL_4 = 4,
  COMPRESSION_LEVEL_5 = 5,
  COMPRESSION_LEVEL_6 = 6,
  COMPRESSION_LEVEL_7 = 7,
  COMPRESSION_LEVEL_8 = 8,
  COMPRESSION_LEVEL_9 = 9,
  BEST_COMPRESSION = 9,
}
export const Gzip_CompressionLevelSchema: GenEnum<Gzip_CompressionLevel> = /*@__PURE__*/
  enumDesc(file_envoy_extensions_compression_gzip_compressor_v3_gzip, 0, 1);
