import { mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { Client, type Command, eventually, freePort, startCommand, startFairlead } from "@fairlead/testing";

export const EXAMPLE = "examples/authentication";

export const example = {} as { origin: string; servers: Command; fairlead: Command };

/** Runs a copy of the example, on free ports, for the whole file. */
export function useExample(): void {
  const root = mkdtempSync(join(tmpdir(), "fairlead-"));
  beforeAll(async () => {
    const ports = { 8080: await freePort(), 8091: await freePort(), 8092: await freePort() };
    const files = readdirSync(EXAMPLE);
    for (const file of files) {
      const text = readFileSync(join(EXAMPLE, file), "utf8").replace(/\b(8080|8091|8092)\b/g, (port) => ports[port]);
      writeFileSync(join(root, file), text);
    }
    writeFileSync(join(root, "package.json"), '{"type": "module"}');
    symlinkSync(resolve("node_modules"), join(root, "node_modules"));
    example.origin = `http://localhost:${ports[8080]}`;
    example.servers = startCommand(process.execPath, [join(root, "servers.js")]);
    await example.servers.printed("listening");
    const manifests = files.filter((file) => file.endsWith(".yaml")).map((file) => join(root, file));
    example.fairlead = startFairlead(["run", "--admin-port", "0", ...manifests]);
    await example.fairlead.printed("Ready");
    await eventually(async () => expect(await new Client().get(`${example.origin}/account`)).toHaveStatus(302));
  });
  afterAll(async () => {
    await Promise.all([example.servers?.stop(), example.fairlead?.stop()]);
    rmSync(root, { recursive: true });
  });
}
