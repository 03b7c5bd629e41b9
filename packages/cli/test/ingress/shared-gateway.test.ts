import { once } from "node:events";
import {
  caConfigMap,
  createAuthority,
  edge,
  gatewayOf,
  listener,
  namespace,
  object,
  prefix,
  route,
  service,
} from "@fairlead/testing";
import {
  certificate,
  classWith,
  expectCertificates,
  expectOutcomes,
  fallback,
  gateway,
  outcome,
  reasons,
  serving,
  tls,
  useGateway,
  withoutRules,
} from "./scenario.ts";

const onEdge = { gateway: { namespace: "default", name: "edge" } };
const http = (fields, name = "http") => listener(name, "HTTP", 80, fields);
const https = (secret, hostname) => listener(secret, "HTTPS", 443, { secret, hostname });
const from = (namespaces) => ({ allowedRoutes: { namespaces } });

useGateway();
beforeEach(() =>
  gateway.apply(
    classWith(onEdge),
    edge(),
    ["a", "b", "c", "d", "away/theirs"].map((id) => service(id)),
  ),
);

test("an Ingress is served on the Gateway's port and address, and its class has no proxies", async () => {
  const shop = serving("shop", "shop.test", "a");
  await gateway.apply(edge(listener("http", "HTTP", 8000)), shop);
  await expectOutcomes({ "shop.test:8000": "a" });
  expect(gateway.status(shop).loadBalancer.ingress).toEqual([{ ip: gateway.status(edge()).addresses[0].value }]);
  expect([...gateway.pipeline.model.proxies.entries()].map(([id]) => id)).toEqual(["Gateway/default/edge"]);
});

test("a missing Gateway is reported", async () => {
  await gateway.apply(serving("shop", "shop.test", "a"));
  await gateway.delete(edge());
  expect(reasons()).toEqual(["fairlead InvalidParameters", "shop NoMatchingParent"]);
});

test("it obeys the listeners' hostnames", async () => {
  await gateway.apply(
    edge(http({ hostname: "*.example.com" }), http({ hostname: "only.foo.com" }, "exact")),
    serving("inside", "shop.example.com", "a"),
    serving("outside", "shop.test", "a"),
    serving("wild", "*.foo.com", "b"),
    serving("any", "/", "c"),
  );
  await expectOutcomes({
    "shop.example.com": "a",
    "shop.test": 404,
    "only.foo.com": "b",
    "other.foo.com": 404,
    "x.example.com": "c",
  });
  expect(reasons()).toEqual(["outside NoMatchingListenerHostname"]);
});

test("it obeys allowedRoutes, and owns no host while it is refused", async () => {
  const theirs = serving("away/theirs", "shop.test", "theirs");
  const selected = http(from({ from: "Selector", selector: { matchLabels: { edge: "yes" } } }));
  await gateway.apply(edge(http(from({ from: "Same" }))), theirs, serving("shop", "shop.test", "a"));
  await expectOutcomes({ "shop.test": "a" });
  expect(reasons()).toEqual(["theirs NotAllowedByListeners"]);
  expect(gateway.status(theirs)).toBeUndefined();
  await gateway.apply(edge(selected), namespace("away", { edge: "yes" }));
  await expectOutcomes({ "shop.test": "theirs" });
});

test("a wide listener gives no claim to the host of a narrow one", async () => {
  await gateway.apply(
    edge(http(), http({ hostname: "shop.test", ...from({ from: "Same" }) }, "shop")),
    serving("away/older", "shop.test", "theirs"),
    serving("shop", "shop.test", "a"),
  );
  await expectOutcomes({ "shop.test": "a" });
  expect(reasons()).toEqual(["older NoMatchingListenerHostname"]);
});

test("client certificates are demanded on an Ingress's own certificate too", async () => {
  const clients = await createAuthority();
  const validation = { caCertificateRefs: [{ group: "", kind: "ConfigMap", name: "clients" }] };
  await gateway.apply(
    [certificate("any"), certificate("own"), caConfigMap("clients", clients)],
    gatewayOf("edge", [https("any")], { tls: { frontend: { default: { validation } } } }),
    serving("shop", "shop.test", "a", tls("own", "shop.test")),
  );
  await expect(gateway.get("https://shop.test/")).rejects.toThrow(
    /certificate required|ECONNRESET|EPIPE|socket hang up/,
  );
  const answer = await gateway.get("https://shop.test/", { clientCertificate: await clients.issue("alice") });
  expect([answer.backend, answer.certificate.subject]).toEqual(["a", "CN=own"]);
});

