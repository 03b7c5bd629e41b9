import { eventually } from "../support/cluster.ts";
import { backend, gateway, gatewayClass, route } from "../support/objects.ts";
import { release } from "../support/release.ts";
import { gatewayAddress, proxyOf, Sandbox, untilCondition } from "../support/sandbox.ts";
import { ask, forwarded, untilAnswer } from "../support/traffic.ts";

const sandbox = new Sandbox("flavours");
const CLASSES = ["internet", "in-cluster"];
const internet = sandbox.unique("internet");
const INVALID = { type: "Accepted", status: "False", reason: "InvalidParameters" };
const specOf = async (kind, name) => (await sandbox.list(kind, proxyOf(name)))[0].spec;
let address;

beforeAll(async () => {
  await sandbox.applyExample("flavours/classes.yaml", CLASSES);
  await sandbox.applyExample("flavours/gateways.yaml", CLASSES);
  await sandbox.apply(...backend("app"), route("app", ["shop", "billing"], "app"));
  address = await gatewayAddress(sandbox, "shop");
  await gatewayAddress(sandbox, "billing");
});

test("two flavours serve side by side", async () => {
  expect(await specOf("service", "shop")).toMatchObject({ type: "LoadBalancer", externalTrafficPolicy: "Local" });
  expect(await specOf("deployment", "shop")).toMatchObject({ replicas: 2 });
  expect(await specOf("poddisruptionbudget", "shop")).toMatchObject({ maxUnavailable: 1 });
  await untilAnswer(address, "http://app.test/", "app");

  const [{ metadata, spec }] = await sandbox.list("service", proxyOf("billing"));
  expect(spec).toMatchObject({ type: "ClusterIP", clusterIP: await gatewayAddress(sandbox, "billing") });
  await forwarded(sandbox.namespace, `service/${metadata.name}`, 80, (port) =>
    untilAnswer("127.0.0.1", `http://app.test:${port}/`, "app"),
  );
});

test("a Gateway's override merges with its class", async () => {
  const { template } = await specOf("deployment", "billing");
  expect(template.spec.containers[0].resources.requests).toEqual({ cpu: "20m", memory: "96Mi" });
  expect(template.metadata.labels["cost-centre"]).toBe("billing");
});

test("a Gateway cannot make an internal flavour public", async () => {
  await sandbox.patch("proxyconfig", "billing", { spec: { service: { type: "LoadBalancer" } } });
  await untilCondition(sandbox, "gateway", "billing", {
    ...INVALID,
    message: expect.stringContaining("allowOverrides"),
  });
  expect((await specOf("service", "billing")).type).toBe("ClusterIP");
});

test("an edit to a flavour reaches its running Gateways", async () => {
  const spec = { replicas: 1, disruptionBudget: null, service: { annotations: { tier: "gold" } } };
  await sandbox.patch("clusterproxyconfig", internet, { spec });
  await eventually(async () => {
    expect((await specOf("deployment", "shop")).replicas).toBe(1);
    expect((await sandbox.list("service", proxyOf("shop")))[0].metadata.annotations.tier).toBe("gold");
    expect(await sandbox.list("poddisruptionbudget", proxyOf("shop"))).toEqual([]);
    expect(await sandbox.pods(proxyOf("shop"))).toHaveLength(1);
  });
});

test("lost parameters leave the proxies as they are, also across a restart of the controller", async () => {
  const state = () =>
    Promise.all([specOf("deployment", "shop"), specOf("service", "shop"), sandbox.pods(proxyOf("shop"))]);
  const before = await state();
  await sandbox.run("delete", "clusterproxyconfig", internet);
  await untilCondition(sandbox, "gatewayclass", internet, INVALID);

  await release.kubectl.restart(release.name);
  // A new route's status and traffic show that the new controller is at work.
  await sandbox.apply(route("later", ["shop"], "app"));
  await untilCondition(sandbox, "httproute", "later", { type: "ResolvedRefs", status: "True" });
  await untilAnswer(address, "http://later.test/", "app");
  expect(await ask(address, "http://app.test/")).toBe("app");
  expect(await state()).toEqual(before);
});

test("a deleted class leaves its proxies serving, and another controller's class is never touched", async () => {
  const foreign = sandbox.unique("foreign");
  await sandbox.apply(gatewayClass(foreign, { controllerName: "example.com/other" }), gateway("foreign", foreign));
  await sandbox.run("delete", "gatewayclass", internet);

  // Once a later class has its status, the controller has seen the changes above.
  await sandbox.apply(gatewayClass(sandbox.unique("later")));
  await untilCondition(sandbox, "gatewayclass", sandbox.unique("later"), { type: "Accepted", status: "True" });

  for (const { status } of [await sandbox.get("gatewayclass", foreign), await sandbox.get("gateway", "foreign")])
    expect(status.conditions[0]).toMatchObject({ status: "Unknown", reason: "Pending" });
  expect(await sandbox.list("deployment,service", proxyOf("foreign"))).toEqual([]);
  expect(await ask(address, "http://app.test/")).toBe("app");
  expect(await sandbox.pods(proxyOf("shop"))).toHaveLength(1);
});
