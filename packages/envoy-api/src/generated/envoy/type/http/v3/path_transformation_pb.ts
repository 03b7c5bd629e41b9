// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_type_http_v3_path_transformation: GenFile = /*@__PURE__*/
  fileDesc("CixlbnZveS90eXBlL2h0dHAvdjMvcGF0aF90cmFuc2Zvcm1hdGlvbi5wcm90bxISZW52b3kudHlwZS5odHRwLnYzIusCChJQYXRoVHJhbnNmb3JtYXRpb24SRAoKb3BlcmF0aW9ucxgBIAMoCzIwLmVudm95LnR5cGUuaHR0cC52My5QYXRoVHJhbnNmb3JtYXRpb24uT3BlcmF0aW9uGo4CCglPcGVyYXRpb24SaAoXbm9ybWFsaXplX3BhdGhfcmZjXzM5ODYYAiABKAsyRS5lbnZveS50eXBlLmh0dHAudjMuUGF0aFRyYW5zZm9ybWF0aW9uLk9wZXJhdGlvbi5Ob3JtYWxpemVQYXRoUkZDMzk4NkgAElYKDW1lcmdlX3NsYXNoZXMYAyABKAsyPS5lbnZveS50eXBlLmh0dHAudjMuUGF0aFRyYW5zZm9ybWF0aW9uLk9wZXJhdGlvbi5NZXJnZVNsYXNoZXNIABoWChROb3JtYWxpemVQYXRoUkZDMzk4NhoOCgxNZXJnZVNsYXNoZXNCFwoTb3BlcmF0aW9uX3NwZWNpZmllchIAYgZwcm90bzM");
export type PathTransformation = Message<"envoy.type.http.v3.PathTransformation"> & {
  operations: PathTransformation_Operation[];
};
export const PathTransformationSchema: GenMessage<PathTransformation> = /*@__PURE__*/
  messageDesc(file_envoy_type_http_v3_path_transformation, 0);
export type PathTransformation_Operation = Message<"envoy.type.http.v3.PathTransformation.Operation"> & {
  operationSpecifier: {
    value: PathTransformation_Operation_NormalizePathRFC3986;
    case: "normalizePathRfc3986";
  } | {
    value: PathTransformation_Operation_MergeSlashes;
    case: "mergeSlashes";
  } | { case: undefined; value?: undefined };
};
export const PathTransformation_OperationSchema: GenMessage<PathTransformation_Operation> = /*@__PURE__*/
  messageDesc(file_envoy_type_http_v3_path_transformation, 0, 0);
export type PathTransformation_Operation_NormalizePathRFC3986 = Message<"envoy.type.http.v3.PathTransformation.Operation.NormalizePathRFC3986"> & {
};
export const PathTransformation_Operation_NormalizePathRFC3986Schema: GenMessage<PathTransformation_Operation_NormalizePathRFC3986> = /*@__PURE__*/
  messageDesc(file_envoy_type_http_v3_path_transformation, 0, 0, 0);
export type PathTransformation_Operation_MergeSlashes = Message<"envoy.type.http.v3.PathTransformation.Operation.MergeSlashes"> & {
};
export const PathTransformation_Operation_MergeSlashesSchema: GenMessage<PathTransformation_Operation_MergeSlashes> = /*@__PURE__*/
  messageDesc(file_envoy_type_http_v3_path_transformation, 0, 0, 1);
