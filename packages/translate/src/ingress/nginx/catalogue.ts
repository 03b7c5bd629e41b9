import { ACCESS } from "./access.ts";
import { ERRORS } from "./errors.ts";
import { GATES } from "./gates.ts";
import { ROUTING } from "./routing.ts";
import { SNIPPETS } from "./snippets.ts";
import type { Entry, Topic } from "./topic.ts";
import { UPSTREAM } from "./upstream.ts";

export const TOPICS: Topic[] = [...ROUTING, ...ACCESS, ...UPSTREAM, ...ERRORS, ...SNIPPETS, ...GATES];

export interface NginxAnnotation extends Pick<Entry, "about" | "guards"> {
  class: "honoured" | "harmless" | "unsupported";
  /** A value with which an unsupported one asks for nothing. */
  idle?: string;
}

type Row = [names: string, about: string, more?: Pick<NginxAnnotation, "guards" | "idle">];

const HARMLESS: Row[] = [
  ["proxy-buffer-size proxy-buffers-number proxy-busy-buffers-size", "Response headers of up to 60 KiB pass."],
  ["proxy-buffering proxy-request-buffering proxy-max-temp-file-size client-body-buffer-size", "Bodies always stream."],
  ["proxy-http-version connection-proxy-header", "Backends get HTTP/1.1, on connections that are kept open."],
  ["proxy-next-upstream-timeout", "Retries are limited by their number alone."],
  ["proxy-ssl-server-name", "SNI is always sent."],
  [
    "proxy-ssl-ciphers proxy-ssl-protocols proxy-ssl-verify-depth",
    "Backends get TLS 1.2 or 1.3, and a chain of any length is verified.",
  ],
  ["auth-cache-key auth-cache-duration", "The auth server is asked about every request."],
  [
    "auth-keepalive auth-keepalive-requests auth-keepalive-share-vars auth-keepalive-timeout",
    "Connections to the auth server are kept open.",
  ],
  ["auth-always-set-cookie", "The auth server's cookies always reach the client."],
  ["affinity-canary-behavior", "A client with affinity stays on its side of a canary."],
  ["session-cookie-change-on-failure", "A session moves when its pod is no longer ready."],
  ["session-cookie-conditional-samesite-none", "Old browsers get the same cookie as others."],
  ["preserve-trailing-slash", "The redirect to HTTPS always keeps the slash."],
  [
    "use-port-in-redirects relative-redirects",
    "Redirects are absolute, and name a port only if it is not the usual one.",
  ],
  ["http2-push-preload", "Browsers no longer take pushes."],
  ["enable-rewrite-log", "`fairlead explain` shows a rewrite."],
  ["ssl-prefer-server-ciphers", "The proxy's order always counts."],
  ["modsecurity-transaction-id fastcgi-index fastcgi-params-configmap", "It only tunes something unsupported."],
];

const UNSUPPORTED: Row[] = [
  ["auth-tls-match-cn", "Have the backend check `ssl-client-subject-dn`.", { guards: "host" }],
  ["auth-tls-error-page", "A bad certificate fails the handshake, so there is no request to redirect."],
  [
    "enable-modsecurity enable-owasp-core-rules",
    "There is no web application firewall.",
    { guards: "paths", idle: "false" },
  ],
  ["modsecurity-snippet", "There is no web application firewall.", { guards: "paths" }],
  [
    "auth-proxy-set-headers",
    "Set the headers with `auth-snippet`, or in a TrafficPolicy's `externalAuth`.",
    { guards: "paths" },
  ],
  ["stream-snippet", "Use a TCPRoute or a UDPRoute.", { guards: "paths" }],
  ["satisfy", "A request must pass every guard, also with `any`.", { idle: "all" }],
  ["limit-rate limit-rate-after", "Bandwidth is not limited.", { idle: "0" }],
  [
    "disable-proxy-intercept-errors",
    "`custom-http-errors` always covers a backend's errors as well as the proxy's own.",
    { idle: "false" },
  ],
  ["custom-headers", "Use `fairlead.dev/response-headers-set`."],
  ["upstream-hash-by-subset upstream-hash-by-subset-size", "A key maps to one pod.", { idle: "false" }],
  ["proxy-redirect-from proxy-redirect-to", "A backend's `Location` is passed on as it is.", { idle: "off" }],
  ["proxy-cookie-domain proxy-cookie-path", "A backend's cookies are passed on as they are.", { idle: "off" }],
  ["mirror-target mirror-host mirror-request-body", "Use an HTTPRoute's RequestMirror filter."],
  ["ssl-ciphers", "Ciphers are set for a whole class, by `tls.ciphers`."],
  ["enable-access-log", "The log is set for a whole class, by `accessLog`.", { idle: "true" }],
  [
    "enable-opentelemetry opentelemetry-operation-name opentelemetry-trust-incoming-span",
    "Tracing is set for a whole class, by `tracing`.",
  ],
];

function classed(name: NginxAnnotation["class"], rows: Row[]): [string, NginxAnnotation][] {
  return rows.flatMap(([names, about, more]) =>
    names.split(" ").map((own): [string, NginxAnnotation] => [own, { class: name, about, ...more }]),
  );
}

/** Every annotation that ingress-nginx documents, without its prefix. */
export const NGINX_ANNOTATIONS = new Map<string, NginxAnnotation>([
  ...TOPICS.flatMap(({ entries }) =>
    classed(
      "honoured",
      Object.entries(entries).map(([name, { about, guards }]) => [name, about, { guards }]),
    ),
  ),
  ...classed("harmless", HARMLESS),
  ...classed("unsupported", UNSUPPORTED),
]);
