import type { Catalog } from "@fairlead/kube/folder";
import type { XdsServer } from "@fairlead/xds";
import type { Pipeline } from "../pipeline.ts";

/** What an admin route may read. */
export interface AdminContext {
  pipeline: Pipeline;
  xds: XdsServer;
  /** In folder mode. */
  files?: Pick<Catalog, "problems">;
}
