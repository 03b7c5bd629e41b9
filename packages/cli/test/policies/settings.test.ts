import { once } from "node:events";
import { get as httpGet } from "node:http";
import { buffer } from "node:stream/consumers";
import { brotliDecompressSync, gunzipSync } from "node:zlib";
import { edge, replyWith, route, service } from "@fairlead/testing";
import { apiKeys, NOBODY, policy, withGateway } from "./policy.ts";

let gateway;
withGateway((started) => (gateway = started));

const get = (reply = {}, headers = {}, options = {}) =>
  gateway.get("http://shop.test/", { headers: { ...replyWith(reply), ...headers }, ...options });
const tries = async () => (await gateway.backend("app")).requests.splice(0).length;

describe.each(["Gateway/edge", "HTTPRoute/shop"])("on %s", (target) => {
  const serve = (spec) => gateway.apply(edge(), service("app"), route("shop").to("app"), policy("set", target, spec));

  test("cors answers preflights ahead of authentication, and marks its refusals", async () => {
    const cors = {
      allowOrigins: ["https://*.example.com"],
      allowMethods: ["PUT"],
      allowHeaders: ["x-api-key"],
      exposeHeaders: ["x-total"],
      allowCredentials: true,
      maxAge: 60,
    };
    await serve({ cors });
    await gateway.apply(apiKeys("keys", "ann:k"), policy("auth", "Gateway/edge", { apiKey: { secretName: "keys" } }));
    const origin = "https://app.example.com";
    const preflight = await get({}, { origin, "access-control-request-method": "PUT" }, { method: "OPTIONS" });
    expect(preflight.headers).toMatchObject({
      "access-control-allow-origin": origin,
      "access-control-allow-methods": "PUT",
      "access-control-allow-headers": "x-api-key",
      "access-control-allow-credentials": "true",
      "access-control-max-age": "60",
    });
    expect(await get({}, { origin })).toMatchObject({
      status: 401,
      headers: { "access-control-allow-origin": origin },
    });
    expect(await tries()).toBe(0);
    expect((await get({}, { origin, "x-api-key": "k" })).headers["access-control-expose-headers"]).toBe("x-total");
  });

  const page = "a page ".repeat(200);
  async function download(accepted, body = page, type = "text/html") {
    const reply = replyWith({ body, headers: { "content-type": type, "content-length": String(body.length) } });
    const headers = { host: "shop.test", "accept-encoding": accepted, ...reply };
    const [response] = await once(
      httpGet({ host: "127.0.0.1", port: gateway.port(80), headers, agent: false }),
      "response",
    );
    return { encoding: response.headers["content-encoding"], bytes: await buffer(response) };
  }

  test("compression uses what the client accepts", async () => {
    await serve({ compression: {} });
    expect(String(gunzipSync((await download("gzip")).bytes))).toBe(page);
    expect(String(brotliDecompressSync((await download("br")).bytes))).toBe(page);
    const { encoding, bytes } = await download("gzip, deflate, br, zstd");
    expect([encoding, bytes.readUInt32LE()]).toEqual(["zstd", 0xfd2fb528]);
    expect((await download("gzip, br")).encoding).toBe("br");
    expect(String((await download("identity")).bytes)).toBe(page);
    expect((await download("gzip", "short ".repeat(20))).encoding).toBeUndefined();
    expect((await download("gzip", page, "text/event-stream")).encoding).toBeUndefined();
  });

  test("compression has algorithms, a least size and types", async () => {
    await serve({ compression: { algorithms: ["gzip"], minSize: 50, contentTypes: ["text/csv"] } });
    expect((await download("zstd, br, gzip", "short ".repeat(20), "text/csv")).encoding).toBe("gzip");
    expect((await download("gzip")).encoding).toBeUndefined();
  });

  test("errorPages replace a backend's errors and the proxy's own", async () => {
    const body = "<h1>100% sorry, %REQ(x)%</h1>";
    const errorPages = [
      { codes: [403, 502], body },
      { codes: [404], body: "{}", contentType: "application/json" },
    ];
    await serve({ errorPages });
    const html = { "content-type": "text/html; charset=utf-8" };
    expect(await get({ status: 502 })).toMatchObject({ status: 502, body, headers: html });
    expect((await get({ status: 502 })).headers).not.toHaveProperty("retry-after");
    expect(await get({ status: 404 })).toMatchObject({ body: "{}", headers: { "content-type": "application/json" } });
    expect(await get({ status: 500, body: "own" })).toMatchObject({ body: "own" });
    await gateway.apply(policy("guard", "Gateway/edge", NOBODY));
    expect(await get()).toMatchObject({ status: 403, body, headers: html });
  });

  test("errorPages keep what a refusal tells the client, and work beside compression", async () => {
    const body = "Slow down. ".repeat(200);
    await serve({ errorPages: [{ codes: [429, 502], body }], compression: {}, rateLimit: { requests: 1, per: "24h" } });
    const reply = { status: 502, body: page, headers: { "content-type": "text/html" } };
    const { headers, body: text } = await get(reply, { "accept-encoding": "gzip" });
    expect(headers["content-encoding"] === "gzip").toBe(text !== body);
    expect(await get()).toMatchObject({
      status: 429,
      body,
      headers: { "retry-after": expect.stringMatching(/^\d+$/) },
    });
  });

  test.each(["request", "backendRequest", "idle"])("timeouts.%s ends a slow request", async (field) => {
    await serve({ timeouts: { [field]: "30ms" } });
    expect([408, 504]).toContain((await get({ delayMs: 2000 })).status);
  });

  test("retries repeat the failures that are named", async () => {
    await serve({ retries: { attempts: 2, codes: [502], on: ["reset"], backoff: "1ms" } });
    for (const [reply, expected] of [
      [{ status: 502 }, 3],
      [{ reset: true }, 3],
      [{ status: 503 }, 1],
    ]) {
      await get(reply);
      expect(await tries()).toBe(expected);
    }
  });

  test("faults abort or delay their share of requests", async () => {
    await serve({ faults: { abort: { status: 502, percent: 50 } } });
    const answers = await Promise.all(Array.from({ length: 40 }, () => get()));
    expect(new Set(answers.map(({ status }) => status))).toEqual(new Set([200, 502]));
    await serve({ faults: { delay: { duration: "1h" } } });
    await expect(get({}, {}, { timeoutMs: 200 })).rejects.toThrow("aborted");
    await serve({ faults: { delay: { duration: "1h", percent: 0 } } });
    expect(await get()).toReach("app");
  });
});

test("a route turns off what its Gateway sets, whose error page also serves unknown hosts", async () => {
  const wide = { compression: { minSize: 0 }, errorPages: [{ codes: [404], body: "Not here" }] };
  const own = { compression: { algorithms: [] }, errorPages: [] };
  await gateway.apply(edge(), service("app"), route("shop").to("app"));
  await gateway.apply(policy("wide", "Gateway/edge", wide), policy("own", "HTTPRoute/shop", own));
  const reply = { status: 404, body: "own", headers: { "content-type": "text/html" } };
  expect((await get(reply, { "accept-encoding": "gzip" })).body).toBe("own");
  expect(await gateway.get("http://unknown.test/")).toMatchObject({ status: 404, body: "Not here" });
});
