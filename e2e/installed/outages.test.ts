import { X509Certificate } from "node:crypto";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { createAuthority } from "@fairlead/testing/certificates";
import WebSocket from "ws";
import { eventually, helm } from "../support/cluster.ts";
import { backend, ingress, route, SMALL } from "../support/objects.ts";
import { CHART, release } from "../support/release.ts";
import { gatewayAddress, ingressAddress, proxyOf, Sandbox, untilCondition } from "../support/sandbox.ts";
import { presented, tlsGateway, tlsSecret } from "../support/tls.ts";
import { ask, underLoad, untilAnswer } from "../support/traffic.ts";

// These tests take the controller away, so they install a release of their own.
const sandbox = new Sandbox("outages");
const name = sandbox.unique("fairlead");
const CONTROLLER = `app.kubernetes.io/instance=${name}`;
const ENVOY_DRAIN_MS = 60_000;
const pairs = {};
let address;
let socket;
let listenersChangedAt;

const scale = (deployment, replicas) => sandbox.run("scale", "deployment", deployment, `--replicas=${replicas}`);
const readiness = async (selector) =>
  (await sandbox.list("pods", selector)).map(({ status }) => status.containerStatuses?.[0].ready ?? false).sort();
const expectPresented = async (host, { cert }) =>
  expect(await presented(address, host)).toBe(new X509Certificate(cert).fingerprint256);

/** A new route's status and traffic show that a controller is at work. */
async function untilAtWork(probe) {
  await sandbox.apply(route(probe, ["edge"], "app"));
  await untilCondition(sandbox, "httproute", probe, { type: "Accepted", status: "True" });
  await untilAnswer(address, `http://${probe}.test/`, "app");
}

beforeAll(async () => {
  const authority = await createAuthority();
  for (const pair of ["app", "other", "renewed"]) pairs[pair] = await authority.issue(["app.test", "other.test"]);
  const base = JSON.parse(await helm("get", "values", release.name, "-n", release.namespace, "--all", "-o", "json"));
  const values = {
    image: base.image,
    proxy: base.proxy,
    logLevel: "debug",
    controllerName: `fairlead.dev/${name}`,
    "gatewayClass.config": SMALL,
    "ingressClass.config": SMALL,
  };
  const flags = Object.entries(values).map(([key, value]) => `--set-json=${key}=${JSON.stringify(value)}`);
  await helm("install", name, CHART, "--namespace", sandbox.namespace, "--skip-crds", ...flags);
  await sandbox.apply(
    ...backend("app"),
    tlsSecret("app", pairs.app),
    tlsSecret("other", pairs.other),
    tlsGateway("edge", name, ["app", "other"]),
    route("app", ["edge"], "app"),
    ingress("legacy", name, "app"),
  );
  address = await gatewayAddress(sandbox, "edge");
  await untilAnswer(await ingressAddress(sandbox, "legacy"), "http://legacy.test/", "app");
  await untilAnswer(address, "http://app.test/", "app");

  const options = { servername: "app.test", headers: { host: "app.test" }, origin: "https://app.test" };
  socket = new WebSocket(`wss://${address}/ws`, { ...options, ca: authority.cert });
  await once(socket, "open");
  await sandbox.apply(tlsSecret("brief", pairs.other), tlsGateway("edge", name, ["app", "other", "brief"], [80, 81]));
  await eventually(() => expectPresented("brief.test", pairs.other));
  await sandbox.apply(tlsGateway("edge", name, ["app", "other"]));
  listenersChangedAt = Date.now();
});

afterAll(async () => {
  socket?.terminate();
  await helm("uninstall", name, "--namespace", sandbox.namespace, "--ignore-not-found");
});

test("a key that does not match leaves the last good pair, and another Secret's renewal arrives", async () => {
  await sandbox.apply(tlsSecret("app", { ...pairs.renewed, key: pairs.other.key }), tlsSecret("other", pairs.renewed));
  await eventually(() => expectPresented("other.test", pairs.renewed));
  await eventually(async () => {
    const { listeners } = (await sandbox.get("gateway", "edge")).status;
    expect(JSON.stringify(listeners.find(({ name }) => name === "app"))).toContain("last good certificate");
  });
  await expectPresented("app.test", pairs.app);
});

