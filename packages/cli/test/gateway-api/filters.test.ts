import { backendRef, edge, eventually, listener, replyWith, route, service } from "@fairlead/testing";
import { distinct, filter, gateway, outcome, ownHeaders, repeat, said, setHeader, useGateway } from "./scenario.ts";

useGateway();

const shop = route("shop").to("shop");
const serve = (...objects) =>
  gateway.apply(edge(listener("http", "HTTP", 80), listener("alt", "HTTP", 8080)), service("shop"), ...objects);
const byPrefix = (replacePrefixMatch) => ({ path: { type: "ReplacePrefixMatch", replacePrefixMatch } });
const inFull = (replaceFullPath) => ({ path: { type: "ReplaceFullPath", replaceFullPath } });

test("header values 100%, a%20b and %REQ(x) reach the backend as written, and of two entries the first counts", async () => {
  const values = { a: "100%", b: "a%20b", c: "%REQ(x)%" };
  const set = Object.entries({ ...values, A: "second" }).map(([name, value]) => ({ name, value }));
  await serve(shop.filter(filter("RequestHeaderModifier", { set }), filter("ResponseHeaderModifier", { set })));
  expect(await gateway.get("http://shop.test/")).toMatchObject({ headers: values, echo: { headers: values } });
});

test.each([{ set: [{ name: "Host", value: "x" }] }, { add: [{ name: "host", value: "x" }] }, { remove: ["HOST"] }])(
  "a header filter that sets, adds or removes Host is refused: %j",
  async (edits) => {
    await serve(shop.filter(filter("RequestHeaderModifier", edits)));
    expect(await outcome("http://shop.test/")).toBe(500);
    expect(said(shop, "Accepted")).toContain("must not be Host; change that with a URLRewrite filter's hostname");
  },
);

test("a filter of an unknown kind is never skipped", async () => {
  await serve(shop.filter(filter("ExtensionRef", { group: "example.com", kind: "Login", name: "sso" })));
  expect(await outcome("http://shop.test/")).toBe(500);
  expect(said(shop, "ResolvedRefs")).toContain('False InvalidKind: Kind "Login" of group "example.com"');
});

test.each([
  ["/a", byPrefix("/x/"), "/a/b?q=1", "/x/b?q=1"],
  ["/a", byPrefix("/"), "/a/b", "/b"],
  ["/a/", byPrefix(""), "/a?q=1", "/?q=1"],
  ["/", byPrefix("/x"), "/b", "/x/b"],
  ["/a", byPrefix("/100%25"), "/a/b", "/100%25/b"],
  ["/a", inFull("/a%20b"), "/a/b?q=1", "/a%20b?q=1"],
])("under %s, %j turns %s into %s in a rewrite and a redirect", async (match, change, path, changed) => {
  const moved = route("old").match(match).filter(filter("RequestRedirect", change));
  await serve(shop.match(match).filter(filter("URLRewrite", { ...change, hostname: "inner.test" })), moved);
  expect((await gateway.get(`http://shop.test${path}`)).echo).toMatchObject({ host: "inner.test", path: changed });
  expect((await gateway.get(`http://old.test${path}`)).headers.location).toBe(`http://old.test${changed}`);
});

test.each([
  [{ scheme: "https", statusCode: 301 }, "shop.test:8080", "https://shop.test/"],
  [{ scheme: "https", statusCode: 302 }, "shop.test:80", "https://shop.test/"],
  [{ hostname: "new.test", statusCode: 303 }, "shop.test:8080", "http://new.test:8080/"],
  [{ port: 81, statusCode: 307 }, "shop.test", "http://shop.test:81/"],
  [{ port: 80, statusCode: 308 }, "shop.test:8080", "http://shop.test/"],
])("the redirect %j sends %s to %s", async (redirect, host, location) => {
  await serve(route("shop").filter(filter("RequestRedirect", redirect)));
  expect(await gateway.get(`http://${host}/`)).toMatchObject({ status: redirect.statusCode, headers: { location } });
});

