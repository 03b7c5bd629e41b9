// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { Message } from "@bufbuild/protobuf";
export const file_xds_type_v3_range: GenFile = /*@__PURE__*/
  fileDesc("Chd4ZHMvdHlwZS92My9yYW5nZS5wcm90bxILeGRzLnR5cGUudjMiKAoKSW50NjRSYW5nZRINCgVzdGFydBgBIAEoAxILCgNlbmQYAiABKAMiKAoKSW50MzJSYW5nZRINCgVzdGFydBgBIAEoBRILCgNlbmQYAiABKAUiKQoLRG91YmxlUmFuZ2USDQoFc3RhcnQYASABKAESCwoDZW5kGAIgASgBYgZwcm90bzM");
export type Int64Range = Message<"xds.type.v3.Int64Range"> & {
  start: bigint;
  end: bigint;
};
export const Int64RangeSchema: GenMessage<Int64Range> = /*@__PURE__*/
  messageDesc(file_xds_type_v3_range, 0);
export type Int32Range = Message<"xds.type.v3.Int32Range"> & {
  start: number;
  end: number;
};
export const Int32RangeSchema: GenMessage<Int32Range> = /*@__PURE__*/
  messageDesc(file_xds_type_v3_range, 1);
export type DoubleRange = Message<"xds.type.v3.DoubleRange"> & {
  start: number;
  end: number;
};
export const DoubleRangeSchema: GenMessage<DoubleRange> = /*@__PURE__*/
  messageDesc(file_xds_type_v3_range, 2);
