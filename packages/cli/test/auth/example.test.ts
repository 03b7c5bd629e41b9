import { readFileSync } from "node:fs";
import { Client } from "@fairlead/testing";
import { EXAMPLE, example, useExample } from "./example.ts";
import { basic } from "./scenario.ts";

useExample();

const get = (path: string, options = {}) => new Client().get(example.origin + path, options);

test("`fairlead run` checks a bcrypt password with nothing else started", async () => {
  expect(await get("/admin", basic("demo", "wrong"))).toHaveStatus(401);
  expect((await get("/admin", basic("demo", "example"))).body).toBe("demo asked for /admin\n");
});

test("the token opens the API", async () => {
  const headers = { authorization: `Bearer ${readFileSync(`${EXAMPLE}/demo.jwt`, "utf8").trim()}` };
  expect(await get("/api")).toHaveStatus(401);
  expect((await get("/api", { headers })).body).toBe("demo asked for /api\n");
});

test("the account sends a stranger to the provider", async () => {
  expect((await get("/account")).headers.location).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/auth\?client_id=shop&/);
  expect(example.fairlead.output()).not.toMatch(/\$2y\$|example\b(?!\.com)/);
});
