// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenEnum, GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { enumDesc, fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { AccessLog, AccessLogFilter } from "../../../../../config/accesslog/v3/accesslog_pb.ts";
import { file_envoy_config_accesslog_v3_accesslog } from "../../../../../config/accesslog/v3/accesslog_pb.ts";
import type { CidrRange } from "../../../../../config/core/v3/address_pb.ts";
import { file_envoy_config_core_v3_address } from "../../../../../config/core/v3/address_pb.ts";
import type { DataSource, HeaderValueOption } from "../../../../../config/core/v3/base_pb.ts";
import { file_envoy_config_core_v3_base } from "../../../../../config/core/v3/base_pb.ts";
import type { ConfigSource, ExtensionConfigSource } from "../../../../../config/core/v3/config_source_pb.ts";
import { file_envoy_config_core_v3_config_source } from "../../../../../config/core/v3/config_source_pb.ts";
import type { TypedExtensionConfig } from "../../../../../config/core/v3/extension_pb.ts";
import { file_envoy_config_core_v3_extension } from "../../../../../config/core/v3/extension_pb.ts";
import type { Http1ProtocolOptions, Http2ProtocolOptions, Http3ProtocolOptions, HttpProtocolOptions, SchemeHeaderTransformation } from "../../../../../config/core/v3/protocol_pb.ts";
import { file_envoy_config_core_v3_protocol } from "../../../../../config/core/v3/protocol_pb.ts";
import type { SubstitutionFormatString } from "../../../../../config/core/v3/substitution_format_string_pb.ts";
import { file_envoy_config_core_v3_substitution_format_string } from "../../../../../config/core/v3/substitution_format_string_pb.ts";
import type { RouteConfiguration } from "../../../../../config/route/v3/route_pb.ts";
import { file_envoy_config_route_v3_route } from "../../../../../config/route/v3/route_pb.ts";
import type { ScopedRouteConfiguration } from "../../../../../config/route/v3/scoped_route_pb.ts";
import { file_envoy_config_route_v3_scoped_route } from "../../../../../config/route/v3/scoped_route_pb.ts";
import type { Tracing_Http } from "../../../../../config/trace/v3/http_tracer_pb.ts";
import { file_envoy_config_trace_v3_http_tracer } from "../../../../../config/trace/v3/http_tracer_pb.ts";
import type { PathTransformation } from "../../../../../type/http/v3/path_transformation_pb.ts";
import { file_envoy_type_http_v3_path_transformation } from "../../../../../type/http/v3/path_transformation_pb.ts";
import type { CustomTag } from "../../../../../type/tracing/v3/custom_tag_pb.ts";
import { file_envoy_type_tracing_v3_custom_tag } from "../../../../../type/tracing/v3/custom_tag_pb.ts";
import type { Percent } from "../../../../../type/v3/percent_pb.ts";
import { file_envoy_type_v3_percent } from "../../../../../type/v3/percent_pb.ts";
import type { Any, Duration } from "@bufbuild/protobuf/wkt";
import { file_google_protobuf_any, file_google_protobuf_duration, file_google_protobuf_wrappers } from "@bufbuild/protobuf/wkt";
import type { Matcher } from "../../../../../../xds/type/matcher/v3/matcher_pb.ts";
import { file_xds_type_matcher_v3_matcher } from "../../../../../../xds/type/matcher/v3/matcher_pb.ts";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_extensions_filters_network_http_connection_manager_v3_http_connection_manager: GenFile = /*@__PURE__*/
  fileDesc("ClllbnZveS9leHRlbnNpb25zL2ZpbHRlcnMvbmV0d29yay9odHRwX2Nvbm5lY3Rpb25fbWFuYWdlci92My9odHRwX2Nvbm5lY3Rpb25fbWFuYWdlci5wcm90bxI7ZW52b3kuZXh0ZW5zaW9ucy5maWx0ZXJzLm5ldHdvcmsuaHR0cF9jb25uZWN0aW9uX21hbmFnZXIudjMipjcKFUh0dHBDb25uZWN0aW9uTWFuYWdlchJyCgpjb2RlY190eXBlGAEgASgOMlwuZW52b3kuZXh0ZW5zaW9ucy5maWx0ZXJzLm5ldHdvcmsuaHR0cF9jb25uZWN0aW9uX21hbmFnZXIudjMuSHR0cENvbm5lY3Rpb25NYW5hZ2VyLkNvZGVjVHlwZUIAEhUKC3N0YXRfcHJlZml4GAIgASgJQgASTwoDcmRzGAMgASgLMkAuZW52b3kuZXh0ZW5zaW9ucy5maWx0ZXJzLm5ldHdvcmsuaHR0cF9jb25uZWN0aW9uX21hbmFnZXIudjMuUmRzSAASQQoMcm91dGVfY29uZmlnGAQgASgLMikuZW52b3kuY29uZmlnLnJvdXRlLnYzLlJvdXRlQ29uZmlndXJhdGlvbkgAEmIKDXNjb3BlZF9yb3V0ZXMYHyABKAsySS5lbnZveS5leHRlbnNpb25zLmZpbHRlcnMubmV0d29yay5odHRwX2Nvbm5lY3Rpb25fbWFuYWdlci52My5TY29wZWRSb3V0ZXNIABJdCgxodHRwX2ZpbHRlcnMYBSADKAsyRy5lbnZveS5leHRlbnNpb25zLmZpbHRlcnMubmV0d29yay5odHRwX2Nvbm5lY3Rpb25fbWFuYWdlci52My5IdHRwRmlsdGVyEjIKDmFkZF91c2VyX2FnZW50GAYgASgLMhouZ29vZ2xlLnByb3RvYnVmLkJvb2xWYWx1ZRJrCgd0cmFjaW5nGAcgASgLMlouZW52b3kuZXh0ZW5zaW9ucy5maWx0ZXJzLm5ldHdvcmsuaHR0cF9jb25uZWN0aW9uX21hbmFnZXIudjMuSHR0cENvbm5lY3Rpb25NYW5hZ2VyLlRyYWNpbmcSUQocY29tbW9uX2h0dHBfcHJvdG9jb2xfb3B0aW9ucxgjIAEoCzIpLmVudm95LmNvbmZpZy5jb3JlLnYzLkh0dHBQcm90b2NvbE9wdGlvbnNCABIqCiJodHRwMV9zYWZlX21heF9jb25uZWN0aW9uX2R1cmF0aW9uGDogASgIEkkKFWh0dHBfcHJvdG9jb2xfb3B0aW9ucxgIIAEoCzIqLmVudm95LmNvbmZpZy5jb3JlLnYzLkh0dHAxUHJvdG9jb2xPcHRpb25zEkwKFmh0dHAyX3Byb3RvY29sX29wdGlvbnMYCSABKAsyKi5lbnZveS5jb25maWcuY29yZS52My5IdHRwMlByb3RvY29sT3B0aW9uc0IAEkoKFmh0dHAzX3Byb3RvY29sX29wdGlvbnMYLCABKAsyKi5lbnZveS5jb25maWcuY29yZS52My5IdHRwM1Byb3RvY29sT3B0aW9ucxIVCgtzZXJ2ZXJfbmFtZRgKIAEoCUIAEpUBChxzZXJ2ZXJfaGVhZGVyX3RyYW5zZm9ybWF0aW9uGCIgASgOMm0uZW52b3kuZXh0ZW5zaW9ucy5maWx0ZXJzLm5ldHdvcmsuaHR0cF9jb25uZWN0aW9uX21hbmFnZXIudjMuSHR0cENvbm5lY3Rpb25NYW5hZ2VyLlNlcnZlckhlYWRlclRyYW5zZm9ybWF0aW9uQgASVgocc2NoZW1lX2hlYWRlcl90cmFuc2Zvcm1hdGlvbhgwIAEoCzIwLmVudm95LmNvbmZpZy5jb3JlLnYzLlNjaGVtZUhlYWRlclRyYW5zZm9ybWF0aW9uEj4KFm1heF9yZXF1ZXN0X2hlYWRlcnNfa2IYHSABKAsyHC5nb29nbGUucHJvdG9idWYuVUludDMyVmFsdWVCABI4ChNzdHJlYW1faWRsZV90aW1lb3V0GBggASgLMhkuZ29vZ2xlLnByb3RvYnVmLkR1cmF0aW9uQgASNwoUc3RyZWFtX2ZsdXNoX3RpbWVvdXQYOyABKAsyGS5nb29nbGUucHJvdG9idWYuRHVyYXRpb24SNAoPcmVxdWVzdF90aW1lb3V0GBwgASgLMhkuZ29vZ2xlLnByb3RvYnVmLkR1cmF0aW9uQgASPAoXcmVxdWVzdF9oZWFkZXJzX3RpbWVvdXQYKSABKAsyGS5nb29nbGUucHJvdG9idWYuRHVyYXRpb25CABIwCg1kcmFpbl90aW1lb3V0GAwgASgLMhkuZ29vZ2xlLnByb3RvYnVmLkR1cmF0aW9uEjQKFGRyYWluX3RpbWVvdXRfaml0dGVyGD4gASgLMhYuZW52b3kudHlwZS52My5QZXJjZW50EjgKFWRlbGF5ZWRfY2xvc2VfdGltZW91dBgaIAEoCzIZLmdvb2dsZS5wcm90b2J1Zi5EdXJhdGlvbhI4CgphY2Nlc3NfbG9nGA0gAygLMiQuZW52b3kuY29uZmlnLmFjY2Vzc2xvZy52My5BY2Nlc3NMb2cSQAoZYWNjZXNzX2xvZ19mbHVzaF9pbnRlcnZhbBg2IAEoCzIZLmdvb2dsZS5wcm90b2J1Zi5EdXJhdGlvbkICGAESKwofZmx1c2hfYWNjZXNzX2xvZ19vbl9uZXdfcmVxdWVzdBg3IAEoCEICGAESggEKEmFjY2Vzc19sb2dfb3B0aW9ucxg4IAEoCzJmLmVudm95LmV4dGVuc2lvbnMuZmlsdGVycy5uZXR3b3JrLmh0dHBfY29ubmVjdGlvbl9tYW5hZ2VyLnYzLkh0dHBDb25uZWN0aW9uTWFuYWdlci5IY21BY2Nlc3NMb2dPcHRpb25zEjgKEnVzZV9yZW1vdGVfYWRkcmVzcxgOIAEoCzIaLmdvb2dsZS5wcm90b2J1Zi5Cb29sVmFsdWVCABIcChR4ZmZfbnVtX3RydXN0ZWRfaG9wcxgTIAEoDRJUCiBvcmlnaW5hbF9pcF9kZXRlY3Rpb25fZXh0ZW5zaW9ucxguIAMoCzIqLmVudm95LmNvbmZpZy5jb3JlLnYzLlR5cGVkRXh0ZW5zaW9uQ29uZmlnElQKIGVhcmx5X2hlYWRlcl9tdXRhdGlvbl9leHRlbnNpb25zGDQgAygLMiouZW52b3kuY29uZmlnLmNvcmUudjMuVHlwZWRFeHRlbnNpb25Db25maWcSiQEKF2ludGVybmFsX2FkZHJlc3NfY29uZmlnGBkgASgLMmguZW52b3kuZXh0ZW5zaW9ucy5maWx0ZXJzLm5ldHdvcmsuaHR0cF9jb25uZWN0aW9uX21hbmFnZXIudjMuSHR0cENvbm5lY3Rpb25NYW5hZ2VyLkludGVybmFsQWRkcmVzc0NvbmZpZxIXCg9za2lwX3hmZl9hcHBlbmQYFSABKAgSDQoDdmlhGBYgASgJQgASNwoTZ2VuZXJhdGVfcmVxdWVzdF9pZBgPIAEoCzIaLmdvb2dsZS5wcm90b2J1Zi5Cb29sVmFsdWUSJAoccHJlc2VydmVfZXh0ZXJuYWxfcmVxdWVzdF9pZBggIAEoCBIpCiFhbHdheXNfc2V0X3JlcXVlc3RfaWRfaW5fcmVzcG9uc2UYJSABKAgSkgEKG2ZvcndhcmRfY2xpZW50X2NlcnRfZGV0YWlscxgQIAEoDjJrLmVudm95LmV4dGVuc2lvbnMuZmlsdGVycy5uZXR3b3JrLmh0dHBfY29ubmVjdGlvbl9tYW5hZ2VyLnYzLkh0dHBDb25uZWN0aW9uTWFuYWdlci5Gb3J3YXJkQ2xpZW50Q2VydERldGFpbHNCABKXAQofc2V0X2N1cnJlbnRfY2xpZW50X2NlcnRfZGV0YWlscxgRIAEoCzJuLmVudm95LmV4dGVuc2lvbnMuZmlsdGVycy5uZXR3b3JrLmh0dHBfY29ubmVjdGlvbl9tYW5hZ2VyLnYzLkh0dHBDb25uZWN0aW9uTWFuYWdlci5TZXRDdXJyZW50Q2xpZW50Q2VydERldGFpbHMSQQobZm9yd2FyZF9jbGllbnRfY2VydF9tYXRjaGVyGDwgASgLMhwueGRzLnR5cGUubWF0Y2hlci52My5NYXRjaGVyEhoKEnByb3h5XzEwMF9jb250aW51ZRgSIAEoCBI5CjFyZXByZXNlbnRfaXB2NF9yZW1vdGVfYWRkcmVzc19hc19pcHY0X21hcHBlZF9pcHY2GBQgASgIEnkKD3VwZ3JhZGVfY29uZmlncxgXIAMoCzJgLmVudm95LmV4dGVuc2lvbnMuZmlsdGVycy5uZXR3b3JrLmh0dHBfY29ubmVjdGlvbl9tYW5hZ2VyLnYzLkh0dHBDb25uZWN0aW9uTWFuYWdlci5VcGdyYWRlQ29uZmlnEjIKDm5vcm1hbGl6ZV9wYXRoGB4gASgLMhouZ29vZ2xlLnByb3RvYnVmLkJvb2xWYWx1ZRIVCg1tZXJnZV9zbGFzaGVzGCEgASgIEpkBCiBwYXRoX3dpdGhfZXNjYXBlZF9zbGFzaGVzX2FjdGlvbhgtIAEoDjJvLmVudm95LmV4dGVuc2lvbnMuZmlsdGVycy5uZXR3b3JrLmh0dHBfY29ubmVjdGlvbl9tYW5hZ2VyLnYzLkh0dHBDb25uZWN0aW9uTWFuYWdlci5QYXRoV2l0aEVzY2FwZWRTbGFzaGVzQWN0aW9uEm0KFHJlcXVlc3RfaWRfZXh0ZW5zaW9uGCQgASgLMk8uZW52b3kuZXh0ZW5zaW9ucy5maWx0ZXJzLm5ldHdvcmsuaHR0cF9jb25uZWN0aW9uX21hbmFnZXIudjMuUmVxdWVzdElERXh0ZW5zaW9uEmkKEmxvY2FsX3JlcGx5X2NvbmZpZxgmIAEoCzJNLmVudm95LmV4dGVuc2lvbnMuZmlsdGVycy5uZXR3b3JrLmh0dHBfY29ubmVjdGlvbl9tYW5hZ2VyLnYzLkxvY2FsUmVwbHlDb25maWcSIgoYc3RyaXBfbWF0Y2hpbmdfaG9zdF9wb3J0GCcgASgIQgASHQoTc3RyaXBfYW55X2hvc3RfcG9ydBgqIAEoCEgBEkgKJHN0cmVhbV9lcnJvcl9vbl9pbnZhbGlkX2h0dHBfbWVzc2FnZRgoIAEoCzIaLmdvb2dsZS5wcm90b2J1Zi5Cb29sVmFsdWUSjwEKGnBhdGhfbm9ybWFsaXphdGlvbl9vcHRpb25zGCsgASgLMmsuZW52b3kuZXh0ZW5zaW9ucy5maWx0ZXJzLm5ldHdvcmsuaHR0cF9jb25uZWN0aW9uX21hbmFnZXIudjMuSHR0cENvbm5lY3Rpb25NYW5hZ2VyLlBhdGhOb3JtYWxpemF0aW9uT3B0aW9ucxIfChdzdHJpcF90cmFpbGluZ19ob3N0X2RvdBgvIAEoCBKBAQoTcHJveHlfc3RhdHVzX2NvbmZpZxgxIAEoCzJkLmVudm95LmV4dGVuc2lvbnMuZmlsdGVycy5uZXR3b3JrLmh0dHBfY29ubmVjdGlvbl9tYW5hZ2VyLnYzLkh0dHBDb25uZWN0aW9uTWFuYWdlci5Qcm94eVN0YXR1c0NvbmZpZxJSCh50eXBlZF9oZWFkZXJfdmFsaWRhdGlvbl9jb25maWcYMiABKAsyKi5lbnZveS5jb25maWcuY29yZS52My5UeXBlZEV4dGVuc2lvbkNvbmZpZxIfChdhcHBlbmRfeF9mb3J3YXJkZWRfcG9ydBgzIAEoCBIdChVhcHBlbmRfbG9jYWxfb3ZlcmxvYWQYOSABKAgSRwojYWRkX3Byb3h5X3Byb3RvY29sX2Nvbm5lY3Rpb25fc3RhdGUYNSABKAsyGi5nb29nbGUucHJvdG9idWYuQm9vbFZhbHVlEm0KFGZvcndhcmRfcHJvdG9fY29uZmlnGD0gASgLMk8uZW52b3kuZXh0ZW5zaW9ucy5maWx0ZXJzLm5ldHdvcmsuaHR0cF9jb25uZWN0aW9uX21hbmFnZXIudjMuRm9yd2FyZFByb3RvQ29uZmlnEiUKHXJlY29yZF9yb3V0ZV9yZXNvbHV0aW9uX3N0YXRzGD8gASgIGsEECgdUcmFjaW5nEi8KD2NsaWVudF9zYW1wbGluZxgDIAEoCzIWLmVudm95LnR5cGUudjMuUGVyY2VudBIvCg9yYW5kb21fc2FtcGxpbmcYBCABKAsyFi5lbnZveS50eXBlLnYzLlBlcmNlbnQSMAoQb3ZlcmFsbF9zYW1wbGluZxgFIAEoCzIWLmVudm95LnR5cGUudjMuUGVyY2VudBIPCgd2ZXJib3NlGAYgASgIEjkKE21heF9wYXRoX3RhZ19sZW5ndGgYByABKAsyHC5nb29nbGUucHJvdG9idWYuVUludDMyVmFsdWUSNQoLY3VzdG9tX3RhZ3MYCCADKAsyIC5lbnZveS50eXBlLnRyYWNpbmcudjMuQ3VzdG9tVGFnEjUKCHByb3ZpZGVyGAkgASgLMiMuZW52b3kuY29uZmlnLnRyYWNlLnYzLlRyYWNpbmcuSHR0cBI3ChNzcGF3bl91cHN0cmVhbV9zcGFuGAogASgLMhouZ29vZ2xlLnByb3RvYnVmLkJvb2xWYWx1ZRIRCglvcGVyYXRpb24YCyABKAkSGgoSdXBzdHJlYW1fb3BlcmF0aW9uGAwgASgJEh4KFm5vX2NvbnRleHRfcHJvcGFnYXRpb24YDSABKAgiKAoNT3BlcmF0aW9uTmFtZRILCgdJTkdSRVNTEAASCgoGRUdSRVNTEAE6AEoECAEQAkoECAIQA1IOb3BlcmF0aW9uX25hbWVSGHJlcXVlc3RfaGVhZGVyc19mb3JfdGFncxplChVJbnRlcm5hbEFkZHJlc3NDb25maWcSFAoMdW5peF9zb2NrZXRzGAEgASgIEjQKC2NpZHJfcmFuZ2VzGAIgAygLMh8uZW52b3kuY29uZmlnLmNvcmUudjMuQ2lkclJhbmdlOgAalQIKG1NldEN1cnJlbnRDbGllbnRDZXJ0RGV0YWlscxIrCgdzdWJqZWN0GAEgASgLMhouZ29vZ2xlLnByb3RvYnVmLkJvb2xWYWx1ZRIMCgRjZXJ0GAMgASgIEg0KBWNoYWluGAYgASgIEgsKA2RucxgEIAEoCBILCgN1cmkYBSABKAgSDgoGaXNzdWVyGAggASgIEnoKBmZvcm1hdBgHIAEoDjJqLmVudm95LmV4dGVuc2lvbnMuZmlsdGVycy5uZXR3b3JrLmh0dHBfY29ubmVjdGlvbl9tYW5hZ2VyLnYzLkh0dHBDb25uZWN0aW9uTWFuYWdlci5Gb3J3YXJkQ2xpZW50Q2VydEZvcm1hdDoASgQIAhADGsYCChdGb3J3YXJkQ2xpZW50Q2VydENvbmZpZxKQAQobZm9yd2FyZF9jbGllbnRfY2VydF9kZXRhaWxzGAEgASgOMmsuZW52b3kuZXh0ZW5zaW9ucy5maWx0ZXJzLm5ldHdvcmsuaHR0cF9jb25uZWN0aW9uX21hbmFnZXIudjMuSHR0cENvbm5lY3Rpb25NYW5hZ2VyLkZvcndhcmRDbGllbnRDZXJ0RGV0YWlscxKXAQofc2V0X2N1cnJlbnRfY2xpZW50X2NlcnRfZGV0YWlscxgCIAEoCzJuLmVudm95LmV4dGVuc2lvbnMuZmlsdGVycy5uZXR3b3JrLmh0dHBfY29ubmVjdGlvbl9tYW5hZ2VyLnYzLkh0dHBDb25uZWN0aW9uTWFuYWdlci5TZXRDdXJyZW50Q2xpZW50Q2VydERldGFpbHMargEKDVVwZ3JhZGVDb25maWcSFAoMdXBncmFkZV90eXBlGAEgASgJElgKB2ZpbHRlcnMYAiADKAsyRy5lbnZveS5leHRlbnNpb25zLmZpbHRlcnMubmV0d29yay5odHRwX2Nvbm5lY3Rpb25fbWFuYWdlci52My5IdHRwRmlsdGVyEisKB2VuYWJsZWQYAyABKAsyGi5nb29nbGUucHJvdG9idWYuQm9vbFZhbHVlOgAasQEKGFBhdGhOb3JtYWxpemF0aW9uT3B0aW9ucxJJChlmb3J3YXJkaW5nX3RyYW5zZm9ybWF0aW9uGAEgASgLMiYuZW52b3kudHlwZS5odHRwLnYzLlBhdGhUcmFuc2Zvcm1hdGlvbhJKChpodHRwX2ZpbHRlcl90cmFuc2Zvcm1hdGlvbhgCIAEoCzImLmVudm95LnR5cGUuaHR0cC52My5QYXRoVHJhbnNmb3JtYXRpb24a4wEKEVByb3h5U3RhdHVzQ29uZmlnEhYKDnJlbW92ZV9kZXRhaWxzGAEgASgIEi0KJXJlbW92ZV9jb25uZWN0aW9uX3Rlcm1pbmF0aW9uX2RldGFpbHMYAiABKAgSHQoVcmVtb3ZlX3Jlc3BvbnNlX2ZsYWdzGAMgASgIEiUKHXNldF9yZWNvbW1lbmRlZF9yZXNwb25zZV9jb2RlGAQgASgIEhUKC3VzZV9ub2RlX2lkGAUgASgISAASHAoSbGl0ZXJhbF9wcm94eV9uYW1lGAYgASgJSABCDAoKcHJveHlfbmFtZRq0AQoTSGNtQWNjZXNzTG9nT3B0aW9ucxI+ChlhY2Nlc3NfbG9nX2ZsdXNoX2ludGVydmFsGAEgASgLMhkuZ29vZ2xlLnByb3RvYnVmLkR1cmF0aW9uQgASJwofZmx1c2hfYWNjZXNzX2xvZ19vbl9uZXdfcmVxdWVzdBgCIAEoCBI0CixmbHVzaF9sb2dfb25fdHVubmVsX3N1Y2Nlc3NmdWxseV9lc3RhYmxpc2hlZBgDIAEoCCI2CglDb2RlY1R5cGUSCAoEQVVUTxAAEgkKBUhUVFAxEAESCQoFSFRUUDIQAhIJCgVIVFRQMxADIlMKGlNlcnZlckhlYWRlclRyYW5zZm9ybWF0aW9uEg0KCU9WRVJXUklURRAAEhQKEEFQUEVORF9JRl9BQlNFTlQQARIQCgxQQVNTX1RIUk9VR0gQAiJ5ChhGb3J3YXJkQ2xpZW50Q2VydERldGFpbHMSDAoIU0FOSVRJWkUQABIQCgxGT1JXQVJEX09OTFkQARISCg5BUFBFTkRfRk9SV0FSRBACEhAKDFNBTklUSVpFX1NFVBADEhcKE0FMV0FZU19GT1JXQVJEX09OTFkQBCKgAQocUGF0aFdpdGhFc2NhcGVkU2xhc2hlc0FjdGlvbhIjCh9JTVBMRU1FTlRBVElPTl9TUEVDSUZJQ19ERUZBVUxUEAASEgoOS0VFUF9VTkNIQU5HRUQQARISCg5SRUpFQ1RfUkVRVUVTVBACEhkKFVVORVNDQVBFX0FORF9SRURJUkVDVBADEhgKFFVORVNDQVBFX0FORF9GT1JXQVJEEAQiLQoXRm9yd2FyZENsaWVudENlcnRGb3JtYXQSCAoEVEVYVBAAEggKBEpTT04QAToAQhMKD3JvdXRlX3NwZWNpZmllchIAQhEKD3N0cmlwX3BvcnRfbW9kZUoECBsQHEoECAsQDFIMaWRsZV90aW1lb3V0IlUKEkZvcndhcmRQcm90b0NvbmZpZxIfChdodHRwc19kZXN0aW5hdGlvbl9wb3J0cxgBIAMoDRIeChZodHRwX2Rlc3RpbmF0aW9uX3BvcnRzGAIgAygNIrUBChBMb2NhbFJlcGx5Q29uZmlnElwKB21hcHBlcnMYASADKAsySy5lbnZveS5leHRlbnNpb25zLmZpbHRlcnMubmV0d29yay5odHRwX2Nvbm5lY3Rpb25fbWFuYWdlci52My5SZXNwb25zZU1hcHBlchJDCgtib2R5X2Zvcm1hdBgCIAEoCzIuLmVudm95LmNvbmZpZy5jb3JlLnYzLlN1YnN0aXR1dGlvbkZvcm1hdFN0cmluZyLEAgoOUmVzcG9uc2VNYXBwZXISPAoGZmlsdGVyGAEgASgLMiouZW52b3kuY29uZmlnLmFjY2Vzc2xvZy52My5BY2Nlc3NMb2dGaWx0ZXJCABIzCgtzdGF0dXNfY29kZRgCIAEoCzIcLmdvb2dsZS5wcm90b2J1Zi5VSW50MzJWYWx1ZUIAEi4KBGJvZHkYAyABKAsyIC5lbnZveS5jb25maWcuY29yZS52My5EYXRhU291cmNlEkwKFGJvZHlfZm9ybWF0X292ZXJyaWRlGAQgASgLMi4uZW52b3kuY29uZmlnLmNvcmUudjMuU3Vic3RpdHV0aW9uRm9ybWF0U3RyaW5nEkEKDmhlYWRlcnNfdG9fYWRkGAUgAygLMicuZW52b3kuY29uZmlnLmNvcmUudjMuSGVhZGVyVmFsdWVPcHRpb25CACJdCgNSZHMSOQoNY29uZmlnX3NvdXJjZRgBIAEoCzIiLmVudm95LmNvbmZpZy5jb3JlLnYzLkNvbmZpZ1NvdXJjZRIZChFyb3V0ZV9jb25maWdfbmFtZRgCIAEoCToAInkKHVNjb3BlZFJvdXRlQ29uZmlndXJhdGlvbnNMaXN0ElYKG3Njb3BlZF9yb3V0ZV9jb25maWd1cmF0aW9ucxgBIAMoCzIvLmVudm95LmNvbmZpZy5yb3V0ZS52My5TY29wZWRSb3V0ZUNvbmZpZ3VyYXRpb25CADoAIuYICgxTY29wZWRSb3V0ZXMSDgoEbmFtZRgBIAEoCUIAEnYKEXNjb3BlX2tleV9idWlsZGVyGAIgASgLMlkuZW52b3kuZXh0ZW5zaW9ucy5maWx0ZXJzLm5ldHdvcmsuaHR0cF9jb25uZWN0aW9uX21hbmFnZXIudjMuU2NvcGVkUm91dGVzLlNjb3BlS2V5QnVpbGRlckIAEj0KEXJkc19jb25maWdfc291cmNlGAMgASgLMiIuZW52b3kuY29uZmlnLmNvcmUudjMuQ29uZmlnU291cmNlEoYBCiBzY29wZWRfcm91dGVfY29uZmlndXJhdGlvbnNfbGlzdBgEIAEoCzJaLmVudm95LmV4dGVuc2lvbnMuZmlsdGVycy5uZXR3b3JrLmh0dHBfY29ubmVjdGlvbl9tYW5hZ2VyLnYzLlNjb3BlZFJvdXRlQ29uZmlndXJhdGlvbnNMaXN0SAASXAoKc2NvcGVkX3JkcxgFIAEoCzJGLmVudm95LmV4dGVuc2lvbnMuZmlsdGVycy5uZXR3b3JrLmh0dHBfY29ubmVjdGlvbl9tYW5hZ2VyLnYzLlNjb3BlZFJkc0gAGo8FCg9TY29wZUtleUJ1aWxkZXISfgoJZnJhZ21lbnRzGAEgAygLMmkuZW52b3kuZXh0ZW5zaW9ucy5maWx0ZXJzLm5ldHdvcmsuaHR0cF9jb25uZWN0aW9uX21hbmFnZXIudjMuU2NvcGVkUm91dGVzLlNjb3BlS2V5QnVpbGRlci5GcmFnbWVudEJ1aWxkZXJCABr5AwoPRnJhZ21lbnRCdWlsZGVyEqABChZoZWFkZXJfdmFsdWVfZXh0cmFjdG9yGAEgASgLMn4uZW52b3kuZXh0ZW5zaW9ucy5maWx0ZXJzLm5ldHdvcmsuaHR0cF9jb25uZWN0aW9uX21hbmFnZXIudjMuU2NvcGVkUm91dGVzLlNjb3BlS2V5QnVpbGRlci5GcmFnbWVudEJ1aWxkZXIuSGVhZGVyVmFsdWVFeHRyYWN0b3JIABq2AgoUSGVhZGVyVmFsdWVFeHRyYWN0b3ISDgoEbmFtZRgBIAEoCUIAEhkKEWVsZW1lbnRfc2VwYXJhdG9yGAIgASgJEg8KBWluZGV4GAMgASgNSAASnAEKB2VsZW1lbnQYBCABKAsyiAEuZW52b3kuZXh0ZW5zaW9ucy5maWx0ZXJzLm5ldHdvcmsuaHR0cF9jb25uZWN0aW9uX21hbmFnZXIudjMuU2NvcGVkUm91dGVzLlNjb3BlS2V5QnVpbGRlci5GcmFnbWVudEJ1aWxkZXIuSGVhZGVyVmFsdWVFeHRyYWN0b3IuS3ZFbGVtZW50SAAaMQoJS3ZFbGVtZW50EhMKCXNlcGFyYXRvchgBIAEoCUIAEg0KA2tleRgCIAEoCUIAOgA6AEIOCgxleHRyYWN0X3R5cGU6AEIICgR0eXBlEgA6ADoAQhQKEGNvbmZpZ19zcGVjaWZpZXISACJ1CglTY29wZWRSZHMSRgoYc2NvcGVkX3Jkc19jb25maWdfc291cmNlGAEgASgLMiIuZW52b3kuY29uZmlnLmNvcmUudjMuQ29uZmlnU291cmNlQgASHgoWc3Jkc19yZXNvdXJjZXNfbG9jYXRvchgCIAEoCToAIt8BCgpIdHRwRmlsdGVyEg4KBG5hbWUYASABKAlCABIsCgx0eXBlZF9jb25maWcYBCABKAsyFC5nb29nbGUucHJvdG9idWYuQW55SAASRwoQY29uZmlnX2Rpc2NvdmVyeRgFIAEoCzIrLmVudm95LmNvbmZpZy5jb3JlLnYzLkV4dGVuc2lvbkNvbmZpZ1NvdXJjZUgAEhMKC2lzX29wdGlvbmFsGAYgASgIEhAKCGRpc2FibGVkGAcgASgIOgBCDQoLY29uZmlnX3R5cGVKBAgDEARKBAgCEANSBmNvbmZpZyJCChJSZXF1ZXN0SURFeHRlbnNpb24SKgoMdHlwZWRfY29uZmlnGAEgASgLMhQuZ29vZ2xlLnByb3RvYnVmLkFueToAIoYBCiBFbnZveU1vYmlsZUh0dHBDb25uZWN0aW9uTWFuYWdlchJiCgZjb25maWcYASABKAsyUi5lbnZveS5leHRlbnNpb25zLmZpbHRlcnMubmV0d29yay5odHRwX2Nvbm5lY3Rpb25fbWFuYWdlci52My5IdHRwQ29ubmVjdGlvbk1hbmFnZXJiBnByb3RvMw", [file_envoy_config_accesslog_v3_accesslog, file_envoy_config_core_v3_address, file_envoy_config_core_v3_base, file_envoy_config_core_v3_config_source, file_envoy_config_core_v3_extension, file_envoy_config_core_v3_protocol, file_envoy_config_core_v3_substitution_format_string, file_envoy_config_route_v3_route, file_envoy_config_route_v3_scoped_route, file_envoy_config_trace_v3_http_tracer, file_envoy_type_http_v3_path_transformation, file_envoy_type_tracing_v3_custom_tag, file_envoy_type_v3_percent, file_google_protobuf_any, file_google_protobuf_duration, file_google_protobuf_wrappers, file_xds_type_matcher_v3_matcher]);
