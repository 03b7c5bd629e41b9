// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenEnum, GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { enumDesc, fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { CidrRange } from "../../core/v3/address_pb.ts";
import { file_envoy_config_core_v3_address } from "../../core/v3/address_pb.ts";
import type { CelExpressionConfig } from "../../core/v3/cel_pb.ts";
import { file_envoy_config_core_v3_cel } from "../../core/v3/cel_pb.ts";
import type { TypedExtensionConfig } from "../../core/v3/extension_pb.ts";
import { file_envoy_config_core_v3_extension } from "../../core/v3/extension_pb.ts";
import type { HeaderMatcher } from "../../route/v3/route_components_pb.ts";
import { file_envoy_config_route_v3_route_components } from "../../route/v3/route_components_pb.ts";
import type { FilterStateMatcher } from "../../../type/matcher/v3/filter_state_pb.ts";
import { file_envoy_type_matcher_v3_filter_state } from "../../../type/matcher/v3/filter_state_pb.ts";
import type { MetadataMatcher } from "../../../type/matcher/v3/metadata_pb.ts";
import { file_envoy_type_matcher_v3_metadata } from "../../../type/matcher/v3/metadata_pb.ts";
import type { PathMatcher } from "../../../type/matcher/v3/path_pb.ts";
import { file_envoy_type_matcher_v3_path } from "../../../type/matcher/v3/path_pb.ts";
import type { StringMatcher } from "../../../type/matcher/v3/string_pb.ts";
import { file_envoy_type_matcher_v3_string } from "../../../type/matcher/v3/string_pb.ts";
import type { Int32Range } from "../../../type/v3/range_pb.ts";
import { file_envoy_type_v3_range } from "../../../type/v3/range_pb.ts";
import type { CheckedExpr } from "../../../../google/api/expr/v1alpha1/checked_pb.ts";
import { file_google_api_expr_v1alpha1_checked } from "../../../../google/api/expr/v1alpha1/checked_pb.ts";
import type { Expr } from "../../../../google/api/expr/v1alpha1/syntax_pb.ts";
import { file_google_api_expr_v1alpha1_syntax } from "../../../../google/api/expr/v1alpha1/syntax_pb.ts";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_config_rbac_v3_rbac: GenFile = /*@__PURE__*/
  fileDesc("Ch9lbnZveS9jb25maWcvcmJhYy92My9yYmFjLnByb3RvEhRlbnZveS5jb25maWcucmJhYy52MyLFBQoEUkJBQxIzCgZhY3Rpb24YASABKA4yIS5lbnZveS5jb25maWcucmJhYy52My5SQkFDLkFjdGlvbkIAEjoKCHBvbGljaWVzGAIgAygLMiguZW52b3kuY29uZmlnLnJiYWMudjMuUkJBQy5Qb2xpY2llc0VudHJ5Ek0KFWF1ZGl0X2xvZ2dpbmdfb3B0aW9ucxgDIAEoCzIuLmVudm95LmNvbmZpZy5yYmFjLnYzLlJCQUMuQXVkaXRMb2dnaW5nT3B0aW9ucxqDAwoTQXVkaXRMb2dnaW5nT3B0aW9ucxJYCg9hdWRpdF9jb25kaXRpb24YASABKA4yPS5lbnZveS5jb25maWcucmJhYy52My5SQkFDLkF1ZGl0TG9nZ2luZ09wdGlvbnMuQXVkaXRDb25kaXRpb25CABJYCg5sb2dnZXJfY29uZmlncxgCIAMoCzJALmVudm95LmNvbmZpZy5yYmFjLnYzLlJCQUMuQXVkaXRMb2dnaW5nT3B0aW9ucy5BdWRpdExvZ2dlckNvbmZpZxpqChFBdWRpdExvZ2dlckNvbmZpZxJACgxhdWRpdF9sb2dnZXIYASABKAsyKi5lbnZveS5jb25maWcuY29yZS52My5UeXBlZEV4dGVuc2lvbkNvbmZpZxITCgtpc19vcHRpb25hbBgCIAEoCCJMCg5BdWRpdENvbmRpdGlvbhIICgROT05FEAASCwoHT05fREVOWRABEgwKCE9OX0FMTE9XEAISFQoRT05fREVOWV9BTkRfQUxMT1cQAxpNCg1Qb2xpY2llc0VudHJ5EgsKA2tleRgBIAEoCRIrCgV2YWx1ZRgCIAEoCzIcLmVudm95LmNvbmZpZy5yYmFjLnYzLlBvbGljeToCOAEiJgoGQWN0aW9uEgkKBUFMTE9XEAASCAoEREVOWRABEgcKA0xPRxACOgAisgIKBlBvbGljeRI3CgtwZXJtaXNzaW9ucxgBIAMoCzIgLmVudm95LmNvbmZpZy5yYmFjLnYzLlBlcm1pc3Npb25CABI1CgpwcmluY2lwYWxzGAIgAygLMh8uZW52b3kuY29uZmlnLnJiYWMudjMuUHJpbmNpcGFsQgASMwoJY29uZGl0aW9uGAMgASgLMh4uZ29vZ2xlLmFwaS5leHByLnYxYWxwaGExLkV4cHJCABJCChFjaGVja2VkX2NvbmRpdGlvbhgEIAEoCzIlLmdvb2dsZS5hcGkuZXhwci52MWFscGhhMS5DaGVja2VkRXhwckIAEj0KCmNlbF9jb25maWcYBSABKAsyKS5lbnZveS5jb25maWcuY29yZS52My5DZWxFeHByZXNzaW9uQ29uZmlnOgAilgEKD1NvdXJjZWRNZXRhZGF0YRJCChBtZXRhZGF0YV9tYXRjaGVyGAEgASgLMiYuZW52b3kudHlwZS5tYXRjaGVyLnYzLk1ldGFkYXRhTWF0Y2hlckIAEj8KD21ldGFkYXRhX3NvdXJjZRgCIAEoDjIkLmVudm95LmNvbmZpZy5yYmFjLnYzLk1ldGFkYXRhU291cmNlQgAi4wYKClBlcm1pc3Npb24SOQoJYW5kX3J1bGVzGAEgASgLMiQuZW52b3kuY29uZmlnLnJiYWMudjMuUGVybWlzc2lvbi5TZXRIABI4Cghvcl9ydWxlcxgCIAEoCzIkLmVudm95LmNvbmZpZy5yYmFjLnYzLlBlcm1pc3Npb24uU2V0SAASDwoDYW55GAMgASgIQgBIABI2CgZoZWFkZXIYBCABKAsyJC5lbnZveS5jb25maWcucm91dGUudjMuSGVhZGVyTWF0Y2hlckgAEjYKCHVybF9wYXRoGAogASgLMiIuZW52b3kudHlwZS5tYXRjaGVyLnYzLlBhdGhNYXRjaGVySAASOQoOZGVzdGluYXRpb25faXAYBSABKAsyHy5lbnZveS5jb25maWcuY29yZS52My5DaWRyUmFuZ2VIABIcChBkZXN0aW5hdGlvbl9wb3J0GAYgASgNQgBIABI7ChZkZXN0aW5hdGlvbl9wb3J0X3JhbmdlGAsgASgLMhkuZW52b3kudHlwZS52My5JbnQzMlJhbmdlSAASPgoIbWV0YWRhdGEYByABKAsyJi5lbnZveS50eXBlLm1hdGNoZXIudjMuTWV0YWRhdGFNYXRjaGVyQgIYAUgAEjQKCG5vdF9ydWxlGAggASgLMiAuZW52b3kuY29uZmlnLnJiYWMudjMuUGVybWlzc2lvbkgAEkUKFXJlcXVlc3RlZF9zZXJ2ZXJfbmFtZRgJIAEoCzIkLmVudm95LnR5cGUubWF0Y2hlci52My5TdHJpbmdNYXRjaGVySAASPQoHbWF0Y2hlchgMIAEoCzIqLmVudm95LmNvbmZpZy5jb3JlLnYzLlR5cGVkRXh0ZW5zaW9uQ29uZmlnSAASQgoMdXJpX3RlbXBsYXRlGA0gASgLMiouZW52b3kuY29uZmlnLmNvcmUudjMuVHlwZWRFeHRlbnNpb25Db25maWdIABJBChBzb3VyY2VkX21ldGFkYXRhGA4gASgLMiUuZW52b3kuY29uZmlnLnJiYWMudjMuU291cmNlZE1ldGFkYXRhSAAaOgoDU2V0EjEKBXJ1bGVzGAEgAygLMiAuZW52b3kuY29uZmlnLnJiYWMudjMuUGVybWlzc2lvbkIAOgA6AEIICgRydWxlEgAiyQcKCVByaW5jaXBhbBI2CgdhbmRfaWRzGAEgASgLMiMuZW52b3kuY29uZmlnLnJiYWMudjMuUHJpbmNpcGFsLlNldEgAEjUKBm9yX2lkcxgCIAEoCzIjLmVudm95LmNvbmZpZy5yYmFjLnYzLlByaW5jaXBhbC5TZXRIABIPCgNhbnkYAyABKAhCAEgAEkYKDWF1dGhlbnRpY2F0ZWQYBCABKAsyLS5lbnZveS5jb25maWcucmJhYy52My5QcmluY2lwYWwuQXV0aGVudGljYXRlZEgAEjgKCXNvdXJjZV9pcBgFIAEoCzIfLmVudm95LmNvbmZpZy5jb3JlLnYzLkNpZHJSYW5nZUICGAFIABI7ChBkaXJlY3RfcmVtb3RlX2lwGAogASgLMh8uZW52b3kuY29uZmlnLmNvcmUudjMuQ2lkclJhbmdlSAASNAoJcmVtb3RlX2lwGAsgASgLMh8uZW52b3kuY29uZmlnLmNvcmUudjMuQ2lkclJhbmdlSAASNgoGaGVhZGVyGAYgASgLMiQuZW52b3kuY29uZmlnLnJvdXRlLnYzLkhlYWRlck1hdGNoZXJIABI2Cgh1cmxfcGF0aBgJIAEoCzIiLmVudm95LnR5cGUubWF0Y2hlci52My5QYXRoTWF0Y2hlckgAEj4KCG1ldGFkYXRhGAcgASgLMiYuZW52b3kudHlwZS5tYXRjaGVyLnYzLk1ldGFkYXRhTWF0Y2hlckICGAFIABJBCgxmaWx0ZXJfc3RhdGUYDCABKAsyKS5lbnZveS50eXBlLm1hdGNoZXIudjMuRmlsdGVyU3RhdGVNYXRjaGVySAASMQoGbm90X2lkGAggASgLMh8uZW52b3kuY29uZmlnLnJiYWMudjMuUHJpbmNpcGFsSAASQQoQc291cmNlZF9tZXRhZGF0YRgNIAEoCzIlLmVudm95LmNvbmZpZy5yYmFjLnYzLlNvdXJjZWRNZXRhZGF0YUgAEjwKBmN1c3RvbRgOIAEoCzIqLmVudm95LmNvbmZpZy5jb3JlLnYzLlR5cGVkRXh0ZW5zaW9uQ29uZmlnSAAaNwoDU2V0Ei4KA2lkcxgBIAMoCzIfLmVudm95LmNvbmZpZy5yYmFjLnYzLlByaW5jaXBhbEIAOgAaVQoNQXV0aGVudGljYXRlZBI8Cg5wcmluY2lwYWxfbmFtZRgCIAEoCzIkLmVudm95LnR5cGUubWF0Y2hlci52My5TdHJpbmdNYXRjaGVyOgBKBAgBEAI6AEIOCgppZGVudGlmaWVyEgAiSwoGQWN0aW9uEg4KBG5hbWUYASABKAlCABIxCgZhY3Rpb24YAiABKA4yIS5lbnZveS5jb25maWcucmJhYy52My5SQkFDLkFjdGlvbiooCg5NZXRhZGF0YVNvdXJjZRILCgdEWU5BTUlDEAASCQoFUk9VVEUQAWIGcHJvdG8z", [file_envoy_config_core_v3_address, file_envoy_config_core_v3_cel, file_envoy_config_core_v3_extension, file_envoy_config_route_v3_route_components, file_envoy_type_matcher_v3_filter_state, file_envoy_type_matcher_v3_metadata, file_envoy_type_matcher_v3_path, file_envoy_type_matcher_v3_string, file_envoy_type_v3_range, file_google_api_expr_v1alpha1_checked, file_google_api_expr_v1alpha1_syntax]);
