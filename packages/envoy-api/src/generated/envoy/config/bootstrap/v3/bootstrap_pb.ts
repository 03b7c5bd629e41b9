// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenEnum, GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { enumDesc, fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { AccessLog } from "../../accesslog/v3/accesslog_pb.ts";
import { file_envoy_config_accesslog_v3_accesslog } from "../../accesslog/v3/accesslog_pb.ts";
import type { Cluster } from "../../cluster/v3/cluster_pb.ts";
import { file_envoy_config_cluster_v3_cluster } from "../../cluster/v3/cluster_pb.ts";
import type { Address, BindConfig } from "../../core/v3/address_pb.ts";
import { file_envoy_config_core_v3_address } from "../../core/v3/address_pb.ts";
import type { Node } from "../../core/v3/base_pb.ts";
import { file_envoy_config_core_v3_base } from "../../core/v3/base_pb.ts";
import type { ApiConfigSource, ConfigSource } from "../../core/v3/config_source_pb.ts";
import { file_envoy_config_core_v3_config_source } from "../../core/v3/config_source_pb.ts";
import type { EventServiceConfig } from "../../core/v3/event_service_config_pb.ts";
import { file_envoy_config_core_v3_event_service_config } from "../../core/v3/event_service_config_pb.ts";
import type { TypedExtensionConfig } from "../../core/v3/extension_pb.ts";
import { file_envoy_config_core_v3_extension } from "../../core/v3/extension_pb.ts";
import type { DnsResolutionConfig } from "../../core/v3/resolver_pb.ts";
import { file_envoy_config_core_v3_resolver } from "../../core/v3/resolver_pb.ts";
import type { SocketOption } from "../../core/v3/socket_option_pb.ts";
import { file_envoy_config_core_v3_socket_option } from "../../core/v3/socket_option_pb.ts";
import type { Listener } from "../../listener/v3/listener_pb.ts";
import { file_envoy_config_listener_v3_listener } from "../../listener/v3/listener_pb.ts";
import type { StatsConfig, StatsSink } from "../../metrics/v3/stats_pb.ts";
import { file_envoy_config_metrics_v3_stats } from "../../metrics/v3/stats_pb.ts";
import type { OverloadManager } from "../../overload/v3/overload_pb.ts";
import { file_envoy_config_overload_v3_overload } from "../../overload/v3/overload_pb.ts";
import type { Tracing } from "../../trace/v3/http_tracer_pb.ts";
import { file_envoy_config_trace_v3_http_tracer } from "../../trace/v3/http_tracer_pb.ts";
import type { Secret } from "../../../extensions/transport_sockets/tls/v3/secret_pb.ts";
import { file_envoy_extensions_transport_sockets_tls_v3_secret } from "../../../extensions/transport_sockets/tls/v3/secret_pb.ts";
import type { StringMatcher } from "../../../type/matcher/v3/string_pb.ts";
import { file_envoy_type_matcher_v3_string } from "../../../type/matcher/v3/string_pb.ts";
import type { Percent } from "../../../type/v3/percent_pb.ts";
import { file_envoy_type_v3_percent } from "../../../type/v3/percent_pb.ts";
import type { Duration } from "@bufbuild/protobuf/wkt";
import { file_google_protobuf_duration, file_google_protobuf_struct, file_google_protobuf_wrappers } from "@bufbuild/protobuf/wkt";
import type { JsonObject, Message } from "@bufbuild/protobuf";
export const file_envoy_config_bootstrap_v3_bootstrap: GenFile = /*@__PURE__*/
  fileDesc("CillbnZveS9jb25maWcvYm9vdHN0cmFwL3YzL2Jvb3RzdHJhcC5wcm90bxIZZW52b3kuY29uZmlnLmJvb3RzdHJhcC52MyL0GwoJQm9vdHN0cmFwEigKBG5vZGUYASABKAsyGi5lbnZveS5jb25maWcuY29yZS52My5Ob2RlEhsKE25vZGVfY29udGV4dF9wYXJhbXMYGiADKAkSTgoQc3RhdGljX3Jlc291cmNlcxgCIAEoCzI0LmVudm95LmNvbmZpZy5ib290c3RyYXAudjMuQm9vdHN0cmFwLlN0YXRpY1Jlc291cmNlcxJQChFkeW5hbWljX3Jlc291cmNlcxgDIAEoCzI1LmVudm95LmNvbmZpZy5ib290c3RyYXAudjMuQm9vdHN0cmFwLkR5bmFtaWNSZXNvdXJjZXMSQgoPY2x1c3Rlcl9tYW5hZ2VyGAQgASgLMikuZW52b3kuY29uZmlnLmJvb3RzdHJhcC52My5DbHVzdGVyTWFuYWdlchI5CgpoZHNfY29uZmlnGA4gASgLMiUuZW52b3kuY29uZmlnLmNvcmUudjMuQXBpQ29uZmlnU291cmNlEhIKCmZsYWdzX3BhdGgYBSABKAkSNwoLc3RhdHNfc2lua3MYBiADKAsyIi5lbnZveS5jb25maWcubWV0cmljcy52My5TdGF0c1NpbmsSVwoVZGVmZXJyZWRfc3RhdF9vcHRpb25zGCcgASgLMjguZW52b3kuY29uZmlnLmJvb3RzdHJhcC52My5Cb290c3RyYXAuRGVmZXJyZWRTdGF0T3B0aW9ucxI6CgxzdGF0c19jb25maWcYDSABKAsyJC5lbnZveS5jb25maWcubWV0cmljcy52My5TdGF0c0NvbmZpZxI5ChRzdGF0c19mbHVzaF9pbnRlcnZhbBgHIAEoCzIZLmdvb2dsZS5wcm90b2J1Zi5EdXJhdGlvbkIAEiAKFHN0YXRzX2ZsdXNoX29uX2FkbWluGB0gASgIQgBIABI+ChdzdGF0c19ldmljdGlvbl9pbnRlcnZhbBgqIAEoCzIZLmdvb2dsZS5wcm90b2J1Zi5EdXJhdGlvbkIASAESOQoId2F0Y2hkb2cYCCABKAsyIy5lbnZveS5jb25maWcuYm9vdHN0cmFwLnYzLldhdGNoZG9nQgIYARI3Cgl3YXRjaGRvZ3MYGyABKAsyJC5lbnZveS5jb25maWcuYm9vdHN0cmFwLnYzLldhdGNoZG9ncxIzCgd0cmFjaW5nGAkgASgLMh4uZW52b3kuY29uZmlnLnRyYWNlLnYzLlRyYWNpbmdCAhgBEkIKD2xheWVyZWRfcnVudGltZRgRIAEoCzIpLmVudm95LmNvbmZpZy5ib290c3RyYXAudjMuTGF5ZXJlZFJ1bnRpbWUSLwoFYWRtaW4YDCABKAsyIC5lbnZveS5jb25maWcuYm9vdHN0cmFwLnYzLkFkbWluEkUKEG92ZXJsb2FkX21hbmFnZXIYDyABKAsyKS5lbnZveS5jb25maWcub3ZlcmxvYWQudjMuT3ZlcmxvYWRNYW5hZ2VyQgASHwoXZW5hYmxlX2Rpc3BhdGNoZXJfc3RhdHMYECABKAgSFQoNaGVhZGVyX3ByZWZpeBgSIAEoCRJDCh1zdGF0c19zZXJ2ZXJfdmVyc2lvbl9vdmVycmlkZRgTIAEoCzIcLmdvb2dsZS5wcm90b2J1Zi5VSW50NjRWYWx1ZRIjChd1c2VfdGNwX2Zvcl9kbnNfbG9va3VwcxgUIAEoCEICGAESTAoVZG5zX3Jlc29sdXRpb25fY29uZmlnGB4gASgLMikuZW52b3kuY29uZmlnLmNvcmUudjMuRG5zUmVzb2x1dGlvbkNvbmZpZ0ICGAESTQoZdHlwZWRfZG5zX3Jlc29sdmVyX2NvbmZpZxgfIAEoCzIqLmVudm95LmNvbmZpZy5jb3JlLnYzLlR5cGVkRXh0ZW5zaW9uQ29uZmlnEkgKFGJvb3RzdHJhcF9leHRlbnNpb25zGBUgAygLMiouZW52b3kuY29uZmlnLmNvcmUudjMuVHlwZWRFeHRlbnNpb25Db25maWcSPQoNZmF0YWxfYWN0aW9ucxgcIAMoCzImLmVudm95LmNvbmZpZy5ib290c3RyYXAudjMuRmF0YWxBY3Rpb24SOgoOY29uZmlnX3NvdXJjZXMYFiADKAsyIi5lbnZveS5jb25maWcuY29yZS52My5Db25maWdTb3VyY2USQQoVZGVmYXVsdF9jb25maWdfc291cmNlGBcgASgLMiIuZW52b3kuY29uZmlnLmNvcmUudjMuQ29uZmlnU291cmNlEiAKGGRlZmF1bHRfc29ja2V0X2ludGVyZmFjZRgYIAEoCRJuCh5jZXJ0aWZpY2F0ZV9wcm92aWRlcl9pbnN0YW5jZXMYGSADKAsyRi5lbnZveS5jb25maWcuYm9vdHN0cmFwLnYzLkJvb3RzdHJhcC5DZXJ0aWZpY2F0ZVByb3ZpZGVySW5zdGFuY2VzRW50cnkSRQoOaW5saW5lX2hlYWRlcnMYICADKAsyLS5lbnZveS5jb25maWcuYm9vdHN0cmFwLnYzLkN1c3RvbUlubGluZUhlYWRlchIeChZwZXJmX3RyYWNpbmdfZmlsZV9wYXRoGCEgASgJEkgKFGRlZmF1bHRfcmVnZXhfZW5naW5lGCIgASgLMiouZW52b3kuY29uZmlnLmNvcmUudjMuVHlwZWRFeHRlbnNpb25Db25maWcSSgoWeGRzX2RlbGVnYXRlX2V4dGVuc2lvbhgjIAEoCzIqLmVudm95LmNvbmZpZy5jb3JlLnYzLlR5cGVkRXh0ZW5zaW9uQ29uZmlnElAKHHhkc19jb25maWdfdHJhY2tlcl9leHRlbnNpb24YJCABKAsyKi5lbnZveS5jb25maWcuY29yZS52My5UeXBlZEV4dGVuc2lvbkNvbmZpZxJEChBsaXN0ZW5lcl9tYW5hZ2VyGCUgASgLMiouZW52b3kuY29uZmlnLmNvcmUudjMuVHlwZWRFeHRlbnNpb25Db25maWcSWQoWYXBwbGljYXRpb25fbG9nX2NvbmZpZxgmIAEoCzI5LmVudm95LmNvbmZpZy5ib290c3RyYXAudjMuQm9vdHN0cmFwLkFwcGxpY2F0aW9uTG9nQ29uZmlnEmsKIGdycGNfYXN5bmNfY2xpZW50X21hbmFnZXJfY29uZmlnGCggASgLMkEuZW52b3kuY29uZmlnLmJvb3RzdHJhcC52My5Cb290c3RyYXAuR3JwY0FzeW5jQ2xpZW50TWFuYWdlckNvbmZpZxJTChhtZW1vcnlfYWxsb2NhdG9yX21hbmFnZXIYKSABKAsyMS5lbnZveS5jb25maWcuYm9vdHN0cmFwLnYzLk1lbW9yeUFsbG9jYXRvck1hbmFnZXISIgoaZW5hYmxlX3dvcmtlcl9jcHVfYWZmaW5pdHkYKyABKAgawgEKD1N0YXRpY1Jlc291cmNlcxI1CglsaXN0ZW5lcnMYASADKAsyIi5lbnZveS5jb25maWcubGlzdGVuZXIudjMuTGlzdGVuZXISMgoIY2x1c3RlcnMYAiADKAsyIC5lbnZveS5jb25maWcuY2x1c3Rlci52My5DbHVzdGVyEkIKB3NlY3JldHMYAyADKAsyMS5lbnZveS5leHRlbnNpb25zLnRyYW5zcG9ydF9zb2NrZXRzLnRscy52My5TZWNyZXQ6ABqDAgoQRHluYW1pY1Jlc291cmNlcxI2CgpsZHNfY29uZmlnGAEgASgLMiIuZW52b3kuY29uZmlnLmNvcmUudjMuQ29uZmlnU291cmNlEh0KFWxkc19yZXNvdXJjZXNfbG9jYXRvchgFIAEoCRI2CgpjZHNfY29uZmlnGAIgASgLMiIuZW52b3kuY29uZmlnLmNvcmUudjMuQ29uZmlnU291cmNlEh0KFWNkc19yZXNvdXJjZXNfbG9jYXRvchgGIAEoCRI5CgphZHNfY29uZmlnGAMgASgLMiUuZW52b3kuY29uZmlnLmNvcmUudjMuQXBpQ29uZmlnU291cmNlOgBKBAgEEAUa0wEKFEFwcGxpY2F0aW9uTG9nQ29uZmlnElcKCmxvZ19mb3JtYXQYASABKAsyQy5lbnZveS5jb25maWcuYm9vdHN0cmFwLnYzLkJvb3RzdHJhcC5BcHBsaWNhdGlvbkxvZ0NvbmZpZy5Mb2dGb3JtYXQaYgoJTG9nRm9ybWF0Ei4KC2pzb25fZm9ybWF0GAEgASgLMhcuZ29vZ2xlLnByb3RvYnVmLlN0cnVjdEgAEhUKC3RleHRfZm9ybWF0GAIgASgJSABCDgoKbG9nX2Zvcm1hdBIAGj0KE0RlZmVycmVkU3RhdE9wdGlvbnMSJgoeZW5hYmxlX2RlZmVycmVkX2NyZWF0aW9uX3N0YXRzGAEgASgIGmMKHEdycGNBc3luY0NsaWVudE1hbmFnZXJDb25maWcSQwoebWF4X2NhY2hlZF9lbnRyeV9pZGxlX2R1cmF0aW9uGAEgASgLMhkuZ29vZ2xlLnByb3RvYnVmLkR1cmF0aW9uQgAabwohQ2VydGlmaWNhdGVQcm92aWRlckluc3RhbmNlc0VudHJ5EgsKA2tleRgBIAEoCRI5CgV2YWx1ZRgCIAEoCzIqLmVudm95LmNvbmZpZy5jb3JlLnYzLlR5cGVkRXh0ZW5zaW9uQ29uZmlnOgI4AToAQg0KC3N0YXRzX2ZsdXNoQhAKDnN0YXRzX2V2aWN0aW9uSgQIChALSgQICxAMUgdydW50aW1lIr8CCgVBZG1pbhI4CgphY2Nlc3NfbG9nGAUgAygLMiQuZW52b3kuY29uZmlnLmFjY2Vzc2xvZy52My5BY2Nlc3NMb2cSGwoPYWNjZXNzX2xvZ19wYXRoGAEgASgJQgIYARIUCgxwcm9maWxlX3BhdGgYAiABKAkSLgoHYWRkcmVzcxgDIAEoCzIdLmVudm95LmNvbmZpZy5jb3JlLnYzLkFkZHJlc3MSOgoOc29ja2V0X29wdGlvbnMYBCADKAsyIi5lbnZveS5jb25maWcuY29yZS52My5Tb2NrZXRPcHRpb24SIAoYaWdub3JlX2dsb2JhbF9jb25uX2xpbWl0GAYgASgIEjkKC2FsbG93X3BhdGhzGAcgAygLMiQuZW52b3kudHlwZS5tYXRjaGVyLnYzLlN0cmluZ01hdGNoZXI6ACKgAwoOQ2x1c3Rlck1hbmFnZXISGgoSbG9jYWxfY2x1c3Rlcl9uYW1lGAEgASgJElUKEW91dGxpZXJfZGV0ZWN0aW9uGAIgASgLMjouZW52b3kuY29uZmlnLmJvb3RzdHJhcC52My5DbHVzdGVyTWFuYWdlci5PdXRsaWVyRGV0ZWN0aW9uEj4KFHVwc3RyZWFtX2JpbmRfY29uZmlnGAMgASgLMiAuZW52b3kuY29uZmlnLmNvcmUudjMuQmluZENvbmZpZxJAChFsb2FkX3N0YXRzX2NvbmZpZxgEIAEoCzIlLmVudm95LmNvbmZpZy5jb3JlLnYzLkFwaUNvbmZpZ1NvdXJjZRIoCiBlbmFibGVfZGVmZXJyZWRfY2x1c3Rlcl9jcmVhdGlvbhgFIAEoCBptChBPdXRsaWVyRGV0ZWN0aW9uEhYKDmV2ZW50X2xvZ19wYXRoGAEgASgJEj8KDWV2ZW50X3NlcnZpY2UYAiABKAsyKC5lbnZveS5jb25maWcuY29yZS52My5FdmVudFNlcnZpY2VDb25maWc6ADoAIowBCglXYXRjaGRvZ3MSQQoUbWFpbl90aHJlYWRfd2F0Y2hkb2cYASABKAsyIy5lbnZveS5jb25maWcuYm9vdHN0cmFwLnYzLldhdGNoZG9nEjwKD3dvcmtlcl93YXRjaGRvZxgCIAEoCzIjLmVudm95LmNvbmZpZy5ib290c3RyYXAudjMuV2F0Y2hkb2ciggUKCFdhdGNoZG9nEkMKB2FjdGlvbnMYByADKAsyMi5lbnZveS5jb25maWcuYm9vdHN0cmFwLnYzLldhdGNoZG9nLldhdGNoZG9nQWN0aW9uEi8KDG1pc3NfdGltZW91dBgBIAEoCzIZLmdvb2dsZS5wcm90b2J1Zi5EdXJhdGlvbhIzChBtZWdhbWlzc190aW1lb3V0GAIgASgLMhkuZ29vZ2xlLnByb3RvYnVmLkR1cmF0aW9uEi8KDGtpbGxfdGltZW91dBgDIAEoCzIZLmdvb2dsZS5wcm90b2J1Zi5EdXJhdGlvbhI8ChdtYXhfa2lsbF90aW1lb3V0X2ppdHRlchgGIAEoCzIZLmdvb2dsZS5wcm90b2J1Zi5EdXJhdGlvbkIAEjQKEW11bHRpa2lsbF90aW1lb3V0GAQgASgLMhkuZ29vZ2xlLnByb3RvYnVmLkR1cmF0aW9uEjMKE211bHRpa2lsbF90aHJlc2hvbGQYBSABKAsyFi5lbnZveS50eXBlLnYzLlBlcmNlbnQa7gEKDldhdGNoZG9nQWN0aW9uEjoKBmNvbmZpZxgBIAEoCzIqLmVudm95LmNvbmZpZy5jb3JlLnYzLlR5cGVkRXh0ZW5zaW9uQ29uZmlnElEKBWV2ZW50GAIgASgOMkAuZW52b3kuY29uZmlnLmJvb3RzdHJhcC52My5XYXRjaGRvZy5XYXRjaGRvZ0FjdGlvbi5XYXRjaGRvZ0V2ZW50QgAiTQoNV2F0Y2hkb2dFdmVudBILCgdVTktOT1dOEAASCAoES0lMTBABEg0KCU1VTFRJS0lMTBACEgwKCE1FR0FNSVNTEAMSCAoETUlTUxAEOgAiSQoLRmF0YWxBY3Rpb24SOgoGY29uZmlnGAEgASgLMiouZW52b3kuY29uZmlnLmNvcmUudjMuVHlwZWRFeHRlbnNpb25Db25maWcifQoHUnVudGltZRIUCgxzeW1saW5rX3Jvb3QYASABKAkSFAoMc3ViZGlyZWN0b3J5GAIgASgJEh0KFW92ZXJyaWRlX3N1YmRpcmVjdG9yeRgDIAEoCRIlCgRiYXNlGAQgASgLMhcuZ29vZ2xlLnByb3RvYnVmLlN0cnVjdDoAIoQECgxSdW50aW1lTGF5ZXISDgoEbmFtZRgBIAEoCUIAEi8KDHN0YXRpY19sYXllchgCIAEoCzIXLmdvb2dsZS5wcm90b2J1Zi5TdHJ1Y3RIABJHCgpkaXNrX2xheWVyGAMgASgLMjEuZW52b3kuY29uZmlnLmJvb3RzdHJhcC52My5SdW50aW1lTGF5ZXIuRGlza0xheWVySAASSQoLYWRtaW5fbGF5ZXIYBCABKAsyMi5lbnZveS5jb25maWcuYm9vdHN0cmFwLnYzLlJ1bnRpbWVMYXllci5BZG1pbkxheWVySAASRwoKcnRkc19sYXllchgFIAEoCzIxLmVudm95LmNvbmZpZy5ib290c3RyYXAudjMuUnVudGltZUxheWVyLlJ0ZHNMYXllckgAGlkKCURpc2tMYXllchIUCgxzeW1saW5rX3Jvb3QYASABKAkSFAoMc3ViZGlyZWN0b3J5GAMgASgJEh4KFmFwcGVuZF9zZXJ2aWNlX2NsdXN0ZXIYAiABKAg6ABoOCgpBZG1pbkxheWVyOgAaVAoJUnRkc0xheWVyEgwKBG5hbWUYASABKAkSNwoLcnRkc19jb25maWcYAiABKAsyIi5lbnZveS5jb25maWcuY29yZS52My5Db25maWdTb3VyY2U6ADoAQhMKD2xheWVyX3NwZWNpZmllchIAIksKDkxheWVyZWRSdW50aW1lEjcKBmxheWVycxgBIAMoCzInLmVudm95LmNvbmZpZy5ib290c3RyYXAudjMuUnVudGltZUxheWVyOgAi+AEKEkN1c3RvbUlubGluZUhlYWRlchIcChJpbmxpbmVfaGVhZGVyX25hbWUYASABKAlCABJcChJpbmxpbmVfaGVhZGVyX3R5cGUYAiABKA4yPi5lbnZveS5jb25maWcuYm9vdHN0cmFwLnYzLkN1c3RvbUlubGluZUhlYWRlci5JbmxpbmVIZWFkZXJUeXBlQgAiZgoQSW5saW5lSGVhZGVyVHlwZRISCg5SRVFVRVNUX0hFQURFUhAAEhMKD1JFUVVFU1RfVFJBSUxFUhABEhMKD1JFU1BPTlNFX0hFQURFUhACEhQKEFJFU1BPTlNFX1RSQUlMRVIQAyKTAgoWTWVtb3J5QWxsb2NhdG9yTWFuYWdlchIYChBieXRlc190b19yZWxlYXNlGAEgASgEEjoKF21lbW9yeV9yZWxlYXNlX2ludGVydmFsGAIgASgLMhkuZ29vZ2xlLnByb3RvYnVmLkR1cmF0aW9uEj0KF3NvZnRfbWVtb3J5X2xpbWl0X2J5dGVzGAMgASgLMhwuZ29vZ2xlLnByb3RvYnVmLlVJbnQ2NFZhbHVlEkIKHG1heF9wZXJfY3B1X2NhY2hlX3NpemVfYnl0ZXMYBCABKAsyHC5nb29nbGUucHJvdG9idWYuVUludDMyVmFsdWUSIAoYbWF4X3VuZnJlZWRfbWVtb3J5X2J5dGVzGAUgASgEIhEKD0xpc3RlbmVyTWFuYWdlciIbChlWYWxpZGF0aW9uTGlzdGVuZXJNYW5hZ2VyIrEBChJBcGlMaXN0ZW5lck1hbmFnZXISVQoPdGhyZWFkaW5nX21vZGVsGAEgASgOMjwuZW52b3kuY29uZmlnLmJvb3RzdHJhcC52My5BcGlMaXN0ZW5lck1hbmFnZXIuVGhyZWFkaW5nTW9kZWwiRAoOVGhyZWFkaW5nTW9kZWwSFAoQTUFJTl9USFJFQURfT05MWRAAEhwKGFNUQU5EQUxPTkVfV09SS0VSX1RIUkVBRBABYgZwcm90bzM", [file_envoy_config_accesslog_v3_accesslog, file_envoy_config_cluster_v3_cluster, file_envoy_config_core_v3_address, file_envoy_config_core_v3_base, file_envoy_config_core_v3_config_source, file_envoy_config_core_v3_event_service_config, file_envoy_config_core_v3_extension, file_envoy_config_core_v3_resolver, file_envoy_config_core_v3_socket_option, file_envoy_config_listener_v3_listener, file_envoy_config_metrics_v3_stats, file_envoy_config_overload_v3_overload, file_envoy_config_trace_v3_http_tracer, file_envoy_extensions_transport_sockets_tls_v3_secret, file_envoy_type_matcher_v3_string, file_envoy_type_v3_percent, file_google_protobuf_duration, file_google_protobuf_struct, file_google_protobuf_wrappers]);
