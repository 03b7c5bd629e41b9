// In a cluster's pipeline, with no proxy.
import { DEFAULT_CONTROLLER_NAME, essentials, keyOf } from "@fairlead/api";
import { edge, object, route, serviceOf, written } from "@fairlead/testing";
import { Pipeline } from "../../src/pipeline.ts";
import { policy } from "./policy.ts";

function cluster(...first) {
  const pipeline = new Pipeline({ controllerName: DEFAULT_CONTROLLER_NAME, namespace: "system" }, { bind: "0.0.0.0" });
  let changed;
  pipeline.resources.subscribe((changes) => changed.push(...changes.keys()));
  function apply(...objects) {
    const before = pipeline.graph.transforms;
    changed = [];
    for (const own of objects.flat().map(written)) {
      const metadata = { ...own.metadata, namespace: own.kind === "GatewayClass" ? undefined : "default" };
      pipeline.setObject(own.kind, keyOf(metadata), essentials(own.kind, { ...own, metadata }));
    }
    pipeline.graph.flush();
    return { transforms: pipeline.graph.transforms - before, changed };
  }
  const gatewayClass = object("GatewayClass", "fairlead", { spec: { controllerName: DEFAULT_CONTROLLER_NAME } });
  apply(gatewayClass, edge(), serviceOf("app", [{ address: "192.0.2.1", port: 80 }]), ...first);
  return { pipeline, apply };
}

const keys = (lines) => object("Secret", "keys", { data: { "api-keys": btoa(lines) } });

function costsAmong(count) {
  const own = (name) => [route(name).to("app"), policy(name, `HTTPRoute/${name}`, { retries: { attempts: 2 } })];
  const others = Array.from({ length: count }, (_, n) => own(`app${n}`));
  const wide = policy("wide", "Gateway/edge", { retries: { attempts: 1 }, ipAccess: { deny: ["192.0.2.9"] } });
  const { apply } = cluster(wide, keys("ann:a"), route("shop").to("app"), ...others);
  return [
    apply(policy("shop", "HTTPRoute/shop", { apiKey: { secretName: "keys" }, retries: {} })),
    apply(keys("ann:b")),
    apply(route("shop").match("/new").to("app")),
  ];
}

test("a route's policy, or its Secret, changes that host alone, at the same cost among 1,000 as among 10", () => {
  const small = costsAmong(10);
  for (const { changed } of small) expect(changed).toEqual([expect.stringContaining("80/shop.test")]);
  expect(costsAmong(1000)).toEqual(small);
});

test.each([
  ["http://169.254.169.254/", "loopback or link-local"],
  ["https://127.0.0.1/", "loopback or link-local"],
  ["http://auth.example.com/", "only over verified TLS"],
])("an auth server at %s gets no cluster, and its guard is broken", (url, why) => {
  const { pipeline } = cluster(route("shop").to("app"), policy("auth", "HTTPRoute/shop", { externalAuth: { url } }));
  expect([...pipeline.model.backends.entries()].map(([, { use }]) => use.target.name)).toEqual(["app"]);
  expect(pipeline.model.steps.policies.get("default/auth").guards[0].broken.why).toContain(why);
});
