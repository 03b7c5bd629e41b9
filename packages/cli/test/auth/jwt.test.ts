import { caConfigMap, createAuthority, eventually, object, route, serviceOf } from "@fairlead/testing";
import { gateway, outcome, said, useGateway } from "../gateway-api/scenario.ts";
import { policy } from "../policies/policy.ts";
import { type Issuer, signingKey, startIssuer } from "./issuer.ts";
import { ADMIN, expectClosed, guard, shop } from "./scenario.ts";

useGateway();

const ISSUER = "https://id.test";
const key = signingKey();
const keys = (jwks: unknown = key.jwks, name = "keys") =>
  object("ConfigMap", name, { data: { "jwks.json": JSON.stringify(jwks) } });
const provider = (fields = {}) => ({ issuer: ISSUER, jwks: { configMapName: "keys" }, ...fields });
const jwt = (fields = {}, rest = {}) => guard({ jwt: { providers: [provider(fields)] }, ...rest });
const token = (claims = {}, by = key) => by.sign({ iss: ISSUER, ...claims });
const bearer = (claims = {}, by = key) => ({ headers: { authorization: `Bearer ${token(claims, by)}` } });

test("only a current token of the issuer, for the audience, admits", async () => {
  await gateway.apply(shop(), keys(), jwt({ audiences: ["shop", "store"] }));
  const good = bearer({ aud: ["store", "other"] });
  expect((await gateway.get(ADMIN, good)).echo).toMatchObject({ backend: "admin", headers: good.headers });
  expect(await outcome(ADMIN, bearer({ aud: "other" }))).toBe(403);
  const unsigned = `${Buffer.from('{"alg":"none"}').toString("base64url")}.${token({ aud: "shop" }).split(".")[1]}.`;
  for (const options of [
    bearer({ aud: "shop", iss: "https://other.test" }),
    bearer({ aud: "shop", exp: 1000 }),
    bearer({ aud: "shop" }, signingKey()),
    { headers: { authorization: `Bearer ${unsigned}` } },
  ]) {
    expect(await outcome(ADMIN, options)).toBe(401);
  }
  expect(await outcome(`${ADMIN}?access_token=${token({ aud: "shop" })}`)).toBe(401);
  await expectClosed(401);
});

test.each(["RS256", "EdDSA"] as const)("%s keys work, beside some that Envoy cannot use", async (alg) => {
  const own = signingKey(alg);
  await gateway.apply(
    shop(),
    keys({ keys: [{ kty: "RSA", n: "" }, { kty: "oct", k: "AAAA" }, ...own.jwks.keys] }),
    jwt(),
  );
  expect(await outcome(ADMIN, bearer({}, own))).toBe("admin");
});

test("keys that are garbled or gone close the route", async () => {
  await gateway.apply(shop(), keys({ keys: [{ kty: "EC", crv: "P-256", x: "AA", y: "AA" }] }), jwt());
  expect(await outcome(ADMIN, bearer())).toBe(500);
  expect(said(jwt(), "Accepted")).toMatch(/jwks.json in ConfigMap "keys" is not a JWKS/);
  await gateway.delete(keys());
  await expectClosed(500, bearer());
});

test("the token may come in another header, or a cookie", async () => {
  await gateway.apply(shop(), keys(), jwt({ header: "X-Token", cookie: "session" }));
  expect(await outcome(ADMIN, { headers: { "x-token": token() } })).toBe("admin");
  expect(await outcome(ADMIN, { headers: { cookie: `a=b; session=${token()}` } })).toBe("admin");
  expect(await outcome(ADMIN, bearer())).toBe(401);
});

test.each([
  ["role", ["admin", "owner"], "owner", "admins"],
  ["groups", ["staff"], ["all", "staff"], ["all"]],
  ["scope", ["write"], "read write", "read rewrite"],
  ["realm.roles", ["admin"], ["admin"], []],
  ["https://id.test/plan", ["gold"], "gold", "tin"],
  ["verified", ["true"], true, false],
  ["level", ["3"], 3, 30],
])("the required claim %s", async (claim, values, good, bad) => {
  await gateway.apply(
    shop(),
    keys(),
    jwt({
      requiredClaims: [
        { claim, values },
        { claim: "sub", values: ["ann"] },
      ],
    }),
  );
  const holding = (value: unknown, sub = "ann") =>
    bearer({ sub, ...(claim === "realm.roles" ? { realm: { roles: value } } : { [claim]: value }) });
  expect(await outcome(ADMIN, holding(good))).toBe("admin");
  for (const options of [holding(bad), holding(undefined), holding(good, "bob")])
    expect(await outcome(ADMIN, options)).toBe(403);
});

test("claims become headers, and the client's own never arrive, on an exempt path either", async () => {
  const claimsToHeaders = [
    { claim: "sub", header: "X-User" },
    { claim: "org.id", header: "x-org" },
    { claim: "role", header: "x-role" },
  ];
  await gateway.apply(shop(), keys(), jwt({ claimsToHeaders }, { exemptPaths: ["/admin/up"] }));
  const forged = { "x-user": "root", "x-org": "0", "x-role": "admin" };
  const seen = async (url: string, headers: object) => {
    const { echo } = await gateway.get(url, { headers: { ...forged, ...headers } });
    return Object.keys(forged).map((name) => echo!.headers[name]);
  };
  expect(await seen(ADMIN, bearer({ sub: "ann", org: { id: 7 } }).headers)).toEqual(["ann", "7", undefined]);
  expect(await seen(`${ADMIN}/up`, {})).toEqual([undefined, undefined, undefined]);
});

