import { once } from "node:events";
import { credentials, makeGenericClientConstructor, Metadata, status } from "@grpc/grpc-js";
import { adsService, TYPE_URLS } from "../../packages/xds/src/protocol.ts";
import { eventually } from "../support/cluster.ts";
import { envoyConfig } from "../support/envoy-config.ts";
import { backend, flavour, gateway, route } from "../support/objects.ts";
import { release } from "../support/release.ts";
import { gatewayAddress, proxyOf, Sandbox, untilCondition } from "../support/sandbox.ts";
import { ask, forwarded, untilAnswer } from "../support/traffic.ts";

const sandbox = new Sandbox("tenants");
const small = sandbox.unique("small");
const Client = makeGenericClientConstructor(adsService(), "ads");
let address;
let pod;

const accountOf = (name) => eventually(async () => (await sandbox.list("serviceaccount", proxyOf(name)))[0].metadata);
const tokenOf = async (name, audience = "fairlead-xds") =>
  (await sandbox.run("create", "token", (await accountOf(name)).name, "--audience", audience)).trim();

function withClaims(token, claims) {
  const [header, payload, signature] = token.split(".");
  const changed = { ...JSON.parse(Buffer.from(payload, "base64url")), ...claims };
  return [header, Buffer.from(JSON.stringify(changed)).toString("base64url"), signature].join(".");
}

/** Opens a stream that calls itself the proxy of `edge` and asks for its cluster. `use` gets the first answer. */
async function stream(token, use = (answer, _call) => answer) {
  const [{ data }] = await sandbox.list("configmap", proxyOf("edge"));
  const host = JSON.parse(data["bootstrap.json"]).static_resources.clusters[0].transport_socket.typed_config.sni;
  return forwarded(release.namespace, `service/${release.name}`, 18000, async (port) => {
    const security = credentials.createSsl(Buffer.from(data["ca.crt"]));
    const client = new Client(`127.0.0.1:${port}`, security, { "grpc.ssl_target_name_override": host });
    const metadata = new Metadata();
    if (token) metadata.set("authorization", `Bearer ${token}`);
    const call = client.DeltaAggregatedResources(metadata).on("error", () => {});
    call.write({
      node: { id: `Gateway/${sandbox.namespace}/edge` },
      type_url: TYPE_URLS.cluster,
      resource_names_subscribe: ["*", `${sandbox.namespace}/app/80`],
    });
    try {
      const [{ resources }] = await once(call, "data");
      const names = resources.map(({ name }) => name);
      return await use(names, call);
    } finally {
      call.cancel();
      client.close();
    }
  });
}

/** A route for `NAME.test`, and a Service that leads to an address of the tenant's choice. */
const aimedAt = (name, ip, port) => [
  route(name, ["edge"], name),
  { apiVersion: "v1", kind: "Service", metadata: { name }, spec: { clusterIP: "None", ports: [{ port: 80 }] } },
  {
    apiVersion: "discovery.k8s.io/v1",
    kind: "EndpointSlice",
    metadata: { name, labels: { "kubernetes.io/service-name": name } },
    addressType: ip.includes(":") ? "IPv6" : "IPv4",
    ports: [{ name: "", port }],
    endpoints: [{ addresses: [ip] }],
  },
];

beforeAll(async () => {
  // The Gateways of this class run no pod.
  const idle = sandbox.unique("idle");
  await sandbox.apply(
    ...flavour(small),
    ...flavour(idle, { pod: { nodeSelector: { "fairlead.dev/nowhere": "true" } } }),
    ...backend("app"),
    gateway("edge", small),
    ...["neighbour", "reborn", "scaled"].map((name) => gateway(name, idle)),
    route("app", ["edge"], "app"),
  );
  address = await gatewayAddress(sandbox, "edge");
  await untilAnswer(address, "http://app.test/", "app");
  [pod] = await sandbox.list("pods", proxyOf("edge"));
});

describe("an xDS client", () => {
  test("with the Gateway's token gets its clusters, and with another Gateway's gets none", async () => {
    expect(await stream(await tokenOf("edge"))).toEqual([`${sandbox.namespace}/app/80`]);
    expect(await stream(await tokenOf("neighbour"))).toEqual([]);
  });

  // No token can be issued for under ten minutes, so the expired one has an edited date.
  test.each([
    ["no token", async () => undefined],
    ["a token for another audience", () => tokenOf("edge", "elsewhere")],
    ["an expired token", async () => withClaims(await tokenOf("edge"), { exp: 1 })],
    ["a token with edited claims", async () => withClaims(await tokenOf("edge", "x"), { aud: ["fairlead-xds"] })],
  ])("with %s is refused", async (_, token) => {
    await expect(stream(await token())).rejects.toMatchObject({ code: status.UNAUTHENTICATED });
  });

  test("loses its stream and its access when its Gateway is deleted and made again", async () => {
    const [{ uid }, token] = await Promise.all([accountOf("reborn"), tokenOf("reborn")]);
    await stream(token, (_, call) => Promise.all([once(call, "error"), sandbox.run("delete", "gateway", "reborn")]));
    await sandbox.apply(gateway("reborn", sandbox.unique("idle")));
    await eventually(async () => expect((await accountOf("reborn")).uid).not.toBe(uid));
    await expect(stream(token)).rejects.toMatchObject({ code: status.UNAUTHENTICATED });
    expect(await stream(await tokenOf("reborn"))).toEqual([]);
  });
});