test("a restart writes to no object, and a proxy that moves between replicas is sent only endpoints", async () => {
  const [{ metadata: pod }] = await sandbox.list("pods", proxyOf("edge"));
  const versions = async () =>
    [
      ...(await sandbox.list("gateway,httproute,ingress,secret")),
      ...(await sandbox.list("deployment,service,configmap,serviceaccount,pod", "fairlead.dev/proxy")),
      await sandbox.get("gatewayclass", name),
    ].map(
      ({ kind, metadata }) => `${kind} ${metadata.name} ${kind === "Pod" ? metadata.uid : metadata.resourceVersion}`,
    );

  const before = await versions();
  const answers = await underLoad(address, "http://app.test/", async () => {
    await sandbox.restart(name);
    // A route that is refused shows that the new leader writes, and sends nothing to Envoy.
    const { spec, ...stray } = route("stray", [], "app");
    await sandbox.apply({ ...stray, spec: { ...spec, parentRefs: [{ name: "edge", sectionName: "absent" }] } });
    await untilCondition(sandbox, "httproute", "stray", { type: "Accepted", status: "False" });
    await sandbox.run("delete", "httproute", "stray");
    await eventually(async () => {
      const path = `/api/v1/namespaces/${sandbox.namespace}/pods/${pod.name}:19001/proxy/stats/prometheus`;
      expect(await sandbox.run("get", "--raw", path)).toMatch(/^envoy_control_plane_connected_state\S* 1$/m);
    });
  });
  expect(answers).toEqual(["app"]);
  expect(await versions()).toEqual(before);
  const log = (await sandbox.run("logs", "--selector", CONTROLLER, "--tail=-1")).trim().split("\n");
  const pushes = log.map((line) => JSON.parse(line)).filter(({ event }) => event === "pushed");
  const sent = pushes.filter(({ resources, removed }) => resources + removed > 0).map(({ type }) => type);
  expect(new Set(sent)).toEqual(new Set(["endpoints"]));
});

test("while the controller is away, or cannot list a kind, old pods serve and a new one stays unready", async () => {
  const [{ metadata: proxy }] = await sandbox.list("deployment", proxyOf("edge"));
  const { rules } = await sandbox.get("clusterrole", name);
  const answers = await underLoad(address, "http://app.test/", async () => {
    await scale(name, 0);
    await eventually(async () => expect(await readiness(CONTROLLER)).toEqual([]));
    await scale(proxy.name, 2);
    // Envoy's own default is to start without its configuration after 15 seconds.
    await sleep(20_000);

    const blind = rules.filter(({ resources }) => !resources.includes("endpointslices"));
    await sandbox.patch("clusterrole", name, { rules: blind });
    await scale(name, 1);
    await eventually(async () => expect(await sandbox.run("logs", `deployment/${name}`)).toContain("forbidden"));
    await sleep(5000);
    expect(await readiness(CONTROLLER)).toEqual([false]);
    expect(await readiness(proxyOf("edge"))).toEqual([false, true]);

    await sandbox.patch("clusterrole", name, { rules });
    await eventually(async () => expect(await readiness(proxyOf("edge"))).toEqual([true, true]));
    await untilAtWork("later");
  });
  expect(answers).toEqual(["app"]);
});

test("a WebSocket has outlived all that, and the drain time", async () => {
  await sleep(Math.max(0, listenersChangedAt + ENVOY_DRAIN_MS + 5000 - Date.now()));
  socket.send("still here");
  const [echo] = await once(socket, "message", { signal: AbortSignal.timeout(10_000) });
  expect(String(echo)).toBe("still here");
});

test("a pod that started after the restart serves the last good certificate", async () => {
  const pods = await sandbox.list("pods", proxyOf("edge"));
  const [oldest] = pods.sort((a, b) => a.metadata.creationTimestamp.localeCompare(b.metadata.creationTimestamp));
  await sandbox.run("delete", "pod", oldest.metadata.name);
  await expectPresented("app.test", pairs.app);
});

test("after helm uninstall a Gateway serves until it is deleted, and nothing holds up a deletion", async () => {
  await helm("uninstall", name, "--namespace", sandbox.namespace, "--wait", "--timeout=60s");
  await eventually(async () => expect(await readiness(CONTROLLER)).toEqual([]));
  expect(await ask(address, "http://app.test/")).toBe("app");
  await sandbox.run("delete", "gateway,httproute,ingress", "--all", "--timeout=30s");
  const remains = () => sandbox.list("deployment,service,configmap,serviceaccount", "fairlead.dev/proxy");
  await eventually(async () => expect(await remains()).toEqual([]));
});
