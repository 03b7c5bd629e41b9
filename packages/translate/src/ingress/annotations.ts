import {
  describeIssues,
  duration,
  type FeatureName,
  featureFault,
  RETRY_CONDITIONS,
  headerValue,
  urlPath,
} from "@fairlead/features";
import { z } from "zod";
import { quoted } from "../fault.ts";
import { IGNORE_ANNOTATIONS, type Reading, readNginxAnnotations } from "./nginx/annotations.ts";
import type { Context } from "./nginx/topic.ts";
import type { IngressOptions } from "./options.ts";

export const ANNOTATION_PREFIX = "fairlead.dev/";

export interface Annotation {
  description: string;
  example: string;
  /** Whether serving without it could expose something. */
  failsClosed?: boolean;
  /** The feature or option that it spells. */
  sets: string;
  /** Returns why the value is bad, if it is. */
  apply(text: string, options: IngressOptions): string | undefined;
}

type About = Omit<Annotation, "apply" | "sets">;

const SPELT_BY_OPTION: Partial<Record<keyof IngressOptions, string>> = {
  useRegex: "match",
  rewriteTarget: "rewrite",
  sslRedirect: "httpsRedirect",
  hsts: "responseHeaders",
};

function option<Key extends keyof IngressOptions>(
  key: Key,
  schema: z.ZodType<IngressOptions[Key], string>,
  about: About,
): Annotation {
  return {
    ...about,
    sets: SPELT_BY_OPTION[key] ?? key,
    apply(text, options) {
      const { data, error } = schema.safeParse(text);
      if (!error) options[key] = data;
      return error && describeIssues(error);
    },
  };
}

/** Another spelling of some fields of a feature, checked by that feature's own schema. */
function fields(name: FeatureName, schema: z.ZodType<object, string>, about: About): Annotation {
  return {
    ...about,
    sets: name,
    apply(text, { features }) {
      const { data, error } = schema.safeParse(text);
      if (error) return describeIssues(error);
      const value = { ...(features[name] as object), ...data };
      const fault = featureFault(name, value);
      if (!fault) Object.assign(features, { [name]: value });
      return fault;
    },
  };
}

const text = z.string().trim();
const flag = z.stringbool({ truthy: ["true"], falsy: ["false"] });
const integer = text.regex(/^\d+$/, "must be a whole number").transform(Number);
const list = text.transform((value) => value.split(/[\s,]+/).filter(Boolean));
const as = <T>(key: string, schema: z.ZodType<T, string>) => schema.transform((value) => ({ [key]: value }));

const headerLines = text
  .transform((value) => value.split(/\r?\n/).filter((line) => line.trim()))
  .pipe(z.array(z.string().includes(":", { error: "must be a line such as `Name: value`" })))
  .transform((lines) =>
    lines.map((line) => ({
      name: line.slice(0, line.indexOf(":")).trim(),
      value: line.slice(line.indexOf(":") + 1).trim(),
    })),
  );

