// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { DataSource, HeaderValueOption } from "../../../../../config/core/v3/base_pb.ts";
import { file_envoy_config_core_v3_base } from "../../../../../config/core/v3/base_pb.ts";
import type { SubstitutionFormatString } from "../../../../../config/core/v3/substitution_format_string_pb.ts";
import { file_envoy_config_core_v3_substitution_format_string } from "../../../../../config/core/v3/substitution_format_string_pb.ts";
import { file_google_protobuf_wrappers } from "@bufbuild/protobuf/wkt";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_extensions_http_custom_response_local_response_policy_v3_local_response_policy: GenFile = /*@__PURE__*/
  fileDesc("ClplbnZveS9leHRlbnNpb25zL2h0dHAvY3VzdG9tX3Jlc3BvbnNlL2xvY2FsX3Jlc3BvbnNlX3BvbGljeS92My9sb2NhbF9yZXNwb25zZV9wb2xpY3kucHJvdG8SPmVudm95LmV4dGVuc2lvbnMuaHR0cC5jdXN0b21fcmVzcG9uc2UubG9jYWxfcmVzcG9uc2VfcG9saWN5LnYzIvoCChNMb2NhbFJlc3BvbnNlUG9saWN5Ei4KBGJvZHkYASABKAsyIC5lbnZveS5jb25maWcuY29yZS52My5EYXRhU291cmNlEkMKC2JvZHlfZm9ybWF0GAIgASgLMi4uZW52b3kuY29uZmlnLmNvcmUudjMuU3Vic3RpdHV0aW9uRm9ybWF0U3RyaW5nEjMKC3N0YXR1c19jb2RlGAMgASgLMhwuZ29vZ2xlLnByb3RvYnVmLlVJbnQzMlZhbHVlQgASSgoXcmVzcG9uc2VfaGVhZGVyc190b19hZGQYBCADKAsyJy5lbnZveS5jb25maWcuY29yZS52My5IZWFkZXJWYWx1ZU9wdGlvbkIAEioKHnByZXNlcnZlX3Jlc3BvbnNlX2NvZGVfZGV0YWlscxgFIAEoCEIASAASIQoVcmVzcG9uc2VfY29kZV9kZXRhaWxzGAYgASgJQgBIAEIeChxyZXNwb25zZV9jb2RlX2RldGFpbHNfYWN0aW9uYgZwcm90bzM", [file_envoy_config_core_v3_base, file_envoy_config_core_v3_substitution_format_string, file_google_protobuf_wrappers]);
export type LocalResponsePolicy = Message<"envoy.extensions.http.custom_response.local_response_policy.v3.LocalResponsePolicy"> & {
  body?: DataSource | undefined;
  bodyFormat?: SubstitutionFormatString | undefined;
  statusCode?: number | undefined;
  responseHeadersToAdd: HeaderValueOption[];
  responseCodeDetailsAction: {
    value: boolean;
    case: "preserveResponseCodeDetails";
  } | {
    value: string;
    case: "responseCodeDetails";
  } | { case: undefined; value?: undefined };
};
export const LocalResponsePolicySchema: GenMessage<LocalResponsePolicy> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_http_custom_response_local_response_policy_v3_local_response_policy, 0);
