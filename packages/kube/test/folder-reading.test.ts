import { KIND_NAMES, KINDS } from "@fairlead/api";
import { Catalog, formatLocation, Manifest } from "@fairlead/kube/folder";
import fc from "fast-check";
import { compileRule } from "../src/folder/cel.ts";
import { BUILT_IN_SCHEMAS } from "../src/folder/built-in-schemas.ts";
import { validatorOf } from "../src/folder/definitions.ts";
import { CRD_SCHEMAS } from "../src/folder/generated/crd-schemas.ts";

function folder(files = {}) {
  const objects = new Map();
  const installed = new Map();
  const catalog = new Catalog({
    setObject: (kind, key, object) =>
      object ? objects.set(`${kind}/${key}`, object) : objects.delete(`${kind}/${key}`),
    setInstalled: (kind, definition) => installed.set(kind, definition),
  });
  const save = (file, text) =>
    catalog.update(file, text === undefined ? undefined : new Manifest(file, Buffer.from(text)));
  for (const [file, text] of Object.entries(files)) save(file, text);
  const problems = () =>
    catalog.problems().map((one) => `${formatLocation(one.location)} ${one.severity} ${one.message}`);
  return { objects, installed, catalog, save, problems };
}

const route = (name, backend = "shop", namespace = "default") => `apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata: {name: ${name}, namespace: ${namespace}}
spec:
  parentRefs:
    - name: edge
  rules:
    - backendRefs:
        - name: ${backend}
          port: 80
`;
const inline = (apiVersion, kind, fields) =>
  `{apiVersion: ${apiVersion}, kind: ${kind}, metadata: {name: a}, ${fields}}\n`;
const gatewayApi = (kind, spec, version = "v1") =>
  inline(`gateway.networking.k8s.io/${version}`, kind, `spec: ${spec}`);
const backendOf = (objects, name) => objects.get(`HTTPRoute/default/${name}`)?.spec.rules[0].backendRefs[0].name;

describe("defaults", () => {
  test("a route gets those of its CRD, at every depth", () => {
    expect(folder({ a: route("a") }).objects.get("HTTPRoute/default/a").spec).toEqual({
      parentRefs: [{ group: "gateway.networking.k8s.io", kind: "Gateway", name: "edge" }],
      rules: [
        {
          matches: [{ path: { type: "PathPrefix", value: "/" } }],
          backendRefs: [{ group: "", kind: "Service", name: "shop", port: 80, weight: 1 }],
        },
      ],
    });
  });

  test("built-in kinds get those of the API server", () => {
    const { objects, problems } = folder({
      a: inline("v1", "Service", "spec: {ports: [{port: 80}]}"),
      b: inline("discovery.k8s.io/v1", "EndpointSlice", "addressType: IPv4, ports: [{port: 1}], endpoints: null"),
      c: inline("v1", "Secret", "data: {ca.crt: b2xk, tls.crt: a2VwdA==}, stringData: {ca.crt: new}"),
    });
    expect(problems()).toEqual([expect.stringContaining("belongs to no Service")]);
    expect(objects.get("Service/default/a").spec).toEqual({
      type: "ClusterIP",
      ports: [{ port: 80, protocol: "TCP" }],
    });
    expect(objects.get("EndpointSlice/default/a").ports).toEqual([{ name: "", port: 1, protocol: "TCP" }]);
    expect(objects.get("Secret/default/a")).toMatchObject({
      type: "Opaque",
      data: { "ca.crt": btoa("new"), "tls.crt": btoa("kept") },
    });
  });

  test("a choice between schemas sees them", () => {
    const spec =
      "{gatewayClassName: a, addresses: [{value: 10.0.0.1}], listeners: [{name: a, port: 1, protocol: TCP}]}";
    expect(folder({ a: gatewayApi("Gateway", spec) }).problems()).toEqual([]);
  });

  test("a namespace exists while something is in it, unless it is written down", () => {
    const { objects, save } = folder({ a: route("a", "shop", "apps") });
    const labels = () => objects.get("Namespace/apps")?.metadata.labels;
    expect(labels()).toEqual({ "kubernetes.io/metadata.name": "apps" });
    save("b", "{apiVersion: v1, kind: Namespace, metadata: {name: apps, labels: {team: x}}}");
    expect(labels()).toEqual({ "kubernetes.io/metadata.name": "apps", team: "x" });
    save("b", undefined);
    expect(labels()).toEqual({ "kubernetes.io/metadata.name": "apps" });
    save("a", undefined);
    expect(labels()).toBeUndefined();
  });

  test("the classes named fairlead exist, and give way to another default", () => {
    const { objects, save } = folder();
    const mark = { "ingressclass.kubernetes.io/is-default-class": "true" };
    expect(objects.get("GatewayClass/fairlead").spec.controllerName).toBe("fairlead.dev/gateway-controller");
    expect(objects.get("IngressClass/fairlead").metadata.annotations).toEqual(mark);
    const metadata = { name: "other", annotations: mark };
    save(
      "a",
      JSON.stringify({
        apiVersion: "networking.k8s.io/v1",
        kind: "IngressClass",
        metadata,
        spec: { controller: "x/y" },
      }),
    );
    expect(objects.get("IngressClass/fairlead").metadata.annotations).toBeUndefined();
    save("a", undefined);
    expect(objects.get("IngressClass/fairlead").metadata.annotations).toEqual(mark);
  });

  test("every kind is installed, with its fields", () => {
    const { installed } = folder();
    expect([...installed.keys()]).toEqual(KIND_NAMES);
    expect(installed.get("HTTPRoute").fields).toContain("rules.retry.codes");
  });
});