test("an exact listener's certificate comes first, then the Ingress's, then a wider listener's", async () => {
  const hosts = ["exact.example.com", "own.example.com", "own.test"];
  await gateway.apply(
    ["exact", "wild", "any", "own"].map(certificate),
    edge(https("exact", "exact.example.com"), https("wild", "*.example.com"), https("any")),
    hosts.map((host) => serving(host, host, "a", tls("own", host))),
    serving("bare", "bare.example.com", "b"),
    serving("hostless", "/", "c", tls("own")),
  );
  await expectCertificates({
    "exact.example.com": "exact",
    "own.example.com": "own",
    "own.test": "own",
    "bare.example.com": "wild",
    "other.example.com": "wild",
    "other.test": "any",
  });
  await expectOutcomes({
    "https://exact.example.com": "a",
    "https://own.example.com": "a",
    "https://bare.example.com": "b",
    "https://other.test": "c",
  });
});

test("an Ingress and a route share a host by precedence, and only an equal match is a conflict", async () => {
  const narrower = [
    { ...prefix("/"), method: "POST" },
    { ...prefix("/"), headers: [{ name: "x-beta", value: "1" }] },
  ];
  await gateway.apply(
    serving("shop", "shop.test", "a"),
    route("shop")
      .match("/api", ...narrower)
      .to("b"),
  );
  await expectOutcomes({ "shop.test": "a", "shop.test/api": "b" });
  expect(await outcome("shop.test", { method: "POST" })).toBe("b");
  expect(await outcome("shop.test", { headers: { "x-beta": "1" } })).toBe("b");
  expect(reasons()).toEqual([]);

  await gateway.apply(route("same").hosts("shop.test").to("c"));
  await expectOutcomes({ "shop.test": "a" });
  expect(reasons()).toEqual(["same RuleShadowed"]);
});

test("a wildcard Ingress behind an older route of the same wildcard is reported", async () => {
  await gateway.apply(route("old").hosts("*.example.com").to("a"), serving("new", "*.example.com", "b"));
  await expectOutcomes({ "shop.example.com": "a" });
  expect(reasons()).toEqual(["new RuleShadowed"]);
});

test.each(["http", "https"])(
  "over %s: own rules, wider routes, rules with no host, then the default backend",
  async (scheme) => {
    await gateway.apply(
      [certificate("any"), certificate("own"), edge(http(), https("any"))],
      serving("shop", "shop.example.com/own", "a", tls("own")),
      route("routed").hosts("routed.example.com").match("/own").to("a"),
      route("wild").hosts("*.example.com").match("/own/deeper", "/wild").to("b"),
      route("any").hosts().match("/wild/deeper", "/any").to("c"),
      serving("hostless", "/hostless", "a"),
      serving("hidden", "/any/deeper", "a"),
      withoutRules("all", fallback("d")),
    );
    const common = { "/wild/deeper": "b", "/any/deeper": "c", "/miss": "d" };
    const named = { ...common, "/own/deeper": "a", "/hostless": "d" };
    for (const [host, paths] of Object.entries({
      shop: named,
      routed: named,
      other: { ...common, "/hostless": "a" },
    })) {
      await expectOutcomes(
        Object.fromEntries(Object.entries(paths).map(([path, to]) => [`${scheme}://${host}.example.com${path}`, to])),
      );
    }
  },
);

describe("a host that only a route names", () => {
  const everything = (id, service) => [
    serving(`${id}-wild`, "*.example.com/wild", service, { ...fallback(service), ...tls("own", "*.example.com") }),
    serving(`${id}-any`, "/", service, tls("own", "shop.example.com")),
  ];
  beforeEach(() =>
    gateway.apply(
      ["any", "own", "away/own"].map(certificate),
      edge(http(), https("any")),
      route("shop").hosts("shop.example.com").match("/cart").to("a"),
    ),
  );

  test("gives no miss or certificate to another namespace's wildcard, tls entry or default backend", async () => {
    await gateway.apply(everything("away/guest", "theirs"));
    await expectOutcomes({
      "shop.example.com/cart": "a",
      "shop.example.com/wild": 404,
      "https://shop.example.com/miss": 404,
      "other.example.com": "theirs",
    });
    await expectCertificates({ "shop.example.com": "any", "other.example.com": "own" });
    expect(reasons()).toEqual(["guest-any HostOwnedByOtherNamespace"]);
  });

  test.each([
    ["its own namespace's", everything("mine", "b"), "b"],
    [
      "anyone's in a Shared class",
      [classWith({ ...onEdge, hostOwnership: "Shared" }), everything("away/guest", "theirs")],
      "theirs",
    ],
  ])("gives them to %s", async (_, objects, backend) => {
    await gateway.apply(objects);
    await expectOutcomes({
      "shop.example.com/cart": "a",
      "shop.example.com/wild": backend,
      "https://shop.example.com/miss": backend,
    });
    await expectCertificates({ "shop.example.com": "own" });
  });
});

