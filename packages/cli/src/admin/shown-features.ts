import type { RouteFeatures } from "@fairlead/features";
import type { ShownFeature } from "./answers.ts";

export const HIDDEN = "(hidden)";

const PATH_CHANGE = ["path.type", "path.value"];
const HEADER_EDITS = ["set.name", "add.name", "remove"];
const AUTH_CHECK = ["backend", "protocol", "allowedHeaders", "allowedResponseHeaders", "maxBodyBytes"];

/** The fields of each feature that can hold no credential. A feature or field that is not listed is hidden. */
const PUBLIC = new Map(
  Object.entries({
    apiKey: ["secretName", "header", "query", "cookie", "clientHeader"],
    basicAuth: ["secretName", "format", "realm", "userHeader", "forwardAuthorization"],
    bodyLimit: ["maxSize"],
    clientCertificateHeaders: ["withCertificate"],
    compression: ["algorithms", "minSize", "contentTypes"],
    concurrencyLimit: ["requests", "except", "status"],
    cors: [
      "allowOrigins",
      "allowMethods",
      "allowHeaders",
      "exposeHeaders",
      "allowCredentials",
      "maxAge",
      "oneLabelWildcards",
    ],
    errorPages: ["codes", "contentType", "backendRef.namespace", "backendRef.name", "backendRef.port"],
    externalAuth: [...AUTH_CHECK, "backendRef.namespace", "backendRef.name", "backendRef.port", "method", "timeout"],
    faults: ["delay.duration", "delay.percent", "abort.status", "abort.percent"],
    // A listener's filters, or the guards of policies, whose `value` holds what they read from Secrets.
    guards: [
      ...AUTH_CHECK,
      "feature",
      "source.kind",
      "source.namespace",
      "source.name",
      "stage",
      "exemptPaths",
      "broken.status",
      "broken.why",
    ],
    forwardedHeaders: [""],
    httpsRedirect: ["port"],
    ipAccess: ["allow", "deny"],
    jwt: ["issuer", "audiences", "header", "cookie", "requiredClaims.claim"].map((field) => `providers.${field}`),
    mirrors: ["backend", "share"],
    oidc: ["issuer", "clientId", "secretName", "scopes", "redirectPath", "logoutPath", "forwardAccessToken"],
    rateLimit: ["requests", "per", "burst", "header", "except", "status"],
    redirect: ["scheme", "hostname", "port", "status", ...PATH_CHANGE],
    requestHeaders: HEADER_EDITS,
    responseHeaders: HEADER_EDITS,
    retries: ["attempts", "codes", "on", "methods", "backoff"],
    rewrite: ["hostname", ...PATH_CHANGE],
    sessionPersistence: ["type", "name", "path", "lifetime"],
    timeouts: ["request", "backendRequest", "idle"],
  }),
);

function shown(value: unknown, path: string[], allowed: string[]): unknown {
  if (Array.isArray(value)) return value.map((item) => shown(item, path, allowed));
  if (typeof value !== "object" || value === null) return allowed.includes(path.join(".")) ? value : HIDDEN;
  // The keys of an unlisted object may be the secret.
  const leadsOn = allowed.some((field) => field.startsWith(path.map((step) => `${step}.`).join("")));
  if (!leadsOn) return HIDDEN;
  const fields = Object.entries(value).filter(([, inner]) => inner !== undefined);
  return Object.fromEntries(fields.map(([name, inner]) => [name, shown(inner, [...path, name], allowed)]));
}

export function shownFeature(name: string, settings: unknown): unknown {
  const allowed = PUBLIC.get(name);
  return allowed ? shown(settings, [], allowed) : HIDDEN;
}

/** A guard is shown as it was written, never as it was resolved. */
export function shownFeatures({ guards = [], ...others }: RouteFeatures = {}): ShownFeature[] {
  const all = [...guards.map(({ feature, spec }) => [feature, spec] as const), ...Object.entries(others)];
  return all.flatMap(([name, settings]) =>
    settings === undefined ? [] : { name, settings: shownFeature(name, settings) },
  );
}
