// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { HeaderMutation as HeaderMutation$1 } from "../../../../../config/common/mutation_rules/v3/mutation_rules_pb.ts";
import { file_envoy_config_common_mutation_rules_v3_mutation_rules } from "../../../../../config/common/mutation_rules/v3/mutation_rules_pb.ts";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_extensions_http_early_header_mutation_header_mutation_v3_header_mutation: GenFile = /*@__PURE__*/
  fileDesc("ClRlbnZveS9leHRlbnNpb25zL2h0dHAvZWFybHlfaGVhZGVyX211dGF0aW9uL2hlYWRlcl9tdXRhdGlvbi92My9oZWFkZXJfbXV0YXRpb24ucHJvdG8SPmVudm95LmV4dGVuc2lvbnMuaHR0cC5lYXJseV9oZWFkZXJfbXV0YXRpb24uaGVhZGVyX211dGF0aW9uLnYzIlwKDkhlYWRlck11dGF0aW9uEkoKCW11dGF0aW9ucxgBIAMoCzI1LmVudm95LmNvbmZpZy5jb21tb24ubXV0YXRpb25fcnVsZXMudjMuSGVhZGVyTXV0YXRpb25CAGIGcHJvdG8z", [file_envoy_config_common_mutation_rules_v3_mutation_rules]);
export type HeaderMutation = Message<"envoy.extensions.http.early_header_mutation.header_mutation.v3.HeaderMutation"> & {
  mutations: HeaderMutation$1[];
};
export const HeaderMutationSchema: GenMessage<HeaderMutation> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_http_early_header_mutation_header_mutation_v3_header_mutation, 0);
