import { eventually, holding, object, service } from "@fairlead/testing";
import { HASHES, PASSWORD } from "../../auth/hashes.ts";
import {
  answers,
  classWith,
  distinct,
  expectOutcomes,
  gateway,
  get,
  nginx,
  redirect,
  sending,
  site,
  status,
} from "../scenario.ts";

const signedIn = sending({ authorization: `Basic ${btoa(`ann:${PASSWORD}`)}` });
const preflight = (origin) => ({ method: "OPTIONS", headers: { origin, "access-control-request-method": "PUT" } });

/** As oauth2-proxy: 202 and who it is for a session, else 401. */
const oauth2Proxy = () =>
  service("auth", {
    reply: ({ headers }) =>
      headers.cookie === "session=ok" ? { status: 202, headers: { "x-user": "ann" } } : { status: 401 },
  });
const SLOW = holding();
const AUTH_URL = "http://auth.default.svc.cluster.local/oauth2/auth";
const asked = async () => (await gateway.backend("auth")).requests.at(-1);

export const ACCESS = [
  [{ "whitelist-source-range": "10.0.0.0/8, 192.0.2.1" }, async () => expect(await status()).toBe(403)],
  [{ "allowlist-source-range": "10.0.0.0/8,127.0.0.1/32" }, async () => expect(await status()).toBe(200)],
  [
    { "allowlist-source-range": "127.0.0.0/8", "denylist-source-range": "127.0.0.1" },
    async () => expect(await status()).toBe(403),
  ],
  [
    { "proxy-body-size": "1K" },
    async () => {
      const post = (bytes) => status("/", { method: "POST", body: "x".repeat(bytes) });
      expect([await post(1024), await post(1025)]).toEqual([200, 413]);
    },
  ],
  [
    { "limit-rpm": "1", "limit-burst-multiplier": "2" },
    async () => expect(await answers(4)).toEqual(["a", "a", "a", 503]),
  ],
  [
    { "limit-rps": "1", "limit-rpm": "1000" },
    async () => expect(distinct(await Promise.all(Array.from({ length: 60 }, () => status())))).toEqual([200, 503]),
  ],
  [
    { "limit-rpm": "1", "limit-whitelist": "127.0.0.0/8" },
    async () => expect(distinct(await answers(8))).toEqual(["a"]),
  ],
  [
    { "limit-rpm": "1", "limit-allowlist": "127.0.0.0/8" },
    async () => expect(distinct(await answers(8))).toEqual(["a"]),
  ],
  [
    { "limit-connections": "1" },
    async () => {
      const { requests } = await gateway.backend("slow");
      const held = status("/hold");
      await eventually(() => expect(requests).toHaveLength(1));
      expect(await status()).toBe(503);
      SLOW.release();
      expect([await held, await status()]).toEqual([200, 200]);
    },
    { service: "slow" },
    () => [service("slow", SLOW)],
  ],
  [
    { "auth-type": "basic", "auth-secret": "default/users", "auth-realm": "Staff only" },
    async () => {
      expect((await get()).headers["www-authenticate"]).toContain("Staff only");
      expect((await get("/", signedIn)).echo.headers.authorization).toBeUndefined();
      expect(await status("/.well-known/acme-challenge/x")).toBe(401);
    },
    {},
    () => [object("Secret", "users", { stringData: { auth: `ann:${HASHES["SHA-1"]}` } })],
  ],
  [
    { "auth-type": "basic", "auth-secret": "users", "auth-secret-type": "auth-map" },
    async () => expect([await status(), await status("/", signedIn)]).toEqual([401, 200]),
    {},
    () => [object("Secret", "users", { stringData: { ann: HASHES["SHA-1"] } })],
  ],
  [
    {
      "auth-url": AUTH_URL,
      "auth-signin": "https://$host/oauth2/start?rd=$escaped_request_uri",
      "auth-response-headers": "X-User,X-Groups",
    },
    async () => {
      expect(await redirect("/a?b=c")).toBe("302 https://shop.test/oauth2/start?rd=%2Fa%3Fb%3Dc");
      const { echo } = await get("/a", sending({ cookie: "session=ok", "x-groups": "forged", "x-token": "t" }));
      expect([echo.headers["x-user"], echo.headers["x-groups"]]).toEqual(["ann", undefined]);
      expect(await asked()).toMatchObject({
        path: "/oauth2/auth",
        headers: { "x-original-url": "http://shop.test/a", "x-token": "t" },
      });
    },
    {},
    () => [oauth2Proxy()],
  ],
  [
    {
      "auth-url": AUTH_URL,
      "auth-signin": "https://login.test/",
      "auth-signin-redirect-param": "next",
      "auth-method": "POST",
      "auth-request-redirect": "/home",
      "auth-snippet": "proxy_set_header X-Site $http_host;",
    },
    async () => {
      expect(await redirect("/a")).toBe("302 https://login.test/?next=http://shop.test%2Fa");
      expect(await asked()).toMatchObject({
        method: "POST",
        headers: { "x-auth-request-redirect": "/home", "x-site": "shop.test" },
      });
    },
    {},
    () => [oauth2Proxy()],
  ],
  [
    { "enable-global-auth": "false" },
    () => expectOutcomes({ "shop.test/": "a", "shop.test/other": 401 }),
    {},
    () => [
      oauth2Proxy(),
      ...classWith({ defaultAnnotations: nginx({ "auth-url": AUTH_URL }).annotations }),
      site({}, { id: "other", path: "/other" }),
    ],
  ],
  [
    { "enable-cors": "true" },
    async () => {
      const { headers, backend } = await get("/", preflight("https://any.test"));
      expect(headers).toMatchObject({
        "access-control-allow-origin": "https://any.test",
        "access-control-max-age": "1728000",
      });
      expect([backend, headers["access-control-allow-credentials"]]).toEqual([undefined, undefined]);
    },
  ],
  [
    {
      "enable-cors": "true",
      "cors-allow-origin": "https://*.app.test, capacitor://localhost",
      "cors-allow-methods": "PUT, GET",
      "cors-allow-headers": "X-One",
      "cors-expose-headers": "X-Two",
      "cors-allow-credentials": "true",
      "cors-max-age": "60",
    },
    async () => {
      expect((await get("/", preflight("https://a.app.test"))).headers).toMatchObject({
        "access-control-allow-methods": "PUT, GET",
        "access-control-allow-headers": "X-One",
        "access-control-allow-credentials": "true",
        "access-control-max-age": "60",
      });
      expect(
        (await get("/", sending({ origin: "capacitor://localhost" }))).headers["access-control-expose-headers"],
      ).toBe("X-Two");
      expect(
        (await get("/", preflight("https://a.b.app.test"))).headers["access-control-allow-origin"],
      ).toBeUndefined();
    },
  ],
];
