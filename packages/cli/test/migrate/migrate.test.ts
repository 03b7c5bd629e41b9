import { DEFAULT_CONTROLLER_NAME } from "@fairlead/api";
import {
  caSecret,
  createAuthority,
  gatewayOf,
  ingress,
  listener,
  object,
  serviceOf,
  startFairlead,
  tlsSecret,
} from "@fairlead/testing";
import { check, yamlOf } from "../diagnose/commands.ts";
import { policy } from "../policies/policy.ts";
import { migrate } from "./commands.ts";

const nginx = (annotations) =>
  Object.fromEntries(
    Object.entries(annotations).map(([name, value]) => [`nginx.ingress.kubernetes.io/${name}`, value]),
  );
const ofKind = ({ objects }, wanted) => objects.filter(({ kind }) => kind === wanted);
const titles = ({ objects }) => objects.map(({ kind, metadata }) => `${kind} ${metadata.namespace}/${metadata.name}`);
let certificate;
beforeAll(async () => (certificate = await (await createAuthority()).issue("*.test.example")));

/** An Ingress for `NAME.test.example` with a certificate, and all that it refers to. */
function app(id, { host = `${id.split("/")[1]}.test.example`, paths = ["/"], ...spec } = {}) {
  const name = id.split("/")[1];
  const rules = paths.map((path) => ({ host, path, service: name }));
  const tls = [{ hosts: [host], secretName: name }];
  return [
    ingress(id, rules, { ingressClassName: "nginx", tls, ...spec }),
    ...serviceOf(id, []),
    tlsSecret(id, certificate),
  ];
}

async function expectSound({ objects }, input) {
  const rest = input.flat().filter(({ kind }) => kind !== "Ingress");
  expect(await check([objects, rest], { strict: true })).toMatchObject({ exit: 0, text: "No problems found." });
}

test("routes stay in their namespace, name a listener, and only their namespace is admitted to it", async () => {
  const input = [app("shop/cart"), app("blog/blog")];
  const result = await migrate(input);
  const [gateway] = ofKind(result, "Gateway");
  expect(gateway.spec.listeners.find(({ name }) => name === "https-cart-test-example")).toMatchObject({
    tls: { certificateRefs: [{ namespace: "shop", name: "cart" }] },
    allowedRoutes: { namespaces: { from: "Selector", selector: { matchExpressions: [{ values: ["shop"] }] } } },
  });
  expect(ofKind(result, "HTTPRoute").find(({ metadata }) => metadata.name === "cart")).toMatchObject({
    metadata: { namespace: "shop" },
    spec: { parentRefs: [{ ...gateway.metadata, sectionName: "https-cart-test-example" }] },
  });
  await expectSound(result, input);
});

test("the YAML does not depend on the input's order, and holds no annotation and no Secret's data", async () => {
  const users = object("Secret", "shop/users", { stringData: { auth: "ann:{SHA}5en6G6MezRroT3XKqkdPOmY/BfQ=" } });
  const input = [
    app("shop/cart", { annotations: nginx({ "auth-type": "basic", "auth-secret": "users" }) }),
    app("blog/blog"),
    users,
  ].flat();
  const { stdout, stderr } = await migrate(input, { output: "text" });
  expect((await migrate(input.toReversed(), { output: "text" })).stdout).toBe(stdout);
  expect(stdout).toContain("secretName: users");
  expect(stdout).not.toContain("annotations");
  expect(stdout + stderr).not.toMatch(/5en6G6|YW5u|BEGIN|LS0t/);
});

test("policies come before routes, and routes before listeners, so that applying them opens and drops nothing", async () => {
  const { objects } = await migrate([
    app("shop/cart", { annotations: nginx({ "allowlist-source-range": "10.0.0.0/8" }) }),
  ]);
  expect([...new Set(objects.map(({ kind }) => kind))].slice(-3)).toEqual(["TrafficPolicy", "HTTPRoute", "Gateway"]);
});

