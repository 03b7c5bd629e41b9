import { CHANGES, type Step } from "../changes.ts";
import { HOME, LABEL, type Route } from "../objects.ts";
import { get } from "../probe.ts";
import { nameOf } from "../results.ts";
import { type ClusterSite, pathTo } from "../sites/cluster.ts";
import type { Stage } from "../stage.ts";
import { calm, timeSteps } from "../timing.ts";
import { HOSTS } from "./sizes.ts";

const MOST_CHANGES = 150;

interface RouteEvent {
  object: { metadata: { name: string }; status?: { parents?: unknown[] } };
}

/** Opens a watch, and gives the moment at which each of the routes has had a status. */
async function watchStatuses(site: ClusterSite, routes: Route[]): Promise<{ all: Promise<number> }> {
  const path = pathTo("HTTPRoute", { namespace: HOME });
  const events = await site.client.stream<RouteEvent>(path, { query: { watch: "true", labelSelector: LABEL } });
  const waiting = new Set(routes.map(({ id }) => id.name));
  const follow = async () => {
    for await (const { object } of events) {
      if (object.status?.parents?.length) waiting.delete(object.metadata.name);
      if (waiting.size === 0) return performance.now();
    }
    throw new Error(`the watch ended while ${waiting.size} routes had no status`);
  };
  return { all: follow() };
}

/** The moment at which the last route was served. Asking for all takes long, so it begins with the last written. */
async function allServed(stage: Stage, routes: Route[]): Promise<number> {
  let latest = 0;
  for (const route of routes.toReversed()) {
    if (latest > 0 && (await get(stage.entrance, route)).body === "blue") continue;
    await stage.reaches(route, "blue");
    latest = performance.now();
  }
  return latest;
}

function* stepsWhile(going: () => boolean, steps: Step[]): Iterable<Step> {
  for (const step of steps) {
    yield step;
    if (!going()) return;
  }
}

/** Grows to `size` as fast as the API server allows, while one route's backend is switched again and again. */
export async function bulk(stage: Stage<ClusterSite>, from: number, size: number): Promise<void> {
  await stage.arrange(HOSTS, from);
  const routes = await stage.prepare(size);
  const { steps, leftovers } = await CHANGES["switched backend"](stage, MOST_CHANGES);
  const statuses = await watchStatuses(stage.site, routes);
  await calm(stage);

  let going = true;
  const began = performance.now();
  const seconds = (moment: number) => (moment - began) / 1000;
  const load = async () => {
    await stage.site.load(routes.map((route) => stage.manifest(route)));
    return { writtenSeconds: seconds(performance.now()), servedSeconds: seconds(await allServed(stage, routes)) };
  };
  const [loaded, lastStatus, changes] = await Promise.all([
    load(),
    statuses.all.finally(() => (going = false)),
    timeSteps(
      stage,
      stepsWhile(() => going, steps),
    ),
  ]);
  stage.standing = stage.standing.concat(routes);
  stage.settings.record(nameOf("bulk load", routes.length), { ...loaded, statusSeconds: seconds(lastStatus) });
  stage.settings.record(nameOf("switched backend", stage.title, "bulk load"), changes);
  await stage.remove(leftovers);
}
