// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenEnum, GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { enumDesc, fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { CircuitBreakers } from "./circuit_breaker_pb.ts";
import { file_envoy_config_cluster_v3_circuit_breaker } from "./circuit_breaker_pb.ts";
import type { Filter } from "./filter_pb.ts";
import { file_envoy_config_cluster_v3_filter } from "./filter_pb.ts";
import type { OutlierDetection } from "./outlier_detection_pb.ts";
import { file_envoy_config_cluster_v3_outlier_detection } from "./outlier_detection_pb.ts";
import type { Address, BindConfig, TcpKeepalive } from "../../core/v3/address_pb.ts";
import { file_envoy_config_core_v3_address } from "../../core/v3/address_pb.ts";
import type { Metadata, RuntimeDouble, TransportSocket } from "../../core/v3/base_pb.ts";
import { file_envoy_config_core_v3_base } from "../../core/v3/base_pb.ts";
import type { ConfigSource } from "../../core/v3/config_source_pb.ts";
import { file_envoy_config_core_v3_config_source } from "../../core/v3/config_source_pb.ts";
import type { TypedExtensionConfig } from "../../core/v3/extension_pb.ts";
import { file_envoy_config_core_v3_extension } from "../../core/v3/extension_pb.ts";
import type { HealthCheck, HealthStatusSet } from "../../core/v3/health_check_pb.ts";
import { file_envoy_config_core_v3_health_check } from "../../core/v3/health_check_pb.ts";
import type { Http1ProtocolOptions, Http2ProtocolOptions, HttpProtocolOptions, UpstreamHttpProtocolOptions } from "../../core/v3/protocol_pb.ts";
import { file_envoy_config_core_v3_protocol } from "../../core/v3/protocol_pb.ts";
import type { DnsResolutionConfig } from "../../core/v3/resolver_pb.ts";
import { file_envoy_config_core_v3_resolver } from "../../core/v3/resolver_pb.ts";
import type { ClusterLoadAssignment } from "../../endpoint/v3/endpoint_pb.ts";
import { file_envoy_config_endpoint_v3_endpoint } from "../../endpoint/v3/endpoint_pb.ts";
import type { StatsMatcher } from "../../metrics/v3/stats_pb.ts";
import { file_envoy_config_metrics_v3_stats } from "../../metrics/v3/stats_pb.ts";
import type { MetadataMatcher } from "../../../type/matcher/v3/metadata_pb.ts";
import { file_envoy_type_matcher_v3_metadata } from "../../../type/matcher/v3/metadata_pb.ts";
import type { MetadataKey } from "../../../type/metadata/v3/metadata_pb.ts";
import { file_envoy_type_metadata_v3_metadata } from "../../../type/metadata/v3/metadata_pb.ts";
import type { Percent } from "../../../type/v3/percent_pb.ts";
import { file_envoy_type_v3_percent } from "../../../type/v3/percent_pb.ts";
import type { Any, Duration } from "@bufbuild/protobuf/wkt";
import { file_google_protobuf_any, file_google_protobuf_duration, file_google_protobuf_struct, file_google_protobuf_wrappers } from "@bufbuild/protobuf/wkt";
import type { CollectionEntry } from "../../../../xds/core/v3/collection_entry_pb.ts";
import { file_xds_core_v3_collection_entry } from "../../../../xds/core/v3/collection_entry_pb.ts";
import type { Matcher } from "../../../../xds/type/matcher/v3/matcher_pb.ts";
import { file_xds_type_matcher_v3_matcher } from "../../../../xds/type/matcher/v3/matcher_pb.ts";
import type { JsonObject, Message } from "@bufbuild/protobuf";
export const file_envoy_config_cluster_v3_cluster: GenFile = /*@__PURE__*/
  fileDesc("CiVlbnZveS9jb25maWcvY2x1c3Rlci92My9jbHVzdGVyLnByb3RvEhdlbnZveS5jb25maWcuY2x1c3Rlci52MyJCChFDbHVzdGVyQ29sbGVjdGlvbhItCgdlbnRyaWVzGAEgASgLMhwueGRzLmNvcmUudjMuQ29sbGVjdGlvbkVudHJ5IsxACgdDbHVzdGVyElcKGHRyYW5zcG9ydF9zb2NrZXRfbWF0Y2hlcxgrIAMoCzI1LmVudm95LmNvbmZpZy5jbHVzdGVyLnYzLkNsdXN0ZXIuVHJhbnNwb3J0U29ja2V0TWF0Y2gSPgoYdHJhbnNwb3J0X3NvY2tldF9tYXRjaGVyGDsgASgLMhwueGRzLnR5cGUubWF0Y2hlci52My5NYXRjaGVyEg4KBG5hbWUYASABKAlCABIXCg1hbHRfc3RhdF9uYW1lGBwgASgJQgASPAoNc3RhdHNfbWF0Y2hlchg9IAEoCzIlLmVudm95LmNvbmZpZy5tZXRyaWNzLnYzLlN0YXRzTWF0Y2hlchJACgR0eXBlGAIgASgOMi4uZW52b3kuY29uZmlnLmNsdXN0ZXIudjMuQ2x1c3Rlci5EaXNjb3ZlcnlUeXBlQgBIABJKCgxjbHVzdGVyX3R5cGUYJiABKAsyMi5lbnZveS5jb25maWcuY2x1c3Rlci52My5DbHVzdGVyLkN1c3RvbUNsdXN0ZXJUeXBlSAASTQoSZWRzX2NsdXN0ZXJfY29uZmlnGAMgASgLMjEuZW52b3kuY29uZmlnLmNsdXN0ZXIudjMuQ2x1c3Rlci5FZHNDbHVzdGVyQ29uZmlnEjQKD2Nvbm5lY3RfdGltZW91dBgEIAEoCzIZLmdvb2dsZS5wcm90b2J1Zi5EdXJhdGlvbkIAEkkKIXBlcl9jb25uZWN0aW9uX2J1ZmZlcl9saW1pdF9ieXRlcxgFIAEoCzIcLmdvb2dsZS5wcm90b2J1Zi5VSW50MzJWYWx1ZUIAElEKLHBlcl9jb25uZWN0aW9uX2J1ZmZlcl9oaWdoX3dhdGVybWFya190aW1lb3V0GDwgASgLMhkuZ29vZ2xlLnByb3RvYnVmLkR1cmF0aW9uQgASPgoJbGJfcG9saWN5GAYgASgOMikuZW52b3kuY29uZmlnLmNsdXN0ZXIudjMuQ2x1c3Rlci5MYlBvbGljeUIAEkgKD2xvYWRfYXNzaWdubWVudBghIAEoCzIvLmVudm95LmNvbmZpZy5lbmRwb2ludC52My5DbHVzdGVyTG9hZEFzc2lnbm1lbnQSOgoNaGVhbHRoX2NoZWNrcxgIIAMoCzIhLmVudm95LmNvbmZpZy5jb3JlLnYzLkhlYWx0aENoZWNrQgASRQobbWF4X3JlcXVlc3RzX3Blcl9jb25uZWN0aW9uGAkgASgLMhwuZ29vZ2xlLnByb3RvYnVmLlVJbnQzMlZhbHVlQgIYARJCChBjaXJjdWl0X2JyZWFrZXJzGAogASgLMiguZW52b3kuY29uZmlnLmNsdXN0ZXIudjMuQ2lyY3VpdEJyZWFrZXJzEl0KHnVwc3RyZWFtX2h0dHBfcHJvdG9jb2xfb3B0aW9ucxguIAEoCzIxLmVudm95LmNvbmZpZy5jb3JlLnYzLlVwc3RyZWFtSHR0cFByb3RvY29sT3B0aW9uc0ICGAESUwocY29tbW9uX2h0dHBfcHJvdG9jb2xfb3B0aW9ucxgdIAEoCzIpLmVudm95LmNvbmZpZy5jb3JlLnYzLkh0dHBQcm90b2NvbE9wdGlvbnNCAhgBEk0KFWh0dHBfcHJvdG9jb2xfb3B0aW9ucxgNIAEoCzIqLmVudm95LmNvbmZpZy5jb3JlLnYzLkh0dHAxUHJvdG9jb2xPcHRpb25zQgIYARJOChZodHRwMl9wcm90b2NvbF9vcHRpb25zGA4gASgLMiouZW52b3kuY29uZmlnLmNvcmUudjMuSHR0cDJQcm90b2NvbE9wdGlvbnNCAhgBEm0KIHR5cGVkX2V4dGVuc2lvbl9wcm90b2NvbF9vcHRpb25zGCQgAygLMkMuZW52b3kuY29uZmlnLmNsdXN0ZXIudjMuQ2x1c3Rlci5UeXBlZEV4dGVuc2lvblByb3RvY29sT3B0aW9uc0VudHJ5EjcKEGRuc19yZWZyZXNoX3JhdGUYECABKAsyGS5nb29nbGUucHJvdG9idWYuRHVyYXRpb25CAhgBEjEKCmRuc19qaXR0ZXIYOiABKAsyGS5nb29nbGUucHJvdG9idWYuRHVyYXRpb25CAhgBElIKGGRuc19mYWlsdXJlX3JlZnJlc2hfcmF0ZRgsIAEoCzIsLmVudm95LmNvbmZpZy5jbHVzdGVyLnYzLkNsdXN0ZXIuUmVmcmVzaFJhdGVCAhgBEhsKD3Jlc3BlY3RfZG5zX3R0bBgnIAEoCEICGAESTQoRZG5zX2xvb2t1cF9mYW1pbHkYESABKA4yMC5lbnZveS5jb25maWcuY2x1c3Rlci52My5DbHVzdGVyLkRuc0xvb2t1cEZhbWlseUIAEjgKDWRuc19yZXNvbHZlcnMYEiADKAsyHS5lbnZveS5jb25maWcuY29yZS52My5BZGRyZXNzQgIYARIjChd1c2VfdGNwX2Zvcl9kbnNfbG9va3VwcxgtIAEoCEICGAESTAoVZG5zX3Jlc29sdXRpb25fY29uZmlnGDUgASgLMikuZW52b3kuY29uZmlnLmNvcmUudjMuRG5zUmVzb2x1dGlvbkNvbmZpZ0ICGAESTQoZdHlwZWRfZG5zX3Jlc29sdmVyX2NvbmZpZxg3IAEoCzIqLmVudm95LmNvbmZpZy5jb3JlLnYzLlR5cGVkRXh0ZW5zaW9uQ29uZmlnEjkKFXdhaXRfZm9yX3dhcm1fb25faW5pdBg2IAEoCzIaLmdvb2dsZS5wcm90b2J1Zi5Cb29sVmFsdWUSRAoRb3V0bGllcl9kZXRlY3Rpb24YEyABKAsyKS5lbnZveS5jb25maWcuY2x1c3Rlci52My5PdXRsaWVyRGV0ZWN0aW9uEjUKEGNsZWFudXBfaW50ZXJ2YWwYFCABKAsyGS5nb29nbGUucHJvdG9idWYuRHVyYXRpb25CABI+ChR1cHN0cmVhbV9iaW5kX2NvbmZpZxgVIAEoCzIgLmVudm95LmNvbmZpZy5jb3JlLnYzLkJpbmRDb25maWcSSQoQbGJfc3Vic2V0X2NvbmZpZxgWIAEoCzIvLmVudm95LmNvbmZpZy5jbHVzdGVyLnYzLkNsdXN0ZXIuTGJTdWJzZXRDb25maWcSUAoTcmluZ19oYXNoX2xiX2NvbmZpZxgXIAEoCzIxLmVudm95LmNvbmZpZy5jbHVzdGVyLnYzLkNsdXN0ZXIuUmluZ0hhc2hMYkNvbmZpZ0gBEksKEG1hZ2xldl9sYl9jb25maWcYNCABKAsyLy5lbnZveS5jb25maWcuY2x1c3Rlci52My5DbHVzdGVyLk1hZ2xldkxiQ29uZmlnSAESVgoWb3JpZ2luYWxfZHN0X2xiX2NvbmZpZxgiIAEoCzI0LmVudm95LmNvbmZpZy5jbHVzdGVyLnYzLkNsdXN0ZXIuT3JpZ2luYWxEc3RMYkNvbmZpZ0gBElgKF2xlYXN0X3JlcXVlc3RfbGJfY29uZmlnGCUgASgLMjUuZW52b3kuY29uZmlnLmNsdXN0ZXIudjMuQ2x1c3Rlci5MZWFzdFJlcXVlc3RMYkNvbmZpZ0gBElQKFXJvdW5kX3JvYmluX2xiX2NvbmZpZxg4IAEoCzIzLmVudm95LmNvbmZpZy5jbHVzdGVyLnYzLkNsdXN0ZXIuUm91bmRSb2JpbkxiQ29uZmlnSAESSQoQY29tbW9uX2xiX2NvbmZpZxgbIAEoCzIvLmVudm95LmNvbmZpZy5jbHVzdGVyLnYzLkNsdXN0ZXIuQ29tbW9uTGJDb25maWcSPwoQdHJhbnNwb3J0X3NvY2tldBgYIAEoCzIlLmVudm95LmNvbmZpZy5jb3JlLnYzLlRyYW5zcG9ydFNvY2tldBIwCghtZXRhZGF0YRgZIAEoCzIeLmVudm95LmNvbmZpZy5jb3JlLnYzLk1ldGFkYXRhElkKEnByb3RvY29sX3NlbGVjdGlvbhgaIAEoDjI5LmVudm95LmNvbmZpZy5jbHVzdGVyLnYzLkNsdXN0ZXIuQ2x1c3RlclByb3RvY29sU2VsZWN0aW9uQgIYARJXCht1cHN0cmVhbV9jb25uZWN0aW9uX29wdGlvbnMYHiABKAsyMi5lbnZveS5jb25maWcuY2x1c3Rlci52My5VcHN0cmVhbUNvbm5lY3Rpb25PcHRpb25zEjAKKGNsb3NlX2Nvbm5lY3Rpb25zX29uX2hvc3RfaGVhbHRoX2ZhaWx1cmUYHyABKAgSJQodaWdub3JlX2hlYWx0aF9vbl9ob3N0X3JlbW92YWwYICABKAgSMAoHZmlsdGVycxgoIAMoCzIfLmVudm95LmNvbmZpZy5jbHVzdGVyLnYzLkZpbHRlchJLChVsb2FkX2JhbGFuY2luZ19wb2xpY3kYKSABKAsyLC5lbnZveS5jb25maWcuY2x1c3Rlci52My5Mb2FkQmFsYW5jaW5nUG9saWN5EjYKCmxyc19zZXJ2ZXIYKiABKAsyIi5lbnZveS5jb25maWcuY29yZS52My5Db25maWdTb3VyY2USIwobbHJzX3JlcG9ydF9lbmRwb2ludF9tZXRyaWNzGDkgAygJEiEKFXRyYWNrX3RpbWVvdXRfYnVkZ2V0cxgvIAEoCEICGAESQwoPdXBzdHJlYW1fY29uZmlnGDAgASgLMiouZW52b3kuY29uZmlnLmNvcmUudjMuVHlwZWRFeHRlbnNpb25Db25maWcSRwoTdHJhY2tfY2x1c3Rlcl9zdGF0cxgxIAEoCzIqLmVudm95LmNvbmZpZy5jbHVzdGVyLnYzLlRyYWNrQ2x1c3RlclN0YXRzEkwKEXByZWNvbm5lY3RfcG9saWN5GDIgASgLMjEuZW52b3kuY29uZmlnLmNsdXN0ZXIudjMuQ2x1c3Rlci5QcmVjb25uZWN0UG9saWN5EjEKKWNvbm5lY3Rpb25fcG9vbF9wZXJfZG93bnN0cmVhbV9jb25uZWN0aW9uGDMgASgIEkoKEHF1ZXVpbmdfcG9saWNpZXMYPiABKAsyMC5lbnZveS5jb25maWcuY2x1c3Rlci52My5DbHVzdGVyLlF1ZXVpbmdQb2xpY2llcxqRAQoUVHJhbnNwb3J0U29ja2V0TWF0Y2gSDgoEbmFtZRgBIAEoCUIAEiYKBW1hdGNoGAIgASgLMhcuZ29vZ2xlLnByb3RvYnVmLlN0cnVjdBI/ChB0cmFuc3BvcnRfc29ja2V0GAMgASgLMiUuZW52b3kuY29uZmlnLmNvcmUudjMuVHJhbnNwb3J0U29ja2V0OgAaUQoRQ3VzdG9tQ2x1c3RlclR5cGUSDgoEbmFtZRgBIAEoCUIAEioKDHR5cGVkX2NvbmZpZxgCIAEoCzIULmdvb2dsZS5wcm90b2J1Zi5Bbnk6ABpiChBFZHNDbHVzdGVyQ29uZmlnEjYKCmVkc19jb25maWcYASABKAsyIi5lbnZveS5jb25maWcuY29yZS52My5Db25maWdTb3VyY2USFAoMc2VydmljZV9uYW1lGAIgASgJOgAa2wcKDkxiU3Vic2V0Q29uZmlnEmEKD2ZhbGxiYWNrX3BvbGljeRgBIAEoDjJGLmVudm95LmNvbmZpZy5jbHVzdGVyLnYzLkNsdXN0ZXIuTGJTdWJzZXRDb25maWcuTGJTdWJzZXRGYWxsYmFja1BvbGljeUIAEi8KDmRlZmF1bHRfc3Vic2V0GAIgASgLMhcuZ29vZ2xlLnByb3RvYnVmLlN0cnVjdBJaChBzdWJzZXRfc2VsZWN0b3JzGAMgAygLMkAuZW52b3kuY29uZmlnLmNsdXN0ZXIudjMuQ2x1c3Rlci5MYlN1YnNldENvbmZpZy5MYlN1YnNldFNlbGVjdG9yEh0KFWxvY2FsaXR5X3dlaWdodF9hd2FyZRgEIAEoCBIdChVzY2FsZV9sb2NhbGl0eV93ZWlnaHQYBSABKAgSFgoOcGFuaWNfbW9kZV9hbnkYBiABKAgSEwoLbGlzdF9hc19hbnkYByABKAgScgoYbWV0YWRhdGFfZmFsbGJhY2tfcG9saWN5GAggASgOMk4uZW52b3kuY29uZmlnLmNsdXN0ZXIudjMuQ2x1c3Rlci5MYlN1YnNldENvbmZpZy5MYlN1YnNldE1ldGFkYXRhRmFsbGJhY2tQb2xpY3lCABrXAgoQTGJTdWJzZXRTZWxlY3RvchIMCgRrZXlzGAEgAygJEh4KFnNpbmdsZV9ob3N0X3Blcl9zdWJzZXQYBCABKAgSegoPZmFsbGJhY2tfcG9saWN5GAIgASgOMl8uZW52b3kuY29uZmlnLmNsdXN0ZXIudjMuQ2x1c3Rlci5MYlN1YnNldENvbmZpZy5MYlN1YnNldFNlbGVjdG9yLkxiU3Vic2V0U2VsZWN0b3JGYWxsYmFja1BvbGljeUIAEhwKFGZhbGxiYWNrX2tleXNfc3Vic2V0GAMgAygJInkKHkxiU3Vic2V0U2VsZWN0b3JGYWxsYmFja1BvbGljeRIPCgtOT1RfREVGSU5FRBAAEg8KC05PX0ZBTExCQUNLEAESEAoMQU5ZX0VORFBPSU5UEAISEgoOREVGQVVMVF9TVUJTRVQQAxIPCgtLRVlTX1NVQlNFVBAEOgAiTwoWTGJTdWJzZXRGYWxsYmFja1BvbGljeRIPCgtOT19GQUxMQkFDSxAAEhAKDEFOWV9FTkRQT0lOVBABEhIKDkRFRkFVTFRfU1VCU0VUEAIiTQoeTGJTdWJzZXRNZXRhZGF0YUZhbGxiYWNrUG9saWN5EhgKFE1FVEFEQVRBX05PX0ZBTExCQUNLEAASEQoNRkFMTEJBQ0tfTElTVBABOgAatAEKD1Nsb3dTdGFydENvbmZpZxI0ChFzbG93X3N0YXJ0X3dpbmRvdxgBIAEoCzIZLmdvb2dsZS5wcm90b2J1Zi5EdXJhdGlvbhI3CgphZ2dyZXNzaW9uGAIgASgLMiMuZW52b3kuY29uZmlnLmNvcmUudjMuUnVudGltZURvdWJsZRIyChJtaW5fd2VpZ2h0X3BlcmNlbnQYAyABKAsyFi5lbnZveS50eXBlLnYzLlBlcmNlbnQaYQoSUm91bmRSb2JpbkxiQ29uZmlnEksKEXNsb3dfc3RhcnRfY29uZmlnGAEgASgLMjAuZW52b3kuY29uZmlnLmNsdXN0ZXIudjMuQ2x1c3Rlci5TbG93U3RhcnRDb25maWca3QEKFExlYXN0UmVxdWVzdExiQ29uZmlnEjQKDGNob2ljZV9jb3VudBgBIAEoCzIcLmdvb2dsZS5wcm90b2J1Zi5VSW50MzJWYWx1ZUIAEkAKE2FjdGl2ZV9yZXF1ZXN0X2JpYXMYAiABKAsyIy5lbnZveS5jb25maWcuY29yZS52My5SdW50aW1lRG91YmxlEksKEXNsb3dfc3RhcnRfY29uZmlnGAMgASgLMjAuZW52b3kuY29uZmlnLmNsdXN0ZXIudjMuQ2x1c3Rlci5TbG93U3RhcnRDb25maWc6ABqZAgoQUmluZ0hhc2hMYkNvbmZpZxI5ChFtaW5pbXVtX3Jpbmdfc2l6ZRgBIAEoCzIcLmdvb2dsZS5wcm90b2J1Zi5VSW50NjRWYWx1ZUIAElcKDWhhc2hfZnVuY3Rpb24YAyABKA4yPi5lbnZveS5jb25maWcuY2x1c3Rlci52My5DbHVzdGVyLlJpbmdIYXNoTGJDb25maWcuSGFzaEZ1bmN0aW9uQgASOQoRbWF4aW11bV9yaW5nX3NpemUYBCABKAsyHC5nb29nbGUucHJvdG9idWYuVUludDY0VmFsdWVCACIuCgxIYXNoRnVuY3Rpb24SCwoHWFhfSEFTSBAAEhEKDU1VUk1VUl9IQVNIXzIQAToASgQIAhADGkQKDk1hZ2xldkxiQ29uZmlnEjIKCnRhYmxlX3NpemUYASABKAsyHC5nb29nbGUucHJvdG9idWYuVUludDY0VmFsdWVCABrFAQoTT3JpZ2luYWxEc3RMYkNvbmZpZxIXCg91c2VfaHR0cF9oZWFkZXIYASABKAgSGAoQaHR0cF9oZWFkZXJfbmFtZRgCIAEoCRI+ChZ1cHN0cmVhbV9wb3J0X292ZXJyaWRlGAMgASgLMhwuZ29vZ2xlLnByb3RvYnVmLlVJbnQzMlZhbHVlQgASOQoMbWV0YWRhdGFfa2V5GAQgASgLMiMuZW52b3kudHlwZS5tZXRhZGF0YS52My5NZXRhZGF0YUtleToAGr0HCg5Db21tb25MYkNvbmZpZxI3ChdoZWFsdGh5X3BhbmljX3RocmVzaG9sZBgBIAEoCzIWLmVudm95LnR5cGUudjMuUGVyY2VudBJhChR6b25lX2F3YXJlX2xiX2NvbmZpZxgCIAEoCzJBLmVudm95LmNvbmZpZy5jbHVzdGVyLnYzLkNsdXN0ZXIuQ29tbW9uTGJDb25maWcuWm9uZUF3YXJlTGJDb25maWdIABJvChtsb2NhbGl0eV93ZWlnaHRlZF9sYl9jb25maWcYAyABKAsySC5lbnZveS5jb25maWcuY2x1c3Rlci52My5DbHVzdGVyLkNvbW1vbkxiQ29uZmlnLkxvY2FsaXR5V2VpZ2h0ZWRMYkNvbmZpZ0gAEjYKE3VwZGF0ZV9tZXJnZV93aW5kb3cYBCABKAsyGS5nb29nbGUucHJvdG9idWYuRHVyYXRpb24SJwofaWdub3JlX25ld19ob3N0c191bnRpbF9maXJzdF9oYxgFIAEoCBIsCiRjbG9zZV9jb25uZWN0aW9uc19vbl9ob3N0X3NldF9jaGFuZ2UYBiABKAgSbwocY29uc2lzdGVudF9oYXNoaW5nX2xiX2NvbmZpZxgHIAEoCzJJLmVudm95LmNvbmZpZy5jbHVzdGVyLnYzLkNsdXN0ZXIuQ29tbW9uTGJDb25maWcuQ29uc2lzdGVudEhhc2hpbmdMYkNvbmZpZxJDChRvdmVycmlkZV9ob3N0X3N0YXR1cxgIIAEoCzIlLmVudm95LmNvbmZpZy5jb3JlLnYzLkhlYWx0aFN0YXR1c1NldBqdAQoRWm9uZUF3YXJlTGJDb25maWcSLwoPcm91dGluZ19lbmFibGVkGAEgASgLMhYuZW52b3kudHlwZS52My5QZXJjZW50EjYKEG1pbl9jbHVzdGVyX3NpemUYAiABKAsyHC5nb29nbGUucHJvdG9idWYuVUludDY0VmFsdWUSHQoVZmFpbF90cmFmZmljX29uX3BhbmljGAMgASgIOgAaHAoYTG9jYWxpdHlXZWlnaHRlZExiQ29uZmlnOgAafAoZQ29uc2lzdGVudEhhc2hpbmdMYkNvbmZpZxIgChh1c2VfaG9zdG5hbWVfZm9yX2hhc2hpbmcYASABKAgSOwoTaGFzaF9iYWxhbmNlX2ZhY3RvchgCIAEoCzIcLmdvb2dsZS5wcm90b2J1Zi5VSW50MzJWYWx1ZUIAOgA6AEIbChlsb2NhbGl0eV9jb25maWdfc3BlY2lmaWVyGnYKC1JlZnJlc2hSYXRlEjIKDWJhc2VfaW50ZXJ2YWwYASABKAsyGS5nb29nbGUucHJvdG9idWYuRHVyYXRpb25CABIxCgxtYXhfaW50ZXJ2YWwYAiABKAsyGS5nb29nbGUucHJvdG9idWYuRHVyYXRpb25CADoAGusBChBQcmVjb25uZWN0UG9saWN5EkUKHXBlcl91cHN0cmVhbV9wcmVjb25uZWN0X3JhdGlvGAEgASgLMhwuZ29vZ2xlLnByb3RvYnVmLkRvdWJsZVZhbHVlQgASQwobcHJlZGljdGl2ZV9wcmVjb25uZWN0X3JhdGlvGAIgASgLMhwuZ29vZ2xlLnByb3RvYnVmLkRvdWJsZVZhbHVlQgASSwobcHJlY29ubmVjdF9lbmFibGVkX21ldGFkYXRhGAMgASgLMiYuZW52b3kudHlwZS5tYXRjaGVyLnYzLk1ldGFkYXRhTWF0Y2hlchpYCg9RdWV1aW5nUG9saWNpZXMSRQoRcGVuZGluZ19ycV9wb2xpY3kYASABKAsyKi5lbnZveS5jb25maWcuY29yZS52My5UeXBlZEV4dGVuc2lvbkNvbmZpZxpaCiJUeXBlZEV4dGVuc2lvblByb3RvY29sT3B0aW9uc0VudHJ5EgsKA2tleRgBIAEoCRIjCgV2YWx1ZRgCIAEoCzIULmdvb2dsZS5wcm90b2J1Zi5Bbnk6AjgBIlcKDURpc2NvdmVyeVR5cGUSCgoGU1RBVElDEAASDgoKU1RSSUNUX0ROUxABEg8KC0xPR0lDQUxfRE5TEAISBwoDRURTEAMSEAoMT1JJR0lOQUxfRFNUEAQipAEKCExiUG9saWN5Eg8KC1JPVU5EX1JPQklOEAASEQoNTEVBU1RfUkVRVUVTVBABEg0KCVJJTkdfSEFTSBACEgoKBlJBTkRPTRADEgoKBk1BR0xFVhAFEhQKEENMVVNURVJfUFJPVklERUQQBhIgChxMT0FEX0JBTEFOQ0lOR19QT0xJQ1lfQ09ORklHEAciBAgEEAQqD09SSUdJTkFMX0RTVF9MQiJQCg9EbnNMb29rdXBGYW1pbHkSCAoEQVVUTxAAEgsKB1Y0X09OTFkQARILCgdWNl9PTkxZEAISEAoMVjRfUFJFRkVSUkVEEAMSBwoDQUxMEAQiVAoYQ2x1c3RlclByb3RvY29sU2VsZWN0aW9uEhsKF1VTRV9DT05GSUdVUkVEX1BST1RPQ09MEAASGwoXVVNFX0RPV05TVFJFQU1fUFJPVE9DT0wQAToAQhgKFmNsdXN0ZXJfZGlzY292ZXJ5X3R5cGVCCwoJbGJfY29uZmlnSgQIDBANSgQIDxAQSgQIBxAISgQICxAMSgQIIxAkUgVob3N0c1ILdGxzX2NvbnRleHRSGmV4dGVuc2lvbl9wcm90b2NvbF9vcHRpb25zIuUBChNMb2FkQmFsYW5jaW5nUG9saWN5EkUKCHBvbGljaWVzGAEgAygLMjMuZW52b3kuY29uZmlnLmNsdXN0ZXIudjMuTG9hZEJhbGFuY2luZ1BvbGljeS5Qb2xpY3kahAEKBlBvbGljeRJKChZ0eXBlZF9leHRlbnNpb25fY29uZmlnGAQgASgLMiouZW52b3kuY29uZmlnLmNvcmUudjMuVHlwZWRFeHRlbnNpb25Db25maWc6AEoECAIQA0oECAEQAkoECAMQBFIGY29uZmlnUgRuYW1lUgx0eXBlZF9jb25maWc6ACKbBAoZVXBzdHJlYW1Db25uZWN0aW9uT3B0aW9ucxI5Cg10Y3Bfa2VlcGFsaXZlGAEgASgLMiIuZW52b3kuY29uZmlnLmNvcmUudjMuVGNwS2VlcGFsaXZlEjgKMHNldF9sb2NhbF9pbnRlcmZhY2VfbmFtZV9vbl91cHN0cmVhbV9jb25uZWN0aW9ucxgCIAEoCBJlChVoYXBweV9leWViYWxsc19jb25maWcYAyABKAsyRi5lbnZveS5jb25maWcuY2x1c3Rlci52My5VcHN0cmVhbUNvbm5lY3Rpb25PcHRpb25zLkhhcHB5RXllYmFsbHNDb25maWcazQEKE0hhcHB5RXllYmFsbHNDb25maWcScgocZmlyc3RfYWRkcmVzc19mYW1pbHlfdmVyc2lvbhgBIAEoDjJMLmVudm95LmNvbmZpZy5jbHVzdGVyLnYzLlVwc3RyZWFtQ29ubmVjdGlvbk9wdGlvbnMuRmlyc3RBZGRyZXNzRmFtaWx5VmVyc2lvbhJCChpmaXJzdF9hZGRyZXNzX2ZhbWlseV9jb3VudBgCIAEoCzIcLmdvb2dsZS5wcm90b2J1Zi5VSW50MzJWYWx1ZUIAIlAKGUZpcnN0QWRkcmVzc0ZhbWlseVZlcnNpb24SCwoHREVGQVVMVBAAEgYKAlY0EAESBgoCVjYQAhIICgRQSVBFEAMSDAoISU5URVJOQUwQBDoAImgKEVRyYWNrQ2x1c3RlclN0YXRzEhcKD3RpbWVvdXRfYnVkZ2V0cxgBIAEoCBIeChZyZXF1ZXN0X3Jlc3BvbnNlX3NpemVzGAIgASgIEhoKEnBlcl9lbmRwb2ludF9zdGF0cxgDIAEoCGIGcHJvdG8z", [file_envoy_config_cluster_v3_circuit_breaker, file_envoy_config_cluster_v3_filter, file_envoy_config_cluster_v3_outlier_detection, file_envoy_config_core_v3_address, file_envoy_config_core_v3_base, file_envoy_config_core_v3_config_source, file_envoy_config_core_v3_extension, file_envoy_config_core_v3_health_check, file_envoy_config_core_v3_protocol, file_envoy_config_core_v3_resolver, file_envoy_config_endpoint_v3_endpoint, file_envoy_config_metrics_v3_stats, file_envoy_type_matcher_v3_metadata, file_envoy_type_metadata_v3_metadata, file_envoy_type_v3_percent, file_google_protobuf_any, file_google_protobuf_duration, file_google_protobuf_struct, file_google_protobuf_wrappers, file_xds_core_v3_collection_entry, file_xds_type_matcher_v3_matcher]);
