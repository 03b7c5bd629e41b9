// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenEnum, GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { enumDesc, fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { SubstitutionFormatString } from "../../../../../config/core/v3/substitution_format_string_pb.ts";
import { file_envoy_config_core_v3_substitution_format_string } from "../../../../../config/core/v3/substitution_format_string_pb.ts";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_extensions_filters_common_set_filter_state_v3_value: GenFile = /*@__PURE__*/
  fileDesc("Cj9lbnZveS9leHRlbnNpb25zL2ZpbHRlcnMvY29tbW9uL3NldF9maWx0ZXJfc3RhdGUvdjMvdmFsdWUucHJvdG8SM2Vudm95LmV4dGVuc2lvbnMuZmlsdGVycy5jb21tb24uc2V0X2ZpbHRlcl9zdGF0ZS52MyL8AgoQRmlsdGVyU3RhdGVWYWx1ZRIWCgpvYmplY3Rfa2V5GAEgASgJQgBIABITCgtmYWN0b3J5X2tleRgGIAEoCRJHCg1mb3JtYXRfc3RyaW5nGAIgASgLMi4uZW52b3kuY29uZmlnLmNvcmUudjMuU3Vic3RpdHV0aW9uRm9ybWF0U3RyaW5nSAESFQoJcmVhZF9vbmx5GAMgASgIQgIYARJ2ChRzaGFyZWRfd2l0aF91cHN0cmVhbRgEIAEoDjJYLmVudm95LmV4dGVuc2lvbnMuZmlsdGVycy5jb21tb24uc2V0X2ZpbHRlcl9zdGF0ZS52My5GaWx0ZXJTdGF0ZVZhbHVlLlNoYXJlZFdpdGhVcHN0cmVhbRIVCg1za2lwX2lmX2VtcHR5GAUgASgIIjgKElNoYXJlZFdpdGhVcHN0cmVhbRIICgROT05FEAASCAoET05DRRABEg4KClRSQU5TSVRJVkUQAkIHCgNrZXkSAEIJCgV2YWx1ZRIAYgZwcm90bzM", [file_envoy_config_core_v3_substitution_format_string]);
export type FilterStateValue = Message<"envoy.extensions.filters.common.set_filter_state.v3.FilterStateValue"> & {
  key: {
    value: string;
    case: "objectKey";
  } | { case: undefined; value?: undefined };
  factoryKey: string;
  value: {
    value: SubstitutionFormatString;
    case: "formatString";
  } | { case: undefined; value?: undefined };
/** @deprecated */
  readOnly: boolean;
  sharedWithUpstream: FilterStateValue_SharedWithUpstream;
  skipIfEmpty: boolean;
};
export const FilterStateValueSchema: GenMessage<FilterStateValue> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_common_set_filter_state_v3_value, 0);
export enum FilterStateValue_SharedWithUpstream {
  NONE = 0,
  ONCE = 1,
  TRANSITIVE = 2,
}
export const FilterStateValue_SharedWithUpstreamSchema: GenEnum<FilterStateValue_SharedWithUpstream> = /*@__PURE__*/
  enumDesc(file_envoy_extensions_filters_common_set_filter_state_v3_value, 0, 0);
