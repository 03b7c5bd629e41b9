import { Catalog, Manifest } from "@fairlead/kube/folder";
import { edge, route, service } from "@fairlead/testing";
import { NOBODY, policy, policyFilter, withGateway } from "./policy.ts";

let gateway, catalog;
withGateway((started) => (gateway = started));

async function save(written) {
  catalog.update("policy.yaml", written && new Manifest("policy.yaml", Buffer.from(JSON.stringify(written))));
  await gateway.settle();
}

const onShop = (spec) => policy("own", "HTTPRoute/shop", spec);
const status = async () => (await gateway.get("http://shop.test/")).status;
const [target] = onShop({}).spec.targetRefs;

beforeEach(() => {
  catalog = new Catalog({
    setInstalled() {},
    setObject: (kind, key, object) => kind === "TrafficPolicy" && gateway.pipeline.setObject(kind, key, object),
  });
  return gateway.apply(edge(), service("app"), route("shop").to("app"));
});
afterEach(() => save(undefined));

test.each([
  [500, "a misspelt field of a guard", onShop({ ipAccess: { alow: ["10.0.0.0/8"] } })],
  [500, "a bad period", onShop({ ipAccess: { allow: ["127.0.0.1"] }, rateLimit: { requests: 1, per: "1 minute" } })],
  [500, "a bad size", onShop({ bodyLimit: { maxSize: "much" } })],
  [500, "a bad URL", onShop({ externalAuth: { url: "auth", timeout: "soon" } })],
  [500, "guards of the wrong type", onShop({ ipAccess: false, jwt: [], oidc: "yes", apiKey: 0 })],
  [500, "a misspelt guard", onShop({ ipAcess: NOBODY.ipAccess })],
  [403, "a guard beside spec", { ...onShop({}), ...NOBODY }],
  [403, "a guard and bad settings", onShop({ ...NOBODY, timeouts: { idle: "long" }, retries: { backoff: "x" } })],
  [403, "a target with no group", onShop({ ...NOBODY, targetRefs: [{ ...target, group: undefined }] })],
  [403, "a second target that is bad", onShop({ ...NOBODY, targetRefs: [{ kind: "Route" }, target] })],
  [403, "a target that is not in a list", onShop({ ...NOBODY, targetRefs: target })],
  [200, "only a bad setting", onShop({ timeouts: { idle: "long" } })],
])("a new policy in a file gives %i with %s, and is reported", async (expected, _, written) => {
  await save(written);
  expect(await status()).toBe(expected);
  expect(catalog.problems()).toContainEqual(expect.objectContaining({ severity: "error", reason: "Invalid" }));
});

test("a rule that names a policy with a misspelt spec stays closed, and says what kind of fault it is", async () => {
  await gateway.apply(route("shop").filter(policyFilter("own")).to("app"));
  await save({ ...onShop({}), spec: undefined, sepc: NOBODY });
  const body = "A guard of this route is not set up correctly.";
  expect(await gateway.get("http://shop.test/")).toMatchObject({ status: 500, body });
});

test("only a good version is kept through a bad one", async () => {
  await save(onShop({ timeouts: { idle: "long" } }));
  await save(onShop({ ipAcess: {} }));
  expect(await status()).toBe(500);
  await save(onShop(NOBODY));
  await save(onShop({ ipAcess: {} }));
  expect(await status()).toBe(403);
});
