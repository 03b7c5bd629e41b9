import { service } from "@fairlead/testing";
import { NGINX_ANNOTATIONS } from "@fairlead/translate";
import { ACCESS } from "./cases/access.ts";
import { ERRORS } from "./cases/errors.ts";
import { GATES } from "./cases/gates.ts";
import { ROUTING } from "./cases/routing.ts";
import { UPSTREAM } from "./cases/upstream.ts";
import { answers, cookieOf, distinct, expectOutcomes, gateway, get, reasons, site, useGateway } from "./scenario.ts";

useGateway();
beforeEach(() => gateway.apply(service("a"), service("b")));

/** Each has the annotations, what must then hold, the Ingress's rule, and other objects. */
const CASES = [...ROUTING, ...ACCESS, ...UPSTREAM, ...ERRORS, ...GATES];

test.each(CASES.map((row) => [Object.keys(row[0]).join(", "), row]))(
  "%s",
  async (_, [annotations, holds, rule, others]) => {
    await gateway.apply(site(annotations, rule), ...(others?.() ?? []));
    expect(reasons()).toEqual([]);
    await holds();
  },
);

test("every honoured annotation has a case", () => {
  const tested = new Set(CASES.flatMap(([annotations]) => Object.keys(annotations)));
  const untested = [...NGINX_ANNOTATIONS].filter(([name, entry]) => entry.class === "honoured" && !tested.has(name));
  expect(untested.map(([name]) => name)).toEqual([]);
});

test("auth-url asks each rule's own host for $host, and closes a wildcard's", async () => {
  const { port } = await gateway.backend("auth", { reply: () => ({ status: 403 }) });
  const annotations = { "auth-url": `http://$host:${port}/oauth2/auth` };
  await gateway.apply(site(annotations, { host: "localhost" }), site(annotations, { id: "wide", host: "*.shop.test" }));
  await expectOutcomes({ "localhost/": 403, "a.shop.test/": 503 });
});

test("a client with affinity stays on its side of a canary", async () => {
  await gateway.apply(
    site({ affinity: "cookie" }),
    site({ canary: "true", "canary-weight": "50" }, { id: "next", service: "b" }),
  );
  const first = await get();
  expect(distinct(await answers(20, "/", cookieOf(first)))).toEqual([first.backend]);
});