export type ClusterCollection = Message<"envoy.config.cluster.v3.ClusterCollection"> & {
  entries?: CollectionEntry | undefined;
};
export const ClusterCollectionSchema: GenMessage<ClusterCollection> = /*@__PURE__*/
  messageDesc(file_envoy_config_cluster_v3_cluster, 0);
export type Cluster = Message<"envoy.config.cluster.v3.Cluster"> & {
  transportSocketMatches: Cluster_TransportSocketMatch[];
  transportSocketMatcher?: Matcher | undefined;
  name: string;
  altStatName: string;
  statsMatcher?: StatsMatcher | undefined;
  clusterDiscoveryType: {
    value: Cluster_DiscoveryType;
    case: "type";
  } | {
    value: Cluster_CustomClusterType;
    case: "clusterType";
  } | { case: undefined; value?: undefined };
  edsClusterConfig?: Cluster_EdsClusterConfig | undefined;
  connectTimeout?: Duration | undefined;
  perConnectionBufferLimitBytes?: number | undefined;
  perConnectionBufferHighWatermarkTimeout?: Duration | undefined;
  lbPolicy: Cluster_LbPolicy;
  loadAssignment?: ClusterLoadAssignment | undefined;
  healthChecks: HealthCheck[];
/** @deprecated */
  maxRequestsPerConnection?: number | undefined;
  circuitBreakers?: CircuitBreakers | undefined;
/** @deprecated */
  upstreamHttpProtocolOptions?: UpstreamHttpProtocolOptions | undefined;
/** @deprecated */
  commonHttpProtocolOptions?: HttpProtocolOptions | undefined;
/** @deprecated */
  httpProtocolOptions?: Http1ProtocolOptions | undefined;
/** @deprecated */
  http2ProtocolOptions?: Http2ProtocolOptions | undefined;
  typedExtensionProtocolOptions: { [key: string]: Any };
/** @deprecated */
  dnsRefreshRate?: Duration | undefined;
/** @deprecated */
  dnsJitter?: Duration | undefined;
/** @deprecated */
  dnsFailureRefreshRate?: Cluster_RefreshRate | undefined;
/** @deprecated */
  respectDnsTtl: boolean;
  dnsLookupFamily: Cluster_DnsLookupFamily;
/** @deprecated */
  dnsResolvers: Address[];
/** @deprecated */
  useTcpForDnsLookups: boolean;
/** @deprecated */
  dnsResolutionConfig?: DnsResolutionConfig | undefined;
  typedDnsResolverConfig?: TypedExtensionConfig | undefined;
  waitForWarmOnInit?: boolean | undefined;
  outlierDetection?: OutlierDetection | undefined;
  cleanupInterval?: Duration | undefined;
  upstreamBindConfig?: BindConfig | undefined;
  lbSubsetConfig?: Cluster_LbSubsetConfig | undefined;
  lbConfig: {
    value: Cluster_RingHashLbConfig;
    case: "ringHashLbConfig";
  } | {
    value: Cluster_MaglevLbConfig;
    case: "maglevLbConfig";
  } | {
    value: Cluster_OriginalDstLbConfig;
    case: "originalDstLbConfig";
  } | {
    value: Cluster_LeastRequestLbConfig;
    case: "leastRequestLbConfig";
  } | {
    value: Cluster_RoundRobinLbConfig;
    case: "roundRobinLbConfig";
  } | { case: undefined; value?: undefined };
  commonLbConfig?: Cluster_CommonLbConfig | undefined;
  transportSocket?: TransportSocket | undefined;
  metadata?: Metadata | undefined;
/** @deprecated */
  protocolSelection: Cluster_ClusterProtocolSelection;
  upstreamConnectionOptions?: UpstreamConnectionOptions | undefined;
  closeConnectionsOnHostHealthFailure: boolean;
  ignoreHealthOnHostRemoval: boolean;
  filters: Filter[];
  loadBalancingPolicy?: LoadBalancingPolicy | undefined;
  lrsServer?: ConfigSource | undefined;
  lrsReportEndpointMetrics: string[];
/** @deprecated */
  trackTimeoutBudgets: boolean;
  upstreamConfig?: TypedExtensionConfig | undefined;
  trackClusterStats?: TrackClusterStats | undefined;
  preconnectPolicy?: Cluster_PreconnectPolicy | undefined;
  connectionPoolPerDownstreamConnection: boolean;
  queuingPolicies?: Cluster_QueuingPolicies | undefined;
};
export const ClusterSchema: GenMessage<Cluster> = /*@__PURE__*/
  messageDesc(file_envoy_config_cluster_v3_cluster, 1);
