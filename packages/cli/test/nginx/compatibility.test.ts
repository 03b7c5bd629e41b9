import { caSecret, createAuthority, object, service } from "@fairlead/testing";
import {
  certificate,
  classWith,
  compatible,
  configMap,
  expectOutcomes,
  gateway,
  get,
  ingressClass,
  outcome,
  reasons,
  site,
  tls,
  useGateway,
} from "./scenario.ts";

useGateway();
beforeEach(() => gateway.apply(service("a"), service("b"), service("other/b")));

const post = (bytes) => outcome("shop.test/", { method: "POST", body: "x".repeat(bytes) });

test("TLS brings the redirect and HSTS, and backends get nginx's headers", async () => {
  await gateway.apply(...compatible(), certificate("own"), site({}, { spec: tls("own", "shop.test") }));
  expect(await get()).toHaveStatus(308);
  const { headers, echo } = await gateway.get("https://shop.test/", {
    headers: { "x-real-ip": "192.0.2.1", "x-forwarded-host": "forged" },
  });
  expect(headers["strict-transport-security"]).toBe("max-age=31536000; includeSubDomains");
  expect(echo.headers).toMatchObject({
    "x-real-ip": "127.0.0.1",
    "x-forwarded-host": "shop.test",
    "x-forwarded-port": "443",
    "x-scheme": "https",
  });

  await gateway.apply(site({ "ssl-redirect": "false" }, { spec: tls("own", "shop.test") }));
  const plain = await get();
  expect([plain.backend, plain.headers["strict-transport-security"]]).toEqual(["a", undefined]);
});

test("the ConfigMap limits bodies unless the Ingress says otherwise", async () => {
  await gateway.apply(...compatible({ "proxy-body-size": "1k" }), site({}));
  expect(await post(2000)).toBe(413);
  await gateway.apply(site({ "proxy-body-size": "0" }));
  expect(await post(2000)).toBe("a");
});

test("paths follow nginx's rules", async () => {
  await gateway.apply(
    ...compatible(),
    site({}, { path: "/foo", pathType: "ImplementationSpecific" }),
    site({}, { id: "other/longer", path: "/foo/bar", service: "b" }),
    site({}, { id: "slash", path: "/docs/" }),
  );
  await expectOutcomes({
    "shop.test/foobar": "a",
    "shop.test/foo/bar/x": "b",
    "shop.test/foo/bars": "a",
    "shop.test/FOO": 404,
    "shop.test/docs/x": "a",
  });
  expect(await get("/docs?q")).toMatchObject({ status: 301, headers: { location: "http://shop.test/docs/?q" } });
  expect(reasons()).toEqual([]);
});

test("regex mode spreads over the host only with compatibility", async () => {
  await gateway.apply(
    site({}, { path: "/exact", pathType: "Exact" }),
    site({ "rewrite-target": "/" }, { id: "old", path: "/old", service: "b" }),
  );
  await expectOutcomes({ "shop.test/EXACTLY": 404, "shop.test/OLDER": "b" });
  await gateway.apply(...compatible());
  await expectOutcomes({ "shop.test/EXACTLY": "a", "shop.test/OLDER": "b" });
});

test("a backend goes unverified only with compatibility, and is named", async () => {
  const unknown = await (await createAuthority()).issue("anything");
  await gateway.apply(
    service("secure", { tls: unknown }),
    site({ "backend-protocol": "HTTPS" }, { service: "secure" }),
  );
  expect(await get()).toHaveStatus(503);
  await gateway.apply(...compatible());
  expect(await get()).toReach("secure");
  expect(gateway.problems()).toMatchObject([
    { reason: "UnverifiedBackend", message: expect.stringContaining('"secure"') },
  ]);
});

test("the global allow list sees the forwarded address, and an Ingress's own replaces it", async () => {
  const data = {
    "whitelist-source-range": "192.0.2.0/24",
    "use-forwarded-headers": "true",
    "proxy-real-ip-cidr": "127.0.0.0/8",
  };
  await gateway.apply(
    ...compatible(data),
    site({}),
    site({ "allowlist-source-range": "198.51.100.1" }, { id: "own", path: "/own" }),
  );
  const from = (address, path) => outcome(`shop.test${path}`, { headers: { "x-forwarded-for": address } });
  expect([await from("192.0.2.7", "/"), await from("198.51.100.1", "/")]).toEqual(["a", 403]);
  expect([await from("192.0.2.7", "/own"), await from("198.51.100.1", "/own")]).toEqual([403, "a"]);
});

