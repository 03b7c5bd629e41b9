const SENSITIVE = /secret|passw|token|key|users|jwks|hmac|hash|credential|signature|auth(?!ority)|cookie|session/i;
/** A field such as `secretName` holds the name of an object, and not what is in it. */
const REFERENCE = /[a-z]Name$/;
/** A server's token may go by any name there. */
const URL_QUERY = /^(\S+?:\/\/[^?]*)\?.+/s;
const HIDDEN = "(hidden)";

/** The value of a header, parameter or setting, unless its name suggests a credential. */
export function shown<T>(name: string, value: T): T | string {
  return SENSITIVE.test(name) && typeof value !== "boolean" && typeof value !== "number" ? HIDDEN : value;
}

/** Any feature's settings, fit to print. */
export function redacted(settings: unknown): unknown {
  if (typeof settings === "string") return settings.replace(URL_QUERY, `$1?${HIDDEN}`);
  if (Array.isArray(settings)) return settings.map(redacted);
  if (typeof settings !== "object" || settings === null) return settings;
  const pairName = "name" in settings && typeof settings.name === "string" ? settings.name : undefined;
  const entries = Object.entries(settings).filter(([, value]) => value !== undefined);
  return Object.fromEntries(
    entries.map(([key, value]) => [
      key,
      REFERENCE.test(key) ? value : shown(key === "value" ? (pairName ?? key) : key, redacted(value)),
    ]),
  );
}
