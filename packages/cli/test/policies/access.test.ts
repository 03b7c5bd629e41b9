import { edge, grant, object, route, service } from "@fairlead/testing";
import { grpcAuthServer } from "../gateway-api/grpc-auth-server.ts";
import { apiKeys, policy, policyProblems, withGateway } from "./policy.ts";

let gateway;
withGateway((started) => (gateway = started));

const guard = (spec) => policy("guard", "HTTPRoute/shop", spec);
const serve = (spec, ...more) => gateway.apply(edge(), service("app"), route("shop").to("app"), guard(spec), more);
const get = (path = "/", headers = {}, options = {}) => gateway.get(`http://shop.test${path}`, { headers, ...options });

describe("ipAccess", () => {
  test.each([
    [{ allow: ["127.0.0.1"] }, 200],
    [{ allow: ["2001:db8::/32", "127.0.0.0/8"], deny: [] }, 200],
    [{ deny: ["10.0.0.0/8"] }, 200],
    [{ deny: ["127.0.0.0/8"] }, 403],
    [{ allow: ["127.0.0.0/8"], deny: ["127.0.0.1/32"] }, 403],
    [{ allow: ["office"] }, 500],
  ])("%j gives %i", async (ipAccess, status) => {
    await serve({ ipAccess });
    expect(await get()).toHaveStatus(status);
  });

  test("does not believe what a client says of its address", async () => {
    await serve({ ipAccess: { allow: ["10.0.0.0/8"] } });
    expect(await get("/", { "x-forwarded-for": "10.0.0.1", "x-real-ip": "10.0.0.1" })).toHaveStatus(403);
  });
});

describe("apiKey", () => {
  const keys = apiKeys("keys", "# staff\nann:key-of-ann\r\nbob: key:of:bob\n");

  test("admits known keys, and tells the backend the client and not the key", async () => {
    await serve({ apiKey: { secretName: "keys", clientHeader: "X-Client" }, exemptPaths: ["/healthz"] }, keys);
    expect(await get("/", { "x-api-key": "wrong", "x-client": "ann" })).toHaveStatus(401);
    const { headers } = (await get("/", { "x-api-key": "key:of:bob", "x-client": "ann" })).echo;
    expect([headers["x-client"], headers["x-api-key"]]).toEqual(["bob", undefined]);
    expect((await get("/healthz", { "x-client": "ann" })).echo.headers["x-client"]).toBeUndefined();
  });

  test("reads the header, query parameter or cookie that is named", async () => {
    await serve({ apiKey: { secretName: "keys", header: "Authorization", query: "key", cookie: "pass" } }, keys);
    expect(await get("/", { authorization: "Bearer key-of-ann" })).toReach("app");
    expect((await get("/x?key=key-of-ann&a=b")).echo.path).toBe("/x?a=b");
    expect(await get("/", { cookie: "pass=key-of-ann" })).toReach("app");
    expect(await get("/", { "x-api-key": "key-of-ann" })).toHaveStatus(401);
  });

  test("follows its Secret", async () => {
    await serve({ apiKey: { secretName: "keys" } }, keys);
    await gateway.apply(apiKeys("keys", "ann:new-key"));
    expect(await get("/", { "x-api-key": "key-of-ann" })).toHaveStatus(401);
    expect(await get("/", { "x-api-key": "new-key" })).toReach("app");
    await gateway.delete(keys);
    expect(await get("/", { "x-api-key": "new-key" })).toHaveStatus(500);
  });

  test.each([
    ["ann:hunter2\nhunter2", "Line 2 of api-keys"],
    ["ann:hunter2\nbob:hunter2", "repeats an earlier key"],
    ["# hunter2", "holds no keys"],
  ])("says what is wrong with %j, and quotes none of it", async (lines, message) => {
    await serve({ apiKey: { secretName: "keys" } }, apiKeys("keys", lines));
    expect(await get("/", { "x-api-key": "hunter2" })).toHaveStatus(500);
    const told = JSON.stringify([gateway.status(guard({})), gateway.problems()]);
    expect(told).toContain(message);
    expect(told).not.toContain("hunter2");
  });
});

/** An auth server that answers as the request's `authorization` header tells it to, in JSON. */
const auth = service("auth", { reply: ({ headers }) => JSON.parse(headers.authorization ?? '{"status": 401}') });
const answering = (reply, more = {}) => ({ authorization: JSON.stringify(reply), ...more });
const asked = async () => (await gateway.backend("auth")).requests.at(-1);

