import type { Part } from "./inventory.ts";

interface WorkloadStatus {
  observedGeneration?: number;
  conditions?: { type: string; status: string; message?: string }[];
  // Of a Deployment.
  replicas?: number;
  updatedReplicas?: number;
  availableReplicas?: number;
  // Of a DaemonSet.
  desiredNumberScheduled?: number;
  updatedNumberScheduled?: number;
  numberAvailable?: number;
}

/** What a proxy's live objects say of it. */
export interface Observed {
  loadBalancer: string[];
  clusterIPs: string[];
  available: boolean;
  error?: string;
}

export const isWorkload = ({ kind }: { kind: string }) => kind === "Deployment" || kind === "DaemonSet";

const statusOf = (workload: Part) => (workload.status ?? {}) as WorkloadStatus;

function podsOf(workload: Part) {
  const status = statusOf(workload);
  return {
    total: status.replicas ?? status.desiredNumberScheduled ?? 0,
    updated: status.updatedReplicas ?? status.updatedNumberScheduled ?? 0,
    available: status.availableReplicas ?? status.numberAvailable ?? 0,
  };
}

export const isAvailable = (workload: Part) => podsOf(workload).available > 0;

/** Whether every pod is of this generation or a later one, and available. */
export function hasRolledOut(workload: Part, generation: number): boolean {
  const { total, updated, available } = podsOf(workload);
  return (statusOf(workload).observedGeneration ?? 0) >= generation && updated >= total && available >= total;
}

function whyNoPod(workload: Part): string | undefined {
  const { conditions = [] } = statusOf(workload);
  const find = (type: string, status: string) =>
    conditions.find((each) => each.type === type && each.status === status);
  return (find("ReplicaFailure", "True") ?? find("Progressing", "False"))?.message;
}

export function observe(parts: Part[], applyError?: string): Observed {
  const service = parts.find(({ kind }) => kind === "Service");
  const spec = service?.spec as { clusterIPs?: string[] } | undefined;
  const status = service?.status as { loadBalancer?: { ingress?: { ip?: string; hostname?: string }[] } } | undefined;
  const workloads = parts.filter(isWorkload);
  const available = workloads.some(isAvailable);
  return {
    loadBalancer: (status?.loadBalancer?.ingress ?? []).flatMap(({ ip, hostname }) => ip || hostname || []),
    clusterIPs: (spec?.clusterIPs ?? []).filter((address) => address !== "None"),
    available,
    error: applyError ?? (available ? undefined : workloads.map(whyNoPod).find(Boolean)),
  };
}