test("each backendRef's filters apply to its own share, after the rule's", async () => {
  const own = (name) => [
    setHeader("who", name),
    filter("URLRewrite", { hostname: `${name}.inner`, ...byPrefix(`/${name}`) }),
    filter("ResponseHeaderModifier", { add: [{ name: "from", value: name }] }),
  ];
  const refs = [backendRef("a", { filters: own("a") }), backendRef("b", { filters: own("b") }), "shop"];
  await serve(service("a"), service("b"), shop.filter(setHeader("who", "rule")).to(...refs));
  const answers = await repeat(60, () => gateway.get("http://shop.test/x"));
  expect(
    distinct(answers.map(({ echo, headers }) => [echo.backend, echo.host, echo.path, echo.headers.who, headers.from])),
  ).toEqual(["a,a.inner,/a/x,a,a", "b,b.inner,/b/x,b,b", "shop,shop.test,/x,rule,"]);
});

test("mirrors get a copy with none of the proxy's own headers, and a broken mirror costs nothing", async () => {
  const mirror = (name, share) => filter("RequestMirror", { backendRef: backendRef(name), ...share });
  const mirrored = shop.filter(mirror("never", { percent: 0 }), mirror("gone"), mirror("a"), setHeader("who", "rule"));
  await serve(
    ["a", "b", "never"].map((name) => service(name)),
    mirrored.to(backendRef("shop", { filters: [mirror("b")] })),
  );
  const body = "x".repeat(100_000);
  const { echo } = await gateway.get("http://shop.test/x", { method: "POST", body });
  expect(ownHeaders(echo.headers)).toEqual([]);
  for (const name of ["a", "b"]) {
    const { requests } = await gateway.backend(name);
    await eventually(() => expect(requests).toHaveLength(1));
    expect(requests[0]).toMatchObject({ host: "shop.test", path: "/x", body });
    expect(ownHeaders(requests[0].headers)).toEqual([]);
  }
  expect((await gateway.backend("never")).requests).toEqual([]);
  expect(said(shop, "ResolvedRefs")).toContain('Service "gone" does not exist');
});

test("CORS answers preflights, and only for allowed origins, also through fall-through", async () => {
  const cors = { allowOrigins: ["https://*.a.test"], allowMethods: ["*"], allowHeaders: ["*"], allowCredentials: true };
  await serve(shop.hosts().filter(filter("CORS", cors)), route("own").hosts("shop.test").match("/own"));
  const preflight = (origin) =>
    gateway.get("http://Shop.test/", {
      method: "OPTIONS",
      headers: { origin, "access-control-request-method": "PUT", "access-control-request-headers": "x-a" },
    });
  expect((await preflight("https://x.y.a.test")).headers).toMatchObject({
    "access-control-allow-origin": "https://x.y.a.test",
    "access-control-allow-methods": "PUT",
    "access-control-allow-headers": "x-a",
    "access-control-allow-credentials": "true",
    "access-control-max-age": "5",
  });
  expect((await preflight("https://x.a.test.example")).headers).not.toHaveProperty("access-control-allow-origin");
  expect((await gateway.backend("shop")).requests).toEqual([]);
  const { headers } = await gateway.get("http://shop.test/", { headers: { origin: "https://x.a.test" } });
  expect(headers["access-control-allow-origin"]).toBe("https://x.a.test");
});

test.each([
  [{ attempts: 2, codes: [500], backoff: "0s" }, { status: 500 }, 3],
  [{ attempts: 2, codes: [500] }, { status: 503 }, 1],
  [{ attempts: 1 }, { reset: true }, 2],
  [undefined, { reset: true }, 1],
])("with retry %j, a backend that answers %j is tried %d times", async (retry, reply, tries) => {
  await serve(route("shop").rule({ retry }).to("shop"));
  await gateway.get("http://shop.test/", { headers: { ...replyWith(reply), "x-envoy-retry-on": "5xx" } });
  expect((await gateway.backend("shop")).requests).toHaveLength(tries);
});

test.each([
  { timeouts: { request: "50ms" } },
  { timeouts: { backendRequest: "50ms" } },
  { timeouts: { backendRequest: "50ms" }, retry: { attempts: 1 } },
])("a slow backend gives 504 under %j", async (rule) => {
  await serve(route("shop").rule(rule).to("shop"));
  expect(await outcome("http://shop.test/", { headers: replyWith({ delayMs: 60_000 }) })).toBe(504);
});
