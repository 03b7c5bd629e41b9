import { tmpdir } from "node:os";
import { LocalProxy, Pipeline } from "../src/index.ts";

test("a reload asks Envoy for its statistics only when a listener has changed", async () => {
  const local = { httpPort: 8080, httpsPort: 8443 };
  const environment = { controllerName: "ours", namespace: "system", clusterDomain: "cluster.local", local };
  const pipeline = new Pipeline(environment, { bind: "127.0.0.1" });
  const proxy = new LocalProxy(pipeline, tmpdir(), "127.0.0.1");
  jest.spyOn(proxy.xds, "settled").mockResolvedValue();
  const admin = jest.spyOn(proxy, "admin").mockResolvedValue("workers_started: 1");
  const callsAfter = async (kind, name, spec) => {
    const namespace = kind === "GatewayClass" ? undefined : "apps";
    pipeline.setObject(kind, namespace ? `${namespace}/${name}` : name, { kind, metadata: { name, namespace }, spec });
    pipeline.graph.flush();
    admin.mockClear();
    await proxy.caughtUp();
    return admin.mock.calls.length;
  };
  const edge = (port) => ({ gatewayClassName: "ours", listeners: [{ name: "http", port, protocol: "HTTP" }] });

  await callsAfter("GatewayClass", "ours", { controllerName: "ours" });
  expect(await callsAfter("Gateway", "edge", edge(8000))).toBe(1);
  const route = { parentRefs: [{ name: "edge" }], hostnames: ["shop.test"], rules: [{}] };
  expect(await callsAfter("HTTPRoute", "shop", route)).toBe(0);
  expect([...pipeline.resources.entries()].some(([key]) => key.endsWith("/shop.test"))).toBe(true);
  expect(await callsAfter("Gateway", "edge", edge(8001))).toBe(1);
  await proxy.close();
});
