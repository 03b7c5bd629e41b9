import {
  edge,
  eventually,
  ingress,
  listener,
  object,
  route,
  service,
  serviceOf,
  tcpRoute,
  udpRoute,
} from "@fairlead/testing";
import { startCollector } from "./collector.ts";
import { configured, distinct, gateway, logged, outcome, said, site, useGateway } from "./scenario.ts";

useGateway();

let collector;
beforeAll(async () => (collector = await startCollector()));
afterAll(() => collector.close());

test("by default a request is a line of JSON that names its route, rule and Service, and no query", async () => {
  await gateway.apply(edge(), service("shop/cart"), route("shop/cart").rule({ name: "checkout" }).to("cart"));
  await gateway.get("http://cart.test/first?token=hunter2", {
    headers: { "user-agent": 'a "quoted" agent', authorization: "hunter2" },
  });
  const line = await logged("/first");
  expect(line).not.toContain("hunter2");
  expect(JSON.parse(line)).toMatchObject({
    route: "HTTPRoute/shop/cart#checkout",
    service: "shop/cart/80",
    client: "127.0.0.1",
    host: "cart.test",
    path: "/first",
    status: 200,
    duration_ms: expect.any(Number),
    user_agent: 'a "quoted" agent',
  });
  await gateway.get("http://nobody.test/lost");
  expect(JSON.parse(await logged("/lost"))).toMatchObject({ status: 404, route: null, service: null });
});

test("TCP connections and UDP sessions are logged when they end", async () => {
  const datagrams = service("dns", { protocol: "udp" });
  await gateway.apply(
    edge(listener("tcp", "TCP", 9000), listener("udp", "UDP", 9001)),
    [tcpRoute("db").to("db"), service("db", { protocol: "tcp" })],
    [udpRoute("dns").to("dns"), datagrams],
  );
  await gateway.send("tcp://db.test:9000", "hello");
  await gateway.send("udp://dns.test:9001", "hello");
  await gateway.delete((await datagrams(gateway)).slice(1));
  expect(JSON.parse(await logged("TCPRoute/default/db#0"))).toMatchObject({ service: "default/db/80", bytes_in: 5 });
  expect(JSON.parse(await logged("UDPRoute/default/dns#0"))).toMatchObject({ protocol: "UDP", client: "127.0.0.1" });
});

test("fields are added and removed, text replaces JSON, and stdout can be off", async () => {
  await gateway.apply(await site(), configured({ accessLog: { fields: { team: "%REQ(X-TEAM)%", user_agent: "" } } }));
  await gateway.get("https://app.test/fields", { headers: { "x-team": "blue" } });
  const entry = JSON.parse(await logged("/fields"));
  expect(entry).toMatchObject({ team: "blue", status: 200 });
  expect(entry).not.toHaveProperty("user_agent");

  await gateway.apply(configured({ accessLog: { stdout: false } }));
  await gateway.get("http://app.test/unlogged");
  await gateway.apply(configured({ accessLog: { text: "%START_TIME(%Y)% %PATH% 100%%" } }));
  await gateway.get("http://app.test/text");
  expect(await logged("/text")).toMatch(/^\d{4} \/text 100%$/);
  expect(gateway.accessLog().join()).not.toContain("/unlogged");
});

test.each([
  "%ENVIRONMENT(HOME)%",
  "%FILE_CONTENT(/etc/hostname)%",
  "%SECRET(token)%",
  "%CEL(xds.node)%",
  '%COALESCE({"operators":[{"command":"ENVIRONMENT","param":"HOME"}]})%',
  "%%%ENVIRONMENT(HOME)%",
  "%PATH%%ENVIRONMENT(HOME):9%",
  "%REQ(a)b)%ENVIRONMENT(HOME)%",
  "100%",
])("the format %s never reaches Envoy", async (format) => {
  for (const accessLog of [{ text: format }, { fields: { leak: format } }]) {
    await gateway.apply(edge(), configured({ accessLog }));
    expect(said(edge(), "Accepted")).toMatch(/^False InvalidParameters: .*accessLog\.(text|fields\.leak): /);
    expect(JSON.stringify(await gateway.configDump())).not.toContain(JSON.stringify(format));
  }
});

