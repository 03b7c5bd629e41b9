// States that a real cluster is in only for a moment. e2e/ has the commands against a real one.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { DEFAULT_CONTROLLER_NAME as controllerName, KINDS } from "@fairlead/api";
import { pathOf } from "@fairlead/kube";
import { edge, gatewayOf, ingress, listener, object, route, serviceOf } from "@fairlead/testing";
import { ApiServer } from "../../../kube/test/api-server.ts";
import { check, explain, folder, running } from "./commands.ts";

const kubeconfig = join(folder, "kubeconfig");
let api, refused;

beforeEach(async () => {
  api = await new ApiServer().listen();
  refused = () => false;
  api.intercept = (request) => {
    if (request.plural === "customresourcedefinitions" || refused(request)) return { status: 403 };
    return request.plural
      ? undefined
      : { body: { resources: Object.values(KINDS).map(({ plural }) => ({ name: plural })) } };
  };
  const clusters = [{ name: "test", cluster: { server: api.url, "insecure-skip-tls-verify": true } }];
  const contexts = [{ name: "test", context: { cluster: "test" } }];
  writeFileSync(kubeconfig, JSON.stringify({ clusters, contexts, "current-context": "test" }));
  store(object("GatewayClass", "fairlead", { spec: { controllerName } }), running("web"));
});
afterEach(() => api.close());

function store(...objects) {
  for (const { metadata, ...fields } of JSON.parse(JSON.stringify(objects)).flat()) {
    const kind = KINDS[fields.kind];
    const namespace = kind.namespaced ? (metadata.namespace ?? "default") : undefined;
    const stamps = { generation: 2, creationTimestamp: "2020-01-01T00:00:00Z" };
    api.put(pathOf({ ...kind, version: "v1" }, { namespace, name: metadata.name }), {
      ...fields,
      metadata: { ...stamps, ...metadata },
    });
  }
}

const programmed = (fields) => ({
  ...edge(),
  status: {
    addresses: [{ value: "192.0.2.1" }],
    conditions: [{ type: "Programmed", status: "True", observedGeneration: 2, ...fields }],
  },
});
const ask = () => explain("shop.test", undefined, { kubeconfig });