export type Cluster_TransportSocketMatch = Message<"envoy.config.cluster.v3.Cluster.TransportSocketMatch"> & {
  name: string;
  match?: JsonObject | undefined;
  transportSocket?: TransportSocket | undefined;
};
export const Cluster_TransportSocketMatchSchema: GenMessage<Cluster_TransportSocketMatch> = /*@__PURE__*/
  messageDesc(file_envoy_config_cluster_v3_cluster, 1, 0);
export type Cluster_CustomClusterType = Message<"envoy.config.cluster.v3.Cluster.CustomClusterType"> & {
  name: string;
  typedConfig?: Any | undefined;
};
export const Cluster_CustomClusterTypeSchema: GenMessage<Cluster_CustomClusterType> = /*@__PURE__*/
  messageDesc(file_envoy_config_cluster_v3_cluster, 1, 1);
export type Cluster_EdsClusterConfig = Message<"envoy.config.cluster.v3.Cluster.EdsClusterConfig"> & {
  edsConfig?: ConfigSource | undefined;
  serviceName: string;
};
export const Cluster_EdsClusterConfigSchema: GenMessage<Cluster_EdsClusterConfig> = /*@__PURE__*/
  messageDesc(file_envoy_config_cluster_v3_cluster, 1, 2);
export type Cluster_LbSubsetConfig = Message<"envoy.config.cluster.v3.Cluster.LbSubsetConfig"> & {
  fallbackPolicy: Cluster_LbSubsetConfig_LbSubsetFallbackPolicy;
  defaultSubset?: JsonObject | undefined;
  subsetSelectors: Cluster_LbSubsetConfig_LbSubsetSelector[];
  localityWeightAware: boolean;
  scaleLocalityWeight: boolean;
  panicModeAny: boolean;
  listAsAny: boolean;
  metadataFallbackPolicy: Cluster_LbSubsetConfig_LbSubsetMetadataFallbackPolicy;
};
export const Cluster_LbSubsetConfigSchema: GenMessage<Cluster_LbSubsetConfig> = /*@__PURE__*/
  messageDesc(file_envoy_config_cluster_v3_cluster, 1, 3);
