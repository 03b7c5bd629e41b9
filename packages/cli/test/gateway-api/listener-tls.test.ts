import { execFileSync } from "node:child_process";
import { Agent, get } from "node:https";
import { once } from "node:events";
import { json } from "node:stream/consumers";
import {
  caConfigMap,
  caSecret,
  createAuthority,
  edge,
  gatewayOf,
  grant,
  listener,
  object,
  route,
  service,
  tlsSecret,
} from "@fairlead/testing";
import { policy } from "../policies/policy.ts";
import { coreRef, gateway, outcome, said, useGateway } from "./scenario.ts";

useGateway();

let ca;
beforeAll(async () => (ca = await createAuthority()));

const secret = async (id, names, options) => tlsSecret(id, await ca.issue(names, options));
const https = (name, hostname, secret = name) => listener(name, "HTTPS", 443, { hostname, secret });
const anyHost = [service("shop"), route("shop").hosts().to("shop")];
const shown = async (host, options) => (await gateway.get(`https://${host}/`, options)).certificate;

test("listeners example.com and *.example.com share a certificate, and a connection for one asks for the other", async () => {
  const listeners = [https("apex", "example.com", "both"), https("wide", "*.example.com", "both")];
  await gateway.apply(edge(...listeners), await secret("both", ["example.com", "*.example.com"]), anyHost);
  await gateway.apply(route("api").hosts("api.example.com").match("/api").to("shop"));
  for (const [sni, host, expected] of [
    ["example.com", "example.com", "shop"],
    ["example.com", "api.example.com", 421],
    ["api.example.com", "EXAMPLE.com", 421],
    ["www.example.com", "api.example.com", "shop"],
    ["example.com", "other.test", 404],
    ["api.example.com", "other.test", 404],
  ]) {
    expect([sni, host, await outcome(`https://${host}/`, { sni, http2: true })]).toEqual([sni, host, expected]);
  }
});

const weakPair = () => {
  const flags = "req -x509 -newkey rsa:1024 -nodes -keyout - -subj /CN=weak";
  const pem = String(execFileSync("openssl", flags.split(" "), { stdio: "pipe" }));
  return { cert: pem, key: pem };
};

test.each([
  [
    "a key that does not match",
    async () => ({ ...(await ca.issue("x")), key: (await ca.issue("y")).key }),
    "not the key",
  ],
  ["a 1024-bit key", weakPair, "its key is RSA with 1024 bits"],
])("one of two TLS Secrets gets %s", async (_, badPair, why) => {
  await gateway.apply(
    edge(https("a", "a.test"), https("b", "b.test")),
    await secret("a", "a1"),
    await secret("b", "b1"),
    anyHost,
  );
  await gateway.apply(tlsSecret("a", await badPair()), await secret("b", "b2"));
  expect([(await shown("a.test")).subject, (await shown("b.test")).subject]).toEqual(["CN=a1", "CN=b2"]);
  expect(said(edge(), "ResolvedRefs", "a")).toMatch(
    new RegExp(`InvalidCertificateRef: .*${why}.*last good certificate is served`),
  );
});

test.each([
  ["a deleted Secret", object("Secret", "keys/a"), 'InvalidCertificateRef: Secret "a" does not exist'],
  ["a revoked grant", grant("keys", { from: "Gateway", to: "Secret" }), "RefNotPermitted"],
])("%s costs only its own listener, and no wider one takes its hostname", async (_, gone, why) => {
  const secrets = [await secret("keys/a", "a.test"), await secret("any", "*.test")];
  const allowed = grant("keys", { from: "Gateway", to: "Secret" });
  await gateway.apply(edge(https("a", "a.test", "keys/a"), https("any")), secrets, allowed, anyHost);
  expect(await outcome("https://a.test/", { ca: ca.cert })).toBe("shop");
  await gateway.delete(gone);
  await expect(gateway.get("https://a.test/")).rejects.toThrow(/ECONNRESET|disconnected/);
  expect([await outcome("https://b.test/"), await outcome("https://a.test/", { sni: "b.test" })]).toEqual([
    "shop",
    421,
  ]);
  expect(said(edge(), "ResolvedRefs", "a")).toContain(why);
});

test("a listener with RSA and ECDSA shows each client the one that it can use", async () => {
  const both = listener("https", "HTTPS", 443, { tls: { certificateRefs: [{ name: "rsa" }, { name: "ec" }] } });
  await gateway.apply(
    edge(both),
    await secret("rsa", "a.test", { keyType: "rsa" }),
    await secret("ec", "a.test"),
    anyHost,
  );
  const keyFor = async (sigalgs) => (await shown("a.test", { tls: { sigalgs } })).publicKey.asymmetricKeyType;
  expect([await keyFor("rsa_pss_rsae_sha256"), await keyFor("ecdsa_secp256r1_sha256")]).toEqual(["rsa", "ec"]);
});

