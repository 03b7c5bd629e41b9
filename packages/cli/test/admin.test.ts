import { encode, pack } from "@fairlead/envoy-api";
import { ScopedRouteConfigurationSchema } from "@fairlead/envoy-api/envoy/config/route/v3/scoped_route_pb";
import { HeaderMutationSchema } from "@fairlead/envoy-api/envoy/extensions/filters/http/header_mutation/v3/header_mutation_pb";
import { ExtAuthzSchema } from "@fairlead/envoy-api/envoy/extensions/filters/http/ext_authz/v3/ext_authz_pb";
import { ExecuteFilterActionSchema } from "@fairlead/envoy-api/envoy/extensions/filters/http/composite/v3/composite_pb";
import {
  backendRef,
  createAuthority,
  edge,
  eventually,
  gatewayOf,
  ingress,
  listener,
  object,
  route,
  service,
  serviceOf,
  startGateway,
  tcpRoute,
  tlsSecret,
} from "@fairlead/testing";
import { request } from "undici";
import { showResource } from "../src/admin/envoy-config.ts";
import { startAdmin } from "../src/admin/index.ts";
import { shownFeatures } from "../src/admin/shown-features.ts";
import { inSlices } from "../src/admin/slices.ts";
import { joinProxies } from "../src/dashboard/joined-proxies.ts";

let gateway;
let admin;
beforeAll(async () => (gateway = await startGateway()));
beforeEach(async () => (admin = await startAdmin({ pipeline: gateway.pipeline, xds: gateway.proxy.xds, port: 0 })));
afterEach(() => Promise.all([admin.close(), gateway.reset()]));
afterAll(() => gateway.stop());

async function ask(path, options) {
  const { statusCode, body } = await request(`http://127.0.0.1:${admin.port}/api/v1/${path}`, options);
  return { status: statusCode, body: await body.json() };
}
const get = async (path) => (await ask(path)).body;

test("problems come errors first, with their fixes, in pages of a stated limit", async () => {
  await gateway.apply(edge(), service("cart"), serviceOf("idle", []), route("a").to("idle"), route("b").to("carts"));
  expect(await get("problems?limit=5000")).toMatchObject({
    problems: [{ severity: "error", fix: 'Did you mean Service "cart"?' }, { reason: "NoEndpoints" }],
    limit: 1000,
  });
  expect(await get("problems?offset=1&limit=1")).toMatchObject({
    problems: [{ severity: "warning" }],
    total: { problems: 2 },
  });
  expect((await get("problems?q=CARTS")).problems).toHaveLength(1);
  expect(await get("overview")).toMatchObject({ errors: 1, warnings: 1, gateways: 1, routes: { broken: 2, ok: 0 } });
});

test("each route says which of its links is broken", async () => {
  const set = object("ListenerSet", "extra", {
    spec: { parentRef: { name: "edge" }, listeners: [listener("more", "HTTP", 89)] },
  });
  await gateway.apply(
    gatewayOf("edge", [listener("http", "HTTP", 88), listener("db", "TCP", 5432)], {
      allowedListeners: { namespaces: { from: "All" } },
    }),
    gatewayOf("locked", [listener("https", "HTTPS", 8443, { secret: "absent" })]),
    set,
    service("cart", { portName: "web" }),
    service("apps/booking"),
    route("half").on("edge#http").to("cart", "apps/booking"),
    route("orphan").on("nowhere").to("cart"),
    route("refused").on({ kind: "ListenerSet", name: "extra", sectionName: "less" }).to("cart"),
    route("unserved").on("locked").to("cart"),
    tcpRoute("db").to("cart"),
    ingress("named", [{ host: "named.test", service: "cart", port: "web" }]),
    ingress("classless", [{ service: "cart" }], { ingressClassName: "absent" }),
    ingress("typo", [{ host: "typo.test", service: "carts" }]),
  );
  const unattached = (gateway) => ({ state: "broken", parents: [{ gateway, state: "broken" }] });
  expect((await get("routes")).items).toMatchObject([
    { id: "Ingress/default/classless", ...unattached("IngressClass/absent") },
    {
      id: "HTTPRoute/default/half",
      backends: [{ state: "ok", endpoints: 1 }, { note: expect.stringContaining("ReferenceGrant") }],
    },
    { id: "HTTPRoute/default/orphan", ...unattached("Gateway/default/nowhere") },
    { id: "HTTPRoute/default/refused", ...unattached("Gateway/default/edge") },
    { id: "Ingress/default/typo", backends: [{ state: "broken" }] },
    { id: "HTTPRoute/default/unserved", state: "broken", note: expect.stringContaining('Secret "absent"') },
    { id: "TCPRoute/default/db", state: "ok", parents: [{ listener: "Gateway/default/edge#db" }] },
    { id: "Ingress/default/named", state: "ok", backends: [{ port: 80, endpoints: 1 }] },
  ]);
  expect((await get("gateways")).items).toMatchObject([
    { state: "ok", listeners: [{ name: "http", routes: { broken: 1 } }, { name: "more" }, { routes: { ok: 1 } }] },
    { listeners: [{ state: "broken" }] },
    { id: "IngressClass/fairlead" },
  ]);
  expect(await get("routes?state=ok&parent=Gateway/default/edge")).toMatchObject({ total: 1 });
  expect(await get("routes?q=booking+half.test")).toMatchObject({ total: 1 });
});