export type Cluster_LbSubsetConfig_LbSubsetSelector = Message<"envoy.config.cluster.v3.Cluster.LbSubsetConfig.LbSubsetSelector"> & {
  keys: string[];
  singleHostPerSubset: boolean;
  fallbackPolicy: Cluster_LbSubsetConfig_LbSubsetSelector_LbSubsetSelectorFallbackPolicy;
  fallbackKeysSubset: string[];
};
export const Cluster_LbSubsetConfig_LbSubsetSelectorSchema: GenMessage<Cluster_LbSubsetConfig_LbSubsetSelector> = /*@__PURE__*/
  messageDesc(file_envoy_config_cluster_v3_cluster, 1, 3, 0);
export enum Cluster_LbSubsetConfig_LbSubsetSelector_LbSubsetSelectorFallbackPolicy {
  NOT_DEFINED = 0,
  NO_FALLBACK = 1,
  ANY_ENDPOINT = 2,
  DEFAULT_SUBSET = 3,
  KEYS_SUBSET = 4,
}
export const Cluster_LbSubsetConfig_LbSubsetSelector_LbSubsetSelectorFallbackPolicySchema: GenEnum<Cluster_LbSubsetConfig_LbSubsetSelector_LbSubsetSelectorFallbackPolicy> = /*@__PURE__*/
  enumDesc(file_envoy_config_cluster_v3_cluster, 1, 3, 0, 0);
