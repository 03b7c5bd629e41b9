import { Graph } from "@fairlead/collections";
import { request } from "undici";
import { startAdmin } from "../src/admin/index.ts";
import { LIST_LIMIT } from "../src/admin/problems.ts";

const graph = new Graph();
const model = { problems: graph.input("problems"), conflicts: graph.input("conflicts") };
let admin;
beforeAll(async () => (admin = await startAdmin({ pipeline: { model }, port: 0 })));
afterAll(() => admin.close());

async function ask(path, options) {
  const { statusCode, body } = await request(`http://127.0.0.1:${admin.port}${path}`, options);
  return { status: statusCode, body: await body.json() };
}

test("problems come errors first, up to a stated limit, beside the conflicts", async () => {
  const conflict = { host: "shop.test", path: "/", winner: { name: "a" }, loser: { name: "b" } };
  model.problems.set("a", Array(LIST_LIMIT).fill({ severity: "warning" }));
  model.problems.set("b", [{ severity: "error" }]);
  model.conflicts.set("c", [conflict]);
  graph.flush();
  const { body } = await ask("/api/v1/problems");
  expect(body).toMatchObject({ routing: { conflicts: [conflict] }, limit: 1000, total: { problems: 1001 } });
  expect(body.problems).toHaveLength(LIST_LIMIT);
  expect(body.problems[0].severity).toBe("error");
});

test.each([
  ["localhost:9999", 200],
  ["[::1]", 200],
  ["rebound.example", 403],
  ["localhost.example:8082", 403],
])("Host %s gets %i", async (host, status) => {
  expect(await ask("/api/v1/problems", { headers: { host } })).toMatchObject({ status });
});

test("other paths and methods are refused", async () => {
  expect(await ask("/constructor")).toMatchObject({ status: 404 });
  expect(await ask("/api/v1/problems", { method: "POST" })).toMatchObject({ status: 405 });
});
