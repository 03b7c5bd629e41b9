// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenEnum, GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { enumDesc, fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { ContextParams } from "./context_params_pb.ts";
import { file_xds_core_v3_context_params } from "./context_params_pb.ts";
import type { Message } from "@bufbuild/protobuf";
export const file_xds_core_v3_resource_locator: GenFile = /*@__PURE__*/
  fileDesc("CiJ4ZHMvY29yZS92My9yZXNvdXJjZV9sb2NhdG9yLnByb3RvEgt4ZHMuY29yZS52MyKRAwoPUmVzb3VyY2VMb2NhdG9yEjUKBnNjaGVtZRgBIAEoDjIjLnhkcy5jb3JlLnYzLlJlc291cmNlTG9jYXRvci5TY2hlbWVCABIKCgJpZBgCIAEoCRIRCglhdXRob3JpdHkYAyABKAkSFwoNcmVzb3VyY2VfdHlwZRgEIAEoCUIAEjMKDWV4YWN0X2NvbnRleHQYBSABKAsyGi54ZHMuY29yZS52My5Db250ZXh0UGFyYW1zSAASOgoKZGlyZWN0aXZlcxgGIAMoCzImLnhkcy5jb3JlLnYzLlJlc291cmNlTG9jYXRvci5EaXJlY3RpdmUaWgoJRGlyZWN0aXZlEisKA2FsdBgBIAEoCzIcLnhkcy5jb3JlLnYzLlJlc291cmNlTG9jYXRvckgAEhEKBWVudHJ5GAIgASgJQgBIAEINCglkaXJlY3RpdmUSACInCgZTY2hlbWUSCQoFWERTVFAQABIICgRIVFRQEAESCAoERklMRRACQhkKF2NvbnRleHRfcGFyYW1fc3BlY2lmaWVyYgZwcm90bzM", [file_xds_core_v3_context_params]);
export type ResourceLocator = Message<"xds.core.v3.ResourceLocator"> & {
  scheme: ResourceLocator_Scheme;
  id: string;
  authority: string;
  resourceType: string;
  contextParamSpecifier: {
    value: ContextParams;
    case: "exactContext";
  } | { case: undefined; value?: undefined };
  directives: ResourceLocator_Directive[];
};
export const ResourceLocatorSchema: GenMessage<ResourceLocator> = /*@__PURE__*/
  messageDesc(file_xds_core_v3_resource_locator, 0);
export type ResourceLocator_Directive = Message<"xds.core.v3.ResourceLocator.Directive"> & {
  directive: {
    value: ResourceLocator;
    case: "alt";
  } | {
    value: string;
    case: "entry";
  } | { case: undefined; value?: undefined };
};
export const ResourceLocator_DirectiveSchema: GenMessage<ResourceLocator_Directive> = /*@__PURE__*/
  messageDesc(file_xds_core_v3_resource_locator, 0, 0);
export enum ResourceLocator_Scheme {
  XDSTP = 0,
  HTTP = 1,
  FILE = 2,
}
export const ResourceLocator_SchemeSchema: GenEnum<ResourceLocator_Scheme> = /*@__PURE__*/
  enumDesc(file_xds_core_v3_resource_locator, 0, 0);