test("past 64 listeners each host gets a ListenerSet, and long lists are split to fit", async () => {
  const paths = Array.from({ length: 140 }, (_, index) => `/page-${index}`);
  const input = [
    ...Array.from({ length: 33 }, (_, index) => app(`team-${index % 3}/app-${index}`)),
    app(`big/${"long-".repeat(12)}a`, { paths }),
  ];
  const result = await migrate(input);
  expect(ofKind(result, "ListenerSet")).toHaveLength(34);
  expect(JSON.stringify(result.objects)).not.toContain('"All"');
  await expectSound(result, input);
});

test("an Ingress keeps its own name, even where another's redirect would take it", async () => {
  const result = await migrate([app("shop/cart"), app("shop/cart-redirect")]);
  const hostOf = (name) => ofKind(result, "HTTPRoute").find(({ metadata }) => metadata.name === name).spec.hostnames;
  expect([hostOf("cart-redirect"), hostOf("cart-redirect-2")]).toEqual([
    ["cart-redirect.test.example"],
    ["cart.test.example"],
  ]);
});

test("each annotation is a standard field, a policy, or has no equivalent", async () => {
  const annotations = {
    ...nginx({ "upstream-vhost": "cart.internal", "limit-rps": "5", "proxy-buffer-size": "8k" }),
    "traefik.ingress.kubernetes.io/router.priority": "1",
  };
  const { exit, report } = await migrate([app("shop/cart", { annotations })]);
  expect(exit).toBe(0);
  expect(Object.fromEntries(report.ingresses[0].annotations.map(({ key, kind }) => [key.split("/")[1], kind]))).toEqual(
    {
      "upstream-vhost": "standard",
      "limit-rps": "policy",
      "proxy-buffer-size": "none",
      "router.priority": "none",
    },
  );
});

test.each([
  ["nginx", "nginx.ingress.kubernetes.io/server-snippet", "deny all;"],
  ["nginx", "nginx.ingress.kubernetes.io/whitelist-source-range", "the office"],
  ["traefik", "traefik.ingress.kubernetes.io/router.middlewares", "shop-login@kubernetescrd"],
  ["alb", "alb.ingress.kubernetes.io/auth-type", "oidc"],
])("on class %s, %s keeps its Ingress out until its loss is accepted", async (ingressClassName, key, value) => {
  const guarded = (more) => [
    app("shop/cart", { ingressClassName, annotations: { [key]: value, ...more } }),
    app("shop/blog", { ingressClassName }),
  ];
  const result = await migrate(guarded());
  expect(result.exit).toBe(1);
  expect(JSON.stringify(result.objects)).not.toContain("cart");
  expect(result.report.ingresses[1].annotations).toMatchObject([{ key, kind: "none" }]);
  expect((await migrate(guarded({ "fairlead.dev/ignore-annotations": key }))).exit).toBe(0);
});

test("each class gets a Gateway, with its proxy settings, and --class picks one", async () => {
  const parameters = { apiGroup: "fairlead.dev", kind: "ClusterProxyConfig", name: "private" };
  const input = [
    object("ClusterProxyConfig", "private", { spec: { service: { type: "ClusterIP" } } }),
    object("IngressClass", "internal", { spec: { controller: DEFAULT_CONTROLLER_NAME, parameters } }),
    app("shop/cart"),
    app("shop/admin", { ingressClassName: "internal" }),
  ];
  expect(ofKind(await migrate(input), "Gateway")).toHaveLength(2);
  const result = await migrate(input, { class: ["internal"] });
  expect(ofKind(result, "ClusterProxyConfig")).toMatchObject([{ spec: { service: { type: "ClusterIP" } } }]);
  expect(ofKind(result, "Gateway")).toMatchObject([{ spec: { gatewayClassName: "internal-migrated" } }]);
  await expectSound(result, input);
  await expect(migrate(input, { class: ["inner"] })).rejects.toThrow("their classes: internal, nginx");
});

test("Ingresses alone are enough, but for a port that is named", async () => {
  const named = ingress("shop/blog", [{ host: "blog.test", service: "blog", port: "http" }], {
    ingressClassName: "nginx",
  });
  const { exit, report } = await migrate([app("shop/cart")[0], named]);
  expect(report.ingresses).toMatchObject([
    { converted: false, problems: [expect.stringContaining('Service "blog" does not exist')] },
    { converted: true },
  ]);
  expect(report.notes.join()).toMatch(
    /ConfigMap.*was not found.*taken to exist: Secret shop\/cart, Service shop\/cart/,
  );
  expect(exit).toBe(1);
});