test("global auth holds, even after the ConfigMap is deleted", async () => {
  const data = { "global-auth-url": "http://auth.default.svc/check", "global-auth-signin": "https://login.test/" };
  await gateway.apply(...compatible(data), service("auth", { reply: () => ({ status: 401 }) }), site({}));
  expect(await get()).toHaveStatus(302);
  await gateway.delete(configMap(data));
  expect([await outcome("shop.test/"), reasons()]).toEqual([302, ["fairlead InvalidParameters"]]);
});

test("a guard in the ConfigMap that we lack closes every path, until the class accepts that", async () => {
  const data = { "block-user-agents": "curl", "use-gzip": "true" };
  await gateway.apply(...compatible(data), site({}));
  expect([await outcome("shop.test/"), reasons()]).toEqual([
    503,
    ["fairlead UnsupportedSetting", "shop UnsupportedAnnotation"],
  ]);
  await gateway.apply(
    ...compatible(data, { defaultAnnotations: { "fairlead.dev/ignore-annotations": "configmap-block-user-agents" } }),
  );
  expect(await get()).toReach("a");
});

test("a shadowed class is served, and gets our address only at cutover", async () => {
  const theirs = site({}, { spec: { ingressClassName: "nginx" } });
  await gateway.apply(
    ...classWith({ shadowClasses: ["nginx"] }),
    ingressClass("nginx", { controller: "k8s.io/ingress-nginx", isDefault: false }),
    theirs,
    site({}, { id: "third", host: "third.test", spec: { ingressClassName: "traefik" } }),
  );
  await expectOutcomes({ "shop.test/": "a", "third.test/": 404 });
  expect(gateway.status(theirs)).toBeUndefined();
  await gateway.apply(...classWith({ shadowClasses: ["nginx"], publishOnShadowed: true }));
  expect(gateway.status(theirs).loadBalancer.ingress).toEqual([{ ip: "127.0.0.1" }]);
});

test("an Ingress with no class is shadowed with the default class", async () => {
  const [settings, { spec }] = classWith({ shadowClasses: ["nginx"] });
  await gateway.apply(
    settings,
    object("IngressClass", "fairlead", { spec }),
    ingressClass("nginx", { controller: "k8s.io/ingress-nginx" }),
    site({}),
  );
  expect(await get()).toReach("a");
});

test.each([{ "whitelist-source-range": "10.0.0.0/8" }, { "configuration-snippet": "deny all;" }])(
  "a path with %j that a neighbour makes a bad regex does not fall to that neighbour",
  async (guard) => {
    const admin = site(guard, { path: "/admin/(?!public)", pathType: "ImplementationSpecific" });
    await gateway.apply(...compatible(), admin, site({ "use-regex": "true" }, { id: "open", service: "b" }));
    await expectOutcomes({ "shop.test/admin/x": 503, "shop.test/": "b" });
    expect(gateway.problems().at(-1).message).toMatch(/^Another Ingress makes a regex.*gets 503/);
  },
);

test("any namespace's auth-tls-secret covers the whole host", async () => {
  const ca = await createAuthority();
  await gateway.apply(...compatible(), site({}, { id: "other/blog", path: "/blog", service: "b" }));
  await gateway.apply(
    caSecret("ca", ca),
    certificate("own"),
    site({ "auth-tls-secret": "ca" }, { spec: tls("own", "shop.test") }),
  );
  await expect(gateway.get("https://shop.test/blog")).rejects.toThrow(/alert|ECONNRESET|EPIPE|hang up/);
  expect([await outcome("https://shop.test/blog", { clientCertificate: await ca.issue("ann") }), reasons()]).toEqual([
    "b",
    [],
  ]);
});

test("the ConfigMap's error pages count once the class names their Service", async () => {
  const data = { "custom-http-errors": "404" };
  await gateway.apply(...compatible(data), site({}, { path: "/only" }));
  expect([await outcome("shop.test/x"), gateway.problems()]).toMatchObject([
    404,
    [{ message: expect.stringContaining("errorService") }],
  ]);
  await gateway.apply(...compatible(data, { errorService: { namespace: "other", name: "b" } }));
  expect([(await get("/x")).echo.headers["x-code"], reasons()]).toEqual(["404", []]);
});
