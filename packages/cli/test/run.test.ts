import { execSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findEnvoy } from "@fairlead/cli";
import { Client, eventually, freePort, startCommand, startFairlead } from "@fairlead/testing";
import { parse } from "yaml";

let root, example, port, commands;
const client = new Client(() => port);
const backendAt = async (path) => (await client.get(`http://localhost${path}`)).body.match(/"backend": "(\w+)"/)?.[1];
const started = (command) => commands.at(commands.push(command) - 1);
const run = (args, options) => started(startFairlead(["run", ...args], options));
const edit = (file, change) => writeFileSync(join(example, file), change(readFileSync(join(example, file), "utf8")));

async function ready(args = [example], options = {}) {
  const command = run(["--admin-port", "0", ...args], options);
  await command.printed("Ready");
  return command;
}

function startBackends(script = join(example, "backends.js")) {
  started(startCommand(process.execPath, [script]));
}

// A copy of examples/quickstart, on free ports.
beforeEach(async () => {
  commands = [];
  root = mkdtempSync(join(tmpdir(), "fairlead-"));
  example = join(root, "example");
  mkdirSync(example);
  writeFileSync(join(root, "package.json"), '{"type": "module"}');
  const ports = { 8080: (port = await freePort()), 8091: await freePort(), 8092: await freePort() };
  for (const file of readdirSync("examples/quickstart")) {
    const text = readFileSync(join("examples/quickstart", file), "utf8");
    writeFileSync(
      join(example, file),
      text.replace(/8080|809[12]/g, (old) => ports[old]),
    );
  }
});

afterEach(async () => {
  for (const command of commands) await command.stop();
  rmSync(root, { recursive: true });
});

test("the quickstart prints a curl line that works, and follows each save", async () => {
  startBackends();
  const fairlead = await ready();
  expect(fairlead.output()).toContain(`Serving http://127.0.0.1:${port}/cart\n`);
  await fairlead.printed("Try: ");
  const curl = fairlead.output().match(/Try: (.*)/)[1];
  await eventually(() => expect(String(execSync(`${curl} --silent --noproxy '*'`))).toContain('"backend": "shop"'));

  edit("route.yaml", (text) => text.replace("/cart", "/basket"));
  await fairlead.printed(
    /No longer serving .*\/cart\nServing .*\/basket\n(.*\n)*Reloaded .*route.yaml: 2 URLs, 0 problems/,
  );
  expect(await backendAt("/basket")).toBe("cart");

  edit("route.yaml", (text) => text.replace("name: cart", "name: kart"));
  await fairlead.printed(/route.yaml:\d+: error: HTTPRoute default\/shop: .*"kart"/);
  expect(await client.get("http://localhost/basket")).toHaveStatus(500);

  edit("route.yaml", () => "spec: [\n");
  await fairlead.printed(/route.yaml:\d+: error: not valid YAML/);
  expect(await backendAt("/")).toBe("shop");
  expect(fairlead.output().match(/"kart"/g)).toHaveLength(1);
});

test("standard input is read, and thousands of routes are summed up", async () => {
  const route = readFileSync(join(example, "route.yaml"), "utf8");
  const routes = Array.from({ length: 1000 }, (_, i) =>
    route.replace("name: shop\nspec:", `name: r${i}\nspec:\n  hostnames: [h${i}.test]`),
  );
  const fairlead = await ready(["-", join(example, "gateway.yaml"), join(example, "services.yaml")], {
    stdin: routes.join("---\n"),
  });
  expect(fairlead.output()).toContain("... and 1980 more\nReady: 2000 URLs, 0 problems");
});

test.each([
  ["SIGTERM", 0],
  ["SIGINT", 0],
  ["SIGKILL", null],
])("Envoy ends when we get %s", async (signal, code) => {
  const fairlead = await ready([example], { env: { TMPDIR: root } });
  expect(await fairlead.stop(signal)).toBe(code);
  await eventually(() => expect(client.get("http://localhost/")).rejects.toThrow("ECONNREFUSED"));
});

test("a port that another Envoy holds is not shared in silence", async () => {
  await ready();
  const second = run([example]);
  expect(await second.exitCode).toBe(2);
  expect(second.output()).toContain(`127.0.0.1:${port} is taken by another program`);
});

test.each([
  [["absent"], "absent: no such file or folder"],
  [[".", "--http-port", "x"], "A port is a number"],
  [["examples/quickstart", "--admin-port", "0", "--external-envoy", "LICENSE/xds"], "not a directory"],
  [[], "missing required argument"],
])("a wrong call exits with 2: %j", async (args, message) => {
  const fairlead = run(args);
  expect(await fairlead.exitCode).toBe(2);
  expect(fairlead.output()).toContain(message);
});

test("the commands of docker-compose.yml work as plain processes", async () => {
  const { services } = parse(readFileSync("docker-compose.yml", "utf8"));
  const local = (args) =>
    args.map((arg) =>
      arg.replace("/example", example).replace("/run/fairlead", join(root, "xds")).replace("0.0.0.0", "127.0.0.1"),
    );
  startBackends(local(services.backends.command)[1]);
  started(startFairlead(local(services.fairlead.command)));
  const healthcheck = local(services.fairlead.healthcheck.test.slice(2));
  await eventually(async () => expect(await startCommand(process.execPath, healthcheck).exitCode).toBe(0));
  started(startCommand(await findEnvoy(), local(services.envoy.command)));
  await eventually(async () => expect(await backendAt("/cart")).toBe("cart"));
});
