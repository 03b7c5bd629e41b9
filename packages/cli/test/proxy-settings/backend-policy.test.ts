import { once } from "node:events";
import { createServer as createHttp2Server } from "node:http2";
import { createServer } from "node:net";
import { buffer } from "node:stream/consumers";
import {
  edge,
  eventually,
  holding,
  listener,
  object,
  replyWith,
  route,
  service,
  serviceOf,
  tcpRoute,
} from "@fairlead/testing";
import { distinct, gateway, outcome, repeat, said, useGateway } from "./scenario.ts";

useGateway();

const URL = "http://app.test/";
const policy = (spec, name = "tuning", target = {}) =>
  object("BackendPolicy", name, { spec: { targetRefs: [{ kind: "Service", name: "app", ...target }], ...spec } });
const backends = (names, options = {}) => Promise.all(names.map((name) => gateway.backend(name, options[name])));
const serve = (endpoints, spec, options = {}) =>
  gateway.apply(edge(), route("app").to("app"), serviceOf("app", endpoints, options), policy(spec));
const reached = async (options = {}, url = URL) => distinct(await repeat(24, () => outcome(url, options)));

const servers = [];
async function listening(server) {
  servers.push(server);
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return { address: "127.0.0.1", port: server.address().port };
}
afterEach(() => servers.splice(0).forEach((server) => server.close()));

test("round robin takes turns, and the status says that the policy is in force", async () => {
  const endpoints = await backends(["a", "b", "c"]);
  await serve(endpoints, { balancing: { algorithm: "RoundRobin" } });
  await reached();
  expect(endpoints.map(({ requests }) => requests.length)).toEqual([8, 8, 8]);
  expect(said(policy({}), "Accepted")).toMatch(/^True/);
});

test("least request avoids a busy endpoint", async () => {
  const { reply, release } = holding();
  const [busy, idle] = await backends(["busy", "idle"], { busy: { reply } });
  const spec = { balancing: { algorithm: "LeastRequest" } };
  await serve([busy], spec);
  const held = repeat(5, () => gateway.get(`${URL}hold`));
  await eventually(() => expect(busy.requests).toHaveLength(5));
  await serve([busy, idle], spec);
  for (let n = 0; n < 300; n++) await gateway.get(URL);
  // Three quarters are expected: both random choices can fall on the busy one.
  expect(idle.requests.length).toBeGreaterThan(180);
  release();
  await held;
});

test.each([
  [{ header: "x-user" }, (user) => [{ headers: { "x-user": user } }]],
  [{ cookie: "user" }, (user) => [{ headers: { cookie: `user=${user}` } }]],
  [{ queryParameter: "user" }, (user) => [{}, `${URL}?user=${user}`]],
])("a hash on %j keeps each key on one endpoint, and falls back on the client's address", async (hashOn, as) => {
  await serve(await backends(["a", "b", "c"]), { balancing: { algorithm: "ConsistentHash", hashOn } });
  expect(await reached(...as("ada"))).toHaveLength(1);
  expect(await reached()).toHaveLength(1);
  const spread = Array.from({ length: 30 }, (_, n) => as(`user${n}`)).map(([options, url = URL]) =>
    outcome(url, options),
  );
  expect(distinct(await Promise.all(spread)).length).toBeGreaterThan(1);
});

test("TCP connections hash on the client's address", async () => {
  const tcp = { protocol: "tcp" };
  await gateway.apply(
    edge(listener("tcp", "TCP", 9000)),
    tcpRoute("app").to("app"),
    serviceOf("app", await backends(["a", "b", "c"], { a: tcp, b: tcp, c: tcp })),
    policy({ balancing: { algorithm: "ConsistentHash" } }),
  );
  expect(distinct(await repeat(12, async () => (await gateway.send("tcp://app.test:9000")).backend))).toHaveLength(1);
});

