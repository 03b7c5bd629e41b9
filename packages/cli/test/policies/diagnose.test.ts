import { edge, listener, route } from "@fairlead/testing";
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
  const { exit, text } = await explain("http://shop.test/", objects);
  expect(exit).toBe(0);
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
