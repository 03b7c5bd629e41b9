// Each set of Ingresses is served by one Envoy, and what it is migrated to by another.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { DEFAULT_CONTROLLER_NAME } from "@fairlead/api";
import {
  caSecret,
  createAuthority,
  ingress,
  ingressBackend,
  object,
  serviceOf,
  startBackend,
  startGateway,
  tlsSecret,
} from "@fairlead/testing";
import { parseAllDocuments } from "yaml";
import { check } from "../diagnose/commands.ts";
import { addressOf, compare, fileOf, migrate } from "./commands.ts";

const SETS = join(__dirname, "sets");
const backends = new Map();
let old, next, authority;

beforeAll(
  async () => ([old, next, authority] = await Promise.all([startGateway(), startGateway(), createAuthority()])),
);
afterAll(() =>
  Promise.all([old.stop(), next.stop(), ...[...backends.values()].map(async (one) => (await one).close())]),
);

/** The Services and certificates that the Ingresses name, and their endpoints. Each port has a backend of its own. */
async function surroundings(ingresses) {
  const [services, secrets, slices] = [new Map(), new Map(), new Map()];
  for (const {
    metadata: { namespace, annotations = {} },
    spec,
  } of ingresses) {
    for (const { secretName, hosts } of spec.tls ?? [])
      secrets.set(secretName, tlsSecret(`${namespace}/${secretName}`, await authority.issue(hosts)));
    const named = (spec.rules ?? []).flatMap(({ http }) => http.paths.map(({ backend }) => backend));
    const [clients, pages, passed] = ["auth-tls-secret", "default-backend", "ssl-passthrough"].map(
      (name) => annotations[`nginx.ingress.kubernetes.io/${name}`],
    );
    if (clients) secrets.set(clients, caSecret(clients, authority));
    for (const { service } of [...named, spec.defaultBackend ?? [], pages ? ingressBackend(pages) : []].flat()) {
      const id = `${namespace}/${service.name}`;
      const { number: port = 8000, name: portName = `port-${port}` } = service.port;
      const name = `${id}:${port}`;
      const options = { protocol: id.endsWith("grpc") ? "h2c" : "http", tls: passed && (await authority.issue(id)) };
      if (!backends.has(name)) backends.set(name, startBackend(name, options));
      const { address, port: own } = await backends.get(name);
      const [{ spec }, slice] = serviceOf(id, [{ address, port: own }], { port, portName });
      const others = services.get(id)?.spec.ports.filter((other) => other.port !== port) ?? [];
      services.set(id, object("Service", id, { spec: { ports: [...others, ...spec.ports] } }));
      slices.set(name, { ...slice, metadata: { ...slice.metadata, name: `${service.name}-${port}` } });
    }
  }
  return { named: [...services.values(), ...secrets.values()], slices: [...slices.values()] };
}

/** Fairlead stands in for whichever controller the Ingresses were written for. */
function classFor({ metadata, spec }, others) {
  const name = spec.ingressClassName ?? metadata.annotations["kubernetes.io/ingress.class"];
  const nginxConfigMap = others.find(({ kind }) => kind === "ConfigMap")?.metadata;
  const settings = name === "nginx" ? { compatibility: "IngressNginx", nginxConfigMap } : {};
  const parameters = { apiGroup: "fairlead.dev", kind: "ClusterProxyConfig", name };
  return [
    object("ClusterProxyConfig", name, { spec: { ingress: settings } }),
    object("IngressClass", name, { spec: { controller: DEFAULT_CONTROLLER_NAME, parameters } }),
  ];
}

async function serve(gateway, ...objects) {
  await gateway.reset();
  await gateway.apply(...objects);
}

async function comparing(objects) {
  const { cert, key } = await authority.issue("ann");
  return compare(objects, { old: addressOf(old), new: addressOf(next), cert: fileOf("ann.pem", cert + key) });
}

