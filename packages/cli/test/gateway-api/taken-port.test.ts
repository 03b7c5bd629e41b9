import { once } from "node:events";
import { createServer } from "node:net";
import { edge, listener, object } from "@fairlead/testing";
import { gateway, useGateway } from "./scenario.ts";

useGateway();

test("a port that cannot be bound is the fault of the ListenerSet that opens it, and goes with it", async () => {
  const parent = edge();
  parent.spec.allowedListeners = { namespaces: { from: "All" } };
  const spec = { parentRef: { name: "edge" }, listeners: [listener("extra", "HTTP", 8000)] };
  const set = object("ListenerSet", "extra", { spec });
  const squatter = createServer().listen(gateway.port(8000), "127.0.0.1");
  await once(squatter, "listening");
  await gateway.apply(parent, set).finally(() => squatter.close());

  const message = expect.stringMatching(/^Envoy refused ListenerSet "default\/extra": .*cannot bind/);
  expect(gateway.problems()).toMatchObject([{ object: { kind: "ListenerSet" }, reason: "RefusedByProxy", message }]);
  expect(gateway.condition(set, "Programmed")).toMatchObject({ status: "False", message });
  expect(gateway.condition(parent, "Programmed").status).toBe("True");
  await gateway.delete(set);
  expect(gateway.problems()).toEqual([]);
});