test("answers follow a change, and a deletion", async () => {
  await gateway.apply(edge(), service("cart"), route("cart").to("carts"));
  expect((await get("overview")).routes).toEqual({ ok: 0, warning: 0, broken: 1 });
  await gateway.apply(route("cart").to("cart"));
  await eventually(async () => expect((await get("overview")).routes.ok).toBe(1));
  await gateway.delete(route("cart"));
  await eventually(async () => expect(await ask("route?id=HTTPRoute/default/cart")).toMatchObject({ status: 404 }));
});

test("no answer holds a key or the value of a header", async () => {
  const certificate = await (await createAuthority()).issue("cart.test");
  const filter = {
    type: "RequestHeaderModifier",
    requestHeaderModifier: { set: [{ name: "x-plain", value: "hunter2" }] },
  };
  await gateway.apply(
    edge(listener("https", "HTTPS", 443, { secret: "tls" })),
    tlsSecret("tls", certificate),
    service("cart"),
    route("cart")
      .match("/cart")
      .filter(filter)
      .to(backendRef("cart", { filters: [filter] })),
    route("staff")
      .match({ headers: [{ name: "x-word", value: "hunter2" }] })
      .to("cart"),
  );
  const paths = [
    "envoy-config?gateway=Gateway/default/edge",
    "route?id=HTTPRoute/default/cart",
    "explain?url=https://cart.test/cart",
    "route?id=HTTPRoute/default/staff",
    "routes",
  ];
  const [config, details, explanation, ...others] = await Promise.all(paths.map(get));
  const text = JSON.stringify([config, details, explanation, others]);
  expect(text).not.toMatch(/hunter2|PRIVATE KEY/);
  expect(text).not.toContain(certificate.key.split("\n")[1]);

  expect(config.items).toContainEqual({ type: "secret", name: "default/tls", config: "(hidden)" });
  expect(JSON.stringify(config)).toContain('"path_separated_prefix":"/cart"');
  expect(JSON.stringify(config)).toContain('"header":{"key":"x-plain","value":"(hidden)"}');
  const hidden = { set: [{ name: "x-plain", value: "(hidden)" }] };
  expect(details.rules).toMatchObject([{ features: [{ name: "requestHeaders", settings: hidden }] }]);
  expect(explanation).toMatchObject({
    reaches: true,
    journeys: [{ features: [{ settings: hidden }, { settings: hidden }] }],
  });
});

test("no answer holds what a policy's Secret does", async () => {
  const hash = "W6ph5Mm5Pz8GgiULbPgzG37mj9g=";
  const targetRefs = [{ group: "gateway.networking.k8s.io", kind: "HTTPRoute", name: "cart" }];
  const guards = { apiKey: { secretName: "keys" }, basicAuth: { secretName: "keys" } };
  await gateway.apply(
    edge(),
    service("cart"),
    route("cart").to("cart"),
    object("Secret", "keys", { stringData: { "api-keys": "till:hunter2", auth: `ann:{SHA}${hash}` } }),
    object("TrafficPolicy", "guards", { spec: { targetRefs, ...guards } }),
  );
  const paths = [
    "route?id=HTTPRoute/default/cart",
    "envoy-config?gateway=Gateway/default/edge",
    "explain?url=cart.test",
  ];
  const answers = await Promise.all(paths.map(get));
  expect(answers[0]).toMatchObject({
    state: "ok",
    rules: [{ features: Object.entries(guards).map(([name, settings]) => ({ name, settings })) }],
  });
  const text = JSON.stringify(answers);
  expect(text).toContain('ApiKeyAuth","value":"(hidden)"');
  expect(text).not.toMatch(new RegExp(`hunter2|${hash}`));
});

