import { Client, createAuthority, freePort, replyWith, startBackend, underLoad } from "@fairlead/testing";

let backend;
afterEach(() => backend?.close());

const client = new Client(() => backend.port);

test.each([
  ["http", "1.1"],
  ["h2c", "2.0"],
])("a %s backend sees the request exactly as it was written", async (protocol, httpVersion) => {
  backend = await startBackend("shop", { protocol });
  const options = { method: "POST", body: "text", headers: { "x-a": "b" }, http2: protocol === "h2c" };
  const answer = await client.get("http://Shop.test:81/a/../%2f//b?c", options);
  expect(answer).toReach("shop");
  expect(answer).not.toReach("cart");
  expect(answer.echo).toMatchObject({
    host: "Shop.test:81",
    path: "/a/../%2f//b?c",
    httpVersion,
    body: "text",
    headers: { "x-a": "b" },
  });
});

test("a backend answers as it is asked to", async () => {
  backend = await startBackend("shop");
  const ask = (reply) => client.get("http://shop.test/", { headers: replyWith(reply) });
  expect(await ask({ status: 503 })).toHaveStatus(503);
  expect((await ask({ chunks: 3, delayMs: 1 })).body).toBe("0\n1\n2\n");
  await expect(ask({ reset: true })).rejects.toThrow("socket hang up");
});

test.each([
  ["ecdsa", "https", "http", true],
  ["rsa", "https", "http", false],
  ["ecdsa", "wss", "http", false],
  ["ecdsa", "tls", "tcp", false],
])("%s certificates verify both ways over %s", async (keyType, scheme, protocol, http2) => {
  const authority = await createAuthority("Test CA", { keyType });
  const certificate = await authority.issue(["shop.test", "127.0.0.1", "spiffe://test/shop"], { keyType });
  backend = await startBackend("shop", { protocol, tls: { ...certificate, clientCa: authority.cert } });
  const options = { ca: authority.cert, clientCertificate: await authority.issue("visitor"), http2 };
  const ask = (url) => (scheme === "https" ? client.get(url, options) : client.send(url, "hello", options));
  const answer = await ask(`${scheme}://shop.test`);
  expect(answer.echo.tls).toMatchObject({ sni: "shop.test", client: "visitor" });
  expect(answer.certificate.subject).toBe("CN=shop.test");
  await expect(ask(`${scheme}://other.test`)).rejects.toThrow("altnames");
});

test.each([
  ["tcp", "tcp"],
  ["udp", "udp"],
  ["ws", "http"],
])("a message comes back over %s", async (scheme, protocol) => {
  backend = await startBackend("shop", { protocol });
  expect((await client.send(`${scheme}://shop.test:1`, "ping")).echo).toMatchObject({ backend: "shop", body: "ping" });
});

test("load counts failed and misrouted requests", async () => {
  backend = await startBackend("shop");
  const load = (options) => underLoad(client, "http://shop.test/", { concurrency: 3, ...options }, async () => {});
  expect(await load({ backends: ["cart"] })).toMatchObject({ sent: 3, failed: 0, misrouted: 3 });
  expect(await load({ backends: ["shop"], headers: replyWith({ status: 500 }) })).toMatchObject({
    failed: 3,
    misrouted: 0,
  });
});

test("no port is given out twice", async () => {
  expect(new Set(await Promise.all(Array.from({ length: 200 }, freePort))).size).toBe(200);
});
