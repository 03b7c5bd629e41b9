import { GATEWAY_GROUP } from "@fairlead/api";
import { STANDARD_ATTRIBUTES } from "@fairlead/features";
import { eventually, grant, object, serviceOf } from "@fairlead/testing";
import { startCollector } from "./collector.ts";
import { configured, gateway, repeat, said, site, useGateway } from "./scenario.ts";

useGateway();

let collector;
beforeEach(async () => {
  collector = await startCollector();
  await gateway.apply(
    await site(),
    serviceOf("otel/collector", [collector]),
    grant("otel", { from: "XTelemetryPolicy" }),
  );
});
afterEach(() => collector.close());

const backendRef = { namespace: "otel", name: "collector", port: 80 };
const TRACE = "0af7651916cd43dd8448eb211c80319c";
const parent = (flags) => ({ traceparent: `00-${TRACE}-b7ad6b7169203331-${flags}` });
const traced = (tracing = {}) => configured({ tracing: { collector: backendRef, ...tracing } });
const policy = (tracing, name = "telemetry") =>
  object("XTelemetryPolicy", name, {
    spec: { targetRefs: [{ group: GATEWAY_GROUP, kind: "Gateway", name: "edge" }], tracing },
  });
const enabled = (tracing = {}, name = "telemetry") =>
  policy({ mode: "Enabled", provider: { backendRef }, ...tracing }, name);

const passedOn = async (headers = {}) => (await gateway.get("http://app.test/", { headers })).echo.headers.traceparent;

/** Whether none, some or all of the requests are sampled: fresh ones, then with a sampled and an unsampled parent. */
async function sampled() {
  const shares = [];
  for (const headers of [{ "x-client-trace-id": "me" }, parent("01"), parent("00")]) {
    const flags = await repeat(32, async () => (await passedOn(headers)).endsWith("-01"));
    shares.push(flags.every(Boolean) ? "all" : flags.some(Boolean) ? "some" : "none");
  }
  return shares.join(" ");
}

/** Envoy exports at once when it holds five spans. */
async function spanOf(url, headers = {}) {
  await repeat(5, () => gateway.get(url, { headers }));
  return eventually(() => collector.spans.at(-1) ?? Promise.reject(new Error("no span came")));
}

test("a ProxyConfig sends spans that continue the trace, name the route, and hold no query", async () => {
  expect(await passedOn()).toBeUndefined();
  await gateway.apply(traced({ serviceName: "front", attributes: { region: "north 100%" } }));
  const span = await spanOf("https://app.test/cart?token=hunter2", parent("01"));
  expect(span).toMatchObject({
    name: "GET",
    traceId: TRACE,
    parentId: "b7ad6b7169203331",
    resource: { "service.name": "front" },
    attributes: {
      region: "north 100%",
      "fairlead.route": "HTTPRoute/default/app#0",
      "http.url": "https://app.test/cart",
    },
  });
  expect(JSON.stringify(span)).not.toContain("hunter2");
  expect(await passedOn(parent("01"))).toContain(TRACE);
});

test.each([
  [{}, "all all none"],
  [{ samplingPercent: 0 }, "none all none"],
  [{ samplingPercent: 50 }, "some all none"],
  [{ samplingPercent: 0, followParent: false }, "none none none"],
  [{ followParent: false }, "all all all"],
])("a ProxyConfig with %j samples %s", async (tracing, expected) => {
  await gateway.apply(traced(tracing));
  expect(await sampled()).toBe(expected);
});

test.each([
  [{ samplingRate: { numerator: 1, denominator: 2 } }, "some all none"],
  [{ samplingRate: { numerator: 50 }, parentBasedSampling: { mode: "Disabled" } }, "some some some"],
  [{ parentBasedSampling: { mode: "Enabled", samplingRate: { numerator: 50 } } }, "all some none"],
])("an XTelemetryPolicy with %j samples %s", async (tracing, expected) => {
  await gateway.apply(enabled(tracing));
  expect(await sampled()).toBe(expected);
});

test("an XTelemetryPolicy replaces the ProxyConfig's tracing", async () => {
  const standard = [...STANDARD_ATTRIBUTES.keys()].map((key) => ({
    name: `my.${key}`,
    sourceType: "Attribute",
    attributeKey: key,
  }));
  const tracing = {
    provider: { backendRef, headers: [{ name: "Authorization", value: "Key abc" }] },
    serviceName: "mine",
    spanName: "edge request",
    attributes: [
      { name: "user", sourceType: "Header", headerName: "X-User" },
      { name: "fixed", sourceType: "Literal", literalValue: "%PATH%" },
      ...standard,
    ],
  };
  await gateway.apply(traced({ serviceName: "theirs" }), enabled(tracing));
  expect(await spanOf("http://app.test/cart?a=b", { "x-user": "ada" })).toMatchObject({
    name: "edge request",
    headers: { authorization: "Key abc" },
    resource: { "service.name": "mine" },
    attributes: {
      user: "ada",
      fixed: "%PATH%",
      "my.http.response.status_code": "200",
      "my.url.path": "/cart",
      "my.url.query": "a=b",
    },
  });
  expect(said(enabled(), "Accepted")).toMatch(/^True/);

  await gateway.apply(policy({ mode: "Disabled" }));
  expect(await passedOn()).toBeUndefined();
  await gateway.apply(policy({ mode: "ImplementationDefault" }));
  expect(await passedOn()).toBeDefined();
});

test("a policy that cannot hold says why, and traces nothing", async () => {
  await gateway.apply(policy({ mode: "Disabled" }, "older"), enabled());
  expect(said(enabled(), "Accepted")).toMatch(/^False Conflicted: XTelemetryPolicy "older"/);
  expect(await passedOn()).toBeUndefined();
  await gateway.delete(policy({}, "older"));

  for (const [tracing, type, reason] of [
    [{ attributes: [{ name: "a", sourceType: "Attribute", attributeKey: "no.such" }] }, "Accepted", "False Invalid"],
    [{ provider: { backendRef, headers: [{ name: "Host", value: "x" }] } }, "Accepted", "False Invalid"],
    [{ provider: { backendRef, headers: [{ name: "a", value: "%ENVIRONMENT(HOME)%" }] } }, "Accepted", "False Invalid"],
    [{ provider: { backendRef: { ...backendRef, name: "absent" } } }, "ResolvedRefs", "False BackendNotFound"],
    [{ provider: { backendRef: { ...backendRef, namespace: "closed" } } }, "ResolvedRefs", "False RefNotPermitted"],
    [{ provider: { backendRef: { ...backendRef, kind: "Pod" } } }, "ResolvedRefs", "False InvalidKind"],
  ]) {
    await gateway.apply(enabled(tracing));
    expect(said(enabled(), type)).toMatch(reason);
    expect(await passedOn()).toBeUndefined();
  }
});