test.each(["http", "https"])("moving a path between an Ingress and a route drops no %s request", async (scheme) => {
  const asIngress = serving("shop", "shop.test/cart", "a");
  const asRoute = route("shop").match("/cart").to("b");
  await gateway.apply(certificate("any"), edge(http(), https("any")), asIngress);
  const report = await gateway.underLoad(`${scheme}://shop.test/cart`, { backends: ["a", "b"] }, async () => {
    for (let round = 0; round < 3; round++) {
      for (const [next, last, backend] of [
        [asRoute, asIngress, "b"],
        [asIngress, asRoute, "a"],
      ]) {
        await gateway.apply(next);
        await gateway.delete(last);
        expect(await outcome(`${scheme}://shop.test/cart`)).toBe(backend);
      }
    }
  });
  expect([report.failures, report.misrouted]).toEqual([{}, 0]);
});

test("nor does handing the certificate from the Ingress to the listener", async () => {
  const asIngress = serving("shop", "shop.test/cart", "a", tls("own"));
  await gateway.apply(certificate("any"), certificate("own"), edge(https("any")), asIngress);
  const report = await gateway.underLoad("https://shop.test/cart", { backends: ["a"] }, async () => {
    await gateway.apply(route("shop").match("/cart").to("a"));
    for (let round = 0; round < 3; round++) {
      await gateway.delete(asIngress);
      await expectCertificates({ "shop.test": "any" });
      await gateway.apply(asIngress);
    }
  });
  expect(report.failures).toEqual({});
});

test("a connection made with the Ingress's certificate is still served once a route has taken over", async () => {
  const asIngress = serving("shop", "shop.test/cart", "a", tls("own"));
  const asRoute = route("shop").match("/cart").to("a");
  await gateway.apply(certificate("any"), certificate("own"), edge(https("any")), asIngress, asRoute);
  const { socket } = await gateway.dial("https://shop.test/", {});
  await gateway.delete(asIngress);
  socket.write("GET /cart HTTP/1.1\r\nHost: shop.test\r\n\r\n");
  const [answer] = await once(socket, "data").finally(() => socket.destroy());
  expect(String(answer)).toMatch(/^HTTP\/1.1 200/);
});

test("a connection made with the Ingress's certificate is still served once the host has a listener of its own", async () => {
  const served = [certificate("any"), certificate("own"), serving("shop", "shop.test/cart", "a", tls("own"))];
  await gateway.apply(served, edge(https("any")), route("shop").match("/cart").to("a"));
  const { socket } = await gateway.dial("https://shop.test/", {});
  await gateway.apply(edge(https("any"), https("own", "shop.test")));
  socket.write("GET /cart HTTP/1.1\r\nHost: shop.test\r\n\r\n");
  const [answer] = await once(socket, "data").finally(() => socket.destroy());
  expect(String(answer)).toMatch(/^HTTP\/1.1 200/);
});

test("an Ingress whose host a ListenerSet takes is told which", async () => {
  const parent = edge();
  parent.spec.allowedListeners = { namespaces: { from: "All" } };
  const spec = { parentRef: { namespace: "default", name: "edge" }, listeners: [http({ hostname: "*.test" }, "wild")] };
  await gateway.apply(parent, object("ListenerSet", "away/set", { spec }), serving("shop", "shop.test", "a"));
  expect(gateway.problems().map(({ message }) => message)).toContainEqual(
    expect.stringContaining('The host "shop.test" belongs to listener "wild" of ListenerSet "away/set"'),
  );
});

test("a missing Secret does not take the listener's certificate from another namespace's route", async () => {
  await gateway.apply(
    classWith({ ...onEdge, defaultCertificate: { namespace: "default", name: "stand-in" } }),
    [edge(https("wide", "*.test")), certificate("wide"), certificate("stand-in")],
    route("shop").to("a"),
    ["shop", "alone"].map((name) =>
      serving(`away/${name}`, `${name}.test/b`, "theirs", tls("misspelt", `${name}.test`)),
    ),
  );
  await expectCertificates({ "shop.test": "wide", "alone.test": "stand-in" });
});