test("entries go to a collector by OTLP", async () => {
  const accessLog = { collector: { namespace: "otel", name: "collector", port: 80 }, text: "got %PATH%" };
  await gateway.apply(await site(), configured({ accessLog }));
  expect(await outcome("http://app.test/")).toBe("app");
  expect(gateway.problems()).toMatchObject([
    { severity: "warning", message: expect.stringMatching(/collector.*does not exist/) },
  ]);

  await gateway.apply(serviceOf("otel/collector", [collector]));
  await gateway.get("https://app.test/sent");
  await eventually(() =>
    expect(collector.logs.at(-1)).toMatchObject({
      body: "got /sent",
      resource: { "service.name": "gateway-edge.default" },
      attributes: { route: "HTTPRoute/default/app#0", service: "default/app/80" },
    }),
  );
});

describe("a format that only Envoy finds wrong", () => {
  const format = (text) => configured({ accessLog: { text }, http3: { enabled: true } });
  const [GOOD, BAD] = [format("good %PATH%"), format("bad %RESPONSE_CODE(x)%")];

  /** How the lines for a request over HTTP and one over HTTPS start. */
  async function formatsInUse(path) {
    const starts = ["http", "https"].map(async (scheme) => {
      expect(await outcome(`${scheme}://app.test/${scheme}${path}`)).toBe("app");
      return (await logged(`/${scheme}${path}`)).split(/[ "]/)[0];
    });
    return distinct(await Promise.all(starts));
  }

  test("shows on the ProxyConfig, stops nothing else, and a new Envoy gets the last good one", async () => {
    await gateway.apply(await site(), GOOD);
    await gateway.apply(BAD);
    const message = expect.stringMatching(/Envoy refused ClusterProxyConfig "settings": .*RESPONSE_CODE/);
    expect(gateway.problems()).toMatchObject([
      { object: { kind: "Gateway" }, message },
      { object: { kind: "ClusterProxyConfig", name: "settings" }, path: ["spec", "accessLog"], message },
    ]);
    expect(await formatsInUse("/refused")).toEqual(["good"]);

    const [gatewayObject] = await site();
    const more = edge(...gatewayObject.spec.listeners, listener("more", "HTTP", 8080));
    await gateway.apply(more, service("late"), route("late").to("late"));
    expect(await outcome("http://late.test:8080/")).toBe("late");

    await gateway.restartEnvoy();
    expect(await formatsInUse("/restarted")).toEqual(["good"]);
    expect(await gateway.proxy.admin("/stats?filter=listener_create_failure")).toMatch(/: 0\n$/);

    await gateway.apply(format("mended %PATH%"));
    expect(await formatsInUse("/mended")).toEqual(["mended"]);
    expect(gateway.problems()).toEqual([]);
  });

  test("gives way to the default when there was none before", async () => {
    await gateway.apply(await site(), format("first %RESPONSE_CODE(y)%"));
    expect(await formatsInUse("/first-bad")).toEqual(["{"]);
  });

  test("stays away when the ProxyConfig is then deleted", async () => {
    await gateway.apply(await site(), GOOD);
    await gateway.apply(BAD);
    await gateway.delete(object("ClusterProxyConfig", "settings"));
    await gateway.restartEnvoy();
    expect(await formatsInUse("/deleted")).toEqual(["good"]);
  });
});

test("metrics carry the backend's namespace, Service and port", async () => {
  await gateway.apply(edge(), service("shop/till"), route("shop/till").to("till"));
  await gateway.get("http://till.test/");
  const labels = /(?=.*backend_namespace="shop")(?=.*backend_service="till")(?=.*backend_port="80")/.source;
  await eventually(async () => {
    const metrics = await gateway.proxy.admin("/stats/prometheus");
    expect(metrics).toMatch(new RegExp(`^envoy_cluster_upstream_rq_xx${labels}.*code_class="2".* 1$`, "m"));
    expect(metrics).toMatch(new RegExp(`^envoy_cluster_upstream_rq_time_bucket${labels}`, "m"));
  });
});

// Last, as its class keeps ports 80 and 443 from then on.
test("an Ingress is named too", async () => {
  await gateway.apply(service("app"), ingress("site", [{ host: "site.test", service: "app" }]));
  await gateway.get("http://site.test/by-ingress");
  expect(JSON.parse(await logged("/by-ingress")).route).toBe("Ingress/default/site#0.0");
});