test.each([
  { issuer: '100% "ü"\n', audiences: ["%", "https://"], header: "Authorization", cookie: "%" },
  { jwks: { uri: 'https://localhost?a="{%}"' } },
  {
    claimsToHeaders: ["a", "%", "a"].map((claim) => ({ claim, header: "X-%" })),
    requiredClaims: [{ claim: "%", values: ["-0"] }],
  },
])("Envoy takes the awkward settings %j", async (fields) => {
  await gateway.apply(shop(), keys(), jwt(fields));
  expect([await outcome(ADMIN), gateway.problems()]).toEqual([401, []]);
});

test("a claim with a line break reaches no backend", async () => {
  await gateway.apply(shop(), keys(), jwt({ claimsToHeaders: [{ claim: "name", header: "x-name" }] }));
  expect(await outcome(ADMIN, bearer({ name: "ann\r\nx-role: admin" }))).toBe(503);
});

test("each provider has its own keys and demands", async () => {
  const other = signingKey();
  const partner = {
    issuer: "partner",
    jwks: { configMapName: "partner" },
    requiredClaims: [{ claim: "sub", values: ["bot"] }],
  };
  await gateway.apply(
    shop(),
    keys(),
    keys(other.jwks, "partner"),
    guard({ jwt: { providers: [provider(), partner] } }),
  );
  expect(await outcome(ADMIN, bearer())).toBe("admin");
  expect(await outcome(ADMIN, bearer({ iss: "partner", sub: "bot" }, other))).toBe("admin");
  expect(await outcome(ADMIN, bearer({ iss: "partner", sub: "ann" }, other))).toBe(403);
  expect(await outcome(ADMIN, bearer({}, other))).toBe(401);
});

test("a route adds to what its Gateway demands, also where a request falls through", async () => {
  const demand = (claim: string) => ({ requiredClaims: [{ claim, values: ["yes"] }] });
  const onGateway = policy("edge", "Gateway/edge", { jwt: { providers: [provider(demand("staff"))] } });
  await gateway.apply(shop(), route("cart").match("/cart").to("public"), keys(), onGateway, jwt(demand("admin")));
  expect(await outcome(ADMIN, bearer({ staff: "yes", admin: "yes" }))).toBe("admin");
  expect(await outcome(ADMIN, bearer({ staff: "yes" }))).toBe(403);
  for (const url of [ADMIN, "http://cart.test/other", "http://CART.test/cart"]) {
    expect([url, await outcome(url), await outcome(url, bearer({ admin: "yes" }))]).toEqual([url, 401, 403]);
  }
});

describe("remote keys", () => {
  let issuer: Issuer;
  afterEach(() => issuer.stop());

  async function serveKeys(certificate?: Parameters<typeof startIssuer>[0]) {
    issuer = await startIssuer(certificate);
    issuer.answers["/keys"] = key.jwks;
    return `${issuer.url}/keys`;
  }

  test("claims are checked for the request that waits for the keys, which are then kept", async () => {
    await gateway.apply(
      shop(),
      jwt({ jwks: { uri: await serveKeys() }, requiredClaims: [{ claim: "sub", values: ["ann"] }] }),
    );
    expect(await outcome(ADMIN, bearer({ sub: "bob" }))).toBe(403);
    expect(await outcome(ADMIN, bearer({ sub: "ann" }))).toBe("admin");
    expect(issuer.asked).toHaveLength(1);
    issuer.stop();
    expect(await outcome(ADMIN, bearer({ sub: "ann" }))).toBe("admin");
  });

  test("when the issuer stops the route closes as the keys expire, and opens with its new ones", async () => {
    await gateway.apply(shop(), jwt({ jwks: { uri: await serveKeys(), cacheDuration: "1s" } }));
    expect(await outcome(ADMIN, bearer())).toBe("admin");
    issuer.stop();
    await eventually(async () => expect(await outcome(ADMIN, bearer())).toBe(401));
    await expectClosed(401, bearer());
    const next = signingKey();
    issuer.answers["/keys"] = next.jwks;
    await issuer.start();
    expect([await outcome(ADMIN, bearer({}, next)), await outcome(ADMIN, bearer())]).toEqual(["admin", 401]);
  });

  test("an HTTPS server must show a certificate of the CA", async () => {
    const authority = await createAuthority();
    const jwks = { uri: await serveKeys(await authority.issue("localhost")), caConfigMapName: "ca" };
    await gateway.apply(shop(), caConfigMap("ca", await createAuthority()), jwt({ jwks }));
    expect(await outcome(ADMIN, bearer())).toBe(401);
    await gateway.apply(caConfigMap("ca", authority));
    expect(await outcome(ADMIN, bearer())).toBe("admin");
    await gateway.delete(caConfigMap("ca", authority));
    expect(await outcome(ADMIN, bearer())).toBe(500);
  });

  test("a URL may name a Service", async () => {
    await serveKeys();
    const service = serviceOf("id", [{ address: "127.0.0.1", port: issuer.port }]);
    await gateway.apply(shop(), service, jwt({ jwks: { uri: "http://id.default.svc/keys" } }));
    expect(await outcome(ADMIN, bearer())).toBe("admin");
  });

  test("edits of the route under load fail no request", async () => {
    await gateway.apply(shop(), jwt({ jwks: { uri: await serveKeys() } }));
    const report = await gateway.underLoad(ADMIN, { ...bearer(), backends: ["admin"] }, async () => {
      for (let n = 0; n < 20; n++) await gateway.apply(route("more").hosts("shop.test").match(`/${n}`).to("public"));
    });
    expect([report.failures, report.misrouted]).toEqual([{}, 0]);
  });
});