export enum Cluster_LbSubsetConfig_LbSubsetFallbackPolicy {
  NO_FALLBACK = 0,
  ANY_ENDPOINT = 1,
  DEFAULT_SUBSET = 2,
}
export const Cluster_LbSubsetConfig_LbSubsetFallbackPolicySchema: GenEnum<Cluster_LbSubsetConfig_LbSubsetFallbackPolicy> = /*@__PURE__*/
  enumDesc(file_envoy_config_cluster_v3_cluster, 1, 3, 0);
export enum Cluster_LbSubsetConfig_LbSubsetMetadataFallbackPolicy {
  METADATA_NO_FALLBACK = 0,
  FALLBACK_LIST = 1,
}
export const Cluster_LbSubsetConfig_LbSubsetMetadataFallbackPolicySchema: GenEnum<Cluster_LbSubsetConfig_LbSubsetMetadataFallbackPolicy> = /*@__PURE__*/
  enumDesc(file_envoy_config_cluster_v3_cluster, 1, 3, 1);
export type Cluster_SlowStartConfig = Message<"envoy.config.cluster.v3.Cluster.SlowStartConfig"> & {
  slowStartWindow?: Duration | undefined;
  aggression?: RuntimeDouble | undefined;
  minWeightPercent?: Percent | undefined;
};
export const Cluster_SlowStartConfigSchema: GenMessage<Cluster_SlowStartConfig> = /*@__PURE__*/
  messageDesc(file_envoy_config_cluster_v3_cluster, 1, 4);
