// A platform with a few mistakes in it, and the built command serving it.
import { mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  backendRef,
  createAuthority,
  freePort,
  gatewayOf,
  grpcRoute,
  ingress,
  listener,
  namespace,
  route,
  serviceOf,
  startCommand,
  tlsSecret,
} from "@fairlead/testing";

export const pods = (count) => Array.from({ length: count }, (_, n) => ({ address: `127.0.0.${n + 1}`, port: 9 }));
export const shopRoute = (id, host) => route(id).hosts(`${host}.example.com`).on("edge/public#https");

export async function platform(port) {
  const certificate = await (await createAuthority()).issue("*.example.com");
  const staffOnly = { namespaces: { from: "Selector", selector: { matchLabels: { access: "staff" } } } };
  return [
    namespace("finance"),
    namespace("tools", { access: "staff" }),
    tlsSecret("edge/wildcard", certificate),
    gatewayOf("edge/public", [listener("https", "HTTPS", port.https, { secret: "edge/wildcard" })]),
    gatewayOf("edge/internal", [listener("staff", "HTTP", port.staff, { allowedRoutes: staffOnly })]),
    ...Object.entries({
      "shop/cart": 3,
      "shop/storefront": 6,
      "shop/storefront-next": 1,
      "shop/search": 0,
      "payments/gateway": 2,
      "finance/reports": 1,
      "tools/wiki": 2,
      "blog/blog": 2,
      "shop/stock": 4,
    }).flatMap(([id, count]) => serviceOf(id, pods(count))),
    shopRoute("shop/storefront", "shop").to(backendRef("storefront", { weight: 9 }), "storefront-next"),
    shopRoute("shop/cart", "shop").match("/cart").to("carts"),
    shopRoute("shop/search", "shop").match("/search").to("search"),
    shopRoute("shop/checkout", "pay").to("payments/gateway"),
    grpcRoute("shop/stock").hosts("stock.example.com").on("edge/public").to("stock"),
    route("finance/reports").hosts("reports.corp.test").on("edge/internal").to("reports"),
    route("tools/wiki").hosts("wiki.corp.test").on("edge/internal").to("wiki"),
    ingress("blog/blog", [{ host: "blog.example.com", service: "blog" }]),
  ];
}

export async function startSite() {
  const folder = mkdtempSync(join(tmpdir(), "fairlead-"));
  const write = (name, objects) => {
    writeFileSync(join(folder, ".draft"), objects.map((object) => JSON.stringify(object)).join("\n---\n"));
    renameSync(join(folder, ".draft"), join(folder, `${name}.yaml`));
  };
  const port = { https: await freePort(), staff: await freePort(), admin: await freePort() };
  write("platform", await platform(port));
  const flags = [`--admin-port=${port.admin}`, `--http-port=${await freePort()}`, `--https-port=${await freePort()}`];
  const command = startCommand(process.execPath, ["dist/fairlead.js", "run", ...flags, folder]);
  const url = `http://127.0.0.1:${port.admin}/`;
  await command.printed(`Dashboard: ${url}`);
  const stop = () => command.stop().then(() => rmSync(folder, { recursive: true, force: true }));
  return { url, port, write, stop };
}
