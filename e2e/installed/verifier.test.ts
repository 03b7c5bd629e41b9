import { eventually, helm } from "../support/cluster.ts";
import { backend, gateway, route, SMALL } from "../support/objects.ts";
import { CHART, release } from "../support/release.ts";
import { gatewayAddress, Sandbox } from "../support/sandbox.ts";
import { ask, untilAnswer } from "../support/traffic.ts";

// These tests take the controller away, so they install a release of their own.
const sandbox = new Sandbox("verifier");
const name = sandbox.unique("fairlead");
const VERIFIER = "app.kubernetes.io/name=fairlead-verifier";
const BCRYPT = "$2y$05$abcdefghijklmnopqrstuubMHTpw5uKdtLGvKw5uzYhbpqtktcY3.";
const RIGHT = "ann:open:sesame";
let address;

const askAs = (auth) => ask(address, "http://app.test/", { auth });
const untilAdmitted = () => eventually(async () => expect(await askAs(RIGHT)).toBe("app"), 90);

beforeAll(async () => {
  const { image, proxy } = JSON.parse(
    await helm("get", "values", release.name, "-n", release.namespace, "--all", "-o", "json"),
  );
  const values = { image, proxy, replicas: 1, controllerName: `fairlead.dev/${name}`, "gatewayClass.config": SMALL };
  const flags = Object.entries(values).map(([key, value]) => `--set-json=${key}=${JSON.stringify(value)}`);
  await helm("install", name, CHART, "--namespace", sandbox.namespace, "--skip-crds", ...flags);
  await sandbox.apply(...backend("app"), gateway("edge", name), route("app", ["edge"], "app"));
  address = await gatewayAddress(sandbox, "edge");
  await untilAnswer(address, "http://app.test/", "app");
});

test("the first bcrypt hash brings a verifier", async () => {
  expect(await sandbox.list("deployments", VERIFIER)).toEqual([]);
  const targetRefs = [{ group: "gateway.networking.k8s.io", kind: "HTTPRoute", name: "app" }];
  await sandbox.apply(
    { apiVersion: "v1", kind: "Secret", metadata: { name: "users" }, stringData: { auth: `ann:${BCRYPT}` } },
    {
      apiVersion: "fairlead.dev/v1alpha1",
      kind: "TrafficPolicy",
      metadata: { name: "app" },
      spec: { targetRefs, basicAuth: { secretName: "users" } },
    },
  );
  await untilAnswer(address, "http://app.test/", 401);
  await untilAdmitted();
  expect(await askAs("ann:wrong")).toBe(401);
});

test("passwords are checked with no controller, also by new verifier pods, and refused with none", async () => {
  await sandbox.run("scale", "deployment", name, "--replicas=0");
  await eventually(async () => expect(await sandbox.list("pods", `app.kubernetes.io/name=fairlead`)).toEqual([]));
  expect([await askAs(RIGHT), await askAs("ann:wrong")]).toEqual(["app", 401]);
  await sandbox.run("scale", "deployment", `${name}-verifier`, "--replicas=0");
  await eventually(async () => expect(await askAs(RIGHT)).toBe(503));
  await sandbox.run("scale", "deployment", `${name}-verifier`, "--replicas=1");
  await untilAdmitted();
});

test("it goes with the release", async () => {
  await helm("uninstall", name, "--namespace", sandbox.namespace);
  await eventually(async () => expect(await sandbox.list("deployments,services", VERIFIER)).toEqual([]));
});
