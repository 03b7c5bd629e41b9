import { headerName, headerValue, hostname, regexFault, urlPath } from "@fairlead/features";
import { z } from "zod";
import { count, flag, list, setFeature, text, topic } from "./topic.ts";

const URL_PARTS =
  /^(?:(https?|\$scheme):\/\/(\$host|[^/:?#$]+)(?::(\d+))?)?(\/[^?#]*?)?(?:(?:\?|(?=#))(.*)|(\$request_uri))?$/;

/** A URL or a path as a redirect. It may start with `$scheme` or `$host`, and end in `$request_uri`. */
export function redirectTo(url: string) {
  const [whole, scheme, host, port, path = "", query = "", keepsUri] = URL_PARTS.exec(url) ?? [];
  if (!whole || /\$\D/.test(path + query)) return undefined;
  return {
    scheme: scheme === "$scheme" ? undefined : (scheme as "http" | "https" | undefined),
    hostname: host === "$host" ? undefined : host,
    port: port ? Number(port) : undefined,
    path:
      keepsUri && !path ? undefined : { type: keepsUri ? ("Prefix" as const) : ("Full" as const), value: path || "/" },
    query: keepsUri ? undefined : query,
  };
}

const paths = topic({
  sets: ["match"],
  entries: {
    "use-regex": {
      value: flag,
      guards: "paths",
      about:
        "Every path is a pattern for the start of the request's, in any case, and the longest is tried first. RE2 has no lookarounds or backreferences: such a path is reported and skipped, or if it is guarded its plain beginning answers 503. It spreads to the host's other Ingresses only with `compatibility`.",
    },
    "rewrite-target": {
      value: text.refine(
        (target) =>
          urlPath.safeParse(target).success
            ? !/\$\D/.test(target)
            : /^https?:[^?]*$/.test(target) && redirectTo(target),
        "must be a URL or start with /, and hold no query and no variable but $1 to $9",
      ),
      guards: "paths",
      sets: ["rewrite", "match"],
      about:
        "Replaces the whole path, and turns `use-regex` on. A URL redirects. It must start with `/` or a scheme, and can hold no query and no variable but `$1` to `$9`.",
    },
    "x-forwarded-prefix": {
      value: text.pipe(headerValue).refine((value) => !value.includes("$"), "must hold no variable"),
      sets: ["requestHeaders"],
      about: "Sent as `X-Forwarded-Prefix` where the path is rewritten. It can hold no variable.",
    },
    "app-root": {
      value: text.pipe(urlPath),
      sets: ["redirect"],
      about: "Answers `/` with a 302 to this path. The query is dropped.",
    },
  },
  apply(values, { nginx }) {
    Object.assign(nginx!, {
      useRegex: values["use-regex"],
      rewriteTarget: values["rewrite-target"],
      forwardedPrefix: values["x-forwarded-prefix"],
      appRoot: values["app-root"],
    });
  },
});

const https = topic({
  sets: ["httpsRedirect"],
  entries: {
    "ssl-redirect": {
      value: flag,
      guards: "paths",
      about:
        "Answers plain HTTP with a 308 on hosts that any Ingress lists under `tls`. It is on by default only with `compatibility`. A trailing slash is kept.",
    },
    "force-ssl-redirect": {
      value: flag,
      guards: "paths",
      about: "The same on every host. Behind a balancer that ends TLS, set `clientAddress.trustedProxies`.",
    },
  },
  apply(values, options) {
    options.nginx!.followsTls = values["ssl-redirect"];
    options.sslRedirect = values["force-ssl-redirect"];
  },
});

const destination = text
  .transform(redirectTo)
  .refine(Boolean, "must be a URL or a path, with no variable but $scheme, $host, $1 to $9 and a final $request_uri");
const code = count.pipe(z.literal([301, 302, 303, 307, 308]));

const redirects = topic({
  sets: ["redirect"],
  entries: {
    "permanent-redirect": {
      value: destination,
      guards: "paths",
      about:
        "Answers 301 with this URL. Of the variables, `$scheme`, `$host`, a pattern's `$1` to `$9` and a final `$request_uri` work. Allow lists and authentication come first, where nginx skipped them.",
    },
    "permanent-redirect-code": { value: code, about: "301, 302, 303, 307 or 308." },
    "temporal-redirect": {
      value: destination,
      guards: "paths",
      about: "As `permanent-redirect`, which it beats, with 302.",
    },
    "temporal-redirect-code": { value: code, about: "301, 302, 303, 307 or 308." },
  },
  apply(values, options) {
    const name = values["temporal-redirect"] ? "temporal-redirect" : "permanent-redirect";
    const status = values[`${name}-code`] ?? (name === "temporal-redirect" ? 302 : 301);
    options.nginx!.redirects = values[name] !== undefined;
    return values[name] && setFeature(options, "redirect", { ...values[name], status }, name);
  },
});

const hosts = topic({
  sets: ["hosts"],
  entries: {
    "server-alias": {
      value: list.pipe(z.array(hostname.toLowerCase())),
      about:
        "Further names for the Ingress's first host, with all that host's paths. A real host beats an alias. Wildcards and patterns are not taken.",
    },
    "from-to-www-redirect": {
      value: flag,
      sets: ["hosts", "redirect"],
      about: "The same host with or without `www.` answers 308, unless an Ingress has a rule for it.",
    },
  },
  apply(values, { nginx }) {
    Object.assign(nginx!, { aliases: values["server-alias"], wwwRedirect: values["from-to-www-redirect"] });
  },
});

/** A pattern that finds this one anywhere in a text. */
const anywhere = (pattern: string) => `.*(?:${pattern}).*`;

const canary = topic({
  sets: ["shares"],
  ofCanaries: true,
  entries: {
    canary: {
      value: flag,
      about:
        "Takes some requests of the Ingress with the same host and path, which must be in the same namespace. That one's annotations apply, apart from balancing. The oldest canary of a path counts, and a `defaultBackend` has none.",
    },
    "canary-weight": { value: count, about: "Its share of the requests that no header or cookie decides." },
    "canary-weight-total": { value: count, about: "What the weight is out of: 100 or more." },
    "canary-by-header": { value: text.pipe(headerName), about: "A header whose `always` or `never` decides first." },
    "canary-by-header-value": {
      value: text.pipe(headerValue),
      about: "The value that picks the canary, in their place.",
    },
    "canary-by-header-pattern": {
      value: text.transform(anywhere).refine((pattern) => !regexFault(pattern), "must be an RE2 pattern"),
      about: "The same by an RE2 pattern.",
    },
    "canary-by-cookie": { value: text.pipe(headerName), about: "A cookie whose `always` or `never` decides next." },
  },
  apply(values, { nginx }) {
    if (!values.canary) return;
    const total = Math.max(values["canary-weight-total"] ?? 0, 100);
    const name = values["canary-by-header"]?.toLowerCase();
    nginx!.canary = {
      weight: Math.min(values["canary-weight"] ?? 0, total),
      total,
      header: name
        ? { name, value: values["canary-by-header-value"], pattern: values["canary-by-header-pattern"] }
        : undefined,
      cookie: values["canary-by-cookie"],
    };
  },
});

export const ROUTING = [paths, https, redirects, hosts, canary];
