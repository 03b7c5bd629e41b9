// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { CidrRange } from "../../../../xds/core/v3/cidr_pb.ts";
import { file_xds_core_v3_cidr } from "../../../../xds/core/v3/cidr_pb.ts";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_type_matcher_v3_address: GenFile = /*@__PURE__*/
  fileDesc("CiNlbnZveS90eXBlL21hdGNoZXIvdjMvYWRkcmVzcy5wcm90bxIVZW52b3kudHlwZS5tYXRjaGVyLnYzIk4KDkFkZHJlc3NNYXRjaGVyEiYKBnJhbmdlcxgBIAMoCzIWLnhkcy5jb3JlLnYzLkNpZHJSYW5nZRIUCgxpbnZlcnRfbWF0Y2gYAiABKAhiBnByb3RvMw", [file_xds_core_v3_cidr]);
export type AddressMatcher = Message<"envoy.type.matcher.v3.AddressMatcher"> & {
  ranges: CidrRange[];
  invertMatch: boolean;
};
export const AddressMatcherSchema: GenMessage<AddressMatcher> = /*@__PURE__*/
  messageDesc(file_envoy_type_matcher_v3_address, 0);
