import type { ObjectMeta } from "@fairlead/api";
import { type KubeClient, pathOf } from "@fairlead/kube";

const PODS = { group: "", version: "v1", plural: "pods" };
const FRESH_MS = 3000;

export interface Pod {
  metadata: ObjectMeta & { deletionTimestamp?: string };
  status?: { phase?: string; conditions?: { type: string; status: string }[] };
}

export const isReady = ({ status }: Pod) =>
  status?.conditions?.some((each) => each.type === "Ready" && each.status === "True") ?? false;

/** Lists the pods that have not ended, asking the API server every few seconds at most. */
export function podLister(client: KubeClient, labelSelector: string, namespace?: string): () => Promise<Pod[]> {
  const query = { labelSelector, fieldSelector: "status.phase!=Failed,status.phase!=Succeeded", resourceVersion: "0" };
  let last: { at: number; pods: Promise<Pod[]> } | undefined;
  return () => {
    if (!last || performance.now() - last.at > FRESH_MS) {
      const list = client.get<{ items: Pod[] }>(pathOf(PODS, { namespace }), { query });
      last = { at: performance.now(), pods: list.then(({ items }) => items) };
    }
    return last.pods;
  };
}
