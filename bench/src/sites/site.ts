import type { Manifest } from "../objects.ts";
import type { Entrance } from "../probe.ts";

export type Api = "HTTPRoute" | "Ingress";

/** Process ids, where the processes run on this machine. */
export interface Processes {
  controller?: number;
  proxy?: number;
}

/** Where objects are written and served: a cluster, or a folder under `fairlead run`. */
export interface Site {
  /** An address of this machine that the proxies can reach. */
  readonly backendAddress: string;
  readonly ports: { http: number; https: number };
  create(object: Manifest): Promise<unknown>;
  update(object: Manifest): Promise<unknown>;
  remove(object: Manifest): Promise<unknown>;
  /** Creates many objects that will not be changed. */
  load(objects: Manifest[]): Promise<void>;
  entrance(api: Api): Promise<Entrance>;
  processes(api: Api): Promise<Processes>;
  /** Removes all that the benchmark made. */
  close(): Promise<void>;
}
