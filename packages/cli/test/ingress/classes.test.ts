import { object, service, startGateway } from "@fairlead/testing";
import { annotated, gateway, ingressClass, outcome, reasons, serving, useGateway } from "./scenario.ts";

useGateway();
beforeEach(() => gateway.apply(service("a")));

const shop = (spec) => serving("shop", "shop.test", "a", spec);
const byAnnotation = (name) => ({ annotations: { "kubernetes.io/ingress.class": name } });
const theirs = ingressClass("theirs", { controller: "other.test/controller", isDefault: false });

test("the field picks the class, then the annotation, then the default; a move takes the address along", async () => {
  await gateway.apply(theirs);
  for (const [spec, served] of [
    [{}, true],
    [{ ingressClassName: "theirs" }, false],
    [{ ingressClassName: "fairlead", ...byAnnotation("theirs") }, true],
    [{ ingressClassName: "theirs", ...byAnnotation("fairlead") }, false],
    [byAnnotation("fairlead"), true],
    [byAnnotation("theirs"), false],
    [{ ingressClassName: "absent" }, false],
  ]) {
    await gateway.apply(shop(spec));
    expect([spec, await outcome("shop.test")]).toEqual([spec, served ? "a" : 404]);
    expect(gateway.status(shop())).toEqual(served ? { loadBalancer: { ingress: [{ ip: "127.0.0.1" }] } } : undefined);
  }
});

test("an Ingress with no class is served only while our class is the default", async () => {
  await gateway.apply(ingressClass("fairlead"), shop());
  expect(await outcome("shop.test")).toBe("a");
  await gateway.apply(ingressClass("fairlead", { isDefault: false }));
  expect(await outcome("shop.test")).toBe(404);
});

const marking = (kind, id) =>
  object(kind, id, {
    spec: { ingress: { defaultAnnotations: annotated({ "response-headers-set": `x-from: ${kind}` }).annotations } },
  });
const configs = [marking("ProxyConfig", "edge/settings"), marking("ClusterProxyConfig", "settings")];
const cluster = { apiGroup: "fairlead.dev", kind: "ClusterProxyConfig", name: "settings" };
const namespaced = { ...cluster, kind: "ProxyConfig", scope: "Namespace", namespace: "edge" };
const mark = async () => (await gateway.get("http://shop.test/")).headers["x-from"];

test.each([cluster, { ...cluster, scope: "Cluster" }, namespaced])(
  "parameters of $kind, scope $scope",
  async (parameters) => {
    await gateway.apply(configs, ingressClass("fairlead", { parameters }), shop());
    expect(await mark()).toBe(parameters.kind);
    expect(reasons()).toEqual([]);
  },
);

test.each([
  ["a wrong group", { ...cluster, apiGroup: "other.test" }, /other\.test/],
  ["a wrong kind", { ...cluster, kind: "ConfigMap" }, /ConfigMap/],
  ["a ProxyConfig in scope Cluster", { ...cluster, kind: "ProxyConfig" }, /needs scope: Namespace/],
  ["a ClusterProxyConfig in scope Namespace", { ...namespaced, kind: "ClusterProxyConfig" }, /needs scope: Cluster/],
  ["no namespace", { ...namespaced, namespace: undefined }, /namespace/],
  ["a missing object", { ...namespaced, name: "absent" }, /"absent" does not exist/],
])("%s is reported, and leaves the proxies alone", async (_, parameters, message) => {
  await gateway.apply(configs, ingressClass("fairlead", { parameters: cluster }), shop());
  await gateway.applyUnchecked(ingressClass("fairlead", { parameters }));
  expect(await mark()).toBe("ClusterProxyConfig");
  expect(gateway.status(shop())).toBeDefined();
  expect(gateway.problems()).toMatchObject([
    { object: { kind: "IngressClass" }, reason: "InvalidParameters", message: expect.stringMatching(message) },
  ]);
});

test("a class whose parameters never were valid gets no proxies", async () => {
  await gateway.apply(ingressClass("new", { parameters: cluster }), shop({ ingressClassName: "new" }));
  expect(gateway.pipeline.model.proxies.get("IngressClass/new")).toBeUndefined();
  expect(reasons()).toEqual(["new InvalidParameters", "shop InvalidParameters"]);
});

test.each([
  [
    ["192.0.2.1", "2001:db8::1"],
    [{ ip: "192.0.2.1" }, { ip: "2001:db8::1" }],
  ],
  [["edge.example.com"], [{ hostname: "edge.example.com" }]],
])("the status addresses %j replace the proxies' own", async (statusAddresses, ingress) => {
  const own = await startGateway({ environment: { statusAddresses } });
  try {
    await own.apply(shop());
    expect(own.status(shop())).toEqual({ loadBalancer: { ingress } });
  } finally {
    await own.stop();
  }
});