test("slow start gives a new endpoint a small share", async () => {
  const [old, young] = await backends(["old", "young"]);
  const spec = { balancing: { slowStart: "3s" } };
  await serve([old], spec);
  await gateway.get(URL);
  // The window must pass for the first endpoint; the second is then replaced until it is caught within its own.
  await eventually(async () => {
    await gateway.apply(serviceOf("app", [old, { ...young, conditions: { ready: false } }]));
    await serve([old, young], spec);
    const answers = await repeat(24, () => outcome(URL));
    expect(answers.filter((name) => name === "young").length).toBeLessThan(6);
  });
  await eventually(async () => {
    expect((await repeat(24, () => outcome(URL))).filter((name) => name === "young").length).toBeGreaterThan(10);
  });
});

test("cookie affinity sets a cookie that leads back to the same endpoint", async () => {
  const cookieAffinity = { name: "seat", path: "/", domain: "app.test", lifetime: "1h", sameSite: "Lax", secure: true };
  await serve(await backends(["a", "b", "c"]), { cookieAffinity });
  const { backend, headers } = await gateway.get(URL);
  const [cookie, ...attributes] = headers["set-cookie"][0].split("; ");
  expect(attributes.sort()).toEqual([
    "Domain=app.test",
    "HttpOnly",
    "Max-Age=3600",
    "Path=/",
    "SameSite=Lax",
    "Secure",
  ]);
  expect(await reached({ headers: { cookie } })).toEqual([backend]);
  expect((await reached()).length).toBeGreaterThan(1);
});

test("the connect timeout ends a handshake that gets no answer", async () => {
  const silent = await listening(createServer((socket) => socket.resume().on("error", () => socket.destroy())));
  await serve([silent], { connectTimeout: "50ms" }, { appProtocol: "https" });
  // Three tries of the default would outlast this.
  expect((await gateway.get(URL, { timeoutMs: 12_000 })).body).toContain("connection timeout");
});

test.each([
  [{ maxRequests: 1 }, [503, 503]],
  [{ maxConnections: 1, maxPendingRequests: 1 }, [503, "app"]],
])("the circuit breakers %j refuse what is too much", async (circuitBreakers, expected) => {
  const { reply, release } = holding();
  const [app] = await backends(["app"], { app: { reply } });
  await serve([app], { circuitBreakers });
  const held = outcome(`${URL}hold`);
  await eventually(() => expect(app.requests).toHaveLength(1));
  const more = [outcome(URL), outcome(URL)];
  await Promise.all(expected[1] === 503 ? more : [Promise.race(more)]);
  release();
  expect((await Promise.all(more)).map(String).sort()).toEqual(expected.map(String));
  expect(await held).toBe("app");
});

test("maxRetries stops retries", async () => {
  const [app] = await backends(["app"]);
  const retrying = route("app")
    .rule({ retry: { codes: [500], attempts: 2 } })
    .to("app");
  await gateway.apply(edge(), retrying, serviceOf("app", [app]), policy({ circuitBreakers: { maxRetries: 0 } }));
  expect(await gateway.get(URL, { headers: replyWith({ status: 500 }) })).toHaveStatus(500);
  expect(app.requests).toHaveLength(1);
});

test("an outlier is left out, but never more than maxPercent", async () => {
  const failing = { reply: () => ({ status: 500 }) };
  const endpoints = await backends(["good", "bad", "worse"], { bad: failing, worse: failing });
  await serve(endpoints, { outlierEjection: { consecutiveErrors: 2, duration: "1h", maxPercent: 40 } });
  await eventually(async () => expect(await reached()).toHaveLength(2));
  expect(await reached()).toContain("good");
  expect(await reached()).toHaveLength(2);
});

test("an outlier comes back after its time", async () => {
  let status = 500;
  const endpoints = await backends(["bad", "good"], { bad: { reply: () => ({ status }) } });
  await serve(endpoints, { outlierEjection: { consecutiveErrors: 1, duration: "500ms" } });
  await eventually(async () => expect(await reached()).toEqual(["good"]));
  status = 200;
  await eventually(async () => expect(await reached()).toEqual(["bad", "good"]), 20_000);
});

