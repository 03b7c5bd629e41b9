import { regexFault, type TextMatch } from "@fairlead/features";
import type { Fault } from "../fault.ts";
import { restricts } from "../model/disguised-paths.ts";
import type { Rule } from "../model/rule.ts";

// A rule whose regex cannot be served has to go. If it is guarded, its requests must not reach another rule, so it
// leaves a wider match behind that refuses them.

/** Keeps a rule's match, so that its requests do not fall through to one that would let them pass. */
export function closed(why: string, status = 500): Pick<Rule, "features" | "shares" | "respond"> {
  return { features: {}, shares: [], respond: { status, why } };
}

function hasAlternatives(pattern: string): boolean {
  let depth = 0;
  for (const [token] of pattern.matchAll(/\\.|\[(\\.|[^\]])*\]|[()|]/g)) {
    if (token === "|" && depth <= 0) return true;
    depth += Number(token === "(") - Number(token === ")");
  }
  return false;
}

/** All paths that begin as each match of the pattern must. */
function plainBeginning(pattern: string): TextMatch {
  const [, beginning = ""] = /^(?:\(\?i\))?\^?([\w/-]*)(?![?*{])/.exec(pattern) ?? [];
  return { type: "Regex", value: `(?i)${hasAlternatives(pattern) ? "" : beginning}.*` };
}

function widened({ written, ...rule }: Rule, isSuspect: (condition: TextMatch) => boolean): Rule {
  const { path, method, headers, query } = rule.match;
  const match = {
    path: isSuspect(path) ? plainBeginning(written?.path ?? path.value) : path,
    method,
    headers: headers?.filter((condition) => !isSuspect(condition)),
    query: query?.filter((condition) => !isSuspect(condition)),
  };
  return { ...rule, match };
}

const isRegex = ({ type }: TextMatch) => type === "Regex";

/** What is left of a rule whose match holds a regex that is not valid, and its fault, which says so. */
export function withoutBadRegexes(rule: Rule, fault: Fault, status = 500): { rules: Rule[]; fault: Fault } {
  if (!restricts(rule)) return { rules: [], fault };
  const isBad = (condition: TextMatch) => isRegex(condition) && regexFault(condition.value) !== undefined;
  const message = `${fault.message} It is guarded, so all that it might have matched gets ${status}.`;
  return { rules: [{ ...widened(rule, isBad), ...closed(message, status) }], fault: { ...fault, message } };
}

/** A refused object's rules answer 500. Any regex may be what Envoy refused. */
export function quarantined(rules: Rule[], refusal: Fault): Rule[] {
  return rules.flatMap((rule) => {
    const { path, headers = [], query = [] } = rule.match;
    if (![path, ...headers, ...query].some(isRegex)) return { ...rule, ...closed(refusal.message) };
    return restricts(rule) ? { ...widened(rule, isRegex), ...closed(refusal.message) } : [];
  });
}
