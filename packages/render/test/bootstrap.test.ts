import { once } from "node:events";
import { mkdirSync, renameSync, symlinkSync, writeFileSync } from "node:fs";
import { Agent, createServer } from "node:http";
import { join } from "node:path";
import { OWN_PORTS } from "@fairlead/translate";
import { XdsServer } from "../../xds/src/index.ts";
import { selfSigned } from "../../xds/test/certificates.ts";
import { apply, backend, listener, scope } from "../../xds/test/resources.ts";
import {
  eventually,
  expectAnswer,
  freePorts,
  get,
  onCleanup,
  send,
  startBackend,
  startEnvoy,
  temporaryFolder,
} from "../../xds/test/rig.ts";
import { podBootstrap, podSecretFiles } from "../src/bootstrap.ts";
import { DRAIN_HEADER, DRAIN_PATH } from "../src/drain.ts";

/** Lays files out as the kubelet does, and swaps them all at once on each call. */
function volume(folder) {
  let revision = 0;
  return (files) => {
    const data = `..${++revision}`;
    mkdirSync(join(folder, data), { recursive: true });
    for (const [name, text] of Object.entries(files)) {
      writeFileSync(join(folder, data, name), text);
      if (revision === 1) symlinkSync(join("..data", name), join(folder, name));
    }
    symlinkSync(data, join(folder, "..data_tmp"));
    renameSync(join(folder, "..data_tmp"), join(folder, "..data"));
  };
}

async function startPod({ host = "localhost", delaySeconds = 600, timeoutSeconds = 600, appPort } = {}) {
  const folder = temporaryFolder();
  const [port, metrics, drain] = await freePorts(3);
  const tls = await selfSigned("controller");
  const tokens = [];
  const identify = async (token) => {
    tokens.push(token);
    return { target: "edge" };
  };
  const server = new XdsServer({ identify, onRefusal() {} });
  onCleanup(() => server.close());
  const app = backend("shop/cart/80", appPort ?? (await startBackend("app")));
  apply(server, "edge", listener("http", port), app, scope("a", { regex: "/\\w{0,500}", to: "shop/cart/80" }));

  const options = {
    proxy: { id: "Gateway/edge/public" },
    xds: { host, port: await server.listen("127.0.0.1:0", tls) },
    bind: "127.0.0.1",
    caFile: join(folder, "config/ca.crt"),
    tokenFile: join(folder, "identity/token"),
    adminSocket: join(folder, "admin"),
    drainSecret: "open-sesame",
    drain: { delaySeconds, timeoutSeconds },
    memoryLimitBytes: 2 ** 30,
  };
  const [config, identity] = [volume(join(folder, "config")), volume(join(folder, "identity"))];
  const setCa = (ca) => config({ "ca.crt": ca, ...podSecretFiles(options) });
  setCa(tls.cert);
  identity({ token: "first" });
  // A pod has its ports to itself, but a test does not.
  const bootstrap = podBootstrap(options)
    .replace(`"port_value": ${OWN_PORTS.metrics}`, `"port_value": ${metrics}`)
    .replace(`"port_value": ${OWN_PORTS.drain}`, `"port_value": ${drain}`);
  const envoy = await startEnvoy(folder, bootstrap);
  return { server, envoy, xdsPort: options.xds.port, port, metrics, drain, tokens, setCa, identity };
}

async function servingPod(options) {
  const pod = await startPod(options);
  await expectAnswer(pod.port, "a", "app");
  return pod;
}

test("a pod follows a rotated token and a replaced CA", async () => {
  const { server, envoy, xdsPort, tokens, setCa, identity } = await servingPod();
  expect(tokens).toEqual(["first"]);
  expect(envoy.log).toBe("");

  identity({ token: "second" });
  await eventually(() => {
    server.disconnect("edge");
    expect(tokens).toContain("second");
  });

  const renewed = await selfSigned("renewed");
  await server.close();
  const successor = new XdsServer({ identify: async () => ({ target: "edge" }), onRefusal() {} });
  onCleanup(() => successor.close());
  await successor.listen(`127.0.0.1:${xdsPort}`, renewed);
  await eventually(async () => expect(await envoy.admin("/stats?filter=xds.ssl.fail_verify_error")).toMatch(/: [1-9]/));
  expect(successor.streams()).toEqual([]);
  setCa(renewed.cert);
  await successor.settled("edge");
});