export type Bootstrap = Message<"envoy.config.bootstrap.v3.Bootstrap"> & {
  node?: Node | undefined;
  nodeContextParams: string[];
  staticResources?: Bootstrap_StaticResources | undefined;
  dynamicResources?: Bootstrap_DynamicResources | undefined;
  clusterManager?: ClusterManager | undefined;
  hdsConfig?: ApiConfigSource | undefined;
  flagsPath: string;
  statsSinks: StatsSink[];
  deferredStatOptions?: Bootstrap_DeferredStatOptions | undefined;
  statsConfig?: StatsConfig | undefined;
  statsFlushInterval?: Duration | undefined;
  statsFlush: {
    value: boolean;
    case: "statsFlushOnAdmin";
  } | { case: undefined; value?: undefined };
  statsEviction: {
    value: Duration;
    case: "statsEvictionInterval";
  } | { case: undefined; value?: undefined };
/** @deprecated */
  watchdog?: Watchdog | undefined;
  watchdogs?: Watchdogs | undefined;
/** @deprecated */
  tracing?: Tracing | undefined;
  layeredRuntime?: LayeredRuntime | undefined;
  admin?: Admin | undefined;
  overloadManager?: OverloadManager | undefined;
  enableDispatcherStats: boolean;
  headerPrefix: string;
  statsServerVersionOverride?: bigint | undefined;
/** @deprecated */
  useTcpForDnsLookups: boolean;
/** @deprecated */
  dnsResolutionConfig?: DnsResolutionConfig | undefined;
  typedDnsResolverConfig?: TypedExtensionConfig | undefined;
  bootstrapExtensions: TypedExtensionConfig[];
  fatalActions: FatalAction[];
  configSources: ConfigSource[];
  defaultConfigSource?: ConfigSource | undefined;
  defaultSocketInterface: string;
  certificateProviderInstances: { [key: string]: TypedExtensionConfig };
  inlineHeaders: CustomInlineHeader[];
  perfTracingFilePath: string;
  defaultRegexEngine?: TypedExtensionConfig | undefined;
  xdsDelegateExtension?: TypedExtensionConfig | undefined;
  xdsConfigTrackerExtension?: TypedExtensionConfig | undefined;
  listenerManager?: TypedExtensionConfig | undefined;
  applicationLogConfig?: Bootstrap_ApplicationLogConfig | undefined;
  grpcAsyncClientManagerConfig?: Bootstrap_GrpcAsyncClientManagerConfig | undefined;
  memoryAllocatorManager?: MemoryAllocatorManager | undefined;
  enableWorkerCpuAffinity: boolean;
};
export const BootstrapSchema: GenMessage<Bootstrap> = /*@__PURE__*/
  messageDesc(file_envoy_config_bootstrap_v3_bootstrap, 0);