export type HttpConnectionManager = Message<"envoy.extensions.filters.network.http_connection_manager.v3.HttpConnectionManager"> & {
  codecType: HttpConnectionManager_CodecType;
  statPrefix: string;
  routeSpecifier: {
    value: Rds;
    case: "rds";
  } | {
    value: RouteConfiguration;
    case: "routeConfig";
  } | {
    value: ScopedRoutes;
    case: "scopedRoutes";
  } | { case: undefined; value?: undefined };
  httpFilters: HttpFilter[];
  addUserAgent?: boolean | undefined;
  tracing?: HttpConnectionManager_Tracing | undefined;
  commonHttpProtocolOptions?: HttpProtocolOptions | undefined;
  http1SafeMaxConnectionDuration: boolean;
  httpProtocolOptions?: Http1ProtocolOptions | undefined;
  http2ProtocolOptions?: Http2ProtocolOptions | undefined;
  http3ProtocolOptions?: Http3ProtocolOptions | undefined;
  serverName: string;
  serverHeaderTransformation: HttpConnectionManager_ServerHeaderTransformation;
  schemeHeaderTransformation?: SchemeHeaderTransformation | undefined;
  maxRequestHeadersKb?: number | undefined;
  streamIdleTimeout?: Duration | undefined;
  streamFlushTimeout?: Duration | undefined;
  requestTimeout?: Duration | undefined;
  requestHeadersTimeout?: Duration | undefined;
  drainTimeout?: Duration | undefined;
  drainTimeoutJitter?: Percent | undefined;
  delayedCloseTimeout?: Duration | undefined;
  accessLog: AccessLog[];
/** @deprecated */
  accessLogFlushInterval?: Duration | undefined;
/** @deprecated */
  flushAccessLogOnNewRequest: boolean;
  accessLogOptions?: HttpConnectionManager_HcmAccessLogOptions | undefined;
  useRemoteAddress?: boolean | undefined;
  xffNumTrustedHops: number;
  originalIpDetectionExtensions: TypedExtensionConfig[];
  earlyHeaderMutationExtensions: TypedExtensionConfig[];
  internalAddressConfig?: HttpConnectionManager_InternalAddressConfig | undefined;
  skipXffAppend: boolean;
  via: string;
  generateRequestId?: boolean | undefined;
  preserveExternalRequestId: boolean;
  alwaysSetRequestIdInResponse: boolean;
  forwardClientCertDetails: HttpConnectionManager_ForwardClientCertDetails;
  setCurrentClientCertDetails?: HttpConnectionManager_SetCurrentClientCertDetails | undefined;
  forwardClientCertMatcher?: Matcher | undefined;
  proxy100Continue: boolean;
  representIpv4RemoteAddressAsIpv4MappedIpv6: boolean;
  upgradeConfigs: HttpConnectionManager_UpgradeConfig[];
  normalizePath?: boolean | undefined;
  mergeSlashes: boolean;
  pathWithEscapedSlashesAction: HttpConnectionManager_PathWithEscapedSlashesAction;
  requestIdExtension?: RequestIDExtension | undefined;
  localReplyConfig?: LocalReplyConfig | undefined;
  stripMatchingHostPort: boolean;
  stripPortMode: {
    value: boolean;
    case: "stripAnyHostPort";
  } | { case: undefined; value?: undefined };
  streamErrorOnInvalidHttpMessage?: boolean | undefined;
  pathNormalizationOptions?: HttpConnectionManager_PathNormalizationOptions | undefined;
  stripTrailingHostDot: boolean;
  proxyStatusConfig?: HttpConnectionManager_ProxyStatusConfig | undefined;
  typedHeaderValidationConfig?: TypedExtensionConfig | undefined;
  appendXForwardedPort: boolean;
  appendLocalOverload: boolean;
  addProxyProtocolConnectionState?: boolean | undefined;
  forwardProtoConfig?: ForwardProtoConfig | undefined;
  recordRouteResolutionStats: boolean;
};
export const HttpConnectionManagerSchema: GenMessage<HttpConnectionManager> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_network_http_connection_manager_v3_http_connection_manager, 0);
export type HttpConnectionManager_Tracing = Message<"envoy.extensions.filters.network.http_connection_manager.v3.HttpConnectionManager.Tracing"> & {
  clientSampling?: Percent | undefined;
  randomSampling?: Percent | undefined;
  overallSampling?: Percent | undefined;
  verbose: boolean;
  maxPathTagLength?: number | undefined;
  customTags: CustomTag[];
  provider?: Tracing_Http | undefined;
  spawnUpstreamSpan?: boolean | undefined;
  operation: string;
  upstreamOperation: string;
  noContextPropagation: boolean;
};
export const HttpConnectionManager_TracingSchema: GenMessage<HttpConnectionManager_Tracing> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_network_http_connection_manager_v3_http_connection_manager, 0, 0);
export enum HttpConnectionManager_Tracing_OperationName {
  INGRESS = 0,
  EGRESS = 1,
}
export const HttpConnectionManager_Tracing_OperationNameSchema: GenEnum<HttpConnectionManager_Tracing_OperationName> = /*@__PURE__*/
  enumDesc(file_envoy_extensions_filters_network_http_connection_manager_v3_http_connection_manager, 0, 0, 0);
