import { keyOf } from "@fairlead/api";
import type { Proxies, ProxyPod } from "../admin/answers.ts";
import type { Pod } from "./pods.ts";
import type { ReplicaAnswer } from "./replicas.ts";

export const PROXY_LABEL = "fairlead.dev/proxy";

/**
 * One answer from those of all replicas, each of which knows only its own streams. `existing` are the proxy pods that
 * the cluster has, or why they could not be listed: those without a stream are the ones to worry about.
 */
export function joinProxies(answers: ReplicaAnswer[], existing: Pod[] | Error): Proxies {
  const silent = answers.filter((answer) => "error" in answer);
  const views = answers.flatMap((answer) =>
    "body" in answer ? { replica: answer.replica, ...(JSON.parse(answer.body) as Proxies) } : [],
  );
  const caveats = silent.map(({ replica, error }) => `Replica ${replica} did not answer: ${error}`);
  if (existing instanceof Error)
    caveats.push(`Pods that are connected to no replica are not shown: ${existing.message}`);

  const pods = new Map<string, Map<string, ProxyPod>>();
  const note = (workload: { namespace?: string; name: string }, pod: ProxyPod) => {
    const own = pods.get(keyOf(workload)) ?? new Map<string, ProxyPod>();
    // A replica may not yet have noticed that a pod has left it for another.
    if ((pod.connectedAt ?? "") >= (own.get(pod.name)?.connectedAt ?? "")) own.set(pod.name, pod);
    pods.set(keyOf(workload), own);
  };
  for (const { metadata } of existing instanceof Error ? [] : existing) {
    if (metadata.deletionTimestamp) continue;
    const workload = { namespace: metadata.namespace, name: metadata.labels?.[PROXY_LABEL] ?? "" };
    note(workload, { name: metadata.name, config: silent.length > 0 ? "unknown" : "disconnected" });
  }
  for (const { replica, proxies } of views)
    for (const proxy of proxies) for (const pod of proxy.pods) note(proxy.workload, { ...pod, replica });

  const proxies = new Map(views.flatMap((view) => view.proxies).map((proxy) => [proxy.id, proxy]));
  return {
    proxies: Array.from(proxies.values(), (proxy) => ({
      ...proxy,
      pods: [...(pods.get(keyOf(proxy.workload))?.values() ?? [])].sort((a, b) => a.name.localeCompare(b.name)),
    })),
    caveats,
  };
}
