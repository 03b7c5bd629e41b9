import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Client, freePort, startCommand, startFairlead } from "@fairlead/testing";

const EXAMPLES = "examples/routes";
const grpc = { http2: true, method: "POST", body: "", headers: { "content-type": "application/grpc" } };
const TRIES = {
  "backend-tls": [(client) => client.get("http://localhost/"), { body: "vault got /\n" }],
  "grpc-route": [
    (client) => client.get("http://localhost/shop.Cart/Add", grpc),
    { headers: { "x-called": "/shop.Cart/Add" } },
  ],
  "http-route": [
    (client) => client.get("http://localhost/cart", { headers: { "x-canary": "yes" } }),
    { body: "canary got /v2/cart\n" },
  ],
  "tcp-route": [(client) => client.send("tcp://localhost:8080", "hello\n"), { body: "hello" }],
  "tls-route": [(client) => client.get("https://vault.example.com/"), { body: "vault got /\n" }],
  "udp-route": [(client) => client.send("udp://localhost:8080", "hello"), { body: "hello" }],
};
const folders = readdirSync(EXAMPLES).filter((name) => !name.includes("."));

// The tests run a copy, on free ports.
const root = mkdtempSync(join(tmpdir(), "fairlead-"));
const edit = (file, ...change) =>
  writeFileSync(join(root, file), readFileSync(join(root, file), "utf8").replace(...change));
const clients = {};
let backends, fairlead;

beforeAll(async () => {
  cpSync(EXAMPLES, root, { recursive: true });
  writeFileSync(join(root, "package.json"), '{"type": "module"}');
  const ports = await Promise.all(Array.from({ length: 6 }, freePort));
  for (const file of ["backends.js", ...folders.map((name) => `${name}/objects.yaml`)]) {
    edit(file, /\b809([1-6])\b/g, (_, n) => ports[n - 1]);
  }
  backends = startCommand(process.execPath, [join(root, "backends.js")]);
  await backends.printed("listening");
  for (const name of folders) {
    const port = await freePort();
    edit(`${name}/objects.yaml`, /\b(8080|8443)\b/, port);
    clients[name] = new Client(() => port);
  }
  fairlead = startFairlead(["run", "--admin-port", "0", ...folders.map((name) => join(root, name))]);
  await fairlead.printed(/Ready.* 0 problems/);
});

afterAll(async () => {
  await Promise.all([backends?.stop(), fairlead?.stop()]);
  rmSync(root, { recursive: true });
});

test.each(folders)("the example %s runs", async (name) => {
  const [ask, expected] = TRIES[name];
  expect(await ask(clients[name])).toMatchObject(expected);
});
