// `npm run soak`: creates and deletes objects through the built controller, with a real Envoy connected, and fails
// unless the heap comes back. The API server is a mock, since a real one would take most of an hour.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { DEFAULT_CONTROLLER_NAME, KINDS } from "@fairlead/api";
import { pathOf } from "@fairlead/kube";
import { createAuthority, freePort, gatewayOf, listener, object, route, serviceOf } from "@fairlead/testing";
import { ApiServer, eventually } from "../../kube/test/api-server.ts";
import { findEnvoy } from "../src/run/find-envoy.ts";

const CYCLES = Number(process.env.SOAK_CYCLES ?? 50_000);
const BATCH = 100;
/** Compiled code and lazily loaded modules are no leak. */
const WARM_UP = 1000;
/** An unused cluster leaves Envoy after two sweeps, 15 seconds apart. */
const SETTLE_MS = 35_000;
const ALLOWED_GROWTH = 0.1;
const REPORT_HEAP = `data:text/javascript,process.on("message", () => { gc(); gc(); process.send(process.memoryUsage().heapUsed); })`;

const folder = mkdtempSync(join(tmpdir(), "fairlead-soak-"));
const api = await new ApiServer().listen();
const [xdsPort, healthPort, adminPort, httpPort] = await Promise.all(Array.from({ length: 4 }, freePort));
const { cert, key } = await (await createAuthority()).issue("soak.test");
const children = [];
process.on("exit", () => {
  for (const child of children) child.kill("SIGKILL");
  rmSync(folder, { recursive: true, force: true });
});

const pathTo = ({ kind, metadata }) => pathOf({ ...KINDS[kind], version: KINDS[kind].versions[0] }, metadata);
const put = (each) => api.put(pathTo(each), { ...each, metadata: { ...each.metadata, generation: 1 } });

function write(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

function startController() {
  const schema = { openAPIV3Schema: { properties: { status: { "x-kubernetes-preserve-unknown-fields": true } } } };
  for (const { plural, group, versions } of [KINDS.GatewayClass, KINDS.Gateway, KINDS.HTTPRoute]) {
    api.put(`/apis/apiextensions.k8s.io/v1/customresourcedefinitions/${plural}.${group}`, {
      spec: { versions: [{ name: versions[0], served: true, schema }] },
      status: { conditions: [{ type: "Established", status: "True" }] },
    });
  }
  put(object("GatewayClass", "fairlead", { spec: { controllerName: DEFAULT_CONTROLLER_NAME } }));
  put(gatewayOf("soak/edge", [listener("http", "HTTP", httpPort)]));
  const kubeconfig = {
    "current-context": "mock",
    contexts: [{ name: "mock", context: { cluster: "mock", user: "mock" } }],
    clusters: [{ name: "mock", cluster: { server: api.url, "insecure-skip-tls-verify": true } }],
    users: [{ name: "mock", user: {} }],
  };
  const flags = [
    `--kubeconfig=${write("kubeconfig", JSON.stringify(kubeconfig))}`,
    ...["--namespace=soak", "--log-level=error"],
    ...[`--xds-port=${xdsPort}`, `--health-port=${healthPort}`, `--admin-port=${adminPort}`],
  ];
  const node = ["--expose-gc", "--import", REPORT_HEAP, "dist/fairlead.js", "controller"];
  return spawn(process.execPath, [...node, ...flags], { stdio: ["ignore", "inherit", "inherit", "ipc"] });
}

/** Runs Envoy as the pod would: from the ConfigMap that the controller wrote, with a token of its account. */
async function startEnvoy() {
  const written = (plural) =>
    eventually(() => api.get(api.writes.find((each) => each.plural === plural && each.name).path));
  const [{ data }, { metadata }] = [await written("configmaps"), await written("serviceaccounts")];
  const aud = ["fairlead-xds"];
  const claims = { aud, exp: 2 ** 32, "kubernetes.io": { namespace: "soak", serviceaccount: metadata } };
  const user = { username: `system:serviceaccount:soak:${metadata.name}`, uid: metadata.uid };
  api.intercept = ({ plural }) =>
    plural === "tokenreviews" ? { body: { status: { authenticated: true, audiences: aud, user } } } : undefined;
  write("token", `.${Buffer.from(JSON.stringify(claims)).toString("base64url")}.`);
  for (const [name, text] of Object.entries(data)) {
    const local = text.replaceAll(/\/[\w/]+\/fairlead(?=\/)/g, folder);
    write(name, local.replace(/"address": "fairlead[^"]+"/, '"address": "127.0.0.1"'));
  }
  const flags = ["--concurrency", "1", "--log-level", "error", "--disable-hot-restart"];
  return spawn(await findEnvoy(), ["-c", join(folder, "bootstrap.json"), ...flags], { stdio: "inherit" });
}

/** Nothing is ever sent to these backends. Each tenth route is broken, so that problems come and go too. */
const objectsOf = (cycle) => [
  ...serviceOf(`soak/app-${cycle}`, [{ address: "192.0.2.1", port: 8080 }]),
  object("Secret", `soak/app-${cycle}`, {
    type: "kubernetes.io/tls",
    data: { "tls.crt": btoa(cert), "tls.key": btoa(key) },
  }),
  route(`soak/app-${cycle}`)
    .on("soak/edge")
    .to(cycle % 10 === 0 ? "missing" : `app-${cycle}`)
    .toJSON(),
];

async function metric(name) {
  const text = await (await fetch(`http://127.0.0.1:${healthPort}/metrics`)).text();
  return Number.parseFloat(text.split(`\nfairlead_${name} `)[1]);
}

async function untilServed(routes) {
  await eventually(async () => {
    if (!routes.every((path) => api.get(path).status)) throw new Error("Some routes got no status.");
    if ((await metric("xds_streams_in_sync")) !== 1) throw new Error("Envoy did not catch up.");
  });
}

async function churn(from, count) {
  for (let first = from; first < from + count; first += BATCH) {
    const objects = Array.from({ length: BATCH }, (_, index) => objectsOf(first + index)).flat();
    const routes = objects.filter(({ kind }) => kind === "HTTPRoute").map(pathTo);
    for (const each of objects) put(each);
    await untilServed(routes);
    for (const each of objects) api.remove(pathTo(each));
    api.requests.length = 0;
  }
}

async function heapOf(controller) {
  await sleep(SETTLE_MS);
  controller.send("heap");
  return (await once(controller, "message"))[0];
}

const controller = startController();
children.push(controller);
children.push(await startEnvoy());
await churn(0, WARM_UP);
const before = await heapOf(controller);
await churn(WARM_UP, CYCLES);
const after = await heapOf(controller);

const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;
const acks = await metric('xds_events_total{event="acked"}');
console.log(`Heap: ${megabytes(before)}, and ${megabytes(after)} after ${CYCLES} cycles and ${acks} ACKs from Envoy.`);
process.exit(after <= before * (1 + ALLOWED_GROWTH) ? 0 : 1);
