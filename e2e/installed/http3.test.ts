import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { createAuthority } from "@fairlead/testing";
import { eventually } from "../support/cluster.ts";
import { backend, flavour, route } from "../support/objects.ts";
import { gatewayAddress, proxyOf, Sandbox } from "../support/sandbox.ts";
import { tlsGateway, tlsSecret } from "../support/tls.ts";

const sandbox = new Sandbox("http3");

/** By ngtcp2's client, which prints what it receives. */
async function overHttp3(address, url) {
  const flags = ["--exit-on-all-streams-close", "--no-quic-dump", "--timeout=3s", "--handshake-timeout=3s"];
  const { stderr } = await promisify(execFile)("gtlsclient", [
    ...flags,

    address,
    "443",
    url,
  ]);
  return stderr;
}

test("HTTP/3 is served through the Service's UDP port, and advertised", async () => {
  const name = sandbox.unique("class");
  const certificate = await (await createAuthority()).issue("app.test");
  await sandbox.apply(...flavour(name, { http3: { enabled: true } }), tlsSecret("app", certificate));
  const edge = tlsGateway("edge", name, ["app"]);
  // This client sends `localhost` as the SNI whenever it dials an IP address.
  delete edge.spec.listeners[1].hostname;
  await sandbox.apply(edge, ...backend("app"), route("app", ["edge"], "app"));
  const address = await gatewayAddress(sandbox, "edge");
  const [{ spec }] = await sandbox.list("service", proxyOf("edge"));
  expect(spec.ports.map(({ name }) => name)).toEqual(["tcp-80", "tcp-443", "udp-443"]);

  await eventually(async () => {
    const answer = await overHttp3(address, "https://app.test/");
    expect(answer).toContain("[:status: 200]");
    expect(answer).toContain('[alt-svc: h3=":443"; ma=86400]');
  });
});