test("an HTTP health check takes an endpoint out and brings it back", async () => {
  let status = 401;
  const replies = {
    a: { reply: () => ({ status: 401 }) },
    b: { reply: ({ path }) => (path === "/" ? {} : { status }) },
  };
  const [a, b] = await backends(["a", "b"], replies);
  const http = { path: "/health?deep", host: "probe.test", statuses: [401] };
  const healthCheck = { http, interval: "250ms", timeout: "5s", healthyAfter: 3 };
  await serve([a, b], { healthCheck });
  await eventually(async () => expect(await reached()).toEqual(["a", "b"]));
  expect(b.requests[0]).toMatchObject({ path: "/health?deep", host: "probe.test" });
  status = 200;
  await eventually(async () => expect(await reached()).toEqual(["a"]));
  status = 401;
  b.requests.length = 0;
  await eventually(async () => expect(await reached()).toEqual(["a", "b"]));
  expect(b.requests.findIndex(({ path }) => path === "/")).toBeGreaterThanOrEqual(3);

  await serve([a, { ...b, conditions: { ready: false } }], { healthCheck });
  expect(await reached()).toEqual(["a"]);
});

test("checks that time out count up to unhealthyAfter", async () => {
  let missed;
  const reply = ({ path }) => (path === "/" || missed === undefined ? {} : (missed++, { delayMs: 60_000 }));
  const healthCheck = { http: { path: "/health" }, interval: "250ms", timeout: "200ms", unhealthyAfter: 4 };
  await serve(await backends(["app"], { app: { reply } }), { healthCheck });
  await eventually(async () => expect(await outcome(URL)).toBe("app"));
  missed = 0;
  await eventually(async () => expect(await outcome(URL)).toBe(503));
  expect(missed).toBeGreaterThanOrEqual(3);
});

test("a gRPC health check asks about the named service", async () => {
  const [SERVING, NOT_SERVING] = [1, 2];
  const server = (name, health) =>
    createHttp2Server(async (request, response) => {
      const asked = String(await buffer(request)).includes("shop.Cart");
      response.writeHead(200, { "content-type": "application/grpc", "x-echo-backend": name });
      response.addTrailers({ "grpc-status": "0" });
      response.end(Buffer.of(0, 0, 0, 0, 2, 8, asked ? health : SERVING));
    });
  const endpoints = [await listening(server("up", SERVING)), await listening(server("down", NOT_SERVING))];
  const healthCheck = { grpc: { service: "shop.Cart" }, timeout: "5s" };
  await serve(endpoints, { healthCheck }, { appProtocol: "kubernetes.io/h2c" });
  await eventually(async () => expect(await reached()).toEqual(["up"]));
});

test("a TCP health check spares requests the endpoints that take no connection", async () => {
  const [up, ...down] = await backends(["up", "down", "gone"]);
  await Promise.all(down.map((backend) => backend.close()));
  const once = route("app")
    .rule({ retry: { attempts: 1 } })
    .to("app");
  const spec = { healthCheck: { timeout: "5s" }, circuitBreakers: { maxRetries: 0 } };
  await gateway.apply(edge(), once, serviceOf("app", [up, ...down]), policy(spec));
  await eventually(async () => expect(await reached()).toEqual(["up"]));
});

test.each([
  ["V1", "PROXY TCP4 127.0.0.1 127.0.0.1 "],
  ["V2", "\r\n\r\n\0\r\nQUIT\n"],
])(
  "PROXY protocol %s comes first, over HTTP and TCP, even when the policy is otherwise invalid",
  async (proxyProtocol, header) => {
    const seen = [];
    const raw = await listening(
      createServer((socket) => {
        socket
          .on("error", () => socket.destroy())
          .once("data", (data) => {
            seen.push(data.toString("latin1"));
            socket.end("HTTP/1.1 204 No Content\r\nconnection: close\r\n\r\n");
          });
      }),
    );
    const listeners = edge(listener("http", "HTTP", 80), listener("tcp", "TCP", 9000));
    await gateway.apply(
      listeners,
      route("app").to("app"),
      tcpRoute("app").to("app"),
      serviceOf("app", [raw]),
      policy({ proxyProtocol }),
    );
    await gateway.get(URL);
    await gateway.apply(policy({ proxyProtocol, connectTimeout: "0s" }));
    await gateway.send("tcp://app.test:9000");
    expect(seen.map((text) => text.slice(0, header.length))).toEqual([header, header]);
    expect(said(policy({}), "Accepted")).toMatch(/^False Invalid: .*connectTimeout: must be above zero/);
  },
);

