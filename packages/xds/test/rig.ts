import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import http from "node:http";
import https from "node:https";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { eventually, freePort } from "@fairlead/testing";
import { findEnvoy } from "../../cli/src/run/find-envoy.ts";
import { localBootstrap } from "../../render/src/bootstrap.ts";
import { XdsServer } from "../src/index.ts";
import { apply, backend } from "./resources.ts";

export { eventually };

const cleanups = [];
export const onCleanup = (cleanup) => cleanups.push(cleanup);
afterEach(async () => {
  for (const cleanup of cleanups.splice(0).reverse()) await cleanup();
});

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), "xds-"));
  onCleanup(() => rmSync(folder, { recursive: true }));
  return folder;
}

export async function startBackend(handler) {
  const server = http.createServer(typeof handler === "string" ? (_, response) => response.end(handler) : handler);
  await once(server.listen(0, "127.0.0.1"), "listening");
  onCleanup(() => server.close().closeAllConnections());
  return server.address().port;
}

/** A cluster that warms until `finish` lets its first health check pass. */
export async function slowBackend(name) {
  let finish;
  const finished = new Promise((resolve) => (finish = resolve));
  const port = await startBackend((_, response) => void finished.then(() => response.end(name)));
  const check = {
    timeout: { seconds: 600n },
    interval: { seconds: 600n },
    healthyThreshold: 1,
    unhealthyThreshold: 1,
    healthChecker: { case: "httpHealthCheck", value: { path: "/" } },
  };
  return { resources: backend(name, port, { healthChecks: [check] }), finish };
}

export const freePorts = (length) => Promise.all(Array.from({ length }, freePort));

export async function send(options, client = http) {
  const [response] = await once(client.request({ host: "127.0.0.1", agent: false, ...options }).end(), "response");
  const subject = response.socket.getPeerCertificate?.().subject.CN;
  return { status: response.statusCode, headers: response.headers, subject, body: await text(response) };
}

/** The body of a 200, else the status or the error's code. */
export function get(port, host = "any", agent = false) {
  return send({ port, headers: { host }, agent }).then(
    ({ status, body }) => (status === 200 ? body : status),
    (error) => error.code,
  );
}

export const subjectAt = async (port) => (await send({ port, rejectUnauthorized: false }, https)).subject;

/** Sends requests until the returned function is called, which gives the distinct answers. */
export function load(port, host) {
  const agent = new http.Agent({ keepAlive: true });
  const answers = new Set();
  const state = { running: true };
  const clients = Array.from({ length: 8 }, async () => {
    while (state.running) answers.add(await get(port, host, agent));
  });
  const stop = async () => {
    state.running = false;
    await Promise.all(clients);
    agent.destroy();
    return [...answers].map(String).sort((a, b) => a.localeCompare(b));
  };
  onCleanup(stop);
  return stop;
}

export async function startEnvoy(folder, bootstrap, drainSeconds = 600) {
  const file = join(folder, "bootstrap.json");
  writeFileSync(file, bootstrap);
  const flags = `--concurrency 2 --disable-hot-restart -l warn --drain-strategy immediate --drain-time-s ${drainSeconds}`;
  const child = spawn(await findEnvoy(process.env), ["-c", file, ...flags.split(" ")]);
  const envoy = {
    log: "",
    admin: async (path) => (await send({ socketPath: join(folder, "admin"), path })).body,
  };
  child.stderr.on("data", (chunk) => (envoy.log += chunk));
  const exit = once(child, "exit");
  onCleanup(() => child.kill("SIGKILL") && exit);
  return envoy;
}

/** A real Envoy on a server that starts with these resources. */
export async function startProxy(resources, { drainSeconds, ...delays } = {}) {
  const folder = temporaryFolder();
  const xdsSocket = join(folder, "xds");
  const proxy = {
    events: [],
    refusals: [],
    /** Replaces the server with another replica. */
    async restart(...all) {
      await proxy.server?.close();
      proxy.events.length = 0;
      proxy.server = new XdsServer({
        identify: async () => ({ target: "edge" }),
        onRefusal: (refusal) => proxy.refusals.push(refusal),
        onEvent(event) {
          proxy.events.push(event);
          proxy.onEvent?.(event);
        },
        delays,
      });
      proxy.push(...all);
      await proxy.server.listen(`unix:${xdsSocket}`);
    },
    push: (...changes) => apply(proxy.server, "edge", ...changes),
    settled: () => proxy.server.settled("edge"),
    async apply(...changes) {
      proxy.push(...changes);
      await proxy.settled();
    },
    /** The resources sent so far, counted by type. */
    pushed() {
      const counts = {};
      for (const { event, type, resources: count } of proxy.events) {
        if (event === "pushed" && count > 0) counts[type] = (counts[type] ?? 0) + count;
      }
      return counts;
    },
    async clusters() {
      const { cluster_statuses } = JSON.parse(await proxy.envoy.admin("/clusters?format=json"));
      return cluster_statuses.filter((status) => status.added_via_api).map(({ name }) => name);
    },
  };
  await proxy.restart(...resources);
  onCleanup(() => proxy.server.close());
  const bootstrap = localBootstrap({ xdsSocket, adminSocket: join(folder, "admin") });
  proxy.envoy = await startEnvoy(folder, bootstrap, drainSeconds);
  return proxy;
}

export const expectAnswer = (port, host, answer) => eventually(async () => expect(await get(port, host)).toBe(answer));
