import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

function findChromium(): string {
  const { FAIRLEAD_CHROMIUM, PATH = "" } = process.env;
  const onPath = NAMES.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name)));
  const found = FAIRLEAD_CHROMIUM ?? onPath.find((file) => existsSync(file));
  if (!found) throw new Error("These tests need Chromium. Put it on PATH, or set FAIRLEAD_CHROMIUM to its path.");
  return found;
}

/** A headless Chromium, for files named `*.browser.ts`, which `npm run test:browser` runs. `args` are further flags. */
export function launchBrowser(args: string[] = []): Promise<Browser> {
  return chromium.launch({ executablePath: findChromium(), args: ["--disable-gpu", "--disable-quic", ...args] });
}
