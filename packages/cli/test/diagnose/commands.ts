// Runs the commands in this process, on files in a scratch folder, and gives what a user would read.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DEFAULT_CONTROLLER_NAME } from "@fairlead/api";
import { serviceOf } from "@fairlead/testing";
import { stringify } from "yaml";
import { runCheck } from "../../src/diagnose/check.ts";
import { runExplain } from "../../src/diagnose/explain.ts";

export const folder = mkdtempSync(join(tmpdir(), "fairlead-"));
afterAll(() => rmSync(folder, { recursive: true }));

const DEFAULTS = {
  output: "text",
  controllerName: DEFAULT_CONTROLLER_NAME,
  controllerNamespace: "fairlead-system",
  clusterDomain: "cluster.local",
  httpPort: 8080,
  httpsPort: 8443,
};

export const yamlOf = (objects) =>
  JSON.parse(JSON.stringify(objects))
    .flat(2)
    .map((object) => stringify(object))
    .join("---\n");

/** `input` is a list of objects, or a file's text. */
async function capture(command, input, options) {
  const file = join(folder, "app.yaml");
  if (input) writeFileSync(file, typeof input === "string" ? input : yamlOf(input));
  const lines = [];
  const spies = ["log", "error"].map((stream) =>
    jest.spyOn(console, stream).mockImplementation((line) => lines.push(line)),
  );
  try {
    const exit = await command({ ...DEFAULTS, filename: input ? [file] : [], ...options });
    return { exit, text: lines.join("\n").replaceAll(`${folder}/`, "") };
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
}

export const explain = (url, input, options = {}) => capture((all) => runExplain(url, all), input, options);
export const check = (input, options = {}) => capture(runCheck, input, options);

/** A Service with a pod in a cluster. */
export const running = (id, conditions = { ready: true }) =>
  serviceOf(id, [{ address: "10.0.0.7", port: 3000, conditions }]);