test("a pod gives no token to a server whose certificate is for another name", async () => {
  const { envoy, tokens } = await startPod({ host: "127.0.0.1" });
  await eventually(async () => expect(await envoy.admin("/stats?filter=xds.ssl.fail_verify_san")).toMatch(/: [1-9]/));
  expect(tokens).toEqual([]);
});

test("the metrics port gives each backend's requests, codes and latency, and nothing else of the admin API", async () => {
  const { metrics } = await servingPod();
  await eventually(async () => {
    const { body } = await send({ port: metrics, path: "/stats/prometheus" });
    const labels =
      'envoy_cluster_name="shop/cart/80",backend_namespace="shop",backend_service="cart",backend_port="80"';
    expect(body).toContain(`envoy_cluster_upstream_rq_total{${labels}} 1`);
    expect(body).toContain(`envoy_cluster_upstream_rq_xx{envoy_response_code_class="2",${labels}} 1`);
    expect(body).toContain(`envoy_cluster_upstream_rq_time_count{${labels}}`);
    expect(body).toContain("envoy_server_live");
    expect(body).not.toMatch(/envoy_cluster_lb_.*shop/);
  });
  for (const path of ["/config_dump", "/stats", "/stats/prometheus/../../config_dump"]) {
    expect((await send({ port: metrics, path })).status).toBe(404);
  }
  expect((await send({ port: metrics, path: "/stats/prometheus", method: "POST" })).status).toBe(404);
});

test("the drain hook needs its secret, and sends keep-alive clients away while the pod goes on serving", async () => {
  const { port, drain } = await servingPod();
  const agent = new Agent({ keepAlive: true });
  onCleanup(() => agent.destroy());
  const request = () => send({ port, headers: { host: "a" }, agent });
  for (const headers of [{}, { [DRAIN_HEADER]: "guess" }]) {
    expect((await send({ port: drain, path: DRAIN_PATH, headers })).status).toBe(403);
  }
  expect((await request()).headers.connection).not.toBe("close");

  const hook = callHook(drain).catch(() => {});
  await eventually(async () =>
    expect(await request()).toMatchObject({ body: "app", headers: { connection: "close" } }),
  );
  expect(await get(port, "a")).toBe("app");
  expect(await Promise.race([hook, Promise.resolve("held")])).toBe("held");
});

const callHook = (port) => send({ port, path: DRAIN_PATH, headers: { [DRAIN_HEADER]: "open-sesame" } });

/** A pod with one request that its backend has yet to answer. */
async function busyPod(options) {
  const app = createServer().listen(0, "127.0.0.1");
  onCleanup(() => app.close().closeAllConnections());
  await once(app, "listening");
  const pod = await startPod({ ...options, appPort: app.address().port });
  const arrived = once(app, "request");
  await eventually(async () => expect((await send({ port: pod.port, headers: { host: "none" } })).status).toBe(404));
  const answer = send({ port: pod.port, headers: { host: "a" } });
  const [, response] = await arrived;
  return { ...pod, finish: () => response.end("late") && answer };
}

test.each([0, 1])("an idle pod's drain hook answers after a delay of %d seconds", async (delaySeconds) => {
  const { envoy, drain } = await servingPod({ delaySeconds });
  expect((await callHook(drain)).status).toBe(200);
  expect(await envoy.admin("/ready")).toContain("DRAINING");
});

test("the drain hook waits for a request in flight", async () => {
  const { envoy, drain, finish } = await busyPod({ delaySeconds: 0 });
  const hook = callHook(drain);
  await eventually(async () => expect(await envoy.admin("/stats?filter=clock.upstream_rq_total")).toMatch(/: [3-9]/));
  expect(await Promise.race([hook, Promise.resolve("held")])).toBe("held");
  expect((await finish()).body).toBe("late");
  expect((await hook).status).toBe(200);
});

test("the drain hook gives up on a request at its timeout", async () => {
  const { drain, finish } = await busyPod({ delaySeconds: 0, timeoutSeconds: 2 });
  expect((await callHook(drain)).status).toBe(200);
  expect((await finish()).body).toBe("late");
});
