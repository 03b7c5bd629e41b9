// What holds for every guard: it refuses, however the request is spelt, and refuses all when it is broken.
import { createAuthority, edge, listener, regex, route, service, tlsSecret } from "@fairlead/testing";
import { LARGE_HOST } from "@fairlead/translate";
import { apiKeys, NOBODY, policy, policyProblems, withGateway } from "./policy.ts";

let gateway;
withGateway((started) => (gateway = started));

const status = async (url, options?) => (await gateway.get(url, { method: "POST", body: "12345", ...options })).status;
const apps = [service("admin"), service("public"), service("auth", { reply: () => ({ status: 403 }) })];
const admin = route("admin").hosts("shop.test").match("/admin").to("admin");
const open = route("open").hosts().to("public");
const keys = apiKeys("keys", "ann:s3cr3t-of-ann");
const GUARDS = [
  { name: "ipAccess", refusal: 403, spec: NOBODY, broken: { ipAccess: { deny: ["10.0.0.0/33"] } } },
  {
    name: "apiKey",
    refusal: 401,
    spec: { apiKey: { secretName: "keys" } },
    broken: { apiKey: { secretName: "gone" } },
  },
  { name: "bodyLimit", refusal: 413, spec: { bodyLimit: { maxSize: 4 } }, broken: { bodyLimit: { maxSize: 0 } } },
  {
    name: "externalAuth by backendRef",
    refusal: 403,
    spec: { externalAuth: { backendRef: { name: "auth", port: 80 } } },
    broken: { externalAuth: { backendRef: { name: "gone", port: 80 } } },
  },
  {
    name: "externalAuth by url",
    refusal: 403,
    spec: { externalAuth: { url: "http://auth.default.svc/check" } },
    broken: { externalAuth: { url: "http://gone.default.svc/check" } },
  },
  {
    name: "rateLimit",
    refusal: 429,
    spec: { rateLimit: { requests: 1, per: "24h" } },
    broken: { rateLimit: { requests: 1, per: "1ms" } },
  },
];

const SPELLINGS = ["/admin", "/admin/", "//admin", "/x/../admin", "/./admin/x", "/%61dmin", "/admin;x", "/admin?a=b"];
const DISGUISES = ["/admin%2Fx", "/x/..;/admin", "/x/..%2Fadmin", "/x/%2e%2e%2fadmin"];

/** The second answer, as a rate limit lets one request pass. */
const secondStatus = async (url, options?) => (await status(url, options)) && status(url, options);

async function expectClosed(refusal) {
  for (const host of ["shop.test", "SHOP.test", "shop.test.", "Shop.Test:80"])
    expect([host, await secondStatus(`http://${host}/admin`)]).toEqual([host, refusal]);
  for (const path of SPELLINGS) expect([path, await status(`http://shop.test${path}`)]).toEqual([path, refusal]);
  for (const path of DISGUISES) expect([400, refusal]).toContain(await secondStatus(`http://shop.test${path}`));
  expect(await status("http://shop.test/admin", { http2: true })).toBe(refusal);
}

describe.each(GUARDS)("$name", ({ spec, broken, refusal }) => {
  test("on a route, refuses every spelling, and when broken neither opens nor falls through", async () => {
    await gateway.apply(edge(), apps, keys, admin, open, policy("guard", "HTTPRoute/admin", spec));
    await expectClosed(refusal);
    expect(await gateway.get("http://shop.test/")).toReach("public");

    const guard = policy("guard", "HTTPRoute/admin", broken);
    await gateway.apply(guard);
    await expectClosed(500);
    expect(await gateway.get("http://shop.test/")).toReach("public");
    expect(gateway.condition(guard, "Accepted")).toMatchObject({ status: "False", reason: "Invalid" });
    expect(policyProblems(gateway)).toHaveLength(1);
  });

  test("holds for a request that falls through to a route for any host", async () => {
    const urls = ["http://shop.test/other", "http://SHOP.test/other", "http://unknown.test/"];
    await gateway.apply(edge(), apps, keys, admin, open);
    for (const target of ["HTTPRoute/open", "Gateway/edge"]) {
      await gateway.apply(policy("guard", target, spec));
      for (const url of urls) expect(await secondStatus(url)).toBe(refusal);
      await gateway.apply(policy("guard", target, broken));
      for (const url of urls) expect(await status(url)).toBe(500);
    }
  });

  test("on a Gateway, holds over HTTP and HTTPS", async () => {
    const certificate = tlsSecret("tls", await (await createAuthority()).issue("shop.test"));
    const secure = listener("https", "HTTPS", 443, { hostname: "shop.test", secret: "tls" });
    const both = edge(listener("http", "HTTP", 80), secure);
    await gateway.apply(both, certificate, apps, keys, admin, policy("guard", "Gateway/edge", spec));
    await expectClosed(refusal);
    expect(await secondStatus("https://SHOP.test/admin", { http2: true })).toBe(refusal);
  });

  test("lets exempt paths pass, broken or not, and no other that looks like one", async () => {
    const exemptPaths = ["/healthz", "/.well-known/acme-challenge/"];
    await gateway.apply(edge(), apps, keys, open);
    for (const [own, expected] of [
      [spec, refusal],
      [broken, 500],
    ]) {
      await gateway.apply(policy("guard", "Gateway/edge", { ...own, exemptPaths }));
      for (const path of ["/healthz", "/healthz?full=1", "/.well-known/acme-challenge/a-B_9"])
        expect(await secondStatus(`http://shop.test${path}`)).toBe(200);
      for (const path of [
        "/healthz/",
        "/healthzz",
        "/HEALTHZ",
        "/healthz;x",
        "/healthz/../admin",
        "/healthz%2F..%2Fadmin",
        "/admin?/healthz",
        "/admin/healthz",
        "/xwell-known/acme-challenge/a",
        "/.well-known/acme-challenge/../../admin",
        "/.well-known/acme-challenge/%2e%2e/%2e%2e/admin",
        "/.well-known/acme-challenge/..%2F..%2Fadmin",
        "/.well-known/acme-challenge/..;/..;/admin",
        "/.well-known/acme-challenge/..\\..\\admin",
      ])
        expect([path, await secondStatus(`http://shop.test${path}`)]).toEqual([path, expected]);
    }
  });
});

