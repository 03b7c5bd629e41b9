import { ageMs, cpuMs } from "../processes.ts";
import { nameOf } from "../results.ts";
import type { ClusterSite } from "../sites/cluster.ts";
import type { Stage } from "../stage.ts";
import { atRest, timeChange, warmUp } from "../timing.ts";
import { bulk } from "./bulk.ts";
import { churn, everyChange, fewer, HOSTS, largest, layout, ROUTE_CHANGES } from "./sizes.ts";
import { throughput } from "./throughput.ts";
import { tlsHosts } from "./tls-hosts.ts";
import { gateways, relist, starts, statuses } from "./upheavals.ts";

/** The last step in size is the bulk load, which is measured on the way. */
async function sizes(stage: Stage<ClusterSite>): Promise<void> {
  const all = stage.settings.sizes;
  for (const [index, size] of all.entries()) {
    if (index > 1 && index === all.length - 1) await bulk(stage, all[index - 1]!, size);
    await stage.arrange(HOSTS, size);
    if (index === 0) await warmUp(stage);
    await everyChange(stage);
  }
}

/** In the order that needs the least loading. */
export const CLUSTER_SCENARIOS: Record<string, (stage: Stage<ClusterSite>) => Promise<void>> = {
  sizes,
  churn,
  statuses,
  relist,
  starts,
  paths: layout({ api: "HTTPRoute", shape: "paths" }),
  ingresses: layout({ api: "Ingress", shape: "hosts" }, true),
  "ingress-paths": layout({ api: "Ingress", shape: "paths" }),
  "tls-hosts": tlsHosts,
  gateways,
  spread: layout({ api: "HTTPRoute", shape: "spread" }),
};

async function folderOf(stage: Stage, size: number): Promise<void> {
  const { settings } = stage;
  await stage.arrange(HOSTS, size);
  const { controller } = await stage.site.processes("HTTPRoute");
  const start = { readySeconds: ageMs(controller!) / 1000, cpuSeconds: cpuMs(controller!) / 1000 };
  settings.record(nameOf("start", stage.title), start);
  await warmUp(stage);
  for (const change of ROUTE_CHANGES) await timeChange(stage, change, fewer(stage));
  await timeChange(stage, "changed endpoint", Math.ceil(settings.samples / 4));
  settings.record(nameOf("at rest", stage.title), await atRest(stage, 1));
}

/** Each gets a folder and a `fairlead run` of its own. */
export const FOLDER_SCENARIOS: Record<string, (stage: Stage) => Promise<void>> = {
  "folder-empty": (stage) => folderOf(stage, 0),
  "folder-huge": (stage) => folderOf(stage, largest(stage) * 10),
  throughput: (stage) => throughput(stage, largest(stage)),
};
