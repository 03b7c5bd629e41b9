import { EventEmitter, once } from "node:events";
import { startAdmin } from "../../src/admin/index.ts";
import { Client, edge, ingress, listener, replyWith, route, service, serviceOf } from "@fairlead/testing";
import {
  annotated,
  expectOutcomes,
  fallback,
  gateway,
  outcome,
  reasons,
  serving,
  useGateway,
  withoutRules,
} from "./scenario.ts";

useGateway();
beforeEach(() => gateway.apply(service("a"), service("b"), service("c")));

const path = (pathType, path, service = "a") => ({ host: "shop.test", pathType, path, service });
const onShop = (expected) => Object.fromEntries(Object.entries(expected).map(([path, to]) => [`shop.test${path}`, to]));

// These include the examples of Kubernetes' documentation, and the cases of its Ingress conformance suite.
test.each([
  ["Prefix /", { "/": "a", "/any/thing": "a" }],
  ["Exact /foo", { "/foo": "a", "/foo?x=1": "a", "/foo/": 404, "/bar": 404, "/FOO": 404 }],
  ["Exact /foo/", { "/foo": 404, "/foo/": "a" }],
  ["Prefix /foo", { "/foo": "a", "/foo/": "a", "/FOO": 404 }],
  ["Prefix /foo/", { "/foo": "a", "/foo/": "a" }],
  ["Prefix /aaa/bb", { "/aaa/bbb": 404 }],
  ["Prefix /aaa/bbb", { "/aaa/bbb": "a", "/aaa/bbb/": "a", "/aaa/bbb/ccc": "a", "/aaa/bbbxyz": 404 }],
  ["Prefix /aaa/bbb/", { "/aaa/bbb": "a", "/aaa/bbb/": "a" }],
  ["Prefix /aaa", { "/aaa/ccc": "a", "/aaaccc": 404, "/ccc": 404 }],
  ["Prefix /, Prefix /aaa", { "/aaa/ccc": "b" }],
  ["Prefix /, Prefix /aaa, Prefix /aaa/bbb", { "/aaa/bbb": "c", "/aaa/bbb/ccc": "c", "/aaa/ccc": "b", "/ccc": "a" }],
  ["Prefix /foo, Exact /foo", { "/foo": "b", "/foo/": "a" }],
  ["ImplementationSpecific /a.c/", { "/a.c": "a", "/a.c/d": "a", "/abc/": 404, "/a.cd": 404 }],
])("the paths %s", async (paths, expected) => {
  const rules = paths.split(", ").map((one, index) => path(...one.split(" "), "abc"[index]));
  await gateway.apply(ingress("shop", rules));
  await expectOutcomes(onShop(expected));
});

test("Exact beats a regex, which beats any prefix, and use-regex touches only its own Ingress's own such paths", async () => {
  await gateway.apply(
    ingress("plain", [path("Prefix", "/v1/long/prefix"), path("ImplementationSpecific", "/x.z")]),
    ingress(
      "regex",
      [path("ImplementationSpecific", "/v[0-9]/.*", "b"), path("Prefix", "/p.q", "b")],
      annotated({ "use-regex": "true" }),
    ),
    ingress("exact", [path("Exact", "/v1/x", "c")]),
  );
  await expectOutcomes(
    onShop({ "/v1/x": "c", "/v1/long/prefix": "b", "/xyz": 404, "/x.z": "a", "/pxq": 404, "/p.q/r": "b" }),
  );
});

test("a port is named or numbered, and a wrong one gives 500", async () => {
  const to = (port) => ({ host: "shop.test", path: `/${port}`, service: "web", port });
  await gateway.apply(
    service("web", { port: 8000, portName: "http" }),
    ingress("shop", ["http", 8000, "grpc", 9].map(to)),
  );
  await expectOutcomes(onShop({ "/http": "web", "/8000": "web", "/grpc": 500, "/9": 500 }));
  expect(reasons()).toEqual(["shop BackendNotFound", "shop BackendNotFound"]);
});

test("a wildcard covers one label, and leaves a host that is named", async () => {
  await gateway.apply(serving("wild", "*.foo.com", "a"), serving("exact", "own.foo.com/x", "b"));
  await expectOutcomes({
    "bar.foo.com": "a",
    "BAR.Foo.com:80": "a",
    "baz.bar.foo.com": 404,
    "foo.com": 404,
    "bar.other.com": 404,
    "OWN.foo.com/x": "b",
    "own.foo.com/y": 404,
  });
});

test("a rule with no host serves only hosts that no Ingress names", async () => {
  await gateway.apply(
    serving("any", "/", "a"),
    serving("shop", "shop.test/x", "b"),
    serving("wild", "*.foo.com/x", "c"),
  );
  await expectOutcomes({
    "other.test": "a",
    "127.0.0.1": "a",
    "shop.test/y": 404,
    "bar.foo.com/y": 404,
    "baz.bar.foo.com/x": "a",
  });
});

