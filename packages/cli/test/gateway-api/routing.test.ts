import { backendRef, edge, exact, grpcRoute, prefix, regex, route, service, serviceOf } from "@fairlead/testing";
import { distinct, filter, gateway, outcome, repeat, said, setHeader, useGateway } from "./scenario.ts";

useGateway();

const shop = route("shop");
const grpc = { http2: true, method: "POST", body: "", headers: { "content-type": "application/grpc" } };
const labelled = (builder, matches) =>
  Object.entries(matches).reduce(
    (own, [label, match]) => own.rule().match(match).filter(setHeader("rule", label)).to("shop"),
    builder,
  );
const ruleAt = async (path, options) => (await gateway.get(`http://shop.test${path}`, options)).echo?.headers.rule;

test("rules rank as the specification says, with regexes between exact paths and prefixes", async () => {
  const rules = labelled(shop, {
    root: prefix("/"),
    prefix: prefix("/a/"),
    query: { ...prefix("/a"), queryParams: [{ name: "q", value: "1" }] },
    header: { ...prefix("/a"), headers: [{ name: "X-Tier", type: "RegularExpression", value: "go.d" }] },
    method: { ...prefix("/a"), method: "POST" },
    longer: prefix("/a/b"),
    regex: regex("/a/b/\\d"),
    exact: exact("/a/b/1"),
  });
  await gateway.apply(edge(), service("shop"), rules, route("a-younger").hosts("shop.test").to("missing"));
  const headers = { "x-tier": "gold" };
  const cases = {
    root: ["/ab"],
    prefix: ["/a"],
    query: ["/a?q=1"],
    header: ["/a?q=1", { headers }],
    method: ["/a?q=1", { headers, method: "POST" }],
    longer: ["/a/b/c", { method: "POST" }],
    regex: ["/a/b/2"],
    exact: ["/a/b/1"],
  };
  for (const [label, request] of Object.entries(cases)) expect(await ruleAt(...request)).toBe(label);
});

test("route A has no hostname and matches /, and route B has a.test and /x", async () => {
  await gateway.apply(edge(), service("a"), service("b"), route("a").hosts().to("a"));
  await gateway.apply(route("b").hosts("a.test").match("/x").to("b"));
  for (const host of ["a.test", "A.Test", "a.test:80", "a.test."]) {
    expect([await outcome(`http://${host}/x`), await outcome(`http://${host}/y`)]).toEqual(["b", "a"]);
  }
});

test("a broken backend gives 500 and one with no ready endpoint 503, each for its share alone", async () => {
  const unready = serviceOf("idle", [{ ...(await gateway.backend("idle")), conditions: { ready: false } }]);
  const split = shop.to("shop", "kiosk-apii", "idle", backendRef("never", { weight: 0 }));
  await gateway.apply(edge(), service("shop"), service("never"), unready, split);
  expect(distinct(await repeat(60, () => outcome("http://shop.test/")))).toEqual(["500", "503", "shop"]);
  expect(said(shop, "ResolvedRefs")).toContain(
    'False BackendNotFound: Service "kiosk-apii" does not exist in namespace "default"',
  );
});

test.each([
  ["every backendRef has weight 0", backendRef("shop", { weight: 0 }), "True"],
  ["a backend of an unknown kind", backendRef("shop", { kind: "Bucket" }), 'InvalidKind: Kind "Bucket"'],
  ["a port that the Service lacks", backendRef("shop", { port: 81 }), 'has no port 81/TCP. Its ports: "80/TCP"'],
])("%s: the rule answers 500", async (_, ref, why) => {
  await gateway.apply(edge(), service("shop"), shop.match("/x").to(ref).rule().to("shop"));
  expect([await outcome("http://shop.test/x"), await outcome("http://shop.test/")]).toEqual([500, "shop"]);
  expect(said(shop, "ResolvedRefs")).toContain(why);
});

test("a named port, h2c and WebSocket reach their backends", async () => {
  const ws = service("ws", { portName: "web", appProtocol: "kubernetes.io/ws" });
  await gateway.apply(edge(), ws, service("h2", { protocol: "h2c" }), route("ws").to("ws"), route("h2").to("h2"));
  expect((await gateway.get("http://h2.test/")).echo.httpVersion).toBe("2.0");
  expect(await gateway.send("ws://ws.test/")).toReach("ws");
});

test("a GRPCRoute matches by service, method and header", async () => {
  const rules = labelled(grpcRoute("shop"), {
    method: { method: { method: "Get" } },
    service: { method: { service: "shop.Cart" } },
    both: { method: { service: "shop.Cart", method: "Add" } },
    regex: { method: { type: "RegularExpression", service: "^bank\\..+$" } },
    header: { headers: [{ name: "tier", value: "gold" }] },
  });
  await gateway.apply(edge(), service("shop", { protocol: "h2c" }), rules);
  const cases = { method: "/x.Y/Get", service: "/shop.Cart/Get", both: "/shop.Cart/Add", regex: "/bank.Till/Open" };
  for (const [label, path] of Object.entries(cases)) expect(await ruleAt(path, grpc)).toBe(label);
  expect(await ruleAt("/x.Y/Z", { ...grpc, headers: { ...grpc.headers, tier: "gold" } })).toBe("header");
  expect((await gateway.get("http://shop.test/x.Y/Z", grpc)).headers["grpc-status"]).toBe("12");
});

