import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { caConfigMap, createAuthority, edge, gatewayOf, object, route, service, tlsSecret } from "@fairlead/testing";
import { coreRef, gateway, outcome, said, useGateway, xBackendRef } from "./scenario.ts";

const folder = mkdtempSync(join(tmpdir(), "fairlead-"));
const systemRoots = join(folder, "roots.pem");
let ca, other, tls;
beforeAll(async () => {
  [ca, other] = [await createAuthority(), await createAuthority("Other")];
  tls = await ca.issue(["shop.inner", "spiffe://test/shop"]);
  writeFileSync(systemRoots, ca.cert);
});
useGateway({ render: { systemRoots } });
afterAll(() => rmSync(folder, { recursive: true }));

const URL = "http://shop.test/";
const trusting = (...caCertificateRefs) => ({ caCertificateRefs });
const [inMap, inSecret] = [coreRef("ConfigMap", "ca"), coreRef("Secret", "ca")];
const inBundle = { group: "certificates.k8s.io", kind: "ClusterTrustBundle", name: "ca" };
const bundle = () => object("ClusterTrustBundle", "ca", { spec: { trustBundle: ca.cert } });
const policy = (validation = trusting(inMap), id = "tls", sectionName?: string) =>
  object("BackendTLSPolicy", id, {
    spec: {
      targetRefs: [{ ...coreRef("Service", "shop"), sectionName }],
      validation: { hostname: "shop.inner", ...validation },
    },
  });
const serve = (options, ...objects) =>
  gateway.apply(
    edge(),
    service("shop", { portName: "web", ...options }),
    route("shop").to("shop"),
    caConfigMap("ca", ca),
    ...objects,
  );

test.each([
  ["a ConfigMap", trusting(inMap)],
  ["a Secret", trusting(inSecret)],
  ["a ClusterTrustBundle", trusting(inBundle)],
  ["the system", { wellKnownCACertificates: "System" }],
  ["the second of two references", trusting(coreRef("ConfigMap", "other"), inMap)],
])("the CA comes from %s", async (_, validation) => {
  const secret = object("Secret", "ca", { stringData: { "ca.crt": ca.cert } });
  await serve({ tls }, secret, bundle(), caConfigMap("other", other), policy(validation));
  expect((await gateway.get(URL)).echo.tls.sni).toBe("shop.inner");
  expect(gateway.status(policy()).ancestors).toMatchObject([
    { ancestorRef: { kind: "Gateway", name: "edge" }, conditions: [{ status: "True" }, { status: "True" }] },
  ]);
});

test.each([
  [{ hostname: "wrong.inner" }, 503],
  [{ hostname: "sni.inner", subjectAltNames: [{ type: "URI", uri: "spiffe://test/shop" }] }, "shop"],
  [{ hostname: "sni.inner", subjectAltNames: [{ type: "Hostname", hostname: "shop.inner" }] }, "shop"],
  [{ subjectAltNames: [{ type: "Hostname", hostname: "wrong.inner" }] }, 503],
])("verifying %j gives %s", async (names, expected) => {
  await serve({ tls }, policy({ ...trusting(inMap), ...names }));
  expect(await outcome(URL)).toBe(expected);
});

test("a rotated CA applies live, and a deleted ClusterTrustBundle fails closed", async () => {
  await serve({ tls }, policy());
  expect(await outcome(URL)).toBe("shop");
  await gateway.apply(caConfigMap("ca", other));
  expect(await outcome(URL)).toBe(503);
  await gateway.apply(bundle(), policy(trusting(inBundle)));
  expect(await outcome(URL)).toBe("shop");
  await gateway.delete(bundle());
  expect(await outcome(URL)).toBe(503);
});

test("the port's own policy beats the Service's, the older the younger, and each beats appProtocol", async () => {
  const wrong = { ...trusting(inMap), hostname: "wrong.inner" };
  const younger = policy(wrong, "a-younger", "web");
  await serve({ tls, appProtocol: "https" }, policy(wrong, "whole"), policy(undefined, "port", "web"), younger);
  expect(await outcome(URL)).toBe("shop");
  expect(said(younger, "Accepted")).toContain('False Conflicted: BackendTLSPolicy "port" is older');
});

test("a policy leaves alone other ports and other namespaces", async () => {
  const misspelt = policy(undefined, "tls", "wbe");
  await serve({}, misspelt, policy(undefined, "elsewhere/tls"));
  expect(await outcome(URL)).toBe("shop");
  expect(said(misspelt, "Accepted")).toContain('TargetNotFound: Service "shop" has no port named "wbe"');
});

test.each([
  ["a missing CA", trusting(coreRef("ConfigMap", "gone")), 'InvalidCACertificateRef: ConfigMap "gone" does not exist'],
  ["a garbled CA", trusting(coreRef("ConfigMap", "garbled")), "does not hold valid PEM certificates"],
  ["a vendor's kind", trusting({ group: "example.com", kind: "Cert", name: "ca" }), 'InvalidKind: Kind "Cert"'],
  ["no CA", {}, "True"],
])("a BackendTLSPolicy names %s: 503, and no plain text upstream", async (_, validation, why) => {
  await serve({}, caConfigMap("garbled", { cert: ca.cert.replace(/\n.{8}/, "\n") }));
  expect(await outcome(URL)).toBe("shop");
  await gateway.applyUnchecked(policy(validation));
  expect(await outcome(URL)).toBe(503);
  expect((await gateway.backend("shop")).requests).toHaveLength(1);
  expect(said(policy(), "Accepted")).toContain("False NoValidCACertificate");
  expect(said(policy(), "ResolvedRefs")).toContain(why);
});

test("a Gateway shows its client certificate, and sends nothing without it", async () => {
  const own = gatewayOf("edge", edge().spec.listeners, { tls: { backend: { clientCertificateRef: { name: "me" } } } });
  const secret = tlsSecret("me", await ca.issue("edge"));
  await serve({ tls: { ...tls, clientCa: ca.cert } }, policy());
  await gateway.apply(own, secret);
  expect((await gateway.get(URL)).echo.tls.client).toBe("edge");
  await gateway.delete(secret);
  expect(await outcome(URL)).toBe(503);
  expect(said(own, "ResolvedRefs")).toContain('False InvalidClientCertificateRef: Secret "me" does not exist');
});

test("an XBackend reaches a hostname over mutual TLS, and answers 500 once its CA is gone", async () => {
  const { port } = await gateway.backend("far", { tls: { ...tls, clientCa: ca.cert } });
  const validation = { hostname: "shop.inner", ...trusting(inMap) };
  const far = object("XBackend", "far", {
    spec: {
      type: "ExternalHostname",
      externalHostname: { hostname: "localhost" },
      port: { number: port },
      protocol: "HTTP",
      tls: { mode: "ClientAndServer", clientCertificateRef: { name: "me" }, validation },
    },
  });
  const shop = route("shop").to(xBackendRef("far"));
  await gateway.apply(edge(), far, shop, caConfigMap("ca", ca), tlsSecret("me", await ca.issue("me")));
  expect((await gateway.get(URL)).echo).toMatchObject({ httpVersion: "2.0", tls: { sni: "shop.inner", client: "me" } });
  expect(said(far, "Accepted")).toMatch(/^True/);
  await gateway.delete(caConfigMap("ca", ca));
  expect(await outcome(URL)).toBe(500);
  expect(said(shop, "ResolvedRefs")).toContain('XBackend "default/far" is not valid: ConfigMap "ca" does not exist');
});
