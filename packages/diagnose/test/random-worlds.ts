// Small vocabularies, so that listeners, routes, Ingresses and requests often meet and clash.
import {
  backendRef,
  edge,
  exact,
  grpcRoute,
  ingress,
  ingressBackend,
  listener,
  object,
  prefix,
  regex,
  route,
} from "@fairlead/testing";
import fc from "fast-check";

export const NAMESPACES = ["default", "other"];
export const BACKENDS = ["one", "two", "three"];
/** Each Secret's name, and the names in its certificate. */
export const CERTIFICATES = { shop: ["shop.test", "a.shop.test"], wild: ["*.shop.test"], blog: ["blog.test"] };

const any = fc.constantFrom;
const sometimes = (arbitrary, oneIn = 3) =>
  fc.oneof({ arbitrary, weight: 1 }, { arbitrary: fc.constant(undefined), weight: oneIn - 1 });
const few = (arbitrary, minLength, maxLength) => fc.array(arbitrary, { minLength, maxLength, size: "max" });

const hostname = any(
  "shop.test",
  "a.shop.test",
  "b.a.shop.test",
  "blog.test",
  "*.shop.test",
  "*.a.shop.test",
  "*.test",
);
const path = any("/", "/", "/a", "/a/", "/a/b", "/ab", "/A", "/a.b");
const service = any(...BACKENDS, ...BACKENDS, "absent", "idle");
const secret = any(...Object.keys(CERTIFICATES), ...Object.keys(CERTIFICATES), "absent");
const namespace = any(...NAMESPACES, "default");

const listeners = fc
  .uniqueArray(
    fc.record({
      port: any(80, 80, 8080, 443, 443, 8443),
      hostname: fc.option(hostname, { freq: 2, nil: undefined }),
      secret,
      from: any("All", "All", "All", "Same"),
    }),
    { minLength: 3, maxLength: 7, selector: ({ port, hostname }) => `${port} ${hostname}` },
  )
  .map((all) =>
    all.map(({ port, hostname, secret, from }, index) => {
      const secure = port % 1000 === 443;
      const fields = { hostname, secret: secure ? secret : undefined, allowedRoutes: { namespaces: { from } } };
      return listener(`l${index}`, secure ? "HTTPS" : "HTTP", port, fields);
    }),
  );

const valueMatch = (name) =>
  any([{ name, value: "1" }], [{ name, value: "2" }], [{ name, type: "RegularExpression", value: "[12]+" }]);

const match = fc
  .record({
    at: fc.oneof(path.map(prefix), path.map(prefix), path.map(exact), any("/a.*", "/[ab]+", "/a/[^/]+").map(regex)),
    method: sometimes(any("GET", "POST"), 5),
    headers: sometimes(fc.oneof(valueMatch("X-Version"), valueMatch("x_old")), 5),
    queryParams: sometimes(valueMatch("v"), 5),
  })
  .map(({ at, ...rest }) => ({ ...at, ...rest }));

const redirect = fc.record({
  scheme: sometimes(any("http", "https"), 2),
  hostname: sometimes(any("elsewhere.test")),
  port: sometimes(any(80, 443, 9000)),
  statusCode: any(301, 302),
});
const pathChange = any(
  { type: "ReplaceFullPath", replaceFullPath: "/full" },
  ...["/", "/new", "/new/"].map((replacePrefixMatch) => ({ type: "ReplacePrefixMatch", replacePrefixMatch })),
);
const backendRefs = few(
  fc.tuple(service, any(1, 1, 1, 3, 0)).map(([name, weight]) => backendRef(name, { weight })),
  1,
  2,
);

const BROKEN_GUARD = { type: "ExtensionRef", extensionRef: { group: "example.com", kind: "Guard", name: "guard" } };

const rule = fc.oneof(
  { weight: 1, arbitrary: fc.record({ matches: few(match, 1, 1), filters: any([BROKEN_GUARD]), backendRefs }) },
  { weight: 8, arbitrary: fc.record({ matches: few(match, 1, 2), backendRefs }) },
  {
    weight: 1,
    arbitrary: fc.tuple(path, redirect, sometimes(pathChange, 2)).map(([value, to, path]) => ({
      matches: [prefix(value)],
      filters: [{ type: "RequestRedirect", requestRedirect: { ...to, path } }],
    })),
  },
);

