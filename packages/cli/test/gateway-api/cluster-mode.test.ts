// What only a cluster's pipeline decides. These tests read its output: no Envoy runs, and nothing is sent anywhere.
import { DEFAULT_CONTROLLER_NAME as controllerName, idOf } from "@fairlead/api";
import { edge, gatewayOf, object, prefix, refTo, route, serviceOf, Store, written } from "@fairlead/testing";
import { rememberGoodValues } from "../../src/last-good.ts";
import { Pipeline } from "../../src/pipeline.ts";
import { xBackendRef } from "./scenario.ts";

const PROXY = "Gateway/default/edge";
let pipeline, store;

function start(environment = {}) {
  pipeline = new Pipeline({ controllerName, namespace: "fairlead-system", ...environment }, { bind: "0.0.0.0" });
  pipeline.graph.onError = (_collection, _key, error) => {
    throw error;
  };
  rememberGoodValues(pipeline);
  store = new Store(pipeline);
}
beforeEach(() => start());

function apply(...objects) {
  store.apply(objects.flat().map(written), false);
  // The second flush reads the good values that the first has left.
  pipeline.graph.flush();
  pipeline.graph.flush();
}
const status = (own) => pipeline.model.statuses.get(idOf(refTo(written(own))))?.status;
function said(own, type) {
  const {
    status: holds,
    reason,
    message,
  } = (status(own).parents?.[0] ?? status(own)).conditions.find((one) => one.type === type);
  return `${holds} ${reason}: ${message}`;
}
const all = (collection) => [...pipeline.model[collection].entries()].map(([, value]) => value);
const settings = () => pipeline.model.proxies.get(PROXY).settings;
const edgeWith = (spec) => gatewayOf("edge", edge().spec.listeners, spec);

describe("parameters", () => {
  const ref = (kind, name) => ({ group: "fairlead.dev", kind, name });
  const flavour = object("GatewayClass", "inner", {
    spec: { controllerName, parametersRef: ref("ClusterProxyConfig", "inner") },
  });
  const inner = {
    replicas: 2,
    service: { type: "ClusterIP", annotations: { a: "1" } },
    allowOverrides: ["service.annotations"],
  };
  const classConfig = object("ClusterProxyConfig", "inner", { spec: inner });
  const own = edgeWith({ gatewayClassName: "inner", infrastructure: { parametersRef: ref("ProxyConfig", "own") } });
  const override = (spec) => object("ProxyConfig", "own", { spec });
  beforeEach(() => apply(flavour, classConfig, own, override({}), route("shop")));

  test("a Gateway overrides its size and what the class allows, and nothing else", () => {
    apply(override({ replicas: 5, service: { annotations: { b: "2" } } }));
    const merged = { ...inner, replicas: 5, service: { type: "ClusterIP", annotations: { a: "1", b: "2" } } };
    expect(settings()).toEqual(merged);
    apply(override({ image: "mine", service: { type: "LoadBalancer" } }));
    expect(said(own, "Accepted")).toMatch(
      /^False InvalidParameters: .* sets "image", "service.type", .* allowOverrides/,
    );
    expect(settings()).toEqual(merged);
  });

  test.each([
    [classConfig, 'False InvalidParameters: The parameters of GatewayClass "inner" are invalid'],
    [
      flavour,
      'True Accepted: GatewayClass "inner" does not exist. Create it, or correct the name. Until then the proxies keep',
    ],
  ])("class parameters, or the class, are deleted, and the proxies stay as they are: %#", (gone, why) => {
    const before = [settings(), [...pipeline.resources.entries()]];
    store.delete([written(gone)]);
    apply();
    expect(said(own, "Accepted")).toContain(why);
    expect([settings(), [...pipeline.resources.entries()]]).toEqual(before);
  });
});

test("another controller's class, its Gateways and their routes are left alone", () => {
  const objects = [
    object("GatewayClass", "theirs", { spec: { controllerName: "example.com/other" } }),
    edgeWith({ gatewayClassName: "theirs" }),
    route("shop"),
  ];
  apply(objects);
  expect(objects.map(status)).toEqual([undefined, undefined, undefined]);
  expect(all("proxies")).toEqual([]);
});

