import { backendRef, createAuthority, edge, listener, prefix, route, service, tlsSecret } from "@fairlead/testing";
import { LARGE_HOST } from "@fairlead/translate";
import { grpcAuthServer } from "./grpc-auth-server.ts";
import { filter, gateway, outcome, ownHeaders, said, useGateway } from "./scenario.ts";

useGateway();

const signedIn = { headers: { authorization: "ok" } };
const check = (settings = {}, name = "auth") =>
  filter("ExternalAuth", { protocol: "HTTP", backendRef: backendRef(name), http: {}, ...settings });
const authServer = (headers = {}, name = "auth") =>
  service(name, {
    reply: (seen) => (seen.headers.authorization === "ok" ? { headers } : { status: 401, body: "sign in" }),
  });
const lastSeenBy = async (name) => (await gateway.backend(name)).requests.at(-1);
const statusAt = async (url, options) => (await gateway.get(url, options)).status;
const guarded = (...checks) =>
  route("shop")
    .match("/admin")
    .filter(...checks)
    .to("admin")
    .rule()
    .to("shop");
const serve = (...objects) => gateway.apply(edge(), service("shop"), service("admin"), ...objects);

/** Enough for the host's table to be split. */
const manyPaths = Array.from({ length: Math.ceil(LARGE_HOST / 50) }, (_, n) =>
  route(`many-${n}`)
    .hosts("shop.test")
    .match(...Array.from({ length: 50 }, (_, m) => `/page-${n}-${m}`))
    .to("shop"),
);

const grpcCheck = (grpc = {}) => check({ protocol: "GRPC", http: undefined, grpc });

test("over HTTP, only the listed headers travel each way, and a denial reaches the client", async () => {
  const http = { path: "/check", allowedHeaders: ["X-Tenant"], allowedResponseHeaders: ["X-User", "x-role"] };
  await serve(authServer({ "x-user": "ann", "x-other": "1" }), guarded(check({ http })));
  expect(await gateway.get("http://shop.test/admin")).toMatchObject({ status: 401, body: "sign in" });
  const headers = { authorization: "ok", "x-tenant": "t", cookie: "c", "x-user": "forged", "x-role": "forged" };
  const { echo } = await gateway.get("http://shop.test/admin?q", { headers, method: "POST", body: "secret" });
  expect(["x-user", "x-role", "x-other"].map((name) => echo.headers[name])).toEqual(["ann", undefined, undefined]);
  const seen = await lastSeenBy("auth");
  expect(seen).toMatchObject({ method: "POST", host: "shop.test", path: "/check/admin?q", body: "" });
  expect([seen.headers["x-tenant"], seen.headers.cookie, ...ownHeaders(seen.headers)]).toEqual(["t", undefined]);
});

test("an empty allowedResponseHeaders copies nothing, and a body above maxSize gets 413", async () => {
  await serve(authServer({ "x-user": "ann" }), guarded(check({ forwardBody: { maxSize: 60_000 } })));
  const post = (size) => gateway.get("http://shop.test/admin", { ...signedIn, method: "POST", body: "x".repeat(size) });
  expect((await post(60_000)).echo.headers).not.toHaveProperty("x-user");
  expect((await lastSeenBy("auth")).body).toHaveLength(60_000);
  expect((await post(60_001)).status).toBe(413);
});

test("over gRPC, the server sees every header but the proxy's own, or just those listed", async () => {
  const { requests, objects } = await grpcAuthServer({ "x-user": "ann" });
  const options = { headers: { "x-pass": "let-me-in" } };
  await serve(objects, guarded(grpcCheck()));
  expect(await outcome("http://shop.test/admin")).toBe(403);
  expect((await gateway.get("http://shop.test/admin", options)).echo.headers["x-user"]).toBe("ann");
  expect(requests.at(-1)).not.toContain("x-fairlead-");
  await gateway.apply(guarded(grpcCheck({ allowedHeaders: ["cookie"] })));
  expect(await outcome("http://shop.test/admin", options)).toBe(403);
});

test("every check of a rule and of its backendRef must pass", async () => {
  const names = ["first", "second", "third"];
  const servers = names.map((name) =>
    service(name, { reply: ({ path }) => ({ status: path === `/${name}` ? 403 : 200 }) }),
  );
  const [first, second, third] = names.map((name) => check({}, name));
  await serve(
    servers,
    route("shop")
      .filter(first, second)
      .to(backendRef("admin", { filters: [third] })),
  );
  for (const name of names) expect(await statusAt(`http://shop.test/${name}`)).toBe(403);
  expect(await outcome("http://shop.test/")).toBe("admin");
  await gateway.apply(
    route("shop")
      .filter(first, second)
      .to(backendRef("admin", { filters: [third, first] })),
  );
  expect(await outcome("http://shop.test/")).toBe(500);
  expect(said(route("shop"), "Accepted")).toContain("At most 3 ExternalAuth filters can run in turn");
});

test("a listener's check holds on HTTPS, on its own chain and on a shared one", async () => {
  const https = (name, hostname) =>
    listener(name, "HTTPS", 443, { hostname, secret: "any", filters: { requests: [check()] } });
  await serve(
    authServer(),
    tlsSecret("any", await (await createAuthority()).issue("*.test")),
    route("shop").hosts().to("shop"),
  );
  await gateway.apply(edge(https("exact", "a.test"), https("any")));
  for (const url of ["https://A.test/", "https://B.test/"]) {
    expect([await statusAt(url), await outcome(url, signedIn)]).toEqual([401, "shop"]);
  }
});