export type Bootstrap_StaticResources = Message<"envoy.config.bootstrap.v3.Bootstrap.StaticResources"> & {
  listeners: Listener[];
  clusters: Cluster[];
  secrets: Secret[];
};
export const Bootstrap_StaticResourcesSchema: GenMessage<Bootstrap_StaticResources> = /*@__PURE__*/
  messageDesc(file_envoy_config_bootstrap_v3_bootstrap, 0, 0);
export type Bootstrap_DynamicResources = Message<"envoy.config.bootstrap.v3.Bootstrap.DynamicResources"> & {
  ldsConfig?: ConfigSource | undefined;
  ldsResourcesLocator: string;
  cdsConfig?: ConfigSource | undefined;
  cdsResourcesLocator: string;
  adsConfig?: ApiConfigSource | undefined;
};
export const Bootstrap_DynamicResourcesSchema: GenMessage<Bootstrap_DynamicResources> = /*@__PURE__*/
  messageDesc(file_envoy_config_bootstrap_v3_bootstrap, 0, 1);
export type Bootstrap_ApplicationLogConfig = Message<"envoy.config.bootstrap.v3.Bootstrap.ApplicationLogConfig"> & {
  logFormat?: Bootstrap_ApplicationLogConfig_LogFormat | undefined;
};
export const Bootstrap_ApplicationLogConfigSchema: GenMessage<Bootstrap_ApplicationLogConfig> = /*@__PURE__*/
  messageDesc(file_envoy_config_bootstrap_v3_bootstrap, 0, 2);
