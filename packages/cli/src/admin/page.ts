import { readFile } from "node:fs/promises";
import { json, type Reply } from "../http.ts";

const FILES: Record<string, [name: string, type: string]> = {
  "/": ["index.html", "text/html"],
  "/main.js": ["main.js", "text/javascript"],
  "/style.css": ["style.css", "text/css"],
  "/icon.svg": ["icon.svg", "image/svg+xml"],
};

/** A file of the dashboard, which the build puts beside the bundle. */
export async function pageFile(path: string): Promise<Reply> {
  const [name, type] = FILES[path] ?? [];
  if (!name) return json({ error: "No such path. The dashboard is at /, and the API under /api/v1." }, 404);
  return {
    type: `${type}; charset=utf-8`,
    body: await readFile(new URL(`dashboard/${name}`, import.meta.url), "utf8"),
  };
}
