import type { KubeObject } from "@fairlead/api";
import { objectMetadata } from "./metadata.ts";
import type { ConfiguredProxy, Manifest, ManifestOptions } from "./options.ts";
import { configFiles } from "./pod.ts";
import { service } from "./service.ts";
import { workload } from "./workload.ts";

export { controllerLabel } from "./metadata.ts";
export type { ManifestOptions } from "./options.ts";
export * from "./verifier.ts";

/** Every object that a proxy needs, each after those that it depends on. */
export function proxyManifests(proxy: ConfiguredProxy, options: ManifestOptions): KubeObject[] {
  const metadata = objectMetadata(proxy, options);
  const manifests: Manifest[] = [
    { apiVersion: "v1", kind: "ServiceAccount", metadata, automountServiceAccountToken: false },
    { apiVersion: "v1", kind: "ConfigMap", metadata, data: configFiles(proxy, options) },
    service(proxy, options),
    ...workload(proxy, options),
  ];
  // Unset fields go, so that the result compares as it is sent.
  return JSON.parse(JSON.stringify(manifests));
}
