import { getHeapStatistics, setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { Graph } from "../src/index.ts";

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");

function liveBytes() {
  collectGarbage();
  return getHeapStatistics().used_heap_size;
}

test("a recorded read does not keep its key", () => {
  const [readers, keyLength] = [2000, 10_000];
  const graph = new Graph();
  const [names, absent] = [graph.input("names"), graph.input("absent")];
  names.map("lookups", (_, read, name) => read.get(absent, name.padEnd(keyLength, "-")));
  for (let index = 0; index < readers; index++) names.set(`name${index}`, true);
  const before = liveBytes();
  graph.flush();
  expect(liveBytes() - before).toBeLessThan((readers * keyLength) / 4);
  expect(graph.retained()).toBe(3 * readers);
});
