import { CHANGES, type ChangeName } from "../changes.ts";
import { atHome, httpRoute } from "../objects.ts";
import { meanwhile, range } from "../pace.ts";
import { nameOf } from "../results.ts";
import type { Layout, Stage } from "../stage.ts";
import { atRest, type Disturbance, timeChange } from "../timing.ts";

export const HOSTS: Layout = { api: "HTTPRoute", shape: "hosts" };
export const ROUTE_CHANGES: ChangeName[] = ["new route", "switched backend"];

const CHURN_PER_SECOND = 100;

export const largest = (stage: Stage) => Math.max(...stage.settings.sizes);

/** The two headline figures get every sample. The others get fewer, to keep a whole run short. */
export const fewer = (stage: Stage) => Math.ceil(stage.settings.samples / 2);

/** Every kind of change, and the cost at rest, among the routes that stand. */
export async function everyChange(stage: Stage): Promise<void> {
  for (const change of Object.keys(CHANGES) as ChangeName[]) {
    const { samples } = stage.settings;
    await timeChange(stage, change, ROUTE_CHANGES.includes(change) ? samples : Math.ceil(samples / 4));
    if (change !== "switched backend") continue;
    stage.settings.record(nameOf("at rest", stage.title), await atRest(stage, stage.standing.length > 1000 ? 10 : 2));
  }
}

/** Route changes in another layout, at the largest size. */
export function layout(chosen: Layout, alsoEmpty = false) {
  return async (stage: Stage): Promise<void> => {
    for (const size of alsoEmpty ? [0, largest(stage)] : [largest(stage)]) {
      await stage.arrange(chosen, size);
      for (const change of ROUTE_CHANGES) await timeChange(stage, change, fewer(stage));
    }
  };
}

export async function churn(stage: Stage): Promise<void> {
  await stage.arrange(HOSTS, largest(stage));
  const busy = range(0, CHURN_PER_SECOND).map((index) => {
    const name = `busy-${index}`;
    return { id: atHome(name), host: `${name}.bench.test`, path: "/", service: name };
  });
  const routes = busy.map((route) => httpRoute(route));
  for (const one of [...busy.flatMap(({ id }) => stage.backend(id, "blue")), ...routes]) await stage.site.create(one);
  const flip = (turn: number) => {
    const colour = Math.floor(turn / busy.length) % 2 === 0 ? "green" : "blue";
    return stage.site.update(stage.slice(busy[turn % busy.length]!.id, colour));
  };
  const disturbance: Disturbance = {
    name: "endpoint churn",
    async during(measure) {
      const { result, achieved } = await meanwhile(CHURN_PER_SECOND, flip, measure);
      return { ...result, churnPerSecond: achieved };
    },
  };
  for (const change of [...ROUTE_CHANGES, "changed endpoint" as const]) {
    await timeChange(stage, change, fewer(stage), disturbance);
  }
  await stage.remove(routes);
}
