import { VERIFIER } from "@fairlead/translate";
import { edge, eventually, ingress, route, service } from "@fairlead/testing";
import { gateway, outcome, ownHeaders, said, useGateway } from "../gateway-api/scenario.ts";
import { policy as policyOn } from "../policies/policy.ts";
import { HASHES, LONG, PASSWORD } from "./hashes.ts";
import { ADMIN, basic, everythingSaid, expectClosed, guard, secret, shop } from "./scenario.ts";

useGateway();

const users = (...lines: string[]) => secret("users", { auth: `${lines.join("\n")}\n` });
const policy = (fields = {}, rest = {}) => guard({ basicAuth: { secretName: "users", ...fields }, ...rest });
const ann = basic("ann", PASSWORD);
const usesVerifier = () => [...gateway.pipeline.model.backends.entries()].some(([, { use }]) => use.name === VERIFIER);

describe.each(Object.entries(HASHES))("%s", (scheme, hash) => {
  beforeEach(() => gateway.apply(shop(), users(`ann:${hash}`), policy()));

  test("only a user's own password admits, and the backend never sees it", async () => {
    const answer = await gateway.get(ADMIN, ann);
    expect(answer).toReach("admin");
    expect(answer.echo!.headers.authorization).toBeUndefined();
    expect(ownHeaders(answer.echo!.headers)).toEqual([]);
    expect(await gateway.get(ADMIN, { ...ann, method: "POST", body: "a body" })).toReach("admin");
    const wrong = [
      basic("ann", "open"),
      basic("ann", ""),
      basic("bob", PASSWORD),
      basic("", PASSWORD),
      basic("ann", hash),
    ];
    for (const options of [...wrong, { headers: { authorization: "Bearer x" } }]) {
      expect(await outcome(ADMIN, options)).toBe(401);
    }
    expect((await gateway.get(ADMIN)).headers["www-authenticate"]).toBe('Basic realm="Restricted"');
    await expectClosed(401);
    expect(usesVerifier()).toBe(scheme !== "SHA-1");
  });

  test("realm, userHeader and forwardAuthorization", async () => {
    await gateway.apply(policy({ realm: "100% staff", userHeader: "X-User", forwardAuthorization: true }));
    expect((await gateway.get(ADMIN)).headers["www-authenticate"]).toBe('Basic realm="100% staff"');
    const { echo } = await gateway.get(ADMIN, { headers: { ...ann.headers, "x-user": ["root", "admin"] } });
    expect(echo!.headers).toMatchObject({ ...ann.headers, "x-user": "ann" });
  });

  test("a Secret may hold a hash under each user's name", async () => {
    await gateway.apply(secret("users", { ann: `${hash}\n`, bob: hash }), policy({ format: "Map" }));
    expect(await outcome(ADMIN, ann)).toBe("admin");
    expect(await outcome(ADMIN, basic("bob", PASSWORD))).toBe("admin");
    expect(await outcome(ADMIN, basic("eve", PASSWORD))).toBe(401);
  });

  test("a password stops working when it is changed, and all do when the Secret goes", async () => {
    expect(await outcome(ADMIN, ann)).toBe("admin");
    await gateway.apply(users(`bob:${hash}`, `ann:${LONG.hash}`));
    expect(await outcome(ADMIN, ann)).toBe(401);
    await gateway.delete(users());
    await expectClosed(500, basic("bob", PASSWORD));
    expect(said(policy(), "ResolvedRefs")).toMatch(/^False .*Secret "users" does not exist/);
  });
});

test("a file may mix schemes, comments and Windows line ends, and hold more than a thousand users", async () => {
  const crowd = Array.from({ length: 1700 }, (_, n) => `user-${n}:${HASHES.bcrypt}`);
  const lines = ["# staff", "", ...crowd, `sha:${HASHES["SHA-1"]}\r`, `zoë:${LONG.hash}:a remark`, `sha:${LONG.hash}`];
  await gateway.apply(shop(), users(...lines), policy());
  expect(await outcome(ADMIN, basic("user-1699", PASSWORD))).toBe("admin");
  expect(await outcome(ADMIN, basic("sha", PASSWORD))).toBe("admin");
  expect(await outcome(ADMIN, basic("zoë", LONG.password))).toBe("admin");
  expect(await outcome(ADMIN, basic("sha", LONG.password))).toBe(401);
});

