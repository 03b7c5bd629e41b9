// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenEnum, GenFile } from "@bufbuild/protobuf/codegenv2";
import { enumDesc, fileDesc } from "@bufbuild/protobuf/codegenv2";
export const file_envoy_type_v3_http: GenFile = /*@__PURE__*/
  fileDesc("ChhlbnZveS90eXBlL3YzL2h0dHAucHJvdG8SDWVudm95LnR5cGUudjMqMgoPQ29kZWNDbGllbnRUeXBlEgkKBUhUVFAxEAASCQoFSFRUUDIQARIJCgVIVFRQMxACYgZwcm90bzM");
export enum CodecClientType {
  HTTP1 = 0,
  HTTP2 = 1,
  HTTP3 = 2,
}
export const CodecClientTypeSchema: GenEnum<CodecClientType> = /*@__PURE__*/
  enumDesc(file_envoy_type_v3_http, 0);
