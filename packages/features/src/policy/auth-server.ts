import { z } from "zod";
import { duration, millisecondsOf } from "../duration.ts";
import { AUTH_TIMEOUT, authGuard } from "../external-auth.ts";
import { headerName, headerValue, urlPath } from "../http-values.ts";
import { forwardAuthFilter } from "./forward-auth.ts";
import { backendReference, guardFeature, httpUrl, ordinaryHeader } from "./guard-feature.ts";

const PLACEHOLDERS = "`{scheme}`, `{host}`, `{uri}`, `{url}`, `{method}`, `{escapedUri}` and `{escapedUrl}`";

/** What servers written for nginx, and for Traefik, expect to be told. */
const ORIGINAL_REQUEST = {
  "x-original-url": "{url}",
  "x-original-uri": "{uri}",
  "x-scheme": "{scheme}",
  "x-original-method": "{method}",
  "x-auth-request-redirect": "{uri}",
  "x-forwarded-method": "{method}",
  "x-forwarded-proto": "{scheme}",
  "x-forwarded-host": "{host}",
  "x-forwarded-uri": "{uri}",
};

const withBackend = {
  protocol: z.enum(["HTTP", "GRPC"]).optional().describe("With `backendRef`. Default: `HTTP`."),
  path: urlPath.optional().describe("With `backendRef` and HTTP: put before the request's own path."),
  maxBodyBytes: z
    .int()
    .min(0)
    .max(2 ** 31 - 1)
    .optional()
    .describe("With `backendRef`: sends the body too. A larger one gets 413."),
};

const withUrl = {
  method: z.enum(["GET", "HEAD", "POST"]).optional().describe("With `url`: the method to ask with. Default: `GET`."),
  setHeaders: z
    .record(ordinaryHeader, headerValue)
    .optional()
    .describe("With `url`: further headers for the server. Their values may hold the same placeholders as `signIn`."),
  signIn: z
    .string()
    .max(2048)
    .regex(/^(https?:\/\/|\{scheme\}:\/\/|\/)[!-~]*$/, "must be a URL or a path")
    .optional()
    .describe(`With \`url\`: where a 401 sends the client. ${PLACEHOLDERS} stand for the request's own.`),
};

const lacks = (spec: object, fields: object) =>
  Object.entries(spec).every(([name, value]) => value === undefined || !(name in fields));

const schema = z
  .strictObject({
    backendRef: backendReference
      .optional()
      .describe("A server that speaks Envoy's protocol: it gets the request's method and path, and admits with 200."),
    url: httpUrl
      .optional()
      .describe("In place of `backendRef`: this very URL is asked, with `X-Original-URL`, and admits with any 2xx."),
    allowedHeaders: z
      .array(headerName)
      .optional()
      .describe(
        "The client's headers that the server sees, besides `Authorization`. Default: all over gRPC, and `Cookie`, `Accept` and `User-Agent` with `url`, where `*` stands for all.",
      ),
    allowedResponseHeaders: z
      .array(ordinaryHeader)
      .optional()
      .describe("Headers of the server's answer that the backend gets. The client's own never reach it."),
    timeout: duration
      .refine((text) => millisecondsOf(text) > 0, "must be above 0")
      .optional()
      .describe(`How long the server has to answer. Default: \`${AUTH_TIMEOUT}\`.`),
    ...withBackend,
    ...withUrl,
  })
  .refine(({ backendRef, url }) => !backendRef !== !url, "set either backendRef or url")
  .refine((spec) => !spec.url || lacks(spec, withBackend), `${Object.keys(withBackend).join(", ")} need backendRef`)
  .refine((spec) => spec.url || lacks(spec, withUrl), `${Object.keys(withUrl).join(", ")} need url`)
  .describe("Asks a server about each request. When it gives no answer, the client gets 503.");

const lowerCase = (names: string[]) => names.map((name) => name.toLowerCase());

export const authServer = guardFeature({
  schema,
  stage: () => "authentication",
  resolve(spec, resolver) {
    const backend = spec.backendRef
      ? resolver.backend(spec.backendRef, spec.protocol === "GRPC" ? "HTTP2" : "HTTP")
      : resolver.url(spec.url!);
    return backend ? { ...spec, backend } : undefined;
  },
  // The server has to see the client's credentials before it can replace them.
  identityHeaders: ({ allowedResponseHeaders = [] }) =>
    lowerCase(allowedResponseHeaders).filter((name) => name !== "authorization" && name !== "cookie"),
  filters({ url, protocol = "HTTP", ...check }, context) {
    if (!url) return [authGuard({ ...check, protocol }, context)];
    const { allowedHeaders = ["cookie", "accept", "user-agent"], allowedResponseHeaders = [], setHeaders = {} } = check;
    const [, authority = "", path = ""] = /^https?:\/\/([^/?]+)\/?(.*)$/.exec(url)!;
    const added = Object.entries(setHeaders).map(([name, value]) => [name.toLowerCase(), value]);
    const filter = forwardAuthFilter({
      cluster: context.clusterOf(check.backend),
      method: check.method ?? "GET",
      authority,
      path: `/${path}`,
      timeoutMs: millisecondsOf(check.timeout ?? AUTH_TIMEOUT),
      sent: lowerCase(["authorization", ...allowedHeaders]).filter((name) => !/^(host|content-length)$/.test(name)),
      added: { ...ORIGINAL_REQUEST, ...Object.fromEntries(added) },
      copied: lowerCase(allowedResponseHeaders),
      signIn: check.signIn ?? "",
    });
    return [[filter]];
  },
});
