import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { FolderSource, PathError } from "@fairlead/kube/folder";
import type { ProxyPort } from "@fairlead/translate";
import type { AdminContext } from "../admin/context.ts";
import { startAdmin } from "../admin/index.ts";
import { usualPort } from "../admin/loopback.ts";
import { EXIT, UsageError } from "../exit.ts";
import { Pipeline } from "../pipeline.ts";
import { startEnvoy } from "./envoy-process.ts";
import { findEnvoy } from "./find-envoy.ts";
import { LocalProxy } from "./local-proxy.ts";
import { describeBindError, obstacleTo } from "./ports.ts";
import { Report } from "./report.ts";
import { Tally } from "./tally.ts";

const DRAIN_SECONDS = 60;
const MAX_WORKERS = 4;

export interface RunOptions {
  bind: string;
  httpPort: number;
  httpsPort: number;
  adminPort?: number;
  externalEnvoy?: string;
  accessLog: boolean;
  controllerName: string;
}

function privateFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "fairlead-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

async function listenForAdmin(context: AdminContext, wanted: number | undefined): Promise<number> {
  const port = wanted ?? (await usualPort());
  const server = await startAdmin({ ...context, port }).catch((error) => {
    throw new UsageError(`${describeBindError(error, "127.0.0.1", port)}; choose another --admin-port`);
  });
  return server.port;
}

/** Throws if a listener's port cannot be had at the first flush, and says so if a later one cannot. */
function guardPorts({ model }: Pipeline, bind: string): () => Promise<void> {
  const ports = new Tally<ProxyPort>((one) => `${one.protocol} ${one.containerPort}`).follow(
    model.proxies,
    (proxy) => proxy.ports,
  );
  const obstacles = async () => {
    const found = ports.takeChanges().came.map((one) => obstacleTo(bind, one.containerPort, one.protocol));
    const advice = "change the listener's port, or for Ingresses --http-port and --https-port";
    return (await Promise.all(found)).flatMap((obstacle) => (obstacle ? `${obstacle}; ${advice}` : []));
  };
  return async () => {
    const [first] = await obstacles();
    if (first) throw new UsageError(first);
    model.proxies.subscribe(() => void obstacles().then((all) => all.forEach((one) => console.error(`error: ${one}`))));
  };
}

export async function run(paths: string[], options: RunOptions): Promise<void> {
  const { bind, httpPort, httpsPort, controllerName, externalEnvoy } = options;
  let stopEnvoy: (() => Promise<void>) | undefined;
  let stopping = false;
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.once(signal, async () => {
      stopping = true;
      await stopEnvoy?.();
      process.exit(EXIT.success);
    });
  }

  const local = { httpPort, httpsPort };
  const pipeline = new Pipeline(
    { controllerName, namespace: "fairlead-system", clusterDomain: "cluster.local", local },
    { bind },
  );
  pipeline.graph.onError = (collection, key, error) =>
    console.error(`internal error in ${collection} on ${key}:`, error);
  const proxy = new LocalProxy(pipeline, externalEnvoy ?? privateFolder(), bind);
  const checkPorts = externalEnvoy ? undefined : guardPorts(pipeline, bind);
  /** An external Envoy may never come, so nothing waits for it. */
  const live = () => nextTurn().then(() => (externalEnvoy ? undefined : proxy.caughtUp()));

  const reloaded = new Set<string>();
  let reports = Promise.resolve();
  const source = new FolderSource(pipeline, {
    controllerName,
    onReload(file) {
      if (reloaded.size === 0) reports = reports.then(reportReload);
      reloaded.add(file);
    },
  });
  const report = new Report(pipeline.model, source.catalog, bind);

  async function reportReload(): Promise<void> {
    await live();
    report.reloaded([...reloaded]);
    reloaded.clear();
  }

  async function start(): Promise<void> {
    await source.load(paths).catch((error) => {
      throw error instanceof PathError ? new UsageError(error.message) : error;
    });
    pipeline.start();
    await checkPorts?.();
    const adminPort = await listenForAdmin({ pipeline, xds: proxy.xds, files: source.catalog }, options.adminPort);
    await proxy.listen().catch((error: Error) => {
      throw new UsageError(`cannot set up Envoy's socket and bootstrap: ${error.message}`);
    });
    if (externalEnvoy) {
      console.log(`Start Envoy with: envoy --config-path ${proxy.bootstrapFile}`);
    } else {
      const envoy = await startEnvoy({
        binary: await findEnvoy(),
        bootstrapFile: proxy.bootstrapFile,
        concurrency: Math.min(availableParallelism(), MAX_WORKERS),
        drainSeconds: DRAIN_SECONDS,
        stdout: options.accessLog ? "inherit" : "ignore",
      });
      stopEnvoy = envoy.stop;
      void envoy.ended.then((how) => {
        if (stopping) return;
        console.error(`error: ${how}`);
        process.exit(EXIT.finding);
      });
    }
    await live();
    report.ready(adminPort);
  }

  await (reports = start());
}
