import { Graph } from "@fairlead/collections";
import { createInputs, fingerprint } from "@fairlead/translate";
import { eventually, useApiServer } from "../../kube/test/api-server.ts";
import { SharedRefusals } from "../src/controller/shared-refusals.ts";

let api;
useApiServer((started) => (api = started));

const route = (name, generation = 1) => ({
  kind: "HTTPRoute",
  metadata: { namespace: "shop", name, uid: name, generation },
  spec: { hostnames: [`v${generation}.test`] },
});

async function replica(...routes) {
  const graph = new Graph();
  const inputs = createInputs(graph);
  inputs.objects.Gateway.set("shop/edge", { kind: "Gateway" });
  for (const each of routes) inputs.objects.HTTPRoute.set(`shop/${each.metadata.name}`, each);
  const refusals = new SharedRefusals({ cluster: api.cluster(), namespace: "home", name: "fairlead" }, inputs);
  await refusals.load();
  graph.flush();
  return {
    refuse: (each) =>
      refusals.record({
        object: `HTTPRoute/shop/${each.metadata.name}`,
        proxy: "Gateway/shop/edge",
        fingerprint: fingerprint(each),
        message: "no",
      }),
    refused: () => (graph.flush(), new Set([...inputs.refusals.entries()].map(([, { object }]) => object))),
  };
}

test("refusals that two replicas see at once reach both, and one that starts later", async () => {
  const routes = [route("a"), route("b")];
  const both = new Set(["HTTPRoute/shop/a", "HTTPRoute/shop/b"]);
  const [first, second] = await Promise.all([replica(...routes), replica(...routes)]);
  first.refuse(route("a"));
  second.refuse(route("b"));
  await eventually(() => expect([first.refused(), second.refused()]).toEqual([both, both]));
  expect((await replica(...routes)).refused()).toEqual(both);
});

test("the refusal of an object that has changed is dropped", async () => {
  const first = await replica(route("a"));
  first.refuse(route("a"));
  await eventually(() => expect(first.refused().size).toBe(1));
  (await replica(route("a", 2), route("b"))).refuse(route("b"));
  await eventually(() => expect(first.refused()).toEqual(new Set(["HTTPRoute/shop/b"])));
});