export type Cluster_RoundRobinLbConfig = Message<"envoy.config.cluster.v3.Cluster.RoundRobinLbConfig"> & {
  slowStartConfig?: Cluster_SlowStartConfig | undefined;
};
export const Cluster_RoundRobinLbConfigSchema: GenMessage<Cluster_RoundRobinLbConfig> = /*@__PURE__*/
  messageDesc(file_envoy_config_cluster_v3_cluster, 1, 5);
export type Cluster_LeastRequestLbConfig = Message<"envoy.config.cluster.v3.Cluster.LeastRequestLbConfig"> & {
  choiceCount?: number | undefined;
  activeRequestBias?: RuntimeDouble | undefined;
  slowStartConfig?: Cluster_SlowStartConfig | undefined;
};
export const Cluster_LeastRequestLbConfigSchema: GenMessage<Cluster_LeastRequestLbConfig> = /*@__PURE__*/
  messageDesc(file_envoy_config_cluster_v3_cluster, 1, 6);
export type Cluster_RingHashLbConfig = Message<"envoy.config.cluster.v3.Cluster.RingHashLbConfig"> & {
  minimumRingSize?: bigint | undefined;
  hashFunction: Cluster_RingHashLbConfig_HashFunction;
  maximumRingSize?: bigint | undefined;
};
export const Cluster_RingHashLbConfigSchema: GenMessage<Cluster_RingHashLbConfig> = /*@__PURE__*/
  messageDesc(file_envoy_config_cluster_v3_cluster, 1, 7);
