import { backendRef, edge, gatewayOf, grant, listener, namespace, object, route, service } from "@fairlead/testing";
import { gateway, listenerSetRef, outcome, said, useGateway } from "./scenario.ts";

useGateway();

const shop = route("shop").to("shop");
const attached = (parent) => gateway.status(parent).listeners.map(({ attachedRoutes }) => attachedRoutes);

test.each([
  [shop.on("edge#web"), 'NoMatchingParent: Gateway "default/edge" has no listener named "web"'],
  [shop.on({ name: "edge", port: 81 }), 'no listener on port 81. Its listeners: "http:80"'],
  [shop.hosts("shop.example"), 'NoMatchingListenerHostname: The route\'s hostnames ("shop.example") are outside'],
  [route("apps/shop"), 'NotAllowedByListeners: On Gateway "default/edge", listener "http" admits only its own'],
])("an unattached route gives 404 and says why: %#", async (refused, why) => {
  await gateway.apply(edge(listener("http", "HTTP", 80, { hostname: "*.test", allowedRoutes: {} })), refused);
  expect(said(refused, "Accepted")).toContain(why);
  expect(await outcome("http://shop.test/")).toBe(404);
  expect(attached(edge())).toEqual([0]);
});

test("a route without sectionName is allowed by one listener and refused by another", async () => {
  const grpcOnly = listener("grpc", "HTTP", 8080, { allowedRoutes: { kinds: [{ kind: "GRPCRoute" }] } });
  await gateway.apply(edge(listener("http", "HTTP", 80), grpcOnly), service("shop"), shop);
  expect([await outcome("http://shop.test/"), await outcome("http://shop.test:8080/")]).toEqual(["shop", 404]);
  expect(attached(edge())).toEqual([1, 0]);
});

test("a route has a status for each parent, and counts once on a listener that it names twice", async () => {
  const twice = shop.on("edge", "default/edge", "inner");
  await gateway.apply(edge(), gatewayOf("inner", [listener("http", "HTTP", 8080)]), service("shop"), twice);
  expect(await outcome("http://shop.test:8080/")).toBe("shop");
  expect(gateway.status(twice).parents).toHaveLength(3);
  expect(attached(edge())).toEqual([1]);
});

test("a selector is decided again when the namespace's labels change", async () => {
  const allowedRoutes = { namespaces: { from: "Selector", selector: { matchLabels: { public: "yes" } } } };
  const own = route("apps/shop").to("shop");
  await gateway.apply(edge(listener("http", "HTTP", 80, { allowedRoutes })), service("apps/shop"), own);
  await gateway.apply(namespace("apps", { public: "yes" }));
  expect(await outcome("http://shop.test/")).toBe("shop");
  await gateway.apply(namespace("apps"));
  expect(await outcome("http://shop.test/")).toBe(404);
  expect(said(own, "Accepted")).toContain('with the labels public=yes, which "apps" lacks');
});

test("a revoked grant turns the backend into a 500", async () => {
  await gateway.apply(edge(), service("apps/shop"), shop.to(backendRef("apps/shop")), grant("apps"));
  expect(await outcome("http://shop.test/")).toBe("shop");
  await gateway.delete(grant("apps"));
  expect(await outcome("http://shop.test/")).toBe(500);
  expect(said(shop, "ResolvedRefs")).toContain('RefNotPermitted: Service "shop" is in namespace "apps"');
});

test("a request picks one listener and never falls to another", async () => {
  const hosts = { any: undefined, wide: "*.a.test", exact: "x.a.test" };
  await gateway.apply(
    edge(...Object.entries(hosts).map(([name, hostname]) => listener(name, "HTTP", 80, { hostname }))),
    Object.keys(hosts).map((name) => [
      service(name),
      route(name).hosts().on(`edge#${name}`).match(`/${name}`).to(name),
    ]),
  );
  for (const [host, owner] of Object.entries({ "b.test": "any", "y.a.test": "wide", "X.a.test": "exact" })) {
    for (const name in hosts) expect(await outcome(`http://${host}/${name}`)).toBe(name === owner ? name : 404);
  }
});

test("clashing listeners are Conflicted and not programmed", async () => {
  const listeners = [listener("http", "HTTP", 80), listener("web", "HTTP", 81), listener("raw", "TCP", 81)];
  await gateway.apply(edge(...listeners), service("shop"), shop);
  expect(said(edge(), "Conflicted", "web")).toContain('True ProtocolConflict: Listener "web" cannot serve HTTP');
  expect(said(edge(), "Programmed", "raw")).toMatch(/^False/);
  await expect(gateway.get("http://shop.test:81/")).rejects.toThrow("ECONNREFUSED");
  expect(await outcome("http://shop.test/")).toBe("shop");
});

test("a ListenerSet serves once its Gateway allows it, and the older keeps a hostname", async () => {
  const listeners = [listener("shop", "HTTP", 80, { hostname: "shop.test" })];
  const [older, younger] = ["z", "a"].map((name) =>
    object("ListenerSet", name, { spec: { parentRef: { name: "edge" }, listeners } }),
  );
  await gateway.apply(edge(), older, younger, service("shop"), shop.on(listenerSetRef("z")));
  expect(said(older, "Accepted")).toMatch(/^False NotAllowed: .* spec.allowedListeners/);
  expect(await outcome("http://shop.test/")).toBe(404);
  await gateway.apply(gatewayOf("edge", edge().spec.listeners, { allowedListeners: { namespaces: { from: "Same" } } }));
  expect(await outcome("http://shop.test/")).toBe("shop");
  expect(said(younger, "Conflicted", "shop")).toContain("True HostnameConflict");
  expect(gateway.status(edge()).attachedListenerSets).toBe(1);
});

test("a route attaches to the default Gateways that allow it", async () => {
  const roaming = route("apps/shop").with({ parentRefs: undefined, useDefaultGateways: "All" }).to("shop");
  const open = gatewayOf("open", [listener("http", "HTTP", 81)], { defaultScope: "All" });
  const own = gatewayOf("own", [listener("http", "HTTP", 82, { allowedRoutes: {} })], { defaultScope: "All" });
  await gateway.apply(edge(), open, own, service("apps/shop"), roaming);
  const outcomes = await Promise.all([80, 81, 82].map((port) => outcome(`http://shop.test:${port}/`)));
  expect(outcomes).toEqual([404, "shop", 404]);
  expect(gateway.status(roaming).parents.map(({ parentRef }) => parentRef.name)).toEqual(["open"]);
  expect(said(open, "DefaultGateway")).toMatch(/^True/);
});