const httpRoute = fc
  .tuple(namespace, fc.uniqueArray(hostname, { maxLength: 2 }), any("", "", "", "#l0", "#l1"), few(rule, 1, 3))
  .map(
    ([namespace, hosts, section, rules]) =>
      (name) =>
        route(`${namespace}/${name}`)
          .on(`default/edge${section}`)
          .hosts(...hosts)
          .with({ rules }),
  );

const brokenGrpcRoute = hostname.map(
  (host) => (name) =>
    grpcRoute(name)
      .hosts(host)
      .match({ method: { service: "a" } })
      .to("absent"),
);

const anIngress = fc
  .record({
    namespace,
    rules: few(
      fc.record({
        host: fc.option(hostname, { nil: undefined }),
        path,
        pathType: any("Prefix", "Exact", "ImplementationSpecific"),
        service,
      }),
      1,
      3,
    ),
    tls: sometimes(
      fc.record({ hosts: few(hostname, 1, 2), secretName: secret }).map((entry) => [entry]),
      2,
    ),
    annotations: sometimes(any({ "fairlead.dev/ssl-redirect": "true" }), 5),
    defaultBackend: sometimes(
      service.map((name) => ingressBackend(name)),
      5,
    ),
  })
  .map(
    ({ namespace, rules, ...spec }) =>
      (name) =>
        ingress(`${namespace}/${name}`, rules, spec),
  );

const CLASS_ON_EDGE = [
  object("ClusterProxyConfig", "on-edge", { spec: { ingress: { gateway: { namespace: "default", name: "edge" } } } }),
  object("IngressClass", "fairlead", {
    metadata: { annotations: { "ingressclass.kubernetes.io/is-default-class": "true" } },
    spec: {
      controller: "fairlead.dev/gateway-controller",
      parameters: { apiGroup: "fairlead.dev", kind: "ClusterProxyConfig", name: "on-edge" },
    },
  }),
];

const named = (makers) => makers.map((make, index) => make(`r${index}`));

/** A Gateway with routes, with or without Ingresses beside them, or Ingresses on proxies of their own. */
export const worlds = fc.oneof(
  fc
    .tuple(listeners, few(httpRoute, 3, 8), few(brokenGrpcRoute, 0, 1))
    .map(([own, routes, grpc]) => [edge(...own), ...named([...routes, ...grpc])]),
  fc
    .tuple(listeners, few(fc.oneof(httpRoute, anIngress), 4, 9))
    .map(([own, all]) => [edge(...own), ...CLASS_ON_EDGE, ...named(all)]),
  few(anIngress, 2, 6).map(named),
);

const host = any(
  "shop.test",
  "a.shop.test",
  "b.shop.test",
  "b.a.shop.test",
  "c.b.a.shop.test",
  "blog.test",
  "x.test",
  "nowhere.example",
);
const spelling = any(
  (text) => text,
  (text) => text,
  (text) => text.toUpperCase(),
  (text) => text.replace("shop", "Shop"),
);
const segment = any(
  "a",
  "a",
  "a",
  "b",
  "ab",
  "A",
  "a.b",
  "",
  ".",
  "..",
  "%61",
  "%2e%2E",
  "a%2Fb",
  "..%2fa",
  "a;v=1",
  "..;",
  "a\\b",
  "%7E%20",
  "a|b",
);

export const requests = fc.record({
  /** Picks among the ports that are open. */
  port: fc.nat(11),
  host: fc.tuple(host, spelling).map(([name, spell]) => spell(name)),
  /** A Host header that differs from the URL's host, and so from the SNI. */
  otherHost: sometimes(
    fc.oneof(
      host,
      host.map((name) => `${name}.`),
      host.map((name) => `${name}:1234`),
    ),
    6,
  ),
  showsPort: fc.boolean(),
  path: few(segment, 0, 3).map((segments) => `/${segments.join("/")}`),
  query: any("", "", "?v=1", "?v=2&v=1", "?V=1", "?w=0&v=12", "?v=%31", "?v"),
  method: any("GET", "GET", "POST"),
  headers: any(
    {},
    {},
    { "x-version": "1" },
    { "X-VERSION": "2" },
    { "x-version": ["1", "2"] },
    { x_old: "1" },
    { "content-type": "application/grpc+proto" },
  ),
});
