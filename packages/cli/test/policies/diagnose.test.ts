import { edge, listener, object, route } from "@fairlead/testing";
import { HASHES } from "../auth/hashes.ts";
import { check, explain, running } from "../diagnose/commands.ts";
import { apiKeys, NOBODY, policy } from "./policy.ts";

const shop = [
  edge(),
  route("shop")
    .rule({ timeouts: { request: "9s" } })
    .to("web"),
  running("web"),
];
const keyed = { apiKey: { secretName: "keys" } };
const keys = apiKeys("keys", "ann:hunter2");
const ACME = "/.well-known/acme-challenge/";

test("explain names the guards and settings in force, where each comes from, and no secret", async () => {
  const objects = [
    shop,
    keys,
    policy("wide", "Gateway/edge", { ...NOBODY, retries: { attempts: 1 }, timeouts: { idle: "1m" }, compression: {} }),
    policy("own", "HTTPRoute/shop", { ...keyed, retries: { attempts: 4 } }),
  ];
  const { exit, text } = await explain("http://shop.test/", objects, { header: ["X-API-Key: any"] });
  expect(exit).toBe(0);
  expect(text).toContain(
    "Only if admitted by ipAccess of TrafficPolicy default/wide and apiKey of TrafficPolicy default/own: Forwarded",
  );
  expect(text).toContain("The request must satisfy ipAccess of TrafficPolicy default/wide.");
  expect(text).toContain("The request must satisfy apiKey of TrafficPolicy default/own.");
  expect(text).toMatch(/retries {"attempts":4}\s+from TrafficPolicy default\/own$/m);
  expect(text).toMatch(/compression {}\s+from TrafficPolicy default\/wide\n/);
  expect(text).toMatch(/timeouts {"idle":"1m","request":"9s"}\s+from TrafficPolicy default\/wide and HTTPRoute/);
  const json = await explain("http://shop.test/", objects, { output: "json" });
  expect(text + json.text + (await check(objects, { output: "json" })).text).not.toMatch(/hunter2|ann:/);
});

test.each(["Gateway/edge", "HTTPRoute/shop"])(
  "explain stops at a broken guard on %s, but for exempt paths",
  async (target) => {
    const objects = [
      shop,
      apiKeys("keyz", "ann:hunter2"),
      policy("own", target, { ...keyed, exemptPaths: ["/healthz"] }),
    ];
    const { exit, text } = await explain("http://shop.test/", objects);
    expect(exit).toBe(1);
    expect(text).toContain("500: apiKey of TrafficPolicy default/own is broken.");
    expect(text).toContain('Did you mean Secret "keyz"?');
    const exempt = await explain("http://shop.test/healthz", objects);
    expect(exempt).toEqual({ exit: 0, text: expect.stringContaining("The path is exempt from apiKey") });
  },
);

test.each([
  [true, "Gateway/edge", keyed],
  [true, "Gateway/edge#http", NOBODY],
  [true, "HTTPRoute/solver", keyed],
  [false, "Gateway/edge", { ...keyed, exemptPaths: [ACME] }],
  [false, "Gateway/edge#https", keyed],
  [false, "Gateway/edge", { ipAccess: { deny: ["192.0.2.1"] }, rateLimit: { requests: 9, per: "1s" } }],
  [false, "HTTPRoute/shop", keyed],
])("check warns of blocked ACME challenges: %s for %s with %j", async (warns, target, spec) => {
  const both = edge(listener("http", "HTTP", 80), listener("https", "HTTPS", 443, { secret: "tls" }));
  const solver = route("solver").hosts("shop.test").match(ACME).to("web");
  const { text } = await check([both, shop.slice(1), solver, keys, policy("own", target, spec)]);
  expect(text.includes(`Add exemptPaths: [${ACME}]`)).toBe(warns);
});

const users = object("Secret", "users", { stringData: { auth: `ann:${HASHES["SHA-1"]}` } });
const password = { basicAuth: { secretName: "users" } };
const token = (fields = {}) => ({
  jwt: { providers: [{ issuer: "id", jwks: { uri: "https://id.test/keys" }, ...fields }] },
});
const guarded = (...policies) => [shop, keys, users, ...policies];
const onRoute = (spec) => policy("own", "HTTPRoute/shop", spec);
const onGateway = (spec) => policy("wide", "Gateway/edge", spec);

