import { caConfigMap, createAuthority, eventually, route } from "@fairlead/testing";
import { gateway, outcome, said, useGateway } from "../gateway-api/scenario.ts";
import { policy } from "../policies/policy.ts";
import { DISCOVERY, type Issuer, signingKey, startIssuer } from "./issuer.ts";
import { ADMIN, everythingSaid, expectClosed, guard, secret, shop } from "./scenario.ts";

// What a real provider cannot be made to do. oidc.browser.ts has the real one.

useGateway();

let issuer: Issuer;
const key = signingKey();
const client = (value = "hunter2") => secret("client", { "client-secret": `${value}\n` });
const settings = (fields = {}) => ({
  issuer: issuer.url,
  clientId: "shop",
  secretName: "client",
  redirectPath: "/admin/back",
  ...fields,
});
const oidc = (fields = {}) => guard({ oidc: settings(fields) });
const untilItAsksToLogIn = (url = ADMIN) => eventually(async () => expect(await outcome(url)).toBe(302));

async function useIssuer(started: Promise<Issuer>) {
  issuer = await started;
  issuer.answers["/token"] = { access_token: "access", id_token: key.sign({ sub: "ann" }), expires_in: 3600 };
}
beforeEach(() => useIssuer(startIssuer()));
afterEach(() => issuer.stop());

const cookiesOf = ({ headers }) => ({
  headers: { cookie: headers["set-cookie"].map((line) => line.split(";")[0]).join("; ") },
});

async function comeBack(url = ADMIN) {
  await untilItAsksToLogIn(url);
  const first = await gateway.get(url);
  const { state, redirect_uri } = Object.fromEntries(new URL(first.headers.location!).searchParams);
  return gateway.get(`${redirect_uri}?code=abc&state=${state}`, cookiesOf(first));
}
const logIn = async (url = ADMIN) => cookiesOf(await comeBack(url));

test("a stranger is sent to the discovered endpoint however they ask, and a script gets 401", async () => {
  await gateway.apply(shop(), client(), oidc({ scopes: ["email"] }));
  await untilItAsksToLogIn();
  const location = new URL((await gateway.get(ADMIN)).headers.location!);
  expect(location.href.split("?")[0]).toBe(`${issuer.url}/login`);
  expect(Object.fromEntries(location.searchParams)).toMatchObject({
    client_id: "shop",
    scope: "openid email",
    redirect_uri: "http://shop.test/admin/back",
    code_challenge_method: "S256",
  });
  await expectClosed(302, { headers: { authorization: "Bearer made-up" } });
  expect(await outcome(ADMIN, { headers: { "sec-fetch-mode": "cors" } })).toBe(401);
  expect(await outcome(`${ADMIN}/back?code=abc&state=made-up`)).toBe(401);
});

test("explicit endpoints need no discovery, and the secret goes where clientAuthentication says", async () => {
  const endpoints = {
    authorization: "https://id.test/in",
    token: `${issuer.url}/token`,
    endSession: "https://id.test/out",
  };
  const explicit = { issuer: undefined, endpoints, logoutPath: "/admin/bye", postLogoutUrl: "https://shop.test/a%20b" };
  await gateway.apply(shop(), client(), oidc(explicit));
  const session = await logIn();
  expect(await outcome(ADMIN, session)).toBe("admin");
  expect(issuer.asked).toMatchObject([{ path: "/token", authorization: `Basic ${btoa("shop:hunter2")}` }]);
  const out = new URL((await gateway.get(`${ADMIN}/bye`, session)).headers.location!);
  expect([out.pathname, out.searchParams.get("post_logout_redirect_uri")]).toEqual(["/out", "https://shop.test/a%20b"]);

  await gateway.apply(oidc({ ...explicit, clientAuthentication: "Post" }));
  await logIn();
  expect(issuer.asked[1]!.body.get("client_secret")).toBe("hunter2");
});

test("the backend gets the tokens that were asked for, and never the client's own", async () => {
  await gateway.apply(shop(), client(), oidc({ forwardAccessToken: true, idTokenHeader: "x-id" }));
  const headers = { ...(await logIn()).headers, "x-id": "forged", authorization: "Bearer forged" };
  expect((await gateway.get(ADMIN, { headers })).echo!.headers).toMatchObject({
    authorization: "Bearer access",
    "x-id": (issuer.answers["/token"] as { id_token: string }).id_token,
  });
});

test("a session holds on a new proxy, and ends with the client's secret", async () => {
  await gateway.apply(shop(), client(), oidc());
  const session = await logIn();
  await gateway.restartEnvoy();
  expect(await outcome(ADMIN, session)).toBe("admin");
  await gateway.apply(client("another"));
  await eventually(async () => expect(await outcome(ADMIN, session)).toBe(302));
  expect(everythingSaid()).not.toMatch(/hunter2|another/);
  await gateway.delete(client());
  await expectClosed(500, session);
});

test("a session opens nothing that another policy guards, even with the same client", async () => {
  const other = policy("books", "HTTPRoute/books", { oidc: settings({ redirectPath: "/books/back" }) });
  await gateway.apply(shop(), route("books").hosts("shop.test").match("/books").to("public"), client(), oidc(), other);
  const [admin, books] = [await logIn(), await logIn("http://shop.test/books")];
  const [from, to] = [admin, books].map(({ headers }) => /oidc-\w+/.exec(headers.cookie)![0]);
  expect(await outcome("http://shop.test/books", books)).toBe("public");
  expect(
    await outcome("http://shop.test/books", { headers: { cookie: admin.headers.cookie.replaceAll(from, to) } }),
  ).toBe(302);
});

