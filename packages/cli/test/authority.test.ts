import { X509Certificate } from "node:crypto";
import { eventually, useApiServer } from "../../kube/test/api-server.ts";
import { Authority } from "../src/controller/authority.ts";

let api;
useApiServer((started) => (api = started));
afterEach(() => jest.restoreAllMocks());

const SECRET = "/api/v1/namespaces/home/secrets/fairlead-ca";
const HOST = "fairlead.home.svc.cluster.local";

async function replica() {
  const authority = new Authority({ cluster: api.cluster(), namespace: "home", name: "fairlead" }, HOST);
  await authority.start();
  return authority;
}

const trusted = ({ current }) => current.bundle.match(/-----BEGIN[^]+?-----END CERTIFICATE-----/g);
const signedBy = ({ current }, ca) =>
  new X509Certificate(current.serving.cert).verify(new X509Certificate(ca).publicKey);

function later(minutes) {
  jest.spyOn(Date, "now").mockReturnValue(Date.now() + minutes * 60_000);
  api.patch(SECRET, {});
}

test("replicas that start together agree on one CA", async () => {
  const [a, b] = await Promise.all([replica(), replica()]);
  expect(a.current.bundle).toBe(b.current.bundle);
  expect([signedBy(a, b.current.bundle), signedBy(b, a.current.bundle)]).toEqual([true, true]);
  expect(new X509Certificate(a.current.serving.cert).checkHost(HOST)).toBe(HOST);
});

test("the serving certificate is renewed long before it ends", async () => {
  const authority = await replica();
  const { serving, bundle } = authority.current;
  later(11 * 24 * 60);
  await eventually(() => expect(authority.current.serving).not.toEqual(serving));
  expect(authority.current.bundle).toBe(bundle);
});

test("a new CA is trusted before it signs, and the old one is dropped last", async () => {
  const authority = await replica();
  const [old] = trusted(authority);
  api.remove(SECRET);
  await eventually(() => expect(trusted(authority)).toEqual([expect.any(String), old]));
  const [fresh] = trusted(authority);
  expect(signedBy(authority, old)).toBe(true);
  const restarted = await replica();
  expect(restarted.current.bundle).toBe(authority.current.bundle);
  expect(signedBy(restarted, old)).toBe(true);

  later(6);
  await eventually(() => expect(signedBy(authority, fresh)).toBe(true));
  expect(trusted(authority)).toEqual([fresh, old]);

  later(10);
  await eventually(() => expect(trusted(authority)).toEqual([fresh]));
});

test("a garbled CA is reported and changes nothing", async () => {
  const authority = await replica();
  const before = authority.current;
  api.patch(SECRET, { data: { "tls.key": "Z2FyYmxlZA==" } });
  await eventually(() => expect(api.logged.at(-1).error).toMatch(/Secret "fairlead-ca" holds no usable CA/));
  expect(authority.current).toBe(before);
});
