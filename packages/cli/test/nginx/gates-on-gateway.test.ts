import { caConfigMap, caSecret, edge, gatewayOf, listener, route, service } from "@fairlead/testing";
import { NOBODY, policy } from "../policies/policy.ts";
import { authority, certificate, classWith, gateway, outcome, reasons, site, useGateway } from "./scenario.ts";

const LISTENERS = [listener("http", "HTTP", 80), listener("https", "HTTPS", 443, { secret: "any" })];
const MUTUAL = { "auth-tls-secret": "clients" };
const PASSED = { "ssl-passthrough": "true" };
let ca, ann;

useGateway();
beforeEach(async () => {
  ca = await authority;
  ann = { clientCertificate: await ca.issue("ann") };
  await gateway.apply(
    classWith({ gateway: { namespace: "default", name: "edge" } }),
    [edge(...LISTENERS), certificate("any"), caSecret("clients", ca)],
    [service("a"), service("other/b"), service("secure", { tls: await ca.issue("shop.test") })],
    route("other/all").hosts().on("default/edge").to("b"),
  );
});

const shop = (options, path = "/") => outcome(`https://shop.test${path}`, options).catch(() => "refused");

test("one host asks for client certificates, and the Gateway's others do not", async () => {
  await gateway.apply(site(MUTUAL));
  expect([await shop(), await shop(ann), await shop({ sni: "other.test" })]).toEqual(["refused", "a", 421]);
  expect([await outcome("https://other.test/"), await outcome("http://shop.test/"), reasons()]).toEqual(["b", 308, []]);
});

test("one host passes TLS through", async () => {
  await gateway.apply(site(PASSED, { service: "secure" }));
  expect([await shop({ ca: ca.cert }), await shop({ sni: "other.test" })]).toEqual(["secure", 421]);
  expect([await outcome("https://other.test/"), reasons()]).toEqual(["b", []]);
});

describe.each([MUTUAL, PASSED])("%j", (annotations) => {
  const refusal = (why) => [{ object: { name: "shop" }, message: expect.stringContaining(why) }];

  test("does not replace the Gateway's own check of clients", async () => {
    const validation = { caCertificateRefs: [{ group: "", kind: "ConfigMap", name: "staff" }] };
    const checking = gatewayOf("edge", LISTENERS, { tls: { frontend: { default: { validation } } } });
    await gateway.apply(checking, caConfigMap("staff", ca), site(annotations));
    expect([await shop(), await shop(ann)]).toEqual(["refused", 503]);
    expect(gateway.problems()).toMatchObject(refusal("checks client certificates itself"));
  });

  test("takes no host from another namespace's older route", async () => {
    await gateway.apply(route("other/api").hosts("shop.test").on("default/edge").match("/api").to("b"));
    await gateway.apply(site(annotations));
    expect([await shop({}, "/api"), await shop(ann)]).toEqual(["b", 503]);
    expect(gateway.problems()).toMatchObject(refusal('HTTPRoute "other/api"'));
  });
});

test("passing TLS through does not get round the Gateway's guards", async () => {
  await gateway.apply(policy("office", "Gateway/edge", NOBODY), site(PASSED, { service: "secure" }));
  expect([await shop(), reasons()]).toEqual([403, ["shop InvalidAnnotation"]]);
});
