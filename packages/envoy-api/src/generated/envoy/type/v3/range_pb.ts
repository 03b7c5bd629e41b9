// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_type_v3_range: GenFile = /*@__PURE__*/
  fileDesc("ChllbnZveS90eXBlL3YzL3JhbmdlLnByb3RvEg1lbnZveS50eXBlLnYzIioKCkludDY0UmFuZ2USDQoFc3RhcnQYASABKAMSCwoDZW5kGAIgASgDOgAiKgoKSW50MzJSYW5nZRINCgVzdGFydBgBIAEoBRILCgNlbmQYAiABKAU6ACIrCgtEb3VibGVSYW5nZRINCgVzdGFydBgBIAEoARILCgNlbmQYAiABKAE6AGIGcHJvdG8z");
export type Int64Range = Message<"envoy.type.v3.Int64Range"> & {
  start: bigint;
  end: bigint;
};
export const Int64RangeSchema: GenMessage<Int64Range> = /*@__PURE__*/
  messageDesc(file_envoy_type_v3_range, 0);
export type Int32Range = Message<"envoy.type.v3.Int32Range"> & {
  start: number;
  end: number;
};
export const Int32RangeSchema: GenMessage<Int32Range> = /*@__PURE__*/
  messageDesc(file_envoy_type_v3_range, 1);
export type DoubleRange = Message<"envoy.type.v3.DoubleRange"> & {
  start: number;
  end: number;
};
export const DoubleRangeSchema: GenMessage<DoubleRange> = /*@__PURE__*/
  messageDesc(file_envoy_type_v3_range, 2);
