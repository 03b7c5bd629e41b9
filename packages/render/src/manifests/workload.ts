import type { ProxyConfigSpec } from "@fairlead/features";
import { objectMetadata, podSelector } from "./metadata.ts";
import type { ConfiguredProxy, Manifest, ManifestOptions } from "./options.ts";
import { podTemplate } from "./pod.ts";

/** A pod leaves only once its replacement is ready. */
const surge = (maxSurge: string) => ({ type: "RollingUpdate", rollingUpdate: { maxSurge, maxUnavailable: 0 } });

/** The Deployment, with its autoscaler and disruption budget, or the DaemonSet. */
export function workload(proxy: ConfiguredProxy, options: ManifestOptions): Manifest[] {
  const { replicas, autoscaling, disruptionBudget } = proxy.settings;
  const metadata = objectMetadata(proxy, options);
  const manifest = (apiVersion: string, kind: string, spec: object) => ({ apiVersion, kind, metadata, spec });
  const selector = { matchLabels: podSelector(proxy) };
  const pods = { selector, template: podTemplate(proxy, options), revisionHistoryLimit: 3 };

  if (proxy.settings.workload === "DaemonSet")
    return [manifest("apps/v1", "DaemonSet", { ...pods, updateStrategy: surge("10%") })];

  const manifests = [
    manifest("apps/v1", "Deployment", {
      ...pods,
      replicas: autoscaling ? undefined : replicas,
      strategy: surge("25%"),
    }),
  ];
  if (autoscaling)
    manifests.push(manifest("autoscaling/v2", "HorizontalPodAutoscaler", autoscaler(proxy.name, autoscaling)));
  if (disruptionBudget)
    manifests.push(manifest("policy/v1", "PodDisruptionBudget", { selector, ...budget(disruptionBudget) }));
  return manifests;
}

function autoscaler(name: string, settings: NonNullable<ProxyConfigSpec["autoscaling"]>): object {
  const { minReplicas = 1, maxReplicas, targetMemoryUtilization: memory } = settings;
  const cpu = settings.targetCPUUtilization ?? (memory ? undefined : 80);
  return {
    scaleTargetRef: { apiVersion: "apps/v1", kind: "Deployment", name },
    minReplicas,
    maxReplicas,
    metrics: Object.entries({ cpu, memory })
      .filter(([, target]) => target)
      .map(([name, averageUtilization]) => ({
        type: "Resource",
        resource: { name, target: { type: "Utilization", averageUtilization } },
      })),
  };
}

function budget({ minAvailable, maxUnavailable = 1 }: NonNullable<ProxyConfigSpec["disruptionBudget"]>): object {
  return {
    ...(minAvailable === undefined ? { maxUnavailable } : { minAvailable }),
    // A pod that serves nothing should not hold up a node's drain.
    unhealthyPodEvictionPolicy: "AlwaysAllow",
  };
}
