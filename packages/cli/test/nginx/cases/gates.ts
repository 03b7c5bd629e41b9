import { createAuthority } from "@fairlead/testing";
import { authority, certificate, classWith, gateway, mutualTls, outcome, redirect, site } from "../scenario.ts";

const withDefaultCertificate = () => [
  certificate("any"),
  ...classWith({ defaultCertificate: { namespace: "default", name: "any" } }),
  site({}, { id: "other", host: "other.test", service: "b" }),
];

export const GATES = [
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
      const stranger = await (await createAuthority()).issue("ann");
      for (const url of ["https://shop.test/", "https://shop.test/neighbour"])
        for (const options of [{}, { clientCertificate: stranger }])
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
