import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const OUTPUT = "packages/envoy-api/src/generated";
const NOTICE =
  "// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.\n";

export function generateEnvoyApi(): void {
  const env = { ...process.env, GOTOOLCHAIN: "go1.27.3" };
  const descriptors = execFileSync("go", ["run", "-tags", "disable_pgv", "."], { cwd: "protos", env });
  execFileSync(
    "node_modules/.bin/buf",
    ["generate", "-#format=binpb", "--template", "protos/buf.gen.yaml", "--exclude-path", "google/protobuf"],
    { input: descriptors },
  );
  for (const name of readdirSync(OUTPUT, { recursive: true, encoding: "utf8" })) {
    const file = join(OUTPUT, name);
    if (file.endsWith(".ts")) writeFileSync(file, NOTICE + withoutComments(readFileSync(file, "utf8")));
  }
}

/** The descriptors hold no documentation, so a comment only repeats the line below it. */
function withoutComments(code: string): string {
  return code
    .replace(/^ *\/\*\*\n[^]*?\*\/\n/gm, (comment) => (comment.includes("@deprecated") ? "/** @deprecated */\n" : ""))
    .replace(/^(\/\/.*|\/\* eslint-disable \*\/)?\n/gm, "");
}