export type HttpConnectionManager_InternalAddressConfig = Message<"envoy.extensions.filters.network.http_connection_manager.v3.HttpConnectionManager.InternalAddressConfig"> & {
  unixSockets: boolean;
  cidrRanges: CidrRange[];
};
export const HttpConnectionManager_InternalAddressConfigSchema: GenMessage<HttpConnectionManager_InternalAddressConfig> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_network_http_connection_manager_v3_http_connection_manager, 0, 1);
export type HttpConnectionManager_SetCurrentClientCertDetails = Message<"envoy.extensions.filters.network.http_connection_manager.v3.HttpConnectionManager.SetCurrentClientCertDetails"> & {
  subject?: boolean | undefined;
  cert: boolean;
  chain: boolean;
  dns: boolean;
  uri: boolean;
  issuer: boolean;
  format: HttpConnectionManager_ForwardClientCertFormat;
};
export const HttpConnectionManager_SetCurrentClientCertDetailsSchema: GenMessage<HttpConnectionManager_SetCurrentClientCertDetails> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_network_http_connection_manager_v3_http_connection_manager, 0, 2);
export type HttpConnectionManager_ForwardClientCertConfig = Message<"envoy.extensions.filters.network.http_connection_manager.v3.HttpConnectionManager.ForwardClientCertConfig"> & {
  forwardClientCertDetails: HttpConnectionManager_ForwardClientCertDetails;
  setCurrentClientCertDetails?: HttpConnectionManager_SetCurrentClientCertDetails | undefined;
};
export const HttpConnectionManager_ForwardClientCertConfigSchema: GenMessage<HttpConnectionManager_ForwardClientCertConfig> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_network_http_connection_manager_v3_http_connection_manager, 0, 3);
export type HttpConnectionManager_UpgradeConfig = Message<"envoy.extensions.filters.network.http_connection_manager.v3.HttpConnectionManager.UpgradeConfig"> & {
  upgradeType: string;
  filters: HttpFilter[];
  enabled?: boolean | undefined;
};
export const HttpConnectionManager_UpgradeConfigSchema: GenMessage<HttpConnectionManager_UpgradeConfig> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_network_http_connection_manager_v3_http_connection_manager, 0, 4);
export type HttpConnectionManager_PathNormalizationOptions = Message<"envoy.extensions.filters.network.http_connection_manager.v3.HttpConnectionManager.PathNormalizationOptions"> & {
  forwardingTransformation?: PathTransformation | undefined;
  httpFilterTransformation?: PathTransformation | undefined;
};
export const HttpConnectionManager_PathNormalizationOptionsSchema: GenMessage<HttpConnectionManager_PathNormalizationOptions> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_network_http_connection_manager_v3_http_connection_manager, 0, 5);
export type HttpConnectionManager_ProxyStatusConfig = Message<"envoy.extensions.filters.network.http_connection_manager.v3.HttpConnectionManager.ProxyStatusConfig"> & {
  removeDetails: boolean;
  removeConnectionTerminationDetails: boolean;
  removeResponseFlags: boolean;
  setRecommendedResponseCode: boolean;
  proxyName: {
    value: boolean;
    case: "useNodeId";
  } | {
    value: string;
    case: "literalProxyName";
  } | { case: undefined; value?: undefined };
};
export const HttpConnectionManager_ProxyStatusConfigSchema: GenMessage<HttpConnectionManager_ProxyStatusConfig> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_network_http_connection_manager_v3_http_connection_manager, 0, 6);
export type HttpConnectionManager_HcmAccessLogOptions = Message<"envoy.extensions.filters.network.http_connection_manager.v3.HttpConnectionManager.HcmAccessLogOptions"> & {
  accessLogFlushInterval?: Duration | undefined;
  flushAccessLogOnNewRequest: boolean;
  flushLogOnTunnelSuccessfullyEstablished: boolean;
};
export const HttpConnectionManager_HcmAccessLogOptionsSchema: GenMessage<HttpConnectionManager_HcmAccessLogOptions> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_network_http_connection_manager_v3_http_connection_manager, 0, 7);
export enum HttpConnectionManager_CodecType {
  AUTO = 0,
  HTTP1 = 1,
  HTTP2 = 2,
  HTTP3 = 3,
}
export const HttpConnectionManager_CodecTypeSchema: GenEnum<HttpConnectionManager_CodecType> = /*@__PURE__*/
  enumDesc(file_envoy_extensions_filters_network_http_connection_manager_v3_http_connection_manager, 0, 0);