export type Bootstrap_ApplicationLogConfig_LogFormat = Message<"envoy.config.bootstrap.v3.Bootstrap.ApplicationLogConfig.LogFormat"> & {
  logFormat: {
    value: JsonObject;
    case: "jsonFormat";
  } | {
    value: string;
    case: "textFormat";
  } | { case: undefined; value?: undefined };
};
export const Bootstrap_ApplicationLogConfig_LogFormatSchema: GenMessage<Bootstrap_ApplicationLogConfig_LogFormat> = /*@__PURE__*/
  messageDesc(file_envoy_config_bootstrap_v3_bootstrap, 0, 2, 0);
export type Bootstrap_DeferredStatOptions = Message<"envoy.config.bootstrap.v3.Bootstrap.DeferredStatOptions"> & {
  enableDeferredCreationStats: boolean;
};
export const Bootstrap_DeferredStatOptionsSchema: GenMessage<Bootstrap_DeferredStatOptions> = /*@__PURE__*/
  messageDesc(file_envoy_config_bootstrap_v3_bootstrap, 0, 3);
export type Bootstrap_GrpcAsyncClientManagerConfig = Message<"envoy.config.bootstrap.v3.Bootstrap.GrpcAsyncClientManagerConfig"> & {
  maxCachedEntryIdleDuration?: Duration | undefined;
};
export const Bootstrap_GrpcAsyncClientManagerConfigSchema: GenMessage<Bootstrap_GrpcAsyncClientManagerConfig> = /*@__PURE__*/
  messageDesc(file_envoy_config_bootstrap_v3_bootstrap, 0, 4);
