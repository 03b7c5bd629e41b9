import { DEFAULT_CONTROLLER_NAME } from "@fairlead/api";
import { Pipeline } from "@fairlead/cli";
import { serviceOf } from "@fairlead/testing";
import { nginx } from "../nginx/scenario.ts";
import { certificate, fallback, ingressClass, serving, tls } from "./scenario.ts";

/** The transforms that it takes to add, edit and delete one Ingress among others that each have a host of their own. */
async function transformsAmong(others, specOf, hostOf) {
  const environment = { controllerName: DEFAULT_CONTROLLER_NAME, namespace: "fairlead-system" };
  const pipeline = new Pipeline(environment, { bind: "0.0.0.0" });
  const set = (object, value = object) => {
    const { kind, metadata } = object;
    pipeline.setObject(kind, [metadata.namespace, metadata.name].filter(Boolean).join("/"), value ?? undefined);
  };
  const site = (index, path = "/") => {
    const host = hostOf(index);
    return serving(`apps/site-${index}`, host + path, "web", specOf(host));
  };
  const { stringData, ...secret } = await certificate("apps/own")();
  const data = Object.fromEntries(Object.entries(stringData).map(([key, text]) => [key, btoa(text)]));
  for (const object of [ingressClass("fairlead"), { ...secret, data }, ...serviceOf("apps/web", [])]) set(object);
  for (let index = 0; index < others; index++) set(site(index));
  pipeline.graph.flush();
  expect([...pipeline.model.problems.entries()]).toEqual([]);

  return [() => set(site("new")), () => set(site("new", "/edited")), () => set(site("new"), null)].map((change) => {
    const before = pipeline.graph.transforms;
    change();
    pipeline.graph.flush();
    return pipeline.graph.transforms - before;
  });
}

const exact = (index) => `site-${index}.example.com`;

test.each([
  ["plain HTTP", () => ({}), exact],
  ["a certificate", (host) => tls("own", host), exact],
  ["a wildcard certificate", () => tls("own", "*.example.com"), exact],
  [
    "ingress-nginx's annotations",
    (host) =>
      nginx({ "rewrite-target": "/x", "ssl-redirect": "true", "limit-rps": "5", "server-alias": `alias-${host}` }),
    exact,
  ],
  ["a default backend", () => fallback("web"), exact],
  ["a wildcard host", () => ({}), (index) => (index === "new" ? "*.new.test" : exact(index))],
])("an Ingress with %s costs no more among 100 than among 10", async (_, specOf, hostOf) => {
  const few = await transformsAmong(10, specOf, hostOf);
  expect(Math.min(...few)).toBeGreaterThan(0);
  const many = await transformsAmong(100, specOf, hostOf);
  // An election runs a transform for its heat unless that is left empty, once for each of the two listeners.
  for (const [index, count] of many.entries()) expect(count).toBeLessThanOrEqual(few[index] + 2);
});
