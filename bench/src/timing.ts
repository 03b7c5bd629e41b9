import { setTimeout as sleep } from "node:timers/promises";
import { CHANGES, type ChangeName, type Step } from "./changes.ts";
import { meanwhile } from "./pace.ts";
import { get, until } from "./probe.ts";
import { cpuMs, residentMb } from "./processes.ts";
import { type Figure, nameOf, percentile } from "./results.ts";
import type { Processes } from "./sites/site.ts";
import type { Stage } from "./stage.ts";

const GAP_MS = 200;
const PATIENCE_SECONDS = 30;
const BYSTANDER_REQUESTS_PER_SECOND = 10;
const CALM = { windowMs: 500, cpuMs: 50, longestMs: 60_000 };

/** Starts a clock, and gives the means to read the CPU time used since, divided by something. */
function cpuClock({ controller, proxy }: Processes): (divisor: number) => Figure {
  const [controllerBefore = 0, proxyBefore = 0] = [controller, proxy].map((pid) => pid && cpuMs(pid));
  return (divisor) => ({
    controllerCpu: controller && (cpuMs(controller) - controllerBefore) / divisor,
    proxyCpu: proxy && (cpuMs(proxy) - proxyBefore) / divisor,
  });
}

/** Waits until the controller has finished with what was loaded, statuses included. */
export async function calm(stage: Stage): Promise<Processes> {
  const processes = await stage.site.processes(stage.layout.api);
  for (let waited = 0; waited < CALM.longestMs; waited += CALM.windowMs) {
    const used = cpuClock(processes);
    await sleep(CALM.windowMs);
    if ((used(1).controllerCpu ?? 0) < CALM.cpuMs) break;
  }
  return processes;
}

/** Memory, and CPU milliseconds per second, while nothing changes. */
export async function atRest(stage: Stage, seconds: number): Promise<Figure> {
  const { controller, proxy } = await calm(stage);
  const used = cpuClock({ controller, proxy });
  await sleep(seconds * 1000);
  return { controllerMb: controller && residentMb(controller), proxyMb: proxy && residentMb(proxy), ...used(seconds) };
}

/** Times each step from the start of its write to the first right answer. The floor is the write alone. */
export async function timeSteps(stage: Stage, steps: Iterable<Step>, gapMs = GAP_MS): Promise<Figure> {
  const times: number[] = [];
  const floors: number[] = [];
  let failed = 0;
  const watchBystander = async () => {
    if ((await get(stage.entrance, stage.bystander)).status !== 200) failed++;
  };
  await meanwhile(BYSTANDER_REQUESTS_PER_SECOND, watchBystander, async () => {
    for (const step of steps) {
      const began = performance.now();
      await step.write();
      floors.push(performance.now() - began);
      const hasArrived = async () => {
        const { status, body } = await step.request();
        if (body !== step.expected && !step.meanwhile.includes(status)) failed++;
        return body === step.expected;
      };
      await until("a change to arrive", hasArrived, PATIENCE_SECONDS);
      times.push(performance.now() - began);
      await sleep(Math.max(0, began + gapMs - performance.now()));
    }
  });
  const [p50, p95] = [percentile(times, 50), percentile(times, 95)];
  return { p50, p95, max: Math.max(...times), floor: percentile(floors, 50), samples: times.length, failed };
}

/** Something that goes on while changes are timed. */
export interface Disturbance {
  name: string;
  during(measure: () => Promise<Figure>): Promise<Figure>;
}

/** Records how long one kind of change takes among the routes that stand, unless it was not asked for. */
export async function timeChange(stage: Stage, change: ChangeName, samples: number, disturbance?: Disturbance) {
  if (!stage.settings.changes.includes(change)) return;
  const { steps, leftovers } = await CHANGES[change](stage, samples);
  const used = cpuClock(await calm(stage));
  const measure = () => timeSteps(stage, steps);
  const figure = disturbance ? await disturbance.during(measure) : { ...(await measure()), ...used(samples) };
  stage.settings.record(nameOf(change, stage.title, disturbance?.name), figure);
  await stage.remove(leftovers);
}

/** Lets the just-in-time compilers settle, so that the first figure is not the worst for that reason alone. */
export async function warmUp(stage: Stage): Promise<void> {
  const { steps, leftovers } = await CHANGES["switched backend"](stage, stage.settings.samples);
  await timeSteps(stage, steps, 0);
  await stage.remove(leftovers);
}
