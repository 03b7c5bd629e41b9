import { edge, object, route, service } from "@fairlead/testing";
import { HASHES, PASSWORD } from "../auth/hashes.ts";
import { signingKey } from "../auth/issuer.ts";
import { apiKeys, policy, withGateway } from "./policy.ts";

let gateway;
withGateway((started) => (gateway = started));

const key = signingKey();
const login = { authorization: `Basic ${btoa(`ann:${PASSWORD}`)}` };
const password = { basicAuth: { secretName: "users", userHeader: "X-User" } };
const keyed = { apiKey: { secretName: "keys", clientHeader: "X-User" } };
const byUser = { rateLimit: { requests: 2, per: "24h", header: "x-user" } };

const serve = (ofGateway, ofRoute) =>
  gateway.apply(policy("wide", "Gateway/edge", ofGateway), policy("own", "HTTPRoute/shop", ofRoute));
const get = (headers, url = "shop.test/app") => gateway.get(`http://${url}`, { headers });

async function statuses(url, ...requests) {
  const all = [];
  for (const headers of requests) all.push((await get(headers, url)).status);
  return all;
}

async function userSeen(headers, url) {
  const response = await get({ ...login, "x-user": "forged", ...headers }, url);
  expect(response).toReach("app");
  return response.echo.headers["x-user"];
}

beforeEach(() =>
  gateway.apply(
    edge(),
    service("app"),
    route("shop").match("/app").to("app"),
    apiKeys("keys", "bob:k1\ncat:k2"),
    object("Secret", "users", { stringData: { auth: `ann:${HASHES["SHA-1"]}` } }),
    object("ConfigMap", "jwks", { data: { "jwks.json": JSON.stringify(key.jwks) } }),
  ),
);

describe("a Gateway's limit by a header", () => {
  const claiming = (apiKey, ...users) => users.map((user) => ({ "x-api-key": apiKey, "x-user": user }));

  test("counts the client that a route's guard names", async () => {
    await serve(byUser, keyed);
    expect(await statuses("shop.test/app", ...claiming("k1", "a", "b", "c"))).toEqual([200, 200, 429]);
    expect(await statuses("shop.test/app", ...claiming("k2", "bob"))).toEqual([200]);
  });

  test("still counts what no rule matches, what falls through, and nothing that is exempt", async () => {
    await gateway.apply(route("any").hosts().match("/any").to("app"));
    await gateway.apply(policy("any", "HTTPRoute/any", keyed));
    await serve({ ...byUser, exemptPaths: ["/app/free"] }, keyed);
    expect(await statuses("shop.test/any", ...claiming("k1", "a", "b", "c"))).toEqual([200, 200, 429]);
    expect(await statuses("shop.test/none", {}, {}, {})).toEqual([404, 404, 429]);
    expect(await statuses("shop.test/app/free", ...claiming("k2", "a", "b", "c"))).toEqual([200, 200, 200]);
  });

  test("adds to the route's own", async () => {
    await serve(byUser, { ...keyed, rateLimit: { ...byUser.rateLimit, requests: 9 } });
    expect(await statuses("shop.test/app", ...claiming("k1", "a", "b", "c"))).toEqual([200, 200, 429]);
  });

  test("keeps to the name that its own guard gave, whatever a route makes of it", async () => {
    await serve({ ...byUser, ...password }, keyed);
    const requests = ["k1", "k1", "k2"].map((apiKey) => ({ ...login, "x-api-key": apiKey }));
    expect(await statuses("shop.test/app", ...requests)).toEqual([200, 200, 429]);
  });
});

test("a policy on both a Gateway and its route checks a request once", async () => {
  await gateway.apply(policy("both", ["Gateway/edge", "HTTPRoute/shop"], password));
  expect(await statuses("shop.test/app", {}, login)).toEqual([401, 200]);
  expect((await get(login)).echo.headers.authorization).toBeUndefined();
});

describe("the name that a Gateway's guard gave", () => {
  test("stays on a path that the route's guard exempts, and gives way to that guard's own", async () => {
    await serve(password, { ...keyed, exemptPaths: ["/app/open"] });
    expect(await userSeen({}, "shop.test/app/open")).toBe("ann");
    expect(await userSeen({ "x-api-key": "k1" })).toBe("bob");
  });

  test("gives way to a token's claim", async () => {
    const claimsToHeaders = [{ claim: "sub", header: "X-User" }];
    const provider = { issuer: "id", header: "x-token", jwks: { configMapName: "jwks" }, claimsToHeaders };
    await serve(password, { jwt: { providers: [provider] } });
    expect(await userSeen({ "x-token": key.sign({ iss: "id", sub: "dan" }) })).toBe("dan");
  });

  test.each([{ backendRef: { name: "auth", port: 80 } }, { url: "http://auth.default.svc/" }])(
    "stays when an auth server gives none, and the client's own never does: %j",
    async (server) => {
      await gateway.apply(service("auth"));
      const externalAuth = { ...server, allowedResponseHeaders: ["X-User"] };
      await serve({ ...password, exemptPaths: ["/app/open"] }, { externalAuth });
      expect(await userSeen({})).toBe("ann");
      expect(await userSeen({}, "shop.test/app/open")).toBeUndefined();
    },
  );
});