export enum Cluster_RingHashLbConfig_HashFunction {
  XX_HASH = 0,
  MURMUR_HASH_2 = 1,
}
export const Cluster_RingHashLbConfig_HashFunctionSchema: GenEnum<Cluster_RingHashLbConfig_HashFunction> = /*@__PURE__*/
  enumDesc(file_envoy_config_cluster_v3_cluster, 1, 7, 0);
export type Cluster_MaglevLbConfig = Message<"envoy.config.cluster.v3.Cluster.MaglevLbConfig"> & {
  tableSize?: bigint | undefined;
};
export const Cluster_MaglevLbConfigSchema: GenMessage<Cluster_MaglevLbConfig> = /*@__PURE__*/
  messageDesc(file_envoy_config_cluster_v3_cluster, 1, 8);
export type Cluster_OriginalDstLbConfig = Message<"envoy.config.cluster.v3.Cluster.OriginalDstLbConfig"> & {
  useHttpHeader: boolean;
  httpHeaderName: string;
  upstreamPortOverride?: number | undefined;
  metadataKey?: MetadataKey | undefined;
};
export const Cluster_OriginalDstLbConfigSchema: GenMessage<Cluster_OriginalDstLbConfig> = /*@__PURE__*/
  messageDesc(file_envoy_config_cluster_v3_cluster, 1, 9);
export type Cluster_CommonLbConfig = Message<"envoy.config.cluster.v3.Cluster.CommonLbConfig"> & {
  healthyPanicThreshold?: Percent | undefined;
  localityConfigSpecifier: {
    value: Cluster_CommonLbConfig_ZoneAwareLbConfig;
    case: "zoneAwareLbConfig";
  } | {
    value: Cluster_CommonLbConfig_LocalityWeightedLbConfig;
    case: "localityWeightedLbConfig";
  } | { case: undefined; value?: undefined };
  updateMergeWindow?: Duration | undefined;
  ignoreNewHostsUntilFirstHc: boolean;
  closeConnectionsOnHostSetChange: boolean;
  consistentHashingLbConfig?: Cluster_CommonLbConfig_ConsistentHashingLbConfig | undefined;
  overrideHostStatus?: HealthStatusSet | undefined;
};
export const Cluster_CommonLbConfigSchema: GenMessage<Cluster_CommonLbConfig> = /*@__PURE__*/
  messageDesc(file_envoy_config_cluster_v3_cluster, 1, 10);
export type Cluster_CommonLbConfig_ZoneAwareLbConfig = Message<"envoy.config.cluster.v3.Cluster.CommonLbConfig.ZoneAwareLbConfig"> & {
  routingEnabled?: Percent | undefined;
  minClusterSize?: bigint | undefined;
  failTrafficOnPanic: boolean;
};
export const Cluster_CommonLbConfig_ZoneAwareLbConfigSchema: GenMessage<Cluster_CommonLbConfig_ZoneAwareLbConfig> = /*@__PURE__*/
  messageDesc(file_envoy_config_cluster_v3_cluster, 1, 10, 0);