test.each([
  [undefined, [], [], /^False AddressNotAssigned: .*kubectl port-forward/],
  [undefined, ["lb.test"], [{ type: "Hostname", value: "lb.test", routability: "" }], /^True/],
  [[{ routability: "Cluster" }], [], [{ value: "10.0.0.1", routability: "Cluster" }], /^True/],
  [[{}, { routability: "Cluster" }], ["192.0.2.1"], [{ value: "192.0.2.1" }, { value: "10.0.0.1" }], /^True/],
  [[{ routability: "example.com/vpc" }], ["192.0.2.1"], [], /^False AddressNotAssigned: .*example.com\/vpc/],
  [
    [{ value: "192.0.2.1" }, { value: "192.0.2.2" }],
    ["192.0.2.1"],
    [{ value: "192.0.2.1" }],
    /^False AddressNotUsable/,
  ],
])("the addresses %j with the load balancer %j", (addresses, loadBalancer, assigned, programmed) => {
  pipeline.inputs.proxyStates.set(PROXY, { loadBalancer, clusterIPs: ["10.0.0.1"], available: true });
  apply(edgeWith({ addresses }));
  expect(status(edge()).addresses).toMatchObject(assigned);
  expect(said(edge(), "Programmed")).toMatch(programmed);
});

test("a Gateway that is routable only in the cluster gets no load balancer", () => {
  apply(edgeWith({ addresses: [{ routability: "Cluster" }] }));
  expect(settings().service.type).toBe("ClusterIP");
});

test("supportedFeatures follows the installed CRDs", () => {
  const features = () => status(object("GatewayClass", "fairlead")).supportedFeatures.map(({ name }) => name);
  const optional = ["HTTPRouteCORS", "TCPRoute"];
  apply();
  expect(features()).toEqual(expect.arrayContaining(optional));
  pipeline.setInstalled("TCPRoute", undefined);
  pipeline.setInstalled("HTTPRoute", { version: "v1", fields: ["rules.timeouts"] });
  apply();
  expect(features().filter((name) => optional.includes(name))).toEqual([]);
  expect(features()).toContain("HTTPRouteRequestTimeout");
});

describe("where a tenant may send traffic", () => {
  const shop = route("shop").to("shop");
  const alias = (externalName, appProtocol) =>
    object("Service", "shop", { spec: { type: "ExternalName", externalName, ports: [{ port: 80, appProtocol }] } });
  const destinations = () => all("backends").map(({ destination }) => destination?.hostname ?? destination?.service);

  test("loopback and link-local endpoints are left out", () => {
    const forbidden = [
      "127.0.0.1",
      "0.0.0.0",
      "169.254.169.254",
      "::1",
      "::ffff:169.254.169.254",
      "fe80::1",
      "fd00:ec2::254",
    ];
    const endpoints = [...forbidden, "10.0.0.7", "fd00::7"].map((address) => ({ address, port: 80 }));
    apply(edge(), shop, serviceOf("shop", endpoints));
    expect(all("endpoints")[0].endpoints.map(({ address }) => address)).toEqual(["10.0.0.7", "fd00::7"]);
  });

  test.each([
    ["far.test", undefined, undefined, 'RefNotPermitted: The hostname "far.test" is reached only over verified TLS'],
    ["far.test", "https", "far.test", "True"],
    ["169.254.169.254", "https", undefined, "is a loopback or link-local address"],
    ["real.default.svc.cluster.local", undefined, "default/real", "True"],
    ["real.default.svc.example.com", undefined, undefined, "RefNotPermitted"],
  ])("an ExternalName of %s over %s leads to %s", (hostname, appProtocol, destination, why) => {
    apply(edge(), shop, alias(hostname, appProtocol), serviceOf("real", []));
    expect(destinations()).toEqual([destination]);
    expect(said(shop, "ResolvedRefs")).toContain(why);
  });

  test.each([false, true])("a plain-text XBackend hostname is reached if the operator allows it: %s", (allowed) => {
    start({ allowExternalHostnames: allowed });
    const spec = { type: "ExternalHostname", externalHostname: { hostname: "far.test" }, port: { number: 80 } };
    const ref = xBackendRef("far");
    apply(edge(), shop.to(ref), object("XBackend", "far", { spec }));
    expect(destinations()).toEqual([allowed ? "far.test" : undefined]);
  });
});

test("past 20,000 matches on a host the youngest route is refused, until there is room", () => {
  const matches = (id) => Array.from({ length: 50 }, (_, n) => prefix(`/${id}/${n}`));
  const older = Array.from({ length: 200 }, (_, n) =>
    route(`old-${n}`)
      .hosts("shop.test")
      .match(...matches(`a${n}`))
      .rule()
      .match(...matches(`b${n}`)),
  );
  const youngest = route("a-youngest").hosts("shop.test");
  apply(edge(), older, youngest);
  expect(said(youngest, "Accepted")).toContain('False TooManyRules: Host "shop.test" has room for 20000 matches');
  expect(all("virtualHosts").find(({ host }) => host === "shop.test").rules).toHaveLength(20_000);
  store.delete([written(older[0])]);
  apply();
  expect(said(youngest, "Accepted")).toMatch(/^True/);
});
