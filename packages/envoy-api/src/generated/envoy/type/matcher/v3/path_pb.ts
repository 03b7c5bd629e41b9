// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { StringMatcher } from "./string_pb.ts";
import { file_envoy_type_matcher_v3_string } from "./string_pb.ts";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_type_matcher_v3_path: GenFile = /*@__PURE__*/
  fileDesc("CiBlbnZveS90eXBlL21hdGNoZXIvdjMvcGF0aC5wcm90bxIVZW52b3kudHlwZS5tYXRjaGVyLnYzIlEKC1BhdGhNYXRjaGVyEjYKBHBhdGgYASABKAsyJC5lbnZveS50eXBlLm1hdGNoZXIudjMuU3RyaW5nTWF0Y2hlckIASAA6AEIICgRydWxlEgBiBnByb3RvMw", [file_envoy_type_matcher_v3_string]);
export type PathMatcher = Message<"envoy.type.matcher.v3.PathMatcher"> & {
  rule: {
    value: StringMatcher;
    case: "path";
  } | { case: undefined; value?: undefined };
};
export const PathMatcherSchema: GenMessage<PathMatcher> = /*@__PURE__*/
  messageDesc(file_envoy_type_matcher_v3_path, 0);
