import { setTimeout as sleep } from "node:timers/promises";
import { pathOf } from "@fairlead/kube";
import { atHome, GATEWAY, gateway, HOME, httpRoute, object } from "../objects.ts";
import { meanwhile, range } from "../pace.ts";
import { until } from "../probe.ts";
import { nameOf } from "../results.ts";
import { type ClusterSite, pathTo } from "../sites/cluster.ts";
import type { Stage } from "../stage.ts";
import { atRest, calm, type Disturbance, timeChange } from "../timing.ts";
import { fewer, HOSTS, largest } from "./sizes.ts";

const GATEWAYS = 200;
const STATUSES_PER_SECOND = 100;
const CRDS = { group: "apiextensions.k8s.io", version: "v1", plural: "customresourcedefinitions" };

export async function starts(stage: Stage<ClusterSite>): Promise<void> {
  const { site, settings } = stage;
  await stage.arrange(HOSTS, largest(stage));
  await calm(stage);
  settings.record(nameOf("controller start", stage.title), await (await site.controllerPods()).restart());
  await calm(stage);
  const proxies = await site.proxyPods("HTTPRoute");
  if (proxies) settings.record(nameOf("proxy start", stage.title), await proxies.restart());
  await stage.reaches(stage.bystander, "blue");
  settings.record(nameOf("at rest", stage.title, "restarted"), await atRest(stage, 2));
}

/** Any edit of a CRD, such as an upgrade, ends every watch of its kind and makes the watchers list again. */
export async function relist(stage: Stage<ClusterSite>): Promise<void> {
  await stage.arrange(HOSTS, largest(stage));
  const { client } = stage.site;
  const path = pathOf(CRDS, { name: "httproutes.gateway.networking.k8s.io" });
  const { categories = [] } = (await client.get<{ spec: { names: { categories?: string[] } } }>(path)).spec.names;
  const editing = (to: string[]): Disturbance => ({
    name: "relist of HTTPRoutes",
    async during(measure) {
      await client.patch(path, { spec: { names: { categories: to } } });
      return measure();
    },
  });
  // The second edit undoes the first.
  await timeChange(stage, "changed endpoint", stage.settings.samples, editing([...categories, HOME]));
  await timeChange(stage, "switched backend", stage.settings.samples, editing(categories));
}

/** Wipes the status of many routes, and times changes while the controller writes them again. */
export async function statuses(stage: Stage<ClusterSite>): Promise<void> {
  await stage.arrange(HOSTS, largest(stage));
  const wipe = (turn: number) => {
    const path = pathTo("HTTPRoute", stage.standing[turn % stage.standing.length]!.id);
    return stage.site.client.patch(`${path}/status`, { status: { parents: [] } });
  };
  await timeChange(stage, "switched backend", fewer(stage), {
    name: "status writes",
    async during(measure) {
      const { result, achieved } = await meanwhile(STATUSES_PER_SECOND, wipe, measure);
      return { ...result, statusesPerSecond: achieved };
    },
  });
}

/** Configuration only: the proxies are scaled to nothing, since few test clusters can run 200 of them. */
export async function gateways(stage: Stage<ClusterSite>): Promise<void> {
  const { site, settings } = stage;
  await stage.arrange(HOSTS, 0);
  // So that its memory owes nothing to earlier scenarios.
  await (await site.controllerPods()).restart();
  await stage.ensure([object("ProxyConfig", atHome("no-pods"), { spec: { replicas: 0 } })]);
  const infrastructure = { parametersRef: { group: "fairlead.dev", kind: "ProxyConfig", name: "no-pods" } };
  const ids = range(0, GATEWAYS).map((index) => atHome(`${GATEWAY}-${index}`));
  const routes = await stage.prepare(Math.ceil(largest(stage) / 5));
  const objects = [
    ...ids.map((id) => gateway(id, settings.gatewayClass, site.ports.http, { infrastructure })),
    ...routes.map((route, index) => httpRoute(route, ids[index % GATEWAYS])),
  ];
  const began = performance.now();
  await site.load(objects);
  await until("each Gateway to count its routes", async () => {
    await sleep(250);
    type Counted = { status?: { listeners?: { attachedRoutes: number }[] } };
    const all = await site.list<Counted>(pathTo("Gateway", { namespace: HOME }), "");
    return all.reduce((sum, { status }) => sum + (status?.listeners?.[0]?.attachedRoutes ?? 0), 0) > routes.length;
  });
  const statusSeconds = (performance.now() - began) / 1000;
  settings.record(nameOf("gateways", GATEWAYS), { routes: routes.length, statusSeconds, ...(await atRest(stage, 2)) });
  await timeChange(stage, "new route", fewer(stage), { name: `${GATEWAYS} Gateways`, during: (measure) => measure() });
  await stage.remove(objects);
}