describe("forms of a file", () => {
  const indented = route("a")
    .replace(/^(?=.)/gm, "    ")
    .replace("    ", "  - ");
  test.each([
    ["a byte order mark and CRLF", `\uFEFF${route("a").replaceAll("\n", "\r\n")}`],
    ["comments and empty documents", `# a\n---\n---\n# b\n---\n${route("a")}...\n---\n`],
    ["a List", `apiVersion: v1\nkind: List\nitems:\n${indented}`],
    ["an older version", route("a").replace("/v1", "/v1beta1")],
    [
      "a status and nulls",
      `${route("a").replace("{name", "{creationTimestamp: null, resourceVersion: '7', name")}status: {parents: []}\n`,
    ],
    ["merge keys", route("a").replace("- name: edge", "- <<: {name: edge}")],
    [
      "kinds that we do not use",
      `${inline("apps/v1", "Deployment", "x: 1")}---\n${inline("networking.istio.io/v1", "Gateway", "x: 1")}---\n${route("a")}`,
    ],
  ])("%s", (_, text) => {
    const { objects, problems } = folder({ a: text });
    expect(problems()).toEqual([]);
    expect(objects).toEqual(folder({ a: route("a") }).objects);
  });
});

describe("problems", () => {
  const header = (value) => `{rules: [{matches: [{headers: [{name: a, value: "${value}"}]}]}]}`;
  test.each([
    [route("a").replace("port:", "prot:"), /^a:10 error spec.rules\[0\].backendRefs\[0\].prot: unknown field; .* port/],
    [route("a").replace("80", "eighty"), /^a:10 error .*port: must be a whole number/],
    [route("a").replace("          port: 80\n", ""), /^a:9 error .*Must have port for Service reference/],
    [route("a").replace("HTTPRoute", "HttpRoute"), /^a:2 error kind: must be one of .*HTTPRoute/],
    [route("a").replace("/v1", "/v2"), /^a:1 error .*use gateway.networking.k8s.io\/v1$/],
    [`${route("a")}---\n${route("b").replace("  rules", "\trules")}`, /^a:18 error not valid YAML/],
    [route("a").replace("80", "{{ .Values.port }}"), /^a:10 error not valid YAML.* render it first/],
    [inline("extensions/v1beta1", "Ingress", "spec: {}"), /use networking.k8s.io\/v1$/],
    [inline("v1", "ConfigMap", "data: {a: 1}"), /data.a: must be text; put it in quotes/],
    [inline("v1", "Service", "spec: {ports: [{port: 1}, {port: 2}]}"), /items 0 and 1 have the same name/],
    [inline("v1", "Secret", "type: kubernetes.io/tls"), /needs the keys tls.crt and tls.key/],
    [
      inline("discovery.k8s.io/v1", "EndpointSlice", "addressType: IPv4, endpoints: [{addresses: [localhost]}]"),
      /must be an IPv4 address/,
    ],
    [inline("networking.k8s.io/v1", "Ingress", "spec: {rules: [{host: 10.0.0.1}]}"), /not an IP address/],
    [inline("fairlead.dev/v1alpha1", "ProxyConfig", "spec: {replica: 2}"), /spec.replica: unknown field/],
    [inline("fairlead.io/v1alpha1", "TrafficPolicy", "spec: {}"), /use fairlead.dev\/v1alpha1$/],
    [gatewayApi("HTTPRoute", "{rules: [{timeouts: {request: 1s, backendRequest: 1m}}]}"), /cannot be longer/],
    [gatewayApi("HTTPRoute", "{parentRefs: [{name: a, namespace: b}, {name: a, namespace: b}]}"), /must be unique/],
    [gatewayApi("GRPCRoute", "{rules: [{matches: [{method: {service: a/b}}]}]}"), /valid characters/],
    // A backtracking engine would never finish this one.
    [gatewayApi("HTTPRoute", header(`${"a".repeat(200)} `)), /value: must be of the form/],
    [inline("v1", "Servcie", "spec: {}"), /kind: must be one of .*Service/],
    [route("Shop"), /^a:3 error metadata.name: must be lower-case/],
    [gatewayApi("HTTPRoute", "{hostnames: ['shop.test:80']}"), /must be a lower-case DNS name with no port/],
    [inline("discovery.k8s.io/v1", "EndpointSlice", "addressType: IPv4"), /warning it belongs to no Service/],
    ["replicas: 2\n", /^a:1 warning skipped/],
    ["a: &a [*a]\n", /^a(:1)? error/],
    [
      Array.from({ length: 40 }, (_, i) => `a${i}: &a${i} [${i ? `*a${i - 1}, *a${i - 1}` : "x"}]`).join("\n"),
      /aliases make the file/,
    ],
    [Buffer.from(`\uFEFF${route("a")}`, "utf16le"), /not UTF-8/],
  ])("%#: names the line and the cause", (text, expected) => {
    expect(folder({ a: text }).problems()).toEqual([expect.stringMatching(expected)]);
  });

  test.each([
    "data: {key: hunter2!}",
    "stringData: {key: *hunter2 }",
    "stringData: {key: !hunter2 }",
    'stringData: {key: "hunter2}',
  ])("never quote a Secret: %s", (fields) => {
    expect(folder({ a: inline("v1", "Secret", fields) }).problems()).toEqual([expect.not.stringContaining("hunter2")]);
  });

  test("any field can be located, or else the nearest one that is written", () => {
    const { catalog } = folder({ a: `# first\n${route("a")}---\n${route("b")}` });
    const lineOf = (path) => catalog.locate({ kind: "HTTPRoute", namespace: "default", name: "b" }, path).line;
    expect([
      lineOf(),
      lineOf(["spec", "rules", 0, "backendRefs", 0, "port"]),
      lineOf(["spec", "rules", 0, "matches", 0]),
    ]).toEqual([13, 22, 20]);
  });

  test("of two definitions the first by file name is used, whichever came first", () => {
    const { objects, save, problems } = folder({ b: route("a", "second"), a: route("a", "first") });
    expect(backendOf(objects, "a")).toBe("first");
    expect(problems()).toEqual([expect.stringMatching(/^b:1 error also defined at a:1/)]);
    save("a", undefined);
    expect(backendOf(objects, "a")).toBe("second");
    expect(problems()).toEqual([]);
  });
});

