import { DEFAULT_CONTROLLER_NAME } from "@fairlead/api";
import {
  caConfigMap,
  createAuthority,
  edge,
  eventually,
  object,
  route,
  Store,
  serviceOf,
  written,
} from "@fairlead/testing";
import { discoverIssuers } from "../../src/discovery.ts";
import { Pipeline } from "../../src/pipeline.ts";
import { startIssuer } from "./issuer.ts";
import { guard, secret } from "./scenario.ts";

// The rules of a cluster, read from the model. Nothing looks up the addresses that they refuse.

function inCluster(objects: object[], environment = {}) {
  const pipeline = new Pipeline(
    { controllerName: DEFAULT_CONTROLLER_NAME, namespace: "fairlead-system", ...environment },
    { bind: "127.0.0.1" },
  );
  const service = serviceOf("id", [{ address: "192.0.2.1", port: 80 }]);
  const alias = object("Service", "alias", { spec: { type: "ExternalName", externalName: "id.test" } });
  const common = [edge(), route("admin").to("id"), ...service, alias, secret("client", { "client-secret": "x" })];
  new Store(pipeline).apply([...common, ...objects].map(written), false);
  pipeline.start();
  const valuesOf = <T>(collection: { entries(): Iterable<[string, T]> }) =>
    Array.from(collection.entries(), ([, value]) => value);
  return {
    pipeline,
    issuers: () => valuesOf(pipeline.model.issuers).map(({ url }) => url),
    servers: () => valuesOf(pipeline.model.backends).filter(({ use }) => use.way),
    secrets: () => valuesOf(pipeline.resources).filter(({ type }) => type === "secret"),
    errors: () =>
      valuesOf(pipeline.model.problems)
        .flat()
        .filter(({ object }) => object.kind === "TrafficPolicy")
        .map(({ message }) => message),
  };
}

const oidc = (fields: object) => guard({ oidc: { clientId: "shop", secretName: "client", ...fields } });
const keysAt = (uri: string) => guard({ jwt: { providers: [{ issuer: "x", jwks: { uri } }] } });
const tokensAt = (token: string) => oidc({ endpoints: { authorization: "https://id.test", token } });

describe.each([keysAt, tokensAt])("a proxy", (policyFor) => {
  test.each(["https://id.test/x", "http://id.default.svc/x", "http://id.default.svc.cluster.local/x"])(
    "may ask %s",
    (url) => {
      const { errors, servers } = inCluster([policyFor(url)]);
      expect([errors(), servers().length]).toEqual([[], 1]);
    },
  );

  test.each([
    ["http://id.test/x", /only over verified TLS/],
    ["http://alias.default.svc/x", /only over verified TLS/],
    ["https://169.254.0.1/x", /link-local/],
    ["https://0x7f.1/x", /loopback/],
    ["https://[::ffff:127.0.0.1]/x", /loopback/],
  ])("may not ask %s", (url, message) => {
    const { errors, servers } = inCluster([policyFor(url)]);
    expect([errors(), servers()]).toEqual([[expect.stringMatching(message)], []]);
  });
});

test.each([
  ["http://id.test", {}, /Discovery needs verified TLS/],
  ["http://id.default.svc", {}, /Discovery needs verified TLS/],
  ["https://169.254.0.1", {}, /link-local/],
  ["http://169.254.0.1", { allowExternalHostnames: true }, /link-local/],
])("the controller is not asked to look up %s", (issuer, environment, message) => {
  const { errors, issuers } = inCluster([oidc({ issuer })], environment);
  expect([errors(), issuers()]).toEqual([[expect.stringMatching(message)], []]);
});

test("nor does it dial a name that leads to its own loopback", async () => {
  const authority = await createAuthority();
  const issuer = await startIssuer(await authority.issue("localhost"));
  const { pipeline, errors } = inCluster([
    caConfigMap("ca", authority),
    oidc({ issuer: issuer.url, caConfigMapName: "ca" }),
  ]);
  const stop = new AbortController();
  discoverIssuers(pipeline, stop.signal, { debug() {}, info() {}, warn() {} });
  await eventually(() => expect(errors()).toEqual([expect.stringMatching(/localhost is a loopback/)])).finally(() => {
    stop.abort();
    issuer.stop();
  });
  expect(issuer.asked).toEqual([]);
});

test("a command that only reads takes discovery for granted", () => {
  expect(inCluster([oidc({ issuer: "https://id.test" })], { offline: true }).errors()).toEqual([]);
});

test("a replica that starts during an issuer's outage serves what was saved, with the same cookie key", () => {
  const endpoints = { authorization: "https://id.test/in", token: "https://id.test/token" };
  const [first, second] = [1, 2].map(() => inCluster([oidc({ issuer: "https://id.test" })]));
  for (const [key] of first!.pipeline.model.issuers.entries())
    first!.pipeline.inputs.discoveries.set(key, { endpoints });
  first!.pipeline.graph.flush();
  for (const [key, { value }] of first!.pipeline.model.goodValues.entries())
    second!.pipeline.inputs.lastGood.set(key, value);
  second!.pipeline.graph.flush();
  expect(second!.errors()).toEqual([]);
  expect(second!.secrets()).toHaveLength(2);
  expect(second!.secrets()).toEqual(first!.secrets());
});
