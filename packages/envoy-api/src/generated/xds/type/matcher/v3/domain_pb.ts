// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { Matcher_OnMatch } from "./matcher_pb.ts";
import { file_xds_type_matcher_v3_matcher } from "./matcher_pb.ts";
import type { Message } from "@bufbuild/protobuf";
export const file_xds_type_matcher_v3_domain: GenFile = /*@__PURE__*/
  fileDesc("CiB4ZHMvdHlwZS9tYXRjaGVyL3YzL2RvbWFpbi5wcm90bxITeGRzLnR5cGUubWF0Y2hlci52MyK+AQoRU2VydmVyTmFtZU1hdGNoZXISTQoPZG9tYWluX21hdGNoZXJzGAEgAygLMjQueGRzLnR5cGUubWF0Y2hlci52My5TZXJ2ZXJOYW1lTWF0Y2hlci5Eb21haW5NYXRjaGVyGloKDURvbWFpbk1hdGNoZXISEQoHZG9tYWlucxgBIAMoCUIAEjYKCG9uX21hdGNoGAIgASgLMiQueGRzLnR5cGUubWF0Y2hlci52My5NYXRjaGVyLk9uTWF0Y2hiBnByb3RvMw", [file_xds_type_matcher_v3_matcher]);
export type ServerNameMatcher = Message<"xds.type.matcher.v3.ServerNameMatcher"> & {
  domainMatchers: ServerNameMatcher_DomainMatcher[];
};
export const ServerNameMatcherSchema: GenMessage<ServerNameMatcher> = /*@__PURE__*/
  messageDesc(file_xds_type_matcher_v3_domain, 0);
export type ServerNameMatcher_DomainMatcher = Message<"xds.type.matcher.v3.ServerNameMatcher.DomainMatcher"> & {
  domains: string[];
  onMatch?: Matcher_OnMatch | undefined;
};
export const ServerNameMatcher_DomainMatcherSchema: GenMessage<ServerNameMatcher_DomainMatcher> = /*@__PURE__*/
  messageDesc(file_xds_type_matcher_v3_domain, 0, 0);
