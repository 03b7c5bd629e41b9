import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Client, freePort, startBackend, startFairlead } from "@fairlead/testing";

test("fairlead run serves examples/ingress", async () => {
  const [shop, cart] = [await startBackend("shop"), await startBackend("cart")];
  const folder = mkdtempSync(join(tmpdir(), "fairlead-"));
  const services = readFileSync("examples/quickstart/services.yaml", "utf8");
  writeFileSync(
    join(folder, "services.yaml"),
    services.replace(/809[12]/g, (old) => (old === "8091" ? shop : cart).port),
  );
  const [http, https] = [await freePort(), await freePort()];
  const ports = ["--http-port", http, "--https-port", https, "--admin-port", 0].map(String);
  const fairlead = startFairlead(["run", ...ports, "examples/ingress", folder]);
  try {
    await fairlead.printed("Ready");
    const client = new Client(() => http);
    expect(await client.get("http://shop.example.com/")).toMatchObject({
      backend: "shop",
      headers: { "cache-control": "no-store" },
    });
    expect((await client.get("http://shop.example.com/api/cart/items")).echo).toMatchObject({
      backend: "cart",
      path: "/v2/items",
    });
    expect(await client.get("http://store.example.com/sale")).toMatchObject({
      status: 301,
      headers: { location: "http://shop.example.com/sale" },
    });
    expect(fairlead.output()).not.toMatch(/error:|warning:/);
  } finally {
    await fairlead.stop();
    await Promise.all([shop.close(), cart.close()]);
    rmSync(folder, { recursive: true });
  }
});
