import {
  backendRef,
  createAuthority,
  edge,
  exact,
  gatewayOf,
  grpcRoute,
  ingress,
  listener,
  object,
  prefix,
  route,
  serviceOf,
  startFairlead,
  tcpRoute,
  tlsRoute,
  tlsSecret,
  udpRoute,
} from "@fairlead/testing";
import { parse } from "yaml";
import { explain, running } from "./commands.ts";

const shop = [route("shop").to("web"), running("web")];
const secureEdge = edge(listener("https", "HTTPS", 443, { secret: "tls" }));
const issue = async (names, options?) => (await createAuthority()).issue(names, options);

test("a sound request passes every step, with files and lines", async () => {
  const certificate = await issue("shop.test", { notAfter: new Date("2099-05-01") });
  const { exit, text } = await explain("https://shop.test/cart", [secureEdge, shop, tlsSecret("tls", certificate)]);
  expect(text.replace(/app\.yaml:\d+/g, "FILE:LINE")).toBe(`GET https://shop.test/cart

✓ class        GatewayClass fairlead is accepted by fairlead.dev/gateway-controller.
✓ gateway      Gateway default/edge is accepted. Files do not say whether it is programmed, or at what address. (FILE:LINE)
✓ listener     Listener "https" (HTTPS, port 443) takes every host that no other on the port names. (FILE:LINE)
✓ route        HTTPRoute default/shop is attached to it. (FILE:LINE)
✓ rule         HTTPRoute default/shop spec.rules[0] matches: prefix /. (FILE:LINE)
✓ backend      Service default/web port 80 has 1 ready endpoint: 10.0.0.7:3000. (FILE:LINE)
✓ certificate  Secret default/tls is presented, for shop.test, valid until 2099-05-01. (FILE:LINE)

Outcome        Forwarded to Service default/web port 80.`);
  expect(exit).toBe(0);
});

const withClass = (gatewayClassName) => gatewayOf("edge", [listener("http", "HTTP", 80)], { gatewayClassName });
const parametersRef = { group: "fairlead.dev", kind: "ProxyConfig", name: "gone" };

