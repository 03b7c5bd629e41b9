import { execFile } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { type EnvoyProcess, findEnvoy, startEnvoy } from "@fairlead/cli";
import { freePort } from "@fairlead/testing";
import { range } from "../pace.ts";
import { get, until } from "../probe.ts";
import { cpuMs } from "../processes.ts";
import { nameOf, percentile } from "../results.ts";
import type { Stage } from "../stage.ts";
import { calm } from "../timing.ts";
import { HOSTS } from "./sizes.ts";

const LOOPBACK = "127.0.0.1";
const ROUNDS = 3;
const SECONDS = 3;

const typed = (type: string, fields: object = {}) => ({
  typed_config: { "@type": `type.googleapis.com/envoy.extensions.filters.${type}`, ...fields },
});
const at = (port: number) => ({ address: { socket_address: { address: LOOPBACK, port_value: port } } });

/** The least that Envoy needs for one route. */
function staticConfig(port: number, action: object, clusters: object[] = []): object {
  const manager = typed("network.http_connection_manager.v3.HttpConnectionManager", {
    stat_prefix: "http",
    route_config: { virtual_hosts: [{ name: "all", domains: ["*"], routes: [{ match: { prefix: "/" }, ...action }] }] },
    http_filters: [{ name: "router", ...typed("http.router.v3.Router") }],
  });
  const listener = { ...at(port), filter_chains: [{ filters: [{ name: "http", ...manager }] }] };
  return { static_resources: { listeners: [listener], clusters } };
}

async function wrk(port: number, host: string, proxy: number) {
  const before = cpuMs(proxy);
  const flags = ["-t1", "-c32", `-d${SECONDS}s`, "-H", `Host: ${host}`];
  const { stdout } = await promisify(execFile)("wrk", [...flags, `http://${LOOPBACK}:${port}/`]);
  if (/Non-2xx|Socket errors/.test(stdout)) throw new Error(`requests failed:\n${stdout}`);
  const requests = Number(/(\d+) requests in/.exec(stdout)![1]);
  return { perSecond: requests / SECONDS, microseconds: ((cpuMs(proxy) - before) * 1000) / requests };
}

/** Requests per second to one host among many, in turns with a static Envoy. A third Envoy is the backend of both. */
export async function throughput(stage: Stage, size: number): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "fairlead-bench-"));
  const envoys: EnvoyProcess[] = [];
  const start = async (concurrency: number, action: object, clusters?: object[]) => {
    const port = await freePort();
    const bootstrapFile = join(folder, `${port}.json`);
    writeFileSync(bootstrapFile, JSON.stringify(staticConfig(port, action, clusters)));
    const binary = await findEnvoy();
    envoys.push(await startEnvoy({ binary, bootstrapFile, concurrency, drainSeconds: 1, stdout: "ignore" }));
    await until("Envoy", async () => (await get({ address: LOOPBACK, http: port }, stage.bystander)).status === 200);
    return { port, pid: envoys.at(-1)!.pid };
  };
  try {
    await stage.arrange(HOSTS, size);
    const backend = await start(1, { direct_response: { status: 200, body: { inline_string: "green" } } });
    const endpoints = [{ lb_endpoints: [{ endpoint: at(backend.port) }] }];
    const cluster = { name: "backend", load_assignment: { cluster_name: "backend", endpoints } };
    // As many workers as `fairlead run` starts.
    const plain = await start(Math.min(availableParallelism(), 4), { route: { cluster: "backend" } }, [cluster]);
    const route = stage.fresh(1)[0]!;
    await stage.site.load([...stage.backend(route.id, backend.port), stage.manifest(route)]);
    await stage.reaches(route, "green");
    const { proxy } = await calm(stage);

    const rounds: Record<string, number>[] = [];
    for (const _ of range(0, ROUNDS)) {
      const ours = await wrk(stage.entrance.http, route.host, proxy!);
      const theirs = await wrk(plain.port, route.host, plain.pid);
      rounds.push({ ...ours, staticPerSecond: theirs.perSecond, staticMicroseconds: theirs.microseconds });
    }
    const median = (key: string) =>
      percentile(
        rounds.map((round) => round[key]!),
        50,
      );
    const figure = Object.fromEntries(Object.keys(rounds[0]!).map((key) => [key, median(key)]));
    stage.settings.record(nameOf("requests", stage.title), figure);
  } finally {
    await Promise.all(envoys.map((envoy) => envoy.stop()));
    rmSync(folder, { recursive: true });
  }
}
