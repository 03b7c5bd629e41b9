// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { Duration } from "@bufbuild/protobuf/wkt";
import { file_google_protobuf_duration } from "@bufbuild/protobuf/wkt";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_config_core_v3_backoff: GenFile = /*@__PURE__*/
  fileDesc("CiJlbnZveS9jb25maWcvY29yZS92My9iYWNrb2ZmLnByb3RvEhRlbnZveS5jb25maWcuY29yZS52MyJ6Cg9CYWNrb2ZmU3RyYXRlZ3kSMgoNYmFzZV9pbnRlcnZhbBgBIAEoCzIZLmdvb2dsZS5wcm90b2J1Zi5EdXJhdGlvbkIAEjEKDG1heF9pbnRlcnZhbBgCIAEoCzIZLmdvb2dsZS5wcm90b2J1Zi5EdXJhdGlvbkIAOgBiBnByb3RvMw", [file_google_protobuf_duration]);
export type BackoffStrategy = Message<"envoy.config.core.v3.BackoffStrategy"> & {
  baseInterval?: Duration | undefined;
  maxInterval?: Duration | undefined;
};
export const BackoffStrategySchema: GenMessage<BackoffStrategy> = /*@__PURE__*/
  messageDesc(file_envoy_config_core_v3_backoff, 0);
