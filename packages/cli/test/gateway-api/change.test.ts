import { setTimeout as sleep } from "node:timers/promises";
import {
  createAuthority,
  edge,
  grant,
  grpcRoute,
  listener,
  replyWith,
  route,
  service,
  startGateway,
  tlsSecret,
} from "@fairlead/testing";

// These tests wait in real time, so they run side by side, each on hosts of its own.
let gateway, ca;
const listeners = [listener("http", "HTTP", 80), listener("https", "HTTPS", 443, { secret: "any" })];
const renewal = async (id) => tlsSecret(id, await ca.issue("*.test"));
beforeAll(async () => {
  [gateway, ca] = await Promise.all([startGateway(), createAuthority()]);
  await gateway.apply(
    edge(...listeners),
    await renewal("any"),
    ["a", "b", "c"].map((name) => service(name)),
  );
});
afterAll(() => gateway.stop());

test.concurrent("a download and a gRPC stream with no timeout set outlast Envoy's default of 15 s", async () => {
  await gateway.apply(route("slow").to("a"), service("rpc", { protocol: "h2c" }), grpcRoute("rpc").to("rpc"));
  const headers = replyWith({ chunks: 16, delayMs: 1000 });
  const grpc = { http2: true, method: "POST", body: "", headers: { ...headers, "content-type": "application/grpc" } };
  const answers = await Promise.all([
    gateway.get("http://slow.test/", { headers, timeoutMs: 50_000 }),
    gateway.get("http://rpc.test/x.Y/Z", { ...grpc, timeoutMs: 50_000 }),
  ]);
  for (const { body } of answers) expect(body).toMatch(/\n15\n$/);
});

test.concurrent("a WebSocket stays open past the drain time while hosts, listeners and certificates come and go", async () => {
  await gateway.apply(route("chat").to("a"));
  const sockets = await Promise.all(["ws", "wss"].map((scheme) => gateway.connect(`${scheme}://chat.test/`)));
  const more = [listener("own", "HTTPS", 443, { hostname: "own.test", secret: "own" }), listener("alt", "HTTP", 8080)];
  await gateway.apply(edge(...listeners, ...more), await renewal("own"), await renewal("any"), route("own").to("b"));
  await gateway.apply(edge(...listeners));
  await gateway.delete(route("own"));
  // The test gateway drains for five seconds.
  await sleep(7000);
  for (const socket of sockets) expect(await socket.send("still there?").finally(socket.close)).toReach("a");
});

test.concurrent("under load, insert a rule at the top, then move a rule to another Service", async () => {
  const shop = route("shop");
  await gateway.apply(shop.match("/x").to("a"));
  const report = await gateway.underLoad("http://shop.test/x", { backends: ["a", "b"], concurrency: 2 }, async () => {
    for (const name of ["a", "b"]) await gateway.apply(shop.match("/top").to("c").rule().match("/x").to(name));
  });
  expect(report).toMatchObject({ failures: {}, failed: 0, misrouted: 0 });
  expect(await gateway.get("http://shop.test/x")).toReach("b");
});

test.concurrent("a backend is switched 100 times under load with no failed request", async () => {
  // Each is a Service of its own, and so a cluster that Envoy has yet to learn of.
  const switchTo = (n) => {
    const backend = n % 2 ? "a" : "b";
    return gateway.apply(service(`team-${n}/${backend}`), grant(`team-${n}`), route("busy").to(`team-${n}/${backend}`));
  };
  await switchTo(0);
  const report = await gateway.underLoad("http://busy.test/", { backends: ["a", "b"], concurrency: 2 }, async () => {
    for (let n = 1; n <= 100; n++) await switchTo(n);
  });
  expect(report).toMatchObject({
    failed: 0,
    misrouted: 0,
    byBackend: { a: expect.any(Number), b: expect.any(Number) },
  });
});