test("a port's policy replaces the Service's, and of two on one target the older holds", async () => {
  const cookie = (name, target) => policy({ cookieAffinity: { name } }, name, target);
  const cookieSet = async () => (await gateway.get(URL)).headers["set-cookie"][0].split("=")[0];
  await gateway.apply(
    edge(),
    route("app").to("app"),
    service("app", { portName: "web" }),
    cookie("older"),
    cookie("newer"),
  );
  expect(await cookieSet()).toBe("older");
  expect(said(cookie("newer"), "Accepted")).toMatch(/^False Conflicted/);
  await gateway.apply(cookie("port", { sectionName: "web" }));
  expect(await cookieSet()).toBe("port");
});

test("changing a policy under load fails no request", async () => {
  await serve(await backends(["a", "b"]), {});
  const report = await gateway.underLoad(URL, { backends: ["a", "b"] }, async () => {
    await gateway.apply(policy({ balancing: { algorithm: "LeastRequest" } }));
    await gateway.apply(policy({ healthCheck: { http: { path: "/" }, timeout: "5s" } }));
    await gateway.delete(policy({}));
  });
  expect(report.failures).toEqual({});
});

test("preferSameZone keeps to the proxy's zone while that has an endpoint, and needs no zone to work", async () => {
  const [near, far, farther] = await backends(["near", "far", "farther"]);
  const inZones = (endpoints) =>
    serviceOf("app", endpoints).map((each, n) =>
      each.endpoints ? { ...each, endpoints: [{ ...each.endpoints[0], zone: endpoints[n - 1].name }] } : each,
    );
  await gateway.apply(
    edge(),
    route("app").to("app"),
    inZones([near, far, farther]),
    policy({ balancing: { preferSameZone: true } }),
  );
  await gateway.restartEnvoy("");
  await eventually(async () => expect(await reached()).toEqual(["far", "farther", "near"]));
  await gateway.restartEnvoy("near");
  expect(await reached()).toEqual(["near"]);
  await gateway.apply(inZones([{ ...near, conditions: { ready: false } }, far, farther]));
  await eventually(async () => expect(await reached()).toEqual(["far", "farther"]));
});

test("a fallback takes the traffic while there is no ready endpoint, and its absence is reported", async () => {
  const [own] = await backends(["own"]);
  const spec = { fallback: { name: "sorry" } };
  await serve([{ ...own, conditions: { ready: false } }], spec);
  expect([await outcome(URL), said(policy({}), "ResolvedRefs")]).toEqual([503, expect.stringMatching(/^False.*sorry/)]);
  await gateway.apply(object("Service", "sorry", { spec: { type: "ExternalName", externalName: "localhost" } }));
  expect(said(policy({}), "ResolvedRefs")).toContain("no endpoints to fall back on");
  await gateway.apply(service("sorry", { port: 8080, portName: "web" }));
  expect([await outcome(URL), said(policy({}), "ResolvedRefs")]).toEqual(["sorry", expect.stringMatching(/^True/)]);
  await serve([own], spec);
  expect(await outcome(URL)).toBe("own");
});

test.each([
  ["127.0.0.1", "cluster-ip"],
  ["None", "pod"],
])("sendTo ClusterIP with the address %s reaches the %s", async (clusterIP, expected) => {
  const [{ port }, pod] = await backends(["cluster-ip", "pod"]);
  const [app, slice] = serviceOf("app", [pod], { port });
  await gateway.apply(edge(), route("app").to({ name: "app", port }), slice, policy({ sendTo: "ClusterIP" }));
  await gateway.apply({ ...app, spec: { ...app.spec, clusterIP } });
  expect(await outcome(URL)).toBe(expected);
});
