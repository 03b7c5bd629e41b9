import { edge, gatewayOf, grpcRoute, ingress, listener, object, replyWith, route, service } from "@fairlead/testing";
import { NOBODY, policy, policyFilter, policyProblems, withGateway } from "./policy.ts";

let gateway;
withGateway((started) => (gateway = started));

const statuses = (...urls) => Promise.all(urls.map(async (url) => (await gateway.get(`http://${url}`)).status));
const app = service("app");
const shop = route("shop").rule({ name: "admin" }).match("/admin").to("app").rule({ name: "rest" }).to("app");
const blog = route("blog").to("app");
const twoPorts = edge(listener("http", "HTTP", 80), listener("inner", "HTTP", 8080));
const teapot = (status) => ({ faults: { abort: { status } } });

describe("a policy covers its target and nothing else", () => {
  const urls = ["shop.test/admin", "shop.test/", "blog.test/", "blog.test:8080/"];
  test.each([
    ["Gateway/edge", [403, 403, 403, 403]],
    ["Gateway/edge#inner", [200, 200, 200, 403]],
    ["HTTPRoute/shop", [403, 403, 200, 200]],
    ["HTTPRoute/shop#admin", [403, 200, 200, 200]],
  ])("%s", async (target, expected) => {
    const guard = policy("guard", target, NOBODY);
    await gateway.apply(twoPorts, app, shop, blog, guard);
    expect(await statuses(...urls)).toEqual(expected);
    expect(gateway.status(guard).ancestors).toMatchObject([
      { ancestorRef: { kind: "Gateway", name: "edge" }, conditions: [{ status: "True" }, { status: "True" }] },
    ]);
    expect(policyProblems(gateway)).toEqual([]);
    await gateway.delete(guard);
    expect(await statuses(...urls)).toEqual([200, 200, 200, 200]);
  });

  test("a ListenerSet, which also inherits from its Gateway", async () => {
    const set = object("ListenerSet", "extra", {
      spec: { parentRef: { name: "edge" }, listeners: [listener("more", "HTTP", 8080)] },
    });
    await gateway.apply(
      gatewayOf("edge", [listener("http", "HTTP", 80)], { allowedListeners: { namespaces: { from: "All" } } }),
      set,
      app,
      blog.on("edge", { kind: "ListenerSet", name: "extra" }),
      policy("wide", "Gateway/edge", teapot(418)),
    );
    expect(await statuses("blog.test/", "blog.test:8080/")).toEqual([418, 418]);
    await gateway.apply(policy("set", "ListenerSet/extra", teapot(419)));
    expect(await statuses("blog.test/", "blog.test:8080/")).toEqual([418, 419]);
    await gateway.apply(policy("one", "ListenerSet/extra#more", teapot(420)));
    expect(await statuses("blog.test/", "blog.test:8080/")).toEqual([418, 420]);
  });

  test("an Ingress, with its default backend", async () => {
    const guard = policy("guard", "Ingress/shop", NOBODY);
    const defaultBackend = { service: { name: "app", port: { number: 80 } } };
    await gateway.apply(
      app,
      ingress("shop", [{ host: "shop.test", path: "/cart", service: "app" }], { defaultBackend }),
      ingress("blog", [{ host: "blog.test", service: "app" }]),
      guard,
    );
    expect(await statuses("shop.test/cart", "shop.test/other", "blog.test/")).toEqual([403, 403, 200]);
    expect(gateway.status(guard).ancestors[0].ancestorRef).toMatchObject({ kind: "IngressClass", name: "fairlead" });
  });

  test("a GRPCRoute", async () => {
    await gateway.apply(edge(), app, grpcRoute("rpc").to("app"), policy("guard", "GRPCRoute/rpc", NOBODY));
    const call = { method: "POST", http2: true, headers: { "content-type": "application/grpc" } };
    expect((await gateway.get("http://rpc.test/a.B/C", call)).headers["grpc-status"]).toBe("7");
  });

  test("not an object of the same name in another namespace", async () => {
    const foreign = policy("other/guard", ["HTTPRoute/blog", "Gateway/edge"], NOBODY);
    await gateway.apply(edge(), app, blog, foreign);
    expect(await statuses("blog.test/")).toEqual([200]);
    expect(gateway.condition(foreign, "Accepted")).toMatchObject({ status: "False", reason: "TargetNotFound" });
  });
});

describe("ExtensionRef", () => {
  const named = policy("named", [], teapot(418));

  test("applies a policy to a rule, which answers 500 while the policy is missing", async () => {
    const filtered = route("shop").rule().match("/admin").filter(policyFilter("named")).to("app").rule().to("app");
    await gateway.apply(edge(), app, filtered);
    expect(await statuses("shop.test/admin", "shop.test/")).toEqual([500, 200]);
    expect(gateway.condition(filtered, "ResolvedRefs").message).toContain('TrafficPolicy "named" does not exist');
    await gateway.apply(named);
    expect(await statuses("shop.test/admin", "shop.test/")).toEqual([418, 200]);
    expect(gateway.condition(named, "Accepted").status).toBe("True");
  });

  test("applies one to a listener likewise", async () => {
    await gateway.apply(
      edge(listener("http", "HTTP", 80, { filters: { requests: [policyFilter("named")] } })),
      app,
      blog,
    );
    expect(await statuses("blog.test/")).toEqual([500]);
    await gateway.apply(named);
    expect(await statuses("blog.test/")).toEqual([418]);
  });

  test("is refused on a backendRef", async () => {
    await gateway.apply(
      edge(),
      app,
      named,
      route("blog").to({ name: "app", port: 80, filters: [policyFilter("named")] }),
    );
    expect(await statuses("blog.test/")).toEqual([500]);
  });
});

