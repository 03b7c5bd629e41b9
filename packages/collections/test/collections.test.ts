import { NaiveDataflow } from "@fairlead/testing/naive-dataflow";
import fc from "fast-check";
import { equal, Graph, merge } from "../src/index.ts";

const contents = (collection) => Object.fromEntries(collection.entries());

/** Every operator, with reads of keys, absent keys and groups, and with keys that clash. */
function wire(graph) {
  const people = graph.input("people");
  const teams = graph.input("teams");
  const byTeam = people.index("byTeam", ({ teams }) => teams);
  const sizes = people.count("sizes", ({ teams }) => teams);
  const budgets = people.map("budgets", ({ teams: own }, read) => (own[0] ? read.get(teams, own[0]) : undefined));
  const rosters = teams.map("rosters", (_, read, key) => read.group(byTeam, key).map(({ age }) => age));
  const eldest = byTeam.map("eldest", (members, read, team) => [
    Math.max(...members.map(({ age }) => age)),
    read.get(sizes, team),
  ]);
  const ages = people.flatMap("ages", ({ teams, age }) => teams.map((team, index) => [team, age + index]));
  const all = merge("all", [merge("named", { sizes, rosters }), ages, budgets, teams]);
  return { inputs: { people, teams }, outputs: { sizes, budgets, rosters, eldest, ages, all } };
}

const key = fc.constantFrom("a", "b", "c", "d");
const edit = fc.oneof(
  fc.tuple(fc.constant("teams"), key, fc.option(fc.nat(2), { nil: undefined, freq: 3 })),
  fc.tuple(
    fc.constant("people"),
    key,
    fc.option(fc.record({ age: fc.nat(2), teams: fc.array(key, { maxLength: 3 }) }), { nil: undefined, freq: 3 }),
  ),
);

test("after any edits, each collection and each subscriber holds what a naive evaluation gives", () => {
  const property = fc.property(
    fc.array(fc.array(edit, { maxLength: 4 }), { maxLength: 30, size: "max" }),
    (flushes) => {
      const graph = new Graph();
      const { inputs, outputs } = wire(graph);
      const told = {};
      outputs.all.subscribe((changes) => Object.assign(told, Object.fromEntries(changes)));
      const state = new Map();
      for (const edits of flushes) {
        for (const [input, name, value] of edits) {
          inputs[input].set(name, value);
          state.set(input + name, [input, name, value]);
        }
        graph.flush();
        const naive = wire(new NaiveDataflow());
        for (const [input, name, value] of state.values()) naive.inputs[input].set(name, value);
        for (const name of Object.keys(outputs)) expect(contents(outputs[name])).toEqual(contents(naive.outputs[name]));
        expect(told).toEqual(contents(naive.outputs.all));
      }
      for (const [input, name] of state.values()) inputs[input].set(name, undefined);
      graph.flush();
      expect(graph.retained()).toBe(0);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 150 });
});

test("an equal output stops there", () => {
  const graph = new Graph();
  const numbers = graph.input("numbers");
  const next = jest.fn((value) => value);
  numbers.map("parity", (number) => ({ odd: number % 2 })).map("next", next);
  for (const number of [1, 3, 5]) {
    numbers.set("n", number);
    graph.flush();
  }
  expect(next).toHaveBeenCalledTimes(1);
});

test("a transform that throws fails its own key, and runs again when what it read changes", () => {
  const graph = new Graph();
  graph.onError = jest.fn();
  const names = graph.input("names");
  const words = graph.input("words");
  const lengths = words.map("lengths", (_, read, key) => read.get(names, key).length);
  names.set("a", "ant");
  for (const key of ["a", "b"]) words.set(key, true);
  graph.flush();
  expect(contents(lengths)).toEqual({ a: 3 });
  expect(graph.onError.mock.calls).toEqual([["lengths", "b", expect.any(TypeError)]]);
  names.set("b", "bison");
  graph.flush();
  expect(contents(lengths)).toEqual({ a: 3, b: 5 });
});

test("a collection may not read a later one", () => {
  const graph = new Graph();
  graph.onError = jest.fn();
  const first = graph.input("first");
  first.map("early", (_, read, key) => read.get(late, key));
  const late = graph.input("late");
  first.set("a", 1);
  graph.flush();
  expect(graph.onError.mock.calls[0][2].message).toBe("early may not read late, which comes after it");
});

test("a collection made after a flush catches up", () => {
  const graph = new Graph();
  const numbers = graph.input("numbers");
  numbers.set("a", 2);
  graph.flush();
  const doubled = numbers.map("doubled", (number) => number * 2);
  graph.flush();
  expect(contents(doubled)).toEqual({ a: 4 });
});

test.each([
  [{ a: undefined }, {}, true],
  [{}, { a: null }, false],
  [[1], [1, 2], false],
  [[], {}, false],
  [Buffer.from("ab"), new Uint8Array([97, 98]), true],
  [Buffer.from("ab"), Buffer.from("ac"), false],
])("equal(%j, %j) is %s", (a, b, expected) => {
  expect([equal(a, b), equal(b, a)]).toEqual([expected, expected]);
});

test.each([1, 2, 8, 9, 30])("each of %i readers of one key runs again when it changes, until it goes", (count) => {
  const graph = new Graph();
  const [readers, prices] = [graph.input("readers"), graph.input("prices")];
  readers.map("bills", (_, read) => [read.get(prices, "tea"), read.get(prices, "tea")]);
  for (let index = 0; index < count; index++) readers.set(`r${index}`, true);
  graph.flush();
  for (let left = count; left > 0; left--) {
    const before = graph.transforms;
    prices.set("tea", left);
    graph.flush();
    expect(graph.transforms - before).toBe(left);
    readers.set(`r${left - 1}`, undefined);
  }
  prices.set("tea", undefined);
  graph.flush();
  expect(graph.retained()).toBe(0);
});

test("a subscriber hears of all that a new collection holds, and then only of changes", () => {
  const graph = new Graph();
  const numbers = graph.input("numbers");
  const told = [];
  numbers.subscribe(() => {
    if (told.length > 0) return;
    numbers.map("doubled", (number) => number * 2).subscribe((changes) => told.push(Object.fromEntries(changes)));
  });
  for (const key of ["a", "b"]) numbers.set(key, 1);
  graph.flush();
  numbers.set("b", 2);
  graph.flush();
  expect(told).toEqual([{ a: 2, b: 2 }, { b: 4 }]);
});
