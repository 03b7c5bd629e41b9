import { service } from "@fairlead/testing";
import {
  annotated,
  certificate,
  classWith,
  expectCertificates,
  expectOutcomes,
  fallback,
  gateway,
  reasons,
  serving,
  tls,
  useGateway,
  withoutRules,
} from "./scenario.ts";

useGateway();
beforeEach(() =>
  gateway.apply(service("home/ours"), service("away/theirs"), certificate("home/ours"), certificate("away/theirs")),
);

const owner = (where = "shop.example.com/cart", spec = {}) => serving("home/owner", where, "ours", spec);
const guest = (where, spec) => serving("away/guest", where, "theirs", spec);
const sharing = (namespaces) => annotated({ "share-hosts-with": namespaces });
const withDefaultCertificate = [
  classWith({ defaultCertificate: { namespace: "edge", name: "default" } }),
  certificate("edge/default"),
];

test.each(["shop.example.com", "*.example.com", ""])(
  "the host %j is the oldest Ingress's, until that goes",
  async (host) => {
    await gateway.apply(owner(`${host}/`), guest(`${host}/login`, sharing("*")));
    await expectOutcomes({ "shop.example.com/login": "ours" });
    expect(gateway.problems()).toMatchObject([
      {
        object: { name: "guest" },
        reason: "HostOwnedByOtherNamespace",
        message: expect.stringMatching(/share-hosts-with: "away".*hostOwnership: Shared/),
      },
    ]);
    await gateway.delete(owner());
    await expectOutcomes({ "shop.example.com/login": "theirs" });
  },
);

test.each([
  ["its namespace", [owner(undefined, sharing("blog, away"))], "theirs"],
  ["*", [owner(undefined, sharing("*"))], "theirs"],
  ["the class", [owner(), classWith({ hostOwnership: "Shared" })], "theirs"],
  ["another namespace", [owner(undefined, sharing("blog"))], 404],
])("sharing by %s decides on a guest's paths and its catch-all", async (_, objects, expected) => {
  await gateway.apply(objects, guest("shop.example.com/login"), withoutRules("away/all", fallback("theirs")));
  await expectOutcomes({
    "shop.example.com/cart": "ours",
    "shop.example.com/login": expected,
    "shop.example.com/miss": expected,
    "other.test": "theirs",
  });
});

test("a catch-all in the controller's namespace gets every miss", async () => {
  await gateway.apply(
    owner(),
    service("fairlead-system/sorry"),
    withoutRules("fairlead-system/all", fallback("sorry")),
  );
  await expectOutcomes({ "shop.example.com/miss": "sorry" });
});

const everything = { ...fallback("theirs"), ...sharing("*") };
const tricks = [
  ["the same host", guest("shop.example.com", { ...everything, ...tls("theirs", "shop.example.com") })],
  ["a wildcard", guest("*.example.com", { ...everything, ...tls("theirs", "*.example.com") })],
  ["a wider wildcard", guest("*.com", { ...everything, ...tls("theirs", "*.com") })],
  ["no host", guest("/", { ...everything, ...tls("theirs") })],
  ["the host under tls alone", guest("own.test", { ...everything, ...tls("theirs", "shop.example.com") })],
  ["a wildcard under tls alone", guest("own.test", { ...everything, ...tls("theirs", "*.example.com") })],
  ["a default backend with tls for no host", withoutRules("away/guest", { ...fallback("theirs"), ...tls("theirs") })],
];

describe.each([
  ["with a default certificate", withDefaultCertificate, "default"],
  ["with none", [], "refused"],
])("%s", (_, objects, presented) => {
  test.each(tricks)(
    "a host gives no path, miss or certificate to another namespace's Ingress for %s",
    async (_, trick) => {
      await gateway.apply(objects, owner(), trick);
      await expectOutcomes({
        "shop.example.com/cart": "ours",
        "shop.example.com/miss": 404,
        "SHOP.example.com/miss": 404,
      });
      await expectCertificates({ "shop.example.com": presented });
    },
  );
});

test.each(tricks.slice(1))("nor does a wildcard, for %s", async (_, trick) => {
  await gateway.apply(owner("*.example.com/cart", tls("ours", "*.example.com")), trick);
  await expectOutcomes({
    "shop.example.com/cart": "ours",
    "shop.example.com/miss": 404,
    "https://shop.example.com/miss": 404,
  });
  await expectCertificates({ "shop.example.com": "ours" });
});

test("a certificate that is left out is reported", async () => {
  await gateway.apply(owner("*.example.com"), guest("own.test", tls("theirs", "shop.example.com")));
  expect(reasons()).toEqual(["guest HostOwnedByOtherNamespace"]);
});

test.each(tricks)("a host that is named under tls alone keeps its own default backend from %s", async (_, trick) => {
  await gateway.apply(
    withoutRules("away/older", fallback("theirs")),
    withoutRules("home/owner", { ...fallback("ours"), ...tls("ours", "shop.example.com") }),
    trick,
  );
  await expectOutcomes({ "shop.example.com": "ours", "https://shop.example.com": "ours" });
  await expectCertificates({ "shop.example.com": "ours" });
});

test("each tenant may hold its own copy of a wildcard certificate", async () => {
  await gateway.apply(
    owner("a.example.com", tls("ours", "*.example.com")),
    guest("b.example.com", tls("theirs", "*.example.com")),
  );
  await expectCertificates({ "a.example.com": "ours", "b.example.com": "theirs" });
  expect(reasons()).toEqual([]);
});

test("a wildcard certificate in the controller's namespace is for every tenant's hosts, and the rest", async () => {
  await gateway.apply(
    guest("own.test", tls("theirs", "*.example.com")),
    owner(),
    certificate("fairlead-system/common"),
    serving("fairlead-system/common", "status.test", "absent", tls("common", "*.example.com")),
  );
  await expectCertificates({ "shop.example.com": "common", "other.example.com": "common" });
});
