import { connect as connectHttp2 } from "node:http2";
import { once } from "node:events";
import { explain } from "@fairlead/diagnose";
import { proxyConfigSpec } from "@fairlead/features";
import { edge, eventually, listener, replyWith, route, service, tcpRoute, udpRoute } from "@fairlead/testing";
import { configured, GET, gateway, outcome, rawConnection, said, site, useGateway } from "./scenario.ts";

useGateway();

const [PLAIN, SECURE] = ["http://app.test/", "https://app.test/"];
const serve = async (spec) => gateway.apply(await site(), configured(spec));
const seen = async (url, headers = {}) => (await gateway.get(url, { headers })).echo.headers;

describe("the client's address", () => {
  const forwarded = {
    "x-forwarded-for": "198.51.100.1, 203.0.113.9, 10.1.2.3",
    "x-forwarded-proto": "https",
    "x-forwarded-host": "public.test",
    "x-envoy-external-address": "192.0.2.66",
  };

  test.each([[[]], [["10.0.0.0/8", "10.1.0.0/8", "2001:db8::/32"]]])(
    "forwarding headers from a peer outside %j are replaced",
    async (trustedProxies) => {
      await serve({ clientAddress: { trustedProxies } });
      const headers = await seen(PLAIN, forwarded);
      expect(headers).toMatchObject({ "x-forwarded-proto": "http", "x-envoy-external-address": "127.0.0.1" });
      expect(headers["x-forwarded-for"]).toMatch(/^[\d.]+$/);
      expect(headers["x-forwarded-host"]).toBeUndefined();
      expect((await seen(SECURE, forwarded))["x-forwarded-for"]).toMatch(/^[\d.]+$/);
    },
  );

  test.each([PLAIN, SECURE])("on %s a trusted proxy's are kept, and the client is the last stranger", async (url) => {
    const accessLog = { text: `client %DOWNSTREAM_REMOTE_ADDRESS_WITHOUT_PORT% ${url} %PATH%` };
    await serve({ clientAddress: { trustedProxies: ["127.0.0.1", "10.0.0.0/8"] }, accessLog });
    const headers = await seen(url, forwarded);
    expect(headers).toMatchObject({ "x-forwarded-proto": "https", "x-forwarded-host": "public.test" });
    expect(headers["x-forwarded-for"]).toMatch(/^198.51.100.1, 203.0.113.9, 10.1.2.3, ?[\d.]+$/);
    expect(headers["x-envoy-external-address"]).not.toBe("192.0.2.66");
    await gateway.get(`${url}bare`);
    await eventually(() => {
      expect(gateway.accessLog()).toContain(`client 203.0.113.9 ${url} /`);
      expect(gateway.accessLog()).toContain(`client 127.0.0.1 ${url} /bare`);
    });
  });

  test("a PROXY header names the client, and a connection without one is closed", async () => {
    await serve({ clientAddress: { proxyProtocol: true } });
    const header = "PROXY TCP4 203.0.113.9 192.0.2.1 5555 80\r\n";
    const plain = await rawConnection(80);
    plain.socket.write(header + GET);
    await plain.receives('"x-forwarded-for":"203.0.113.9"');

    const { socket } = await rawConnection(443);
    socket.removeAllListeners("data").write(header);
    expect((await gateway.get(SECURE, { tls: { socket } })).echo.headers["x-forwarded-for"]).toBe("203.0.113.9");
    await expect(gateway.get(PLAIN)).rejects.toThrow(/hang up|ECONNRESET|EPIPE/);
    plain.socket.destroy();
  });

  test("a range that is none makes the parameters invalid", async () => {
    await serve({ clientAddress: { trustedProxies: ["10.0.0.0/33"] } });
    expect(said(edge(), "Accepted")).toMatch(/InvalidParameters: .*clientAddress.trustedProxies.0: must be an IP/);
  });
});