export type Admin = Message<"envoy.config.bootstrap.v3.Admin"> & {
  accessLog: AccessLog[];
/** @deprecated */
  accessLogPath: string;
  profilePath: string;
  address?: Address | undefined;
  socketOptions: SocketOption[];
  ignoreGlobalConnLimit: boolean;
  allowPaths: StringMatcher[];
};
export const AdminSchema: GenMessage<Admin> = /*@__PURE__*/
  messageDesc(file_envoy_config_bootstrap_v3_bootstrap, 1);
export type ClusterManager = Message<"envoy.config.bootstrap.v3.ClusterManager"> & {
  localClusterName: string;
  outlierDetection?: ClusterManager_OutlierDetection | undefined;
  upstreamBindConfig?: BindConfig | undefined;
  loadStatsConfig?: ApiConfigSource | undefined;
  enableDeferredClusterCreation: boolean;
};
export const ClusterManagerSchema: GenMessage<ClusterManager> = /*@__PURE__*/
  messageDesc(file_envoy_config_bootstrap_v3_bootstrap, 2);
export type ClusterManager_OutlierDetection = Message<"envoy.config.bootstrap.v3.ClusterManager.OutlierDetection"> & {
  eventLogPath: string;
  eventService?: EventServiceConfig | undefined;
};
export const ClusterManager_OutlierDetectionSchema: GenMessage<ClusterManager_OutlierDetection> = /*@__PURE__*/
  messageDesc(file_envoy_config_bootstrap_v3_bootstrap, 2, 0);
