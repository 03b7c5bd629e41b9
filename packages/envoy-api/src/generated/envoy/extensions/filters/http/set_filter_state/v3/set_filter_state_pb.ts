// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { FilterStateValue } from "../../../common/set_filter_state/v3/value_pb.ts";
import { file_envoy_extensions_filters_common_set_filter_state_v3_value } from "../../../common/set_filter_state/v3/value_pb.ts";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_extensions_filters_http_set_filter_state_v3_set_filter_state: GenFile = /*@__PURE__*/
  fileDesc("CkhlbnZveS9leHRlbnNpb25zL2ZpbHRlcnMvaHR0cC9zZXRfZmlsdGVyX3N0YXRlL3YzL3NldF9maWx0ZXJfc3RhdGUucHJvdG8SMWVudm95LmV4dGVuc2lvbnMuZmlsdGVycy5odHRwLnNldF9maWx0ZXJfc3RhdGUudjMihgEKBkNvbmZpZxJhChJvbl9yZXF1ZXN0X2hlYWRlcnMYASADKAsyRS5lbnZveS5leHRlbnNpb25zLmZpbHRlcnMuY29tbW9uLnNldF9maWx0ZXJfc3RhdGUudjMuRmlsdGVyU3RhdGVWYWx1ZRIZChFjbGVhcl9yb3V0ZV9jYWNoZRgCIAEoCGIGcHJvdG8z", [file_envoy_extensions_filters_common_set_filter_state_v3_value]);
export type Config = Message<"envoy.extensions.filters.http.set_filter_state.v3.Config"> & {
  onRequestHeaders: FilterStateValue[];
  clearRouteCache: boolean;
};
export const ConfigSchema: GenMessage<Config> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_http_set_filter_state_v3_set_filter_state, 0);
