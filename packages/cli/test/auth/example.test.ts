import { readFileSync } from "node:fs";
import { Client } from "@fairlead/testing";
import { check, explain } from "../diagnose/commands.ts";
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
});

test("no command or page shows a hash or the client's secret", async () => {
  const files = { filename: [EXAMPLE] };
  const commands = [await check(undefined, files)];
  for (const path of ["/admin", "/account"]) {
    commands.push(
      await explain(`http://localhost:8080${path}`, undefined, {
        ...files,
        header: ["Authorization: any"],
        output: "json",
      }),
    );
  }
  expect(commands.map(({ exit }) => exit)).toEqual([0, 0, 0]);
  const admin = /Dashboard: (\S+)\//.exec(example.fairlead.output())![1];
  const paths = ["route?id=HTTPRoute/default/shop", "envoy-config?gateway=Gateway/default/edge", "problems"];
  const pages = await Promise.all(paths.map((path) => new Client().get(`${admin}/api/v1/${path}`)));
  expect(pages.map(({ status }) => status)).toEqual([200, 200, 200]);
  const shown = [example.fairlead.output(), ...commands.map(({ text }) => text), ...pages.map(({ body }) => body)];
  // `eyJ1c2Vy` begins the verifier's list of users, in base64.
  expect(shown.join("\n")).not.toMatch(/\$2y\$|eyJ1c2Vy|not-so-secret/);
});
