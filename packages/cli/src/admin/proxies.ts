import type { Snapshot } from "@fairlead/diagnose";
import { LOCAL_TARGET } from "@fairlead/render";
import type { Model } from "@fairlead/translate";
import type { StreamInfo } from "@fairlead/xds";
import { objectById } from "../serve.ts";
import type { Proxies, ProxyPod, ProxySummary } from "./answers.ts";
import { addressesOf, ownerOf } from "./gateways.ts";
import { ascending } from "./survey.ts";

const ONE_REPLICA =
  "This is one replica's view, without the pods that other replicas serve. `fairlead dashboard` shows them all.";

export const targetOf = (proxy: string, { environment }: Model) => (environment.local ? LOCAL_TARGET : proxy);

function podOf({ pod = "envoy", inSync, connectedAt }: StreamInfo): ProxyPod {
  return { name: pod, config: inSync ? "current" : "updating", connectedAt: connectedAt.toISOString() };
}

export function listProxies(snapshot: Snapshot, streams: StreamInfo[]): Proxies {
  const { model, inputs } = snapshot;
  const refusals = Array.from(inputs.refusals.entries(), ([, refusal]) => refusal).filter(({ object }) =>
    objectById(snapshot, object),
  );
  const pods = new Map<string, ProxyPod[]>();
  for (const stream of streams) pods.set(stream.target, [...(pods.get(stream.target) ?? []), podOf(stream)]);
  const proxies = Array.from(
    model.proxies.entries(),
    ([id, proxy]): ProxySummary => ({
      id,
      object: ownerOf(proxy),
      workload: { namespace: proxy.namespace, name: proxy.name },
      addresses: addressesOf(snapshot, proxy),
      error: inputs.proxyStates.get(id)?.error,
      refused: refusals.filter(({ proxy: by = id }) => by === id).map(({ object }) => object),
      pods: pods.get(targetOf(id, model)) ?? [],
    }),
  );
  return {
    proxies: proxies.sort((a, b) => ascending(a.id, b.id)),
    caveats: model.environment.local ? [] : [ONE_REPLICA],
  };
}
