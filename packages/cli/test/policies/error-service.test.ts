import { edge, grant, replyWith, route, service, serviceOf } from "@fairlead/testing";
import { NOBODY, policy, policyProblems, withGateway } from "./policy.ts";

let gateway;
withGateway((started) => (gateway = started));

const PAGE = "Désolé, 100% %REQ(x)%. ".repeat(10_000);
const pages = (id = "pages", reply = {}) =>
  service(id, {
    reply: ({ headers }) => ({
      status: Number(headers["x-code"]),
      body: PAGE,
      headers: { "content-type": "text/x-page", "x-inner": "1" },
      ...reply,
    }),
  });
const fetched = (codes, more) => ({ codes, backendRef: { name: "pages", port: 80 }, ...more });
const serve = (errorPages, ...others) =>
  gateway.apply(
    edge(),
    service("app"),
    route("shop").to("app"),
    policy("pages", "Gateway/edge", { errorPages }),
    others,
  );
const get = (reply, options) => gateway.get("http://shop.test/cart?id=1", { headers: replyWith(reply), ...options });

test.each([
  ["a short body", { body: "trace" }],
  ["a long one", { chunks: 30_000 }],
  ["none", { body: "" }],
])("a backend's error with %s gets the whole page, and keeps only what a client needs", async (_, reply) => {
  await serve([fetched([401], { setHeaders: { "X-Team": "100% {shop}" } })], pages());
  const { status, body, headers } = await get({
    status: 401,
    headers: { "www-authenticate": "Basic", "x-debug": "1" },
    ...reply,
  });
  expect([status, body === PAGE]).toEqual([401, true]);
  expect(headers).toMatchObject({ "content-type": "text/x-page", "www-authenticate": "Basic" });
  expect(Object.keys(headers).filter((name) => name.startsWith("x-"))).toEqual([]);
  expect((await gateway.backend("pages")).requests).toMatchObject([
    {
      method: "GET",
      path: "/",
      host: "shop.test",
      headers: { "x-original-uri": "/cart?id=1", "x-team": "100% {shop}" },
    },
  ]);
});

test("the proxy's own errors get pages too, whatever the request", async () => {
  await serve([fetched([403, 404, 503])], pages(), route("idle").to("idle"), serviceOf("idle", []));
  const upload = { method: "POST", body: "x".repeat(1000), http2: true };
  expect(await gateway.get("http://idle.test/", upload)).toMatchObject({ status: 503, body: PAGE });
  expect(await gateway.get("http://unknown.test/")).toMatchObject({ status: 404, body: PAGE });
  expect(await gateway.get("http://unknown.test/", { method: "HEAD" })).toMatchObject({ status: 404, body: "" });

  await gateway.apply(policy("guard", "HTTPRoute/shop", NOBODY));
  expect(await get({})).toMatchObject({ status: 403, body: PAGE });
  expect((await gateway.backend("app")).requests).toEqual([]);
});

test("the page's status counts, and the first page for a status", async () => {
  const moved = pages("pages", { status: 302, body: "", headers: { location: "https://status.test/" } });
  await serve([{ codes: [500], body: "fixed" }, fetched([500, 502])], moved);
  expect(await get({ status: 500 })).toMatchObject({ status: 500, body: "fixed" });
  expect(await get({ status: 502 })).toMatchObject({
    status: 302,
    body: "",
    headers: { location: "https://status.test/" },
  });
  expect(await get({ status: 503, body: "own" })).toMatchObject({ status: 503, body: "own" });
});

test.each([
  ["has no endpoint", serviceOf("pages", [])],
  ["breaks off", pages("pages", { reset: true })],
  ["sends no text", pages("pages", { body: "a\0b" })],
  ["does not exist", []],
])("when the backend %s, the next page or the response itself is sent", async (_, backend) => {
  await serve([fetched([404, 500]), { codes: [500], body: "fixed" }], backend);
  expect(await get({ status: 404, body: "own" })).toMatchObject({ status: 404, body: "own" });
  expect(await get({ status: 500 })).toMatchObject({ status: 500, body: "fixed" });
});

test("a backend in another namespace needs a grant", async () => {
  await serve(
    [{ codes: [404], backendRef: { namespace: "platform", name: "pages", port: 80 } }],
    pages("platform/pages"),
  );
  expect(policyProblems(gateway)).toMatchObject([{ reason: "RefNotPermitted" }]);
  expect((await get({ status: 404, body: "own" })).body).toBe("own");
  await gateway.apply(grant("platform", { from: "TrafficPolicy" }));
  expect([policyProblems(gateway), (await get({ status: 404 })).body]).toEqual([[], PAGE]);
});
