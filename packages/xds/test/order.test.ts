import { backend, cluster, listener, readiness, scope, staticCluster, without } from "./resources.ts";
import { eventually, expectAnswer, freePorts, get, load, slowBackend, startBackend, startProxy } from "./rig.ts";

const FOREVER = { warmingMs: 3_600_000 };

async function serving(delays, ...more) {
  const [port, spare] = await freePorts(2);
  const [blue, green] = [await startBackend("blue"), await startBackend("green")];
  const resources = [listener("http", port), backend("first", blue), scope("a", { to: "first" }), ...more];
  const proxy = await startProxy(resources, delays);
  await expectAnswer(port, "a", "blue");
  await proxy.settled();
  return { proxy, port, spare, blue, green, resources };
}

test("100 backend switches under load lose no request", async () => {
  const { proxy, port, blue, green } = await serving();
  const stop = load(port, "a");
  for (let i = 0; i < 100; i++) {
    const gone = without(backend(i === 0 ? "first" : `b${i - 1}`, blue));
    await proxy.apply(scope("a", { to: `b${i}` }), backend(`b${i}`, i % 2 ? blue : green), gone);
    await expectAnswer(port, "a", i % 2 ? "blue" : "green");
  }
  expect(await stop()).toEqual(["blue", "green"]);
});

test("switches that a proxy learns of on a reconnect lose no request", async () => {
  const { proxy, port, blue, green } = await serving();
  const stop = load(port, "a");
  for (let i = 0; i < 10; i++) {
    await proxy.restart(listener("http", port), backend(`b${i}`, i % 2 ? blue : green), scope("a", { to: `b${i}` }));
    await expectAnswer(port, "a", i % 2 ? "blue" : "green");
  }
  expect(await stop()).toEqual(["blue", "green"]);
});

test("a proxy that moves to another replica is sent only endpoints, and loses what was deleted meanwhile", async () => {
  const { proxy, port, resources } = await serving({}, scope("b", {}));
  await proxy.restart(...resources.slice(0, -1));
  await proxy.settled();
  expect(proxy.pushed()).toEqual({ endpoints: 1 });
  await expectAnswer(port, "b", 404);
  expect(await get(port, "a")).toBe("blue");
});

test("a changed cluster gets its endpoints again, and a cluster without EDS needs none", async () => {
  const { proxy, port, green } = await serving(FOREVER);
  await proxy.apply(cluster("first", { connectTimeout: { seconds: 2n } }));
  expect(await proxy.envoy.admin("/stats?filter=warming_clusters")).toContain(": 0");
  await proxy.apply(staticCluster("fixed", green), scope("a", { to: "fixed" }));
  await expectAnswer(port, "a", "green");
});

test("nothing waits for a cluster or endpoints that do not exist", async () => {
  const { proxy, port } = await serving(FOREVER);
  await proxy.apply(scope("a", { to: "missing" }), cluster("empty"), scope("b", { to: "empty" }));
  await expectAnswer(port, "a", 503);
  await expectAnswer(port, "b", 503);
});

test("a slow cluster holds back only the tables that use it, across a reconnect too", async () => {
  const { proxy, port, blue, green } = await serving(FOREVER);
  const slow = await slowBackend("slow");
  proxy.push(slow.resources, scope("a", { to: "slow" }), backend("quick", green), scope("b", { to: "quick" }));
  await expectAnswer(port, "b", "green");

  const rest = [listener("http", port), slow.resources, scope("a", { to: "slow" })];
  await proxy.restart(...rest, backend("quicker", blue), scope("b", { to: "quicker" }));
  await expectAnswer(port, "b", "blue");
  expect(await get(port, "a")).toBe("blue");
  slow.finish();
  await expectAnswer(port, "a", "slow");
});

test("a table does not wait for ever for a cluster that never becomes ready", async () => {
  const { proxy, port } = await serving({ warmingMs: 50 });
  const slow = await slowBackend("slow");
  proxy.push(slow.resources, scope("a", { regex: "/slow", to: "slow" }, { body: "others" }));
  await expectAnswer(port, "a", "others");
});

test("a cluster stays while an outdated table uses it, and then goes", async () => {
  const { proxy, port, blue } = await serving({ ...FOREVER, removalMs: 20 }, backend("unused", 1));
  const slow = await slowBackend("slow");
  proxy.push(slow.resources, scope("a", { to: "slow" }), without(backend("first", blue), backend("unused", 1)));
  await eventually(async () => expect(await proxy.clusters()).not.toContain("unused"));
  expect(await get(port, "a")).toBe("blue");
  slow.finish();
  await eventually(async () => expect(await proxy.clusters()).toEqual(["slow"]));
});

