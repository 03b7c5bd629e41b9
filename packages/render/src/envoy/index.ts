import { type Collection, merge } from "@fairlead/collections";
import type { Model } from "@fairlead/translate";
import { renderClusters } from "./clusters.ts";
import { type ProxyResource, RenderContext, type RenderOptions } from "./context.ts";
import { renderListeners } from "./listeners.ts";
import { renderPolicySecrets } from "./policy-secrets.ts";
import { renderTables } from "./tables.ts";
import { renderSecrets } from "./tls.ts";

export { LOCAL_TARGET, type ProxyResource, type RenderOptions } from "./context.ts";

/** Every proxy's xDS resources, by `<target> <type> <name>`. */
export function renderEnvoy(model: Model, options: RenderOptions): Collection<ProxyResource> {
  const context = new RenderContext(model, options);
  return merge("resources", [
    renderTables(context),
    renderClusters(context),
    renderSecrets(context),
    renderPolicySecrets(context),
    renderListeners(context),
  ]);
}
