// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { SdsSecretConfig } from "../../../../transport_sockets/tls/v3/secret_pb.ts";
import { file_envoy_extensions_transport_sockets_tls_v3_secret } from "../../../../transport_sockets/tls/v3/secret_pb.ts";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_extensions_http_injected_credentials_generic_v3_generic: GenFile = /*@__PURE__*/
  fileDesc("CkNlbnZveS9leHRlbnNpb25zL2h0dHAvaW5qZWN0ZWRfY3JlZGVudGlhbHMvZ2VuZXJpYy92My9nZW5lcmljLnByb3RvEjVlbnZveS5leHRlbnNpb25zLmh0dHAuaW5qZWN0ZWRfY3JlZGVudGlhbHMuZ2VuZXJpYy52MyKKAQoHR2VuZXJpYxJQCgpjcmVkZW50aWFsGAEgASgLMjouZW52b3kuZXh0ZW5zaW9ucy50cmFuc3BvcnRfc29ja2V0cy50bHMudjMuU2RzU2VjcmV0Q29uZmlnQgASEAoGaGVhZGVyGAIgASgJQgASGwoTaGVhZGVyX3ZhbHVlX3ByZWZpeBgDIAEoCWIGcHJvdG8z", [file_envoy_extensions_transport_sockets_tls_v3_secret]);
export type Generic = Message<"envoy.extensions.http.injected_credentials.generic.v3.Generic"> & {
  credential?: SdsSecretConfig | undefined;
  header: string;
  headerValuePrefix: string;
};
export const GenericSchema: GenMessage<Generic> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_http_injected_credentials_generic_v3_generic, 0);
