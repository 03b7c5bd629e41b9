import { join } from "node:path";
import { startCommand } from "../../packages/testing/src/command.ts";
import { eventually } from "../support/cluster.ts";
import { flavour, gateway, route } from "../support/objects.ts";
import { PROJECT, release } from "../support/release.ts";
import { proxyOf, Sandbox } from "../support/sandbox.ts";

const sandbox = new Sandbox("dashboard");
const dashboard = (...args: string[]) =>
  startCommand(process.execPath, ["--import", "tsx", join(PROJECT, "packages/cli/src/main.ts"), "dashboard", ...args]);
let command;
let url;

const get = async (path) => (await fetch(`${url}api/v1/${path}`)).json();

beforeAll(async () => {
  const className = sandbox.unique("class");
  await sandbox.apply(
    ...flavour(className, { replicas: 3 }),
    gateway("edge", className),
    route("lost", ["edge"], "absent"),
  );
  command = dashboard("-n", release.namespace, "--release", release.name, "--port", "0");
  await command.printed("Dashboard: ");
  [url] = command.output().match(/http:\S+/);
});
afterAll(() => command.stop());

async function expectEveryPodCurrent() {
  const existing = await sandbox.list("pods", proxyOf("edge"));
  const replicas = (await release.kubectl.list("pods", release.podSelector)).map(({ metadata }) => metadata.name);
  const { proxies, caveats } = await get("proxies");
  const { pods } = proxies.find(({ id }) => id === `Gateway/${sandbox.namespace}/edge`);
  expect(pods).toHaveLength(3);
  expect(pods).toMatchObject(existing.map(({ metadata }) => ({ name: metadata.name, config: "current" })));
  expect(replicas).toEqual(expect.arrayContaining(pods.map(({ replica }) => replica)));
  expect(caveats).toEqual([]);
}

test("it serves the page and the problems", async () => {
  expect(await (await fetch(url)).text()).toContain("<title>Fairlead</title>");
  await eventually(async () => {
    const { problems } = await get(`problems?q=${sandbox.namespace}/lost`);
    expect(problems).toMatchObject([{ reason: "BackendNotFound" }]);
  });
});

test("it shows every proxy pod, whichever replica serves it, and outlives the replicas", async () => {
  await eventually(expectEveryPodCurrent);
  await release.kubectl.restart(release.name);
  await eventually(expectEveryPodCurrent);
  expect(await get("overview")).toMatchObject({ controllerName: release.controllerName });
});

test("it says so when the namespace has no controller", async () => {
  const astray = dashboard("-n", sandbox.namespace);
  expect(await astray.exitCode).toBe(2);
  expect(astray.output()).toContain("has no Fairlead controller");
});