describe("edits", () => {
  test.each(["spec: [", "plain text", route("a").replace("kind", "knd")])(
    "a file that stops making sense keeps its objects",
    (broken) => {
      const { objects, save, problems } = folder({ a: route("a") });
      save("a", broken);
      expect(problems()).toHaveLength(1);
      expect(backendOf(objects, "a")).toBe("shop");
      save("a", route("b"));
      expect([backendOf(objects, "a"), problems()]).toEqual([undefined, []]);
    },
  );

  test("an object that turns invalid keeps its last value, and its neighbours move on", () => {
    const { objects, save } = folder({ a: `${route("a")}---\n${route("b")}` });
    save("a", `${route("a", "new").replace("80", "0")}---\n${route("b", "new")}`);
    expect([backendOf(objects, "a"), backendOf(objects, "b")]).toEqual(["shop", "new"]);
  });

  test("any run of valid edits ends as a fresh start does", () => {
    const pick = (...values) => fc.constantFrom(...values);
    const document = fc.tuple(pick("a", "b"), pick("x", "y"), pick("default", "apps")).map((names) => route(...names));
    const text = fc.option(
      fc.array(document, { maxLength: 3 }).map((all) => all.join("---\n")),
      { nil: undefined },
    );
    fc.assert(
      fc.property(fc.array(fc.tuple(pick("f", "g", "h"), text)), (edits) => {
        const edited = folder();
        for (const [file, content] of edits) edited.save(file, content);
        const fresh = folder(Object.fromEntries(edits));
        expect(edited.objects).toEqual(fresh.objects);
        expect(edited.problems().sort()).toEqual(fresh.problems().sort());
      }),
    );
  });
});

