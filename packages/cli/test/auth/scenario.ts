import { edge, object, route, service } from "@fairlead/testing";
import { gateway } from "../gateway-api/scenario.ts";
import { policy } from "../policies/policy.ts";

export const secret = (name: string, stringData: object) => object("Secret", name, { stringData });

export const basic = (user: string, password: string) => ({
  headers: { authorization: `Basic ${Buffer.from(`${user}:${password}`).toString("base64")}` },
});

/** `shop.test/admin`, which `guard` protects, beside a public `/` of the same host and one for any host. */
export const shop = (...listeners: Record<string, unknown>[]) => [
  edge(...listeners),
  service("admin"),
  service("public"),
  route("admin").hosts("shop.test").match("/admin").to("admin"),
  route("public").hosts("shop.test").to("public"),
  route("anywhere").hosts().to("public"),
];

export const guard = (spec: object) => policy("admin", "HTTPRoute/admin", spec);

export const ADMIN = "http://shop.test/admin";

const SPELLINGS = ["/admin/", "//admin", "/x/../admin", "/%61dmin", "/admin;x", "/admin?a=b"];
const DISGUISES = ["/admin%2Fusers", "/x/..;/admin", "/x/..%2Fadmin"];

/** Each way to ask for `/admin` gets this status, or 400 for a disguise, while `/` is served. */
export async function expectClosed(status: number, options = {}, scheme = "http"): Promise<void> {
  const ask = (rest: string) => gateway.get(`${scheme}://${rest}`, options);
  const hosts = ["shop.test", "SHOP.test", "shop.test.", "Shop.Test:80"].map((host) => `${host}/admin`);
  for (const url of [...hosts, ...SPELLINGS.map((path) => `shop.test${path}`)]) {
    expect([url, (await ask(url)).status]).toEqual([url, status]);
  }
  for (const path of DISGUISES) expect([status, 400]).toContain((await ask(`shop.test${path}`)).status);
  expect(await ask("shop.test/")).toReach("public");
}

/** All that anyone is told. */
export const everythingSaid = () =>
  JSON.stringify([gateway.problems(), [...gateway.pipeline.model.statuses.entries()]]);
