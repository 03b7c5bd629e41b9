import { Kubectl } from "../support/cluster.ts";
import { gateway, route } from "../support/objects.ts";
import { release } from "../support/release.ts";
import { gatewayAddress, Sandbox, untilCondition } from "../support/sandbox.ts";
import { ask, untilAnswer } from "../support/traffic.ts";

const sandbox = new Sandbox("walk");
const NAMESPACES = ["edge", "storefront", "backoffice"];
const [edge, storefront, backoffice] = NAMESPACES.map((name) => new Kubectl(sandbox.unique(name)));
const step = (file) => sandbox.applyExample(`walkthrough/${file}.yaml`, NAMESPACES);
let address;

beforeAll(async () => {
  await step("1-gateway");
  await step("2-apps");
  address = await gatewayAddress(edge, "main");
});

test("a route with the wrong hostname is not accepted, and gives 404", async () => {
  await step("3-wrong-hostname");
  await untilCondition(storefront, "httproute", "kiosk", {
    type: "Accepted",
    status: "False",
    reason: "NoMatchingListenerHostname",
  });
  await untilAnswer(address, "http://kiosk.shop.test/", 404);
  expect(await ask(address, "http://kiosk.shops.test/")).toBe(404);
});

test("a misspelt Service is named in status, and gives 500", async () => {
  await step("4-misspelt-service");
  await untilCondition(storefront, "httproute", "kiosk", {
    type: "ResolvedRefs",
    status: "False",
    reason: "BackendNotFound",
    message: expect.stringContaining(`Service "kiosk-apii" does not exist in namespace "${storefront.namespace}"`),
  });
  await untilAnswer(address, "http://kiosk.shop.test/", 500);
});

test("the mended route serves on its own listener alone", async () => {
  await step("5-kiosk-mended");
  await untilCondition(storefront, "httproute", "kiosk", { type: "ResolvedRefs", status: "True" });
  await untilAnswer(address, "http://kiosk.shop.test/", "kiosk-api");
  expect(await ask(address, "http://kiosk.shop.test:8080/")).toBe(404);
});

test("a route from a namespace that is not allowed gives 404, until the namespace is labelled", async () => {
  await step("6-namespace-not-allowed");
  await untilCondition(backoffice, "httproute", "reports", {
    type: "Accepted",
    status: "False",
    reason: "NotAllowedByListeners",
  });
  expect(await ask(address, "http://reports.shop.test/")).toBe(404);

  await backoffice.run("label", "namespace", backoffice.namespace, "example.com/public=true");
  await untilAnswer(address, "http://reports.shop.test/", "reports");
  await backoffice.run("label", "namespace", backoffice.namespace, "example.com/public-");
  await untilAnswer(address, "http://reports.shop.test/", 404);
});

test("the internal listener takes that route", async () => {
  await step("7-reports-mended");
  await untilCondition(backoffice, "httproute", "reports", { type: "Accepted", status: "True" });
  await untilAnswer(address, "http://reports.corp.test:8080/", "reports");
  expect(await ask(address, "http://reports.corp.test/")).toBe(404);
});

test("an app team can write routes, but no Gateway, ProxyConfig or status", async () => {
  await storefront.run("create", "rolebinding", "team", `--clusterrole=${release.name}-app-team`, "--user=developer");
  const team = new Kubectl(storefront.namespace, "--as=developer");
  const { spec, ...rest } = route("team.shop", [], "kiosk-api");
  await team.apply({ ...rest, spec: { ...spec, parentRefs: [{ name: "main", namespace: edge.namespace }] } });
  await untilAnswer(address, "http://team.shop.test/", "kiosk-api");

  await expect(team.apply(gateway("own", release.name))).rejects.toThrow("forbidden");
  await expect(team.run("auth", "can-i", "create", "proxyconfigs")).rejects.toMatchObject({ stdout: "no\n" });
  await expect(team.run("auth", "can-i", "patch", "httproutes", "--subresource=status")).rejects.toMatchObject({
    stdout: "no\n",
  });
});
