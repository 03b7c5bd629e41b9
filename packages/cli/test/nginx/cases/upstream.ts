import { once } from "node:events";
import { createServer } from "node:net";
import { eventually, holding, replyWith, service, serviceOf } from "@fairlead/testing";
import {
  answers,
  certificate,
  cookieOf,
  distinct,
  gateway,
  get,
  mutualTls,
  outcome,
  sending,
  site,
  status,
  tls,
} from "../scenario.ts";

const pods = async () => serviceOf("pods", await Promise.all(["p", "q", "r"].map((name) => gateway.backend(name))));

const BUSY = holding();

/** It takes connections, and never answers a TLS handshake. */
async function muteServer() {
  const server = createServer((socket) =>
    socket
      .on("close", () => server.close())
      .on("error", () => {})
      .resume(),
  );
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return server.address();
}

async function hashesBy(request) {
  const chosen = await Promise.all(Array.from({ length: 24 }, (_, key) => answers(3, ...request(`key-${key}`))));
  expect(distinct(chosen.map((backends) => distinct(backends).length))).toEqual([1]);
  expect(distinct(chosen.flat()).length).toBeGreaterThan(1);
}

async function sticksBy(cookie) {
  const first = await get();
  expect(first.headers["set-cookie"][0]).toMatch(cookie);
  expect(distinct(await answers(9, "/", cookieOf(first)))).toEqual([first.backend]);
}

export const UPSTREAM = [
  [
    { "proxy-read-timeout": "1", "proxy-send-timeout": "1" },
    async () => expect(await status()).toBe(504),
    { service: "silent" },
    () => [service("silent", { reply: () => new Promise(() => {}) })],
  ],
  [
    {
      "proxy-connect-timeout": "1",
      "proxy-read-timeout": "4",
      "proxy-next-upstream": "off",
      "backend-protocol": "HTTPS",
    },
    // The usual five seconds would let the other timer end it, with 504.
    async () => expect(await status()).toBe(503),
    { service: "mute" },
    () => [async () => serviceOf("mute", [await muteServer()])],
  ],
  [
    { "backend-protocol": "GRPC" },
    async () => expect((await get()).echo.httpVersion).toBe("2.0"),
    { service: "grpc" },
    () => [service("grpc", { protocol: "h2c", appProtocol: "unknown" })],
  ],
  [
    {
      "backend-protocol": "HTTPS",
      "proxy-ssl-secret": "default/client",
      "proxy-ssl-verify": "on",
      "proxy-ssl-name": "inner.test",
    },
    async () => expect((await get()).echo.tls).toMatchObject({ sni: "inner.test", client: "proxy" }),
    { service: "secure" },
    () => [mutualTls],
  ],
  [
    { "backend-protocol": "AUTO_HTTP", "proxy-ssl-secret": "client", "proxy-ssl-name": "inner.test" },
    async () => {
      expect((await gateway.get("https://shop.test/")).echo.tls).toMatchObject({ sni: "inner.test" });
      await gateway.apply(serviceOf("secure", [await gateway.backend("a")]));
      expect([await outcome("http://shop.test/"), await outcome("https://shop.test/")]).toEqual(["a", 503]);
    },
    { service: "secure", spec: tls("own", "shop.test") },
    () => [mutualTls, certificate("own")],
  ],
  [{ "upstream-vhost": "inner.test:8080" }, async () => expect((await get()).echo.host).toBe("inner.test:8080")],
  [
    { "proxy-next-upstream": "error timeout http_503", "proxy-next-upstream-tries": "4" },
    async () => {
      const { requests } = await gateway.backend("a");
      await get("/", sending(replyWith({ status: 503 })));
      await get("/", { method: "POST", ...sending(replyWith({ status: 503 })) });
      expect(requests.map(({ method }) => method)).toEqual(["GET", "GET", "GET", "GET", "POST"]);
    },
  ],
  [
    { "load-balance": "ewma" },
    async () => {
      const [busy, idle] = await Promise.all([gateway.backend("busy"), gateway.backend("idle")]);
      const held = Promise.all([1, 2, 3].map(() => get("/hold")));
      await eventually(() => expect(busy.requests).toHaveLength(3));
      await gateway.apply(serviceOf("busy", [busy, idle]));
      await answers(300);
      // Taking turns would give 150, and three quarters are expected.
      expect(idle.requests.length).toBeGreaterThan(180);
      BUSY.release();
      await held;
    },
    { service: "busy" },
    () => [service("busy", BUSY)],
  ],
  [
    { "service-upstream": "true" },
    async () => {
      const { port } = await gateway.backend("b");
      const [a, slice] = serviceOf("a", [await gateway.backend("a")], { port });
      const addressed = { ...a, spec: { ...a.spec, clusterIP: "127.0.0.1" } };
      await gateway.apply(addressed, slice, site({ "service-upstream": "true" }, { port }));
      expect(await get()).toReach("b");
    },
  ],
  [{ "upstream-hash-by": "$request_uri" }, () => hashesBy((key) => [`/${key}`]), { service: "pods" }, () => [pods]],
  [
    { "upstream-hash-by": "$http_x_user" },
    () => hashesBy((key) => ["/", sending({ "x-user": key })]),
    { service: "pods" },
    () => [pods],
  ],
  [
    {
      affinity: "cookie",
      "session-cookie-name": "route",
      "session-cookie-path": "/x",
      "session-cookie-max-age": "172800",
      "session-cookie-domain": "shop.test",
      "session-cookie-samesite": "lax",
      "session-cookie-secure": "true",
    },
    () => sticksBy(/^route=.*Max-Age=172800; Path=\/x; Domain=shop.test; SameSite=Lax; Secure/),
    { service: "pods" },
    () => [pods],
  ],
  [
    { affinity: "cookie", "affinity-mode": "persistent", "session-cookie-expires": "60" },
    () => sticksBy(/^INGRESSCOOKIE=.*Max-Age=60/),
    { service: "pods" },
    () => [pods],
  ],
  [
    {
      "configuration-snippet": `# For browsers; "really"
        more_set_headers "X-Frame-Options: DENY" 'Content-Security-Policy: a; b';
        proxy_hide_header X-Inner;
        proxy_set_header X-Team shop;
        proxy_set_header Upgrade $http_upgrade;
        proxy_set_header X-Real-IP $remote_addr;`,
      "server-snippet": "add_header X-Robots-Tag noindex always;",
    },
    async () => {
      const { headers, echo } = await get("/", sending(replyWith({ headers: { "x-inner": "1" } })));
      expect(headers).toMatchObject({
        "x-frame-options": "DENY",
        "content-security-policy": "a; b",
        "x-robots-tag": "noindex",
      });
      expect(headers["x-inner"]).toBeUndefined();
      expect(echo.headers).toMatchObject({ "x-team": "shop", "x-real-ip": "127.0.0.1" });
    },
  ],
];
