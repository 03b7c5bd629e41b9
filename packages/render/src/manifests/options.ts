import type { KubeObject } from "@fairlead/api";
import type { ProxyConfigSpec } from "@fairlead/features";
import type { Proxy } from "@fairlead/translate";

export interface ManifestOptions {
  controllerName: string;
  /** The Envoy image and its pull secrets, for proxies whose settings name none. */
  image: string;
  imagePullSecrets: string[];
  xds: { host: string; port: number; ca: string };
  /** Of the token with which a proxy proves who it is. */
  audience: string;
  bind: string;
  /** The same on every replica and across restarts, or every pod would roll. Drain secrets derive from it. */
  secret: string;
}

export type ConfiguredProxy = Proxy & { settings: ProxyConfigSpec };

export type Manifest = KubeObject & Record<string, unknown>;