describe.each([
  ["backendRef", { backendRef: { name: "auth", port: 80 } }],
  ["url", { url: "http://auth.default.svc.cluster.local/check" }],
])("externalAuth by %s", (_, server) => {
  test("hands the backend what the server vouches for, and never what the client claims", async () => {
    const externalAuth = { ...server, allowedHeaders: ["X-Tenant", "X-User"], allowedResponseHeaders: ["X-User"] };
    await serve({ externalAuth, exemptPaths: ["/healthz"] }, auth);
    const claims = { "x-user": "root", "x-tenant": "t", "x-other": "o" };
    const { echo } = await get("/", answering({ headers: { "x-user": "ann", "x-role": "boss" } }, claims));
    expect([echo.headers["x-user"], echo.headers["x-role"]]).toEqual(["ann", undefined]);
    const { headers } = await asked();
    expect([headers["x-tenant"], headers["x-other"], headers["x-user"]]).toEqual(["t", undefined, undefined]);
    expect((await get("/", answering({}, claims))).echo.headers["x-user"]).toBeUndefined();
    expect((await get("/healthz", claims)).echo.headers["x-user"]).toBeUndefined();
  });

  test("passes a refusal on", async () => {
    await serve({ externalAuth: server }, auth);
    const refusal = await get("/", answering({ status: 401, headers: { "www-authenticate": "Bearer" } }));
    expect(refusal).toMatchObject({ status: 401, headers: { "www-authenticate": "Bearer" } });
    expect((await gateway.backend("app")).requests).toEqual([]);
  });

  test("answers 503 when the server fails, is slow or is down", async () => {
    await serve({ externalAuth: server }, auth);
    for (const reply of [{ status: 500 }, { reset: true }]) expect(await get("/", answering(reply))).toHaveStatus(503);
    await gateway.apply(guard({ externalAuth: { ...server, timeout: "20ms" } }));
    expect(await get("/", answering({ delayMs: 1000 }))).toHaveStatus(503);
    await gateway.delete(object("EndpointSlice", "auth-0"));
    expect(await get("/", answering({}))).toHaveStatus(503);
    expect((await gateway.backend("app")).requests).toEqual([]);
  });
});

describe("externalAuth by backendRef", () => {
  test("sends the path and the body", async () => {
    await serve({ externalAuth: { backendRef: { name: "auth", port: 80 }, path: "/check", maxBodyBytes: 5 } }, auth);
    expect(await get("/cart", answering({}), { method: "POST", body: "hello" })).toReach("app");
    expect(await asked()).toMatchObject({ method: "POST", path: "/check/cart", body: "hello" });
    expect(await get("/cart", answering({}), { method: "POST", body: "hello!" })).toHaveStatus(413);
  });

  test("speaks gRPC", async () => {
    const { objects } = await grpcAuthServer({ "x-user": "ann" });
    const externalAuth = { backendRef: { name: "auth", port: 80 }, protocol: "GRPC" };
    await serve({ externalAuth }, objects);
    expect(await get()).toHaveStatus(403);
    expect((await get("/let-me-in", { "x-user": "root" })).echo.headers["x-user"]).toBe("ann");
  });

  test("needs a grant for another namespace", async () => {
    await serve({ externalAuth: { backendRef: { namespace: "sso", name: "gate", port: 80 } } }, service("sso/gate"));
    expect(await get()).toHaveStatus(500);
    expect(gateway.condition(guard({}), "ResolvedRefs").reason).toBe("RefNotPermitted");
    const permission = grant("sso", { from: "TrafficPolicy" });
    permission.spec.from[0].group = "fairlead.dev";
    await gateway.apply(permission);
    expect(await get()).toReach("app");
  });
});

describe("externalAuth by url", () => {
  const url = "http://auth.default.svc/check?next={escapedUri}";

  test("asks that very URL about the request, admits on any 2xx, and passes the server's cookies on", async () => {
    await serve({ externalAuth: { url, method: "POST", setHeaders: { "X-Site": '{host} 100% "{other}"' } } }, auth);
    const reply = { status: 202, headers: { "set-cookie": ["a=1", "b=2"] } };
    const headers = answering(reply, { cookie: "s=1", "x-original-url": "http://forged.test/" });
    const answer = await get("/cart?x=1", headers, { method: "PUT", body: "hello" });
    expect(answer).toMatchObject({ echo: { method: "PUT", body: "hello" }, headers: { "set-cookie": ["a=1", "b=2"] } });
    expect(await asked()).toMatchObject({
      method: "POST",
      host: "auth.default.svc",
      path: "/check?next=%2Fcart%3Fx%3D1",
      body: "",
      headers: {
        cookie: "s=1",
        "x-original-url": "http://shop.test/cart?x=1",
        "x-original-method": "PUT",
        "x-forwarded-for": "127.0.0.1",
        "x-site": 'shop.test 100% "{other}"',
      },
    });
  });

  test("turns a 401, and no other refusal, into a redirect to sign in", async () => {
    await serve({ externalAuth: { url, signIn: "https://sso.test/start?rd={escapedUrl}" } }, auth);
    const location = "https://sso.test/start?rd=http%3A%2F%2Fshop.test%2Fa%3Fb%3D1%26c";
    expect(await get("/a?b=1&c")).toMatchObject({ status: 302, headers: { location } });
    expect(await get("/", answering({ status: 403 }))).toHaveStatus(403);
  });

  test("lets a WebSocket and a large upload pass", async () => {
    await serve({ externalAuth: { url } }, auth);
    expect(await gateway.send("ws://shop.test/", "hello", { headers: answering({}) })).toReach("app");
    const body = "x".repeat(3_000_000);
    const answer = await get("/", answering({ delayMs: 100 }), { method: "POST", body });
    expect([answer.status, answer.echo?.body.length]).toEqual([200, body.length]);
  });
});

test.each([
  [{}, "set either backendRef or url"],
  [{ url: "http://auth.default.svc/", protocol: "GRPC" }, "need backendRef"],
  [{ backendRef: { name: "auth", port: 80 }, signIn: "/start" }, "need url"],
  [{ url: "http://auth.default.svc/", allowedResponseHeaders: ["X-Fairlead-Scope"] }, "must not be Host or begin with"],
])("externalAuth %j is refused", async (externalAuth, message) => {
  await serve({ externalAuth }, auth);
  expect(await get("/", answering({}))).toHaveStatus(500);
  expect(policyProblems(gateway)[0].message).toContain(message);
});
