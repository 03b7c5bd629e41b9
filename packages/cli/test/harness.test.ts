import {
  createAuthority,
  edge,
  grant,
  grpcRoute,
  ingress,
  listener,
  route,
  service,
  startGateway,
  tcpRoute,
  tlsRoute,
  tlsSecret,
  udpRoute,
} from "@fairlead/testing";

let gateway;
beforeAll(async () => {
  gateway = await startGateway();
});
afterEach(() => gateway.reset());
afterAll(() => gateway.stop());

test("a request reaches the backend of its host", async () => {
  await gateway.apply(edge(), service("shop"), service("cart"), route("shop").to("shop"), route("cart").to("cart"));
  expect(await gateway.get("http://shop.test/")).toReach("shop");
  expect(await gateway.get("http://cart.test/")).toReach("cart");
  expect(await gateway.get("http://other.test/")).toHaveStatus(404);
  expect(gateway.condition(edge(), "Programmed")).toMatchObject({ status: "True", observedGeneration: 1 });
  expect(gateway.problems()).toEqual([]);
});

test("a revoked grant turns the backend into a 500", async () => {
  await gateway.apply(edge(), service("apps/booking"), route("booking").to("apps/booking"), grant("apps"));
  expect(await gateway.get("http://booking.test/")).toReach("booking");
  await gateway.delete(grant("apps"));
  expect(await gateway.get("http://booking.test/")).toHaveStatus(500);
  expect(gateway.condition(route("booking"), "ResolvedRefs")).toMatchObject({ reason: "RefNotPermitted" });
});

test("HTTPS is served over HTTP/1.1 and HTTP/2", async () => {
  const authority = await createAuthority();
  const secret = tlsSecret("shop", await authority.issue("shop.test"));
  await gateway.apply(
    edge(listener("https", "HTTPS", 443, { secret: "shop" })),
    secret,
    service("shop"),
    route("shop").to("shop"),
  );
  for (const http2 of [false, true]) {
    expect(await gateway.get("https://shop.test/", { ca: authority.cert, http2 })).toReach("shop");
  }
});

test("a new Envoy serves what the old one did", async () => {
  await gateway.apply(edge(), service("shop"), route("shop").to("shop"));
  await gateway.restartEnvoy();
  expect(await gateway.get("http://shop.test/")).toReach("shop");
  expect(JSON.stringify(await gateway.configDump())).toContain("default/shop/80");
});

test("a reset leaves no listener", async () => {
  await gateway.apply(edge());
  await gateway.reset();
  await expect(gateway.get("http://shop.test/")).rejects.toThrow(/ECONNRE|hang up/);
});

test("an object that breaks its schema is refused, unless that is what the test is about", async () => {
  const odd = route("shop").to("shop").with({ typo: true });
  await expect(gateway.apply(odd)).rejects.toThrow("spec.typo: unknown field");
  await gateway.applyUnchecked(edge(), service("shop"), odd);
  expect(await gateway.get("http://shop.test/")).toReach("shop");
});

test("the builder of each other kind gives a route that serves", async () => {
  const certificate = await (await createAuthority()).issue("vault.test");
  const listeners = [
    listener("http", "HTTP", 81),
    listener("tls", "TLS", 444, { tls: { mode: "Passthrough" } }),
    listener("tcp", "TCP", 5432),
    listener("udp", "UDP", 53),
  ];
  await gateway.apply(
    edge(...listeners),
    [service("shop"), ingress("shop", [{ host: "shop.test", service: "shop" }]), route("chat").to("shop")],
    [service("rpc", { protocol: "h2c" }), grpcRoute("rpc").to("rpc")],
    [service("vault", { protocol: "tcp", tls: certificate }), tlsRoute("vault").to("vault")],
    [service("db", { protocol: "tcp" }), tcpRoute("db").to("db")],
    [service("dns", { protocol: "udp" }), udpRoute("dns").to("dns")],
  );
  const grpc = { method: "POST", http2: true, headers: { "content-type": "application/grpc" } };
  expect(gateway.problems()).toEqual([]);
  expect(await gateway.get("http://shop.test/")).toReach("shop");
  expect(await gateway.send("ws://chat.test:81/")).toReach("shop");
  expect(await gateway.get("http://rpc.test:81/a.B/C", grpc)).toReach("rpc");
  expect(await gateway.send("tls://vault.test:444")).toReach("vault");
  expect(await gateway.send("tcp://db.test:5432")).toReach("db");
  expect(await gateway.send("udp://dns.test:53")).toReach("dns");
});

test("once apply returns, the very next request sees the change, and none in between fails", async () => {
  await gateway.apply(edge(), service("blue"), service("green"), route("shop").to("blue"));
  const report = await gateway.underLoad("http://shop.test/", { backends: ["blue", "green"] }, async () => {
    for (let round = 0; round < 20; round++) {
      const colour = round % 2 === 0 ? "green" : "blue";
      await gateway.apply(route("shop").to(colour));
      expect(await gateway.get("http://shop.test/")).toReach(colour);
    }
  });
  expect(report).toMatchObject({ failed: 0, misrouted: 0, failures: {} });
});
