// Jest's global set-up. Tests of the command run the real bundle, which also starts far sooner than the source.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export default function bundle() {
  const folder = mkdtempSync(join(tmpdir(), "fairlead-bundle-"));
  process.once("exit", () => rmSync(folder, { recursive: true }));
  execFileSync(process.execPath, ["scripts/build.js", folder], { stdio: "inherit" });
  process.env.FAIRLEAD_BUNDLE = join(folder, "fairlead.js");
}