export type RBAC = Message<"envoy.config.rbac.v3.RBAC"> & {
  action: RBAC_Action;
  policies: { [key: string]: Policy };
  auditLoggingOptions?: RBAC_AuditLoggingOptions | undefined;
};
export const RBACSchema: GenMessage<RBAC> = /*@__PURE__*/
  messageDesc(file_envoy_config_rbac_v3_rbac, 0);
export type RBAC_AuditLoggingOptions = Message<"envoy.config.rbac.v3.RBAC.AuditLoggingOptions"> & {
  auditCondition: RBAC_AuditLoggingOptions_AuditCondition;
  loggerConfigs: RBAC_AuditLoggingOptions_AuditLoggerConfig[];
};
export const RBAC_AuditLoggingOptionsSchema: GenMessage<RBAC_AuditLoggingOptions> = /*@__PURE__*/
  messageDesc(file_envoy_config_rbac_v3_rbac, 0, 0);
export type RBAC_AuditLoggingOptions_AuditLoggerConfig = Message<"envoy.config.rbac.v3.RBAC.AuditLoggingOptions.AuditLoggerConfig"> & {
  auditLogger?: TypedExtensionConfig | undefined;
  isOptional: boolean;
};
export const RBAC_AuditLoggingOptions_AuditLoggerConfigSchema: GenMessage<RBAC_AuditLoggingOptions_AuditLoggerConfig> = /*@__PURE__*/
  messageDesc(file_envoy_config_rbac_v3_rbac, 0, 0, 0);
