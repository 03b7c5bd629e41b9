import { DEFAULT_CONTROLLER_NAME } from "@fairlead/api";
import { createAuthority, ingress, ingressBackend, object, startGateway, tlsSecret } from "@fairlead/testing";

/** One Envoy for the tests of a file, emptied after each. */
export let gateway;

export function useGateway(options = async () => ({})) {
  beforeAll(async () => (gateway = await startGateway(await options())));
  afterEach(() => gateway.reset());
  afterAll(() => gateway.stop());
}

/** The backend that answers, or the proxy's own status. */
export async function outcome(url, options) {
  const { backend, status } = await gateway.get(url.includes("://") ? url : `http://${url}`, options);
  return backend ?? status;
}

async function expectEach(expected, ask) {
  const actual = {};
  for (const key of Object.keys(expected)) actual[key] = await ask(key);
  expect(actual).toEqual(expected);
}

/** By URL, where `http://` may be left out. */
export const expectOutcomes = (expected) => expectEach(expected, outcome);

const authority = createAuthority();

/** A Secret whose certificate has the Secret's name as its CN. */
export const certificate = (id) => async () => tlsSecret(id, await (await authority).issue(id.split("/").at(-1)));

/** By SNI name: the CN that is presented, or "refused". */
export const expectCertificates = (expected) =>
  expectEach(expected, (host) =>
    gateway.get(`https://${host}/`).then(
      (answer) => answer.certificate.subject.replace("CN=", ""),
      () => "refused",
    ),
  );

export const reasons = () =>
  gateway
    .problems()
    .map(({ object, reason }) => `${object.name} ${reason}`)
    .sort();

/** An Ingress with one Prefix path, written as `host/path`. */
export function serving(id, where, service, spec) {
  const [, host, path] = where.match(/^([^/]*)(.*)$/);
  return ingress(id, [{ host: host || undefined, path: path || "/", service }], spec);
}

export const withoutRules = (id, spec) => object("Ingress", id, { spec });
export const fallback = (service) => ({ defaultBackend: ingressBackend(service) });
export const tls = (secretName, ...hosts) => ({ tls: [{ secretName, hosts: hosts.length > 0 ? hosts : undefined }] });

export const annotated = (annotations) => ({
  annotations: Object.fromEntries(Object.entries(annotations).map(([name, value]) => [`fairlead.dev/${name}`, value])),
});

export function ingressClass(name, { parameters, isDefault = true, controller = DEFAULT_CONTROLLER_NAME } = {}) {
  const annotations = { "ingressclass.kubernetes.io/is-default-class": String(isDefault) };
  return object("IngressClass", name, { metadata: { annotations }, spec: { controller, parameters } });
}

/** The default class, with these settings under `ingress`. */
export const classWith = (settings) => [
  object("ClusterProxyConfig", "settings", { spec: { ingress: settings } }),
  ingressClass("fairlead", { parameters: { apiGroup: "fairlead.dev", kind: "ClusterProxyConfig", name: "settings" } }),
];
