export const HIDDEN = "(hidden)";

const PATH_CHANGE = ["path.type", "path.value"];
const HEADER_EDITS = ["set.name", "add.name", "remove"];
const AUTH_CHECK = ["backend", "protocol", "allowedHeaders", "allowedResponseHeaders", "maxBodyBytes"];

/** The fields of each feature that can hold no credential. A feature or field that is not listed is hidden. */
const PUBLIC = new Map(
  Object.entries({
    cors: ["allowOrigins", "allowMethods", "allowHeaders", "exposeHeaders", "allowCredentials", "maxAge"],
    externalAuth: AUTH_CHECK,
    guards: AUTH_CHECK,
    httpsRedirect: ["port"],
    mirrors: ["backend", "share"],
    redirect: ["scheme", "hostname", "port", "status", ...PATH_CHANGE],
    requestHeaders: HEADER_EDITS,
    responseHeaders: HEADER_EDITS,
    retries: ["attempts", "codes", "on", "backoff"],
    rewrite: ["hostname", ...PATH_CHANGE],
    sessionPersistence: ["type", "name", "path", "lifetime"],
    timeouts: ["request", "backendRequest", "idle"],
  }),
);

function mapFields(object: object, show: (name: string, value: unknown) => unknown): Record<string, unknown> {
  const fields = Object.entries(object).filter(([, value]) => value !== undefined);
  return Object.fromEntries(fields.map(([name, value]) => [name, show(name, value)]));
}

function shown(value: unknown, path: string[], allowed: string[]): unknown {
  if (Array.isArray(value)) return value.map((item) => shown(item, path, allowed));
  if (typeof value !== "object" || value === null) return allowed.includes(path.join(".")) ? value : HIDDEN;
  // The keys of an unlisted object may be the secret.
  const leadsOn = allowed.some((field) => field.startsWith(path.map((step) => `${step}.`).join("")));
  return leadsOn ? mapFields(value, (name, inner) => shown(inner, [...path, name], allowed)) : HIDDEN;
}

export function shownFeature(name: string, settings: unknown): unknown {
  const allowed = PUBLIC.get(name);
  return allowed ? shown(settings, [], allowed) : HIDDEN;
}

export const shownFeatures = (features: object = {}) => mapFields(features, shownFeature);
