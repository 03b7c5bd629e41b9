import { eventually } from "../support/cluster.ts";
import { backend, flavour, gateway, route } from "../support/objects.ts";
import { gatewayAddress, proxyOf, Sandbox, untilCondition } from "../support/sandbox.ts";
import { forwarded, underLoad, untilAnswer } from "../support/traffic.ts";

const sandbox = new Sandbox("proxies");
const small = sandbox.unique("small");
const configure = (spec) => sandbox.patch("clusterproxyconfig", small, { spec });
const OBJECTS = "deployment,daemonset,service,serviceaccount,configmap,horizontalpodautoscaler";
let address;
let name;

beforeAll(async () => {
  const drain = { delaySeconds: 2, timeoutSeconds: 1 };
  await sandbox.apply(
    ...flavour(small, { drain }),
    gateway("edge", small),
    ...backend("app"),
    route("app", ["edge", "unbalanced"], "app"),
  );
  address = await gatewayAddress(sandbox, "edge");
  name = (await sandbox.list("deployment", proxyOf("edge")))[0].metadata.name;
});

test("a proxy serves port 80 from a namespace that enforces the restricted standard", async () => {
  await untilAnswer(address, "http://app.test/", "app");
  const kinds = (await sandbox.list(OBJECTS, proxyOf("edge"))).map(({ kind }) => kind);
  expect(kinds).toEqual(["Deployment", "Service", "ServiceAccount", "ConfigMap"]);
});

test("a new listener port restarts no pod, even one of the proxy's own numbers", async () => {
  const before = await sandbox.pods(proxyOf("edge"));
  await sandbox.apply(gateway("edge", small, [80, 8080, 19001]));
  await untilAnswer(address, "http://app.test:8080/", "app");
  await untilAnswer(address, "http://app.test:19001/", "app");
  expect(await sandbox.pods(proxyOf("edge"))).toEqual(before);
});

test("drift is repaired, and fields that others set stay", async () => {
  await sandbox.run("scale", "deployment", name, "--replicas=2");
  await sandbox.patch("service", name, {
    metadata: { annotations: { audited: "yes" } },
    spec: { selector: { "fairlead.dev/proxy": "x" } },
  });
  await sandbox.patch("deployment", name, { spec: { revisionHistoryLimit: 9 } });
  await sandbox.run("delete", "configmap", name);
  await eventually(async () => {
    expect(await sandbox.get("service", name)).toMatchObject({
      metadata: { annotations: { audited: "yes" } },
      spec: { selector: { "fairlead.dev/proxy": name } },
    });
    expect((await sandbox.get("deployment", name)).spec).toMatchObject({ revisionHistoryLimit: 3, replicas: 2 });
    await sandbox.get("configmap", name);
  });
  await untilAnswer(address, "http://app.test/", "app");
});

test("rolling the proxies under load fails no request", async () => {
  expect(await underLoad(address, "http://app.test/", () => sandbox.restart(name))).toEqual(["app"]);
});

test("turning autoscaling on keeps the replica count", async () => {
  await configure({ replicas: 3 });
  await eventually(async () => expect((await sandbox.get("deployment", name)).spec.replicas).toBe(3));
  await configure({ autoscaling: { maxReplicas: 4 }, service: { labels: { scaled: "yes" } } });
  await eventually(() => sandbox.get("horizontalpodautoscaler", name));
  expect((await sandbox.get("deployment", name)).spec.replicas).toBe(3);
});

test("a DaemonSet takes the Deployment's place", async () => {
  await configure({ workload: "DaemonSet" });
  await eventually(async () => {
    const kinds = (await sandbox.list(OBJECTS, proxyOf("edge"))).map(({ kind }) => kind);
    expect(kinds).toEqual(["DaemonSet", "Service", "ServiceAccount", "ConfigMap"]);
  });
  expect(await gatewayAddress(sandbox, "edge")).toBe(address);
  await untilAnswer(address, "http://app.test/", "app");
});

test("a proxy goes with its Gateway", async () => {
  await sandbox.run("delete", "gateway", "edge");
  await eventually(async () => expect(await sandbox.list(OBJECTS, proxyOf("edge"))).toEqual([]));
});

test("someone else's object of the same name is not adopted, and the name is taken once it is free", async () => {
  await sandbox.apply({ apiVersion: "v1", kind: "Service", metadata: { name }, spec: { ports: [{ port: 5432 }] } });
  const before = await sandbox.get("service", name);
  await sandbox.apply(gateway("edge", small));
  await untilCondition(sandbox, "gateway", "edge", {
    type: "Programmed",
    status: "False",
    message: expect.stringContaining(`Service "${name}"`),
  });
  expect(await sandbox.get("service", name)).toEqual(before);

  await sandbox.run("delete", "service", name);
  await untilAnswer(await gatewayAddress(sandbox, "edge"), "http://app.test/", "app");
});

/** Some load balancers serve every class, so admission keeps them from writing to this namespace's Services. */
async function withholdAddresses() {
  const policyName = sandbox.unique("no-addresses");
  const common = { apiVersion: "admissionregistration.k8s.io/v1", metadata: { name: policyName } };
  const matchConstraints = {
    namespaceSelector: { matchLabels: { "kubernetes.io/metadata.name": sandbox.namespace } },
    resourceRules: [{ apiGroups: [""], apiVersions: ["v1"], operations: ["UPDATE"], resources: ["services/status"] }],
  };
  await sandbox.apply(
    {
      ...common,
      kind: "ValidatingAdmissionPolicy",
      spec: { matchConstraints, validations: [{ expression: "false" }] },
    },
    { ...common, kind: "ValidatingAdmissionPolicyBinding", spec: { policyName, validationActions: ["Deny"] } },
  );
  const writeStatus = () => sandbox.run("patch", "service", "app", "--subresource=status", "--patch={}");
  await eventually(() => expect(writeStatus()).rejects.toThrow(policyName));
}

test("with no load balancer the Gateway says so, and serves through port-forward", async () => {
  const unbalanced = sandbox.unique("unbalanced");
  await withholdAddresses();
  const service = { loadBalancerClass: "example.com/nobody" };
  await sandbox.apply(...flavour(unbalanced, { service }), gateway("unbalanced", unbalanced, [80, 8080]));
  await untilCondition(sandbox, "gateway", "unbalanced", {
    type: "Programmed",
    status: "False",
    reason: "AddressNotAssigned",
    message: expect.stringContaining("port-forward"),
  });
  const [{ metadata }] = await eventually(async () => {
    const found = await sandbox.list("deployment", proxyOf("unbalanced"));
    expect(found).toMatchObject([{ status: { availableReplicas: 1 } }]);
    return found;
  });
  for (const port of [80, 8080])
    await forwarded(sandbox.namespace, `service/${metadata.name}`, port, (local) =>
      untilAnswer("127.0.0.1", `http://app.test:${local}/`, "app"),
    );
});