describe("the schemas", () => {
  test("cover every version of every kind", () => {
    for (const kind of KIND_NAMES) {
      for (const version of KINDS[kind].versions) expect(validatorOf(kind, version)({ typo: 1 })).not.toEqual([]);
    }
  });

  test("hold only rules that can be evaluated", () => {
    const failures = new Map();
    const collect = (schema) => {
      for (const { rule } of Array.isArray(schema.rules) ? schema.rules : []) {
        for (const full of [true, false]) {
          try {
            compileRule(rule)(sample(schema, full));
          } catch (error) {
            failures.set(rule, error.message);
          }
        }
      }
      Object.values(schema.properties ?? {}).forEach(collect);
      if (schema.items) collect(schema.items);
    };
    for (const { schema } of Object.values(CRD_SCHEMAS).flat()) collect(schema);
    Object.values(BUILT_IN_SCHEMAS).forEach(collect);
    // The API server too refuses an object for lacking a field that a rule reads.
    expect([...failures].filter(([, message]) => !message.startsWith("No such key"))).toEqual([]);
  });
});

/** A value of the schema's shape, with every field or with only those it must have. */
function sample(schema, full) {
  if (schema.enum) return schema.enum.at(full ? -1 : 0);
  if (schema.items) return [sample(schema.items, full), sample(schema.items, false)];
  if (schema.type === "object" && !schema.properties) return { "example.com/key": "value" };
  if (schema.properties) {
    const fields = Object.entries(schema.properties).filter(
      ([name, one]) => full || "default" in one || schema.required?.includes(name),
    );
    return Object.fromEntries(fields.map(([name, field]) => [name, sample(field, full)]));
  }
  return (
    schema.default ??
    { integer: 1, number: 1, boolean: true }[schema.type] ??
    (schema.pattern?.includes("ms") ? "1s" : "example.com/a")
  );
}
