// Follows docs/migration.md. A second release stands in for the old controller, and Ingress status for DNS.
import { execFile } from "node:child_process";
import { once } from "node:events";
import * as http from "node:http";
import * as https from "node:https";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { createAuthority } from "@fairlead/testing/certificates";
import { parseAllDocuments } from "yaml";
import { eventually, helm } from "../support/cluster.ts";
import { backend, flavour, ingress, ingressClass, proxyConfig, SMALL } from "../support/objects.ts";
import { CHART, PROJECT, release } from "../support/release.ts";
import { gatewayAddress, ingressAddress, Sandbox } from "../support/sandbox.ts";
import { tlsSecret } from "../support/tls.ts";

// Declared before the sandbox's own, since Helm keeps its record of the release in that namespace.
afterAll(async () => {
  running = false;
  await clients;
  await helm("uninstall", oldName, "-n", namespace, "--no-hooks");
});

const sandbox = new Sandbox("migration");
const { namespace } = sandbox;
const [oldName, newName] = [sandbox.unique("old"), sandbox.unique("new")];
const NGINX = { compatibility: "IngressNginx" };
const URLS = ["https://shop.test/cart", "http://docs.test/"];

const shop = ingress("shop", oldName, "app");
Object.assign(shop.metadata, { annotations: { "nginx.ingress.kubernetes.io/denylist-source-range": "192.0.2.0/24" } });
Object.assign(shop.spec, { tls: [{ hosts: ["shop.test"], secretName: "shop" }] });
const ingresses = [shop, ingress("docs", oldName, "app")];

const addresses = { old: "", new: "", inDns: "" };
const outcomes = new Set();
let authority, clients, converted;
let running = true;

const shadowing = (more = {}) =>
  proxyConfig("shadow", {
    ingress: { ...NGINX, gateway: { namespace, name: "public" }, shadowClasses: [oldName], ...more },
  });

/** Rejects unless it exits with 0. */
function fairlead(...args: string[]) {
  const scope = ["-n", namespace, "--controller-name", release.controllerName];
  const command = ["--import", "tsx", "packages/cli/src/main.ts", ...args, ...scope];
  return promisify(execFile)(process.execPath, command, { cwd: PROJECT });
}

const compare = async () =>
  (await fairlead("compare", "--old", addresses.old, "--new", addresses.new, "--rate", "200")).stdout;

async function visit(address: string, url: string, agents?: Record<string, http.Agent>) {
  const { protocol, host, pathname: path } = new URL(url);
  const options = {
    host: address,
    servername: host,
    headers: { host },
    path,
    ca: authority.cert,
    signal: AbortSignal.timeout(10_000),
  };
  const [response] = await once(
    (protocol === "https:" ? https : http).get({ ...options, agent: agents?.[protocol] ?? false }),
    "response",
  );
  const body = await text(response);
  return response.statusCode === 200 ? JSON.parse(body).pod : `${response.statusCode} for ${url}`;
}

const untilServing = (address: string) =>
  eventually(async () => expect(await Promise.all(URLS.map((url) => visit(address, url)))).toEqual(["app", "app"]));

async function untilPublished(address: string) {
  for (const { metadata } of ingresses)
    await eventually(async () => expect(await ingressAddress(sandbox, metadata.name)).toBe(address));
  addresses.inDns = address;
}

/** Visitors on kept-alive and on fresh connections. */
function startLoad() {
  const keptAlive = { "http:": new http.Agent({ keepAlive: true }), "https:": new https.Agent({ keepAlive: true }) };
  const visitor = async (url: string, agents?: typeof keptAlive) => {
    while (running) {
      outcomes.add(await visit(addresses.inDns, url, agents).catch((error) => `${error} for ${url}`));
      await sleep(20);
    }
    agents?.[new URL(url).protocol].destroy();
  };
  return Promise.all(URLS.flatMap((url) => [visitor(url, keptAlive), visitor(url)]));
}

const scaleOld = (replicas: number) => sandbox.run("scale", `deployment/${oldName}`, `--replicas=${replicas}`);

