import { edge, object, route, service, serviceOf } from "@fairlead/testing";
import { coreRef, distinct, gateway, outcome, repeat, said, useGateway, xBackendRef } from "./scenario.ts";

useGateway();

const URL = "http://shop.test/";
const pods = async (name) => serviceOf(name, await Promise.all([1, 2].map((n) => gateway.backend(`${name}${n}`))));
const policy = (spec) =>
  object("XBackendTrafficPolicy", "traffic", { spec: { targetRefs: [coreRef("Service", "a")], ...spec } });
const persisting = (sessionPersistence) => route("shop").rule({ sessionPersistence });
const cookiesOf = ({ headers }) => ({ cookie: headers["set-cookie"].map((line) => line.split(";")[0]).join("; ") });

/** Starts sessions until each of these endpoints has one, and checks that each stays where it began. */
async function expectSessions(endpoints, headersOf = cookiesOf) {
  const sessions = new Map((await repeat(80, () => gateway.get(URL))).map((first) => [first.backend, first]));
  expect(distinct([...sessions.keys()])).toEqual(endpoints);
  for (const [backend, first] of sessions) {
    expect(distinct(await repeat(10, () => outcome(URL, { headers: headersOf(first) })))).toEqual([backend]);
  }
  return sessions.get(endpoints[0]);
}

test("a cookie keeps a client on its endpoint, across weighted backends too, until that endpoint goes", async () => {
  const cookie = { name: "visit", lifetimeType: "Permanent" };
  await gateway.apply(
    edge(),
    await pods("a"),
    await pods("b"),
    persisting({ cookie, absoluteTimeout: "1h" }).to("a", "b"),
  );
  const first = await expectSessions(["a1", "a2", "b1", "b2"]);
  expect(first.headers["set-cookie"]).toContainEqual(expect.stringMatching(/^visit=.*Max-Age=3600/));
  await gateway.delete(object("EndpointSlice", "a-0"));
  expect(await outcome(URL, { headers: cookiesOf(first) })).toBe("a2");
});

test("a header keeps a client on its endpoint", async () => {
  await gateway.apply(edge(), await pods("a"), persisting({ type: "Header", header: { name: "visit" } }).to("a"));
  await expectSessions(["a1", "a2"], ({ headers: { visit } }) => ({ visit }));
});

test("sessionPersistence in the shape of older CRDs is read", async () => {
  const older = { sessionName: "visit", type: "Cookie", cookieConfig: { lifetimeType: "Session" } };
  await gateway.applyUnchecked(edge(), await pods("a"), persisting(older).to("a"));
  expect(cookiesOf(await expectSessions(["a1", "a2"])).cookie).toMatch(/^visit=/);
});

test("an XBackend of selected pods has session persistence of its own", async () => {
  const spec = { type: "EndpointSelector", endpointSelector: { matchLabels: { app: "a" } }, port: { number: 80 } };
  const selected = object("XBackend", "a", { spec: { ...spec, sessionPersistence: { cookie: { name: "visit" } } } });
  const [, ...slices] = await pods("a");
  const ref = xBackendRef("a");
  await gateway.apply(edge(), selected, slices, route("shop").to(ref));
  expect((await expectSessions(["a1", "a2"])).headers["set-cookie"][0]).not.toContain("Max-Age");
});

test("an XBackendTrafficPolicy gives a Service session persistence", async () => {
  await gateway.apply(edge(), await pods("a"), route("shop").to("a"), policy({ sessionPersistence: { cookie: {} } }));
  await expectSessions(["a1", "a2"]);
  expect(said(policy(), "Accepted")).toMatch(/^True/);
});

test("an XBackendTrafficPolicy's budget holds back retries", async () => {
  const retrying = route("shop").rule({ retry: { attempts: 1, codes: [500], backoff: "1ms" } });
  const retryConstraint = { budget: { percent: 0 }, minRetryRate: { count: 1 } };
  // No retry is answered before all ten requests have had their first try.
  const tries = [];
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const reply = async ({ path }) => {
    if (tries.push(path) && tries.indexOf(path) < tries.length - 1) await released;
    return { status: 500 };
  };
  await gateway.apply(edge(), service("a", { reply }), retrying.to("a"), policy({ retryConstraint }));
  let answered = 0;
  await Promise.all(
    Array.from({ length: 10 }, async (_, n) => {
      await gateway.get(`${URL}${n}`);
      if (++answered === 9) release();
    }),
  );
  expect(tries).toHaveLength(11);
});
