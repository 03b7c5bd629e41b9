import { once } from "node:events";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect } from "node:http2";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Client, freePort, startCommand, startFairlead } from "@fairlead/testing";

const EXAMPLES = "examples/policies";
const origin = "https://app.example.com";
const hello = { body: "Hello, ann\n" };

/** For each file, requests below its path, and what they get. */
const TRIES = {
  "api-key": [
    ["", {}, { status: 401 }],
    ["", { headers: { "x-api-key": "demo-key" } }, hello],
  ],
  "body-limit": [["", { method: "POST", body: "more than ten bytes" }, { status: 413 }]],
  compression: [["/long", { headers: { "accept-encoding": "gzip" } }, { headers: { "content-encoding": "gzip" } }]],
  "concurrency-limit": [["", {}, { status: 200 }]],
  cors: [["", { headers: { origin } }, { headers: { "access-control-allow-origin": origin } }]],
  "error-pages": [["/missing", {}, { status: 404, body: "<h1>Nothing here</h1>" }]],
  "external-auth": [
    ["", {}, { status: 302 }],
    ["", { headers: { cookie: "session=ann" } }, hello],
  ],
  faults: [["", {}, { status: 503 }]],
  "ip-access": [
    ["", {}, { status: 403 }],
    ["/healthz", {}, { status: 200 }],
  ],
  "rate-limit": [200, 200, 429].map((status) => ["", {}, { status }]),
  retries: [["/flaky", {}, { status: 200 }]],
  timeouts: [["/slow", {}, { status: 504 }]],
};
const names = readdirSync(EXAMPLES).flatMap((file) => file.match(/^(?!shop)(.*)\.yaml$/)?.[1] ?? []);

// The tests run a copy, on free ports.
const root = mkdtempSync(join(tmpdir(), "fairlead-"));
let backends, fairlead, client, adminPort;

beforeAll(async () => {
  cpSync(EXAMPLES, root, { recursive: true });
  const ports = { 8080: await freePort(), 8091: await freePort(), 8092: await freePort() };
  for (const file of readdirSync(root).map((name) => join(root, name)))
    writeFileSync(
      file,
      readFileSync(file, "utf8").replace(/\b(8080|8091|8092)\b/g, (port) => ports[port]),
    );
  writeFileSync(join(root, "package.json"), '{"type": "module"}');
  backends = startCommand(process.execPath, [join(root, "backends.js")]);
  await backends.printed("listening");
  client = new Client(() => ports[8080]);
  adminPort = await freePort();
  const files = ["shop", ...names].map((name) => join(root, `${name}.yaml`));
  fairlead = startFairlead(["run", "--admin-port", String(adminPort), ...files]);
  await fairlead.printed(/Ready.* 0 problems/);
});

afterAll(async () => {
  await Promise.all([backends?.stop(), fairlead?.stop()]);
  rmSync(root, { recursive: true });
});

test.each(names)("the example %s runs", async (name) => {
  for (const [path, options, expected] of TRIES[name])
    expect(await client.get(`http://localhost/${name}${path}`, options)).toMatchObject(expected);
});

test("the example concurrency-limit refuses one of two requests on a connection", async () => {
  const session = connect(`http://127.0.0.1:${client.port(8080)}`);
  const answers = [1, 2].map(() => once(session.request({ ":path": "/concurrency-limit/slow" }), "response"));
  expect((await Promise.all(answers)).map(([headers]) => headers[":status"])).toEqual([200, 429]);
  session.destroy();
});

test("the API key is in no answer of the admin API, and in no output", async () => {
  const paths = [
    "route?id=HTTPRoute/default/shop",
    "explain?url=http://localhost:8080/api-key",
    "envoy-config?gateway=Gateway/default/policies",
  ];
  for (const path of paths) {
    const answer = await fetch(`http://127.0.0.1:${adminPort}/api/v1/${path.replace("8080", client.port(8080))}`);
    const text = await answer.text();
    expect(text).toContain("api-key");
    expect(text).not.toContain("demo-key");
  }
  expect(fairlead.output()).not.toContain("demo-key");
});
