import {
  answers,
  certificate,
  distinct,
  expectOutcomes,
  gateway,
  get,
  outcome,
  redirect,
  sending,
  site,
  status,
  tls,
} from "../scenario.ts";

const regex = (path) => ({ path, pathType: "ImplementationSpecific" });
const main = () => site({}, { id: "main" });

async function onlyBetaTries() {
  expect(await get("/", sending({ "x-try": "beta-1" }))).toReach("b");
  expect(await get("/", sending({ "x-try": "always" }))).toReach("a");
}

export const ROUTING = [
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
];
