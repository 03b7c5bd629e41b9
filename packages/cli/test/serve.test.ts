import { Graph } from "@fairlead/collections";
import { createInputs, fingerprint } from "@fairlead/translate";
import { join } from "node:path";
import { localBootstrap } from "../../render/src/bootstrap.ts";
import { listener, scope } from "../../xds/test/resources.ts";
import { expectAnswer, freePorts, onCleanup, startEnvoy, temporaryFolder } from "../../xds/test/rig.ts";
import { serveResources } from "../src/serve.ts";

test("resources are served as they change, and a refusal goes back into the pipeline", async () => {
  const [port] = await freePorts(1);
  const graph = new Graph();
  const inputs = createInputs(graph);
  // The real translation lets no bad regex through, so this one takes a route's spec as it is.
  const resources = inputs.objects.HTTPRoute.flatMap("resources", ({ spec }, read, key) => {
    const id = `HTTPRoute/${key}`;
    const rule = read.get(inputs.refusals, `${id} edge`) ? { body: "refused" } : { name: `${id}#0`, regex: spec.regex };
    return [listener("http", port), scope(spec.host, rule)].map((r) => [`edge ${r.type} ${r.name}`, r]);
  });
  const route = (name, regex) => ({
    kind: "HTTPRoute",
    metadata: { namespace: "shop", name },
    spec: { host: name, regex },
  });
  graph.onDirty = () => setImmediate(() => graph.flush());
  inputs.objects.HTTPRoute.set("shop/good", route("good", "/.*"));
  graph.flush();

  const onRefused = jest.fn();
  const server = serveResources({ inputs, resources }, { identify: async () => ({ target: "edge" }), onRefused });
  onCleanup(() => server.close());
  const folder = temporaryFolder();
  const xdsSocket = join(folder, "xds");
  await server.listen(`unix:${xdsSocket}`);
  await startEnvoy(folder, localBootstrap({ xdsSocket, adminSocket: join(folder, "admin") }));
  await expectAnswer(port, "good", "ok");

  inputs.objects.HTTPRoute.set("shop/bad", route("bad", "*.foo"));
  await expectAnswer(port, "bad", "refused");
  expect(onRefused.mock.calls).toEqual([
    [
      {
        object: "HTTPRoute/shop/bad",
        proxy: "edge",
        fingerprint: fingerprint(route("bad", "*.foo")),
        message: expect.stringContaining("repetition"),
      },
    ],
  ]);

  inputs.objects.HTTPRoute.set("shop/good", undefined);
  await expectAnswer(port, "good", 404);
});