export enum HttpConnectionManager_ServerHeaderTransformation {
  OVERWRITE = 0,
  APPEND_IF_ABSENT = 1,
  PASS_THROUGH = 2,
}
export const HttpConnectionManager_ServerHeaderTransformationSchema: GenEnum<HttpConnectionManager_ServerHeaderTransformation> = /*@__PURE__*/
  enumDesc(file_envoy_extensions_filters_network_http_connection_manager_v3_http_connection_manager, 0, 1);
export enum HttpConnectionManager_ForwardClientCertDetails {
  SANITIZE = 0,
  FORWARD_ONLY = 1,
  APPEND_FORWARD = 2,
  SANITIZE_SET = 3,
  ALWAYS_FORWARD_ONLY = 4,
}
export const HttpConnectionManager_ForwardClientCertDetailsSchema: GenEnum<HttpConnectionManager_ForwardClientCertDetails> = /*@__PURE__*/
  enumDesc(file_envoy_extensions_filters_network_http_connection_manager_v3_http_connection_manager, 0, 2);
export enum HttpConnectionManager_PathWithEscapedSlashesAction {
  IMPLEMENTATION_SPECIFIC_DEFAULT = 0,
  KEEP_UNCHANGED = 1,
  REJECT_REQUEST = 2,
  UNESCAPE_AND_REDIRECT = 3,
  UNESCAPE_AND_FORWARD = 4,
}
export const HttpConnectionManager_PathWithEscapedSlashesActionSchema: GenEnum<HttpConnectionManager_PathWithEscapedSlashesAction> = /*@__PURE__*/
  enumDesc(file_envoy_extensions_filters_network_http_connection_manager_v3_http_connection_manager, 0, 3);