test.each([
  [{}, 0, /✓ gateway .* accepted and programmed, at 192.0.2.1/],
  [{ observedGeneration: 1 }, 0, /! gateway .* is stale: its observedGeneration is 1, and the object is at 2/],
  [
    { status: "False", reason: "AddressNotAssigned", message: "None yet." },
    0,
    /! gateway .*AddressNotAssigned: None yet/,
  ],
  [{ status: "False", reason: "Pending", message: "No pod." }, 1, /✗ gateway .*Programmed=False \(Pending: No pod/],
  [
    { status: "Unknown", reason: "Pending", message: "Waiting", observedGeneration: undefined },
    1,
    /✗ gateway +No controller has taken up/,
  ],
])("a Gateway whose Programmed has %j", async (fields, exit, message) => {
  store(programmed(fields), route("shop").to("web"));
  expect(await ask()).toEqual({ exit, text: expect.stringMatching(message) });
});

test("what only the controller knows is pointed out", async () => {
  const conditions = [{ type: "ResolvedRefs", status: "True", observedGeneration: 2 }];
  const outside = object("Service", "out", { spec: { type: "ExternalName", externalName: "example.com" } });
  store(programmed({}), outside, {
    ...route("shop").to("out").toJSON(),
    status: { parents: [{ parentRef: { name: "edge" }, conditions }] },
  });
  const { text } = await ask();
  expect(text).toMatch(/the controller says ResolvedRefs=True.*\n.*its flags, its last good values/);
  expect(text).toContain("If it has that one, pass it here too.");
  expect((await explain("shop.test", undefined, { kubeconfig, allowExternalHostnames: true })).exit).toBe(0);
});

const selective = edge(
  listener("http", "HTTP", 80, {
    allowedRoutes: { namespaces: { from: "Selector", selector: { matchLabels: { a: "b" } } } },
  }),
);

test.each([
  ["services", edge(), "gone", /\? backend +You may not read Service default\/gone/],
  ["endpointslices", edge(), "web", /\? backend .* you may not read EndpointSlices/],
  ["referencegrants", edge(), "apps/web", /\? backend +You may not read ReferenceGrants in "apps"/],
  ["namespaces", selective, "web", /\? route .* may not read the labels of namespace "default"/],
])("%s that may not be read are never called missing", async (hidden, gateway, service, message) => {
  store(object("Namespace", "default"), gateway, route("shop").to(service));
  refused = ({ plural }) => plural === hidden;
  const { text } = await ask();
  expect(text).toMatch(message);
  expect(text).not.toMatch(/✗|does not exist/);
  expect(await check(undefined, { kubeconfig, strict: true })).toEqual({
    exit: 0,
    text: expect.stringContaining("Not checked"),
  });
});

test("with no file to point to, check names the field, and last good values only where there can be some", async () => {
  store(edge(), route("shop").to("gone"));
  const lines = async () => (await check(undefined, { kubeconfig })).text;
  expect(await lines()).toMatch(/^error: HTTPRoute default\/shop: .*\(spec.rules\[0\].backendRefs\[0\]\)\n1 error/);
  store(edge(listener("http", "HTTP", 80), listener("https", "HTTPS", 443, { secret: "missing" })));
  expect(await lines()).toMatch(/Secret "missing".*\(spec.listeners\[1\]\)[^]*last good values/);
});

test("an Ingress with no class is pointed out, until some class is the default", async () => {
  store(ingress("shop", [{ service: "web" }]));
  expect((await check(undefined, { kubeconfig })).text).toContain("Ingress default/shop: It names no class");
  const annotations = { "ingressclass.kubernetes.io/is-default-class": "true" };
  store(object("IngressClass", "other", { metadata: { annotations }, spec: { controller: "example.com/other" } }));
  expect((await check(undefined, { kubeconfig })).text).toBe("No problems found.");
});

test("-n narrows check to one namespace", async () => {
  store(edge(), route("shop").to("gone"), route("apps/blog").to("idle"), serviceOf("apps/idle", []));
  store(object("Namespace", "apps"));
  expect((await check(undefined, { kubeconfig })).text).toMatch(/1 error, 1 warning/);
  expect(await check(undefined, { kubeconfig, namespace: "apps" })).toEqual({
    exit: 0,
    text: expect.stringContaining("no ready endpoint"),
  });
});

test("a namespace that does not exist is a wrong call, where namespaces may be listed", async () => {
  await expect(check(undefined, { kubeconfig, namespace: "aps" })).rejects.toThrow('has no namespace "aps"');
  refused = ({ plural }) => plural === "namespaces";
  expect((await check(undefined, { kubeconfig, namespace: "aps" })).exit).toBe(0);
});

test("--with-cluster reports what files would break elsewhere, and not what is broken already", async () => {
  store(edge(), route("shop").to("web"), route("old").to("gone"));
  const options = { kubeconfig, withCluster: true };
  expect(await check([route("shop").to("web")], options)).toEqual({ exit: 0, text: "No new problems found." });
  // The route in the cluster is older, so it keeps the host.
  expect((await check([route("a").hosts("shop.test").to("web")], options)).text).toMatch(
    /warning: HTTPRoute default\/a: .* never matches/,
  );
  const { exit, text } = await check(
    [gatewayOf("edge", [listener("http", "HTTP", 80, { hostname: "old.test" })])],
    options,
  );
  expect(text).toMatch(
    /^error: HTTPRoute default\/shop: The route's hostnames[^]*removes http:\/\/shop.test:80[^]*1 error/,
  );
  expect(exit).toBe(1);
});

test("a cluster that cannot be read is a wrong call", async () => {
  api.intercept = () => ({ status: 401, body: { message: "Unauthorized" } });
  await expect(ask()).rejects.toThrow("cannot read the cluster: Unauthorized");
});