test.each([
  ["a plain password", "ann:hunter2", /Line 2 of auth in Secret "users"/],
  ["no name", "hunter2", /Line 2 of auth/],
  ["too dear a bcrypt hash", `ann:${HASHES.bcrypt.replace("$05$", "$15$")}`, /a cost up to 14/],
  ["too many users", Array.from({ length: 3000 }, (_, n) => `u${n}:${HASHES.bcrypt}`).join("\n"), /more than 128 KiB/],
])("%s closes the route, and is not quoted", async (_, line, message) => {
  await gateway.apply(shop(), users(`bob:${HASHES.apr1}`, line), policy());
  expect(await outcome(ADMIN, basic("bob", PASSWORD))).toBe(500);
  expect(said(policy(), "Accepted")).toMatch(message);
  expect(everythingSaid()).not.toMatch(/hunter2|\$apr1\$|\$2y\$/);
});

test("without the verifier the route answers 503, and opens for nobody", async () => {
  await gateway.apply(shop(), users(`ann:${HASHES.bcrypt}`), policy());
  const { verifier } = gateway.pipeline.inputs;
  const way = verifier.get(VERIFIER)!;
  for (const lost of [
    { destination: { type: "Socket" as const, path: `${gateway.proxy.bootstrapFile}.gone` } },
    undefined,
  ]) {
    verifier.set(VERIFIER, lost);
    await gateway.settle();
    await expectClosed(503, ann);
  }
  verifier.set(VERIFIER, way);
  await gateway.settle();
  expect(await outcome(ADMIN, ann)).toBe("admin");
});

test("a client cannot bring a list of users of its own", async () => {
  await gateway.apply(shop(), users(`ann:${HASHES.bcrypt}`), policy());
  const own = Buffer.from(JSON.stringify({ users: `eve:${HASHES.apr1}`, realm: "x" })).toString("base64");
  const headers = { ...basic("eve", PASSWORD).headers, "x-fairlead-question-0": own, "x-fairlead-question-1": own };
  expect(await outcome(ADMIN, { headers })).toBe(401);
});

test("a flood of guesses holds up neither a known user nor a route change", async () => {
  const dear = HASHES.bcrypt.replace("$05$", "$11$");
  await gateway.apply(shop(), users(`ann:${HASHES.bcrypt}`, `bob:${dear}`), policy());
  expect(await outcome(ADMIN, ann)).toBe("admin");
  const guesses = new Set();
  let flooding = true;
  const flood = Array.from({ length: 16 }, async (_, client) => {
    for (let n = 0; flooding; n++) guesses.add(await outcome(ADMIN, basic("bob", `${client} ${n}`)));
  });
  try {
    await eventually(() => expect(guesses).toContain(503));
    await gateway.apply(route("new").to("admin"));
    expect([await outcome("http://new.test/"), await outcome(ADMIN, ann)]).toEqual(["admin", "admin"]);
  } finally {
    flooding = false;
    await Promise.all(flood);
  }
  expect(guesses).toEqual(new Set([401, 503]));
});

test("an exempt path is open, and does not take the client's word for its name", async () => {
  await gateway.apply(
    shop(),
    users(`ann:${HASHES.bcrypt}`),
    policy({ userHeader: "x-user" }, { exemptPaths: ["/admin/up"] }),
  );
  const answer = await gateway.get(`${ADMIN}/up`, { headers: { "x-user": "root" } });
  expect(answer).toReach("admin");
  expect(answer.echo!.headers["x-user"]).toBeUndefined();
});

test("on a Gateway it guards every host, and a request that falls through to a wildcard", async () => {
  const narrow = route("narrow").hosts("shop.test").match("/cart").to("web");
  const onGateway = policyOn("edge", "Gateway/edge", { basicAuth: { secretName: "users" } });
  await gateway.apply(
    edge(),
    service("web"),
    narrow,
    route("any").hosts().to("web"),
    users(`ann:${HASHES.apr1}`),
    onGateway,
  );
  for (const url of [
    "http://shop.test/cart",
    "http://SHOP.test/cart",
    "http://shop.test/other",
    "http://other.test/",
  ]) {
    expect([url, await outcome(url), await outcome(url, ann)]).toEqual([url, 401, "web"]);
  }
});

test("it guards an Ingress, and WebSockets", async () => {
  const onIngress = policyOn("wiki", "Ingress/wiki", { basicAuth: { secretName: "users" } });
  await gateway.apply(
    service("wiki"),
    ingress("wiki", [{ host: "wiki.test", service: "wiki" }]),
    users(`ann:${HASHES.bcrypt}`),
    onIngress,
  );
  expect(await outcome("http://wiki.test/")).toBe(401);
  await expect(gateway.send("ws://wiki.test/")).rejects.toThrow(/401/);
  expect(await gateway.send("ws://wiki.test/", "hello", ann)).toReach("wiki");
});
