import { DEFAULT_CONTROLLER_NAME, essentials, keyOf } from "@fairlead/api";
import { createAuthority, gatewayOf, listener, object, route, serviceOf } from "@fairlead/testing";
import { fingerprint, refusalKey } from "@fairlead/translate";
import { Pipeline } from "../src/pipeline.ts";
import { objectById } from "../src/serve.ts";

const [MINE, YOURS] = ["Gateway/shop/mine", "Gateway/shop/yours"];

/** Two Gateways that share a route, a Service and a Secret. */
async function neighbours() {
  const { cert, key } = await (await createAuthority()).issue("app.test");
  const listeners = [listener("https", "HTTPS", 443, { secret: "shop/tls" })];
  const pipeline = new Pipeline({ controllerName: DEFAULT_CONTROLLER_NAME, namespace: "system" }, { bind: "0.0.0.0" });
  for (const each of [
    object("GatewayClass", "fairlead", { spec: { controllerName: DEFAULT_CONTROLLER_NAME } }),
    gatewayOf("shop/mine", listeners),
    gatewayOf("shop/yours", listeners),
    object("Secret", "shop/tls", { type: "kubernetes.io/tls", data: { "tls.crt": btoa(cert), "tls.key": btoa(key) } }),
    route("shop/app").on("shop/mine", "shop/yours").to("app").toJSON(),
    ...serviceOf("shop/app", [{ address: "192.0.2.1", port: 8080 }]),
  ])
    pipeline.setObject(each.kind, keyOf(each.metadata), essentials(each.kind, each));
  return pipeline;
}

function viewOf({ graph, resources, model }, proxy) {
  graph.flush();
  const { parents } = model.statuses.get("HTTPRoute/shop/app").status;
  return {
    resources: new Map([...resources.entries()].filter(([, { target }]) => target === proxy)),
    statuses: [model.statuses.get(proxy), parents.find(({ parentRef }) => proxy.endsWith(parentRef.name))],
  };
}

test.each(["HTTPRoute/shop/app", "Service/shop/app", "Secret/shop/tls"])(
  "a proxy that refuses %s loses it and says why, and another Gateway notices nothing",
  async (id) => {
    const pipeline = await neighbours();
    const [mine, yours] = [viewOf(pipeline, MINE), viewOf(pipeline, YOURS)];
    const refusal = {
      object: id,
      proxy: MINE,
      fingerprint: fingerprint(objectById(pipeline, id)),
      message: "I say so",
    };
    pipeline.inputs.refusals.set(refusalKey(refusal), refusal);

    expect(viewOf(pipeline, YOURS)).toEqual(yours);
    expect(viewOf(pipeline, MINE).resources).not.toEqual(mine.resources);
    expect(JSON.stringify(viewOf(pipeline, MINE).statuses)).toContain("I say so");

    pipeline.inputs.refusals.set(refusalKey(refusal), undefined);
    expect(viewOf(pipeline, MINE)).toEqual(mine);
  },
);