beforeAll(async () => {
  authority = await createAuthority();
  const { image, proxy } = JSON.parse(
    await helm("get", "values", release.name, "-n", release.namespace, "--all", "-o", "json"),
  );
  const values = {
    image,
    proxy,
    fullnameOverride: oldName,
    controllerName: `example.com/${oldName}`,
    replicas: 1,
    resources: { requests: { cpu: "5m" } },
    watchNamespaces: [namespace],
    gatewayClass: { enabled: false },
    ingressClass: { config: { ...SMALL, ingress: { ...NGINX, defaultCertificate: { namespace, name: "fallback" } } } },
  };
  const secrets = await Promise.all(
    ["shop", "fallback"].map(async (name) => tlsSecret(name, await authority.issue(`${name}.test`))),
  );
  await sandbox.apply(...backend("app"), ...secrets, ...ingresses);
  await helm("install", oldName, CHART, "-n", namespace, "--skip-crds", "--set-json", JSON.stringify(values));
  addresses.old = addresses.inDns = await ingressAddress(sandbox, "shop");
  await untilServing(addresses.old);
  clients = startLoad();
});

function expectNoFailure() {
  expect([...outcomes]).toEqual(["app"]);
}

afterEach(expectNoFailure);

test("inventory: every annotation is accounted for", async () => {
  expect((await fairlead("migrate", "--class", oldName)).stderr).toMatch(
    /Fairlead policy: \S+denylist-source-range.*2 converted, 0 left out/s,
  );
});

test("shadowing: the Ingresses are served on a second address, and their status is left alone", async () => {
  const listeners = [
    { name: "http", protocol: "HTTP", port: 80 },
    { name: "https", protocol: "HTTPS", port: 443, tls: { certificateRefs: [{ name: "fallback" }] } },
  ];
  const spec = { gatewayClassName: newName, allowedListeners: { namespaces: { from: "Same" } }, listeners };
  await sandbox.apply(
    ...flavour(newName),
    { apiVersion: "gateway.networking.k8s.io/v1", kind: "Gateway", metadata: { name: "public" }, spec },
    shadowing(),
    ingressClass(newName, { kind: "ProxyConfig", scope: "Namespace", namespace, name: "shadow" }),
  );
  addresses.new = await gatewayAddress(sandbox, "public");
  await untilServing(addresses.new);
  expect(await ingressAddress(sandbox, "shop")).toBe(addresses.old);
});

test("shadowing: a problem of theirs gets no Event from us", async () => {
  const broken = (name: string, className: string) => ingress(name, className, "missing");
  const eventsOf = async (name: string) =>
    (await sandbox.list("events")).filter(({ involvedObject }) => involvedObject.name === name);
  // Nothing else serves this class, so any Event would be ours. Events are written in order.
  await sandbox.apply(shadowing({ shadowClasses: [oldName, "unserved"] }), broken("theirs", "unserved"));
  await eventually(async () => expect(await visit(addresses.new, "http://theirs.test/")).toMatch(/^500/));
  await sandbox.apply(broken("ours", newName));
  await eventually(async () => expect(await eventsOf("ours")).toHaveLength(1));
  expect([await eventsOf("theirs"), (await sandbox.get("ingress", "theirs")).status.loadBalancer]).toEqual([[], {}]);
  await sandbox.run("delete", "ingress", "ours", "theirs");
  await sandbox.apply(shadowing());
});

test("comparison: the two addresses answer alike", async () => {
  expect(await compare()).toContain("No differences");
});

test("cutover: once the old controller writes no status, ours is published while both serve", async () => {
  await scaleOld(0);
  await eventually(async () =>
    expect(await sandbox.list("pods", `app.kubernetes.io/name=fairlead,app.kubernetes.io/instance=${oldName}`)).toEqual(
      [],
    ),
  );
  await sandbox.apply(shadowing({ publishOnShadowed: true }));
  await untilPublished(addresses.new);
  await untilServing(addresses.old);
});

test("conversion: routes take over from the Ingresses on the same address", async () => {
  const { stdout } = await fairlead("migrate", "--class", oldName, "--gateway", `${namespace}/public`);
  converted = parseAllDocuments(stdout).map((document) => document.toJS());
  await sandbox.apply(...converted);
  await sandbox.run("wait", "--for=condition=Programmed", "listenerset", "--all");
  await sandbox.run("delete", "ingress", "--all");
  // The old proxies have lost their controller, so they still serve what the Ingresses said.
  expect(await compare()).toContain("No differences");
});

test("rollback: the Ingresses come back, and then the old address", async () => {
  await sandbox.apply(...ingresses);
  await untilPublished(addresses.new);
  for (const { kind, metadata } of converted.toReversed()) await sandbox.run("delete", kind, metadata.name);
  await sandbox.apply(shadowing());
  await scaleOld(1);
  await untilPublished(addresses.old);
  expect(await Promise.all(URLS.map((url) => visit(addresses.old, url)))).toEqual(["app", "app"]);
});
