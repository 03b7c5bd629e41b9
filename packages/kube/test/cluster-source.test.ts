import { ClusterSource, readCluster, StatusWriter } from "../src/index.ts";
import { eventually, useApiServer } from "./api-server.ts";

let api;
useApiServer((started) => (api = started));

const CRD = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions/httproutes.gateway.networking.k8s.io";
const ROUTE = "/apis/gateway.networking.k8s.io/v1/namespaces/shop/httproutes/cart";
const INGRESS = "/apis/networking.k8s.io/v1/namespaces/shop/ingresses/cart";

function crd(version, rule) {
  const spec = { properties: { rules: { items: { properties: rule } } } };
  return {
    spec: { versions: [{ name: version, served: true, schema: { openAPIV3Schema: { properties: { spec } } } }] },
    status: { conditions: [{ type: "Established", status: "True" }] },
  };
}

function recorder() {
  const objects = new Map();
  const installed = new Map();
  const deleted = [];
  return {
    objects,
    installed,
    deleted,
    setInstalled: (kind, value) => installed.set(kind, value),
    setObject(kind, key, object) {
      if (object) return objects.set(`${kind}/${key}`, object);
      objects.delete(`${kind}/${key}`);
      deleted.push(key);
    },
  };
}

async function follow({ namespaces, desired = () => undefined } = {}) {
  const cluster = api.cluster({ namespaces });
  const sink = recorder();
  const writer = new StatusWriter(cluster, { controllerName: "ours", desired });
  await new ClusterSource(cluster, sink, writer).start();
  return { ...sink, writer, cluster };
}

test("a kind is followed as its CRD arrives, is upgraded and goes", async () => {
  const { objects, installed, deleted } = await follow();
  expect(installed.get("HTTPRoute")).toBeUndefined();

  api.put(ROUTE, { spec: {} });
  api.put(CRD, crd("v1beta1", { matches: {} }));
  await eventually(() => expect(objects.has("HTTPRoute/shop/cart")).toBe(true));
  expect(installed.get("HTTPRoute")).toEqual({ version: "v1beta1", fields: ["rules", "rules.matches"] });

  api.put(CRD, crd("v1", { retry: { properties: { codes: { items: { enum: [503] } } } } }));
  await eventually(() =>
    expect(api.requests.at(-1)).toMatchObject({
      path: "/apis/gateway.networking.k8s.io/v1/httproutes",
      query: { watch: "true" },
    }),
  );
  expect(installed.get("HTTPRoute").fields).toEqual([
    "rules",
    "rules.retry",
    "rules.retry.codes",
    "rules.retry.codes=503",
  ]);
  expect(deleted).toEqual([]);

  api.remove(CRD);
  await eventually(() => expect(deleted).toEqual(["shop/cart"]));
  expect(installed.get("HTTPRoute")).toBeUndefined();
});

test("the source has not started while one kind cannot be listed", async () => {
  api.intercept = ({ plural }) => (plural === "secrets" ? { status: 403 } : undefined);
  let started = false;
  const following = follow().then(() => (started = true));
  await eventually(() => expect(api.logged.length).toBeGreaterThan(2));
  expect(started).toBe(false);
  api.intercept = () => undefined;
  await following;
});

test("only the listed namespaces are read, and only the keys that can be used are kept", async () => {
  api.put("/api/v1/namespaces/shop/secrets/tls", { data: { "ca.crt": "YQ==", password: "Yg==" } });
  api.put("/api/v1/namespaces/bank/secrets/tls", { data: { "ca.crt": "YQ==" } });
  const { objects } = await follow({ namespaces: ["shop"] });
  expect([...objects.values()].map(({ metadata, data }) => [metadata.namespace, data])).toEqual([
    ["shop", { "ca.crt": "YQ==" }],
  ]);
  expect(api.requests.find(({ plural }) => plural === "secrets").query.fieldSelector).toBe("type!=helm.sh/release.v1");
});

describe("status writes", () => {
  const address = { loadBalancer: { ingress: [{ ip: "192.0.2.1" }] } };

  test("a write survives a conflict and a server error, and a restart repeats nothing", async () => {
    api.put(INGRESS, { spec: {} });
    const faults = [() => void api.patch(INGRESS, { metadata: { labels: { a: "b" } } }), () => ({ status: 500 })];
    api.intercept = ({ method }) => (method === "PATCH" ? faults.shift()?.() : undefined);
    const first = await follow({ desired: () => address });
    first.writer.run(first.cluster.signal);
    await eventually(() => expect(api.get(INGRESS).status).toEqual(address));
    first.cluster.stop();

    const written = api.writes.length;
    const second = await follow({ desired: () => address });
    second.writer.run(second.cluster.signal);
    await eventually(() => expect(second.writer.pending).toBe(0));
    expect(api.writes).toHaveLength(written);
  });

  test("an edit of a CRD has its objects' statuses checked again only if it changes their schema", async () => {
    const { writer, cluster } = await follow();
    const served = (properties) => ({ version: "v1", fields: [], statusSchema: { properties } });
    writer.setServed("HTTPRoute", served({ parents: {} }));
    writer.setLive("HTTPRoute", "shop/cart", writer.project("HTTPRoute", { metadata: { name: "cart" } }));
    writer.run(cluster.signal);
    await eventually(() => expect(writer.pending).toBe(0));
    writer.setServed("HTTPRoute", served({ parents: {} }));
    expect(writer.pending).toBe(0);
    writer.setServed("HTTPRoute", served({ parents: {}, more: {} }));
    expect(writer.pending).toBe(1);
  });

  test("after a restart our address is taken back, and another controller's stays", async () => {
    const fieldsV1 = { "f:status": { "f:loadBalancer": { "f:ingress": {} } } };
    api.put(INGRESS, { metadata: { managedFields: [{ manager: "fairlead", fieldsV1 }] }, status: address });
    api.put(`${INGRESS}-2`, { metadata: { managedFields: [{ manager: "nginx", fieldsV1 }] }, status: address });
    const { writer, cluster } = await follow();
    writer.run(cluster.signal);
    await eventually(() => expect(writer.pending).toBe(0));
    expect(api.get(INGRESS).status.loadBalancer.ingress).toEqual([]);
    expect(api.get(`${INGRESS}-2`).status).toEqual(address);
  });
});

test("a one-shot read falls back to single namespaces, and says what it could not see", async () => {
  for (const name of ["shop", "bank"]) {
    api.put(`/api/v1/namespaces/${name}`);
    api.put(`/api/v1/namespaces/${name}/secrets/tls`);
  }
  api.put(ROUTE, { spec: {} });
  api.intercept = ({ path, plural, namespace }) => {
    if (path === "/apis/gateway.networking.k8s.io/v1") return { body: { resources: [{ name: "httproutes" }] } };
    const refused = plural === "customresourcedefinitions" || (plural === "secrets" && namespace !== "shop");
    return refused ? { status: 403 } : undefined;
  };
  const sink = recorder();
  expect(await readCluster(api.cluster().client, sink)).toEqual([
    { kind: "Secret", seenIn: ["shop"], refusedIn: ["bank"] },
  ]);
  expect([...sink.objects.keys()].sort((a, b) => a.localeCompare(b))).toEqual([
    "HTTPRoute/shop/cart",
    "Namespace/bank",
    "Namespace/shop",
    "Secret/shop/tls",
  ]);
});
