import type { LogFormat, Tracing } from "@fairlead/features";
import type { BackendUse } from "./backend.ts";

/** What a proxy tells of its traffic. */
export interface Telemetry {
  log: {
    stdout: boolean;
    collector?: BackendUse;
    /** The proxy's name towards the collector. */
    serviceName: string;
    format?: LogFormat;
    /** The id of the object to blame if Envoy refuses the format. */
    author?: string;
  };
  tracing?: Tracing & { collector: BackendUse };
}
