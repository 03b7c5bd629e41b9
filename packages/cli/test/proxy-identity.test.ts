import { useApiServer } from "../../kube/test/api-server.ts";
import { ProxyIdentity, XDS_AUDIENCE } from "../src/controller/identity.ts";

let api;
let identity;
let proxies;

function token({ signature = "genuine", aud = XDS_AUDIENCE, exp = 2 ** 32, uid = "edge-uid" } = {}) {
  const account = { namespace: "shop", serviceaccount: { name: "edge", uid }, pod: { name: "edge-1" } };
  const claims = Buffer.from(JSON.stringify({ aud: [aud], exp, "kubernetes.io": account }));
  return `header.${claims.toString("base64url")}.${signature}`;
}

useApiServer((started) => {
  api = started;
  proxies = new Map([["edge-uid", "Gateway/shop/edge"]]);
  identity = new ProxyIdentity(api.cluster().client, ({ uid }) => proxies.get(uid));
  const user = { username: "system:serviceaccount:shop:edge", uid: "edge-uid" };
  api.intercept = ({ body: { spec } }) => ({
    body: { status: spec.token.endsWith(".genuine") ? { authenticated: true, audiences: spec.audiences, user } : {} },
  });
});

const EDGE = { target: "Gateway/shop/edge", pod: "edge-1" };

test("a proxy's token is reviewed once, and is worth nothing when its Gateway has gone", async () => {
  expect(await identity.identify(token(), "10.0.0.1:1000")).toEqual(EDGE);
  expect(await identity.identify(token(), "10.0.0.1:1001")).toEqual(EDGE);
  expect(api.requests).toHaveLength(1);
  proxies.clear();
  expect(await identity.identify(token(), "10.0.0.1:1002")).toBeUndefined();
});

test.each([
  ["no token", undefined],
  ["garbage", "a.b.c"],
  ["another audience", token({ aud: "kubernetes" })],
  ["an expired token", token({ exp: 1 })],
  ["an account that is no proxy's", token({ uid: "other" })],
])("%s is refused without a review", async (_, presented) => {
  expect(await identity.identify(presented, "10.0.0.1:1000")).toBeUndefined();
  expect(api.requests).toEqual([]);
});

test("forgeries cost few reviews, and do not lock out the proxy that they name", async () => {
  const forge = (_, index) => identity.identify(token({ signature: `${index}` }), `10.0.0.9:${index}`).catch(() => {});
  expect(new Set(await Promise.all(Array.from({ length: 200 }, forge)))).toEqual(new Set([undefined]));
  expect(api.requests).toHaveLength(10);
  expect(await identity.identify(token(), "10.0.0.1:1000")).toEqual(EDGE);
});

test("a review that fails is no verdict", async () => {
  api.intercept = () => ({ status: 503 });
  await expect(identity.identify(token(), "10.0.0.1:1000")).rejects.toThrow("503");
});
