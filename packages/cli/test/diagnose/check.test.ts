import {
  createAuthority,
  edge,
  gatewayOf,
  ingress,
  listener,
  route,
  serviceOf,
  startFairlead,
  tlsSecret,
} from "@fairlead/testing";
import { check, running, yamlOf } from "./commands.ts";

const web = serviceOf("web", []);
const DAY_MS = 86_400_000;

test("sound files pass, with no endpoints and with two Gateways on one port", async () => {
  const objects = [edge(), gatewayOf("second", [listener("http", "HTTP", 80)]), route("shop").to("web"), web];
  expect(await check(objects, { strict: true })).toEqual({ exit: 0, text: "No problems found." });
});

test.each([
  ["3-wrong-hostname", /3-wrong-hostname.yaml:8: error: HTTPRoute storefront\/kiosk: The route's hostnames/],
  ["4-misspelt-service", /yaml:15: error: .*"kiosk-apii" does not exist.*\n +Did you mean Service "kiosk-api"\?/],
  [
    "6-namespace-not-allowed",
    /yaml:8: error: .*\n +kubectl label --overwrite namespace backoffice example.com\/public=true/,
  ],
])("the walk-through's %s is an error at its line", async (step, message) => {
  const filename = ["1-gateway", "2-apps", step].map((name) => `examples/walkthrough/${name}.yaml`);
  expect(await check(undefined, { filename })).toEqual({ exit: 1, text: expect.stringMatching(message) });
});

test("input with no object is a warning", async () => {
  expect(await check("# nothing\n", { strict: true })).toEqual({
    exit: 1,
    text: expect.stringContaining("hold no object"),
  });
});

test("a schema error and a file that does not parse are errors at their lines", async () => {
  expect(await check([route("shop").hosts("Shop_test")])).toEqual({
    exit: 1,
    text: expect.stringMatching(/^app.yaml:\d+: error: HTTPRoute default\/shop: spec.hostnames\[0\]/),
  });
  expect((await check("a: b\n c: [")).text).toMatch(/^app.yaml:2: error: not valid YAML/);
});

test.each([
  [
    "a parent that is not in the files",
    [route("shop").to("web")],
    /Gateway default\/edge is not in the files.*\n.*--with-cluster/,
  ],
  [
    "a class that is not in the files",
    [gatewayOf("edge", [listener("http", "HTTP", 80)], { gatewayClassName: "inner" })],
    /GatewayClass inner is not in/,
  ],
  [
    "a conflict",
    [edge(), route("shop").to("web"), route("twin").hosts("shop.test").to("web")],
    /twin: Its rule .* never matches/,
  ],
  [
    "a path that no request keeps",
    [ingress("shop", [{ path: "/a;b", service: "web" }])],
    /never matches, since a request for "\/a;b" is matched as "\/a"/,
  ],
  [
    "a header that is dropped",
    [
      edge(),
      route("shop")
        .match({ headers: [{ name: "x_a", value: "1" }] })
        .to("web"),
    ],
    /never matches, since headers with an underscore/,
  ],
  [
    "a host that another listener owns",
    [
      edge(listener("any", "HTTP", 80), listener("own", "HTTP", 80, { hostname: "shop.test" })),
      route("shop").on("edge#any").to("web"),
    ],
    /never match on port 80, since that host belongs to listener "own" of Gateway "default\/edge"/,
  ],
  [
    "an unknown annotation",
    [ingress("shop", [{ service: "web" }], { annotations: { "fairlead.dev/nonsense": "1" } })],
    /fairlead.dev\/nonsense/,
  ],
  [
    "in files for `fairlead run`, a Service with no endpoint",
    [edge(), route("shop").to("web"), serviceOf("other", [{ address: "127.0.0.1", port: 1 }])],
    /Service default\/web: It has no ready endpoint/,
  ],
])("%s is a warning, which fails only --strict", async (_, objects, message) => {
  const { exit, text } = await check([objects, web]);
  expect(text).toMatch(message);
  expect(text).toMatch(/^app.yaml:\d+: warning[^]*0 errors, 1 warning\.$/);
  expect([exit, (await check([objects, web], { strict: true })).exit]).toEqual([0, 1]);
});

test("certificates that have expired, soon will, or do not cover their host are found", async () => {
  const authority = await createAuthority();
  const withCertificate = async (names, days) =>
    check([
      edge(listener("https", "HTTPS", 443, { secret: "tls" })),
      route("shop").to("web"),
      running("web"),
      tlsSecret("tls", await authority.issue(names, { notAfter: new Date(Date.now() + days * DAY_MS) })),
    ]);
  expect(await withCertificate("*.test", 90)).toEqual({ exit: 0, text: "No problems found." });
  expect(await withCertificate("shop.test", -1)).toEqual({ exit: 1, text: expect.stringContaining("expired on") });
  expect(await withCertificate("shop.test", 5)).toEqual({
    exit: 0,
    text: expect.stringContaining("expires in 5 days"),
  });
  expect((await withCertificate("blog.test", 90)).text).toMatch(
    /HTTPRoute default\/shop: .* does not cover shop.test.* for blog.test/,
  );
});

test("findings come as JSON, and as GitHub annotations", async () => {
  const objects = [edge(), route("shop").to("wed"), web];
  const { findings, errors } = JSON.parse((await check(objects, { output: "json" })).text);
  expect(errors).toBe(1);
  expect(findings).toMatchObject([
    { severity: "error", reason: "BackendNotFound", object: { name: "shop" }, location: { file: "app.yaml" } },
  ]);
  expect((await check(objects, { output: "github" })).text).toMatch(
    /^::error file=app.yaml,line=\d+,title=HTTPRoute default\/shop::Service "wed" .*%0ADid you mean Service "web"\?\n/,
  );
});

test("a BOM, CRLF, comments and empty documents change nothing but line numbers", async () => {
  const clean = yamlOf([edge(), route("shop").to("wed"), web]);
  const untidy = `\uFEFF# Source: chart\n---\n---\n${clean}---\n# nothing\n`.replaceAll("\n", "\r\n");
  const { exit, text } = await check(clean);
  expect(await check(untidy)).toEqual({
    exit,
    text: text.replace(/(?<=yaml:)\d+/, (line) => String(Number(line) + 3)),
  });
});

test("the command reads a chart's output on standard input, and passes over other kinds", async () => {
  const deployment = { apiVersion: "apps/v1", kind: "Deployment", metadata: { name: "web" } };
  const command = startFairlead(["check", "-f", "-", "-n", "apps"], {
    stdin: yamlOf([deployment, edge(), route("shop").on("edge").to("web")]),
  });
  expect(await command.exitCode).toBe(1);
  expect(command.output()).toMatch(/^\(stdin\):\d+: error: HTTPRoute apps\/shop: .*\n1 error, 0 warnings.\n$/);
});

test("a path without -f is a wrong call", async () => {
  const command = startFairlead(["check", "examples/quickstart"]);
  expect(await command.exitCode).toBe(2);
  expect(command.output()).toContain("put -f before each");
});

test("Ingresses that lose their port to a Gateway are told the flag", async () => {
  const { text } = await check(undefined, { filename: ["examples/quickstart", "examples/ingress"] });
  expect(text).toMatch(/cannot have port 8080 .* Give Ingresses another with --http-port/);
});
