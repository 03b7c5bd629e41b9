// Runs the commands in this process, on files in a scratch folder.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { DEFAULT_CONTROLLER_NAME } from "@fairlead/api";
import { runCompare } from "../../src/migrate/compare.ts";
import { runMigrate } from "../../src/migrate/migrate.ts";
import { folder, yamlOf } from "../diagnose/commands.ts";

const DEFAULTS = {
  output: "text",
  controllerName: DEFAULT_CONTROLLER_NAME,
  controllerNamespace: "fairlead-system",
  clusterDomain: "cluster.local",
  rate: 10_000,
};

export function fileOf(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

async function capture(command, objects, options) {
  const printed = { log: [], error: [] };
  const spies = Object.entries(printed).map(([stream, lines]) =>
    jest.spyOn(console, stream).mockImplementation((line) => lines.push(line)),
  );
  try {
    const exit = await command({ ...DEFAULTS, filename: [fileOf("ingresses.yaml", yamlOf(objects))], ...options });
    const [stdout, stderr] = [printed.log.join("\n"), printed.error.join("\n")];
    return { exit, stdout, stderr, ...(options.output === "json" ? JSON.parse(stdout) : {}) };
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
}

export const migrate = (objects, options = {}) => capture(runMigrate, objects, { output: "json", ...options });
export const compare = (objects, options) => capture(runCompare, objects, { output: "json", ...options });

export const addressOf = (gateway) => ({
  host: "127.0.0.1",
  ports: { http: gateway.port(80), https: gateway.port(443) },
});