test("Ingresses merge; the oldest wins a path, and the loser is reported and then takes over", async () => {
  const winner = serving("old", "shop.test/cart", "a");
  await gateway.apply(winner, serving("new", "shop.test/cart/", "b"), serving("more", "shop.test/help", "c"));
  await expectOutcomes(onShop({ "/cart": "a", "/help": "c" }));

  const admin = await startAdmin({ pipeline: gateway.pipeline, port: 0 });
  const { body } = await new Client()
    .get(`http://localhost:${admin.port}/api/v1/problems`)
    .finally(() => admin.close());
  expect(JSON.parse(body)).toMatchObject({
    problems: [
      {
        object: { kind: "Ingress", name: "new" },
        reason: "RuleShadowed",
        message: expect.stringContaining("default/old"),
      },
    ],
    routing: { conflicts: [{ host: "shop.test", path: "/cart", winner: { name: "old" }, loser: { name: "new" } }] },
  });

  await gateway.delete(winner);
  expect(await outcome("shop.test/cart")).toBe("b");
  expect(reasons()).toEqual([]);
});

test("the name settles a tie in age", async () => {
  const twins = [serving("z", "shop.test", "a"), serving("y", "shop.test", "b")];
  for (const { metadata } of twins) metadata.creationTimestamp = "2024-01-01T00:00:00Z";
  await gateway.apply(twins);
  expect(await outcome("shop.test")).toBe("b");
});

test("a miss goes to the oldest default backend of its host, else to the catch-all", async () => {
  const dedicated = withoutRules("dedicated", fallback("c"));
  await gateway.apply(
    serving("plain", "plain.test/x", "c"),
    serving("first", "shop.test/x", "c", fallback("a")),
    serving("second", "shop.test/y", "c", fallback("b")),
    serving("wild", "*.foo.com/x", "c", fallback("b")),
    dedicated,
  );
  await expectOutcomes({
    "shop.test": "a",
    "bar.foo.com": "b",
    "baz.bar.foo.com": "c",
    "plain.test": "c",
    "other.test": "c",
  });
  await gateway.delete(dedicated);
  await expectOutcomes({ "shop.test": "a", "plain.test": "a", "other.test": "a" });
});

test("a default backend alone gets every request as it was sent", async () => {
  await gateway.apply(withoutRules("all", fallback("a")));
  const headers = { "user-agent": "probe/1" };
  for (const method of ["GET", "POST", "PUT", "DELETE", "PATCH"]) {
    const answer = await gateway.get("http://some-host/sub/path?q", {
      method,
      headers: { ...headers, ...replyWith({ headers: { server: "echo" } }) },
    });
    expect(answer.echo).toMatchObject({ method, host: "some-host", path: "/sub/path?q", httpVersion: "1.1", headers });
    expect(answer.headers).toMatchObject({ server: "echo", date: expect.any(String) });
  }
});

test("requests reach each of ten endpoints", async () => {
  const pods = await Promise.all(Array.from({ length: 10 }, (_, index) => gateway.backend(`pod-${index}`)));
  await gateway.apply(serviceOf("many", pods), withoutRules("all", fallback("many")));
  const reached = new Set();
  for (let sent = 0; sent < 1000 && reached.size < 10; sent++) reached.add(await outcome("any.test"));
  expect(reached).toEqual(new Set(pods.map(({ name }) => name)));
});

test("a resource backend is skipped and reported", async () => {
  const shop = ingress("shop", [path("Prefix", "/icons"), path("Prefix", "/", "b")]);
  shop.spec.rules[0].http.paths[0].backend = { resource: { apiGroup: "storage.test", kind: "Bucket", name: "icons" } };
  await gateway.apply(shop);
  expect(await outcome("shop.test/icons")).toBe("b");
  expect(reasons()).toEqual(["shop UnsupportedBackend"]);
});

test.each([
  ["an Ingress", "shop.test", [serving("shop", "shop.test", "web")]],
  ["a route", "shop.test:81", [edge(listener("http", "HTTP", 81)), route("shop").to("web")]],
])("behind %s, a terminating endpoint finishes its request and gets no more", async (_, url, objects) => {
  const events = new EventEmitter();
  const reply = async () => {
    events.emit("arrived");
    await once(events, "release");
    return {};
  };
  const old = await gateway.backend("old", { reply });
  await gateway.apply(serviceOf("web", [old]), objects);
  const inFlight = outcome(url);
  await once(events, "arrived");

  const terminating = { ...old, conditions: { ready: false, serving: true, terminating: true } };
  await gateway.apply(serviceOf("web", [terminating, await gateway.backend("new")]));
  for (let sent = 0; sent < 10; sent++) expect(await outcome(url)).toBe("new");
  events.emit("release");
  expect(await inFlight).toBe("old");
});
