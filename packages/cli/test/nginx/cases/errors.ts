import { object, replyWith, service, serviceOf } from "@fairlead/testing";
import { classWith, fallback, gateway, get, sending, site } from "../scenario.ts";

const pages = (id) =>
  service(id, {
    reply: ({ headers }) => ({ status: Number(headers["x-code"] ?? 200), body: `page ${String(headers["x-code"])}` }),
  });
const failing = async (status, path = "/") => {
  const answer = await get(path, sending({ accept: "text/html", ...replyWith({ status, body: "trace" }) }));
  return `${answer.status} ${answer.body}`;
};

export const ERRORS = [
  [
    { "custom-http-errors": "404, 503", "default-backend": "pages" },
    async () => {
      expect([await failing(500), await failing(404, "/x?y")]).toEqual(["500 trace", "404 page 404"]);
      expect((await gateway.backend("pages")).requests).toMatchObject([
        {
          path: "/",
          host: "shop.test",
          headers: {
            "x-code": "404",
            "x-format": "text/html",
            "x-original-uri": "/x?y",
            "x-namespace": "default",
            "x-ingress-name": "shop",
            "x-service-name": "a",
            "x-service-port": "80",
          },
        },
      ]);
      expect(await failing(404, "/neighbour")).toBe("404 trace");
    },
    {},
    () => [pages("pages"), site({}, { id: "neighbour", path: "/neighbour" })],
  ],
  [
    { "custom-http-errors": "404" },
    async () => expect(await failing(404)).toBe("404 page 404"),
    {},
    () => [pages("platform/pages"), ...classWith({ errorService: { namespace: "platform", name: "pages" } })],
  ],
  [
    { "custom-http-errors": "404", "default-backend": "pages" },
    async () => {
      expect(await get("/unmatched")).toMatchObject({ status: 404, body: "page 404" });
      await gateway.apply(site({}, { id: "later", path: "/later", spec: fallback("b") }));
      expect(await get("/unmatched")).toReach("b");
    },
    { path: "/only" },
    () => [pages("pages")],
  ],
  [
    { "default-backend": "b" },
    async () => {
      expect((await get("/x", { method: "POST", body: "order" })).echo).toMatchObject({
        backend: "b",
        path: "/x",
        body: "order",
      });
      await gateway.apply(service("idle"));
      expect(await get()).toReach("idle");
      await gateway.delete(object("Service", "idle"));
      expect(await get()).toReach("b");
    },
    { service: "idle" },
    () => serviceOf("idle", []),
  ],
];
