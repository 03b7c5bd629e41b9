import { selfSigned } from "./certificates.ts";
import { backend, cluster, endpoints, listener, lua, readiness, scope, secret, without } from "./resources.ts";
import {
  eventually,
  expectAnswer,
  freePorts,
  get,
  send,
  slowBackend,
  startBackend,
  startProxy,
  subjectAt,
} from "./rig.ts";

const BAD = { name: "HTTPRoute/shop/bad#0", regex: "/(?!admin).*" };
const from = (source, resource) => ({ ...resource, source });
const range = (count) => Array.from({ length: count }, (_, i) => i);

/** A new proxy that meets these resources in its first batches, and has to become ready all the same. */
async function readyWith(resourcesAt) {
  const [ready, ...ports] = await freePorts(4);
  const proxy = await startProxy([readiness(ready), ...resourcesAt(ports)], { warmingMs: 3_600_000 });
  await expectAnswer(ready, "any", "ok");
  await proxy.settled();
  return { proxy, ports };
}

test("bad scopes are traced to their routes, and the rest of the batch is served", async () => {
  const good = (i) => ({ name: `HTTPRoute/shop/good-${i}#0`, regex: `/${i}` });
  const worse = { name: "HTTPRoute/shop/worse#1", regex: "*.foo" };
  const { proxy, ports } = await readyWith(([port]) => [
    listener("http", port),
    range(40).map((i) => scope(`h${i}`, ...(i === 17 ? [good(1), BAD, good(2), good(3), worse] : [{}]))),
  ]);
  for (const i of range(40)) expect(await get(ports[0], `h${i}`)).toBe(i === 17 ? 404 : "ok");
  expect(proxy.refusals).toMatchObject([
    {
      target: "edge",
      type: "scope",
      name: "h17",
      source: "HTTPRoute/shop/bad",
      message: expect.stringContaining("perl"),
    },
    { source: "HTTPRoute/shop/worse", message: expect.stringContaining("repetition operator") },
  ]);
  expect(await proxy.envoy.admin("/listeners")).not.toContain("probe");

  proxy.events.length = 0;
  await proxy.apply(scope("other", {}));
  await proxy.apply(scope("h17", { body: "mended" }));
  await expectAnswer(ports[0], "h17", "mended");
  // The mended one goes twice, salted and then plain, and no other is sent again.
  expect(proxy.pushed()).toEqual({ scope: 3 });
});

test("a refused edit leaves the old table serving, and can be undone", async () => {
  const { proxy, ports } = await readyWith(([port]) => [listener("http", port), scope("a", {}), scope("b", {})]);
  await proxy.apply(scope("b", { body: "edited" }), scope("a", BAD));
  await expectAnswer(ports[0], "b", "edited");
  expect(await get(ports[0], "a")).toBe("ok");
  await proxy.apply(scope("a", {}));
  await proxy.apply(scope("a", { body: "later" }));
  await expectAnswer(ports[0], "a", "later");
  expect(proxy.refusals).toMatchObject([{ name: "a", source: "HTTPRoute/shop/bad" }]);
});

test("bad bytes that come back before their replacement was sent are refused anew", async () => {
  const { proxy } = await readyWith(([port]) => [listener("http", port), scope("a", {})]);
  const slow = await slowBackend("slow");
  const replaceAndBringBack = async () => {
    proxy.push(slow.resources, scope("a", { to: "slow" }));
    await eventually(() => expect(proxy.events).toContainEqual(expect.objectContaining({ event: "nacked" })));
    proxy.push(scope("a", BAD));
  };

  // First while Envoy's answer is on its way, then after it.
  proxy.push(scope("a", BAD));
  await replaceAndBringBack();
  await eventually(() => expect(proxy.refusals).toHaveLength(1));
  await replaceAndBringBack();
  await eventually(() => expect(proxy.refusals).toHaveLength(2));
  expect(proxy.refusals).toMatchObject([{ source: "HTTPRoute/shop/bad" }, { source: "HTTPRoute/shop/bad" }]);
});

test.each([
  ["a bad version", () => scope("a", BAD)],
  ["a removal", () => without(scope("a"))],
])("a table from a refused batch is applied when it comes back after %s", async (_, between) => {
  const { proxy, ports } = await readyWith(([port]) => [listener("http", port), scope("a", {}), scope("b", {})]);
  const edited = scope("a", { body: "edited" });
  const slow = await slowBackend("slow");
  // The removal waits for this table, so Envoy never sees it.
  proxy.push(slow.resources, scope("c", { to: "slow" }));
  proxy.push(edited, scope("b", BAD));
  proxy.push(between());
  await eventually(() => expect(proxy.refusals).toContainEqual(expect.objectContaining({ name: "b" })));
  slow.finish();
  await proxy.apply(edited);
  await expectAnswer(ports[0], "a", "edited");
});

