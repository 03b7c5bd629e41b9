import { mkdirSync, mkdtempSync, renameSync, rmSync, symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { FolderSource, PathError } from "@fairlead/kube/folder";

let root, source, values, deliveries;

beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), "fairlead-"));
  values = {};
  deliveries = [];
  // The source's own timers move only when a test says so.
  jest.useFakeTimers({ doNotFake: ["setImmediate", "nextTick", "Date"] });
  const setObject = (kind, key, object) => {
    if (kind !== "ConfigMap") return;
    const name = key.replace("default/", "");
    deliveries.push(name);
    if (object) values[name] = object.data["ca.crt"];
    else delete values[name];
  };
  source = new FolderSource({ setObject, setInstalled() {} }, { onReload() {} });
});

afterEach(() => {
  source.close();
  jest.useRealTimers();
  rmSync(root, { recursive: true });
});

const at = (path) => join(root, path);
const text = (objects) =>
  Object.entries(objects)
    .map(
      ([name, value]) =>
        `apiVersion: v1\nkind: ConfigMap\nmetadata: {name: ${name}}\ndata:\n  ca.crt: ${String(value)}\n`,
    )
    .join("---\n");

function write(path, objects) {
  mkdirSync(dirname(at(path)), { recursive: true });
  writeFileSync(at(path), typeof objects === "string" ? objects : text(objects));
}

/** With `patience`, time passes too. */
async function expectValues(expected, patience = 0) {
  const deadline = Date.now() + 20_000;
  const sorted = (object) => JSON.stringify(Object.entries(object).sort(([a], [b]) => a.localeCompare(b)));
  while (sorted(values) !== sorted(expected) && Date.now() < deadline) {
    await nextTurn();
    jest.advanceTimersByTime(patience);
  }
  expect(values).toEqual(expected);
}

test("reads manifests at any depth, and nothing that an editor leaves beside them", async () => {
  write("a.yaml", { a: "x" });
  write("deep/er/b.YML", { b: "x" });
  for (const name of [".a.yaml.swp", "a.yaml~", ".#a.yaml", "#a.yaml#", "a.yaml.tmp", ".git/c.yaml", "README.md"])
    write(name, { c: "x" });
  symlinkSync(root, at("deep/loop"));
  symlinkSync("nowhere", at("dangling.yaml"));
  await source.load([root, at("a.yaml")]);
  expect(values).toEqual({ a: "x", b: "x" });
  expect(source.catalog.problems()).toEqual([]);
});

test("a path that does not exist is refused", async () => {
  await expect(source.load([at("absent")])).rejects.toThrow(PathError);
});

test("a file that is too large is refused", async () => {
  write("a.yaml", "");
  truncateSync(at("a.yaml"), 65 * 2 ** 20);
  await source.load([root]);
  expect(source.catalog.problems()).toMatchObject([{ message: expect.stringContaining("larger than 64 MiB") }]);
});

test("a save applies with no delay, and delivers only that file", async () => {
  for (let index = 0; index < 50; index++) write(`${index}.yaml`, { [`n${index}`]: "x" });
  await source.load([root]);
  deliveries.length = 0;
  write("7.yaml", { n7: "z" });
  await expectValues({ ...values, n7: "z" });
  expect(deliveries).toEqual(["n7"]);
});

test.each([".", "a.yaml"])("saves by renaming are followed, time after time, when watching %s", async (path) => {
  write("a.yaml", { a: "x" });
  await source.load([at(path)]);
  for (const value of ["one", "two", "three"]) {
    write("a.yaml.tmp", { a: value });
    renameSync(at("a.yaml.tmp"), at("a.yaml"));
    await expectValues({ a: value });
  }
});

test("a file that is half written, or moved away for a moment, changes nothing", async () => {
  const whole = { a: "first", b: "second" };
  write("a.yaml", whole);
  await source.load([root]);
  const next = text({ a: "other", b: "changed" });
  const ends = [0, 30, next.indexOf("---"), next.lastIndexOf("data:"), next.length - 3];
  const steps = ends.map((end) => () => write("a.yaml", next.slice(0, end)));
  for (const [index, step] of [...steps, () => renameSync(at("a.yaml"), at("a.yaml~"))].entries()) {
    step();
    // Events come in order, so once this is seen the step has been too.
    write("marker.yaml", { marker: `m${index}` });
    await expectValues({ ...whole, marker: `m${index}` });
  }
  expect(source.catalog.problems()).toEqual([]);
});

test("objects, files and folders come and go", async () => {
  write("a.yaml", { a: "x", b: "x" });
  await source.load([root]);
  write("new/c.yaml", { c: "x" });
  await expectValues({ a: "x", b: "x", c: "x" });
  write("a.yaml", { a: "x" });
  await expectValues({ a: "x", c: "x" }, 100);
  rmSync(at("new"), { recursive: true });
  await expectValues({ a: "x" }, 100);
  write("a.yaml", "");
  await expectValues({}, 100);
  write("new/c.yaml", { c: "again" });
  await expectValues({ c: "again" });
});

test.each([".", "a.yaml"])("a mounted ConfigMap's swap is followed when watching %s", async (path) => {
  write("..one/a.yaml", { a: "one" });
  symlinkSync("..one", at("..data"));
  symlinkSync("..data/a.yaml", at("a.yaml"));
  await source.load([at(path)]);
  for (const version of ["two", "three"]) {
    write(`..${version}/a.yaml`, { a: version });
    symlinkSync(`..${version}`, at("..data_tmp"));
    renameSync(at("..data_tmp"), at("..data"));
    await expectValues({ a: version });
  }
});

test("a link's target is followed, and so is a folder that is swapped by a link", async () => {
  write("elsewhere.yaml", { a: "one" });
  mkdirSync(at("first"));
  symlinkSync(at("elsewhere.yaml"), at("first/a.yaml"));
  symlinkSync("first", at("current"));
  await source.load([at("current")]);
  write("elsewhere.yaml", { a: "two" });
  await expectValues({ a: "two" });
  write("second/b.yaml", { b: "x" });
  symlinkSync("second", at("next"));
  renameSync(at("next"), at("current"));
  await expectValues({ b: "x" }, 100);
});