test("a Gateway with no pod is a problem", async () => {
  await gateway.apply(edge());
  gateway.pipeline.inputs.proxyStates.set("Gateway/default/edge", {
    loadBalancer: ["192.0.2.1"],
    clusterIPs: [],
    available: false,
  });
  await gateway.settle();
  expect(await get("problems?q=pod")).toMatchObject({
    problems: [{ object: { name: "edge" }, reason: "NotProgrammed" }],
  });
});

test("filters, fields and features that nobody has listed are hidden", async () => {
  const header = { key: "x-key", value: "hunter2" };
  const unlisted = pack(HeaderMutationSchema, {
    mutations: { requestMutations: [{ action: { case: "append", value: { header } } }] },
  });
  const listed = pack(ExtAuthzSchema, {
    services: { case: "grpcService", value: { initialMetadata: [header] } },
    filterMetadata: { hunter2: "hunter2" },
    statPrefix: "hunter2",
  });
  const filters = [unlisted, listed].map((typedConfig) => ({ name: "filter", typedConfig }));
  const typedPerFilterConfig = { guard: pack(ExecuteFilterActionSchema, { filterChain: { typedConfig: filters } }) };
  const bytes = encode(ScopedRouteConfigurationSchema, { routeConfiguration: { typedPerFilterConfig } });
  const text = JSON.stringify(await inSlices(showResource({ type: "scope", name: "scope", bytes })));
  expect(text).not.toContain("hunter2");
  expect(text).toContain('HeaderMutation","value":"(hidden)"');
  expect(text).toContain('"initial_metadata":[{"key":"x-key","value":"(hidden)"}]');

  expect(shownFeatures({ novel: { word: "hunter2" }, retries: { attempts: 2, more: { hunter2: 1 } } })).toEqual([
    { name: "novel", settings: "(hidden)" },
    { name: "retries", settings: { attempts: 2, more: "(hidden)" } },
  ]);
});

test("long work lets other work run before it ends", async () => {
  let ran = false;
  setImmediate(() => (ran = true));
  function* untilOthersRun() {
    while (!ran) yield;
    return "done";
  }
  expect(await inSlices(untilOthersRun())).toBe("done");
});

test("the replicas' proxies are joined, and a pod that none serves is told from one that cannot be seen", async () => {
  await gateway.apply(edge());
  const {
    proxies: [proxy],
  } = await get("proxies");
  expect(proxy).toMatchObject({ id: "Gateway/default/edge", pods: [{ config: "current" }] });

  const view = (replica, ...pods) => ({ replica, body: JSON.stringify({ proxies: [{ ...proxy, pods }] }) });
  const stream = (name, config, year) => ({ name, config, connectedAt: `${year}-01-01T00:00:00.000Z` });
  const labels = { "fairlead.dev/proxy": proxy.workload.name };
  const existing = ["a", "b", "c"].map((name) => ({ metadata: { namespace: "default", name, labels } }));
  const one = view("one", stream("a", "current", 2021));
  const two = view("two", stream("a", "updating", 2020), stream("b", "updating", 2020));
  expect(joinProxies([one, two], existing)).toMatchObject({
    proxies: [
      {
        pods: [
          { config: "current", replica: "one" },
          { config: "updating", replica: "two" },
          { config: "disconnected" },
        ],
      },
    ],
    caveats: [],
  });
  expect(joinProxies([one, { replica: "two", error: "timed out" }], existing)).toMatchObject({
    proxies: [{ pods: [{ config: "current" }, { config: "unknown" }, { config: "unknown" }] }],
    caveats: ["Replica two did not answer: timed out"],
  });
  expect(joinProxies([one, two], new Error("forbidden")).caveats).toEqual([expect.stringContaining("forbidden")]);
});

test.each([
  ["localhost:9999", 200],
  ["[::1]", 200],
  ["rebound.example", 403],
  ["localhost.example:8082", 403],
])("Host %s gets %i", async (host, status) => {
  expect(await ask("problems", { headers: { host } })).toMatchObject({ status });
});

test.each([
  ["constructor", 404, "No such path"],
  ["routes?limit=-1", 400, '"limit" must be a whole number'],
  ["routes?state=sad", 400, "one of broken, warning, ok"],
  ["explain", 400, '"url" is required'],
  ["explain?url=ftp://a.test", 400, "the scheme must be"],
  ["envoy-config?gateway=edge", 404, "no Gateway"],
])("%s gets %i and the reason", async (path, status, reason) => {
  expect(await ask(path)).toEqual({
    status,
    body: expect.objectContaining({ error: expect.stringContaining(reason) }),
  });
});

test("nothing can be written", async () => {
  expect(await ask("problems", { method: "POST" })).toMatchObject({ status: 405 });
});
