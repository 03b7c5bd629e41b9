import { createAuthority, object, service } from "@fairlead/testing";
import { fallback, tls, expectOutcomes, gateway, get, outcome, reasons, site, useGateway } from "./scenario.ts";

useGateway();
beforeEach(() => gateway.apply(service("a"), service("b"), service("other/b"), site({}, { id: "open", service: "b" })));

const admin = (annotations, rule = {}) => site(annotations, { path: "/admin", ...rule });
const DENIED = { "denylist-source-range": "127.0.0.1" };

test.each([
  ["configuration-snippet", "deny all;"],
  ["configuration-snippet", 'more_set_headers "A: b"; if ($a) { return 403; }'],
  ["configuration-snippet", 'more_set_headers "A: #"; deny all;'],
  ["configuration-snippet", "proxy_set_header X-User $remote_user;"],
  ["configuration-snippet", "more_clear_input_headers X-Auth-*;"],
  ["enable-modsecurity", "true"],
  ["auth-type", "digest"],
  ["auth-type", "basic"],
  ["whitelist-source-range", "10.0.0.0/33"],
  ["whitelist-source-range", ""],
  ["auth-url", "http://auth.test/$cookie_a"],
  ["backend-protocol", "FCGI"],
])("%s: %s answers 503 and says why, until its loss is accepted", async (name, value) => {
  await gateway.apply(admin({ [name]: value }));
  await expectOutcomes({ "shop.test/admin": 503, "shop.test/admin%2Fx": 400, "shop.test/": "b" });
  expect(gateway.problems()).toMatchObject([{ severity: "error", message: expect.stringContaining(name) }]);
  await gateway.apply(admin({ [name]: value, "fairlead.dev/ignore-annotations": name }));
  expect([await outcome("shop.test/admin"), reasons()]).toEqual(["a", []]);
});

test.each([
  [{ "proxy-buffer-size": "16k", "enable-modsecurity": "false" }, []],
  [{ "limit-rate": "10", unheard: "of" }, ["shop UnsupportedAnnotation", "shop UnsupportedAnnotation"]],
  [{ "proxy-read-timeout": "60s" }, ["shop InvalidAnnotation"]],
])("%j guards nothing, so the path is served", async (annotations, expected) => {
  await gateway.apply(admin(annotations));
  expect([await outcome("shop.test/admin"), reasons()]).toEqual(["a", expected]);
});

test("a guard that works cannot be ignored", async () => {
  await gateway.apply(admin({ ...DENIED, "fairlead.dev/ignore-annotations": "denylist-source-range" }));
  expect(await outcome("shop.test/admin")).toBe(403);
});

test.each(["missing", "other/users"])("auth-secret %s answers 503", async (secret) => {
  await gateway.apply(admin({ "auth-type": "basic", "auth-secret": secret }));
  expect([await outcome("shop.test/admin"), reasons().length]).toEqual([503, 1]);
});

test("a server-snippet closes its namespace's other paths of the host, and no other host", async () => {
  await gateway.apply(admin({ "server-snippet": "deny all;" }), site({}, { id: "far", host: "far.test" }));
  await expectOutcomes({ "shop.test/admin": 503, "shop.test/": 503, "far.test/": "a" });
});

test("a guarded pattern that RE2 lacks does not fall to an open path", async () => {
  await gateway.apply(
    admin({ ...DENIED, "use-regex": "true" }, { path: "/admin/(?!public).*", pathType: "ImplementationSpecific" }),
  );
  await expectOutcomes({ "shop.test/admin/x": 503, "shop.test/": "b" });
  expect(reasons()).toEqual(["shop UnsupportedValue"]);
});

test("a limit keeps nobody out, so a pattern that RE2 lacks closes nothing for it", async () => {
  await gateway.apply(
    admin({ "limit-rps": "5", "use-regex": "true" }, { path: "/(?!api).*", pathType: "ImplementationSpecific" }),
  );
  await expectOutcomes({ "shop.test/api": "b" });
});

test("ssl-passthrough voids an allow list, and says so", async () => {
  await gateway.apply(admin({ ...DENIED, "ssl-passthrough": "true", "backend-protocol": "HTTPS" }));
  expect(gateway.problems()).toMatchObject([
    { severity: "warning", message: expect.stringContaining("denylist-source-range keeps nobody out") },
  ]);
});

test("a guarded pattern is not got round by an escaped slash", async () => {
  await gateway.apply(
    admin({ ...DENIED, "use-regex": "true" }, { path: "/a/b(/|$)(.*)", pathType: "ImplementationSpecific" }),
  );
  await expectOutcomes({ "shop.test/a/b": 403, "shop.test/a%2Fb": 400, "shop.test/a/bc": "b" });
});