describe("paths and headers", () => {
  test.each([
    [undefined, "/projects/a%2Fb", "/projects/a%2Fb"],
    [{ escapedSlashes: "Decode" }, "/projects/a%2Fb", "/projects/a/b"],
    [{ escapedSlashes: "Decode" }, "/projects%2F..%2Fb", "/b"],
    [{ escapedSlashes: "Reject" }, "/projects/a%2Fb", 400],
    [undefined, "/a//b", "/a/b"],
    [{ mergeSlashes: false }, "/a//b", "/a//b"],
  ])("with %j, %s gives %s", async (http, path, expected) => {
    await serve({ http });
    const { echo, status } = await gateway.get(`http://app.test${path}`);
    expect(echo?.path ?? status).toBe(expected);
  });

  test.each([
    [undefined, 200, undefined],
    ["Keep", 200, "7"],
    ["Reject", 400, undefined],
  ])("with underscoreHeaders %s, trace_id gives %s", async (underscoreHeaders, status, value) => {
    await serve({ http: { underscoreHeaders } });
    const answer = await gateway.get(PLAIN, { headers: { trace_id: "7" } });
    expect([answer.status, answer.echo?.headers.trace_id]).toEqual([status, value]);
  });

  test.each([
    {},
    { escapedSlashes: "Decode", mergeSlashes: false, underscoreHeaders: "Keep" },
    { escapedSlashes: "Reject", underscoreHeaders: "Reject" },
  ])("with %j, explain agrees with Envoy", async (http) => {
    const narrow = route("app")
      .match("/a/b", { headers: [{ name: "trace_id", value: "7" }] })
      .to("app");
    await gateway.apply(await site(), narrow, configured({ http }));
    const { model, inputs } = gateway.pipeline;
    const snapshot = { model, inputs, now: new Date(), source: "files", statusOf: () => undefined };
    for (const [path, headers] of Object.entries({ "/a%2Fb": {}, "/a//b": {}, "/x": { trace_id: "7" } })) {
      const url = `http://app.test${path}`;
      const question = { url, headers: Object.entries(headers).map((pair) => pair.join(": ")) };
      const [{ outcome }] = explain(snapshot, question).journeys;
      expect([url, outcome.status ?? 200]).toEqual([url, (await gateway.get(url, { headers })).status]);
    }
  });

  test("large headers get 431, and a request's ID is kept only on request", async () => {
    const [large, named] = [{ headers: { cookie: "x".repeat(5000) } }, { "x-request-id": "mine" }];
    await serve({});
    expect(await outcome(PLAIN, large)).toBe("app");
    expect((await seen(PLAIN, named))["x-request-id"]).not.toBe("mine");
    await serve({ http: { maxHeaderKilobytes: 4, keepRequestId: true } });
    expect(await outcome(PLAIN, large)).toBe(431);
    expect((await seen(PLAIN, named))["x-request-id"]).toBe("mine");
  });
});

describe("TLS", () => {
  const admits = (tls) =>
    gateway.get(SECURE, { tls }).then(
      () => true,
      () => false,
    );
  const old = { minVersion: "TLSv1", maxVersion: "TLSv1.1", ciphers: "ECDHE-ECDSA-AES128-SHA@SECLEVEL=0" };

  test.each([
    [undefined, [false, true, true]],
    [{ minVersion: "1.3" }, [false, false, true]],
    [{ maxVersion: "1.2" }, [false, true, false]],
    [{ minVersion: "1.0", ciphers: ["ECDHE-ECDSA-AES128-SHA"] }, [true, true, true]],
  ])("%j admits 1.1, 1.2 and 1.3: %j", async (tls, expected) => {
    await serve({ tls });
    expect(await Promise.all([old, { maxVersion: "TLSv1.2" }, { minVersion: "TLSv1.3" }].map(admits))).toEqual(
      expected,
    );
  });

  test("only the listed ciphers are used", async () => {
    await serve({ tls: { ciphers: ["ECDHE-ECDSA-AES256-GCM-SHA384"] } });
    expect(await admits({ maxVersion: "TLSv1.2", ciphers: "ECDHE-ECDSA-AES256-GCM-SHA384" })).toBe(true);
    expect(await admits({ maxVersion: "TLSv1.2", ciphers: "ECDHE-ECDSA-AES128-GCM-SHA256" })).toBe(false);
  });

  test("Envoy takes every cipher of the schema", async () => {
    await serve({ tls: { ciphers: proxyConfigSpec.shape.tls.unwrap().shape.ciphers.unwrap().element.options } });
    expect(await admits({ maxVersion: "TLSv1.2" })).toBe(true);
    expect(gateway.problems()).toEqual([]);
  });
});

