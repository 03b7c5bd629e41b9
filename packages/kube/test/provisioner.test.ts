import { Provisioner } from "../src/index.ts";
import { prepare } from "../src/provision/difference.ts";
import { eventually, useApiServer } from "./api-server.ts";

let api;
useApiServer((started) => (api = started));

const id = (name) => `Gateway/shop/${name}`;
const owner = (name, uid = name) => ({ kind: "Gateway", name, uid, controller: true });
const core = (plural, name = "edge") => `/api/v1/namespaces/shop/${plural}/${name}`;
const apps = (plural, name = "edge") => `/apis/apps/v1/namespaces/shop/${plural}/${name}`;
const AVAILABLE = { replicas: 1, updatedReplicas: 1, availableReplicas: 1 };

function proxy(name, { image = "v1", workload = "Deployment", ports = [{ port: 80 }], uid } = {}) {
  const metadata = { name, namespace: "shop", labels: { by: "us" }, ownerReferences: [owner(name, uid)] };
  const manifests = [
    { kind: "ServiceAccount", metadata },
    { kind: "Service", metadata, spec: { type: "LoadBalancer", ports } },
    { kind: workload, metadata, spec: { template: { image } } },
  ];
  return { owner: owner(name, uid), manifests };
}

async function lead(...proxies) {
  const cluster = api.cluster();
  const wanted = new Map(proxies.map((each) => [id(each.owner.name), each]));
  const observed = new Map();
  const provisioner = new Provisioner(cluster, {
    labelSelector: "by=us",
    ownerOf: (key) => wanted.get(key)?.owner,
    manifestsOf: (key) => wanted.get(key).manifests,
    settle() {},
    onObserved: (key, state) => observed.set(key, state),
  });
  await provisioner.start();
  await provisioner.run(cluster.signal, wanted.keys());
  return { observed, stop: cluster.stop };
}

async function provisioned(...proxies) {
  (await lead(...proxies)).stop();
  for (const { owner } of proxies) api.patch(apps("deployments", owner.name), { status: AVAILABLE });
  api.requests = [];
}

test("a restart applies nothing, and knows the proxy's state", async () => {
  await provisioned(proxy("edge"));
  const status = { loadBalancer: { ingress: [{ hostname: "lb.test" }] } };
  api.patch(core("services"), { metadata: { labels: { theirs: "x" } }, spec: { clusterIPs: ["10.0.0.1"] }, status });
  const { observed } = await lead(proxy("edge"));
  expect(api.writes).toEqual([]);
  expect(observed.get(id("edge"))).toEqual({ loadBalancer: ["lb.test"], clusterIPs: ["10.0.0.1"], available: true });
});

test("drift and deletion are repaired", async () => {
  await lead(proxy("edge"));
  api.patch(apps("deployments"), { spec: { template: { image: "edited" } } });
  api.remove(core("services"));
  await eventually(() => expect(api.get(apps("deployments")).spec.template.image).toBe("v1"));
  await eventually(() => expect(api.get(core("services"))).toBeDefined());
});

test("a stranger's object is reported and left alone, and no pod runs with it", async () => {
  api.put(core("serviceaccounts"));
  const { observed } = await lead(proxy("edge"));
  expect(observed.get(id("edge")).error).toMatch(/ServiceAccount "edge" already exists in namespace "shop"/);
  expect(api.writes).toEqual([]);
  api.remove(core("serviceaccounts"));
  await eventually(() =>
    expect(observed.get(id("edge"))).toEqual({ loadBalancer: [], clusterIPs: [], available: false }),
  );
});

test("a Service that is refused is reported, and does not hold up the pods", async () => {
  const refusal = { status: 422, body: { message: "port is already allocated" } };
  api.intercept = ({ method, plural }) => (method === "PATCH" && plural === "services" ? refusal : undefined);
  const { observed } = await lead(proxy("edge"));
  expect(observed.get(id("edge")).error).toBe('Service "edge" was refused: port is already allocated');
  expect(api.get(apps("deployments"))).toBeDefined();
});

test("a proxy without settings is left as it is, and one that is not wanted goes", async () => {
  await provisioned(proxy("edge"), proxy("old"));
  await lead({ owner: owner("edge") });
  expect(new Set(api.writes.map(({ method, name }) => `${method} ${name}`))).toEqual(new Set(["DELETE old"]));
  expect(api.get(apps("deployments", "old"))).toBeUndefined();
});

test("a recreated Gateway gets a new account", async () => {
  await provisioned(proxy("edge"));
  const before = api.get(core("serviceaccounts")).metadata.uid;
  await lead(proxy("edge", { uid: "second" }));
  await eventually(() => expect(api.get(core("serviceaccounts"))?.metadata.ownerReferences[0].uid).toBe("second"));
  expect(api.get(core("serviceaccounts")).metadata.uid).not.toBe(before);
});

test("a Service keeps its last ports, and none is made without any", async () => {
  await provisioned(proxy("edge"));
  await lead(proxy("edge", { ports: [] }), proxy("new", { ports: [] }));
  expect(api.get(core("services")).spec.ports).toEqual([{ port: 80 }]);
  expect(api.get(core("services", "new"))).toBeUndefined();
});

test("a Deployment goes only when the DaemonSet in its place is available", async () => {
  await provisioned(proxy("edge"));
  await lead(proxy("edge", { workload: "DaemonSet" }));
  expect(api.get(apps("deployments"))).toBeDefined();
  api.patch(apps("daemonsets"), { status: { numberAvailable: 1 } });
  await eventually(() => expect(api.get(apps("deployments"))).toBeUndefined());
});

test("a new image rolls three proxies at a time", async () => {
  const names = ["a", "b", "c", "d", "e"];
  const rolled = () => names.filter((name) => api.get(apps("deployments", name)).spec.template.image === "v2");
  await provisioned(...names.map((name) => proxy(name)));
  await lead(...names.map((name) => proxy(name, { image: "v2" })));
  expect(rolled()).toHaveLength(3);
  api.patch(apps("deployments", rolled()[0]), { status: { observedGeneration: 2 } });
  await eventually(() => expect(rolled()).toHaveLength(4));
});

test("a count that is no longer set is held until someone else scales", () => {
  const manifest = proxy("edge").manifests[2];
  expect(prepare(manifest, { holdsReplicas: true, spec: { replicas: 4 } }).spec.replicas).toBe(4);
  expect(prepare(manifest, { holdsReplicas: false, spec: { replicas: 5 } }).spec.replicas).toBeUndefined();
});