const redirectUrl = z
  .url({ protocol: /^https?$/, error: "must be an http or https URL" })
  .transform((value) => ({ url: new URL(value), hasPath: /^\w+:\/\/[^/]+\//.test(value) }))
  .refine(({ url }) => !url.search && !url.hash && !url.username, "must hold no query, fragment or user")
  .transform(({ url, hasPath }) => ({
    scheme: url.protocol.slice(0, -1),
    hostname: url.hostname,
    port: url.port ? Number(url.port) : undefined,
    path: hasPath ? { type: "Full", value: url.pathname } : undefined,
  }));

const retryConditions = list.transform((all) => ({
  codes: all.filter((item) => /^\d+$/.test(item)).map(Number),
  on: all.filter((item) => !/^\d+$/.test(item)),
}));

function headerAnnotations(side: "request" | "response"): Record<string, Annotation> {
  const name = `${side}Headers` as const;
  const lines = { example: "X-Team: shop", failsClosed: true };
  return {
    [`${side}-headers-set`]: fields(name, as("set", headerLines), {
      ...lines,
      description: `Headers that replace those of the ${side}, one \`Name: value\` a line.`,
    }),
    [`${side}-headers-add`]: fields(name, as("add", headerLines), {
      ...lines,
      description: `Headers added to the ${side}, one \`Name: value\` a line.`,
    }),
    [`${side}-headers-remove`]: fields(name, as("remove", list), {
      example: "X-Debug, X-Internal",
      failsClosed: true,
      description: `Names of headers taken out of the ${side}.`,
    }),
  };
}

/** Every annotation, without its prefix. */
export const ANNOTATIONS: Record<string, Annotation> = {
  "use-regex": option("useRegex", flag, {
    example: "true",
    failsClosed: true,
    description:
      "Reads this Ingress's `ImplementationSpecific` paths as RE2 patterns, which must match the whole path.",
  }),
  "rewrite-target": option("rewriteTarget", text.pipe(urlPath), {
    example: "/v2/$1",
    failsClosed: true,
    description:
      "Replaces what the path matched: the prefix of a `Prefix` path, or the whole path. For a regex, `$1` to `$9` are its groups.",
  }),
  "rewrite-host": fields("rewrite", as("hostname", text), {
    example: "internal.example.com",
    failsClosed: true,
    description: "The Host that the backend sees.",
  }),
  "request-timeout": fields("timeouts", as("request", duration), {
    example: "30s",
    description: "Limits a whole request, with all its tries. Default: no limit.",
  }),
  "idle-timeout": fields("timeouts", as("idle", duration), {
    example: "1h",
    description: "Ends a request on which nothing moves for this long. Default: `5m`.",
  }),
  "retry-attempts": fields("retries", as("attempts", integer), {
    example: "2",
    description: "Tries after the first. `0` turns retries off.",
  }),
  "retry-on": fields("retries", retryConditions, {
    example: "connect-failure, 503",
    description: `What is retried: status codes, and any of ${RETRY_CONDITIONS.map((name) => `\`${name}\``).join(", ")}. Default: failed and reset connections.`,
  }),
  "retry-per-try-timeout": fields("timeouts", as("backendRequest", duration), {
    example: "2s",
    description: "Limits each try.",
  }),
  "backend-protocol": option(
    "backendProtocol",
    text.toUpperCase().pipe(z.enum(["HTTP", "H2C", "GRPC", "HTTPS", "GRPCS"])),
    {
      example: "GRPC",
      failsClosed: true,
      description:
        "`HTTP`, `H2C`, `GRPC`, `HTTPS` or `GRPCS`. The last two verify `SERVICE.NAMESPACE.svc` against the system's roots. For a private CA use a BackendTLSPolicy, which always wins.",
    },
  ),
  "ssl-redirect": option("sslRedirect", flag, {
    example: "true",
    failsClosed: true,
    description:
      "Answers plain HTTP with a 308 to HTTPS, except under `/.well-known/acme-challenge/`. Default: `false`.",
  }),
  redirect: fields("redirect", redirectUrl, {
    example: "https://www.example.com",
    failsClosed: true,
    description: "Redirects every request to this URL. If it has no path, the request's own is kept.",
  }),
  "redirect-code": fields("redirect", as("status", integer), {
    example: "301",
    description: "For `redirect`: 301, 302 (the default), 303, 307 or 308.",
  }),
  ...headerAnnotations("request"),
  ...headerAnnotations("response"),
  hsts: option("hsts", text.pipe(headerValue), {
    example: "max-age=31536000",
    description: "Sent as `Strict-Transport-Security` over HTTPS. If empty, none is.",
  }),
  "forwarded-headers": {
    example: "true",
    description:
      "Also sends the backend `X-Real-IP`, `X-Forwarded-Host`, `X-Forwarded-Port`, `X-Forwarded-Scheme` and `X-Scheme`.",
    sets: "forwardedHeaders",
    apply(value, { features }) {
      const { data, error } = flag.safeParse(value);
      if (data) features.forwardedHeaders = true;
      return error && describeIssues(error);
    },
  },
  "ignore-annotations": {
    example: "configuration-snippet",
    description:
      "[ingress-nginx's annotations](ingress-nginx.md) to do without if they cannot be honoured. It adds to the class's list.",
    sets: "ignoreAnnotations",
    apply: () => undefined,
  },
  "share-hosts-with": option("shareHostsWith", list, {
    example: "blog, docs",
    description: "Namespaces, or `*`, that may add paths to the hosts that this Ingress's namespace owns.",
  }),
};

/** Ours are read last, so they beat ingress-nginx's for the same thing. */
export function parseAnnotations(
  own: Record<string, string>,
  defaults: Record<string, string>,
  context: Context,
): Reading {
  const reading: Reading = { options: { features: {} }, faults: [], warnings: [], annotations: [] };
  const { options, faults, warnings } = reading;
  const ignored = [own, defaults].flatMap(({ [IGNORE_ANNOTATIONS]: names }) => (names ? list.parse(names) : []));
  if (ignored.length > 0) reading.options.ignoreAnnotations = ignored;
  readNginxAnnotations({ own, defaults, ignored }, context, reading);

  const annotations = { ...defaults, ...own };
  for (const key of Object.keys(annotations)
    .filter((name) => name.startsWith(ANNOTATION_PREFIX))
    .sort()) {
    const name = key.slice(ANNOTATION_PREFIX.length);
    const path = ["metadata", "annotations", key];
    const inherited = !(key in own) || undefined;
    const annotation = Object.hasOwn(ANNOTATIONS, name) ? ANNOTATIONS[name] : undefined;
    if (!annotation) {
      const alike = Object.keys(ANNOTATIONS).filter((known) =>
        known.split("-").some((word) => name.split("-").includes(word)),
      );
      const message = `The annotation ${key} is not known, and is ignored.${alike.length > 0 ? ` Similar ones: ${quoted(alike, 4)}.` : ""}`;
      warnings.push({ reason: "UnknownAnnotation", message, path });
      reading.annotations.push({ key, inherited, class: "unsupported", sets: [], note: message });
      continue;
    }
    const fault = annotation.apply(annotations[key]!, options);
    reading.annotations.push(
      fault
        ? { key, inherited, class: "invalid", sets: [], note: fault, closes: annotation.failsClosed }
        : { key, inherited, class: "honoured", sets: [annotation.sets] },
    );
    if (!fault) continue;
    const message = `The annotation ${key} is not valid (${fault}). A valid value is "${annotation.example}".`;
    // Its paths may be meant as patterns, and all that those match has to be refused.
    if (name === "use-regex") options.useRegex = true;
    if (annotation.failsClosed) options.broken ??= { status: 500, why: message };
    faults.push({
      reason: "InvalidAnnotation",
      message: `${message} Until then ${annotation.failsClosed ? "the paths answer 500" : "it is ignored"}.`,
      path,
    });
  }
  // A code alone names no place to go.
  if (Object.keys(options.features.redirect ?? {}).every((field) => field === "status"))
    delete options.features.redirect;
  return reading;
}