export enum RBAC_AuditLoggingOptions_AuditCondition {
  NONE = 0,
  ON_DENY = 1,
  ON_ALLOW = 2,
  ON_DENY_AND_ALLOW = 3,
}
export const RBAC_AuditLoggingOptions_AuditConditionSchema: GenEnum<RBAC_AuditLoggingOptions_AuditCondition> = /*@__PURE__*/
  enumDesc(file_envoy_config_rbac_v3_rbac, 0, 0, 0);
export enum RBAC_Action {
  ALLOW = 0,
  DENY = 1,
  LOG = 2,
}
export const RBAC_ActionSchema: GenEnum<RBAC_Action> = /*@__PURE__*/
  enumDesc(file_envoy_config_rbac_v3_rbac, 0, 0);
export type Policy = Message<"envoy.config.rbac.v3.Policy"> & {
  permissions: Permission[];
  principals: Principal[];
  condition?: Expr | undefined;
  checkedCondition?: CheckedExpr | undefined;
  celConfig?: CelExpressionConfig | undefined;
};
export const PolicySchema: GenMessage<Policy> = /*@__PURE__*/
  messageDesc(file_envoy_config_rbac_v3_rbac, 1);
export type SourcedMetadata = Message<"envoy.config.rbac.v3.SourcedMetadata"> & {
  metadataMatcher?: MetadataMatcher | undefined;
  metadataSource: MetadataSource;
};
export const SourcedMetadataSchema: GenMessage<SourcedMetadata> = /*@__PURE__*/
  messageDesc(file_envoy_config_rbac_v3_rbac, 2);