test("/admin has auth beside a public /, and the auth server stops or is deleted", async () => {
  await serve(authServer(), guarded(check()));
  await (await gateway.backend("auth")).close();
  expect(await outcome("http://shop.test/admin", signedIn)).toBe(503);
  await gateway.delete(authServer());
  expect(await outcome("http://shop.test/admin", signedIn)).toBe(500);
  expect(await outcome("http://shop.test/admin%2Fx", signedIn)).toBe(400);
  expect(await outcome("http://shop.test/")).toBe("shop");
  expect(said(guarded(), "ResolvedRefs")).toContain('False BackendNotFound: Service "auth" does not exist');
});

test.each([
  ["its own host", guarded(check())],
  ["a host with many paths", [guarded(check()), manyPaths]],
  ["fall-through", [guarded(check()).hosts("*.test"), route("own").hosts("shop.test").match("/own")]],
  [
    "a backendRef",
    route("shop")
      .match("/admin")
      .to(backendRef("admin", { filters: [check()] }))
      .rule()
      .to("shop"),
  ],
])("no spelling of the host or the path gets round auth on %s", async (_, routes) => {
  await serve(authServer(), routes);
  const plain = ["/admin", "//admin", "/x/../admin", "/x/%2e%2E/admin", "/%61dmin", "/admin;x", "/admin/?x"];
  const disguised = ["/admin%2Fx", "/%2fadmin", "/;x/admin", "/x%2F..%2Fadmin", "/x/..;/admin", "/admin%5Cx"];
  for (const host of ["shop.test", "SHOP.test:80", "shop.test."]) {
    for (const path of plain) expect([path, await statusAt(`http://${host}${path}`)]).toEqual([path, 401]);
    for (const path of disguised) expect(`${path} ${await statusAt(`http://${host}${path}`)}`).toMatch(/ 40[01]$/);
    expect(await outcome(`http://${host}/admin`, signedIn)).toBe("admin");
    expect(await outcome(`http://${host}/projects/a%2Fb?next=/../admin`)).toBe("shop");
  }
});

describe("listener filters", () => {
  const filtered = (...requests) => edge(listener("http", "HTTP", 80, { filters: { requests } }));
  const byRole = route("shop")
    .match({ ...prefix("/"), headers: [{ name: "x-role", value: "admin" }] })
    .to("admin")
    .rule()
    .to("shop");
  const copiesRole = check({ http: { allowedResponseHeaders: ["x-role"] } });
  const serveOn = (...objects) => gateway.apply(service("shop"), service("admin"), byRole, ...objects);

  test("run once each, in order, and routes match on what they add", async () => {
    const second = check({ http: { allowedHeaders: ["x-role"] }, forwardBody: { maxSize: 9 } }, "second");
    await serveOn(filtered(copiesRole, second), authServer({ "x-role": "admin" }), authServer({}, "second"));
    expect(await statusAt("http://shop.test/")).toBe(401);
    expect(await outcome("http://SHOP.test/", { ...signedIn, method: "POST", body: "order" })).toBe("admin");
    expect((await gateway.backend("second")).requests).toMatchObject([
      { headers: { "x-role": "admin" }, body: "order" },
    ]);
  });

  test("keep a client from routing on a header that only the auth server may set", async () => {
    await serveOn(filtered(copiesRole), authServer());
    expect(await outcome("http://shop.test/", { headers: { authorization: "ok", "x-role": "admin" } })).toBe("shop");
  });

  test("leave in force the guard of the rule that they lead to", async () => {
    const guardedByRole = route("shop")
      .match({ headers: [{ name: "x-role", value: "admin" }] })
      .filter(check({}, "no"));
    const refuses = service("no", { reply: () => ({ status: 403 }) });
    await serveOn(filtered(copiesRole), authServer({ "x-role": "admin" }), refuses);
    await gateway.apply(guardedByRole.to("admin").rule().to("shop"));
    expect(await statusAt("http://shop.test/", signedIn)).toBe(403);
  });

  test("hold on a host with many paths", async () => {
    await serveOn(filtered(copiesRole), authServer({ "x-role": "admin" }), manyPaths);
    expect(await statusAt("http://shop.test/page-0-0")).toBe(401);
    expect([
      await outcome("http://shop.test/page-0-0", signedIn),
      await outcome("http://shop.test/", signedIn),
    ]).toEqual(["shop", "admin"]);
  });

  test("run for requests that match no route", async () => {
    await serveOn(filtered(check()), authServer());
    expect([await statusAt("http://none.test/"), await statusAt("http://none.test/", signedIn)]).toEqual([401, 404]);
  });

  test("cannot change Host", async () => {
    const { objects } = await grpcAuthServer({
      host: "b.test",
      ":authority": "b.test",
      "x-fairlead-scope": "80/b.test",
    });
    await serveOn(filtered(grpcCheck()), objects, route("b").to("admin"));
    const { echo } = await gateway.get("http://shop.test/let-me-in");
    expect(echo).toMatchObject({ backend: "shop", host: "shop.test" });
  });

  test("fail closed", async () => {
    await serveOn(filtered(check()));
    expect(await outcome("http://shop.test/", signedIn)).toBe(500);
    expect(said(edge(), "ResolvedRefs", "http")).toContain('Service "auth" does not exist');
  });
});