test("a route that is aimed at its own proxy reaches neither the drain hook nor the admin interface", async () => {
  const { podIP } = pod.status;
  const { preStop } = pod.spec.containers[0].lifecycle;
  await sandbox.apply(...aimedAt("hook", podIP, preStop.httpGet.port), ...aimedAt("admin", podIP, 19001));
  await untilAnswer(address, `http://hook.test${preStop.httpGet.path}`, 403);
  // This answer is not JSON. It shows that the 404s below come from that port.
  await eventually(() => expect(ask(address, "http://admin.test/stats/prometheus")).rejects.toThrow("# TYPE"));
  for (const path of ["/", "/config_dump", "/certs", "/stats/prometheus/..%2F..%2Fconfig_dump"])
    expect(await ask(address, `http://admin.test${path}`)).toBe(404);
});

// No request is sent to these routes: were the guard broken, it would reach a node's metadata service.
test("loopback, link-local and metadata addresses never enter Envoy's configuration", async () => {
  const aliases = { linklocal: "169.254.169.254", loopback: "localhost" };
  await sandbox.apply(
    ...aimedAt("sliced", "100.100.100.200", 80),
    ...Object.entries(aliases).flatMap(([name, externalName]) => [
      { apiVersion: "v1", kind: "Service", metadata: { name }, spec: { type: "ExternalName", externalName } },
      route(name, ["edge"], name),
    ]),
    route("last", ["edge"], "app"),
  );
  await untilAnswer(address, "http://last.test/", "app");
  const config = JSON.stringify(await envoyConfig(sandbox, pod.metadata.name));
  for (const host of ["sliced.test", "linklocal.test", "loopback.test"]) expect(config).toContain(host);
  expect(config).not.toMatch(/169\.254\.169\.254|100\.100\.100\.200|localhost/);
  await untilCondition(sandbox, "httproute", "linklocal", { type: "ResolvedRefs", reason: "RefNotPermitted" });
});

test("an XBackend reaches the pods that it selects, by a Service that goes with its last use", async () => {
  const { spec, ...selected } = route("selected", ["edge"], "");
  const backendRefs = [{ group: "gateway.networking.x-k8s.io", kind: "XBackend", name: "pods" }];
  await sandbox.apply(
    {
      apiVersion: "gateway.networking.x-k8s.io/v1alpha1",
      kind: "XBackend",
      metadata: { name: "pods" },
      spec: { type: "EndpointSelector", endpointSelector: { matchLabels: { app: "app" } }, port: { number: 3000 } },
    },
    { ...selected, spec: { ...spec, rules: [{ backendRefs }] } },
  );
  await untilAnswer(address, "http://selected.test/", "app");
  await eventually(async () => {
    const { ancestors } = (await sandbox.get("xbackend", "pods")).status;
    expect(ancestors).toMatchObject([{ conditions: [{ type: "Accepted", status: "True" }] }]);
  });

  const owned = async () =>
    (await sandbox.list("service")).filter(({ metadata }) => metadata.ownerReferences?.[0].kind === "XBackend");
  expect(await owned()).toHaveLength(1);
  await sandbox.run("delete", "httproute", "selected");
  await eventually(async () => expect(await owned()).toEqual([]));
});

test.each([
  ["the user's", { pod: { labels: { edit: "first" } } }],
  ["our", { pod: { labels: { edit: "second" } }, autoscaling: { maxReplicas: 9 } }],
])("the count that %s autoscaler sets outlasts a new route and a new pod template", async (_, spec) => {
  const { name } = await accountOf("scaled");
  await eventually(() => sandbox.run("scale", "deployment", name, "--replicas=5"));
  await sandbox.apply(route(spec.pod.labels.edit, ["scaled"], "app"));
  await sandbox.patch("clusterproxyconfig", sandbox.unique("idle"), { spec });
  await eventually(async () => {
    const { template } = (await sandbox.get("deployment", name)).spec;
    expect(template.metadata.labels).toMatchObject(spec.pod.labels);
  });
  expect((await sandbox.get("deployment", name)).spec.replicas).toBe(5);
});