test("a password file and an auth server that were not read are taken to exist", async () => {
  const annotations = nginx({
    "auth-type": "basic",
    "auth-secret": "users",
    "auth-url": "http://login.sso.svc:4180/check",
  });
  const result = await migrate([app("shop/cart", { annotations })]);
  expect(ofKind(result, "TrafficPolicy")).toMatchObject([
    { spec: { basicAuth: { secretName: "users" }, externalAuth: { url: "http://login.sso.svc:4180/check" } } },
  ]);
  expect(result.report.notes.join()).toContain("Secret shop/users, Service sso/login");
});

test("a backend that went unverified is verified, which has to be seen to first", async () => {
  const input = [app("shop/cart", { annotations: nginx({ "backend-protocol": "HTTPS" }) })];
  const result = await migrate(input);
  expect(ofKind(result, "BackendTLSPolicy")).toMatchObject([{ spec: { validation: { hostname: "cart.shop.svc" } } }]);
  expect([result.exit, result.report.obstacles]).toEqual([1, [expect.stringContaining("must now show a certificate")]]);
  await expectSound(result, input);
});

test("a backend that was verified keeps its CA and its name", async () => {
  const annotations = nginx({
    "backend-protocol": "HTTPS",
    "proxy-ssl-secret": "shop/inner",
    "proxy-ssl-verify": "on",
    "proxy-ssl-name": "cart.internal",
  });
  const input = [app("shop/cart", { annotations }), caSecret("shop/inner", certificate)];
  const result = await migrate(input);
  const validation = { hostname: "cart.internal", caCertificateRefs: [{ kind: "Secret", name: "inner" }] };
  expect([result.exit, ...ofKind(result, "BackendTLSPolicy")]).toMatchObject([0, { spec: { validation } }]);
  await expectSound(result, input);
});

test.each([
  [{ "default-backend": "cart" }, "another Ingress's settings"],
  [{ "backend-protocol": "HTTPS" }, "always spoken to in TLS"],
])("%j reaches another Ingress of the Service, whose report says so", async (annotations, text) => {
  const other = ingress("shop/other", [{ host: "other.test", service: "cart" }], { ingressClassName: "nginx" });
  const { report } = await migrate([app("shop/cart", { annotations: nginx(annotations) }), other]);
  expect(report.ingresses[1].differences).toMatchObject([{ text: expect.stringContaining(text) }]);
});

test.each([
  [{ "auth-tls-secret": "clients" }, "no certificate of its own"],
  [{ "custom-http-errors": "503", "default-backend": "unread" }, "its port is not known"],
])("%j is not dropped in silence", async (annotations, why) => {
  const { exit, report } = await migrate([app("shop/cart", { annotations: nginx(annotations), tls: [] })]);
  expect([exit, report.ingresses[0].blockers]).toEqual([1, [expect.stringContaining(why)]]);
});

test("the page for paths that match nothing is named as lost", async () => {
  const annotations = nginx({ "custom-http-errors": "404", "default-backend": "cart" });
  const { exit, report } = await migrate([app("shop/cart", { annotations, paths: ["/only"] })]);
  expect([exit, JSON.stringify(report.ingresses[0].differences)]).toEqual([
    0,
    expect.stringContaining("match nothing"),
  ]);
});

test("a class's error pages come with their grant", async () => {
  const parameters = { apiGroup: "fairlead.dev", kind: "ClusterProxyConfig", name: "pages" };
  const input = [
    object("ClusterProxyConfig", "pages", {
      spec: { ingress: { errorService: { namespace: "edge", name: "pages" } } },
    }),
    object("IngressClass", "nginx", { spec: { controller: DEFAULT_CONTROLLER_NAME, parameters } }),
    serviceOf("edge/pages", []),
    app("shop/cart", { annotations: nginx({ "custom-http-errors": "503" }) }),
  ];
  const result = await migrate(input);
  expect(ofKind(result, "ReferenceGrant")).toMatchObject([{ spec: { from: [{ kind: "TrafficPolicy" }] } }]);
  await expectSound(result, input);
});

