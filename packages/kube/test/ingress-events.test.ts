import { IngressEvents } from "../src/index.ts";
import { eventually, useApiServer } from "./api-server.ts";

let api;
useApiServer((started) => (api = started));

const problem = (kind, reason) => ({ object: { kind, namespace: "shop", name: "cart" }, reason, message: reason });

test("each problem of an Ingress is written once, and a new leader uses the same name", async () => {
  const lead = (problems) => {
    const cluster = api.cluster();
    const events = new IngressEvents(cluster, () => "uid");
    events.set("cart", problems);
    events.run(cluster.signal);
    return events;
  };
  const first = lead([problem("HTTPRoute", "Other"), problem("Ingress", "NoService")]);
  await eventually(() => expect(api.writes).toHaveLength(1));
  first.set("cart", [problem("Ingress", "NoService"), problem("Ingress", "NoSecret")]);
  await eventually(() => expect(api.writes.map(({ body }) => body.reason)).toEqual(["NoService", "NoSecret"]));

  lead([problem("Ingress", "NoService")]);
  await eventually(() => expect(api.writes[2]?.body.metadata.name).toBe(api.writes[0].body.metadata.name));
});
