import { once } from "node:events";
import { Agent } from "node:http";
import { createServer } from "node:net";
import { edge, eventually, holding, replyWith, route, service, serviceOf } from "@fairlead/testing";
import { apiKeys, policy, withGateway } from "./policy.ts";

let gateway;
withGateway((started) => (gateway = started));

const shop = route("shop").match("/a", "/b").to("app").rule().to("app");
const serve = (spec, target = "HTTPRoute/shop") =>
  gateway.apply(edge(), service("app"), shop, policy("limit", target, spec));

async function statuses(times, options = {}, path = "/") {
  const all = [];
  while (all.length < times) all.push((await gateway.get(`http://shop.test${path}`, options)).status);
  return all;
}
const from = (localAddress, headers = {}) => ({ agent: new Agent({ localAddress }), headers });

describe("rateLimit", () => {
  const daily = { requests: 2, per: "24h" };

  test("counts each address, and says when to come back", async () => {
    await serve({ rateLimit: daily });
    expect(await statuses(3)).toEqual([200, 200, 429]);
    const { status, headers } = await gateway.get("http://shop.test/", { headers: { "x-forwarded-for": "10.0.0.1" } });
    expect(status).toBe(429);
    expect(Number(headers["retry-after"]) / 3600).toBeCloseTo(12, 0);
    expect(await statuses(3, from("127.0.0.2"))).toEqual([200, 200, 429]);
  });

  test("counts each value of a header, and by address without one", async () => {
    await serve({ rateLimit: { ...daily, header: "X-User" } });
    expect(await statuses(3, from("127.0.0.1", { "x-user": "ann" }))).toEqual([200, 200, 429]);
    expect(await statuses(1, from("127.0.0.2", { "x-user": "ann" }))).toEqual([429]);
    expect(await statuses(1, from("127.0.0.1", { "x-user": "bob" }))).toEqual([200]);
    expect(await statuses(3)).toEqual([200, 200, 429]);
    expect(await statuses(3, { headers: { "x-user": "" } })).toContain(429);
  });

  test("counts the client that authentication names, and not the one that is claimed", async () => {
    await gateway.apply(apiKeys("keys", "ann:k1"));
    await serve({ rateLimit: { ...daily, header: "x-user" }, apiKey: { secretName: "keys", clientHeader: "x-user" } });
    expect(await statuses(2, { headers: { "x-api-key": "k1", "x-user": "a" } })).toEqual([200, 200]);
    expect(await statuses(1, { headers: { "x-api-key": "k1", "x-user": "b" } })).toEqual([429]);
  });

  test("has a burst, a status and exceptions", async () => {
    await serve({ rateLimit: { ...daily, burst: 3, status: 503, except: ["127.0.0.2/32"] } });
    expect(await statuses(4)).toEqual([200, 200, 200, 503]);
    expect(await statuses(4, from("127.0.0.2"))).toEqual([200, 200, 200, 200]);
  });

  test("may have a burst below its rate", async () => {
    await serve({ rateLimit: { requests: 10, per: "240h", burst: 1 } });
    expect(await statuses(2)).toEqual([200, 429]);
  });

  test.each(["Gateway/edge", "HTTPRoute/shop"])("on %s, counts a host's rules together", async (target) => {
    await serve({ rateLimit: daily }, target);
    expect([await statuses(1, {}, "/a"), await statuses(1, {}, "/b"), await statuses(1)].flat()).toEqual([
      200, 200, 429,
    ]);
  });

  test("adds to its Gateway's", async () => {
    await serve({ rateLimit: { requests: 100, per: "1s" } });
    await gateway.apply(policy("wide", "Gateway/edge", { rateLimit: daily }));
    expect(await statuses(3)).toEqual([200, 200, 429]);
  });

  test("leaves the host's other routes alone, and counts each policy by itself", async () => {
    const other = (name) => route(name).hosts("shop.test").match(`/${name}`).to("app");
    await serve({ rateLimit: daily });
    await gateway.apply(other("free"), other("own"), policy("own", "HTTPRoute/own", { rateLimit: daily }));
    expect(await statuses(3)).toEqual([200, 200, 429]);
    expect(await statuses(3, {}, "/free")).toEqual([200, 200, 200]);
    expect(await statuses(3, {}, "/own")).toEqual([200, 200, 429]);
  });
});

