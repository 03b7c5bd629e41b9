// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenEnum, GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { enumDesc, fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import { file_google_protobuf_wrappers } from "@bufbuild/protobuf/wkt";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_extensions_compression_brotli_compressor_v3_brotli: GenFile = /*@__PURE__*/
  fileDesc("Cj5lbnZveS9leHRlbnNpb25zL2NvbXByZXNzaW9uL2Jyb3RsaS9jb21wcmVzc29yL3YzL2Jyb3RsaS5wcm90bxIxZW52b3kuZXh0ZW5zaW9ucy5jb21wcmVzc2lvbi5icm90bGkuY29tcHJlc3Nvci52MyKiAwoGQnJvdGxpEi8KB3F1YWxpdHkYASABKAsyHC5nb29nbGUucHJvdG9idWYuVUludDMyVmFsdWVCABJdCgxlbmNvZGVyX21vZGUYAiABKA4yRS5lbnZveS5leHRlbnNpb25zLmNvbXByZXNzaW9uLmJyb3RsaS5jb21wcmVzc29yLnYzLkJyb3RsaS5FbmNvZGVyTW9kZUIAEjMKC3dpbmRvd19iaXRzGAMgASgLMhwuZ29vZ2xlLnByb3RvYnVmLlVJbnQzMlZhbHVlQgASOAoQaW5wdXRfYmxvY2tfYml0cxgEIAEoCzIcLmdvb2dsZS5wcm90b2J1Zi5VSW50MzJWYWx1ZUIAEjIKCmNodW5rX3NpemUYBSABKAsyHC5nb29nbGUucHJvdG9idWYuVUludDMyVmFsdWVCABIoCiBkaXNhYmxlX2xpdGVyYWxfY29udGV4dF9tb2RlbGluZxgGIAEoCCI7CgtFbmNvZGVyTW9kZRILCgdERUZBVUxUEAASCwoHR0VORVJJQxABEggKBFRFWFQQAhIICgRGT05UEANiBnByb3RvMw", [file_google_protobuf_wrappers]);
export type Brotli = Message<"envoy.extensions.compression.brotli.compressor.v3.Brotli"> & {
  quality?: number | undefined;
  encoderMode: Brotli_EncoderMode;
  windowBits?: number | undefined;
  inputBlockBits?: number | undefined;
  chunkSize?: number | undefined;
  disableLiteralContextModeling: boolean;
};
export const BrotliSchema: GenMessage<Brotli> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_compression_brotli_compressor_v3_brotli, 0);
export enum Brotli_EncoderMode {
  DEFAULT = 0,
  GENERIC = 1,
  TEXT = 2,
  FONT = 3,
}
export const Brotli_EncoderModeSchema: GenEnum<Brotli_EncoderMode> = /*@__PURE__*/
  enumDesc(file_envoy_extensions_compression_brotli_compressor_v3_brotli, 0, 0);