test("a table from a refused batch is applied by the next replica, and ends as on a fresh start", async () => {
  const { proxy, ports } = await readyWith(([port]) => [listener("http", port), scope("a", {}), scope("b", {})]);
  const edited = [scope("a", { body: "edited" }), scope("new", { body: "new" })];
  // The replica stops at Envoy's refusal, before it has sent anything again.
  const stopped = new Promise((resolve) => {
    proxy.onEvent = ({ event }) => event === "nacked" && resolve(proxy.server.close());
  });
  proxy.push(edited, scope("b", BAD));
  await stopped;
  await proxy.restart(listener("http", ports[0]), edited, scope("b", {}));
  await expectAnswer(ports[0], "a", "edited");
  await expectAnswer(ports[0], "new", "new");
  await proxy.settled();
  expect(await proxy.envoy.admin("/config_dump")).not.toContain("attempt");
});

test.each([
  ["cluster", (port) => [from("Service/bad", cluster("bad", { connectTimeout: {} })), endpoints("bad", port)]],
  ["endpoints", (port) => [cluster("bad"), from("Service/bad", endpoints("bad", port, "not-an-address"))]],
])("bad %s cost only their own backend", async (type, badAt) => {
  const port = await startBackend("app");
  const { proxy, ports } = await readyWith(([http]) => [
    listener("http", http),
    ...[backend("x", port), badAt(port), backend("y", port)],
    ["x", "bad", "y"].map((name) => scope(name, { to: name })),
  ]);
  expect(await Promise.all(["x", "bad", "y"].map((host) => get(ports[0], host)))).toEqual(["app", 503, "app"]);
  expect(proxy.refusals).toMatchObject([{ type, name: "bad", source: "Service/bad" }]);

  await proxy.apply(backend("bad", port));
  await expectAnswer(ports[0], "bad", "app");
});

test("a bad listener costs only itself", async () => {
  const { proxy, ports } = await readyWith((ports) =>
    ports.map((port, i) => from(`Gateway/g${i}`, listener(`l${i}`, port, { inline: [i === 1 ? BAD : {}] }))),
  );
  expect(await Promise.all(ports.map((port) => get(port)))).toEqual(["ok", "ECONNREFUSED", "ok"]);
  expect(proxy.refusals).toMatchObject([{ type: "listener", name: "l1", source: "Gateway/g1" }]);
});

test("a bad extension costs only its own listener", async () => {
  const code = 'function envoy_on_response(h) h:headers():add("x-lua", "ran") end';
  const { proxy, ports } = await readyWith((ports) =>
    ports.flatMap((port, i) => [
      listener(`l${i}`, port, { inline: [{}], extension: `e${i}` }),
      from(`Policy/p${i}`, lua(`e${i}`, i === 0 ? "not lua" : code)),
    ]),
  );
  expect((await send({ port: ports[2] })).headers["x-lua"]).toBe("ran");
  expect(await get(ports[0])).toBe(500);
  expect(proxy.refusals).toMatchObject([{ type: "extension", name: "e0", source: "Policy/p0" }]);
});

test("a bad secret keeps its last certificate, lets another's renewal through, and shows nothing", async () => {
  const [old, renewed] = [await selfSigned("old"), await selfSigned("renewed")];
  const { proxy, ports } = await readyWith((ports) =>
    ports.flatMap((port, i) => [listener(`l${i}`, port, { inline: [{}], certificate: `s${i}` }), secret(`s${i}`, old)]),
  );
  const mismatched = from("Secret/s1", secret("s1", { cert: renewed.cert, key: old.key }));
  await proxy.apply(secret("s0", renewed), mismatched, secret("s2", renewed));
  await eventually(async () => expect(await Promise.all(ports.map(subjectAt))).toEqual(["renewed", "old", "renewed"]));
  expect(proxy.refusals).toEqual([
    {
      target: "edge",
      type: "secret",
      name: "s1",
      source: "Secret/s1",
      message: "Envoy refused the certificate, key or CA bundle",
    },
  ]);
});

test("a listener whose secret does not exist keeps no pod unready", async () => {
  const { ports } = await readyWith(([tls, http]) => [
    listener("tls", tls, { inline: [{}], certificate: "missing" }),
    listener("http", http, { inline: [{}] }),
  ]);
  expect(await get(ports[1])).toBe("ok");
});

test("a message gives the reason without the dump of the resource", async () => {
  const invalid = { connectTimeout: {}, altStatName: "hunter2" };
  const { proxy } = await readyWith(() => [cluster("bad", invalid)]);
  expect(proxy.envoy.log).toContain("hunter2");
  expect(proxy.refusals).toMatchObject([{ message: expect.stringContaining("ConnectTimeout") }]);
  expect(JSON.stringify([proxy.refusals, proxy.events])).not.toContain("hunter2");
});