test("every guard holds on a host that is split by path", async () => {
  const many = Array.from({ length: LARGE_HOST / 20 + 1 }, (_, n) =>
    route(`many-${n}`)
      .hosts("shop.test")
      .match(...Array.from({ length: 20 }, (_, m) => `/p${n}-${m}`))
      .to("public"),
  );
  await gateway.apply(edge(), apps, keys, admin, many);
  expect([...gateway.pipeline.resources.entries()].some(([key]) => key.includes("paths/"))).toBe(true);
  for (const { spec, refusal } of GUARDS) {
    await gateway.apply(policy("guard", "HTTPRoute/admin", spec));
    await expectClosed(refusal);
    expect(await gateway.get("http://shop.test/p3-4")).toReach("public");
    await gateway.apply(policy("guard", "Gateway/edge", spec));
    expect(await secondStatus("http://SHOP.test/p3-4")).toBe(refusal);
  }
  await gateway.apply(policy("guard", "Gateway/edge", GUARDS[1].broken));
  await expectClosed(500);
});

test("guards that share a slot all run, and so do those behind one that waits", async () => {
  const lenient = service("lenient", { reply: () => ({ delayMs: 5 }) });
  const all = (besides) => ({
    ipAccess: { allow: ["127.0.0.0/8"] },
    bodyLimit: { maxSize: 10 },
    apiKey: { secretName: "keys" },
    externalAuth: { backendRef: { name: "lenient", port: 80 } },
    rateLimit: { requests: 2, per: "24h", header: "x-team" },
    ...besides,
  });
  const as = (team, options?) =>
    status("http://shop.test/admin", { headers: { "x-api-key": "s3cr3t-of-ann", "x-team": team }, ...options });
  await gateway.apply(edge(), apps, lenient, keys, admin);
  for (const target of ["Gateway/edge", "HTTPRoute/admin"]) {
    await gateway.apply(policy("guard", target, all({})));
    expect([await as("a"), await as("a"), await as("a")]).toEqual([200, 200, 429]);
    expect(await status("http://shop.test/admin")).toBe(401);
    expect(await as("b", { body: "x".repeat(11) })).toBe(413);
    expect(await as("c", { body: "x".repeat(11), http2: true })).toBe(413);
    await gateway.apply(policy("guard", target, all(GUARDS[4].spec)));
    expect(await as("d")).toBe(403);
  }
  await gateway.apply(policy("wide", "Gateway/edge", { externalAuth: { url: "http://lenient.default.svc/" } }));
  expect(await as("e")).toBe(403);
});

test("a second way to authenticate of one kind closes the target, and says why", async () => {
  const second = policy("second", "HTTPRoute/admin", GUARDS[1].spec);
  await gateway.apply(edge(), apps, keys, admin, open, policy("first", "HTTPRoute/admin", GUARDS[1].spec), second);
  expect(await status("http://shop.test/admin", { headers: { "x-api-key": "s3cr3t-of-ann" } })).toBe(500);
  expect(await gateway.get("http://shop.test/")).toReach("public");
  expect(gateway.condition(second, "Accepted")).toMatchObject({ status: "False", reason: "Conflicted" });
});

describe("a guarded rule whose regex is not valid", () => {
  const byHeader = { path: { value: "/admin" }, headers: [{ type: "RegularExpression", name: "x-a", value: "(?=b)" }] };

  test.each([
    [regex("/admin/(?!public).*"), ["/admin/x", "/admin/public"], ["/", "/about"]],
    [regex("^/admins?(?!x)"), ["/admin", "/admins"], ["/about"]],
    [regex("/a(x|y)(?!z)|/b"), ["/ax", "/b"], []],
    [byHeader, ["/admin/x"], ["/about"]],
  ])("%j refuses all that it might have matched", async (match, refused, served) => {
    const rules = [
      edge(),
      service("app"),
      route("open").hosts("shop.test").to("app"),
      route("shop").match(match).to("app"),
    ];
    const statuses = (paths) =>
      Promise.all(paths.map(async (path) => (await gateway.get(`http://shop.test${path}`)).status));
    await gateway.apply(rules);
    expect(await statuses(refused)).toEqual(refused.map(() => 200));
    await gateway.apply(policy("guard", "HTTPRoute/shop", NOBODY));
    expect([await statuses(refused), await statuses(served)]).toEqual([refused.map(() => 500), served.map(() => 200)]);
    expect(gateway.problems()).toMatchObject([{ message: expect.stringContaining("gets 500") }]);
  });
});
