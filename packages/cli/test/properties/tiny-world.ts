// Objects of every kind, drawn from so few names that they often meet, refer to each other and clash.
import { DEFAULT_CONTROLLER_NAME, FAIRLEAD_GROUP, GATEWAY_GROUP, KINDS, SERVICE_NAME_LABEL } from "@fairlead/api";
import { createAuthority, object } from "@fairlead/testing";
import fc from "fast-check";
import { hostname, maybe, name, namespace, one, rarely, record, some } from "./draws.ts";
import { tinyAnnotations } from "./tiny-annotations.ts";

const controller = one(DEFAULT_CONTROLLER_NAME, DEFAULT_CONTROLLER_NAME, DEFAULT_CONTROLLER_NAME, "example.com/other");
const className = one("fairlead", "fairlead", "other");

/** `text(usual)` is the arbitrary for a field in which users may write almost anything. */
export async function tinyWorld(text = (usual) => usual) {
  const authority = await createAuthority();
  const pairs = [await authority.issue("a.test"), await authority.issue("*.test")];
  const revocations = await authority.revoke(pairs[1]);
  const base64 = (value) => Buffer.from(value).toString("base64");

  const path = text(one("/", "/p", "/p/q/"));
  const word = text(one("v", "w"));
  const headerName = one("x-a", "X-B", "host");
  const duration = one("0s", "5s");
  const headers = record({ set: some(record({ name: headerName, value: word })), remove: some(headerName) });
  const pathChange = fc.oneof(
    record({ type: "ReplaceFullPath", replaceFullPath: path }),
    record({ type: "ReplacePrefixMatch", replacePrefixMatch: path }),
  );
  const backendRef = fc.oneof(
    { weight: 4, arbitrary: record({ name, namespace: rarely(namespace), port: one(80, 80, 53) }) },
    { weight: 1, arbitrary: record({ group: KINDS.XBackend.group, kind: "XBackend", name }) },
  );
  const externalAuth = record({
    type: "ExternalAuth",
    externalAuth: fc.oneof(
      record({ protocol: "GRPC", backendRef }),
      record({
        protocol: "HTTP",
        backendRef,
        http: record({ path, allowedHeaders: some(word), allowedResponseHeaders: some(word) }),
      }),
    ),
  });
  const policyFilter = record({
    type: "ExtensionRef",
    extensionRef: record({ group: FAIRLEAD_GROUP, kind: "TrafficPolicy", name }),
  });
  const filter = fc.oneof(
    record({ type: "RequestHeaderModifier", requestHeaderModifier: headers }),
    record({ type: "ResponseHeaderModifier", responseHeaderModifier: headers }),
    record({ type: "URLRewrite", urlRewrite: record({ hostname: maybe(word), path: maybe(pathChange) }) }),
    record({
      type: "RequestRedirect",
      requestRedirect: record({ scheme: maybe(one("https")), hostname: maybe(word), path: maybe(pathChange) }),
    }),
    record({ type: "RequestMirror", requestMirror: record({ backendRef, percent: maybe(one(0, 50)) }) }),
    record({
      type: "CORS",
      cors: record({ allowOrigins: some(text(one("*", "https://*.test"))), allowHeaders: some(word) }),
    }),
    externalAuth,
    policyFilter,
  );
  const backendRefs = (filters) =>
    some(
      fc.tuple(backendRef, record({ weight: one(1, 1, 0, 3), filters })).map(([ref, rest]) => ({ ...ref, ...rest })),
    );
  const valueMatch = record({ type: one("Exact", "RegularExpression"), name: headerName, value: word });
  const sessionPersistence = rarely(
    record({ type: "Cookie", cookie: record({ name: maybe(word), path }), absoluteTimeout: maybe(duration) }),
  );
  const routeHead = {
    parentRefs: some(
      record({
        kind: one("Gateway", "Gateway", "ListenerSet"),
        name,
        namespace: one("x"),
        sectionName: rarely(one("l0", "l1")),
      }),
      1,
    ),
    useDefaultGateways: rarely(one("All")),
  };
  const httpRule = (match) =>
    record({
      name: rarely(one("l0")),
      matches: some(match),
      filters: maybe(some(filter)),
      backendRefs: backendRefs(rarely(some(filter))),
      timeouts: rarely(record({ request: duration, backendRequest: maybe(duration) })),
      retry: rarely(record({ attempts: one(0, 2), codes: [503], backoff: duration })),
      sessionPersistence,
    });
  const streamRoute = (extra) =>
    record({ ...routeHead, ...extra, rules: some(record({ backendRefs: backendRefs(undefined) }), 1) });

  const namespaces = record({
    from: one("All", "All", "Same", "Selector"),
    selector: { matchLabels: { open: "yes" } },
  });
  const secretRef = record({ name, namespace: rarely(namespace) });
  const allowedRoutes = record({ namespaces });
  const listener = fc.oneof(
    {
      weight: 3,
      arbitrary: record({
        protocol: "HTTP",
        port: one(80, 80, 443),
        hostname: maybe(hostname),
        allowedRoutes,
        filters: rarely(record({ requests: some(fc.oneof(externalAuth, policyFilter)) })),
      }),
    },
    {
      weight: 3,
      arbitrary: record({
        protocol: "HTTPS",
        port: 443,
        hostname: maybe(hostname),
        allowedRoutes,
        tls: record({
          certificateRefs: some(secretRef, 1),
          options: rarely(record({ "fairlead.dev/client-ca-secret": text(name) })),
        }),
      }),
    },
    record({
      protocol: "TLS",
      port: 443,
      hostname: maybe(hostname),
      allowedRoutes,
      tls: record({ mode: one("Terminate", "Passthrough"), certificateRefs: some(secretRef, 1) }),
    }),
    record({ protocol: one("TCP", "UDP"), port: one(53, 53, 80), allowedRoutes }),
  );
  const listeners = fc
    .array(listener, { minLength: 1, maxLength: 3 })
    .map((all) => all.map((own, index) => ({ ...own, name: `l${index}` })));
  const caCertificateRefs = some(
    fc.oneof(
      record({ group: "", kind: one("ConfigMap", "Secret"), name }),
      record({ group: KINDS.ClusterTrustBundle.group, kind: "ClusterTrustBundle", name }),
    ),
    1,
  );
  const validation = record({
    hostname: "a.test",
    caCertificateRefs,
    subjectAltNames: rarely(some(record({ type: "URI", uri: word.map((value) => `spiffe://${value}`) }))),
  });
  const targetRefs = some(record({ group: "", kind: "Service", name, sectionName: rarely(one("web")) }), 1);
  const parameters = record({
    replicas: maybe(one(1, 2, -1)),
    clientAddress: rarely(record({ trustedProxies: one(["10.0.0.0/8"]) })),
    http3: maybe(record({ enabled: true })),
    accessLog: maybe(record({ text: maybe(word), collector: maybe(record({ namespace, name, port: 80 })) })),
    service: rarely(record({ type: one("ClusterIP") })),
    ingress: maybe(
      record({
        gateway: maybe(record({ namespace: "x", name })),
        defaultCertificate: maybe(record({ namespace, name })),
        compatibility: maybe(one("IngressNginx")),
        shadowClasses: rarely(some(className)),
      }),
    ),
  });
  const ingressBackend = record({ service: record({ name, port: one({ number: 80 }, { name: "web" }) }) });
  const kinds = {
    Namespace: { name: namespace, labels: maybe(one({ open: "yes" })) },
    Service: {
      spec: fc.oneof(
        {
          weight: 5,
          arbitrary: record({
            clusterIP: maybe(text(one("192.0.2.9", "None"))),
            ports: [
              { name: "web", port: 80 },
              { name: "dns", port: 53, protocol: "UDP" },
            ],
          }),
        },
        record({ type: "ExternalName", externalName: one("b.x.svc", "localhost") }),
      ),
    },
    EndpointSlice: {
      labels: record({ [SERVICE_NAME_LABEL]: name }),
      addressType: "IPv4",
      ports: [{ name: "web", port: 8080 }],
      endpoints: some(
        record({
          addresses: some(text(one("127.0.0.2", "192.0.2.1")), 1),
          conditions: record({ ready: one(true, true, false) }),
        }),
      ),
    },
    Secret: {
      data: record({
        "tls.crt": one(...pairs.map(({ cert }) => base64(cert))),
        "tls.key": one(base64(pairs[0].key)),
        "ca.crt": text(one(authority.cert)).map(base64),
        "ca.crl": rarely(text(one(revocations)).map(base64)),
        "api-keys": text(one("ann:k")).map(base64),
      }),
    },
    ConfigMap: { data: record({ "ca.crt": text(one(authority.cert)) }) },
    ClusterTrustBundle: { spec: { trustBundle: authority.cert } },
    IngressClass: {
      name: className,
      spec: record({
        controller,
        parameters: maybe(record({ apiGroup: FAIRLEAD_GROUP, kind: "ClusterProxyConfig", name })),
      }),
    },
    Ingress: {
      annotations: tinyAnnotations({ text, path, word }),
      spec: record({
        ingressClassName: className,
        defaultBackend: rarely(ingressBackend),
        tls: maybe(some(record({ hosts: some(hostname), secretName: maybe(name) }))),
        rules: some(
          record({
            host: maybe(hostname),
            http: record({
              paths: some(
                record({ path, pathType: one("Exact", "Prefix", "ImplementationSpecific"), backend: ingressBackend }),
                1,
              ),
            }),
          }),
        ),
      }),
    },
    GatewayClass: {
      name: className,
      spec: record({
        controllerName: controller,
        parametersRef: rarely(record({ group: FAIRLEAD_GROUP, kind: "ClusterProxyConfig", name })),
      }),
    },
    Gateway: {
      namespace: "x",
      spec: record({
        gatewayClassName: className,
        listeners,
        allowedListeners: maybe(record({ namespaces })),
        defaultScope: rarely(one("All")),
        infrastructure: rarely(record({ parametersRef: record({ group: FAIRLEAD_GROUP, kind: "ProxyConfig", name }) })),
        tls: rarely(
          record({
            backend: maybe(record({ clientCertificateRef: secretRef })),
            frontend: maybe(record({ default: record({ validation: record({ caCertificateRefs }) }) })),
          }),
        ),
      }),
    },
    ListenerSet: { spec: record({ parentRef: record({ name, namespace: "x" }), listeners }) },
    HTTPRoute: {
      spec: record({
        ...routeHead,
        hostnames: some(hostname),
        rules: some(
          httpRule(
            record({
              path: record({ type: one("Exact", "PathPrefix", "RegularExpression"), value: path }),
              headers: rarely(some(valueMatch)),
              queryParams: rarely(some(valueMatch)),
            }),
          ),
          1,
        ),
      }),
    },
    GRPCRoute: {
      spec: record({
        ...routeHead,
        hostnames: some(hostname),
        rules: some(
          httpRule(
            record({ method: record({ type: one("Exact", "RegularExpression"), service: maybe(word), method: word }) }),
          ),
          1,
        ),
      }),
    },
    TLSRoute: { spec: streamRoute({ hostnames: some(hostname, 1) }) },
    TCPRoute: { spec: streamRoute() },
    UDPRoute: { spec: streamRoute() },
    ReferenceGrant: {
      spec: record({
        from: some(record({ group: GATEWAY_GROUP, kind: one("HTTPRoute", "Gateway", "TCPRoute"), namespace }), 1),
        to: some(record({ group: "", kind: one("Service", "Secret") }), 1),
      }),
    },
    BackendTLSPolicy: { spec: record({ targetRefs, validation }) },
    XBackend: {
      spec: record({
        type: "EndpointSelector",
        endpointSelector: { matchLabels: { app: "a" } },
        port: { number: 80 },
        protocol: maybe(one("HTTP", "H2C")),
        sessionPersistence,
        tls: maybe(record({ mode: "ServerOnly", validation })),
      }),
    },
    XBackendTrafficPolicy: {
      spec: record({
        targetRefs,
        retryConstraint: maybe(record({ budget: record({ percent: one(0, 50), interval: duration }) })),
        sessionPersistence,
      }),
    },
    BackendPolicy: {
      spec: record({
        targetRefs,
        connectTimeout: maybe(one("1s", "0s")),
        balancing: maybe(record({ preferSameZone: true })),
        sendTo: rarely(one("ClusterIP")),
        fallback: rarely(record({ name })),
        cookieAffinity: rarely(record({ name: word })),
        healthCheck: rarely(record({ http: record({ path }) })),
      }),
    },
    XTelemetryPolicy: {
      spec: record({
        targetRefs: some(record({ group: "gateway.networking.k8s.io", kind: "Gateway", name }), 1),
        tracing: fc.oneof(
          record({ mode: "Disabled" }),
          record({
            mode: "Enabled",
            spanName: maybe(word),
            provider: record({
              backendRef: record({ name, namespace: maybe(namespace), port: 80 }),
              headers: maybe(some(record({ name: word, value: word }), 1)),
            }),
          }),
        ),
      }),
    },
    TrafficPolicy: {
      spec: record({
        targetRefs: some(
          fc
            .tuple(one("Gateway", "ListenerSet", "HTTPRoute", "GRPCRoute", "Ingress"), name, rarely(one("l0")))
            .map(([kind, name, sectionName]) => ({ group: KINDS[kind].group, kind, name, sectionName })),
        ),
        exemptPaths: rarely(some(text(one("/p", "/p/q/")))),
        ipAccess: rarely(record({ deny: some(text(one("192.0.2.0/24", "::1"))) })),
        apiKey: rarely(record({ secretName: name, query: maybe(word), clientHeader: maybe(word) })),
        externalAuth: rarely(
          fc.oneof(
            record({ backendRef, allowedResponseHeaders: some(word) }),
            record({ url: "http://a.x.svc/", signIn: maybe(path), setHeaders: record({ "x-a": word }) }),
          ),
        ),
        rateLimit: rarely(record({ requests: one(1, 1000), per: one("0s", "50ms", "1h"), header: maybe(word) })),
        bodyLimit: rarely(record({ maxSize: text(one("1Ki")) })),
        compression: rarely(record({ contentTypes: maybe(some(text(one("text/csv")))) })),
        errorPages: rarely(
          some(
            fc.oneof(
              record({ codes: [404], body: word, contentType: maybe(word) }),
              record({ codes: [404], backendRef, setHeaders: record({ "x-a": word }) }),
            ),
          ),
        ),
        concurrencyLimit: rarely(record({ requests: one(0, 1), except: some(text(one("::1"))) })),
        clientCertificateHeaders: rarely(record({})),
        faults: rarely(record({ delay: record({ duration }) })),
        timeouts: rarely(record({ request: maybe(duration), idle: maybe(duration) })),
        retries: rarely(record({ attempts: one(0, 2) })),
      }),
    },
    ProxyConfig: { spec: parameters },
    ClusterProxyConfig: { spec: parameters },
  };

  const objects = Object.fromEntries(
    Object.entries(kinds).map(([kind, fields]) => [
      kind,
      record({
        name,
        namespace,
        creationTimestamp: one("2020-01-01T00:00:00Z", "2021-01-01T00:00:00Z"),
        ...fields,
      }).map(({ name, namespace, creationTimestamp, labels, annotations, ...rest }) =>
        object(kind, KINDS[kind].namespaced ? `${namespace}/${name}` : name, {
          metadata: { creationTimestamp, labels, annotations },
          ...rest,
        }),
      ),
    ]),
  );
  return {
    kinds: Object.keys(kinds),
    anyObject: fc.oneof(...Object.values(objects)),
    /** A few of each kind, so that most references have something to find. */
    population: fc
      .tuple(...Object.values(objects).map((arbitrary) => fc.array(arbitrary, { minLength: 2, maxLength: 4 })))
      .map((all) => all.flat()),
  };
}