describe("several policies", () => {
  test("the most specific setting wins, and the others say so", async () => {
    const wide = policy("wide", "Gateway/edge", teapot(418));
    const middle = policy("middle", "HTTPRoute/shop", teapot(419));
    const narrow = policy("narrow", "HTTPRoute/shop#admin", { faults: {} });
    await gateway.apply(edge(), app, shop, blog, wide);
    expect(gateway.condition(wide, "Overridden")).toBeUndefined();
    await gateway.apply(middle, narrow);
    expect(await statuses("blog.test/", "shop.test/", "shop.test/admin")).toEqual([418, 419, 200]);
    expect(gateway.condition(wide, "Overridden").message).toContain("For some routes, faults comes from");
    expect(gateway.condition(middle, "Overridden").message).toContain('comes from TrafficPolicy "default/narrow"');
    expect(gateway.condition(middle, "Accepted").status).toBe("True");
    expect(gateway.condition(narrow, "Overridden")).toBeUndefined();
  });

  test("a rule's own field beats a policy, and timeouts are inherited field by field", async () => {
    const slow = { headers: replyWith({ delayMs: 300 }) };
    const patient = route("shop")
      .rule({ timeouts: { request: "0s" } })
      .to("app");
    await gateway.apply(edge(), app, patient, policy("short", "HTTPRoute/shop", { timeouts: { request: "20ms" } }));
    expect(await gateway.get("http://shop.test/", slow)).toReach("app");
    await gateway.apply(policy("wide", "Gateway/edge", { timeouts: { backendRequest: "20ms" } }));
    expect(await gateway.get("http://shop.test/", slow)).toHaveStatus(504);
  });

  test("on one target the older setting wins", async () => {
    const younger = policy("a", "HTTPRoute/blog", teapot(419));
    await gateway.apply(edge(), app, blog, policy("b", "HTTPRoute/blog", teapot(418)), younger);
    expect(await statuses("blog.test/")).toEqual([418]);
    expect(gateway.condition(younger, "Accepted")).toMatchObject({ status: "False", reason: "Conflicted" });
  });

  test("a route cannot lift its Gateway's guard", async () => {
    const open = { ipAccess: { allow: ["0.0.0.0/0"] }, exemptPaths: ["/free"] };
    await gateway.apply(
      edge(),
      app,
      blog,
      policy("wide", "Gateway/edge", NOBODY),
      policy("own", "HTTPRoute/blog", open),
    );
    expect(await statuses("blog.test/", "blog.test/free")).toEqual([403, 403]);
  });

  test("more guards than a proxy has room for close their target", async () => {
    const guards = [1, 2, 3, 4, 5, 6].map((n) =>
      policy(`guard-${n}`, "HTTPRoute/shop", { ipAccess: { deny: ["192.0.2.1"] }, exemptPaths: [`/${n}`] }),
    );
    await gateway.apply(edge(), app, shop, blog, guards.slice(0, 5));
    expect(await statuses("shop.test/")).toEqual([200]);
    await gateway.apply(guards[5]);
    expect(await statuses("shop.test/", "shop.test/6", "blog.test/")).toEqual([500, 500, 200]);
    expect(gateway.condition(guards[5], "Accepted").reason).toBe("Conflicted");
  });
});

test("a section that does not exist is named in the status", async () => {
  const lost = policy("lost", "HTTPRoute/shop#admim", NOBODY);
  await gateway.apply(edge(), app, shop, lost);
  expect(gateway.condition(lost, "Accepted").message).toContain(
    'no rule named "admim". Its named rules: "admin", "rest"',
  );
});

test("a guard warns of the listeners that it cannot cover", async () => {
  await gateway.apply(
    edge(listener("http", "HTTP", 80), listener("db", "TCP", 5432)),
    policy("wide", "Gateway/edge", NOBODY),
  );
  expect(policyProblems(gateway)).toMatchObject([{ severity: "warning", message: expect.stringContaining('"db"') }]);
});

test("a setting that is not valid is left out, and the guard beside it holds", async () => {
  const half = policy("half", "HTTPRoute/blog", { ...NOBODY, faults: { delay: { duration: "0s" } } });
  await gateway.apply(edge(), app, blog, half);
  expect(await statuses("blog.test/")).toEqual([403]);
  expect(gateway.condition(half, "Accepted").message).toContain("faults is not valid");
});

test("policies come and go, and no listener changes or connection closes", async () => {
  const listeners = () => [...gateway.pipeline.resources.entries()].filter(([, { type }]) => type === "listener");
  await gateway.apply(edge(), app, blog, shop);
  const before = listeners();
  const socket = await gateway.connect("ws://blog.test/");
  const all = [policy("wide", "Gateway/edge", { ...NOBODY, compression: {} }), policy("own", "HTTPRoute/shop", NOBODY)];
  await gateway.apply(all);
  expect(listeners()).toEqual(before);
  expect(await socket.send("still here")).toReach("app");
  await gateway.delete(all);
  expect(await socket.send("and now")).toReach("app");
  socket.close();
});