describe("with --gateway", () => {
  const gateway = { namespace: "edge", name: "public" };
  const edge = (secret, spec = { allowedListeners: { namespaces: { from: "All" } } }) => [
    gatewayOf(
      "edge/public",
      [listener("web", "HTTP", 80), listener("secure", "HTTPS", 443, { secret, hostname: "*.test.example" })],
      spec,
    ),
    tlsSecret("edge/default", certificate),
  ];

  test("its listeners are used, and a ListenerSet brings the certificate that it lacks", async () => {
    const input = [edge("edge/default"), app("shop/cart")];
    const result = await migrate(input, { gateway });
    expect(ofKind(result, "Gateway")).toEqual([]);
    expect(ofKind(result, "HTTPRoute").map(({ spec }) => spec.parentRefs)).toEqual([
      [{ kind: "ListenerSet", name: "public-cart-test-example", sectionName: "https" }],
      [{ ...gateway, sectionName: "web" }],
    ]);
    expect((await check([result.objects, input.flat().filter(({ kind }) => kind !== "Ingress")])).exit).toBe(0);
    expect(titles(await migrate([edge("shop/cart"), app("shop/cart")], { gateway })).join()).not.toContain(
      "ListenerSet",
    );
  });

  test("what the Gateway does not admit is an obstacle", async () => {
    const { exit, report } = await migrate([edge("edge/default", {}), app("shop/cart")], { gateway });
    expect([exit, report.obstacles]).toEqual([1, [expect.stringContaining('allowedListeners admit "shop"')]]);
  });

  test("a host is not moved away from its listener's policy", async () => {
    const office = policy("edge/office", "Gateway/public#secure", { ipAccess: { allow: ["10.0.0.0/8"] } });
    const { exit, objects, report } = await migrate([edge("edge/default"), office, app("shop/cart")], { gateway });
    expect([exit, objects, report.ingresses[0].blockers]).toEqual([
      1,
      [],
      [expect.stringContaining('listener "secure"')],
    ]);
  });

  describe.each([
    [{ "auth-tls-secret": "shop/clients" }, { options: { "fairlead.dev/client-ca-secret": "clients" } }],
    [{ "ssl-passthrough": "true" }, { mode: "Passthrough" }],
  ])("a host with %j", (annotations, tls) => {
    const cart = () =>
      [app("shop/cart", { annotations: nginx(annotations) }), caSecret("shop/clients", certificate)].flat();

    test("gets a listener of its own, even if the Gateway has its certificate", async () => {
      const result = await migrate([edge("shop/cart"), cart()], { gateway });
      expect([result.exit, ...ofKind(result, "ListenerSet")]).toMatchObject([0, { spec: { listeners: [{ tls }] } }]);
    });

    test.each([
      ["the Gateway checks clients", { tls: { frontend: { default: {} } } }, "tls.frontend"],
      [
        "the host has a listener that does not",
        { listeners: [listener("cart", "HTTPS", 443, { secret: "default", hostname: "cart.test.example" })] },
        'listener "cart"',
      ],
    ])("is left out if %s", async (_, spec, why) => {
      const { exit, objects, report } = await migrate([edge("edge/default", spec), cart()], { gateway });
      expect([exit, objects, report.ingresses[0].blockers]).toEqual([1, [], [expect.stringContaining(why)]]);
    });
  });

  test("a Gateway that was not read is a wrong call", async () => {
    await expect(migrate([app("shop/cart")], { gateway })).rejects.toThrow("Gateway edge/public is not among");
  });
});

test("a file that is not valid converts nothing", async () => {
  const command = startFairlead(["migrate", "-f", "-"], {
    stdin: yamlOf([app("shop/cart"), object("Ingress", "bad", { spec: { rules: "none" } })]),
  });
  expect(await command.exitCode).toBe(2);
  expect(command.output()).toMatch(/^error: the files are not valid\n.*Ingress default\/bad: spec.rules/);
});