test.each([
  ["header authorization", password, "/", ["Authorization: Basic eA=="]],
  ["header authorization", token(), "/", ["Authorization: Bearer x"]],
  ["cookie id", token({ cookie: "id" }), "/", ["Cookie: a=b; id=x"]],
  ["header x-api-key", keyed, "/", ["X-API-Key: x"]],
  ["query parameter key", { apiKey: { secretName: "keys", query: "key" } }, "/?key=x", []],
])("explain gives 401 for a request with no %s", async (place, spec, path, header) => {
  const { exit, text } = await explain("http://shop.test/", guarded(onRoute(spec)));
  expect(exit).toBe(1);
  expect(text).toContain(`It has no ${place}.`);
  expect(text).toMatch(/Outcome +401: \w+ of TrafficPolicy default\/own finds no credentials/);
  const given = await explain(`http://shop.test${path}`, guarded(onRoute(spec)), { header });
  expect(given).toEqual({ exit: 0, text: expect.stringMatching(/Outcome +Only if admitted by \w+ of TrafficPolicy/) });
});

test("explain allows for credentials that an auth server adds, and hides the query of its URL", async () => {
  const externalAuth = { url: "https://auth.test/check?t=hunter2", allowedResponseHeaders: ["Authorization"] };
  const { exit, text } = await explain("http://shop.test/", guarded(onGateway({ externalAuth }), onRoute(token())));
  expect(exit).toBe(0);
  expect(text).toContain("https://auth.test/check?(hidden)");
  expect(text).not.toContain("hunter2");
});

test.each(["headers", "queryParams"])("a bad regex in %s is named and not quoted", async (field) => {
  const match = { [field]: [{ name: "authorization", type: "RegularExpression", value: "Bearer (hunter2" }] };
  const objects = [edge(), running("web"), route("shop").match(match).to("web").rule().match("/a").to("web")];
  const { text } = await check(objects);
  expect(text).toMatch(/the regex for the (header|query parameter) authorization is not valid RE2/);
  expect(text + (await explain("http://shop.test/", objects)).text).not.toContain("hunter2");
});

const byKey = { rateLimit: { requests: 2, per: "1h", header: "X-API-Key" } };

test.each([
  [/counted by address.\n +Set clientHeader on that apiKey/, [onRoute({ ...keyed, ...byKey })]],
  [/counted by address/, [onGateway(keyed), onRoute(byKey)]],
  [/header x-api-key before apiKey reads it, so no request can satisfy both/, [onGateway(keyed), onRoute(keyed)]],
  [/Set forwardAuthorization: true/, [onGateway(password), onRoute(password)]],
  [/default\/own removes the header authorization before jwt reads it/, [onRoute({ ...password, ...token() })]],
])("check warns of credentials that are gone when they are needed: %s", async (message, policies) => {
  expect((await check(guarded(...policies))).text).toMatch(message);
});

test.each([
  [[onGateway(byKey), onRoute(keyed)]],
  [[onGateway(keyed), onRoute({ apiKey: { secretName: "keys", header: "X-Other" } })]],
  [[onGateway({ basicAuth: { secretName: "users", forwardAuthorization: true } }), onRoute(password)]],
  [[policy("both", ["Gateway/edge", "HTTPRoute/shop"], password)]],
])("check has nothing against guards that fit together: %#", async (policies) => {
  expect((await check(guarded(...policies))).text).not.toContain(" reads it");
});

test("a policy that its schema refuses is reported, and explain finds its target closed", async () => {
  const objects = guarded(onRoute({ ipAccess: { alow: ["10.0.0.0/8"] } }));
  expect((await check(objects)).text).toContain("spec.ipAccess.alow: unknown field");
  expect((await explain("http://shop.test/", objects)).text).toContain("500: ipAccess of TrafficPolicy default/own");
});
