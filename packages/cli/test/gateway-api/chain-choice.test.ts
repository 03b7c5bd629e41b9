import { fromBinary } from "@bufbuild/protobuf";
import { ListenerSchema } from "@fairlead/envoy-api/envoy/config/listener/v3/listener_pb";
import { createAuthority, edge, listener, route, service, tlsSecret } from "@fairlead/testing";
import { configured } from "../proxy-settings/scenario.ts";
import { gateway, useGateway } from "./scenario.ts";

useGateway();

const HOSTNAMES = { any: undefined, wide: "*.test", narrow: "*.shop.test", exact: "www.shop.test" };

/** An HTTPS listener for each name, with a certificate that says which it is. */
async function serve(names, trustedProxies = []) {
  const ca = await createAuthority();
  await gateway.apply(
    configured({ clientAddress: { trustedProxies } }),
    edge(...names.map((name) => listener(name, "HTTPS", 443, { hostname: HOSTNAMES[name], secret: name }))),
    await Promise.all(names.map(async (name) => tlsSecret(name, await ca.issue(name)))),
    service("shop"),
    route("shop").hosts().to("shop"),
  );
}

const chosenFor = (sni) =>
  gateway.get("https://www.shop.test/", { sni }).then(
    ({ certificate }) => certificate.subjectAltName.replace("DNS:", ""),
    () => "closed",
  );

async function expectChoices(expected) {
  for (const [sni, name] of Object.entries(expected)) expect([sni, await chosenFor(sni)]).toEqual([sni, name]);
}

test.each([
  ["where no proxy is trusted", []],
  ["for a trusted proxy", ["127.0.0.0/8"]],
  ["for another peer", ["10.0.0.0/8", "2001:db8::/32"]],
])("SNI picks the narrowest hostname that covers it, %s", async (_, trustedProxies) => {
  await serve(Object.keys(HOSTNAMES), trustedProxies);
  await expectChoices({
    "www.shop.test": "exact",
    "WWW.Shop.test": "exact",
    "api.shop.test": "narrow",
    "a.www.shop.test": "narrow",
    "shop.test": "wide",
    "myshop.test": "wide",
    test: "any",
    "other.example": "any",
    "": "any",
  });
});

test("a connection that no hostname covers is closed", async () => {
  await serve(["narrow", "exact"]);
  await expectChoices({ "api.shop.test": "narrow", "shop.test": "closed", "": "closed" });
});

test("no chain has a match of its own, for which Envoy would build tries on each update", async () => {
  await serve(Object.keys(HOSTNAMES), ["10.0.0.0/8"]);
  const chains = Array.from(gateway.pipeline.resources.entries(), ([, resource]) => resource)
    .filter(({ type, name }) => type === "listener" && name.startsWith("tcp-"))
    .flatMap(({ bytes }) => fromBinary(ListenerSchema, bytes).filterChains);
  expect(chains.map(({ filterChainMatch }) => filterChainMatch)).toEqual(Array(8).fill(undefined));
});