export type Watchdogs = Message<"envoy.config.bootstrap.v3.Watchdogs"> & {
  mainThreadWatchdog?: Watchdog | undefined;
  workerWatchdog?: Watchdog | undefined;
};
export const WatchdogsSchema: GenMessage<Watchdogs> = /*@__PURE__*/
  messageDesc(file_envoy_config_bootstrap_v3_bootstrap, 3);
export type Watchdog = Message<"envoy.config.bootstrap.v3.Watchdog"> & {
  actions: Watchdog_WatchdogAction[];
  missTimeout?: Duration | undefined;
  megamissTimeout?: Duration | undefined;
  killTimeout?: Duration | undefined;
  maxKillTimeoutJitter?: Duration | undefined;
  multikillTimeout?: Duration | undefined;
  multikillThreshold?: Percent | undefined;
};
export const WatchdogSchema: GenMessage<Watchdog> = /*@__PURE__*/
  messageDesc(file_envoy_config_bootstrap_v3_bootstrap, 4);
export type Watchdog_WatchdogAction = Message<"envoy.config.bootstrap.v3.Watchdog.WatchdogAction"> & {
  config?: TypedExtensionConfig | undefined;
  event: Watchdog_WatchdogAction_WatchdogEvent;
};
export const Watchdog_WatchdogActionSchema: GenMessage<Watchdog_WatchdogAction> = /*@__PURE__*/
  messageDesc(file_envoy_config_bootstrap_v3_bootstrap, 4, 0);