test("a cluster that comes back before its removal serves from its new endpoints", async () => {
  const { proxy, port, blue, green } = await serving({ removalMs: 3_600_000 });
  await proxy.apply(scope("a", { body: "none" }), without(backend("first", blue)));
  await expectAnswer(port, "a", "none");
  expect(await proxy.clusters()).toEqual(["first"]);
  const stop = load(port, "a");
  await proxy.apply(scope("a", { to: "first" }), backend("first", green));
  await expectAnswer(port, "a", "green");
  expect((await stop()).filter((answer) => answer !== "none" && answer !== "green")).toEqual([]);
});

test("a scope goes, and a fallback scope changes, only once a new scope is in place", async () => {
  const { proxy, port } = await serving(FOREVER, scope("p/*", { body: "fallback" }));
  const slow = await slowBackend("slow");
  proxy.push(slow.resources, scope("b", { to: "slow" }), without(scope("a")), scope("p/*", {}), scope("c", {}));
  await expectAnswer(port, "c", "ok");
  expect(await get(port, "a")).toBe("blue");
  expect(await proxy.envoy.admin("/config_dump")).toContain('"fallback"');
  slow.finish();
  await expectAnswer(port, "a", 404);
  expect(await get(port, "b")).toBe("slow");
  expect(await proxy.envoy.admin("/config_dump")).not.toContain('"fallback"');
});

test.each([
  ["scopes", (port) => [listener("second", port), scope("b", { to: "slow" })]],
  ["clusters", (port) => [listener("second", port, { inline: [{ to: "slow" }] })]],
])("a new listener does not accept before its %s", async (_, resourcesAt) => {
  const { proxy, port, spare } = await serving(FOREVER);
  const slow = await slowBackend("slow");
  proxy.push(slow.resources, resourcesAt(spare));
  proxy.push(scope("c", {}));
  await expectAnswer(port, "c", "ok");
  expect(await get(spare, "b")).toBe("ECONNREFUSED");
  slow.finish();
  await eventually(async () => expect(await get(spare, "b")).not.toBe("ECONNREFUSED"));
  expect(await get(spare, "b")).toBe("slow");
});

test("a listener that follows the last user of scopes gets them anew", async () => {
  const { proxy, port, spare } = await serving({ drainSeconds: 0 });
  await proxy.apply(without(listener("http", port)));
  await eventually(async () => expect(await proxy.envoy.admin("/stats?filter=listeners_draining")).toContain(": 0"));
  await proxy.apply(listener("later", spare));
  await expectAnswer(spare, "a", "blue");
});

test("listener updates that come while one is in flight are merged", async () => {
  const { proxy, spare } = await serving();
  proxy.events.length = 0;
  for (let i = 1; i <= 20; i++) proxy.push(listener("other", spare, { inline: [{ body: `v${i}` }] }));
  await expectAnswer(spare, "a", "v20");
  expect(proxy.pushed()).toEqual({ listener: 2 });
});

test("the readiness listener comes after all else, and stays", async () => {
  const [port, other, ready] = await freePorts(3);
  const hosts = Array.from({ length: 500 }, (_, i) => scope(`h${i}`, { to: "app" }));
  const app = backend("app", await startBackend("app"));
  const listeners = [listener("http", port), listener("other", other, { inline: [{ to: "app" }] })];
  const proxy = await startProxy([readiness(ready), listeners, hosts, app], FOREVER);
  await expectAnswer(ready, "any", "ok");
  expect([await get(port, "h499"), await get(other)]).toEqual(["app", "app"]);
  await proxy.settled();
  expect(proxy.events.slice(-2)).toMatchObject([
    { event: "pushed", type: "listener", resources: 1 },
    { event: "acked", type: "listener" },
  ]);

  proxy.push((await slowBackend("slow")).resources, scope("new", { to: "slow" }), scope("c", {}));
  await expectAnswer(port, "c", "ok");
  expect(await get(ready)).toBe("ok");
});

test("a proxy with nothing to serve becomes ready, and Envoy warns of nothing", async () => {
  const [ready] = await freePorts(1);
  const proxy = await startProxy([readiness(ready)]);
  await expectAnswer(ready, "any", "ok");
  expect(proxy.envoy.log).toBe("");
});
