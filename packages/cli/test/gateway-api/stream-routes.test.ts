import {
  backendRef,
  createAuthority,
  edge,
  eventually,
  listener,
  service,
  tcpRoute,
  tlsRoute,
  tlsSecret,
  udpRoute,
} from "@fairlead/testing";
import { distinct, gateway, repeat, said, useGateway } from "./scenario.ts";

useGateway();

let tls;
beforeAll(async () => (tls = await (await createAuthority()).issue("backend")));

const CLOSED = /closed|ECONNRESET|EPIPE|disconnected/;
const tcp = (name, options) => service(name, { protocol: "tcp", ...options });
const passthrough = (hostname) => listener("pass", "TLS", 443, { hostname, tls: { mode: "Passthrough" } });
const reached = async (url) => (await gateway.send(url)).backend;

test("a TCPRoute splits by weight and closes a broken share's connections, and the older route has the listener", async () => {
  const split = tcpRoute("z-older").to("a", "b", "gone", backendRef("c", { weight: 0 }));
  await gateway.apply(
    edge(listener("tcp", "TCP", 5432)),
    tcp("a"),
    tcp("b"),
    tcp("c"),
    split,
    tcpRoute("younger").to("c"),
  );
  const outcomes = await repeat(60, () => reached("tcp://edge:5432").catch(() => "closed"));
  expect(distinct(outcomes)).toEqual(["a", "b", "closed"]);
  expect(said(split, "ResolvedRefs")).toContain("False BackendNotFound");
});

test("a UDPRoute splits by weight, beside TCP on the same port, and follows an edit", async () => {
  const udp = ["a", "b", "c"].map((name) => service(name, { protocol: "udp" }));
  const listeners = edge(listener("udp", "UDP", 53), listener("tcp", "TCP", 53));
  await gateway.apply(
    listeners,
    udp,
    tcp("t"),
    tcpRoute("t").to("t"),
    udpRoute("dns").to(backendRef("a", { weight: 4 }), "b"),
  );
  const outcomes = [];
  while (outcomes.length < 200) outcomes.push(await reached("udp://edge:53"));
  expect(distinct(outcomes)).toEqual(["a", "b"]);
  expect(outcomes.filter((name) => name === "a").length).toBeGreaterThan(120);
  expect(await reached("tcp://edge:53")).toBe("t");
  await gateway.apply(udpRoute("dns").to("c"));
  await eventually(async () => expect(await gateway.send("udp://edge:53", "hi", { timeoutMs: 500 })).toReach("c"));
});

test("one port passes TLS through for some names and ends it for others", async () => {
  const ending = listener("end", "TLS", 443, { hostname: "end.test", secret: "end" });
  const secret = tlsSecret("end", await (await createAuthority()).issue("end.test"));
  await gateway.apply(edge(passthrough("*.test"), ending), secret, tcp("pass", { tls }), tcp("end"));
  await gateway.apply(tlsRoute("pass").to("pass"), tlsRoute("end").to("end"));
  const [passed, ended] = [await gateway.send("tls://pass.test"), await gateway.send("tls://end.test")];
  expect([passed.backend, passed.certificate.subject]).toEqual(["pass", "CN=backend"]);
  expect([ended.backend, ended.certificate.subject]).toEqual(["end", "CN=end.test"]);
  await expect(gateway.send("tls://other.test")).rejects.toThrow(CLOSED);
});

test("a TLSRoute of older CRDs may have no hostnames, and of several rules the first is served", async () => {
  const older = tlsRoute("older").hosts().to("a").rule().to("b");
  await gateway.applyUnchecked(edge(passthrough()), tcp("a", { tls }), tcp("b", { tls }), older, tlsRoute("b").to("b"));
  expect([await reached("tls://any.test"), await reached("tls://b.test")]).toEqual(["a", "b"]);
  expect(said(older, "PartiallyInvalid")).toContain("Dropped Rule 1: The first rule takes all the traffic");
});
