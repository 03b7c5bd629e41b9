// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenEnum, GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { enumDesc, fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { RuntimeDouble } from "../../../../config/core/v3/base_pb.ts";
import { file_envoy_config_core_v3_base } from "../../../../config/core/v3/base_pb.ts";
import type { LocalityLbConfig, SlowStartConfig } from "../../common/v3/common_pb.ts";
import { file_envoy_extensions_load_balancing_policies_common_v3_common } from "../../common/v3/common_pb.ts";
import { file_google_protobuf_wrappers } from "@bufbuild/protobuf/wkt";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_extensions_load_balancing_policies_least_request_v3_least_request: GenFile = /*@__PURE__*/
  fileDesc("Ck1lbnZveS9leHRlbnNpb25zL2xvYWRfYmFsYW5jaW5nX3BvbGljaWVzL2xlYXN0X3JlcXVlc3QvdjMvbGVhc3RfcmVxdWVzdC5wcm90bxI5ZW52b3kuZXh0ZW5zaW9ucy5sb2FkX2JhbGFuY2luZ19wb2xpY2llcy5sZWFzdF9yZXF1ZXN0LnYzIqgECgxMZWFzdFJlcXVlc3QSNAoMY2hvaWNlX2NvdW50GAEgASgLMhwuZ29vZ2xlLnByb3RvYnVmLlVJbnQzMlZhbHVlQgASQAoTYWN0aXZlX3JlcXVlc3RfYmlhcxgCIAEoCzIjLmVudm95LmNvbmZpZy5jb3JlLnYzLlJ1bnRpbWVEb3VibGUSXgoRc2xvd19zdGFydF9jb25maWcYAyABKAsyQy5lbnZveS5leHRlbnNpb25zLmxvYWRfYmFsYW5jaW5nX3BvbGljaWVzLmNvbW1vbi52My5TbG93U3RhcnRDb25maWcSYAoSbG9jYWxpdHlfbGJfY29uZmlnGAQgASgLMkQuZW52b3kuZXh0ZW5zaW9ucy5sb2FkX2JhbGFuY2luZ19wb2xpY2llcy5jb21tb24udjMuTG9jYWxpdHlMYkNvbmZpZxI4ChBlbmFibGVfZnVsbF9zY2FuGAUgASgLMhouZ29vZ2xlLnByb3RvYnVmLkJvb2xWYWx1ZUICGAEScwoQc2VsZWN0aW9uX21ldGhvZBgGIAEoDjJXLmVudm95LmV4dGVuc2lvbnMubG9hZF9iYWxhbmNpbmdfcG9saWNpZXMubGVhc3RfcmVxdWVzdC52My5MZWFzdFJlcXVlc3QuU2VsZWN0aW9uTWV0aG9kQgAiLwoPU2VsZWN0aW9uTWV0aG9kEg0KCU5fQ0hPSUNFUxAAEg0KCUZVTExfU0NBThABYgZwcm90bzM", [file_envoy_config_core_v3_base, file_envoy_extensions_load_balancing_policies_common_v3_common, file_google_protobuf_wrappers]);
export type LeastRequest = Message<"envoy.extensions.load_balancing_policies.least_request.v3.LeastRequest"> & {
  choiceCount?: number | undefined;
  activeRequestBias?: RuntimeDouble | undefined;
  slowStartConfig?: SlowStartConfig | undefined;
  localityLbConfig?: LocalityLbConfig | undefined;
/** @deprecated */
  enableFullScan?: boolean | undefined;
  selectionMethod: LeastRequest_SelectionMethod;
};
export const LeastRequestSchema: GenMessage<LeastRequest> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_load_balancing_policies_least_request_v3_least_request, 0);
export enum LeastRequest_SelectionMethod {
  N_CHOICES = 0,
  FULL_SCAN = 1,
}
export const LeastRequest_SelectionMethodSchema: GenEnum<LeastRequest_SelectionMethod> = /*@__PURE__*/
  enumDesc(file_envoy_extensions_load_balancing_policies_least_request_v3_least_request, 0, 0);