export type Permission = Message<"envoy.config.rbac.v3.Permission"> & {
  rule: {
    value: Permission_Set;
    case: "andRules";
  } | {
    value: Permission_Set;
    case: "orRules";
  } | {
    value: boolean;
    case: "any";
  } | {
    value: HeaderMatcher;
    case: "header";
  } | {
    value: PathMatcher;
    case: "urlPath";
  } | {
    value: CidrRange;
    case: "destinationIp";
  } | {
    value: number;
    case: "destinationPort";
  } | {
    value: Int32Range;
    case: "destinationPortRange";
  } | {
/** @deprecated */
    value: MetadataMatcher;
    case: "metadata";
  } | {
    value: Permission;
    case: "notRule";
  } | {
    value: StringMatcher;
    case: "requestedServerName";
  } | {
    value: TypedExtensionConfig;
    case: "matcher";
  } | {
    value: TypedExtensionConfig;
    case: "uriTemplate";
  } | {
    value: SourcedMetadata;
    case: "sourcedMetadata";
  } | { case: undefined; value?: undefined };
};
export const PermissionSchema: GenMessage<Permission> = /*@__PURE__*/
  messageDesc(file_envoy_config_rbac_v3_rbac, 3);
export type Permission_Set = Message<"envoy.config.rbac.v3.Permission.Set"> & {
  rules: Permission[];
};
export const Permission_SetSchema: GenMessage<Permission_Set> = /*@__PURE__*/
  messageDesc(file_envoy_config_rbac_v3_rbac, 3, 0);
