import { createAuthority, object, replyWith, service, serviceOf } from "@fairlead/testing";
import { NGINX_ANNOTATIONS } from "@fairlead/translate";
import { HASHES, PASSWORD } from "../auth/hashes.ts";
import {
  answers,
  certificate,
  classWith,
  nginx,
  distinct,
  expectOutcomes,
  gateway,
  get,
  outcome,
  reasons,
  site,
  tls,
  useGateway,
} from "./scenario.ts";

useGateway();
beforeEach(() => gateway.apply(service("a"), service("b")));

const status = async (path, options) => (await get(path, options)).status;
const redirect = async (url) => {
  const { status, headers } = await gateway.get(url.startsWith("/") ? `http://shop.test${url}` : url);
  return `${status} ${headers.location}`;
};
const sending = (headers) => ({ headers });
const signedIn = sending({ authorization: `Basic ${btoa(`ann:${PASSWORD}`)}` });
const pods = async () => serviceOf("pods", await Promise.all(["p", "q", "r"].map((name) => gateway.backend(name))));
const cookieOf = ({ headers }) =>
  sending({ cookie: headers["set-cookie"].map((line) => line.split(";")[0]).join("; ") });
const regex = (path) => ({ path, pathType: "ImplementationSpecific" });
const main = () => site({}, { id: "main" });
const preflight = (origin) => ({ method: "OPTIONS", headers: { origin, "access-control-request-method": "PUT" } });

/** As oauth2-proxy: 202 and who it is for a session, else 401. */
const oauth2Proxy = () =>
  service("auth", {
    reply: ({ headers }) =>
      headers.cookie === "session=ok" ? { status: 202, headers: { "x-user": "ann" } } : { status: 401 },
  });
const AUTH_URL = "http://auth.default.svc.cluster.local/oauth2/auth";
const asked = async () => (await gateway.backend("auth")).requests.at(-1);

const authority = createAuthority();
async function mutualTls() {
  const ca = await authority;
  const { cert, key } = await ca.issue("proxy");
  return [
    ...(await service("secure", { tls: { ...(await ca.issue("inner.test")), clientCa: ca.cert } })(gateway)),
    object("Secret", "client", { stringData: { "ca.crt": ca.cert, "tls.crt": cert, "tls.key": key } }),
  ];
}

const withDefaultCertificate = () => [
  certificate("any"),
  ...classWith({ defaultCertificate: { namespace: "default", name: "any" } }),
  site({}, { id: "other", host: "other.test", service: "b" }),
];

