import { RedirectAction_RedirectResponseCode as Code } from "@fairlead/envoy-api/envoy/config/route/v3/route_components_pb";
import { z } from "zod";
import { type Redirect, type RouteContext, routeFeature } from "./feature.ts";
import { hostname } from "./http-values.ts";
import { headerMatcher } from "./matchers.ts";
import { envoyPathChange, pathChange } from "./path-change.ts";

export const ACME_PREFIX = "/.well-known/acme-challenge/";

const DEFAULT_PORTS = { http: 80, https: 443 };
const CODES = {
  301: Code.MOVED_PERMANENTLY,
  302: Code.FOUND,
  303: Code.SEE_OTHER,
  307: Code.TEMPORARY_REDIRECT,
  308: Code.PERMANENT_REDIRECT,
};

const port = z.int().min(1).max(65535);

const schema = z.object({
  scheme: z.enum(["http", "https"]).optional(),
  hostname: hostname.optional(),
  port: port.optional().describe("Default: the scheme's own port if `scheme` is set, else the listener's."),
  path: pathChange.optional(),
  query: z
    .string()
    .regex(/^[!-~]*$/)
    .optional()
    .describe("With a `Full` path: replaces the query, or if empty drops it."),
  status: z.literal([301, 302, 303, 307, 308]).optional().describe("Default: 302."),
});

/** The host and the port that take the place of the request's own. */
export function redirectOrigin(value: z.infer<typeof schema>, context: Pick<RouteContext, "port" | "tls" | "host">) {
  const { scheme } = value;
  const port = value.port ?? (scheme ? DEFAULT_PORTS[scheme] : context.port);
  const ownScheme = context.tls ? "https" : "http";
  const listensOnDefault = context.port === DEFAULT_PORTS[ownScheme];
  const implied = port === DEFAULT_PORTS[scheme ?? ownScheme];
  // Envoy keeps the port of the request's Host unless it is given a host or a port to put in its place.
  const hostRedirect = value.hostname ?? (implied && port !== context.port ? context.host : undefined);
  return { hostRedirect, portRedirect: implied && (hostRedirect || listensOnDefault) ? undefined : port };
}

function envoyRedirect(value: z.infer<typeof schema>, context: RouteContext): Redirect {
  const { scheme, path, query, status = 302 } = value;
  const change = path && envoyPathChange(path, context.prefix);
  return {
    schemeRewriteSpecifier: scheme && { case: "schemeRedirect", value: scheme },
    ...redirectOrigin(value, context),
    pathRewriteSpecifier:
      change?.case === "regexRewrite"
        ? change
        : change && {
            case: change.case === "full" ? "pathRedirect" : change.case,
            value: change.value + (query ? `?${query}` : ""),
          },
    stripQuery: query === "",
    responseCode: CODES[status],
  };
}

export const redirect = routeFeature({
  schema,
  apply(value, route, context) {
    route.redirect = envoyRedirect(value, context);
  },
});

/** Sends plain HTTP to HTTPS, but for the ACME challenges by which a certificate is first issued. */
export const httpsRedirect = routeFeature({
  schema: z.object({ port }),
  apply({ port }, { match, before }, context) {
    const headers = [
      ...(match.headers ?? []),
      headerMatcher("x-forwarded-proto", { type: "Exact", value: "http" }),
      headerMatcher(":path", { type: "Prefix", value: ACME_PREFIX }, true),
    ];
    const value = envoyRedirect({ scheme: "https", port, status: 308 }, context);
    before.push({ match: { ...match, headers }, action: { case: "redirect", value } });
  },
});