export type Cluster_CommonLbConfig_LocalityWeightedLbConfig = Message<"envoy.config.cluster.v3.Cluster.CommonLbConfig.LocalityWeightedLbConfig"> & {
};
export const Cluster_CommonLbConfig_LocalityWeightedLbConfigSchema: GenMessage<Cluster_CommonLbConfig_LocalityWeightedLbConfig> = /*@__PURE__*/
  messageDesc(file_envoy_config_cluster_v3_cluster, 1, 10, 1);
export type Cluster_CommonLbConfig_ConsistentHashingLbConfig = Message<"envoy.config.cluster.v3.Cluster.CommonLbConfig.ConsistentHashingLbConfig"> & {
  useHostnameForHashing: boolean;
  hashBalanceFactor?: number | undefined;
};
export const Cluster_CommonLbConfig_ConsistentHashingLbConfigSchema: GenMessage<Cluster_CommonLbConfig_ConsistentHashingLbConfig> = /*@__PURE__*/
  messageDesc(file_envoy_config_cluster_v3_cluster, 1, 10, 2);
export type Cluster_RefreshRate = Message<"envoy.config.cluster.v3.Cluster.RefreshRate"> & {
  baseInterval?: Duration | undefined;
  maxInterval?: Duration | undefined;
};
export const Cluster_RefreshRateSchema: GenMessage<Cluster_RefreshRate> = /*@__PURE__*/
  messageDesc(file_envoy_config_cluster_v3_cluster, 1, 11);
export type Cluster_PreconnectPolicy = Message<"envoy.config.cluster.v3.Cluster.PreconnectPolicy"> & {
  perUpstreamPreconnectRatio?: number | undefined;
  predictivePreconnectRatio?: number | undefined;
  preconnectEnabledMetadata?: MetadataMatcher | undefined;
};
export const Cluster_PreconnectPolicySchema: GenMessage<Cluster_PreconnectPolicy> = /*@__PURE__*/
  messageDesc(file_envoy_config_cluster_v3_cluster, 1, 12);
export type Cluster_QueuingPolicies = Message<"envoy.config.cluster.v3.Cluster.QueuingPolicies"> & {
  pendingRqPolicy?: TypedExtensionConfig | undefined;
};
export const Cluster_QueuingPoliciesSchema: GenMessage<Cluster_QueuingPolicies> = /*@__PURE__*/
  messageDesc(file_envoy_config_cluster_v3_cluster, 1, 13);
export enum Cluster_DiscoveryType {
  STATIC = 0,
  STRICT_DNS = 1,
  LOGICAL_DNS = 2,
  EDS = 3,
  ORIGINAL_DST = 4,
}
export const Cluster_DiscoveryTypeSchema: GenEnum<Cluster_DiscoveryType> = /*@__PURE__*/
  enumDesc(file_envoy_config_cluster_v3_cluster, 1, 0);
export enum Cluster_LbPolicy {
  ROUND_ROBIN = 0,
  LEAST_REQUEST = 1,
  RING_HASH = 2,
  RANDOM = 3,
  MAGLEV = 5,
  CLUSTER_PROVIDED = 6,
  LOAD_BALANCING_POLICY_CONFIG = 7,
}
export const Cluster_LbPolicySchema: GenEnum<Cluster_LbPolicy> = /*@__PURE__*/
  enumDesc(file_envoy_config_cluster_v3_cluster, 1, 1);
export enum Cluster_DnsLookupFamily {
  AUTO = 0,
  V4_ONLY = 1,
  V6_ONLY = 2,
  V4_PREFERRED = 3,
  ALL = 4,
}
export const Cluster_DnsLookupFamilySchema: GenEnum<Cluster_DnsLookupFamily> = /*@__PURE__*/
  enumDesc(file_envoy_config_cluster_v3_cluster, 1, 2);
export enum Cluster_ClusterProtocolSelection {
  USE_CONFIGURED_PROTOCOL = 0,
  USE_DOWNSTREAM_PROTOCOL = 1,
}
export const Cluster_ClusterProtocolSelectionSchema: GenEnum<Cluster_ClusterProtocolSelection> = /*@__PURE__*/
  enumDesc(file_envoy_config_cluster_v3_cluster, 1, 3);
export type LoadBalancingPolicy = Message<"envoy.config.cluster.v3.LoadBalancingPolicy"> & {
  policies: LoadBalancingPolicy_Policy[];
};
export const LoadBalancingPolicySchema: GenMessage<LoadBalancingPolicy> = /*@__PURE__*/
  messageDesc(file_envoy_config_cluster_v3_cluster, 2);
export type LoadBalancingPolicy_Policy = Message<"envoy.config.cluster.v3.LoadBalancingPolicy.Policy"> & {
  typedExtensionConfig?: TypedExtensionConfig | undefined;
};
export const LoadBalancingPolicy_PolicySchema: GenMessage<LoadBalancingPolicy_Policy> = /*@__PURE__*/
  messageDesc(file_envoy_config_cluster_v3_cluster, 2, 0);
export type UpstreamConnectionOptions = Message<"envoy.config.cluster.v3.UpstreamConnectionOptions"> & {
  tcpKeepalive?: TcpKeepalive | undefined;
  setLocalInterfaceNameOnUpstreamConnections: boolean;
  happyEyeballsConfig?: UpstreamConnectionOptions_HappyEyeballsConfig | undefined;
};
export const UpstreamConnectionOptionsSchema: GenMessage<UpstreamConnectionOptions> = /*@__PURE__*/
  messageDesc(file_envoy_config_cluster_v3_cluster, 3);
export type UpstreamConnectionOptions_HappyEyeballsConfig = Message<"envoy.config.cluster.v3.UpstreamConnectionOptions.HappyEyeballsConfig"> & {
  firstAddressFamilyVersion: UpstreamConnectionOptions_FirstAddressFamilyVersion;
  firstAddressFamilyCount?: number | undefined;
};
export const UpstreamConnectionOptions_HappyEyeballsConfigSchema: GenMessage<UpstreamConnectionOptions_HappyEyeballsConfig> = /*@__PURE__*/
  messageDesc(file_envoy_config_cluster_v3_cluster, 3, 0);
export enum UpstreamConnectionOptions_FirstAddressFamilyVersion {
  DEFAULT = 0,
  V4 = 1,
  V6 = 2,
  PIPE = 3,
  INTERNAL = 4,
}
export const UpstreamConnectionOptions_FirstAddressFamilyVersionSchema: GenEnum<UpstreamConnectionOptions_FirstAddressFamilyVersion> = /*@__PURE__*/
  enumDesc(file_envoy_config_cluster_v3_cluster, 3, 0);
export type TrackClusterStats = Message<"envoy.config.cluster.v3.TrackClusterStats"> & {
  timeoutBudgets: boolean;
  requestResponseSizes: boolean;
  perEndpointStats: boolean;
};
export const TrackClusterStatsSchema: GenMessage<TrackClusterStats> = /*@__PURE__*/
  messageDesc(file_envoy_config_cluster_v3_cluster, 4);
