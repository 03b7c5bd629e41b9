import { ANNOTATION_PREFIX, ANNOTATIONS, NGINX_PREFIX } from "@fairlead/translate";
import fc from "fast-check";
import { hostname, name, one, record, some } from "./draws.ts";

/** An Ingress's annotations, ours and ingress-nginx's. */
export function tinyAnnotations({ text, path, word }) {
  const annotation = fc.oneof(
    ...Object.entries(ANNOTATIONS).map(([key, { example }]) =>
      fc.tuple(one(ANNOTATION_PREFIX + key), text(one(example))),
    ),
  );

  const nginxAnnotations = fc
    .oneof(
      record({ "rewrite-target": text(one("/$1", "https://a.test/$1")), "x-forwarded-prefix": word }),
      record({ "use-regex": "true", "app-root": path }),
      record({ "ssl-redirect": "true", "from-to-www-redirect": "true", "server-alias": hostname }),
      record({ "permanent-redirect": text(one("https://a.test/?q", "/p$request_uri")) }),
      record({ canary: "true", "canary-weight": one("0", "50"), "canary-by-header": word, "canary-by-cookie": word }),
      record({ "whitelist-source-range": text(one("192.0.2.0/24")), "limit-rps": "1", "proxy-body-size": "1k" }),
      record({ "auth-url": text(one("https://$host/p", "http://a.x.svc/")), "auth-signin": path }),
      record({ "backend-protocol": "HTTPS", "proxy-ssl-secret": name, "upstream-vhost": word }),
      record({ affinity: "cookie", "session-cookie-name": word, "upstream-hash-by": "$request_uri" }),
      record({ "enable-cors": "true", "cors-allow-headers": word, "proxy-next-upstream": "http_503" }),
      record({ "server-snippet": text(one("add_header A b;", "deny all;")) }),
      record({ "auth-tls-secret": name, "auth-tls-verify-client": one("on", "optional", "optional_no_ca") }),
      record({ "custom-http-errors": text(one("404,503")), "default-backend": text(name), "service-upstream": "true" }),
      record({ "backend-protocol": "AUTO_HTTP", "limit-connections": text(one("1")), "limit-whitelist": "::1" }),
      record({ "ssl-passthrough": "true" }),
    )
    .map((group) => Object.entries(group).map(([key, value]) => [NGINX_PREFIX + key, value]));

  return fc
    .tuple(some(annotation), some(nginxAnnotations))
    .map(([own, groups]) => Object.fromEntries([...own, ...groups.flat()]));
}
