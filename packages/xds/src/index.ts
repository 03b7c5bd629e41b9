export type { Refusal as XdsRefusal, XdsEvent } from "./events.ts";
export { type Identity, type ResourceChange, type StreamInfo, XdsServer, type XdsServerOptions } from "./server.ts";