async function onlyBetaTries() {
  expect(await get("/", sending({ "x-try": "beta-1" }))).toReach("b");
  expect(await get("/", sending({ "x-try": "always" }))).toReach("a");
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

/** The annotations, what must then hold, the Ingress's rule, and other objects. */
const CASES = [
  [
    { "rewrite-target": "/$2", "x-forwarded-prefix": "/api" },
    async () => {
      expect((await get("/API/users?q=1")).echo).toMatchObject({
        path: "/users?q=1",
        headers: { "x-forwarded-prefix": "/api" },
      });
      expect((await get("/api")).echo.path).toBe("/");
      expect(await status("/apis")).toBe(404);
    },
    regex("/api(/|$)(.*)"),
  ],
  [{ "rewrite-target": "/" }, async () => expect((await get("/app/deep?q")).echo.path).toBe("/?q"), { path: "/app" }],
  [{ "rewrite-target": "/", "use-regex": "false" }, async () => expect((await get("/deep")).echo.path).toBe("/deep")],
  [
    { "rewrite-target": "https://new.test/$1" },
    async () => expect(await redirect("/old/x?q")).toBe("302 https://new.test/x?q"),
    regex("/old/(.*)"),
  ],
  [
    { "use-regex": "true" },
    () => expectOutcomes({ "shop.test/uuid": "a", "shop.test/a1": 404, "shop.test/uuid/longer/path": "b" }),
    regex("/[A-Z]{3}"),
    () => [site({}, { id: "other", path: "/uuid/longer", service: "b" })],
  ],
  [
    { "app-root": "/app" },
    async () => expect([await redirect("/?q"), await status("/x")]).toEqual(["302 http://shop.test/app", 200]),
  ],
  [
    { "ssl-redirect": "true" },
    async () => {
      expect(await status("/x")).toBe(200);
      await gateway.apply(certificate("own"), site({}, { id: "neighbour", path: "/n", spec: tls("own", "shop.test") }));
      expect(await redirect("/x?q")).toBe("308 https://shop.test/x?q");
      await expectOutcomes({
        "https://shop.test/x": "a",
        "shop.test/n": "a",
        "shop.test/.well-known/acme-challenge/t": "a",
      });
    },
  ],
  [{ "force-ssl-redirect": "true" }, async () => expect(await redirect("/x")).toBe("308 https://shop.test/x")],
  [
    { "permanent-redirect": "https://new.test" },
    async () => expect(await redirect("/x?q")).toBe("301 https://new.test/"),
  ],
  [
    { "permanent-redirect": "https://new.test$request_uri", "permanent-redirect-code": "308" },
    async () => expect(await redirect("/x?q")).toBe("308 https://new.test/x?q"),
  ],
  [
    { "temporal-redirect": "/down?why=work", "temporal-redirect-code": "307" },
    async () => expect(await redirect("/x?q")).toBe("307 http://shop.test/down?why=work"),
  ],
  [
    { "server-alias": "alias.test, real.test" },
    () => expectOutcomes({ "alias.test/": "a", "alias.test/admin": 403, "real.test/": "b" }),
    {},
    () => [
      site({ "denylist-source-range": "127.0.0.1" }, { id: "admin", path: "/admin" }),
      site({}, { id: "real", host: "real.test", service: "b" }),
    ],
  ],
  [
    { "from-to-www-redirect": "true" },
    async () => {
      expect(await redirect("https://www.shop.test/x")).toBe("308 https://shop.test/x");
      await gateway.apply(site({}, { id: "www", host: "www.shop.test", service: "b" }));
      expect(await outcome("www.shop.test/x")).toBe("b");
    },
    { spec: tls("own", "shop.test", "www.shop.test") },
    () => [certificate("own")],
  ],

  [
    { canary: "true", "canary-weight": "500", "canary-weight-total": "1000" },
    async () => expect(distinct(await answers(40))).toEqual(["a", "b"]),
    { service: "b" },
    () => [main()],
  ],
  [
    { canary: "true", "canary-weight": "100", "canary-by-header": "X-Try", "canary-by-cookie": "try" },
    async () => {
      const to = (headers) => outcome("shop.test/", { headers });
      expect(await to({ "x-try": "never", cookie: "try=always" })).toBe("a");
      expect(await to({ "x-try": "always", cookie: "try=never" })).toBe("b");
      expect(await to({ "x-try": "maybe", cookie: "a=b; try=never" })).toBe("a");
      expect(await to({ cookie: "retry=never" })).toBe("b");
    },
    { service: "b" },
    () => [main()],
  ],
  [
    { canary: "true", "canary-by-header": "X-Try", "canary-by-header-value": "beta-1" },
    onlyBetaTries,
    { service: "b" },
    () => [main()],
  ],
  [
    { canary: "true", "canary-by-header": "X-Try", "canary-by-header-pattern": "^beta" },
    onlyBetaTries,
    { service: "b" },
    () => [main()],
  ],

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

  [
    { "proxy-read-timeout": "1", "proxy-send-timeout": "1" },
    async () => expect(await status()).toBe(504),
    { service: "silent" },
    () => [service("silent", { reply: () => new Promise(() => {}) })],
  ],
  [
    { "proxy-connect-timeout": "17" },
    async () => {
      expect(JSON.stringify(await gateway.configDump())).toContain('"connect_timeout":"17s"');
      expect(await get()).toReach("a");
    },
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
    {
      "auth-tls-secret": "default/client",
      "auth-tls-verify-client": "on",
      "auth-tls-pass-certificate-to-upstream": "true",
    },
    async () => {
      const clientCertificate = await (await authority).issue("ann");
      const { headers } = (await gateway.get("https://shop.test/", { clientCertificate })).echo;
      expect(headers).toMatchObject({
        "ssl-client-verify": "SUCCESS",
        "ssl-client-subject-dn": "CN=ann",
        "ssl-client-issuer-dn": "CN=Test CA",
      });
      expect(decodeURIComponent(headers["ssl-client-cert"])).toBe(clientCertificate.cert);
      const stranger = await (await createAuthority()).issue("ann");
      for (const url of ["https://shop.test/", "https://shop.test/neighbour"])
        for (const options of [{}, { clientCertificate: stranger }])
          await expect(gateway.get(url, options)).rejects.toThrow(/alert|ECONNRESET|EPIPE|hang up/);
      expect(await gateway.get("https://shop.test/", { sni: "other.test" })).toHaveStatus(421);
      expect(await redirect("/.well-known/acme-challenge/x")).toBe(
        "308 https://shop.test/.well-known/acme-challenge/x",
      );
      expect(await outcome("https://other.test/")).toBe("b");
    },
    {},
    () => [mutualTls, ...withDefaultCertificate(), site({}, { id: "neighbour", path: "/neighbour" })],
  ],
  [
    { "ssl-passthrough": "true" },
    async () => {
      const clientCertificate = await (await authority).issue("ann");
      expect((await gateway.get("https://shop.test/", { clientCertificate })).echo.tls).toMatchObject({
        sni: "shop.test",
        client: "ann",
      });
      expect(await gateway.get("https://shop.test/", { sni: "other.test" })).toHaveStatus(421);
      expect(await redirect("/x")).toBe("308 https://shop.test/x");
    },
    { service: "secure" },
    () => [mutualTls, ...withDefaultCertificate()],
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
      expect(JSON.stringify(await gateway.configDump())).toContain("least_request");
      expect(distinct(await answers(30)).length).toBeGreaterThan(1);
    },
    { service: "pods" },
    () => [pods],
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

test.each(CASES.map((row) => [Object.keys(row[0]).join(", "), row]))(
  "%s",
  async (_, [annotations, holds, rule, others]) => {
    await gateway.apply(site(annotations, rule), ...(others?.() ?? []));
    expect(reasons()).toEqual([]);
    await holds();
  },
);

test("every honoured annotation has a case", () => {
  const tested = new Set(CASES.flatMap(([annotations]) => Object.keys(annotations)));
  const untested = [...NGINX_ANNOTATIONS].filter(([name, entry]) => entry.class === "honoured" && !tested.has(name));
  expect(untested.map(([name]) => name)).toEqual([]);
});

test("auth-url asks each rule's own host for $host, and closes a wildcard's", async () => {
  const { port } = await gateway.backend("auth", { reply: () => ({ status: 403 }) });
  const annotations = { "auth-url": `http://$host:${port}/oauth2/auth` };
  await gateway.apply(site(annotations, { host: "localhost" }), site(annotations, { id: "wide", host: "*.shop.test" }));
  await expectOutcomes({ "localhost/": 403, "a.shop.test/": 503 });
});

test("a client with affinity stays on its side of a canary", async () => {
  await gateway.apply(
    site({ affinity: "cookie" }),
    site({ canary: "true", "canary-weight": "50" }, { id: "next", service: "b" }),
  );
  const first = await get();
  expect(distinct(await answers(20, "/", cookieOf(first)))).toEqual([first.backend]);
});
