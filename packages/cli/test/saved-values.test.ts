import { Graph } from "@fairlead/collections";
import { digest } from "@fairlead/kube";
import { eventually, useApiServer } from "../../kube/test/api-server.ts";
import { SavedValues } from "../src/controller/saved-values.ts";
import { rememberGoodValues } from "../src/last-good.ts";

let api;
useApiServer((started) => (api = started));

const PARAMETERS = { type: "parameters", settings: { replicas: 3 } };
const CERTIFICATE = { type: "certificate", chain: "chain", key: "key" };
const INVALID = { value: undefined };
const secretOf = (key) => api.get(`/api/v1/namespaces/home/secrets/fairlead-good-${digest(key)}`);

async function replica(values, { leads }) {
  const graph = new Graph();
  const pipeline = { inputs: { lastGood: graph.input("lastGood") }, model: { goodValues: graph.input("goodValues") } };
  const cluster = api.cluster();
  const set = (changes) => {
    for (const [key, value] of Object.entries(changes)) pipeline.model.goodValues.set(key, value);
    graph.flush();
  };
  rememberGoodValues(pipeline);
  const saved = new SavedValues({ cluster, namespace: "home", name: "fairlead" }, pipeline);
  await saved.load();
  set(values);
  saved.forgetAbsent();
  if (leads) saved.run(cluster.signal);
  const lastGood = () => (graph.flush(), Object.fromEntries(pipeline.inputs.lastGood.entries()));
  return { set, lastGood, stop: cluster.stop };
}

test("parameters outlive a restart, unless their source went meanwhile", async () => {
  const first = await replica({ kept: { value: PARAMETERS }, gone: { value: PARAMETERS } }, { leads: true });
  await eventually(() => expect(secretOf("kept") && secretOf("gone")).toBeDefined());
  first.stop();
  const second = await replica({ kept: INVALID }, { leads: true });
  expect(second.lastGood()).toEqual({ kept: PARAMETERS });
  await eventually(() => expect(secretOf("gone")).toBeUndefined());
  expect(secretOf("kept")).toBeDefined();
});

test("a certificate is saved only while it is broken, and reaches a replica that never saw it", async () => {
  const leader = await replica({ tls: { value: CERTIFICATE }, class: { value: PARAMETERS } }, { leads: true });
  await eventually(() => expect(secretOf("class")).toBeDefined());
  expect(secretOf("tls")).toBeUndefined();

  const follower = await replica({ tls: INVALID }, { leads: false });
  leader.set({ tls: INVALID });
  await eventually(() => expect(follower.lastGood()).toEqual({ tls: CERTIFICATE }));

  leader.set({ tls: { value: CERTIFICATE } });
  await eventually(() => expect(secretOf("tls")).toBeUndefined());
});
