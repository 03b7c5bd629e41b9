import { parseAllDocuments } from "yaml";
import { eventually, helm } from "../support/cluster.ts";
import { CHART, release } from "../support/release.ts";
import { Sandbox } from "../support/sandbox.ts";

const sandbox = new Sandbox("chart");
const WITH_GATEWAY_API = "--api-versions=gateway.networking.k8s.io/v1/GatewayClass";
const template = (...flags) => helm("template", "fairlead", CHART, "--namespace", sandbox.namespace, ...flags);

async function rendered(kind, ...flags) {
  const objects = parseAllDocuments(await template(...flags)).map((document) => document.toJS());
  return objects.filter((object) => object?.kind === kind);
}

const namesOf = (objects) => objects.map(({ metadata }) => metadata.name);

test("the same values give the same text", async () => {
  const flags = [WITH_GATEWAY_API, "--set=flavours.a.replicas=1,flavours.b.replicas=2,networkPolicy.enabled=true"];
  expect(await template(...flags)).toBe(await template(...flags));
});

test("GatewayClasses are left out without the Gateway API, unless forced", async () => {
  expect(await rendered("GatewayClass")).toEqual([]);
  expect(namesOf(await rendered("IngressClass"))).toEqual(["fairlead"]);
  expect(namesOf(await rendered("GatewayClass", WITH_GATEWAY_API))).toEqual(["fairlead"]);
  expect(namesOf(await rendered("GatewayClass", "--set=gatewayClass.force=true"))).toEqual(["fairlead"]);
});

test("a flavour gives a class and its parameters", async () => {
  const flags = [WITH_GATEWAY_API, "--set=flavours.internal.service.type=ClusterIP,gatewayClass.enabled=false"];
  expect(await rendered("GatewayClass", ...flags)).toMatchObject([{ spec: { parametersRef: { name: "internal" } } }]);
  expect(await rendered("ClusterProxyConfig", ...flags)).toMatchObject([
    { metadata: { name: "internal" }, spec: { service: { type: "ClusterIP" } } },
  ]);
});

test("the IngressClass can be the default, and name parameters of either scope", async () => {
  const classWith = async (values) => (await rendered("IngressClass", `--set=${values}`))[0];
  expect((await classWith("ingressClass.default=true")).metadata.annotations).toEqual({
    "ingressclass.kubernetes.io/is-default-class": "true",
  });
  expect((await classWith("ingressClass.config.replicas=2")).spec.parameters).toMatchObject({
    kind: "ClusterProxyConfig",
    scope: "Cluster",
  });
  expect(
    (await classWith("ingressClass.parameters.name=a,ingressClass.parameters.namespace=b")).spec.parameters,
  ).toMatchObject({
    kind: "ProxyConfig",
    scope: "Namespace",
    namespace: "b",
  });
});

test("values set the registry, version and pull secrets of both images", async () => {
  const image = (path) => `--set=${path}.registry=mirror.test,${path}.tag=v9,${path}.pullSecrets={mirror}`;
  const [{ spec }] = await rendered("Deployment", image("image"), image("proxy.image"));
  expect(spec.template.spec).toMatchObject({
    imagePullSecrets: [{ name: "mirror" }],
    containers: [
      {
        image: "mirror.test/fairlead:v9",
        args: expect.arrayContaining(["--proxy-image=mirror.test/envoyproxy/envoy:v9", "--proxy-pull-secret=mirror"]),
      },
    ],
  });
});

test("with watched namespaces, nothing grants Secrets across the cluster", async () => {
  const flag = "--set=watchNamespaces={a,b}";
  const bound = (await rendered("ClusterRoleBinding", flag)).map(({ roleRef }) => roleRef.name);
  const roles = (await rendered("ClusterRole", flag)).filter(({ metadata }) => bound.includes(metadata.name));
  expect(roles.flatMap(({ rules }) => rules.flatMap(({ resources }) => resources))).not.toContain("secrets");
  const namespaces = (await rendered("RoleBinding", flag)).map(({ metadata }) => metadata.namespace);
  expect(new Set(namespaces)).toEqual(new Set(["a", "b", sandbox.namespace]));
});

test("a misspelt value is refused", async () => {
  await expect(template("--set=replica=3")).rejects.toThrow("replica");
});

test("the controller's pods pass the restricted standard", async () => {
  const [{ spec }] = await rendered("Deployment");
  const pod = { apiVersion: "v1", kind: "Pod", metadata: { name: "controller" } };
  // No node takes it: admission is all that is asked.
  const unscheduled = { ...spec.template.spec, serviceAccountName: "default", schedulingGates: [{ name: "never" }] };
  expect(await sandbox.apply({ ...pod, spec: unscheduled })).toContain("created");
});

test("two replicas are ready, and one of them leads", () =>
  eventually(async () => {
    expect((await release.kubectl.get("deployment", release.name)).status.readyReplicas).toBe(2);
    const { spec } = await release.kubectl.get("lease", release.name);
    expect(namesOf(await release.kubectl.list("pods", release.podSelector))).toContain(spec.holderIdentity);
  }));