test.each([
  [
    "a class of another controller",
    [object("GatewayClass", "other", { spec: { controllerName: "example.com/other" } }), withClass("other"), shop],
    [/✗ class +GatewayClass other belongs to the controller example.com\/other/, /--controller-name/],
  ],
  [
    "a misspelt class",
    [withClass("fairleed"), shop],
    [/✗ class +GatewayClass fairleed is not in the files/, /Did you mean GatewayClass "fairlead"\?/],
  ],
  [
    "an Ingress of another class",
    [ingress("shop", [{ host: "shop.test", service: "web" }], { ingressClassName: "nginx" })],
    [/✗ class +IngressClass nginx/],
  ],
  [
    "a Gateway with invalid parameters",
    [gatewayOf("edge", [listener("http", "HTTP", 80)], { infrastructure: { parametersRef } }), shop],
    [/✓ class/, /✗ gateway +ProxyConfig "gone" does not exist/, /Outcome +No proxy/],
  ],
  [
    "a misspelt Gateway",
    [edge(), route("shop").on("edgy").to("web")],
    [/✗ gateway +Gateway default\/edgy is not in the files/, /Did you mean Gateway "edge"/],
  ],
  [
    "no listener on the port",
    [edge(listener("alt", "HTTP", 8080)), shop],
    [
      /✗ listener +Gateway default\/edge has no HTTP listener on port 80/,
      /Did you mean http:\/\/shop.test:8080\?/,
      /connection is refused/,
    ],
  ],
  [
    "a route on another listener than the host's",
    [
      edge(listener("any", "HTTP", 80), listener("own", "HTTP", 80, { hostname: "shop.test" })),
      route("shop").on("edge#any").to("web"),
    ],
    [
      /✓ listener +Listener "own" .* names the host exactly/,
      /✗ route +HTTPRoute default\/shop is attached only to "any"/,
      /Outcome +404/,
    ],
  ],
  [
    "no route at all",
    [edge()],
    [/✗ route +No route or Ingress for shop.test/, /parentRefs name Gateway default\/edge/],
  ],
  [
    "no rule that matches",
    [
      edge(),
      route("shop")
        .match({ ...prefix("/"), method: "POST" })
        .to("web"),
    ],
    [/✗ rule +No rule matches GET \//, /Near miss: .*: the method must be POST/, /Outcome +404/],
  ],
  [
    "a wrong port",
    [edge(), route("shop").to(backendRef("web", { port: 81 })), running("web")],
    [/✗ backend +Service "default\/web" has no port 81\/TCP. Its ports: "80\/TCP"/, /Outcome +500/],
  ],
  [
    "no ready endpoint",
    [edge(), route("shop").to("web"), running("web", { ready: false })],
    [/✗ backend +Service default\/web port 80 has no ready endpoint: of its 1, none is ready/, /Outcome +503/],
  ],
  [
    "a split with a broken half",
    [edge(), route("shop").to("web", "gone"), running("web")],
    [/Outcome +Forwarded: 50% to Service default\/web port 80, 50% gets 500/],
  ],
])("%s is the broken link", async (_, objects, expected) => {
  const { exit, text } = await explain("http://shop.test/", objects);
  for (const pattern of expected) expect(text).toMatch(pattern);
  expect(exit).toBe(1);
});

test("the ReferenceGrant that it prints mends the route", async () => {
  const objects = [edge(), route("shop").to("apps/web"), running("apps/web")];
  const { text } = await explain("shop.test", objects);
  expect(text).toMatch(/✗ backend .* no ReferenceGrant/);
  const grant = parse(text.slice(text.indexOf("apiVersion")).replace(/^ {15}/gm, ""));
  expect((await explain("shop.test", [...objects, grant])).exit).toBe(0);
});

test("rules that lost and near misses are listed, each with its reason", async () => {
  const rules = route("shop")
    .match("/")
    .to("web")
    .rule()
    .match("/cart")
    .to("web")
    .rule()
    .match({ ...prefix("/cart"), headers: [{ name: "X-Canary", value: "yes" }] })
    .to("web")
    .rule()
    .match(exact("/cart"))
    .to("web")
    .rule()
    .match({ ...prefix("/else"), method: "PUT" })
    .to("web");
  const objects = [edge(), rules, route("twin").hosts("shop.test").match("/cart").to("web"), running("web")];
  const { text } = await explain("http://SHOP.test//x/../cart/1", objects);
  expect(text).toContain("shop spec.rules[1] matches: prefix /cart.");
  expect(text).toContain("The path is normalised to /cart/1");
  expect(text).toContain("Lost: HTTPRoute default/shop spec.rules[0] (prefix /): the longer path wins.");
  expect(text).toMatch(/Lost: HTTPRoute default\/twin .*: of equal rules the older/);
  expect(text).toMatch(/Near miss: .*rules\[2\].*: the header x-canary must be yes/);
  expect(text).toMatch(/Near miss: .*rules\[3\].*: the path must be \/cart\./);
  expect(text).not.toContain("/else");
  expect((await explain("shop.test/cart/1", objects, { header: ["x-canary: yes"] })).text).toContain(
    "rules[2] matches",
  );
});

test("a certificate that is missing, expired or for another host is named", async () => {
  const missing = await explain("https://shop.test", [secureEdge, shop]);
  expect(missing.text).toMatch(/✗ certificate +Secret "tls" does not exist/);
  expect(missing.exit).toBe(1);
  const old = tlsSecret("tls", await issue("blog.test", { notAfter: new Date("2021-02-03") }));
  const { text } = await explain("https://shop.test", [secureEdge, shop, old]);
  expect(text).toMatch(/! certificate .*\n.*does not cover shop.test.*\n.*expired on 2021-02-03/);
  const bare = await explain("https://shop.test", [ingress("shop", [{ host: "shop.test", service: "web" }])]);
  expect(bare.text).toMatch(/✗ certificate +There is no certificate for shop.test[^]*spec.tls/);
});

test("filters are listed with their origin, and no credential is printed", async () => {
  const set = [
    { name: "Authorization", value: "Bearer s3cret" },
    { name: "x-team", value: "blue" },
  ];
  const guarded = route("shop")
    .match({ headers: [{ name: "x-api-key", value: "s3cret" }] })
    .filter({ type: "RequestHeaderModifier", requestHeaderModifier: { set } })
    .to("web");
  const ask = (output) =>
    explain("http://me:s3cret@shop.test/?token=s3cret", [edge(), guarded, running("web")], {
      header: ["X-Api-Key: s3cret"],
      output,
    });
  const { text } = await ask("text");
  expect(text).toMatch(/Applies +requestHeaders .*"blue".*\n +from HTTPRoute default\/shop spec.rules\[0\]/);
  expect(text + (await ask("json")).text).not.toContain("s3cret");
});

test("a redirect counts as reached", async () => {
  const moved = route("shop").filter({
    type: "RequestRedirect",
    requestRedirect: { scheme: "https", statusCode: 301 },
  });
  const { exit, text } = await explain("shop.test/a?b=c", [edge(), moved], { output: "json" });
  expect(JSON.parse(text).journeys[0].outcome).toMatchObject({ status: 301, location: "https://shop.test/a?b=c" });
  expect(exit).toBe(0);
});

test("gRPC, TLS, TCP and UDP are explained", async () => {
  const objects = [
    edge(
      listener("http", "HTTP", 80),
      listener("tls", "TLS", 443, { tls: { mode: "Passthrough" } }),
      listener("tcp", "TCP", 53),
      listener("udp", "UDP", 53),
    ),
    grpcRoute("api")
      .match({ method: { service: "shop.Cart" } })
      .to("web"),
    tlsRoute("db").to("web"),
    tcpRoute("dns").to("web"),
    udpRoute("dns").to("resolver"),
    running("web"),
    serviceOf("resolver", [{ address: "10.0.0.8", port: 53, protocol: "udp" }]),
  ];
  const reached = {
    "grpc://api.test/shop.Cart/Add": "GRPCRoute",
    "tls://db.test": "TLSRoute",
    "https://db.test/x": "TLSRoute",
    "tcp://any.test:53": "TCPRoute",
    "udp://any.test:53": "UDPRoute",
  };
  for (const [url, kind] of Object.entries(reached))
    expect(await explain(url, objects)).toEqual({ exit: 0, text: expect.stringMatching(`✓ rule +${kind}`) });
  expect((await explain("api.test/shop.Cart/Add", objects)).text).toContain(
    "content-type must start with application/grpc",
  );
  expect(await explain("tls://other.test", objects)).toEqual({
    exit: 1,
    text: expect.stringContaining("refused or closed"),
  });
});

describe("files", () => {
  const site = ingress("site", [{ host: "site.test", service: "web" }]);

  test("are meant for a cluster: Gateways share a port, Ingresses are on 80, and endpoints are not known", async () => {
    const gateways = ["edge", "second", "unrelated"].map((name) => gatewayOf(name, [listener("http", "HTTP", 80)]));
    const objects = [gateways, route("shop").on("edge", "second").to("web"), site, serviceOf("web", [])];
    const { exit, text } = await explain("shop.test", objects);
    expect(text.match(/^Through .*/gm)).toEqual(["Through Gateway default/edge:", "Through Gateway default/second:"]);
    expect(text).toMatch(/\? backend .* not known, since the files hold no EndpointSlice/);
    expect(exit).toBe(0);
    expect((await explain("site.test", objects)).exit).toBe(0);
  });

  test("with a backend on loopback are read as by `fairlead run`", async () => {
    const objects = [site, serviceOf("web", [{ address: "127.0.0.1", port: 3000 }])];
    expect(await explain("site.test:8080", objects)).toEqual({
      exit: 0,
      text: expect.stringContaining("127.0.0.1:3000"),
    });
    expect(await explain("site.test", objects)).toEqual({
      exit: 1,
      text: expect.stringContaining("http://site.test:8080?"),
    });
    expect((await explain("localhost:8080/cart", undefined, { filename: ["examples/quickstart"] })).exit).toBe(0);
  });
});

describe("the walk-through", () => {
  const at = (step, url) =>
    explain(url, undefined, {
      filename: ["1-gateway", "2-apps", step].map((name) => `examples/walkthrough/${name}.yaml`),
    });

  test.each([
    [
      "3-wrong-hostname",
      "kiosk.shop.test",
      1,
      [
        /✗ route .*"kiosk.shops.test".* outside .*"\*.shop.test".*3-wrong-hostname.yaml:8/,
        /Did you mean the hostname "kiosk.shop.test"/,
        /Outcome +404/,
      ],
    ],
    [
      "3-wrong-hostname",
      "kiosk.shops.test",
      1,
      [/✗ listener .* no HTTP listener on port 80 for kiosk.shops.test/, /✗ route .* outside/, /Outcome +404/],
    ],
    [
      "4-misspelt-service",
      "kiosk.shop.test",
      1,
      [/✗ backend +Service "kiosk-apii" does not exist.*yaml:15/, /Did you mean Service "kiosk-api"\?/, /Outcome +500/],
    ],
    ["5-kiosk-mended", "kiosk.shop.test", 0, [/Forwarded to Service storefront\/kiosk-api port 80/]],
    [
      "6-namespace-not-allowed",
      "reports.shop.test",
      1,
      [
        /✗ route .* which "backoffice" lacks/,
        /kubectl label --overwrite namespace backoffice example.com\/public=true/,
        /Outcome +404/,
      ],
    ],
    ["7-reports-mended", "reports.corp.test:8080", 0, [/Forwarded to Service backoffice\/reports/]],
    ["7-reports-mended", "reports.corp.test", 1, [/Did you mean http:\/\/reports.corp.test:8080\?/, /Outcome +404/]],
  ])("%s, asked for %s", async (step, url, code, expected) => {
    const { exit, text } = await at(step, url);
    for (const pattern of expected) expect(text).toMatch(pattern);
    expect(exit).toBe(code);
  });
});

test.each([
  ["ftp://shop.test", {}, "the scheme must be one of"],
  ["tcp://shop.test", {}, "give a port"],
  ["http://", {}, "not a URL"],
  ["shop.test", { header: ["s3cret"] }, 'header 1 is not of the form "Name: value"'],
  ["shop.test", { filename: ["nowhere.yaml"] }, "nowhere.yaml: no such file"],
])("a wrong call for %s is refused", (url, options, message) =>
  expect(explain(url, [edge()], options)).rejects.toThrow(message),
);

test("the URL offered for another port keeps the path", async () => {
  const { text } = await explain("shop.test/cart", [edge(listener("alt", "HTTP", 8080)), shop]);
  expect(text).toContain("Did you mean http://shop.test:8080/cart?");
});

test("the command takes curl's flags, and exits with its verdict", async () => {
  const found = startFairlead([
    "explain",
    "localhost:8080/cart",
    "-X",
    "POST",
    "-H",
    "A: b",
    "-f",
    "examples/quickstart",
  ]);
  const unreadable = startFairlead(["explain", "shop.test", "-f", "-"], { stdin: "a: [" });
  expect([await found.exitCode, await unreadable.exitCode]).toEqual([0, 2]);
  expect(found.output()).toContain("POST http://localhost:8080/cart");
  expect(unreadable.output()).toContain("not valid YAML");
});
