import { KIND_NAMES, type WatchedObject } from "@fairlead/api";
import { LOCAL_TARGET, type ProxyResource } from "@fairlead/render";
import { fingerprint, type Refusal, refusalKey } from "@fairlead/translate";
import { type ResourceChange, XdsServer, type XdsServerOptions } from "@fairlead/xds";
import type { Pipeline } from "./pipeline.ts";

export interface ServeOptions extends Pick<XdsServerOptions, "identify" | "onEvent"> {
  /** Called once for each refusal that goes into the pipeline. */
  onRefused?(refusal: Refusal): void;
}

/** A server, not yet listening, that follows the pipeline's resources and tells the pipeline what Envoy refuses. */
export function serveResources(pipeline: Pipeline, options: ServeOptions): XdsServer {
  const server = new XdsServer({
    ...options,
    onRefusal({ target, source, message }) {
      const object = source === undefined ? undefined : objectById(pipeline, source);
      if (source === undefined || !object) return;
      const proxy = target === LOCAL_TARGET ? undefined : target;
      const refusal = { object: source, proxy, fingerprint: fingerprint(object), message };
      const key = refusalKey(refusal);
      if (pipeline.inputs.refusals.get(key)?.fingerprint === refusal.fingerprint) return;
      pipeline.inputs.refusals.set(key, refusal);
      options.onRefused?.(refusal);
    },
  });
  const feed = (resources: Iterable<[string, ProxyResource | undefined]>) =>
    server.update([...resources].map(changeOf));
  feed(pipeline.resources.entries());
  pipeline.resources.subscribe(feed);
  return server;
}

/** A key is `<target> <type> <name>`, and is all that is left of a resource that went. */
function changeOf([key, resource]: [string, ProxyResource | undefined]): ResourceChange {
  const [target = "", type, ...name] = key.split(" ");
  return { target, type: type as ResourceChange["type"], name: name.join(" "), resource };
}

export function objectById(pipeline: Pick<Pipeline, "inputs">, id: string): WatchedObject | undefined {
  const kind = KIND_NAMES.find((name) => id.startsWith(`${name}/`));
  return kind && pipeline.inputs.objects[kind].get(id.slice(kind.length + 1));
}
