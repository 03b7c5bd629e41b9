// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { Message } from "@bufbuild/protobuf";
export const file_xds_core_v3_authority: GenFile = /*@__PURE__*/
  fileDesc("Cht4ZHMvY29yZS92My9hdXRob3JpdHkucHJvdG8SC3hkcy5jb3JlLnYzIhsKCUF1dGhvcml0eRIOCgRuYW1lGAEgASgJQgBiBnByb3RvMw");
export type Authority = Message<"xds.core.v3.Authority"> & {
  name: string;
};
export const AuthoritySchema: GenMessage<Authority> = /*@__PURE__*/
  messageDesc(file_xds_core_v3_authority, 0);
