import { ACME_PREFIX, type PathChange, redirectOrigin } from "@fairlead/features";
import { isWildcard, type Rule, type VirtualHost } from "@fairlead/translate";
import { RE2JS } from "re2js";
import type { Outcome } from "./explanation.ts";
import { printableQuery, type Request } from "./request.ts";

const DEFAULT_PORTS: Record<string, number> = { http: 80, https: 443 };

export function changedPath(change: PathChange | undefined, { match }: Rule, path: string): string {
  if (!change) return path;
  if (change.type === "Full") return change.value || "/";
  if (change.type === "Prefix")
    return change.value.replace(/\/+$/, "") + path.slice(match.path.value.replace(/\/$/, "").length) || "/";
  const groups = RE2JS.compile(change.pattern).matcher(path);
  return groups.matches()
    ? change.value.replace(/\$(\d)/g, (_, index) => groups.group(Number(index)) ?? "") || "/"
    : path;
}

/** Whether the rule sends the request to HTTPS, which it does ahead of its guards. */
export function upgrades({ features }: Rule, { protocol, path }: Request): boolean {
  return features.httpsRedirect !== undefined && protocol === "HTTP" && !path.startsWith(ACME_PREFIX);
}

/** The redirect with which a rule answers this request, if it does. */
export function redirectOf(rule: Rule, table: VirtualHost, request: Request): Outcome | undefined {
  const { httpsRedirect, redirect: written } = rule.features;
  const redirect: typeof written = upgrades(rule, request)
    ? { scheme: "https", port: httpsRedirect?.port, status: 308 }
    : written;
  if (!redirect) return undefined;
  const own = request.protocol.toLowerCase();
  const { scheme = own, status = 302 } = redirect;
  const context = { port: table.port, tls: table.tls, host: isWildcard(table.host) ? undefined : table.host };
  const { hostRedirect, portRedirect } = redirectOrigin(redirect, context);
  const sent = Number(/:(\d+)$/.exec(request.authority)?.[1]);
  const kept = hostRedirect || (scheme !== own && sent === DEFAULT_PORTS[own]) ? undefined : sent;
  const port = portRedirect ?? kept;
  const origin = `${scheme}://${hostRedirect ?? request.host}${port && port !== DEFAULT_PORTS[scheme] ? `:${port}` : ""}`;
  const query = redirect.query === undefined ? printableQuery(request) : redirect.query && `?${redirect.query}`;
  const location = origin + changedPath(redirect.path, rule, request.path) + query;
  return { type: "redirect", status, location, summary: `${status}: a redirect to ${location}` };
}