export enum Watchdog_WatchdogAction_WatchdogEvent {
  UNKNOWN = 0,
  KILL = 1,
  MULTIKILL = 2,
  MEGAMISS = 3,
  MISS = 4,
}
export const Watchdog_WatchdogAction_WatchdogEventSchema: GenEnum<Watchdog_WatchdogAction_WatchdogEvent> = /*@__PURE__*/
  enumDesc(file_envoy_config_bootstrap_v3_bootstrap, 4, 0, 0);
export type FatalAction = Message<"envoy.config.bootstrap.v3.FatalAction"> & {
  config?: TypedExtensionConfig | undefined;
};
export const FatalActionSchema: GenMessage<FatalAction> = /*@__PURE__*/
  messageDesc(file_envoy_config_bootstrap_v3_bootstrap, 5);
export type Runtime = Message<"envoy.config.bootstrap.v3.Runtime"> & {
  symlinkRoot: string;
  subdirectory: string;
  overrideSubdirectory: string;
  base?: JsonObject | undefined;
};
export const RuntimeSchema: GenMessage<Runtime> = /*@__PURE__*/
  messageDesc(file_envoy_config_bootstrap_v3_bootstrap, 6);
export type RuntimeLayer = Message<"envoy.config.bootstrap.v3.RuntimeLayer"> & {
  name: string;
  layerSpecifier: {
    value: JsonObject;
    case: "staticLayer";
  } | {
    value: RuntimeLayer_DiskLayer;
    case: "diskLayer";
  } | {
    value: RuntimeLayer_AdminLayer;
    case: "adminLayer";
  } | {
    value: RuntimeLayer_RtdsLayer;
    case: "rtdsLayer";
  } | { case: undefined; value?: undefined };
};
export const RuntimeLayerSchema: GenMessage<RuntimeLayer> = /*@__PURE__*/
  messageDesc(file_envoy_config_bootstrap_v3_bootstrap, 7);
