// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { RouteConfiguration } from "./route_pb.ts";
import { file_envoy_config_route_v3_route } from "./route_pb.ts";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_config_route_v3_scoped_route: GenFile = /*@__PURE__*/
  fileDesc("CihlbnZveS9jb25maWcvcm91dGUvdjMvc2NvcGVkX3JvdXRlLnByb3RvEhVlbnZveS5jb25maWcucm91dGUudjMi/AIKGFNjb3BlZFJvdXRlQ29uZmlndXJhdGlvbhIRCglvbl9kZW1hbmQYBCABKAgSDgoEbmFtZRgBIAEoCUIAEiIKGHJvdXRlX2NvbmZpZ3VyYXRpb25fbmFtZRgCIAEoCUIAEkgKE3JvdXRlX2NvbmZpZ3VyYXRpb24YBSABKAsyKS5lbnZveS5jb25maWcucm91dGUudjMuUm91dGVDb25maWd1cmF0aW9uQgASQgoDa2V5GAMgASgLMjMuZW52b3kuY29uZmlnLnJvdXRlLnYzLlNjb3BlZFJvdXRlQ29uZmlndXJhdGlvbi5LZXlCABqIAQoDS2V5ElEKCWZyYWdtZW50cxgBIAMoCzI8LmVudm95LmNvbmZpZy5yb3V0ZS52My5TY29wZWRSb3V0ZUNvbmZpZ3VyYXRpb24uS2V5LkZyYWdtZW50QgAaLAoIRnJhZ21lbnQSFAoKc3RyaW5nX2tleRgBIAEoCUgAOgBCCAoEdHlwZRIAOgA6AGIGcHJvdG8z", [file_envoy_config_route_v3_route]);
export type ScopedRouteConfiguration = Message<"envoy.config.route.v3.ScopedRouteConfiguration"> & {
  onDemand: boolean;
  name: string;
  routeConfigurationName: string;
  routeConfiguration?: RouteConfiguration | undefined;
  key?: ScopedRouteConfiguration_Key | undefined;
};
export const ScopedRouteConfigurationSchema: GenMessage<ScopedRouteConfiguration> = /*@__PURE__*/
  messageDesc(file_envoy_config_route_v3_scoped_route, 0);
export type ScopedRouteConfiguration_Key = Message<"envoy.config.route.v3.ScopedRouteConfiguration.Key"> & {
  fragments: ScopedRouteConfiguration_Key_Fragment[];
};
export const ScopedRouteConfiguration_KeySchema: GenMessage<ScopedRouteConfiguration_Key> = /*@__PURE__*/
  messageDesc(file_envoy_config_route_v3_scoped_route, 0, 0);
export type ScopedRouteConfiguration_Key_Fragment = Message<"envoy.config.route.v3.ScopedRouteConfiguration.Key.Fragment"> & {
  type: {
    value: string;
    case: "stringKey";
  } | { case: undefined; value?: undefined };
};
export const ScopedRouteConfiguration_Key_FragmentSchema: GenMessage<ScopedRouteConfiguration_Key_Fragment> = /*@__PURE__*/
  messageDesc(file_envoy_config_route_v3_scoped_route, 0, 0, 0);