describe("client certificates", () => {
  const validating = (validation) =>
    gatewayOf("edge", [https("https"), listener("open", "HTTPS", 8443, { secret: "https" })], {
      tls: { frontend: { default: { validation }, perPort: [{ port: 8443, tls: {} }] } },
    });
  const caCertificateRefs = [coreRef("ConfigMap", "clients")];
  beforeEach(async () => gateway.apply(await secret("https", "a.test"), caConfigMap("clients", ca), anyHost));

  test("are demanded on the ports that ask, by a CA that can be rotated", async () => {
    await gateway.apply(validating({ caCertificateRefs }));
    const known = { clientCertificate: await ca.issue("ann") };
    expect((await gateway.get("https://a.test/", known)).echo.headers["x-forwarded-client-cert"]).toContain("CN=ann");
    await expect(gateway.get("https://a.test/")).rejects.toThrow(/alert|ECONNRESET|EPIPE|hang up/);
    expect(await outcome("https://a.test:8443/")).toBe("shop");
    await gateway.apply(caConfigMap("clients", await createAuthority("Next")));
    await expect(gateway.get("https://a.test/", known)).rejects.toThrow(/alert|ECONNRESET|EPIPE|hang up/);
  });

  test("are optional with AllowInsecureFallback, and one that nobody vouches for is not passed on", async () => {
    await gateway.apply(validating({ caCertificateRefs, mode: "AllowInsecureFallback" }));
    expect(await outcome("https://a.test/")).toBe("shop");
    const clientCertificate = await (await createAuthority("Stranger")).issue("ann");
    const { echo } = await gateway.get("https://a.test/", { clientCertificate });
    expect(echo.headers).not.toHaveProperty("x-forwarded-client-cert");
    expect(said(edge(), "InsecureFrontendValidationMode")).toMatch(/^True/);
  });

  test("admit nobody once their ClusterTrustBundle is deleted", async () => {
    const bundle = object("ClusterTrustBundle", "clients", { spec: { trustBundle: ca.cert } });
    const ref = { group: "certificates.k8s.io", kind: "ClusterTrustBundle", name: "clients" };
    const known = { clientCertificate: await ca.issue("ann") };
    await gateway.apply(validating({ caCertificateRefs: [ref] }), bundle);
    expect(await outcome("https://a.test/", known)).toBe("shop");
    await gateway.delete(bundle);
    await expect(gateway.get("https://a.test/", known)).rejects.toThrow(/ECONNRESET|disconnected/);
    expect(said(edge(), "Accepted", "https")).toContain("False NoValidCACertificate");
  });
});

describe("a listener's own check of clients", () => {
  const CA = { "fairlead.dev/client-ca-secret": "clients" };
  const checking = (options, hostname = "a.test") =>
    listener("own", "HTTPS", 443, { hostname, tls: { certificateRefs: [{ name: "https" }], options } });
  const attempt = (host, options) => outcome(`https://${host}/`, options).catch(() => "refused");
  let known;
  beforeEach(async () => {
    known = { clientCertificate: await ca.issue("ann") };
    await gateway.apply(await secret("https", "a.test"), caSecret("clients", ca), anyHost);
  });

  test.each(["a.test", "*.test"])("for %s is not got round by a connection to another listener", async (hostname) => {
    await gateway.apply(edge(checking({ ...CA, "example.com/other": "theirs" }, hostname), https("https")));
    expect([await attempt("a.test"), await attempt("a.test", known)]).toEqual(["refused", "shop"]);
    expect([await attempt("open.example"), await attempt("a.test", { sni: "open.example" })]).toEqual(["shop", 421]);
  });

  test("tells the backend of each connection's client, also when that offers an earlier session", async () => {
    const describing = policy("describe", "Gateway/edge", { clientCertificateHeaders: {} });
    await gateway.apply(edge(checking({ ...CA, "fairlead.dev/client-certificate": "Optional" })), describing);
    const agent = new Agent({ ...known.clientCertificate, servername: "a.test", rejectUnauthorized: false });
    for (let connection = 0; connection < 3; connection++) {
      const request = get({ agent, host: "127.0.0.1", port: gateway.port(443), headers: { host: "a.test" } });
      const { headers } = await json((await once(request, "response"))[0]);
      expect(headers).toMatchObject({ "ssl-client-verify": "SUCCESS", "ssl-client-subject-dn": "CN=ann" });
    }
  });

  test.each([
    [{ "fairlead.dev/client-ca-secrets": "clients" }, "client-ca-secrets"],
    [{ "fairlead.io/client-ca-secret": "clients" }, "fairlead.io"],
    [{ "client-ca-secret": "clients" }, "fairlead.dev/client-ca-secret"],
    [{ ...CA, "fairlead.dev/client-certificate": "required" }, "Required"],
    [{ "fairlead.dev/client-ca-secret": "missing" }, "does not exist"],
    [{ "fairlead.dev/client-ca-secret": "other/clients" }, "RefNotPermitted"],
  ])("with %j admits nobody, and says why", async (options, why) => {
    await gateway.apply(edge(checking(options), https("https")), caSecret("other/clients", ca));
    expect([await attempt("a.test", known), await attempt("b.test")]).toEqual(["refused", "shop"]);
    expect(said(edge(), "ResolvedRefs", "own")).toContain(why);
  });

  test("cannot weaken its port's", async () => {
    const validation = { caCertificateRefs: [coreRef("Secret", "clients")] };
    const weaker = checking({ ...CA, "fairlead.dev/client-certificate": "Optional" });
    await gateway.apply(gatewayOf("edge", [weaker], { tls: { frontend: { default: { validation } } } }));
    expect([await attempt("a.test"), said(edge(), "ResolvedRefs", "own")]).toEqual([
      "refused",
      expect.stringContaining("tls.frontend"),
    ]);
  });
});
