import { quoteRegex } from "@fairlead/features";
import type { Match, Rule } from "./rule.ts";

// Envoy keeps `%2F` and `;parameters` in a path, and some backends then decode the one and drop the other. To those,
// `/admin%2Fx` and `/x/..;/admin` are under `/admin`. Beside a guarded rule, such spellings get 400.

const SLASH = "(/|%2[Ff]|%5[Cc])";
const PARAMETERS = "(;[^/?]*)?";
const DOT = "(\\.|%2[Ee])";
const SEPARATOR = `(${PARAMETERS}${SLASH})+`;

/** A rule that answers 500 or 503 may stand for one whose guard is broken. */
export function guarded({ features, shares, respond }: Rule): boolean {
  const checks = features.guards || features.externalAuth || shares.some((share) => share.features?.externalAuth);
  return Boolean(checks) || (respond?.status ?? 0) >= 500;
}

const LIMITS = ["bodyLimit", "rateLimit", "concurrencyLimit"];

/** Whether it keeps some clients out altogether, which a limit does not. */
export function restricts(rule: Rule): boolean {
  const guards = rule.features.guards?.filter(({ feature }) => !LIMITS.includes(feature));
  return guarded({ ...rule, features: { ...rule.features, guards: guards?.length ? guards : undefined } });
}

function spelt(pattern: string, match: Partial<Match> = {}): Match {
  const disguise = { name: ":path", type: "Regex" as const, value: pattern };
  return { ...match, path: { type: "Prefix", value: "/" }, headers: [...(match.headers ?? []), disguise] };
}

/** Goes before all rules. Plain dot segments are resolved by then, so any that is left was disguised. */
export function disguisedDotSegments(rules: Rule[]): Match[] {
  return rules.some(guarded) ? [spelt(`[^?]*${SLASH}${DOT}{1,2}(${SLASH}.*|[;?].*)?`)] : [];
}

/** Goes after the rule itself, which takes the plain spelling. */
export function disguisedMatches(rule: Rule): Match[] {
  const { type, value } = rule.match.path;
  if (!guarded(rule) || value === "/") return [];
  if (type === "Regex") {
    const [, plain] = /^([\w/-]+)(\(\/\|\$\))?(\(\.\*\))?$/.exec(rule.written?.path ?? "") ?? [];
    const end = rule.written?.path.includes("$") ? `(${SLASH}.*|[;?].*)?` : ".*";
    const flags = value.startsWith("(?i)") ? "(?i)" : "";
    return plain ? [spelt(flags + plain.replaceAll("/", SEPARATOR) + end, rule.match)] : [];
  }
  const rest = type === "Prefix" ? `(${SLASH}.*|[;?].*)?` : `${PARAMETERS}(\\?.*)?`;
  return [spelt(value.split("/").map(quoteRegex).join(SEPARATOR) + rest, rule.match)];
}
