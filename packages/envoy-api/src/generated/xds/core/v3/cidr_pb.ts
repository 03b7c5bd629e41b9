// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import { file_google_protobuf_wrappers } from "@bufbuild/protobuf/wkt";
import type { Message } from "@bufbuild/protobuf";
export const file_xds_core_v3_cidr: GenFile = /*@__PURE__*/
  fileDesc("ChZ4ZHMvY29yZS92My9jaWRyLnByb3RvEgt4ZHMuY29yZS52MyJZCglDaWRyUmFuZ2USGAoOYWRkcmVzc19wcmVmaXgYASABKAlCABIyCgpwcmVmaXhfbGVuGAIgASgLMhwuZ29vZ2xlLnByb3RvYnVmLlVJbnQzMlZhbHVlQgBiBnByb3RvMw", [file_google_protobuf_wrappers]);
export type CidrRange = Message<"xds.core.v3.CidrRange"> & {
  addressPrefix: string;
  prefixLen?: number | undefined;
};
export const CidrRangeSchema: GenMessage<CidrRange> = /*@__PURE__*/
  messageDesc(file_xds_core_v3_cidr, 0);
