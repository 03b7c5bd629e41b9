// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { Duration } from "@bufbuild/protobuf/wkt";
import { file_google_protobuf_duration, file_google_protobuf_wrappers } from "@bufbuild/protobuf/wkt";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_type_v3_token_bucket: GenFile = /*@__PURE__*/
  fileDesc("CiBlbnZveS90eXBlL3YzL3Rva2VuX2J1Y2tldC5wcm90bxINZW52b3kudHlwZS52MyKSAQoLVG9rZW5CdWNrZXQSFAoKbWF4X3Rva2VucxgBIAEoDUIAEjcKD3Rva2Vuc19wZXJfZmlsbBgCIAEoCzIcLmdvb2dsZS5wcm90b2J1Zi5VSW50MzJWYWx1ZUIAEjIKDWZpbGxfaW50ZXJ2YWwYAyABKAsyGS5nb29nbGUucHJvdG9idWYuRHVyYXRpb25CADoAYgZwcm90bzM", [file_google_protobuf_duration, file_google_protobuf_wrappers]);
export type TokenBucket = Message<"envoy.type.v3.TokenBucket"> & {
  maxTokens: number;
  tokensPerFill?: number | undefined;
  fillInterval?: Duration | undefined;
};
export const TokenBucketSchema: GenMessage<TokenBucket> = /*@__PURE__*/
  messageDesc(file_envoy_type_v3_token_bucket, 0);
