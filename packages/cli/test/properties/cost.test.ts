import { DEFAULT_CONTROLLER_NAME, essentials, keyOf } from "@fairlead/api";
import { edge, ingress, object, route, serviceOf } from "@fairlead/testing";
import { Pipeline } from "../../src/pipeline.ts";

const routeFor = (name, service = name) => route(`apps/${name}`).to(service).toJSON();
const ingressFor = (name, service = name) =>
  ingress(`apps/${name}`, [{ host: `${name}.test`, service }], { ingressClassName: "fairlead" });
const backend = (name, address = "192.0.2.1") => serviceOf(`apps/${name}`, [{ address, port: 8080 }]);

/** The transforms run and the bytes changed by each of some edits, among this many objects with a host each. */
function costsAmong(count, objectFor) {
  const pipeline = new Pipeline({ controllerName: DEFAULT_CONTROLLER_NAME, namespace: "system" }, { bind: "0.0.0.0" });
  let bytes = 0;
  pipeline.resources.subscribe((changes) => {
    for (const resource of changes.values()) bytes += resource?.bytes.length ?? 1;
  });
  const apply = (objects, remove = false) => {
    const before = { transforms: pipeline.graph.transforms, bytes };
    for (const own of objects)
      pipeline.setObject(own.kind, keyOf(own.metadata), remove ? undefined : essentials(own.kind, own));
    pipeline.graph.flush();
    return { transforms: pipeline.graph.transforms - before.transforms, bytes: bytes - before.bytes };
  };

  const gateway = edge();
  apply([
    object("GatewayClass", "fairlead", { spec: { controllerName: DEFAULT_CONTROLLER_NAME } }),
    object("IngressClass", "fairlead", { spec: { controller: DEFAULT_CONTROLLER_NAME } }),
    { ...gateway, metadata: { name: "edge", namespace: "default" } },
    ...Array.from({ length: count }, (_, index) => [objectFor(`app${index}`), ...backend(`app${index}`)]).flat(),
    ...backend("new"),
    ...backend("next"),
  ]);
  return {
    create: apply([objectFor("new")]),
    switchBackend: apply([objectFor("new", "next")]),
    moveEndpoint: apply(backend("next", "192.0.2.2")),
    addHostless: apply([route("apps/rest").hosts().to("new").toJSON()]),
    delete: apply([objectFor("new")], true),
  };
}

test.each([
  ["HTTPRoutes", routeFor],
  ["Ingresses", ingressFor],
])("an edit runs as many transforms, and changes as many bytes, among 10,000 %s as among 100", (_, objectFor) => {
  const small = costsAmong(100, objectFor);
  for (const { bytes } of Object.values(small)) expect(bytes).toBeGreaterThan(0);
  expect(costsAmong(10_000, objectFor)).toEqual(small);
});
