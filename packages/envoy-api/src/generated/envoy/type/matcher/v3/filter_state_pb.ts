// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { AddressMatcher } from "./address_pb.ts";
import { file_envoy_type_matcher_v3_address } from "./address_pb.ts";
import type { StringMatcher } from "./string_pb.ts";
import { file_envoy_type_matcher_v3_string } from "./string_pb.ts";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_type_matcher_v3_filter_state: GenFile = /*@__PURE__*/
  fileDesc("CihlbnZveS90eXBlL21hdGNoZXIvdjMvZmlsdGVyX3N0YXRlLnByb3RvEhVlbnZveS50eXBlLm1hdGNoZXIudjMirgEKEkZpbHRlclN0YXRlTWF0Y2hlchINCgNrZXkYASABKAlCABI8CgxzdHJpbmdfbWF0Y2gYAiABKAsyJC5lbnZveS50eXBlLm1hdGNoZXIudjMuU3RyaW5nTWF0Y2hlckgAEj4KDWFkZHJlc3NfbWF0Y2gYAyABKAsyJS5lbnZveS50eXBlLm1hdGNoZXIudjMuQWRkcmVzc01hdGNoZXJIAEILCgdtYXRjaGVyEgBiBnByb3RvMw", [file_envoy_type_matcher_v3_address, file_envoy_type_matcher_v3_string]);
export type FilterStateMatcher = Message<"envoy.type.matcher.v3.FilterStateMatcher"> & {
  key: string;
  matcher: {
    value: StringMatcher;
    case: "stringMatch";
  } | {
    value: AddressMatcher;
    case: "addressMatch";
  } | { case: undefined; value?: undefined };
};
export const FilterStateMatcherSchema: GenMessage<FilterStateMatcher> = /*@__PURE__*/
  messageDesc(file_envoy_type_matcher_v3_filter_state, 0);
