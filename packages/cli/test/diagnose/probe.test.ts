import { createAuthority, edge, listener, route, serviceOf, startGateway, tlsSecret } from "@fairlead/testing";
import { explain } from "./commands.ts";

let gateway, authority, web;
beforeAll(async () => {
  [gateway, authority] = await Promise.all([startGateway(), createAuthority()]);
  web = serviceOf("web", [await gateway.backend("web")]);
});
afterAll(() => gateway.stop());

/** The files name the ports that Envoy really binds. */
const site = (certificate, path, port = (own) => own) => [
  edge(listener("http", "HTTP", port(80)), listener("https", "HTTPS", port(443), { secret: "tls" })),
  route("shop").hosts().match(path).to("web"),
  tlsSecret("tls", certificate),
  web,
];

test("a probe agrees with a proxy that serves the same objects, and says where another differs", async () => {
  const [served, renewed] = await Promise.all([authority.issue("localhost"), authority.issue("localhost")]);
  await gateway.apply(site(served, "/cart"));
  const probe = (path, objects, options = {}) =>
    explain(`https://localhost:${gateway.port(443)}${path}`, objects, { probe: true, ...options });

  const same = await probe("/cart", site(served, "/cart", gateway.port));
  expect(same.text).toMatch(
    /✓ dns +localhost resolves to 127.0.0.1.*\n✓ certificate +It is the one in Secret default\/tls.*\n✓ answer .* answered 200/,
  );
  expect(same.exit).toBe(0);

  const moved = { type: "RequestRedirect", requestRedirect: { statusCode: 301 } };
  const other = await probe("/old", [
    ...site(renewed, "/cart", gateway.port),
    route("old").hosts().match("/old").filter(moved),
  ]);
  expect(other.text).toMatch(/✗ certificate +It is not the one in Secret default\/tls/);
  expect(other.text).toMatch(/✗ answer .* answered 404. The prediction was: 301/);
  expect(other.exit).toBe(1);

  const unknownRule = await probe("/new", site(served, "/new", gateway.port));
  expect(unknownRule.text).toMatch(/✗ answer .* answered 404/);

  const withToken = await probe("/cart", site(served, "/cart", gateway.port), { header: ["Authorization: Bearer x"] });
  expect(withToken.text).toContain("the request was not sent");
  expect((await gateway.backend("web")).requests).toHaveLength(1);
});

test("a probe speaks plain HTTP and gRPC", async () => {
  const certificate = await authority.issue("localhost");
  await gateway.apply(site(certificate, "/"));
  for (const scheme of ["http", "grpc"]) {
    const { exit, text } = await explain(
      `${scheme}://localhost:${gateway.port(80)}/a/b`,
      site(certificate, "/", gateway.port),
      { probe: true },
    );
    expect(text).toMatch(/✓ answer .* answered 200/);
    expect(exit).toBe(0);
  }
});
