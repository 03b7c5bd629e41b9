import { once, setMaxListeners } from "node:events";
import { type Cluster, connect, messageOf } from "@fairlead/kube";
import { pino } from "pino";
import { startAdmin } from "../admin/index.ts";
import { UsageError } from "../exit.ts";
import { Controller } from "./controller.ts";
import { startHealth } from "./health.ts";
import { Metrics } from "./metrics.ts";
import type { ControllerOptions } from "./options.ts";

function unusable(error: unknown): never {
  throw new UsageError(messageOf(error));
}

/** `fairlead controller`. Resolves when it has stopped on SIGTERM or SIGINT. */
export async function runController(options: ControllerOptions): Promise<void> {
  const log = pino({
    level: options.logLevel,
    base: undefined,
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (level) => ({ level }) },
  });
  const stop = new AbortController();
  const { signal } = stop;
  setMaxListeners(0, signal);
  const stopped = once(signal, "abort");
  for (const name of ["SIGTERM", "SIGINT"]) process.once(name, () => stop.abort());

  const metrics = new Metrics();
  const { watchNamespace, namespace, controllerName } = options;
  const cluster: Cluster = {
    client: await connect(options, controllerName).catch(unusable),
    log,
    signal,
    namespaces: watchNamespace.length > 0 ? [...new Set([namespace, ...watchNamespace])] : undefined,
    onWatchHealth: (watch, healthy) => metrics.watchHealth(watch, healthy),
  };
  const controller = new Controller(options, cluster, log, metrics);
  let serving = false;
  const health = await startHealth(options.healthPort, () => serving && !signal.aborted, metrics.registry).catch(
    unusable,
  );
  log.info({ controllerName, namespaces: cluster.namespaces ?? "all" }, "Reading the cluster");

  await Promise.race([stopped, controller.load()]);
  if (!signal.aborted) {
    const xdsPort = await controller.serve().catch(unusable);
    const { pipeline, xds } = controller;
    const admin = await startAdmin({ pipeline, xds, port: options.adminPort }).catch(unusable);
    serving = true;
    log.info({ xdsPort, healthPort: health.port, adminPort: admin.port }, "Serving");
    await controller.election.run();
    await Promise.all([xds.close(), admin.close()]);
  }
  await Promise.all([health.close(), cluster.client.close()]);
  log.info("Stopped");
}
