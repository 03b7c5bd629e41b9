import { addressRanges, GUARD_FEATURES, describeIssues, type GuardName, type GuardSpecs } from "@fairlead/features";
import { z } from "zod";
import type { IngressOptions } from "../options.ts";
import { authSnippet, withPlaceholders } from "./snippets.ts";
import { type Complaint, count, FOREIGN_SECRET, flag, list, localName, setFeature, text, topic } from "./topic.ts";

function addGuard<Name extends GuardName>(
  options: IngressOptions,
  name: Name,
  spec: GuardSpecs[Name],
  blamed: string,
  checked: unknown = spec,
): Complaint | undefined {
  const { error } = GUARD_FEATURES[name].schema.safeParse(checked);
  if (error) return [blamed, describeIssues(error)];
  (options.guards ??= []).push({ [name]: spec });
  return undefined;
}

const ranges = list.pipe(addressRanges);
const allowed = ranges.refine(({ length }) => length > 0, "must hold an address");

const addresses = topic({
  sets: ["ipAccess"],
  entries: {
    "allowlist-source-range": {
      value: allowed,
      guards: "paths",
      about: "Other clients get 403. It replaces the ConfigMap's list.",
    },
    "whitelist-source-range": { value: allowed, guards: "paths", about: "The older name of the same list." },
    "denylist-source-range": {
      value: ranges,
      guards: "paths",
      about: "These get 403, even if the allow list has them.",
    },
  },
  apply(values, options) {
    const allow = values["allowlist-source-range"] ?? values["whitelist-source-range"];
    const deny = values["denylist-source-range"];
    if (allow || deny) (options.guards ??= []).push({ ipAccess: { allow, deny } });
  },
});

const UNITS = { "": "", k: "Ki", m: "Mi", g: "Gi" };

const body = topic({
  sets: ["bodyLimit"],
  entries: {
    "proxy-body-size": {
      value: text.toLowerCase().regex(/^\d+[kmg]?$/, "must be a size such as 8m"),
      about:
        "A larger body gets 413; `0` is no limit. The default is `1m` only with `compatibility`. Bodies stream, so a backend may see the start of one that is too large.",
    },
  },
  apply({ "proxy-body-size": size }, options) {
    const maxSize = size!.replace(/[kmg]?$/, (unit) => UNITS[unit as keyof typeof UNITS]);
    return Number.parseInt(maxSize) > 0 ? addGuard(options, "bodyLimit", { maxSize }, "proxy-body-size") : undefined;
  },
});

const rates = topic({
  sets: ["rateLimit"],
  entries: {
    "limit-rps": {
      value: count,
      guards: "paths",
      about:
        "Requests a second from one address to one host, on each proxy pod. More get 503. An IPv6 /64 is one client.",
    },
    "limit-rpm": { value: count, guards: "paths", about: "The same for a minute. Both can apply." },
    "limit-connections": {
      value: count,
      guards: "paths",
      sets: ["concurrencyLimit"],
      about:
        "Requests that one address may have open. More get 503. Each worker thread counts by itself, where nginx counted for the pod.",
    },
    "limit-burst-multiplier": { value: count, about: "How many times the rate may come at once. Default: 5." },
    "limit-whitelist": { value: ranges, about: "Addresses that are not limited." },
    "limit-allowlist": { value: ranges, about: "The newer name of the same list." },
  },
  apply(values, options) {
    const except = values["limit-allowlist"] ?? values["limit-whitelist"];
    const limit = (name: "limit-rps" | "limit-rpm", per: string) => {
      const requests = values[name];
      if (!requests) return undefined;
      // nginx counts the burst on top of the request that the rate allows.
      const burst = requests * (values["limit-burst-multiplier"] || 5) + 1;
      return addGuard(options, "rateLimit", { requests, per, burst, except, status: 503 }, name);
    };
    const requests = values["limit-connections"];
    return (
      limit("limit-rps", "1s") ??
      limit("limit-rpm", "1m") ??
      (requests
        ? addGuard(options, "concurrencyLimit", { requests, except, status: 503 }, "limit-connections")
        : undefined)
    );
  },
});

