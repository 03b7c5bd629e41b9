import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Client, eventually, freePort, startBackend, startFairlead } from "@fairlead/testing";
import { startCollector } from "./collector.ts";

const EXAMPLES = "examples/proxy-settings";

// The tests run a copy, on free ports.
const root = mkdtempSync(join(tmpdir(), "fairlead-"));
const clients = {};
let backend, mail, collector, fairlead;

beforeAll(async () => {
  [backend, mail, collector] = await Promise.all([
    startBackend("shop"),
    startBackend("mail", { protocol: "tcp" }),
    startCollector(),
  ]);
  for (const name of readdirSync(EXAMPLES).filter((name) => !name.includes("."))) {
    const ports = {
      8080: await freePort(),
      8091: backend.port,
      8092: backend.port,
      8095: mail.port,
      4317: collector.port,
    };
    const text = readFileSync(join(EXAMPLES, name, "objects.yaml"), "utf8");
    writeFileSync(
      join(root, `${name}.yaml`),
      text.replace(/\b(8080|809[125]|4317)\b/g, (port) => ports[port]),
    );
    clients[name] = new Client(() => ports[8080]);
  }
  fairlead = startFairlead(["run", "--admin-port", "0", root]);
  await fairlead.printed(/Ready.* 0 problems/);
});

afterAll(async () => {
  await fairlead?.stop();
  await Promise.all([backend.close(), mail.close()]);
  collector.close();
  rmSync(root, { recursive: true });
});

test("backend-policy", async () => {
  const client = clients["backend-policy"];
  await eventually(async () =>
    expect((await client.get("http://localhost/")).headers["set-cookie"][0]).toMatch(/^seat=/),
  );
  expect(await client.get("http://localhost/balanced")).toReach("shop");
  expect(backend.requests[0].path).toBe("/healthz");
});

test("behind-a-balancer", async () => {
  await clients["behind-a-balancer"].get("http://localhost/", { headers: { "x-forwarded-for": "203.0.113.9" } });
  await fairlead.printed('"client":"203.0.113.9"');
  expect(await clients["behind-a-balancer"].get("http://localhost/a%2Fb")).toHaveStatus(400);
});

test("proxy-protocol", async () => {
  const header = "PROXY TCP4 203.0.113.9 192.0.2.1 5555 25\r\n";
  const { echo } = await clients["proxy-protocol"].send("tcp://localhost:8080", `${header}hello`);
  expect(echo.body).toMatch(header);
});

test("telemetry", async () => {
  await eventually(async () => {
    await clients.telemetry.get("http://localhost/", { headers: { "x-tenant": "blue" } });
    expect(collector.spans[0]).toMatchObject({
      resource: { "service.name": "shop-gateway" },
      attributes: { tenant: "blue" },
    });
    expect(collector.logs).not.toEqual([]);
  });
  await fairlead.printed(`"trace_id":"${collector.spans[0].traceId}"`);
});
