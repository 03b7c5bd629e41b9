import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createAuthority, freePort } from "@fairlead/testing";
import { parseAllDocuments } from "yaml";
import { eventually, helm, kubectl } from "../support/cluster.ts";
import { backend, flavour, route } from "../support/objects.ts";
import { CHART, release } from "../support/release.ts";
import { gatewayAddress, proxyOf, Sandbox } from "../support/sandbox.ts";
import { tlsGateway, tlsSecret } from "../support/tls.ts";
import { ask, untilAnswer } from "../support/traffic.ts";

const sandbox = new Sandbox("monitoring");
const folder = mkdtempSync(join(tmpdir(), "fairlead-"));
const rulesFile = join(folder, "rules.json");
let address, rules, panels, prometheus, port;

/** What the Prometheus Operator makes of a PodMonitor, for the pods of the release and of this test. */
async function scrapeConfig({ metadata, spec }) {
  const [{ port, path, relabelings }] = spec.podMetricsEndpoints;
  const selector = [
    ...Object.entries<string>(spec.selector.matchLabels).map(([key, value]) => `${key}=${value}`),
    ...(spec.selector.matchExpressions ?? []).map(({ key }) => key),
  ];
  const namespace = spec.namespaceSelector?.any ? sandbox.namespace : metadata.namespace;
  const { items } = JSON.parse(await kubectl("get", "pods", "-n", namespace, "-l", selector.join(), "-o", "json"));
  const metaLabel = ([key, value]) => [`__meta_kubernetes_pod_label_${key.replace(/\W/g, "_")}`, value];
  return {
    job_name: `podMonitor/${metadata.name}`,
    metrics_path: path,
    relabel_configs: relabelings.map(({ targetLabel, sourceLabels, replacement }) => ({
      target_label: targetLabel,
      source_labels: sourceLabels,
      replacement,
    })),
    static_configs: items.map(({ metadata, spec, status }) => ({
      targets: [`${status.podIP}:${spec.containers[0].ports.find(({ name }) => name === port).containerPort}`],
      labels: { namespace, pod: metadata.name, ...Object.fromEntries(Object.entries(metadata.labels).map(metaLabel)) },
    })),
  };
}

async function query(expression) {
  const response = await fetch(`http://127.0.0.1:${port}/api/v1/query?query=${encodeURIComponent(expression)}`);
  const { error, data } = await response.json();
  if (error) throw new Error(`${expression}: ${error}`);
  return data.result;
}

let edits = 0;

/** A good answer, a bad one and a change, so that every rate has something to measure. */
async function exercise() {
  await Promise.all([ask(address, "http://app.test/?token=hunter2"), ask(address, "http://down.test/")]);
  await sandbox.patch("httproute", "app", { spec: { hostnames: ["app.test", `edit-${edits++}.test`] } });
}

async function withoutValues(expressions) {
  await exercise();
  const results = await Promise.all(expressions.map(query));
  return expressions.filter((_, index) => results[index].every(({ value }) => value[1] === "NaN"));
}

beforeAll(async () => {
  const certificate = await (await createAuthority()).issue("app.test", {
    notAfter: new Date(Date.now() + 86_400_000),
  });
  const name = sandbox.unique("class");
  await sandbox.apply(...flavour(name), tlsSecret("app", certificate), tlsGateway("edge", name, ["app"]));
  await sandbox.apply(
    ...backend("app"),
    ...backend("down", 0),
    route("app", ["edge"], "app"),
    route("down", ["edge"], "down"),
  );
  address = await gatewayAddress(sandbox, "edge");
  await untilAnswer(address, "http://app.test/", "app");

  const settings = ["podMonitors", "alerts", "dashboard"].map((part) => `monitoring.${part}.enabled=true`);
  settings.push(`controllerName=${release.controllerName}`);
  const rendered = await helm("template", release.name, CHART, "-n", release.namespace, "--set", settings.join());
  const all = (kind) => parseAllDocuments(rendered).flatMap((one) => (one.get("kind") === kind ? [one.toJS()] : []));
  const [{ spec }] = all("PrometheusRule");
  rules = spec.groups.flatMap((group) => group.rules);
  const { data } = all("ConfigMap").find(({ metadata }) => metadata.labels.grafana_dashboard === "1");
  ({ panels } = JSON.parse(Object.values<string>(data)[0]));

  const configFile = join(folder, "prometheus.json");
  const scrape_configs = await Promise.all(all("PodMonitor").map(scrapeConfig));
  writeFileSync(rulesFile, JSON.stringify(spec));
  writeFileSync(configFile, JSON.stringify({ global: { scrape_interval: "2s" }, scrape_configs }));
  port = await freePort();
  const flags = [
    `--config.file=${configFile}`,
    `--storage.tsdb.path=${folder}`,
    `--web.listen-address=127.0.0.1:${port}`,
  ];
  prometheus = spawn("prometheus", flags, { stdio: "ignore" });
  await once(prometheus, "spawn");
});

afterAll(async () => {
  if (prometheus?.kill()) await once(prometheus, "exit");
  rmSync(folder, { recursive: true });
});

test("promtool takes the alert rules", () => {
  expect(String(execFileSync("promtool", ["check", "rules", rulesFile]))).toContain(`SUCCESS: ${rules.length} rules`);
});

test("every panel of the dashboard has data", async () => {
  const expressions = panels.map(({ targets }) =>
    targets[0].expr.replaceAll("$__rate_interval", "1m").replaceAll("$namespace", ".*"),
  );
  await eventually(async () => expect(await withoutValues(expressions)).toEqual([]));
});

test("every alert measures something, and those whose cause is present hold", async () => {
  const measures = rules.map(({ expr }) => expr.replace(/[<>] [\d.]+$/, ""));
  await eventually(async () => expect(await withoutValues(measures)).toEqual([]));
  const holding = async (name) =>
    (await query(rules.find(({ alert }) => alert === name).expr)).map(({ metric }) => metric);
  const down = [{ backend_namespace: sandbox.namespace, backend_service: "down" }];
  expect(await holding("FairleadBackendHasNoEndpoint")).toEqual(down);
  expect(await holding("FairleadBackendErrors")).toEqual(down);
  expect(await holding("FairleadCertificateExpires")).toContainEqual({
    secret_namespace: sandbox.namespace,
    secret: "app",
  });
  expect(await holding("FairleadProxyDisconnected")).toEqual([]);
});

test("a proxy pod's log has a line of JSON for a request", async () => {
  const log = await sandbox.run("logs", "-l", proxyOf("edge"), "--tail=-1");
  const entries = log.split("\n").flatMap((line) => (line.startsWith("{") ? [JSON.parse(line)] : []));
  const names = { route: `HTTPRoute/${sandbox.namespace}/app#0`, service: `${sandbox.namespace}/app/80` };
  expect(entries).toContainEqual(expect.objectContaining({ ...names, status: 200 }));
  expect(log).not.toContain("hunter2");
});
