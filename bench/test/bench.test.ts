import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { range } from "../src/pace.ts";
import { targetTable } from "../src/report/targets.ts";
import { mergeInto, percentile, readResults } from "../src/results.ts";
import { Workload } from "../src/workload.ts";

const run = (figures) => ({ date: "2027-01-01", machine: "a laptop", figures });

test("a seed decides the paths, which are distinct and of mixed depth", () => {
  const pathsOf = (seed) => {
    const workload = new Workload(seed);
    return range(0, 5000).map((index) => workload.route("paths", index).path);
  };
  const paths = pathsOf("1");
  expect(pathsOf("1")).toEqual(paths);
  expect(pathsOf("2")).not.toEqual(paths);
  expect(new Set(paths).size).toBe(5000);
  expect(new Set(paths.map((path) => path.split("/").length - 1))).toEqual(new Set([1, 2, 3, 4, 5]));
});

test("a percentile is the nearest rank", () => {
  const values = range(1, 41).reverse();
  expect([percentile(values, 50), percentile(values, 95), percentile([7], 95)]).toEqual([20, 38, 7]);
});

test("a later run replaces its own figures and keeps the rest", () => {
  const folder = mkdtempSync(join(tmpdir(), "bench-"));
  const file = join(folder, "results.json");
  mergeInto(file, "ours", run({ a: { p50: 1 }, b: { p50: 2 } }));
  mergeInto(file, "peer", run({ a: { p50: 9 } }));
  mergeInto(file, "ours", run({ b: { p50: 3.14159 } }));
  const results = readResults(file);
  rmSync(folder, { recursive: true });
  expect(results).toEqual({ ours: run({ a: { p50: 1 }, b: { p50: 3.14 } }), peer: run({ a: { p50: 9 } }) });
});

test("a target is met, missed or not measured", () => {
  const empty = "new route, HTTPRoute hosts, 0";
  const peers = { slow: run({ [empty]: { p50: 90 } }), fast: run({ [empty]: { p50: 30 } }) };
  const rows = targetTable(run({ [empty]: { p50: 11, floor: 4 } }), peers).split("\n");
  expect(rows.slice(2, 5)).toEqual([
    "| New route, 0 routes, p50 ms | 3 × floor = 12 | 11 | yes | 90 | 30 |",
    "| New route, 0 routes, p50 ms | fastest peer ÷ 3 = 10 | 11 | **no** | 90 | 30 |",
    "| New route, 1,000 routes, p50 ms | fastest peer ÷ 6 |  | not measured |  |  |",
  ]);
});
