import { backoff } from "../src/backoff.ts";
import { Reflector } from "../src/index.ts";
import { eventually, useApiServer } from "./api-server.ts";

let api;
useApiServer((started) => (api = started));

const SERVICES = "/api/v1/services";
const path = (name) => `/api/v1/namespaces/shop/services/${name}`;
const lists = () => api.requests.filter(({ query }) => !query.watch);
const GONE = { type: "ERROR", object: { code: 410, message: "too old resource version" } };

function follow(options = {}) {
  const changes = [];
  const health = [];
  const reflector = new Reflector(api.cluster({ onWatchHealth: (_, healthy) => health.push(healthy) }), {
    path: SERVICES,
    project: (object) => object.spec,
    onChange: (key, value) => changes.push([key, value]),
    ...options,
  });
  return { changes, health, synced: reflector.synced };
}

test("a list that fails on a later page delivers nothing until it is whole", async () => {
  for (let index = 0; index < 600; index++) api.put(path(`s${index}`), { spec: index });
  api.intercept = ({ query }) => (query.continue === "500" ? { status: 500 } : undefined);
  const { changes, health, synced } = follow();
  await eventually(() => expect(health).toContain(false));
  expect(changes).toEqual([]);
  api.intercept = () => undefined;
  await synced;
  expect(changes).toHaveLength(600);
});

test.each([401, 403, 404, 429, 503])("a relist that gets %i is not an empty list", async (status) => {
  api.put(path("cart"), { spec: 1 });
  const { changes, health } = follow();
  await eventually(() => expect(api.watching).toBe(1));
  api.intercept = () => ({ status });
  api.endWatches(GONE);
  await eventually(() => expect(health.at(-1)).toBe(false));
  api.intercept = () => undefined;
  await eventually(() => expect(health.at(-1)).toBe(true));
  expect(changes).toEqual([["shop/cart", 1]]);
});

test("after a 410 only the differences are delivered", async () => {
  for (const name of ["same", "edited", "deleted"]) api.put(path(name), { spec: 1 });
  const { changes } = follow();
  await eventually(() => expect(api.watching).toBe(1));
  changes.length = 0;
  api.endWatches(GONE);
  api.put(path("edited"), { spec: 2 });
  api.remove(path("deleted"));
  await eventually(() =>
    expect(changes).toEqual([
      ["shop/edited", 2],
      ["shop/deleted", undefined],
    ]),
  );
});

test("an expired version is followed by a list without a pause, whatever the server's answer says of waiting", async () => {
  follow();
  await eventually(() => expect(api.watching).toBe(1));
  const answers = [{ status: 410, headers: { "retry-after": "60" } }];
  api.intercept = ({ query }) => (query.watch ? answers.shift() : undefined);
  api.endWatches();
  await eventually(() => expect(lists()).toHaveLength(2));
});

test("a server that refuses the version of a new list is not asked again at once", async () => {
  api.intercept = ({ query }) => (query.watch ? { status: 410, headers: { "retry-after": "60" } } : undefined);
  follow();
  await eventually(() => expect(api.requests).toHaveLength(2));
  await api.cluster().client.get(SERVICES);
  await api.cluster().client.get(SERVICES);
  expect(api.requests.filter(({ query }) => query.limit)).toHaveLength(1);
});

test("a watch resumes from its last bookmark without a new list", async () => {
  follow();
  await eventually(() => expect(api.watching).toBe(1));
  api.endWatches({ type: "BOOKMARK", object: { metadata: { resourceVersion: "77" } } });
  await eventually(() => expect(api.requests.at(-1).query.resourceVersion).toBe("77"));
  expect(lists()).toHaveLength(1);
});

test("a watch that goes silent is replaced, and what it missed arrives", async () => {
  const { changes } = follow({ watchSeconds: 0.2 });
  await eventually(() => expect(api.watching).toBe(1));
  api.silenceWatches();
  api.put(path("cart"), { spec: "größer" });
  await eventually(() => expect(changes).toEqual([["shop/cart", "größer"]]));
});

test("the wait after a failure grows, has a bound, and is no shorter than Retry-After", async () => {
  api.intercept = () => ({ status: 429, headers: { "retry-after": "7" } });
  const error = await api
    .cluster()
    .client.get(SERVICES)
    .catch((thrown) => thrown);
  expect(backoff(1, error)).toBe(7000);
  expect(backoff(5)).toBeGreaterThan(backoff(1));
  expect(backoff(5000)).toBeLessThanOrEqual(20_000);
});
