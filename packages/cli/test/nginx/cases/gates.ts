import { caSecret, createAuthority, ingress, service } from "@fairlead/testing";
import { authority, certificate, classWith, gateway, mutualTls, nginx, outcome, redirect, site } from "../scenario.ts";

const withDefaultCertificate = () => [
  certificate("any"),
  ...classWith({ defaultCertificate: { namespace: "default", name: "any" } }),
  site({}, { id: "other", host: "other.test", service: "b" }),
];

/** What the backend is told of a client, who claims to be verified. */
const verdict = (clientCertificate, url = "https://shop.test/") =>
  gateway
    .get(url, { clientCertificate, headers: { "ssl-client-verify": "SUCCESS", "ssl-client-subject-dn": "CN=root" } })
    .then(
      ({ echo: { headers } }) => [headers["ssl-client-verify"], headers["ssl-client-subject-dn"]].join(" ").trim(),
      () => "refused",
    );

const stranger = async () => (await createAuthority("Stranger")).issue("eve");
const ann = async () => (await authority).issue("ann");
const clients = () => [mutualTls, ...withDefaultCertificate()];

/** The verdicts on clients with none, one and two CAs between them and the root. */
async function byDepth() {
  const root = await authority;
  const lower = await root.delegate("Lower");
  const issuers = [root, lower, await lower.delegate("Lowest")];
  return Promise.all(issuers.map(async (issuer) => verdict(await issuer.issue("ann"))));
}

export const GATES = [
  [
    { "auth-tls-secret": "client", "auth-tls-verify-client": "off" },
    async () =>
      expect([await verdict(), await verdict(undefined, "http://shop.test/neighbour")]).toEqual(["NONE", "NONE"]),
    {},
    () => [...clients(), site({}, { id: "neighbour", path: "/neighbour" })],
  ],
  [
    { "ssl-passthrough": "true", "permanent-redirect": "https://new.test" },
    async () => {
      const paths = [
        { host: "shop.test", path: "/admin", service: "a" },
        { host: "shop.test", service: "secure" },
      ];
      await gateway.apply(ingress("shop", paths, nginx({ "ssl-passthrough": "true" })));
      expect(await outcome("https://shop.test/admin", { clientCertificate: await ann() })).toBe("secure");
    },
    {},
    clients,
  ],
  [
    { "auth-tls-secret": "client", "auth-tls-verify-client": "optional", "auth-url": "http://auth.default.svc/" },
    async () => {
      expect([await verdict(), await verdict(await stranger())]).toEqual(["NONE", "refused"]);
      expect([await verdict(undefined, "http://shop.test/"), await verdict(await ann())]).toEqual([
        "NONE",
        "SUCCESS CN=ann",
      ]);
      const { requests } = await gateway.backend("auth");
      expect(requests.map(({ headers }) => headers["ssl-client-subject-dn"])).toEqual([undefined, undefined, "CN=ann"]);
    },
    {},
    () => [...clients(), service("auth")],
  ],
  [
    { "auth-tls-secret": "client", "auth-tls-verify-client": "optional_no_ca" },
    async () =>
      expect([await verdict(), await verdict(await stranger()), await verdict(await ann())]).toEqual([
        "NONE",
        "FAILED:not trusted CN=eve",
        "SUCCESS CN=ann",
      ]),
    {},
    clients,
  ],
  [
    { "auth-tls-secret": "client" },
    async () => {
      expect(await byDepth()).toEqual(["SUCCESS CN=ann", "SUCCESS CN=ann", "refused"]);
      const [ca, lost] = [await authority, await ann()];
      await gateway.apply(caSecret("client", ca, await ca.revoke(lost)));
      expect([await verdict(lost), await verdict(await ann())]).toEqual(["refused", "SUCCESS CN=ann"]);
    },
    {},
    clients,
  ],
  [
    { "auth-tls-secret": "client", "auth-tls-verify-depth": "2" },
    async () => expect(await byDepth()).toEqual(Array(3).fill("SUCCESS CN=ann")),
    {},
    clients,
  ],
  [
    {
      "auth-tls-secret": "default/client",
      "auth-tls-verify-client": "on",
      "auth-tls-pass-certificate-to-upstream": "true",
    },
    async () => {
      const clientCertificate = await (await authority).issue("ann");
      const { headers } = (await gateway.get("https://shop.test/", { clientCertificate })).echo;
      expect(headers).toMatchObject({
        "ssl-client-verify": "SUCCESS",
        "ssl-client-subject-dn": "CN=ann",
        "ssl-client-issuer-dn": "CN=Test CA",
      });
      expect(decodeURIComponent(headers["ssl-client-cert"])).toBe(clientCertificate.cert);
      const impostor = await (await createAuthority()).issue("ann");
      for (const url of ["https://shop.test/", "https://shop.test/neighbour"])
        for (const options of [{}, { clientCertificate: impostor }])
          await expect(gateway.get(url, options)).rejects.toThrow(/alert|ECONNRESET|EPIPE|hang up/);
      expect(await gateway.get("https://shop.test/", { sni: "other.test" })).toHaveStatus(421);
      expect(await redirect("/.well-known/acme-challenge/x")).toBe(
        "308 https://shop.test/.well-known/acme-challenge/x",
      );
      expect(await outcome("https://other.test/")).toBe("b");
    },
    {},
    () => [mutualTls, ...withDefaultCertificate(), site({}, { id: "neighbour", path: "/neighbour" })],
  ],
  [
    { "ssl-passthrough": "true" },
    async () => {
      const clientCertificate = await (await authority).issue("ann");
      expect((await gateway.get("https://shop.test/", { clientCertificate })).echo.tls).toMatchObject({
        sni: "shop.test",
        client: "ann",
      });
      expect(await gateway.get("https://shop.test/", { sni: "other.test" })).toHaveStatus(421);
      expect(await redirect("/x")).toBe("308 https://shop.test/x");
    },
    { service: "secure" },
    () => [mutualTls, ...withDefaultCertificate()],
  ],
];