describe("concurrencyLimit", () => {
  const URL = "http://shop.test/";

  test.each(["Gateway/edge", "HTTPRoute/shop"])("on %s counts each address's open requests", async (target) => {
    const { reply, release } = holding();
    const { requests } = await gateway.backend("app", { reply });
    await serve({ concurrencyLimit: { requests: 2, except: ["127.0.0.3"] } }, target);
    const held = ["127.0.0.1", "127.0.0.3"].flatMap((address) =>
      [1, 2].map(() => gateway.get(`${URL}hold`, from(address))),
    );
    await eventually(() => expect(requests).toHaveLength(4));
    expect([await statuses(2, {}, "/a"), await statuses(1, { http2: true })].flat()).toEqual([429, 429, 429]);
    expect([await statuses(1, from("127.0.0.2")), await statuses(1, from("127.0.0.3"))].flat()).toEqual([200, 200]);

    // An edit of the table forgets nothing.
    await gateway.apply(route("other").hosts("shop.test").match("/other").to("app"));
    expect(await statuses(1)).toEqual([429]);
    release();
    await Promise.all(held);
    expect(await statuses(1)).toEqual([200]);
  });

  test("never refuses requests that follow each other, whatever their answers", async () => {
    await serve({ concurrencyLimit: { requests: 1 } });
    const agent = new Agent({ keepAlive: true });
    const replies = [{}, { status: 204 }, { chunks: 3 }, { body: "x".repeat(5000) }];
    for (const reply of replies)
      expect(await statuses(30, { agent, headers: replyWith(reply) })).toEqual(Array(30).fill(reply.status ?? 200));
    expect(await statuses(30, { agent, method: "HEAD" })).toEqual(Array(30).fill(200));
    agent.destroy();
  });

  test("counts a WebSocket until it closes, and a request until its client gives up", async () => {
    const { requests } = await gateway.backend("app", holding());
    await serve({ concurrencyLimit: { requests: 1, status: 503 } });
    const socket = await gateway.connect("ws://shop.test/");
    expect([(await socket.send("hello")).backend, ...(await statuses(1))]).toEqual(["app", 503]);
    socket.close();
    await eventually(async () => expect(await statuses(1)).toEqual([200]));

    const agent = new Agent();
    const abandoned = gateway.get(`${URL}hold`, { agent }).catch(() => "given up");
    await eventually(() => expect(requests.at(-1).path).toBe("/hold"));
    expect(await statuses(1)).toEqual([503]);
    agent.destroy();
    expect(await abandoned).toBe("given up");
    await eventually(async () => expect(await statuses(1)).toEqual([200]));
  });

  test("lets the guards after it run", async () => {
    await gateway.apply(apiKeys("keys", "ann:k1"));
    await serve({ concurrencyLimit: { requests: 1 }, apiKey: { secretName: "keys" } });
    expect([await statuses(3), await statuses(1, { headers: { "x-api-key": "k1" } })].flat()).toEqual([
      401, 401, 401, 200,
    ]);
  });
});

describe.each([
  ["with a length", {}],
  ["in chunks", { headers: { "transfer-encoding": "chunked" } }],
  ["over HTTP/2", { http2: true }],
])("bodyLimit %s", (_, how) => {
  const post = (size) => gateway.get("http://shop.test/", { method: "POST", body: "x".repeat(size), ...how });

  test("admits the limit and no byte more, and a route cannot raise its Gateway's", async () => {
    await serve({ bodyLimit: { maxSize: "1Mi" } });
    await gateway.apply(policy("wide", "Gateway/edge", { bodyLimit: { maxSize: "40Ki" } }));
    expect((await post(40_960)).echo.body).toHaveLength(40_960);
    expect(await post(40_961)).toHaveStatus(413);
  });
});

test("bodyLimit does not count a WebSocket's messages", async () => {
  await serve({ bodyLimit: { maxSize: 10 } });
  expect(await gateway.send("ws://shop.test/", "x".repeat(100))).toReach("app");
});

test("bodyLimit is not lifted by asking for a WebSocket that the backend does not give", async () => {
  let received = "";
  const plain = createServer((socket) => {
    socket.on("error", () => socket.destroy()).setEncoding("utf8");
    socket.once("data", () => setTimeout(() => socket.end("HTTP/1.1 200 OK\r\ncontent-length: 0\r\n\r\n"), 100));
    socket.on("data", (text) => (received += text));
  });
  await once(plain.listen(0, "127.0.0.1").unref(), "listening");
  await serve({ bodyLimit: { maxSize: 10 } });
  await gateway.apply(serviceOf("app", [plain.address()]));
  const body = "z".repeat(100);
  for (const headers of [{ upgrade: "websocket" }, { upgrade: "websocket", connection: "upgrade" }])
    await gateway.get("http://shop.test/", { method: "POST", headers, body });
  expect(received).toContain("upgrade: websocket");
  expect(received).not.toContain(body);
});
