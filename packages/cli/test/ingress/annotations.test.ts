import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { caConfigMap, createAuthority, ingress, object, replyWith, service } from "@fairlead/testing";
import { ANNOTATIONS } from "@fairlead/translate";
import {
  annotated,
  certificate,
  classWith,
  expectOutcomes,
  gateway,
  outcome,
  reasons,
  serving,
  tls,
  useGateway,
} from "./scenario.ts";

const folder = mkdtempSync(join(tmpdir(), "fairlead-"));
let publicCa;
useGateway(async () => {
  const systemRoots = join(folder, "roots.pem");
  publicCa = await createAuthority("Public CA");
  writeFileSync(systemRoots, publicCa.cert);
  return { render: { systemRoots } };
});
beforeEach(() => gateway.apply(service("a")));
afterAll(() => rmSync(folder, { recursive: true }));

const shop = (annotations, backend = "a") => serving("shop", "shop.test", backend, annotated(annotations));
const get = (path = "/", options = {}) => gateway.get(`http://shop.test${path}`, options);
const never = () => new Promise(() => {});

test.each([
  ["Prefix", "/api", "/", "/api/users?q=1", "/users?q=1"],
  ["Prefix", "/api", "/", "/api", "/"],
  ["Prefix", "/api", "/v2", "/api/users", "/v2/users"],
  ["Exact", "/old", "/new", "/old?q=1", "/new?q=1"],
  ["ImplementationSpecific", "/api(/|$)(.*)", "/$2", "/api/users?q=1", "/users?q=1"],
  ["ImplementationSpecific", "/(\\w+)/(\\d+)", "/$2/of/$1", "/users/7", "/7/of/users"],
])("rewrite-target: %s %s to %s turns %s into %s", async (pathType, path, target, asked, seen) => {
  const annotations = annotated({ "rewrite-target": target, "use-regex": "true" });
  await gateway.apply(ingress("shop", [{ host: "shop.test", pathType, path, service: "a" }], annotations));
  expect((await get(asked)).echo.path).toBe(seen);
});

test("the Host and the headers are edited, and their values stay text", async () => {
  const edits = (side) => ({
    [`${side}-headers-set`]: "X-Set: 100%\nX-Url: http://a:1",
    [`${side}-headers-add`]: "X-Add: two",
    [`${side}-headers-remove`]: "X-Gone, X-Other",
  });
  await gateway.apply(shop({ "rewrite-host": "inner.test", ...edits("request"), ...edits("response") }));
  const headers = { "x-set": "old", "x-add": "one", "x-gone": "here" };
  const answer = await get("/", { headers: { ...headers, ...replyWith({ headers }) } });
  expect(answer.echo.host).toBe("inner.test");
  for (const seen of [answer.echo.headers, answer.headers]) {
    expect(seen).toMatchObject({
      "x-set": "100%",
      "x-url": "http://a:1",
      "x-add": expect.stringMatching(/^one, ?two$/),
    });
    expect(seen).not.toHaveProperty("x-gone");
  }
});

test.each(["request-timeout", "idle-timeout", "retry-per-try-timeout"])(
  "%s ends a request that gets no answer",
  async (name) => {
    await gateway.apply(service("silent", { reply: never }), shop({ [name]: "50ms" }, "silent"));
    expect(await get()).toHaveStatus(504);
  },
);

test.each([
  [{ "retry-attempts": "2", "retry-on": "503" }, { status: 503 }, 3],
  [{ "retry-attempts": "2", "retry-on": "503" }, { status: 500 }, 1],
  [{ "retry-on": "5xx" }, { status: 500 }, 2],
  [{ "retry-attempts": "2" }, { reset: true }, 3],
  [{ "retry-attempts": "0", "retry-on": "5xx" }, { status: 500 }, 1],
])("with %j, the answer %j takes %i tries", async (annotations, reply, tries) => {
  await gateway.apply(shop(annotations));
  await get("/", { headers: replyWith(reply) });
  expect((await gateway.backend("a")).requests).toHaveLength(tries);
});

test.each([
  ["HTTP", "1.1"],
  ["H2C", "2.0"],
  ["GRPC", "2.0"],
  ["HTTPS", expect.any(String)],
  ["grpcs", "2.0"],
])("backend-protocol %s", async (protocol, httpVersion) => {
  const sni = /s$/i.test(protocol) ? "web.default.svc" : undefined;
  const options = sni
    ? { tls: await publicCa.issue(sni) }
    : { protocol: protocol === "HTTP" ? "http" : "h2c", appProtocol: "other" };
  await gateway.apply(service("web", options), shop({ "backend-protocol": protocol }, "web"));
  const { echo } = await get();
  expect([echo.httpVersion, echo.tls?.sni]).toEqual([httpVersion, sni]);
});