test("on a Gateway it guards every host, with the default paths", async () => {
  const onGateway = policy("edge", "Gateway/edge", { oidc: settings({ redirectPath: undefined }) });
  await gateway.apply(shop(), route("cart").match("/cart").to("admin"), client(), onGateway);
  for (const url of ["http://cart.test/cart", "http://cart.test/other", "http://CART.test/cart"])
    await untilItAsksToLogIn(url);
  const session = await logIn("http://cart.test/cart");
  expect(await outcome("http://cart.test/cart", session)).toBe("admin");
  expect(await outcome("http://cart.test/other", session)).toBe("public");
  expect(await outcome(ADMIN, session)).toBe(302);
  expect((await gateway.get("http://cart.test/oauth2/logout", session)).headers.location).toBe("http://cart.test/");
});

test("while the issuer is down, sessions go on through route edits and nobody new gets in", async () => {
  await gateway.apply(shop(), client(), oidc());
  const session = await logIn();
  issuer.stop();
  const { model, inputs } = gateway.pipeline;
  for (const [key] of model.issuers.entries()) inputs.discoveries.set(key, { error: "it answered 500" });
  const report = await gateway.underLoad(ADMIN, { ...session, backends: ["admin"] }, async () => {
    for (let n = 0; n < 20; n++) await gateway.apply(route("more").hosts("shop.test").match(`/${n}`).to("public"));
  });
  expect([report.failures, report.misrouted]).toEqual([{}, 0]);
  expect(await comeBack()).toHaveStatus(401);
});

test("policies come and go under load with no failure, and an open WebSocket stays", async () => {
  await gateway.apply(shop(), client(), oidc());
  const session = await logIn();
  const listeners = () => gateway.proxy.admin("/stats?filter=listener_manager.listener_(modified|in_place_updated)");
  const [socket, before] = [await gateway.connect("ws://shop.test/admin", session), await listeners()];
  const report = await gateway.underLoad("http://shop.test/", { backends: ["public"] }, async () => {
    for (let n = 0; n < 5; n++) {
      await gateway.delete(oidc());
      await gateway.apply(oidc());
    }
  });
  expect([report.failures, await listeners()]).toEqual([{}, before]);
  expect(await socket.send("hello")).toReach("admin");
  socket.close();
  await eventually(async () => expect(await outcome(ADMIN, session)).toBe("admin"));
});

test.each([
  {
    endpoints: {
      authorization: 'https://id.test?a=%0D%0A&b="{x}"',
      token: "https://localhost?x",
      endSession: "https://[::1]:1?a=%",
    },
  },
  { clientId: "https://shop.test/@!*", scopes: ["openid", "a&b=%"], postLogoutUrl: "https://shop.test/%REQ(x)%" },
  { idTokenHeader: "Authorization" },
  { idTokenHeader: "Content-Length", forwardAccessToken: true },
])("Envoy takes the awkward settings %j", async (fields) => {
  await gateway.apply(shop(), client(), oidc({ ...fields, ...("endpoints" in fields && { issuer: undefined }) }));
  await untilItAsksToLogIn();
  expect(gateway.problems()).toEqual([]);
});

test("a client's name cannot add to the redirect", async () => {
  await gateway.applyUnchecked(shop(), client(), oidc({ clientId: "shop\r\nx-more: 1" }));
  expect(await outcome(ADMIN)).toBe(500);
});

test("an issuer that was never reached closes the route, until it is", async () => {
  issuer.stop();
  await gateway.apply(shop(), client(), oidc());
  await eventually(() => expect(said(oidc(), "ResolvedRefs")).toMatch(/^False DiscoveryFailed: .*ECONNREFUSED/));
  await expectClosed(500);
  await issuer.start();
  await untilItAsksToLogIn();
  expect(gateway.problems()).toEqual([]);
});

test.each([
  ["a redirect", () => 302, /it answered 302/],
  [
    "another issuer",
    () => ({ ...issuer.metadata, issuer: "https://other.test" }),
    /calls itself "https:\/\/other.test"/,
  ],
  [
    "a script for an endpoint",
    () => ({ ...issuer.metadata, authorization_endpoint: "javascript:x" }),
    /authorization_endpoint/,
  ],
  ["too much", () => ({ ...issuer.metadata, more: "x".repeat(300_000) }), /longer than 256 KiB/],
])("discovery refuses %s", async (_, answer, message) => {
  issuer.answers[DISCOVERY] = answer();
  await gateway.apply(shop(), client(), oidc());
  await eventually(() => expect(said(oidc(), "ResolvedRefs")).toMatch(message));
  expect(await outcome(ADMIN)).toBe(500);
  expect(new Set(issuer.asked.map(({ path }) => path))).toEqual(new Set([DISCOVERY]));
});

test("an HTTPS issuer must show a certificate of the CA", async () => {
  const authority = await createAuthority();
  issuer.stop();
  await useIssuer(startIssuer(await authority.issue("localhost")));
  await gateway.apply(shop(), client(), caConfigMap("ca", authority), oidc());
  await eventually(() => expect(said(oidc(), "ResolvedRefs")).toMatch(/UNABLE_TO_VERIFY/));
  await gateway.apply(oidc({ caConfigMapName: "ca" }));
  expect(await outcome(ADMIN, await logIn())).toBe("admin");
});