export type Principal = Message<"envoy.config.rbac.v3.Principal"> & {
  identifier: {
    value: Principal_Set;
    case: "andIds";
  } | {
    value: Principal_Set;
    case: "orIds";
  } | {
    value: boolean;
    case: "any";
  } | {
    value: Principal_Authenticated;
    case: "authenticated";
  } | {
/** @deprecated */
    value: CidrRange;
    case: "sourceIp";
  } | {
    value: CidrRange;
    case: "directRemoteIp";
  } | {
    value: CidrRange;
    case: "remoteIp";
  } | {
    value: HeaderMatcher;
    case: "header";
  } | {
    value: PathMatcher;
    case: "urlPath";
  } | {
/** @deprecated */
    value: MetadataMatcher;
    case: "metadata";
  } | {
    value: FilterStateMatcher;
    case: "filterState";
  } | {
    value: Principal;
    case: "notId";
  } | {
    value: SourcedMetadata;
    case: "sourcedMetadata";
  } | {
    value: TypedExtensionConfig;
    case: "custom";
  } | { case: undefined; value?: undefined };
};
export const PrincipalSchema: GenMessage<Principal> = /*@__PURE__*/
  messageDesc(file_envoy_config_rbac_v3_rbac, 4);
export type Principal_Set = Message<"envoy.config.rbac.v3.Principal.Set"> & {
  ids: Principal[];
};
export const Principal_SetSchema: GenMessage<Principal_Set> = /*@__PURE__*/
  messageDesc(file_envoy_config_rbac_v3_rbac, 4, 0);
export type Principal_Authenticated = Message<"envoy.config.rbac.v3.Principal.Authenticated"> & {
  principalName?: StringMatcher | undefined;
};
export const Principal_AuthenticatedSchema: GenMessage<Principal_Authenticated> = /*@__PURE__*/
  messageDesc(file_envoy_config_rbac_v3_rbac, 4, 1);
export type Action = Message<"envoy.config.rbac.v3.Action"> & {
  name: string;
  action: RBAC_Action;
};
export const ActionSchema: GenMessage<Action> = /*@__PURE__*/
  messageDesc(file_envoy_config_rbac_v3_rbac, 5);
export enum MetadataSource {
  DYNAMIC = 0,
  ROUTE = 1,
}
export const MetadataSourceSchema: GenEnum<MetadataSource> = /*@__PURE__*/
  enumDesc(file_envoy_config_rbac_v3_rbac, 0);
