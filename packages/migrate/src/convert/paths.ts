import { quoteRegex, type TextMatch } from "@fairlead/features";
import { type Match, type Rule, rankOf, restricts } from "@fairlead/translate";
import { accepts, examplesOf } from "../examples.ts";
import type { Topic } from "./account.ts";

const PLAIN = /^(\/[\w~-]+)+$/;
/** How ingress-nginx's documentation takes a prefix off, with the target `/$2`. */
const STRIPPED = /^((?:\/[\w~-]+)+)\(\/\|\$\)\(\.\*\)$/;

/** A rule as a route can match it. */
export interface Restated {
  rule: Rule;
  differences: [Topic, string][];
  /** Why it must not be served like this. */
  hazard?: string;
}

const withPath = (rule: Rule, path: TextMatch): Rule => ({ ...rule, match: { ...rule.match, path } });

/** Whether some request could match both. Of two regexes that cannot be told for sure. */
export function mayOverlap({ path: first }: Match, { path: second }: Match): boolean {
  const takes = (taker: TextMatch, other: TextMatch) =>
    examplesOf(other).some((path) => accepts(taker, path) || (other.type === "Prefix" && accepts(taker, `${path}/a`)));
  return takes(second, first) || takes(first, second);
}

function outranks(a: Match, b: Match): boolean {
  const [own, other] = [rankOf(a), rankOf(b)];
  const index = own.findIndex((value, position) => value !== other[position]);
  return index >= 0 && own[index]! > other[index]!;
}

/** Most of ingress-nginx's patterns were meant as prefixes. One that guards stays a pattern, or `/ADMIN` would get round it. */
function asPrefix(rule: Rule): Restated {
  const { written, match, features } = rule;
  const kept = { rule, differences: [] };
  if (!written || written.exact || match.path.type !== "Regex" || restricts(rule)) return kept;
  const change = features.rewrite?.path ?? features.redirect?.path;
  const stripped = change?.value === "/$2" && !features.redirect ? STRIPPED.exec(written.path)?.[1] : undefined;
  const value = stripped ?? written.path;
  if (!stripped && (!PLAIN.test(value) || change?.type === "Regex")) return kept;

  const prefixed = withPath(rule, { type: "Prefix", value });
  if (stripped)
    prefixed.features = { ...features, rewrite: { ...features.rewrite, path: { type: "Prefix", value: "/" } } };
  const lost: [Topic, string, string][] = [
    ["letter-case", value.toUpperCase(), "letter case now counts"],
    ["longer-word", `${value}x`, "a prefix matches whole segments"],
  ];
  const differences = lost
    .filter(([, path]) => path !== value && accepts(match.path, path))
    .map(([topic, path, why]): [Topic, string] => [topic, `${value} no longer takes paths such as ${path}: ${why}.`]);
  return { rule: prefixed, differences };
}

/** Among routes a regex beats any prefix, and a longer regex a shorter. So a rule that has to win is made one, and long enough. */
function lifted(rule: Rule, rivals: Match[]): Restated {
  const { type, value } = rule.match.path;
  const { rewrite, redirect } = rule.features;
  if (
    type === "Exact" ||
    (rewrite ?? redirect)?.path?.type === "Prefix" ||
    rivals.some(({ path }) => path.type === "Exact")
  ) {
    const text = `${rivals[0]!.path.value} now wins over ${value} where both match.`;
    return {
      rule,
      differences: [["precedence", text]],
      hazard: restricts(rule) ? `${text} That would get round its guards.` : undefined,
    };
  }
  let pattern = type === "Regex" ? value : value === "/" ? "/.*" : `${quoteRegex(value)}(/.*)?`;
  const spelt = () => withPath(rule, { type: "Regex", value: pattern });
  while (rivals.some((rival) => !outranks(spelt().match, rival))) pattern = `(?:${pattern})`;
  return { rule: spelt(), differences: [] };
}

/** One host's rules, so that Gateway API's precedence gives the order that they have now. */
export function restate(rules: Rule[]): Restated[] {
  const later: Restated[] = [];
  for (const rule of rules.toReversed()) {
    const plain = asPrefix(rule);
    const { match } = plain.rule;
    const rivals = later
      .map((own) => own.rule.match)
      .filter(
        (other) =>
          outranks(other, match) && ((restricts(rule) && other.path.type === "Regex") || mayOverlap(match, other)),
      );
    later.push(rivals.length > 0 ? lifted(rule, rivals) : plain);
  }
  return later.reverse();
}