const passwords = topic({
  sets: ["basicAuth"],
  entries: {
    "auth-type": {
      value: text.pipe(z.literal("basic", "only basic is supported")),
      guards: "paths",
      about: "`basic`. With `digest` the paths answer 503. The backend does not get `Authorization`.",
    },
    "auth-secret": {
      value: text,
      guards: "paths",
      about: "The Secret with the users, in the Ingress's namespace. Hashes are apr1, bcrypt or SHA-1, and not crypt.",
    },
    "auth-secret-type": {
      value: text.pipe(z.enum(["auth-file", "auth-map"])),
      guards: "paths",
      about: "`auth-file` or `auth-map`.",
    },
    "auth-realm": { value: text, about: "The realm. Quotes and backslashes are left out." },
  },
  apply(values, options, context) {
    if (!values["auth-type"]) return undefined;
    if (!values["auth-secret"]) return ["auth-type", "it needs auth-secret"];
    const secretName = localName(values["auth-secret"], context);
    if (!secretName) return ["auth-secret", FOREIGN_SECRET];
    const format = values["auth-secret-type"] === "auth-map" ? "Map" : undefined;
    const realm = values["auth-realm"]?.replace(/["\\]/g, "") || undefined;
    return addGuard(options, "basicAuth", { secretName, format, realm }, "auth-secret");
  },
});

/** An auth server's URL for one host. The proxy has to know the server before any request comes. */
export const onHost = (url: string, host: string) => url.replace(/(?<=^https?:\/\/)\{host\}/, host);

function signInUrl(url: string, parameter = "rd"): string {
  if (new URLSearchParams(url.split("?")[1]).get(parameter)) return url;
  return `${url}${url.includes("?") ? "&" : "?"}${parameter}={scheme}://{host}{escapedUri}`;
}

const authServer = topic({
  sets: ["externalAuth"],
  entries: {
    "auth-url": {
      value: withPlaceholders,
      guards: "paths",
      about:
        "Asked about each request, with its headers and `X-Original-URL`; any 2xx admits. It is a Service (`NAME.NAMESPACE.svc`) or is reached by verified HTTPS. `$host` as its host needs a rule with a plain host. The server's 3xx and 4xx reach the client, and its failure is a 503, where nginx gave 500.",
    },
    "auth-signin": {
      value: withPlaceholders,
      guards: "paths",
      about:
        "Where a 401 sends the client. Here and in `auth-url`, `$scheme`, `$host`, `$http_host`, `$request_uri`, `$escaped_request_uri` and `$request_method` work.",
    },
    "auth-signin-redirect-param": {
      value: text.regex(/^[\w.-]+$/),
      about: "The parameter for the original URL. Default: `rd`.",
    },
    "auth-response-headers": {
      value: list,
      guards: "paths",
      about: "Headers of the server's answer that the backend gets, in place of the client's.",
    },
    "auth-method": {
      value: text.toUpperCase().pipe(z.enum(["GET", "HEAD", "POST"])),
      guards: "paths",
      about: "`GET`, `HEAD` or `POST`.",
    },
    "auth-request-redirect": { value: withPlaceholders, guards: "paths", about: "Sent as `X-Auth-Request-Redirect`." },
    "auth-snippet": { value: authSnippet, guards: "paths", about: "Only if it holds nothing but `proxy_set_header`." },
    "enable-global-auth": { value: flag, about: "With `false`, the ConfigMap's `global-auth-url` is not asked." },
  },
  apply(values, options) {
    const { "auth-url": written, "auth-signin": signIn, "auth-request-redirect": redirect } = values;
    if (!written) return undefined;
    const url = written.replace(/^\{scheme\}/, "https");
    const headers = { ...(redirect && { "X-Auth-Request-Redirect": redirect }), ...values["auth-snippet"] };
    const spec = {
      url,
      method: values["auth-method"],
      signIn: signIn && signInUrl(signIn, values["auth-signin-redirect-param"]),
      allowedHeaders: ["*"],
      allowedResponseHeaders: values["auth-response-headers"],
      setHeaders: Object.keys(headers).length > 0 ? headers : undefined,
    };
    return addGuard(options, "externalAuth", spec, "auth-url", { ...spec, url: onHost(url, "host") });
  },
});

const METHODS = ["GET", "PUT", "POST", "DELETE", "PATCH", "OPTIONS"];
const HEADERS =
  "DNT Keep-Alive User-Agent X-Requested-With If-Modified-Since Cache-Control Content-Type Range Authorization".split(
    " ",
  );

const cors = topic({
  sets: ["cors"],
  entries: {
    "enable-cors": {
      value: flag,
      about: "The proxy answers preflights, with 200 where nginx gave 204. Other `OPTIONS` reach the backend.",
    },
    "cors-allow-origin": {
      value: list,
      about:
        "Default: `*`. A wildcard covers one label. The answer names the request's origin, never `*`. `null` is not taken.",
    },
    "cors-allow-methods": { value: list, about: "Default: the six usual ones." },
    "cors-allow-headers": { value: list, about: "Default: ingress-nginx's list." },
    "cors-expose-headers": { value: list, about: "Response headers that scripts may read." },
    "cors-allow-credentials": {
      value: flag,
      guards: "paths",
      about: "Default: `true`. With the origin `*` it is off, as browsers never honoured it there.",
    },
    "cors-max-age": { value: count, about: "Seconds, at least 1. Default: 1728000." },
  },
  apply(values, options) {
    if (!values["enable-cors"]) return undefined;
    const allowOrigins = values["cors-allow-origin"] ?? ["*"];
    const value = {
      allowOrigins,
      oneLabelWildcards: allowOrigins.some((origin) => origin.includes("*.")) || undefined,
      allowMethods: values["cors-allow-methods"] ?? METHODS,
      allowHeaders: values["cors-allow-headers"] ?? HEADERS,
      exposeHeaders: values["cors-expose-headers"],
      allowCredentials: (values["cors-allow-credentials"] ?? true) && !allowOrigins.includes("*"),
      maxAge: Math.max(1, values["cors-max-age"] ?? 1_728_000),
    };
    return setFeature(options, "cors", value, "enable-cors");
  },
});

export const ACCESS = [addresses, body, rates, passwords, authServer, cors];
