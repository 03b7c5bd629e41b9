import { regexFault, type TextMatch } from "@fairlead/features";
import type { Fault } from "../fault.ts";
import { restricts } from "../model/disguised-paths.ts";
import type { Match, Rule } from "../model/rule.ts";
import { rankOf } from "../precedence.ts";

// A rule whose regex cannot be served has to go. If it is guarded, its requests must not reach another rule, so it
// leaves a wider match behind that refuses them.

type Closed = Pick<Rule, "features" | "shares" | "respond">;

/** Keeps a rule's match, so that its requests do not fall through to one that would let them pass. */
export function closed(why: string, status = 500): Closed {
  return { features: {}, shares: [], respond: { status, why } };
}

function alternativesOf(pattern: string): string[] {
  const starts = [0];
  let depth = 0;
  for (const { 0: token, index } of pattern.matchAll(/\\.|\[(\\.|[^\]])*\]|[()|]/g)) {
    if (token === "|" && depth <= 0) starts.push(index + 1);
    depth += Number(token === "(") - Number(token === ")");
  }
  return starts.map((start) => pattern.slice(start));
}

/** How each match of a pattern must begin. */
function plainBeginnings(pattern: string): string[] {
  const beginnings = alternativesOf(pattern).map((own) => /^(?:\(\?i\))?\^?([\w/-]*)(?![?*{])/.exec(own)?.[1] || "/");
  return [...new Set(beginnings)];
}

/** With no beginning it would close a whole host, so it then outranks only the rules for the root. */
function fromBeginning(beginning: string, { rank }: Rule): Pick<Rule, "match" | "rank"> {
  const match: Match = { path: { type: "Regex", value: `(?i)${beginning}.*` } };
  return { match, rank: beginning === "/" ? rankOf({ path: { type: "Prefix", value: "/" } }).with(1, 1.5) : rank };
}

function widened({ written, ...rule }: Rule, isSuspect: (condition: TextMatch) => boolean, action: Closed): Rule[] {
  const { path, method, headers, query } = rule.match;
  const conditions = {
    method,
    headers: headers?.filter((condition) => !isSuspect(condition)),
    query: query?.filter((condition) => !isSuspect(condition)),
  };
  const paths = isSuspect(path)
    ? plainBeginnings(written?.path ?? path.value).map((beginning) => fromBeginning(beginning, rule))
    : [rule];
  return paths.map(({ match, rank }) => ({ ...rule, ...action, match: { ...conditions, path: match.path }, rank }));
}

const isRegex = ({ type }: TextMatch) => type === "Regex";

/** What is left of a rule whose match holds a regex that is not valid, and its fault, which says so. */
export function withoutBadRegexes(rule: Rule, fault: Fault, status = 500): { rules: Rule[]; fault: Fault } {
  if (!restricts(rule)) return { rules: [], fault };
  const isBad = (condition: TextMatch) => isRegex(condition) && regexFault(condition.value) !== undefined;
  const message = `${fault.message} It is guarded, so all that it might have matched gets ${status}.`;
  return { rules: widened(rule, isBad, closed(message, status)), fault: { ...fault, message } };
}

/** A refused object's rules answer 500. Any regex may be what Envoy refused. */
export function quarantined(rules: Rule[], refusal: Fault): Rule[] {
  return rules.flatMap((rule) => {
    const { path, headers = [], query = [] } = rule.match;
    if (![path, ...headers, ...query].some(isRegex)) return { ...rule, ...closed(refusal.message) };
    return restricts(rule) ? widened(rule, isRegex, closed(refusal.message)) : [];
  });
}
