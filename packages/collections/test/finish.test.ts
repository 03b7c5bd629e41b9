import { Graph } from "../src/index.ts";

test("a finished graph has its values, and refuses a change that it could not follow", () => {
  const graph = new Graph();
  const [orders, prices] = [graph.input("orders"), graph.input("prices")];
  const bills = orders.map("bills", (item, read) => read.get(prices, item));
  orders.set("ann", "tea");
  prices.set("tea", 3);
  graph.finish();
  expect(bills.get("ann")).toBe(3);
  expect(() => prices.set("tea", 4)).toThrow("no further input");
});
