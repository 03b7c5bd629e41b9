import { createAuthority, ingress, object, service } from "@fairlead/testing";
import { NGINX_PREFIX } from "@fairlead/translate";
import { classWith, gateway } from "../ingress/scenario.ts";

export * from "../ingress/scenario.ts";

/** Names without a prefix get ingress-nginx's. */
export const nginx = (annotations) => ({
  annotations: Object.fromEntries(
    Object.entries(annotations).map(([name, value]) => [name.includes("/") ? name : NGINX_PREFIX + name, value]),
  ),
});

/** An Ingress with one path, by default `shop.test/` to the Service `a`. */
export function site(annotations, { id = "shop", spec = {}, ...rule } = {}) {
  return ingress(id, [{ host: "shop.test", service: "a", ...rule }], { ...nginx(annotations), ...spec });
}

export const get = (path = "/", options = {}) => gateway.get(`http://shop.test${path}`, options);

export const configMap = (data) => object("ConfigMap", "ingress-nginx/controller", { data });

export const compatible = (data = {}, settings = {}) => [
  configMap(data),
  ...classWith({
    compatibility: "IngressNginx",
    nginxConfigMap: { namespace: "ingress-nginx", name: "controller" },
    ...settings,
  }),
];

/** The backends, or statuses, that answer so many requests. */
export async function answers(count, path = "/", options = {}) {
  const all = [];
  for (let sent = 0; sent < count; sent++) {
    const { backend, status } = await get(path, options);
    all.push(backend ?? status);
  }
  return all;
}

export const distinct = (values) => [...new Set(values)].sort((a, b) => String(a).localeCompare(String(b)));

export const status = async (path, options) => (await get(path, options)).status;

export const redirect = async (url) => {
  const { status, headers } = await gateway.get(url.startsWith("/") ? `http://shop.test${url}` : url);
  return `${status} ${headers.location}`;
};

export const sending = (headers) => ({ headers });

export const cookieOf = ({ headers }) =>
  sending({ cookie: headers["set-cookie"].map((line) => line.split(";")[0]).join("; ") });

export const authority = createAuthority();

/** The Service `secure`, which wants a client certificate, and the Secret `client`, which has one and the CA. */
export async function mutualTls() {
  const ca = await authority;
  const { cert, key } = await ca.issue("proxy");
  return [
    ...(await service("secure", { tls: { ...(await ca.issue("inner.test")), clientCa: ca.cert } })(gateway)),
    object("Secret", "client", { stringData: { "ca.crt": ca.cert, "tls.crt": cert, "tls.key": key } }),
  ];
}