export type RuntimeLayer_DiskLayer = Message<"envoy.config.bootstrap.v3.RuntimeLayer.DiskLayer"> & {
  symlinkRoot: string;
  subdirectory: string;
  appendServiceCluster: boolean;
};
export const RuntimeLayer_DiskLayerSchema: GenMessage<RuntimeLayer_DiskLayer> = /*@__PURE__*/
  messageDesc(file_envoy_config_bootstrap_v3_bootstrap, 7, 0);
export type RuntimeLayer_AdminLayer = Message<"envoy.config.bootstrap.v3.RuntimeLayer.AdminLayer"> & {
};
export const RuntimeLayer_AdminLayerSchema: GenMessage<RuntimeLayer_AdminLayer> = /*@__PURE__*/
  messageDesc(file_envoy_config_bootstrap_v3_bootstrap, 7, 1);
export type RuntimeLayer_RtdsLayer = Message<"envoy.config.bootstrap.v3.RuntimeLayer.RtdsLayer"> & {
  name: string;
  rtdsConfig?: ConfigSource | undefined;
};
export const RuntimeLayer_RtdsLayerSchema: GenMessage<RuntimeLayer_RtdsLayer> = /*@__PURE__*/
  messageDesc(file_envoy_config_bootstrap_v3_bootstrap, 7, 2);
export type LayeredRuntime = Message<"envoy.config.bootstrap.v3.LayeredRuntime"> & {
  layers: RuntimeLayer[];
};
export const LayeredRuntimeSchema: GenMessage<LayeredRuntime> = /*@__PURE__*/
  messageDesc(file_envoy_config_bootstrap_v3_bootstrap, 8);
export type CustomInlineHeader = Message<"envoy.config.bootstrap.v3.CustomInlineHeader"> & {
  inlineHeaderName: string;
  inlineHeaderType: CustomInlineHeader_InlineHeaderType;
};
export const CustomInlineHeaderSchema: GenMessage<CustomInlineHeader> = /*@__PURE__*/
  messageDesc(file_envoy_config_bootstrap_v3_bootstrap, 9);
export enum CustomInlineHeader_InlineHeaderType {
  REQUEST_HEADER = 0,
  REQUEST_TRAILER = 1,
  RESPONSE_HEADER = 2,
  RESPONSE_TRAILER = 3,
}
export const CustomInlineHeader_InlineHeaderTypeSchema: GenEnum<CustomInlineHeader_InlineHeaderType> = /*@__PURE__*/
  enumDesc(file_envoy_config_bootstrap_v3_bootstrap, 9, 0);
export type MemoryAllocatorManager = Message<"envoy.config.bootstrap.v3.MemoryAllocatorManager"> & {
  bytesToRelease: bigint;
  memoryReleaseInterval?: Duration | undefined;
  softMemoryLimitBytes?: bigint | undefined;
  maxPerCpuCacheSizeBytes?: number | undefined;
  maxUnfreedMemoryBytes: bigint;
};
export const MemoryAllocatorManagerSchema: GenMessage<MemoryAllocatorManager> = /*@__PURE__*/
  messageDesc(file_envoy_config_bootstrap_v3_bootstrap, 10);
export type ListenerManager = Message<"envoy.config.bootstrap.v3.ListenerManager"> & {
};
export const ListenerManagerSchema: GenMessage<ListenerManager> = /*@__PURE__*/
  messageDesc(file_envoy_config_bootstrap_v3_bootstrap, 11);
export type ValidationListenerManager = Message<"envoy.config.bootstrap.v3.ValidationListenerManager"> & {
};
export const ValidationListenerManagerSchema: GenMessage<ValidationListenerManager> = /*@__PURE__*/
  messageDesc(file_envoy_config_bootstrap_v3_bootstrap, 12);
export type ApiListenerManager = Message<"envoy.config.bootstrap.v3.ApiListenerManager"> & {
  threadingModel: ApiListenerManager_ThreadingModel;
};
export const ApiListenerManagerSchema: GenMessage<ApiListenerManager> = /*@__PURE__*/
  messageDesc(file_envoy_config_bootstrap_v3_bootstrap, 13);
export enum ApiListenerManager_ThreadingModel {
  MAIN_THREAD_ONLY = 0,
  STANDALONE_WORKER_THREAD = 1,
}
export const ApiListenerManager_ThreadingModelSchema: GenEnum<ApiListenerManager_ThreadingModel> = /*@__PURE__*/
  enumDesc(file_envoy_config_bootstrap_v3_bootstrap, 13, 0);
