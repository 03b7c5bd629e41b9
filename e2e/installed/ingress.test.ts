import { eventually } from "../support/cluster.ts";
import {
  backend,
  clusterProxyConfig,
  flavour,
  gateway,
  ingress,
  ingressClass,
  proxyConfig,
  route,
  SMALL,
} from "../support/objects.ts";
import { release } from "../support/release.ts";
import { gatewayAddress, ingressAddress, Sandbox } from "../support/sandbox.ts";
import { ask, underLoad, untilAnswer } from "../support/traffic.ts";

const sandbox = new Sandbox("ingress");
const [wide, local, shared] = ["wide", "local", "shared"].map((name) => sandbox.unique(name));
const proxyOfClass = (name) => `fairlead.dev/ingress-class=${name}`;
const inNamespace = (name) => ({ kind: "ProxyConfig", scope: "Namespace", namespace: sandbox.namespace, name });
const labelled = (scope) => ({ ...SMALL, service: { labels: { scope } } });
const wideClass = (annotations) => ingressClass(wide, { kind: "ClusterProxyConfig", name: wide }, annotations);

beforeAll(() =>
  sandbox.apply(
    ...backend("app", 2),
    ...backend("other"),
    clusterProxyConfig(wide, labelled("cluster")),
    wideClass({}),
    ingress("wide", wide, "app"),
    proxyConfig("local", labelled("namespace")),
    ingressClass(local, inNamespace("local")),
    ingress("local", local, "app"),
  ),
);

test.each([
  ["cluster", wide, "wide"],
  ["namespace", local, "local"],
])(
  "a class with parameters of %s scope gets its own proxies, whose address is in status",
  async (scope, className, name) => {
    const address = await ingressAddress(sandbox, name);
    await untilAnswer(address, `http://${name}.test/`, "app");
    const [{ metadata, spec, status }] = await release.kubectl.list("service", proxyOfClass(className));
    expect(metadata.labels.scope).toBe(scope);
    expect(spec.ports.map(({ port }) => port)).toEqual([80, 443]);
    expect(Object.values(status.loadBalancer.ingress[0])).toContain(address);
  },
);

test("an Ingress that names no class follows the default class, and loses its address with it", async () => {
  const address = await ingressAddress(sandbox, "wide");
  // Created before there is a default, or the API server would write the class into it.
  await sandbox.apply(ingress("classless", undefined, "other"));
  await sandbox.apply(wideClass({ "ingressclass.kubernetes.io/is-default-class": "true" }));
  expect(await ingressAddress(sandbox, "classless")).toBe(address);
  await untilAnswer(address, "http://classless.test/", "other");

  await sandbox.apply(wideClass({}));
  await untilAnswer(address, "http://classless.test/", 404);
  await eventually(async () =>
    expect((await sandbox.get("ingress", "classless")).status.loadBalancer.ingress ?? []).toEqual([]),
  );
});

test("an Ingress and an HTTPRoute share a Gateway and a host", async () => {
  await sandbox.apply(
    ...flavour(shared),
    gateway("edge", shared),
    route("both", ["edge"], "app"),
    proxyConfig("shared", { ingress: { gateway: { namespace: sandbox.namespace, name: "edge" } } }),
    ingressClass(shared, inNamespace("shared")),
    ingress("both", shared, "other", { path: "/legacy" }),
  );
  const address = await gatewayAddress(sandbox, "edge");
  expect(await ingressAddress(sandbox, "both")).toBe(address);
  await untilAnswer(address, "http://both.test/legacy", "other");
  expect(await ask(address, "http://both.test/")).toBe("app");
  expect(await release.kubectl.list("deployment", proxyOfClass(shared))).toEqual([]);
});

test("a problem becomes one Event on the Ingress", async () => {
  await sandbox.apply(ingress("broken", wide, "missing"));
  await eventually(async () => {
    const events = (await sandbox.list("events")).filter(({ involvedObject }) => involvedObject.name === "broken");
    expect(events).toMatchObject([{ type: "Warning", message: expect.stringContaining('"missing"') }]);
  });
});

test("a rolling update of a backend under load fails no request", async () => {
  const address = await ingressAddress(sandbox, "wide");
  expect(await underLoad(address, "http://wide.test/", () => sandbox.restart("app"))).toEqual(["app"]);
});

test("with service-upstream requests go by way of the cluster IP", async () => {
  const direct = ingress("direct", local, "other");
  Object.assign(direct.metadata, { annotations: { "nginx.ingress.kubernetes.io/service-upstream": "true" } });
  await sandbox.apply(direct);
  await untilAnswer(await ingressAddress(sandbox, "direct"), "http://direct.test/", "other");
  const { clusterIP } = (await sandbox.get("service", "other")).spec;
  const [{ metadata }] = await release.kubectl.list("pods", proxyOfClass(local));
  await eventually(async () => expect(await release.kubectl.run("logs", metadata.name)).toContain(`"${clusterIP}:80"`));
});
