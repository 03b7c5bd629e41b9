/**
 * Traffic tests: objects go in, and a real Envoy answers.
 *
 *     let gateway;
 *     beforeAll(async () => (gateway = await startGateway()));
 *     afterEach(() => gateway.reset());
 *     afterAll(() => gateway.stop());
 *
 *     test("a revoked grant turns the backend into a 500", async () => {
 *       await gateway.apply(edge(), service("apps/booking"), route("booking").to("apps/booking"), grant("apps"));
 *       expect(await gateway.get("http://booking.test/")).toReach("booking");
 *       await gateway.delete(grant("apps"));
 *       expect(await gateway.get("http://booking.test/")).toHaveStatus(500);
 *     });
 *
 * - Write the ports you mean, such as 80 and 443, in objects and URLs. Envoy binds free ones in their place, and
 *   `gateway.port(80)` tells which. Ingresses are served on 80 and 443.
 * - `apply` throws on an object that breaks its schema, and when a transform throws. Earlier objects are older.
 * - `service(id, options)` starts an echo backend. An answer's `echo` is what it saw; `replyWith` makes it delay,
 *   stream or fail. For several endpoints use `serviceOf(id, [await gateway.backend("a"), ...])`.
 * - `gateway.send` and `gateway.connect` speak tcp://, tls://, udp:// and ws://.
 * - `object(kind, id, fields)` builds any kind that has no builder of its own.
 */
export { type Backend, type Echo, holding, replyWith, startBackend } from "./backends.ts";
export * from "./certificates.ts";
export * from "./client.ts";
export * from "./command.ts";
export { eventually } from "./eventually.ts";
export * from "./gateway.ts";
export * from "./load.ts";
export * from "./objects.ts";
export * from "./ports.ts";
export * from "./routes.ts";
export { refTo, Store, written } from "./store.ts";
