import { DEFAULT_CONTROLLER_NAME, essentials, KIND_NAMES, keyOf } from "@fairlead/api";
import { Graph } from "@fairlead/collections";
import { renderEnvoy } from "@fairlead/render";
import { NaiveDataflow } from "@fairlead/testing/naive-dataflow";
import { createInputs, translate } from "@fairlead/translate";
import fc from "fast-check";
import { rememberGoodValues } from "../../src/last-good.ts";
import { tinyWorld } from "./tiny-world.ts";

const OUTPUTS = ["proxies", "statuses", "problems", "conflicts", "goodValues", "selectorServices", "urls"];

function wire(graph, local) {
  const inputs = createInputs(graph);
  const model = translate(inputs, { controllerName: DEFAULT_CONTROLLER_NAME, namespace: "system", local });
  const resources = renderEnvoy(model, { bind: "0.0.0.0" });
  const outputs = () => ({
    ...Object.fromEntries(OUTPUTS.map((name) => [name, Object.fromEntries(model[name].entries())])),
    resources: Object.fromEntries(
      Array.from(resources.entries(), ([key, own]) => [
        key,
        { ...own, bytes: Buffer.from(own.bytes).toString("latin1") },
      ]),
    ),
  });
  return { inputs, model, outputs };
}

const everyInput = ({ objects, ...others }) => [...Object.values(objects), ...Object.values(others)];

let world;
beforeAll(async () => (world = await tinyWorld()));

test("the tiny world has every kind", () => {
  expect(world.kinds.toSorted()).toEqual(KIND_NAMES.toSorted());
});

test.each([
  ["a cluster", undefined],
  ["a folder", { httpPort: 8080, httpsPort: 8443 }],
])("in %s, any edits give what a fresh, naive evaluation gives, and deleting all leaves nothing", (_, local) => {
  const edit = fc.record({ object: world.anyObject, remove: fc.nat(3).map((draw) => draw === 0) });
  const seen = new Set();
  const property = fc.property(
    world.population,
    fc.array(fc.array(edit, { minLength: 1, maxLength: 4 }), { minLength: 12, maxLength: 12 }),
    (population, flushes) => {
      const graph = new Graph();
      graph.onError = (_collection, _key, error) => {
        throw error;
      };
      const live = wire(graph, local);
      rememberGoodValues(live);

      for (const edits of [population.map((object) => ({ object, remove: false })), ...flushes]) {
        for (const { object, remove } of edits) {
          live.inputs.objects[object.kind].set(
            keyOf(object.metadata),
            remove ? undefined : essentials(object.kind, object),
          );
        }
        graph.flush();
        const naive = wire(new NaiveDataflow(), local);
        const copies = everyInput(naive.inputs);
        for (const [index, input] of everyInput(live.inputs).entries()) {
          for (const [key, value] of input.entries()) copies[index].set(key, value);
        }
        const outputs = live.outputs();
        expect(outputs).toEqual(naive.outputs());
        for (const { type } of Object.values(outputs.resources)) seen.add(type);
      }

      for (const input of Object.values(live.inputs.objects))
        for (const [key] of input.entries()) input.set(key, undefined);
      graph.flush();
      expect(graph.retained()).toBe(0);
    },
  );
  fc.assert(property, { seed: 7, numRuns: Number(process.env.PROPERTY_RUNS ?? 40), endOnFailure: true });
  expect(seen).toEqual(new Set(["cluster", "endpoints", "extension", "listener", "scope", "secret"]));
});
