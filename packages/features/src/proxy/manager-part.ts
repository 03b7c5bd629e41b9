import type { MessageInitShape } from "@bufbuild/protobuf";
import type { HttpConnectionManagerSchema } from "@fairlead/envoy-api/envoy/extensions/filters/network/http_connection_manager/v3/http_connection_manager_pb";
import type { Draft } from "../feature.ts";

/** Some fields of Envoy's HTTP connection manager. They merge as messages do, so two features may share a field. */
export type ManagerPart = Draft<MessageInitShape<typeof HttpConnectionManagerSchema>>;