export enum HttpConnectionManager_ForwardClientCertFormat {
  TEXT = 0,
  JSON = 1,
}
export const HttpConnectionManager_ForwardClientCertFormatSchema: GenEnum<HttpConnectionManager_ForwardClientCertFormat> = /*@__PURE__*/
  enumDesc(file_envoy_extensions_filters_network_http_connection_manager_v3_http_connection_manager, 0, 4);
export type ForwardProtoConfig = Message<"envoy.extensions.filters.network.http_connection_manager.v3.ForwardProtoConfig"> & {
  httpsDestinationPorts: number[];
  httpDestinationPorts: number[];
};
export const ForwardProtoConfigSchema: GenMessage<ForwardProtoConfig> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_network_http_connection_manager_v3_http_connection_manager, 1);
export type LocalReplyConfig = Message<"envoy.extensions.filters.network.http_connection_manager.v3.LocalReplyConfig"> & {
  mappers: ResponseMapper[];
  bodyFormat?: SubstitutionFormatString | undefined;
};
export const LocalReplyConfigSchema: GenMessage<LocalReplyConfig> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_network_http_connection_manager_v3_http_connection_manager, 2);
export type ResponseMapper = Message<"envoy.extensions.filters.network.http_connection_manager.v3.ResponseMapper"> & {
  filter?: AccessLogFilter | undefined;
  statusCode?: number | undefined;
  body?: DataSource | undefined;
  bodyFormatOverride?: SubstitutionFormatString | undefined;
  headersToAdd: HeaderValueOption[];
};
export const ResponseMapperSchema: GenMessage<ResponseMapper> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_network_http_connection_manager_v3_http_connection_manager, 3);
export type Rds = Message<"envoy.extensions.filters.network.http_connection_manager.v3.Rds"> & {
  configSource?: ConfigSource | undefined;
  routeConfigName: string;
};
export const RdsSchema: GenMessage<Rds> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_network_http_connection_manager_v3_http_connection_manager, 4);
export type ScopedRouteConfigurationsList = Message<"envoy.extensions.filters.network.http_connection_manager.v3.ScopedRouteConfigurationsList"> & {
  scopedRouteConfigurations: ScopedRouteConfiguration[];
};
export const ScopedRouteConfigurationsListSchema: GenMessage<ScopedRouteConfigurationsList> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_network_http_connection_manager_v3_http_connection_manager, 5);
export type ScopedRoutes = Message<"envoy.extensions.filters.network.http_connection_manager.v3.ScopedRoutes"> & {
  name: string;
  scopeKeyBuilder?: ScopedRoutes_ScopeKeyBuilder | undefined;
  rdsConfigSource?: ConfigSource | undefined;
  configSpecifier: {
    value: ScopedRouteConfigurationsList;
    case: "scopedRouteConfigurationsList";
  } | {
    value: ScopedRds;
    case: "scopedRds";
  } | { case: undefined; value?: undefined };
};
export const ScopedRoutesSchema: GenMessage<ScopedRoutes> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_network_http_connection_manager_v3_http_connection_manager, 6);
export type ScopedRoutes_ScopeKeyBuilder = Message<"envoy.extensions.filters.network.http_connection_manager.v3.ScopedRoutes.ScopeKeyBuilder"> & {
  fragments: ScopedRoutes_ScopeKeyBuilder_FragmentBuilder[];
};
export const ScopedRoutes_ScopeKeyBuilderSchema: GenMessage<ScopedRoutes_ScopeKeyBuilder> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_network_http_connection_manager_v3_http_connection_manager, 6, 0);
export type ScopedRoutes_ScopeKeyBuilder_FragmentBuilder = Message<"envoy.extensions.filters.network.http_connection_manager.v3.ScopedRoutes.ScopeKeyBuilder.FragmentBuilder"> & {
  type: {
    value: ScopedRoutes_ScopeKeyBuilder_FragmentBuilder_HeaderValueExtractor;
    case: "headerValueExtractor";
  } | { case: undefined; value?: undefined };
};
export const ScopedRoutes_ScopeKeyBuilder_FragmentBuilderSchema: GenMessage<ScopedRoutes_ScopeKeyBuilder_FragmentBuilder> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_network_http_connection_manager_v3_http_connection_manager, 6, 0, 0);
export type ScopedRoutes_ScopeKeyBuilder_FragmentBuilder_HeaderValueExtractor = Message<"envoy.extensions.filters.network.http_connection_manager.v3.ScopedRoutes.ScopeKeyBuilder.FragmentBuilder.HeaderValueExtractor"> & {
  name: string;
  elementSeparator: string;
  extractType: {
    value: number;
    case: "index";
  } | {
    value: ScopedRoutes_ScopeKeyBuilder_FragmentBuilder_HeaderValueExtractor_KvElement;
    case: "element";
  } | { case: undefined; value?: undefined };
};
export const ScopedRoutes_ScopeKeyBuilder_FragmentBuilder_HeaderValueExtractorSchema: GenMessage<ScopedRoutes_ScopeKeyBuilder_FragmentBuilder_HeaderValueExtractor> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_network_http_connection_manager_v3_http_connection_manager, 6, 0, 0, 0);
export type ScopedRoutes_ScopeKeyBuilder_FragmentBuilder_HeaderValueExtractor_KvElement = Message<"envoy.extensions.filters.network.http_connection_manager.v3.ScopedRoutes.ScopeKeyBuilder.FragmentBuilder.HeaderValueExtractor.KvElement"> & {
  separator: string;
  key: string;
};
export const ScopedRoutes_ScopeKeyBuilder_FragmentBuilder_HeaderValueExtractor_KvElementSchema: GenMessage<ScopedRoutes_ScopeKeyBuilder_FragmentBuilder_HeaderValueExtractor_KvElement> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_network_http_connection_manager_v3_http_connection_manager, 6, 0, 0, 0, 0);
export type ScopedRds = Message<"envoy.extensions.filters.network.http_connection_manager.v3.ScopedRds"> & {
  scopedRdsConfigSource?: ConfigSource | undefined;
  srdsResourcesLocator: string;
};
export const ScopedRdsSchema: GenMessage<ScopedRds> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_network_http_connection_manager_v3_http_connection_manager, 7);
export type HttpFilter = Message<"envoy.extensions.filters.network.http_connection_manager.v3.HttpFilter"> & {
  name: string;
  configType: {
    value: Any;
    case: "typedConfig";
  } | {
    value: ExtensionConfigSource;
    case: "configDiscovery";
  } | { case: undefined; value?: undefined };
  isOptional: boolean;
  disabled: boolean;
};
export const HttpFilterSchema: GenMessage<HttpFilter> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_network_http_connection_manager_v3_http_connection_manager, 8);
export type RequestIDExtension = Message<"envoy.extensions.filters.network.http_connection_manager.v3.RequestIDExtension"> & {
  typedConfig?: Any | undefined;
};
export const RequestIDExtensionSchema: GenMessage<RequestIDExtension> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_network_http_connection_manager_v3_http_connection_manager, 9);
export type EnvoyMobileHttpConnectionManager = Message<"envoy.extensions.filters.network.http_connection_manager.v3.EnvoyMobileHttpConnectionManager"> & {
  config?: HttpConnectionManager | undefined;
};
export const EnvoyMobileHttpConnectionManagerSchema: GenMessage<EnvoyMobileHttpConnectionManager> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_network_http_connection_manager_v3_http_connection_manager, 10);