test("only a path that is an ACME challenge's is spared authentication", async () => {
  const path = "/.well-known/acme-challenge/token";
  await gateway.apply(admin({ "auth-type": "basic", "auth-secret": "missing" }, { path, pathType: "Exact" }));
  expect(await get(path)).toReach("a");
});

describe("auth-tls-secret", () => {
  const WISH = { "auth-tls-secret": "ca" };
  const ca =
    (id, more = {}) =>
    async () =>
      object("Secret", id, { stringData: { "ca.crt": (await createAuthority()).cert, ...more } });

  test.each([
    ["is missing", []],
    ["has a revocation list that is none", [ca("ca", { "ca.crl": "any" })]],
  ])("closes the host when its Secret %s", async (_, secrets) => {
    await gateway.apply(admin(WISH), ...secrets);
    await expectOutcomes({ "shop.test/admin": 503, "shop.test/": 503 });
    expect(reasons()).toHaveLength(1);
  });

  test("keeps its default backend from hosts that ask for no certificate", async () => {
    await gateway.apply(
      ca("ca"),
      admin(WISH, { host: "*.wide.test", spec: { ...fallback("a"), ...tls(undefined, "named.test") } }),
    );
    await expectOutcomes({ "a.wide.test/": 503, "named.test/": 404, "unknown.test/": 404 });
  });

  test("closes its own paths on a wildcard, and on another namespace's host", async () => {
    await gateway.apply(
      site({ "fairlead.dev/share-hosts-with": "other" }, { id: "open", service: "b" }),
      ca("other/ca"),
      admin(WISH, { id: "other/guest", service: "b" }),
      admin(WISH, { id: "other/wide", host: "*.wide.test", service: "b" }),
    );
    await expectOutcomes({ "shop.test/admin": 503, "shop.test/": "b", "a.wide.test/admin": 503 });
    expect(Object.fromEntries(gateway.problems().map(({ object, message }) => [object.name, message]))).toEqual({
      guest: expect.stringContaining("belongs to another namespace"),
      wide: expect.stringContaining("not a plain hostname"),
    });
  });

  test("that is lost closes its guests' paths too, and a guest's closes none of the owner's", async () => {
    const sharing = (more) => site({ "fairlead.dev/share-hosts-with": "other", ...more }, { id: "open", service: "b" });
    const guest = (annotations) => admin(annotations, { id: "other/guest", service: "b" });
    await gateway.apply(sharing(WISH), guest({}));
    await expectOutcomes({ "shop.test/admin": 503, "shop.test/": 503 });
    await gateway.apply(sharing({}), guest(WISH));
    await expectOutcomes({ "shop.test/admin": 503, "shop.test/": "b" });
  });

  test("says so when its host has no certificate", async () => {
    await gateway.apply(ca("ca"), admin(WISH, { host: "bare.test" }));
    expect(gateway.problems()).toMatchObject([{ message: expect.stringContaining("no certificate of its own") }]);
  });
});

describe("a canary", () => {
  const CANARY = { canary: "true", "canary-weight": "100", "canary-by-header": "x-try" };

  test.each(["shop.test", "*.test"])("of %s keeps its main Ingress's guards", async (host) => {
    await gateway.delete(site({}, { id: "open" }));
    await gateway.apply(admin(DENIED, { host }), admin(CANARY, { id: "next", host, service: "b" }));
    for (const headers of [{}, { "x-try": "always" }]) expect(await outcome("shop.test/admin", { headers })).toBe(403);
    expect(reasons()).toEqual([]);
  });

  test("in another namespace, or of no path, gets nothing", async () => {
    const shared = admin({ "fairlead.dev/share-hosts-with": "*" });
    await gateway.apply(
      shared,
      admin(CANARY, { id: "other/next", service: "b" }),
      site(CANARY, { id: "alone", host: "alone.test" }),
    );
    await expectOutcomes({ "shop.test/admin": "a", "alone.test/": 404 });
    expect(reasons()).toEqual(["alone CanaryWithoutMain", "next CanaryWithoutMain"]);
  });
});

test("an alias takes no other namespace's host", async () => {
  await gateway.apply(site({ "server-alias": "late.test" }, { id: "other/early", host: "early.test", service: "b" }));
  await gateway.apply(admin({}, { host: "late.test" }));
  await expectOutcomes({ "late.test/admin": "a", "late.test/": 404 });
});
