import { createAuthority, ingress, service, tlsSecret } from "@fairlead/testing";
import {
  certificate,
  classWith,
  expectCertificates,
  expectOutcomes,
  gateway,
  reasons,
  serving,
  tls,
  useGateway,
} from "./scenario.ts";

useGateway();
beforeEach(() => gateway.apply(service("a"), service("b"), certificate("one"), certificate("two")));

const withDefault = [
  classWith({ defaultCertificate: { namespace: "edge", name: "default" } }),
  certificate("edge/default"),
];

test("a host is served over verified TLS and plain HTTP, and a renewal shows at once", async () => {
  await gateway.apply(serving("shop", "shop.test", "a", tls("shop", "shop.test")));
  for (const authority of [await createAuthority(), await createAuthority()]) {
    await gateway.apply(tlsSecret("shop", await authority.issue("shop.test")));
    for (const http2 of [false, true]) {
      const { echo } = await gateway.get("https://shop.test/", { ca: authority.cert, http2 });
      expect(echo).toMatchObject({ host: "shop.test", headers: { "x-forwarded-proto": "https" } });
    }
  }
  await expectOutcomes({ "shop.test": "a" });
});

test("SNI picks the certificate, an exact name before a wildcard", async () => {
  await gateway.apply(
    serving("wild", "*.example.com", "a", tls("one", "*.example.com")),
    serving("shop", "shop.example.com", "b", tls("two", "shop.example.com")),
    serving("blog", "blog.example.com", "b"),
  );
  await expectCertificates({
    "any.example.com": "one",
    "shop.example.com": "two",
    "SHOP.example.com": "two",
    "blog.example.com": "one",
    "other.test": "refused",
  });
  await expectOutcomes({
    "https://any.example.com": "a",
    "https://shop.example.com": "b",
    "https://blog.example.com": "b",
  });
});

test("an entry with no hosts is for all that the rules name", async () => {
  await gateway.apply(
    ingress(
      "both",
      [
        { host: "a.test", service: "a" },
        { host: "b.test", service: "b" },
      ],
      tls("one"),
    ),
  );
  await expectCertificates({ "a.test": "one", "b.test": "one", "c.test": "refused" });
});

test("rules with no host serve the hosts under their own tls", async () => {
  await gateway.apply(serving("any", "/", "a", tls("one", "shop.test")));
  await expectOutcomes({ "https://shop.test": "a", "shop.test": "a" });
});

test("a missing Secret leaves HTTP working for the solver, and is served once it is there", async () => {
  const challenge = "shop.test/.well-known/acme-challenge/token";
  await gateway.apply(serving("shop", "shop.test", "a", tls("issued", "shop.test")), serving("solver", challenge, "b"));
  await expectOutcomes({ "shop.test": "a", [challenge]: "b" });
  await expectCertificates({ "shop.test": "refused" });
  expect(reasons()).toEqual(["shop InvalidCertificateRef"]);
  await gateway.apply(certificate("issued"));
  await expectCertificates({ "shop.test": "issued" });
});

test("the default certificate stands in for no secretName, a missing Secret, and an unknown name", async () => {
  await gateway.apply(
    withDefault,
    serving("unnamed", "unnamed.test", "a", tls(undefined, "unnamed.test")),
    serving("missing", "missing.test", "b", tls("absent", "missing.test")),
    serving("own", "own.test", "a", tls("one", "own.test")),
  );
  await expectCertificates({
    "unnamed.test": "default",
    "missing.test": "default",
    "other.test": "default",
    "own.test": "one",
  });
  await expectOutcomes({ "https://unnamed.test": "a", "https://missing.test": "b", "https://other.test": 404 });
  expect(await gateway.get("https://own.test/", { sni: "" })).toReach("a");
});

test("of a host's certificates the oldest Ingress's wins, unless it is missing", async () => {
  const naming = (secret) => serving(secret, `shop.test/${secret}`, "a", tls(secret, "shop.test"));
  await gateway.apply(withDefault, ["absent", "two", "one"].map(naming));
  await expectCertificates({ "shop.test": "two" });
});

test("a request for another host on a host's own connection is misdirected", async () => {
  await gateway.apply(serving("a", "a.test", "a", tls("one")), serving("b", "b.test", "b", tls("two")));
  expect(await gateway.get("https://b.test/", { sni: "a.test" })).toHaveStatus(421);
});
