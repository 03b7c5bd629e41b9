// Bundles the command, with all its dependencies, into dist/ or the folder given.
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";

function licenceOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|notice|copying)/i.test(file))
    .map((file) => readFileSync(join(folder, file), "utf8").trim());
  return [`${name} ${version} (${license})`, ...texts].join("\n\n");
}

const [outdir = "dist"] = process.argv.slice(2);
rmSync(outdir, { recursive: true, force: true });

const { metafile } = await build({
  entryPoints: { fairlead: "packages/cli/src/main.ts", "hash-worker": "packages/cli/src/verifier/hash-worker.js" },
  outdir,
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20.19",
  // The Kubernetes client's node-fetch prefers Node's URL to this stand-in, which warns of punycode as it loads.
  alias: { "whatwg-url": "node:url" },
  // Node keeps a module's source in memory, and one character outside Latin-1, in a comment say, doubles its size.
  minifyWhitespace: true,
  lineLimit: 200,
  legalComments: "none",
  metafile: true,
  // Bundled CommonJS dependencies still `require` Node's own modules.
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
});

const page = await build({
  entryPoints: ["index.html", "main.tsx", "style.css", "icon.svg"].map((file) => `packages/dashboard/src/${file}`),
  outdir: join(outdir, "dashboard"),
  bundle: true,
  format: "esm",
  loader: { ".html": "copy", ".svg": "copy" },
  minify: true,
  legalComments: "none",
  metafile: true,
});

const packages = new Set(
  Object.keys({ ...metafile.inputs, ...page.metafile.inputs }).flatMap(
    (file) => file.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? [],
  ),
);
const licences = [...packages].sort().map(licenceOf);
writeFileSync(join(outdir, "THIRD-PARTY-LICENSES.txt"), `${licences.join(`\n\n${"-".repeat(80)}\n\n`)}\n`);
writeFileSync(join(outdir, "package.json"), '{ "type": "module" }\n');