/** Which differences each topic of the report can account for. */
const ACCOUNTS_FOR = {
  wildcard: ({ hostname }, text) =>
    hostname.startsWith("deeper.") && text.includes(hostname.split(".").slice(2).join(".")),
  grpc: ({ hostname }) => hostname.startsWith("grpc."),
  "letter-case": ({ pathname }) => /[A-Z]/.test(pathname),
  "longer-word": ({ pathname }, text) => new RegExp(`^${text.split(" ")[0]}[^/]`).test(pathname),
  unserved: ({ hostname }, text, { kind }) =>
    kind === "connection" && text.includes(hostname.replace(/.*fairlead-compare/, "*")),
  "fall-through": ({ pathname }, text) => text.includes(`/${pathname.split("/")[1]} answers 500`),
  query: (_url, _text, { kind, name }) => kind === "redirect" && name === "q",
};

test.each(readdirSync(SETS))("%s differs only as its report says", async (file) => {
  const text = readFileSync(join(SETS, file), "utf8");
  const written = parseAllDocuments(text).map((document) => document.toJS());
  const ingresses = written.filter(({ kind }) => kind === "Ingress");
  const others = written.filter(({ kind }) => kind !== "Ingress" && kind !== "TrafficPolicy");
  const { named, slices } = await surroundings(ingresses);

  const { exit, objects, report } = await migrate([written, named]);
  const leftOut = report.ingresses.filter(({ converted }) => !converted).map(({ ingress }) => ingress);
  expect(leftOut).toEqual(/left out: (.*)/.exec(text)?.slice(1) ?? []);
  expect(exit).toBe(leftOut.length > 0 ? 1 : 0);
  expect(await check([objects, others, named], { strict: true })).toMatchObject({
    exit: 0,
    text: "No problems found.",
  });

  await Promise.all([
    serve(old, classFor(ingresses[0], others), written, named, slices),
    serve(next, objects, others, named, slices),
  ]);
  const { compared, groups, unanswered } = await comparing([written, named]);
  const served = objects.flatMap(({ spec }) => spec.hostnames ?? []);
  const gone = ingresses
    .filter(({ metadata }) => leftOut.includes(`${metadata.namespace}/${metadata.name}`))
    .flatMap(({ spec }) => spec.rules.map(({ host }) => host).filter((host) => !served.includes(host)));
  const told = report.ingresses.flatMap(({ differences }) => differences);
  const isNamed = (difference) => {
    const url = new URL(difference.url);
    return gone.includes(url.hostname) || told.some(({ topic, text }) => ACCOUNTS_FOR[topic]?.(url, text, difference));
  };
  expect(
    groups
      .flat()
      .filter((difference) => !isNamed(difference))
      .map(({ kind, url, old, new: next }) => `${kind} of ${url}: ${old}, then ${next}`),
  ).toEqual([]);
  expect([compared > 5, unanswered]).toEqual([true, []]);
});

describe("a planted difference is found", () => {
  const tls = (secretName) => [{ hosts: ["shop.test"], secretName }];
  const shop = ({ path = "/cart", service = "cart", ...spec } = {}) =>
    ingress("default/shop", [{ host: "shop.test", path, service }], {
      ingressClassName: "fairlead",
      tls: tls("shop"),
      ...spec,
    });
  const redirect = (url) => ({ annotations: { "fairlead.dev/redirect": url } });

  test.each([
    ["status", {}, { path: "/basket" }],
    ["redirect", redirect("https://a.test"), redirect("https://b.test")],
    ["header", { annotations: { "fairlead.dev/response-headers-set": "X-Frame-Options: DENY" } }, {}],
    ["certificate", {}, { tls: tls("other") }],
    ["backend", {}, { service: "basket" }],
    ["backend", {}, { annotations: { "fairlead.dev/rewrite-target": "/" } }],
    ["connection", {}, { tls: [] }],
  ])("%s: %j against %j", async (kind, before, after) => {
    const { named, slices } = await surroundings([shop(before), shop(after)]);
    await Promise.all([serve(old, shop(before), named, slices), serve(next, shop(after), named, slices)]);
    const { exit, groups } = await compare([shop(before)], {
      old: addressOf(old),
      new: addressOf(next),
      ignoreHeader: ["x-echo-backend"],
    });
    expect([exit, ...new Set(groups.map(([first]) => first.kind))]).toEqual([1, kind]);
  });
});
