import { headerMatcher, quoteRegex, type Route } from "@fairlead/features";
import type { Rule } from "@fairlead/translate";
import { answer, routeMatch } from "./routes.ts";

// Envoy keeps `%2F` and `;parameters` in a path, and some backends then decode the one and drop the other. To those,
// `/admin%2Fx` and `/x/..;/admin` are under `/admin`. Beside a guarded rule, such spellings are refused.

const SLASH = "(/|%2[Ff]|%5[Cc])";
const PARAMETERS = "(;[^/?]*)?";
const DOT = "(\\.|%2[Ee])";
const SEPARATOR = `(${PARAMETERS}${SLASH})+`;

/** A rule that answers 500 may stand for one whose guard is broken. */
export function guarded({ features, shares, respond }: Rule): boolean {
  const checks = features.externalAuth || shares.some((share) => share.features?.externalAuth);
  return Boolean(checks) || respond?.status === 500;
}

function refuse(pattern: string, match: Partial<Rule["match"]> = {}): Route {
  const anyPath = routeMatch({ ...match, path: { type: "Prefix", value: "/" } });
  const disguise = headerMatcher(":path", { type: "Regex", value: pattern });
  return answer(400, { ...anyPath, headers: [...(anyPath.headers ?? []), disguise] });
}

/** Goes before all rules. Plain dot segments are resolved by then, so any that is left was disguised. */
export function disguisedDotSegments(rules: Rule[]): Route[] {
  return rules.some(guarded) ? [refuse(`[^?]*${SLASH}${DOT}{1,2}(${SLASH}.*|[;?].*)?`)] : [];
}

/** Goes after the rule's own routes, which take the plain spelling. */
export function disguisedMatches(rule: Rule): Route[] {
  const { type, value } = rule.match.path;
  if (!guarded(rule) || type === "Regex" || value === "/") return [];
  const rest = type === "Prefix" ? `(${SLASH}.*|[;?].*)?` : `${PARAMETERS}(\\?.*)?`;
  return [refuse(value.split("/").map(quoteRegex).join(SEPARATOR) + rest, rule.match)];
}