test("HTTPS refuses another name and a private CA, until a BackendTLSPolicy, which beats any annotation", async () => {
  const privateCa = await createAuthority("Private CA");
  await gateway.apply(
    service("misnamed", { tls: await publicCa.issue("other.default.svc") }),
    service("private", { tls: await privateCa.issue(["private.default.svc", "inner.test"]) }),
  );
  for (const backend of ["misnamed", "private"]) {
    await gateway.apply(shop({ "backend-protocol": "HTTPS" }, backend));
    expect(await get()).toHaveStatus(503);
  }
  const spec = {
    targetRefs: [{ group: "", kind: "Service", name: "private" }],
    validation: { hostname: "inner.test", caCertificateRefs: [{ group: "", kind: "ConfigMap", name: "ca" }] },
  };
  await gateway.apply(caConfigMap("ca", privateCa), object("BackendTLSPolicy", "private", { spec }));
  for (const protocol of ["HTTPS", "HTTP"]) {
    await gateway.apply(shop({ "backend-protocol": protocol }, "private"));
    expect((await get()).echo.tls.sni).toBe("inner.test");
  }
});

test("ssl-redirect spares HTTPS and ACME challenges, and trusts no client's word", async () => {
  await gateway.apply(
    certificate("own"),
    serving("shop", "shop.test", "a", { ...tls("own"), ...annotated({ "ssl-redirect": "true" }) }),
  );
  expect(await get(":80/cart?q=1", { headers: { "x-forwarded-proto": "https" } })).toMatchObject({
    status: 308,
    headers: { location: "https://shop.test/cart?q=1" },
  });
  await expectOutcomes({
    "https://shop.test": "a",
    "shop.test/.well-known/acme-challenge/token": "a",
    "shop.test/.well-known/acme-challenge/../../cart": 308,
  });
});

test.each([
  [{ redirect: "https://new.test" }, 302, "https://new.test/cart?q=1"],
  [{ redirect: "http://new.test:8000/moved", "redirect-code": "301" }, 301, "http://new.test:8000/moved?q=1"],
])("%j redirects, and needs no Service", async (annotations, status, location) => {
  await gateway.apply(shop(annotations, "absent"));
  expect(await get("/cart?q=1")).toMatchObject({ status, headers: { location } });
  expect(reasons()).toEqual([]);
});

test("an Ingress's annotation beats the class's default", async () => {
  const defaultAnnotations = annotated({ "ssl-redirect": "true" }).annotations;
  await gateway.apply(
    classWith({ defaultAnnotations }),
    shop({ "ssl-redirect": "false" }),
    serving("blog", "blog.test", "a"),
  );
  await expectOutcomes({ "shop.test": "a", "blog.test": 308 });
});

test.each([
  ["request-timeout", "soon", "a"],
  ["retry-attempts", "-1", "a"],
  ["retry-on", "rain", "a"],
  ["use-regex", "yes", 500],
  ["redirect-code", "200", "a"],
  ["ssl-redirect", "yes", 500],
  ["backend-protocol", "FCGI", 500],
  ["redirect", "ftp://new.test", 500],
  ["rewrite-target", "no slash", 500],
  ["rewrite-target", "/$1", 500],
  ["request-headers-set", "Host: other", 500],
  ["response-headers-add", "no colon", 500],
])("%s: %j is reported, and gives %s", async (name, value, expected) => {
  await gateway.apply(shop({ [name]: value }));
  expect(await outcome("shop.test")).toBe(expected);
  expect(gateway.problems()).toMatchObject([{ reason: "InvalidAnnotation", message: expect.stringContaining(name) }]);
});

test("an unknown name under our prefix is reported with similar ones", async () => {
  await gateway.apply(
    serving("shop", "shop.test", "a", { annotations: { "fairlead.dev/timeout": "1s", "other.test/x": "y" } }),
  );
  expect(await outcome("shop.test")).toBe("a");
  expect(gateway.problems()).toMatchObject([
    { reason: "UnknownAnnotation", message: expect.stringContaining("request-timeout") },
  ]);
});

test("a regex that does not compile is left out, and the other paths stay", async () => {
  const rules = ["/(?=x)", "/ok"].map((path) => ({
    host: "shop.test",
    pathType: "ImplementationSpecific",
    path,
    service: "a",
  }));
  await gateway.apply(ingress("shop", rules, annotated({ "use-regex": "true" })));
  expect(await outcome("shop.test/ok")).toBe("a");
  expect(reasons()).toEqual(["shop UnsupportedValue"]);
});

test("the reference's examples are valid", async () => {
  const examples = Object.fromEntries(Object.entries(ANNOTATIONS).map(([name, { example }]) => [name, example]));
  await gateway.apply(
    ingress("shop", [{ pathType: "ImplementationSpecific", path: "/(.*)", service: "a" }], annotated(examples)),
  );
  expect(reasons()).toEqual([]);
});
