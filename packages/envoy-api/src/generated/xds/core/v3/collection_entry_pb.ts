// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { Any } from "@bufbuild/protobuf/wkt";
import { file_google_protobuf_any } from "@bufbuild/protobuf/wkt";
import type { ResourceLocator } from "./resource_locator_pb.ts";
import { file_xds_core_v3_resource_locator } from "./resource_locator_pb.ts";
import type { Message } from "@bufbuild/protobuf";
export const file_xds_core_v3_collection_entry: GenFile = /*@__PURE__*/
  fileDesc("CiJ4ZHMvY29yZS92My9jb2xsZWN0aW9uX2VudHJ5LnByb3RvEgt4ZHMuY29yZS52MyL0AQoPQ29sbGVjdGlvbkVudHJ5Ei8KB2xvY2F0b3IYASABKAsyHC54ZHMuY29yZS52My5SZXNvdXJjZUxvY2F0b3JIABJACgxpbmxpbmVfZW50cnkYAiABKAsyKC54ZHMuY29yZS52My5Db2xsZWN0aW9uRW50cnkuSW5saW5lRW50cnlIABpWCgtJbmxpbmVFbnRyeRIOCgRuYW1lGAEgASgJQgASDwoHdmVyc2lvbhgCIAEoCRImCghyZXNvdXJjZRgDIAEoCzIULmdvb2dsZS5wcm90b2J1Zi5BbnlCFgoScmVzb3VyY2Vfc3BlY2lmaWVyEgBiBnByb3RvMw", [file_google_protobuf_any, file_xds_core_v3_resource_locator]);
export type CollectionEntry = Message<"xds.core.v3.CollectionEntry"> & {
  resourceSpecifier: {
    value: ResourceLocator;
    case: "locator";
  } | {
    value: CollectionEntry_InlineEntry;
    case: "inlineEntry";
  } | { case: undefined; value?: undefined };
};
export const CollectionEntrySchema: GenMessage<CollectionEntry> = /*@__PURE__*/
  messageDesc(file_xds_core_v3_collection_entry, 0);
export type CollectionEntry_InlineEntry = Message<"xds.core.v3.CollectionEntry.InlineEntry"> & {
  name: string;
  version: string;
  resource?: Any | undefined;
};
export const CollectionEntry_InlineEntrySchema: GenMessage<CollectionEntry_InlineEntry> = /*@__PURE__*/
  messageDesc(file_xds_core_v3_collection_entry, 0, 0);