test("a GRPCRoute modifies headers both ways, and a broken backend is UNAVAILABLE", async () => {
  const edits = { set: [{ name: "a", value: "set" }], add: [{ name: "b", value: "added" }], remove: ["c"] };
  const modified = grpcRoute("shop")
    .filter(filter("RequestHeaderModifier", edits), filter("ResponseHeaderModifier", edits))
    .to("shop");
  await gateway.apply(edge(), service("shop", { protocol: "h2c" }), modified, grpcRoute("gone").to("gone"));
  const headers = { ...grpc.headers, a: "own", b: "own", c: "own" };
  const answer = await gateway.get("http://shop.test/x.Y/Z", { ...grpc, headers });
  expect(["a", "b", "c"].map((name) => answer.echo.headers[name])).toEqual(["set", "own, added", undefined]);
  expect(answer.headers).toMatchObject({ a: "set", b: "added" });
  expect((await gateway.get("http://gone.test/x.Y/Z", grpc)).headers["grpc-status"]).toBe("14");
});

describe("defaults", () => {
  beforeEach(() => gateway.apply(edge(), service("shop"), shop.to("shop")));

  test("/projects/a%2Fb reaches the backend unchanged", async () => {
    expect((await gateway.get("http://shop.test/projects/a%2Fb")).echo.path).toBe("/projects/a%2Fb");
  });

  test("a header named trace_id is dropped and the request goes on", async () => {
    const { echo } = await gateway.get("http://shop.test/", { headers: { trace_id: "1" } });
    expect(echo.headers).not.toHaveProperty("trace_id");
  });

  test("a client's own X-Forwarded-For and X-Forwarded-Proto are replaced", async () => {
    const headers = { "x-forwarded-for": "203.0.113.9", "x-forwarded-proto": "https" };
    const { echo } = await gateway.get("http://shop.test/", { headers });
    // For a peer on loopback, Envoy gives the machine's own address.
    expect(echo.headers).toMatchObject({
      "x-forwarded-for": expect.not.stringContaining("203.0.113.9"),
      "x-forwarded-proto": "http",
    });
  });
});

describe("bad input", () => {
  test("a path, header, query or gRPC regex that RE2 refuses costs only its rule, also after a restart", async () => {
    const named = (value) => [{ name: "a", type: "RegularExpression", value }];
    const bad = [
      route("path").match(regex("/(?!admin).*")),
      route("star").match(regex("*.foo")),
      route("header").match({ headers: named("(?!admin).*") }),
      route("query").match({ queryParams: named("*.foo") }),
      grpcRoute("method").match({ method: { type: "RegularExpression", method: "*.foo" } }),
    ].map((one) => one.hosts("shop.test"));
    const partly = shop.rule({ name: "bad" }).match(regex("(")).rule().to("shop");
    await gateway.apply(edge(), bad, service("shop"), partly);
    for (const one of bad) expect(said(one, "Accepted")).toMatch(/^False UnsupportedValue: .* is not valid RE2/);
    expect(said(shop, "Accepted")).toMatch(/^True/);
    expect(said(shop, "PartiallyInvalid")).toContain('True UnsupportedValue: Dropped Rule "bad"');
    expect(await outcome("http://shop.test/")).toBe("shop");
    await gateway.restartEnvoy();
    expect(await outcome("http://shop.test/")).toBe("shop");
  });

  test("a valid regex above Envoy's default program size works", async () => {
    await gateway.apply(edge(), service("shop"), shop.match(regex("/files/\\w{32}/meta")).to("shop"));
    expect(await outcome(`http://shop.test/files/${"a".repeat(32)}/meta`)).toBe("shop");
  });

  test("a header match with no name, which would spoil even a quarantined table, is dropped", async () => {
    const nameless = shop.match({ headers: [{ name: "", value: "a" }] });
    await gateway.applyUnchecked(edge(), service("shop"), nameless.rule().to("shop"));
    expect(said(shop, "PartiallyInvalid")).toContain('"" is not a name that can be matched');
    expect(await outcome("http://shop.test/")).toBe("shop");
  });

  test("Envoy refuses something that we let through", async () => {
    const heavy = backendRef("shop", { weight: 4e9 });
    const refused = route("refused").hosts("shop.test").match("/x");
    await gateway.apply(edge(), service("shop"), service("next"), shop.to("shop"));
    await gateway.applyUnchecked(refused.to(heavy, heavy));
    expect(said(refused, "Accepted")).toMatch(/^False RefusedByProxy: Envoy refused HTTPRoute "[^"]+": .*weights/);
    await gateway.apply(shop.to("next"));
    await gateway.restartEnvoy();
    expect([await outcome("http://shop.test/x"), await outcome("http://shop.test/")]).toEqual([500, "next"]);
    expect(await gateway.proxy.admin("/stats?filter=update_rejected")).not.toMatch(/: [^0]/);
    await gateway.apply(refused.to("shop"));
    expect(await outcome("http://shop.test/x")).toBe("shop");
  });
});