describe("timeouts and limits", () => {
  test.each([
    [{ handshakeTimeout: "100ms" }, 443, "", /^$/],
    [{ headersTimeout: "100ms" }, 80, "GET / HTTP/1.1\r\n", /^HTTP\/1.1 408/],
    [{ idleTimeout: "500ms" }, 80, GET, /^HTTP\/1.1 200/],
    [{ maxConnectionAge: "500ms" }, 80, GET, /^HTTP\/1.1 200/],
    [{ maxRequestsPerConnection: 1 }, 80, GET, /connection: close/],
  ])(
    "%j closes a connection",
    async (clients, port, sent, answer) => {
      await serve({ clients });
      const { socket, closed } = await rawConnection(port);
      socket.write(sent);
      expect(await closed).toMatch(answer);
    },
    // Less than any default.
    14_000,
  );

  test("idleTimeout closes a TCP connection", async () => {
    const objects = [
      edge(listener("tcp", "TCP", 9000)),
      tcpRoute("app").to("app"),
      service("app", { protocol: "tcp" }),
    ];
    await gateway.apply(objects, configured({ clients: { idleTimeout: "200ms" } }));
    expect(await (await rawConnection(9000)).closed).toBe("");
  });

  test("requestIdleTimeout ends a request that stalls", async () => {
    await serve({ clients: { requestIdleTimeout: "200ms" } });
    expect(await outcome(PLAIN, { headers: replyWith({ delayMs: 60_000 }) })).toBe(504);
  });

  test("HTTP/2 clients are told maxConcurrentStreams", async () => {
    await serve({ clients: { maxConcurrentStreams: 7 } });
    const session = connectHttp2(`http://127.0.0.1:${gateway.port(80)}`);
    const [settings] = await once(session, "remoteSettings");
    session.destroy();
    expect(settings.maxConcurrentStreams).toBe(7);
  });

  test("a connection beyond maxConnections is closed, until another leaves", async () => {
    await serve({ clients: { maxConnections: 1 } });
    const first = await rawConnection(80);
    first.socket.write(GET);
    await first.receives("200 OK");
    await expect(gateway.get(PLAIN)).rejects.toThrow(/hang up|ECONNRESET|EPIPE/);
    first.socket.destroy();
    await eventually(async () => expect(await outcome(PLAIN)).toBe("app"));
  });
});

test("Alt-Svc names the advertised port, unless a UDP listener has the HTTPS listener's port", async () => {
  const altSvc = async (url) => (await gateway.get(url)).headers["alt-svc"];
  await serve({ http3: { enabled: true, advertisedPort: 8443 } });
  expect([await altSvc(SECURE), await altSvc(PLAIN)]).toEqual(['h3=":8443"; ma=86400', undefined]);

  const [{ spec }] = await site();
  await gateway.apply(
    edge(...spec.listeners, listener("udp", "UDP", 443)),
    udpRoute("dns").to("dns"),
    service("dns", { protocol: "udp" }),
  );
  expect(await altSvc(SECURE)).toBeUndefined();
  expect(gateway.problems()).toEqual([]);
  await eventually(async () =>
    expect(await gateway.send("udp://app.test:443", "hi", { timeoutMs: 500 })).toReach("dns"),
  );
});
