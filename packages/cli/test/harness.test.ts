import { createAuthority, edge, grant, listener, route, service, startGateway, tlsSecret } from "@fairlead/testing";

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
